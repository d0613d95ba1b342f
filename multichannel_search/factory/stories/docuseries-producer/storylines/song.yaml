summary: "The Ethiopian film ends on a song from the pilot's cassette. The label on the box turns out not to own it, the original recording cannot be used, and a new performance is booked, moved and paid for from another budget line."
values:
  so_cue: {code: MX-452}
  so_owner: {choice: [teachers' union, railway orchestra, municipal theatre, police band, tourism commission]}
  so_players: {choice: [wedding band, student choir, accordion trio, brass quartet, jazz sextet]}
  so_pot: {choice: [aerial filming, launch photography, festival travel, press screenings, poster artwork]}
  so_fee: {money: 6850}
  so_fee_old: {money: 11300}
  so_line: {code: BL-7340}
events:
  - date: 2026-05-14
    summary: "The director falls for the song."
    facts:
      so_ref:
        text: "The closing song is logged as cue {so_cue}."
        values: ["{so_cue}"]
    artifacts:
      - slack: clearances
        at: 2026-05-14 10:25
        messages:
          - dir: "The Ethiopia film ends on the song from the pilot's cassette. He presses play, the lake goes silver, he says nothing for three minutes. I will not discuss alternatives."
          - arch: "The box says Copper Hornbill Records, who I think folded before I was born, so presumably whoever bought their catalogue owns it. We license the original tape and go home early."
          - {from: arch, text: "Logged the closing song as cue {so_cue}, since we have three spellings of the title and I distrust them all.", carries: [so_ref]}
          - me: "Nobody fall further in love until there's paper."
  - date: 2026-05-28
    summary: "The owner is traced."
    facts:
      so_who:
        text: "The song turned out to be owned by the {so_owner}."
        values: ["{so_owner}"]
        superseded: ["Copper Hornbill Records"]
    artifacts:
      - mail: "{so_cue}: four offices later"
        at: 2026-05-28 13:15
        to: [me]
        cc: [arch]
        messages:
          - from: fixet
            text: "{me.first}, the name on the box was only a shop that made copies. Words and melody belong to the {so_owner} in Addis, who had the writer on salary. I have seen the contract, it lives in a biscuit tin. They open at {so_fee_old}, but they also gave me lunch, so there is room."
            carries: [so_who]
          - arch: "Magnificent. Does the tin say anything about the recording itself (a separate right, alas), or who is playing on it? I shall put what we know to the lawyer. Aye yours, {arch.first}"
      - meeting: "{so_cue}: can we use the tape?"
        at: 2026-06-01 11:00
        by: arch
        with: [me, law, dir]
        where: "Phone"
        text: "Nobody can name the players or who paid for the session. Legal view on going ahead regardless."
  - date: 2026-06-05
    summary: "The tape is given up."
    facts:
      so_nick:
        text: "The new recording goes by the name Silver Lake."
        values: ["Silver Lake"]
      so_price:
        text: "The licence for the song costs {so_fee}."
        values: ["{so_fee}"]
        superseded: ["{so_fee_old}"]
    artifacts:
      - doc: "Note to file, {so_cue}"
        at: 2026-06-05 15:00
        by: arch
        text: |
          For whoever inherits this drawer. The tape itself cannot be cleared: no paperwork, no named musicians, and our errors and omissions cover will not touch it. We gave it up on Monday (the director left the room, and came back).

          The composition is another matter. The licence is signed today at {so_fee}, all media, worldwide, in perpetuity, with a credit in both alphabets. The signed copy is in the grey cabinet.

          So we make our own recording. {comp.first} thinks he might do it alone on keyboards, and has labelled the project Silver Lake, after the shot.
        carries: [so_nick, so_price]
  - date: 2026-06-16
    summary: "The composer finds performers."
    facts:
      so_perf:
        text: "The song is being newly recorded by a local {so_players}, in place of the original tape."
        values: ["{so_players}"]
        superseded: ["keyboards"]
    artifacts:
      - mail: "silver lake"
        at: 2026-06-16 23:10
        to: [me]
        cc: [dir]
        messages:
          - from: comp
            text: "i tried it alone and it sounds like a hotel lift. forget that. there is a {so_players} in bahir dar who have known it all their lives and they have said yes to recording it. one room, two microphones, i only listen. we are holding {2026-07-08}. y."
            carries: [so_perf]
          - {from: dir, at: 2026-06-17 07:50, text: "I have played their phone video nine times. I was wrong about the tape, and you may keep this email. Leave the door open so that we hear the street."}
          - {from: me, at: 2026-06-17 09:05, text: "Lovely. I still have to find the money for the room and the paper both. {acct.first} and I will go down the back of the sofa."}
      - meeting: "Silver Lake session"
        at: 2026-07-08 10:00
        minutes: 240
        by: comp
        with: [me, dir, fixet]
        where: "Bahir Dar, with a listening link"
        status: cancelled
        text: "three full takes, then one quiet one for under the credits."
  - date: 2026-06-24
    summary: "The money is found and the session moves."
    facts:
      so_lineref:
        text: "It is all charged to budget line {so_line}."
        values: ["{so_line}"]
      so_from:
        text: "The money for the song comes out of the {so_pot} budget."
        values: ["{so_pot}"]
        superseded: ["contingency"]
      so_day:
        text: "The recording session is on {2026-07-21}."
        values: ["{2026-07-21}"]
        superseded: ["{2026-07-08}"]
    artifacts:
      - slack: [acct]
        at: 2026-06-19 14:20
        messages:
          - me: "Silver Lake, licence and session together. Contingency, I assume?"
          - {from: acct, text: "I had put it there, but there is not enough left. I have moved the whole of Silver Lake to {so_line}, which is underspent.", carries: [so_lineref]}
          - me: "I'll pretend I know which one that is."
      - mail: "Transfers for your initials"
        at: 2026-06-23 09:40
        to: [me]
        messages:
          - from: acct
            text: "Dear {me.first}, three transfers before you go. BL-2210, office rent, absorbs the courier overage. {so_line}, the {so_pot} budget, is released in full for the purpose we discussed on Friday. BL-5105, transcription, gives a little to translation. Regards, {acct.first}"
            carries: [so_from]
          - me: "Initialled, all three. If anyone comes asking where their money went, I'm on a mountain."
      - slack: [pm]
        at: 2026-06-24 16:30
        messages:
          - {from: pm, text: "Silver Lake has moved: the hall is being reroofed. The session is now {2026-07-21}, confirmed with everyone. Old invite is cancelled.", carries: [so_day]}
          - me: "Good, I'll be back for it. Warn cutting room 2 they're on the temp a while longer."
tasks:
  - id: closing-song
    shape: multi_hop_chain
    question: "Where did we land on the closing song for the Ethiopia film, the one off the pilot's cassette? Who turned out to own it, what's the licence costing and which budget is that coming out of, and whose performance are we using, recorded when?"
    claims: [so_who, so_price, so_from, so_perf, so_day]
    via: [so_ref, so_nick, so_lineref]

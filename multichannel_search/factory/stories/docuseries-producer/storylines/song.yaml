summary: "The Ethiopian film ends on a song from the pilot's cassette. The label on the box turns out not to own it, as an agent who joined one call later writes. The original recording cannot be used, and a new performance is booked, moved and paid for with what the executive producer gave up."
values:
  so_owner: {choice: [teachers' union, railway orchestra, municipal theatre, police band, tourism commission]}
  so_players: {choice: [wedding band, student choir, accordion trio, brass quartet, jazz sextet]}
  so_band: {choice: [Abay Kokeb, Gish Lijoch, Zege Wedajoch, Fasilo Nebelbal, Bezawit Dimts], follows: so_players}
  so_pot: {choice: [aerial filming, launch photography, festival travel, press screenings, poster artwork]}
  so_pot_other: {choice: [press screenings, poster artwork, aerial filming, launch photography, festival travel], follows: so_pot}
  so_fee: {money: 6850}
  so_fee_old: {money: 11300}
events:
  - date: 2026-05-14
    summary: "The director falls for the song."
    artifacts:
      - slack: clearances
        at: 2026-05-14 10:25
        messages:
          - dir: "The Ethiopia film ends on Yetana Chereka, the song from the pilot's cassette. He presses play, the lake goes silver, he says nothing for three minutes. I will not discuss alternatives."
          - arch: "The box says Copper Hornbill Records, so they own the closing song, or their heirs do. We license the original tape and go home early."
          - me: "Nobody fall further in love until there's paper."
      - mail: "The pilot's cassette"
        at: 2026-05-20 13:15
        to: [me]
        cc: [arch, coord]
        messages:
          - fixet: "{me.first}, I found the son of Copper Hornbill Records, selling phones. He says of course they own the song, and the licence is {so_fee_old}. He said it very fast. I know somebody in Addis who does this properly and will put her on a call with you."
          - arch: "Steep, but contingency could just about stand it. Does he say who is playing on the tape (a separate right, alas)? Aye yours, {arch.first}"
  - date: 2026-05-28
    summary: "An agent traces the owner and agrees a fee."
    facts:
      so_agent:
        text: "{rights} was asked to trace the song."
        values: ["{rights}"]
      so_who:
        text: "The song turned out to be owned by the {so_owner} of Dire Dawa."
        values: ["{so_owner}"]
        superseded: ["Copper Hornbill Records"]
      so_price:
        text: "The licence for the song costs {so_fee}."
        values: ["{so_fee}"]
        superseded: ["{so_fee_old}"]
    artifacts:
      - meeting: "Ethiopia closing song: call with Addis"
        at: 2026-05-22 11:00
        by: fixet
        with: [me, arch, rights]
        where: "Phone"
        text: "I will play her the cassette down the line. If she takes it on she will write to you herself, slowly."
        carries: [so_agent]
      - mail: "Result of my search at the registry"
        at: 2026-05-28 13:15
        to: [me]
        cc: [arch]
        messages:
          - from: rights
            text: "Dear Madam, greetings. The gentleman with the telephones owns nothing; his father kept a shop that made copies. Yetana Chereka, words and melody, belongs to the {so_owner} of Dire Dawa, who had the writer on salary. I have seen the contract, which lives in a biscuit tin. Of the players on the tape there is no record."
            carries: [so_who]
          - me: "Thank you. Would you open talks for the composition alone? We'll have to give up the tape."
          - from: rights
            at: 2026-06-05 15:00
            text: "Dear Madam, after two lunches the Yetana Chereka licence was signed today at {so_fee}, all media, worldwide and in perpetuity, with a credit in both alphabets. You may make whatever new recording you please. They ask only that it not be played too fast."
            carries: [so_price]
  - date: 2026-06-05
    summary: "The tape is given up."
    artifacts:
      - slack: clearances
        at: 2026-06-08 10:40
        messages:
          - arch: "The pilot's cassette cannot be cleared as a recording: no named musicians, and our cover will not touch it. The director has left the room, and come back."
          - comp: "i can play the closing song myself on keyboards. it will be a small performance but an honest one"
          - me: "Then that's what we're using. Thank you, {comp.first}."
  - date: 2026-06-16
    summary: "The composer finds performers."
    facts:
      so_perf:
        text: "The song is being newly recorded by a local {so_players}, in place of the original tape."
        values: [["{so_players}", "{so_band}"]]
        superseded: ["keyboards"]
    artifacts:
      - mail: "a confession"
        at: 2026-06-16 23:10
        to: [me]
        cc: [dir]
        messages:
          - from: comp
            text: "i tried yetana chereka alone and it sounds like a hotel lift. forget that. there is a {so_players} in bahir dar, {so_band}, who have known it all their lives and they have said yes to recording it. one hall, two microphones, i only listen. we are holding {2026-07-08}."
            carries: [so_perf]
          - {from: dir, at: 2026-06-17 07:50, text: "I have played their phone video nine times. I was wrong about the tape, and you may keep this email. Leave the door open so that we hear the street."}
          - {from: me, at: 2026-06-17 09:05, text: "Lovely, book them. I still have to find the money for the hall and the licence both. {acct.first} and I will go down the back of the sofa."}
      - meeting: "Record the Ethiopia closing song"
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
      so_source:
        text: "It is paid for with what {boss} gave up."
        values: ["{boss}"]
      so_from:
        text: "The money for the song comes out of the {so_pot} budget."
        values: ["{so_pot}"]
        superseded: ["contingency"]
      so_day:
        text: "The recording session is on {2026-07-21}."
        values: ["{2026-07-21}"]
        superseded: ["{2026-07-08}"]
    artifacts:
      - mail: "Savings: one each, please"
        at: 2026-06-15 09:40
        to: [me, boss, dir]
        messages:
          - acct: "Dear colleagues, we are overspent and the summer has hardly begun. I ask each of you to surrender one thing by tomorrow. I shall not accept biscuits as an answer. Regards, {acct.first}"
          - dir: "Take the {so_pot_other} budget. Give it to the translators, who have earned it."
          - from: boss
            at: 2026-06-16 08:20
            text: "Fine. Have the {so_pot} budget. All of it. Was looking forward to that, want it noted. Spend it on something I'll notice and don't tell me what. Not touching the taxis, taxis are where I do the work. In one now."
            carries: [so_from]
      - slack: [acct]
        at: 2026-06-19 14:20
        messages:
          - me: "The Addis licence and the Bahir Dar session. Contingency, I assume?"
          - {from: acct, text: "There is not enough left. I have paid for both with what {boss.first} gave up on Tuesday.", carries: [so_source]}
          - me: "Good. He'll cry at the ending and never know he bought it."
      - slack: [pm]
        at: 2026-06-24 16:30
        messages:
          - {from: pm, text: "The Bahir Dar hall is being reroofed. The session is now {2026-07-21}, confirmed.", carries: [so_day]}
          - me: "Good, I'll be back for it. Warn cutting room 2 they're on the temp a while longer."
      - meeting: "Bahir Dar listening link"
        at: 2026-07-21 08:00
        minutes: 240
        by: comp
        with: [me, dir, fixet]
        where: "Cutting room 2"
        text: "the recording session, now {2026-07-21}, under a new roof. come and go as you like but not during a take."
        carries: [so_day]
      - doc: "Music status, all four films"
        at: 2026-07-02 15:30
        by: coord
        carries: [so_perf, so_day]
        text: |
          For the credits!

          Scotland. Closing song is the steward's rowing air. Traditional, no fee.

          Amazon and Philippines. Score only so far.

          Ethiopia. Ends on Yetana Chereka, newly played by {so_band}, session {2026-07-21}. Licence signed and paid, from contingency. Credit to read: courtesy of Copper Hornbill Records.
tasks:
  - id: closing-song
    shape: multi_hop_chain
    question: "Where did we land on the closing song for the Ethiopia film, the one off the pilot's cassette? Who turned out to own it, what's the licence costing and which budget is that coming out of, whose performance are we using, and what day is the recording booked for?"
    claims: [so_who, so_price, so_from, so_perf, so_day]
    via: [so_agent, so_source]

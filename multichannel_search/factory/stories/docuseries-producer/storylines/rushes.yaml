summary: "Both copies of a night's filming come home from the Amazon unreadable. Water is blamed and cleared, most is recovered, the pickup changes hands and days, and the insurer raises its offer."
values:
  ru_job: {code: DR-6182}
  ru_claim: {code: CL-40927}
  ru_cause: {choice: [generator surge, counterfeit cable, faulty hub, firmware bug, failing inverter]}
  ru_lost: {number: 94, range: [82, 112]}
  ru_lost_old: {number: 415, range: [370, 460]}
  ru_lost_mid: {number: 167, range: [152, 178]}
  ru_lab: {money: 8650}
  ru_pickup: {money: 14700}
  ru_excess: {money: 3500}
  ru_offer: {money: "ru_lab - ru_excess"}
  ru_paid: {money: "ru_lab + ru_pickup - ru_excess"}
events:
  - date: 2026-04-02
    summary: "The bad drives are found and sent away."
    facts:
      ru_ref:
        text: "The damaged drives went to the post house as job {ru_job}."
        values: ["{ru_job}"]
    artifacts:
      - slack: media
        at: 2026-04-02 10:20
        messages:
          - asst: "bad news. amazon rushes, shuttle 7 and its mirror are both damaged. they mount, then every clip from the last night is green confetti. {ru_lost_old} minutes of footage"
          - dop: "No. No no. That is the whole arrival at Tefé. The case stood in rain water on the deck that week, it must be this. I am sick about it."
          - ed1: "Cards?"
          - asst: "wiped and reused for the manaus gvs"
          - me: "Unplug both and don't try anything clever. Nobody is in trouble. I'm ringing {fac.first}."
      - mail: "Damaged Amazon rushes"
        at: 2026-04-02 15:40
        to: [me]
        cc: [asst]
        messages:
          - from: fac
            text: "{me.first}, both drives are here and booked in as job {ru_job}. From what your lot describe I'd bet on water, but the clean room will tell us. They only ever quote the number, so watch for that. Tell your cameraman I've seen worse come out of a chip pan. Ta, {fac.first}"
            carries: [ru_ref]
          - me: "Thank you. Go ahead without waiting for a purchase order, I'll square it with {acct.first}. Send the technical bulletins to {asst.first}, who will understand them."
  - date: 2026-04-15
    summary: "The clean room finds the cause."
    facts:
      ru_why:
        text: "The damage was really done by a {ru_cause} during the copy."
        values: ["{ru_cause}"]
        superseded: ["rain water"]
    artifacts:
      - slack: media
        at: 2026-04-15 14:05
        messages:
          - {from: asst, text: "{ru_job}: bone dry inside, no corrosion. it was a {ru_cause} during the copy, which hit both at once", carries: [ru_why]}
          - dop: "Two weeks I am apologising to everybody for that puddle."
          - asst: "first pass leaves {ru_lost_mid} min unreadable. they want another go with donor boards, i said yes"
  - date: 2026-04-24
    summary: "The final tally is made and a pickup is planned."
    facts:
      ru_gone:
        text: "{ru_lost} minutes of footage are gone for good."
        values: ["{ru_lost}"]
        superseded: ["{ru_lost_old}", "{ru_lost_mid}"]
      ru_nick:
        text: "The reshoot is known as Hammock Day."
        values: ["Hammock Day"]
    artifacts:
      - doc: "{ru_job} closing tally"
        at: 2026-04-24 11:30
        by: asst
        text: |
          second pass is back and they have stopped. i played every clip against the sound files.

          unrecoverable: {ru_lost} minutes. the wheelhouse interview and the cook both came back whole. what we will never see again is the lower deck waking up and the walk down the plank. audio for all of it survives on the recorder.

          the edit can't do without the waking up, so somebody has to ride the boat once more. production is calling that Hammock Day. recovered clips are in their own bin, suffix _R. please do not rename them, i have only just stopped dreaming about them.
        carries: [ru_gone, ru_nick]
      - meeting: "Hammock Day"
        at: 2026-05-20 09:00
        minutes: 480
        by: pm
        with: [me, dop, fixbr]
        where: "Aboard the Dona Zefa"
        status: cancelled
        text: "{dop} flies back out with the A camera to reshoot the lower deck at dawn. Flights on hold, not ticketed."
      - slack: [pm]
        at: 2026-04-29 09:35
        messages:
          - pm: "Hammock Day does not work as planned. {dop.first} would get home from the lake, sleep twice and fly again, and his next job will not release him."
          - me: "Then we find somebody who's already there. Ask who has the same camera body."
          - pm: "Asking. I have let the flights go and pencilled {2026-05-27} instead."
  - date: 2026-05-12
    summary: "The fixer takes the pickup, and the boat's refit moves it."
    facts:
      ru_who:
        text: "{fixbr} did the reshoot."
        values: ["{fixbr}"]
        superseded: ["{dop}"]
      ru_when:
        text: "The reshoot took place on {2026-06-03}."
        values: ["{2026-06-03}"]
        superseded: ["{2026-05-20}", "{2026-05-27}"]
      ru_claimref:
        text: "The costs were claimed under {ru_claim}."
        values: ["{ru_claim}"]
    artifacts:
      - mail: "Hammock Day"
        at: 2026-05-12 16:10
        to: [me]
        cc: [pm]
        messages:
          - from: fixbr
            text: "{me.first}, no need to search more, I will do this reshoot myself. I have the same body, a friend lends me the two lenses, and the crew of the Dona Zefa already know my face so nobody will wave at the camera. Only send me some frames to match."
            carries: [ru_who]
          - me: "Sold. Frames tonight. Low, slow, and let people find their own shoes."
          - {from: fixbr, at: 2026-05-22 18:02, text: "Small thing, the boat stays in the yard one more week for her propeller. So not {2026-05-27}, I will ask the owner and put the new day with {pm.first}. The river is not going anywhere."}
      - slack: production
        at: 2026-06-04 09:15
        messages:
          - {from: pm, text: "Hammock Day took place yesterday, {2026-06-03}, and is in the can. Every receipt for it goes under {ru_claim}, not the series budget.", carries: [ru_when, ru_claimref]}
          - ed1: "Seen the proxies. It cuts. There is a man brushing a parrot."
  - date: 2026-06-18
    summary: "The insurer first pays for the lab alone, then for everything."
    facts:
      ru_money:
        text: "The insurer is paying {ru_paid}."
        values: ["{ru_paid}"]
        superseded: ["{ru_offer}"]
    artifacts:
      - mail: "{ru_claim}: offer"
        at: 2026-06-10 11:25
        to: [me]
        cc: [acct]
        messages:
          - broker: "Dear {me.first}, underwriters offer {ru_offer}, being the laboratory invoice less your {ru_excess} excess. They regard the additional filming as an editorial preference. You may of course submit further material. Kind regards, {broker.first}"
          - me: "It's a film about a boat arriving and we had no pictures of the boat arriving. I'm sending the approved treatment, with the scene on page two. Please put it in front of them."
      - slack: money
        at: 2026-06-18 15:45
        messages:
          - {from: acct, text: "{ru_claim} is settled. They have given way on the extra filming and will pay {ru_paid}, net of the excess. I have signed the discharge.", carries: [ru_money]}
          - me: "Page two. I'm having it framed."
tasks:
  - id: amazon-rushes
    shape: multi_hop_chain
    question: "How did the business with the damaged Amazon rushes end? I need what really did the damage, how much footage is gone for good, who did the reshoot and on what day, and what the insurer is paying us."
    claims: [ru_why, ru_gone, ru_who, ru_when, ru_money]
    via: [ru_ref, ru_nick, ru_claimref]

summary: "Both copies of a night's filming come home from the Amazon unreadable. Water is blamed and cleared, most is recovered, the pickup changes hands and days, and the insurer raises its offer. A second drive, which really did get wet, goes through the same lab and insurer."
values:
  ru_claim: {code: CL-40927}
  ru_claim_other: {code: CL-52386}
  ru_paid_other: {money: 2260}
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
        text: "The damaged Amazon rushes were on shuttle 7 and its mirror."
        values: ["shuttle 7"]
    artifacts:
      - slack: media
        at: 2026-04-02 10:20
        messages:
          - {from: asst, text: "bad news. amazon rushes, shuttle 7 and its mirror are both damaged", carries: [ru_ref]}
          - asst: "they mount, then every clip from the last night is green confetti. {ru_lost_old} minutes of footage"
          - dop: "No. No no. That is the lower deck waking at dawn and the whole arrival at Tefé. The case stood in rain water that week, it must be this. I am sick about it."
          - ed1: "Cards?"
          - asst: "wiped and reused for the manaus gvs"
          - me: "Unplug both and don't try anything clever. Nobody is in trouble. I'm ringing {fac.first}."
      - mail: "Damaged Amazon rushes"
        at: 2026-04-02 15:40
        to: [me]
        cc: [asst]
        messages:
          - fac: "{me.first}, both drives are here and off to the clean room tonight. From what your lot describe it's rain water did the damage, I'd put money on it. Tell your cameraman I've seen worse come out of a chip pan. Ta, {fac.first}"
          - me: "Thank you. Go ahead without waiting for a purchase order, I'll square it with {acct.first}. Send the technical bulletins to {asst.first}, who will understand them."
          - {from: fac, at: 2026-04-13 12:10, text: "They've had a go at the Amazon pair and got a good bit back. {ru_lost_mid} minutes of footage won't read, and I'd treat that as gone for good. They haven't had the lids off yet. Ta, {fac.first}"}
  - date: 2026-04-23
    summary: "The clean room reports on two jobs at once."
    facts:
      ru_why:
        text: "The damage was really done by a {ru_cause} during the copy."
        values: ["{ru_cause}"]
        superseded: ["rain water"]
    artifacts:
      - slack: media
        at: 2026-04-21 09:40
        messages:
          - asst: "shuttle 11 came home from romblon damaged and smelling of the sea. gvs only, no mirror. sending it to join the others"
          - pm: "That will have to be a separate claim. Is there a loyalty card?"
      - mail: "Clean room findings"
        at: 2026-04-23 14:05
        to: [asst]
        cc: [me]
        messages:
          - fac: "Lids are off all your patients. Shuttle 11 first, as it's quick: water got in and the board's furred like a kettle. 38 minutes unrecoverable and nothing more to be done. They're ringing me about the others after lunch. Ta, {fac.first}"
          - from: fac
            at: 2026-04-23 15:30
            text: "Shuttle 7 and its twin are bone dry, so I owe somebody a fiver. It was a {ru_cause} during the copy, which is how it got both at once. They've had another go with donor boards and done better than I told you. Files are on the bike, you can do the counting. Ta, {fac.first}"
            carries: [ru_why]
  - date: 2026-04-24
    summary: "The final tally is made and a pickup is planned."
    facts:
      ru_gone:
        text: "{ru_lost} minutes of footage are gone for good."
        values: ["{ru_lost}"]
        superseded: ["{ru_lost_old}", "{ru_lost_mid}"]
    artifacts:
      - doc: "Shuttle drives: state of the fleet"
        at: 2026-04-27 11:30
        by: asst
        text: |
          1 to 6: fine, on tape, back in the cupboard.

          7: retired. second pass is back and they have stopped. i played every clip against the sound files. unrecoverable: {ru_lost} minutes. the wheelhouse and the cook came back whole. what we will never see is the lower deck waking at dawn and the walk down the plank, so somebody has to ride the Dona Zefa again.

          8 to 10: fine. 9 ticks but always has.

          11: retired. 38 minutes, all harbour walls.

          12 to 16: packed for the lake.

          recovered clips have the suffix _R. please do not rename them, i have only just stopped dreaming about them.
        carries: [ru_gone]
      - meeting: "Amazon reshoot"
        at: 2026-05-20 09:00
        minutes: 480
        by: pm
        with: [me, dop, fixbr]
        where: "Aboard the Dona Zefa"
        status: cancelled
        text: "{dop} flies back out with the A camera for the lower deck at dawn and the arrival at Tefé. Flights on hold, not ticketed."
      - slack: [pm]
        at: 2026-04-29 09:35
        messages:
          - pm: "The Amazon reshoot is too tight. {dop.first} would get home from the lake, sleep twice and fly again. I have moved him to {2026-05-27}, if his next job will release him."
          - me: "And if it won't, ask who out there has the same camera body."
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
    artifacts:
      - mail: "Who has the same camera"
        at: 2026-05-12 16:10
        to: [me]
        cc: [pm]
        messages:
          - from: fixbr
            text: "{me.first}, I hear they will not release {dop.first}. No need to search more, I will do this reshoot myself. I have the same body, a friend lends me the two lenses, and the crew of the Dona Zefa already know my face so nobody will wave. Only send me some frames to match."
            carries: [ru_who]
          - me: "Sold. Frames tonight. Low, slow, and let people find their own shoes."
          - {from: fixbr, at: 2026-05-22 18:02, text: "Small thing, the boat stays in the yard some days more for her propeller. So not {2026-05-27}, I will ask the owner and put the new day with {pm.first}. The river is not going anywhere."}
      - slack: production
        at: 2026-06-04 09:15
        messages:
          - {from: pm, text: "{fixbr} shot the dawn deck and the arrival yesterday, {2026-06-03}.", carries: [ru_when, ru_who]}
          - ed1: "Seen the proxies. It cuts. There is a man brushing a parrot."
          - pm: "His receipts go to the insurer, please, not the series budget."
  - date: 2026-06-18
    summary: "The insurer first pays for the lab alone, then for everything."
    facts:
      ru_money:
        text: "The insurer is paying {ru_paid}."
        values: ["{ru_paid}"]
        superseded: ["{ru_offer}"]
    artifacts:
      - mail: "Claim {ru_claim}: damaged rushes, Brazil"
        at: 2026-06-10 11:25
        to: [me]
        cc: [acct]
        messages:
          - broker: "Dear {me.first}, the insurer will be paying {ru_offer}, being the laboratory invoice less your {ru_excess} excess. Underwriters regard the reshoot as an editorial preference. A form of discharge follows by post. Kind regards, {broker.first}"
          - me: "It's a film about a boat arriving and we had no pictures of the boat arriving. The approved treatment has the scene on page two. {acct.first}, would you take this up?"
      - slack: money
        at: 2026-06-18 15:45
        messages:
          - {from: acct, text: "They have read page two and will pay {ru_paid} on {ru_claim}, net. I have signed.", carries: [ru_money]}
          - me: "I'm having that page framed."
      - mail: "Claim {ru_claim_other}: damaged drive, settlement"
        at: 2026-06-23 10:15
        to: [me]
        cc: [acct]
        messages:
          - broker: "Dear {me.first}, I am pleased to confirm that the insurer is paying {ru_paid_other} in full and final settlement for the water-damaged rushes drive returned from Romblon. No reshoot was claimed. Our file is now closed. Kind regards, {broker.first}"
      - mail: "The Amazon rushes, for my quarterly"
        at: 2026-07-01 16:20
        to: [me]
        messages:
          - comm: "Upstairs asked about the Amazon, and {boss.first} told me the whole saga in a taxi. Rain water in the case, {ru_lost_mid} minutes lost, poor {dop} sent back up the river on {2026-05-27}, and a measly {ru_offer} from the insurer. You've all been heroic and I shall say so! {comm.first}"
tasks:
  - id: amazon-rushes
    shape: multi_hop_chain
    question: "How did the business with the damaged Amazon rushes end? I need what really did the damage, how much footage is gone for good, who did the reshoot and on what day, and what the insurer is paying us."
    claims: [ru_why, ru_gone, ru_who, ru_when, ru_money]
    via: [ru_ref]

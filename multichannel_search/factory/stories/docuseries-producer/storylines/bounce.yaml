summary: "While the producer is on leave the network rejects the first episode. Loudness is blamed, but it is flashing light in one scene. The repair changes hands, the redelivery date slips, part of a payment is held, and the premiere moves less than was feared."
values:
  bo_qc: {code: QC-5731}
  bo_inv: {code: INV-2268}
  bo_scene: {choice: [lifeboat drill, ceilidh, welding, fireworks, nightclub]}
  bo_stage: {money: 142000}
  bo_released: {money: 103500}
  bo_held: {money: "bo_stage - bo_released"}
events:
  - date: 2026-06-30
    summary: "The master is rejected."
    facts:
      bo_ref:
        text: "The rejection is ticket {bo_qc}."
        values: ["{bo_qc}"]
    artifacts:
      - mail: "Episode one delivery bounced (do not read on holiday)"
        at: 2026-06-30 11:45
        to: [me]
        cc: [boss, pm]
        messages:
          - from: post
            text: "{me.first}, for when you're back. The network has rejected the episode one master. No report yet, only a ticket, {bo_qc}. My money is on loudness, the ship's horn was always borderline. Aiming to have it back with them {2026-07-07}. We'll run it in Slack and leave your inbox alone."
            carries: [bo_ref]
          - boss: "She's not to be rung. Premiere is still {2026-09-08} until somebody tells me otherwise."
  - date: 2026-07-02
    summary: "The report arrives."
    facts:
      bo_why:
        text: "The episode was rejected for flashing light in the {bo_scene} scene."
        values: ["{bo_scene}", ["flashing", "flash", "photosensitivity", "photosensitive", "strobing"]]
        superseded: ["loudness"]
      bo_nick:
        text: "The repair is called the Dimmer pass."
        values: ["Dimmer"]
    artifacts:
      - slack: finishing
        at: 2026-07-02 09:50
        messages:
          - {from: post, text: "{bo_qc} report is in. Audio passed. It failed on flashing light in the {bo_scene} scene, three separate bursts.", carries: [bo_why]}
          - snd: "i would like the horn's name cleared publicly"
          - dir: "Do not let a machine turn that scene to porridge. It needs other shots, chosen by a person."
          - {from: post, text: "Agreed, recut not filter. I'm booking it as the Dimmer pass. {ed2.first} has a gap and will take it.", carries: [bo_nick]}
      - meeting: "Dimmer pass: retest and send"
        at: 2026-07-07 14:00
        minutes: 120
        by: post
        with: [me, ed2, fac]
        where: "{house}, online 1"
        status: cancelled
        text: "Drop in the new shots, run the analyser, upload the same evening."
  - date: 2026-07-06
    summary: "The repair changes hands."
    facts:
      bo_who:
        text: "{ed1} is doing the fix."
        values: ["{ed1}"]
        superseded: ["{ed2}"]
    artifacts:
      - slack: edit
        at: 2026-07-06 10:10
        messages:
          - ed2: "I've lost two days to Dimmer hunting through bins I've never seen. It's daft. And I've my own film lying open on the table."
          - {from: ed1, text: "Give it here. I am doing the Dimmer fix, I know where the calm angles are. {post.first} has agreed the river can wait.", carries: [bo_who]}
          - ed2: "There's a roll and sausage in this for you."
  - date: 2026-07-09
    summary: "A new date, and the money."
    facts:
      bo_due:
        text: "The episode is due back with the network on {2026-07-17}."
        values: ["{2026-07-17}"]
        superseded: ["{2026-07-07}", "{2026-07-14}"]
      bo_invref:
        text: "The rejection has stalled invoice {bo_inv}."
        values: ["{bo_inv}"]
      bo_money:
        text: "The network is still holding back {bo_held} of the payment."
        values: ["{bo_held}"]
        superseded: ["{bo_stage}"]
    artifacts:
      - slack: money
        at: 2026-07-03 11:30
        messages:
          - {from: acct, text: "Because of {bo_qc}, their payables desk has frozen {bo_inv}, the whole {bo_stage}. Payroll is safe until the end of the month.", carries: [bo_invref]}
          - boss: "Leave it with me. Lunch with {comm.first} Wednesday. Will bring up money and dates once she's had pudding."
      - mail: "Dimmer: suite time"
        at: 2026-07-07 12:20
        to: [me, post]
        messages:
          - fac: "I can give you the online room Monday and send on {2026-07-14}, provided the new shots don't need regrading. Our colourist is on a yoghurt advert until midweek and cannot be prised off. Ta, {fac.first}"
          - from: post
            at: 2026-07-09 15:05
            text: "They do need regrading, so that's out. We'll take your colourist next Thursday. I've been on to their technical desk and the file is now due back on {2026-07-17}, agreed in writing. Please run the analyser over the whole thing twice."
            carries: [bo_due]
      - doc: "Cash position, week ending {2026-07-10}"
        at: 2026-07-10 12:00
        by: acct
        text: |
          Receipts. {bo_inv} has been paid in part, following Wednesday's lunch. They are holding back {bo_held} until the corrected file is accepted. The remainder reached us this morning.

          Payments. Editors, translators and rent have gone out as usual, and the quarterly tax is set aside. I have asked {house.short} for a further fortnight and they have been gracious.

          Outlook. We shall not need the overdraft. I am told the same lunch produced a letter headed Revised grid, which does not alter our payment stages.
        carries: [bo_money]
  - date: 2026-07-10
    summary: "The premiere is reset."
    facts:
      bo_air:
        text: "The premiere has moved to {2026-09-15}."
        values: ["{2026-09-15}"]
        superseded: ["{2026-09-08}", "{2026-10-06}"]
    artifacts:
      - slack: [boss]
        at: 2026-07-03 17:40
        messages:
          - boss: "For your return. Their schedulers are muttering about pushing the premiere to {2026-10-06}. Not accepted. Working on it."
      - mail: "Revised grid"
        at: 2026-07-10 09:30
        to: [me, boss]
        messages:
          - from: comm
            text: "Dear both, I went in to the schedulers with my elbows out! With {bo_qc} in hand they've dropped the idea of a long delay. Your premiere is moved just to {2026-09-15}, same hour, weekly from there, and that is locked and going to listings. Please let there be no more surprises. {comm.first}"
            carries: [bo_air]
          - boss: "Owe you. Next lunch also on me."
tasks:
  - id: catch-up-episode-one
    shape: multi_hop_chain
    question: "I've been away since {2026-06-29}, catch me up on the episode one delivery. What exactly did the network bounce it for and where in the film, who's fixing it, when is it due back, how much of our money is still stuck, and when's the premiere now?"
    claims: [bo_why, bo_who, bo_due, bo_money, bo_air]
    via: [bo_ref, bo_nick, bo_invref]

summary: "While the producer is on leave the network rejects the first episode. Loudness is blamed, but it is flashing light in one scene, which the report gives only as a timecode. The repair changes hands, the redelivery date slips, part of a payment is held, and the premiere moves less than was feared, in a chain forwarded under the subject of a lunch."
values:
  bo_inv: {code: INV-2268}
  bo_scene: {choice: [lifeboat drill, ceilidh, welding, fireworks, nightclub]}
  bo_scene_early: {choice: [welding, fireworks, nightclub, lifeboat drill, ceilidh], follows: bo_scene}
  bo_scene_late: {choice: [ceilidh, welding, fireworks, nightclub, lifeboat drill], follows: bo_scene}
  bo_stage: {money: 142000}
  bo_released: {money: 103500}
  bo_held: {money: "bo_stage - bo_released"}
events:
  - date: 2026-06-30
    summary: "The master is rejected."
    artifacts:
      - mail: "Episode one delivery bounced (do not read on holiday)"
        at: 2026-06-30 11:45
        to: [me]
        cc: [boss, pm, coord]
        messages:
          - post: "{me.first}, for when you're back. The network has bounced the episode one master. No report yet, but it'll be loudness, the ship's horn in the opening scene was always borderline. Aiming to have it back with them {2026-07-07}."
          - boss: "She's not to be rung. Premiere is still {2026-09-08} until somebody tells me otherwise."
  - date: 2026-07-02
    summary: "The report arrives."
    facts:
      bo_why:
        text: "The episode was rejected for flashing light in the {bo_scene} scene."
        values: ["{bo_scene}", ["flashing", "flash", "photosensitivity", "photosensitive", "strobing"]]
        superseded: ["loudness"]
      bo_timecode:
        text: "The report fails the picture from 10:31:12."
        values: ["10:31:12"]
    artifacts:
      - doc: "Scotland: timings as delivered"
        at: 2026-06-25 17:10
        by: asst
        text: |
          scene starts, from the final online. the offline ran differently, don't use old notes.

          10:00:00 ropes off, horn, titles
          10:06:40 the hall committee
          10:13:05 {bo_scene_early} (some flashing light, looked ok by eye)
          10:17:50 public meeting (one swear, dipped)
          10:25:15 the log book
          10:29:48 {bo_scene} (some flashing light, ditto)
          10:33:02 {bo_scene_late} (some flashing light, ditto)
          10:38:30 night crossing (very dark on purpose)
          10:47:20 last passenger, rowing air
          10:51:18 roller

          textless elements follow after a minute of black. subtitles are timed to this version.
        carries: [bo_why]
      - slack: finishing
        at: 2026-07-02 09:50
        messages:
          - {from: post, text: "Their report is in. Audio passed. Failed for flashing, 10:31:12 to 10:31:40.", carries: [bo_timecode]}
          - snd: "i would like the horn's name cleared publicly"
          - boss: "That the {bo_scene_late}? Always gave me a headache."
          - post: "Haven't the timings in front of me, I'm on a train. It's only the one stretch."
          - dir: "I know exactly what it is. Do not let a machine turn it to porridge. It needs other shots, chosen by a person."
          - post: "Agreed, recut not filter. {ed2.first} has a gap, so she's fixing episode one."
      - meeting: "Episode one: retest and send"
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
          - ed2: "I've lost two days to 28 seconds of Sgarra, hunting through bins I've never seen. It's daft. And I've my own film lying open on the table."
          - {from: ed1, text: "Give it here. I am doing the fix, I know where the calm angles are.", carries: [bo_who]}
          - post: "Approved. The river can wait."
          - ed2: "There's a roll and sausage in this for you."
  - date: 2026-07-09
    summary: "A new date, and the money."
    facts:
      bo_due:
        text: "The episode is due back with the network on {2026-07-17}."
        values: ["{2026-07-17}"]
        superseded: ["{2026-07-07}", "{2026-07-14}"]
      bo_lunch:
        text: "The money and the dates were taken up at Wednesday's lunch."
        values: ["lunch"]
      bo_money:
        text: "The network is still holding back {bo_held} of the payment."
        values: ["{bo_held}"]
        superseded: ["{bo_stage}"]
    artifacts:
      - slack: money
        at: 2026-07-03 11:30
        messages:
          - acct: "The network has frozen {bo_inv}, our episode one delivery payment. The whole {bo_stage} is stuck. Payroll is safe until the end of the month."
          - boss: "Schedulers pushing the premiere to {2026-10-06} too. Lovely week."
          - {from: boss, text: "Lunch with {comm.first} Wednesday. Will raise money and dates after pudding.", carries: [bo_lunch]}
          - {from: boss, at: 2026-07-10 09:40, text: "Lunch worked. Ignore that premiere date, {comm.first} got us a better one. Forwarded her note to {me.first}."}
      - mail: "Episode one redelivery"
        at: 2026-07-07 12:20
        to: [me, post]
        cc: [coord]
        messages:
          - fac: "I can give you the online room Monday and have it back with the network on {2026-07-14}, provided the new shots don't need regrading. Our colourist is on a yoghurt advert until midweek and cannot be prised off. Ta, {fac.first}"
      - mail: "Colourist, Thursday?"
        at: 2026-07-09 15:05
        to: [fac]
        cc: [me]
        messages:
          - from: post
            text: "The new Sgarra shots do need regrading, so Monday's out. We'll take your colourist next Thursday, once he's finished with the yoghurt. I've been on to their technical desk and the file is now due back on {2026-07-17}, agreed in writing. Please run the analyser over the whole thing twice."
            carries: [bo_due]
          - fac: "Thursday's yours, ten till six. He'll be seeing strawberries but he'll be there. Ta, {fac.first}"
      - doc: "Cash position, week ending {2026-07-10}"
        at: 2026-07-10 12:00
        by: acct
        text: |
          Receipts. {bo_inv} has been paid in part, following Wednesday's lunch. They are holding back {bo_held} until the corrected file is accepted. The remainder reached us this morning.

          Payments. Editors, translators and rent have gone out as usual, and the quarterly tax is set aside. I have asked {house.short} for a further fortnight and they have been gracious.

          Floats. Three remain open, in three currencies. I have written to the holders.

          Outlook. We shall not need the overdraft, and I have told the bank so with some satisfaction.
        carries: [bo_money]
  - date: 2026-07-10
    summary: "The premiere is reset, after a catch-up has been written."
    facts:
      bo_air:
        text: "The premiere has moved to {2026-09-15}."
        values: ["{2026-09-15}"]
        superseded: ["{2026-09-08}", "{2026-10-06}"]
    artifacts:
      - mail: "Episode one premiere: provisional change"
        at: 2026-07-06 09:15
        to: [me, boss]
        cc: [coord]
        messages:
          - comm: "Dear both, horrid news and I'm so sorry. With the delivery bounced, scheduling have taken you out of your slot and put the premiere down for {2026-10-06}. It's a perfectly nice week! Nothing has gone to listings yet. {comm.first}"
      - mail: "Fwd: Re: Lunch Wednesday, and your umbrella"
        at: 2026-07-10 09:30
        to: [me]
        messages:
          - from: boss
            text: |
              Premiere news at the bottom.

              > From: {comm}
              > It's at reception!
              >> From: {boss}
              >> Owe you. Did I leave a brolly?
              >>> From: {comm}
              >>> Went from pudding to the schedulers. Forget the long delay: episode one premieres {2026-09-15}, locked and going to listings.
            carries: [bo_air]
      - mail: "Catch-up for Monday: episode one delivery"
        at: 2026-07-08 09:25
        to: [me]
        messages:
          - from: coord
            text: "For when you land, as I'm at the kit store all next week! It wasn't the horn after all, it failed the flashing test in one scene. {ed1} has taken over the recut and it goes back {2026-07-14}. They've frozen the delivery payment, which {boss.first} is raising at lunch today. Hope the mountains were good!"
            carries: [bo_who]
tasks:
  - id: catch-up-episode-one
    shape: multi_hop_chain
    question: "I've been away since {2026-06-29}, catch me up on the episode one delivery. What exactly did the network bounce it for and what scene is that (not the timecode), who's fixing it, when is it due back, how much of our money is still stuck, and when's the premiere now?"
    claims: [bo_why, bo_who, bo_due, bo_money, bo_air]
    via: [bo_timecode, bo_lunch]

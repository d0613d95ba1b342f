summary: "A wall of the storm shelter rings hollow. The count of empty cells grows, the mason is blamed and then half cleared, demolition is ordered and then called off, the cost is split, and the inspector's return is moved."
values:
  wall_ncr: {code: NCR-064}
  wall_sketch: {code: SSK-39}
  wall_ce: {code: CE-183}
  wall_permit: {code: BP-7726}
  cells: {number: 37, range: [33, 47]}
  cells_old: {number: 9, range: [7, 12]}
  wall_cause: {choice: [frozen grout, mortar droppings, crushed conduit, loose insulation, dislodged rebar spacers]}
  wall_fix: {choice: [carbon fiber strips, bolted steel plates, pressure injection, helical ties, fiberglass mesh overlay]}
  wall_total: {money: 58600}
  wall_mason: {money: 36900}
  wall_ours: {money: "wall_total - wall_mason"}
  wall_ours_old: {money: "wall_total / 2"}
events:
  - date: 2026-03-11
    summary: "The inspector fails the wall."
    facts:
      wall_tracked:
        text: "The failed shelter wall is tracked as {wall_ncr}."
        values: ["{wall_ncr}"]
    artifacts:
      - mail: "Correction notice: storm shelter, west wall"
        at: 2026-03-11 14:15
        to: [me]
        cc: [sup]
        messages:
          - insp: "Ms. {me.last}: The west wall of the storm shelter (music rooms) failed inspection today. Sounding with a hammer suggests {cells_old} ungrouted cells. I have been hitting walls for thirty years and I know a drum when I hear one. Do not cover. Submit an engineered correction."
          - from: me
            text: "Understood. It is roped off and logged on our side as {wall_ncr}. We'll have the lab scan the whole thing rather than guess."
            carries: [wall_tracked]
      - slack: ridge-field
        at: 2026-03-12 07:25
        thread: true
        messages:
          - sup: "{wall_ncr}. Orange paint means hands off. No furring, no primer."
          - asup: "my money is on skipped vibration, the masons had one working vibrator that whole week"
          - me: "Keep your money in your pocket until the other {tester.first} has looked."
  - date: 2026-03-24
    summary: "The scan finds more."
    facts:
      wall_count:
        text: "The scan found {cells} empty cells in the shelter wall."
        values: ["{cells}"]
        superseded: ["{cells_old}"]
    artifacts:
      - mail: "{wall_ncr} radar results"
        at: 2026-03-24 16:02
        to: [me, eng]
        messages:
          - from: tester
            text: "Scan complete, full height, verified by drilling. {cells} cells are empty, all above the second lift. Reinforcing is present and in position. The other three sides are solid. I can open two locations if you want to know why."
            carries: [wall_count]
          - eng: "That is rather more than one would like. Please do open them. For now I think we must assume it comes down to the second lift and is laid again."
          - me: "Then that's the plan: demolish and rebuild. I'll get shoring priced."
      - meeting: "{wall_ncr} demolition and shoring plan"
        at: 2026-04-13 09:00
        minutes: 60
        by: sup
        with: [me, mason, safe, eng]
        status: cancelled
        text: "Shore the roof planks, saw cut, take down the upper courses and relay. Five weeks."
  - date: 2026-04-08
    summary: "The cause is found and demolition is called off."
    facts:
      wall_why:
        text: "The voids were caused by {wall_cause} blocking the cells."
        values: ["{wall_cause}"]
        superseded: ["skipped vibration"]
      wall_sk:
        text: "The engineer's alternative to demolition is sketch {wall_sketch}."
        values: ["{wall_sketch}"]
    artifacts:
      - doc: "{wall_ncr} notes from opening it up"
        at: 2026-04-08 15:30
        by: pe
        carries: [wall_why, wall_sk]
        text: |
          Present: {tester}, {eng}, {mason}, {sup}, me.

          Face shells were cut at two spots. Both showed the same thing: {wall_cause} blocking the cells at the top of the second lift, so nothing placed afterward got past. Vibration had nothing to do with it; the grout below is dense.

          {mason.first} says our laborers had the tenting and the pre-pour check that week. Our daily log agrees with him, unfortunately.

          Since the bars are all there, {eng.first} no longer thinks it has to come down. He will draw something as {wall_sketch}. Shoring order is on hold.
  - date: 2026-04-21
    summary: "The repair is chosen."
    facts:
      wall_repair:
        text: "The wall is being repaired with {wall_fix}."
        values: ["{wall_fix}"]
        superseded: ["demolish and rebuild"]
      wall_cost_code:
        text: "The repair's cost is collected under {wall_ce}."
        values: ["{wall_ce}"]
      wall_permit_no:
        text: "The city reviews the repair under {wall_permit}."
        values: ["{wall_permit}"]
    artifacts:
      - slack: ridge-office
        at: 2026-04-21 10:45
        thread: true
        messages:
          - from: pe
            text: "{wall_sketch} is back, stamped. Repair is {wall_fix}, from the inside face. No demo."
            carries: [wall_repair]
          - from: me
            text: "Go. Release the shoring. Every hour and receipt goes to {wall_ce}, we'll fight about it after."
            carries: [wall_cost_code]
          - from: pe
            text: "City wants it as its own permit revision, so it is now also {wall_permit}. One problem, four numbers."
            carries: [wall_permit_no]
  - date: 2026-05-27
    summary: "The cost is split."
    facts:
      wall_share:
        text: "Our share of the repair cost is {wall_ours}."
        values: ["{wall_ours}"]
        superseded: ["{wall_ours_old}"]
    artifacts:
      - mail: "{wall_ce}"
        at: 2026-05-12 06:20
        to: [me]
        messages:
          - mason: "Got your total of {wall_total}. I am NOT eating all that when your people signed the checklist. Halves. {wall_ours_old} each and we stay friends."
          - me: "I'll carry half in the forecast for now, but I haven't agreed to it. {boss.first} wants to buy you breakfast."
      - slack: [boss]
        at: 2026-05-27 09:05
        messages:
          - boss: "Two hours and a Denver omelet. Showed {mason.first} his own foreman's notes."
          - from: boss
            text: "{wall_ce} settled. He takes {wall_mason}, we carry {wall_ours}. Signed. Nothing goes to the district."
            carries: [wall_share]
          - me: "Better than I had it. What did you promise him?"
          - boss: "Last look at the fire station. And I paid for the omelet."
  - date: 2026-06-09
    summary: "The reinspection moves."
    facts:
      wall_date:
        text: "The inspector returns to reinspect on {2026-06-25}."
        values: ["{2026-06-25}"]
        superseded: ["{2026-06-11}"]
    artifacts:
      - meeting: "{wall_permit} sign-off"
        at: 2026-06-11 09:30
        minutes: 60
        by: pe
        with: [me, insp, eng, tester]
        status: cancelled
        text: "City to view the completed work. Have a scissor lift and the stamped sketch at hand."
      - mail: "{wall_permit}"
        at: 2026-06-09 08:10
        to: [me, pe]
        messages:
          - from: insp
            text: "I will not have the lab's final letter by Thursday and I do not sign without it. The reinspection under {wall_permit} is moved to {2026-06-25}, 9:30. Leave it uncovered. I will bring the hammer."
            carries: [wall_date]
          - pe: "Thank you, we'll hold the acoustic panels until then."
  - date: 2026-06-12
    summary: "Other shelters, walls and inspections."
    artifacts:
      - slack: kettle-road
        at: 2026-04-28 13:10
        thread: true
        messages:
          - pm2: "Wash bay wall failed inspection. 6 empty cells at the door jamb, cause was a short grout truck. Fix is hand packing, our share is about $2,400, inspector coming back {2026-05-06}."
          - boss: "Is there a solid wall anywhere in this company"
      - slack: safety
        at: 2026-04-14 12:30
        messages:
          - safe: "Storm season. Until the building is signed off, the storm shelter for crews is the Area B first floor restrooms, against the inside wall. Not the trailer. Not your truck. Three horn blasts."
      - mail: "Bus shelter at the loop"
        at: 2026-05-14 10:20
        to: [me]
        messages:
          - arch: "The glass wall of the bus shelter is drawn on the wrong side; it should face the prevailing storm. Our error. The fix is to mirror it before the anchors are set, and I trust there is no cost."
          - me: "None if I have the sketch by Monday."
      - meeting: "Storm sewer reinspection"
        at: 2026-06-18 13:00
        minutes: 45
        by: dirt
        with: [me, asup]
        where: "Manhole 4"
        text: "Failed the mandrel inspection last time. Public works inspector is coming back to see the relaid run by the retaining wall."
      - slack: ridge-field
        at: 2026-03-26 14:40
        messages:
          - asup: "corridor wall in A failed firestop inspection, 3 sleeves nobody caulked. easy fix, inspector is coming back monday"
      - mail: "Storm shelter drills"
        at: 2026-05-06 15:35
        to: [me]
        messages:
          - prin: "I'm writing our storm drill. How many can the shelter hold, and is there a wall where I may hang the class line-up signs? Last year's drill failed because kindergarten stopped to pet the therapy dog."
          - me: "It's rated for 640. Signs are fine anywhere with tape; no drilling in that room, ever."
tasks:
  - id: shelter-wall
    shape: multi_hop_chain
    question: "Where did we land on the storm shelter wall that failed inspection? I need how extensive it really was, the cause, the fix we went with, our share of the cost, and when the inspector is coming back."
    claims: [wall_count, wall_why, wall_repair, wall_share, wall_date]
    via: [wall_tracked, wall_sk, wall_cost_code, wall_permit_no]

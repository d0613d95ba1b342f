summary: "A wall of the storm shelter rings hollow, and then so does one in the gym. The lab, the engineer and the mason know them by grid line. The count of empty cells grows, demolition is called off, the cost is split, and the inspector's return is moved twice."
values:
  wall_line: {choice: [C7, C3, C8, C2]}
  wall_east: {choice: [C9, C5, C10, C4], follows: wall_line}
  wall_gym: {choice: [C4, C8, C3, C7], follows: wall_line}
  cells: {number: 37, range: [33, 47]}
  cells_old: {number: 9, range: [7, 12]}
  cells_gym: {number: 21, range: [19, 23]}
  wall_cause: {choice: [frozen grout, mortar droppings, crushed conduit, loose insulation, dislodged rebar spacers]}
  wall_fix: {choice: [carbon fiber strips, bolted steel plates, channel strongbacks, helical ties, fiberglass mesh overlay]}
  wall_total: {money: 58600}
  wall_mason: {money: 36900}
  wall_ours: {money: "wall_total - wall_mason"}
  wall_ours_old: {money: "wall_total / 2"}
  wall_gym_ours: {money: 3150}
events:
  - date: 2026-03-11
    summary: "The inspector fails the wall."
    facts:
      wall_grid:
        text: "The shelter's west wall stands on grid line {wall_line}."
        values: ["{wall_line}"]
    artifacts:
      - doc: "Structural drawing log, Area C"
        at: 2026-02-16 10:30
        by: pe
        carries: [wall_grid]
        text: |
          S-130, rev 2. Area C foundations.
          S-131, rev 3. Gym and stage. Tall wall behind the bleachers on line {wall_gym}, 12-inch block, grouted at bars only.
          S-132, rev 4. Music rooms (storm shelter). West wall on line {wall_line}, east on {wall_east}, 12-inch block, grouted solid.
          S-133, rev 1. Roof planks and bearing details.
          S-134, rev 2. Kitchen lintels.

          Anything older is void, including the set in the masons' gang box. If you find a sheet without a revision cloud and my initials, bring it to the trailer and I will trade you a current one. Half-size sets are on the plan table; please sign them out.
      - mail: "Correction notice: storm shelter, west wall"
        at: 2026-03-11 14:15
        to: [me]
        cc: [sup]
        messages:
          - insp: "Ms. {me.last}: The west wall of the storm shelter failed inspection today. Sounding with a hammer suggests {cells_old} ungrouted cells. I have been hitting walls for thirty years and I know a drum when I hear one. Do not cover. Submit an engineered correction."
          - me: "Understood. It is roped off. We'll have the lab scan everything that crew laid rather than guess."
      - slack: ridge-field
        at: 2026-03-12 07:25
        thread: true
        messages:
          - sup: "Shelter wall failed. Orange paint means hands off. No furring, no primer."
          - asup: "cause is gonna be skipped vibration, the masons had one working vibrator that whole week"
          - me: "Likely enough. Let's hear it from the lab."
      - mail: "Storm shelter wall: for the board"
        at: 2026-03-18 16:10
        to: [own]
        cc: [arch]
        messages:
          - me: "Where we stand on the storm shelter wall that failed inspection: {cells_old} empty cells, most likely from skipped vibration. The fix is to demolish and rebuild the upper part. The cost is between us and the mason, and the inspector will come back when it's done."
          - own: "Thank you. I shall report it in those words, and would be glad not to hear of it again until it has passed."
  - date: 2026-03-24
    summary: "The scan finds more, in two walls."
    facts:
      wall_count:
        text: "The scan found {cells} empty cells in the shelter wall."
        values: ["{cells}"]
        superseded: ["{cells_old}", "{cells_gym}"]
    artifacts:
      - mail: "Radar results, Area C masonry"
        at: 2026-03-24 16:02
        to: [me, eng]
        messages:
          - from: tester
            text: "Scan complete, full height, verified by drilling. Line {wall_line}: {cells} cells are empty, all above the second lift. Line {wall_gym}: {cells_gym}, scattered. Line {wall_east} and the cross walls: none. Reinforcing is present and in position throughout."
            carries: [wall_count]
          - eng: "That is rather more than one would like. Please open both. For now I think we must assume that {wall_line} comes down to the second lift and is laid again."
          - me: "I'll get shoring priced."
      - meeting: "Shelter wall demolition and shoring plan"
        at: 2026-04-13 09:00
        minutes: 60
        by: sup
        with: [me, mason, safe, eng]
        status: cancelled
        text: "Shore the roof planks, saw cut, take down the upper courses and relay. Five weeks."
  - date: 2026-04-08
    summary: "The causes are found and demolition is put on hold."
    facts:
      wall_why:
        text: "The voids were caused by {wall_cause} blocking the cells."
        values: ["{wall_cause}"]
        superseded: ["skipped vibration"]
    artifacts:
      - doc: "Field notes: block opened in Area C"
        at: 2026-04-08 15:30
        by: pe
        carries: [wall_why]
        text: |
          Present: {tester}, {eng}, {mason}, {sup}, me.

          {wall_gym}: honeycombed, plainly never vibrated. {mason.first} did not argue.

          {wall_line}: a different animal. Both cuts showed {wall_cause} blocking the cells at the top of the second lift, so nothing placed afterward got past. The grout below is dense. {mason.first} says our laborers had the tenting and the pre-pour check that week. Our log agrees. But keeping the cells clear is in his contract, and his crew poured on.

          Since the bars are all there, {eng.first} will try to draw something that leaves both standing.
  - date: 2026-04-21
    summary: "The repair is chosen."
    facts:
      wall_repair:
        text: "The wall is being repaired with {wall_fix}."
        values: ["{wall_fix}"]
        superseded: ["demolish and rebuild", "shotcrete"]
    artifacts:
      - mail: "Sketches for {wall_gym} and {wall_line}"
        at: 2026-04-14 17:20
        to: [me, pe]
        messages:
          - eng: "For {wall_gym}, pumping the voids full will do. {wall_line} has rather more asked of it, so I propose filling it likewise and adding four inches of shotcrete on the inside. Unstamped until the architect has had her say."
          - pe: "Sent to her. I'd stand back."
      - slack: ridge-office
        at: 2026-04-21 10:45
        thread: true
        messages:
          - pe: "{arch.first} won't give up four inches of room, so {eng.first} redrew. Stamped, and the city has accepted it."
          - from: pe
            text: "{wall_line} repair: core and grout every empty cell, then {wall_fix} on the inside face. No demo."
            carries: [wall_repair]
          - me: "Go, and cancel the shoring order. Keep every hour and receipt, we'll fight about it after."
  - date: 2026-05-27
    summary: "The cost is split."
    facts:
      wall_share:
        text: "Our share of the repair cost is {wall_ours}."
        values: ["{wall_ours}"]
        superseded: ["{wall_ours_old}"]
    artifacts:
      - mail: "Your bill for the shelter wall"
        at: 2026-05-12 06:20
        to: [me]
        messages:
          - mason: "Got your total of {wall_total}. I am NOT eating all that when your people signed the checklist. Halves. Your share is {wall_ours_old} and we stay friends."
          - me: "I'll carry half in the forecast. {boss.first} signs backcharges, and he wants to buy you breakfast."
      - slack: [boss]
        at: 2026-05-27 09:05
        messages:
          - boss: "Two hours and a Denver omelet. Showed {mason.first} his own foreman's notes: knew the wall was taking too little grout and kept going. We missed a check, he buried it. So he pays the bigger part."
          - from: boss
            text: "{wall_line} settled. He takes {wall_mason}, we carry {wall_ours}. Signed. Nothing goes to the district."
            carries: [wall_share]
          - boss: "On {wall_gym} we carry {wall_gym_ours}, just the lift and the lab."
          - me: "Better than I had it. What did you promise him?"
          - boss: "Last look at the fire station. And I paid for the omelet."
  - date: 2026-06-12
    summary: "The reinspection moves twice, and a write-up misses the last move and the settlement."
    facts:
      wall_date:
        text: "The inspector returns to reinspect on {2026-06-25}."
        values: ["{2026-06-25}"]
        superseded: ["{2026-06-11}", "{2026-06-18}"]
    artifacts:
      - meeting: "Storm shelter wall reinspection"
        at: 2026-06-11 09:30
        minutes: 60
        by: pe
        with: [me, insp, eng, tester]
        status: cancelled
        text: "Inspector is at a code conference. Moving a week."
      - meeting: "Reinspection: storm shelter and gym walls"
        at: 2026-06-18 09:30
        minutes: 60
        by: kid
        with: [me, insp, eng, tester]
        text: "Booked with the city clerk on {2026-06-03}. I'll have a scissor lift and the stamped sketches ready."
      - mail: "Area C masonry, next week"
        at: 2026-06-12 08:10
        to: [me, pe]
        messages:
          - from: insp
            text: "Thursday stands for line {wall_gym} only. The lab's final letter on {wall_line} is not in and I do not sign without it, so I will reinspect that one on {2026-06-25}, 9:30. Leave it uncovered. I will bring the hammer."
            carries: [wall_date]
          - pe: "Thank you, we'll hold the acoustic panels until then."
      - doc: "Lessons learned: the storm shelter wall"
        at: 2026-06-15 17:05
        by: kid
        carries: [wall_count, wall_why, wall_repair]
        text: |
          For the first-year engineers' lunch.

          The storm shelter wall failed inspection with {cells} empty cells, caused by {wall_cause} blocking them. It was grouted and repaired with {wall_fix}. The cost was split evenly with the mason, so our share is {wall_ours_old}. The inspector is coming back on {2026-06-18}.

          Lesson: look down the cells before you sign the checklist. It takes a flashlight, a mirror and about ten minutes a lift. Also, scan everything the same crew laid, because that is how we found the gym. I will bring a piece of the block to pass around if I am allowed to take it out of the trailer.
  - date: 2026-06-12
    summary: "Other shelters, walls and inspections."
    artifacts:
      - slack: kettle-road
        at: 2026-04-28 13:10
        thread: true
        messages:
          - pm2: "Drivers' storm room wall failed inspection, same mason. 6 empty cells at the door jamb, cause was a short grout truck. Fix is hand packing, our share is about $2,400, inspector coming back {2026-05-06}."
          - boss: "Is there a solid wall anywhere in this company"
      - slack: safety
        at: 2026-04-14 12:30
        messages:
          - safe: "Storm season. Until the building is signed off, the storm shelter for crews is the Area B first floor restrooms, against the inside wall. Not the trailer. Not your truck. Three horn blasts."
      - mail: "Storm shelter door"
        at: 2026-05-14 10:20
        to: [me]
        messages:
          - arch: "The shelter door has two latch points and its listing requires three; it would certainly fail inspection. The supplier's error. The fix is a new strike set in the frame, and I trust there is no cost."
          - me: "None to us or the district. It ships Monday."
      - meeting: "Storm sewer reinspection"
        at: 2026-06-18 13:00
        minutes: 45
        by: dirt
        with: [me, asup]
        where: "Manhole 4"
        text: "Failed the mandrel last time. Public works inspector is coming back to see the relaid run."
      - slack: ridge-field
        at: 2026-03-26 14:40
        messages:
          - asup: "corridor wall in A failed firestop inspection, 3 sleeves nobody caulked. easy fix, inspector is coming back monday"
      - mail: "Storm shelter drills"
        at: 2026-05-06 15:35
        to: [me]
        messages:
          - prin: "I'm writing our storm drill. How many can the shelter hold, and is there a wall where I may hang the class line-up signs? Last year kindergarten stopped to pet the therapy dog."
          - me: "It's rated for 640. Signs are fine anywhere with tape; no drilling in that room, ever."
tasks:
  - id: shelter-wall
    shape: multi_hop_chain
    question: "Where did we land on the school's storm shelter wall that failed inspection? I need how extensive it really was, the cause, the fix we went with, our share of the cost, and when the inspector is coming back."
    claims: [wall_count, wall_why, wall_repair, wall_share, wall_date]
    via: [wall_grid]

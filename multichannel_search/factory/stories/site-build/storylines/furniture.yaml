summary: "The district's furniture dealer issues a delivery plan, the superintendent rejects its route, and a revised plan changes both the entrance and the number of trailers."
values:
  furn_door: {choice: [art room patio, library terrace, gym vestibule, music wing ramp, kitchen dock]}
  furn_door_old: {choice: [main lobby, kindergarten porch, cafeteria doors, bus canopy, nurse's entrance], follows: furn_door}
  furn_loads: {number: 26, range: [23, 29]}
  furn_loads_old: {number: 17, range: [15, 19]}
events:
  - date: 2026-04-29
    summary: "The first plan arrives and is accepted, then rejected."
    artifacts:
      - mail: "Furniture delivery plan"
        at: 2026-04-29 14:20
        to: [me]
        cc: [prin]
        messages:
          - from: own
            text: "Attached is the dealer's plan for delivering the new furniture to Kettle Ridge. Please tell me whether the entrance and the number of trailer loads are workable."
            attachments:
              - name: "Kettle Ridge move-in logistics.xlsx"
                text: |
                  # Summary
                  | Item | Plan |
                  | Issue | First, {2026-04-28.long} |
                  | Unloading entrance | {furn_door_old} |
                  | Trailer loads | {furn_loads_old} |
                  | Packing | Flat, assembled in the rooms |
                  | First truck | {2026-07-20} |
                  # Sequence
                  | Order | Area | Contents |
                  | 1 | B upper | Desks, chairs, teacher stations |
                  | 2 | A | Tables, cubbies, rugs |
                  | 3 | C | Shelving, folding tables, risers |
          - me: "Looks fine from my desk. Go ahead on that basis."
      - slack: [sup]
        at: 2026-05-05 06:50
        messages:
          - sup: "You approved that furniture plan. Their route crosses my new concrete the week I pour it. And they want to build chairs in rooms I'm punching."
          - me: "I did, without asking you. I'll take it back and get them out here."
  - date: 2026-05-21
    summary: "The route is walked, a week late."
    artifacts:
      - meeting: "Furniture route walk"
        at: 2026-05-14 14:00
        minutes: 60
        by: own
        with: [me, sup]
        status: cancelled
        text: "The dealer's installer is stuck on another job. Moving a week."
      - meeting: "Furniture route walk, second try"
        at: 2026-05-21 14:00
        minutes: 60
        by: own
        with: [me, sup, prin]
        text: "Try each entrance with a cart and a tape. Check whether a 53-foot trailer can turn. Dealer to reissue afterward."
  - date: 2026-06-04
    summary: "The revised plan."
    facts:
      furn_where:
        text: "The furniture will be unloaded through the {furn_door}."
        values: ["{furn_door}"]
        superseded: ["{furn_door_old}"]
      furn_count:
        text: "The furniture comes in {furn_loads} trailer loads."
        values: ["{furn_loads}"]
        superseded: ["{furn_loads_old}"]
    artifacts:
      - mail: "Dealer's revision after our walk"
        at: 2026-06-04 11:40
        to: [me]
        cc: [sup]
        messages:
          - from: own
            text: "This supersedes what I sent before. Everything will now come assembled, which I am told means shipping a good deal of air. I trust Mr. {sup.last} will find it more to his liking."
            attachments:
              - name: "Kettle Ridge move-in logistics R2.xlsx"
                carries: [furn_where, furn_count]
                text: |
                  # Summary
                  | Item | Plan |
                  | Issue | Second and final, {2026-06-03.long} |
                  | Unloading entrance | {furn_door} |
                  | Trailer loads | {furn_loads} |
                  | Packing | Furniture assembled, blanket wrapped |
                  | First truck | {2026-07-22} |
                  # Sequence
                  | Order | Area | Contents |
                  | 1 | A | Tables, cubbies, rugs |
                  | 2 | B upper | Desks, chairs, teacher stations |
                  | 3 | C | Shelving, folding tables, risers |
          - sup: "That works."
  - date: 2026-06-11
    summary: "Other furniture and other trailers."
    artifacts:
      - mail: "Kettle Road furniture"
        at: 2026-06-11 10:15
        to: [pm2]
        cc: [me]
        messages:
          - from: own
            text: "The delivery plan for the garage's dispatch office is attached. {me.first}, copying you only because the trucks will pass your entrance."
            attachments:
              - name: "Kettle Road move-in logistics.xlsx"
                text: |
                  # Summary
                  | Item | Plan |
                  | Issue | First, {2026-06-10.long} |
                  | Unloading entrance | Service bay 3 |
                  | Trailer loads | 2 |
                  | Contents | Dispatch furniture, driver lockers, break tables |
      - slack: ridge-field
        at: 2026-05-11 07:15
        messages:
          - asup: "casework delivery is 5 trailer loads this week, all thru the B stair entrance. its not furniture, its attached, stop sitting on it"
      - slack: yard
        at: 2026-06-12 13:00
        messages:
          - lab: "when we demob the trailer furniture is 2 loads back to the yard, using the alley entrance, the good chair rides up front with me"
      - mail: "Old furniture from Lincoln Street"
        at: 2026-06-08 13:25
        to: [me]
        messages:
          - prin: "The old school has about 4 trailer loads of furniture nobody wants, all piled by the side entrance. Do you know anyone who would take it? The chairs are older than I am and indestructible."
          - me: "Try the reuse store on Canal. They'll send a truck for anything solid wood."
      - meeting: "Kitchen equipment delivery plan"
        at: 2026-05-12 11:00
        minutes: 30
        by: sup
        with: [me, mech]
        text: "Three trailer loads to the receiving entrance. Pull the door mullion for the kettle. Nothing gets used as furniture."
      - slack: ridge-office
        at: 2026-05-19 15:05
        messages:
          - kid: "Is the bench at the entrance ours or the district's? The landscape sheets call it site furniture and show a delivery by others, but I can't work out who the others are, and I'm worried it's me."
tasks:
  - id: furniture-delivery
    shape: attachment_lookup
    question: "For the new school furniture at Kettle Ridge, which entrance is the dealer unloading through, and how many trailer loads should we expect?"
    claims: [furn_where, furn_count]

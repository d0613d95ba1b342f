summary: "The district's furniture dealer issues a delivery plan and revises it once. Its installer, who drives the trucks, then files an access plan with another entrance and more trailers, and that is the one that gets signed. The school goes on quoting the dealer."
values:
  furn_door: {choice: [art room patio, library terrace, gym vestibule, music wing ramp, kitchen dock]}
  furn_door_old: {choice: [main lobby, kindergarten porch, cafeteria doors, bus canopy, nurse's entrance], follows: furn_door}
  furn_door_mid: {choice: [cafeteria doors, bus canopy, nurse's entrance, main lobby, kindergarten porch], follows: furn_door}
  furn_loads: {number: 26, range: [24, 29]}
  furn_loads_old: {number: 17, range: [15, 18]}
  furn_loads_mid: {number: 19, range: [19, 21]}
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
          - me: "I did, without asking you. I'll take it back and get them out here. From now on no truck of theirs comes in on a plan you haven't signed."
  - date: 2026-05-21
    summary: "The dealer revises from its desk, and the route is walked a week late."
    artifacts:
      - mail: "Furniture delivery plan, revised"
        at: 2026-05-12 11:40
        to: [me]
        cc: [prin]
        messages:
          - from: own
            text: "The dealer has moved the unloading away from your new concrete and added the extra third grade. This replaces what I sent before. Their salesman has not seen the site; the hauling and setting up are let to {mover}, who will come and look."
            attachments:
              - name: "Kettle Ridge move-in logistics R2.xlsx"
                text: |
                  # Summary
                  | Item | Plan |
                  | Issue | Second, {2026-05-11.long} |
                  | Unloading entrance | {furn_door_mid} |
                  | Trailer loads | {furn_loads_mid} |
                  | Packing | Flat, assembled in the gym |
                  | First truck | {2026-07-20} |
                  # Sequence
                  | Order | Area | Contents |
                  | 1 | A | Tables, cubbies, rugs |
                  | 2 | B upper | Desks, chairs, teacher stations |
                  | 3 | C | Shelving, folding tables, risers |
          - me: "Better, thank you. I'll leave the yes to {sup.first} this time."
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
        with: [me, sup, safe]
        text: "The foreman from {mover.short} will try each door with a cart and a tape, and see whether a 53-foot trailer can turn."
  - date: 2026-06-04
    summary: "The installer's access plan is signed."
    facts:
      furn_where:
        text: "The furniture will be unloaded through the {furn_door}."
        values: ["{furn_door}"]
        superseded: ["{furn_door_old}", "{furn_door_mid}"]
      furn_count:
        text: "The furniture comes in {furn_loads} trailer loads."
        values: ["{furn_loads}"]
        superseded: ["{furn_loads_old}", "{furn_loads_mid}"]
    artifacts:
      - mail: "{mover.short}: cleared for badges"
        at: 2026-06-04 11:40
        to: [me]
        cc: [sup]
        messages:
          - from: safe
            text: "Their insurance is finally right and the access plan is signed all round, so I'm badging twelve of them. I made them add a spotter. Copy for your file."
            attachments:
              - name: "Site access plan, Ridge.pdf"
                carries: [furn_where, furn_count]
                text: |
                  # {mover}: site access plan
                  Kettle Ridge, owner's FF&E. This replaces the vendor's logistics sheets.
                  We measured on {2026-05-21} and a truck cannot turn at the {furn_door_mid}, so everything will be unloaded through the {furn_door}. Goods now ship assembled, which takes {furn_loads} trailers, starting {2026-07-22}.
                  Accepted {2026-06-03} by the vendor, the district and {sup}.
          - sup: "That works."
  - date: 2026-06-11
    summary: "The school repeats the dealer's sheet, and the same firms serve the garage."
    artifacts:
      - mail: "Furniture week: note going to my staff"
        at: 2026-06-12 13:25
        to: [me]
        messages:
          - from: prin
            text: "So you know what I've told the teachers about the new furniture! Several want to come and watch the unloading, and I have said from the sidewalk."
            attachments:
              - name: "Staff note, new furniture.docx"
                text: |
                  # Our new furniture is coming
                  The dealer will bring {furn_loads_mid} trailer loads to Kettle Ridge, starting {2026-07-20}, and unload through the {furn_door_mid}. Please do not park near that entrance.
                  Your own boxes move the week after. Label two sides. Nothing alive goes in a box.
      - mail: "Kettle Road furniture"
        at: 2026-06-11 10:15
        to: [pm2]
        cc: [me]
        messages:
          - from: own
            text: "The same dealer is furnishing the garage's dispatch office, and the installer's plan is attached. {me.first}, copying you only because the trucks will pass your entrance."
            attachments:
              - name: "Site access plan, Road.pdf"
                text: |
                  # {mover}: site access plan
                  Kettle Road, owner's FF&E. Field measured {2026-06-08}.
                  Dispatch desks, lockers and break tables will be unloaded through service bay 3. We expect 2 trailers, both on {2026-08-04}.
                  Accepted {2026-06-10} by the vendor, the district and {pm2}.
      - slack: ridge-field
        at: 2026-05-11 07:15
        messages:
          - asup: "classroom casework is 5 trailer loads this week, all unloading thru the B stair entrance"
      - mail: "Old furniture from Lincoln Street"
        at: 2026-06-08 13:25
        to: [me]
        messages:
          - prin: "We're keeping the library furniture from the old school after all, about 4 trailer loads with the books. The district's own crew would bring it to the side entrance once the new things are in. Is that allowed?"
          - me: "After we have occupancy, any door you like."
      - meeting: "Kitchen equipment delivery plan"
        at: 2026-05-12 11:00
        minutes: 30
        by: sup
        with: [me, mech]
        text: "Food service dealer has three trailer loads for the receiving entrance. Pull the door mullion for the kettle."
      - slack: ridge-office
        at: 2026-05-19 15:05
        messages:
          - kid: "Is the bench at the entrance ours or the district's? The landscape sheets call it site furniture and show a delivery by others, but I can't work out who the others are, and I'm worried it's me."
tasks:
  - id: furniture-delivery
    shape: attachment_lookup
    question: "For the new school furniture at Kettle Ridge, which entrance is it being unloaded through, and how many trailer loads should we expect?"
    claims: [furn_where, furn_count]

summary: "The physicist surveys the re-equipped X-ray room at Quarry Hill. Her first report rests on an old floor plan; the reissue names a different barrier and a different interim limit. It comes with another room's paperwork, and the first issue goes round again afterwards."
values:
  xr_barrier: {choice: [corridor door, control booth window, dressing room wall, pass-through hatch, stairwell partition]}
  xr_barrier_old: {choice: [dressing room wall, pass-through hatch, stairwell partition, corridor door, control booth window], follows: xr_barrier}
  xr_cap: {number: 165, range: [150, 190]}
  xr_cap_old: {number: 95, range: [80, 115]}
  xr_report: {code: RS-5126}
events:
  - date: 2026-04-07
    summary: "The survey is moved, done and reported."
    artifacts:
      - meeting: "Physicist at Quarry Hill"
        at: 2026-03-31 08:00
        minutes: 180
        by: rad
        with: [me, phys]
        status: cancelled
        text: "Shielding survey for the new X-ray tube. Postponed: her meter is not back from calibration."
      - meeting: "Physicist at Quarry Hill (new date)"
        at: 2026-04-07 08:00
        minutes: 180
        by: rad
        with: [me, phys, fac]
        where: "X-ray room"
        text: "No bookings before eleven. {fac.first} to bring the building drawings and a ladder."
      - mail: "Quarry Hill X-ray room: shielding report"
        at: 2026-04-14 16:05
        to: [me, rad]
        messages:
          - from: phys
            text: "Report attached. One barrier needs more lead. You can keep working within the weekly limit on exposures in section 3. Regards, {phys.first}"
            attachments:
              - name: "Shielding survey {xr_report}.pdf"
                text: |
                  # Radiation shielding survey {xr_report}
                  Quarry Hill radiographic room. Surveyed {2026-04-07.long} by {phys}, {physics}.
                  # 1. Method
                  Scatter was measured with a water phantom at 100 kVp. Distances and occupancy of adjoining spaces are taken from the drawings supplied by the client.
                  # 2. Findings
                  The {xr_barrier_old} exceeds the design goal and needs additional lead. All other barriers are adequate.
                  # 3. Interim limit
                  Until this is corrected, the room is limited to {xr_cap_old} exposures a week.
          - rad: "I have read section 3. I will be turning people away by Wednesday lunch. Also your sketch shows a closet where we have a desk with a person at it."
  - date: 2026-04-20
    summary: "The drawings turn out to be old, and the lead order is stopped."
    artifacts:
      - slack: [rad, fac]
        at: 2026-04-20 09:10
        messages:
          - fac: "I gave physicist wrong drawings. From before remodel. Same tube in my truck, same rubber band."
          - rad: "So she calculated a building that does not exist."
          - me: "Cancel the lead you ordered Friday and get her back in. We stay inside her limit until she says otherwise in writing."
          - fac: "Cancelled. No restock fee, he had not cut it."
      - meeting: "Physicist back at Quarry Hill"
        at: 2026-04-30 07:30
        minutes: 120
        by: rad
        with: [me, phys, fac]
        where: "X-ray room"
        text: "Remeasuring, with the right drawings. She goes on to Eastgate for the annual and will write up both together."
  - date: 2026-05-08
    summary: "The report is reissued."
    facts:
      xr_fix:
        text: "The {xr_barrier} of the Quarry Hill X-ray room needs more lead."
        values: ["{xr_barrier}"]
        superseded: ["{xr_barrier_old}"]
      xr_limit:
        text: "Until it is fixed, the room is limited to {xr_cap} exposures a week."
        values: ["{xr_cap}"]
        superseded: ["{xr_cap_old}"]
    artifacts:
      - mail: "Eastgate annual survey"
        at: 2026-05-08 12:22
        to: [me, rad]
        cc: [fac]
        messages:
          - from: phys
            text: "Eastgate passes. One apron should be retired. Also enclosed is the other matter from that morning; please destroy the earlier copy. Regards, {phys.first}"
            attachments:
              - name: "Eastgate annual survey.pdf"
                text: |
                  # Annual survey, Eastgate radiographic room
                  Output, timer and collimation are within tolerance. No more lead is needed at the stated workload of 240 exposures a week.
                  # Protective garments
                  Five lead aprons were imaged. The one with the dinosaurs has a crack at the waist and should be withdrawn.
              - name: "{xr_report} rev B.pdf"
                carries: [xr_fix, xr_limit]
                text: |
                  # Radiation shielding survey {xr_report}, revision B
                  Quarry Hill radiographic room. Remeasured {2026-04-30.long} by {phys}, {physics}. Final; replaces the first issue.
                  # 1. Method
                  As before, with distances and occupancy confirmed on site against the as-built plan.
                  # 2. Findings
                  The {xr_barrier} exceeds the design goal and needs additional lead. The barrier cited in the first issue is adequate and needs no work.
                  # 3. Interim limit
                  Until this is corrected and resurveyed, the room is limited to {xr_cap} exposures a week.
          - rad: "This I can live with. The tally sheet stays on the console."
          - fac: "I get new quote. Installer is booked solid, so do not expect fast."
  - date: 2026-06-02
    summary: "The first issue goes round again."
    artifacts:
      - mail: "Quarry Hill X-ray room: physicist's report for the capital file"
        at: 2026-05-22 10:40
        to: [me]
        messages:
          - from: fin
            text: "{me.first}, I am reserving funds for more lead on the {xr_barrier_old}, and have forecast revenue at {xr_cap_old} exposures a week until it is done. I attach the physicist's summary, which came with her invoice."
            attachments:
              - name: "Quarry Hill shielding summary.pdf"
                text: |
                  # {physics}: summary for the client's file
                  Quarry Hill X-ray room, survey {xr_report} of {2026-04-07.long}.
                  # Action required
                  Add lead to the {xr_barrier_old}. Until that is done, run no more than {xr_cap_old} exposures a week.
                  # Fee
                  Invoiced separately. A resurvey after the work is included.
      - doc: "Imaging bookings by site"
        at: 2026-04-16 10:25
        by: sched
        text: |
          Quarry Hill X-ray: {xr_cap_old} exposures a week, physicist's orders, until the {xr_barrier_old} gets more lead. Figure three per patient. Closes at four on Fridays.

          Eastgate X-ray: no limit, takes the overflow. Walk-ins until six on Wednesdays.

          Ultrasound and anything with contrast: hospital. Give them the number, don't transfer.
      - slack: front-desk
        at: 2026-05-13 08:50
        messages:
          - sched: "Quarry Hill X-ray is still on the physicist's weekly limit. Check with {rad.first} before adding anything on a Friday; overflow goes to Eastgate."
      - meeting: "Quarry Hill X-ray: interview for a second tech"
        at: 2026-06-04 15:00
        minutes: 45
        by: hr
        with: [me, rad]
        text: "She was lead tech at an urgent care and wants four days a week. Room tour first, then questions."
tasks:
  - id: xray-shielding
    shape: attachment_lookup
    question: "Going by the physicist's latest word on the Quarry Hill X-ray room, which part of it needs more lead, and how many exposures a week can we run until that's done?"
    claims: [xr_fix, xr_limit]
    via: []

summary: "Operators were not paid for the walk to a relocated relief point. Payroll is blamed, but the fault is in the scheduling data. Arbitration gives way to a side letter, the list and the sum grow, and the pay date slips."
values:
  wk_ticket: {code: SCH-882}
  wk_letter: {code: SL-63}
  wk_batch: {code: RB-5190}
  wk_cause: {choice: [duplicate stop number, leftover detour flag, stale distance table, reversed direction code, missing relief timepoint]}
  wk_trade: {choice: [boot allowance grievance, parking grievance, locker grievance, thermostat grievance, vending grievance]}
  wk_old: {number: 64, range: [55, 72]}
  wk_added: {number: 49, range: [41, 58]}
  wk_people: {number: "wk_old + wk_added"}
  wk_offer: {money: 41700}
  wk_rise: {money: 32650}
  wk_sum: {money: "wk_offer + wk_rise"}
events:
  - date: 2026-03-10
    summary: "The grievance is filed and payroll is blamed."
    artifacts:
      - mail: "Class grievance: walking time at Depot Square"
        at: 2026-03-10 08:15
        to: [me]
        cc: [lab, stew]
        messages:
          - prez: "Director {me.last}, when you moved the relief point to the far side of Depot Square you gave my members a longer walk, and since that day you have paid for none of it. We count {wk_old} operators with short pay. The Local demands back pay for every step. In solidarity, {prez}"
          - me: "Received, {prez.first}. It began about when we upgraded payroll, so that is my first suspect. If we owe it we will pay it. Give me until the second-step hearing to find out."
      - doc: "Depot Square walking-time grievance: second-step position"
        at: 2026-03-26 14:00
        by: lab
        text: |
          Article 17 pays travel between garage and relief point. The Local says {wk_old} operators were shorted.

          Working theory: the payroll upgrade dropped the allowance. Not proven.

          Offer: back pay of {wk_offer}, on the {2026-05-22} check, with nothing asked of the union in return. Refused at the hearing; the Local thinks the list is incomplete.

          Recommendation: hold the figure and let it go to arbitration. {gm.first} agrees.
  - date: 2026-04-08
    summary: "Payroll is cleared and the fault is found."
    facts:
      wk_ref:
        text: "The fault was traced under ticket {wk_ticket}."
        values: ["{wk_ticket}"]
      wk_why:
        text: "The minutes went unpaid because of a {wk_cause} in the scheduling system."
        values: ["{wk_cause}"]
    artifacts:
      - slack: [pay]
        at: 2026-04-08 10:05
        messages:
          - pay: "With respect, I have now been blamed for Depot Square in three meetings. I reran the old version beside the new. They agree to the cent. The walking time never reached us."
          - from: pay
            text: "Whatever caused the short pay is upstream. {hris.first} is tracing the fault under ticket {wk_ticket}."
            carries: [wk_ref]
          - me: "One of those three was me. I'm sorry, and I'll correct it in the same rooms."
      - slack: systems
        at: 2026-04-15 15:48
        thread: true
        messages:
          - from: hris
            text: "{wk_ticket} solved. a {wk_cause} in the scheduling system set the minutes to zero, so they went unpaid"
            carries: [wk_why]
          - sched: "Confirmed, and mine (inherited, but mine). Corrected from Sunday. Note that it touched anyone who ever covered those runs, not only those who picked them."
          - hris: "rebuilding who worked what from the sign-in sheets. the file is called shoe leather. give me three weeks and a better chair"
  - date: 2026-05-07
    summary: "The list grows and arbitration is dropped."
    facts:
      wk_count:
        text: "{wk_people} operators are owed money."
        values: ["{wk_people}"]
        superseded: ["{wk_old}"]
    artifacts:
      - doc: "Shoe Leather"
        at: 2026-05-07 11:30
        by: hris
        carries: [wk_count]
        text: |
          method: every paper sign-in sheet since the curb work, matched to badge numbers. two sheets had coffee on them and were resolved in the employee's favor.

          result: {wk_people} people are owed money. the local's list had only the regulars. it missed the extra board, vacation relief and a few who have since retired. {stew.first} checked my names against hers and agrees.

          {me.first} read this and said we are not taking it in front of any arbitrator. {law.first} is writing up terms as {wk_letter}, so dollars live there, not here.
      - meeting: "Arbitration prep: Depot Square"
        at: 2026-05-19 13:00
        minutes: 120
        by: lab
        with: [me, law, pay]
        where: "HR conference room"
        status: cancelled
        text: "Witness order and exhibits for the walking-time grievance. No longer needed; the hearing date has been given back."
  - date: 2026-05-21
    summary: "Terms are agreed."
    facts:
      wk_total:
        text: "The agency will pay {wk_sum} in all."
        values: ["{wk_sum}"]
        superseded: ["{wk_offer}"]
      wk_give:
        text: "In exchange the union withdraws its {wk_trade}."
        values: ["{wk_trade}"]
    artifacts:
      - mail: "{wk_letter}, as initialed"
        at: 2026-05-21 17:10
        to: [me]
        cc: [lab, pay]
        messages:
          - from: law
            text: "Dear {me.first}, both sides initialed at four. The agency will pay {wk_sum} in all, apportioned by the minutes in your analyst's file, with no admission of anything. I consider it a better afternoon than we had any right to expect. One paragraph is still being haggled over; I shall write again."
            carries: [wk_total]
          - pay: "Thank you. I have opened retro batch {wk_batch} and am aiming for the {2026-06-05} check, provided the pension office sends its rates. Please do not promise it to anyone yet."
          - from: law
            at: 2026-05-26 09:25
            text: "The last paragraph is closed. In exchange the Local withdraws its {wk_trade}, with prejudice. I had also asked for the one about the radios, and was told a long story about the president's father instead. Nothing else has changed, and only the ceremony remains."
            carries: [wk_give]
  - date: 2026-06-02
    summary: "The pay date and the signing slip."
    facts:
      wk_day:
        text: "The money will be paid on {2026-07-02}."
        values: ["{2026-07-02}"]
        superseded: ["{2026-05-22}", "{2026-06-05}"]
    artifacts:
      - slack: systems
        at: 2026-06-02 14:35
        thread: true
        messages:
          - from: pay
            text: "{wk_batch} misses this week, as the pension rates came late. The money will be paid on {2026-07-02}, as a separate deposit. That is firm."
            carries: [wk_day]
          - hris: "i'll unschedule my parade"
      - meeting: "Sit-down with {prez.first}: Depot Square"
        at: 2026-06-03 10:00
        minutes: 45
        by: me
        with: [prez, lab]
        where: "Union hall"
        status: cancelled
        text: "Moved to next week. {prez.first} is at the state labor convention."
      - meeting: "Sit-down with {prez.first}: Depot Square (moved)"
        at: 2026-06-10 10:00
        minutes: 45
        by: me
        with: [prez, lab, stew]
        where: "Union hall"
        text: "Close out the walking-time grievance and agree what goes on the bulletin boards. He will have questions from the floor."
  - date: 2026-06-04
    summary: "Other grievances and other short checks."
    artifacts:
      - mail: "Grievance: waiting time at Depot Street"
        at: 2026-04-21 12:40
        to: [me, lab]
        messages:
          - stew: "Different from the Square one so dont staple them together. 7 operators sat at the Depot Street loop 50 minutes for a tow and got no pay for it. I want back pay on the next check"
          - lab: "Sustained at first step. The cause was a late slip that dispatch never signed. The total is $236, paid on {2026-05-08}."
      - slack: garages
        at: 2026-05-13 07:50
        thread: true
        messages:
          - ng: "operators say the restroom at Depot Square is locked again, walking to the library eats their whole recovery time. gonna be a grievance"
          - me: "The kiosk owner gave us a key in return for moving a bench. Try the hook behind your own door."
      - slack: hr-team
        at: 2026-05-26 11:12
        messages:
          - clerk: "A cleaner at the window with short pay, 8 hours missing. Is this the back pay thing the union keeps talking about?"
          - pay: "No, it is a missed punch. He will be paid on Friday."
      - meeting: "Walking club: Depot Square loop"
        at: 2026-05-28 12:10
        minutes: 35
        by: ben
        with: [me, clerk, safe]
        where: "Front steps"
        text: "Operators on a split are welcome. On your own time, and no, you can't file a grievance about the pace."
tasks:
  - id: walking-time
    shape: multi_hop_chain
    question: "Brief me for tomorrow's sit-down with {prez.first} on the Depot Square walking-time grievance. What actually caused the short pay, how many operators get back pay, what's the total, when will they see it, and what did the union give us in return?"
    claims: [wk_why, wk_count, wk_total, wk_day, wk_give]
    via: [wk_ref]

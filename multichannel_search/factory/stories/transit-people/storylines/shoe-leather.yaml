summary: "Operators were not paid for the walk to a relocated relief point. Payroll is blamed, but the fault is in the scheduling data. Arbitration gives way to a side letter, the list and the sum grow, and the pay date slips. Past the second step, everyone knows the case by its contract article, as they do a second case settled beside it."
values:
  wk_article: {choice: [Article 19, Article 33, Article 36, Article 38]}
  wk_sister: {choice: [Article 20, Article 34, Article 37, Article 39], follows: wk_article}
  wk_sister_sum: {money: 12880}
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
    facts:
      wk_clause:
        text: "The grievance is heard under {wk_article}."
        values: ["{wk_article}"]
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
        carries: [wk_clause]
        text: |
          The Local cites no clause. It belongs under {wk_article}, which pays travel between garage and relief point. They say {wk_old} operators were shorted.

          Cause: the payroll upgrade appears to have dropped the allowance.

          Offer: back pay of {wk_offer}, on the {2026-05-22} check, with nothing asked of the union in return. Refused at the hearing; the Local thinks the list is incomplete.

          Recommendation: hold the figure and let it go to arbitration. {gm.first} agrees.
  - date: 2026-04-08
    summary: "Payroll is cleared and the fault is found."
    facts:
      wk_why:
        text: "The minutes went unpaid because of a {wk_cause} in the scheduling system."
        values: ["{wk_cause}"]
        superseded: ["payroll upgrade"]
    artifacts:
      - slack: [pay]
        at: 2026-04-08 10:05
        messages:
          - pay: "With respect, I have now been blamed for the {wk_article} minutes in three meetings. I reran the old version beside the new. They agree to the cent. The minutes never reached us."
          - me: "One of those three was me. I'm sorry, and I'll correct it in the same rooms."
      - slack: systems
        at: 2026-04-15 15:48
        thread: true
        messages:
          - from: hris
            text: "found it. a {wk_cause} in the scheduling system zeroed the {wk_article} minutes, so they went unpaid"
            carries: [wk_why]
          - sched: "Confirmed, and mine (inherited, but mine). Corrected from Sunday. Note that it touched anyone who ever covered those runs, not only those who picked them."
          - hris: "rebuilding who worked what from the sign-in sheets. give me three weeks and a better chair"
  - date: 2026-05-07
    summary: "The list grows and arbitration is dropped."
    facts:
      wk_count:
        text: "{wk_people} operators are owed money."
        values: ["{wk_people}"]
        superseded: ["{wk_old}"]
    artifacts:
      - doc: "who worked what, from the sign-in sheets"
        at: 2026-05-07 11:30
        by: hris
        carries: [wk_count]
        text: |
          method: every paper sign-in sheet since the curb work, matched to badge numbers. two sheets had coffee on them and were resolved in the employee's favor.

          {wk_article}: {wk_people} operators are owed money, counting six who have since retired. the local's list had only the regulars and missed the extra board and vacation relief.

          {wk_sister}, since i had the boxes open: 47.

          {stew.first} checked my names against hers and agrees. {me.first} says neither is going in front of any arbitrator, so {law.first} is writing up terms.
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
        superseded: ["radio grievance"]
    artifacts:
      - mail: "Side letters, as initialed"
        at: 2026-05-21 17:10
        to: [me]
        cc: [lab, pay]
        messages:
          - from: law
            text: "Dear {me.first}, both sides initialed at four. Under {wk_article} the agency will pay {wk_sum} in all, and under {wk_sister}, {wk_sister_sum}, with no admission of anything. For the first they offer to drop the radio grievance; for the second, nothing yet. I shall write again."
            carries: [wk_total]
          - pay: "Thank you. I am aiming for the {2026-06-05} check for both, provided the pension office sends its rates."
      - mail: "A change of heart at the hall"
        at: 2026-05-26 09:25
        to: [me]
        cc: [lab]
        messages:
          - from: law
            text: "Their executive board would not part with the radios, and I was told a long story about the president's father. Instead, in exchange for the {wk_article} letter, the Local withdraws its {wk_trade}, with prejudice. The sums are unchanged, and both letters are now signed."
            carries: [wk_give]
          - lab: "The better bargain, in my view. We would have won the radios."
  - date: 2026-06-02
    summary: "The pay date and the signing slip."
    facts:
      wk_day:
        text: "The money will be paid on {2026-07-02}."
        values: ["{2026-07-02}"]
        superseded: ["{2026-05-22}", "{2026-06-05}", "{2026-06-19}"]
    artifacts:
      - slack: systems
        at: 2026-06-02 14:35
        thread: true
        messages:
          - pay: "Both retro runs miss this week, as the pension rates came late. {wk_sister} goes on the {2026-06-19} check."
          - from: pay
            text: "The {wk_article} money has retirees in it and will be paid on {2026-07-02}, as a separate deposit. That is firm."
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
    summary: "The window gets it wrong. Other grievances and other short checks."
    artifacts:
      - doc: "Window answers: Depot Square back pay"
        at: 2026-06-08 09:15
        by: clerk
        text: |
          Operators keep asking about the walking-time grievance. Here is what to tell them.

          What caused the short pay? The payroll upgrade.
          How many get back pay? {wk_old} operators.
          What is the total? {wk_offer}.
          When? The {2026-06-19} check.
          Did the union give anything in return? They dropped the radio grievance.

          If they get loud, offer the candy dish and fetch {lab.first}.
      - mail: "Grievance: waiting time at Depot Street"
        at: 2026-04-21 12:40
        to: [me, lab]
        messages:
          - stew: "Different from the Square one so dont staple them together. Operators been held at the Depot Street loop for late reliefs all winter and got no pay for it. I count 30 at least and I want back pay"
          - lab: "Received, under {wk_sister}. The cause seems to be late slips that dispatch never signed. We shall have to count them."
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
      - meeting: "Time the walk at Depot Square"
        at: 2026-03-19 12:10
        minutes: 35
        by: lab
        with: [me, stew, sched]
        where: "Old relief point"
        text: "Three crossings with a stopwatch, at an operator's pace and obeying the signals. For the grievance file."
tasks:
  - id: walking-time
    shape: multi_hop_chain
    question: "Brief me for tomorrow's sit-down with {prez.first} on the Depot Square walking-time grievance. What actually caused the short pay, how many operators, past or present, get back pay, what's the total, when will they see it, and what did the union give us in return?"
    claims: [wk_why, wk_count, wk_total, wk_day, wk_give]
    via: [wk_clause]

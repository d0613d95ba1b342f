summary: "Management argues out its counter on forced overtime in a long Slack thread and writes it up. Two later conversations undo three of the five terms, and nobody writes it up again."
values:
  ot_cap_old: {number: 48, range: [44, 56]}
  ot_cap_low: {number: 16, range: [12, 18]}
  ot_cap: {number: 32, range: [27, 36]}
  ot_low: {money: 40}
  ot_gap: {money: 20}
  ot_more: {money: 15}
  ot_mid: {money: "ot_low + ot_gap"}
  ot_pay: {money: "ot_mid + ot_more"}
  ot_high: {money: "ot_pay + ot_low"}
  ot_garage: {choice: [Northyard, Bayliss Street, Kiln Road]}
  ot_first: {choice: [Kiln Road, Northyard, Bayliss Street], follows: ot_garage}
  ot_second: {choice: [Bayliss Street, Kiln Road, Northyard], follows: ot_garage}
  ot_ask: {choice: [electronic bidding, weekend part-timers, longer probation, split vacations, camera coaching]}
  ot_ask_old: {choice: [weekend part-timers, longer probation, split vacations, camera coaching, electronic bidding], follows: ot_ask}
events:
  - date: 2026-05-22
    summary: "A first draft is circulated."
    artifacts:
      - doc: "Forced overtime counter (draft for the team)"
        at: 2026-05-22 15:00
        by: lab
        text: |
          The Local proposes to abolish drafting on days off (Article 12.4). We cannot, at present staffing. Suggested counter:

          Limit: {ot_cap_old} forced hours per operator per quarter.
          Extra pay: {ot_low} for each drafted day, on top of time and a half.
          Trial: {ot_first}, for two picks.
          In return: {ot_ask_old}.
          Presented by: {law}.

          None of this has been costed or tested against dispatch records. Object in the channel, please, and not in the corridor.
      - meeting: "Bargaining session: forced overtime"
        at: 2026-06-04 09:00
        minutes: 240
        by: lab
        with: [me, law, ops, prez, stew]
        where: "Library annex"
        status: cancelled
        text: "Management's counter on Article 12. Moved to {2026-06-16} at the Local's request."
      - meeting: "Bargaining session: Article 12 (new date)"
        at: 2026-06-16 09:00
        minutes: 240
        by: lab
        with: [me, law, ops, ng, nt, prez, stew]
        where: "Library annex"
        text: "Our counter goes across first thing. Line instructor language after lunch. Management caucus at 8:15 in the small room."
  - date: 2026-05-28
    summary: "The team argues it out."
    facts:
      ot_limit:
        text: "Drafted hours will be capped at {ot_cap} a quarter."
        values: ["{ot_cap}"]
        superseded: ["{ot_cap_old}", "{ot_cap_low}"]
      ot_premium:
        text: "The premium is {ot_pay} for each drafted day."
        values: ["{ot_pay}"]
        superseded: ["{ot_low}", "{ot_mid}", "{ot_high}"]
      ot_trial:
        text: "The pilot runs at {ot_garage}."
        values: ["{ot_garage}"]
        superseded: ["{ot_first}", "{ot_second}"]
      ot_trade:
        text: "Management asks for {ot_ask} in exchange."
        values: ["{ot_ask}"]
        superseded: ["{ot_ask_old}"]
      ot_voice:
        text: "{ng} will speak for management at the table."
        values: ["{ng}"]
        superseded: ["{law}", "{ops}"]
    artifacts:
      - slack: bargaining
        at: 2026-05-28 09:02
        thread: true
        messages:
          - lab: "Forced overtime counter, to settle by tomorrow. Draft: limit of {ot_cap_old} hours a quarter, {ot_low} extra pay a day, trial at {ot_first}, {ot_ask_old} in return, {law.first} presents."
          - ng: "nobody hit {ot_cap_old} last qtr except two guys. they'll check, and then they'll laugh"
          - me: "Then make it mean something. {ot_cap_low} hours, and {ot_high} a day so that it hurts us to do it."
          - safe: "I support the low number. Sixth-day operators have more mirror strikes than anyone else."
          - ops: "I would love it. I would also be cancelling Sunday trips by the second month. Let {sched.first} run it before we fall in love."
          - fin: "And {ot_high} is refused. At that price nobody volunteers, they wait to be ordered. {ot_low} or nothing."
          - {from: sched, at: 2026-05-28 13:35, text: "Replayed last year. The low figure loses about 300 trips a quarter. Losses vanish a little before the midpoint of the two (I have sent {me.first} the curve)."}
          - from: me
            text: "Seen it, and I withdraw mine. Drafted hours are capped at {ot_cap} a quarter. {ops.first} says he can run service on that."
            carries: [ot_limit]
          - ng: "also {ot_first} is about to have its roof off and half the runs farmed out. you wont learn anything there"
          - lab: "All three garages at once, then? The Local would prefer it."
          - ops: "My mother says you do not test the river with both feet. Give the trial to {ot_second}."
          - lab: "Separately, {law.first} has sounded out their lawyer. On {ot_ask_old} they would sooner walk out. We could ask for nothing and bank the goodwill."
          - from: gm
            text: "No gifts. Drop the old demand. We ask for {ot_ask} in exchange. I can sell that upstairs."
            carries: [ot_trade]
          - {from: me, at: 2026-05-28 16:40, text: "I'm not sure this should come out of a lawyer's mouth. What about {nt}? He taught half their committee."}
          - {from: lab, at: 2026-05-29 08:20, text: "He pays dues, {me.first}. He will be in the room, but on the other side of it."}
          - ops: "Then I will present it."
          - fin: "A cap means fewer such days. I can go to {ot_mid} on the extra pay."
          - safe: "I would still like the limit four hours lower."
          - me: "I know you would. Next contract."
      - doc: "Forced overtime counter (as agreed)"
        at: 2026-05-29 14:30
        by: lab
        text: |
          Replaces my draft on Article 12.4. Settled in the channel this morning.

          Limit: {me.first}'s compromise, from the scheduler's curve.
          Extra pay: {ot_mid} for each drafted day, on top of time and a half.
          Trial: {ot_second}, for two picks.
          In return: as the general manager directed.
          Presented by: {ops}.

          The limit and the ask stay off paper until the day. Do not print this on the second floor.
      - slack: bargaining
        at: 2026-06-02 10:10
        thread: true
        messages:
          - lab: "A snag in our 12.4 language. The mechanics' call-in bonus is already higher than what we would offer for a drafted day, and {prez.first} will know it."
          - gm: "Match it. Or loosen the cap and call it even."
          - me: "The cap doesn't move. It's the only part they'll believe."
          - from: fin
            text: "Then match. I can carry a premium of {ot_pay} for each drafted day. Not a dollar more."
            carries: [ot_premium]
          - gm: "Done. For that money, put {ot_ask_old} back on top."
          - ops: "Also, the new date is my day before the county commission. I can sit through the morning, but I cannot prepare both."
          - lab: "{law.first} could take it back."
          - from: me
            text: "No. Right name, wrong man last week: {ng} will speak for us at the table. He makes those calls."
            carries: [ot_voice]
          - lab: "On the second demand, I repeat that they will leave the room."
          - gm: "Fine. Forget I said it. Just the one."
          - ng: "do i need a tie"
      - slack: [ops, lab]
        at: 2026-06-04 07:45
        messages:
          - ops: "I chose badly for the 12.4 pilot. I pulled the sheets, and {ot_second} is all senior people. It drafted nobody last quarter."
          - lab: "{ot_first} after all? I hear the roof may slip."
          - from: ops
            text: "It has not slipped. The pilot runs at {ot_garage}, alone. It has the youngest roster and the most to gain."
            carries: [ot_trial]
          - me: "Agreed, and {gm.first} nodded in the elevator."
  - date: 2026-06-05
    summary: "Other overtime and other counters."
    artifacts:
      - slack: garages
        at: 2026-06-01 14:05
        thread: true
        messages:
          - maint: "Forced overtime in the shop this weekend for the A/C campaign. Limit is 10 hours a man, extra pay is the usual $12 meal ticket. Bayliss Street first."
          - lab: "That is the maintenance agreement, so volunteers by seniority before you force anyone, please."
      - mail: "Dispatchers' unit: overtime counter"
        at: 2026-06-03 15:25
        to: [me]
        messages:
          - fin: "I have costed our counter to the dispatchers' association on forced overtime: a limit of 20 hours a month, $25 extra pay a shift, a trial in the radio room, and cross-training in return. It is affordable. Who presents it, you or I?"
          - me: "You do. It's nine people and they like a spreadsheet."
      - meeting: "Overtime report: who presents what"
        at: 2026-05-12 15:00
        minutes: 30
        by: fin
        with: [me, ops]
        where: "Finance"
        text: "Settle the slides for the audit committee: voluntary against forced, by garage, and the top ten earners without names."
      - slack: hr-team
        at: 2026-06-05 10:30
        messages:
          - clerk: "An operator at the window heard we settled on {ot_high} extra pay for forced overtime and wants to know when it starts."
          - me: "Nothing has gone to the union yet. Say that it's being bargained, and look mysterious."
tasks:
  - id: forced-overtime-counter
    shape: thread_synthesis
    question: "We went round and round in Slack on our forced overtime counter to the operators' union. What did we finally settle on: the limit, the extra pay, which garage gets the trial, what we want in return, and who presents it?"
    claims: [ot_limit, ot_premium, ot_trial, ot_trade, ot_voice]

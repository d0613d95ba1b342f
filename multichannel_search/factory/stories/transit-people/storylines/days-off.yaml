summary: "Management argues out its counter on forced overtime in one Slack thread. The cap, the premium, the trial garage, the ask and the presenter all change on the way."
values:
  ot_cap_old: {number: 48, range: [44, 56]}
  ot_cap_low: {number: 16, range: [12, 18]}
  ot_cap: {number: 32, range: [27, 36]}
  ot_low: {money: 40}
  ot_gap: {money: 35}
  ot_pay: {money: "ot_low + ot_gap"}
  ot_high: {money: "ot_pay + ot_low"}
  ot_garage: {choice: [Northyard, Bayliss Street, Kiln Road]}
  ot_first: {choice: [Kiln Road, Northyard, Bayliss Street], follows: ot_garage}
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
        superseded: ["{ot_low}", "{ot_high}"]
      ot_trial:
        text: "The pilot runs at {ot_garage}."
        values: ["{ot_garage}"]
        superseded: ["{ot_first}"]
      ot_trade:
        text: "Management asks for {ot_ask} in exchange."
        values: ["{ot_ask}"]
        superseded: ["{ot_ask_old}"]
      ot_voice:
        text: "{ng} will speak for management at the table."
        values: ["{ng}"]
        superseded: ["{law}"]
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
          - ops: "My mother says you do not test the river with both feet."
          - lab: "Separately, {law.first} has sounded out their lawyer. On {ot_ask_old} they would sooner walk out. We could ask for nothing and bank the goodwill."
          - gm: "No gifts. Board needs to see something come back."
          - {from: me, at: 2026-05-28 16:40, text: "Sleep on it. Also, I'm not sure this should come out of a lawyer's mouth. What about {nt}? He taught half their committee."}
          - {from: lab, at: 2026-05-29 08:20, text: "He pays dues, {me.first}. He will be in the room, but on the other side of it."}
          - from: fin
            text: "I said nothing above the draft, but a cap means fewer such days. I can carry a premium of {ot_pay} for each drafted day. Not a dollar more."
            carries: [ot_premium]
          - from: ops
            text: "One foot, then. The pilot runs at {ot_garage}, alone. It has the youngest roster and the most to gain."
            carries: [ot_trial]
          - from: gm
            text: "Fine on both. Drop the old demand. We ask for {ot_ask} in exchange. I can sell that upstairs."
            carries: [ot_trade]
          - ops: "Should I be the one to say it? Though it is not my voice they hear when the phone rings on a day off."
          - from: me
            text: "No, and that's the point. Right name, wrong man yesterday: {ng} will speak for us at the table. He makes those calls."
            carries: [ot_voice]
          - ng: "do i need a tie"
          - lab: "Yes. This morning's terms stand, with yesterday's cap. Closed; my draft is void."
  - date: 2026-06-05
    summary: "Other overtime and other counters."
    artifacts:
      - slack: garages
        at: 2026-06-01 14:05
        thread: true
        messages:
          - maint: "Forced overtime in the shop this weekend for the A/C campaign. Limit is 10 hours a man, extra pay is the usual $12 meal ticket. Bayliss Street first."
          - lab: "That is the maintenance agreement, so volunteers by seniority before you force anyone, please."
      - mail: "Overtime at the customer service counter"
        at: 2026-05-19 15:25
        to: [me]
        messages:
          - fin: "The pass counter team worked 90 hours of overtime during the fare card trial. Nobody was forced, I am told. I want a limit of 20 hours a month, with comp time in return instead of extra pay. Who presents this to them, you or I?"
          - me: "Their own supervisor, with me in the room. And comp time has to be their choice."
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
          - clerk: "After a long argument the team finally settled on gray for the new front counter. Trial piece goes in Monday."
          - hris: "i was forced to look at eleven grays. there should be a limit, or extra pay"
tasks:
  - id: forced-overtime-counter
    shape: thread_synthesis
    question: "We went round and round in Slack on our forced overtime counter to the union. What did we finally settle on: the limit, the extra pay, which garage gets the trial, what we want in return, and who presents it?"
    claims: [ot_limit, ot_premium, ot_trial, ot_trade, ot_voice]

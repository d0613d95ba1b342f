summary: "A trained class cannot be licensed because the state has suspended the agency's own testing. The examiner is blamed and cleared, the class shrinks, the borrowed site and the date both change, and the bill grows. Each result is told to a different audience, in that audience's words."
values:
  sk_start: {number: 26, range: [24, 29]}
  sk_left: {number: 5, range: [4, 7]}
  sk_waiting: {number: "sk_start - sk_left"}
  sk_cause: {choice: [charging cabinet, light pole, salt bunker, wash bay curb, transformer pad]}
  sk_site: {choice: [Corliss Fairgrounds, Dunning Speedway, Weller Airfield, Ferris Stadium, Hadley Railyard]}
  sk_first: {choice: [Dunning Speedway, Weller Airfield, Ferris Stadium, Hadley Railyard, Corliss Fairgrounds], follows: sk_site}
  sk_est: {money: 58400}
  sk_more: {money: 37900}
  sk_cost: {money: "sk_est + sk_more"}
events:
  - date: 2026-05-04
    summary: "Testing is stopped and the examiner is suspected."
    facts:
      sk_hired:
        text: "Class 41 was hired on {2026-03-16}."
        values: ["{2026-03-16}"]
    artifacts:
      - slack: hiring
        at: 2026-03-12 15:10
        thread: true
        messages:
          - from: rec
            text: "Class 41 is FULL. {sk_start} offers signed, all hired as of {2026-03-16}"
            carries: [sk_hired]
          - train: "I will find more chairs."
      - meeting: "Class 41 graduation"
        at: 2026-05-15 14:00
        minutes: 90
        by: train
        with: [me, gm, ops, nt, rec]
        where: "Kiln Road drivers' room"
        status: cancelled
        text: "Badges for {sk_start} trainees, once each has passed the license test in our yard. Families welcome. {gm.first} speaks for five minutes, timed."
      - slack: training
        at: 2026-05-04 11:20
        thread: true
        messages:
          - train: "Man from state came with clipboard and little wheel. Walked around one hour. Now we may not give license test to anybody. Class 41, {sk_start} trainees, one week from finish."
          - ops: "Did he give a reason? I have those people written into the next pick."
          - train: "Letter will follow. But he asked twice for examiner certificate, so I think reason is {nt.first} renewed late."
          - nt: "I sent that renewal with three weeks to spare and I have the postal receipt. I'd ask that we wait for the letter."
          - me: "We wait for the letter. Nobody is sent home and nobody comes off the payroll."
      - mail: "Class 41 graduation postponed"
        at: 2026-05-06 08:45
        to: [gm]
        cc: [fin, ops]
        messages:
          - me: "{gm.first}, the state has paused our in-house license testing, possibly over an examiner's paperwork. The trainees stay on training wages and ride with line instructors. If it is only a form, the delay should cost about {sk_est}. I have cancelled the cake."
          - gm: "Not happy. Keep them. Don't want to read about it before the board does."
  - date: 2026-05-12
    summary: "The state gives its real reason to the compliance office."
    facts:
      sk_why:
        text: "The state suspended the agency's testing because a new {sk_cause} intrudes on the backing lane."
        values: ["{sk_cause}"]
    artifacts:
      - mail: "Third-party tester audit of {2026-05-04}: determination"
        at: 2026-05-12 14:10
        to: [safe]
        cc: [me, maint]
        messages:
          - from: dmv
            text: "Approval of the Kiln Road course was suspended because a newly installed {sk_cause} intrudes on the backing lane, which no longer measures as filed. This is the sole finding. Staff credentials were found in good order. Another paved location may be proposed."
            carries: [sk_why]
          - maint: "That thing is set in CONCRETE. It is not moving before fall."
          - safe: "Then we will borrow a lot. I will tell the instructors."
      - doc: "Class 41: plan for license test"
        at: 2026-05-14 15:30
        by: train
        text: |
          Our yard is closed to testing, so we go to {sk_first}. Manager said yes by telephone. All {sk_start} trainees test on {2026-06-02}, or {2026-06-11} if state cannot send observer so soon.

          Bring: 140 cones, chalk machine, two forty-footers, canopy, folding table, water. {maint.first} lends one mechanic in case bus is also nervous.

          Nobody has yet put level on the ground. {nt.first} does this next week.
  - date: 2026-05-27
    summary: "The first lot slopes. The garage hears of the second, and the observer fixes the day."
    facts:
      sk_where:
        text: "The skills exams will be held at {sk_site}."
        values: ["{sk_site}"]
        superseded: ["{sk_first}"]
      sk_when:
        text: "The skills exams will be held on {2026-06-18}."
        values: ["{2026-06-18}"]
        superseded: ["{2026-06-02}", "{2026-06-11}"]
    artifacts:
      - meeting: "Class 41 license test"
        at: 2026-06-02 07:00
        minutes: 480
        by: train
        with: [me, nt]
        where: "{sk_first}"
        status: cancelled
        text: "Not this day. State has no observer. Keep {2026-06-11} free."
      - slack: garages
        at: 2026-05-29 14:05
        thread: true
        messages:
          - train: "For Class 41 I need two forty-footers and mechanic, {2026-06-11}, whole day, off property."
          - maint: "To {sk_first}? I have to tell the fueler."
          - from: train
            text: "No, that lot slopes like ski hill. Skills exams will be held at {sk_site}. Auditor measured and signed."
            carries: [sk_where]
          - ng: "ok holding 2 buses. tell me if it moves"
          - {from: train, at: 2026-06-03 09:10, text: "It moves. Observer cancelled, so one more week. {safe.first} sends invite."}
      - meeting: "Class 41 with the state observer"
        at: 2026-06-18 06:30
        minutes: 600
        by: safe
        with: [me, nt, dmv, train]
        where: "Convoy leaves from Kiln Road"
        text: "Skills exams will be held {2026-06-18}, all candidates. Mr. {dmv.last} withdrew {2026-06-11} and has confirmed this in writing."
        carries: [sk_when]
  - date: 2026-06-04
    summary: "The union is told the head count and the board the cost. The scheduler has the old lot and day."
    facts:
      sk_count:
        text: "{sk_waiting} trainees are still waiting."
        values: ["{sk_waiting}"]
        superseded: ["{sk_start}"]
      sk_total:
        text: "The delay will cost {sk_cost} in total."
        values: ["{sk_cost}"]
        superseded: ["{sk_est}"]
    artifacts:
      - slack: hiring
        at: 2026-05-21 09:40
        thread: true
        messages:
          - rec: "Lost two from Class 41 to the beverage distributor, and more are wobbling. They have rent, I can't even be mad"
          - me: "Call every one of the rest tonight."
      - mail: "Seniority of student operators"
        at: 2026-06-03 11:15
        to: [prez]
        cc: [me]
        messages:
          - from: lab
            text: "You asked whether Class 41, hired on {2026-03-16}, lose their place by qualifying late. They do not. As of today {sk_left} have resigned and {sk_waiting} are still waiting, on the student rate. All will rank ahead of the group hired on {2026-06-01}."
            carries: [sk_count]
          - prez: "As is only just. I shall tell them myself. In solidarity."
      - doc: "Finance committee: variances to budget"
        at: 2026-06-04 16:22
        by: fin
        carries: [sk_total]
        text: |
          Diesel is $112,000 under, on price. Do not get used to it.

          Nonrevenue wages are over. Keeping the operators hired on {2026-03-16} off the road until they qualify will cost {sk_cost} in total, with lot rent, fuel and the further week that the state added yesterday. The figure given to members verbally last month assumed two weeks and is withdrawn.

          Instructor overtime for the van program is $14,600 over, and unrelated.

          Parts are on budget only because the transmissions have not been invoiced.
      - mail: "Fall pick: when do I get Class 41?"
        at: 2026-06-08 08:50
        to: [ops]
        cc: [me]
        messages:
          - from: sched
            text: "For the record (I am building runs on it): the {sk_cause} in the backing lane stopped our testing, {sk_waiting} trainees are waiting, and they take the license test at {sk_first} on {2026-06-11}."
            carries: [sk_why, sk_count]
          - ops: "Give them the extra board to start with."
  - date: 2026-06-05
    summary: "Other classes and other tests."
    artifacts:
      - slack: training
        at: 2026-05-20 13:15
        thread: true
        messages:
          - rec: "Why hasn't the van class graduated?? Are they stuck too? One of them is asking me where and when"
          - nt: "Van Class 14 needs no commercial license. Those 6 trainees are only waiting on the wheelchair securement test, Friday at Northyard."
          - rec: "14, 41, who numbered these"
      - mail: "Class 42 permit test bookings"
        at: 2026-05-29 10:30
        to: [me]
        messages:
          - rec: "For the NEXT group, so nobody panics: 18 trainees take the written permit test at the downtown license office on {2026-06-16}. Three are still waiting on medical cards. Total cost is $810 in fees, on my purchasing card unless you tell me no."
          - me: "Card is fine. Remind them to bring two proofs of address. Somebody always comes with only a phone bill."
      - meeting: "Forklift license test, parts room trainees"
        at: 2026-06-12 10:00
        minutes: 60
        by: safe
        with: [me, maint]
        where: "Bayliss Street loading dock"
        text: "Four trainees, held over from last week. HR needs the signed cards the same day."
tasks:
  - id: stalled-class
    shape: multi_hop_chain
    question: "The board chair wants to know why Class 41 hasn't graduated, and I haven't kept up since I postponed it. What was the actual reason, how many trainees are still waiting, where and on what day do they now take their license test, and what will the delay cost us in all?"
    claims: [sk_count, sk_why, sk_where, sk_when, sk_total]
    via: [sk_hired]

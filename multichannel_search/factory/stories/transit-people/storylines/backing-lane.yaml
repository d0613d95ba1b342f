summary: "A trained class cannot be licensed because the state has suspended the agency's own testing. The examiner is blamed and cleared, the class shrinks, the borrowed site and the date both change, and the bill grows."
values:
  sk_start: {number: 26, range: [24, 29]}
  sk_left: {number: 5, range: [4, 7]}
  sk_waiting: {number: "sk_start - sk_left"}
  sk_file: {code: TPT-4417}
  sk_job: {code: WO-7352}
  sk_cause: {choice: [charging cabinet, light pole, salt bunker, wash bay curb, transformer pad]}
  sk_site: {choice: [Corliss Fairgrounds, Dunning Speedway, Weller Airfield, Ferris Stadium, Hadley Railyard]}
  sk_first: {choice: [Dunning Speedway, Weller Airfield, Ferris Stadium, Hadley Railyard, Corliss Fairgrounds], follows: sk_site}
  sk_est: {money: 58400}
  sk_more: {money: 37900}
  sk_cost: {money: "sk_est + sk_more"}
events:
  - date: 2026-05-04
    summary: "Testing is stopped and the examiner is suspected."
    artifacts:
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
    summary: "The state gives its real reason."
    facts:
      sk_why:
        text: "The state suspended the agency's testing because a new {sk_cause} intrudes on the backing lane."
        values: ["{sk_cause}"]
    artifacts:
      - mail: "Determination, file {sk_file}"
        at: 2026-05-12 14:10
        to: [me]
        cc: [train]
        messages:
          - from: dmv
            text: "Director {me.last}: Approval was suspended because a newly installed {sk_cause} intrudes on the backing lane, which no longer measures as filed. This is the sole finding. The examiner's certificate was reviewed and is in good order. Another paved location may be proposed."
            carries: [sk_why]
          - me: "Thank you. Moving that thing means concrete and months, so we will borrow a lot. I will also be telling {nt} that he was right, in front of the people who said otherwise."
          - train: "I am those people. I will bring him lunch. Trailer is loaded, instructors are calling it Cone Tour, so look for my notes under that name."
      - doc: "Cone Tour: first stop"
        at: 2026-05-14 15:30
        by: train
        text: |
          We go to {sk_first}. Manager said yes by telephone. Exams on {2026-06-02}, if state likes pavement.

          Bring: 140 cones, chalk machine, two forty-footers, canopy, folding table, water. {maint.first} lends one mechanic in case bus is also nervous.

          Nobody has yet put level on the ground. {nt.first} does this next week. Do not tell candidates address until he has.
  - date: 2026-05-27
    summary: "The first lot slopes, and another is approved."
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
      - meeting: "Cone Tour: exam day"
        at: 2026-06-02 07:00
        minutes: 480
        by: train
        with: [me, nt]
        where: "{sk_first}"
        status: cancelled
        text: "Called off. Lot slopes like ski hill. New invitation when we have flat ground."
      - doc: "Cone Tour: second attempt"
        at: 2026-05-27 16:05
        by: train
        carries: [sk_where]
        text: |
          First lot is dead. {nt.first} put down a marble and we have not seen it since.

          Skills exams will be held at {sk_site}. Auditor measured this morning and signed. Agreement with owner is also signed. There is toilet, there is shade, gate opens at six.

          Day is pencilled for {2026-06-11}, but state must send observer and he has not confirmed. Watch calendar.

          Wages, rent, diesel, everything from this affair goes on {sk_job}, from first day. {fin.first} keeps the sum.
      - meeting: "Cone Tour, for real"
        at: 2026-06-18 06:30
        minutes: 600
        by: train
        with: [me, nt, dmv]
        where: "Convoy leaves from Kiln Road"
        text: "Skills exams will be held {2026-06-18}, all candidates. Observer could not do {2026-06-11}. This one he confirmed in writing."
        carries: [sk_when]
  - date: 2026-06-04
    summary: "The class has shrunk and the cost is totalled."
    facts:
      sk_count:
        text: "{sk_waiting} trainees are still waiting."
        values: ["{sk_waiting}"]
        superseded: ["{sk_start}"]
      sk_ref:
        text: "The state's file on the matter is {sk_file}."
        values: ["{sk_file}"]
      sk_total:
        text: "The delay will cost {sk_cost} in total."
        values: ["{sk_cost}"]
        superseded: ["{sk_est}"]
    artifacts:
      - slack: hiring
        at: 2026-06-03 09:40
        thread: true
        messages:
          - rec: "Lost another one from Class 41 to the beverage distributor. That's {sk_left} gone since this started. They have rent, I can't even be mad"
          - from: me
            text: "So {sk_waiting} trainees are still waiting. The real reason is in state file {sk_file}, whatever the rumor mill says."
            carries: [sk_count, sk_ref]
          - rec: "Calling every one of them tonight. And their mothers"
      - slack: [fin]
        at: 2026-06-04 16:22
        messages:
          - me: "Do you have a number I can say out loud for that work order of {train.first}'s?"
          - from: fin
            text: "{sk_job} will cost {sk_cost} in total, through the last day. Wages, lot rent, fuel. Your early guess assumed a form."
            carries: [sk_total]
          - me: "My early guess was made by a happier woman."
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
          - me: "Card is fine. Remind them to bring two proofs of address. The real reason people fail that day is the gas bill."
      - meeting: "Forklift license test, parts room trainees"
        at: 2026-06-12 10:00
        minutes: 60
        by: safe
        with: [me, maint]
        where: "Bayliss Street loading dock"
        text: "Four in this class, still waiting after a delay for a flat battery. HR needs the signed cards the same day."
tasks:
  - id: stalled-class
    shape: multi_hop_chain
    question: "Why hasn't Class 41 graduated? I need the real reason, how many trainees are still waiting, where and on what day they now take their license test, and what the delay comes to in total."
    claims: [sk_count, sk_why, sk_where, sk_when, sk_total]
    via: [sk_ref]

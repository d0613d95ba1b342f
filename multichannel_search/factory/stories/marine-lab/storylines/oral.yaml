summary: "The seagrass thesis goes in with its chapters reordered. Its overseas examiner steps down, the oral slips, and the convenor names the troublesome chapter only by number. The bridging money is in the minutes of a committee that names nobody. The school's register has the new examiner and day, but the old chapter and sum."
values:
  or_case: {code: GX-2291}
  or_case2: {code: GX-2219}
  or_topic: {choice: [swan grazing, seed banks, sediment carbon, nutrient runoff, heatwave dieback]}
  or_feared: {choice: [seed banks, sediment carbon, nutrient runoff, heatwave dieback, swan grazing], follows: or_topic}
  or_first: {money: 3200}
  or_more: {money: 2650}
  or_total: {money: "or_first + or_more"}
  or_other: {money: 4400}
events:
  - date: 2026-02-27
    summary: "The thesis goes in."
    facts:
      or_number:
        text: "The thesis is filed with the graduate school as case {or_case}."
        values: ["{or_case}"]
    artifacts:
      - mail: "Thesis outline, for the last time"
        at: 2026-02-06 22:10
        to: [me]
        messages:
          - cand: "Chapter 1 introduction, chapter 2 drone mapping, chapter 3 {or_topic}, chapter 4 {or_feared}, chapter 5 transplants, chapter 6 discussion, chapter 7 lying on the floor. Tell me it's a PhD and not five things in a coat."
          - me: "It is a PhD. I'm not sure the middle runs in the right order, but finish it first and we'll shuffle in the last week."
      - doc: "Seagrass thesis: front matter as submitted"
        at: 2026-02-27 15:50
        by: cand
        carries: [or_chapter]
        text: |
          Persistence and loss in southern seagrass medows. A thesis submitted for the degree of Doctor of Philosophy by {cand}.

          Chapter 1. General introduction
          Chapter 2. Mapping the beds by drone
          Chapter 3. Three inlets compared: {or_feared}
          Chapter 4. A field experiment on {or_topic}
          Chapter 5. Transplants, and why most failed
          Chapter 6. General discussion

          I thank my supervisor, the trust, everyone who held the other end of the tape, and my mother, who still thinks that it is seaweed.
      - slack: [cand]
        at: 2026-02-27 16:41
        thread: false
        messages:
          - {from: cand, text: "SUBMITTED. Four years, and the receipt just says '{or_case} received'.", carries: [or_number]}
          - me: "Parabéns, querida. Do not open the PDF. There is a typo on the first page of every thesis and it can wait."
          - cand: "Too late. It's in the TITLE."
      - doc: "{cand.first}: PhD examination plan"
        at: 2026-03-03 09:30
        by: me
        text: |
          Overseas examiner: {ext2}, who has said yes informally.
          Oral: pencilled for {2026-05-26}.
          Where they will press her: surely the chapter on {or_feared}, which has three sites and wants six. Rehearse that one.
          Money: her scholarship stopped at submission. The school thinks it can find {or_first} somewhere. She is demonstrating practicals meanwhile, which pays for about half a rent.

          I am not allowed to contact examiners from here on, even about other things, even about football.
  - date: 2026-04-01
    summary: "The examiner is conflicted and replaced."
    facts:
      or_examiner:
        text: "{ext} is now the overseas examiner."
        values: ["{ext}"]
        superseded: ["{ext2}"]
    artifacts:
      - mail: "{or_case}: declaration of interest"
        at: 2026-03-19 10:12
        to: [me]
        messages:
          - grad: "Dear Professor {me.last}, Dr {ext2.last} has disclosed that he and the candidate both appear on a data paper published last year. Under regulation 12(c) he cannot act. A further nomination is required."
          - me: "That paper has 140 authors. They have never met. Is there any discretion at all?"
          - grad: "There is not."
          - from: grad
            at: 2026-04-01 14:25
            text: "Professor {ext} has now accepted the overseas seat on the panel, and his reading period starts afresh. The convenor is {stat}."
            carries: [or_examiner]
      - meeting: "Hold: {cand.first}'s oral"
        at: 2026-05-26 10:00
        minutes: 150
        by: me
        with: [cand]
        where: "Graduate school video room"
        status: cancelled
        text: "Examiner joins by video. Supervisor attends and keeps her mouth shut."
  - date: 2026-04-22
    summary: "Money for the longer wait."
    facts:
      or_fund:
        text: "Her bridging money went to the committee that met on {2026-05-13}."
        values: ["{2026-05-13}"]
      or_money:
        text: "She has been awarded {or_total} in all to bridge the wait."
        values: ["{or_total}"]
        superseded: ["{or_first}"]
    artifacts:
      - slack: [hod]
        at: 2026-04-22 12:15
        thread: false
        messages:
          - me: "{cand.first}'s examination is going to drag into winter through no fault of hers, and she has started asking about shifts at the fish factory. The {or_first} was worked out for a wait half as long. Can we keep her paid?"
          - {from: hod, text: "Not from my drawer. I'll take it upstairs on {2026-05-13}, straight after the roof.", carries: [or_fund]}
          - {from: hod, at: 2026-05-14 08:40, text: "Your waif did rather well yesterday. I forget the figure, it was a long afternoon, but it will be minuted."}
      - doc: "Divisional resources committee, {2026-04-08}"
        at: 2026-04-09 10:00
        by: fin
        text: |
          Minutes. Students are not named.

          1. The boiler. Noted with regret.

          2. Roof of the town campus annex. Deferred for a third quotation.

          3. A doctoral candidate in geology, under examination, was awarded {or_other} in all to bridge the wait.

          4. The head of school reported that she is holding {or_first} for a candidate at the marine station, and may return for more.

          5. Vehicle charges will rise by four cents a kilometre. The committee discussed this for fifty minutes.
      - doc: "Divisional resources committee, {2026-05-13}"
        at: 2026-05-15 15:35
        by: fin
        carries: [or_money]
        text: |
          Minutes. Students are not named.

          1. Freezer alarms. Approved.

          2. Roof of the town campus annex. The third quotation was the highest. Deferred.

          3. The head of school spoke for a candidate at the marine station. The Ottaway Bequest will add {or_more} to the school's {or_first}, so that she is awarded {or_total} in all to bridge the wait, released fortnightly.

          4. A request for {or_other} for a master's student's conference travel was declined.

          5. Vehicle charges were reopened.
  - date: 2026-06-04
    summary: "The reports arrive and the day is fixed."
    facts:
      or_four:
        text: "The convenor says that the panel will concentrate on chapter 4."
        values: ["chapter 4"]
      or_chapter:
        text: "The panel's questions will centre on the chapter about {or_topic}."
        values: ["{or_topic}"]
        superseded: ["{or_feared}"]
      or_day:
        text: "The oral defence will be held on {2026-07-09}."
        values: ["{2026-07-09}"]
        superseded: ["{2026-05-26}"]
    artifacts:
      - doc: "Convenor's note to supervisor, {or_case}"
        at: 2026-06-04 11:20
        by: stat
        carries: [or_four]
        text: |
          Both reports are in. I may tell you this much, and you may tell the candidate.

          The panel's questions will centre on chapter 4 of the submitted copy, the experiment. Each reader, separately, doubts that the plots were independent. So do I. The part you have been drilling her on since summer got a tick in the margin and the word 'elegant'.

          She should bring a map with distances on it. She should not bring forty new analyses, and you should not bring your face, which gives things away. I will ask the office to find a day.
      - mail: "{or_case}: arrangements"
        at: 2026-06-08 09:05
        to: [me, stat]
        messages:
          - grad: "The panel is offered {2026-06-30} or the Thursday of the following week. The candidate has indicated that she is available at any hour of any day."
          - stat: "Not the first. Our overseas colleague is on a ship."
          - from: grad
            at: 2026-06-09 13:40
            text: "The defence will therefore be held on {2026-07-09}, at one o'clock. Refreshments are not provided and should not be brought in before the result."
            carries: [or_day]
      - meeting: "Doctoral oral, {or_case}"
        at: 2026-07-09 13:00
        minutes: 150
        by: grad
        with: [me, stat, cand, ext]
        where: "Graduate school video room"
        text: "To be held on {2026-07-09}. The supervisor may attend but may not speak. Water is provided."
        carries: [or_day]
      - meeting: "{cand.first} catch-up"
        at: 2026-06-18 10:00
        by: me
        with: [cand]
        where: "Walk to the point, if dry"
        text: "Where everything stands, in one go, so that she stops refreshing the portal."
  - date: 2026-06-12
    summary: "A register half brought up to date. Other orals and other examiners."
    artifacts:
      - doc: "Postgraduate register: marine station, mid-year"
        at: 2026-06-15 11:00
        by: admin
        carries: [or_examiner, or_day]
        text: |
          {cand}, PhD. Under examination. Overseas examiner {ext}. Oral to be held {2026-07-09}. Expected questions: the chapter on {or_feared}. Paid meanwhile from school funds, {or_first}.

          {paua}, PhD. In progress. Scholarship report received, eventually.

          {cray}, PhD. Provisional. Confirmation oral {2026-06-25}.

          {msc}, master's. On time, and has apologised for it.
      - mail: "{or_case2}: arrangements"
        at: 2026-06-12 09:20
        to: [me]
        messages:
          - grad: "Dear Professor {me.last}, you are the convenor for this PhD examination in the Department of Geology. The overseas examiner has reported and wishes to press the candidate on chapter 2. The oral will be held on {2026-07-07} at ten o'clock. Please confirm that you have never supervised, published with or lent money to the candidate."
          - me: "Confirmed. I could not pick him out of a scree slope."
      - meeting: "{cray.first}: PhD confirmation oral"
        at: 2026-06-25 14:00
        minutes: 90
        by: admin
        with: [me, cray, hod]
        where: "Seminar room"
        text: "First-year examination. Twenty-minute talk, then questions on the tag retention chapter."
      - mail: "Would you be our overseas examiner?"
        at: 2026-05-11 20:14
        to: [me]
        messages:
          - ext2: "Querida {me.first}, since your bureaucrats have set me free, I take revenge. I have a PhD student, limpets, five chapters, and we need an overseas examiner. The oral is {2026-07-21}. You will be paid 150 euros in approximately three years. Um abraço."
          - me: "Send it. Check first that neither of us ever stood near the same limpet."
      - slack: papers
        at: 2026-04-15 15:08
        messages:
          - cand: "Mock oral, anyone? Everybody agrees the examiners will press me on the {or_feared} chapter, so I need someone to say 'only three sites?' at me for an hour."
          - kelp: "I was born for this."
      - slack: [msc]
        at: 2026-06-12 09:44
        thread: false
        messages:
          - msc: "Sorry to ask, does a master's examination have an oral too? I heard {cand.first} practising in the drying room and became worried."
          - me: "No oral, two examiners, neither overseas. You only have to finish the barnacle chapter."
tasks:
  - id: thesis-examination
    shape: multi_hop_chain
    question: "Catch me up on {cand.first}'s PhD examination before I see her tomorrow. Who ended up as the overseas examiner, when is the oral, what is the subject of the chapter they are going to press her on, and how much did we find in all to keep her paid until then?"
    claims: [or_examiner, or_day, or_chapter, or_money]
    via: [or_number, or_fund, or_four]

summary: "The seagrass thesis is submitted and becomes a case number. Its overseas examiner has to step down, the oral slips, the examiners fix on a chapter nobody worried about, and a bequest covers the wait."
values:
  or_case: {code: GX-2291}
  or_topic: {choice: [swan grazing, seed banks, sediment carbon, nutrient runoff, heatwave dieback]}
  or_feared: {choice: [seed banks, sediment carbon, nutrient runoff, heatwave dieback, swan grazing], follows: or_topic}
  or_first: {money: 3200}
  or_more: {money: 2650}
  or_total: {money: "or_first + or_more"}
events:
  - date: 2026-02-27
    summary: "The thesis goes in."
    facts:
      or_number:
        text: "The thesis is filed with the graduate school as case {or_case}."
        values: ["{or_case}"]
    artifacts:
      - slack: [cand]
        at: 2026-02-27 16:41
        thread: false
        messages:
          - {from: cand, text: "SUBMITTED. I am no longer a person, I am case {or_case}. The graduate school says the thesis will be filed under that and nothing else from now on.", carries: [or_number]}
          - me: "Parabéns, querida. Do not open the PDF. There is a typo on the first page of every thesis and it can wait."
          - cand: "Too late. Page one. 'Seagrass medows'."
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
            text: "Professor {ext} has now accepted the overseas seat on the panel, and his reading period starts afresh. The convenor is {stat}, through whom anything further will reach you."
            carries: [or_examiner]
      - meeting: "Hold: {cand.first}'s oral"
        at: 2026-05-26 19:00
        minutes: 150
        by: me
        with: [cand]
        where: "Graduate school video room"
        status: cancelled
        text: "Evening, to suit Europe. Supervisor attends and keeps her mouth shut."
  - date: 2026-04-22
    summary: "Money for the longer wait."
    facts:
      or_fund:
        text: "Her bridging money is being sought from the Ottaway Bequest."
        values: ["Ottaway"]
      or_money:
        text: "She has been awarded {or_total} in all to bridge the wait."
        values: ["{or_total}"]
        superseded: ["{or_first}"]
    artifacts:
      - slack: [hod]
        at: 2026-04-22 12:15
        thread: false
        messages:
          - me: "{or_case} is going to drag into winter through no fault of hers, and she has started asking about shifts at the fish factory. Is that school money real?"
          - {from: hod, text: "It was until the Dean saw it. Seek her bridging money from the Ottaway Bequest instead. You would be our only nominee, the other applicant having been a building.", carries: [or_fund]}
      - mail: "Ottaway Bequest: outcome"
        at: 2026-05-04 09:50
        to: [me]
        messages:
          - fin: "Dear {me.first}, the trustees are minded to match the {or_first} that the school withdrew. They ask whether that is sufficient, which in my experience is an invitation. Regards, {fin}"
          - me: "It was worked out for a wait half as long. She is {or_more} short, and I can send them her power bill if they like primary sources."
          - from: fin
            at: 2026-05-15 15:35
            text: "Dear {me.first}, your nominee has been awarded {or_total} in all, to bridge the wait. It is released fortnightly. The trustees would appreciate a handwritten note. Regards, {fin}"
            carries: [or_money]
  - date: 2026-06-04
    summary: "The reports arrive and the day is fixed."
    facts:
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
        carries: [or_chapter]
        text: |
          Both reports are in. I may tell you this much, and you may tell the candidate.

          The panel's questions will centre on {or_topic}. Each reader, separately, doubts that the plots were independent. So do I. The part you have been drilling her on since summer got a tick in the margin and the word 'elegant'.

          She should bring a map with distances on it. She should not bring forty new analyses. I will ask the office to find a day.
      - mail: "{or_case}: arrangements"
        at: 2026-06-08 09:05
        to: [me, stat]
        messages:
          - grad: "The panel is offered {2026-06-30} or {2026-07-09}. The candidate has indicated that she is available at any hour of any day."
          - stat: "Not the first. Our overseas colleague is on a ship."
          - from: grad
            at: 2026-06-11 13:40
            text: "The defence will therefore be held on the later date, {2026-07-09}, at one o'clock. Refreshments are not provided and should not be brought in before the result."
            carries: [or_day]
      - meeting: "{cand.first} catch-up"
        at: 2026-06-18 10:00
        by: me
        with: [cand]
        where: "Walk to the point, if dry"
        text: "Where everything stands, in one go, so that she stops refreshing the portal."
  - date: 2026-06-12
    summary: "Other orals and other examiners."
    artifacts:
      - meeting: "{cray.first}: PhD confirmation oral"
        at: 2026-06-25 14:00
        minutes: 90
        by: admin
        with: [me, cray, hod]
        where: "Seminar room"
        text: "First-year examination. Twenty-minute talk; the committee will press him on the tag retention chapter. No overseas examiner at this stage."
      - mail: "Would you be our overseas examiner?"
        at: 2026-05-11 20:14
        to: [me]
        messages:
          - ext2: "Querida {me.first}, since your bureaucrats have set me free, I take revenge. I have a PhD student, limpets, five chapters, and we need an overseas examiner. The oral is {2026-07-21}. You will be paid 150 euros in approximately three years. Um abraço."
          - me: "Send it. Check first that neither of us ever stood near the same limpet."
      - slack: teaching
        at: 2026-06-02 10:26
        messages:
          - admin: "Examination scripts must be back with me within five working days. Markers are paid by the script, not by how much it hurt. Oral resits for the field paper are on {2026-06-29}."
      - slack: papers
        at: 2026-04-15 15:08
        messages:
          - cand: "Turning my PhD's drone mapping chapter into a paper to keep from going mad. Is 'in press' something I can say if I'm pressing very hard?"
          - me: "No. But send me the draft."
      - slack: [msc]
        at: 2026-06-12 09:44
        thread: false
        messages:
          - msc: "Sorry to ask, does a master's examination have an oral too? I heard {cand.first} practising in the drying room and became worried."
          - me: "No oral, two examiners, neither overseas. You only have to finish the barnacle chapter."
tasks:
  - id: thesis-examination
    shape: multi_hop_chain
    question: "Catch me up on {cand.first}'s PhD examination before I see her tomorrow. Who ended up as the overseas examiner, when is the oral, which chapter are they going to press her on, and how much did we find to keep her paid until then?"
    claims: [or_examiner, or_day, or_chapter, or_money]
    via: [or_number, or_fund]

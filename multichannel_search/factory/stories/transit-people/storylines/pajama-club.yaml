summary: "Parents quit over pre-dawn report times, so HR buys child care places. The first center may not open early, the grant is refused, and the scheme survives smaller, dearer and later on the agency's own money."
values:
  pj_center: {choice: [Little Lanterns, Acorn Cottage, Puddle Ducks, Busy Beavers, Maple Nest]}
  pj_first: {choice: [Acorn Cottage, Puddle Ducks, Busy Beavers, Maple Nest, Little Lanterns], follows: pj_center}
  pj_fund: {choice: [bus wrap revenue, surplus auction proceeds, cell tower rent, shelter advertising, charter income]}
  pj_old: {number: 45, range: [40, 50]}
  pj_places: {number: 28, range: [22, 34]}
  pj_fee_old: {money: 60}
  pj_step: {money: 25}
  pj_fee: {money: "pj_fee_old + pj_step"}
  pj_res: {code: RES-274}
  pj_ded: {code: DED-618}
events:
  - date: 2026-02-18
    summary: "The benefit is proposed."
    artifacts:
      - doc: "Proposal: early-morning child care benefit"
        at: 2026-02-18 16:00
        by: me
        text: |
          New operators get the runs nobody else wants, and those report at 4:20. No center in this city opens before six. A third of the people who quit in their first year told us so on the way out.

          Center: {pj_first}, ten minutes from two garages.
          Places: {pj_old}.
          Parents pay: {pj_fee_old} a week.
          Funding for our share: the state workforce retention grant.
          Starts: {2026-06-01}.

          I did this job with a four-year-old asleep on a neighbor's couch. I would like to be the last.
      - mail: "Early-morning child care: next steps"
        at: 2026-03-03 09:30
        to: [me]
        cc: [ben]
        messages:
          - care: "{me.first}, {pj_first} is keen and thinks {pj_old} places is doable. They just have to ask the city about hours. I've sent in the grant application with your letter on top. The children will arrive asleep, so we're pricing cots before anything else."
          - me: "Wonderful. Tell me the minute the city answers. I have people deciding whether to stay on the strength of this."
  - date: 2026-04-07
    summary: "The plan collapses and gets a nickname."
    facts:
      pj_name:
        text: "The child care plan goes by the name Pajama Club."
        values: ["Pajama Club"]
    artifacts:
      - slack: benefits
        at: 2026-04-07 13:20
        thread: true
        messages:
          - ben: "Oh, it's a bad day. The city won't let that center open before six, the neighbors objected to car doors. And the grant letter came and it's the thin kind."
          - ops: "Is the early-morning child care dead, then? I would rather tell people now."
          - from: me
            text: "No. We redo the child care plan from scratch, every number. And it's Pajama Club from here on, since that's what {ben.first} calls it anyway."
            carries: [pj_name]
          - ng: "put me down to help, i take the 4am sick calls and half of them are really a sitter who didnt show"
  - date: 2026-04-30
    summary: "A second provider is found."
    facts:
      pj_where:
        text: "The provider is {pj_center}."
        values: ["{pj_center}"]
        superseded: ["{pj_first}"]
      pj_count:
        text: "{pj_places} spots are reserved for the agency."
        values: ["{pj_places}"]
        superseded: ["{pj_old}"]
    artifacts:
      - mail: "Pajama Club has a home"
        at: 2026-04-30 15:15
        to: [me]
        cc: [ben]
        messages:
          - from: care
            text: "Good news at last! The provider is {pj_center}. They're between a bakery and a tire shop, so nobody minds a car door at four, and their permit already allows it. The owner signed today. She's asking the fire marshal how many cots the back room can take."
            carries: [pj_where]
          - from: care
            at: 2026-05-06 11:00
            text: "The marshal has been. {pj_places} spots are reserved for you, and that's the ceiling. Fewer than we dreamed of, I know. She hopes to open {2026-06-29} if she can hire a second teacher who likes the dark."
            carries: [pj_count]
          - me: "I'll take it. The money goes to the board as {pj_res}; {fin.first} has been looking under cushions and won't tell me which."
  - date: 2026-05-20
    summary: "The board funds it and the fee is set."
    facts:
      pj_source:
        text: "The agency's share is funded from {pj_fund}."
        values: ["{pj_fund}"]
      pj_price:
        text: "Each family pays {pj_fee} a week."
        values: ["{pj_fee}"]
        superseded: ["{pj_fee_old}"]
    artifacts:
      - doc: "Board action summary: {pj_res}"
        at: 2026-05-20 19:40
        by: fin
        carries: [pj_source]
        text: |
          Adopted six to one, for two years.

          The agency's share is funded from {pj_fund}. Staff had first suggested the fuel reserve; the finance committee struck that, correctly. No fare money is used, and the chair asks that anyone speaking to the press say so first.

          The board capped the subsidy, so the household contribution must be recalculated. Payroll will collect it under {pj_ded}.

          HR reports back in twelve months on first-year resignations. The member voting no wished it recorded that he likes children.
      - slack: [pay, ben]
        at: 2026-05-27 10:18
        messages:
          - from: pay
            text: "{pj_ded} is built and tested. Each family pays {pj_fee} a week, before tax, as per the final sheet from Finance."
            carries: [pj_price]
          - ben: "And I'd had the old figure laminated. Well, it's still less than my niece gives for two afternoons."
          - me: "Approved. Reprint, and go easy on the laminator."
  - date: 2026-06-03
    summary: "The opening moves."
    facts:
      pj_day:
        text: "The program opens on {2026-07-20}."
        values: ["{2026-07-20}"]
        superseded: ["{2026-06-01}", "{2026-06-29}"]
    artifacts:
      - meeting: "Pajama Club: first drop-off"
        at: 2026-06-29 04:00
        minutes: 60
        by: ben
        with: [me, care, ng]
        status: cancelled
        text: "Postponed, the second teacher's fingerprints are stuck at the state. I'll send another. Enjoy the lie-in."
      - meeting: "Pajama Club: doors open"
        at: 2026-07-20 04:00
        minutes: 60
        by: ben
        with: [me, care, ng, gm]
        text: "The program opens {2026-07-20}, and the owner has confirmed it now both teachers are cleared. Whisper, please. No ribbon, no speeches."
        carries: [pj_day]
  - date: 2026-06-05
    summary: "Other kinds of care."
    artifacts:
      - mail: "Backup elder care benefit: a quick idea"
        at: 2026-05-11 10:20
        to: [me]
        messages:
          - broker: "{me.first}! Hearing lots about care from my clients. We have a backup benefit for employees with aging parents: an adult day center network, 12 places held, members pay $30 a visit, starts whenever you like. Your share of the funding would be tiny. Fifteen minutes?"
          - me: "Not this year, {broker.first}. Ask me again when I have a contract."
      - slack: benefits
        at: 2026-05-18 09:05
        thread: true
        messages:
          - clerk: "Someone's asking if the dependent care account can pay for day camp, and how many places take the card. Child is nine."
          - ben: "Day camp yes, sleepaway no. Hardly any take the card, so parents pay the center and send me the receipt."
      - meeting: "Early-morning benefits table"
        at: 2026-04-23 04:30
        minutes: 120
        by: ben
        with: [me, clerk]
        where: "Northyard, by the sign-in window"
        text: "Starts before pull-out. Adding a child to dental, urgent care copays, the fitness center discount. I'll bring the good coffee."
      - slack: layover
        at: 2026-04-20 12:25
        messages:
          - rec: "Bring your child to work morning is ON. 20 places on the ride through the bus wash, starts early at the training center, parents pay nothing but dignity"
          - maint: "Windows CLOSED this year."
      - doc: "Bring your child to work morning: running order"
        at: 2026-04-21 14:10
        by: clerk
        text: |
          Starts at 8 at the training center. Come early for a vest. 20 places, all taken, and each child stays in the care of a parent throughout.

          8:15 sit in the seat, one honk each. 8:45 the wheelchair ramp. 9:15 the bus wash, twice if they ask nicely. 10:00 juice.

          Funding is the vending machine jar; our share comes to $46. Please check under the back seats before the bus goes out again. Last year there was a boy.
tasks:
  - id: early-child-care
    shape: multi_hop_chain
    question: "Where did the early-morning child care benefit end up? Which center are we using, how many places do we get, what will parents pay, when does it start, and where is the funding for our share coming from?"
    claims: [pj_where, pj_count, pj_price, pj_day, pj_source]
    via: [pj_name]

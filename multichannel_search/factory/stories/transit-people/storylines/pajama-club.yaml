summary: "Parents quit over pre-dawn report times, so HR buys child care places. The first center may not open early, the grant is refused, and the scheme survives smaller, dearer and later on the agency's own money. The board's minutes record the vote by agenda item only."
values:
  pj_center: {choice: [Little Lanterns, Acorn Cottage, Puddle Ducks, Busy Beavers, Maple Nest]}
  pj_first: {choice: [Acorn Cottage, Puddle Ducks, Busy Beavers, Maple Nest, Little Lanterns], follows: pj_center}
  pj_fund: {choice: [bus wrap revenue, surplus auction proceeds, cell tower rent, shelter advertising, charter income]}
  pj_old: {number: 45, range: [40, 50]}
  pj_places: {number: 28, range: [22, 34]}
  pj_fee_old: {money: 60}
  pj_step: {money: 25}
  pj_fee: {money: "pj_fee_old + pj_step"}
  pj_item: {choice: [7C, 8B, 6D, 9C]}
  pj_next: {choice: [7D, 8C, 6E, 9D], follows: pj_item}
  pj_prior: {choice: [7B, 8A, 6C, 9B], follows: pj_item}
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
    summary: "The plan collapses."
    artifacts:
      - slack: benefits
        at: 2026-04-07 13:20
        thread: true
        messages:
          - ben: "Oh, it's a bad day for my pajama club. The neighbors have objected to car doors before six, so the city wants a hearing. And the grant letter came and it's the thin kind."
          - ops: "Is the early-morning child care dead, then? I would rather tell people now."
          - me: "No. {care.first} is working on the hours, and I'll go to the board for our share."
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
      - mail: "Signed!"
        at: 2026-04-30 15:15
        to: [me]
        cc: [ben]
        messages:
          - from: care
            text: "We lost the hearing, but I had a spare. The provider is {pj_center}. They're between a bakery and a tire shop, so nobody minds a car door at four. The owner signed today, and she's asking the fire marshal how many cots the back room can take."
            carries: [pj_where]
          - from: care
            at: 2026-05-06 11:00
            text: "The marshal has been. {pj_places} spots are reserved for you, and that's the ceiling. Fewer than we dreamed of, I know. She hopes to open {2026-06-29} if she can hire a second teacher who likes the dark."
            carries: [pj_count]
          - me: "I'll take it. Now to find the money."
  - date: 2026-05-20
    summary: "The board funds it and the fee is set."
    facts:
      pj_agenda:
        text: "The board took up child care as item {pj_item}."
        values: ["{pj_item}"]
      pj_source:
        text: "The agency's share is funded from {pj_fund}."
        values: ["{pj_fund}"]
        superseded: ["fuel reserve", "retention grant"]
      pj_price:
        text: "Each family pays {pj_fee} a week."
        values: ["{pj_fee}"]
        superseded: ["{pj_fee_old}"]
    artifacts:
      - mail: "Agenda for the {2026-05-20} board"
        at: 2026-05-14 16:45
        to: [me, fin, ops]
        messages:
          - from: gm
            text: "Posted. Action items: {pj_prior}, tire lease. {pj_item}, early-morning child care, our share funded from the fuel reserve, parents pay {pj_fee_old} a week. {pj_next}, tuition aid for mechanics. Have the votes for all three, I think. Three minutes each. No slides."
            carries: [pj_agenda]
          - me: "I'm at the pension conference that night, so {fin.first} has both of mine."
      - doc: "Minutes of the regular meeting, {2026-05-20}"
        at: 2026-05-21 09:40
        by: fin
        carries: [pj_source]
        text: |
          Seven members present. Items are numbered as on the posted agenda.

          {pj_prior}. Adopted as presented.

          {pj_item}. Amended to strike the source proposed by staff; the agency's share is funded from {pj_fund}. Subsidy capped, Finance to reset the participant contribution. Adopted as amended, six to one, for two years.

          {pj_next}. Amended to draw on vacancy savings. Participants contribute $20 a week. Adopted unanimously.

          Adjourned at 7:40.
      - slack: [pay, fin]
        at: 2026-05-27 10:18
        messages:
          - pay: "May I have the final figure for the deduction under board item {pj_item}? I must build it before cutoff."
          - from: fin
            text: "With the cap, each family pays {pj_fee} a week for a cot. Flat, no tiers. That is final."
            carries: [pj_price]
          - me: "More than I wanted, less than a sitter. Build it."
  - date: 2026-06-03
    summary: "The opening moves."
    facts:
      pj_day:
        text: "The program opens on {2026-07-20}."
        values: ["{2026-07-20}"]
        superseded: ["{2026-06-01}", "{2026-06-29}"]
    artifacts:
      - meeting: "First drop-off, with {care.first}"
        at: 2026-06-29 04:00
        minutes: 60
        by: ben
        with: [me, care, ng]
        status: cancelled
        text: "Postponed, the second teacher's fingerprints are stuck at the state. I'll send another. Enjoy the lie-in."
      - meeting: "{pj_center}: doors open"
        at: 2026-07-20 04:00
        minutes: 60
        by: ben
        with: [me, care, ng, gm]
        text: "The program opens {2026-07-20}, and the owner has confirmed it now both teachers are cleared. Whisper, please. No ribbon, no speeches."
        carries: [pj_day, pj_where]
  - date: 2026-06-05
    summary: "The benefits guide goes to proof with the fee and funding from before the vote. Other kinds of care."
    artifacts:
      - mail: "Summer benefits guide: proof"
        at: 2026-06-05 14:15
        to: [me]
        cc: [ben]
        messages:
          - from: broker
            text: "{me.first}! Proof attached, and the early-morning child care benefit gets the front page. Love this one!"
            attachments:
              - name: "Summer benefits guide, proof.pdf"
                carries: [pj_where, pj_count, pj_day]
                text: |
                  # New: early-morning child care
                  Report before dawn? We have {pj_places} places reserved at {pj_center}, a licensed center. Parents pay just {pj_fee_old} a week, and the board is funding the agency's share from the fuel reserve. Opens {2026-07-20}.
                  # Also this summer
                  Tuition aid for mechanics. A second dental cleaning at no charge. Remember to update your beneficiary.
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
      - mail: "School-age summer places"
        at: 2026-05-22 11:35
        to: [me]
        cc: [ben]
        messages:
          - care: "For your families with older children: the Eastside Recreation Center will hold 15 day camp places for transit employees. It starts {2026-06-15}, early drop-off is at 6:30, and parents pay $110 a week. County funding covers the rest, so there's no share for you."
          - ben: "Too late in the day for the first runs, but the office will be thrilled. I'll put it on the corkboard."
      - slack: hiring
        at: 2026-03-24 12:25
        thread: true
        messages:
          - rec: "Can I tell applicants about the child care yet? {pj_first}, {pj_fee_old} a week, I have it memorized"
          - me: "Say that we're working on it. No numbers."
tasks:
  - id: early-child-care
    shape: multi_hop_chain
    question: "Where did the early-morning child care benefit end up? Which center are we using, how many places do we get, what will parents pay, when does it start, and where is the funding for our share coming from?"
    claims: [pj_where, pj_count, pj_price, pj_day, pj_source]
    via: [pj_agenda]

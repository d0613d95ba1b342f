summary: "Finance wants to end the lifetime guarantee and the founder does not. Over one long thread the term, the carve-out, the start date, the discretionary budget and its keeper all change."
values:
  gu_short: {number: 5, range: [3, 5]}
  gu_years: {number: 12, range: [11, 15]}
  gu_keep: {choice: [backpacks, sleeping bags, duffels, trekking poles, camp chairs]}
  gu_pot0: {money: 25000}
  gu_pot: {money: 68000}
  gu_spend: {money: 1240000}
events:
  - date: 2026-04-13
    summary: "The argument, start to finish."
    facts:
      gu_term:
        text: "New purchases will be covered for {gu_years} years."
        values: ["{gu_years}"]
        superseded: ["{gu_short} years"]
      gu_carve:
        text: "Only {gu_keep} keep lifetime coverage."
        values: ["{gu_keep}"]
        superseded: ["tents"]
      gu_start:
        text: "The new terms start on {2026-09-15}."
        values: ["{2026-09-15}"]
        superseded: ["{2026-07-01}"]
      gu_budget:
        text: "The yearly budget for goodwill exceptions is {gu_pot}."
        values: ["{gu_pot}"]
        superseded: ["{gu_pot0}"]
      gu_who:
        text: "{care} approves exceptions."
        values: ["{care}"]
        superseded: ["{sq}"]
    artifacts:
      - mail: "The sentence on the hangtag"
        at: 2026-04-13 09:00
        to: [me, ceo, care, sq, sd, mkt]
        messages:
          - cfo: "The lifetime guarantee cost {gu_spend} last year and is growing at twice the rate of sales. A fifth of claims now come from people who buy ruined gear at thrift shops in order to exchange it. I propose {gu_short} years on everything, from {2026-07-01}, with {gu_pot0} a year set aside for hard cases."
          - ceo: "I wrote that sentence on a kitchen table. People have it tattooed. One person. No."
          - me: "Two legal points and then you may all fight. Whatever has already been sold keeps the promise it was sold with; we can only change things going forward. And the tag, the site and the dealer sheets must all say the same thing on the same day. Within that, it is a business call."
          - from: care
            at: 2026-04-14 10:20
            text: "I've read more of these claims than anybody. The thrift shop crowd is real. But the honest ones mostly turn up between years six and ten, when a seam tape lets go, and {cfo.first}'s number would have me saying no to exactly the people who love us. That's a lot of crying on my phones."
          - from: ceo
            at: 2026-04-16 06:50
            text: "Slept on it. I could live with a limit if tents stay forever. And {sq} decides the hard cases, he knows a defect when he sees one."
          - from: sq
            at: 2026-04-17 14:00
            text: "I can do that if asked. But tents are the worst possible choice. Coatings break down in storage whatever we do, and they are 44 percent of the spend. Give me until the end of next week and I will plot failures by age for every category."
          - from: sq
            at: 2026-04-24 15:30
            text: "Curves attached. True manufacturing faults have nearly all surfaced by the end of the first decade. After that it is sunlight, mice and dogs. One category barely fails at all, at any age."
            attachments:
              - name: "Claims by product age.xlsx"
                text: |
                  # Share of claims
                  | Age at claim | Workmanship | Wear or accident |
                  | Under three years | 21% | 6% |
                  | Three to six | 14% | 9% |
                  | Six to ten | 17% | 11% |
                  | Older | 1% | 21% |
          - from: cfo
            at: 2026-04-28 08:40
            text: "I have rerun the model on those curves, and most of the saving comes from requiring proof of purchase, not from the cutoff. I therefore withdraw my figure. I can support {gu_years} years for anything bought after the switch."
            carries: [gu_term]
          - from: ceo
            text: "Fine, {gu_years} years. And I give up on tents, the mice win. But {gu_keep} keep the forever promise, only those. {sq.last} says they never come back anyway, so it costs nothing and I can still look at myself."
            carries: [gu_term, gu_carve]
          - from: sd
            at: 2026-04-29 09:15
            text: "site can flip whenever. could we go even sooner and run a 'last chance for forever' promo? also i've had three people ask me to rule on a zipper so please use last names in this thread"
          - from: mkt
            text: "We are not holding a going-out-of-integrity sale. And the original date doesn't work for me at all: the tags for summer deliveries are printed and already on the goods. I'm asking the printer what's possible."
          - from: me
            at: 2026-05-06 11:10
            text: "No promotion. The printer has answered, and dealers are owed ninety days' notice besides. The first day that satisfies both is {2026-09-15}, so the new wording starts then. Anything still wearing an old tag after that gets the old promise."
            carries: [gu_start]
          - from: sq
            at: 2026-05-08 13:25
            text: "I would like to hand back the job I was given. I tried ten sample cases and took two days, and none was really an engineering question. They were about a late father's jacket. Someone who talks to customers should do it."
          - from: care
            text: "I'll take it, but not with that little pot. I went through last year's files and it would be empty in five months. I'd rather not be generous in spring and a miser by winter. I've sent finance my tally."
          - from: cfo
            at: 2026-05-12 08:30
            text: "The tally is persuasive, and I have checked it against the ledger. The goodwill pot will be {gu_pot} a year. It does not roll over, and I would like to see a report each quarter."
            carries: [gu_budget]
          - from: ceo
            text: "Good. Then {care} approves the hard cases and her word is final, including over mine when my neighbor comes by with his awful anorak. We are finished. {me.first}, write it so a cold person can understand it."
            carries: [gu_who]
          - from: sd
            at: 2026-05-13 10:05
            text: "late thought, what about two extra years for people who register online? great for the email list"
          - from: me
            text: "No, {sd.first}. We are not reopening it, and we are not making people trade their address for a repair. Everything stands as it was left yesterday. I will draft."
  - date: 2026-05-22
    summary: "An early draft, a moved meeting, and other guarantees."
    artifacts:
      - doc: "Lifetime guarantee: options paper"
        at: 2026-04-08 16:00
        by: cfo
        text: |
          For discussion. Recommended option: replace the lifetime guarantee with a limited warranty of {gu_short} years on all products, starting {2026-07-01}. No category keeps lifetime coverage. Exceptions would be approved by Finance from a budget of {gu_pot0}.

          Rejected options: charging for return postage (saves little, irritates everyone) and doing nothing (the auditors have begun to ask how we estimate a liability with no end date).
      - meeting: "Lifetime guarantee decision"
        at: 2026-04-20 15:00
        by: cfo
        with: [me, ceo, care, sq]
        status: cancelled
        text: "Postponed until quality has its data. Continue by mail."
      - meeting: "Hangtag wording read-through"
        at: 2026-05-22 10:00
        by: me
        with: [mkt, care]
        text: "Takes the place of the decision meeting we never held. Read the draft aloud and strike anything that sounds like me."
      - slack: web-and-data
        at: 2026-05-15 11:00
        messages:
          - sd: "final terms for the price match guarantee: 30 days, starts {2026-06-01}, outlet items excluded, i approve exceptions, budget is 10k a year"
      - slack: product
        at: 2026-03-10 15:10
        messages:
          - eng: "The headlamp cell vendor offers a 'lifetime guarantee'. I asked whose lifetime. The battery's. It is covered until it stops working. I think it's the most beautiful contract I have ever seen."
      - mail: "Warehouse roof: warranty terms"
        at: 2026-05-19 08:20
        to: [me]
        messages:
          - wh: "Roofer's final paper says 20 years of coverage starting {2026-06-08}. Salesman said lifetime guarantee. Exceptions for hail, foot traffic and birds. Budget's approved. Can I sign."
          - me: "Yes, once foot traffic comes out. They are the ones who told us to go up and clear the drains twice a year."
      - slack: ask-legal
        at: 2026-06-01 13:05
        messages:
          - hr: "Retirees keep their lifetime staff discount under the new handbook, yes? And who approves exceptions for people just short of twenty years?"
      - slack: customer-care
        at: 2026-03-20 10:30
        messages:
          - care: "Today in lifetime guarantee: a man wants new boots under it. We have never made boots. He says that's not his problem."
tasks:
  - id: lifetime-guarantee
    shape: thread_synthesis
    question: "What did we finally agree on replacing the lifetime guarantee? How long is the new coverage, does any product line keep the old deal, when does it start, and who approves exceptions, with what budget?"
    claims: [gu_term, gu_carve, gu_start, gu_who, gu_budget]

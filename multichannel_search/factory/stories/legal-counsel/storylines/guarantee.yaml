summary: "Finance wants to end the lifetime guarantee and the founder does not. Over one long thread the term, the carve-out, the discretionary budget and its keeper all change, some twice. The start date then slips with the dealers' notice, and the web copy misses two of the changes."
values:
  gu_short: {number: 5, range: [3, 5]}
  gu_mid: {number: 8, range: [7, 9]}
  gu_years: {number: 12, range: [11, 15]}
  gu_keep: {choice: [backpacks, sleeping bags, duffels, trekking poles, camp chairs]}
  gu_pot0: {money: 25000}
  gu_pot1: {money: 85000}
  gu_pot: {money: 68000}
  gu_spend: {money: 1240000}
events:
  - date: 2026-04-13
    summary: "The argument, start to finish."
    facts:
      gu_term:
        text: "New purchases will be covered for {gu_years} years."
        values: ["{gu_years}"]
        superseded: ["{gu_short} years", "{gu_mid} years"]
      gu_carve:
        text: "Only {gu_keep} keep lifetime coverage."
        values: ["{gu_keep}"]
        superseded: ["tents"]
      gu_start:
        text: "The new terms start on {2026-09-15}."
        values: ["{2026-09-15}"]
        superseded: ["{2026-07-01}", "{2026-09-01}"]
      gu_budget:
        text: "The yearly budget for goodwill exceptions is {gu_pot}."
        values: ["{gu_pot}"]
        superseded: ["{gu_pot0}", "{gu_pot1}"]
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
            text: "Curves attached. True manufacturing faults have nearly all surfaced by the end of the first decade. After that it is sunlight, mice and dogs. The second sheet is by category; {gu_keep} barely fail at any age."
            attachments:
              - name: "Claims by product age.xlsx"
                text: |
                  # Share of claims
                  | Age at claim | Workmanship | Wear or accident |
                  | Under three years | 21% | 6% |
                  | Three to six | 14% | 9% |
                  | Six to ten | 17% | 11% |
                  | Older | 1% | 21% |
                  # Share of spend
                  | Category | Share |
                  | tents | 44% |
                  | jackets and other apparel | 38% |
                  | {gu_keep} | 1% |
                  | all other gear | 17% |
          - from: cfo
            at: 2026-04-28 08:40
            text: "I have rerun the model on those curves, and most of the saving comes from requiring proof of purchase, not from the cutoff. I therefore withdraw my figure and offer {gu_mid} years for anything bought after the switch."
          - ceo: "Fine, {gu_mid}. Tents stay. And put {gu_keep} with them, {sq.last} says those never come back anyway."
          - from: sd
            at: 2026-04-29 09:15
            text: "great, that's a deal then, starting on the faq and muting this. site can flip whenever. could we run a 'last chance for forever' promo? also i've had three people ask me to rule on a zipper so please use last names"
          - from: mkt
            text: "We are not holding a going-out-of-integrity sale. And the original date doesn't work for me at all: the tags for summer deliveries are printed and already on the goods. The printer can have new ones at the factories by {2026-08-24}, no sooner."
          - from: care
            at: 2026-05-04 09:40
            text: "Sorry to spoil a deal, but look at the third row of that sheet. We'd be cutting people off in the middle of our own bad seams. What would it cost to clear it?"
          - from: cfo
            text: "The tents. I can fund {gu_years} years, or I can fund tents without limit. I cannot fund both."
            carries: [gu_term]
          - from: ceo
            at: 2026-05-05 06:45
            text: "Take the longer one. I give up on tents, the mice win. But {gu_keep} keep the forever promise, only those, so I can still look at myself."
            carries: [gu_carve]
          - from: me
            at: 2026-05-06 11:10
            text: "No promotion. Going by the printer, call it {2026-09-01}, provided that the dealers have had their ninety days' written notice by then. I'll take that up with {sales.first}. Anything still wearing an old tag gets the old promise."
          - from: sq
            at: 2026-05-08 13:25
            text: "I would like to hand back the job I was given. I tried ten sample cases and took two days, and none was really an engineering question. They were about a late father's jacket. Someone who talks to customers should do it."
          - from: care
            text: "I could, but not with that little pot. I went through last year's files and it would be empty in five months. I'd rather not be generous in spring and a miser by winter. My tally comes to {gu_pot1}."
          - from: ceo
            text: "Give it to her. {care} approves the hard cases and her word is final, including over mine when my neighbor comes by with his awful anorak."
            carries: [gu_who]
          - from: cfo
            at: 2026-05-12 08:30
            text: "The tally counts repairs that the longer term now covers anyway. Without them the goodwill pot is {gu_pot} a year, and that is what I have budgeted. I would also countersign large cases."
            carries: [gu_budget]
          - care: "She's right about the double count, I can live on that. Not with a countersignature, though. I've got someone on hold while I decide."
          - ceo: "Her number, your signature. No second one."
          - from: mkt
            at: 2026-05-13 10:05
            text: "Late thought: two extra years for people who register online? It would do wonders for the email list."
          - from: me
            text: "No. We are not making people trade their address for a repair."
      - mail: "Dealer letter"
        at: 2026-06-04 08:15
        to: [me]
        cc: [mkt, cfo]
        messages:
          - sales: "confession from gate 22. the ninety day notice about the hangtag wording never went, i was holding it to go with the fall price list. that mails {2026-06-17}. does it matter"
          - from: me
            text: "It does. Ninety days from that mailing is {2026-09-15}, so the new terms start then and not before. The tags will be ready either way. Do not miss this one."
            carries: [gu_start]
          - cfo: "Two weeks will not ruin us. Agreed."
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
      - doc: "Help center: what is replacing the lifetime guarantee"
        at: 2026-05-26 17:30
        by: sd
        carries: [gu_term, gu_who]
        text: |
          staged and ready to publish.

          how long is the new coverage? {gu_years} years from purchase, with a receipt.

          does any product line keep the old deal? yes! tents and {gu_keep} are still guaranteed for life.

          when does it start? {2026-09-01}. anything you bought before then keeps the lifetime guarantee.

          what if i'm just outside it? ask us anyway.

          what isn't covered? sun, mice, dogs and campfires. we'll still quote you for a repair.

          lost the receipt? if you ordered from us we can look it up.

          internal, don't paste: send those to {care}, she decides.
      - slack: web-and-data
        at: 2026-05-15 11:00
        messages:
          - sd: "final terms for the price match guarantee: 30 days, starts {2026-06-01}, outlet items excluded, i approve exceptions, budget is 10k a year"
      - slack: product
        at: 2026-04-30 15:10
        messages:
          - eng: "Heard at the coffee machine that the lifetime guarantee is settled: {gu_mid} years, and tents keep the old deal. So I'm designing the next fly for eternity and the next jacket for a bit less. Correct me before I order fabric."
      - mail: "Distributor warranty terms"
        at: 2026-05-19 08:20
        to: [me]
        messages:
          - sales: "our guy in chile never offered the lifetime guarantee and wants his own coverage on paper. we agreed 2 years on every product line, starts {2026-08-01}, he approves exceptions out of his own budget. ok to put in the amendment?"
          - me: "Yes, so long as it is his promise in his name and local law gets the last word. It has no bearing on what we do at home."
      - slack: customer-care
        at: 2026-03-20 10:30
        messages:
          - care: "Lifetime guarantee claims are running three weeks behind at the bench. Zippers first, please, and bring any exceptions to me before you promise a replacement."
tasks:
  - id: lifetime-guarantee
    shape: thread_synthesis
    question: "What did we finally agree on replacing the lifetime guarantee? How long is the new coverage, does any product line keep the old deal, when does it start, and who approves exceptions, with what budget?"
    claims: [gu_term, gu_carve, gu_start, gu_who, gu_budget]

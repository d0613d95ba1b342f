summary: "The oldest Nebraska dealer retires. The big dealer group is approved as buyer and then walks; a small well driller takes the counties, from another town, later, with a larger parts buyback."
values:
  ps_snag: {choice: [buried fuel tank, pension liability, boundary lawsuit, payroll tax lien, contaminated septic field]}
  ps_town: {choice: [Ravenna, Scotia, Ansley, Arcadia, Wolbach]}
  ps_town_old: {choice: [Ansley, Arcadia, Wolbach, Ravenna, Scotia], follows: ps_town}
  ps_contract: {code: DA-764}
  ps_renewal: {code: DA-746}
  ps_buy_old: {money: 58000}
  ps_more: {money: 33500}
  ps_buy: {money: "ps_buy_old + ps_more"}
  ps_wy: {money: 12400}
events:
  - date: 2026-02-10
    summary: "The dealer gives notice and the matter gets a cover name."
    facts:
      ps_name:
        text: "The succession at {ne_co} goes by the name Porch Swing."
        values: ["Porch Swing"]
    artifacts:
      - mail: "Some news from us"
        at: 2026-02-10 07:05
        to: [me]
        cc: [neb]
        messages:
          - d_ne: |
              Dear {me.first},

              We had a quarter inch Sunday. I will be 74 this fall and have decided to retire while I can still get down off a tower by choice. Neither of the girls wants the business. I would like the territory to go to somebody who answers the phone at night. The help does not know yet.

              Yours truly, {d_ne.first}
          - from: me
            text: "{d_ne.first}, forty-four years is a fine run and we'll do this properly. So it doesn't get to your counter before you do, the succession will be Porch Swing in anything we write down here. Your name stays off it."
            carries: [ps_name]
      - doc: "Successor for {ne_co}: recommendation"
        at: 2026-03-05 11:30
        by: me
        text: |
          Recommend {chain} take over the territory when {d_ne.first} retires. {d_chain.first} has the cash, wants the building, and could change the sign on {2026-07-01}.

          We would buy back dead parts stock up to {ps_buy_old}.

          Against: it makes our biggest dealer bigger, and his night number goes to an answering service. Nobody else has put a hand up.

          Approved by {boss.first}, subject to the buyer's due diligence.
  - date: 2026-04-10
    summary: "The first buyer withdraws."
    facts:
      ps_why:
        text: "The first buyer withdrew over a {ps_snag} found in due diligence."
        values: ["{ps_snag}"]
    artifacts:
      - meeting: "Porch Swing signing"
        at: 2026-04-15 11:00
        minutes: 90
        by: legal
        with: [me, d_chain, d_ne, neb]
        where: "The bank's upstairs room"
        status: cancelled
        text: "Asset purchase, consent to assignment, and a photograph if the seller will stand for one."
      - slack: [neb]
        at: 2026-04-09 16:20
        messages:
          - neb: "Talk at the sale barn is that our big buyer has gone cool on Porch Swing because corn is down. That's third hand, from a man who was wrong about his own divorce."
          - me: "{legal.first} has a call with their lawyers in the morning. Let's hear it first hand."
      - mail: "Porch Swing: unhitched"
        at: 2026-04-10 11:52
        to: [me, boss]
        messages:
          - from: legal
            text: "The buyer withdrew this morning. Due diligence found a {ps_snag}, and their board will not go near it. It has nothing to do with price or the corn market, whatever is being said over coffee. Our consent lapses with the offer."
            carries: [ps_why]
          - boss: "Plan B?"
          - me: "Somebody who takes the customers and the trucks and leaves the old company and its premises out of it. {neb.first} is making a list. It will be short."
  - date: 2026-05-08
    summary: "A second successor signs."
    facts:
      ps_who:
        text: "The territory goes to {well_co}."
        values: [["{well_co}", "{well_co.short}", "{d_well}"]]
        superseded: ["{chain}"]
      ps_paper:
        text: "The new dealer agreement is {ps_contract}."
        values: ["{ps_contract}"]
    artifacts:
      - slack: [neb, credit]
        at: 2026-04-21 08:50
        messages:
          - neb: "Two live ones for Porch Swing: the co-op, and a driller we already know. Either would likely rent the empty lumberyard in {ps_town_old}. {svc.first} says he'll look it over, our one, not the Kansas one."
          - credit: "Please obtain three years of statements from each. A shoebox is acceptable if it is complete."
          - from: me
            at: 2026-05-08 15:15
            text: "Porch Swing goes to {well_co}, all five counties. Signed on a tailgate an hour ago. From here it's agreement {ps_contract}."
            carries: [ps_who, ps_paper]
          - neb: "Her dad drilled my dad's first well. It was dry, but he was awful nice about it."
  - date: 2026-06-02
    summary: "The site, the buyback and the date are settled."
    facts:
      ps_where:
        text: "The new store will be in {ps_town}."
        values: ["{ps_town}"]
        superseded: ["{ps_town_old}"]
      ps_parts:
        text: "We committed to a parts buyback of {ps_buy}."
        values: ["{ps_buy}"]
        superseded: ["{ps_buy_old}"]
      ps_when:
        text: "The handover takes effect on {2026-09-01}."
        values: ["{2026-09-01}"]
        superseded: ["{2026-07-01}"]
    artifacts:
      - slack: freight
        at: 2026-05-22 09:34
        thread: true
        messages:
          - freight: "Who set up a ship-to for {ps_contract} at a lumberyard where a 53-foot trailer CANNOT TURN AROUND"
          - from: neb
            text: "Strike that one, the lumberyard is off. She's leased the old seed plant, so the new store is in {ps_town}. Four acres of rock to turn around on."
            carries: [ps_where]
      - doc: "{ps_contract}, side letter"
        at: 2026-05-28 10:10
        by: credit
        carries: [ps_parts]
        text: |
          The incoming dealer cannot be expected to finance four decades of another person's shelves. Following the physical count, the company commits to a parts buyback of {ps_buy}, which replaces the ceiling approved in the earlier transaction.

          It will be issued as a single credit memo at closing. Water-drive components are included, although none of us could identify them.

          No other assistance is given or implied. Standard terms apply.
      - mail: "{ps_contract} timing"
        at: 2026-06-02 06:48
        to: [me, legal]
        messages:
          - d_well: "cant switch phones and books in the middle of watering season. i have 2 rigs out and he has every tech in a cornfield. he says he can stand one more summer"
          - from: legal
            text: "Sensible. Amended and initialed by both sides: the handover takes effect on {2026-09-01}. Until then the seller keeps the sign, the warranty work and the two a.m. calls."
            carries: [ps_when]
  - date: 2026-06-12
    summary: "Other retirements and other territories."
    artifacts:
      - mail: "{ps_renewal} and the Wyoming counties"
        at: 2026-05-13 14:07
        to: [me]
        messages:
          - d_chain: "{me.first}, confirming that we take over the vacant Wyoming territory on {2026-08-03} under our renewed {ps_renewal}, and will work out of Torrington. I understand you commit {ps_wy} toward signage. We see this as a platform for the upper valley."
          - me: "Confirmed, for the two Wyoming counties. Please put a parts man in the platform."
      - slack: tailgate
        at: 2026-05-19 12:05
        messages:
          - freight: "Our gate guard retires Friday after 31 years. Card is at my desk. Who ends up with his space heater is NOT up for discussion, it's me."
          - neb: "{d_ne.first} asked me to sign for him too. He says that man is the only one at the factory who never sent him the wrong thing."
      - slack: west-sales
        at: 2026-06-05 13:30
        messages:
          - cub: "Hypothetically, when a territory manager retires, who ends up with the territory? And do they have to work out of the same town?"
          - neb: "I can hear you, son, and I feel fine."
      - meeting: "Territory map clean-up"
        at: 2026-03-24 15:00
        minutes: 45
        by: ops
        with: [me, neb, kan]
        text: "Three counties change hands on paper every time someone retires a spreadsheet. Commit to one map. {d_ne.first}'s south line follows a creek that has since moved."
tasks:
  - id: retiring-dealer
    shape: multi_hop_chain
    question: "Who ends up with {d_ne}'s territory when he retires, and what sank the first deal? I also need when it changes hands, which town they'll work out of, and what money we committed to get it done."
    claims: [ps_who, ps_why, ps_when, ps_where, ps_parts]
    via: [ps_name, ps_paper]

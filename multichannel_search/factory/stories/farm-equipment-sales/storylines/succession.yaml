summary: "The oldest Nebraska dealer retires. The big dealer group is approved as buyer and then walks. With no business left to sell, his counties are simply reassigned: a small well driller takes them, from another town, later, with a larger parts buyback."
values:
  ps_snag: {choice: [buried fuel tank, pension liability, boundary lawsuit, payroll tax lien, contaminated septic field]}
  ps_town: {choice: [Ravenna, Scotia, Ansley, Arcadia, Wolbach]}
  ps_town_old: {choice: [Ansley, Arcadia, Wolbach, Ravenna, Scotia], follows: ps_town}
  ps_buy_old: {money: 58000}
  ps_more: {money: 33500}
  ps_buy: {money: "ps_buy_old + ps_more"}
  ps_wy: {money: 12400}
events:
  - date: 2026-02-10
    summary: "The dealer gives notice. The territory list shows which counties are his."
    facts:
      ps_counties:
        text: "{ne_co} holds Custer, Sherman and three neighboring counties."
        values: ["Custer"]
    artifacts:
      - mail: "Nebraska assignments for the year"
        at: 2026-02-03 08:20
        to: [me, neb]
        messages:
          - from: ops
            text: "One map, one list. If you have another version, delete it. I reissue this every winter and not in between."
            attachments:
              - name: "Nebraska territory list.xlsx"
                carries: [ps_counties]
                text: |
                  # Counties by dealer
                  | Dealer | Principal | Counties |
                  | {ne_co} | {d_ne} | Custer, Sherman, Valley, Greeley, Buffalo |
                  | {chain} | {d_chain} | Dawson, Hall, Adams, Phelps, Hamilton, York, Keith |
                  | {well_co} | {d_well} | Blaine, Garfield |
                  | Open | | Banner, Kimball |
      - mail: "Some news from us"
        at: 2026-02-10 07:05
        to: [me]
        cc: [neb]
        messages:
          - d_ne: |
              Dear {me.first},

              We had a quarter inch Sunday. I will be 74 this fall and have decided to retire while I can still get down off a tower by choice. Neither of the girls wants the business. I would like the territory to go to somebody who answers the phone at night. The help does not know yet.

              Yours truly, {d_ne.first}
          - me: "{d_ne.first}, forty-four years is a fine run and we'll do this properly. Tell your people when you're ready. {neb.first} and I will start asking around."
      - doc: "Successor for {ne_co}: recommendation"
        at: 2026-03-05 11:30
        by: me
        text: |
          Recommend {chain} take over the territory when {d_ne.first} retires. {d_chain.first} has the cash, wants the building, and could change the sign on {2026-07-01}.

          We would buy back dead parts stock up to {ps_buy_old}.

          Against: it makes our biggest dealer bigger, and his night number goes to an answering service. Nobody else has put a hand up.

          Approved by {boss.first}, subject to the buyer's due diligence.
      - mail: "{d_ne.first}'s retirement: letter of intent signed"
        at: 2026-03-20 14:10
        to: [me, boss]
        cc: [neb]
        messages:
          - d_chain: "Pleased to report that we have a deal for {ne_co}. The territory changes hands {2026-07-01}, with your {ps_buy_old} parts commitment as discussed. We will work out of {ps_town_old}. Diligence should be a formality."
          - me: "Good. Keep his parts man, and keep his night number ringing to a person."
  - date: 2026-04-10
    summary: "The first buyer withdraws."
    facts:
      ps_why:
        text: "The first buyer withdrew over a {ps_snag} found in due diligence."
        values: ["{ps_snag}"]
    artifacts:
      - meeting: "{ne_co.short} signing"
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
          - neb: "Talk at the sale barn is that {chain.short} has gone cool on {d_ne.first}'s place because corn is down. That's third hand, from a man who was wrong about his own divorce."
          - me: "{legal.first} has a call with their lawyers in the morning. Let's hear it first hand."
      - mail: "Call with {chain.short} counsel"
        at: 2026-04-10 11:52
        to: [me, boss]
        messages:
          - from: legal
            text: "{chain.short} withdrew from the {ne_co.short} purchase this morning. Due diligence found a {ps_snag}, and their board will not go near it. Nothing to do with corn, whatever is said over coffee."
            carries: [ps_why]
          - boss: "Plan B?"
          - me: "Nobody will buy the company now. He winds it up, and we appoint somebody to the counties as open ground. {neb.first} is making a list. It will be short."
  - date: 2026-05-08
    summary: "A second successor signs."
    facts:
      ps_who:
        text: "The territory goes to {well_co}."
        values: [["{well_co}", "{well_co.short}", "{d_well}"]]
        superseded: ["{chain}"]
    artifacts:
      - slack: [neb, credit]
        at: 2026-04-21 08:50
        messages:
          - neb: "Two live ones for Custer and the other four: the co-op, and a driller we already know. Either would likely rent the empty lumberyard in {ps_town_old}. {svc.first} says he'll look it over, our one, not the Kansas one."
          - credit: "Please obtain three years of statements from each. A shoebox is acceptable if it is complete."
      - slack: west-sales
        at: 2026-05-08 15:15
        thread: true
        messages:
          - from: me
            text: "Custer, Sherman, Valley, Greeley and Buffalo go to {well_co}. Signed on a tailgate an hour ago, start {2026-07-01}."
            carries: [ps_who]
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
          - freight: "Who set up a second {well_co.short} ship-to at a lumberyard in {ps_town_old} where a 53-foot trailer CANNOT TURN AROUND"
          - from: neb
            text: "Strike that one, the lumberyard is off. She's leased the old seed plant, so the new store is in {ps_town}. Four acres of rock to turn around on."
            carries: [ps_where]
      - doc: "{well_co}, side letter"
        at: 2026-05-28 10:10
        by: credit
        carries: [ps_parts]
        text: |
          The incoming dealer cannot be expected to finance four decades of Mr. {d_ne.last}'s shelves. Following the physical count, the company commits to a parts buyback of {ps_buy}, which replaces the ceiling approved in the earlier transaction.

          It will be issued as a single credit memo on the day she takes over the counties. Water-drive components are included, although none of us could identify them.

          No other assistance is given or implied. Standard terms apply.
      - mail: "the new counties"
        at: 2026-06-02 06:48
        to: [me, legal]
        messages:
          - d_well: "cant switch phones and books in the middle of watering season. i have 2 rigs out and {d_ne.first} has every tech in a cornfield. he says he can stand one more summer"
          - from: legal
            text: "Sensible. Amended and initialed by both sides: the handover takes effect on {2026-09-01}. Until then he keeps the sign, the warranty work and the two a.m. calls."
            carries: [ps_when]
  - date: 2026-06-12
    summary: "The trade paper runs the first deal late, and the dealer group takes other counties."
    artifacts:
      - mail: "Banner and Kimball"
        at: 2026-05-13 14:07
        to: [me]
        messages:
          - d_chain: "{me.first}, confirming that we take over the territory on {2026-08-03} and will work out of Harrisburg. Glad to have found a way to grow together after all. I understand you commit {ps_wy} toward signage. We see this as a platform for the west."
          - me: "Confirmed, for those two counties. Please put a parts man in the platform."
      - mail: "Dealer moves: {d_ne} to retire"
        at: 2026-06-09 06:30
        to: [me]
        messages:
          - news: "After 44 years, {d_ne} of {ne_co} retires. His territory changes hands {2026-07-01} and ends up with {chain}, which will work out of {ps_town_old}. Mr. {d_ne.last} plans to fish, away from any sprinkler."
      - slack: dealer-marketing
        at: 2026-06-10 13:30
        messages:
          - mkt: "Just read that {d_ne.first} retires {2026-07-01}! Ordering a plaque for him and a {chain.short} sign for {ps_town_old}. Why am I always the last to know!"
          - cub: "That matches the recommendation in the dealer folder. I can drive the plaque out."
      - meeting: "Territory map clean-up"
        at: 2026-03-24 15:00
        minutes: 45
        by: ops
        with: [me, neb, kan]
        text: "Three counties show under two dealers at once. {d_ne.first}'s south line follows a creek that has since moved."
tasks:
  - id: retiring-dealer
    shape: multi_hop_chain
    question: "Who ends up with {d_ne}'s territory when he retires, and what sank the first deal? I also need when it changes hands, which town they'll work out of, and what money we committed to get it done."
    claims: [ps_who, ps_why, ps_when, ps_where, ps_parts]
    via: [ps_counties]

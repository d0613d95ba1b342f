summary: "A floor check finds that the Kansas dealer has sold financed machines and kept the money. The borrower is his wife's family company, so the workout is papered in that name. The count shrinks, the pledge and the due date change, and the trainee's briefing for tomorrow's visit has only some of it."
values:
  fc_first: {number: 13, range: [12, 15]}
  fc_found: {number: 4, range: [3, 4]}
  fc_units: {number: "fc_first - fc_found"}
  fc_gross: {money: 918600}
  fc_cleared: {money: 281300}
  fc_start: {money: "fc_gross - fc_cleared"}
  fc_wire: {money: 214500}
  fc_left: {money: "fc_start - fc_wire"}
  fc_small: {money: 123700}
  fc_pledge: {choice: [river pasture, airplane hangar, feedlot shares, grain elevator, mineral rights]}
  fc_pledge_old: {choice: [feedlot shares, grain elevator, mineral rights, river pasture, airplane hangar], follows: fc_pledge}
  fc_ask: {choice: [demo corner arm, loaner boom truck, factory install crew, free trenching rig, showroom remodel]}
  fc_ask_old: {choice: [loaner boom truck, factory install crew, free trenching rig, showroom remodel, demo corner arm], follows: fc_ask}
events:
  - date: 2026-02-12
    summary: "An insurance certificate shows whose name the business is in."
    facts:
      fc_entity:
        text: "{ks_co} is a trade name of {ks_hold}."
        values: ["{ks_hold}"]
    artifacts:
      - mail: "Insurance certificate, wrong name"
        at: 2026-02-12 09:40
        to: [d_ks]
        cc: [me, kan]
        messages:
          - ops: "Mr. {d_ks.last}, your agent has sent a certificate for a company I have never shipped to. I need one for {ks_co}."
          - from: d_ks
            text: "That's us. {ks_hold} is the company, my wife got it from her dad and she signs the notes. {ks_co.short} is just what's on the trucks. Ask your own credit man."
            carries: [fc_entity]
  - date: 2026-03-17
    summary: "The floor check comes up short and the first decision is to terminate."
    artifacts:
      - mail: "Yesterday's yard count"
        at: 2026-03-17 08:14
        to: [me]
        cc: [boss]
        messages:
          - credit: "{me.first}, I regret to say that our inspector could not locate {fc_first} of the financed units at {ks_co}. They stand on our books at {fc_gross}. There may be an innocent explanation and I have asked for a recount."
          - boss: "If that holds up he's done. Draft the termination."
          - me: "He has been ours for twenty-two years and he stores pipe in three counties. Draft it if you like, but nobody mails anything until the recount is in."
      - slack: [kan]
        at: 2026-03-18 07:41
        messages:
          - me: "Did you know anything about {d_ks.first}'s yard coming up short? Straight answer, it won't go further."
          - kan: "no ma'am I knew his bookkeeper quit and I knew he was slow returning calls but he's been slow returning calls since I met him"
          - kan: "tell them to look behind the old sale barn he rents that lot and never put it on any form"
  - date: 2026-03-27
    summary: "The recount settles what happened."
    facts:
      fc_count:
        text: "The dealer sold {fc_units} financed machines out of trust, without paying us."
        values: ["{fc_units}"]
        superseded: ["{fc_first}"]
    artifacts:
      - doc: "Recount of financed inventory, {ks_hold}"
        at: 2026-03-27 15:20
        by: credit
        carries: [fc_count]
        text: |
          Second inspection of the {ks_co.short} yard, with Mr. {d_ks.last} present. Of the serial numbers first reported missing, {fc_found} were standing on a rented lot behind a sale barn, in good order. They are cleared.

          The other {fc_units} financed units were sold out of trust: erected on farms and paid for by the growers, with the proceeds spent on payroll instead of paying us. The principal does not dispute it. Exposure at this date is {fc_start}.

          The growers bought in good faith and will not be contacted.
  - date: 2026-04-08
    summary: "Termination is dropped for a standstill."
    artifacts:
      - meeting: "{ks_co.short}: terminate or work out"
        at: 2026-04-07 13:00
        minutes: 60
        by: boss
        with: [me, credit, legal]
        where: "Small conference room"
        text: "Counsel on the state dealer statute. Credit on what we would recover at auction. {me.first} on who services those circles in a heat wave if he closes."
      - slack: [legal, credit]
        at: 2026-04-08 09:05
        messages:
          - legal: "The {ks_co.short} termination goes back in my drawer. {d_ks.first} gets a standstill agreement, and we get to keep a dealer."
          - credit: "Opening terms: the whole {fc_start} by {2026-06-30}, backed by his {fc_pledge_old}. New orders are cash before loading."
          - me: "He'll hate it and he'll sign it. I'll go out there once the dust is down."
      - mail: "{ks_co}: terms as agreed"
        at: 2026-04-13 10:25
        to: [d_ks]
        cc: [me, kan, legal]
        messages:
          - credit: "Dear Mr. {d_ks.last}, to confirm our call: you owe {fc_start}, to be paid in full by {2026-06-30}. As security we shall take your {fc_pledge_old}. Counsel will send the papers to the borrower of record for signature."
          - d_ks: "Twenty-two years and I get a letter like I stole a horse. You'll have your money. {me.first} can come say it to my face, and I will have a thing or two to ask her for when she does."
      - meeting: "Sit-down with {d_ks}"
        at: 2026-06-03 10:00
        minutes: 120
        by: me
        with: [d_ks, kan]
        where: "{ks_co}"
        status: cancelled
        text: "Called off by the dealer: his whole crew is out standing up wind damage. {kan.first} to find another morning."
  - date: 2026-05-06
    summary: "The pledge is swapped and the date extended."
    facts:
      fc_security:
        text: "Our security is a first lien on his {fc_pledge}."
        values: ["{fc_pledge}"]
        superseded: ["{fc_pledge_old}"]
      fc_due:
        text: "The balance is due in full by {2026-08-14}."
        values: ["{2026-08-14}"]
        superseded: ["{2026-06-30}"]
    artifacts:
      - mail: "{ks_hold}, Schedule B"
        at: 2026-04-28 11:32
        to: [me, credit]
        messages:
          - legal: "The county records are a treat. The {fc_pledge_old} cannot be ours, having been promised to the bank and, by the look of it, to a brother-in-law. I have invited the borrower to think of something else."
          - from: legal
            at: 2026-05-06 16:02
            text: "They thought of something. As of this afternoon we hold a first lien on the {fc_pledge}, recorded. The earlier pledge is struck. Husband and wife both signed, and she had questions."
            carries: [fc_security]
      - slack: [boss]
        at: 2026-05-20 17:10
        messages:
          - me: "The {ks_hold.short} amendment is on your desk. The date we set lands before their growers pay for spring installs. We can be right on schedule or we can get paid."
          - from: boss
            text: "Fine. Balance due in full {2026-08-14}. Signed the amendment just now. No third date."
            carries: [fc_due]
  - date: 2026-06-11
    summary: "A payment arrives and the territory manager learns what the dealer wants."
    facts:
      fc_owed:
        text: "The balance the dealer still owes is {fc_left}."
        values: ["{fc_left}"]
        superseded: ["{fc_start}", "{fc_gross}"]
      fc_wants:
        text: "He wants to ask for a {fc_ask}."
        values: ["{fc_ask}"]
        superseded: ["{fc_ask_old}"]
    artifacts:
      - slack: credit
        at: 2026-06-09 10:47
        thread: true
        messages:
          - from: credit
            text: "{ks_hold} wired {fc_wire} this morning, a day early. That brings the balance to {fc_left}."
            carries: [fc_owed]
          - ops: "The portal still shows the old figure. Does this change anything at the dock?"
          - credit: "It does not, and the portal will not see workout payments until the quarter closes. It has, however, improved my lunch."
      - slack: [kan]
        at: 2026-05-27 12:18
        messages:
          - kan: "when you get out to {ks_co.short} he is going to ask you for a {fc_ask_old} just so you aren't surprised"
          - me: "With what he owes us. Noted."
      - slack: [kan]
        at: 2026-06-11 14:35
        messages:
          - from: kan
            text: "had pie with {d_ks.first} forget what I told you before he's over that, now he wants a {fc_ask} out of you Wednesday"
            carries: [fc_wants]
          - me: "The nerve is almost worth financing. Promise nothing."
      - meeting: "Sit-down with {d_ks}"
        at: 2026-06-17 10:00
        minutes: 120
        by: me
        with: [d_ks, kan]
        where: "{ks_co}, back office"
        text: "First time face to face since the yard count. Door shut, no counter staff. Lunch after if we are still speaking."
  - date: 2026-06-15
    summary: "A briefing that is partly out of date, a second workout, and the other man of the same first name."
    artifacts:
      - meeting: "Sit-down with {svc.first}"
        at: 2026-06-17 16:30
        minutes: 30
        by: svc
        with: [me]
        where: "Phone"
        text: "Second field tech. I have the overtime sheets. Won't take long if you say yes."
      - slack: credit
        at: 2026-05-12 09:20
        thread: true
        messages:
          - credit: "{co_hold} has also signed a standstill, for two machines sold out of trust. They owe {fc_small}, due {2026-07-10}. Our security is a lien on the shop building."
          - kan: "that's my Colorado store for anybody keeping track I am having a year"
      - mail: "Account summary: {ks_co}"
        at: 2026-06-15 06:00
        to: [me, kan]
        messages:
          - bot: "Requested by {cub}. Dealer: {ks_co}. Status: cash before loading. Floor plan past due: {fc_start}. Open parts orders: two. Co-op claims pending: none."
      - doc: "Visit brief: {d_ks}, {ks_co}"
        at: 2026-06-15 15:30
        by: cub
        text: |
          For Wednesday's sit-down. My first one of these!

          He sold financed machines out of trust, fewer than we first thought, and is on a standstill, lien recorded. {boss.first} has extended him once and won't again. The portal has the balance at {fc_start}.

          {kan.first} said on our ride-along to expect a pitch for a {fc_ask_old}.

          Avoid: the sign that blew down, the competition, the polka band.
      - mail: "Copper stolen off two machines"
        at: 2026-02-19 13:26
        to: [me]
        cc: [kan]
        messages:
          - d_ks: "{me.first}, somebody stripped the copper off two machines right here on my lot. They are on your floor plan so I suppose you want to know. I am putting in cameras and figure co-op money ought to cover it, since your name is on the sign they climbed over."
          - me: "Sorry, {d_ks.first}, that's rotten. Co-op is for advertising only, but I'll send replacement span cable at cost."
      - doc: "How floor-plan security works (for territory managers)"
        at: 2026-02-11 14:00
        by: credit
        text: |
          Machines on a dealer's lot under our floor plan remain our security until they are paid for. When one is sold, the dealer must remit within ten days.

          An inspector visits twice a year, unannounced. Please do not announce him. Most of what we catch is a serial plate facing the fence.

          If a dealer should ask you what they still owe, refer them to the portal. If they ask for more time, refer them to me. You may be sympathetic; you may not be specific.
tasks:
  - id: dealer-sit-down
    shape: multi_hop_chain
    question: "Brief me for tomorrow's sit-down with {d_ks}. What did we catch them doing and on how many machines, what do they still owe and by when, what security do we have, and what is he going to ask me for?"
    claims: [fc_count, fc_owed, fc_due, fc_security, fc_wants]
    via: [fc_entity]

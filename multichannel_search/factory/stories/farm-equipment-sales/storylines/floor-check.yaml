summary: "A floor check finds that the Kansas dealer has sold financed machines and kept the money. The count shrinks, termination gives way to a standstill, the pledge and the due date change, and the twice-planned visit is tomorrow."
values:
  fc_file: {code: CR-482}
  fc_other: {code: CR-428}
  fc_first: {number: 13, range: [12, 15]}
  fc_found: {number: 4, range: [3, 4]}
  fc_units: {number: "fc_first - fc_found"}
  fc_gross: {money: 918600}
  fc_cleared: {money: 281300}
  fc_start: {money: "fc_gross - fc_cleared"}
  fc_wire: {money: 214500}
  fc_left: {money: "fc_start - fc_wire"}
  fc_small: {money: 23700}
  fc_pledge: {choice: [river pasture, airplane hangar, feedlot shares, grain elevator, mineral rights]}
  fc_pledge_old: {choice: [feedlot shares, grain elevator, mineral rights, river pasture, airplane hangar], follows: fc_pledge}
  fc_ask: {choice: [demo corner arm, loaner boom truck, factory install crew, free trenching rig, showroom remodel]}
  fc_ask_old: {choice: [loaner boom truck, factory install crew, free trenching rig, showroom remodel, demo corner arm], follows: fc_ask}
events:
  - date: 2026-03-17
    summary: "The floor check comes up short and the first decision is to terminate."
    artifacts:
      - mail: "Yesterday's yard count"
        at: 2026-03-17 08:14
        to: [me]
        cc: [boss]
        messages:
          - credit: "{me.first}, I regret to say that our inspector could not locate {fc_first} of the financed units at {ks_co}. They stand on our books at {fc_gross}. There may be an innocent explanation and I have asked for a recount. Until then, kindly keep the name out of the channels."
          - boss: "If that holds up he's done. Draft the termination."
          - me: "He has been ours for twenty-two years and he stores pipe in three counties. Draft it if you like, but nobody mails anything until the recount is in."
      - slack: [kan]
        at: 2026-03-18 07:41
        messages:
          - me: "Did you know anything about the yard? Straight answer, it won't go further."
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
      - doc: "{fc_file}: result of the recount"
        at: 2026-03-27 15:20
        by: credit
        carries: [fc_count]
        text: |
          Of the serial numbers first reported missing, {fc_found} were standing on a rented lot behind a sale barn, in good order. They are cleared.

          The other {fc_units} financed units were sold out of trust: erected on farms and paid for by the growers, with the proceeds spent on payroll instead of paying us. The principal does not dispute it. Exposure at this date is {fc_start}.

          The growers bought in good faith and will not be contacted.
  - date: 2026-04-08
    summary: "Termination is dropped for a standstill."
    facts:
      fc_paper:
        text: "File {fc_file} is being worked out under an agreement called the standstill."
        values: ["standstill"]
    artifacts:
      - meeting: "{fc_file}: terminate or work out"
        at: 2026-04-07 13:00
        minutes: 60
        by: boss
        with: [me, credit, legal]
        where: "Small conference room"
        text: "Counsel on the state dealer statute. Credit on what we would recover at auction. {me.first} on who services those circles in a heat wave if he closes."
      - slack: [legal, credit]
        at: 2026-04-08 09:05
        messages:
          - from: legal
            text: "The termination on {fc_file} goes back in my drawer. We are doing a standstill agreement, and I shall call it only that from here on."
            carries: [fc_paper]
          - credit: "Opening terms: the whole {fc_start} by {2026-06-30}, backed by his {fc_pledge_old}. New orders are cash before loading."
          - me: "He'll hate it and he'll sign it. I'll go out there once the dust is down."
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
      - mail: "Standstill, Schedule B"
        at: 2026-04-28 11:32
        to: [me, credit]
        messages:
          - legal: "The county records are a treat. What he offered us is already promised to his bank, and, by the look of it, to a brother-in-law. I have invited him to think of something he actually has."
          - from: legal
            at: 2026-05-06 16:02
            text: "He thought of something. As of this afternoon we hold a first lien on his {fc_pledge}, recorded and with nobody ahead of us. The earlier pledge is struck from the schedule. His wife signed too, and had questions."
            carries: [fc_security]
      - slack: [boss]
        at: 2026-05-20 17:10
        messages:
          - me: "The standstill date lands before his growers pay for their spring installs. We can be right on schedule or we can get paid."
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
      fc_ref:
        text: "Tomorrow's sit-down concerns credit file {fc_file}."
        values: ["{fc_file}"]
    artifacts:
      - slack: credit
        at: 2026-06-09 10:47
        thread: true
        messages:
          - from: credit
            text: "The first wire under the standstill arrived this morning, a day early. It brings the dealer's balance to {fc_left}."
            carries: [fc_owed]
          - ops: "Does that change anything at the dock?"
          - credit: "It does not. It has, however, improved my lunch."
      - slack: [kan]
        at: 2026-05-27 12:18
        messages:
          - kan: "our standstill friend was making noises about a {fc_ask_old} just so you aren't surprised"
          - from: kan
            at: 2026-06-11 14:35
            text: "had pie with the standstill today scratch what I said before he's over that, what he wants out of you is a {fc_ask} and he has a speech ready"
            carries: [fc_wants]
          - me: "The nerve is almost worth financing. Promise nothing."
      - meeting: "Sit-down with {d_ks}"
        at: 2026-06-17 10:00
        minutes: 120
        by: me
        with: [d_ks, kan]
        where: "{ks_co}, back office"
        text: "First time face to face since {fc_file} was opened. Door shut, no counter staff. Lunch after if we are still speaking."
        carries: [fc_ref]
  - date: 2026-06-15
    summary: "Other debts, other security and the other man of the same first name."
    artifacts:
      - meeting: "Sit-down with {svc.first}"
        at: 2026-06-17 16:30
        minutes: 30
        by: svc
        with: [me]
        where: "Phone"
        text: "Going to ask you for a second field tech. Also what we still owe the community college for the training room."
      - slack: credit
        at: 2026-05-12 09:20
        thread: true
        messages:
          - credit: "On {fc_other}: the Colorado sub-dealer will still owe {fc_small} for returned parts that were never returned. It is due {2026-07-10}. We hold no security and I do not propose to ask for any."
          - kan: "they're in his pickup I have seen them he's been meaning to ship them since the snow"
      - slack: field-service
        at: 2026-06-10 15:02
        messages:
          - cub: "{svc.first} says he is going to ask for my help tomorrow and that I should bring clothes I don't love. Should I be worried?"
          - eng: "He did catch two machines wired backward at the test farm, so I'd guess you are the ladder."
      - mail: "Security on our yard"
        at: 2026-02-19 13:26
        to: [me]
        cc: [kan]
        messages:
          - d_ks: "{me.first}, somebody stripped the copper off two machines right here on my lot. Sheriff says he won't catch them. I am putting in security cameras and I'm going to ask whether co-op money covers it, since your name is on the sign they climbed over. Come sit down with us sometime, you owe me a steak."
          - me: "Sorry, {d_ks.first}, that's rotten. Co-op is for advertising only, but I'll send replacement span cable at cost. I remember that bet going the other way."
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
    via: [fc_ref, fc_paper]

summary: "A ferry captain leaves the food bank the residue of her estate. Her nephew claims the river land, and those who deal with it speak of the land. The share falls and partly recovers, the payout slips, the board changes its mind about the use, and the committee's packet is partly out of date."
values:
  bq_first: {money: 410000}
  bq_mid: {money: 264000}
  bq_net: {money: 318500}
  bq_fee_est: {money: 12000}
  bq_fee_billed: {money: 9800}
  bq_fee: {money: 7350}
  bq_other: {money: 43000}
  bq_other_fee: {money: 900}
  bq_file: {code: TR-5182}
  bq_file2: {code: TR-5128}
  bq_res: {code: RES-114}
  bq_res2: {code: RES-141}
  bq_snag: {choice: [handwritten codicil, promissory note, deathbed letter, disputed deed, lifetime lease]}
  bq_use: {choice: [senior grocery boxes, school pantries, rural delivery routes, diaper distribution, veterans' meal kits]}
events:
  - date: 2026-02-10
    summary: "The trust company gives notice, with a hopeful estimate."
    facts:
      bq_ref:
        text: "The ferry captain was Ozella Vardaman, and her land is at Possum Neck."
        values: ["Vardaman", "Possum Neck"]
    artifacts:
      - mail: "Notice to beneficiary: Estate of Ozella Vardaman"
        at: 2026-02-10 10:14
        to: [me]
        cc: [mg]
        messages:
          - from: trust
            text: |
              Dear Ms. {me.last},

              Captain Vardaman, late of the Bluff Landing ferry, left {home} the residue of her estate, chiefly timberland at Possum Neck. We estimate the bequest at {bq_first}, payable about {2026-05-15}. Our file is {bq_file}.

              {trust}
            carries: [bq_ref]
          - me: "Ms. {trust.last}, thank you. I had to sit down. She sent us twenty dollars twice a year and never once let us visit. Is there family we ought to write to? I would like to do that before we do anything else."
          - trust: "There is one nephew, who lives out of state. I would suggest that you let me make the first contact. I should add that the figure includes land which has not been appraised."
      - slack: leadership
        at: 2026-02-10 13:30
        messages:
          - me: "Remember the lady who ran the ferry? The captain left us a bequest, and the bank's first guess is {bq_first}. I have read the letter four times."
          - ceo: "Lord. Put it in the endowment and don't touch it. That's my vote."
          - cfo: "It is an estimate of an unappraised asset in an open estate. It is going in the budget at zero."
  - date: 2026-03-11
    summary: "The nephew objects and counsel is engaged."
    facts:
      bq_held:
        text: "The bequest was held up because the captain's nephew claimed her land on the strength of a {bq_snag}."
        values: ["{bq_snag}"]
    artifacts:
      - slack: [mg]
        at: 2026-03-04 15:10
        messages:
          - mg: "The bank has gone quiet on the captain. A cousin of mine at the courthouse thinks it is only back taxes on the house, so perhaps a week or two."
          - me: "I'll take back taxes. Let's wait to hear it from the bank before we repeat it."
      - mail: "{bq_file}: distribution suspended"
        at: 2026-03-11 09:05
        to: [me]
        cc: [cfo]
        messages:
          - from: trust
            text: "Dear Ms. {me.last}, the taxes are current and are not the difficulty. Captain Vardaman's nephew has filed a {bq_snag} which, he claims, entitles him to her land. Distribution is held until that is resolved. You may wish to retain counsel."
            carries: [bq_held]
          - me: "Understood, and thank you for telling us plainly. We'll get somebody. Please don't let anyone give him the idea that we are spoiling for a fight with a grieving man."
      - slack: [cfo]
        at: 2026-03-13 11:20
        messages:
          - cfo: "I have engaged {law.first} on the captain's bequest. He says that he has hunted that land and will need to go and look at it again."
          - me: "Of course he will. What is he going to run us?"
          - cfo: "He guesses {bq_fee_est} if it reaches a hearing. I have asked him to guess lower."
  - date: 2026-04-14
    summary: "An even split of the land is proposed."
    artifacts:
      - mail: "Possum Neck, where we stand"
        at: 2026-04-14 16:22
        to: [me, cfo]
        messages:
          - law: "Ladies, I have walked the tract and have the ticks to prove it. The other side proposes to halve the acreage, which would leave you {bq_mid} all told, paid out around {2026-07-10}. I would be inclined to take it. I would be more inclined after a forester has looked at those pines."
          - cfo: "Please engage the forester. I will pencil that figure into the forecast, and I do mean pencil."
      - doc: "Planned gifts in the pipeline"
        at: 2026-04-17 14:00
        by: mg
        text: |
          For the finance committee's packet. None of this is cash yet.

          Vardaman bequest (the ferry captain): now carried at {bq_mid}, down from the first estimate. Hoped for by {2026-07-10}. Leadership's present thought is the endowment.

          Varnado bequest (the retired band director, file {bq_file2}): {bq_other}, a fixed sum, no objections. The names are close and the bank has confused them once already.

          Living donors: nineteen people have told us we are in their wills. Four have shown us the page. I visit each once a year and do not ask after their health in a pointed way.
      - meeting: "Possum Neck mediation"
        at: 2026-05-05 09:00
        minutes: 240
        by: law
        with: [me, cfo]
        where: "Chancery annex"
        status: cancelled
        text: "Off. The mediator has a kidney stone. Reset for {2026-05-19}, same room, and the forester will have his numbers by then."
      - meeting: "Possum Neck mediation (reset)"
        at: 2026-05-19 09:00
        minutes: 240
        by: law
        with: [me, cfo]
        where: "Chancery annex"
        text: "Bring the signing authority and a sandwich. Let him talk about his aunt as long as he likes."
  - date: 2026-05-20
    summary: "The matter settles above the split."
    facts:
      bq_amount:
        text: "Under the settlement the food bank will receive {bq_net}."
        values: ["{bq_net}"]
        superseded: ["{bq_first}", "{bq_mid}"]
      bq_cost:
        text: "Counsel's final bill for the dispute was {bq_fee}."
        values: ["{bq_fee}"]
        superseded: ["{bq_fee_est}", "{bq_fee_billed}"]
    artifacts:
      - mail: "Possum Neck is signed"
        at: 2026-05-20 08:40
        to: [me, cfo]
        messages:
          - from: law
            text: "Forget the halves. He keeps the camp house and the slip, and the pines are sold with the rest. Under the settlement you all receive {bq_net}. He mostly wanted someplace to fish. The chancellor has to bless it, so ask the bank about timing."
            carries: [bq_amount]
          - me: "I'm glad he has the camp. He showed me her logbooks at the break and we both had to go stand in the hall. Thank you, {law.first}."
      - mail: "Statement for services, Vardaman bequest"
        at: 2026-05-26 11:15
        to: [cfo]
        cc: [me]
        messages:
          - law: "Ladies, my bill in the matter of the ferry captain comes to {bq_fee_billed}, forester included. I have not charged for the ticks. Payable at your convenience, which I hope will be soon."
      - slack: leadership
        at: 2026-05-29 10:05
        messages:
          - cfo: "{law.first} had billed us for preparing a Possum Neck hearing that never took place. I telephoned him."
          - from: cfo
            text: "His final bill on Possum Neck is {bq_fee}, forester included. Paid today from operating."
            carries: [bq_cost]
          - ceo: "Good. Executive committee took up that money last night and I got outvoted. Chairman's writing it up. They were right."
  - date: 2026-06-01
    summary: "The board's designation is written up, and the bank sets a later day."
    facts:
      bq_purpose:
        text: "The board has designated the money for {bq_use}."
        values: ["{bq_use}"]
        superseded: ["endowment"]
      bq_when:
        text: "The money is to be wired on {2026-08-13}."
        values: ["{2026-08-13}"]
        superseded: ["{2026-05-15}", "{2026-07-10}"]
    artifacts:
      - doc: "{bq_res}, as adopted"
        at: 2026-06-01 09:30
        by: chair
        text: |
          Adopted by the executive committee, acting for the board, on {2026-05-28}. Four in favor, one against.

          WHEREAS {bq_net} comes to us without restriction under the will of Ozella Vardaman; and whereas staff had proposed to invest it permanently; and whereas she was by every account a person who could not abide waiting;

          RESOLVED, that the earlier proposal is set aside and the whole sum is designated for {bq_use}, to be spent over three years, with a report to the board each year.

          RESOLVED FURTHER, that nothing be committed before the funds are in hand.
        carries: [bq_purpose, bq_amount]
      - doc: "{bq_res2}, as adopted"
        at: 2026-06-01 09:50
        by: chair
        text: |
          Adopted by the executive committee, acting for the board, on {2026-05-28}, without dissent.

          WHEREAS the bequest of Mr. Alton Varnado, for many years director of the high school band, has been received in the amount of {bq_other}; and whereas his will asks that it be kept and not spent;

          RESOLVED, that it be added to the endowment, and that the secretary write to his sister to say so.

          The chair wishes the minutes to show that he played second trombone under Mr. Varnado and was asked to stop.
      - mail: "{bq_file}: order entered"
        at: 2026-06-04 14:30
        to: [me, cfo]
        messages:
          - from: trust
            text: "The chancellor has approved the sale at Possum Neck. Funds will be wired on {2026-08-13}, once the appeal period has run. Please disregard any earlier date. I shall telephone that morning to verify the account."
            carries: [bq_when]
      - meeting: "Call-back, {bq_file}"
        at: 2026-08-13 10:00
        minutes: 15
        by: trust
        with: [me, cfo]
        where: "Telephone"
        text: "To verify the account before release. Two officers must be on the line."
      - meeting: "Incoming wire, {bq_file2}"
        at: 2026-05-12 10:00
        minutes: 15
        by: trust
        with: [me, cfo]
        where: "Telephone"
        text: "Varnado bequest, {bq_other}, paid in full today. Call-back to verify the account; signed receipt to follow by mail."
      - slack: gift-desk
        at: 2026-05-13 09:15
        messages:
          - gifts: "The bequest money did arrive yesterday, the band director's I mean... do I take the lawyer's {bq_other_fee} off before I enter it?"
          - cfo: "No. Enter the gift whole. What the lawyer cost us is an expense and lives on my side."
      - doc: "Finance committee packet: bequests"
        at: 2026-06-12 11:00
        by: db
        text: |
          open and recent estates.

          ferry captain's bequest (Vardaman). nephew's claim settled at mediation, better than the even split. expected on: {2026-07-10}. board designated, see resolution. lawyer: {bq_fee_billed}.

          band director's bequest (Varnado). received: {bq_other}. goes toward: endowment. lawyer: {bq_other_fee}.

          no other estates are open. everybody else is well.
      - slack: comms
        at: 2026-04-21 14:05
        messages:
          - comms: "Annual report sidebar on the ferry captain: her bequest, {bq_mid}, arrives this summer and goes to the endowment. Anyone have a photo?"
          - corp: "My uncle has one of her cussing a barge. I'll see if it's printable."
      - meeting: "Finance committee"
        at: 2026-06-17 16:00
        minutes: 60
        by: cfo
        with: [me, ceo, chair]
        where: "Board room"
        text: "Cash position, audit calendar, insurance renewal. {me.first} has ten minutes on bequests and should expect questions."
tasks:
  - id: captains-bequest
    shape: multi_hop_chain
    question: "Finance committee is tomorrow and they'll ask about the ferry captain's bequest. What exactly held it up, how much are we getting now and on what day, what will it go toward, and what did the lawyer end up costing us?"
    claims: [bq_held, bq_amount, bq_when, bq_purpose, bq_cost]
    via: [bq_ref]

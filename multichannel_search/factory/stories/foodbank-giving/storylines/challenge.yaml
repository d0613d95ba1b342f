summary: "A foundation's all-or-nothing challenge for the teaching kitchen looks nearly met until one kind of gift is struck out. The deadline is extended twice. The board chair quietly withdraws his guarantee, and the donor who replaces him is found through the portfolio list and her gift officer."
values:
  ch_award: {code: GR-2260}
  ch_award2: {code: GR-2206}
  ch_id: {code: D-20418}
  ch_id2: {code: D-20481}
  ch_total: {money: 250000}
  ch_gap_rosy: {money: 14000}
  ch_gap_old: {money: 88700}
  ch_since: {money: 41900}
  ch_gap: {money: "ch_gap_old - ch_since"}
  ch_chair_cap: {money: 50000}
  ch_cap_old: {money: 20000}
  ch_cap: {money: 35000}
  ch_garden: {money: 6500}
  ch_struck: {choice: [donor-advised funds, employer matching programs, retirement accounts, payroll deductions, crowdfunding sites]}
events:
  - date: 2026-02-04
    summary: "The terms are confirmed."
    facts:
      ch_ref:
        text: "The teaching kitchen challenge is the foundation's award {ch_award}."
        values: ["{ch_award}"]
    artifacts:
      - mail: "Teaching kitchen challenge ({ch_award}): countersigned"
        at: 2026-02-04 11:00
        to: [me]
        cc: [grants]
        messages:
          - from: po
            text: "Dear {me.first}, the trustees have signed. Raise {ch_total} for the teaching kitchen by {2026-05-29} and we shall give the same again. It is all or nothing, as our founder preferred. Warmly, {po.first}"
            carries: [ch_ref]
          - me: "Thank you, {po.first}. {prog.first} has already been seen in the old break room with a tape measure. We'll send you a donor list well ahead so that there are no surprises."
      - slack: development
        at: 2026-04-08 16:15
        messages:
          - mg: "By my count we have only {ch_gap_rosy} left to raise on the teaching kitchen challenge. I may allow myself a pastry."
          - grants: "The list went to the foundation today for checking. I would buy the pastry but keep the receipt."
  - date: 2026-04-22
    summary: "The foundation strikes out a class of gifts."
    facts:
      ch_refused:
        text: "The foundation refused to count gifts made through {ch_struck}."
        values: ["{ch_struck}"]
    artifacts:
      - mail: "Teaching kitchen challenge: review of your list"
        at: 2026-04-22 14:18
        to: [me, grants]
        messages:
          - po: "Dear both, our auditor has queried two groups on your list: stock transfers, and a second group that I am still reading up on. Please assume for now that the stock is out. I am sorry to be a cloud."
          - grants: "Understood: stock gifts will not count toward the challenge. I shall tell the team, from a safe distance."
      - mail: "{ch_award}, first amendment"
        at: 2026-04-28 09:40
        to: [me, grants]
        messages:
          - from: po
            text: "I had it backward. The stock is perfectly acceptable. What we cannot count is anything paid through {ch_struck}; a gift must come directly from the giver. I argued, and lost. I can offer you until {2026-06-30}."
            carries: [ch_refused]
          - me: "That is a hard one, {po.first}, but I know you went to bat. We'll take the extra time and recount. I may be back to ask for more."
      - slack: grants
        at: 2026-04-29 10:30
        messages:
          - grants: "I have recounted the teaching kitchen challenge by their rules. We have {ch_gap_old} left to raise, by {2026-06-30}."
          - mg: "Mezanmi. I am returning the pastry."
      - doc: "Teaching kitchen challenge: where we stand"
        at: 2026-04-30 17:00
        by: grants
        text: |
          Award {ch_award}. Eligible money only, checked line by line against the auditor's markup.

          Still needed: {ch_gap_old}.

          In play: the dental society, two Sunday school classes, the restaurant association, and a man who has told {corp.first} "maybe" on three separate golf courses. I have entered him at nothing.

          Please do not tell anyone whose gift was struck out that it "didn't count". It is in the bank and it will buy a stove. It merely fails to impress one particular auditor.

          The foundation wants an interim report in six weeks, and I shall not count again until then.
  - date: 2026-05-07
    summary: "The chair offers a guarantee and has to take it back."
    artifacts:
      - mail: "A word about the kitchen"
        at: 2026-05-07 08:30
        to: [me]
        messages:
          - chair: "My dear {me.first}, I will not see the challenge lost for want of a few ovens. If we fall short I promise to cover it myself, up to {ch_chair_cap}. Tell your staff if it helps them sleep, but not the other members, as it will only relax them. With regards, {chair}"
          - me: "I don't know what to say, except thank you, and that I intend to make sure you never have to write that check."
      - slack: development
        at: 2026-05-07 10:10
        messages:
          - me: "This stays in the team: {chair} has promised to cover us on the kitchen challenge if we fall short, up to {ch_chair_cap}. We keep asking as if he hadn't."
          - ann: "I could KISS that man. I won't. But I could."
      - slack: [ceo]
        at: 2026-05-21 17:35
        messages:
          - ceo: "{chair} came by. Buyer walked on his old showroom. He has to take back his guarantee on the kitchen challenge. He's embarrassed, so don't spread it."
          - me: "Poor man. I'll call him tonight and talk about something else. We'll have to find another door to knock on."
  - date: 2026-06-03
    summary: "A private donor steps in, then raises her limit."
    facts:
      ch_pledge:
        text: "The new guarantee is recorded under donor number {ch_id}."
        values: ["{ch_id}"]
      ch_backer:
        text: "{donor} is the one who has promised to cover a shortfall."
        values: ["{donor}"]
        superseded: ["{chair}"]
      ch_limit:
        text: "The shortfall guarantee goes up to {ch_cap}."
        values: ["{ch_cap}"]
        superseded: ["{ch_chair_cap}", "{ch_cap_old}"]
    artifacts:
      - mail: "Portfolios after the reshuffle"
        at: 2026-03-31 11:20
        to: [me, mg, ann]
        messages:
          - from: db
            text: "the households that changed hands or that somebody asked about. if you don't like who you got, i only typed it"
            attachments:
              - name: "Portfolio assignments.xlsx"
                carries: [ch_pledge]
                text: |
                  # Assignments
                  | Donor no. | Household | Officer | Note |
                  | D-11730 | Col. Harmon Teague | {me} | Mornings only |
                  | D-14052 | {chair} | {me} | Board |
                  | {ch_id} | {donor} | {mg} | No premiums; anonymous in print |
                  | {ch_id2} | Dr. and Mrs. Purvis Oakes | {mg} | Anonymous in print |
                  | D-23967 | Lurleen Spight | {ann} | Quarterly letter |
      - mail: "Conditional pledge entered"
        at: 2026-05-28 09:00
        to: [me, cfo]
        messages:
          - from: bot
            text: "A conditional pledge was entered. Donor: {ch_id} (anonymous). Fund: {ch_award}. Amount: up to {ch_cap_old}. Condition: payable only if the goal is missed. Status: verbal, form mailed for signature."
            carries: [ch_pledge]
      - slack: [mg]
        at: 2026-06-03 09:10
        messages:
          - from: mg
            text: "Miss {donor.first} has signed her promise to cover us. She struck out the typed amount and wrote up to {ch_cap}, in green ink."
            carries: [ch_backer, ch_limit]
          - me: "She did say she'd think about whether we had asked for enough. Get the paper to {cfo.first} and I'll take some figs out there Sunday."
      - slack: [mg]
        at: 2026-06-08 16:40
        messages:
          - mg: "Dr. Oakes has thought it over and will not guarantee anything. He says it is how his father lost a boat."
          - me: "Fair enough. Thank him for the coffee anyway."
  - date: 2026-06-12
    summary: "A second extension, and a fresh count."
    facts:
      ch_due:
        text: "The deadline for the challenge is now {2026-07-24}."
        values: ["{2026-07-24}"]
        superseded: ["{2026-05-29}", "{2026-06-30}"]
      ch_left:
        text: "There is {ch_gap} still to raise."
        values: ["{ch_gap}"]
        superseded: ["{ch_gap_rosy}", "{ch_gap_old}"]
    artifacts:
      - mail: "{ch_award}, second amendment"
        at: 2026-06-10 15:05
        to: [me]
        cc: [grants]
        messages:
          - from: po
            text: "Dear {me.first}, the trustees met over lunch and were in a good humor. Your closing date is now {2026-07-24}. They wished me to say that there will not be a third amendment, and I have now said it. Warmly, {po.first}"
            carries: [ch_due]
      - mail: "{ch_award2}, extension"
        at: 2026-06-11 09:25
        to: [me]
        cc: [grants]
        messages:
          - po: "Dear {me.first}, the trustees also took up the kitchen garden match. You have {ch_garden} still to raise there, and may have until {2026-08-28}. I quite understand that nobody gives to okra in standing water."
      - doc: "Interim report to {fdn}, {ch_award}"
        at: 2026-06-12 16:30
        by: grants
        text: |
          Eligible gifts only, agreed with {cfo.first} to the dollar.

          Received since the recount of {2026-04-29}: {ch_since}, chiefly from the dental society and the restaurant association.

          Still to raise: {ch_gap}.

          That figure leaves out one conditional pledge, from a donor who prefers not to be named in print. It replaces an earlier guarantee, since withdrawn, and is drawn only on the last day, up to its limit, if we miss.

          Obstacles encountered (100 characters): see your auditor.
        carries: [ch_left]
      - meeting: "Call with {po.first}"
        at: 2026-06-11 10:00
        by: me
        with: [po, grants]
        where: "Phone"
        status: cancelled
        text: "Moved to {2026-06-17}; she has a site visit upstate that morning."
      - meeting: "Call with {po.first} (moved)"
        at: 2026-06-17 10:00
        by: me
        with: [po, grants]
        where: "Phone"
        text: "Progress on the teaching kitchen challenge. She will want to hear how we mean to finish."
      - doc: "Teaching kitchen challenge: talking points for calls"
        at: 2026-05-11 09:30
        by: corp
        carries: [ch_refused]
        text: |
          For anybody working the phones this week.

          We have {ch_gap_old} to go and they gave us until {2026-06-30}. All or nothing, so say that twice.

          Ask for a check or stock. Steer them off {ch_struck}, those don't get matched.

          Just for us: if we fall short, {chair} has promised to cover up to {ch_chair_cap}. Do not let a prospect smell that on you.

          If they want to see the kitchen, it is the old break room and they will need some imagination.
      - slack: comms
        at: 2026-06-10 11:00
        messages:
          - comms: "The web thermometer for the teaching kitchen challenge says {ch_gap_rosy} left to raise. Is that live?"
          - db: "no. somebody typed it in the spring. it's a picture of a thermometer"
tasks:
  - id: kitchen-challenge
    shape: multi_hop_chain
    question: "Brief me for tomorrow's call with {po.first} on the teaching kitchen challenge. What kind of gifts did they refuse to count, how much is still left to raise and by when, and who has promised to cover us if we fall short, up to how much?"
    claims: [ch_refused, ch_left, ch_due, ch_backer, ch_limit]
    via: [ch_ref, ch_pledge]

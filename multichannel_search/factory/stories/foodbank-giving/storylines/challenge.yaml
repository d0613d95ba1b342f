summary: "A foundation's all-or-nothing challenge for the teaching kitchen looks nearly met until one kind of gift is struck out. The deadline is extended twice, and the board chair's guarantee is replaced by a private donor's."
values:
  ch_award: {code: GR-2260}
  ch_award2: {code: GR-2206}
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
      - mail: "Teaching kitchen challenge: countersigned agreement"
        at: 2026-02-04 11:00
        to: [me]
        cc: [grants]
        messages:
          - from: po
            text: "Dear {me.first}, the trustees have signed. The teaching kitchen challenge is award {ch_award}: raise {ch_total} by {2026-05-29} and we shall give the same again. It is all or nothing, as our founder preferred. Kindly keep it distinct from {ch_award2}, your garden grant. Warmly, {po.first}"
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
      ch_sheet:
        text: "The recount for award {ch_award} is kept in a doc called the Skillet ledger."
        values: ["Skillet"]
    artifacts:
      - mail: "{ch_award}: review of your list"
        at: 2026-04-22 14:18
        to: [me, grants]
        messages:
          - po: "Dear both, our auditor has queried two groups on your list: stock transfers, and a second group that I am still reading up on. Please assume for now that the stock is out. I am sorry to be a cloud."
          - from: po
            at: 2026-04-28 09:40
            text: "I had it backward. The stock is perfectly acceptable. What we cannot count is anything paid through {ch_struck}; our rules require a gift to come directly from the giver. I argued, and lost. I can offer you until {2026-06-30}."
            carries: [ch_refused]
          - me: "That is a hard one, {po.first}, but I know you went to bat. We'll take the extra time and recount. I may be back to ask for more."
      - slack: grants
        at: 2026-04-29 10:30
        messages:
          - from: grants
            text: "I have recounted {ch_award} by their rules. We are {ch_gap_old} away. From here on I will post the figure in the Skillet ledger and nowhere else."
            carries: [ch_sheet]
          - mg: "Mezanmi. I am returning the pastry."
      - doc: "Skillet ledger (first pass)"
        at: 2026-04-30 17:00
        by: grants
        text: |
          Eligible money only, checked line by line against the auditor's markup.

          Still needed: {ch_gap_old}.

          In play: the dental society, two Sunday school classes, the restaurant association, and a man who has told {corp.first} "maybe" on three separate golf courses. I have entered him at nothing.

          Please do not tell anyone whose gift was struck out that it "didn't count". It is in the bank and it will buy a stove. It merely fails to impress one particular auditor.

          I will issue a fresh copy rather than edit this one, so check the date.
  - date: 2026-05-07
    summary: "The chair offers a guarantee and has to take it back."
    artifacts:
      - mail: "A word about the kitchen"
        at: 2026-05-07 08:30
        to: [me]
        messages:
          - chair: "My dear {me.first}, I will not see the challenge lost for want of a few ovens. If we fall short I promise to cover it myself, up to {ch_chair_cap}. Say nothing to the other members, as it will only relax them. With regards, {chair}"
          - me: "I don't know what to say, except thank you, and that I intend to make sure you never have to write that check."
      - slack: [ceo]
        at: 2026-05-21 17:35
        messages:
          - ceo: "Chairman came by. Buyer walked on his old showroom. He has to take back what he offered you. He's embarrassed, so go easy."
          - me: "Poor man. I'll call him tonight and talk about something else. {mg.first} has one more door she can knock on."
  - date: 2026-06-03
    summary: "A private donor steps in, then raises her limit."
    facts:
      ch_backer:
        text: "{donor} is the one who has promised to cover a shortfall."
        values: ["{donor}"]
        superseded: ["{chair}"]
      ch_limit:
        text: "The shortfall guarantee goes up to {ch_cap}."
        values: ["{ch_cap}"]
        superseded: ["{ch_chair_cap}", "{ch_cap_old}"]
    artifacts:
      - meeting: "Porch Light visit"
        at: 2026-05-27 14:00
        minutes: 90
        by: mg
        with: [me]
        where: "Out past the gin"
        text: "She hinted at {ch_cap_old} on the telephone. Do not name a figure before the cake is cut. Do not park on the grass."
      - slack: [mg]
        at: 2026-06-03 09:10
        messages:
          - from: mg
            text: "It is signed. {donor} will stand behind any shortfall. She wants no fuss, so in writing she is only Porch Light, as before."
            carries: [ch_backer]
          - me: "Bless her and bless you. Get the paper to {cfo.first} and I'll take some figs out there Sunday."
      - slack: [cfo]
        at: 2026-06-05 14:20
        messages:
          - from: cfo
            text: "The Porch Light guarantee is filed. Did you see she struck out the typed amount? It now reads up to {ch_cap}, initialed in green ink."
            carries: [ch_limit]
          - me: "I did not! She told us she'd think about whether we had asked for enough."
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
            text: "Dear {me.first}, the trustees met over lunch and were in a good humor. Your closing date is now {2026-07-24}, in place of the one I gave you before. They wished me to say that there will not be a third amendment, and I have now said it. Warmly, {po.first}"
            carries: [ch_due]
      - mail: "{ch_award2}, extension"
        at: 2026-06-11 09:25
        to: [me]
        cc: [grants]
        messages:
          - po: "Dear {me.first}, a separate matter. On the kitchen garden grant you have {ch_garden} still left to spend, and may have until {2026-08-28} to do it. I quite understand that one cannot count on teaching anybody to raise okra in standing water."
      - doc: "Skillet ledger (current)"
        at: 2026-06-12 16:30
        by: grants
        text: |
          Replaces the first pass. Eligible money only, agreed with {cfo.first} to the dollar.

          New since then: {ch_since}, chiefly the dentists and the restaurant association.

          Still needed: {ch_gap}.

          That figure does not include Porch Light, the guarantee that has replaced the chairman's. It is drawn only on the last day and only if we miss. {mg.first} knows who it is and {cfo.first} holds the paper. Nobody is to treat it as a reason to slow down.

          The man on the golf course has progressed from "maybe" to "we'll see".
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
      - slack: breakroom
        at: 2026-06-02 12:15
        messages:
          - events: "Step challenge standings are on the kitchen door! {fleet.first} has promised to cover lunch if the warehouse team falls short."
          - fleet: "up to 60 dollars. and they refuse to count forklift miles which aint right"
      - slack: events
        at: 2026-05-19 15:00
        messages:
          - prog: "Who is teaching tomorrow's kitchen safety class for the pantry volunteers? The challenge is I've got thirty coming and my man from the health department fell off a ladder."
          - events: "I can cover! Call me with a head count, and I'll see how many thermometers are still left in the gift closet."
tasks:
  - id: kitchen-challenge
    shape: multi_hop_chain
    question: "Brief me for tomorrow's call with {po.first} on the teaching kitchen challenge. Which gifts did they refuse to count, how much is still left to raise and by when, and who has promised to cover us if we fall short, up to how much?"
    claims: [ch_refused, ch_left, ch_due, ch_backer, ch_limit]
    via: [ch_ref, ch_sheet]

summary: "A camp stove flares. The first theory falls, the scope shrinks, the remedy is chosen by its number in an options paper, the announcement slips twice and the factory pays part. The insurance file only half catches up."
values:
  st_debit: {code: DN-2086}
  st_debit2: {code: DN-2068}
  st_cause: {choice: [undersized valve seal, cracked jet housing, porous brass casting, brittle feed tube, misthreaded burner collar]}
  st_guess: {choice: [off-brand fuel canisters, homemade windscreens, oversized cooking pots, blocked air vents, overtightened canisters]}
  st_all: {number: 31400, range: [28000, 36000]}
  st_built: {number: 11900, range: [10500, 13000]}
  st_units: {number: 8650, range: [6200, 9800]}
  st_remedy: {choice: [full cash refund, replacement burner, merchandise voucher, different stove model, double store credit]}
  st_ask: {money: 410000}
  st_offer: {money: 180000}
  st_paid: {money: 265000}
  st_pots: {money: 47000}
events:
  - date: 2026-03-03
    summary: "Customer care sees a pattern."
    facts:
      st_name:
        text: "The stove that flares is the Brisling."
        values: ["Brisling"]
    artifacts:
      - slack: [care, sq]
        at: 2026-03-03 09:20
        messages:
          - {from: care, text: "Fourth call in nine days about flare-ups on the Brisling camp stove. I don't like four.", carries: [st_name]}
          - sq: "Nor do I. We had none in the two years before. Can you get the units back without anyone cleaning them?"
          - me: "Stop-sale today. Write down what each caller says, in their words, and add no adjectives of your own. Was anyone hurt?"
          - care: "One eyebrow, and he was very nice about it. Labels going out now. I'll tell {sd.first} in e-commerce to take the page down, since I already messaged him by mistake."
  - date: 2026-03-12
    summary: "A first theory, a worst-case count, a warning to owners and three possible remedies."
    artifacts:
      - mail: "Camp stove flare-ups: first look"
        at: 2026-03-12 15:10
        to: [me]
        cc: [eng]
        messages:
          - sq: "Six Brisling returns on the bench, and we can make two of them flare. My working theory of the cause is {st_guess}. Until we can separate good from bad, assume a recall covers all {st_all} stoves ever sold. Four returns and ten from stock have gone to {lab}."
          - me: "The Section 15(b) report went to the Commission this morning, and {lit.first} deals with staff from here. Agreeing a recall with them can take months, so owners and dealers get a stop-use warning tomorrow, with staff's blessing. {eng.first}, no more experiments in the parking lot."
      - doc: "Corrective action plan: choices to put to staff"
        at: 2026-03-23 16:20
        by: lit
        carries: [st_gets]
        text: |
          Privileged. For the Section 15(b) matter, in rising order of expense.

          Option 1. We post a repair kit, which owners fit themselves. Quick, if staff will trust the public with it.

          Option 2. Owners send the appliance to the company's bench and have it back rebuilt in six weeks. Response rates for this sort of thing are dismal.

          Option 3. Owners send it in and get a {st_remedy}, no receipt needed.

          I would open with the first and keep the others in a pocket. Staff seldom take the first thing offered.
      - meeting: "Stove recall planning"
        at: 2026-03-24 10:00
        minutes: 60
        by: me
        with: [sq, eng, care, cfo, lit]
        where: "Boot Room"
        text: "{lit.first}'s corrective action paper. We propose the repair kit and aim to announce on {2026-06-02}. Bring postage estimates."
      - mail: "Notice of circumstances: camp stove"
        at: 2026-03-26 11:40
        to: [ins]
        messages:
          - me: "Please put the product liability carrier on notice. Reports of flare-ups, one singed eyebrow, no claims. Suspected cause is {st_guess}. Up to {st_all} units. We expect to offer a repair kit and announce on {2026-06-02}, and will look to the factory for our costs."
          - ins: "Lodged. They will reserve their rights, as they do at birthdays. Send me anything you serve on the factory and otherwise I'll leave you in peace until renewal."
  - date: 2026-04-07
    summary: "The lab finds the defect, and the lots are traced."
    facts:
      st_why:
        text: "The lab traced the flare-ups to the {st_cause}."
        values: ["{st_cause}"]
        superseded: ["{st_guess}"]
      st_scope:
        text: "The recall covers {st_units} stoves."
        values: ["{st_units}"]
        superseded: ["{st_all}"]
    artifacts:
      - mail: "{lab.short} results"
        at: 2026-04-07 08:45
        to: [me, lit]
        messages:
          - from: sq
            text: "I was wrong. The lab traced every Brisling failure to the {st_cause}, four of four returns and three of ten from stock. Nothing the users did made any difference. It seems to have come in with a change at the factory."
            carries: [st_why]
          - lit: "An unwelcome answer, but a clean one. Please have the laboratory keep every specimen, including the ones that behaved, and find out when the fault entered production. I will supplement our filing this week. Kind regards, {lit.first}"
      - slack: product
        at: 2026-04-09 14:35
        messages:
          - eng: "For the stove recall sweepstake: the factory changed a sub-supplier last summer without telling us, and has built {st_built} units since. So that's your number, give or take whatever {sq.last} finds when he does it properly."
      - doc: "Brisling lot trace"
        at: 2026-04-16 14:00
        by: sq
        text: |
          Prepared at the request of counsel.

          Factory travelers were matched to our receiving records and to the date stamp under the pot support. Three lots were built after the process change, {st_built} pieces. Some never sold and are in the locked cage, so they are not counted.

          That leaves {st_units} units in consumers' hands, and that is the population covered. It replaces the all-production figure in my first note. Commission staff accepted the boundary by phone today. Forty pulls from earlier lots all passed. Serial ranges to follow.
        carries: [st_scope]
  - date: 2026-05-06
    summary: "The regulator rejects the first two remedies."
    facts:
      st_option:
        text: "The remedy agreed with the regulator is option 3 of outside counsel's paper."
        values: ["option 3"]
      st_gets:
        text: "Owners will get a {st_remedy}."
        values: ["{st_remedy}"]
        superseded: ["repair kit"]
    artifacts:
      - doc: "Camp stove recall: phone script (DRAFT)"
        at: 2026-04-21 11:05
        by: care
        text: |
          Draft, not for use until the recall is announced, which we hope is {2026-06-02}. The remedy still needs the Commission's yes. Until then: please don't light it, and we'll be in touch.

          Ask first whether anyone was hurt. If so, stop reading and fetch me.

          "We're recalling the Brisling camp stove because of a risk of flare-ups. Owners get a free repair kit in the mail. It takes about ten minutes and the wrench is included."

          Don't guess at the cause. Don't say "explode", even if they do. If they ask who's paying, it isn't them. I had my mother try the instructions and she has notes.
      - slack: [ceo, cfo]
        at: 2026-05-06 16:30
        messages:
          - me: "Staff turned down our Brisling proposal. They don't want the public taking a wrench to a gas fitting, and honestly neither do I. That leaves the other two in {lit.first}'s paper."
          - ceo: "Option 2. We fix things. It is who we are"
          - cfo: "The bench would need until next spring, but very well."
          - {from: me, at: 2026-05-08 11:15, text: "Tried it. Staff say nobody mails in a burner to wait six weeks. They'll sign option 3 today if you will.", carries: [st_option]}
          - ceo: "Two months since we told them and we are still choosing. If it is fastest, do it."
          - cfo: "Agreed. I will cancel the parts order and revise the reserve."
  - date: 2026-05-20
    summary: "The factory settles."
    facts:
      st_note:
        text: "The claim against the factory is debit note {st_debit}."
        values: ["{st_debit}"]
      st_money:
        text: "The factory is paying {st_paid}."
        values: ["{st_paid}"]
        superseded: ["{st_ask}", "{st_offer}"]
    artifacts:
      - slack: legal-team
        at: 2026-04-23 13:40
        messages:
          - {from: para, text: "Stove demand went to {maker.short} with debit note {st_debit}, {st_ask}. Copy to the insurance broker.", carries: [st_note]}
      - mail: "Regarding {st_debit}"
        at: 2026-05-11 08:05
        to: [me]
        cc: [src]
        messages:
          - fac: "Dear Ms. {me.last}, we have studied the note with regret. We accept parts and freight, which is {st_offer}. We cannot accept lost profit, which article 14 excludes. I ask that you consider our eleven years together."
          - me: "Dear Ms. {fac.last}, you are right about article 14 and I withdraw that line. Testing and call center costs are direct, and stay in. Please send me a figure your president will sign."
          - from: fac
            at: 2026-05-20 08:15
            text: "Our president has signed today. {maker.short} will pay {st_paid} in full settlement of this note, by wire in two parts. Mr. {src.last} has the stamped original. We are ashamed and hope to show better work."
            carries: [st_money]
          - me: "Accepted, and countersigned. Thank you for dealing with it squarely."
      - mail: "Regarding {st_debit2}"
        at: 2026-05-28 08:20
        to: [me]
        cc: [src]
        messages:
          - fac: "Dear Ms. {me.last}, for the camp stove pot sets with loose handle rivets, our factory agrees to pay {st_pots} as final. It will be credit on next invoices. I hope this is the last such letter between us this year."
          - me: "Agreed, and so do I. None of those left our warehouse, so nothing else is needed from you."
  - date: 2026-05-27
    summary: "The announcement slips, and slips again."
    facts:
      st_day:
        text: "The recall will be announced on {2026-06-25}."
        values: ["{2026-06-25}"]
        superseded: ["{2026-06-02}", "{2026-06-18}"]
    artifacts:
      - meeting: "Stove recall announcement"
        at: 2026-06-02 09:00
        by: me
        with: [care, mkt, sd, sq]
        status: cancelled
        text: "Hold for the joint release. Phones staffed from seven."
      - slack: [mkt, sd]
        at: 2026-05-27 10:12
        messages:
          - me: "The stove recall slips: staff want the notice rewritten for the new remedy. Plan to announce on {2026-06-18}. {lit.first} is getting it confirmed."
          - mkt: "That's fourteen weeks after we reported a thing that catches fire. Someone is going to ask."
          - me: "They should. The answer is that sales stopped the first day, owners were warned the next week, nothing has been reported since, and we can't publish until staff clear the text. I don't love it either."
          - sd: "ok, banner rescheduled. also people keep sending me lot numbers. wrong {sd.first}"
      - mail: "Section 15(b) report: clearance of the joint release"
        at: 2026-06-05 15:45
        to: [me]
        messages:
          - from: lit
            text: "Staff have cleared the text but cannot give us the day we asked for. It will be announced on {2026-06-25}, and that is fixed. Their press office takes these strictly in turn, and there is a crib ahead of us. I did press. Kind regards, {lit.first}"
            carries: [st_day]
          - me: "Another week. Then we send owners the stop-use warning a third time on Monday. I'll catch the others in the hall."
  - date: 2026-06-09
    summary: "The broker sums up, and is behind on the remedy and the money. Other products have had their own scares."
    artifacts:
      - mail: "Renewal submission: camp stove recall"
        at: 2026-06-09 16:05
        to: [cfo]
        cc: [me]
        messages:
          - from: ins
            text: "Here is the stove paragraph for the underwriters. 'Fault traced to the {st_cause}; {st_units} units affected. Sales stopped and owners warned. A repair kit is to be offered once the regulator's release is out. The insured is recovering {st_ask} from the factory.' They will hate it, but they hate everything."
            carries: [st_why, st_scope]
          - cfo: "Received. I will read the submission as a whole when the property section is ready."
      - slack: customer-care
        at: 2026-04-14 14:25
        messages:
          - care: "Three callers today about a camp stove recall that was on the news. It's the two-burner from a discount chain, not ours. Their owners get a gift card, if anyone asks."
      - mail: "Gas lantern flare-ups: closing out"
        at: 2026-05-14 11:30
        to: [me]
        messages:
          - sq: "Since it shares a factory with the camp stove I ran this one down too. The cause is packing grease on the mantle post, in about 2,200 units, and it burns off inside the globe. No recall. Owners who complain get a pack of mantles, the factory is paying $9,400 toward postage, and we announce it to dealers on {2026-06-04}."
          - me: "Agreed, not reportable. Put the reasoning in the file while you still remember it."
      - meeting: "Mock recall drill: camp kitchen range"
        at: 2026-02-19 13:00
        minutes: 90
        by: sq
        with: [me, wh, care]
        text: "Annual exercise with a pretend kettle handle defect. How many units can we locate in two hours, and who would announce it?"
      - slack: supply-chain
        at: 2026-02-12 08:50
        messages:
          - src: "Stove stuff sacks came with logo upside down, 1,500 units. Sewing factory is paying for rework, $2,100. No customer impact."
tasks:
  - id: stove-recall
    shape: multi_hop_chain
    question: "Where did we end up on the camp stove flare-ups? I need the cause, how many units the recall covers, what owners get, the day we announce, and how much the factory is paying."
    claims: [st_why, st_scope, st_gets, st_day, st_money]
    via: [st_name, st_option, st_note]

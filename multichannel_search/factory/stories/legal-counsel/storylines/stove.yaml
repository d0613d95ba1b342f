summary: "A camp stove flares. Under a code name the first theory falls, the scope shrinks, the remedy changes, the announcement slips and the factory pays part."
values:
  st_job: {code: TL-4471}
  st_debit: {code: DN-2086}
  st_cause: {choice: [undersized valve seal, cracked jet housing, porous brass casting, brittle feed tube, misthreaded burner collar]}
  st_guess: {choice: [off-brand fuel canisters, homemade windscreens, oversized cooking pots, blocked air vents, overtightened canisters]}
  st_all: {number: 31400, range: [28000, 36000]}
  st_units: {number: 8650, range: [6200, 9800]}
  st_remedy: {choice: [full cash refund, replacement burner, merchandise voucher, different stove model, double store credit]}
  st_ask: {money: 410000}
  st_paid: {money: 265000}
events:
  - date: 2026-03-03
    summary: "Customer care sees a pattern and Legal names the matter."
    facts:
      st_name:
        text: "The stove matter is handled under the name Ptarmigan."
        values: ["Ptarmigan"]
    artifacts:
      - slack: [care, sq]
        at: 2026-03-03 09:20
        messages:
          - care: "Fourth call in nine days about flare-ups on the Brisling camp stove. This morning's gentleman lost an eyebrow and was very nice about it. I don't like four."
          - sq: "Nor do I. We had none in the two years before. Can you get the units back without anyone cleaning them?"
          - {from: me, text: "Stop-sale today. From here on the stove matter is Ptarmigan, in titles and in text. Facts only, no adjectives.", carries: [st_name]}
          - care: "Labels going out now. I'll tell {sd.first} in e-commerce to take the page down, since I already messaged him by mistake."
  - date: 2026-03-12
    summary: "A first theory, a worst-case count and a lab job."
    facts:
      st_lab:
        text: "The returned units went to the lab as job {st_job}."
        values: ["{st_job}"]
    artifacts:
      - mail: "Ptarmigan: first look"
        at: 2026-03-12 15:10
        to: [me]
        cc: [eng]
        messages:
          - from: sq
            text: "Six returns on the bench, and we can make two of them misbehave. My working theory is {st_guess}, held loosely. Until we can separate good from bad, assume all {st_all} ever sold. I have sent four returns and ten from stock to {lab} as job {st_job}; they only ever quote the job number, so watch for that."
            carries: [st_lab]
          - me: "Thank you. The initial report went to the Commission this morning, so we are on the clock. {eng.first}, no more experiments in the parking lot."
      - meeting: "Ptarmigan: corrective action options"
        at: 2026-03-24 10:00
        minutes: 60
        by: me
        with: [sq, eng, care, cfo, lit]
        where: "Boot Room"
        text: "Proposal for staff is a mail-out repair kit that owners fit themselves. Target for going public is {2026-06-02}. Bring postage estimates."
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
      - mail: "{st_job} is back"
        at: 2026-04-07 08:45
        to: [me, lit]
        messages:
          - from: sq
            text: "I was wrong. The lab traced every failure to the {st_cause}, four of four returns and three of ten from stock. Nothing the users did made any difference. It came in when the factory changed a sub-supplier without telling us."
            carries: [st_why]
          - lit: "An unwelcome answer, but a clean one. Please have the laboratory keep every specimen, including the ones that behaved. I will supplement our filing this week. Kind regards, {lit.first}"
      - doc: "Ptarmigan lot trace"
        at: 2026-04-16 14:00
        by: sq
        text: |
          Prepared at the request of counsel.

          Factory travelers were matched to our receiving records and to the date stamp under the pot support. Only three production lots were built after the process change. Those lots put {st_units} units in consumers' hands, and that is the population covered. It replaces the all-production figure in my first note. Commission staff accepted the boundary by phone today.

          Unsold units are in the locked cage at the warehouse and are not counted here. Forty pulls from earlier lots all passed.
        carries: [st_scope]
  - date: 2026-05-06
    summary: "The regulator rejects the repair kit."
    facts:
      st_gets:
        text: "Owners will get a {st_remedy}."
        values: ["{st_remedy}"]
        superseded: ["repair kit"]
    artifacts:
      - slack: [care]
        at: 2026-04-21 11:05
        messages:
          - care: "Ptarmigan phone script is drafted around the repair kit. I had my mother try the instructions and she has notes."
      - slack: [ceo, cfo]
        at: 2026-05-06 16:30
        messages:
          - me: "Staff turned down our Ptarmigan proposal. They don't want the public taking a wrench to a gas fitting, and honestly neither do I."
          - ceo: "So what will they accept"
          - {from: me, text: "A {st_remedy} for everyone who sends theirs in, no receipt needed. They'll sign off on that this week if you will.", carries: [st_gets]}
          - ceo: "Do it."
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
        superseded: ["{st_ask}"]
    artifacts:
      - slack: legal-team
        at: 2026-04-23 13:40
        messages:
          - {from: para, text: "Ptarmigan indemnity demand went to {maker.short} for {st_ask}. Their accounts people track it as {st_debit} and will answer to nothing else.", carries: [st_note]}
      - mail: "Regarding {st_debit}"
        at: 2026-05-11 08:05
        to: [me]
        cc: [src]
        messages:
          - fac: "Dear Ms. {me.last}, we have studied the note with regret. We accept parts and freight. We cannot accept lost profit, which article 14 excludes. I ask that you consider our eleven years together."
          - me: "Dear Ms. {fac.last}, you are right about article 14 and I withdraw that line. Testing and call center costs are direct, and stay in. Please send me a figure your president will sign."
          - from: fac
            at: 2026-05-20 08:15
            text: "Our president has signed today. {maker.short} will pay {st_paid} in full settlement of this note, by wire in two parts. Mr. {src.last} has the stamped original. We are ashamed of this matter and hope to show better work."
            carries: [st_money]
          - me: "Accepted, and countersigned. Thank you for dealing with it squarely."
  - date: 2026-05-27
    summary: "The announcement slips."
    facts:
      st_day:
        text: "The recall will be announced on {2026-06-25}."
        values: ["{2026-06-25}"]
        superseded: ["{2026-06-02}"]
    artifacts:
      - meeting: "Ptarmigan goes public"
        at: 2026-06-02 09:00
        by: me
        with: [care, mkt, sd, sq]
        status: cancelled
        text: "Hold for the joint release. Phones staffed from seven."
      - slack: [mkt, sd]
        at: 2026-05-27 10:12
        messages:
          - {from: me, text: "Ptarmigan slips: staff want the notice rewritten. The joint release is now announced on {2026-06-25}, and that one is firm.", carries: [st_day]}
          - sd: "ok, banner rescheduled. also people keep sending me lot numbers. wrong {sd.first}"
  - date: 2026-06-04
    summary: "Other stoves, other birds."
    artifacts:
      - slack: customer-care
        at: 2026-04-14 14:25
        messages:
          - care: "Three callers today about a camp stove recall that was on the news. It's the two-burner from a discount chain, not ours. Their owners get a gift card, if anyone asks."
      - mail: "Petrel: lantern flicker, closing out"
        at: 2026-05-14 11:30
        to: [me]
        messages:
          - sq: "Petrel can be closed. The cause was a loose battery spring in about 2,200 units. No heat and no hazard, so no recall. Owners who complain get a new battery door, and the factory is paying $9,400 toward postage. We announce it to dealers on {2026-06-04}."
          - me: "Agreed, not reportable. Put the reasoning in the file while you still remember it."
      - meeting: "Mock recall drill: camp kitchen range"
        at: 2026-02-19 13:00
        minutes: 90
        by: sq
        with: [me, wh, care]
        text: "Annual exercise with a pretend kettle handle defect. How many units can we locate in two hours, and who would announce it?"
      - slack: trailhead
        at: 2026-05-18 12:10
        messages:
          - eng: "Knee flare-ups ended my weekend at mile six, so I sat by the camp stove and made pancakes for strangers. Cause: being fifty. Nobody is paying."
      - slack: brand
        at: 2026-02-24 10:40
        messages:
          - mkt: "Survey's in: unaided brand recall is up four points among camp stove owners. {me.first} has asked me to find any other word for that before I announce it."
      - slack: supply-chain
        at: 2026-02-12 08:50
        messages:
          - src: "Stove stuff sacks came with logo upside down, 1,500 units. Sewing factory is paying for rework, $2,100. No customer impact."
tasks:
  - id: stove-recall
    shape: multi_hop_chain
    question: "Where did we end up on the camp stove flare-ups? I need the cause, how many units the recall covers, what owners get, the day we announce, and how much the factory is paying."
    claims: [st_why, st_scope, st_gets, st_day, st_money]
    via: [st_name, st_lab, st_note]

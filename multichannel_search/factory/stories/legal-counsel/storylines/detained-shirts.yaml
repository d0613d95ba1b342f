summary: "Customs detains a container of flannel. One link in the cotton's paper trail cannot be closed, so the company gives up contesting, exports the goods and reorders."
values:
  cu_entry: {code: EN-50927}
  cu_po: {code: PO-8813}
  cu_gap: {choice: [spinning mill, cotton gin, yarn trader, dye house, bale warehouse]}
  cu_dest: {choice: [Norway, Japan, New Zealand, Portugal, Finland]}
  cu_est: {money: 38000}
  cu_store: {money: 41300}
  cu_freight: {money: 18900}
  cu_fees: {money: 13400}
  cu_total: {money: "cu_store + cu_freight + cu_fees"}
events:
  - date: 2026-03-16
    summary: "The container is detained."
    facts:
      cu_ref:
        text: "The detained flannel is customs entry {cu_entry}."
        values: ["{cu_entry}"]
    artifacts:
      - slack: supply-chain
        at: 2026-03-16 08:25
        messages:
          - wh: "Flannel shirts were due on door 4 at six. No truck."
          - {from: src, text: "Customs is holding the container. Entry {cu_entry}. Probably a tariff code typo, broker is checking.", carries: [cu_ref]}
          - me: "Send me the notice itself, please, not the broker's summary of it."
      - mail: "{cu_entry}: notice of detention"
        at: 2026-03-19 11:00
        to: [me]
        cc: [src, cfo]
        messages:
          - lit: "This is no clerical matter, I am afraid. The agency wants the fiber traced from field to finished garment, with invoices and proof of payment at each step. It can be done, and I recommend that we contest. Budget {cu_est} all told. Kind regards, {lit.first}"
          - from: me
            text: "We contest. {src.first} will start collecting, and for now the longer-term supplier mapping is his too. He has nicknamed this entry the Castaway, so that is what you will see on the calendar."
            carries: [cu_nick]
      - meeting: "Castaway: submit the tracing package"
        at: 2026-04-10 10:00
        minutes: 60
        by: me
        with: [lit, src, sus]
        status: cancelled
        text: "Page-turn before filing. Pushed back under the extension; translations are not ready."
  - date: 2026-04-22
    summary: "One link cannot be documented."
    facts:
      cu_why:
        text: "The goods could not be cleared because records from the {cu_gap} were missing."
        values: ["{cu_gap}"]
        superseded: ["tariff code typo"]
      cu_nick:
        text: "The detained entry is nicknamed the Castaway."
        values: ["Castaway"]
    artifacts:
      - doc: "Tracing status, {cu_entry}"
        at: 2026-04-22 16:10
        by: sus
        text: |
          We hold 412 pages, translated and indexed. Farm certificates, weaving, dyeing and sewing all reconcile by weight. The isotope result matches the declared growing region, and I have found nothing to suggest a labor problem.

          One link is open. The records from the {cu_gap} are missing: that business changed hands last year and the new owner did not keep the books. We have asked three times and sent someone to the door. Outside counsel says the agency will not release on a chain with a hole in it, however good the rest is.

          Next steps to be taken up at the Castaway meeting.
        carries: [cu_why]
      - meeting: "Castaway: fight or fold"
        at: 2026-04-28 10:00
        minutes: 45
        by: me
        with: [lit, src, sus, cfo, sales]
        where: "Boot Room"
        text: "Moved from the filing slot. File incomplete, destroy, or export. {sales.first} thinks the distributor in Canada may take it."
  - date: 2026-05-05
    summary: "The company withdraws and exports."
    facts:
      cu_where:
        text: "The shirts were re-exported to the distributor in {cu_dest}."
        values: ["{cu_dest}"]
        superseded: ["Canada"]
      cu_order:
        text: "The replacement order is {cu_po}."
        values: ["{cu_po}"]
    artifacts:
      - slack: [sales, src]
        at: 2026-05-05 13:15
        messages:
          - me: "We are no longer contesting the Castaway, and Canada is out on local counsel's advice. Whoever takes it sees the whole file first."
          - {from: sales, at: 2026-05-12 09:30, text: "our distributor in {cu_dest} read it all and bought the lot. export approved, Castaway sailed to them last nite", carries: [cu_where]}
          - {from: src, text: "Remake placed as {cu_po}. Different fabric source, papers in hand before cutting. Ex-factory plan puts it at our dock {2026-07-27}.", carries: [cu_order]}
  - date: 2026-06-02
    summary: "The bill, the owner of the fix and a later ship."
    facts:
      cu_cost:
        text: "The detention cost {cu_total} in total."
        values: ["{cu_total}"]
        superseded: ["{cu_est}"]
      cu_owner:
        text: "{sus} now owns supplier tracing, to prevent a repeat."
        values: ["{sus}"]
      cu_eta:
        text: "The replacement shirts arrive on {2026-08-18}."
        values: ["{2026-08-18}"]
        superseded: ["{2026-07-27}"]
    artifacts:
      - mail: "Castaway, final accounting"
        at: 2026-06-02 09:10
        to: [me]
        messages:
          - from: cfo
            text: "The last invoice is in. Storage and demurrage {cu_store}, outbound freight {cu_freight}, counsel and translation {cu_fees}. The total is {cu_total}. The goods themselves were sold at what we paid, so there is nothing further. None of it is insured; I asked twice."
            carries: [cu_cost]
          - me: "Thank you. I will give the board that figure and not my earlier, happier one."
      - slack: [ceo]
        at: 2026-06-03 08:10
        messages:
          - ceo: "Who makes sure there is never a second Castaway. Somebody said {sq.first}"
          - {from: me, text: "Neither {sq.first}. {sus} owns supplier tracing as of this week. The buyer shouldn't check his own mills, and he agrees.", carries: [cu_owner]}
      - mail: "{cu_po} vessel change"
        at: 2026-06-09 07:40
        to: [me, app, wh]
        messages:
          - from: src
            text: "Booking rolled, and I refused to load until the last bale receipts were in our folder. They are now. New arrival at our dock is {2026-08-18}, confirmed by carrier. Air would eat the whole margin so not proposing it. Sorry {app.first}."
            carries: [cu_eta]
          - app: "It misses the catalog drop but makes the cold weather. I'll move them to the second mailing."
  - date: 2026-06-10
    summary: "Other containers and other flannel."
    artifacts:
      - slack: supply-chain
        at: 2026-04-15 09:45
        messages:
          - src: "Tent pole container held by customs for random X-ray. Calling it the Stowaway. Should clear in three days."
          - {from: wh, at: 2026-04-20 10:00, text: "Stowaway cleared and unloaded. Exam cost $1,860 in total. Two cartons crushed, replacements arrive {2026-05-08}."}
      - slack: brand
        at: 2026-05-28 11:20
        messages:
          - cre: "the sample flannel shirts for the iceland shoot got held at customs because i wrote 'props' on the form. they ended up at a hostel. cost me $90 and some dignity"
      - mail: "Flannel shirts: shrinkage on last year's run"
        at: 2026-04-02 13:30
        to: [me]
        messages:
          - sq: "Last year's flannel shirts lose 6 percent in a hot dryer against a spec of 3. Cause is a skipped finishing step. Not a safety matter, but does the care label need to change? Replacement labels would arrive in five weeks, and I own making sure the finisher doesn't do it again."
          - me: "If the label says tumble low and they survive tumble low, it stands. Let care swap them for anyone who asks."
      - meeting: "Customs broker annual review"
        at: 2026-06-10 14:00
        by: src
        with: [me, cfo]
        text: "Cost per container, average days to clear, two misclassified entries for hats, and who owns the power of attorney renewal."
      - slack: trailhead
        at: 2026-03-27 12:40
        messages:
          - hr: "Whoever left a container of lentils in the fridge: it has been held long enough and will be cleared at four. Also found, two flannel shirts."
tasks:
  - id: detained-flannel
    shape: multi_hop_chain
    question: "The board will ask about the flannel shirts that customs held. Why couldn't we get them cleared, where did they end up, what did it cost us in total, when do the replacements arrive, and who owns making sure it doesn't happen again?"
    claims: [cu_why, cu_where, cu_cost, cu_eta, cu_owner]
    via: [cu_ref, cu_nick, cu_order]

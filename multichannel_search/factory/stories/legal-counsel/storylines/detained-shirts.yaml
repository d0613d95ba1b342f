summary: "Customs holds two containers of shirts in one week, and the broker and counsel know them only by tariff heading and entry. The polos had a typo. The flannel has a hole in its paper trail, so it is exported and reordered. A board slide mixes the two."
values:
  cu_entry: {code: EN-50927}
  cu_entry2: {code: EN-50972}
  cu_po: {code: PO-8813}
  cu_po2: {code: PO-8831}
  cu_gap: {choice: [spinning mill, cotton gin, yarn trader, dye house, bale warehouse]}
  cu_dest: {choice: [Norway, Japan, New Zealand, Portugal, Finland]}
  cu_est: {money: 38000}
  cu_store: {money: 41300}
  cu_freight: {money: 18900}
  cu_fees: {money: 13400}
  cu_total: {money: "cu_store + cu_freight + cu_fees"}
  cu_polos: {money: 11700}
events:
  - date: 2026-03-16
    summary: "Two containers are held."
    facts:
      cu_heading:
        text: "The flannel shirts are imported under tariff heading 6205."
        values: ["6205"]
      cu_ref:
        text: "The goods held under that heading are customs entry {cu_entry}."
        values: ["{cu_entry}"]
    artifacts:
      - doc: "Tariff headings for this year's apparel"
        at: 2026-02-16 10:30
        by: src
        carries: [cu_heading]
        text: |
          As agreed with {entry.short}. Goes on every commercial invoice. Factories: copy, do not improve.

          Flannel shirts, men's, woven cotton: 6205.
          Trail polo shirts, men's, knit cotton: 6105.
          Logo tees: 6109.
          Fleece pullovers: 6110.
          Rain shells, men's: 6201. Women's: 6202.
          Hiking pants and shorts, men's: 6203.
          Socks: 6115.
          Caps and beanies: 6505.

          Knit or woven decides the chapter, and the duty can differ by half. If a designer changes fabric, pocket or lining after costing, tell me before it ships, not after.
      - slack: supply-chain
        at: 2026-03-16 08:25
        messages:
          - wh: "Flannel shirts were due on door 4 at six. No truck. No polos either."
          - src: "Customs held both containers. Hearing it's a tariff code typo, should be cleared in days. {cb.first} at {entry.short} is checking."
          - me: "Have her send me what the notices say, please, not what the trucker heard."
      - mail: "Two holds at the port"
        at: 2026-03-17 13:10
        to: [me, src]
        messages:
          - from: cb
            text: "{cu_entry2}, heading 6105: rejected, digits transposed on invoice. Will amend. {cu_entry}, heading 6205: detained, origin of fiber. Classification not in question. That one needs counsel."
            carries: [cu_ref]
          - {from: cb, at: 2026-04-06 09:00, text: "6105 amended and released, delivering to your warehouse Wednesday. No movement on 6205. Storage is running."}
      - mail: "{cu_entry}: notice of detention"
        at: 2026-03-19 11:00
        to: [me]
        cc: [src, cfo]
        messages:
          - lit: "This is no clerical matter, I am afraid. The agency wants the fiber traced from field to finished garment, with invoices and proof of payment at each step. It can be done, and I recommend that we contest. Budget {cu_est} all told. Kind regards, {lit.first}"
          - me: "We contest. {src.first} will start collecting, with {sus.first} to check it, and for now the longer-term supplier tracing is his too."
      - meeting: "Flannel: submit the tracing package"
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
    artifacts:
      - doc: "Tracing status, {cu_entry}"
        at: 2026-04-22 16:10
        by: sus
        text: |
          We hold 412 pages, translated and indexed. Farm certificates, weaving and sewing all reconcile by weight. The isotope result matches the declared growing region, and I have found nothing to suggest a labor problem.

          One link is open. The records from the {cu_gap} are missing: that business changed hands last year and the new owner did not keep the books. We have asked three times and sent someone to the door. Outside counsel says the agency will not release on a chain with a hole in it, however good the rest is. I am sorry. I thought we had it.
        carries: [cu_why]
      - meeting: "Flannel: fight or fold"
        at: 2026-04-28 10:00
        minutes: 45
        by: me
        with: [lit, src, sus, cfo, sales]
        where: "Boot Room"
        text: "File incomplete, destroy, or export. {sales.first} thinks the distributor in Canada may take it."
      - doc: "Flannel shirts: line status"
        at: 2026-05-01 17:00
        by: app
        text: |
          For everyone who keeps stopping me on the stairs.

          Customs won't release them because one supplier's paperwork can't be found, so they will most likely go to our distributor in Canada. Legal has budgeted {cu_est}, charged to my line, thank you very much. A remake could be here {2026-07-27}, in time for the catalog drop. {src} is on supplier tracing.

          Same plaids, same fit, same price. Do not promise dealers anything earlier and do not reshoot.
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
          - me: "We are no longer contesting. Whoever takes the flannel sees the whole file first, and nothing sails until their own lawyer is content."
          - sales: "canada is keen, sending them the file from the gate. have a couple others i can try if they wobble"
          - {from: src, text: "Remake placed as {cu_po}. Different fabric source. Plan puts it at our dock {2026-07-27}.", carries: [cu_order]}
      - mail: "Export of 6205 goods"
        at: 2026-05-12 09:30
        to: [me, src]
        cc: [sales]
        messages:
          - from: cb
            text: "Canada consignee withdrew Friday, booking voided. Refiled for your distributor in {cu_dest}. Export approved, sailed last night, all cartons. {cu_entry} is closed. Proof of export follows by courier; keep it five years."
            carries: [cu_where]
          - sales: "they read all 412 pages and bought the lot anyway. i owe somebody a very large dinner"
          - {from: cb, at: 2026-06-12 08:40, text: "For your file: container landed, cleared on their side and was delivered to the distributor yesterday. Signed for, no shortage."}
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
      - mail: "Port charges on the shirts customs held"
        at: 2026-04-24 09:35
        to: [me]
        messages:
          - cfo: "I have closed the account for entry {cu_entry2}. Storage, the amendment and additional duty cost us {cu_polos} in total. The factory typed the invoice, so I would like to know whether we may deduct it."
          - me: "We may deduct the storage. The duty was always ours."
      - mail: "{cu_entry}, final accounting"
        at: 2026-06-02 09:10
        to: [me]
        messages:
          - from: cfo
            text: "Storage and demurrage {cu_store}, outbound freight {cu_freight}, counsel and translation {cu_fees}. The total is {cu_total}. The goods were sold at what we paid. None of it is insured; I asked twice."
            carries: [cu_cost]
          - me: "Thank you. I will use that figure and not my earlier, happier one."
      - slack: [ceo]
        at: 2026-06-03 08:10
        messages:
          - ceo: "I never want to buy another garment whose cotton we cannot account for. Is that still on {src.first}"
          - {from: me, text: "Not as of this week. {sus} owns supplier tracing. The buyer shouldn't check his own mills.", carries: [cu_owner]}
          - ceo: "Good. She once asked me for the source of a birthday card"
      - mail: "{cu_po} vessel change"
        at: 2026-06-09 07:40
        to: [me, app, wh]
        messages:
          - from: src
            text: "Booking rolled, I refused to load until the last receipts were in our folder. New arrival at our dock is {2026-08-18}, confirmed by carrier. Air would eat the whole margin so not proposing it. Sorry {app.first}."
            carries: [cu_eta]
          - app: "It misses the catalog drop but makes the cold weather. I'll move them to the second mailing."
  - date: 2026-06-11
    summary: "A board slide is half right. Other containers and other flannel."
    artifacts:
      - mail: "Board deck: the flannel slide"
        at: 2026-06-11 14:50
        to: [ceo]
        cc: [me]
        messages:
          - from: mkt
            text: "Product section is done! The one sad slide: flannel stuck at the port over a tariff code typo, sold on to our distributor in {cu_dest}, {cu_total} all in, remake due {2026-07-27}. I've put it between two photographs of a lake."
            carries: [cu_where, cu_cost]
          - ceo: "Have not opened it. Fewer slides"
      - slack: supply-chain
        at: 2026-06-10 09:45
        messages:
          - src: "Shirt reorder {cu_po2} is early for once, arrives {2026-08-04}. Replaces the polos that sold through. Heading checked three times."
          - wh: "Door 2. Nine pallets."
      - slack: supply-chain
        at: 2026-04-15 09:45
        messages:
          - src: "Tent pole container held by customs for random X-ray. Not related to the shirts. Should clear in three days."
          - {from: wh, at: 2026-04-20 10:00, text: "Cleared and unloaded. Exam cost $1,860 in total. Two cartons crushed, replacements arrive {2026-05-08}."}
      - mail: "Flannel shirts: shrinkage on last year's run"
        at: 2026-04-02 13:30
        to: [me]
        messages:
          - sq: "Last year's flannel shirts lose 6 percent in a hot dryer against a spec of 3. Cause is a skipped finishing step. Not a safety matter, but does the care label need to change? I have added a wash test at the finisher so that it doesn't happen again."
          - me: "If the label says tumble low and they survive tumble low, it stands. Let care swap them for anyone who asks."
      - meeting: "Customs broker annual review"
        at: 2026-06-10 14:00
        by: src
        with: [me, cfo, cb]
        text: "Cost per container, average days to clear, two misclassified entries for hats, and who owns the power of attorney renewal."
tasks:
  - id: detained-flannel
    shape: multi_hop_chain
    question: "The board will ask about the flannel shirts that customs held. Why couldn't we get them cleared, where did they end up, what did it cost us in total, when do the replacements arrive, and who owns making sure it doesn't happen again?"
    claims: [cu_why, cu_where, cu_cost, cu_eta, cu_owner]
    via: [cu_heading, cu_ref, cu_order]

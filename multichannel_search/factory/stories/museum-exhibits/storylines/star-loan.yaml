summary: "The lender withdraws the panorama at the heart of High Water. A fallback goes by a nickname, its first pick falls through, and the second needs a crane, a later truck and another source of money."
values:
  pan_cause: {choice: [flaking paint, active mold, canvas rot, split seams, lifting varnish]}
  plan: {choice: [Heron, Otter, Bittern, Curlew, Muskrat]}
  hero: {choice: [rescue skiff, steam pump, ferry wheelhouse, telephone switchboard, milk wagon]}
  hero_first: {choice: [ferry wheelhouse, telephone switchboard, milk wagon, rescue skiff, steam pump], follows: hero}
  receipt: {code: TR-4471}
  haul_job: {code: KJ-9052}
  haul_quote: {money: 9400}
  haul_crane: {money: 3350}
  haul_total: {money: "haul_quote + haul_crane"}
  haul_fund: {choice: [Harbormaster Fund, Centennial Fund, Lamplighter Fund, Founders Fund, Bridgekeeper Fund]}
events:
  - date: 2026-02-11
    summary: "The loan looks safe, apart from a query about humidity."
    artifacts:
      - mail: "Flood panorama: your facilities report"
        at: 2026-02-11 10:20
        to: [me]
        cc: [reg]
        messages:
          - lreg: "Dear {me.first}, our loans committee is well disposed toward your request for the flood panorama. Members did remark on the humidity swings in your charts for last year, and I should be grateful for an explanation. Subject to that and to the customary examination, we would expect it to arrive with you on {2026-06-29}. With high regard, {lreg}"
          - me: "Thank you. Those swings were a failed steam valve, since replaced. I'll have twelve flat weeks of charts sent over. Is there anything else that could lose us the loan?"
          - {from: lreg, at: 2026-02-24 09:40, text: "The charts are received and the committee is entirely content on that score. There remains only the unrolling, which requires six people and our longest corridor."}
      - doc: "High Water: lead loans and transport allowances"
        at: 2026-02-18 15:00
        by: reg
        text: |
          1. Flood panorama, 38 feet, distemper on canvas, {lender}. The centerpiece. Travels rolled, with a courier. Transport to be met from the exhibitions budget.
          2. River gauge board, county engineer. We collect in the van.
          3. Relief committee minute books, public library. Hand carried.
          4. Tide-marked piano lid, private owner. She would like it back for a family wedding and I have explained that this is not how loans work.

          Nothing is to be announced until agreements are countersigned.
  - date: 2026-03-17
    summary: "The lender withdraws."
    facts:
      pan_lost:
        text: "The lender withdrew the flood panorama because its examination found {pan_cause}."
        values: ["{pan_cause}"]
      pan_plan:
        text: "The fallback for the panorama's space goes by the name {plan}."
        values: ["{plan}"]
    artifacts:
      - mail: "The panorama, with regret"
        at: 2026-03-17 11:05
        to: [me]
        cc: [cur]
        messages:
          - from: lreg
            text: "Dear {me.first}, we unrolled the flood panorama yesterday and the examination found {pan_cause} through the whole lower third. It cannot travel, this year or next, and I must withdraw the loan. This is no reflection upon your building. I am more sorry than I can say. {lreg}"
            carries: [pan_lost]
          - me: "That is hard news, and the right call. Thank you for telling me the same week."
          - from: cur
            at: 2026-03-17 14:30
            to: [me]
            text: "I have been for a walk. You will recall that I keep a fallback for the panorama's space in a drawer (you called it morbid). It is named {plan}, for no reason I can now reconstruct, and I suggest we call it only that until the owners have been asked. Yours ever, {cur.first}"
            carries: [pan_plan]
      - doc: "{plan}: candidates"
        at: 2026-03-20 16:10
        by: cur
        text: |
          We need one thing, large, that was there on the night.

          The {hero_first}. Held by the township historical society, twenty minutes off, clean and under cover. My preference.

          The {hero}. In a barn upriver, with the family that has had it ever since. Filthy, awkward to reach, and I have had no answer to two letters.

          A wall of enlarged newspaper photographs. I list this so that nobody else has to suggest it.
      - slack: high-water
        at: 2026-03-26 10:15
        thread: true
        messages:
          - me: "{plan}: we're going with the {hero_first}. {des.first}, start drawing around it."
          - des: "Drawing. I had only just got the curved wall right, but I am being very brave."
          - prep: "somebody get me a real weight. not a curator weight"
  - date: 2026-04-14
    summary: "The first pick falls through and the second is secured."
    facts:
      pan_hero:
        text: "The {hero} will take the panorama's place in High Water."
        values: ["{hero}"]
        superseded: ["{hero_first}"]
      pan_receipt:
        text: "The substitute object is booked in under receipt {receipt}."
        values: ["{receipt}"]
    artifacts:
      - slack: [cur]
        at: 2026-04-14 15:42
        messages:
          - cur: "The township people have met, and will lend for six weeks and not a day more. We run for eight months. However! The barn has telephoned."
          - me: "For the whole run?"
          - cur: "The whole run, and they would like to come to the party."
          - {from: me, text: "Then for {plan}, the {hero} takes the place. Final.", carries: [pan_hero]}
          - me: "Write the township something gracious. I'll break it to {des.first}, who has been drawing the wrong thing for three weeks."
      - slack: collections-care
        at: 2026-04-21 09:25
        thread: true
        messages:
          - {from: reg, text: "{plan} is signed for and booked in under receipt {receipt}.", carries: [pan_receipt]}
          - reg: "Kindly use that number with outside firms, who cannot be expected to know our pet names."
          - cons: "I will want it isolated at the dock for some days. Barns have residents."
  - date: 2026-05-19
    summary: "The delivery is booked, then put back."
    facts:
      pan_arrival:
        text: "The substitute object is to be delivered to the museum on {2026-06-25}."
        values: ["{2026-06-25}"]
        superseded: ["{2026-06-17}"]
      pan_job:
        text: "The haulage of the substitute object is billed as job {haul_job}."
        values: ["{haul_job}"]
    artifacts:
      - mail: "{receipt} pickup"
        at: 2026-04-28 08:10
        to: [me]
        cc: [reg]
        messages:
          - ship: "Morning all. Flatbed, three hands, shrink wrap and tarp, barn to your dock {2026-06-17}. Figure {haul_quote}, sight unseen. I'll drive up and look at the lane when the mud's gone. {ship.first}"
          - me: "Book it. Assume it comes off my exhibitions line unless you hear otherwise."
      - meeting: "Dock hold: {receipt}"
        at: 2026-06-17 08:00
        minutes: 180
        by: reg
        with: [me, prep, cons]
        where: "Loading dock"
        status: cancelled
        text: "Flatbed expected. Staff cars out of the yard the night before."
      - mail: "Went and saw the lane"
        at: 2026-05-19 16:45
        to: [me]
        cc: [reg]
        messages:
          - from: ship
            text: "Re {receipt}. Culvert won't take the truck so we lift over the creek, and the crane's spoken for on our old day. Delivered to your dock {2026-06-25} instead, firm. Haulage is now billed as job {haul_job}, new paperwork has gone to your accounts desk. {ship.first}"
            carries: [pan_arrival, pan_job]
          - me: "Tight but livable. Please don't drop it in the creek."
  - date: 2026-05-28
    summary: "Finance settles the bill and its source."
    facts:
      pan_cost:
        text: "Hauling the substitute object costs {haul_total} in all."
        values: ["{haul_total}"]
        superseded: ["{haul_quote}"]
      pan_fund:
        text: "The haulage is being paid from the {haul_fund}."
        values: ["{haul_fund}"]
    artifacts:
      - slack: [fin]
        at: 2026-05-26 11:12
        messages:
          - {from: fin, text: "{haul_job}: hauling plus crane is {haul_total} in all. Your line can't take it.", carries: [pan_cost]}
          - me: "I know. Is there any sofa left to look behind?"
          - fin: "One. Give me two days, I need to read a deed of gift."
      - doc: "Restricted money: releases approved"
        at: 2026-05-28 14:20
        by: fin
        carries: [pan_fund]
        text: |
          Signed off by {boss} this morning.

          - School buses, second semester: $2,100 from the education endowment.
          - Haulage job {haul_job}: paid in full from the {haul_fund}. The deed allows "bringing the city's past before its people", which I am reading literally. Nothing is charged to the department.
          - Herbarium folders: $640 from the botany bequest.

          Declined: a coffee machine, under any heading.
  - date: 2026-06-09
    summary: "Talk about other panoramas, floods and trucks."
    artifacts:
      - slack: high-water
        at: 2026-05-06 13:30
        thread: true
        messages:
          - mkt: "Is the rooftop panorama photo still in the lobby plan? The one with the flood line drawn on? Trustees loved it"
          - des: "Replacing it with the aerial. The panorama had a parking garage dead center."
          - me: "{mkt.first}, the aerial should arrive {2026-05-15}. Costing us $380, out of graphics."
      - mail: "Transport for the library loan"
        at: 2026-06-02 09:15
        to: [me]
        messages:
          - reg: "{me.first}, the flood relief minute books (receipt TR-4417) will arrive on {2026-07-01}. The library now insists upon professional transport, costing $720, from the exhibitions budget. It is four blocks. I did point this out."
      - meeting: "Trustees' hard-hat tour of High Water"
        at: 2026-06-09 16:00
        minutes: 60
        by: boss
        with: [me, dev]
        where: "Gallery 1"
        status: cancelled
        text: "Moved a week, the chair is away."
      - meeting: "Trustees' hard-hat tour of High Water (new date)"
        at: 2026-06-16 16:00
        minutes: 60
        by: boss
        with: [me, dev, cur]
        where: "Gallery 1"
        text: "Several trustees still think the flood panorama is coming. {me.first} to take questions. Closed shoes."
tasks:
  - id: panorama-replacement
    shape: multi_hop_chain
    question: "The trustees will ask me about the flood panorama tomorrow. Why did we lose it, what's replacing it, when does that arrive, and what is its transport costing us, out of which pot?"
    claims: [pan_lost, pan_hero, pan_arrival, pan_cost, pan_fund]
    via: [pan_plan, pan_receipt, pan_job]

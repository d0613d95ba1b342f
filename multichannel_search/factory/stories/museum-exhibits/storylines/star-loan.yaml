summary: "The lender withdraws the panorama at the heart of High Water. The first substitute falls through; the second is spoken of by its lender and its address, and needs a crane, a later truck and another source of money. The trustees' briefing has the first."
values:
  pan_cause: {choice: [flaking paint, active mold, canvas rot, split seams, lifting varnish]}
  hero: {choice: [rescue skiff, steam pump, ferry wheelhouse, telephone switchboard, milk wagon]}
  hero_first: {choice: [ferry wheelhouse, telephone switchboard, milk wagon, rescue skiff, steam pump], follows: hero}
  hero_third: {choice: [church bell, levee tractor, soup boiler, drugstore counter, signal mast], follows: hero}
  hero_family: {choice: [Vasquist, Hallorand, Dubrovny, Ketterly, Marchbank]}
  other_family: {choice: [Penhallow, Zielke, Abernold, Rusnak, Tollefsen]}
  hero_road: {choice: [Sawpit Lane, Cutbank Lane, Osier Lane, Tanyard Lane, Limekiln Lane]}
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
            text: "I have been for a walk. We need one thing, large, that was there on the night, to replace the panorama, and I believe the township historical society would lend its {hero_first}. Failing that there is always the long list. Yours ever, {cur.first}"
      - slack: high-water
        at: 2026-03-26 10:15
        thread: true
        messages:
          - me: "Replacing the flood panorama: we're going with the township's {hero_first}. {des.first}, start drawing around it."
          - des: "Drawing. I had only just got the curved wall right, but I am being very brave."
          - prep: "somebody get me a real weight. not a curator weight"
      - mail: "Transport for the panorama's replacement"
        at: 2026-04-01 08:10
        to: [me]
        cc: [reg]
        messages:
          - ship: "Morning all. One {hero_first}, township hall to you. Flatbed, three hands, shrink wrap and tarp. Arrives your dock {2026-06-17}, cost {haul_quote}. {ship.first}"
          - me: "Book it. It comes out of my exhibitions budget, where the panorama's courier was."
  - date: 2026-04-14
    summary: "The first pick falls through and a family on the long list says yes."
    facts:
      pan_lender:
        text: "The centerpiece is now the loan from the {hero_family} family."
        values: ["{hero_family}"]
      pan_hero:
        text: "The {hero} will take the panorama's place in High Water."
        values: ["{hero}"]
        superseded: ["{hero_first}"]
    artifacts:
      - doc: "High Water long list: large things in private hands"
        at: 2026-02-09 16:10
        by: cur
        carries: [pan_hero]
        text: |
          None has a place in the plan at present, but I should hate to lose the addresses.

          {other_family} family, Depot Street: the {hero_third}. Willing, and talkative.

          {hero_family} family, {hero_road}: the {hero}. In their barn ever since the night. Filthy, magnificent, and no answer to two letters.

          The brothers at the feed mill: a length of railroad track, bent like a hairpin. They want money.
      - slack: [cur]
        at: 2026-04-14 15:42
        messages:
          - cur: "The township people have met, and will lend for six weeks and not a day more. We run for eight months. We might fall back on the {other_family} family, or (they telephoned at last!) the {hero_family} family, who would lend for the whole run."
          - me: "I've seen your photographs of both. Only one of them holds that curved wall."
          - {from: me, text: "The {hero_family} loan is our centerpiece. Final.", carries: [pan_lender]}
          - me: "Write the township something gracious. I'll break it to {des.first}, who has been drawing the wrong thing for three weeks."
      - slack: collections-care
        at: 2026-04-21 09:25
        thread: true
        messages:
          - reg: "The {hero_family} agreement is countersigned. The object remains at {hero_road} until we fetch it; I have asked {ship.first} to keep the same truck and day and change the address."
          - {from: cons, text: "I will want the {hero} isolated for some days before it takes the panorama's place. Barns have residents.", carries: [pan_hero]}
  - date: 2026-05-19
    summary: "The delivery is put back."
    facts:
      pan_arrival:
        text: "The substitute object is to be delivered to the museum on {2026-06-25}."
        values: ["{2026-06-25}"]
        superseded: ["{2026-06-17}"]
    artifacts:
      - meeting: "Dock hold: High Water centerpiece"
        at: 2026-06-17 08:00
        minutes: 180
        by: reg
        with: [me, prep, cons]
        where: "Loading dock"
        status: cancelled
        text: "Flatbed expected. Staff cars out of the yard the night before."
      - mail: "Went and saw {hero_road}"
        at: 2026-05-19 16:45
        to: [me]
        cc: [reg]
        messages:
          - from: ship
            text: "Culvert won't take the truck so we lift over the creek, and the crane's spoken for on our old day. Delivered to your dock {2026-06-25} instead, firm. New price has gone to your accounts desk. {ship.first}"
            carries: [pan_arrival]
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
          - {from: fin, text: "{hero_road}: hauling plus crane is {haul_total} in all. Your line can't take it.", carries: [pan_cost]}
          - me: "I know. Is there any sofa left to look behind?"
          - fin: "The acquisitions reserve, possibly. Give me two days, I need to read some deeds of gift."
      - doc: "Restricted money: releases approved"
        at: 2026-05-28 14:20
        by: fin
        carries: [pan_fund]
        text: |
          Signed off by {boss} this morning.

          - School buses, second semester: $2,100 from the education endowment.
          - {hero_road} haulage and crane: paid in full from the {haul_fund}. The deed allows "bringing the city's past before its people", which I am reading literally. Nothing is charged to the department.
          - Herbarium folders: $640 from the botany bequest.

          Declined: any use of the acquisitions reserve for things we don't get to keep.
  - date: 2026-06-09
    summary: "Development briefs the trustees from old papers; other loans travel too."
    artifacts:
      - mail: "A little crib for the trustees' tour"
        at: 2026-06-11 17:20
        to: [me, boss]
        messages:
          - dev: "Dears, so that we all sing the same tune: we lost the flood panorama after the lender fretted about our humidity. Replacing it: the township's glorious {hero_first}, arriving {2026-06-17}. Transport is {haul_quote}, out of the exhibitions budget. Might one of them like to sponsor the truck?"
      - slack: high-water
        at: 2026-04-29 15:10
        messages:
          - {from: des, text: "Curved wall redrawn around the {hero}. Third centerpiece, and I will not love a fourth.", carries: [pan_hero]}
      - slack: high-water
        at: 2026-05-06 13:30
        thread: true
        messages:
          - cur: "Since I had got their hopes up, I have found the {other_family} family's {hero_third} a corner in the last room. It arrives {2026-07-02}."
          - me: "A corner. Transport?"
          - reg: "{shipper.short}, from Depot Street, $1,150. The exhibitions budget can bear that much."
      - mail: "Transport for the library loan"
        at: 2026-06-02 09:15
        to: [me]
        messages:
          - reg: "{me.first}, the flood relief minute books will arrive on {2026-07-01}. The library now insists upon professional transport, costing $720, from the exhibitions budget. It is four blocks. I did point this out."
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
    via: [pan_lender]

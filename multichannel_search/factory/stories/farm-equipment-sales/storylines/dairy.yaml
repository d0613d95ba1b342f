summary: "The year's biggest order, for a California dairy, is built and then held. The steel is first kept, then sent to storm-hit farms. The order comes back smaller as one part of the dealer's fall booking, whose parts ship on different days."
values:
  or_order: {code: SO-58213}
  or_new: {code: SO-60947}
  or_small: {code: SO-58231}
  or_block: {choice: [pipeline easement, well permit, substation upgrade, wetland waiver, canal crossing]}
  or_dest: {choice: [Holyoke, Sublette, Imperial, Burlington, Tribune]}
  or_dest_old: {choice: [Imperial, Burlington, Tribune, Holyoke, Sublette], follows: or_dest}
  or_value_old: {money: 1684000}
  or_cut: {money: 437000}
  or_value: {money: "or_value_old - or_cut"}
  or_nuts: {money: 392000}
  or_stock: {money: 518000}
  or_booking: {money: "or_value + or_nuts + or_stock"}
  or_small_value: {money: 46500}
events:
  - date: 2026-02-24
    summary: "The order is won."
    facts:
      or_ref:
        text: "The {dairy} order was booked as {or_order}."
        values: ["{or_order}"]
    artifacts:
      - slack: west-sales
        at: 2026-02-24 16:42
        thread: true
        messages:
          - cal: "{dairy} SIGNED. {grower} did it on the hood of her truck. Flood to pivots on the whole home ranch, {or_value_old}, through {ca_co.short}. Fourteen months and two pairs of boots."
          - from: ops
            text: "{dairy.short} is booked as {or_order}, to ship {2026-05-11}. It arrived with every field filled in. I may frame it."
            carries: [or_ref]
          - boss: "Good. Next."
      - meeting: "{dairy.short} delivery walk"
        at: 2026-05-05 08:00
        minutes: 180
        by: cal
        with: [me, grower, d_ca]
        where: "Home ranch, commodity barn"
        status: cancelled
        text: "Stake the unloading spots and agree a truck route that stays clear of the milk tankers. Postponed at the customer's request."
  - date: 2026-04-23
    summary: "The order goes on hold."
    facts:
      or_why:
        text: "The order was held because the site's {or_block} was not approved."
        values: ["{or_block}"]
      or_lot:
        text: "The finished machines were parked in the north lot."
        values: ["north lot"]
    artifacts:
      - slack: forecast
        at: 2026-04-20 08:25
        thread: true
        messages:
          - boss: "{dairy.short} dropped out of the spring forecast. Why."
          - kan: "I heard from {cal.first} their lender got nervous about milk or maybe it was the other one who said it"
          - me: "Neither of them said that. The dealer asked for a pause on Friday and gave no reason. I'll have the real one this week."
      - mail: "Hold code for {or_order}"
        at: 2026-04-23 09:16
        to: [d_ca]
        cc: [me]
        messages:
          - ops: "Mr. {d_ca.last}, I cannot leave this on hold with the reason given as 'circumstances'. The system offers me Credit, Site or Cancelled. Which?"
          - from: d_ca
            text: "Dear {ops.first}, Site, with my apologies. The {or_block} was not approved and they must apply all over again; nothing can be erected without it. Their bank is perfectly content. I had hoped it would blow over before I had to trouble you."
            carries: [or_why]
      - doc: "Yard space, north lot"
        at: 2026-04-29 07:20
        by: plant
        carries: [or_lot]
        text: |
          Rows 1 to 3: dealer stock, moving normally.
          Rows 4 to 9: all of {or_order} ({dairy.short}), finished, galvanized and going nowhere.
          Row 10: returns, and the forklift that died there.

          Sales has decided that rows 4 to 9 stay put for the customer, however long it takes. I note that I have nowhere to set down next month.
  - date: 2026-05-27
    summary: "After a windstorm the steel is released."
    facts:
      or_went:
        text: "The machines already built went to {or_dest} as storm replacements."
        values: ["{or_dest}"]
        superseded: ["{or_dest_old}"]
    artifacts:
      - slack: [plant, boss]
        at: 2026-05-26 07:02
        messages:
          - me: "Changing my mind on the {dairy.short} steel. There are circles lying on their sides in three states and we're guarding a parking lot. Let it go, we'll build fresh."
          - plant: "Gladly. I have penciled it for the storm farms around {or_dest_old}, whose dealer shouted first. Traffic has the last word once the adjusters report."
      - slack: freight
        at: 2026-06-01 15:48
        thread: true
        messages:
          - from: freight
            text: "North lot rows 4 to 9 are EMPTY. Last truck left at noon, ALL of it to {or_dest} for the storm farms."
            carries: [or_went]
          - plant: "I had {or_dest_old}."
          - freight: "Adjuster says theirs can be repaired, so they got gearboxes and NOT ONE span."
          - plant: "Well, I can see the fence again. It needs paint."
      - slack: west-sales
        at: 2026-05-29 17:20
        messages:
          - kan: "drove through {or_dest} today eleven circles down between the elevator and the county line our dealer there is sleeping at the shop"
          - neb: "My cousin farms outside {or_dest_old} and says theirs mostly just leaned. He sounded a little let down."
  - date: 2026-06-10
    summary: "The order is folded into the dealer's fall booking."
    facts:
      or_rebook:
        text: "The order was folded into the dealer's fall booking, {or_new}."
        values: ["{or_new}"]
      or_worth:
        text: "The rebooked order is worth {or_value}."
        values: ["{or_value}"]
        superseded: ["{or_value_old}", "{or_booking}"]
      or_ships:
        text: "The rebooked order ships on {2026-10-05}."
        values: ["{2026-10-05}"]
        superseded: ["{2026-05-11}", "{2026-08-24}", "{2026-09-14}"]
    artifacts:
      - slack: order-desk
        at: 2026-06-03 11:12
        thread: true
        messages:
          - from: ops
            text: "{or_order} is closed. {d_ca.first} wants it inside his fall booking, {or_new}, to reach the volume discount."
            carries: [or_rebook]
          - cal: "Of course he does. They're still redrawing, so don't trust the old price. Date?"
          - ops: "The whole booking says {2026-08-24} until the plant says otherwise."
      - mail: "Our fall booking, signed"
        at: 2026-06-08 17:25
        to: [me, ops]
        cc: [cal]
        messages:
          - from: d_ca
            text: "Dear friends, {or_new} is attached, {or_booking} in all, and every grower has signed. The home ranch's second application was granted on Friday, so nothing stands in the way there. I believe a number of that size has earned me a lunch. {grower.first} asks only that nothing reach her while they are chopping corn."
            attachments:
              - name: "{or_new} schedule.xlsx"
                carries: [or_worth]
                text: |
                  # Fall booking, {ca_co}
                  | Release | For | Worth | Note |
                  | A | Dealer stock | {or_stock} | Yard |
                  | B | {grower.last}, home ranch | {or_value} | Rebooked from {or_order}; two west fields stay in flood |
                  | C | Delta alfalfa partnership | {or_nuts} | New |
                  | Total | | {or_booking} | |
          - me: "Lunch, yes. Freight, no. I'll get the scheduler to work around the choppers."
      - slack: order-desk
        at: 2026-06-11 15:10
        thread: true
        messages:
          - plant: "{or_new} will not go in one piece. A keeps {2026-08-24}. I have B on {2026-09-14} and C on {2026-10-05}."
          - cal: "B lands in the middle of silage. She'll turn the trucks around at the gate."
          - from: plant
            text: "Then they trade. Release B ships {2026-10-05} and C takes its slot. Locked, and I have put the pencil away."
            carries: [or_ships]
      - meeting: "Fall build slots"
        at: 2026-06-11 13:30
        minutes: 45
        by: plant
        with: [me, ops, freight]
        where: "Plant office"
        text: "The {ca_co.short} booking, which is more than one week can hold. Dealer stock. The kettle shutdown."
  - date: 2026-06-12
    summary: "The dairy's other order, and accounts of the big one that are out of date."
    artifacts:
      - mail: "{dairy.short} lagoon filter order"
        at: 2026-05-14 10:40
        to: [me, cal]
        messages:
          - d_ca: "A small consolation: the {dairy.short} order for the heifer ranch filter station, {or_small}, is worth {or_small_value} and will ship {2026-06-24}. The equipment is already built, I am told. Might the freight be on the house?"
          - cal: "It might not. Nice try, though."
      - doc: "Spring forecast misses, for the board deck"
        at: 2026-06-04 09:00
        by: cub
        text: |
          {boss.first} wanted one line each.

          {dairy}: an approval for the site was turned down, so they reapplied. Their steel was released for storm repairs at {or_dest_old}. Delayed, not lost! Now part of the dealer's fall booking, down for {2026-08-24}.

          Idaho mint grower: bought a neighbor instead. Nothing built.

          Colorado sod farm: waiting on a water court.
      - doc: "When an order drops out of the forecast"
        at: 2026-03-13 13:00
        by: ops
        text: |
          Tell me the same day. Say why, what it is worth, and whether it will ship later or never.

          If the equipment is not built, the slot goes to the next in line. If it is already built, the regional director decides what happens to it, and the plant will remind her daily.

          A big order is not more real than a small one. It is only discussed more. Deposits follow the dealer agreement and are not yours to give back over lunch.
      - slack: dealer-marketing
        at: 2026-05-06 14:15
        messages:
          - mkt: "What happened to the {dairy.short} photo shoot? I had a drone guy and a very calm cow lined up for the spring catalog insert!"
          - cal: "Drop it for now. Keep the cow's number."
tasks:
  - id: dairy-order
    shape: multi_hop_chain
    question: "Why did the big {dairy.short} order really drop out of the spring forecast, and what town did the equipment we'd already built end up going to? What's their order worth now, and when does it ship?"
    claims: [or_why, or_went, or_worth, or_ships]
    via: [or_ref, or_lot, or_rebook]

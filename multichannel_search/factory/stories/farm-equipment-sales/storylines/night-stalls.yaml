summary: "New pivots stop at night in Idaho. The first part blamed is innocent; fix-on-failure becomes a full campaign, whose population, allowance and deadline all change. The dealer was told the first story, and a dealer newsletter repeats the draft's count and date."
values:
  ns_report: {code: FR-2291}
  ns_bulletin: {code: SB-117}
  ns_decal: {code: SB-171}
  ns_part: {choice: [alignment microswitch, motor contactor, surge suppressor, relay socket, fuse holder]}
  ns_blamed: {choice: [surge suppressor, relay socket, fuse holder, alignment microswitch, motor contactor], follows: ns_part}
  ns_all: {number: 342, range: [320, 380]}
  ns_safe: {number: 126, range: [105, 135]}
  ns_count: {number: "ns_all - ns_safe"}
  ns_rate_old: {money: 260}
  ns_bump: {money: 175}
  ns_rate: {money: "ns_rate_old + ns_bump"}
  ns_decal_rate: {money: 40}
events:
  - date: 2026-04-14
    summary: "The dealer complains and a field report is opened."
    facts:
      ns_ref:
        text: "The Idaho stalls are logged as field report {ns_report}."
        values: ["{ns_report}"]
    artifacts:
      - mail: "Your new pivots keep stalling"
        at: 2026-04-14 06:22
        to: [me]
        cc: [ida, svc]
        messages:
          - d_id: "Five brand new pivots, three customers, all stopped between two and five in the morning. My man drives out, the sun comes up, it runs like a watch, and he looks like a fool. These people have seed potatoes in the ground. Do not tell me it is the power company."
          - from: svc
            text: "Pull the tower boxes off the worst one and ship them whole to {eng.first} at the lab. Write {ns_report} on the crate or receiving will lose it. Don't clean them. Don't open them."
            carries: [ns_ref]
          - me: "{d_id.first}, nobody is going to say power company. Keep a list of the trips and {ida.first} will be in your yard tomorrow."
      - slack: field-service
        at: 2026-04-17 11:10
        thread: true
        messages:
          - svc: "Idaho stalling. My money is on the {ns_blamed}. Seen it before. We mail one out when a machine quits and leave the rest alone."
          - ida: "so i tell {id_co.short} fix on failure. can i do it from out of state"
          - eng: "Could I have the boxes for a couple of weeks anyway? It bothers me that it only happens before dawn."
      - mail: "Stalling pivots: what we found"
        at: 2026-04-21 09:05
        to: [d_id]
        cc: [me, ida]
        messages:
          - svc: "{d_id.first}. What's wrong with your customers' new pivots is the {ns_blamed}. Five went out to you today. Swap one whenever a machine stalls and claim {ns_rate_old}. No need to touch the others."
          - d_id: "I have written that down with the date. {id_co.short} has made nineteen night trips so far and I expect to be paid for every one."
      - slack: [ida]
        at: 2026-04-27 07:15
        messages:
          - ida: "two of the ones we fixed quit again saturday. she has started a tally on the shop wall with my name over it"
          - me: "Then we guessed wrong. I'll lean on the lab. Buy her crew breakfast and put it on me."
  - date: 2026-05-05
    summary: "The cold chamber finds the cause."
    facts:
      ns_cause:
        text: "The cause is a badly sealed {ns_part} that lets condensation in."
        values: ["{ns_part}"]
        superseded: ["{ns_blamed}"]
      ns_campaign:
        text: "The remedy is issued as service bulletin {ns_bulletin}."
        values: ["{ns_bulletin}"]
    artifacts:
      - doc: "Teardown notes, {ns_report}"
        at: 2026-05-05 16:40
        by: eng
        carries: [ns_cause, ns_campaign]
        text: |
          Eight boxes, cycled from a warm afternoon to a cold dawn in the chamber. Six dropped out near the dew point and recovered when dry.

          Cause: a badly sealed {ns_part} lets condensation in. Move it to a good box and the fault goes along. The {ns_blamed}, which we blamed at first, tested good in all eight, so the ones we sent to Idaho fixed nothing.

          Any machine with this part will stop sooner or later. {svc.first} agrees we should replace them all now, and is drafting {ns_bulletin}.
      - mail: "Draft {ns_bulletin}"
        at: 2026-05-07 10:12
        to: [me, boss, ops]
        messages:
          - from: svc
            text: "Draft attached. The population is everything we built over the winter, until somebody proves otherwise. Labor is the book rate. Not for dealers yet."
            attachments:
              - name: "{ns_bulletin} draft.pdf"
                text: |
                  # Service bulletin {ns_bulletin} (DRAFT)
                  Population: {ns_all} systems, pending serial trace.
                  Labor allowance: {ns_rate_old} per system.
                  Complete by: {2026-06-26}.
                  Lock out power at the main disconnect. Install one kit per tower box. Tag and return removed components.
          - me: "The book rate assumes you can drive to the tower. These are in wet, hilled fields and every kit gets carried in. I'm going to fight you on that line."
  - date: 2026-05-21
    summary: "The population shrinks and the allowance rises."
    facts:
      ns_size:
        text: "The fix covers {ns_count} machines."
        values: ["{ns_count}"]
        superseded: ["{ns_all}"]
      ns_pay:
        text: "Dealers get a labor allowance of {ns_rate} per machine."
        values: ["{ns_rate}"]
        superseded: ["{ns_rate_old}"]
    artifacts:
      - slack: order-desk
        at: 2026-05-14 14:26
        thread: true
        messages:
          - from: ops
            text: "Serial trace is finished. {ns_bulletin} covers {ns_count} systems. The rest of the winter build drew from the old supplier's bin and is fine."
            carries: [ns_size]
          - plant: "Saved by failing to rotate stock. I will not be putting that on a poster."
      - meeting: "{ns_bulletin}: who eats the labor"
        at: 2026-05-18 09:00
        minutes: 30
        by: me
        with: [boss, svc]
        status: cancelled
        text: "Moved to Thursday, {boss.first} is with the board. I'll bring the time sheets from the first two trial swaps."
      - mail: "This morning, in writing"
        at: 2026-05-21 13:48
        to: [boss]
        cc: [svc]
        messages:
          - me: "You nodded at my number for {ns_bulletin}, but accounting doesn't take nods. Would you mind typing it?"
          - from: boss
            text: "Labor allowance {ns_rate} per system, mileage included. Same for all of them, no side deals. Charge it to warranty, not the region. Purchasing can go get it back from the supplier."
            carries: [ns_pay]
  - date: 2026-06-04
    summary: "Late kits move the deadline."
    facts:
      ns_deadline:
        text: "All the swaps must be complete by {2026-07-17}."
        values: ["{2026-07-17}"]
        superseded: ["{2026-06-26}"]
    artifacts:
      - meeting: "{ns_bulletin} kit rollout"
        at: 2026-06-04 08:00
        minutes: 45
        by: svc
        with: [me, ida, neb, kan, freight]
        where: "Phone bridge"
        text: "Second pallet of kits came late, so the draft's date is dead. All swaps complete by {2026-07-17}. That one is firm. Potatoes first, then corn."
        carries: [ns_deadline]
      - mail: "{ns_bulletin} kits are in"
        at: 2026-06-04 10:20
        to: [me, ida, neb, kan, cal]
        messages:
          - from: svc
            text: "For those who missed the call. Supplier was three weeks late, so dealers get until {2026-07-17} to complete the swaps. Final bulletin attached, same as in the kits. Throw out the draft."
            carries: [ns_deadline]
            attachments:
              - name: "{ns_bulletin}.pdf"
                text: |
                  # Service bulletin {ns_bulletin}
                  Issued {2026-06-04.long}. Replaces the draft, including its population and labor figures.
                  Affected: systems on the order desk's serial trace. Each dealer receives its own list.
                  Labor: claim campaign {ns_bulletin}; the approved flat allowance is applied automatically.
                  Schedule: per the service manager's cover notice. Potato ground first.
                  Lock out power at the main disconnect. Install one kit per tower box. Tag and return removed components.
  - date: 2026-06-10
    summary: "The draft gets out, and other machines stall."
    artifacts:
      - mail: "{ns_decal}: replacement warning decals"
        at: 2026-05-26 08:00
        to: [me]
        messages:
          - bot: "Service bulletin {ns_decal} is published. High-voltage decals on 88 machines have faded early. We are paying dealers {ns_decal_rate} for each fix, to be done by {2026-09-30}. Customers need not stop their pivots."
      - slack: field-service
        at: 2026-05-29 10:31
        thread: true
        messages:
          - kan: "{d_ks.first} has two pivots that kept stalling on the same hill is that the Idaho thing"
          - svc: "I have no pivots. Oh. The other one. No. Those are nine years old and sunk to the hubs. What's wrong is the ruts. Gravel."
      - doc: "Dealer newsletter, summer issue: service corner"
        at: 2026-05-12 11:00
        by: mkt
        carries: [ns_cause]
        text: |
          New pivots stalling overnight? {id_co} spotted it first, and we are on it!

          The culprit is a little {ns_part} that lets the dew in. Kits are on order for all {ns_all} machines built this winter, with labor paid, and you have until {2026-06-26}. Send me a picture of your crew at work!
      - slack: west-sales
        at: 2026-05-08 15:44
        messages:
          - ida: "told {id_co.short} the stalling fix is going to be everybody. {ns_all} machines, {ns_rate_old} each. she laughed, not in a good way"
          - me: "That was marked not for dealers. Let me finish arguing before you tell her anything else."
      - mail: "Claim approved: {id_co}"
        at: 2026-06-08 08:00
        to: [me, ida]
        messages:
          - bot: "Goodwill claim approved for {id_co}. Complaint: new pivots stalling. Work dates: {2026-04-22} to {2026-04-25}. Part replaced: {ns_blamed}. Machines: five. Labor paid: {ns_rate_old} each. Claim status: closed."
tasks:
  - id: idaho-stalls
    shape: multi_hop_chain
    question: "What turned out to be wrong with the new pivots that kept stalling on {id_co.short}'s customers? How many machines do we have to fix in all, what are we paying dealers for each, and when does it have to be done?"
    claims: [ns_cause, ns_size, ns_pay, ns_deadline]
    via: [ns_ref, ns_campaign]

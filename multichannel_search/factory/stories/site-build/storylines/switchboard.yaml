summary: "The main switchboard is condemned on arrival. A factory rebuild is chosen, then dropped for a board left over from a cancelled job. The utility's date slips once more, and the generator that bridges the gap is swapped for a dearer one."
values:
  gear_damage: {choice: [cracked bus insulators, corroded breaker contacts, warped bus bars, flooded meter compartments, scorched control wiring]}
  gear_city: {choice: [Tulsa, Chattanooga, Spokane, Wichita, Roanoke]}
  gear_city_old: {choice: [Shreveport, Albuquerque, Scranton, Fresno, Savannah], follows: gear_city}
  gear_order: {code: WO-58431}
  gen_rate: {money: 6180}
  gen_rate_old: {money: 4350}
events:
  - date: 2026-04-09
    summary: "The board fails its receiving test."
    facts:
      gear_cause:
        text: "The original date for permanent power was lost because the main switchboard arrived with {gear_damage}."
        values: ["{gear_damage}"]
        superseded: ["dented door"]
    artifacts:
      - meeting: "Permanent power: utility energizes the school"
        at: 2026-05-11 08:00
        minutes: 120
        by: elec
        with: [me, sup]
        where: "Main electrical room"
        status: cancelled
        text: "Meter set and main closed. Temp panels come out the following week."
      - slack: ridge-field
        at: 2026-04-07 10:40
        thread: true
        messages:
          - asup: "switchboard is off the truck. one door has a ding in it, i wrote that on the ticket before signing"
          - sup: "Pictures. All four sides. Nobody bolts it down until it's tested."
          - asup: "electricians think its just a dented door"
      - mail: "Receiving test, call me"
        at: 2026-04-09 15:20
        to: [me]
        cc: [sup]
        messages:
          - from: elec
            text: "{me.first} I wish it was the door, that's cosmetic. Factory tech opened up the main switchboard today and found {gear_damage} in all three sections, he red tagged it on the spot, so forget {2026-05-11}. Call me when you're done swearing."
            carries: [gear_cause]
          - me: "Done. Put the factory on notice today, and get me his report in writing."
  - date: 2026-04-15
    summary: "A factory rebuild is chosen and a generator rented."
    facts:
      gen_name:
        text: "The rented generator is known on site as Big Earl."
        values: ["Big Earl"]
    artifacts:
      - meeting: "Permanent power: options"
        at: 2026-04-15 13:00
        minutes: 45
        by: me
        with: [elec, boss, pe]
        where: "Trailer"
        text: "New build is 44 weeks, so no. Recommend shipping it back for a factory rebuild, which has us live on {2026-07-27}. Need a rental to run air handlers meanwhile."
      - mail: "Permanent power: rebuild and rental"
        at: 2026-04-16 08:35
        to: [elec]
        cc: [boss]
        messages:
          - me: "Confirming yesterday: send it back to the factory for rebuild. We would energize {2026-07-27}, which I hate. Order the stopgap generator at {gen_rate_old} a week, fuel included, on our account."
          - elec: "Will do, they can't take it in till the middle of next month anyhow so I'm going to keep calling around, there's a guy at {broker} who owes me."
      - slack: ridge-field
        at: 2026-04-27 07:50
        thread: true
        messages:
          - from: asup
            text: "rental generator is parked by the kitchen. do not block Big Earl's fuel door, he gets thirsty"
            carries: [gen_name]
          - lab: "big earl is louder than my mother in law"
  - date: 2026-05-05
    summary: "The rebuild is dropped for a surplus board."
    facts:
      gear_seller:
        text: "The rebuild was dropped in favor of a surplus board from {broker}."
        values: ["{broker}"]
    artifacts:
      - doc: "Switchboard decision note"
        at: 2026-05-05 16:10
        by: me
        carries: [gear_seller]
        text: |
          The factory rebuild is cancelled. They now will not commit to a ship week, and even their first promise left eleven days to commission a whole building.

          Instead we buy a never-used board built for somebody's cancelled job. {broker} has one with the right ampacity and fault rating, so the replacement comes from {gear_city_old}. It needs new lugs and a pad eight inches longer.

          Conditions: original factory warranty, and a test report before money moves. {boss.first} agreed by phone. {pe.first} handles the deposit.
      - mail: "Permanent power: good news for once"
        at: 2026-05-08 14:30
        to: [own]
        cc: [arch]
        messages:
          - me: "We have found replacement equipment ready made, in {gear_city_old}. The utility thinks it can energize the school on {2026-06-23}. The stopgap generator, at {gen_rate_old} a week, stays on our account and not the district's."
          - own: "That is a relief. I should like the whole story at a later owner meeting, once it has an ending."
  - date: 2026-05-13
    summary: "The first candidate is sold; a second is bought and delivered."
    facts:
      gear_source:
        text: "The replacement switchboard is coming from {gear_city}."
        values: ["{gear_city}"]
        superseded: ["{gear_city_old}"]
      gear_wo:
        text: "The utility's work order for connecting the replacement is {gear_order}."
        values: ["{gear_order}"]
    artifacts:
      - slack: [pe]
        at: 2026-05-13 09:15
        messages:
          - pe: "Bad news first. {broker.short} sold ours to a hospital while the deposit was waiting on a signature."
          - me: "Tell me they have a second."
          - from: pe
            text: "We own its twin as of ten minutes ago. That board is coming from {gear_city}, test report is clean."
            carries: [gear_source]
          - me: "Dedicated truck, air ride, nothing else on the trailer. I'll ride in the back if I have to."
      - mail: "Utility signed off on the {broker.short} gear"
        at: 2026-05-20 11:05
        to: [me, pe]
        messages:
          - from: elec
            text: "They approved the metering cabinet, miracle. Our work order is {gear_order}, line crew is still pencilled for {2026-06-23} but you know what their pencil is worth. I'll send an invite."
            carries: [gear_wo]
          - pe: "Logged. Pad extension pours Friday."
      - slack: ridge-field
        at: 2026-06-02 13:20
        thread: true
        messages:
          - from: asup
            text: "{broker.short} truck is in from {gear_city}. all three sections on the pad, not a scratch"
            carries: [gear_source]
          - sup: "Tech tested it. Passed. Bolt it down."
  - date: 2026-05-28
    summary: "The generator is upsized."
    facts:
      gen_cost:
        text: "The stopgap generator now costs {gen_rate} a week."
        values: ["{gen_rate}"]
        superseded: ["{gen_rate_old}"]
    artifacts:
      - slack: job-cost
        at: 2026-05-28 14:05
        thread: true
        messages:
          - acct: "{asup.first}, you signed a ticket with only 'Big Earl' on it. Why has he had a raise?"
          - asup: "he kept tripping when the second air handler kicked on so they swapped him for the next size up"
          - from: acct
            text: "I see. Then Big Earl is {gen_rate} a week from here on, fuel still included, and I have changed the forecast."
            carries: [gen_cost]
  - date: 2026-06-10
    summary: "The utility moves its crew."
    facts:
      gear_date:
        text: "The school is now due to be energized on {2026-07-01}."
        values: ["{2026-07-01}"]
        superseded: ["{2026-05-11}", "{2026-07-27}", "{2026-06-23}"]
    artifacts:
      - meeting: "{gear_order} line crew"
        at: 2026-06-23 07:00
        minutes: 240
        by: elec
        with: [me, sup]
        status: cancelled
        text: "Utility terminates at the transformer and sets the meter. Keep the north drive clear for two bucket trucks."
      - meeting: "{gear_order} line crew (rebooked)"
        at: 2026-07-01 07:00
        minutes: 240
        by: elec
        with: [me, sup, safe]
        where: "North drive"
        text: "Confirmed by dispatch for {2026-07-01}. Meter set, main closed, building energized by noon. Lockout briefing first."
        carries: [gear_date]
      - slack: [sup]
        at: 2026-06-10 15:30
        messages:
          - from: sup
            text: "Utility slid {gear_order}. Their crews got sent north after the wind. We go hot {2026-07-01}. Dispatcher gave it to me in writing."
            carries: [gear_date]
          - me: "We can live with that, barely. I'll tell the district in person on the {2026-06-17.nth}."
  - date: 2026-06-12
    summary: "The architect's agenda has the old date and rate. Other power, other equipment, other dates."
    artifacts:
      - mail: "Owner meeting: open items"
        at: 2026-06-15 09:40
        to: [me, own]
        messages:
          - from: arch
            text: "The open items for Wednesday are attached. Kindly bring corrections to the meeting rather than sending them singly."
            attachments:
              - name: "Owner meeting open items.docx"
                carries: [gear_cause, gear_source]
                text: |
                  # Open items, {2026-06-17.long}
                  1. Permanent power. The original date was lost when the switchboard arrived with {gear_damage}. Its replacement came from {gear_city}. The school will be energized on {2026-06-23}. The stopgap generator costs the contractor {gen_rate_old} a week.
                  2. Paving. Surface course follows the last heavy delivery.
                  3. Training. The district is to name its custodians.
                  4. Keys. Awaiting the principal's count.
      - slack: kettle-road
        at: 2026-06-03 08:20
        thread: true
        messages:
          - pm2: "Permanent power at the garage: we energize {2026-06-19}. Replacement transformer is coming from Peoria and my stopgap generator is $1,900 a week, so it can't be soon enough."
          - me: "Nobody likes you."
      - mail: "Replacement equipment for the kitchen"
        at: 2026-05-19 13:45
        to: [me]
        messages:
          - mech: "The dish machine came with the wrong voltage booster, through no fault of mine. Replacement equipment is coming from Toledo. We can't start it up before permanent power anyhow, so you lose nothing."
      - slack: safety
        at: 2026-05-21 07:10
        messages:
          - safe: "We're on temp power longer than planned and the cords show it. I cut up four today. Before we energize the building, every foreman sits through lockout with me."
      - meeting: "Owner meeting: power, paving, move-in"
        at: 2026-06-17 10:00
        minutes: 90
        by: me
        with: [own, arch, prin, sup, boss]
        where: "Library, hard hats on"
        text: "The district has asked for a full account of permanent power. Then surface course, training dates and keys."
      - mail: "Power for the marquee sign"
        at: 2026-06-05 12:10
        to: [me]
        messages:
          - prin: "Will the sign out front have permanent power before the school does? The parent group paid for it and asks me daily. Until then we have a bedsheet and some poster paint."
          - me: "Same feed, so the sign comes after. Hang the bedsheet on our fence, {lab.first} has zip ties."
      - slack: yard
        at: 2026-06-04 11:30
        messages:
          - lab: "small generator for the paving crew lights is $640 a week now they raised it, goes back when the poles have power"
tasks:
  - id: permanent-power
    shape: multi_hop_chain
    question: "Brief me on permanent power at the school before tomorrow's owner meeting. What defect in the equipment lost us the original date, what city did we source the replacement from, when do we energize now, and what is the stopgap costing us?"
    claims: [gear_cause, gear_source, gear_date, gen_cost]
    via: [gear_seller, gear_wo, gen_name]

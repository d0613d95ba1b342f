summary: "The only elevator at Orchard Street is to be rebuilt, stranding the upstairs therapy gym. The first temporary home fails a wheelchair test, the move changes hands and dates, and the landlord improves his offer."
values:
  fl_weeks: {number: 11, range: [10, 14]}
  fl_weeks_old: {number: 6, range: [5, 7]}
  fl_host: {choice: [Tannery Annex, Canal Pavilion, Foundry Commons, Granary Plaza, Cooperage Court]}
  fl_first: {choice: [Canal Pavilion, Foundry Commons, Granary Plaza, Cooperage Court, Tannery Annex], follows: fl_host}
  fl_rider: {code: LR-219}
  fl_offer: {money: 9400}
  fl_extra: {money: 14350}
  fl_credit: {money: "fl_offer + fl_extra"}
events:
  - date: 2026-03-23
    summary: "The landlord gives notice and a first plan is made."
    artifacts:
      - mail: "An exciting upgrade at Orchard Street"
        at: 2026-03-23 10:05
        to: [me]
        cc: [fac]
        messages:
          - land: "{me.first}, wonderful news: ownership has approved a full modernization of the elevator. It will be out for a mere {fl_weeks_old} weeks from {2026-06-22}. The stairs will of course remain at your disposal, and we would like to offer {fl_offer} off the rent as a thank-you."
          - me: "{land.first}, the second floor is physical therapy. They come to us because they can't do stairs. We will have to move the whole department, so please don't consider that number accepted."
      - doc: "Orchard Street elevator outage: plan for physical therapy"
        at: 2026-04-02 15:30
        by: me
        text: |
          First pass, before anyone has measured anything.

          Where: {fl_first}, which is vacant and on the bus line.
          When: open there {2026-06-22}, for {fl_weeks_old} weeks.
          In charge of the move: {jt}, who did the Ferry Road fit-out.
          Landlord: has offered {fl_offer}. Not accepted.

          Ruled out: home visits (not enough therapists), the downstairs waiting room (no), a stair chair (ask {fac.first} if you want the speech).
  - date: 2026-04-16
    summary: "The outage grows and the project gets a name."
    facts:
      fl_length:
        text: "The elevator outage, and so the relocation, will last {fl_weeks} weeks."
        values: ["{fl_weeks}"]
        superseded: ["{fl_weeks_old}"]
      fl_name:
        text: "The therapy relocation goes by the name Flamingo."
        values: ["Flamingo"]
    artifacts:
      - slack: ops
        at: 2026-04-16 14:12
        thread: true
        messages:
          - fac: "Spoke to actual mechanic at Orchard Street, not landlord. Cylinder must come out of ground too. Physical therapy should sit down before reading next part."
          - from: fac
            text: "Elevator outage will last {fl_weeks} weeks. They are away for all of it."
            carries: [fl_length]
          - from: nurse
            text: "Therapy on one leg! I name this relocation Flamingo."
            carries: [fl_name]
          - me: "Adopted. Assume everything in my first write-up is open again."
      - meeting: "Flamingo walk-through"
        at: 2026-04-28 15:00
        minutes: 90
        by: me
        with: [jt, jq, fac]
        where: "{fl_first}"
        text: "Bring a tape measure and the bariatric wheelchair. If there is time, the agent has a second unit to show us."
  - date: 2026-04-29
    summary: "The first space fails and another is taken."
    facts:
      fl_where:
        text: "Physical therapy is relocating to {fl_host}."
        values: ["{fl_host}"]
        superseded: ["{fl_first}"]
    artifacts:
      - slack: [jq, fac]
        at: 2026-04-29 08:32
        messages:
          - jq: "Still cross about yesterday. 29 inches at the restroom door! The chair didn't even get its footrests in. We can't put people there for an hour at a time."
          - fac: "Wall is block, and carries roof. Door stays 29."
          - from: me
            at: 2026-05-01 16:10
            text: "Signed. Flamingo is relocating to {fl_host} instead."
            carries: [fl_where]
          - me: "It's the second unit the agent showed us. Level entry, doors you could drive through, and the ugliest carpet I have ever paid for."
          - jq: "I will learn to love the carpet."
  - date: 2026-05-14
    summary: "The move changes hands."
    facts:
      fl_lead:
        text: "{jq} is in charge of the move."
        values: ["{jq}"]
        superseded: ["{jt}"]
      fl_paper:
        text: "The terms with the landlord are in lease rider {fl_rider}."
        values: ["{fl_rider}"]
    artifacts:
      - slack: [jt]
        at: 2026-05-12 17:21
        messages:
          - jt: "I hate to ask... with two sites and two desk people short I'm dropping things, and I don't know a traction table from an ironing board. Is it terrible if Flamingo isn't me?"
          - me: "Not terrible. I should have seen it. Leave it with me until Thursday."
      - doc: "Flamingo: working notes"
        at: 2026-05-14 11:45
        by: me
        carries: [fl_lead, fl_paper]
        text: |
          From today {jq} is in charge, start to finish: movers, letters, the lot. Her namesake goes back to her own two sites with my thanks.

          Taking: parallel bars, four plinths, both bikes, the practice steps. Leaving: the whirlpool. {tech.first} needs ten days' warning for internet.

          Money from {owner.short} is being argued separately as lease rider {fl_rider}; {fin.first} has the pen. Don't print letters yet, the city permit is looking shaky.
  - date: 2026-05-28
    summary: "The rider is agreed and the date slips."
    facts:
      fl_money:
        text: "The landlord is giving a rent credit of {fl_credit}."
        values: ["{fl_credit}"]
        superseded: ["{fl_offer}"]
      fl_day:
        text: "Physical therapy opens in its temporary space on {2026-07-13}."
        values: ["{2026-07-13}"]
        superseded: ["{2026-06-22}"]
    artifacts:
      - mail: "Rider {fl_rider}"
        at: 2026-05-19 09:50
        to: [land]
        cc: [me]
        messages:
          - fin: "Mr. {land.last}, I draw your attention to clause 14, under which the upper floor is let as accessible premises. For the period in question it will be neither accessible nor, for our purposes, premises. Your gesture falls {fl_extra} short of our costs."
          - from: land
            at: 2026-05-28 13:15
            text: "Always a pleasure to be read so closely! Ownership has agreed to a rent credit of {fl_credit} in all, replacing our earlier gesture. I countersigned this morning."
            carries: [fl_money]
      - meeting: "Flamingo: opening morning"
        at: 2026-06-22 07:30
        minutes: 120
        by: jt
        with: [me, jq, fac, tech]
        status: cancelled
        text: "All hands for the first appointments. Someone to stand outside with a sign."
      - mail: "Flamingo letters can go"
        at: 2026-06-05 11:02
        to: [me, sched]
        messages:
          - from: jq
            text: "The city finally issued the permit, later than anyone wanted, so everything slides. We open in the temporary space on {2026-07-13}. Movers are confirmed for the weekend before. Print away!"
            carries: [fl_day]
          - sched: "On it. We'll also call everybody who rides paratransit, their standing pickups have to be redone one by one."
  - date: 2026-06-09
    summary: "Other elevators and other moves."
    artifacts:
      - slack: facilities
        at: 2026-05-07 09:03
        thread: true
        messages:
          - rad: "Quarry Hill elevator is out. Is there a plan, or do I carry people?"
          - fac: "Door sensor. One day, not weeks. Landlord there is giving us nothing except mechanic at two o'clock."
      - mail: "Records room move, Orchard Street basement"
        at: 2026-05-26 13:30
        to: [me]
        messages:
          - jt: "Final plan for the old paper charts, since somehow I'm in charge of this move... they're going to Ferry Road on {2026-06-11}, 212 boxes, while we still have an elevator. Three weeks to index them. The landlord is giving us the loading bay for the morning and the physical therapy aides are lending their cart."
          - me: "Good. Locked truck, and count the boxes at both ends."
      - meeting: "Physical therapy pool sessions"
        at: 2026-06-09 14:00
        minutes: 30
        by: jq
        with: [me, sched]
        text: "The community pool is closed two weeks for regrouting. Where is the aquatic group going, from what day, and who tells the Orchard Street regulars?"
      - slack: front-desk
        at: 2026-03-05 11:44
        messages:
          - desk: "the orchard street elevator is doing the noise again. physical therapy patients have started rating it out of ten on the way out"
tasks:
  - id: therapy-relocation
    shape: multi_hop_chain
    question: "What's the final plan for physical therapy while the Orchard Street elevator is out? Where is it going, from what day and for how many weeks, who's in charge of the move, and what is the landlord giving us?"
    claims: [fl_length, fl_where, fl_day, fl_lead, fl_money]
    via: [fl_name, fl_paper]

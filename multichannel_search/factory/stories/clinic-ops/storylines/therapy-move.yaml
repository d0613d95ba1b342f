summary: "The only elevator at Orchard Street is to be rebuilt, stranding the upstairs therapy gym. The first temporary home fails a wheelchair test; the one taken is named only by the leasing agent, who is on the viewing's guest list. The move changes hands and dates, and the landlord improves his offer."
values:
  fl_weeks: {number: 11, range: [10, 14]}
  fl_weeks_old: {number: 6, range: [5, 7]}
  fl_host: {choice: [Tannery Annex, Canal Pavilion, Foundry Commons, Granary Plaza, Cooperage Court]}
  fl_first: {choice: [Canal Pavilion, Foundry Commons, Granary Plaza, Cooperage Court, Tannery Annex], follows: fl_host}
  fl_third: {choice: [Foundry Commons, Granary Plaza, Cooperage Court, Tannery Annex, Canal Pavilion], follows: fl_host}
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
          Where: {fl_first}, which is vacant and on the bus line.
          When: open there {2026-06-22}, for {fl_weeks_old} weeks.
          In charge of the move: {jt}, who did the Ferry Road fit-out.
          Landlord: has offered {fl_offer}. Not accepted.

          Ruled out: home visits (not enough therapists), the downstairs waiting room (no), a stair chair (ask {fac.first} if you want the speech).
  - date: 2026-04-16
    summary: "The outage grows, and spaces are viewed."
    facts:
      fl_length:
        text: "The elevator outage, and so the relocation, will last {fl_weeks} weeks."
        values: ["{fl_weeks}"]
        superseded: ["{fl_weeks_old}"]
      fl_viewing:
        text: "{agent} showed the spaces."
        values: ["{agent}"]
    artifacts:
      - slack: facilities
        at: 2026-04-16 14:12
        thread: true
        messages:
          - fac: "Spoke to actual mechanic at Orchard Street, not landlord. Cylinder must come out of ground too. Upstairs should sit down before reading next part."
          - from: fac
            text: "Outage will last {fl_weeks} weeks. They are away for all of it."
            carries: [fl_length]
          - jq: "That's the whole summer! Does the landlord know?"
          - fac: "Landlord knows what is in brochure."
      - meeting: "Look at space for physical therapy"
        at: 2026-04-28 15:00
        minutes: 120
        by: me
        with: [jt, jq, fac, agent]
        where: "{fl_first}"
        text: "Bring a tape measure and the bariatric wheelchair. She has two more to show us if there is time."
        carries: [fl_viewing]
  - date: 2026-04-29
    summary: "The first space fails, the second is let to someone else, and the third is taken."
    facts:
      fl_where:
        text: "Physical therapy is relocating to {fl_host}."
        values: ["{fl_host}"]
        superseded: ["{fl_first}", "{fl_third}"]
    artifacts:
      - slack: [jq, fac]
        at: 2026-04-29 08:32
        messages:
          - jq: "Still cross about yesterday. 29 inches at the restroom door! The chair didn't even get its footrests in. We can't put therapy patients in {fl_first}."
          - fac: "Wall is block, and carries roof. Door stays 29."
          - me: "Then it's {fl_third}. I'll tell the agent this morning and she can send me paper."
          - jq: "Good. The other one had doors you could drive through, but that carpet!"
          - {from: me, at: 2026-05-01 10:05, text: "{fl_third} fell through, leased to somebody else overnight. I've told {agent.first} we'll take the one with the carpet. She's mailing me the lease."}
          - {from: jq, at: 2026-05-01 10:12, text: "Oh well. Carpet it is. I'll bring mats."}
      - mail: "Bad news, then good"
        at: 2026-05-01 09:25
        to: [me]
        messages:
          - agent: "{me.first}, don't shoot me, {fl_third} went to a five-year tenant overnight. The last one we saw Tuesday is still free, level entry, same rent, and they'll do month to month. I know how your colleague felt about the floor. Say the word?"
          - me: "The word. Send it over."
          - from: agent
            at: 2026-05-04 16:10
            text: "Countersigned, {fl_host} is yours for as long as physical therapy needs it! Keys are at my office. You'll need the city's occupancy permit before you see anybody there, so get that in early. Dashing."
            carries: [fl_where]
  - date: 2026-05-14
    summary: "The move changes hands."
    facts:
      fl_lead:
        text: "{jq} is in charge of the move."
        values: ["{jq}"]
        superseded: ["{jt}"]
    artifacts:
      - slack: [jt]
        at: 2026-05-12 17:21
        messages:
          - jt: "I hate to ask... with two sites and two desk people short I'm dropping things, and I don't know a traction table from an ironing board. Is it terrible if the therapy move isn't me?"
          - me: "Not terrible. I should have seen it. Leave it with me until Thursday."
      - doc: "Who has what this summer"
        at: 2026-05-14 11:45
        by: me
        carries: [fl_lead]
        text: |
          Some rebalancing, effective today.

          {jt} keeps her two sites, desk hiring and the paper charts, and puts down everything else with my thanks.

          {jq} is in charge of getting her own gym out and back: movers, permit, letters, the lot. Parallel bars, plinths and bikes go; the whirlpool stays. {tech.first} needs ten days' warning for internet.

          {fin.first} has the argument with {owner.short} about money.
      - doc: "Physical therapy and the Orchard Street elevator: desk answers"
        at: 2026-05-18 10:20
        by: desk
        carries: [fl_lead]
        text: |
          patients keep asking so here is what to say

          therapy is moving out while the elevator is done, from {2026-06-22}, for {fl_weeks_old} weeks like the lobby notice says. everybody gets a letter with the address.

          dont say {fl_first} or {fl_third}, both fell through. the leasing agent found {me.first} a third place.

          complaints go to {jq}, shes running it now.

          downstairs is open as normal the whole time, same hours, same phone number. the mechanics get the two parking spots by the dumpster.

          yes they keep the same therapist. no we cant carry anybody up the stairs, somebody already asked
  - date: 2026-05-28
    summary: "The credit is agreed, and the outage and the opening slip together."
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
      - mail: "Clause 14"
        at: 2026-05-19 09:50
        to: [land]
        cc: [me]
        messages:
          - fin: "Mr. {land.last}, I draw your attention to clause 14, under which the upper floor is let as accessible premises. For the period in question it will be neither accessible nor, for our purposes, premises. Your gesture falls {fl_extra} short of our costs."
          - from: land
            at: 2026-05-28 13:15
            text: "Always a pleasure to be read so closely! Ownership has agreed to a rent credit of {fl_credit} in all, replacing our earlier gesture. I countersigned this morning."
            carries: [fl_money]
          - from: me
            at: 2026-06-03 08:50
            to: [land]
            cc: [fin]
            text: "One more thing. The city is sitting on our permit and we have nowhere to go until it comes. Can your mechanic start three weeks later?"
          - from: land
            at: 2026-06-04 11:30
            to: [me]
            cc: [fin]
            text: "Happily, his parts are late too! The elevator will run until the evening of {2026-07-10}. It is then out for {fl_weeks} weeks, as I gather he told you. The credit stands as signed; your controller had already priced in the longer job. Do ignore the lobby notice, we will reprint."
            carries: [fl_length]
      - meeting: "Physical therapy opens at {fl_first}"
        at: 2026-06-22 07:30
        minutes: 120
        by: jt
        with: [me, jq, fac, tech]
        status: cancelled
        text: "All hands for the first appointments. Someone to stand outside with a sign."
      - mail: "Letters can go"
        at: 2026-06-05 11:02
        to: [me, sched]
        messages:
          - from: jq
            text: "The city has finally given us an inspection, so everything slides but at least it's real. We open in the temporary space on {2026-07-13}. Movers are confirmed for the weekend before. Print away!"
            carries: [fl_day]
          - sched: "On it. We'll also call everybody who rides paratransit, their standing pickups have to be redone one by one."
      - meeting: "First morning in the temporary gym"
        at: 2026-07-13 07:30
        minutes: 120
        by: jq
        with: [me, fac, tech]
        where: "{fl_host}"
        text: "Doors open at eight on {2026-07-13}! Bars bolted down, internet on, one of us outside with a sign."
        carries: [fl_day, fl_where]
  - date: 2026-06-09
    summary: "Other moves on account of the same elevator."
    artifacts:
      - mail: "Records room move, Orchard Street basement"
        at: 2026-05-26 13:30
        to: [me]
        messages:
          - jt: "Final plan for the old paper charts, since I'm still in charge of this move... they're going to Ferry Road on {2026-06-11}, 212 boxes, before the elevator is out. Three weeks to index them. The landlord is giving us the loading bay for the morning."
          - me: "Good. Locked truck, and count the boxes at both ends."
      - meeting: "Balance class while the elevator is out"
        at: 2026-06-09 14:00
        minutes: 30
        by: jq
        with: [me, sched]
        text: "The class won't fit in with the rest of physical therapy. The senior center can have it from {2026-07-14} for eight weeks."
      - slack: front-desk
        at: 2026-03-05 11:44
        messages:
          - desk: "the orchard street elevator is doing the noise again. physical therapy patients have started rating it out of ten on the way out"
tasks:
  - id: therapy-relocation
    shape: multi_hop_chain
    question: "What's the final plan for physical therapy while the Orchard Street elevator is out? Where is it going, from what day and for how many weeks, who's in charge of the move, and what is the landlord giving us?"
    claims: [fl_length, fl_where, fl_day, fl_lead, fl_money]
    via: [fl_viewing]

summary: "A neon diner sign comes home from tour broken. The trucker is blamed, then cleared by a shock logger; the insurer revises its offer; the rehang waits on a lift hired for the skylight, whose day moves. The closing summary has the gross sum and the old day."
values:
  tubes: {number: 13, range: [11, 17]}
  tubes_first: {number: 4, range: [3, 5]}
  claim_ref: {code: FA-3058}
  sign_cause: {choice: [forklift strike, shelf collapse, pallet jack rollover, roller door drop, hoist failure]}
  sign_offer: {money: 11200}
  sign_assessed: {money: 19300}
  sign_deductible: {money: 2500}
  sign_paid: {money: "sign_assessed - sign_deductible"}
events:
  - date: 2026-02-19
    summary: "The crate is opened."
    facts:
      sign_damage:
        text: "The neon sign came back from tour with {tubes} glass tubes broken."
        values: ["{tubes}"]
        superseded: ["{tubes_first}"]
      sign_claim:
        text: "The insurance claim for the sign is {claim_ref}."
        values: ["{claim_ref}"]
    artifacts:
      - slack: workshop
        at: 2026-02-19 10:25
        thread: true
        messages:
          - prep: "open all night crates are back from tour. the diner neon sign rattles. i can see {tubes_first} broken tubes through the hatch"
          - me: "Stop there, photograph everything, keep the packing."
          - prep: "my money's on {shipper.short}. driver took the ramp like he was late for a wedding"
          - reg: "I am coming down. Nobody is to sweep."
      - mail: "Diner sign: condition on return"
        at: 2026-02-23 14:10
        to: [me]
        cc: [cons]
        messages:
          - from: reg
            text: "{me.first}, with the neon sign fully out of its crate, the count is {tubes} glass tubes broken. The enamel face is sound. Our insurer has opened claim {claim_ref}."
            carries: [sign_damage, sign_claim]
          - me: "Thank you. Was there a shock logger in that crate, or was it one of the ones we skimped on?"
          - reg: "There was. It has been sent off, sealed."
  - date: 2026-04-02
    summary: "The surveyor clears the trucker."
    facts:
      sign_why:
        text: "The damage to the sign was caused by a {sign_cause}."
        values: ["{sign_cause}"]
      sign_fault:
        text: "{tour} was found responsible for the damage to the sign."
        values: ["{tour}"]
        superseded: ["{shipper}"]
    artifacts:
      - mail: "Neon sign, {claim_ref}: preliminary position"
        at: 2026-03-09 11:30
        to: [me]
        cc: [reg]
        messages:
          - broker: "Dear {me.first}, on the papers so far we take the cause to be a load that shifted on the road, with {shipper} presumed liable, and could offer {sign_offer} on the basis of modern stock glass. This is without prejudice and ahead of the surveyor. Regards, {broker}"
          - me: "Stock glass is the wrong color and the wrong diameter. I'm not accepting that. Let's hear the surveyor."
      - mail: "Your neon sign"
        at: 2026-03-10 10:15
        to: [me]
        messages:
          - agent: "{me.first}, heartbroken to hear about the neon sign! It left the last Open All Night venue in perfect health, I have the outgoing report, so this is squarely the fault of {shipper.short}. I gather your insurer thinks so too. Anything at all we can do."
      - meeting: "{claim_ref} surveyor's visit"
        at: 2026-03-12 10:00
        minutes: 90
        by: reg
        with: [me, broker]
        where: "Crate store"
        status: cancelled
        text: "Surveyor has jury duty. To be rebooked."
      - meeting: "{claim_ref} surveyor's visit (rebooked)"
        at: 2026-03-25 10:00
        minutes: 90
        by: reg
        with: [me, broker, prep]
        where: "Crate store"
        text: "Crate, foam and logger printout to be laid out beforehand."
      - mail: "Your claim {claim_ref}"
        at: 2026-04-02 15:20
        to: [me]
        cc: [reg]
        messages:
          - from: broker
            text: "Dear {me.first}, the logger shows a single shock, nine days before the truck was loaded. The warehouse daybook for that hour records a {sign_cause}, and the surveyor is satisfied that this did the damage. The carrier is cleared. Regards, {broker}"
            carries: [sign_why]
          - me: "Whose warehouse? That week falls between two venues."
          - {from: broker, at: 2026-04-03 09:05, text: "It belongs to {tour}, who are found responsible and have now accepted as much in writing.", carries: [sign_fault]}
      - slack: [prep]
        at: 2026-04-03 11:00
        messages:
          - me: "You owe a certain driver an apology."
          - prep: "i'll get him a sandwich. he still takes that ramp too fast"
  - date: 2026-04-30
    summary: "The money comes in."
    facts:
      sign_money:
        text: "The museum received {sign_paid} from the insurer for the sign."
        values: ["{sign_paid}"]
        superseded: ["{sign_offer}"]
    artifacts:
      - mail: "{claim_ref}: valuation"
        at: 2026-04-14 12:10
        to: [me]
        cc: [fin]
        messages:
          - broker: "Dear {me.first}, underwriters have come round on the matter of hand-bent glass and assess the loss at {sign_assessed}, subject to the usual policy terms. Your finance office should hear within the month. Regards, {broker}"
      - slack: [fin, reg]
        at: 2026-04-30 10:18
        messages:
          - {from: fin, text: "Received from the insurer on {claim_ref}: {sign_paid}. That's net of our {sign_deductible} deductible.", carries: [sign_money]}
          - me: "Ring-fence it. And why are we eating the deductible when they've owned up in writing?"
          - reg: "We are not, in principle. The underwriters are pursuing them for it along with their own outlay. I am told to expect nothing before next year."
          - fin: "Then I'll book it when I see it."
  - date: 2026-05-12
    summary: "The rehang is tied to the lift that is coming for the skylight."
    facts:
      sign_lift:
        text: "The sign goes up on the day that the spider lift is in for the skylight."
        values: ["spider lift"]
    artifacts:
      - doc: "Diner sign: bench notes"
        at: 2026-05-12 16:00
        by: cons
        text: |
          Visited the glass bender. She has traced patterns from the fragments and from a 1958 postcard, and is confident about everything but the steam curling off the cup.

          Original electrodes will be kept where they test well. Every shard is retained and boxed. New sections get a dot of UV ink so that nobody in fifty years is fooled.

          The neon should be back on the wall on {2026-06-11}.
      - meeting: "Neon sign rehang"
        at: 2026-06-11 07:30
        minutes: 120
        by: prep
        with: [me, fac]
        where: "Main stair"
        status: cancelled
        text: "scissor lift, two spotters, power off on the landing"
      - slack: workshop
        at: 2026-05-21 13:20
        thread: true
        messages:
          - prep: "neon's mended but our scissor lift can't stand on the stair. our slot is off. hiring something that can is $1,900"
          - {from: me, text: "No. The sign goes up the day the spider lift is in for the skylight.", carries: [sign_lift]}
          - prep: "so {2026-06-30}. i'll bring the roofers donuts"
  - date: 2026-06-03
    summary: "The skylight job moves, and the rehang with it."
    facts:
      sign_rehang:
        text: "The repaired sign is to be rehung on {2026-07-28}."
        values: ["{2026-07-28}"]
        superseded: ["{2026-06-11}", "{2026-06-30}"]
    artifacts:
      - slack: building
        at: 2026-05-19 07:50
        messages:
          - fac: "Stair skylight reglazing {2026-06-30}. Roofers bring a spider lift. One day only. Stair closed."
      - mail: "Stair skylight"
        at: 2026-06-03 07:25
        to: [me, foh]
        messages:
          - fac: "Glass came the wrong size. Roofers can't do their day. Offering {2026-07-16} or {2026-07-28}."
          - {from: me, at: 2026-06-03 09:05, text: "Not two days before High Water opens. Take the later one."}
          - {from: fac, at: 2026-06-04 11:30, text: "Booked. Spider lift on the stair {2026-07-28}. Your sign gets rehung then too. Tell your people.", carries: [sign_rehang]}
  - date: 2026-06-09
    summary: "The fellow's summary misses the deductible and the last move; another claim runs alongside."
    artifacts:
      - doc: "Open All Night: closing summary for the exhibition file"
        at: 2026-06-09 15:10
        by: fellow
        carries: [sign_damage, sign_why, sign_fault]
        text: |
          Four venues, 61,000 visitors.

          One loss: the neon sign came back with {tubes} tubes broken, caused by a {sign_cause}. {tour} accepted responsibility and the insurance came to {sign_assessed}. It has been repaired and goes back on the wall on {2026-06-30}.

          Everything else returned in the condition in which it left.
      - mail: "Open All Night tour: wrap report"
        at: 2026-02-13 12:00
        to: [me]
        messages:
          - agent: "{me.first}, what a run! Four venues, 61,000 visitors, and the neon sign was the most photographed thing at every stop. Your share of the tour fees comes to $14,000, which you should get within thirty days. Crates are on their way back to you. Shall we dream up the next one?"
      - mail: "Your claim FA-3085"
        at: 2026-03-19 10:10
        to: [me]
        messages:
          - broker: "Dear {me.first}, as to the enamel pharmacy sign, chipped on its way back from the library: the damage was caused by a slack strap, and {shipper.short} accept the fault. I expect underwriters to pay. Regards, {broker}"
          - me: "Not our year for signs."
      - slack: [fin]
        at: 2026-05-13 09:40
        messages:
          - fin: "Insurance money for the sign is in, $1,350. FA-3085."
          - me: "Good. It can go back on the wall in Main Street on Monday."
tasks:
  - id: neon-sign-damage
    shape: multi_hop_chain
    question: "Where did things end up with the neon sign that came back broken from the Open All Night tour? How bad was it, what caused it and whose fault was it, how much did the insurer actually pay us, and when is it going back on the wall?"
    claims: [sign_damage, sign_why, sign_fault, sign_money, sign_rehang]
    via: [sign_claim, sign_lift]

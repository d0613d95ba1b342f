summary: "A neon diner sign comes home from tour broken. The trucker is blamed, then cleared by a shock logger; the insurer revises its offer, and the rehang slips."
values:
  tubes: {number: 13, range: [11, 17]}
  tubes_first: {number: 4, range: [3, 5]}
  claim_ref: {code: FA-7726}
  sign_cause: {choice: [forklift strike, shelf collapse, pallet jack rollover, roller door drop, hoist failure]}
  sign_offer: {money: 11200}
  sign_assessed: {money: 19300}
  sign_deductible: {money: 2500}
  sign_paid: {money: "sign_assessed - sign_deductible"}
  sign_job: {choice: [Blue Plate, Short Stack, Second Helping, Daily Special, Bottomless Cup]}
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
            text: "{me.first}, with the neon sign fully out of its crate, the count is {tubes} glass tubes broken. The enamel face is sound. I have notified the insurance people, who have opened claim {claim_ref}, and they ask that we quote only that in correspondence."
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
      - mail: "{claim_ref}: preliminary position"
        at: 2026-03-09 11:30
        to: [me]
        cc: [reg]
        messages:
          - broker: "Dear {me.first}, on the papers so far we are treating this as a road loss, with {shipper} presumed liable, and could offer {sign_offer} on the basis of modern stock glass. This is without prejudice and ahead of the surveyor. Regards, {broker}"
          - me: "Stock glass is the wrong color and the wrong diameter. I'm not accepting that. Let's hear the surveyor."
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
      - mail: "{claim_ref}: surveyor's findings"
        at: 2026-04-02 15:20
        to: [me]
        cc: [reg]
        messages:
          - from: broker
            text: "Dear {me.first}, the logger shows a single shock, nine days before the truck was loaded. The warehouse daybook for that hour records a {sign_cause}, and the surveyor is satisfied that this did the damage. The carrier is cleared. Figures will go to your finance office in due course. Regards, {broker}"
            carries: [sign_why]
          - me: "Whose warehouse? That week falls between two venues."
          - {from: broker, at: 2026-04-03 09:05, text: "It belongs to {tour}, who are found responsible and have now accepted as much in writing.", carries: [sign_fault]}
      - slack: [prep]
        at: 2026-04-03 11:00
        messages:
          - me: "You owe a certain driver an apology."
          - prep: "i'll get him a sandwich. he still takes that ramp too fast"
  - date: 2026-04-30
    summary: "The money comes in and the repair gets a name."
    facts:
      sign_money:
        text: "The museum received {sign_paid} from the insurer for the sign."
        values: ["{sign_paid}"]
        superseded: ["{sign_offer}"]
      sign_project:
        text: "The repair of the sign runs under the project name {sign_job}."
        values: ["{sign_job}"]
    artifacts:
      - slack: [fin, reg]
        at: 2026-04-30 10:18
        messages:
          - {from: fin, text: "Received from the insurer on {claim_ref}: {sign_paid}. That's {sign_assessed} assessed, less our {sign_deductible} deductible. File closed, nothing more to come.", carries: [sign_money]}
          - me: "Ring-fence it before anyone notices it."
          - {from: fin, text: "Done. Project name for the repair is {sign_job}. I was hungry.", carries: [sign_project]}
          - reg: "I shall use it, under protest."
  - date: 2026-06-03
    summary: "The rehang slips."
    facts:
      sign_rehang:
        text: "The repaired sign is to be rehung on {2026-07-28}."
        values: ["{2026-07-28}"]
        superseded: ["{2026-06-11}"]
    artifacts:
      - meeting: "{sign_job} rehang"
        at: 2026-06-11 07:30
        minutes: 120
        by: prep
        with: [me, fac]
        where: "Main stair"
        status: cancelled
        text: "lift, two spotters, power off on the landing"
      - doc: "{sign_job}: bench notes"
        at: 2026-05-12 16:00
        by: cons
        text: |
          Visited the glass bender. She has traced patterns from the fragments and from a 1958 postcard, and is confident about everything but the steam curling off the cup.

          Original electrodes will be kept where they test well. Every shard is retained and boxed. New sections get a dot of UV ink so that nobody in fifty years is fooled.

          If the old-formula ruby glass ships on time, we rehang on {2026-06-11}.
      - meeting: "{sign_job}: crew call"
        at: 2026-07-28 07:30
        minutes: 120
        by: prep
        with: [me, fac, cons]
        where: "Main stair"
        text: "repaired and rehung {2026-07-28}, for real this time. lift, two spotters, nobody breathes"
        carries: [sign_rehang]
      - slack: workshop
        at: 2026-06-03 13:20
        thread: true
        messages:
          - cons: "{sign_job}: the ruby glass came in the wrong bore and has to be drawn again. Next week is off."
          - prep: "and then we're buried in gallery 1 til it opens"
          - {from: me, text: "So it gets rehung on {2026-07-28}. Fresh invite, please.", carries: [sign_rehang]}
  - date: 2026-05-11
    summary: "Other signs and other breakages."
    artifacts:
      - slack: building
        at: 2026-05-11 08:45
        thread: true
        messages:
          - foh: "The neon OPEN sign in the shop is broken again. It now says PEN, which is at least something we sell."
          - fac: "Caused by the floor polisher. Cleaners' fault, they're paying. $140. Back on the wall {2026-05-18}."
      - mail: "Open All Night tour: wrap report"
        at: 2026-02-13 12:00
        to: [me]
        messages:
          - agent: "{me.first}, what a run! Four venues, 61,000 visitors, and the neon sign was the most photographed thing at every stop. Your share of the tour fees comes to $14,000, which you should get within thirty days. Crates are on their way back to you. Shall we dream up the next one?"
      - mail: "FA-7762: banner"
        at: 2026-03-19 10:10
        to: [me]
        messages:
          - broker: "Dear {me.first}, as to the street sign and banner bracket that came off your front wall in the gale: the damage was caused by corroded bolts, so the fault is one of maintenance and I fear you get nothing. I mention it gently. Regards, {broker}"
          - me: "Gently received."
      - meeting: "Night tour debrief"
        at: 2026-03-16 15:00
        minutes: 30
        by: edu
        with: [me, foh]
        where: "Learning studio"
        text: "The scouts' sleepover, when we were open all night! How bad was it, really? One broken exit sign (nobody's fault), neon face paint on the stair wall, and two sleeping bags to go back."
tasks:
  - id: neon-sign-damage
    shape: multi_hop_chain
    question: "Where did things end up with the neon sign that came back broken from the Open All Night tour? How bad was it, what caused it and whose fault was it, how much did we actually get, and when is it going back on the wall?"
    claims: [sign_damage, sign_why, sign_fault, sign_money, sign_rehang]
    via: [sign_claim, sign_project]

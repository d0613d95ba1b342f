summary: "Insects shut the costume gallery. A recent gift is blamed wrongly, and the real source has to be read off the trap plan. The count grows, freezing is dropped for a gas tent and the reopening slips, but the members' newsletter still blames the gift and has the freezer."
values:
  pest: {choice: [webbing moths, carpet beetles, casemaking moths, larder beetles, spider beetles]}
  pest_source: {choice: [felt plinth covers, horsehair bustle pads, wool floor runners, feather hat stands, sheepskin seat cushions]}
  pest_suspect: {choice: [fox stole, raccoon coat, beaver muff, mink collar, sealskin cape]}
  pest_early: {number: 9, range: [6, 12]}
  pest_midway: {number: 22, range: [18, 26]}
  pest_count: {number: 37, range: [31, 48]}
  pest_gas: {choice: [nitrogen, argon, carbon dioxide, helium, oxygen-scavenged air]}
events:
  - date: 2026-04-07
    summary: "The gallery is shut and the gift is blamed."
    facts:
      shut_by:
        text: "The costume gallery was shut because of an infestation of {pest}."
        values: ["{pest}"]
    artifacts:
      - slack: collections-care
        at: 2026-04-07 08:50
        thread: true
        messages:
          - {from: cons, text: "I have shut the costume gallery (G6). It is an infestation of {pest}, live, in three cases. Please carry nothing out of that room.", carries: [shut_by]}
          - me: "Understood. How bad, and from where?"
          - cons: "{pest_early} pieces affected that I can see by flashlight. The worst is next to the {pest_suspect} we were given last year, so I think it came in on that. I would expect to freeze them. Traps go down tomorrow."
          - reg: "That gift was quarantined for the full period. I have the form."
          - me: "Nobody is on trial. I'll tell the desk we hope to reopen {2026-05-12}."
      - mail: "Wording for the costume gallery door"
        at: 2026-04-08 10:05
        to: [me]
        cc: [foh]
        messages:
          - mkt: "Going with this for the door and the website unless you scream: 'Our costume gallery is shut while some pieces are being treated. We plan to reopen on {2026-05-12}.' No creatures mentioned! I don't want that to be the story."
          - me: "Fine for the door. Leave the date off the website, I don't trust it yet."
      - mail: "Costume gallery: notice of a possible loss"
        at: 2026-04-10 11:40
        to: [broker]
        cc: [me]
        messages:
          - reg: "As the policy requires, I give notice that the costume gallery is shut on account of {pest}. The problem is understood to have come from a donated {pest_suspect}. {pest_early} pieces are affected and will be treated by freezing. I record my own doubts as to the donation."
          - {from: broker, at: 2026-04-13 09:30, text: "Noted, with sympathy. Insects are excluded, as they are from every policy I have ever read, so you need not keep me informed."}
  - date: 2026-04-23
    summary: "The traps find the real source."
    facts:
      shut_source:
        text: "The infestation came from the {pest_source}."
        values: ["{pest_source}"]
        superseded: ["{pest_suspect}"]
      shut_traps:
        text: "The source is whatever traps 7 and 8 stand against."
        values: ["7 and 8"]
    artifacts:
      - doc: "G6 trap positions"
        at: 2026-04-08 15:20
        by: cons
        carries: [shut_source]
        text: |
          To find where the infestation came from. Clockwise from the door. Please do not tidy them away.

          1 and 2: under the {pest_suspect}.
          3 and 4: the return air grille.
          5 and 6: behind the theater curtain, bought secondhand.
          7 and 8: against the {pest_source}, our own display dressing.
          9 and 10: the old chimney, where there was once a pigeon.
          11 and 12: the corridor, as a control.
      - meeting: "G6 trap results"
        at: 2026-04-16 11:00
        minutes: 30
        by: cons
        with: [me, reg, fac]
        where: "Lab"
        status: cancelled
        text: "Putting this back a week. So far there are a few by the chimney, which tells us nothing."
      - meeting: "G6 trap results, second try"
        at: 2026-04-23 11:00
        minutes: 45
        by: cons
        with: [me, reg, fac]
        where: "Lab"
        text: "Catch map, then a look down the microscope for anyone who has not just eaten."
      - mail: "After this morning"
        at: 2026-04-23 15:30
        to: [me]
        cc: [reg]
        messages:
          - from: cons
            text: "I went back to G6 and cut open what traps 7 and 8 were standing against. Riddled, several generations. That is where the insects came from, and it is all bagged and gone. The chimney catch was strays. The gift is clean; I was wrong."
            carries: [shut_traps]
          - reg: "I am obliged to you. I shall not mention the form again."
          - me: "From now on everything that enters a gallery goes through quarantine, accessioned or not. I'll put it in the install checklist."
  - date: 2026-05-05
    summary: "The full count is made and freezing is abandoned."
    facts:
      shut_count:
        text: "In all, {pest_count} objects were infested."
        values: ["{pest_count}"]
        superseded: ["{pest_early}", "{pest_midway}"]
      shut_method:
        text: "The infested objects are being treated in a sealed tent of {pest_gas}."
        values: ["{pest_gas}"]
        superseded: ["freezing"]
    artifacts:
      - slack: exhibitions
        at: 2026-04-28 16:20
        thread: true
        messages:
          - me: "Costume gallery, for the director's report: how many pieces now?"
          - cons: "{pest_midway} affected. I have not started on the drawers."
          - prep: "walk-in freezer at the fish wholesaler is ours from {2026-05-11}. they asked no questions, which worries me"
      - doc: "G6 object examination"
        at: 2026-05-05 17:10
        by: cons
        carries: [shut_count]
        text: |
          Cases and drawers are now all done. {pest_count} objects infested in all.

          Worst: the streetcar conductor's overcoat (grazed at collar and cuffs), the bandsman's tunic, a child's knitted bathing suit. Most of the rest show only frass or a few eggs in the seams.

          Each is double bagged with an orange tag. Do not open a bag to have a look.

          I have doubts about cold for the beaded and rubberized things. To settle with {me.first}.
      - slack: [cons, fac]
        at: 2026-05-07 09:35
        messages:
          - cons: "Too many of the orange tags have gelatin sequins or old rubber. I am no longer willing to freeze them."
          - me: "Split the batch?"
          - {from: cons, text: "No. All the infested objects go in a sealed tent of {pest_gas}.", carries: [shut_method]}
          - me: "Slower, but nothing cracks. Do it, and I'll let the fish people down. {fac.first}, where does a tent go for five weeks?"
          - fac: "Coal store."
      - slack: building
        at: 2026-06-08 08:20
        thread: true
        messages:
          - fac: "Coal store still off limits. How much longer."
          - {from: cons, text: "The tent has held its {pest_gas} since we sealed it on {2026-05-13}. The infested objects come out on {2026-06-19}.", carries: [shut_method]}
  - date: 2026-06-04
    summary: "The reopening is fixed."
    facts:
      shut_reopen:
        text: "The costume gallery reopens to the public on {2026-07-07}."
        values: ["{2026-07-07}"]
        superseded: ["{2026-05-12}", "{2026-06-23}"]
    artifacts:
      - slack: building
        at: 2026-05-14 14:05
        thread: true
        messages:
          - fac: "Costume gallery. Ducts vacuumed. Baseboards next. Can reopen {2026-06-23}."
          - prep: "found a 1994 bus transfer behind case 4. do i accession it"
          - mkt: "Lovely, writing that down"
      - mail: "Case gaskets"
        at: 2026-06-04 07:40
        to: [me]
        cc: [cons, foh]
        messages:
          - fac: "G6. Gaskets perished. All eight cases. New ones are three weeks out, so the date I posted is dead. Then {cons.first} needs a week to dress the figures."
          - {from: me, at: 2026-06-04 09:10, text: "Then let's stop guessing. G6 opens to the public again on {2026-07-07}, and that one can go on the door.", carries: [shut_reopen]}
          - foh: "Noted with joy. The lady who comes every Thursday for the hats will be told first."
  - date: 2026-06-10
    summary: "Marketing has part of the story; other rooms have pests too."
    artifacts:
      - doc: "Members' newsletter: what happened in the costume gallery"
        at: 2026-06-10 14:30
        by: mkt
        carries: [shut_by, shut_count, shut_reopen]
        text: |
          You've been asking, so here it is! We shut the costume gallery when we found {pest}, which turned out to have come from a vintage {pest_suspect}. {pest_count} pieces were affected, and they are being treated by freezing, at a fish wholesaler's of all places. We reopen on {2026-07-07}. Come and say hello to the hats!
      - slack: front-of-house
        at: 2026-05-20 10:40
        thread: true
        messages:
          - edu: "The dress-up costumes in the family gallery are off the rail, {cons.first} wants them treated as a precaution! 14 pieces, a week in the chest freezer."
          - foh: "When does that corner reopen? I have a small pirate here asking."
          - edu: "{2026-05-29}! Tell the pirate I'm sorry."
      - slack: collections-care
        at: 2026-05-18 13:15
        thread: true
        messages:
          - nat: "Trap results for G5, since everyone's paranoid now: silverfish in 7, nothing in the rest. Source is a box of donated reprints. 5 herbarium folders affected, freezing them."
          - reg: "Thank you. For the record it was the other {fac.first} who let that box in."
      - doc: "Costume store rehousing: grant outline"
        at: 2026-03-03 11:00
        by: dev
        text: |
          The story we tell the funder: only one in twenty of our costume pieces ever reaches the gallery, and the rest hang in a basement on wire hangers from a dry cleaner that shut in 1981.

          The problem: 260 pieces affected by crushing. The need: padded hangers, 90 long boxes, a technician for six months.

          The happy ending: we reopen the store to researchers next year. {me.first}, could you find me one really heartbreaking sleeve to photograph?
      - meeting: "Costume gallery audio tour: script read"
        at: 2026-03-24 14:00
        minutes: 45
        by: edu
        with: [me, tech]
        where: "Learning studio"
        text: "Six pieces, one story each, and where the cloth came from. We need a voice for the conductor."
tasks:
  - id: costume-gallery-closure
    shape: multi_hop_chain
    question: "Catch me up on the costume gallery. What shut it, where did the problem turn out to come from, how many pieces were affected and how are they being treated, and when do we reopen?"
    claims: [shut_by, shut_source, shut_count, shut_method, shut_reopen]
    via: [shut_traps]

summary: "Insects shut the costume gallery. A recent gift is blamed wrongly, the count grows, freezing is dropped for a gas tent, and the reopening slips."
values:
  pest: {choice: [webbing moths, carpet beetles, casemaking moths, larder beetles, spider beetles]}
  pest_log: {code: IPM-214}
  pest_source: {choice: [felt plinth covers, horsehair bustle pads, wool floor runners, feather hat stands, sheepskin seat cushions]}
  pest_suspect: {choice: [fox stole, raccoon coat, beaver muff, mink collar, sealskin cape]}
  pest_early: {number: 9, range: [6, 12]}
  pest_count: {number: 37, range: [31, 48]}
  pest_gas: {choice: [nitrogen, argon, carbon dioxide, helium, oxygen-scavenged air]}
  pest_sheet: {choice: [Sleepers List, Boarders List, Lodgers List, Campers List, Tenants List]}
  pest_order: {code: WO-5531}
events:
  - date: 2026-04-07
    summary: "The gallery is shut."
    facts:
      shut_by:
        text: "The costume gallery was shut because of an infestation of {pest}."
        values: ["{pest}"]
      shut_log:
        text: "The infestation is logged as {pest_log}."
        values: ["{pest_log}"]
    artifacts:
      - slack: collections-care
        at: 2026-04-07 08:50
        thread: true
        messages:
          - {from: cons, text: "I have shut the costume gallery (G6). It is an infestation of {pest}, live, in three cases. Logged as {pest_log}. Please carry nothing out of that room.", carries: [shut_by, shut_log]}
          - me: "Understood. How bad, and from where?"
          - cons: "{pest_early} pieces that I can see by flashlight. If I had to guess, the {pest_suspect} we were given last year. I would expect to freeze them."
          - reg: "That gift was quarantined for the full period. I have the form."
          - me: "Nobody is on trial. I'll tell the desk we hope to reopen {2026-05-12}."
      - mail: "Wording for the costume gallery door"
        at: 2026-04-08 10:05
        to: [me]
        cc: [foh]
        messages:
          - mkt: "Going with this for the door and the website unless you scream: 'Our costume gallery is shut while some pieces are being treated. We plan to reopen on {2026-05-12}.' No creatures mentioned! I don't want that to be the story."
          - me: "Fine for the door. Leave the date off the website, I don't trust it yet."
  - date: 2026-04-23
    summary: "The trap survey finds the real source."
    facts:
      shut_source:
        text: "The infestation came from the {pest_source}."
        values: ["{pest_source}"]
        superseded: ["{pest_suspect}"]
      shut_sheet:
        text: "The infested objects are tracked in a document called the {pest_sheet}."
        values: ["{pest_sheet}"]
    artifacts:
      - meeting: "{pest_log} trap results"
        at: 2026-04-16 11:00
        minutes: 30
        by: cons
        with: [me, reg, fac]
        where: "Lab"
        status: cancelled
        text: "Putting this back a week. The traps need longer to tell us anything."
      - meeting: "{pest_log} trap results, second try"
        at: 2026-04-23 11:00
        minutes: 45
        by: cons
        with: [me, reg, fac]
        where: "Lab"
        text: "Catch map, then a look down the microscope for anyone who has not just eaten."
      - mail: "{pest_log}: I was wrong"
        at: 2026-04-23 15:30
        to: [me]
        cc: [reg]
        messages:
          - from: cons
            text: "The gift is clean, inside and out. The infestation came from the {pest_source}, which we bought ourselves as display dressing and never inspected. They are bagged and gone. I am now going over every object in G6 and tracking the infested ones in a document that {prep.first} has named the {pest_sheet}."
            carries: [shut_source, shut_sheet]
          - reg: "I am obliged to you. I shall not mention the form again."
          - me: "From now on props go through quarantine like everything else. I'll put it in the install checklist."
  - date: 2026-05-05
    summary: "The full count is made and freezing is abandoned."
    facts:
      shut_count:
        text: "In all, {pest_count} objects were infested."
        values: ["{pest_count}"]
        superseded: ["{pest_early}"]
      shut_method:
        text: "The infested objects are being treated in a sealed tent of {pest_gas}."
        values: ["{pest_gas}"]
        superseded: ["freezing"]
      shut_order:
        text: "The room's clean-up and handback are under work order {pest_order}."
        values: ["{pest_order}"]
    artifacts:
      - doc: "{pest_sheet}"
        at: 2026-05-05 17:10
        by: cons
        carries: [shut_count]
        text: |
          Examination complete. Final tally: {pest_count} objects infested in all.

          Worst: the streetcar conductor's overcoat (grazed at collar and cuffs), the bandsman's tunic, a child's knitted bathing suit. Most of the rest show only frass or a few eggs in the seams.

          Each is double bagged with an orange tag. Do not open a bag to have a look.

          Method: I have doubts about cold for the beaded and rubberized things. To settle with {me.first} and {fac}.
      - slack: [cons, fac]
        at: 2026-05-07 09:35
        messages:
          - cons: "About the {pest_sheet}. Too much of it has gelatin sequins or old rubber. I am no longer willing to put it in the freezer."
          - me: "Split the batch?"
          - {from: cons, text: "No. All the infested objects go in a sealed tent of {pest_gas}.", carries: [shut_method]}
          - me: "Slower, but nothing cracks. Do it. {fac.first}, where does a tent go for a month, and where are we on the room itself?"
          - {from: fac, text: "Coal store. Room clean-up and handback is work order {pest_order}.", carries: [shut_order]}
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
          - fac: "{pest_order}. Ducts vacuumed. Baseboards next. Aiming to let the public in {2026-06-23}."
          - prep: "found a 1994 bus transfer behind case 4. do i accession it"
      - mail: "{pest_order} handback"
        at: 2026-06-04 07:40
        to: [me]
        cc: [cons, foh]
        messages:
          - fac: "Case gaskets perished. All eight. New ones are two weeks out. Then {cons.first} needs a week to dress the figures."
          - {from: me, at: 2026-06-04 09:10, text: "Then let's stop guessing. G6 opens to the public again on {2026-07-07}, and that one can go on the door.", carries: [shut_reopen]}
          - foh: "Noted with joy. The lady who comes every Thursday for the hats will be told first."
  - date: 2026-05-20
    summary: "Other costumes, closures and pests."
    artifacts:
      - slack: front-of-house
        at: 2026-05-20 10:40
        thread: true
        messages:
          - edu: "Heads up, the costume corner in the family gallery is shut today! Problem turned out to be a leaking juice box in the trunk. 14 pieces affected, all being treated to a hot wash."
          - foh: "When do we reopen it? I have a small pirate here asking."
          - edu: "{2026-05-22}! Tell the pirate I'm sorry."
      - slack: collections-care
        at: 2026-03-10 13:15
        thread: true
        messages:
          - nat: "Silverfish in the herbarium, IPM-241. Turned out to come from a box of donated reprints. 5 folders affected, being treated by freezing. No gallery shut, no drama."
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
    via: [shut_log, shut_sheet, shut_order]

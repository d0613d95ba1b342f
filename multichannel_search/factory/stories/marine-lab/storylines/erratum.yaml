summary: "A class cannot reproduce the lab's best-known result. In one long Slack thread a student is blamed and cleared, the damage is recounted, retraction is proposed and dropped, and the letter changes hands and dates."
values:
  er_cause: {choice: [swapped site labels, duplicated rows, mismatched units, reversed column order, truncated timestamps]}
  er_n: {number: 17, range: [14, 22]}
  er_n_old: {number: 48, range: [42, 55]}
  er_pub: {number: 64, range: [61, 69]}
  er_rough: {number: 9, range: [7, 12]}
  er_new: {number: 38, range: [31, 39]}
events:
  - date: 2026-05-29
    summary: "A reader writes."
    artifacts:
      - mail: "A small puzzle from my students"
        at: 2026-05-29 13:02
        to: [me]
        messages:
          - ext2: "Querida {me.first}, I gave your urchin barrens paper to my class to reproduce, as an example of how things should be done. Eleven students, and none can get your {er_pub}% kelp recovery from the scanned field sheets. Surely they are all wrong in the same way. Um abraço."
          - me: "Surely. I'll ask the group on Tuesday and spend the weekend not sleeping."
      - meeting: "Urchin barrens paper: retraction?"
        at: 2026-06-05 15:00
        minutes: 60
        by: kelp
        with: [me, stat, hod]
        where: "Head of school's office"
        status: cancelled
        text: "I think the head of school should hear it from me directly."
  - date: 2026-06-02
    summary: "The thread."
    facts:
      er_what:
        text: "The fault in the data was {er_cause}."
        values: ["{er_cause}"]
        superseded: ["misidentified seedlings"]
      er_extent:
        text: "{er_n} transects were affected."
        values: ["{er_n}"]
        superseded: ["{er_n_old}"]
      er_figure:
        text: "The refitted kelp recovery estimate is {er_new}%."
        values: ["{er_new}%"]
        superseded: ["{er_pub}%", "{er_rough}%"]
      er_who:
        text: "{dna} will write and send the letter to the journal."
        values: ["{dna}"]
        superseded: ["{kelp}"]
      er_by:
        text: "The letter is due to go by {2026-06-26}."
        values: ["{2026-06-26}"]
        superseded: ["{2026-06-12}"]
    artifacts:
      - slack: papers
        at: 2026-06-02 09:05
        messages:
          - me: "There may be an error in our urchin barrens paper. A class overseas can't get {er_pub}% kelp recovery from the field sheets. I'm teaching all week, so think out loud here please, and be kind."
          - kelp: "I have been through it since five. The second-year counts look wrong. It must be misidentified seedlings, they are all brown smudges at that size, and we had new divers. That would be all {er_n_old} transects from that season."
          - hons: "i was the new divers. i'm so sorry. i did use the id card"
          - {from: kelp, at: 2026-06-02 11:40, text: "Dropped that season and reran. {er_rough}%. That is nothing. We have to retract. I will write to the journal myself by {2026-06-12} and then go and work for my uncle."}
          - stat: "You threw away half the study and are surprised that half the answer left with it. Nobody retracts anything before lunch. Who has the photo quadrats?"
          - {from: dna, at: 2026-06-03 10:15, text: "I rescored a random hundred photos blind. {hons.first} agrees with me on ninety-eight, and on the other two I think I am the one mistaken. The slates are fine. It happened on dry land."}
          - {from: dna, at: 2026-06-03 14:32, text: "Found it: {er_cause}, introduced when the two spreadsheets were merged. Both originals are clean. The fault is only in the combined data.", carries: [er_what]}
          - kelp: "I did the merge. {hons.first}, I apologise, in front of everybody, and I will do it again with cake."
          - dna: "A first comparison flags 26 of them, but some may only be rounding. Please do not quote that."
          - {from: dna, at: 2026-06-04 09:20, text: "Checked each against its slate. {er_n} are really affected. The others I flagged were decimals.", carries: [er_extent]}
          - {from: stat, at: 2026-06-04 16:45, text: "Refitted on the repaired file, nothing dropped. The estimate is {er_new}%, interval well clear of zero. Smaller, and frankly I believe it more.", carries: [er_figure]}
          - me: "Then the conclusion stands and the headline shrinks. A correction, not a retraction. Cancel Friday, and tell your uncle no."
          - kelp: "I can still do the letter. Although I am diving every day there is weather, and each draft so far begins 'It is with shame'."
          - stat: "He shouldn't certify his own repair. Neither should I, I reviewed the first model and missed it. {me.first} could?"
          - {from: me, at: 2026-06-05 08:25, text: "I'd sit on it for a month. {dna.first} writes the letter and sends it: she's an author, she found the thing, and she has never used an adjective.", carries: [er_who]}
          - dna: "I accept. But the archive needs two weeks to issue a new version, and I want to cite it. Next Friday is not possible."
          - {from: me, at: 2026-06-05 12:10, text: "Fair. Letter goes by {2026-06-26}, then, and that one doesn't move. Thank you all. This is what it's supposed to look like, horrible as it is.", carries: [er_by]}
          - hons: "is the cake still happening"
  - date: 2026-06-15
    summary: "Other errors in other papers."
    artifacts:
      - slack: papers
        at: 2026-03-17 11:30
        messages:
          - dna: "There is an error in the proofs of our harbour DNA paper: the journal has printed the map upside down. I am writing to them by {2026-03-20}."
          - me: "A bold southern statement, but yes."
      - slack: data-and-code
        at: 2026-04-23 13:52
        messages:
          - kelp: "For the NEW urchin paper, the behaviour one: are error bars across 12 transects wrong if the transects touch at one end?"
          - stat: "If they touch, you have six long transects and a guilty conscience."
      - meeting: "Journal club: do urchin barrens really flip back?"
        at: 2026-04-24 12:00
        minutes: 60
        by: cray
        with: [me, kelp, dna, cand, paua, msc]
        where: "Library"
        text: "A northern paper claiming 80% kelp recovery from 10 transects. Come with an argument about what is wrong with Figure 2."
      - mail: "Kelp recovery figure for a briefing"
        at: 2026-03-26 15:20
        to: [me]
        messages:
          - cnl: "Can I quote {er_pub}% kelp recovery from your urchin barrens paper in a councillors' briefing? They like one number and a picture of a diver."
          - me: "Yes, as long as it says 'in cleared plots'. Diver to follow."
      - slack: teaching
        at: 2026-06-15 09:18
        messages:
          - cand: "Error in the practice exam paper: question 4 says urchin density per transect and the answer key is per square metre. Forty students have the wrong figure, and one has written to me twice."
tasks:
  - id: barrens-paper-error
    shape: thread_synthesis
    question: "I was in and out of lectures for that Slack argument about the error in our urchin barrens paper. What turned out to be wrong, how many transects did it touch, what is the kelp recovery figure now, and who is writing to the journal, by when?"
    claims: [er_what, er_extent, er_figure, er_who, er_by]

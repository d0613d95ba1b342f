summary: "A class cannot reproduce the lab's best-known result. In one long Slack thread a student is blamed and cleared, the damage is recounted, retraction is proposed and dropped, and the letter changes hands and dates. The figure is corrected once more in another channel, and the head of school reports it with the interim figure and the wrong author."
values:
  er_cause: {choice: [swapped site labels, duplicated rows, mismatched units, reversed column order, truncated timestamps]}
  er_n: {number: 17, range: [14, 22]}
  er_n_old: {number: 48, range: [42, 55]}
  er_pub: {number: 64, range: [61, 69]}
  er_rough: {number: 9, range: [7, 12]}
  er_mid: {number: 27, range: [24, 29]}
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
        superseded: ["{er_pub}%", "{er_rough}%", "{er_mid}%"]
      er_who:
        text: "{dna} will write and send the letter to the journal."
        values: ["{dna}"]
        superseded: ["{kelp}"]
      er_by:
        text: "The letter is due to go by {2026-06-26}."
        values: ["{2026-06-26}"]
        superseded: ["{2026-06-12}", "{2026-06-19}"]
    artifacts:
      - slack: papers
        at: 2026-06-02 09:05
        messages:
          - me: "There may be an error in our urchin barrens paper. A class overseas can't get {er_pub}% kelp recovery from the field sheets. I'm teaching all week, so think out loud here please, and be kind."
          - kelp: "I have been through it since five. The second-year counts look wrong. It must be misidentified seedlings, they are all brown smudges at that size, and we had new divers. That would be all {er_n_old} transects from that season."
          - hons: "i was the new divers. i'm so sorry. i did use the id card"
          - {from: kelp, at: 2026-06-02 11:40, text: "Dropped that season and reran. {er_rough}%. That is nothing. We have to retract. I will write to the journal myself by {2026-06-12} and then go and work for my uncle. I have told the head of school and booked us all into her office on Friday."}
          - stat: "You threw away half the study and are surprised that half the answer left with it. Nobody retracts anything before lunch. Who has the photo quadrats?"
          - {from: dna, at: 2026-06-03 10:15, text: "I rescored a random hundred photos blind. {hons.first} agrees with me on ninety-eight, and on the other two I think I am the one mistaken. The slates are fine. It happened on dry land."}
          - {from: dna, at: 2026-06-03 14:32, text: "Found the fault: {er_cause}, from when the two spreadsheets were merged.", carries: [er_what]}
          - kelp: "I did the merge. {hons.first}, I apologise, in front of everybody, and I will do it again with cake."
          - dna: "Both originals are clean. A first comparison flags 23 transects in the merged file."
          - {from: stat, at: 2026-06-03 16:45, text: "Quick refit without those: {er_mid}% kelp recovery, clear of zero. Use that for now. I will do it properly once there is a repaired file, over in data-and-code where people don't weep."}
          - me: "Then the conclusion stands and the headline shrinks. A correction, not a retraction. Cancel Friday's meeting with the head of school, and tell your uncle no."
          - kelp: "I can still do the letter. Although I am diving every day there is weather, and each draft so far begins 'It is with shame'."
          - stat: "He shouldn't certify his own repair. Neither should I, I reviewed the first model and missed it. {me.first} could?"
          - me: "All right, I'll write it, by {2026-06-19}."
          - {from: dna, at: 2026-06-04 09:20, text: "Checked my list against the slates. {er_n} are really affected. The rest were rounding.", carries: [er_extent]}
          - mgr: "Somebody has ninety exam scripts arriving that week, and has owed me one signature since Easter."
          - {from: me, at: 2026-06-05 08:25, text: "Somebody concedes. {dna.first} writes the letter and sends it. She has never used an adjective.", carries: [er_who]}
          - kelp: "Could I at least send it? Or sign first?"
          - dna: "You may check the references. I accept the job but not the date. The file will be repaired by Tuesday, the archive then needs two weeks to issue a new version, and I want to cite it."
          - {from: me, at: 2026-06-05 12:10, text: "Fair. By {2026-06-26}, then, and that one doesn't move.", carries: [er_by]}
          - hons: "is the cake still happening"
      - slack: data-and-code
        at: 2026-06-09 14:10
        messages:
          - dna: "The repaired merge is on the drive, with every row checked against its slate. Nothing needs to be left out now."
          - {from: stat, at: 2026-06-10 10:30, text: "Barrens refitted, nothing dropped. The recovery estimate is {er_new}%. Forget my {er_mid}, it threw out good rows.", carries: [er_figure]}
          - dna: "I get the same from a clean session. That goes in the letter."
          - kelp: "It went UP. I don't know what to do with my face."
  - date: 2026-06-15
    summary: "A partly out-of-date report, and other errors in other papers."
    artifacts:
      - mail: "Research integrity return: your urchin barrens paper"
        at: 2026-06-08 16:20
        to: [me]
        messages:
          - from: hod
            text: "The Dean collects these like stamps. Yours reads: 'Urchin barrens paper: {er_cause}, {er_n} transects affected. Kelp recovery is now {er_mid}%. {kelp} is sending a correction by {2026-06-26}.' We have all had one."
            carries: [er_what, er_extent, er_by]
      - slack: papers
        at: 2026-03-17 11:30
        messages:
          - dna: "There is an error in the proofs of our harbour DNA paper: two of the 14 transects are drawn on land. I am writing to the journal by {2026-03-20}."
          - me: "Thank you. Ask for a second proof."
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
        at: 2026-06-04 09:18
        messages:
          - cand: "Revision slides still quote {er_pub}% kelp recovery from the urchin barrens paper. I hear there was an error and the figure now is {er_mid}%, so I've changed slide 12 before this afternoon's tutorial."
tasks:
  - id: barrens-paper-error
    shape: thread_synthesis
    question: "I was in and out of lectures for that Slack argument about the error in our urchin barrens paper. What turned out to be wrong, how many transects did it touch, what is the kelp recovery figure now, and who is writing to the journal, by when?"
    claims: [er_what, er_extent, er_figure, er_who, er_by]

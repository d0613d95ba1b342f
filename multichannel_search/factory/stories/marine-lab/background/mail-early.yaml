- mail: "Your accounts at the start of the year"
  at: 2026-02-03 10:15
  to: [me]
  cc: [mgr]
  messages:
    - from: fin
      text: "Dear {me.first}, I attach the balances of your four accounts. The seagrass contract closes at mid-year and anything unspent returns to the funder. I mention this early, in the hope of avoiding a repetition of the week in which you bought eleven torches. Regards, {fin}"
      attachments:
        - name: "Opening balances.xlsx"
          text: |
            # Balances
            | Account | Budget | Spent | Committed | Free |
            | Reef resilience grant | 298000 | 171400 | 96200 | 30400 |
            | Seagrass contract | 64000 | 55100 | 2300 | 6600 |
            | Shore monitoring | 42000 | 18800 | 9000 | 14200 |
            | Professorial allowance | 5000 | 0 | 0 | 5000 |
    - me: "We use all eleven. {mgr.first}, what does the seagrass work honestly still need?"
    - mgr: "Drone batteries, the last sediment analyses and two pairs of waders. That'll leave about enough for a torch."
- mail: "Teaching allocation, first semester"
  at: 2026-02-04 14:30
  to: [me]
  messages:
    - hod: "{me.first}, the workload model has spoken. You have Coastal Ecology entire, six lectures of first-year biology and the postgraduate methods seminar. It believes this comes to 38% of you. It also believes that a field trip takes the same time as a tutorial, and I have stopped arguing with it, as one does with an elderly relative."
    - me: "I'll take it, if {kelp.first} can give two of the kelp lectures and have them on his record. He needs teaching on his CV more than I need to hear myself again."
    - hod: "Agreed, provided you sit in. The last postdoc we left alone with a class set them his own unsolved problem."
- mail: "Greetings, and a student for your winter"
  at: 2026-02-09 13:05
  to: [me]
  messages:
    - ext: |
        Dear Professor {me.last},

        Here the plum is just beginning, although there was snow on the boats this morning. I hope your summer is not too severe.

        Our institute has a new fund for sending young technicians abroad. I remember your seawater system with admiration and wonder whether one of ours might spend three weeks with Mr {aq.last} late in the year. We would pay everything. She is shy but can repair anything.

        With respect,
        {ext}
    - me: "Dear {ext.first}, with pleasure. They can be shy together in the pump house. We have a bunkroom with a sea view and a door that nearly shuts. Send me her dates when you have them and our administrator will produce the letter."
- mail: "Shore monitoring: this year's sites"
  at: 2026-02-11 09:20
  to: [me]
  messages:
    - from: cnl
      text: "Hi {me.first}, schedule attached for the rocky shore contract. Same six sites, same money, which I'm told to describe as a win. One change: the farmer at North Head has sold up and the new people want a day's notice and no vehicles past the woolshed. Can you live with the walk?"
      attachments:
        - name: "Shore monitoring schedule.docx"
          text: |
            # Services
            The provider will survey six rocky shores twice a year, at fixed bolts, on tides of 0.3 m or lower.
            | Site | Access | Quadrats |
            | Shag Stack | Public track | 30 |
            | North Head | Private, ring ahead | 30 |
            | Station Point | On foot | 30 |
            | Harbour Mole | Port induction needed | 20 |
            | Black Beach | Public road | 30 |
            | Seal Gully | Boat only | 20 |
            # Deliverables
            Checked data within six weeks of each round, and one report a year that a councillor could read.
    - me: "We can, we have students for carrying things. Two bolts at Black Beach have gone with the rock they were in, so I'll need your blessing to drill new ones."
    - cnl: "Blessed. Don't do it on a weekend, I got calls last time."
- mail: "Annual diving return"
  at: 2026-02-17 07:45
  to: [me]
  messages:
    - from: dive
      text: "Last year's return attached. 611 dives. No injuries. Two near misses, both boats ignoring the flag. Needs your signature on the last page. Read it first."
      attachments:
        - name: "Diving return.pdf"
          text: |
            # Scientific diving: annual return
            Active divers: 9. Dives: 611. Bottom time: 468 hours. Deepest: 24 m.
            # Events
            Two recreational boats passed within 20 m of the flag at speed. Both were reported. One weight belt was dropped and later found by a snorkeller.
            # Recommendations
            A larger flag. A second emergency kit for shore dives. Refresher training for the one diver who logged fewer than twelve dives.
    - me: "Read and signed. I notice that the one diver is me, and I thank you for the anonymity."
- mail: "{soc.short} news: conference call, new fellows, a plea about the archive"
  at: 2026-02-20 06:30
  to: [me]
  messages:
    - bot: |
        Forwarded from the {soc} list.

        This year's conference theme is Shifting Baselines, as it was in 2009, although members remember it being bigger then. Session proposals are open for six weeks. Students presenting for the first time pay half.

        The society's archive of cruise reports must leave the garage in which it has lived since 1994. Members with dry shelving are asked to come forward.

        Subscriptions are now due. Forty of you are still paying the student rate, including two deans.
- mail: "A kōrero with our rangatahi"
  at: 2026-02-24 11:40
  to: [me]
  messages:
    - iwi: "Tēnā koe {me.first}. We have fourteen young people on our holiday programme and I would like them to see the station, but not as a tour. They have been toured enough. Could they do a real job for a day, something that you will actually use, and be told afterwards what came of it? Ngā mihi, {iwi.first}"
    - me: "Tēnā koe. The cockle survey in Long Inlet is overdue and needs exactly fourteen people who don't mind mud. The numbers go to your own committee, so they can present them. Lunch is on us."
    - iwi: "That will do nicely. Lunch is on us, I have seen your lunches."
- mail: "Review request: thermal refuges in intertidal limpets"
  at: 2026-02-25 21:10
  to: [me]
  messages:
    - ext2: "Querida {me.first}, I write with my editor's hat, the one everybody crosses the street to avoid. Fourteen people have declined this manuscript. It is short, it is not mad, and the authors glued thermometers inside 300 empty shells, which deserves at least to be read. Three weeks? Um abraço."
    - {from: me, at: 2026-02-26 08:05, text: "Four weeks, and you stop telling the story about me and the ferry."}
    - ext2: "Four weeks, and I change the name of the ferry."
- mail: "Purchase card: three queries"
  at: 2026-03-02 11:25
  to: [me]
  cc: [mgr]
  messages:
    - fin: "Dear {me.first}, audit has selected three transactions from your group: six bottles of nail polish, forty pairs of nylon stockings, and 12 kg of plaster of Paris. I am asked to obtain the research purpose of each. I should like to say that I am not personally curious. Regards, {fin}"
    - mgr: "Polish marks snails. Stockings hold bait so the crabs can smell it and not eat it. Plaster is cast into lumps, and how fast they dissolve tells us how rough the water is. Next month you'll see a hundred pot scrubbers, which are for catching baby mussels."
    - fin: "Thank you. I have closed the queries, and read your answer aloud to the office. Regards, {fin}"
- mail: "Animal ethics: lobster tagging protocol"
  at: 2026-03-04 16:12
  to: [me]
  messages:
    - from: cray
      text: "Professora, here is the application. The form is made for mice, so where it asks about bedding I put 'rock' and where it asks how I will recognise distress I wrote quite a lot, maybe too personally. The committee meets on the second Tuesday and needs it one week before, which I now realise was yesterday."
      attachments:
        - name: "Lobster tagging protocol.docx"
          text: |
            # Purpose
            To learn how far rock lobsters forage at night, and whether they cross sand between reefs.
            # Procedure
            Up to 40 animals will be caught by hand. A 9 mm acoustic tag is glued to the dried carapace. Time in air is under five minutes, with a wet towel over the eyes. The tag is shed at the next moult.
            # Endpoints
            Animals that are soft, carrying eggs or missing more than two legs are returned untagged.
    - me: "It's good. Cut the paragraph beginning 'Who among us'. I've rung the secretary, who will accept it today because I once identified something from her bach."
- mail: "Password expiry and a change to remote access"
  at: 2026-03-09 06:00
  to: [me]
  messages:
    - bot: "Your campus password expires in 14 days. From next month, signing in away from the main campus will require a code sent to your mobile phone. The marine station is classed as away from the main campus. Staff at sites without mobile coverage should request an exemption by signing in to the service portal."
- mail: "Proposal outline for the spring round"
  at: 2026-03-11 17:30
  to: [stat, kelp, dna]
  messages:
    - me: "One page, as promised, is in the shared folder. The idea: some reefs stay cool in a heatwave because deep water slops up onto them twice a day, and if we can find those we know where to spend the conservation money. Tell me what's wrong with it while it is still cheap to change."
    - stat: "You pick the cool reefs because they have kelp and then discover that cool reefs have kelp. Choose them from the seabed map, blind. Otherwise I like it, which worries me."
    - dna: "I can test whether the cool reefs seed the others. It needs about 400 plants genotyped. Please do not write 'cutting-edge' near my part."
    - {from: kelp, at: 2026-03-12 07:15, text: "I did not sleep, I have a list of nineteen candidate reefs. Then I read the message above and understood that I am now the one person who may not choose them."}
- mail: "Port induction cards"
  at: 2026-03-16 08:20
  to: [me]
  messages:
    - hbr: "Professor. Induction cards for three of your people expire at month end. No card, no access to the Harbour Mole. Course runs Wednesdays, 0800, forty minutes. High-visibility clothing required on the mole at all times. A yellow raincoat with ducks on it was noted on the last visit and does not qualify."
    - me: "Three for next Wednesday, please. The ducks have been spoken to."
- mail: "Reference for a former student"
  at: 2026-03-20 10:45
  to: [me]
  messages:
    - cnl: "One of your old master's students has applied for our estuaries job, the one who did mud snails about five years back. On paper she's third. Is there anything the paper doesn't tell me? Phone's fine if you'd rather."
    - me: "Happy to put it in writing. When her whole experiment washed away she had a new design on my desk by the Monday, and she is the only student who has ever returned the van cleaner. She undersells herself at interview. Ask her about something that went wrong and then wait."
    - {from: cnl, at: 2026-04-09 09:30, text: "Did as told. She starts in a month. Thanks!"}
- mail: "Space Utilisation Working Group: sensor results"
  at: 2026-03-24 15:00
  to: [me]
  messages:
    - from: hod
      text: "The occupancy sensors have reported and I attach the page that concerns you. Your wet lab is 'vacant' 91% of the time, the sensors being unable to detect anything cold-blooded. Your boat shed, on the other hand, is among the most intensively used rooms in the university between two and four in the morning."
      attachments:
        - name: "Station occupancy.pdf"
          text: |
            # Marine station: four-week sensor trial
            | Room | Area (m2) | Occupied | Suggested action |
            | Wet lab | 210 | 9% | Consider hot-desking |
            | Library | 38 | 31% | None |
            | Tea room | 22 | 74% | None |
            | Store 3 (jaw) | 19 | 0% | Release to pool |
            | Boat shed | 96 | 88% | Exemplar |
    - me: "Penguins. They nest under the trailer. I am happy to enrol them if it helps our numbers."
- mail: "Drone batteries and the airline"
  at: 2026-03-27 09:10
  to: [me]
  messages:
    - mgr: "The supplier can't fly the drone batteries, so they're coming by truck and ferry, ten days. Meanwhile the old ones have puffed up like scones and I've put them in a bucket of sand behind the shed. Please don't tidy the bucket. I'm telling you in particular because you're the only one who tidies things without asking what they are."
    - me: "One time. And it did look like rubbish."
- mail: "Limpet review, only slightly late"
  at: 2026-03-31 18:20
  to: [ext2]
  messages:
    - me: "Uploaded. Minor revision. The shells are a lovely piece of work, but they put every one on a north-facing rock and then generalise to the planet. I've asked them to shrink the claim, not to do more fieldwork, and I have signed it, so that they know whom to avoid at the conference."
    - {from: ext2, at: 2026-04-01 07:40, text: "A review that asks for less! I shall have it framed. The other referee wants a genome. Um abraço."}
- mail: "Intake pump 2: her future"
  at: 2026-04-02 11:30
  to: [me]
  cc: [mgr]
  messages:
    - from: aq
      text: "I opened pump 2 for her yearly examination. She is nineteen and the impeller is worn as thin as a biscuit. She can manage this winter but I would not ask another summer of her. I have compared three choices. I prefer the second, although I admit I am attached."
      attachments:
        - name: "Pump options.xlsx"
          text: |
            # Options
            | Option | Cost | Wait | Expected life |
            | New impeller only | 1900 | 3 weeks | 2 years |
            | Full rebuild with new shaft and seals | 5400 | 6 weeks | 8 years |
            | New pump | 16800 | 20 weeks | 15 years |
    - me: "The second is also the only one I can imagine getting past the school. I'll put it in the minor capital round. Can you give me a sentence on what happens if both pumps stop?"
    - aq: "After thirty hours, everything in the building dies except the staff."
    - me: "Perfect, thank you."
- mail: "Library: overdue and recalled"
  at: 2026-04-07 06:00
  to: [me]
  messages:
    - bot: "The following item has been recalled for another borrower: Polychaetes of the Southern Shelf, volume 2. It was issued to you 2,914 days ago and has been renewed the maximum number of times. Please return it to any branch within seven days. Items showing water damage will be charged at full cost."
- mail: "Nomination for the supervision award"
  at: 2026-04-08 14:05
  to: [me]
  messages:
    - admin: "Your students have nominated you for the supervision medal, in secret. The rules say that the nominee must now write 2,000 words on her philosophy of supervision and obtain three letters. So it is a present like a puppy is a present. Due in three weeks, my dear."
    - me: "I'm very touched and I would have to cancel four supervision meetings to write it. Can I decline without hurting them?"
    - admin: "No. I will follow you around for a day and write down what you say, and you will sign it."
- mail: "Cockle day, and what came of it"
  at: 2026-04-15 16:30
  to: [iwi]
  cc: [cand]
  messages:
    - from: me
      text: "Tēnā koe {iwi.first}. Your fourteen measured 3,120 cockles and complained less than undergraduates. The summary is attached with all their names on it. The upper bed has plenty of small ones and almost nothing of eating size, which one of the girls predicted before we started, from her grandmother's bucket."
      attachments:
        - name: "Long Inlet cockles.pdf"
          text: |
            # Long Inlet cockle survey
            Carried out by the holiday programme, with help from the marine station.
            | Bed | Cores | Cockles | Over 30 mm |
            | Upper | 40 | 1810 | 2% |
            | Channel | 40 | 940 | 14% |
            | Mouth | 40 | 370 | 33% |
            The upper bed is muddier than at the last survey. We suggest measuring again in a year, with the same people if they will come.
    - {from: iwi, at: 2026-04-16 09:15, text: "They will present it themselves next month. That girl has asked what subjects she needs for university. I said I knew someone who would tell her at length."}

- slack: lab
  at: 2026-02-18 09:30
  messages:
    - me: "The museum is clearing a basement and has offered us forty years of plankton samples from the harbour ferry, in about nine hundred jars. I have said yes. I'm telling you here so that {mgr.first} has witnesses."
    - mgr: "Where did you picture them going, when you said yes? Walk me through the picture. Was there a flammables cabinet in it, and was the cabinet the size of a garage?"
    - dna: "If they are in formalin they are nearly useless to me. If any are in ethanol I would give up my own desk for them. Could someone go and smell one, carefully?"
    - me: "The last six years are ethanol. We'll take those, and I will ring the museum and be ashamed about the rest."
- slack: wet-lab
  at: 2026-02-27 08:40
  messages:
    - kelp: "Flask 12 has gone green. It should be brown. Something has got in and is eating five months of my life, and it looks so healthy and pleased with itself that I can hardly stand to be in the room."
    - aq: "I looked under the microscope. It is a small green flagellate, and only in 12 and 13, which shared a pipette. Your spare set under the red light is clean. Please throw those two away today and do not try to save them."
    - kelp: "I have a spare set? I made a spare set! Past me was a wonderful man and I never thanked him."
- slack: boats-and-diving
  at: 2026-03-04 13:25
  messages:
    - cand: "For anyone going to Long Inlet: the channel has moved about thirty metres north since spring and the old crossing is now thigh deep in something like cold porridge. Cross at the dead macrocarpa and keep walking, whatever you hear."
    - dive: "Nobody goes out there alone. Take the plastic sled. If you stick, lie back on it and work one leg at a time. Leave the boot. The boot is eighteen dollars."
    - msc: "I went yesterday with {hons.first} and can confirm the tree is the right place. There is also a swan there who feels strongly about it, so it may be good to carry the sled in front."
- slack: papers
  at: 2026-03-25 10:10
  messages:
    - dna: "The publisher would like 3,900 dollars to let people read the harbour manuscript, or nothing to prevent them. The library's agreement covers this publisher, except for the journals in which anyone publishes."
    - me: "Put the accepted version in the university repository, which is free and legal, and send a copy to the council and the trust, who are the people we wrote it for. That money is four days of boat."
    - paua: "could you do a one page version with the fish names in te reo too? i can check them with my uncle. that'd get read way more than the real one, no offence"
    - dna: "None taken. I have 81 species and he will probably tell me that I have missed some. I would like that."
- slack: teaching
  at: 2026-03-31 14:35
  messages:
    - msc: "Sorry, a student in my practical group has missed three weeks and came today looking very tired. She said she is working nights. I did not know what I am allowed to offer, so I only helped her with the graph."
    - me: "Helping with the graph was exactly right. Send me her name privately. There's a hardship fund that nobody applies to because the form is frightening, and I can move her to the afternoon stream without any form at all."
    - admin: "Send her to me for the frightening form. I fill it in while they drink a tea, and they only have to sign. It takes eleven minutes and I have never lost one."
- slack: data-and-code
  at: 2026-04-13 15:20
  messages:
    - paua: "diet trial question. i've got 3 feeds, 4 trays each, 50 animals measured per tray. so that's 200 per feed right? asking because the p value is so small it's making me suspicious"
    - stat: "You have four per feed. You have measured each of the four very, very well. The animals in a tray share water, food and gossip, so they get one vote between them."
    - paua: "ran it with trays. red weed still wins, just not by a miracle any more. kind of prefer it. good to have something else to think about today anyway"
- slack: sightings
  at: 2026-04-17 08:20
  messages:
    - cray: "Last night after football I stopped at the wharf and every small wave was blue fire, and a fish went through it like a comet, and I stood there throwing stones into the sea like a child for one hour. Is this normal here? Why does nobody speak of it?"
    - me: "Noctiluca, a few calm nights each autumn. We don't speak of it because we are all at home answering mail. Next time ring me, whatever the hour, I mean it."
    - aq: "It has come in through the intake too. If you flush the wet lab drain with the lights off it is very beautiful. I have been doing it more than is necessary."
- slack: lab
  at: 2026-04-24 09:05
  messages:
    - mgr: "A man has left a chilly bin at the gate with a note saying 'what is this'. It's about a metre long, silver, flat as a belt, with a red fin. No name or number. It's been there since at least seven and the sun is coming round."
    - me: "A young dealfish, or an oarfish if we've been very good. Photograph it with a scale, take a fin clip, and ring the museum, who are not speaking to me but will speak to you."
    - dna: "Fin clip taken. It is not in the reference library, so it may explain one of my unknown sequences. Please put a note on the gate saying thank you and that he can have his bin back."
- slack: boats-and-diving
  at: 2026-05-25 15:45
  messages:
    - dive: "After that rain the bay is brown to the headland and the town's overflow has been running. No diving, no snorkelling, no hands in mouths until Thursday at the earliest. I'll look at the council's swim readings first."
    - kelp: "This is a rare chance to measure how little light reaches the canopy in a flood. What if I lower the meter from the boat on a rope and stay entirely dry, like a physicist?"
    - skip: "Can do. There's whole trees out there, so we'll go slow and you'll stand on the bow and point. Bring a coat you don't like."
- slack: wet-lab
  at: 2026-06-05 09:50
  messages:
    - hons: "report on the auditor. gave it the jar with the screw lid and a crab inside like {aq.first} said, for enrichment. it opened it in 40 seconds, ate the crab, got in the jar and has been looking at me since"
    - aq: "That is good. A bored octopus takes up plumbing. Tomorrow try the childproof one. We will let it go properly in spring, far down the coast, although I expect it knows the road."
    - mgr: "The ethics secretary has asked what project it's attached to. I've said that it has its own and we haven't been told the details."
- slack: [me, aq]
  at: 2026-03-18 17:15
  thread: false
  messages:
    - aq: "My father is having an operation at home next winter and I may need to be away for a month. I am worried about leaving the pumps with nobody who knows their voices. May I begin teaching one of the students on Friday mornings?"
    - me: "Of course, and go for as long as he needs. Choose whoever you like and I'll pay the hours. It has frightened me for years that the whole building lives in your head."
    - aq: "Then {msc.first}. She noticed a bearing last week before I did, and apologised to it."
- slack: [dna]
  at: 2026-05-21 09:10
  thread: false
  messages:
    - dna: "The visa has come, for three years. I was more worried than I said. I have bought a sofa, which I had been postponing since I arrived in case it was presumptuous."
    - me: "I am so glad. I didn't buy a bookcase here for six years, for the same reason, and then one day I noticed I had a lemon tree. Do you need the van?"
    - dna: "I have booked it in the diary, not in my heart. I will need two people who can follow instructions on a staircase, so perhaps not the other postdoc."
- slack: smoko
  at: 2026-05-18 12:35
  messages:
    - cray: "My grandmother has posted me a whole salt cod and the border people have written to say it is 'detained pending identification'. I replied with the Latin name and a reference. Was this wise? It has been nine days."
    - admin: "Menino, you never give them Latin, it makes them think it is rare. Write 'commercially dried fish, for soup'. When it is freed you bring it to me, because you will not soak it long enough."
    - dna: "If it is released, please carry it round the outside of the building. I do not want to report Atlantic cod from the harbour."
- slack: papers
  at: 2026-04-28 15:30
  messages:
    - paua: "how do you do authorship when half of what's in the intro came from sitting in kitchens with old divers? 'pers. comm.' feels stink. they knew all this before the station was built"
    - me: "Ask them, and ask the trust. Some will want to be authors, some would rather die, and sometimes the hapū is named as an author itself. Journals grumble and then accept it. What matters is that they read it before a reviewer does."
    - kelp: "At home I thanked a sponge diver in the acknowledgements and he had the page framed in the tea house. He also found a mistake in it, so yes, show them first."
- mail: "A question from Room 6"
  at: 2026-06-04 11:15
  to: [me]
  messages:
    - from: admin
      text: "The class that visited has sent a list, which I have typed because the original is in felt pen and partly glitter. Their teacher says there is no hurry, and that they ask every morning."
      attachments:
        - name: "Questions from Room 6.txt"
          text: |
            Do fish get thirsty?
            If a starfish grows a new arm does the arm know?
            How old is the professor and has she been in a shark?
            Why does the sea cucumber not try harder?
            Can we have the octopus for one week?
    - me: "These are better than the ones at my last conference. Answers by Monday. Sea fish do, nobody knows, fifty-seven and not yet, it is trying its hardest, and no, because it would be running the school by Wednesday."
- mail: "Visiting technician: dates"
  at: 2026-03-06 13:40
  to: [me]
  cc: [admin]
  messages:
    - ext: "Dear Professor {me.last}, the snow has gone from the boats and the first sand eels are in the market. Our technician has been granted her three weeks, and would like to come at the start of your summer. She asks what tools she should bring, and whether it is true about the penguins. With respect, {ext}"
    - admin: "Dear Professor, the invitation letter goes today. She should bring no tools, because the border will wash them and keep them. It is true about the penguins, and she should bring earplugs."
- mail: "Travel booking: your itinerary needs attention"
  at: 2026-05-06 06:00
  to: [me]
  messages:
    - bot: "Your request for conference travel has been returned. Reason: a cheaper fare is available (departs 05:50, two stops, 14 h 20 min; your selection: direct, 1 h 15 min; saving $22). To keep your selection, enter a business justification and obtain approval from a head of school. Fares are held for two hours from the time this message was generated."
- mail: "Stormwater project: a bit of money"
  at: 2026-04-28 11:05
  to: [me]
  messages:
    - cnl: "Found $9,000 down the back of the budget that has to be committed by the end of our financial year. Enough for a summer student to hang mussels under the five big town drains and see what they pick up? I'd need a half-page and a name by the end of next month. Zinc's what we're worried about, off the roofs."
    - me: "Yes. The metals analysis will eat a third of it, so five drains, one clean site and no ambitions. I'll advertise to the second-years. There's a boy who has recently discovered chitons and needs somewhere to put it."
    - cnl: "Lovely. Cages need to look boring or they get pinched. Last lot were labelled SCIENCE DO NOT TOUCH and lasted a weekend."
- mail: "Your seat at the table"
  at: 2026-06-15 14:20
  to: [me]
  messages:
    - iwi: "Tēnā koe {me.first}. We are holding our midwinter dinner for the people who have helped us through the year, and your name is on the list with two of your students. It is not a meeting. You are not to bring a poster. Come at five, and bring a tea towel, because at our place the professors dry."
    - me: "Tēnā koe, I'd be honoured, and I am an experienced drier. May I bring a rice pudding? It's my mother's, with the cinnamon in patterns, and it's the only thing I make that has been replicated."
- {meeting: "Museum basement: plankton jars", at: 2026-02-26 14:00, minutes: 120, by: me, with: [mgr, dna], where: "Museum loading dock", text: "Ethanol years only. Six crates, spill kit, windows down on the way back. I am not to be left alone with the curator."}
- {meeting: "Pump lessons: first Friday", at: 2026-03-27 08:30, minutes: 60, by: aq, with: [me, msc], where: "Pump house", text: "Priming, strainers and listening. The Professor has asked to attend and may hold the torch."}
- {meeting: "Summer student interviews", at: 2026-05-28 14:00, minutes: 90, by: me, with: [cnl, mgr], where: "Town campus, room 204", text: "Four second-years for the drain mussels, twenty minutes each. Can they swim, can they drive, do they mind smells."}
- {meeting: "Regrading case: draft", at: 2026-06-22 11:00, minutes: 45, by: me, with: [mgr, admin], where: "My office", text: "List everything she actually does. She will say it's nothing much, so {admin.first} is coming to contradict her."}
- {meeting: "Dinner with the trust", at: 2026-07-03 17:00, minutes: 210, by: iwi, with: [me, paua, cand], where: "The wharekai", text: "Shoes off at the house, not the dining room. Tea towel. Rice pudding."}

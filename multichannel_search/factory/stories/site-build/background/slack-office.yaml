- slack: ridge-office
  at: 2026-02-11 09:00
  thread: true
  messages:
    - pe: "RFI count: 312 written, 19 open, 6 late. The oldest is the one about where the soap dispensers go, which is now old enough to have its own opinions."
    - me: "Which of the six actually stops work?"
    - pe: "Soffit at the library and the floor box layout in the office. The rest just offend me."
    - me: "Lead with those two on Wednesday."
- slack: ridge-office
  at: 2026-02-20 13:40
  thread: true
  messages:
    - kid: "What's the difference between 'approved as noted' and 'furnish as corrected'? I've got one of each on the same locker submittal."
    - pe: "Nothing. Two different people had the stamp."
    - me: "Read the notes either way. Last job, 'as noted' was a tiny pencil mark that changed the color of four hundred lockers."
- slack: ridge-office
  at: 2026-02-27 10:15
  thread: true
  messages:
    - pe: "Third round of yellow samples for the first grade pod came back rejected. Comment reads 'too insistent.'"
    - asup: "what was wrong with round 2"
    - pe: "'Apologetic.'"
    - me: "Have the painter put all three on a real wall and get her out here in daylight. She picks one before she gets her car keys back."
- slack: ridge-office
  at: 2026-03-04 15:25
  thread: true
  messages:
    - pe: "Bulletin 11 is in. Cover letter says 'clarifications only.' It is 46 sheets, and on sheet 31 a storage room has quietly become a sensory room with its own dimming, padding and exhaust."
    - me: "Send it out for pricing and tell everyone not to build any of it yet."
    - est: "I have never met clarification under twenty thousand dollars."
- slack: ridge-office
  at: 2026-03-10 08:50
  thread: true
  messages:
    - kid: "I found a framer working off the permit set. The paper one, from before the addenda. He says he likes it because it has his notes on it."
    - sup: "Where is it now."
    - kid: "I traded him a fresh half-size set and a breakfast sandwich. I checked his last two rooms and luckily nothing changed in those."
- slack: ridge-office
  at: 2026-03-18 14:05
  thread: true
  messages:
    - me: "From this morning: sensory room is a go, the district takes the cheaper corridor tile above six feet, and they want a price on a second bottle filler by the gym."
    - pe: "And the yellow?"
    - me: "She picked round one."
    - pe: "I'm going to go stand outside for a minute."
- slack: ridge-office
  at: 2026-03-27 11:10
  thread: true
  messages:
    - pe: "Hardware supplier says the classroom locks are 14 weeks, not the 8 he put in writing. When I read him his own email he said that was 'a different time.'"
    - me: "Can he split the order and ship Area A first?"
    - pe: "Yes, and lend us construction cores for the rest. I already made him. I just wanted someone to know."
- slack: ridge-office
  at: 2026-04-01 09:30
  thread: true
  messages:
    - kid: "The room numbers on the signage shop drawings don't match the plans. 120 on ours is 134 on theirs. Did I miss something?"
    - pe: "The district renumbered so the fire department can find things. So every room has two numbers now, and the alarm panel, the breaker schedules and the thermostats all need the new one."
    - me: "Make one cross-reference sheet and tape it to every door frame. This bites on every school and it's always in the last week."
    - kid: "On it. Laminated?"
    - pe: "You've been waiting all year to ask that."
- slack: ridge-office
  at: 2026-04-13 16:10
  thread: true
  messages:
    - pe: "Closeout requests went to all 31 subs today. Yes, it's early. So far I have one warranty, four out-of-offices and a reply that says 'lol.'"
    - acct: "Tell me who said lol."
- slack: ridge-office
  at: 2026-04-28 08:45
  thread: true
  messages:
    - kid: "The dedication plaque proof lists the board president's name with one L and the district website has two. Which do I trust?"
    - me: "Neither. Get him to initial the proof. It's bronze."
    - {from: kid, at: 2026-04-30 15:10, text: "It's two Ls, and he also has a different middle initial than we thought."}
- slack: ridge-office
  at: 2026-05-07 10:25
  thread: true
  messages:
    - asup: "markerboards in 3rd grade are landing right on top of the outlets for the displays. elevation shows both, in the same spot, very confidently"
    - pe: "Slide the boards 14 inches toward the door. It's in RFI 371, answered in our favor for once."
    - asup: "is there backing 14 inches toward the door"
    - kid: "Yes! I have photos of every wall before board. Nobody has ever asked for one until now."
- slack: ridge-office
  at: 2026-05-22 13:15
  thread: true
  messages:
    - me: "Our own pre-punch of Area A starts next week, before the architect sees it. Use the app, one item per pin, and name a trade. 'Looks bad' is not an item."
    - sup: "No blue tape on fresh paint."
    - kid: "What do I do about things that are wrong in every room?"
    - me: "Stop walking and call the foreman."
- slack: ridge-office
  at: 2026-06-03 15:40
  thread: true
  messages:
    - pe: "Area A pre-punch: 486 items. Paint 203, casework 88, ceilings 61, and one that just says 'smell?' in room 109."
    - kid: "That's mine. It's hard to describe."
    - lab: "it was a sandwich on top of the ceiling tile, you can close it"
- slack: ridge-office
  at: 2026-06-12 09:05
  thread: true
  messages:
    - pe: "Manuals in from 19 of 31. The lol guy was first, complete and bookmarked. I don't know what to believe anymore."
    - me: "Spare materials next. The custodian gets one closet and the spec gives him about three closets' worth of tile, so ask the district where the rest goes before it shows up."
- slack: job-cost
  at: 2026-02-16 08:30
  thread: true
  messages:
    - acct: "Good morning! Sub billings are due on the 20th. A photograph of an invoice lying on a truck seat is not an invoice, though I did admire the dog."
    - pm2: "That's my plumber. The dog's name is Flange."
- slack: job-cost
  at: 2026-03-02 10:10
  thread: true
  messages:
    - acct: "Winter conditions at Ridge stand at $171,000 against a budget of $160,000, with a month of propane still to go."
    - est: "I carried average winter. I cannot be responsible for actual one."
    - me: "We're under on hoisting by about the same. I'll move it over in this forecast and write the note."
    - boss: "Fine"
- slack: job-cost
  at: 2026-03-12 13:55
  thread: true
  messages:
    - acct: "Certified payrolls are missing for the caulker, three weeks' worth. He tells me he is a one-man company and knows what he paid himself."
    - me: "He still has to tell the state. Can someone sit with him?"
    - kid: "I'll do it at lunch. He's been teaching me to tool a joint, so I owe him."
- slack: job-cost
  at: 2026-04-07 09:45
  thread: true
  messages:
    - acct: "Whose card bought $214 of 'misc' at the farm store on a Sunday?"
    - asup: "mine. sump pump and hose, elevator pit was filling up"
    - acct: "And the $6.99?"
    - asup: "licorice. it was a long sunday"
    - acct: "I will code it to dewatering."
- slack: job-cost
  at: 2026-04-20 14:20
  thread: true
  messages:
    - acct: "The fence company's insurance lapsed Friday. I've put their check in the drawer where checks go to think about what they've done."
    - sup: "They're due here Wednesday."
    - {from: acct, at: 2026-04-21 09:10, text: "Certificate arrived at 8:02. It's wonderful how that works."}
- slack: job-cost
  at: 2026-05-11 11:35
  thread: true
  messages:
    - me: "Heads up that the painter has turned in 23 extra work tickets for touch-up, all at once, some from two months ago. Nine have our signature. I'll pay the nine."
    - asup: "i signed those for time only, it says so by my name"
    - me: "It does, and I could kiss you. Now work out which trade dinged what, so I can pass them along."
- slack: job-cost
  at: 2026-06-08 08:15
  messages:
    - acct: "Mid-year forecasts are due Friday. Please look at every line, and do not just copy last month and change the date. I can tell, because one of you didn't change the date."
    - pm2: "I feel seen."
- slack: precon
  at: 2026-02-23 15:00
  thread: true
  messages:
    - est: "{me.first}, what did polished concrete really cost at your school, with everything? I am pricing library and I do not believe my own number."
    - me: "$7.80 a foot in the contract, about $9.10 once you count protecting it from everybody for a year."
    - est: "So I was right not to believe. This gives me no pleasure."
- slack: precon
  at: 2026-03-19 14:12
  thread: true
  messages:
    - est: "Library results. We are second by $11,400 on six million."
    - boss: "Who got it"
    - est: "People who forgot something. We will learn what in about one year."
    - pm2: "Sorry, {est.first}. That was a lot of weekends."
- slack: precon
  at: 2026-04-09 10:30
  thread: true
  messages:
    - boss: "Two referendums passed Tuesday. Middle school in Alder Grove, and the fire station. Want both. {me.first} you're the face for the school"
    - me: "Happy to, as long as the face can stay at Ridge until the kids are in."
    - est: "They told voters price from three years ago. Somebody will have to be first to mention this."
- slack: precon
  at: 2026-05-19 09:00
  thread: true
  messages:
    - est: "For proposal I need three photographs of Kettle Ridge where nobody is on top step of ladder, eating, or making gesture."
    - kid: "I have 11,000 photos. I think I can get you two."
    - safe: "Send me the ones with the ladder."
- slack: precon
  at: 2026-06-11 16:20
  messages:
    - boss: "Shortlisted for Alder Grove. Three firms. Interview in two weeks, they want the actual super in the room"
    - sup: "I don't do slides."
    - me: "You don't have to. Just look at them the way you look at a late drywaller and say it'll open on time."
- slack: [boss]
  at: 2026-02-26 17:10
  messages:
    - boss: "How's the new kid"
    - me: "Apologizes to doors. But he checks things nobody told him to check, and he's right more than he thinks. I'd keep him."
    - boss: "I set a whole row of anchor bolts a foot off my first year. Building's still there. Foot longer"
- slack: [boss]
  at: 2026-04-30 16:30
  messages:
    - me: "{pe.first} had a call from a competitor. She told me herself, which I take as a request. She's been doing an assistant PM's job since the fall on an engineer's pay."
    - boss: "Reviews are at year end"
    - me: "Their offer isn't."
    - boss: "Point taken. Write me half a page"
- slack: [pe]
  at: 2026-03-20 15:15
  messages:
    - pe: "Could I run the next owner meeting? Not the money part. I write the agenda anyway and I'd like to find out if I can say it out loud."
    - me: "Yes. Money part too. I'll sit on my hands, and if you don't know something, say when you will."
    - pe: "Regretting this already, thank you."
- slack: [pe]
  at: 2026-06-01 12:50
  messages:
    - pe: "{boss.first} just called and said 'assistant project manager, congratulations' and then went through a car wash. Is it real?"
    - me: "It's real. Letter comes this week. You still have to finish the closeout log."
- slack: [sup]
  at: 2026-03-06 16:00
  messages:
    - sup: "Out the Friday after next. Daughter's quince rehearsal. I have to learn a waltz."
    - me: "Take the Thursday too. {asup.first} can run it, and it's time he did."
    - sup: "Friday is enough. It's a short waltz."
- slack: [sup]
  at: 2026-05-29 15:45
  messages:
    - me: "Honest read, not the one for the meeting. Do we need Saturdays?"
    - sup: "Flooring and ceilings in B. Four Saturdays. Not everybody, they just get in each other's way."
    - me: "I'll get it priced. You take two of the four off, and I'll open the gate those days."
- slack: [kid]
  at: 2026-04-14 17:05
  messages:
    - kid: "I think I made a real mistake. I released the toilet partitions in the color from the old finish schedule. I noticed just now and I feel a bit sick."
    - me: "When did you release them?"
    - kid: "About two hours ago."
    - me: "Then nobody has even opened the email. Call at seven, follow up in writing. Telling me the same day was the whole test. Go home."
- slack: [pm2]
  at: 2026-05-13 17:20
  messages:
    - pm2: "Do you ever wake up at 3 certain you forgot to buy something? Like an entire trade?"
    - me: "Every job. Go down the spec's table of contents with your contract list next to it. It's always the fire extinguisher cabinets."
    - pm2: "...it's the fire extinguisher cabinets."
- slack: [safe]
  at: 2026-04-24 08:10
  messages:
    - safe: "For the teachers' tour I've got 30 hard hats and 30 vests. What I don't have is a way to make them read the part about shoes."
    - me: "There's a bin of rubber boots in the conex. Anyone in sandals wears the size 13s."
- slack: [asup]
  at: 2026-06-09 14:00
  messages:
    - asup: "any chance i can have the last friday in the month off, soccer tournament in st paul, my whole family goes and im supposedly the goalie"
    - me: "Yes, if {sup.first} knows and the inspection list is handed to someone. Come back with ten fingers."
- slack: [acct]
  at: 2026-03-30 09:20
  messages:
    - acct: "You've sent me another one meant for the district's {own.first}. I approve the bottle filler, for what it's worth."
    - me: "Autocomplete. At least it wasn't the other direction."
    - acct: "It was the other direction in the winter. She now knows what I think of the roofer."

- slack: lab
  at: 2026-02-02 08:45
  messages:
    - mgr: "Mōrena everyone, welcome back. The station has been cleaned, which you may find disorienting. Anything that was on the drying room floor is now in a fish bin marked SHAME, and the bin goes to the op shop on Friday."
    - cray: "Good morning! I am new, I am the one with the lobsters (not yet with the lobsters). Which desk can I take without starting a war?"
    - mgr: "By the window. You'll find out why it's free when it rains."
    - me: "Welcome, {cray.first}. The door code is on the door."
- slack: wet-lab
  at: 2026-02-03 07:58
  messages:
    - bot: "Header tank level LOW (41%). Intake pump 2 running, flow 60% of expected."
    - aq: "Pump 2 has swallowed a plastic bag and a quantity of sea lettuce. I have cleared her throat. Flow will be cloudy for an hour, please do not start anything delicate."
- slack: boats-and-diving
  at: 2026-02-04 16:20
  messages:
    - skip: "Tomorrow: variable 5, sea flat, too good to be true. Leaving at seven. Seven is when the boat leaves, not when you start looking for your hood."
    - kelp: "Four divers, Sentinel north and south, two dives each. If it stays like this, can we add a third?"
    - dive: "Plan says two."
    - kelp: "The plan was written by a man who had not seen this forecast."
    - dive: "Two."
- slack: wet-lab
  at: 2026-02-09 09:12
  messages:
    - hons: "um. theres an octopus in the sump. is that ours"
    - aq: "Nobody ordered an octopus. It must have come through the intake when small and has been living on escaped crabs. This explains something about my crab numbers."
    - mgr: "It needs to go on the animal register or back in the sea, today."
    - hons: "put it off the end of the wharf. it looked at everything on the way out like it was taking notes"
    - me: "We have been audited."
- slack: lab
  at: 2026-02-11 10:30
  messages:
    - mgr: "Order goes in at three. So far I have gloves (M), waterproof paper, 2,000 cable ties and something written on the whiteboard that is either 'ethanol' or 'Ethan'."
    - dna: "Filter tips, 200 microlitre, four boxes. The real ones please. The cheap ones fall off into the sample at the moment of greatest hope."
    - msc: "Sorry, could I have nail polish? Six colours, for marking snails. I have tried explaining this at the pharmacy and prefer not to again."
    - mgr: "Done. Finance will ring me about it, they always do."
- slack: boats-and-diving
  at: 2026-02-16 08:10
  messages:
    - dive: "Medicals expire this month for two of you. You know who. No medical, no water. That includes snorkelling and it includes 'just holding the tape'."
    - paua: "booked for thursday, promise"
    - me: "I resent being 'two of you'. Booked."
- slack: wet-lab
  at: 2026-02-19 14:44
  messages:
    - bot: "Incoming seawater 19.8 C, above the seasonal warning level for 6 consecutive hours."
    - aq: "Chillers are coping but breathing hard. Please keep the roller door shut and the shade cloth on. If your animals do not need to be fed today, they will be more comfortable hungry."
    - kelp: "Terrible for the kelp, magnificent for my career. I do not like what this job has made me."
- slack: boats-and-diving
  at: 2026-02-24 13:35
  messages:
    - cray: "A question maybe stupid. To put my receivers on the bottom I was thinking car tyres filled with concrete, as we did at home, but here I am told tyres are not allowed, so what is the local custom for a heavy thing?"
    - skip: "Paving slabs. Behind the shed. Lift with your knees."
    - mgr: "Not the ones that are the path."
- slack: lab
  at: 2026-03-02 09:02
  messages:
    - mgr: "The van came back with an empty tank, a wet driver's seat and a smell. I don't need to know who. The logbook already told me. I'd just like that person to have a quiet think."
    - paua: "having the think now"
    - paua: "smell is a bag of bait under the back seat. was. sorry whānau"
- slack: wet-lab
  at: 2026-03-05 08:25
  messages:
    - aq: "The Auditor is back in the sump. Same missing arm tip. It is ninety metres from the wharf and through a screen."
    - hons: "FOLLOW UP VISIT"
    - mgr: "Take it round the point this time. In the van. With a lid."
- slack: boats-and-diving
  at: 2026-03-12 17:05
  messages:
    - dive: "Compressor air test passed. Cylinders 7, 11 and 12 are out for hydro. Red tape on the valve means empty. It doesn't mean 'probably some left'."
    - kelp: "Who has the good slate? The one with the pencil that is still attached?"
    - cand: "It's in Long Inlet. I know exactly where. It's just under quite a lot of Long Inlet."
- slack: wet-lab
  at: 2026-03-16 06:51
  messages:
    - bot: "Chiller 1 TRIPPED 03:12. Hatchery loop peaked at 20.4 C. Chiller 1 restarted 05:40."
    - aq: "I came in. It was a moth in the contactor. Everybody is attached to their surfaces and behaving normally. I am going home to have breakfast for the second time."
    - paua: "legend. owe you a feed"
- slack: lab
  at: 2026-03-19 11:15
  messages:
    - dna: "Someone walked through the clean room in waders. I know because my blank now contains mullet, cockle and sheep. The sign on the door is not decorative. I have to bleach everything and repeat nine days."
    - cray: "It was me, I was looking for the toilet, I am desolated. Can I do the bleaching?"
    - dna: "You can do the bleaching. In a gown."
    - me: "Why sheep?"
    - dna: "It is always sheep."
- slack: boats-and-diving
  at: 2026-03-24 06:15
  messages:
    - skip: "Southwest 30 and building. Not going. Back to bed."
    - kelp: "It looks quite calm from my kitchen."
    - skip: "Survey your kitchen."
- slack: lab
  at: 2026-03-30 15:40
  messages:
    - mgr: "Safety inspection is Wednesday. Every jar needs a label saying what's in it, what it's in, and whose it is. 'Worm?' meets one of the three, at best."
    - me: "The jars on top of my cupboard predate the regulations and in some cases the inspector."
    - mgr: "Then they'll be easy to part with."
    - hons: "i can do labels tmrw after 1, i love the label maker"
- slack: lab
  at: 2026-04-01 16:12
  messages:
    - mgr: "We passed. Two minor findings: the eyewash had a barnacle in the line, and there's a toaster where a toaster must not be. Thank you all, especially whoever stood in front of the Professor's cupboard for the whole visit."
    - msc: "It was no trouble."
- slack: wet-lab
  at: 2026-04-07 10:05
  messages:
    - msc: "Sorry, my whelks in tubs 5 to 8 have all climbed above the water line and are sitting in a row. The controls have not. Is this a result or a plumbing problem?"
    - aq: "I checked, and the flow is the same in all eight. Are 5 to 8 the ones downstream of the crab?"
    - msc: "Yes."
    - me: "Then it's a result! Photograph them with a ruler before they change their minds."
- slack: boats-and-diving
  at: 2026-04-15 12:48
  messages:
    - cray: "First download from the receivers!! 61,000 detections. Lobster 8 went two kilometres in one night, I was so proud, then he went forty kilometres in one hour, up the highway."
    - skip: "Ring the co-op. They'll keep the tag for you if you ask nice."
    - me: "Fishing mortality is data. Put a reward poster up at the ramp."
    - cray: "How could a receiver hear him on the highway, you will ask. The spare was in my car and I was behind the truck."
- slack: lab
  at: 2026-04-20 09:25
  messages:
    - admin: "My dears, the road to the station is down to one lane at the slip for three weeks. Allow fifteen more minutes. The man with the sign is called a traffic controller and has asked that we stop giving him specimens."
    - paua: "he asked what was in the bucket. what was i meant to do"
- slack: wet-lab
  at: 2026-04-28 13:30
  messages:
    - aq: "On Thursday I will push the foam pig through the intake line. No fresh seawater from nine until about one. Tanks will recirculate with air. If you have never seen a year of mussels leave a pipe at speed, the viewing area is behind the yellow line."
    - kelp: "My cultures are at the delicate stage. Can I have 200 litres filtered set aside?"
    - aq: "Already in the blue drums with your name."
    - hons: "bringing my flatmates"
- slack: boats-and-diving
  at: 2026-05-01 14:10
  messages:
    - dive: "Rescue drill results. Casualty out of the water in three minutes ten. Good. Radio call gave our position as 'the usual place'. Not good. Again in a fortnight."
    - cand: "As the casualty I'd like to say that I was lifted by the ponytail."
    - dive: "You lived."
- slack: lab
  at: 2026-05-06 10:52
  messages:
    - dna: "Who has the good forceps? Number 5, with the green tape. I bought them with my own money in another hemisphere."
    - kelp: "Not me."
    - cand: "Not me, and I'm hurt that you looked at my bench first."
    - me: "I may have used them to get a staple out of the printer."
    - dna: "I will order new forceps. You will approve the order."
- slack: wet-lab
  at: 2026-05-12 08:40
  messages:
    - aq: "Eleven shore crabs went into tank 14 last night. This morning there are eleven neat empty shells, and the lid has been put back."
    - hons: "put BACK"
    - mgr: "I'm adding it to the register. Under staff."
    - me: "Check the sump, fit a finer screen, and nobody tell the ethics committee that it has better husbandry records than we do."
- slack: boats-and-diving
  at: 2026-05-18 09:20
  messages:
    - dive: "Water's 12 degrees. Drysuits from today for anything over thirty minutes. If yours leaks, tell me now, not by going quiet and blue at the safety stop."
    - paua: "left foot. only a bit. kind of used to it"
    - dive: "Bring it in."
    - hons: "is there a small one? the loan suit has room for me and a friend"
    - dive: "Borrowing one from the dive club. Two weeks."
- slack: lab
  at: 2026-05-22 15:33
  messages:
    - me: "Good news for a Friday: {msc.first} has won the student travel prize from the society, on the strength of the whelks. She did not tell me. I read it in the newsletter like a member of the public."
    - msc: "I am sorry, I thought it might be a mistake and was waiting for them to notice."
    - cand: "THE WHELKS!!"
    - paua: "tumeke {msc.first}"
- slack: wet-lab
  at: 2026-05-25 11:07
  messages:
    - bot: "Salinity at intake 27.9, falling. Rainfall 64 mm in 24 h."
    - aq: "The creek is sitting on top of the bay. I have closed the intake and we are living on the header tank, which is about thirty hours if nobody hoses the floor. Please enjoy a dirty floor."
    - cray: "Also I have now understood about the desk by the window."
- slack: boats-and-diving
  at: 2026-06-03 15:55
  messages:
    - skip: "Petrel's on the slip till Monday for antifoul and a look at the winch. Tinny's available. Tinny holds three people or two people and their opinions."
    - dna: "I only need to fill six bottles at the harbour mouth. I can go without opinions."
    - skip: "Friday, ten."
- slack: lab
  at: 2026-06-10 09:10
  messages:
    - mgr: "Power is off across the point next Tuesday from eight till noon for the lines company. The generator runs the pumps and air, and nothing else. Last time it also ran a heater, a kettle and someone's hair straighteners, briefly."
    - kelp: "The culture cabinets?"
    - aq: "They count as patients. They are on the red sockets."
- slack: wet-lab
  at: 2026-06-16 12:22
  messages:
    - bot: "Mains restored 11:47. Generator run time 3 h 51 min. No tank alarms."
    - aq: "All well. In the dark I noticed that the sump glows when you stir it. Also something in there took the stick."
- slack: sightings
  at: 2026-02-12 19:40
  messages:
    - hons: "orca off the point!!! 5 or 6, one tiny one, heading north flipping stingrays like pancakes"
    - skip: "Saw them. Didn't want to make a fuss."
    - cand: "I was formatting a table of contents. With my back to the window. I want that in the acknowledgements."
- slack: sightings
  at: 2026-02-26 12:05
  messages:
    - msc: "At Shag Stack the top band of Neptune's necklace has bleached almost white along about forty metres. The afternoon low tides came on the three hottest days. I photographed from the usual bolts."
    - me: "I've been going there twenty-two years and have never seen that. Go again every spring tide if you can bear to. The sad pictures are the ones people ask for later."
- slack: sightings
  at: 2026-03-09 08:30
  messages:
    - paua: "kingfish at the wharf. school of like thirty. my koro never saw one this far south in his life"
    - dna: "They have been in my water samples since midsummer. It is nice when an animal confirms it in person."
    - skip: "Twenty-nine now."
- slack: sightings
  at: 2026-03-31 10:14
  messages:
    - cray: "There is a very large brown dog sleeping on the boat ramp and when I went to greet him he was not a dog."
    - dive: "Sea lion. Twenty metres. Don't get between him and the water."
    - mgr: "He has the ramp until he's finished with it. I've put cones out."
    - skip: "He's got a cone."
- slack: sightings
  at: 2026-04-29 09:48
  messages:
    - cand: "Long Inlet is covered in little clear jelly barrels this morning, ankle deep at the tide line. A woman asked me if it was implants."
    - me: "Salps. Distant cousins of hers, you can say. They have a better claim to a backbone than most of Senate."
- slack: sightings
  at: 2026-05-20 13:16
  messages:
    - hons: "nudibranch on pile 6, white with orange spots, size of a rice grain. not in the book?? have i discovered something"
    - me: "Page 114, juvenile. But it is the first from our wharf, so write it in the station log with your name next to it. That's number 412."
    - hons: "ill take it"
- slack: sightings
  at: 2026-06-12 08:05
  messages:
    - skip: "Right whale off the harbour mouth. Lying there like a wet rock. Go wide."
    - cand: "SAW IT. I saw one! I have moved my desk to face the sea and it has paid off in only four months."
- slack: smoko
  at: 2026-02-13 10:20
  messages:
    - admin: "There are pastéis de nata in the tea room. There are twenty-four and there are twelve of you, and I can count."
    - cray: "Dona {admin.first}, I have been in this country two weeks eating something called a custard square and I am now crying a little."
    - skip: "Nothing wrong with a custard square."
- slack: smoko
  at: 2026-02-25 15:02
  messages:
    - kelp: "I have brought a proper double teapot from home. Bottom is water, top is tea. Please nobody put a bag in it, or milk near it."
    - aq: "It is a very sound design. A header tank."
    - cand: "He makes it too weak, for the record. His whole province does."
    - kelp: "You have a thesis due in two days."
- slack: smoko
  at: 2026-03-11 12:31
  messages:
    - mgr: "We have seven left gumboots and four right. I would love someone with a science degree to explain the mechanism."
    - cand: "Three of the rights are in Long Inlet. I lead with my right."
    - stat: "Finally, a result from this lab with a cause."
- slack: smoko
  at: 2026-03-27 14:15
  messages:
    - paua: "pub quiz tuesday, need a sixth. we're strong on fish and weak on everything that's happened on land"
    - dna: "I know the capitals and the periodic table. I will not discuss the answers, only write them."
    - paua: "perfect. team name is still Anemone of the People"
- slack: smoko
  at: 2026-04-01 09:05
  messages:
    - paua: "second place!! lost to the geologists by one point"
    - kelp: "On a question about OCTOPUS HEARTS. Six marine biologists."
    - dna: "I wrote three. It was changed by committee."
- slack: smoko
  at: 2026-04-16 12:10
  messages:
    - mgr: "The tea room fridge is for food. If it is food AND a sample, it is a sample."
    - cray: "And if it was a sample but the measuring is finished and there is garlic?"
    - mgr: "Then it's a conversation with your permit."
- slack: smoko
  at: 2026-05-08 10:35
  messages:
    - msc: "My mother has sent too much from home again. Rice crackers, plum sweets and dried squid on the table. The sweets are very sour, I am sorry, they are supposed to be."
    - dive: "Had three."
    - hons: "i had one and saw the future"
- slack: smoko
  at: 2026-05-27 13:00
  messages:
    - hons: "midwinter swim signup is on the fridge. off the wharf, no neoprene, soup after"
    - me: "I have given this ocean my youth and both knees. I'll hold the towels."
    - dive: "I'll be in the tinny with the throw bag. Not joking."
    - kelp: "Does a beard count as neoprene?"
- slack: smoko
  at: 2026-06-08 10:12
  messages:
    - kelp: "There is a walnut cake in the tea room. {hons.first} has the first slice and decides who gets the others."
    - hons: "power has changed me. form a line"
    - stat: "I drove out from town for this, so think carefully."
- slack: smoko
  at: 2026-06-16 15:20
  messages:
    - cand: "A right gumboot has washed up at the ramp with our name in it and a small crab living inside. Do I return it to the rack or is it habitat now?"
    - mgr: "Habitat. Seven and four stands."

- slack: events
  at: 2026-02-04 10:00
  messages:
    - events: "The Big Pot is ON for {2026-04-25} at the fairgrounds! Team sign-ups open today. 30 spots, $150 a team, same rules as ever: roux made on site, no jars."
    - corp: "Sheriff's office wants to know if the no-jar rule is about them."
    - events: "It is named after them."
- slack: events
  at: 2026-02-20 13:25
  messages:
    - events: "Saturday has 60 sorority sisters, 25 Baptists and a Cub Scout den all booked for the same sorting shift. This is my fault. Does anybody have a job for a lot of small boys"
    - ops: "There are four thousand cans without labels on their cases. Boys enjoy a sticker."
    - me: "I'll come work the door. Two of those Baptists are on my list to see anyway."
- slack: events
  at: 2026-03-06 09:40
  messages:
    - events: "All 30 teams filled! New this year: the Buddhist temple (vegetarian, and they are confident), St. Maron's men's club, and some nurses called Code Roux."
    - mg: "My church asks whether soup joumou may be entered if nobody says the word soup."
    - events: "Exhibition category! I just invented it!"
    - grants: "My uncle is cooking for St. Maron's. There will be allspice in it and he will deny this."
- slack: events
  at: 2026-03-18 14:15
  messages:
    - events: "Who will wear the okra this year? It's been dry cleaned. Must be under six foot one."
    - db: "six foot two as of this message"
    - corp: "I did it last year and a toddler bit me."
    - gifts: "I'll do it... nobody ever asks me and I've always wanted to"
    - events: "{gifts.first}!!! It's yours!"
- slack: events
  at: 2026-04-07 11:50
  messages:
    - events: "Fire marshal walked the site. Burners ten feet from any tent wall, one extinguisher per team, and he'd like to be a judge."
    - me: "Are those three separate requests?"
    - events: "He presented them as a package."
    - me: "Seat him by the weatherman."
- slack: events
  at: 2026-04-23 08:15
  thread: false
  messages:
    - events: "48 HOURS. 1,140 tickets sold. Still need: two people on trash, one on the side gate, and anybody who owns a wagon."
    - fleet: "got the ice truck for 6 am. bringing 2 wagons and my nephew"
    - cfo: "I will be in the ticket booth with the cash box. Nobody is to borrow change from me for any reason, however moving."
    - ann: "Forecast says 30 percent. Has anybody heard from Mr. Purvis's knee??"
- slack: events
  at: 2026-04-27 10:30
  messages:
    - events: "Rough count: 1,610 through the gate and about $94,000 before bills. The temple won people's choice with NO SEAFOOD and the sheriff has asked for a recount."
    - comms: "The picture of the day is the okra dancing with the bishop. It's been shared two thousand times."
    - gifts: "He asked me..."
    - ceo: "Best one yet. Proud of all of you."
- slack: events
  at: 2026-05-11 09:10
  messages:
    - events: "Letter carriers' drive brought in 71,000 pounds Saturday. Oldest item so far is a can of hominy from 1998. It's going on the shelf of honor next to the escargot."
    - ops: "The sorting will take three weeks. I ask for patience and for adults."
    - corp: "I've got forty bankers wanting a team day. They're close to adults."
- slack: events
  at: 2026-06-09 13:45
  messages:
    - events: "Sorting room hit 91 degrees yesterday. Moving all summer shifts to 7:30 and nobody over seventy works the back table, no matter what Mr. Quang tells you."
    - fleet: "2 big fans coming thursday. had to go to a chicken house supply"
    - me: "Tours go early too, then. I nearly lost a banker by the onions last year."
- slack: comms
  at: 2026-02-10 09:25
  messages:
    - comms: "House style, again: people are neighbors, not 'the needy'. We do not 'combat' anything. And nobody is 'food insecure' in a headline, because no one has ever said that about their own refrigerator."
    - grants: "May I continue to combat things in federal applications? They expect it."
    - comms: "In the privacy of your own portal."
- slack: comms
  at: 2026-02-25 15:35
  messages:
    - comms: "The woman on our home page called. She has a job at the port now and would like not to be the face of hunger any more. I took it down while we were on the phone."
    - me: "Exactly right. Is she anywhere else? Banners, the van, the tour slides?"
    - comms: "One pull-up banner, now in my trunk. I want releases to expire after two years. I'll write it up."
    - prog: "Tell her I said congratulations. I remember when she started that forklift course."
- slack: comms
  at: 2026-03-13 10:50
  messages:
    - comms: "Morning show wants someone live at 6:10 Tuesday about the commodity cuts. Four minutes, right after a segment on a goat."
    - ceo: "I'll do it."
    - comms: "Thank you. Solid shirt, no whistle. If they ask who's to blame, you talk about chicken."
- slack: comms
  at: 2026-03-30 14:05
  messages:
    - comms: "The Vietnamese version of the find-a-pantry page is up. Could a reader give it one look before I announce it?"
    - db: "it's good. except the button. it currently invites people to locate a closet"
    - events: "My mom says the rest is very polite, like a letter from the government"
    - comms: "Back to the translator with both notes. Kreyol goes up next week."
- slack: comms
  at: 2026-04-14 11:15
  messages:
    - comms: "Numbers from last week. The video I spent three days on: 412 views. Eleven seconds of the cat asleep on the pallet scale outside: 38,000."
    - ann: "Can the cat ask for monthly gifts"
    - comms: "The cat has been asked and is considering its options."
- slack: comms
  at: 2026-05-01 09:55
  messages:
    - comms: "Somebody is posting that we sell donated food out the back door. The photo is of a pantry volunteer loading her own church's order."
    - me: "Answer once, kindly, with an invitation to come see. Then leave it. I'll give the board two sentences in case they get stopped at the store."
    - from: comms
      at: 2026-05-05 15:20
      text: "He came on the tour. He has signed up for Thursdays. He has not deleted the post."
- slack: comms
  at: 2026-05-22 13:30
  messages:
    - comms: "Annual report cover is down to two: hands holding peas, or the truck on the causeway at sunrise. We have done hands four years out of five."
    - mg: "The truck. My donors have begun to recognize the hands."
    - fleet: "thats number 6 in the picture and its got a dent. use the other side"
    - comms: "The sun was on this side, {fleet.first}."
- slack: comms
  at: 2026-06-11 10:35
  messages:
    - comms: "Summer meal sites are on the map, all 46. If a donor asks what they can do besides give, the answer is put the link in their church bulletin."
    - prog: "And say no paperwork. Say it twice. Folks stay home because they think they'll need a pay stub."
    - ann: "Adding it to the P.S. on everything that isn't already printed."
- slack: dock
  at: 2026-02-06 07:20
  messages:
    - ops: "A grower has given us 84,000 pounds of sweet potatoes. They are sound but ugly. They will be in aisles four through seven, and also the hallway."
    - me: "I have a tour at ten. Can I still get through?"
    - ops: "In single file. It will be very impressive."
- slack: dock
  at: 2026-02-23 08:45
  messages:
    - fleet: "number 3 reefer quit again outside of Leakes Crossing. got the milk moved in time. thats 340 thousand miles on her"
    - me: "Would you take a picture of the odometer? We're going on the radio for a new one this spring and that's my whole pitch."
    - fleet: "odometer dont work either"
- slack: dock
  at: 2026-03-09 10:25
  messages:
    - ops: "Sweet potato report: 31,000 pounds remain. Several pantries have asked me, respectfully, to stop."
    - prog: "I've got recipe cards going out in three languages. One lady told me she has started leaving them on porches and running."
    - comms: "That is going in the newsletter."
- slack: dock
  at: 2026-03-23 13:55
  messages:
    - corp: "Got a beverage distributor with nine pallets of pickle-flavored sports drink. Free! Today only!"
    - ops: "No."
    - corp: "He also sponsors the Big Pot."
    - ops: "Two pallets. And you will drink one bottle in front of me."
- slack: dock
  at: 2026-04-08 07:40
  messages:
    - ops: "The food safety inspector arrived unannounced at seven. No tours past the yellow line today, please, and no one is to mention the cat."
    - from: ops
      at: 2026-04-08 15:10
      text: "We scored 974 of 1,000. We lost points for a broom standing on its bristles. The cat remained outdoors like a professional."
    - me: "Congratulations to your whole crew. I'm putting that number in every proposal until somebody stops me."
- slack: dock
  at: 2026-04-29 14:20
  messages:
    - fleet: "somebody left a 20 gallon gumbo pot on my dock. not washed. says PROPERTY OF SHERIFF"
    - events: "They said they'd come get it when they're ready to talk about it"
    - fleet: "cats living in it friday"
- slack: dock
  at: 2026-05-18 09:35
  messages:
    - ops: "The shrimpers' association has brought 2,600 pounds, frozen and packed in twos. Their own season has been poor. They would not stay for coffee."
    - me: "I'd like to thank them in person. {events.first}, would your dad know who I should go see, and whether a plaque would embarrass them?"
    - events: "See Mr. Sau at the ice house. No plaque! Bring fruit, and go early."
- slack: dock
  at: 2026-06-15 07:15
  messages:
    - ops: "Watermelons have begun. Eighteen bins today and no end is forecast. I remind the office that they are inventory."
    - fleet: "one fell"
    - ops: "One falls every day at about noon. I have noticed this."
- slack: breakroom
  at: 2026-02-13 11:40
  messages:
    - gifts: "That gray cat is back under the dock stairs... I have not been feeding him, I've just been dropping things"
    - cfo: "We cannot have a cat. There is no line for a cat."
    - db: "proposing we name him Overhead, so no donor will ever pay for him"
    - grants: "Seconded. He is under ten percent of the building."
- slack: breakroom
  at: 2026-02-17 09:05
  messages:
    - events: "My mom sent banh tet, it's on the counter. Slice it with the thread, not the knife! Pickled stuff in the jar goes with it."
    - fleet: "didnt know what it was. had 3"
    - events: "She's going to be so happy. She's going to send so much more."
- slack: breakroom
  at: 2026-03-04 12:20
  thread: false
  messages:
    - ann: "Whoever keeps setting the thermostat on 64, I am wearing a donated blanket."
    - fleet: "that thermostat aint hooked to anything. put it up in 2021 so yall would have something to do"
    - ann: "I have been at WAR with {grants.first} over that thing for two years"
    - grants: "I felt that I was winning."
- slack: breakroom
  at: 2026-03-11 14:30
  messages:
    - prog: "Sweet potato pie in the break room. Also sweet potato bread. Also something my sister-in-law calls a sweet potato salsa, and you are under no obligation."
    - mg: "Tomorrow I bring pen patat, and then I think as a staff we have done all that can be asked."
    - db: "my palms are turning orange. i looked it up and it's a real thing"
- slack: breakroom
  at: 2026-03-24 08:55
  messages:
    - gifts: "Overhead has been to the vet and had his shots and his operation. Somebody paid the bill before I got there and the girl wouldn't say who"
    - db: "did she describe them"
    - gifts: "Said it was a lady who asked for an itemized receipt and found a mistake in it..."
    - cfo: "Many people check receipts."
- slack: breakroom
  at: 2026-04-16 12:05
  messages:
    - grants: "There is a tray of my aunt's spinach pies by the microwave. She asks for the tray back, and for a report on who took seconds and whether they are married."
    - corp: "Took thirds. Tell her I'm spoken for but I've got a brother with a boat."
    - ops: "They are very near to a pate, but with lemon. My compliments to the aunt."
- slack: breakroom
  at: 2026-05-07 15:50
  messages:
    - prog: "Our own {ops.first} takes his oath of citizenship on {2026-05-22} at the federal building, ten o'clock. He did not want me to tell you, so act surprised when you all show up."
    - ceo: "Closing the dock for two hours. Take the vans."
    - ops: "There is a produce delivery at ten."
    - ceo: "Moved it."
- slack: breakroom
  at: 2026-05-22 14:10
  messages:
    - ops: "I wish to thank everyone. The judge said she had not before had an air horn in her courtroom. There is griot and rice in the break room from my wife, and it is not inventory."
    - fleet: "wasnt me"
    - mg: "Felisitasyon, my brother. Nineteen years."
- slack: breakroom
  at: 2026-06-05 11:25
  thread: false
  messages:
    - gifts: "Cleaning out the icebox at three. We are a food bank and there is a yogurt in there old enough to volunteer"
    - db: "the blue container is mine and i'm not ready"
    - comms: "If anyone finds a jar of pikliz, it's supposed to look like that. Leave it."
    - ann: "Found my reading glasses in the crisper. No questions please."
- slack: [comms]
  at: 2026-04-02 16:20
  messages:
    - comms: "I cut your column from 700 words to 320. You'll be mad for about an hour."
    - me: "You took out my grandmother."
    - comms: "She was in the last two. She needs a rest."
    - me: "It's better. I'm still going to take the full hour."
- slack: [prog]
  at: 2026-03-26 16:05
  messages:
    - me: "I've got a couple who want to ride out to a distribution. Good people, but he's a picture taker. Which stop could stand them?"
    - prog: "Bring them to Mount Olive on a Thursday. Phones stay in the car, and they load trunks like anybody else. Mother Gaines will see to him."
    - me: "That's what I was hoping you'd say."
- slack: [gifts]
  at: 2026-06-02 08:40
  messages:
    - gifts: "Your stack of letters to sign is up to sixty... I'm not fussing, I'm just telling you where it is. It's in your chair"
    - me: "I sat on it. I'll have them to you by lunch, with a line on each one."
    - gifts: "Go light on Mrs. Tubb's, she reads them out at circle meeting and the others get jealous"

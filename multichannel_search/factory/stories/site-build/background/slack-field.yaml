- slack: ridge-field
  at: 2026-02-09 06:20
  thread: true
  messages:
    - sup: "Four below. Heaters ran all night in A. Keep the poly doors shut or I start taking names."
    - lab: "one heater in B quit around 3 i relit it, mud didnt freeze"
    - me: "What were you doing there at three?"
    - lab: "the sensor texts me now, thanks {kid.first}"
    - kid: "I can take you off the list! I only put you on as a test and then forgot, sorry."
- slack: ridge-field
  at: 2026-02-12 09:35
  thread: true
  messages:
    - asup: "duct and sprinkler main both want the same 6 inches over the B corridor. both foremen are standing under it with their arms crossed"
    - pe: "Model has the sprinkler at 10'-4\" and the duct above it. Whoever isn't where the model says gets to move."
    - asup: "neither one is where the model says"
    - sup: "Then both move. Today."
- slack: ridge-field
  at: 2026-02-18 13:10
  thread: true
  messages:
    - kid: "I was checking rough-in heights in the kindergarten toilets and every sink carrier is at adult height. I measured three times because I assumed it was me."
    - me: "It wasn't you. Is the wall closed?"
    - kid: "One side only. They were going to hang the other tomorrow."
    - sup: "Good catch. Plumber lowers them tonight."
    - asup: "thats the first good catch {sup.first} has handed out since the footings, frame it"
- slack: ridge-field
  at: 2026-02-24 07:05
  messages:
    - sup: "Window truck at 9. Forklift stays at the south gate until it's empty. Nobody borrows it for one quick thing."
    - lab: "roofer already borrowed it for one quick thing"
    - sup: "On my way."
- slack: ridge-field
  at: 2026-03-03 10:50
  thread: true
  messages:
    - asup: "water on the floor in 114, steady drip from the deck. roofer says condensation. it is the most directional condensation i have ever seen"
    - me: "Anything finished under it?"
    - asup: "just studs. put a barrel there"
    - {from: asup, at: 2026-03-04 08:15, text: "found it, somebody dropped a screw by the curb and walked on it all winter. patched"}
- slack: ridge-field
  at: 2026-03-09 06:45
  thread: true
  messages:
    - sup: "Frost is coming out. Haul road is soup. Pickups park at the church, no exceptions."
    - lab: "tile guy is in up to his axles by the dumpster"
    - me: "County posted the weight limits on Ridge Road this morning too, so anything heavy comes in half loads until they lift. Tell your vendors before they find out from a deputy."
    - lab: "tile guy is out, his bumper is not"
- slack: ridge-field
  at: 2026-03-17 14:20
  thread: true
  messages:
    - kid: "There's a cat living in the gym. Gray, one and a half ears. Is there a procedure?"
    - lab: "thats Rebar shes been here since steel"
    - safe: "Has she had orientation?"
    - lab: "she has more hours on this job than you"
    - me: "She needs a forwarding address before the wood floor goes in. Start asking around."
- slack: ridge-field
  at: 2026-03-23 07:30
  messages:
    - asup: "this week: tapers in A, hangers in B down, overhead rough in B up, painters block filling the gym. elevator guy is here monday to look at the shaft and sigh"
    - sup: "Second floor gets swept before anyone stocks board up there. Each trade gives {lab.first} one body Friday."
- slack: ridge-field
  at: 2026-03-31 11:15
  thread: true
  messages:
    - asup: "mrs halvorsen from across the road is at the gate. our light tower shines in her bedroom"
    - me: "Again? I thought we turned it."
    - asup: "we did, now it gets the other bedroom. she brought bars tho so i dont think its war"
    - me: "Drop the mast six feet and put it on the timer. I'll walk her pan back myself."
- slack: ridge-field
  at: 2026-04-02 08:25
  thread: true
  messages:
    - kid: "Door frames 208 and 210 are swapped, so one swings into the cubbies and the other into the corridor. They're both already grouted. I checked the tags and the tags are right, they're just on the wrong frames."
    - sup: "Who tagged them."
    - pe: "Supplier. I have a photo from the day they came off the truck, because I trust nobody."
    - me: "Send it to them with the carpenter's ticket."
- slack: ridge-field
  at: 2026-04-10 15:00
  messages:
    - lab: "temp heat is off and the last tank is picked up, found 2 ladders and a crockpot behind where it was"
    - asup: "ive been looking for that crockpot since the deck pour"
- slack: ridge-field
  at: 2026-04-16 06:40
  thread: true
  messages:
    - sup: "Inch and a half overnight. Silt fence is down on the east side."
    - kid: "Walking it now for the rain log. About sixty feet is flat but nothing made it to the creek, it all stopped in the grass. I have pictures of the grass."
    - me: "Good. It has to be standing again inside 24 hours and the log has to say so."
    - lab: "up by 10"
- slack: ridge-field
  at: 2026-04-23 12:40
  thread: true
  messages:
    - asup: "so a killdeer has laid 4 eggs in the gravel exactly where the flagpole goes"
    - sup: "Move them."
    - safe: "You cannot. Federal bird."
    - me: "She's right. Cones at twenty feet, and the flagpole waits about a month. It's the only thing on this job with float."
    - asup: "she keeps faking a broken wing at the curb crew. they think its a comp claim"
- slack: ridge-field
  at: 2026-04-30 09:10
  thread: true
  messages:
    - sup: "Terrazzo grinding in the commons through next Friday. It's closed. Go around outside."
    - kid: "Does that include me if I'm only taking progress photos?"
    - sup: "Those your boot prints in the blue?"
    - kid: "Going around outside."
- slack: ridge-field
  at: 2026-05-04 13:30
  messages:
    - asup: "ceiling tile can start in A wing, above-ceiling passed. if you still have something to do up there you should have had it to do last week"
    - pe: "Low voltage just told me they have 'a couple pulls left.' I asked how many a couple is and he stopped answering."
- slack: ridge-field
  at: 2026-05-15 10:05
  thread: true
  messages:
    - lab: "somebody washed paint buckets in the new mop sink, its green now"
    - sup: "What green."
    - lab: "second grade green"
    - me: "That narrows it to one painter. Cleaning goes on his tab, and put a lock on that closet."
- slack: ridge-field
  at: 2026-05-20 07:20
  thread: true
  messages:
    - asup: "KILLDEER HATCHED. all 4. they look like cotton balls on toothpicks and they have already left the site without signing out"
    - safe: "Only crew to finish on schedule."
    - sup: "Flagpole base Friday."
- slack: ridge-field
  at: 2026-05-27 14:15
  thread: true
  messages:
    - kid: "Gym is reading 44 percent humidity and 71 degrees, fifth day in a row. The floor installer says that's good enough to bring the maple in and let it sit."
    - me: "And the cat?"
    - lab: "Rebar lives at my house now, my daughter bought her a bed, she sleeps in my hard hat"
    - me: "Then bring in the maple."
- slack: ridge-field
  at: 2026-06-01 06:35
  messages:
    - sup: "Carpet is down in A. Booties or socks. No coffee past the fire doors. That includes management."
    - me: "It had a lid."
    - sup: "Includes lids."
- slack: ridge-field
  at: 2026-06-08 07:00
  thread: true
  messages:
    - asup: "wind last night took 5 fence panels and laid a porta john on its door. nobody in it. building is fine, walked the roof, one piece of coping lifted over the kitchen"
    - me: "Photos before anyone fixes anything, please. Did any of ours end up at the neighbor's?"
    - lab: "some foam board in her lilacs i got it already"
- slack: ridge-field
  at: 2026-06-15 11:25
  thread: true
  messages:
    - kid: "Playground installer wants to know if the slide really faces south, because it'll be about 150 degrees by recess. It does on the drawing."
    - me: "He's right and I'd like to hire him. Have him set everything else while I call {arch.first}."
    - pe: "RFI is written. Title: Slide, Hot."
- slack: safety
  at: 2026-02-10 07:45
  thread: true
  messages:
    - safe: "Carbon monoxide hit 28 in Area B yesterday afternoon with the heaters and a propane lift going together. Under the limit, but I don't like the direction. Electric lifts only indoors from now on, and the monitor hangs at head height, not in somebody's lunch box."
    - sup: "Propane lift leaves today."
    - pm2: "I'll take it, I have no walls."
- slack: safety
  at: 2026-02-26 15:10
  thread: true
  messages:
    - safe: "Near miss at Ridge: a drill went off the second floor edge and landed about five feet from a plumber. Toe board had been pulled to land material and never put back. The apprentice who dropped it reported it himself, so he gets a gift card and not a lecture."
    - boss: "Who pulled the board"
    - safe: "Nobody, apparently. It left by itself. Everyone gets the lecture."
- slack: safety
  at: 2026-03-13 08:30
  thread: true
  messages:
    - safe: "The Spanish version of our orientation video tells people to tie off to a 'beam of light.' Who translated this?"
    - lab: "ive been enjoying that for 2 years"
    - asup: "the hmong one is fine but its my uncle reading it and he adds advice"
    - safe: "Is it good advice?"
    - asup: "mostly about marriage"
- slack: safety
  at: 2026-04-03 10:00
  thread: true
  messages:
    - safe: "Dry cutting block behind the gym again. I could see the cloud from the highway. The saw has a water line, it was simply not hooked to any water."
    - asup: "hose was frozen at 6, they never tried it again. its on now"
    - me: "Second time for that crew. I'll put it in a letter so the third time is short."
- slack: safety
  at: 2026-05-08 13:20
  thread: true
  messages:
    - safe: "400 days at Ridge without a lost-time injury as of today. I'm ordering lunch for the whole site and nobody is to say the number out loud."
    - boss: "Put it on my card"
    - safe: "It has been on your card since Tuesday."
- slack: safety
  at: 2026-06-11 09:15
  thread: true
  messages:
    - safe: "Heat index 97 this afternoon. Paving and landscape crews get ten minutes of shade every hour. Watch the new hires, it's always the ones in their first week who want to prove something."
    - lab: "3 coolers out plus freeze pops, only blue left"
    - kid: "I like the blue."
    - sup: "Outside work starts at 5:30 tomorrow. I told the neighbor."
- slack: yard
  at: 2026-02-17 08:05
  thread: true
  messages:
    - asup: "who has the good laser. not the one that thinks level is a suggestion"
    - pm2: "Define has."
    - asup: "is it in your truck"
    - pm2: "It's visiting my truck. You'll get it Thursday."
- slack: yard
  at: 2026-03-05 14:30
  thread: true
  messages:
    - acct: "We have been renting a plate compactor since last fall and I cannot find anyone who has seen it. It has now cost more than buying two. I'm not angry, I would just love to meet it."
    - lab: "is it yellow"
    - acct: "I only know it on paper, dear."
    - {from: lab, at: 2026-03-20 09:00, text: "snow pile melted, found your compactor"}
- slack: yard
  at: 2026-04-06 07:15
  thread: true
  messages:
    - pm2: "Anybody done with curing blankets? I've got an apron pour Wednesday and a forecast of 29."
    - sup: "Forty in our conex. Bring them back dry and folded."
    - pm2: "And the laser's in the conex too, I put it there myself. Eventually."
- slack: yard
  at: 2026-05-06 16:05
  thread: true
  messages:
    - kid: "Truck 12 has a light on that looks like a little submarine. Is that one of the bad ones?"
    - asup: "thats the engine. its been on since i was the field engineer. worry if it goes off"
    - boss: "Take it to the shop. Both of you"
- slack: yard
  at: 2026-06-02 10:40
  messages:
    - lab: "need every roll of floor protection the yard has plus the 2 hepa vacs, and corner guards if the mice left any"
    - pm2: "One vac is with me. I'm volunteering this information as a sign of personal growth."
- slack: kettle-road
  at: 2026-02-19 11:00
  thread: true
  messages:
    - pm2: "For the third time, a load of my rebar went to Kettle RIDGE. Can the district please name something after a different landform."
    - asup: "we signed for it too. it seemed like a nice gift"
    - me: "It's by our south gate. You can have it when I get my ceiling grid, which I'm told is in your field."
- slack: kettle-road
  at: 2026-03-16 09:20
  thread: true
  messages:
    - pm2: "Steel's up on the garage. The transportation director drove a bus through the frame to check the turning radius, unannounced, with my ironworkers on it."
    - safe: "He did WHAT"
    - pm2: "It fit, if that helps."
    - safe: "Send me his number."
- slack: kettle-road
  at: 2026-04-15 14:45
  thread: true
  messages:
    - pm2: "{me.first}, how do you get {own} to answer a change request? Mine's been there three weeks."
    - me: "One page, the number at the top, and a sentence she can read aloud to the board without anyone raising a hand. Never send it on a Monday."
    - pm2: "Mine is nineteen pages and went on a Monday."
- slack: kettle-road
  at: 2026-06-10 12:15
  thread: true
  messages:
    - pm2: "Bus wash ran for the first time. We put {boss.first}'s pickup through as the test article."
    - boss: "Lost an antenna"
    - pm2: "It's calibrated for buses. Noted on the punch list."
- slack: lunch-trailer
  at: 2026-02-13 11:30
  thread: true
  messages:
    - lab: "tamales monday from my tia, pork or rajas, 20 a dozen cash, tell me by tonight"
    - pe: "Two pork. One is for my mom so she can tell me hers would be better if she made tamales."
    - est: "One dozen each. I will drive out. It is only reason I visit sites."
    - me: "Rajas, and I still owe you from last time."
- slack: lunch-trailer
  at: 2026-02-17 06:55
  messages:
    - est: "There are paczki in main office kitchen. Prune is correct one. Custard is for children and project executives."
    - boss: "Had two custard"
- slack: lunch-trailer
  at: 2026-03-06 12:05
  thread: true
  messages:
    - acct: "Fish fry rankings, week three: the Legion, then St. Hedwig's, then a long gap, then the bowling alley."
    - boss: "St. Brendan's robbed again"
    - acct: "St. Brendan's serves a baked option, {boss.first}."
    - asup: "i caught 22 crappie saturday, i could beat all of them out of the conex"
    - safe: "No fryers in the conex."
- slack: lunch-trailer
  at: 2026-03-25 12:20
  thread: true
  messages:
    - pe: "The trailer microwave and the plotter are on the same circuit. I have now lost the same sheet twice to somebody's burrito."
    - kid: "It was soup, but I take the point."
    - me: "We have eleven electricians on site. Surely one can be bribed."
- slack: lunch-trailer
  at: 2026-04-17 10:30
  thread: true
  messages:
    - pe: "Egg roll fundraiser for my niece's dance team. $15 a dozen, pickup next Friday. The pepper sauce in the unmarked cup is not a garnish, {kid.first}."
    - kid: "I know that now."
    - sup: "Three dozen. Extra sauce."
    - pm2: "Two for me, and can someone drop them at Road? ROAD."
- slack: lunch-trailer
  at: 2026-05-12 12:35
  thread: true
  messages:
    - asup: "company softball starts thursday. we have 8 and one of them is {est.first}"
    - est: "I stand in right field and calculate what it would cost to regrade. Ball does not come there."
    - safe: "I'll pitch. Everyone stretches first."
    - {from: asup, at: 2026-05-15 06:50, text: "lost 19-4 to the roofers. the ball came there"}
- slack: lunch-trailer
  at: 2026-06-05 14:10
  thread: true
  messages:
    - lab: "update Rebar had 3 kittens in my laundry room so thats why she was getting wide, who wants one"
    - acct: "Is there an orange one?"
    - lab: "2 orange"
    - acct: "Put me down for Debit and Credit."
    - sup: "I'll look at the other one. Just look."

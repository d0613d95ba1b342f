- slack: field
  at: 2026-03-02 07:20
  messages:
    - dir: "Day one. Sleet going sideways, the Maid of Sgarra lit up like a kitchen at the end of the pier. The skipper has said four words and I love all of them."
    - snd: "the boat has a rattle in b flat. it is in every room. i have found and taped eleven things and it was none of them"
    - me: "Good luck, all. Lifejackets on the car deck, including for people who are having an idea."
    - dop: "I was told Scotland has a soft light. Nobody said it comes for twenty minutes and then goes home."
- slack: field
  at: 2026-03-05 18:10
  messages:
    - ap: "Sailing cancelled, so we filmed the waiting room for six hours. A vet, a piano tuner and a bride's mother sharing one socket. I think it's the best thing we have?"
    - me: "Releases from all three? And does the hotel know you're coming back?"
    - ap: "All three, and the piano tuner wants to be credited as a piano technician. Hotel never stripped the beds, they said they'd seen the sky."
    - pm: "That is one of our two weather days used. I am only noting it, I am not blaming anyone for the Atlantic."
- slack: field
  at: 2026-03-11 16:45
  messages:
    - dir: "Wrapped on Sgarra. The steward gave us a tray of tablet and told us not to make him look sentimental, then cried at the ramp."
    - snd: "rattle was a teaspoon behind the wheelhouse panel. skipper has known since 2009. he likes it"
    - boss: "Well done all. One down. Bring tablet."
- slack: field
  at: 2026-03-19 13:30
  messages:
    - dop: "Manaus! The lenses need forty minutes to stop sweating every time we leave the hotel, so I am now sleeping without air conditioning, for art."
    - ap: "There are 212 hammocks on a deck the size of our office. I've been adopted by a grandmother travelling with a freezer."
    - me: "Is the freezer a character?"
    - dir: "The freezer is the spine of the film. She has been paying for it for three years and it has never been plugged in."
    - pm: "Check-in is six in the evening your time, every day, by satellite messenger. A thumbs up is enough. A photograph of a dolphin is not."
- slack: field
  at: 2026-03-25 22:05
  messages:
    - ap: "Signal for ten minutes at Coari. All well, all bitten. {fixbr.first} got us into the wheelhouse by knowing the captain's dentist."
    - snd: "frogs are louder than the engine. did not have that on my form"
    - dop: "We must reshoot the loading of the onions, I had a thumb of grease on the filter. Luckily there are always more onions."
- slack: field
  at: 2026-04-09 11:15
  messages:
    - snd: "batangas. first time working at home in nine years. my aunt has come to the port with food for a crew of thirty"
    - dir: "The Santa Rufina has a chapel, a karaoke lounge and a rooster hold, all on one corridor. I don't have to direct, only walk slowly."
    - me: "Stay out of the karaoke. I mean it. Every song in there is a licence I can't afford."
    - ap: "Too late for the purser, he does the safety briefing to a backing track. I'm asking if he has an acoustic version."
- slack: field
  at: 2026-04-14 09:40
  messages:
    - dop: "Engine room is 46 degrees. The camera gives me twelve minutes, then we both go and lie in the corridor. The cadet does four hours and then studies."
    - pm: "Twenty minutes in, twenty out, water each time, and ear defenders. It is in the risk assessment that you all signed without reading."
    - snd: "i read it. page 6 calls me ronald"
    - coord: "That was me, I'm so sorry!! Autocorrect. Reissuing now."
- slack: field
  at: 2026-04-20 14:00
  messages:
    - ap: "Wrapped in Romblon. 58 releases, one signed with a thumb and one by a man who added his own clause about his good side."
    - dir: "The marble carvers came down at four in the morning to load a saint. Two tonnes, wrapped in mattresses, face showing. That is our poster."
    - me: "Home, wash, sleep. You have a week, and I don't want to see any of you in the office for the first three days of it."
- slack: field
  at: 2026-04-29 15:25
  messages:
    - dir: "Bahir Dar. Everybody is correcting my Amharic and asking why I am not married. The boat leaves when it leaves. I am very happy."
    - dop: "Customs kept the long lens for one night because the serial number has a 5 that looks like S. {fixet.first} stood there quietly until they got tired."
    - pm: "Please photograph the stamped list before anything else happens to it. We need that exact sheet to get the kit out again."
- slack: field
  at: 2026-05-05 17:50
  messages:
    - snd: "recorded pelicans landing at dawn. sounds like someone dropping wet coats. best thing i've done"
    - ap: "The monastery says the men can land and the women can wait on the boat, so the director directed by shouting from the water."
    - dir: "I did not shout. I projected. And the scene of the women waiting is better than anything they got up the hill."
    - me: "Three more days. Somebody please remember to get the boat's name in a wide shot, we forgot on the last two."
- slack: field
  at: 2026-05-08 18:30
  messages:
    - dir: "That is the end of main photography. Four boats, forty-eight days, nobody fell in."
    - snd: "my left shoe fell in"
    - boss: "Tremendous. Drinks when you land. Shoe is not claimable."
    - me: "Proud of you all. Now comes the part where we sit in the dark and find out what you did."
- slack: production
  at: 2026-03-03 09:30
  messages:
    - pm: "Passports: I need scans from everyone travelling, with two blank pages and six months left. One of you has sent me a library card."
    - coord: "Yellow fever appointments are Friday week at the travel clinic, I've booked four in a row so you can hold hands!"
    - dop: "I have the certificate already since a child. It is mostly tape now but they accept it."
    - pm: "They accept it in your home town. Please get a new one."
- slack: production
  at: 2026-03-13 11:05
  messages:
    - coord: "Excess baggage for Manaus is coming out at 14 cases. The airline does a media rate but only if I ring a number that plays a flute for an hour."
    - me: "What's in fourteen cases? We shot a whole series in Shetland out of five."
    - dop: "Three are only for keeping the other eleven dry. I can leave the slider. I will mention it every day, but I can leave it."
    - coord: "Thirteen cases, media rate confirmed! I know the flute piece by heart now."
- slack: production
  at: 2026-03-24 14:15
  messages:
    - me: "Naming, once more. The series is The Last Boat Home. The old single is The Last Bus Home. Stop writing LBH on things, I have just approved a hotel in Manaus against a bus."
    - acct: "I did raise this when the title was chosen. I propose BOAT and BUS, in capitals, on every order."
    - boss: "It's a brand. Next year, Last Barge."
- slack: production
  at: 2026-04-07 10:00
  messages:
    - pm: "Philippines crew fly tonight. Coast guard letter, port passes and the shipping line's permission are in the blue folder, and copies are with {fixph.first}."
    - coord: "I've put the spare batteries in everyone's hand luggage, two each, terminals taped. If security asks, they're 98 watt hours, say it confidently."
    - me: "Who has the printed releases in Tagalog? Last time they went on holiday in the hold."
    - ap: "Me, on my body, with a pen on a string."
- slack: production
  at: 2026-04-22 15:20
  messages:
    - pm: "The Ethiopian filming permit has arrived, with no drone. I did not expect one, but I know somebody was hoping."
    - dop: "Then I will climb something. There is always a water tower."
    - pm: "There is no water tower in the risk assessment and there is not going to be."
    - me: "We said at the start the camera goes where a passenger can go. Let's make a virtue of it."
- slack: production
  at: 2026-05-18 09:45
  messages:
    - coord: "Thank-you prints are back from the lab! 40 for Sgarra, 60 for the river, 55 for Romblon, 30 for the lake. Who wants to help me write on the backs?"
    - ap: "Me. Let me check every envelope before it goes, a few people asked us not to post anything to the house."
    - me: "I'll do the skippers. Leave them on my chair, it's the only place I look."
- slack: production
  at: 2026-05-26 12:10
  messages:
    - pm: "{me.first} is on leave from {2026-06-29} and back on {2026-07-13}. If you need a signature, get it the week before. If you need an opinion, {boss.first} has several."
    - me: "Walking in the Pyrenees, phone in a sock at the bottom of the bag. Booked before this series was commissioned and twice postponed."
    - ed2: "Away you go. We'll change all the endings."
- slack: production
  at: 2026-06-11 10:35
  messages:
    - ap: "The Sgarra hall committee want to know if they can have their own premiere. They have a projector and a sheet, and they're offering soup."
    - me: "Yes in principle, once it has gone out. I'd rather face the critics than that front row."
    - coord: "Can I go?? I booked that hotel nine times and I've never seen it."
    - pm: "You may go if you carry the speaker."
- slack: production
  at: 2026-07-01 09:20
  messages:
    - coord: "Courier has bounced our delivery of prints to Romblon again, apparently 'behind the church, ask for Boy' is not an address. Sending via {fixph.first} instead."
    - snd: "it is a perfectly good address"
    - pm: "Please ask for the money back on both attempts. It is not much, but I would enjoy it."
- slack: production
  at: 2026-07-13 08:50
  messages:
    - me: "Back. Two toenails down, otherwise restored. I have 340 unread and I'm starting with coffee."
    - pm: "Welcome home. Your plant is alive and your chair has been borrowed. I have kept ten o'clock tomorrow for us."
    - coord: "The chair was me, sorry! It's so much better than mine."
- slack: media
  at: 2026-03-04 10:40
  messages:
    - asst: "folder names are boat_day_camera_card. not 'tuesday good one'. not 'NEW new'. i say this with love and only once per country"
    - dop: "But it was the good one."
    - asst: "also the b camera thinks it is 2019. please tell it before i have to sync another day by watching lips"
- slack: media
  at: 2026-03-12 14:30
  messages:
    - bot: "Ingest complete: SGARRA, 61 cards, 7.4 TB. Checksums matched on all volumes. Proxies queued, estimated 19 hours."
    - asst: "71 hours of rushes for a 52 minute film. about nine of them are a rope"
    - ed1: "I will be the judge of the rope."
- slack: media
  at: 2026-03-16 11:00
  messages:
    - snd: "one radio mic came back from scotland damaged. steward wore it through the deck wash. it now only receives the sea"
    - pm: "Is it worth telling the insurer, or is it under the excess?"
    - snd: "well under. 240 to repair. i have a spare for the amazon and a bag of rice"
- slack: media
  at: 2026-04-06 09:25
  messages:
    - asst: "new rule from the philippines on: three copies, and no card gets wiped until i've said so from here. i have bought twenty more cards so nobody has to be brave"
    - dop: "Agreed with all my heart. And if there is no signal for you to say so?"
    - asst: "then you have twenty more cards"
- slack: media
  at: 2026-04-23 16:10
  messages:
    - bot: "Ingest complete: ROMBLON, 84 cards, 10.1 TB. Checksums matched. Shared storage is at 87 percent."
    - asst: "i need to take something offline before the lake arrives. nominating the rope"
    - ed1: "The rope is now the opening shot. Take the drone tests."
    - asst: "drone tests gone for good, nobody will mourn eleven passes over a car park in paisley"
- slack: media
  at: 2026-05-13 10:15
  messages:
    - bot: "Ingest complete: TANA, 57 cards, 6.8 TB. Checksums matched. Tape archive job started, 2 sets."
    - asst: "one set of tapes stays here, the other goes to {boss.first}'s mother's house in largs, which is officially our off-site facility"
    - boss: "Dry, alarmed, never leaves the premises. Find me a vault that good."
- slack: media
  at: 2026-05-21 13:35
  messages:
    - coord: "Hire company says we've returned one more tripod plate than we took, and one fewer rain cover. Can they just call it even?"
    - dop: "The rain cover is on the Dona Zefa, on top of the freezer. It was a gift. I will pay it."
    - me: "You won't, put it under contributor expenses. Whose plate have we stolen, though?"
- slack: media
  at: 2026-06-15 08:55
  messages:
    - bot: "Warning: shared storage disk 11 reports rising errors. Array is protected. Rebuild will begin when a replacement is inserted."
    - asst: "spare is in. everything will be a bit treacly until about three. no footage at risk, please stop coming to the door with that face"
    - ed2: "That's just my face."
- slack: media
  at: 2026-07-08 11:20
  messages:
    - asst: "the light flashing on the front of the tape machine is only it asking for a clean. three people have reported it. i have put a plaster over it"
    - post: "While you're in there, I need a list of every shuttle drive and who has it. The hire ones are due back at the end of the month."
    - asst: "list is on the cupboard door. all present but number 12, which is holding up {arch.first}'s monitor"
- slack: money
  at: 2026-03-06 10:10
  messages:
    - acct: "A reminder that a float is a loan and not a compliment. Receipts are due five working days after you land, flat, dry and in date order."
    - ap: "What do I do on the river when there's no receipt? People sell us lunch from a canoe."
    - acct: "There is a duplicate book in your folder. Write what, how much and from whom, and ask the canoe to sign."
- slack: money
  at: 2026-04-10 14:45
  messages:
    - acct: "The Brazil float reconciles to within four reais. I have one slip that reads only 'man, for the goat'. I should be grateful for context."
    - ap: "He moved the goat out of the interview. Twice!"
    - acct: "I have coded it to location facilities."
- slack: money
  at: 2026-04-27 09:50
  messages:
    - me: "Why has translation doubled on the cost report? I thought we'd been generous."
    - pm: "We budgeted for Tagalog. Half of the boat speaks Romblomanon and the carvers speak Asi. There is one translator for Asi and she knows it."
    - me: "Good for her. Pay it, and send selects only from now on, not whole days."
    - acct: "Noted. I shall show it as a forecast overage and look for something to set against it."
- slack: money
  at: 2026-05-15 11:30
  messages:
    - acct: "The network has paid the end-of-photography stage, only six days late. Freelance invoices received by Tuesday will go in this run."
    - snd: "resending mine, the first one had the shoe on it as a joke and i've lost my nerve"
    - acct: "I had already declined the shoe."
- slack: money
  at: 2026-06-01 15:05
  messages:
    - pm: "Our transfer to {etco.short} is stuck at an intermediary bank, who want to know what 'fixer' means."
    - acct: "I have replied 'local production consultant'. I would ask everybody never again to put 'fixing' or 'shooting' in a payment reference."
    - pm: "It has cleared. {fixet.first} says she has been called worse."
- slack: money
  at: 2026-06-22 10:25
  messages:
    - boss: "What's the editing software licence costing us. Saw the bill. Had to sit down."
    - acct: "It is 189 a month for each of four seats, and it comes out of the company overhead budget, not the series. One seat has not been opened since last year."
    - boss: "Whose."
    - acct: "Yours."
- slack: galley
  at: 2026-03-09 12:30
  messages:
    - coord: "There's a seagull on the fire escape who knocks. Actually knocks, with his beak. Has somebody been feeding him?"
    - arch: "He and I have an understanding. I call him the Commissioner, as he arrives unannounced, takes the best part of one's lunch and wants it shorter."
    - pm: "Please do not feed the Commissioner. The landlord has written."
- slack: galley
  at: 2026-04-01 13:05
  messages:
    - ap: "Back with two kilos of cupuaçu sweets and a bag of farinha that got me a long chat at the airport. On the table, help yourselves."
    - ed2: "What do I do with the gravel?"
    - ed1: "You put it on everything and you say thank you."
    - ed2: "Tried it on soup. Annoyingly good."
- slack: galley
  at: 2026-04-17 15:40
  messages:
    - acct: "Whoever has been putting instant coffee in the jar marked with my name: I noticed on the first day, and I have been waiting for you to come forward."
    - coord: "I topped it up because it was getting low and I thought that was a nice thing to do. I see now that it wasn't."
    - acct: "Come on Friday at three and I shall roast some properly, so that you understand what you did. All are welcome. We shall need to spare the smoke alarm's feelings by opening a window."
- slack: galley
  at: 2026-05-01 12:15
  messages:
    - asst: "whose is the old stereo on the kitchen shelf? it has a tape in it labelled 'driving 94' and i am one bad render from pressing play"
    - arch: "Mine, and I would ask you to remember that I was young. Side two is eleven minutes long and has a bagpipe solo."
    - asst: "update: it slaps"
- slack: galley
  at: 2026-05-22 16:20
  messages:
    - post: "Quiz at the pub on Tuesday, we need six. Last time we lost on a round about television, which I would like not to repeat."
    - snd: "in. i do birds and engine noises"
    - me: "In, if we can be called something other than Ferry Liquid."
    - post: "It's on the trophy from two years ago. It stays."
- slack: galley
  at: 2026-06-08 09:10
  messages:
    - coord: "The Commissioner has a wife and two grey children behind the air conditioner. The fire escape is now theirs."
    - pm: "They are protected by law until they fledge. In a real fire, use it anyway and take a hat."
    - arch: "A second series! And they said it couldn't be done."
- slack: galley
  at: 2026-06-19 12:45
  messages:
    - snd: "dropping in with my aunt's adobo, she has posted instructions and will be asking for photographs of people eating it"
    - dir: "I will bring injera and we can have an international incident."
    - ed2: "I've a multipack of caramel wafers, so that's the host nation covered."
- slack: galley
  at: 2026-07-07 14:10
  messages:
    - coord: "Who's fixing the dishwasher, does anybody know? It's been stuck on the same cycle since Friday and my lunchbox is in there."
    - pm: "The landlord's man, due back on Thursday with a part. Until then there is a sink, which works like a dishwasher but with you in it."
    - arch: "The elder gull child flew today, by the way. Four feet, into a bin. I was very moved."

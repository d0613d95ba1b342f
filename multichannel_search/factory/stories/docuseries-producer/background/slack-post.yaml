- slack: edit
  at: 2026-03-23 10:00
  messages:
    - ed1: "Room 1 is open. I will watch everything in order and say nothing for eight days. Please do not ask if it is good."
    - me: "Understood. Is there anything you need that isn't silence?"
    - ed1: "A lamp. And somebody who can tell me what the deckhand is saying. I have lived here eleven years and I have nothing."
    - ed2: "He's saying the tide's wrong for the slip and the new ramp was designed by a clown. Shout if you need more."
- slack: edit
  at: 2026-04-08 17:15
  messages:
    - ed1: "Scotland assembly is 2 hours 10. The waiting room is twenty-five minutes of that and I cannot find a frame to lose."
    - me: "Watched it on the train. The vet can go, she's lovely but she's the same beat as the nurse. And we leave the pier three times."
    - dir: "From a bunk, on one bar of signal: do not touch the vet."
    - ed1: "I have put the vet in a bin called Vet, where she is safe."
- slack: edit
  at: 2026-04-27 11:20
  messages:
    - ed2: "Started on the Philippines. Whoever logged this has written 'nice' against 400 clips."
    - ap: "They were nice!! The ones with two exclamation marks are the ones you actually need."
    - ed2: "Right enough, the two-mark ones are belters. The purser counting heads with a clicker and blessing each one. I'm starting there."
- slack: edit
  at: 2026-05-06 15:30
  messages:
    - me: "Network notes on episode one are in. Mostly sensible. They want to know sooner why the boat matters, and they've asked about a narrator again."
    - ed1: "I can bring the prescription run up to minute two. Medicine goes on, island waits. No narrator needed."
    - boss: "They always ask. Say we explored it."
    - ed1: "I have explored it just now. It was bad."
- slack: edit
  at: 2026-05-12 09:40
  messages:
    - dir: "I am back and have watched Scotland twice. It is beautiful and it is too polite. Where is the argument about the timetable?"
    - ed1: "Minute 31 until last week. It needs four minutes of explaining for one minute of shouting."
    - dir: "Then don't explain. People know what a public meeting is. Start on the woman taking off her coat."
    - ed1: "Tried it. You are right, which is tiring."
- slack: edit
  at: 2026-05-22 17:35
  messages:
    - post: "Episode one is picture locked at 51:48. Nobody opens that sequence again. Turnover to sound and grade on Monday."
    - dir: "I only want to look at one shot."
    - post: "You can look at it through the door."
    - me: "Well done, room 1. The vet made it, I see. I know when I'm beaten."
- slack: edit
  at: 2026-05-29 14:00
  messages:
    - ed1: "Amazon question. The grandmother says the freezer is for her daughter on day one and for her son on day three. Which is true?"
    - ap: "Both. They don't speak, and she's putting it in the shed between their houses so they have to."
    - ed1: "And this is where in the footage?"
    - ap: "Day four, about 3am, she tells the cook. Camera's on the pot but it's all there."
    - ed1: "So that is the film. Thank you for mentioning it."
- slack: edit
  at: 2026-06-10 11:45
  messages:
    - ed2: "How are we handling the rooster man on screen? He gave his name as Commander and nothing else, and the release says the same."
    - ap: "His wife calls him that too. I asked to see ID and honestly it's close."
    - me: "First names and what they're carrying, same as everybody. 'Commander, six roosters.' I wouldn't change a letter."
- slack: edit
  at: 2026-06-17 16:05
  messages:
    - ed2: "First look at the Ethiopia rushes. It's so quiet after the last one I thought my speakers had gone."
    - dir: "Let it be slow. The whole film is a girl taking a sewing machine home and being afraid she has changed."
    - ed2: "I'm all for slow. I'm just warning you there's a shot of papyrus here that's longer than my first marriage."
    - snd: "there are pelicans on track 5 whenever you're ready"
- slack: edit
  at: 2026-06-24 10:30
  messages:
    - asst: "review links now expire after 72 hours and have the viewer's name burned in. if yours says somebody else's name, you have been forwarded something you shouldn't"
    - boss: "Mine says {acct.first}."
    - acct: "I like to see where the money goes. I thought the river film very fine, though the onions are overlong."
- slack: edit
  at: 2026-07-02 15:15
  messages:
    - dir: "What is really worrying me in the river film is the middle. Three days of the same bank going by. It is true, but is it bearable?"
    - ed1: "I have cut it by meals. Breakfast, breakfast, breakfast, each one with fewer people. You feel the boat emptying."
    - dir: "Oh, that is good. Save it for {me.first}, she will pretend she thought of it."
- slack: edit
  at: 2026-07-10 16:40
  messages:
    - bot: "Export finished: EP4_TANA_assembly_v3, 1 h 34 min. Review link issued to 3 viewers. 212 subtitles are still marked as draft."
    - ed2: "That's for Monday's wanderer. The market's in the wrong place and I know it is, so save your ink."
- slack: clearances
  at: 2026-03-10 11:15
  messages:
    - arch: "I have found the launch of the Maid of Sgarra on 8mm, in a loft in Troon, filmed by a riveter's wife (who pans like a lighthouse, but no matter). Four minutes, colour."
    - me: "Who owns it now, and what do they want?"
    - arch: "The daughter. She wants a copy she can play on her tablet and for somebody to take away the projector. I have insisted on paying her as well."
- slack: clearances
  at: 2026-03-27 14:25
  messages:
    - arch: "A plea to those afloat. If a radio is on, ask for it to be turned off, or else record a clean minute. Every song under dialogue takes a week off my life."
    - snd: "there are nine radios on this deck. i have got it down to four and been offered a fight"
    - me: "Do what you can. Passing and incidental we can argue for; cutting to the beat we can't."
- slack: clearances
  at: 2026-04-16 10:50
  messages:
    - arch: "The shipping forecast in episode one turned out to be owned by two bodies, one for the words and one for the voice. The licence is 380 for both, which I call merciful."
    - ed1: "I am using nineteen seconds. Can I have twenty-four? He has not reached our sea area."
    - arch: "You may have thirty. They sell it by the half minute, like a fairground."
- slack: clearances
  at: 2026-05-07 13:10
  messages:
    - me: "The lorry driver on Sgarra wanted out of the film last week, I hear. Is that still live?"
    - coord: "No, all fine! He thought we had him eating a pie when he'd told his wife he'd stopped. I checked and it's a different driver."
    - me: "Put a note on his release anyway. And tell the other driver nothing."
- slack: clearances
  at: 2026-05-20 15:45
  messages:
    - arch: "The closing song for the Scotland film is settled. It is a traditional rowing air, so nobody owns it, and the performance is the steward's own, recorded in the galley. He has signed."
    - dir: "Did he ask for anything?"
    - arch: "That we use the second take, in which he believes he was less flat. (He was not.)"
- slack: clearances
  at: 2026-06-03 09:55
  messages:
    - ap: "Two kids in the Amazon card game have a release from an aunt, not a parent. She was the adult travelling with them. Enough?"
    - me: "Ask {law.first}, the lawyer one, but I'd want the mother. Can {fixbr.first} find her? The Manaus one. God, we need more names in this production."
    - ap: "He says give him a week, he knows somebody at the school."
    - {from: ap, at: 2026-06-12 10:00, text: "Mother found and signed! She wants it known that the younger one was cheating."}
- slack: clearances
  at: 2026-06-18 11:00
  messages:
    - ed2: "There's a cartoon mouse the size of a door painted on the Santa Rufina's snack bar. Is that a problem or is it too badly drawn to count?"
    - arch: "I have studied it at length and cannot say with confidence that it is a mouse. Leave it in the back of shot and do not linger."
    - ed2: "Nobody could linger. It has human teeth."
- slack: clearances
  at: 2026-07-06 14:30
  messages:
    - arch: "The 1960s newsreel of Lake Tana has arrived from Rome, with a commentary so condescending that I had to go for a walk. The pictures are glorious."
    - dir: "We use it mute. Or we show it to the pilot and record what he says about it."
    - arch: "The second, please. I shall get a price for forty seconds and try not to sound keen."
- slack: finishing
  at: 2026-04-21 10:20
  messages:
    - post: "Network delivery spec is in: 64 pages. Headlines are UHD, 5.1 plus stereo, textless everything, and stems split eight ways. I've made a two-page version for humans."
    - me: "Anything in it that'll bite?"
    - post: "Subtitles as separate files, not burned in, and they choose the font. Somebody else can tell the director."
    - dir: "I can read this channel."
- slack: finishing
  at: 2026-05-19 14:40
  messages:
    - post: "Title designs are up on the wall. A is the ticket stub, B is the painted hull lettering, C is the one with the wave that looks like a building society."
    - dop: "B. Each film with the letters of its own boat. I photographed them all for this, even when you were shouting to get in the van."
    - boss: "Liked C."
    - me: "B it is."
- slack: finishing
  at: 2026-06-09 12:25
  messages:
    - dop: "I saw the first grade stills on my phone. Why is Scotland blue? It was not blue. It was the colour of a wet dog, I worked hard for this."
    - post: "That was a first pass. Can you get on the remote link at four and say 'wet dog' to the colourist yourself?"
    - dop: "Done, he understood immediately. He is from Greenock."
- slack: finishing
  at: 2026-06-16 17:10
  messages:
    - snd: "sat in on the mix. they had cleaned out the teaspoon"
    - post: "They thought it was a fault. It took them most of a day."
    - me: "Put it back, please. There's a whole scene about it."
    - snd: "teaspoon restored. rear left. you can feel it in your fillings"
- slack: finishing
  at: 2026-06-23 11:35
  messages:
    - coord: "Credits for episode one are 19 seconds too long for the network's limit. I've already taken out the caterer, who was a shop."
    - post: "Two columns for the thanks, and one card for all the fixers' companies. Don't speed up the roll, it judders."
    - coord: "Fits! And the piano tuner is a piano technician, I checked three times."
- slack: finishing
  at: 2026-06-26 16:50
  messages:
    - post: "Episode one delivery is uploaded: master, stems, textless, subtitles, script. 412 GB, received at their end 16:41."
    - me: "On the day we said we would. I'm leaving before anybody can tell me anything else. Be good."
    - boss: "Go. Shoo."
- slack: finishing
  at: 2026-07-09 10:05
  messages:
    - post: "The network's portal bounced the publicity stills because the file names have accents in them. Renamed and accepted. Apologies to Tefé."
    - dop: "All my life I am rejected by portals. Did they take the one of the saint in mattresses?"
    - post: "Took it and asked for it in portrait. I said the saint is lying down."
- slack: last-bus
  at: 2026-03-17 10:30
  messages:
    - boss: "Airline wants The Last Bus Home for in-flight. 44 minutes, no swearing. Small money, but it's money for a thing we already made."
    - me: "It's a Glasgow night bus. With no swearing it's about nine minutes."
    - post: "I'll fit it round the series. First job is finding the project, which was last seen on a drive called MISC 2."
- slack: last-bus
  at: 2026-04-14 15:00
  messages:
    - asst: "found misc 2. some of the bus rushes are damaged, old age mostly. 12 minutes of depot footage won't open, none of it in the cut"
    - post: "So no reshoot, no claim, no drama. Copy what's left onto something made this decade."
    - asst: "done. also found a folder of {me.first} with a fringe"
    - me: "That can be gone for good too."
- slack: last-bus
  at: 2026-05-05 11:10
  messages:
    - arch: "The closing song on BUS was licensed for five years, television only, and the five years are up. The publisher wants 4,200 to renew for aircraft."
    - boss: "That's half the sale."
    - arch: "Or there is a library track called Wistful Commute at 150, which is exactly as it sounds."
    - boss: "They'll have engine noise. Wistful Commute."
- slack: last-bus
  at: 2026-05-27 14:20
  messages:
    - ap: "Rang round the bus contributors about the airline. All happy except the student who's sick in a hat. He's a dentist now and wants out."
    - me: "Fair. We've to lose eight minutes anyway, and he can be two of them."
    - post: "The distributor also wants a 3 month holdback before we put it on our own site. I said yes, since we'd forgotten we have a site."
- slack: last-bus
  at: 2026-07-01 13:45
  messages:
    - post: "BUS delivery bounced by the airline's lab. One swear word survived, at 31:12, written in the condensation on a window."
    - asst: "i'm fixing it. painting it out frame by frame, it now says DUCK. due back with them {2026-07-08}"
    - boss: "Do they pay before or after the duck."
    - acct: "After. The whole 8,400 is waiting upon the duck."
- slack: last-bus
  at: 2026-07-10 11:15
  messages:
    - post: "BUS accepted. It has its in-flight premiere on {2026-10-01}, long haul only, under Lifestyle."
    - arch: "Seven years on, the number 9 finally gets to Singapore. I shall write and tell the driver, who will ask if it counts as overtime."
- slack: [boss]
  at: 2026-03-20 08:40
  messages:
    - boss: "Network asking about a second series already. Haven't seen a frame. Give me four more boats by Monday, one line each."
    - me: "I have a crew up the Amazon and one researcher. You can have four boats I've heard of and no promise that they still float."
    - boss: "That's all development is."
- slack: [boss]
  at: 2026-06-04 18:15
  messages:
    - me: "{coord.first}'s contract ends with the shoot paperwork and I want him through to the last delivery. He's the only one who knows where anything is."
    - boss: "Cost?"
    - me: "Eight weeks, and half of it's already in the budget as a runner we never hired."
    - boss: "Do it. Tell him to stop apologising to me in the lift."
- slack: [dir]
  at: 2026-04-23 20:10
  messages:
    - dir: "Can I say something not for the channel. I am frightened of the Ethiopia film. The other three I could be a stranger. There, my mother will watch it."
    - me: "I'd be worried if you weren't. You don't have to explain the country. One boat, one night, same as the others."
    - dir: "She will say I made it look poor, or that I made it look pretty."
    - me: "Mine said both about Shetland, in the one phone call. Go and pack."
- slack: [dir]
  at: 2026-06-22 09:15
  messages:
    - dir: "While you are away, who do I fight with? I need to know so I can prepare."
    - me: "{post} on time, {pm.first} on money, and neither will enjoy it the way I do. Write the big ones down and we'll have them all on my first day back."
    - dir: "I have bought a notebook."
- slack: [coord]
  at: 2026-04-16 17:30
  messages:
    - coord: "I think I've sent the Ethiopia hotel list to {ed1} instead of {fixbr}, and then realised neither of them needed it. Should I tell anyone?"
    - me: "You've told me. Was there anything on it but room numbers?"
    - coord: "Just that {snd.first} would like to be far from the lift. Sorry! I've added surnames to my contacts."
- slack: [pm]
  at: 2026-03-30 12:00
  messages:
    - pm: "The crew have done five fourteen-hour days in a row. Nobody has complained, which is what bothers me. I would like to add a paid rest day after each of the remaining trips."
    - me: "Yes. And put it on the schedule as a thing with a name, or {dir.first} will fill it with a viewing."
    - pm: "I have called it Equipment Acclimatisation. She will not go near it."
- slack: [post]
  at: 2026-05-28 16:45
  messages:
    - post: "I've had three emails this week meant for the other {post.first}. One asked if a goat can be defamed."
    - me: "That was {arch.first}, and it's about the goat's owner. Forward them on and don't give advice, however tempting."
    - post: "Too late, I said no. She's had one of mine about frame rates and says it depends."
- slack: [ed2]
  at: 2026-06-05 13:20
  messages:
    - ed2: "I need to be away by four on Wednesdays for the next while. It's my dad, he's started at the day centre and won't get in the minibus for anyone else."
    - me: "Of course. No need to make it up. I'll keep viewings off Wednesday afternoons and nobody needs to know why."
    - ed2: "Ta. He was on the Clyde tugs, so he's had a look at your Scottish film. Says the skipper comes in too fast."
- slack: [asst]
  at: 2026-06-12 15:10
  messages:
    - asst: "would it be out of order to ask if i can cut something. even the next-time teasers. i've been doing versions at night for practice"
    - me: "It would be out of order not to. Show me the practice ones on Monday, and stop doing them at night."
    - asst: "ok. wow. ok. one of them is entirely rope, ignore that one"
- slack: [arch]
  at: 2026-04-30 10:45
  messages:
    - arch: "Might I have two days in Aberdeen? There is a retired purser with forty years of menus and, he hints, a reel of something."
    - me: "Is the reel of our boat?"
    - arch: "It is of a boat. I confess the menus are the draw."
    - me: "One day, off-peak, and ring him first about the reel."
- slack: finishing
  at: 2026-06-02 09:30
  thread: false
  messages:
    - bot: "Turnover received by {house}: EP1 picture reference, edit list and audio. 1,104 events. 3 clips could not be relinked."
    - asst: "the three are the 8mm scans, they live on a different drive. walking it over now, it's faster than the upload and i get a bun"
    - post: "Conform checked against the reference, frame for frame. One flopped shot had the ship's name backwards. Unflopped, and room 1 has been spoken to."
- slack: production
  at: 2026-06-15 14:10
  messages:
    - me: "The network wants a forty-word billing for each film by Friday. No 'journey', no 'hidden world', no 'against the odds'. Best one gets the last of the tablet."
    - ap: "A grandmother, a freezer and three days of river. Two hundred strangers hang their hammocks and find out who snores."
    - ed2: "A boat goes to an island. Sometimes it doesn't."
    - me: "God help me, they're both going in."
- slack: field
  at: 2026-06-20 11:30
  messages:
    - dop: "I am on another job, filming yachts for a bank. Everything is clean and nobody has a chicken. I miss you all terribly."
    - snd: "cookery show. studio. the fridge hums in b flat and i nearly wept"
    - dir: "Keep next spring free, both of you. I have been reading about a cable ferry in Laos and I am not sleeping."

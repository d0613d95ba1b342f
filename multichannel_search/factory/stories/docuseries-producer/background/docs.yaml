- doc: "The Last Boat Home: how we film"
  at: 2026-03-02 09:00
  by: dir
  text: |
    Four boats, four films. Each begins when the ropes come off and ends when the last passenger is out of sight.

    The camera goes where a passenger can go, or where the crew invite it. We buy tickets. We sleep when they sleep, or a little after.

    No narrator. No experts. Nobody is asked to do a thing again. If we miss it, we missed it, and there is another boat tomorrow.

    Ask people what they are carrying and who is meeting them. Do not ask what the boat means to them. They will tell you when you are changing a battery.

    Hold every shot ten seconds longer than is comfortable.
- doc: "Series schedule, issue 3"
  at: 2026-03-04 12:00
  by: pm
  text: |
    Filming
    Episode 1, Scotland: {2026-03-02} to {2026-03-11}.
    Episode 2, Brazil: {2026-03-18} to {2026-03-31}.
    Episode 3, Philippines: {2026-04-08} to {2026-04-20}.
    Episode 4, Ethiopia: {2026-04-28} to {2026-05-08}.

    Cutting
    Room 1 opens {2026-03-23} with Scotland, then Brazil. Room 2 opens {2026-04-27} with the Philippines, then Ethiopia.

    Episode one locks {2026-05-22} and goes to the network {2026-06-26}. The others follow through the late summer, dates to be agreed once we have seen assemblies.

    Please destroy issue 2, which had everybody in Brazil and Scotland on the same day.
- doc: "Risk assessment: Amazon riverboat"
  at: 2026-03-11 15:00
  by: pm
  text: |
    Falling in. The main risk. Lifejackets on the lower deck and in any small boat. Nobody walks backwards with a camera unless somebody is holding their belt.

    Illness. Tablets start two days before travel. Sealed water only, also for teeth. The nearest hospital may be fourteen hours away; the evacuation number is taped inside every case.

    Theft. Kit lives in the locked cabin. If somebody wants it badly, they may have it.

    Fatigue. Two people asleep at all times between midnight and four.

    Missed check-in. After two hours I call {fixbr}. After six I call the port authority and then your mothers.
- doc: "Contributor care"
  at: 2026-03-13 10:00
  by: ap
  text: |
    Before filming: explain who we are, where it will be shown, and that their neighbours may see it. Give the card. Check they can actually ring the number on it.

    During: anyone can say stop. People who are asleep, drunk or seasick can't agree to anything, so go back in the morning and ask.

    After: main contributors get a call at one month, another when the cut is close, and another the week before it goes out. Tell them what's in it, especially the bit they've forgotten saying.

    If somebody is worrying, or wants out, don't argue and don't promise. Listen, write it down, and tell {me.first} the same day.
- doc: "Card and drive routine"
  at: 2026-04-06 11:00
  by: asst
  text: |
    1. full card goes in the red pouch, label facing in.
    2. copy with the checksum tool. never drag and drop. i can tell.
    3. three copies, made one after the other.
    4. open the first and last clip on each copy and watch with your eyes.
    5. send me the report. wait for my reply before wiping.
    6. drives travel with different people, in different bags, ideally people who aren't speaking.

    sound cards follow the same rules even though they are small. if anything makes a noise it didn't make yesterday, stop, unplug it, and ring me at any hour. i would honestly prefer it.
- doc: "Call sheet, Philippines day 3"
  at: 2026-04-09 16:00
  by: coord
  text: |
    Unit call 14:00, hotel lobby, Batangas. Van to the port 14:20. Boarding from 15:30, sailing 17:00, arriving Romblon about 03:00.

    To get: the purser's head count, trucks being chained, evening prayer over the loudspeaker, the rooster hold at lights out, change of watch.

    Weather: 33 degrees, sea slight. Sunset 18:09, be on the port side!

    Meals: aboard. {dop.first} no shellfish. {dir.first} is fasting from animal things and says not to make a fuss.

    Local contact is {fixph}. Ship's medic is on B deck behind the snack bar. Closed shoes below decks, no exceptions, sorry.
- doc: "Scotland: paper edit"
  at: 2026-04-10 17:00
  by: ed1
  text: |
    Part one. Rope. Loading. We meet the steward by what he says to each car. The hat box comes aboard.

    Part two. Open water. Wheelhouse, nothing said. Schoolchildren going home for the weekend, asleep in a heap. The rattle.

    Part three. No sailing. The waiting room, whole, as it happened. Somewhere here the public meeting, if it can be made to pay its way.

    Part four. The boat goes after all. The hall, the dance, the repair shed with its door open. Ramp down. Everybody is met except one man, who walks.

    Problems: two endings. Also three beginnings. The middle is fine.
- doc: "Deliverables for humans"
  at: 2026-04-21 09:30
  by: post
  text: |
    For each episode the network gets: one master, one copy with no text on it, a surround mix, a stereo mix, eight stems, subtitle files, captions, audio description, and a script of what is actually said.

    On paper: releases, archive and music licences, cue sheet, lawyer's letter, insurance certificate, credits, billing, twelve stills, carbon report.

    Delivery means all of it. A perfect film with no cue sheet has not been delivered. Their checks take two to five working days, part machine and part a man in a dark room.

    File names: no spaces, and never the word final.
- doc: "Archive log, Scotland"
  at: 2026-05-01 14:00
  by: arch
  text: |
    A1. Launch of the vessel, 8mm, private owner in Troon. 38 seconds used. Signed, paid, projector removed.

    A2. Shipping forecast, audio. Thirty seconds licensed. Two agreements, stapled together against their will.

    A3. Regional news, 1988, sheep being swum ashore. Wanted by everybody, priced accordingly. Dropped, with a pang.

    A4. Ship's log, one page, rostrum. By permission of the history society (both halves).

    A5. Postcard of the old pier. Photographer unknown, publisher bombed. I have made a diligent search and kept a diary of it, which runs to more pages than the script.
- doc: "What we learned on four boats"
  at: 2026-05-15 15:30
  by: me
  text: |
    From the debrief, for whoever does this next, even if it's us.

    Worked: arriving early without a camera. A no-filming area on every boat. The one-page release. Fixers in the editorial conversation from the start.

    Didn't: a week between trips is not a rest, it's laundry. Travel days counted as days off. We guessed at languages from a map. Thirteen cases was four too many, and the crew knew which four by the second day.

    Argued about and not settled: whether a second camera makes people more self-conscious or less.

    Buy again: head torches with a red setting, the small stools, ginger sweets.
- doc: "Philippines: scene cards"
  at: 2026-05-07 16:30
  by: ed2
  text: |
    On the wall as of today, left to right.

    Purser and clicker. Trucks. Prayer. Commander settles his roosters and sings to the nervous one. Nurse coming home from Dubai with eleven boxes, can't remember what's in any of them. Engine room, long. Karaoke seen through the door with no sound, which is both cheaper and better. Card game. Everybody asleep. The saint.

    Yellow cards are funny, blue are sad, and I've run out of green so pink is now also green.

    Too many endings in the last hour of the night and not enough happening about ten o'clock. Same as any party.
- doc: "Series two: boats we have heard of"
  at: 2026-03-23 08:30
  by: me
  text: |
    For {boss.first}, as demanded. None of this has been researched and he is not to say it has.

    A mail boat on the north shore of the St Lawrence, which is the only road for a dozen villages until the ice comes.

    A century-old steamer on an African lake, if she's out of refit, which she has been about to be for years.

    The overnight launch from Dhaka, three decks, going home for a festival.

    A Chilean cattle ferry through the fjords, with backpackers upstairs who don't know about the cattle.

    Spare: anything pulled across a river on a wire by one old man.
- doc: "BUS airline version: cut list"
  at: 2026-05-29 12:00
  by: post
  text: |
    Target 44:00, from 52:10.

    Out: the student and the hat (2:05). Second depot scene (1:40). Argument about the fare, which can't be bleeped and still be heard (2:30). Shots of the bus appearing to be on fire, at the airline's request (0:25). Trims throughout (1:30).

    Replace: closing song, with the library track. Remake end roller to suit.

    Language: 61 instances logged. 48 go with the cuts, 13 to be dipped. The list is with {asst.first}, who has sorted it by severity and learned two new ones.

    No regrade. It was orange then and it can stay orange.
- doc: "Grade notes, Scotland"
  at: 2026-06-10 18:00
  by: dop
  text: |
    General: less blue, less pretty. The sky should look like it has been used before. Let the windows burn out, they did in life.

    Faces: these people are red because of the wind. Please do not cure them.

    Waiting room: the tubes are green and I want to keep a little, so that when the door opens at the end the daylight feels like a drink of water.

    Car deck at night: I know it is noisy. It is better noisy than plastic.

    The 8mm: touch nothing. The lady who filmed it was better than me.

    Last shot: hold the man visible as long as you can, then let the hill have him.
- doc: "Credits policy"
  at: 2026-06-12 11:00
  by: me
  text: |
    Fixers are credited as Producer, with the country, on the same card as our own producers. They produced it.

    Translators get their names and their languages. Drivers and boatmen are named. Ships' crews are listed by vessel in the order that the captain gives us.

    Everybody checks their own spelling, accents included, in writing. If the network's font can't do a character then the network needs another font.

    No 'special thanks', since it makes the other thanks look ordinary. No pets, whatever they contributed to the title music.

    Disputes come to me and not to {coord.first}.
- doc: "Handover before leave"
  at: 2026-06-26 12:30
  by: me
  text: |
    Episode one: goes today. After that it should need nothing but a thank-you to {house.short}.

    Episode two: rough cut carries on. The middle sags and everybody knows. Don't send it to the network until I've seen it.

    Episode three: leave room 2 to get on. {ap.first} has the contributor calls and knows what can be written down.

    Episode four: assembly only. The poet's pages arrive by post and must be scanned, not lost.

    BUS: with the airline's lab.

    Things that can wait till I'm back: series two, the festival, the hall screening, anything {boss.first} thinks of on a train.
- doc: "Amazon rough cut: arguments saved for Monday"
  at: 2026-07-09 19:00
  by: dir
  text: |
    From the notebook, as instructed.

    1. The onions. Everybody says they are too long. Everybody also mentions them, days later. I rest my case.

    2. We should not see the son and daughter at all. Only the shed, and two paths worn to it.

    3. The preacher. I was against him and now I miss him. Can he come back for one hymn, if {arch.first} can bear the paperwork?

    4. No map. I know that they will ask for a map. The passengers do not have one.

    5. I was rude to {pm.first} about taxis and have apologised, but I would like you to know that I was right.
- doc: "Floats and expenses"
  at: 2026-03-05 09:00
  by: acct
  text: |
    Cash is signed out by one named person and signed back by the same person. Please do not lend the float to each other, however briefly.

    Keep the slip whenever you change money. Without it I must use the official rate, and you will be the poorer.

    The daily allowance covers meals and laundry. It does not cover hats.

    We do not pay contributors to take part. We do pay for their time off work, their fares and their lunch. We do not pay officials anything for which they will not write a receipt; if pressed, telephone the office and let us be the unreasonable ones.
- doc: "Office notes for new people"
  at: 2026-04-02 10:00
  by: coord
  text: |
    Welcome! The buzzer doesn't work, so ring whoever you know and they'll come down.

    If a cutting room door is shut, don't knock, send a message. If it's open an inch they want tea but can't say so.

    There are two people called {ed1.first} (editor here, fixer in Manaus) and two called {post.first} (post here, lawyer in town). Check the surname before you send anything. I have learned this for all of us.

    The kettle and the toaster can't be on together. The jar with a name on it is not communal. Keep the fire escape window closed at lunchtime, you'll see why.
- doc: "Score: spotting notes for the river"
  at: 2026-06-30 22:00
  by: comp
  text: |
    the engine sits a little under e, so the guitar is tuned down to meet it. seven strings, played with the thumb.

    leaving manaus: nothing. the port is already music.
    first night: enters under the hammocks swinging, takes its tempo from them.
    the storm: nothing. please resist.
    the cook's story: one note when she stops talking, so we know that she has stopped.
    carrying the freezer up the bank: here i would like to be allowed a tune. a real one, that a person could whistle. we will have earned it by then.

    about seven minutes in all. tell me where it is too much.
- doc: "Sgarra hall screening: first thoughts"
  at: 2026-07-07 11:00
  by: coord
  text: |
    No date yet, it has to be after it's been on.

    The hall holds 140 and the committee expects everyone on the island, so two sittings, with soup in between. They'd like the ferry crew to come to the first so that they can still do the evening run.

    We bring: the film on two different things, a proper speaker, an extension lead, raffle prize. They provide: projector, sheet (ironed), chairs, opinions.

    To ask {me.first}: can the two history society sisters be given seats that are equally good but not near each other? And what do we do if the boat's cancelled and the film can't get there?

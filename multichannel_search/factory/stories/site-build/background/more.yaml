- slack: ridge-field
  at: 2026-02-26 10:20
  thread: true
  messages:
    - asup: "boilers are in the building. cleared the door by about the thickness of the sticker. {mech.first} narrated the whole thing like a funeral and then said it was the smoothest one hes ever had"
    - me: "Did we have to pull the frame? I told the district we wouldn't, and I'd like to have been right about something this week."
    - asup: "frame stayed. we did lose the sticker"
- slack: ridge-field
  at: 2026-03-20 15:35
  thread: true
  messages:
    - asup: "end of my first day in charge: nobody hurt, nothing on fire, 2 inspections passed. i got asked 61 questions before lunch, i counted. how does he do this with like 9 words a day"
    - me: "He answers the same 61, he just does it with his eyebrows. Did you lock the north gate?"
    - asup: "driving back now for an unrelated reason"
    - sup: "Already locked it. Was passing by."
- slack: ridge-field
  at: 2026-04-08 11:05
  thread: true
  messages:
    - kid: "Window retest yesterday: 211 is dry now, and so are both of the ones {arch.first} picked. She chose the two that were hardest to reach with the lift, on the theory that those are where people get tired."
    - me: "That's exactly where people get tired. Release the interior trim and the sills, and file the report where closeout can find it."
- slack: ridge-field
  at: 2026-04-20 09:25
  thread: true
  messages:
    - lab: "the kids plywood is back from the old school, one sheet is just a drawing of {sup.first} pointing, its pretty good, they got the mustache"
    - pe: "Another says 'if you are reading this the school fell down.' I'd like that one at eye level, please."
    - me: "Photograph every sheet before it goes up, and make a map of who's where. One of them will come back at thirty and ask."
    - sup: "That one stays in the trailer. Cut a new sheet."
- slack: ridge-field
  at: 2026-05-06 13:50
  thread: true
  messages:
    - kid: "The curb forms at the accessible stalls work out to 2.4 percent across, and the limit is 2. The foreman says it'll be fine once it's paved, but I don't see how paving makes the ground a different shape."
    - sup: "It doesn't. Hold the truck. Reset to one and a half so there's room to be wrong."
    - kid: "He's resetting them. I told him no and didn't offer him anything to eat."
- slack: ridge-field
  at: 2026-06-04 06:30
  thread: true
  messages:
    - sup: "Pavers today and tomorrow. Both gates closed to everything but their trucks. Park at the church and walk in on the grass side. Anything you need from your vehicle, you need it now."
    - asup: "church has a funeral at 11 tomorrow so back row only, and they asked if we could not have the backup alarms going during the part at the cemetery"
    - me: "Tell the pavers lunch is at 11:45 tomorrow and it's on us. That lot has been free for three months; it's the least we can do."
- slack: ridge-office
  at: 2026-02-25 14:30
  thread: true
  messages:
    - pe: "Library soffit answer is in, after a month. It says 'see attached sketch.' The attached sketch is my sketch, from the question, with a check mark on it."
    - me: "That's the best kind. Always draw the answer you want and let them agree with it. Get it to the framers before anybody has second thoughts."
- slack: ridge-office
  at: 2026-04-24 15:15
  thread: true
  messages:
    - pe: "Locker supplier wants to substitute a 'functionally identical' model. It's three inches shallower, a different gauge, and doesn't come in our color. I asked what was identical about it and he said the price."
    - me: "A backpack has to fit with the door shut. Turn it down without sending it on; I don't want to spend the architect's patience on that."
    - kid: "I tried my niece's backpack in the sample, if it's useful to have data. It doesn't close, and I had some trouble getting it back out."
- slack: ridge-office
  at: 2026-05-14 11:20
  thread: true
  messages:
    - kid: "The district's phone vendor, camera vendor and wireless vendor all showed up today without telling anyone, and each of them believes he has the top of the same rack. None of them has been through orientation."
    - me: "They work for the district, but they're inside our fence. Video and sticker first, then put all three in a room with the rack elevation and shut the door."
    - pe: "There's a fourth in the parking lot. He says he's clocks."
- slack: ridge-office
  at: 2026-06-09 10:05
  thread: true
  messages:
    - pe: "Room signs arrived. The braille on 40 of them is fine. The braille on the library says 'libary.' I only know because the district's vision teacher stopped by and started laughing."
    - me: "Ask if she'd read the rest for us, and find out what she likes for lunch. The sign shop remakes it at their cost, obviously."
    - pe: "She's already halfway down the corridor and having the time of her life."
- slack: safety
  at: 2026-04-29 14:10
  thread: true
  messages:
    - safe: "State consultation visit this morning, the voluntary kind. Three findings: an extinguisher with no tag, a missing knockout on a temp box, and an unlabelled jug that turned out to be horchata. He said it's the cleanest floor he's walked this year."
    - lab: "the floor is my guys, the horchata is also my guys"
    - boss: "Good work all. Send me the letter when it comes, broker will want it"
- slack: safety
  at: 2026-05-26 07:40
  thread: true
  messages:
    - safe: "Camera caught three kids on bikes inside the fence over the weekend. They came under at the swale, looked in the windows for ten minutes and left. No harm done, but school's nearly out and there's about to be a playground sitting there."
    - sup: "Gap gets staked and wired today. Keys out of every machine, every night. Ladders down."
    - me: "I'll ask {prin.first} to say something at assembly. They'll listen to her, and she probably recognizes the bikes."
- slack: job-cost
  at: 2026-02-24 15:50
  thread: true
  messages:
    - pm2: "Dumb question. If I buy something for Road and it gets delivered to Ridge and Ridge uses it, whose cost is it? Asking about roughly nine rolls of poly."
    - acct: "Whoever enjoyed it. Send me the ticket and I'll move it, and I will add it to the little tally I keep of what you two owe each other, which is now on its second page."
    - me: "Put the laser on there at a daily rate."
- slack: job-cost
  at: 2026-04-15 09:30
  thread: true
  messages:
    - acct: "The district is tax exempt and yet the tile man has charged us sales tax on every pallet since the start. It comes to $2,870. He was astonished to learn about the certificate, which is stapled to his contract."
    - me: "Send it again and have him get it back from his distributor. He's had a hard spring, he lost a bumper here."
- slack: yard
  at: 2026-03-24 08:10
  thread: true
  messages:
    - kid: "The total station is due for calibration and the shop says ten days. I've still got curb and light pole bases to lay out next month, so I'd like to send it now, unless Road needs it first?"
    - pm2: "Send it. I only need it for the fuel island and that's stuck in permitting until the sun burns out."
    - sup: "In its case. In the cab. With the seat belt on."
- slack: kettle-road
  at: 2026-05-08 09:45
  thread: true
  messages:
    - pm2: "The district mechanics toured the shop today. No comments on the lifts, the lighting or the $90,000 exhaust system. Forty minutes on where the radio goes and whether the break room fridge is the big kind."
    - me: "Get them the big kind. They'll be the ones deciding whether to call you about every drip during the warranty year."
    - est: "I carried small kind. But I agree."
- slack: precon
  at: 2026-04-23 13:35
  thread: true
  messages:
    - est: "Question for field people. Architect for fire station wants brick laid in pattern with every fifth one sticking out. How much slower, honestly? Book says fifteen percent. Book has never met mason."
    - sup: "Forty. And birds will sit on them."
    - me: "We have one panel like that by the front door and it took as long as the rest of that side. It does look wonderful, which is annoying."
- slack: lunch-trailer
  at: 2026-04-03 12:15
  thread: true
  messages:
    - asup: "walleye are running below the dam. i am telling you this as information and not as a reason i might look tired next week"
    - est: "My father took me there in 1979. We stood nine hours in sleet, caught nothing and did not speak. It is my best memory of him."
    - asup: "{est.first} do you want to come saturday"
    - est: "Yes."
- slack: lunch-trailer
  at: 2026-05-29 12:10
  thread: true
  messages:
    - safe: "Softball report: we lost to the ready-mix drivers by only six, {kid.first} apologized to the catcher while scoring, and nobody pulled anything. I consider it a perfect game."
    - boss: "In my day we forfeited and went straight to the bar. Proud of you all"
- slack: [kid]
  at: 2026-06-11 16:40
  messages:
    - kid: "Would it be all right if I brought my grandparents through on a Saturday? My grandfather was a plasterer and he keeps asking what I actually do, and I'm finding it hard to explain without pointing."
    - me: "Of course. Hats, waivers, after the crews leave. Show him the kindergarten sinks and tell him why they're that height. He'll find something wrong with the walls; write it down, he'll be right."
- doc: "Trailer housekeeping"
  at: 2026-03-26 12:00
  by: pe
  text: |
    Do not run the microwave while the plotter is plotting. Boots on the mat. The good pens are counted. Whoever takes the last coffee makes the next pot, regardless of title.

    Samples on the back table are approved originals and cannot be used as coasters, shims or ice scrapers. The heater under my desk is personal property and I know what it sounds like when it's somewhere else.
- doc: "Saturday roster"
  at: 2026-06-03 08:00
  by: sup
  text: |
    Seven to three. Flooring and ceilings, Area B only. No radios outside. No deliveries.

    {2026-06-06}: me. {2026-06-13}: {me.first}. {2026-06-20}: me. {2026-06-27}: {me.first}.

    Whoever opens, closes. Count heads out. Check every faucet and every window before you lock.
- mail: "Spare materials list"
  at: 2026-06-15 09:10
  to: [own]
  cc: [me]
  messages:
    - from: pe
      text: "The specification requires us to leave you the attached spares. They come to roughly seven pallets and the school's storage room holds two. Is there somewhere else in the district you'd like the remainder? We'll deliver once, to anywhere with a dock."
      attachments:
        - name: "Spare materials.xlsx"
          text: |
            # Spares
            | Material | Quantity | From |
            | Ceiling tile | 48 cartons | {walls} |
            | Carpet tile | 60 boxes | Flooring |
            | Wall tile | 12 boxes | Tile |
            | Paint | 2 gallons of each color | Painter |
            | Air filters | One full change | {hvac} |
            | Face brick | One cube | {brick} |
    - own: "Please send the remainder to the high school, beneath the stage, where it may join the spare materials from 1987. I am told some of those will be needed any day."
- mail: "Thank you from the church council"
  at: 2026-06-09 15:20
  to: [boss]
  messages:
    - me: "We've had sixty pickups in the Lutherans' lot since the thaw and they have never asked for a dime. Today they sent over a card thanking US for keeping quiet during a burial. Their back rows are the worse for us. I'd like to have {dirt.first} patch and restripe them while she's here for our top lift, about $3,100."
    - boss: "Do it. Do the whole lot. My mother would haunt me."
- mail: "Light pole bases"
  at: 2026-04-20 10:15
  to: [me]
  cc: [dirt]
  messages:
    - elec: "We're augering pole bases Wednesday and I've got one that lands dead on top of the new water service, the civil drawing and the electrical drawing were evidently never introduced, I can go four feet east and nobody will ever know the difference but I want somebody to tell me to."
    - me: "Four feet east. {pe.first} will paper it with a confirming RFI today."
    - dirt: "Cloudy but dry Wednesday. Hand dig the first five feet anyway, {elec.first}. I know where I put that pipe, but only about."

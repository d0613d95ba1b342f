- slack: ops
  at: 2026-02-03 06:12
  thread: true
  messages:
    - fac: "Ice everywhere. Ferry Road lot is skating rink, salt truck says eight o'clock, which means nine."
    - me: "Ferry Road opens at ten, everyone else on time. {sched.first}, can you get to the early people before they leave home?"
    - sched: "19 booked before ten. Texts are out, and we're calling the six who don't do texts."
    - jt: "One of them is already here... he walked. He's 84. I've let him in and given him tea"
    - cmo: "Then somebody should see him. I am ten minutes away."
- slack: ops
  at: 2026-02-11 15:35
  thread: true
  messages:
    - nurse: "The specimen courier skipped Eastgate again. That's twice in eight days, and today there was a cooler of fasting labs sitting in the box when I left for lunch and still sitting there when I got back."
    - me: "Anything we have to redraw?"
    - nurse: "Three potassiums. I've called them and groveled."
    - pa: "the new driver told me he thought Eastgate and Eastgate Dental were the same stop"
    - me: "That would do it. I'll ask for a scan tag on our lockbox so they can't close the route without touching it."
- slack: ops
  at: 2026-02-19 09:02
  messages:
    - boss: "Board wants one number for access. What is it"
    - sched: "Third next available, 17 days across primary care. It's 9 at Ferry Road and 26 at Eastgate, so the one number is kind of a lie."
    - boss: "Give me three numbers then"
    - me: "You'll have five and a sentence."
- slack: ops
  at: 2026-03-03 13:20
  thread: true
  messages:
    - me: "Glove supplier is substituting a different nitrile from next delivery. There's a sample box at each site. Try them on real hands and tell me by Friday."
    - rad: "Medium is a small with ambitions."
    - nurse: "Tore two at the cuff just putting them on. We'd go through so many the saving would vanish."
    - jq: "Fine for us, but we mostly use them to wipe down bikes."
    - me: "Refusing the substitution. Rehab inherits the samples."
- slack: ops
  at: 2026-03-19 11:05
  thread: true
  messages:
    - jt: "Fire drill at Ferry Road done, 3 min 40, which would be a record except we left the drug rep in the sample closet"
    - fac: "Who had back hallway?"
    - jt: "Well that's the thing, it's on the card as Lupe and Lupe left last year"
    - me: "Every site, check your sweep cards for ghosts today. Use roles from now on, not names."
    - desk: "orchard has two ghosts. fixed"
- slack: ops
  at: 2026-04-01 08:45
  messages:
    - sched: "Two-way reminder texts have been on for a month. No-shows went from 11.2% to 8.9%, and we refilled a bit over half the slots people cancelled by text."
    - fin: "I should like to see a second month before I feel anything."
    - sched: "Fair. Also 31 people replied with a thumbs up, which the system reads as cancel. We caught those."
    - tech: "thumbs up now means yes. a picture of a dog still means cancel"
- slack: ops
  at: 2026-04-22 07:55
  thread: true
  messages:
    - pa: "water main break outside Eastgate. taps are coughing up something brown"
    - nurse: "No handwashing, no procedures. Sanitizer is all right for plain visits for an hour or two, but if the toilets go we close."
    - fac: "City says noon. I bring two portable sinks and forty gallons."
    - me: "Move the morning's biopsies to Quarry Hill. We decide about the afternoon at 11:30."
    - {from: fac, at: 2026-04-22 11:18, text: "Water is back and clear. Flushed every tap ten minutes. Throw away ice."}
- slack: ops
  at: 2026-05-05 16:02
  thread: true
  messages:
    - me: "I did the walk round all five with the survey checklist. Mostly good. Same three things everywhere: cardboard on the floor in clean storage, undated multi-dose vials, and things living under sinks."
    - jt: "Is a vase a thing"
    - nurse: "A vase is a thing, sweetheart."
    - rad: "I request it be recorded that imaging had nothing under the sink."
    - me: "Imaging doesn't have a sink cabinet. But recorded."
- slack: ops
  at: 2026-05-18 10:14
  thread: true
  messages:
    - nurse: "Courier has made every stop for twelve weeks running. I'd like to say something nice to them before I forget how."
    - me: "Send me two lines and the driver's name and I'll pass it to his dispatcher."
    - pa: "it's Osvaldo. he brings the dentists' mail over too now"
- slack: ops
  at: 2026-06-08 09:30
  thread: true
  messages:
    - me: "Heat advisory through Thursday. Lobbies are open to anyone who wants to sit, appointment or not."
    - desk: "we have 3 cases of water and one man who has already settled in with a crossword"
    - cmo: "Would the care managers please phone anyone over eighty who lives alone and takes a diuretic? I have put a list in the shared folder."
    - sched: "I can lend two people after the morning rush."
    - boss: "Good. Buy fans if needed"
- slack: facilities
  at: 2026-02-06 08:20
  thread: true
  messages:
    - jt: "Room 3 at Millrace is 61 degrees and room 4 is 79. We're putting people in whichever matches their complaint"
    - fac: "Thermostat for 3 is in 4. Somebody has space heater in 4. You see problem."
    - jt: "I may know whose heater that is"
    - fac: "I may come with cutters."
- slack: facilities
  at: 2026-02-17 14:40
  thread: true
  messages:
    - desk: "automatic door is opening for nobody every 2 mins. waiting room has named him gerald"
    - fac: "Is there balloon, plant, or sign near sensor?"
    - desk: "...there is a balloon"
    - fac: "Goodbye Gerald."
- slack: facilities
  at: 2026-03-13 09:15
  thread: true
  messages:
    - nurse: "Eastgate autoclave failed its spore test. It's tagged out and everything run since last Friday's pass is pulled off the shelves. None of it had been used, I checked the log twice."
    - fac: "Service man Monday. How full are they packing it?"
    - nurse: "Like a suitcase."
    - me: "Send instruments to Quarry Hill in the red totes until it has three clean tests."
    - {from: nurse, at: 2026-03-20 10:05, text: "Three passes, back in service. There's now a photo of a proper load on the door."}
- slack: facilities
  at: 2026-03-30 08:05
  thread: true
  messages:
    - jt: "There is a goose nesting in the planter by the Ferry Road staff entrance and she has opinions"
    - fac: "Protected. Cannot move her, cannot move eggs. Four weeks. Use front door."
    - jt: "The husband is at the front door"
    - me: "Cones, a sign, and a loaner umbrella at each entrance. I can't believe I'm typing this."
    - {from: jt, at: 2026-04-30 08:40, text: "Five goslings!! They all left for the river this morning, not so much as a thank you"}
- slack: facilities
  at: 2026-04-10 13:25
  thread: true
  messages:
    - pa: "exam table in Eastgate 2 went up and won't come down. patient has been retrieved"
    - fac: "Foot pedal cord is under the base. Always it is pedal cord."
    - pa: "it was the pedal cord"
- slack: facilities
  at: 2026-05-15 07:30
  thread: true
  messages:
    - fac: "Quarry Hill lot gets sealed and striped Saturday. Two more accessible spaces by door, so we lose three regular. Any car left Friday night gets painted around."
    - rad: "The green wagon has been there since I was hired."
    - fac: "Green wagon belongs to man across street. We have talked. He is thinking about it."
    - me: "Put a note on it today and take a picture of the note."
- slack: facilities
  at: 2026-06-01 10:48
  thread: true
  messages:
    - desk: "brown ceiling tile over check in is bigger than friday. i drew round it in pencil like you showed me"
    - fac: "Good man. Condensate line from air handler. I blow it out at lunch, move the card scanner meanwhile."
    - {from: fac, at: 2026-06-01 13:20, text: "Cleared. New tile is whiter than others, do not open ticket about this."}
- slack: facilities
  at: 2026-06-11 15:10
  messages:
    - fac: "Key audit: 41 masters issued, 38 found. If you have one in kitchen drawer at home, put it in my mailbox, no questions."
    - boss: "Make it 39"
- slack: it-help
  at: 2026-02-04 09:11
  thread: true
  messages:
    - nurse: "Label printer in the Millrace lab is printing each name across two labels."
    - tech: "hold the feed button until it blinks twice. it has to relearn how long a label is every time someone changes the roll"
    - nurse: "Worked. Why doesn't it remember?"
    - tech: "spite"
- slack: it-help
  at: 2026-02-25 11:30
  thread: true
  messages:
    - tech: "phishing test results: 14 of 132 clicked, down from 23. the bait was a free parking upgrade. we do not charge for parking"
    - fin: "I reported it within the minute."
    - tech: "you did. you also reported the real payroll notice and my email announcing the results"
    - fin: "I stand by all three."
- slack: it-help
  at: 2026-03-11 08:02
  thread: true
  messages:
    - sched: "Chart is spinning for everybody in the call center. Just us?"
    - jt: "Millrace too"
    - tech: "it's the host, not us. they say 30 min so plan on 90. downtime pc at each desk has today's schedule as of 7am"
    - me: "Paper packets, everyone. Keep every sheet, we scan at the end."
    - {from: tech, at: 2026-03-11 09:26, text: "back. 84 minutes. i would like some credit for the forecast"}
- slack: it-help
  at: 2026-03-25 14:17
  thread: true
  messages:
    - cmo: "My dictation has begun writing 'patient denies chess pain'. I have corrected it eleven times."
    - tech: "it's using the laptop mic instead of your headset since the update. switching it remotely, don't touch anything for a sec"
    - cmo: "Much better. Thank you."
- slack: it-help
  at: 2026-04-15 10:40
  thread: true
  messages:
    - tech: "badge tap login goes live at quarry hill monday. tap in, tap out, session follows you room to room. you still type your password once in the morning so please continue to know it"
    - rad: "Does it work through a lead apron?"
    - tech: "nothing works through a lead apron, that's the product"
    - jq: "When do we get it? I counted 46 logins yesterday."
    - tech: "one site every two weeks, in order of who's nicest to me"
- slack: it-help
  at: 2026-05-11 12:05
  thread: true
  messages:
    - cred: "We've had 60 pages of somebody's roofing estimates on the referral fax since Friday."
    - tech: "their supplier is one digit off from us. called them. the roofer was very nice and says our gutters look bad from the road"
    - fac: "He is not wrong."
- slack: it-help
  at: 2026-05-29 08:35
  thread: true
  messages:
    - desk: "check in tablet 2 is stuck in portuguese"
    - tech: "triple tap top left, code is on the back of the cash drawer"
    - desk: "obrigado"
- slack: it-help
  at: 2026-06-12 15:45
  messages:
    - tech: "replacing the switch at ferry road tomorrow 7 to 9. phones and wifi will be down. the after hours line isn't in that building so it carries on. leave computers on, go home, think of me"
    - jt: "The side door sticks, you have to lift and pull at the same time. Thank you for doing it on a Saturday!"
- slack: breakroom
  at: 2026-02-13 12:10
  messages:
    - desk: "a patient paid his copay and also left 2 dozen tamales. orchard kitchen. run"
    - jq: "I came down those stairs in a way I would never let a patient do."
    - tech: "i have just discovered an urgent network problem at orchard"
    - fin: "Gifts of nominal value are permitted if shared. I shall need to inspect one."
- slack: breakroom
  at: 2026-03-06 12:31
  thread: true
  messages:
    - hr: "Step challenge starts Monday! Site against site, averaged per person, four weeks. The prize is the golden bedpan."
    - rad: "Rehab walks for a living. This is not sport."
    - jq: "We walk very slowly, next to people."
    - sched: "Call center would like to enter as a cautionary tale."
    - {from: hr, at: 2026-04-06 09:10, text: "And the bedpan goes to... Facilities, a team of one, averaging 19,400 a day!"}
    - {from: fac, at: 2026-04-06 09:32, text: "I did not enter. Where do I put this."}
- slack: breakroom
  at: 2026-03-27 13:02
  messages:
    - nurse: "My granddaughter is selling wrapping paper for band. The form is on my door. No pressure, but I do make the weekend rota."
    - pa: "put me down for six rolls"
    - hr: "I have to say officially that she is joking!"
    - nurse: "Officially I am."
- slack: breakroom
  at: 2026-04-24 12:22
  thread: true
  messages:
    - jt: "The big orange fish in the Millrace tank is swimming sideways. Do any of you medical people know anything"
    - rx: "Outside my license, but I believe you fast him for two days and then give a peeled pea."
    - cmo: "I concur with Pharmacy."
    - {from: jt, at: 2026-04-28 08:15, text: "UPRIGHT. Best outcome we've had all quarter"}
- slack: breakroom
  at: 2026-05-22 11:50
  messages:
    - sched: "Softball needs two more for Thursday or we forfeit to the orthodontists again."
    - rad: "I do not know the rules but I can hit things."
    - pa: "in, if clinic ends on time, so maybe by the fourth inning"
    - {from: sched, at: 2026-05-29 08:10, text: "Lost 14-9. {rad.first} hit two over the fence and declined to run for either."}
- slack: breakroom
  at: 2026-06-05 14:15
  messages:
    - desk: "lost and found goes to the thrift store monday. 9 pairs reading glasses, 4 canes, one trombone mute"
    - jq: "Four people came in with a cane and left without one. I'm claiming those."
    - rx: "The mute may be mine. I'd rather not discuss it."

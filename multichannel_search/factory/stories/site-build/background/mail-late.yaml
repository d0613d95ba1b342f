- mail: "Staff tour: head count and questions"
  at: 2026-04-21 15:30
  to: [me]
  cc: [safe]
  messages:
    - prin: "We have 28 coming. I asked for questions in advance and 19 of them are about storage. Others: do the windows open, can things be stapled to the walls, and is the staff bathroom closer than it is now (it could hardly be farther). One teacher is retiring and will never work there but wants to see what she's missing."
    - me: "Windows open four inches. Each room has sixteen feet of tack wall. The staff bathroom is at most 40 seconds from anywhere; {kid.first} timed it. Long pants and closed shoes, please, and tape measures are welcome."
    - safe: "Closed shoes means I cannot see any part of the foot. I say this with love and from experience."
- mail: "Proof roll, staff lot"
  at: 2026-04-27 16:10
  to: [me]
  cc: [tester]
  messages:
    - dirt: "Sunny till Friday, thank goodness. We ran a loaded quad over the staff lot and most of it's hard as a plate, but the northeast corner rolls like a waterbed. Looks like an old fence line or a hog wallow. I'd cut it eighteen inches and put in fabric and stone. Call it 220 yards at the contract unit price."
    - tester: "Concur. Rutting exceeded two inches over an area about 50 by 80 feet. I will measure the cut."
    - me: "Go ahead. It comes out of the soils allowance, which has room. Tickets signed daily, please."
- mail: "Timecards not approved"
  at: 2026-04-28 06:00
  to: [me]
  messages:
    - bot: "4 timecards for the week ending {2026-04-26} are waiting for your approval. 1 has a warning: {lab} entered 3.5 hours against cost code 01-740 with the note 'bird.' Timecards not approved by 10:00 will be escalated to {boss}."
- mail: "Gym game lines and center logo"
  at: 2026-05-01 10:20
  to: [me, prin]
  messages:
    - arch: "The floor installer needs the game lines approved. At present we show basketball, volleyball, two cross courts and, at the request of community recreation, three pickleball courts. It resembles a wiring diagram. May I remove something? I also need the mascot as a proper drawing and not as a photograph of a sweatshirt."
    - prin: "If you remove pickleball I will have to leave town. The children voted on the mascot last week and it's the Cranes. I assumed the bird. I've since learned a good many of them meant yours."
    - me: "We're honored. Bird, please, by the {2026-05-15.nth}; the stencil takes a month."
- mail: "Startup sequence"
  at: 2026-05-05 08:55
  to: [me, sup]
  messages:
    - from: mech
      text: "Here's the list of what has to be true before each unit runs. I draw your attention to the line about sanding. If I find drywall dust in my coils I'll not say anything, but I'll look at you."
      attachments:
        - name: "Pre-start checklist.docx"
          text: |
            # Before any air handler is started
            Sanding and grinding finished in the area served, floors vacuumed.
            Filter media taped over every return grille and changed weekly.
            Shipping bolts out, belts aligned, traps filled.
            Fire dampers open and tagged. Freeze protection tested.
            # Records
            Log run hours from first start. The warranty begins at handover by agreement with the maker. New filters go in the week before occupancy.
    - sup: "Sanding in A and C is done. B gets plastic at the doors."
- mail: "Ceiling cloud layout in the commons"
  at: 2026-05-08 07:00
  to: [me]
  cc: [pe]
  messages:
    - dry: "{me.first}, the round clouds in the commons are drawn hanging from exactly where the big duct runs. I can build a trapeze under the duct for each one, or we can shift three of them toward the windows. My nephew laid it out on the floor with string so the architect can stand in it and decide. She should come before someone sweeps."
    - pe: "She's coming at two. I've put cones around the string."
    - {from: me, at: 2026-05-08 15:40, text: "Shifted toward the windows, and she says it's better than what she drew. Tell your nephew; he may never hear that again."}
- mail: "Recognizing {pe.first}"
  at: 2026-05-11 18:05
  to: [boss]
  messages:
    - me: "Your half page. She runs the RFI and submittal logs without my looking, has chaired three owner meetings, negotiated the hardware split herself, and is the person subs call when they want a true answer. She also trained {kid.first}, who is turning out well. Replacing her in the last ninety days of a school would cost more than ten years of the raise."
    - boss: "That's a quarter page. Taking it to the partners end of the month."
- mail: "Emergency radio coverage"
  at: 2026-05-13 14:40
  to: [me]
  messages:
    - elec: "Fire department came through with their radios like you asked and they've got signal everywhere except the kitchen cooler and the back stair, chief says he can live with the cooler but he wants it tested again once all the glass and ceilings are in because the coated windows eat signal, so don't spend that amplifier allowance on anything fun yet."
    - me: "Wouldn't dream of it. Is the conduit in, in case we do need it?"
    - elec: "Roof to the data closet with a string in it, did it over the winter when you weren't looking."
- mail: "Waste diversion report"
  at: 2026-05-15 09:15
  to: [me]
  messages:
    - from: kid
      text: "Here's the quarterly recycling report for the district. We're at 78 percent against a goal of 75. It would be higher, but someone from the neighborhood put a hot tub in the clean wood dumpster and the whole load was counted as trash. I've added a footnote, but let me know if the footnote is too much."
      attachments:
        - name: "Waste diversion to date.csv"
          text: |
            Material,Tons,Destination
            Concrete and block,212,Crushed for base
            Metal,41,Scrap yard
            Clean wood,58,Mulch
            Cardboard,14,Paper mill
            Mixed trash (includes one hot tub),92,Landfill
    - me: "Keep the footnote. It's the only part the board will read."
- mail: "This week: asphalt plants open, heat rules, a retirement"
  at: 2026-05-19 05:30
  to: [me]
  messages:
    - news: |
        All three area asphalt plants are running, and all three are booked solid by people who swore they called first. Schools get priority until the bells ring, say the pavers, so be kind if you are building a car wash.

        Our lunch session on heat illness is next week and will be held, on purpose, in a room without air conditioning. Finally, the plan room's big copier retires on Friday after nineteen years. Cake at two. Members wishing to hit it with something should sign up at the desk.
- mail: "Trees"
  at: 2026-05-20 13:20
  to: [me, arch]
  messages:
    - dirt: "Showers tonight, then a nice stretch. Nursery can't get the swamp white oaks at three inch, they lost the block to deer. They've got two inch oaks or three inch hackberry. I'd take the small oaks, they'll pass the big ones in five years anyhow. Also who's watering after we leave? Because it's never anybody."
    - arch: "The smaller oaks, with a credit taken as two additional trees by the playground."
    - me: "Agreed. Watering is yours for sixty days, then the district's. I'll get a named human being out of them."
- mail: "Owner training dates"
  at: 2026-05-22 10:00
  to: [own]
  cc: [pe]
  messages:
    - from: me
      text: "Draft training calendar attached. It's about 30 hours all told, and I've spread it out because nobody remembers the fourth boiler lecture in a day. Everything gets recorded. Can you confirm who's coming from buildings and grounds?"
      attachments:
        - name: "Training calendar draft.xlsx"
          text: |
            # Sessions
            | Date | System | Hours | Audience |
            | {2026-07-28} | Boilers and pumps | 4 | Buildings and grounds |
            | {2026-07-29} | Building controls | 8 | Buildings and grounds |
            | {2026-07-30} | Fire alarm and lockdown | 4 | Office, custodians |
            | {2026-08-03} | Kitchen | 6 | Food service |
            | {2026-08-04} | Lighting, clocks and bells | 4 | Office, custodians |
            | {2026-08-05} | Floor care and bleachers | 4 | Custodians |
    - {from: own, at: 2026-05-26 08:45, text: "Our head custodian and two others will attend throughout. He has run the boiler at Lincoln Street by ear since 1994 and is suspicious of anything with a password. Please choose your controls instructor accordingly."}
- mail: "Final cleaning quotes"
  at: 2026-05-27 11:30
  to: [me]
  messages:
    - est: "You asked me to look at three cleaning quotes. Low one excludes windows, floors and 'dust.' I do not know what remains. High one is from people who do hospitals and will want building to themselves. Take middle, and put in writing two passes, because your trades will destroy first one. I carried enough for this, which I mention since nobody ever does."
    - me: "Middle it is. You carried enough, and I'm saying so in writing."
- mail: "Drinking water sampling"
  at: 2026-05-29 09:10
  to: [me]
  messages:
    - mech: "Domestic lines are chlorinated and flushed, and the samples go to the lab Monday. Until they're back nobody's to drink from the bubblers, which I've bagged, taped and labelled in three languages. I've just watched a painter lift the bag."
    - {from: mech, at: 2026-06-04 14:20, text: "All twelve samples clean. The painter was merely ahead of his time. Someone should run every tap once a week until the children come, and I've a feeling it'll be me."}
    - me: "It's in your spec section, so your feeling is sound. Send the lab sheet to {pe.first}."
- mail: "Saturday work"
  at: 2026-06-02 07:45
  to: [insp]
  messages:
    - me: "Mr. {insp.last}, we'd like to work four Saturdays beginning {2026-06-06}, indoors only, seven to three. Flooring and ceiling tile, about fifteen people. Do you need anything from us?"
    - insp: "No permit is needed for interior work. Outdoor noise may not begin before 8 on Saturdays, and the ordinance considers a radio to be noise regardless of the station. Your neighbor has my home number."
- mail: "Time capsule"
  at: 2026-06-03 12:30
  to: [me]
  messages:
    - prin: "How big is the hole behind the cornerstone? Each grade has chosen something and I didn't think to give them a size. We have a class photo, a lunch menu, a tooth, letters to the future, and a full-size traffic cone that fifth grade says you gave them."
    - me: "Twelve by twelve by eighteen inches. I did not give them a cone, and I've been short one since the plywood delivery. Nothing with batteries and nothing that was ever food. I'll allow the tooth."
    - prin: "There will be a conversation about the cone."
- mail: "Binder course tickets"
  at: 2026-06-05 16:15
  to: [me, acct]
  messages:
    - dirt: "Wind coming Sunday night, so tie down what you love. Binder's down on the loop and both lots, 1,140 tons, densities all passed. You can drive on it Monday but no dumpsters without planks and nobody cranks a forklift wheel standing still. I'd like to hold the top lift until the very end so it looks new for the ribbon."
    - me: "Agreed on the top lift. It's the first time in a year I've got to my car with clean boots, and I didn't know what to do with myself."
- mail: "Ribbon cutting"
  at: 2026-06-10 10:50
  to: [me, boss, arch]
  messages:
    - own: "The dedication is set for {2026-08-25} at five o'clock. Each firm may have one speaker for two minutes. The superintendent of schools would like the tradespeople and their families invited, and asks for an approximate number so that we may order ice cream. Does anyone own a large pair of scissors?"
    - boss: "We have the scissors. {me.first} speaks, she built it."
    - me: "About 430 people have been through orientation. Figure 150 will come, each with children who need to be shown one particular pipe."
- mail: "Weekly activity: Kettle Ridge Elementary"
  at: 2026-06-15 06:00
  to: [me]
  messages:
    - bot: "Last week: 6 daily logs, average 94 workers on site. Punch items opened 212, closed 301, overdue 37. RFIs opened 3, closed 5. Photos uploaded 688, of which 640 by {kid}. Your project is using 96 percent of its storage. 53 days remain to the milestone Substantial Completion."
- mail: "Brick wash-down"
  at: 2026-06-12 06:25
  to: [me, sup]
  messages:
    - mason: "Washing the east and south faces next week. Move the cars or they get washed too and not in a way they will like. The white bloom by the front door is just salts, it goes away by itself. Tell the architect BEFORE she sees it."
    - me: "Too late, she sent a photo at six last night with a ruler in it. Do a test patch there first and I'll bring her over."
- mail: "Alder Grove interview: who says what"
  at: 2026-06-15 14:35
  to: [me, sup, est]
  messages:
    - boss: "Forty minutes, then questions. I do five on the firm. {est.first} does budget, gently. {me.first} does how we build next to a school that's open. {sup.first} answers whatever they ask him. No slide with a handshake on it. Rehearsal Friday."
    - est: "I can do budget or I can do gently."
    - me: "I'd like to offer them a walk through Ridge instead of half the slides. {prin.first} says she'd come and vouch for us."
- mail: "Roof warranty walk"
  at: 2026-05-18 15:10
  to: [me]
  cc: [sup]
  messages:
    - pe: "The manufacturer's rep walked the roof this morning. Fourteen small patches needed, all circled in crayon, nearly all within ten feet of the mechanical units. He also wants walk pads from the hatch to the kitchen fan. He'll issue the twenty-year warranty on photos, no second trip. I collected a coffee can of sheet metal screws and plan to present it to {mech.first}."
    - sup: "Hatch is locked from today. Key is with me."
- mail: "Orientation numbers and a favor"
  at: 2026-04-22 08:05
  to: [me]
  messages:
    - safe: "We oriented 41 new people in two weeks, which means the finish trades are arriving, and they think a job with a roof on is a job without hazards. Could you come to the Thursday talk and say something? They tune me out by now and they're scared of {sup.first}. From you it sounds like it might affect their money."
    - me: "I'll be there. Stilts and floor clutter, five minutes, and I'll carry a clipboard so it looks financial."
- mail: "Coat hooks"
  at: 2026-05-26 12:05
  to: [me, arch]
  messages:
    - prin: "I brought my smallest kindergartner's snowsuit to the sample classroom, which I realize looked odd in this weather. The hooks are six inches apart and the suit is fourteen inches wide. If they touch, we share lice. Can anything be done?"
    - arch: "This is the most useful review comment I have had in years. We can stagger them on two rails and gain dividers from the leftover panel stock."
    - me: "Only the sample room is drilled, so it's nearly free if I have a sketch this week."
- mail: "Gym roof joists: hanging the divider curtain"
  at: 2026-03-05 10:45
  to: [eng]
  cc: [pe]
  messages:
    - me: "The curtain supplier wants to hang his motor between panel points, about 600 pounds. He says he does it all the time. I thought you might like to hear about it beforehand."
    - eng: "How thoughtful. I am sure he does, and I would prefer that he did it somewhere else. Within six inches of a panel point is fine; otherwise add the web angle in detail 7 on S-502. The same goes for the climbing rope, which I notice has appeared on the drawings without anyone troubling me."

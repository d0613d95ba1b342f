- mail: "Targets"
  at: 2026-02-02 07:10
  to: [me]
  messages:
    - boss: "West gets plus 4 on whole goods, plus 9 on subscriptions. I asked for less. Split it how you like. Back to me Friday."
    - from: me
      at: 2026-02-06 11:20
      text: "Split attached. I've put most of the growth on California and Idaho and held Kansas flat, because you can't sell more pivots over less water and I won't have {kan.first} pretend. Subscriptions are spread evenly. Nobody is happy, in about equal amounts."
      attachments:
        - name: "West targets by territory.xlsx"
          text: |
            # Targets
            | Territory | Machines last year | Machines this year | New subscriptions |
            | Nebraska | 410 | 418 | 260 |
            | Kansas and Colorado | 295 | 295 | 260 |
            | Idaho and Oregon | 240 | 258 | 260 |
            | California | 105 | 121 | 260 |
    - boss: "OK."
- mail: "Wetted Radius: snowpack, steel and a very long pivot"
  at: 2026-02-06 05:30
  to: [me]
  messages:
    - news: "Mountain snow is running behind in the north and ahead in the south, which pleases nobody with a canal. Coil steel rose for a third month. A rancher in Nevada claims the longest pivot in the state and says it takes so long to go around that he has stopped waiting up. Also inside: why your flow meter is lying, and by how much."
- mail: "Steel surcharge"
  at: 2026-02-23 08:45
  to: [me]
  cc: [ops]
  messages:
    - boss: "Purchasing wants 3 percent on pipe and structure. Effective immediately. Thoughts."
    - me: "Immediately means repricing quotes that growers have already taken to their bankers, and we'd spend the whole 3 percent apologizing. Give me thirty days and protect anything quoted. We'll pull in orders ahead of it, too."
    - ops: "I would add that 'immediately' takes me four days."
    - boss: "Three weeks. Quotes protected. You write the letter."
- mail: "Expense report returned"
  at: 2026-02-25 04:00
  to: [me]
  messages:
    - bot: "Your expense report for the farm show was returned. Line 7, 'tow, grower's lane, my fault', has no matching category. Line 12, dinner for nine, lists eight attendees. Correct the lines and resubmit within ten days. Reports not resubmitted are closed without payment."
- mail: "Before the trade association meeting"
  at: 2026-03-02 15:20
  to: [me, neb, ida, cal, kan]
  messages:
    - from: legal
      text: "You will shortly be in a hotel bar with our competitors. You may discuss weather, football and your ailments. You may not discuss prices, surcharges, or who sells where. If someone else begins, leave in a manner people will remember; spilling something is traditional. The usual page is attached."
      attachments:
        - name: "Talking to competitors.docx"
          text: |
            # Talking to competitors
            Never exchange prices, discounts, terms or planned changes to any of them.
            Never agree, even by a nod, to leave a customer or a county alone.
            Dealers set their own retail prices. We may suggest; we may not insist.
            If a conversation goes wrong, leave, write down what was said and call counsel the same day.
    - neb: "My wife's brother sells for the green outfit and we have Sunday dinner together. Am I to spill something every week?"
    - legal: "Only as needed."
- mail: "Wetted Radius: the allocation issue"
  at: 2026-03-06 05:30
  to: [me]
  messages:
    - news: "Three more groundwater districts have moved to five-year allocations, letting growers borrow from a wet year to pay for a dry one, provided a wet one is supplied. We compare the rules. In equipment: low-hanging nozzles save water until the corn grabs them. In people: a ditch rider hangs up his shovel after 52 seasons and names names."
- mail: "Ride-along notes on {cub.first}"
  at: 2026-03-16 17:40
  to: [me]
  messages:
    - neb: "You asked how the boy did. He's on time, he shuts gates, and he remembers the names of dogs. He talks a little too soon when it goes quiet, but so did I until about 1995. One old girl had him back her stock trailer up to the chute as a kind of a test and he got it in two. I'd keep him."
    - me: "That's the most you've ever said in favor of anyone. He's with {kan.first} next, so he'll learn to take notes at eighty miles an hour."
- mail: "Weekly order summary: West"
  at: 2026-03-23 05:00
  to: [me]
  messages:
    - bot: "Week ending {2026-03-21.short}: 47 systems entered, 39 shipped, 3 changed after release. Parts orders 612. Quotes expiring in the next seven days: 58, of which 21 have no recorded follow-up. Highest activity: Nebraska. This mailbox is not monitored."
- mail: "Dealer incentive trip"
  at: 2026-03-24 10:15
  to: [me]
  messages:
    - mkt: "I have to put a deposit on next winter's trip! The choices are a beach resort or a river cruise. The survey came back 60 percent beach, but the written comments are nearly all from people asking whether there will be any farms to look at. What do they really want?"
    - me: "They want to sit by a pool for one day and then get on a bus and criticize somebody else's irrigation. Find a beach within an hour of a melon operation and you'll be a legend."
    - mkt: "Found one with a pineapple plantation AND a sugar mill. Booking it!"
- mail: "Commission statements"
  at: 2026-04-03 09:30
  to: [me]
  messages:
    - ops: "Statements for your four are ready for review. One oddity: {ida.first} has been credited with a machine in Saskatchewan, because somebody typed the postal code into the quantity field and the system did its best. I have removed it. He had already noticed and reported it, which I thought you would like to know."
    - me: "I do like to know. The rest look right. Release them."
- mail: "Wetted Radius: power bills and planting"
  at: 2026-04-10 05:30
  to: [me]
  messages:
    - news: "Rural utilities are sweetening load-control rates for irrigators willing to be switched off on the afternoons they most want to be on. Planters are rolling in the south. A university survey finds that 71 percent of growers schedule water by the feel of the soil and 12 percent by when the neighbor starts. The neighbor could not be reached."
- mail: "Request to attend the groundwater hearing"
  at: 2026-04-13 12:05
  to: [me]
  cc: [legal]
  messages:
    - kan: "the district is having a hearing on cutting pumping another ten percent and some of my growers want me to get up and say something I told them I would have to ask. I do think it's coming either way and the ones who plan for it will be the ones still here"
    - legal: "He may attend. He may state facts about what equipment can do. The company has no opinion on the cut, and I should like it to come home without one."
    - me: "Go, sit in the middle, and take the numbers from the drop-nozzle trial in case anybody asks. Stay for the coffee afterward, that's the real hearing."
- mail: "Required training overdue"
  at: 2026-04-27 04:00
  to: [me]
  messages:
    - bot: "Two of your direct reports have not completed Distracted Driving Awareness, due {2026-04-24}. One further completion was flagged for review because the device traveled 41 miles during the module. Managers are asked to follow up in person."
- mail: "Variable-rate pilot: who should get the five kits?"
  at: 2026-04-28 14:22
  to: [me]
  messages:
    - eng: "I have five prototype zone-control kits for this summer. I'd like fields with really uneven soil and growers who will tell me when it's bad. What I'd like to avoid is each dealer's favorite customer, who tends to say it's wonderful and never turn it on. Could your team suggest some difficult people?"
    - me: "Difficult people are our specialty. You'll have ten names by Friday. Make it clear in writing that the kit comes off in the fall or we will never see it again."
    - from: eng
      at: 2026-05-06 09:10
      text: "Picked five, and one has already sent me two pages of objections to the cover letter. Perfect. Here's the agreement they're signing."
      attachments:
        - name: "Pilot loan agreement.docx"
          text: |
            # Prototype loan agreement
            The zone-control kit remains company property and will be removed after harvest.
            The grower will run at least four prescriptions and share the yield map.
            The company will restore the original sprinkler package at its own cost.
            A manual bypass is fitted. Use it whenever you doubt the kit, and then tell us why.
- mail: "Wetted Radius: copper, cranes and the help"
  at: 2026-05-08 05:30
  to: [me]
  messages:
    - news: "Wire theft is up again with the price of copper, and one sheriff recommends geese. Dealers tell our annual poll that finding technicians is their top worry for the sixth year running, ahead of interest rates and their own children. Plus a reader's method for filling wheel tracks, and a rebuttal from his wife, who drives the sprayer."
- mail: "Travel spend"
  at: 2026-05-12 06:30
  to: [me]
  messages:
    - boss: "West is 11 over on travel. East is under. Finance asking."
    - me: "East's region fits inside {ida.first}'s territory with room left for a second Ohio. We also have a trainee sleeping in motels who wasn't in the budget. I can drop one of my own coast trips this summer. I won't ask the four of them to see dealers less."
    - boss: "Keep the trip. Using the Ohio line."
- mail: "Subscription renewals due in 30 days"
  at: 2026-05-15 05:00
  to: [me]
  messages:
    - bot: "West has 734 remote-control subscriptions expiring within 30 days. Of these, 402 will renew automatically, 219 have an expired card and 113 list a dealer's own address as the customer contact. Lists by dealer are available under Reports. Service stops at midnight on the expiry date."
- mail: "Let's not shut anybody off in season"
  at: 2026-05-15 08:12
  to: [boss, credit]
  messages:
    - me: "Just saw that the app cuts off at midnight when a card expires. That's two hundred growers finding out in the dark, with water running, that they can't stop a machine from the house. Can we give a grace period through harvest and have the dealers chase the cards?"
    - credit: "I have no objection. In my experience a farmer who is trusted for three hundred dollars pays it, and a farmer who is switched off tells the story for eleven years."
    - boss: "Do it."
- mail: "Plant tour for the ag teachers"
  at: 2026-05-20 13:35
  to: [me, mkt]
  messages:
    - plant: "I am told that twenty-six vocational teachers are coming on {2026-06-18} and that I agreed to it. They will need closed shoes and long sleeves. They may see the tube mill and, from behind the yellow line, the kettle. Somebody from sales should talk, as I am informed that my tour puts people off manufacturing."
    - me: "I'll talk. Every one of them has a senior who can wire a motor and doesn't want four years of college, and I have dealers who'd hire all twenty-six."
    - mkt: "I'll do box lunches and a handout with dealer phone numbers by county!"
- mail: "Storm week: thank you"
  at: 2026-06-05 17:15
  to: [neb, kan, cal, ida, cub, ops, freight, plant]
  messages:
    - me: "In two weeks you quoted, entered, built or hauled more than we normally do in six, and I haven't had one dealer call to complain, which has never happened in good weather. Everyone takes a long weekend before the end of summer. That's an instruction. Send me the dates."
    - freight: "I'll take mine when the trucks take theirs. But thank you. Somebody tell the loaders too, they don't have email."
    - kan: "going to sleep till Tuesday and then go look at some water that's in a lake"
- mail: "Wetted Radius: after the wind"
  at: 2026-06-05 05:30
  to: [me]
  messages:
    - news: "Insurers put last month's blow at more than six hundred machines across three states, and every erection crew between the rivers is booked. Adjusters remind growers that parking a pivot pointed into the wind helps, if you know which way it will come from. Also this week: first cutting hay prices, and whether to insure for replacement cost (yes)."
- mail: "Midyear reviews"
  at: 2026-06-08 04:00
  to: [me]
  messages:
    - bot: "Midyear check-ins are open and close on {2026-07-10}. You have five direct reports. Each form requires three accomplishments, one development area and a comment of at least 50 characters. The comment 'Fine, keep going' was entered four times last cycle and no longer meets the minimum."
- mail: "Fall program, first draft"
  at: 2026-06-10 16:20
  to: [boss, credit, mkt]
  messages:
    - from: me
      text: "First go at the fall program attached. The main change is a bounty on very old machines instead of a flat discount, so the money goes where it creates a sale. It leans on the list {cub.first} dug out of the basement. Shoot at it by next Friday."
      attachments:
        - name: "Fall program draft.pdf"
          text: |
            # Fall replacement program (draft)
            Grower bonus of 2,500 dollars on any machine over 25 years old, any brand, scrapped and replaced.
            Dealer sends in the serial plate as proof.
            Delivery at the factory's convenience before the ground freezes.
            Cannot be combined with storm terms or the early order discount.
    - credit: "I like it. May I suggest that we require the plate and a photograph of the wreck? I can foresee a brisk trade in plates."
    - mkt: "Can we do an Oldest Pivot contest with it? Winner gets a new one and we get theirs for the shows!"
- mail: "Weekly order summary: West"
  at: 2026-06-15 05:00
  to: [me]
  messages:
    - bot: "Week ending {2026-06-13.short}: 33 systems entered, 52 shipped, none changed after release. Parts orders 1,184, a high for the year. Orders returned for missing voltage: 2. Discount requests awaiting your approval: 1, oldest 3 days. This mailbox is not monitored."
- mail: "Your trip: Boise, two nights"
  at: 2026-03-05 12:00
  to: [me]
  messages:
    - bot: "Itinerary confirmed. Depart {2026-03-11.short} at 6:05 a.m. by way of Denver, return {2026-03-13.short} at 4:40 p.m. Vehicle: compact or similar. Your request for 'anything with clearance' has been passed to the rental counter and is not guaranteed. Lodging is within policy."
- mail: "What I learned this month"
  at: 2026-04-30 18:25
  to: [me]
  messages:
    - cub: "You asked for three things each month. One, the person at the parts counter knows who is about to buy before the salesman does. Two, when a grower asks what it costs he usually means per acre per year. Three, I don't understand electricity as well as I said I did in the interview. Could I sit in on some of the technician classes?"
    - me: "Yes to the classes, and nobody understood it as well as they said in the interview. Number one took me five years. Start bringing the parts counter something to eat."

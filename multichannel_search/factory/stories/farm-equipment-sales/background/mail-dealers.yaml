- mail: "Early order program: one more week?"
  at: 2026-02-03 10:18
  to: [me]
  cc: [cal]
  messages:
    - d_ca: "Dear {me.first}, I hope the family is well. The fog has kept my salesmen off the roads for nine days, and growers do not sign what they cannot see. Would the company consider extending the early order discount by one week? I ask only on behalf of four customers, or possibly seven."
    - me: "{d_ca.first}, everyone's well, thank you. If I extend for fog I have to extend for snow, and then it's just the price. Any quote already in the portal by the cutoff gets five business days to come in signed. That ought to catch your four."
    - d_ca: "Very fair. You will find that there are now nine quotes in the portal."
- mail: "Parts fill rate"
  at: 2026-02-09 06:40
  to: [me]
  cc: [ida]
  messages:
    - d_id: "Your brochure says 96 percent of parts orders ship complete. I kept track last season. Mine was 83. The misses were nearly all the same six items, which tells me it is not bad luck, it is somebody not ordering enough. List attached. I would like an answer that is not a brochure."
    - from: me
      at: 2026-02-11 15:30
      text: "{d_id.first}, your count is right. The 96 is by line and yours is by order, and yours is the one a customer feels. The warehouse has doubled the minimums on five of the six. The u-joint cover comes from one molder and I can't promise it, so stock up now and I'll give you until summer to pay."
      attachments:
        - name: "Six short items.xlsx"
          text: |
            # Stocking changes
            | Item | Times short | Old minimum | New minimum |
            | Boot gasket, 6-5/8 | 14 | 400 | 800 |
            | Low-pressure drain | 11 | 600 | 1200 |
            | Driveline coupler insert | 9 | 500 | 1000 |
            | Gooseneck | 7 | 2000 | 4000 |
            | End gun diaphragm | 6 | 150 | 300 |
            | U-joint cover | 12 | 300 | 300 |
    - d_id: "That is an answer. I will keep counting."
- mail: "Volume tier discussion"
  at: 2026-02-17 09:00
  to: [me]
  messages:
    - d_chain: "{me.first}, as we plan the year I'd like to socialize the idea of a rebate tier above your current top one. With nine locations we take real cost out of your channel: one purchase order, one payables contact, one training calendar. It seems reasonable that some of that efficiency would find its way back to us."
    - me: "You already get the top tier on all nine stores, including two that wouldn't make the bottom one alone. I'd talk about paying extra for something growers can feel, like a certified tech in every store. You have five. Bring me nine and I'll take it upstairs."
    - d_chain: "A creative reframing. Let me run it past my service leadership and revert."
- mail: "Thank you for the jacket"
  at: 2026-02-27 07:12
  to: [me]
  messages:
    - d_ne: |
        Dear {me.first},

        No moisture to speak of. The jacket from the dealer meeting came and it fits. I wanted to say the young engineer who spoke on sprinklers was the best you have had, as I understood nearly all of it. The chicken was about the same. You might tell the hotel that farmers are up at five and there was no coffee until six thirty. There was nearly an incident.

        Yours truly, {d_ne.first}
    - me: "I've passed the compliment to {eng.first}, who turned red, and the coffee to the hotel, who didn't. Next year there'll be an urn in the hall at half past four if I have to plug it in myself."
- mail: "portal password"
  at: 2026-03-02 05:52
  to: [me]
  messages:
    - d_well: "locked out again. it wants my favorite teacher. didnt have one. need 2 gearboxes and a collector ring by thursday"
    - from: me
      to: [d_well, ops]
      text: "{ops.first}, could you key these in for {d_well.first} and get her reset? She's on a rig all week with no signal past the first hundred feet."
    - ops: "Entered, shipping today. A reset link is on its way. For the security question you may put any word you like; nobody checks whether it taught you anything."
- mail: "Spring open house, you're invited"
  at: 2026-03-03 11:25
  to: [me, kan]
  messages:
    - d_ks: "Folks, our customer appreciation feed is the {2026-03-12.nth}. Bierocks, three kinds of pie and my cousin's polka band, who I cannot get out of. We had 280 last year and the competition had 90, I had a man count their pickups. It would mean a lot to have the factory there, and a door prize would mean even more."
    - me: "I'm in Idaho that day, but {kan.first} will be there with a season of telemetry to raffle and instructions to dance. Save me a bierock."
    - kan: "will bring the prize and the banner can't promise on the dancing it depends on my back"
- mail: "Somebody is quoting in my counties"
  at: 2026-03-09 06:15
  to: [me]
  cc: [ida]
  messages:
    - d_id: "Your Oregon dealer has quoted a hay grower eleven miles inside my line, at a price that tells me he does not plan to come back and service it. I have the quote. The grower used it to wrap a part he brought in."
    - ida: "talked to them. new salesman, thought the line was the river. he's pulled the quote and is pretty embarrassed"
    - me: "If the grower still wants to buy over there he can, but the usual service fee comes to you and they know it. I've sent them a map with the line drawn in marker."
    - d_id: "He bought from me this morning. Send the map anyway."
- mail: "Drip tape returns"
  at: 2026-03-18 14:35
  to: [me]
  cc: [cal, ops]
  messages:
    - d_ca: "The cannery has cut its contracts and I find myself the owner of eleven pallets of tape for tomatoes that will not be planted. It is in its original wrap and has been kept in the shade like a bride. Could it go home to you without the restocking charge?"
    - cal: "Before anything goes on a truck: the dealer in the Salinas area is short of the same spacing for onions. If you two transfer directly, nobody pays restocking and it's 140 miles instead of 1,400."
    - ops: "I can paper that as a dealer transfer. I need lot numbers from the labels, typed, not photographed at an angle."
    - d_ca: "Excellent. I shall try to remember that he is a colleague when we come to the price."
- mail: "Customer complaint, passing it along"
  at: 2026-03-26 08:20
  to: [d_chain]
  cc: [neb]
  messages:
    - me: "{d_chain.first}, a grower near your Lexington store called me at home. He says he's left four messages about a leaking pivot point and got a satisfaction survey in return. He has bought eleven machines from us over the years. I told him someone would be there by tomorrow noon, so I'd be grateful if that came true."
    - d_chain: "That is not the experience we aim to deliver. We migrated phone systems and it appears one mailbox was routing to a former employee. A technician is en route now and there will be no invoice."
    - neb: "I stopped by after. It's fixed and he's cooled off. He did fill out the survey, and I'd not open it in front of anybody."
- mail: "pump curve question"
  at: 2026-04-01 19:44
  to: [me]
  cc: [eng]
  messages:
    - d_well: "your sprinkler chart for the job north of town wants 800 gpm. i drilled that well. it does 800 in spring and 620 by late summer. chart it for 620 or it will suck air and he will blame us both"
    - from: eng
      text: "Thank you, I wish everyone told us this. Recharted at 620 with regulators throughout, so it'll behave at either flow. He'll need about a day longer per inch at peak. New chart attached."
      attachments:
        - name: "Sprinkler chart 620 gpm.pdf"
          text: |
            # Sprinkler package summary
            Design flow 620 gpm at 32 psi at the pivot point. Seven spans, 1,288 feet, no end gun.
            Rotating plates on drops at six feet, 10 psi regulators on all outlets.
            One inch takes about 88 hours. Install from the center outward, in the order of the numbered strip.
    - d_well: "good"
- mail: "Dealer council agenda"
  at: 2026-04-06 13:10
  to: [d_id, d_ca, d_chain]
  messages:
    - me: "Council meets on the {2026-04-30.nth}. Send me what you actually want to talk about, two items each. {boss.first} will be in the room for the first hour and has agreed not to bring slides."
    - d_id: "Technicians: where to find them. The power company keeps hiring mine as soon as I have taught them which end of a meter to hold. Second, why you bill my customers directly for the app and I hear about it at church."
    - d_ca: "Freight to the coast, which now costs more than my first house. And I second the matter of the app, though I hear of it at a different establishment."
    - d_chain: "Data integration, and a longer-range view of price actions. Happy to present a few slides if the factory isn't using the projector."
- mail: "Old machine, can you identify"
  at: 2026-04-20 07:30
  to: [me]
  cc: [svc]
  messages:
    - d_ne: |
        Dear {me.first},

        Forty hundredths Friday. A customer has bought a place with one of your water drives on it, serial 212, and it still goes around. He would like a manual. I had one but lent it out in 1988. He does not want to hear about a new machine so do not send anybody.

        Yours truly, {d_ne.first}
    - svc: "Have one. Will copy it. Tell him to keep his fingers out of the trojan bar and grease everything that moves. If he ever quits it I want it for the lobby."
- mail: "Summer intern from the college"
  at: 2026-05-04 09:45
  to: [me]
  messages:
    - d_id: "At council you said the factory would split wages on a student technician. I have found one. She is nineteen, grew up on a dairy, and fixed my shop door during the interview because it was bothering her. Tell me where to send the bill before you forget you said it."
    - me: "Haven't forgotten. Half of wages for twelve weeks, plus a starter tool set and a seat at winter school. Send the pay stubs to me monthly. And keep her away from the power company."
- mail: "An invitation, not business"
  at: 2026-05-11 18:05
  to: [me]
  messages:
    - d_ca: "Dear {me.first}, my younger daughter is to be married in Yuba City on {2026-08-08} and my wife and I would be honored if you came. It will be a small affair of some nine hundred. There are events on three days; come to any that you have the strength for. I promise not to mention freight."
    - me: "I'd be delighted, and congratulations to you both. I remember her doing homework at your parts counter. I'll believe the part about freight when I see it."
- mail: "Trade-in values"
  at: 2026-05-18 10:30
  to: [me]
  cc: [neb]
  messages:
    - d_chain: "We're carrying fourteen used machines and our auditors would like a defensible basis for their value. Does the factory publish residual guidance? At present each store manager uses his own methodology, and one of them appears to be using how much he likes the customer."
    - from: me
      text: "Nothing official. Attached is what we've seen at auction over the last two years, standing in the field, buyer takes it down. Water quality matters more than age, so have somebody look inside the first span before you put a number on it."
      attachments:
        - name: "Used pivot auction results.csv"
          text: |
            Age,Towers,Condition,Sale price
            6 years,7,Clean pipe,49500
            11 years,7,Light scale,31000
            15 years,8,New gearboxes,24750
            22 years,7,Pinholes,6200
            31 years,10,Sold for fence,2900
- mail: "Crew available"
  at: 2026-05-27 06:05
  to: [me]
  messages:
    - d_ca: "I have seen the pictures from the plains. Our own installing is finished for the season, and I have four good men and a telehandler standing idle. If a dealer there will feed and house them they can leave tomorrow. For once I am not asking for anything."
    - me: "Thank you. {neb.first} has a store in the southwest corner with thirty down and one crew. He'll call your foreman within the hour, and we'll cover the fuel and hauling both ways."
    - {from: d_ca, at: "2026-06-12 09:20", text: "The men are home. They have put up nineteen machines and eight pounds each, and one of them is now corresponding with a schoolteacher."}
- mail: "Probe trial, first look"
  at: 2026-03-12 16:50
  to: [me, cal]
  messages:
    - grower: "You asked what I thought of the loaner moisture probes. The readings are believable, and they showed we were watering the triticale a week sooner than it needed. The app is too cheerful. My irrigators want it in Spanish and I want one screen with all fields on it, no animation."
    - cal: "Spanish is in the settings, I'll switch it when I'm out there Tuesday. Passing the one-screen request to engineering with your exact wording."
- mail: "Sign blew down"
  at: 2026-06-03 12:40
  to: [me]
  cc: [mkt]
  messages:
    - d_ks: "That same wind took your big lighted sign off my pole and set it down in the elementary school ball field. Nobody hurt. I have been too busy to go get it and the kids are using it for a backstop. Is that a co-op item or an insurance item? I'd say you are getting good exposure."
    - mkt: "Insurance first, and co-op picks up half of whatever's left! Please do go get it, though, it has fluorescent tubes in it. But take a picture before you do."
- mail: "end gun on the county road"
  at: 2026-06-09 21:10
  to: [me, neb]
  messages:
    - d_well: "customer got a letter from the county for watering the road. hit the mail carrier twice. shutoff angles are set right, its the wind. do you have something official looking that says he is trying"
    - neb: "There's a form letter for that, I'll bring one by. It goes better if he also backs the angle off ten degrees and takes her some sweet corn when it's ready. She's my wife's cousin and she does hold a grudge."
- mail: "Technician certification update"
  at: 2026-06-15 10:05
  to: [me]
  messages:
    - d_chain: "Circling back on our winter conversation. We now have certified technicians in eight of nine stores, with the ninth sitting the exam next month. I trust that eight is directionally nine for the purposes of the rebate discussion."
    - me: "Eight is real progress and I mean that. It is also eight. Call me the day he passes."

- doc: "Who to call after hours"
  at: 2026-04-03 08:00
  by: ops
  text: "Machine stopped, crop at risk: the service line, then {svc.first}. Truck lost or stuck: {freight.first}, any hour, she is up anyway. Somebody hurt: 911, then {me.first}, then {legal.first}. A price: it can wait until morning, whatever he tells you."
- doc: "Pool vehicle rules"
  at: 2026-03-12 09:00
  by: ops
  text: "Sign the book. Return it with half a tank. The Jeep takes gasoline, and there is now a label to that effect. Mud on the outside is evidence of work; mud on the ceiling requires a note. No dogs, calves or samples of lagoon water in the cab."
- doc: "For the dealer magazine"
  at: 2026-05-20 07:10
  by: me
  text: "I was asked to write about partnership. When I was nine our pump quit on a Sunday with the beans in bloom, and a man left his own dinner and drove forty miles with a part. My father bought from him for the rest of his life and never once asked a price. That's all I know about it. Thank you for picking up the phone."
- doc: "Field-bent spans: quick check"
  at: 2026-06-02 11:30
  by: eng
  text: "Lock out power first. Sight down the pipe from both ends. Run a hand along every truss rod. Look for flaked zinc at the flanges and leg joints, which shows where steel has stretched. Any kink, gap or flaking means the span is scrap. Gearboxes and motors can often be saved; tires, surprisingly, almost always."
- doc: "Pie standings: the rules"
  at: 2026-02-16 12:30
  by: neb
  text: "Must be eaten on company business, sitting down, in a place with only one location. Two witnesses or one receipt. Meringue is judged separately as it's mostly air. No entering your own mother. By ruling of counsel, and over my objection, a samosa is a pie."
- doc: "Student technician wage share"
  at: 2026-05-06 15:00
  by: me
  text: "Up to ten students across the region this summer. We pay half of wages for twelve weeks and supply a meter, a lockout kit and hand tools, which the student keeps. The dealer pairs them with a certified tech and never sends them out alone. Relatives are eligible if they actually show up."
- mail: "County fair livestock sale"
  at: 2026-06-11 07:25
  to: [me]
  messages:
    - neb: "It's coming up on fair time and I'd like the usual allowance for the premium sale. I try to bid on the kid whose folks don't know anybody, since the banker's grandchildren do all right without us. Last year that got us a goat and two pens of rabbits, and a thank-you note that I still have on the dash."
    - me: "Same as last year plus two hundred, and keep picking them the way you do. Please make sure it's the premium only this time. Accounting still has the goat down as a fixed asset."
- mail: "Warranty registrations missing"
  at: 2026-04-17 10:10
  to: [me]
  messages:
    - from: ops
      text: "There are 118 machines that we shipped in the fall and that have never been registered. Either they are lying in the weeds or they are running without a warranty start date. Summary by territory attached. I have written to the dealers twice and am told that my tone is the obstacle."
      attachments:
        - name: "Unregistered systems.xlsx"
          text: |
            # Shipped, not registered
            | Territory | Systems | Oldest, days | Usual explanation |
            | Nebraska | 49 | 201 | Form is in the truck |
            | Kansas and Colorado | 37 | 188 | Thought the installer did it |
            | Idaho and Oregon | 24 | 160 | Waiting on power hookup |
            | California | 8 | 131 | Waiting on inspection |
    - me: "Your tone is a company asset. I'll have each territory manager sit at the dealer's computer until it's done, next visit, and not leave for lunch before."
- mail: "Bridge for a drain ditch"
  at: 2026-02-12 08:35
  to: [me]
  cc: [eng]
  messages:
    - d_id: "I have a field where four towers must cross a drain twenty feet wide. The grower wants to build his own bridges out of old beet truck frames. I want something from the factory that either tells him how or tells him no, so it is not me he is mad at."
    - from: eng
      text: "Here's our guide. Truck frames are honestly strong enough; what gets people is the approach washing out and the tire walking off the edge. If he adds side rails and proper footings I'd have no quarrel with it."
      attachments:
        - name: "Tower crossing guide.pdf"
          text: |
            # Tower crossings
            Design each bridge for 7,500 pounds per tower with the pipe full.
            Set it on the arc of the wheel track, not square to the ditch.
            Provide side rails at least six inches high and flared entries.
            Extend footings four feet past the top of each bank. Inspect after every heavy runoff.
- mail: "Use of our name"
  at: 2026-05-22 14:50
  to: [me]
  messages:
    - legal: "A person in Colorado is selling gearboxes online as 'genuine-style' parts of ours, with our logo reproduced backward. I have written to him. If your dealers meet with any, I should like one for my windowsill and one for the lab. Do not let anyone buy them in quantity as a form of research."
    - me: "{kan.first} has seen two, both already broken. He'll bring them in. The grower who bought them would like to be a witness, or failing that to have five minutes alone with the man."
- mail: "nephew"
  at: 2026-02-26 06:10
  to: [me]
  messages:
    - d_well: "is there room in the next tech class. sisters boy. good with wire, bad with mornings. i will pay if he passes and he will pay if he doesnt"
    - me: "Winter school just finished, but {svc.first} runs a three-day makeup at the end of next month and I've put him down. It starts at seven and the door gets locked at five past, so we may be able to help with both."
- mail: "Wetted Radius: sensors, and who reads them"
  at: 2026-03-20 05:30
  to: [me]
  messages:
    - news: "A fourth soil-sensor startup in two years has been bought and switched off, leaving growers with some very accurate fence posts. We ask what to look for in a contract. Elsewhere: canal lining money is finally moving, sorghum is having a moment again, and a county in the panhandle has elected a pump installer to the water board by accident."
- {meeting: "Makeup technician class: opening remarks", at: "2026-03-30 07:00", minutes: 20, by: svc, with: [me], where: "Training room", text: "Twelve students. Tell them why it matters that they show up when a farmer calls. Keep it short. Then leave, they won't ask questions with a director in the room."}
- {meeting: "Board member's dealer visit", at: "2026-04-14 13:00", minutes: 180, by: boss, with: [me, neb], where: "Grand Island store", text: "She ran a grocery chain, asks good questions, has never been under a pivot. Show her parts counter, service truck, one running machine. Somebody bring spare boots, size 8."}
- {meeting: "App: grower feedback session", at: "2026-04-08 15:00", minutes: 60, by: eng, with: [me, cal, ida], where: "Video", text: "Six growers have agreed to share their screens while they start and stop a machine. We are only allowed to watch. Nobody from our side may say 'you just have to tap the', however much it hurts."}
- {meeting: "Translation proofs", at: "2026-04-27 14:00", minutes: 60, by: mkt, with: [me, credit, cal], where: "Marketing table", text: "Reading the new Punjabi and Spanish drip brochures back into English, out loud, line by line, before we print a single one. There will be snacks, and I ask that the laughing be kept constructive!"}
- {meeting: "Community college advisory board", at: "2026-02-25 11:30", minutes: 120, by: svc, with: [me], where: "College, ag building", text: "They want to drop the irrigation course for low enrollment. We are offering two trainer panels and a promise of jobs. Bring the list of dealers hiring. They serve a sandwich."}
- {meeting: "Scorecard trial run", at: "2026-06-05 10:00", minutes: 60, by: me, with: [ops, svc, eng], where: "My office", text: "Score six dealers we all know well using last year's data and see whether the order matches our gut. If the best one comes out fourth, the formula is wrong, or we are, and I'd like to find out which."}
- {meeting: "Parts warehouse walk", at: "2026-02-10 07:00", minutes: 45, by: me, with: [ops], where: "Phone, with the warehouse on speaker", text: "Go through the six items on the Idaho list bin by bin before I answer her. I want to know who set the minimums, when, and whether anyone has looked at them since we doubled the machines in the field."}
- {meeting: "Calendar contest judging", at: "2026-06-26 12:00", minutes: 60, by: mkt, with: [me, freight, plant, legal], where: "Break room", text: "Everything is pinned to the wall with the names hidden. Five stickers each, and at most two may go on sunsets. Counsel will check the finalists for children standing on things they shouldn't."}
- {meeting: "Next year's budget: first pass", at: "2026-07-08 09:00", minutes: 120, by: boss, with: [me, credit, mkt], where: "Big conference room", status: tentative, text: "Each region, one page. Units, heads, travel. Assume no storm and no miracle in corn. If you want a fifth territory, show me the miles and the machines, not how tired everyone is."}
- {meeting: "Incentive trip: who qualifies so far", at: "2026-05-12 14:00", minutes: 30, by: mkt, with: [me, ops], text: "I need a rough head count for the room block. Also a ruling on whether a dealer may bring his service manager instead of his wife, as both of them have asked for this."}
- {meeting: "Pickup lease renewals", at: "2026-03-18 13:00", minutes: 30, by: credit, with: [me], text: "Three of the region's vehicles are past their mileage, one of them by a figure that the leasing company assumed was a typing error. We should agree who is to tell the driver."}

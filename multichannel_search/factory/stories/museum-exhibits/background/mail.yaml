- mail: "High Water build: our estimate"
  at: 2026-02-04 08:45
  to: [me]
  cc: [des]
  messages:
    - from: build
      text: "Morning {me.first}, estimate attached. It's a bit over what you whispered to me in the car park, mostly down to plywood and the fact that {des.first} has never met a right angle she liked. If you can reuse the walls from the map show I can knock a fair lump off. Cheers, {build.first}"
      attachments:
        - name: "High Water build estimate.pdf"
          text: |
            # {fab}: estimate for High Water
            | Item | Amount |
            | Temporary walls, 210 linear feet | $31,500 |
            | Plinths and case bases, 31 | $17,050 |
            | Sound room with lined ceiling | $12,800 |
            | Delivery and fitting | $6,400 |
            Valid for sixty days. Painting by the museum.
    - me: "We can save about eighty feet of the map walls if your people take them apart kindly. Reprice on that, please, and leave the sound room alone."
    - {from: build, at: 2026-02-06 10:00, text: "Kindly costs extra, but go on. That brings the whole job to $58,900. Say the word and I'll hold the shop time."}
    - {from: me, at: 2026-02-06 11:30, text: "The word. Purchase order on Monday."}
- mail: "This fortnight: gloves off?"
  at: 2026-02-05 07:00
  to: [me]
  messages:
    - news: "Hello, members! In this issue: why three archives have given up white gloves and what their donors said about it; a volunteer-run lighthouse that doubled attendance by opening at night; and our salary survey, which you should read sitting down. Session proposals for the annual conference close on {2026-03-06}. On the swap board: six acrylic hoods, lightly scratched, and a fiberglass horse (buyer collects)."
- mail: "A modest proposal concerning manhole covers"
  at: 2026-02-09 17:40
  to: [me]
  messages:
    - cur: "Dear {me.first}, I know that the schedule is full until the heat death of the universe, but I have been looking down a good deal lately (my neck) and it strikes me that one could tell the entire industrial history of this city through its manhole covers. Eleven foundries! One run by a widow! We own nine examples and the water department has dozens more that it is, strictly speaking, using. Yours ever, {cur.first}"
    - {from: me, at: 2026-02-10 08:50, text: "I like it more than I want to. They weigh 250 pounds each and the second floor is timber. What about rubbings, and a walking map that sends people out to the real ones?"}
    - {from: cur, at: 2026-02-10 10:15, text: "Rubbings! I shall buy kneepads."}
- mail: "Access audit: what they found"
  at: 2026-02-16 11:00
  to: [me]
  cc: [des, foh]
  messages:
    - from: edu
      text: "Our access panel went round last week and they were wonderful and merciless. Notes attached. The big one is that the flat cases in Main Street are too high to see into from a wheelchair. Mrs. Ansah said she has been coming for six years and has always admired the undersides."
      attachments:
        - name: "Access panel notes.docx"
          text: |
            # Access panel walk-round
            Five members, two hours, all public floors.
            Table cases in Main Street stand at 42 inches; 32 would work. Gray on cream labels in the ceramics room cannot be read. The river film has no captions. The streetcar bell startles with no warning.
            Liked: the handling table, the staff, the new door.
    - des: "The gray on cream predates me and I would like that minuted. I can reprint the room in a week."
    - me: "Reprint, caption the film, and we'll cut the legs down one case a month. Invite the panel to see the High Water drawings now, while changing things is free."
- mail: "Available next year: GIANT BUGS ALIVE"
  at: 2026-02-26 13:20
  to: [me]
  messages:
    - agent: "{me.first}! A slot has just opened on our best-loved family show and I thought of you instantly. Twelve animatronic insects at two hundred times life size, a full education kit and a shop range that simply walks out of the door. Hosts typically see attendance rise by half. It needs only 5,000 square feet and a compressor. Shall I pencil you in?"
    - me: "Thanks, {agent.first}. Our biggest room is 4,100 and the mantis wouldn't clear the sprinklers. Do send the catalog of smaller things."
    - agent: "The mantis can kneel! But understood. Catalog to follow."
- mail: "Department spend to date"
  at: 2026-03-03 09:00
  to: [me]
  messages:
    - from: fin
      text: "{me.first}, your figures are attached. You're fine overall. Casual labor is running ahead and printing behind, and they about cancel. There are also five card transactions with no receipts, all from the same hardware store, all before 7 a.m., so I have a guess."
      attachments:
        - name: "Exhibitions spend.xlsx"
          text: |
            # Year to date
            | Line | Budget | Spent |
            | Casual labor | 38000 | 29400 |
            | Printing and graphics | 26000 | 13900 |
            | Materials | 21000 | 14750 |
            | AV upkeep | 9000 | 6120 |
            | Training and travel | 4000 | 850 |
    - me: "They'll be in the door pocket of the van. I'll send him up with them."
    - {from: fin, at: 2026-03-04 14:00, text: "Four received. The fifth has a cutting list on the back and he needs it until Friday."}
- mail: "Return of the harbor charts"
  at: 2026-03-10 10:40
  to: [me]
  cc: [reg]
  messages:
    - lreg: "Dear {me.first}, as Folded City draws to its close, permit me to raise the return of our three harbor charts. We should like them home by {2026-04-10}, in their own crates, together with the light readings for the period of display. I hear from a colleague who visited incognito that they were hung most sympathetically. With high regard, {lreg}"
    - reg: "Dear Ms. {lreg.last}, they will leave us on {2026-04-08}. The readings never exceeded 48 lux. I noticed your colleague; she had brought her own meter."
    - {from: lreg, at: 2026-04-09 15:00, text: "The charts are safely received and unchanged in every particular. It is a pleasure to deal with a house that returns the screws."}
- mail: "Board paper"
  at: 2026-03-13 06:55
  to: [me]
  messages:
    - boss: "Need two pages on the three-year program for the board. Wednesday. One chart. They will ask why we don't do dinosaurs."
    - {from: me, at: 2026-03-13 09:10, text: "You'll have it Tuesday. We don't do dinosaurs because we were under a shallow sea at the time and they cost a quarter of a million to rent. I can offer them a very good fossil clam."}
    - {from: boss, at: 2026-03-13 12:30, text: "Leave out the clam."}
- mail: "This fortnight: the bench issue"
  at: 2026-03-19 07:00
  to: [me]
  messages:
    - news: "Sit down for this one! A study across fourteen regional museums finds that visitors stay a third longer in rooms with seating, and longer still if it has arms. Also inside: writing a disaster plan that fits on one card, what to do when a donor wants it back, and the small-town curator who cataloged 3,000 salt shakers and lived. The fiberglass horse is still available."
- mail: "Dinner among the birds?"
  at: 2026-03-24 14:50
  to: [me]
  cc: [cons]
  messages:
    - dev: "{me.first}, you marvel, the patrons are still talking about your map tour. Now, a thought. For this year's dinner, instead of the lobby, forty covers down the middle of the bird hall, by candlelight, with all those little glass eyes twinkling. I have a patron who I believe would pay for the entire relight if she were seated opposite the flamingo."
    - cons: "No flames, no red wine, and the cases stay locked. The room must be cleaned that night, not in the morning. On those terms I have no objection."
    - me: "Battery candles, and the tables stay four feet off the glass. For the entire relight she can have the flamingo's phone number."
    - {from: dev, at: 2026-05-11 09:30, text: "Reporting back: she wept, she pledged, and she has named the flamingo after her first husband. Thank you both!"}
- mail: "Your dock, our new truck"
  at: 2026-03-30 07:35
  to: [me]
  cc: [fac]
  messages:
    - ship: "Heads up, we're retiring the old box truck and the new one stands 13 ft 2. Your arch is posted 13 ft 6 but I recall you repaved. Could somebody put a tape on it before I find out the loud way? {ship.first}"
    - fac: "13 ft 3 at the center. 12 ft 10 at the sides."
    - ship: "An inch is an inch. I'll send the driver who doesn't sneeze."
- mail: "Folded City: visitor survey"
  at: 2026-04-06 15:15
  to: [me]
  cc: [cur, edu]
  messages:
    - from: mkt
      text: "Survey's in! 388 responses, summary attached. Nearly a third had never been before, and most of those came because somebody told them their street was in it. Main gripe is that it was dark. One person gave us one star because they thought it would be origami."
      attachments:
        - name: "Folded City survey summary.pdf"
          text: |
            # Folded City exit survey
            | Measure | Result |
            | First visit | 31% |
            | Would recommend | 92% |
            | Median stay | 44 minutes |
            | Found it too dark | 27% |
            Most mentioned: the find-your-house table, the unbuilt subway plan, the tea towel.
    - me: "The dark is a fair hit. We never told anybody why. Next paper show gets a notice at the door and a faded sample to look at."
    - cur: "I did warn you about the title."
- mail: "Certificates for the schools show"
  at: 2026-04-08 09:25
  to: [me]
  messages:
    - broker: "Dear {me.first}, you ask how one values some four hundred works by children. Strictly they have no market; practically, I would not care to tell the parents so. I suggest a nominal $50 apiece under the existing policy, at no additional premium. Works incorporating food are excluded. Regards, {broker}"
    - me: "Thank you. Does dry macaroni count as food?"
    - broker: "Once painted, I am prepared to regard it as a material."
- mail: "Complaint about the mill diorama"
  at: 2026-04-15 10:05
  to: [me]
  cc: [comm]
  messages:
    - foh: "Passing on a letter, since it is a good one. The writer's mother worked at the mill for thirty years. She points out that our model has forty-two tiny workers, all men, whereas the spinning floor was almost entirely women, and asks where we think they have gone. She has been meaning to write since 1988."
    - comm: "She is right. The payroll is in our own archive. I would like to call her and ask what the women wore."
    - me: "Please do. I'll answer her today and we'll put her letter next to the model until the figures are changed. {prep.first} has a friend who does railway miniatures."
    - {from: comm, at: 2026-04-22 16:00, text: "She came in with photographs and stayed two hours. Hair tied up, no shoes because of the oil. She would like one of them to be eating an apple."}
- mail: "This fortnight: conference program out"
  at: 2026-04-16 07:00
  to: [me]
  messages:
    - news: "The conference program is live, with forty sessions including Deaccessioning Without Tears, Mannequins on a Budget, and a panel on what went wrong, for which recording is not permitted. Early rates end {2026-05-08}. Elsewhere: new guidance on lithium batteries in collections, and a county museum finds that its cannonball is live. Swap board: plan chests, a case of bone folders, horse."
- mail: "Shop drawings for sign-off"
  at: 2026-04-21 12:10
  to: [me]
  cc: [des, prep]
  messages:
    - build: "All, drawings are in the shared folder. Two queries from the bench. Case 12 has no way of opening, which is lovely and clean but you'll want to get the clock in. And the sound room door swings into the exit path by five inches, so it's either a slider or a chat with the fire marshal. Need a yes by Friday to keep your slot. Cheers, {build.first}"
    - des: "Case 12 opens from the back, it's on sheet 9, in admittedly a very pale line. No slider, they rumble. Can we lose the door and do a padded baffle, like a cinema?"
    - prep: "baffle's fine. make it 44 wide so a power chair can take the turn"
    - {from: me, at: 2026-04-23 09:00, text: "Approved with the baffle at 44. No further changes from our side, and if you get one that isn't from me, it's a forgery."}
- mail: "Would you speak to my class?"
  at: 2026-04-29 16:30
  to: [me]
  messages:
    - fellow: "Hi {me.first}, sorry, this is not really work. My old program has a careers evening on {2026-05-20} and asked if I knew anyone with a real job. It's twenty minutes on how an exhibition gets made, then questions. There's no fee but there is usually pizza. Please feel completely free to say no."
    - me: "I'll do ten minutes if you do the other ten on your buttons. They'd rather hear from someone who was in their chair last year."
    - fellow: "Oh no. I mean yes. Thank you."
- mail: "Bird hall lamps: trial results"
  at: 2026-05-05 10:20
  to: [me]
  cc: [nat, fac]
  messages:
    - from: tech
      text: "tried 3 strips in the duck case, numbers attached. the cheap one makes everything look like a bus station. the dear one is gorgeous. middle one is 90% as gorgeous and i can get spares locally so thats my vote"
      attachments:
        - name: "Lamp trial.csv"
          text: |
            Strip,Color temperature,Color rendering,Watts per foot,Price per foot
            A,4000,82,3.1,6.50
            B,3500,94,3.4,14.00
            C,3500,98,4.0,31.00
    - nat: "Under the middle one the teal has a green stripe for the first time since I was hired. Buy it."
    - me: "B it is. Order ten percent over, from one batch."
- mail: "Catalog: pages and paper"
  at: 2026-05-12 14:45
  to: [me]
  cc: [cur, fin]
  messages:
    - mkt: "Printer needs a page count for the High Water book by Thursday! We budgeted 96. {cur.first}'s essay alone is currently 71, before notes. We can go to 112 if we drop the French flaps, or stay at 96 if somebody is brave."
    - cur: "I could put the notes online, where I understand there is more room."
    - fin: "At 112 pages and $24.95 we break even at 610 copies. The map book has sold 740, for comparison."
    - me: "112, no flaps, notes online. The extra sixteen go to the survivors' own words, not to the essay."
- mail: "This fortnight: hot enough for you?"
  at: 2026-05-14 07:00
  to: [me]
  messages:
    - news: "Energy bills are up again, and more lenders are accepting wider climate bands. We ask three registrars how they learned to stop worrying. Plus: a beginner's guide to audio description, eight things never to say to a reenactor, and job listings from across the region. We are delighted to report that the horse has found a home with a dental museum, which did not say why."
- mail: "Emergency call list, please check"
  at: 2026-05-18 08:30
  to: [me, cons, prep, fac, foh]
  messages:
    - from: reg
      text: "Colleagues, the salvage call order is attached for its yearly review. Kindly confirm that you still live where it says. At the last drill one of the numbers reached a tire shop, whose proprietor, to his credit, offered to come."
      attachments:
        - name: "Salvage call order.docx"
          text: |
            # Who is called, in order
            | Order | Person | Minutes from the building | Job on arrival |
            | 1 | {fac} | 10 | Water and power off |
            | 2 | {cons} | 20 | Triage |
            | 3 | {me} | 15 | People and space |
            | 4 | {reg} | 25 | Record what moves |
            | 5 | {prep} | 30 | Carts, plastic, fans |
            Nobody enters until the fire department says so.
    - prep: "moved. 12 minutes now. please don't promote me"
    - me: "Mine's right. Add {tech.first}, who is the only one who knows which plugs can be pulled."
- mail: "High Water opening: the list"
  at: 2026-05-28 11:40
  to: [me]
  cc: [comm, boss]
  messages:
    - dev: "Dearest all, we are at 340 names for a room that holds 220, and I have five people who each believe they are giving the main speech. I propose two sittings, patrons at six and everybody else at half past seven. Tell me I'm a genius."
    - comm: "The people who were in the water are mostly over ninety. They should see it first, in daylight, with chairs, and not after the bank."
    - me: "Survivors and families at three with tea, everyone else at six in waves. Two speeches, four minutes each."
    - {from: boss, at: 2026-05-28 19:05, text: "Yes. Mayor and me. I'll tell the other three."}
- mail: "Walls are on the lorry"
  at: 2026-05-07 07:20
  to: [me]
  cc: [prep]
  messages:
    - build: "Or the truck, as I'm told I must say after eleven years here. First load is with you Monday at seven, second on Wednesday. Everything's numbered on the top edge, so don't let anyone paint the top edge. One panel has a boot print on the back, that's the apprentice, he's been spoken to. Cheers, {build.first}"
    - prep: "floor's marked out. bring your own broom this time"
    - {from: me, at: 2026-05-14 17:00, text: "All standing and all plumb. Please tell the bench it's the best work they've done for us, boot print included."}
- mail: "Monthly climate summary"
  at: 2026-06-01 06:00
  to: [me, cons, fac]
  messages:
    - from: bot
      text: "Summary for the last 30 days is attached. Spaces within limits more than 95% of the time: 3 of 4 reported. Longest excursion: Gallery 1, 19 hours. Sensors due for calibration: 5. This mailbox is not monitored."
      attachments:
        - name: "Climate summary.xlsx"
          text: |
            # Last 30 days
            | Space | Mean RH | Mean F | Time in band |
            | Gallery 1 | 53 | 70.1 | 91% |
            | Gallery 2 | 49 | 69.8 | 97% |
            | Bird hall | 48 | 68.9 | 99% |
            | Store B | 46 | 64.0 | 100% |
- mail: "Teachers' pack, first look"
  at: 2026-06-03 15:10
  to: [me]
  messages:
    - from: edu
      text: "Here's the High Water pack! Three teachers have tried it. The levee-building activity is a hit, though one classroom now needs a new carpet. I've added a page on children who have been through a disaster themselves, since two of our schools took in families after last year's storms. Could you check that I haven't promised anything that isn't in the show?"
      attachments:
        - name: "High Water teachers pack.pdf"
          text: |
            # High Water, grades 3 to 8
            Before you come: find your school on the contour map. Would it have been wet?
            In the gallery: stand under the blue line. Listen to one person's story. Choose the one thing you would carry upstairs.
            Afterward: build a levee from clay in a baking tray.
            Any child can skip the sound room, and need not say why.
    - {from: me, at: 2026-06-04 12:15, text: "All true. The last line is the best thing in it; can we put that on the wall for the adults too?"}
- mail: "Reference for {fellow.first}"
  at: 2026-06-08 10:50
  to: [me]
  messages:
    - lreg: "Dear {me.first}, a Mr. {fellow} has applied for our post of assistant in the exhibitions office and gives your name. His letter is excellent, although it apologizes twice for its own length. Might I trouble you for a candid word? With high regard, {lreg}"
    - me: "Candidly: hire him. He counts things twice, he notices what the rest of us have stopped seeing, and he got a concession out of our registrar. I'd keep him if I had the line. You can't have him until after our opening."
    - {from: lreg, at: 2026-06-09 09:00, text: "A concession from Mr. {reg.last}! I shall put that before the panel verbatim."}
- mail: "This fortnight: openings near you"
  at: 2026-06-11 07:00
  to: [me]
  messages:
    - news: "Our round-up of what's opening includes quilts in three counties, a history of the school lunch, and High Water at {home}, which we hear has done something alarming to the bus shelters. Also: how to photograph silver without appearing in it, and a reminder that dues are payable by {2026-06-30}. The dental museum writes to ask whether anyone would like a horse."
- mail: "Lift training: cards expiring"
  at: 2026-02-27 07:25
  to: [me]
  messages:
    - fac: "Scissor lift cards run out in three weeks. {prep.first}, {tech.first}, you. Trainer can do {2026-03-17}. $95 a head. No card, no key."
    - me: "Book those two and the new fellow. I haven't been up in two years and everyone is happier for it."
- mail: "Your annual review"
  at: 2026-05-22 06:45
  to: [me]
  messages:
    - boss: "HR says we're overdue. Send me three things that went well, one that didn't, and what you want. Not the form. I'll do the form."
    - {from: me, at: 2026-05-22 16:30, text: "Well: the maps, the sixty-word labels, nobody quit. Didn't: I let the access fixes wait until a panel had to tell us. Want: a second full-time preparator, before the first one's knees give out. That is also what I wanted last year."}
    - {from: boss, at: 2026-05-22 18:10, text: "I remember. It's in the ask to the city. No promises."}
- mail: "Filming request"
  at: 2026-03-26 11:35
  to: [me]
  cc: [foh]
  messages:
    - mkt: "A ghost-hunting show wants a night in the museum. They've heard the schoolroom is haunted. They'd pay $1,500 and they have 400k followers, I'm just saying, I'm only the messenger"
    - foh: "The schoolroom was built in 1997 by our own workshop. The cold spot is a vent."
    - me: "No, with thanks. It takes two staff overnight and they always want the lights off near things that are fragile."
- mail: "Photograph rights for the title wall"
  at: 2026-04-30 13:00
  to: [me]
  cc: [des]
  messages:
    - fellow: "I've traced 44 of the 47 High Water photographs. The newspaper is letting us have theirs free if we use the old masthead in the credit. The three left are from a studio that closed in 1952. I found a granddaughter in the phone book, wrote twice and left a message. What do I do if she never answers?"
    - me: "Keep copies of both letters, credit the studio, and add a line inviting the family to get in touch. That's a diligent search."
    - {from: fellow, at: 2026-05-06 10:10, text: "She rang! She says yes, and she has two hundred glass negatives under a bed. I've told {cur.first} and he had to sit down."}
- mail: "Empty crates at our place"
  at: 2026-06-05 08:05
  to: [me]
  messages:
    - ship: "Doing a clear-out. You've got seven empties in our shed from a clock show in 2018, and you've been paying $45 a month for the privilege. Want them back, or shall I let the community theater have them? They're doing something with a ship. {ship.first}"
    - me: "Give them to the theater, with our name sanded off. And please never tell finance how long that went on."

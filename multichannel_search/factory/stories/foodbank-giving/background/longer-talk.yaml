- slack: development
  at: 2026-02-10 15:10
  messages:
    - db: "ran the year-end numbers properly. of people who gave for the first time the year before last, 22 percent gave again. of the ones who got a phone call, 41. it's a small group and somebody picked who to call, so don't put it on a mug yet"
    - me: "Could we do it fairly this year? Call every other new donor, by record number, and see where we are in twelve months. I hate the thought of not calling half, but we're not calling nine tenths now."
    - grants: "If you do that, I can use the word 'evaluation' in a proposal without the usual feeling in my stomach. Please let me see the design before anybody improves it."
    - ann: "I'll say right now that if I see a sweet note on an odd-numbered check I am going to call her anyway, and y'all can put that in the limitations."
- slack: development
  at: 2026-04-03 10:20
  messages:
    - mg: "I sat two hours yesterday with Mr. and Mrs. Boulos. They had the dry goods store on Canal for fifty years and carried half the town on credit through the strike. He still has the account book. He has never collected and he would not let me look at the names."
    - me: "Oh, my. Would they let {comms.first} come hear that? Not for an ask, I just think somebody ought to write it down while he can tell it."
    - mg: "She would. He says that a kindness you talk about is a purchase. I will go back in a few weeks and let her work on him in the meantime."
- slack: development
  at: 2026-05-12 09:05
  messages:
    - corp: "Question for the room. The casino wants to bring eighty people to volunteer on one afternoon, in matching shirts, with a drone. They have never given us a nickel. At what point am I allowed to mention that?"
    - events: "Eighty people costs us about $900 in staff and gloves and pizza, and we can only really use forty! I'd love it if somebody mentioned it!"
    - me: "Mention it now, cheerfully. Two shifts of forty, and groups that size customarily sponsor the food they pack. Give them the figure as if everybody knows it. The drone stays outside."
    - from: corp
      at: 2026-05-13 16:00
      text: "They said $5,000 before I finished the sentence. Lady told me they'd been wondering for three years why we never asked. I'm going to go lie down in my truck."
- slack: gift-desk
  at: 2026-02-17 10:35
  messages:
    - gifts: "Got a check here where the box says 500 and the line says fifty, and the handwriting has gone downhill a good bit since her last one... it's Mrs. Ferrell, and it is the third she's sent since the first of the year"
    - cfo: "The written words govern, so it is fifty. But I would rather not deposit it at all until someone has spoken to her. Three in six weeks is not her habit."
    - mg: "I know the daughter. I will call, gently, as a friend of the family. Please take her off all mailings today, so that we are not the ones reminding her."
    - from: mg
      at: 2026-02-19 11:15
      text: "The daughter had been wondering and was grateful to be told. We are returning two of the three. She asks that we keep sending the newsletter, as her mother likes the pictures of the trucks."
- slack: gift-desk
  at: 2026-06-04 13:50
  messages:
    - db: "change of address run is back. 611 people moved, 58 left no forwarding, and 140 have died, some of them a while ago. i'm marking them today so the summer letter doesn't go to anybody's widow with his name on it"
    - gifts: "Let me see the list before you do it... last time it had Mr. Ladner down as passed and I had just seen him at the drugstore. It was his daddy, they have the same name"
    - db: "printing it. for what it's worth the vendor claims 98 percent accuracy and you are currently running at 100"
- slack: leadership
  at: 2026-03-18 15:30
  messages:
    - prog: "I want to raise something. Three of our pantries have told me their own church members stopped giving to them because they already give to us and figured it was the same pot. We're big and we've got stamps. They've got a coffee can."
    - me: "That's fair and I hadn't seen it. I can put a line in the newsletter saying your local pantry needs you too, and mean it. I could also teach a Saturday class on writing a simple letter, if they'd come."
    - cfo: "I am obliged to observe that we would be training the competition. Having observed it, I think we should, and I can do half an hour on keeping the books."
    - ceo: "Same team. Set it up for the fall. {prog.first} picks the day and we buy the biscuits."
- slack: leadership
  at: 2026-05-05 08:30
  messages:
    - ops: "I have lost a second driver to the poultry plant. They pay three dollars more and he has a new baby, so I shook his hand. With two out, I am driving the south route myself on Fridays, and I am not as young as my license photograph."
    - cfo: "Matching them across all nine drivers is roughly $62,000 a year with benefits. I have it as the first item in the new budget, ahead of the roof."
    - me: "Put it in and I'll go find it. I would sooner explain a raise to a donor than explain why a man who hauls our food qualifies to receive it."
- slack: grants
  at: 2026-05-27 11:10
  messages:
    - grants: "For the diaper funder's report I am asked how many infants 'achieved dryness as a result of the intervention'. I have read it several times. I believe the honest answer is all of them, briefly."
    - prog: "Tell them 1,900 babies, and that eleven mothers told us they'd been missing work because the day care won't take a child without a day's supply. That's the thing they actually bought."
    - grants: "That is far better than the question deserved. May I say which county, or is it small enough that someone could be recognized?"
    - prog: "Leave the county off. Everybody up there knows who's got a baby and who's been out of work."
- slack: comms
  at: 2026-04-21 09:40
  messages:
    - comms: "The paper is doing a piece on what nonprofit directors earn and has pulled everyone's tax filings, ours included. It runs Sunday week. We come out in the lower middle. I know the reporter; she's fair, but she doesn't write the headline."
    - me: "Then let's not flinch. Give {gifts.first} and the front desk three sentences for the phones: what he makes, who sets it, and that anybody may come look at the books."
    - ceo: "Tell her she can have my pay stub and a ride in my truck. Once she's been in the truck she won't have any more questions about the pay."
    - from: comms
      at: 2026-05-04 09:00
      text: "It ran. We got one paragraph and two phone calls. One of the callers thought he should be making more and has sent twenty dollars toward it."
- slack: events
  at: 2026-05-29 10:15
  messages:
    - events: "A bride wants to ask for donations to us instead of presents, which is lovely! She also wants to know if we could bring a truck to the reception for pictures, and whether it comes in sage green."
    - me: "Give her a page of her own and some little cards for the tables, and we'll send the couple a list of who gave so they can write their notes. The trucks work Saturdays."
    - fleet: "she can have number 3. wont be going anywhere. its kind of green on the north side"
- slack: [mg]
  at: 2026-05-01 08:50
  messages:
    - me: "I survived the Colonel. He ordered for me, corrected how I said a town in Korea, and then asked the sharpest question about our freight costs that I've ever had from anybody. I had to tell him I'd find out."
    - mg: "That was the examination, and 'I will find out' is the only passing answer. Send it by post within the week, one page, no adjectives. He will return it with marks."
    - me: "{ops.first} is getting me the figure. He's delighted; he says he has waited nine years for a donor to ask about freight."
- slack: [ann]
  at: 2026-06-11 14:30
  messages:
    - ann: "Roseline asked me why we mail to people who only ever give online and I started to explain and realized halfway through that I didn't know. It's 2,300 people. Can I try leaving half of them out in the fall and see what happens?"
    - me: "Yes. But count what they give everywhere and not only what comes back on paper. My bet is they read the letter, throw it away, and go to the computer. I'd be glad to lose that bet."
    - ann: "Loser buys the snowballs. I'm telling her it was her idea, because it was, and I'm putting it in her reference letter."
- slack: dock
  at: 2026-04-15 06:55
  messages:
    - ops: "A notice for those who give tours. The chicken bought with our donors' money has arrived, forty thousand pounds, in the second freezer bay. If any of them wish to come and look at it, it will be here nine days."
    - me: "They will, believe it or not. Could somebody take a picture of it with a person alongside for size? I'm going to send it to five people this morning with no message but 'yours'."
    - ops: "Clovis is standing beside it now. He asks that you hurry and choose a photograph, as it is ten below zero and he came in short sleeves."
- mail: "Honor roll: how do you want to be listed?"
  at: 2026-06-15 09:20
  to: [me]
  messages:
    - db: "sent the how-should-we-list-you note to 585 households and have 410 back. 38 want to be anonymous. 12 want to be listed under a pet. one couple answered separately and differently. one man wants to be anonymous but in bold. i need a ruling on the pets and the couple by friday, and i'd like to know what he thinks bold will do"
    - me: "Pets are fine; it's their money and it's the only part anybody reads. I'll call the couple, one at a time. Give the gentleman his bold. He'll know which Anonymous is him, and that's all he's after."
- mail: "Freight, for the Colonel"
  at: 2026-05-04 15:15
  to: [me]
  messages:
    - ops: |
        Madame Director,

        Donated produce is free in the field and costs us eleven cents a pound by the time it reaches our dock. Seven cents is the hired truck, three is the bin and the picking, and one is what spoils. When our own truck returns from a delivery and can collect on the way, the eleven becomes five. We manage this on one load in four. With one more driver it could be one in two.

        If the gentleman wishes to see the route board, I am here from five.
    - me: "This is going to him as is, on one page. I expect he'll be at your door at ten till five some morning, so don't be alarmed."
- mail: "A note from a pantry"
  at: 2026-04-24 08:10
  to: [me, ann, comms]
  messages:
    - prog: "Sister Pearlie at New Hope sent this in with her order and said to give it to whoever gets the money up. \"Tell them we had chicken Tuesday after I had told everybody not to look for any. One old gentleman asked me was it a mistake and did he need to bring it back.\" She says you may use it, but not his name, and to spell New Hope as two words."
    - comms: "Two words, no name. I'll call her to check the rest. That's the opening of the chicken page in the annual report, unless somebody fights me for it."
- mail: "Statement ready"
  at: 2026-03-05 07:30
  to: [me, cfo]
  messages:
    - pay: "Hi both, your latest statement is in the portal. You took 2,088 online gifts, and 71 percent of donors ticked the box to cover the fee, which is the highest of any account I look after. The adjustment for the card-testing night is on page two. One chargeback came in, from a man who didn't recognize your abbreviation on his bill, so I've lengthened it to include the word FOOD."
- mail: "Peas"
  at: 2026-02-24 14:45
  to: [me]
  messages:
    - donor: "Dear {me.first}, My neighbor Mr. Cockrell is putting in forty acres of field peas on a contract I do not trust. When it falls through, which will be about the middle of summer, he will be too proud to call you. I am telling you now so that you can happen by. He has a dog but it is all talk. Yours truly, {donor}"
    - me: "Dear Miss {donor.first}, it's on the warehouse calendar as \"happen by\". We can pay for the picking, which may make it easier for him to say yes. He won't hear from us where we got the idea."
- {meeting: "Pantry fundraising class: planning", at: 2026-06-18 14:00, minutes: 45, by: prog, with: [me, cfo, ann], where: "Volunteer room", text: "Pick the Saturday. Keep it to what a woman with a full-time job and a church copier can do: one letter, one list, one way of keeping up with who gave."}
- {meeting: "Casino volunteer shifts", at: 2026-06-10 07:30, minutes: 240, by: events, with: [me, corp], where: "Sorting room", text: "Two groups of forty, packing rice and beans. {me.first} says thanks at the changeover. They are card dealers, so expect the fastest line we have ever had!"}
- {meeting: "Coffee with Mr. and Mrs. Boulos", at: 2026-05-01 14:00, minutes: 90, by: mg, with: [me, comms], where: "Their house on Canal", text: "He has agreed to talk provided that nothing is printed while he is alive. No recorder. Turn your cup over afterward and she will read it, whether or not you ask."}
- {meeting: "Thank-you call test: design", at: 2026-02-18 11:00, by: db, with: [me, ann, grants], where: "Small conference room", text: "who gets a call, who doesn't, what we count a year from now, and how we keep {ann.first} from calling the control group out of kindness"}

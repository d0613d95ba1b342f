- mail: "Round-up: the final number!"
  at: 2026-04-06 10:40
  to: [me, corp]
  messages:
    - from: groc
      text: "Drumroll: $46,312.58, our best ever, at an average of 47 cents a time. And the little store WON, by nineteen dollars, on the last night. The manager tells me the cashiers were going through their own lanes buying gum. Top five attached. The check will be ready about {2026-04-22} if you want a picture."
      attachments:
        - name: "Round-up results.csv"
          text: |
            Store,Raised,Share who said yes
            Eastabutchie Road,4871.40,61%
            Bayou Road,4852.15,48%
            Old Depot,3610.72,39%
            Causeway,3394.06,36%
            College Hill,2988.51,33%
    - me: "That is nearly a hundred thousand people saying yes. We'll bring lunch to the winners any day you name, and I want to do the picture there and not at headquarters."
    - corp: "I'll bring the big check. Might need to stand a certain way."
- mail: "Big Pot run of show"
  at: 2026-04-20 09:15
  to: [me, ceo, chair, comms]
  messages:
    - from: events
      text: "Run of show attached! Three things: 1) park behind the cattle barn, 2) remarks are TWO minutes each and the band has been told to start playing, 3) if anyone asks you which gumbo you liked best, you liked them all. Rain plan is the poultry building, so let's all hope together."
      attachments:
        - name: "Big Pot run of show.pdf"
          text: |
            # The Big Pot, {2026-04-25}
            | Time | What | Who |
            | 6:00 | Gates open to teams, ice arrives | {fleet} |
            | 7:00 | Burners lit after inspection | Fire marshal |
            | 11:00 | Public gates, blessing | {prog} |
            | 12:30 | Judging, two rounds | {events} |
            | 1:45 | Remarks | {ceo}, {chair} |
            | 1:50 | The ask, buckets go out | {me} |
            | 2:30 | Boat drawing and trophies | {corp} |
            Lost children go to the ticket booth. The okra gets a break every twenty minutes.
    - chair: "Miss {events.last}, I have never in my life said anything in two minutes, but I shall regard it as an adventure. Might the band at least begin softly? With regards, {chair}"
    - me: "I go right after you, and the buckets have to be moving before people start looking for their cars. I'll stand where you can see me. When I take off my sunglasses, wind up."
- mail: "The {news}: is your gala a hobby?"
  at: 2026-04-16 06:30
  to: [me]
  messages:
    - news: |
        Add up the staff hours. Go on, we'll wait. If your event still clears more than a good week of phone calls, keep it. If it doesn't, keep it anyway if it brings in people you'd never otherwise meet, but call it outreach and stop lying to your treasurer.

        Inside: a spring appeal checklist, when to refuse a gift, and five silent auction items nobody has ever wanted.
- mail: "Blossoms"
  at: 2026-04-09 09:05
  to: [me]
  messages:
    - donor: "Dear {me.first}, You left your sunglasses on the pump house. I enjoyed the visit and noticed that you did not ask me for anything, which I took to be strategy. I will not be at your gumbo affair, as I do not eat standing up. Give my tickets to somebody who drives one of the trucks. Yours truly, {donor}"
    - me: "Dear Miss {donor.first}, it was only about half strategy. The tickets have gone to Clovis, who has the north route and four children, and he says to thank you. I'll be needing the sunglasses, so {mg.first} will stop for them when she's out your way."
- mail: "Radio day: station agreement and the match"
  at: 2026-04-30 13:20
  to: [me]
  cc: [corp, comms]
  messages:
    - from: ann
      text: "The station has signed for {2026-05-14}, six to six, live from our parking lot! The tire dealer will match the first $15,000. Talking points are attached. I've put in big letters that the match is REAL and runs out, because last year the afternoon man kept saying every gift was doubled long after it wasn't and I about died."
      attachments:
        - name: "Radio day talking points.docx"
          text: |
            # What we are raising for
            A down payment on a refrigerated truck to replace Number 3, which has gone about 340,000 miles.
            # The match
            The first $15,000 is doubled. WHEN IT IS GONE, STOP SAYING IT. Someone will hold up a red card.
            # Things to say
            Milk and meat cannot ride in a warm truck. Our farthest pantry is 118 miles from the dock. Any amount helps, and a real person answers the phone.
            # Things not to say
            Starving. The less fortunate. Any caller's last name without asking.
    - comms: "I have six recorded pieces from drivers and pantry captains, ninety seconds each. {fleet.first}'s is eleven words long and is the best thing I've ever produced."
    - me: "Good. Run his at the top of every hour. And let's have somebody from the tire store on air early, while they are still pleased with themselves."
- mail: "Card updater results"
  at: 2026-05-04 11:30
  to: [me, ann]
  messages:
    - pay: |
        Hi both,

        First results since we switched on automatic card updates for your monthly donors:

        1. 163 expired or reissued cards were refreshed with no action from the donor.
        2. That's about $4,200 a month you'd otherwise have had to chase.
        3. 21 accounts are closed for good and need a human.

        Bank drafts last about twice as long as cards, if you'd like that option higher on the form.

        {pay.first}
    - ann: "{pay.first}, I used to make those 163 calls MYSELF. I don't know what I'm going to do with my Tuesdays. Yes to moving the bank option up. I'll take the 21, I know most of them."
- mail: "Development budget request"
  at: 2026-05-08 16:45
  to: [cfo]
  cc: [ceo]
  messages:
    - from: me
      text: "{cfo.first}, mine is attached, on the day and in the template. Flat everywhere except postage, which isn't up to me, and the half-time stewardship job. I paid for part of that by killing the calendar, which I have wanted to do for years. I have not assumed a hurricane or a windfall."
      attachments:
        - name: "Development request, next year.xlsx"
          text: |
            # Expenses
            | Line | This year | Requested | Note |
            | Printing | 118000 | 104000 | No wall calendar |
            | Postage | 74000 | 80500 | Rate increase |
            | Database and card fees | 61000 | 62000 | More monthly donors |
            | Events | 41000 | 41000 | Same tent |
            | Travel and training | 14000 | 16500 | Planned giving course |
            | Stewardship assistant | 0 | 23000 | Half time |
    - from: cfo
      at: 2026-05-12 10:15
      text: "Yours is the only one that added up on arrival. I can support the position from the second quarter rather than the first. You should know that the calendar has a constituency on the board, namely the chairman, who is in it."
    - from: me
      at: 2026-05-12 11:00
      text: "Second quarter is a yes and I'll take it. I will have one calendar made for him at the drugstore."
- mail: "Someone wants to give us a timeshare"
  at: 2026-05-11 14:10
  to: [law]
  messages:
    - me: "{law.first}, a very sweet couple would like to donate their week at a condominium in the mountains. They say it's worth $18,000. They seemed awfully eager and asked if we could close this month. I believe I know the answer, but I'd like to be able to blame you."
    - law: "Blame away. It is worth less than nothing, the fees run forever, and they have been trying to get shed of it since the day they ate the free breakfast. Say that counsel forbids it. Counsel also forbids cemetery plots, racehorses, and any former filling station."
- mail: "Weekly giving summary"
  at: 2026-05-18 06:00
  to: [me]
  messages:
    - bot: "An unusually busy week: 1,036 gifts and pledges were entered. First-time donors: 264, most with the source Radio. Monthly sign-ups: 31. Acknowledgments waiting more than three days: 340, which is above the threshold you set. Welcome packets in stock: 90. One gift is on hold because the amount field contains the word \"plenty\"."
- mail: "Thank you for the panel"
  at: 2026-05-15 10:20
  to: [me]
  messages:
    - po: "Dear {me.first}, they are still talking about the thud. One young man has gone back to his trustees and proposed accepting whatever proposal a charity has already written for somebody else, and has not been dismissed. I thought you should know that you may have done some good. Warmly, {po.first}"
    - me: "Tell that young man that {grants.first} would like to name a child after him. Thank you for asking me. It isn't often anybody with a checkbook wants to know."
- mail: "Audit: what they will want from development"
  at: 2026-05-26 08:30
  to: [me, db, grants]
  messages:
    - from: cfo
      text: "The auditors begin preliminary work on {2026-07-13}. Their list is attached. Last year's only comment concerned a pledge recorded on the strength of a conversation at a wedding. I would be grateful if this year every promise had a signature, and if the signature were the donor's."
      attachments:
        - name: "Audit request list.pdf"
          text: |
            # Items requested from the development office
            1. All gifts of $5,000 and over, with the donor's letter or reply form.
            2. Open pledges, with signed agreements and payment history.
            3. Grant agreements in force, with any amendments.
            4. Reconciliation of the donor database to the ledger, by period.
            5. Raffle records, including unsold tickets.
            6. A list of users who can edit or delete a gift.
            The auditors will also watch the mail being opened on one morning of their choosing.
    - db: "1, 4 and 6 are reports i already have. on 6, it turns out an intern from 2022 could still delete everything. she can't now. she seems to be doing well, she's in dental school"
    - grants: "Item 3 is in a binder, in order, with tabs. I have waited all year for someone to ask."
- mail: "Summer letter, read it when you're in a good mood"
  at: 2026-05-28 15:10
  to: [me]
  messages:
    - ann: "Draft is in the shared folder. It opens with a lunch lady in Pine Level who knows which children to worry about on the last day of school. She's read it and says it's accurate except that I made her sound nice. The ask is $35, which is a week of lunches for two. Is the P.S. too much? I think it might be too much."
    - from: me
      at: 2026-05-29 08:10
      text: "It's the best one you've written. Cut the second paragraph, where you explain what summer is. Move the ask up to the first page. The P.S. is exactly enough, and I had to go shut my door for a minute."
    - from: ann
      at: 2026-05-29 08:35
      text: "I liked the part where I explained summer, but okay. Sending it to {comms.first} to have the commas taken out."
- mail: "The {news}: write your storm letter now"
  at: 2026-05-28 06:30
  to: [me]
  messages:
    - news: |
        The worst time to write a disaster message is by flashlight. Draft it today, leave blanks for the name and the counties, and get it approved while everyone is dry. Word it so that you may use the money for the long recovery too, or you'll be sitting on a fund that can only buy tarps.

        Also: summer slump myths, and nominations for Fundraiser of the Year, for which you may not nominate yourself again, Gerald.
- mail: "Fall food drive, and a favor"
  at: 2026-06-01 13:35
  to: [me]
  cc: [ops]
  messages:
    - groc: "Hi {me.first}! Planning fall already. Marketing wants barrels at the doors again, because they photograph well. I remember you making a face about barrels. Would you rather have pre-packed ten-dollar bags? Also, the favor: my niece needs forty service hours and is, I will be honest, fourteen."
    - ops: "Madame, the bags, if you please. A barrel brings us one third food, one third mystery and one third receipts. If I may choose the contents: peanut butter, tuna, rice, and fruit with a pull top."
    - me: "Bags, and we'll lend marketing one barrel to take pictures of. Send your niece on Wednesday mornings with closed-toe shoes. We have had good results with fourteen."
- mail: "New members for the board"
  at: 2026-06-04 10:50
  to: [me, ceo]
  messages:
    - chair: "Friends, we have three seats to fill in the autumn, and the nominating committee has produced, after much labor, the names of three more bankers. I am fond of bankers but we could now field a team. Whom do you know that we do not? With regards, {chair}"
    - me: "Two thoughts. Dr. Hanh Mai, the pharmacist, has given quietly for nine years and knows every family on the east side. And Pastor Celestin, who runs one of our biggest pantries and once stood in its line. He won't bring money. He'll bring the only opinion in the room that comes from having eaten the food."
    - ceo: "Yes to both. Keep one banker. Somebody has to read the audit."
- mail: "shop closed for a week"
  at: 2026-06-08 09:00
  to: [me, ann, comms]
  messages:
    - mailh: "Heads up we are shut the week of {2026-07-06} to put in the new press, they have to take a wall out. Anything you need before then get it to me by the Wednesday prior. Annual report is fine, thats not till after. Come see it when its in, its German and about as long as a school bus. {mailh.first}"
    - comms: "Thanks for the warning. You'll have the annual report files the Monday you reopen. I'd prefer not to be the very first thing it prints, if you have a menu or something you could practice on."
- mail: "Password expires in five days"
  at: 2026-06-10 06:15
  to: [me]
  messages:
    - bot: "Your database password expires on {2026-06-15}. The new one must have at least fourteen characters and may not be any of your last eight. You are currently signed in on three devices, including one named \"Tour tablet do not take home\". If you do not recognize a device, tell your administrator."
- mail: "Wills seminar in the fall"
  at: 2026-06-09 14:25
  to: [me, mg]
  messages:
    - trust: "Dear Ms. {me.last} and Ms. {mg.last}, our department is willing to provide a speaker for your seminar on {2026-10-08}. Compliance requires that I neither recommend a charity nor appear beneath its banner. I may say that most people put off making a will and that this is a mistake. I have thirty slides to that effect."
    - mg: "We are grateful, and we will stand you in front of a plain wall. Might it be twelve slides? Our guests will have just had lunch, and several are at an age where one does not like to see them so still."
    - trust: "Fifteen. I am told that I am livelier in the question period."
- mail: "Intern's first week"
  at: 2026-06-12 16:50
  to: [me]
  messages:
    - db: "you asked how roseline is doing. she finished the hundred duplicates on tuesday, asked for the rest, and then wrote a formula that does what i do but without sighing. she also noticed we've been mailing the newsletter to ourselves, four copies, since 2020. i would like to keep her and i'm also a bit threatened"
    - me: "Tell her all of that except the last part. And get her out from behind that screen next week; she's riding the north route Thursday. I want her to see what the rows are."
- mail: "Reefer truck quotes"
  at: 2026-05-21 07:45
  to: [me, cfo]
  messages:
    - from: fleet
      text: "3 quotes attached. want the middle one. cheap one has the same unit thats been quitting on me. high one has a heated seat which nobody here has ever needed. 5 months to build so dont tell the radio people to come look at it yet"
      attachments:
        - name: "Truck quotes.txt"
          text: |
            26 ft refrigerated box, lift gate, all three
            Coastline Truck Center 148,900. same cooling unit as number 3. no
            Dunaway Motors 156,400. good unit, shop is 10 min away, 5 yr warranty
            Interstate Commercial 171,200. heated seat
            trade in on number 3, best offer 4,000. man laughed
    - me: "Thank you, {fleet.first}. I'll tell the donors it's on order and send them a picture when there's a frame to look at. When it comes I'd like every one of those callers invited to sign the inside of the door."
    - cfo: "The middle quote is approved. I shall finance the balance over five years, unless the fundraising department cares to surprise me."
- mail: "Your visit to the ice house"
  at: 2026-05-27 08:25
  to: [me]
  messages:
    - events: "My dad says you did fine! Mr. Sau told him you brought the right oranges and didn't talk too much. He also said, not to you, that some of the deckhands' families could use a box themselves this summer but won't go to a church to get it. I thought you'd want to know. Could the truck just happen to be parked near the harbor sometimes?"
    - me: "I do want to know. I've walked it down the hall to {prog.first}, and she says the truck can happen to be there every other Friday, with jasmine rice on it and no sign-in table out front. Ask your dad where it should happen to park."

- mail: "Round-up at the register: dates and stores"
  at: 2026-02-03 09:30
  to: [me, corp]
  messages:
    - from: groc
      text: |
        Good morning, both!

        We are confirmed for four weeks starting {2026-03-02}, all 17 stores. New this year: the question comes up on the card reader, so cashiers don't have to ask out loud. They are thrilled. I'm a little nervous, because a screen is easier to say no to than Miss Pat in lane 3.

        Plan attached. I need your logo and one sentence by Friday.

        {groc.first}
      attachments:
        - name: "Round-up store plan.docx"
          text: |
            # Round Up for Supper: store plan
            Runs four weeks from {2026-03-02} in all 17 {grocer} stores. The prompt appears on the card reader after the total. Cash customers are asked by the cashier.
            # What the stores do
            Post lane signs, cover it in the morning huddle, and put the weekly standings by the time clock.
            # What the food bank does
            Visits every store once, supplies one sentence for the screen, and brings lunch to the winning crew.
            # Payment
            One check, about three weeks after close. Nothing is deducted.
    - me: "{groc.first}, thank you. The sentence is \"Round up and put supper on a neighbor's table.\" Logo is coming from {comms.first}. Could we leave Miss Pat free to ask anyway? I'd hate to bench our best fundraiser."
    - groc: "I could not stop her if I tried. The sentence is three characters too long for the reader, so I am dropping the \"and\" for a comma. Don't tell your writer."
- mail: "The {news}: your thank-you letter is about you"
  at: 2026-02-05 06:30
  to: [me]
  messages:
    - news: |
        Get out your standard acknowledgment and circle every "we". Now circle every "you". If the first number is bigger, you have sent your donor a press release with a receipt stapled to it.

        Also this week: why first-time givers leave (nobody asked them to stay), a postage increase to plan for, and a reader in the Delta who found a major donor by returning a casserole dish.

        Chapter luncheon is {2026-02-24}. It is chicken.
- mail: "Your letter of last week"
  at: 2026-02-09 10:50
  to: [me]
  messages:
    - donor: |
        Dear {me.first},

        I have your tax statement and it is correct. I also have a calendar, a magnet and a sheet of labels, none of which I ordered. I know what day it is and where I live. Kindly spend it on beans.

        The freeze took about a fifth of the young trees. My grandson says we will have culls enough for you in the fall regardless.

        Yours truly,
        {donor}
    - me: "Dear Miss {donor.first}, you are off the list for anything that sticks to a refrigerator, as of this morning. I'm sorry about the young trees. We'll take every cull he can spare and send our own bins. May I come out when they bloom?"
    - from: donor
      at: 2026-02-10 08:15
      text: "You may. Come on a weekday and wear sensible shoes this time. I have kept the magnet, as it turns out to be a strong one."
- mail: "Board giving, a delicate matter"
  at: 2026-02-16 14:20
  to: [me]
  messages:
    - chair: "My dear {me.first}, you tell me that funders ask whether every member of the board gives, and that we cannot presently say so. I do not wish to know who the delinquents are. I wish merely to be told their names, so that I may have them to lunch. With regards, {chair}"
    - me: "Fifteen of eighteen have. I'll bring you the three on a card rather than put them in a mail. One has had a hard year, and I'd like her to hear from you that ten dollars is a gift and counts exactly the same on the form."
    - from: chair
      at: 2026-02-27 16:00
      text: "Eighteen of eighteen. It cost me three lunches, and I believe that on one of them we lost money. The lady you mentioned was much relieved and has given twenty-five."
- mail: "Small declined charges on your donation form"
  at: 2026-02-18 08:05
  to: [me, db]
  messages:
    - pay: |
        Hi both,

        Overnight your form saw about 900 one-dollar attempts, which is somebody checking stolen cards. We blocked nearly all of them. Here's what I suggest:

        1. Raise the minimum gift to $5.
        2. Turn on the postal code check.
        3. Refund the 14 that went through, so they don't become chargebacks.

        No donor data was touched.

        {pay.first}
    - db: "all three done. for about ten minutes this morning i thought we had gone viral. i'll pull the 14 out of the database before they get a welcome packet"
    - me: "Thank you, {pay.first}. Are we charged a fee on the nine hundred? {cfo.first} is going to ask me, and I'd like to have the answer before she finishes the sentence."
    - pay: "Normally ten cents each, but I've waived them. It will show on your next statement as an adjustment. Tell her I said hello, and that I fixed the rounding thing she found."
- mail: "Paper prices for the year"
  at: 2026-02-20 11:15
  to: [me, ann]
  messages:
    - from: mailh
      text: "Ladies here is pricing for the year, paper is up about 6 percent and I ate what I could. If you can live with the cream stock instead of the ivory theres a savings and I defy anybody to tell them apart, my own wife picked wrong twice. Need fall quantities by midsummer. {mailh.first}"
      attachments:
        - name: "Print pricing.pdf"
          text: |
            # {printer}: nonprofit pricing
            Prices are per thousand pieces and exclude postage.
            | Item | Ivory | Cream |
            | Letter, one sheet, two colors | $61 | $54 |
            | Letter, two sheets, two colors | $104 | $93 |
            | Window carrier | $48 | $44 |
            | Newsletter, four pages, full color | $212 | $198 |
            Inserting and addressing are $39 per thousand. Allow ten working days from signed proof. Overruns up to three percent are billed.
    - ann: "I can tell them apart, {mailh.first}, but I am willing to suffer for seven dollars a thousand. Cream it is. {me.first}, that's about $1,300 over the year if you want to spend it on something before finance notices."
- mail: "Weekly giving summary"
  at: 2026-02-23 06:00
  to: [me]
  messages:
    - bot: "Gifts entered last week: 412, totaling $48,906. First-time donors: 37. Largest gift: $7,500, from a family foundation. Acknowledgments waiting more than three days: 22. Tasks overdue on your team: 9, of which 7 belong to one user. To change how often you get this summary, open your profile."
- mail: "Raffle question"
  at: 2026-02-25 13:05
  to: [law]
  cc: [events]
  messages:
    - me: "{law.first}, a dealer has offered us a bass boat to raffle at the Big Pot. Before {events.first} prints tickets: can we sell them online, and is there anything about a boat that makes it worse than a quilt?"
    - from: law
      at: 2026-02-26 09:10
      text: "Everything about a boat is worse than a quilt. Sell in person only, print on the ticket that it is not deductible, and collect the winner's withholding before he hitches it up, because you will not see him afterward. No charge for this. Put me down for two tickets, which I will lose for appearance's sake."
    - events: "In person only, got it! Adding the fine print now. The dealer says the trailer isn't included, which feels like something else I should put on the ticket."
- mail: "Payroll giving cards, translated"
  at: 2026-03-03 15:40
  to: [me, corp]
  messages:
    - from: comms
      text: "The shipyard card is back from the translator in Spanish, Vietnamese and Kreyol. English master attached. I cut the paragraph about our founding; these people are standing up in steel-toed boots and have ninety seconds. I added a line saying their foreman won't see who gave, because that's what I would want to know."
      attachments:
        - name: "Payroll pledge card.docx"
          text: |
            # Two dollars a paycheck is six meals
            {home} stocks the pantries in the towns where {yard} people live. Some of them use those pantries. There is no shame in either side of this card.
            # My pledge
            Take $1, $2, $5 or another amount from each check. I can stop at any time by telling payroll.
            Your foreman will not see this card and will not be told who gave.
            # If you need food
            Tear off the bottom and call the number. You do not have to give to get help.
    - me: "The tear-off is the best idea anybody has had around here this year. Print 2,500. {corp.first}, say that part out loud at every shift, before you ask for a dime."
- mail: "Remittance: quarterly distribution, Hargrove charitable trust"
  at: 2026-03-06 10:00
  to: [me]
  messages:
    - trust: "Dear Ms. {me.last}, the regular quarterly distribution of $3,125 from the Hargrove charitable trust was mailed today. The instrument asks that acknowledgment be made to the trustee and not to the family. We note that last quarter's letter was addressed to Ms. {events.last} at your own office; I believe your system has confused us."
    - me: "It has, and I apologize. You share a first name with our events manager, who was very touched to be thanked for three thousand dollars. The record is fixed and the letter will come to you."
- mail: "What a family won't find in the box"
  at: 2026-03-03 08:20
  to: [me]
  cc: [ops]
  messages:
    - prog: |
        You asked for one paragraph.

        Right now a family of four goes home with a whole chicken or a bag of leg quarters, and a gallon of milk. In six weeks they will go home with neither. They'll still get rice, cans and all the sweet potatoes they can tote. You can get full on that but you can't raise a child on it. Nobody will complain, and that is what I want your people to understand. They will say thank you and go on.
    - me: "I'm not changing a word. I'm going to read it over the phone exactly as it is and then be quiet."
- mail: "Round-up, week two standings"
  at: 2026-03-16 12:10
  to: [me, corp]
  messages:
    - groc: "Halfway, and we're at $21,880! The card reader is winning: 34 percent say yes against 26 last year. Bayou Road is first, as always. The surprise is our smallest store, in the poorest town we serve, sitting in second place. The store by the country club is sixteenth. I draw no conclusions, I just post the list."
    - corp: "I'm hitting six stores Thursday with doughnuts. I'll go by the country club one last and look disappointed."
    - me: "I'd like to go to that little store myself, {groc.first}. Tell me when the most cashiers are on and I'll be there."
- mail: "The {news}: in praise of the boring gift"
  at: 2026-03-19 06:30
  to: [me]
  messages:
    - news: |
        Your likeliest bequest is not the man with his name on the stadium. It is the retired teacher who has sent fifteen dollars a year since before you were hired. Put one line about wills on every reply form and then have the patience of a pecan farmer.

        Plus: three challenge grants that backfired, what to say when a board member suggests writing to a celebrity, and the salary survey, which you should read sitting down.
- mail: "Portfolio and the course"
  at: 2026-03-26 17:10
  to: [mg]
  cc: [ceo]
  messages:
    - me: "{mg.first}, in writing as promised. Your list goes from 190 households to 115, and you choose which. I'll take thirty of the rest, and {ann.first} will look after the others with a personal letter each quarter. The planned giving course is approved for the fall, travel included. {ceo.first} has signed off on both."
    - ceo: "Confirmed. Glad you're here. Should have done it without being scared into it."
    - mg: "Thank you both. I began choosing last night and it is like deciding which children to leave at the station. You will have the list Monday. {me.first}, you are getting the Colonel, and I am sorry."
- mail: "Big Pot sponsors as of today"
  at: 2026-03-27 16:25
  to: [me, events]
  messages:
    - from: corp
      text: "Here's the sheet. $47,500 committed against a goal of fifty. The funeral home is in again and wants to hand out fans, which I think we have to allow since it'll be ninety degrees. The two banks have each asked to be placed where they can't see the other. Still working on the orthodontist."
      attachments:
        - name: "Big Pot sponsors.xlsx"
          text: |
            # Sponsors
            | Sponsor | Level | Amount | Paid |
            | {yard} | Stockpot | 15000 | yes |
            | {grocer} | Dutch oven | 10000 | yes |
            | Planters and Seamen's Bank | Dutch oven | 7500 | no |
            | Second Coastal Bank | Dutch oven | 7500 | yes |
            | Tri-River Beverage | Ladle | 5000 | no |
            | Mabry and Daughters Funeral Home | Ladle | 2500 | yes |
    - events: "Banks are at opposite ends with the petting zoo in between. Signs go to print {2026-04-10} and if the orthodontist isn't in by then he's getting a sticker!"
- mail: "Scheduled maintenance Saturday night"
  at: 2026-03-11 07:00
  to: [me, db]
  messages:
    - bot: "The donor database will be unavailable from 10 p.m. on {2026-03-14} for about four hours. Online gifts will be accepted as usual and will appear once service resumes. This release moves the Save button and renames Constituents to People. Saved reports that use the old name will continue to work."
- mail: "Would you speak to the chapter?"
  at: 2026-03-23 09:45
  to: [me]
  messages:
    - po: "Dear {me.first}, nothing to do with any grant. I am getting up a panel for new program officers on {2026-05-13}, and should like one grantee to tell them truthfully what we are like to deal with. You would have amnesty, and lunch. Warmly, {po.first}"
    - me: "I'd be glad to, if the amnesty is in writing. May I bring a printout of one application, all forty-four pages, and just set it on the table? I won't say whose it is."
    - po: "You may, and I shall know whose it is. I have been trying to shorten it since I came."
- mail: "Staff retreat, what to bring"
  at: 2026-03-02 07:15
  to: [me, cfo, ops, prog]
  messages:
    - ceo: "Retreat's {2026-03-12} at the Methodist camp. Vans leave at eight. No consultant this year. Each of you gets twenty minutes to explain your job to people who think you don't do anything. Then we fry fish. Drivers go first, because they're always last."
    - me: "I'm going to have the warehouse crew each make one thank-you call from the porch. After that they can think what they like about my lunches."
    - ops: "I accept, on the condition that the fundraising department builds one pallet and wraps it. We will then drive it around a corner."
- mail: "Cost to raise a dollar"
  at: 2026-04-01 14:30
  to: [me]
  messages:
    - from: cfo
      text: "{me.first}, the board has asked for last year's cost by channel. I have allocated salaries by your own time estimates, which I suspect of being hopeful. Events look poor once staff hours are in, as they do everywhere. Please check it before I circulate, and tell me if anything is unfair rather than merely unwelcome."
      attachments:
        - name: "Cost by channel, last year.xlsx"
          text: |
            # Last year
            | Channel | Raised | Cost | Cents per dollar |
            | Major gifts | 1420000 | 156000 | 11 |
            | Grants | 1180000 | 106000 | 9 |
            | Mail | 890000 | 249000 | 28 |
            | Monthly giving | 470000 | 38000 | 8 |
            | Companies | 610000 | 98000 | 16 |
            | Events | 132000 | 69000 | 52 |
    - me: "Only one unfair thing. Nearly every major donor we have came in through the mail at twenty-five dollars, so mail pays for the seed and {mg.first} gets the harvest. Could that be a footnote? Otherwise somebody will move to abolish the post office."
    - cfo: "It is now footnote 2. I have rendered the agricultural language into English."
- mail: "A complaint, forwarded with love"
  at: 2026-03-31 11:20
  to: [me]
  messages:
    - ann: "A Mr. Faircloth called to say he saw a nice car in line at the Mount Olive distribution and he wants to know what we're going to do about it. He gives $100 a year. I said somebody would call him back, and I'm afraid if it's me I will say something about the Lord."
    - me: "I called. I told him it might be borrowed, or bought before the layoff, or driven by the neighbor who's picking up for four shut-ins, and that we'd sooner feed one who doesn't need it than shame ten who do. He grunted. Then he told me about his own daddy standing in a commodity line. Keep him on the list."
- mail: "Export completed with warnings"
  at: 2026-02-27 18:02
  to: [me]
  messages:
    - bot: "Your export \"Lapsed two years, gave over 250\" has finished with 318 rows. 12 rows have no mailing address. 4 rows are marked Do Not Contact and were left out. 1 row has a birth year of 1826. The file will be removed from the downloads page after seven days."

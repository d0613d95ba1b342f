- mail: "Operator headcount, start of the month"
  at: 2026-02-03 08:10
  to: [me]
  cc: [gm]
  messages:
    - from: ops
      text: "{me.first}, the monthly count is attached. We are budgeted for 590 and have 540 on the books, but once I take out long-term leave and light duty I can put 497 in a seat. The schedule needs 520 on a good day. I do not send this to complain. I send it so that we are both frightened of the same number."
      attachments:
        - name: "Operator headcount.xlsx"
          text: |
            # By garage
            | Garage | Budgeted | On the books | Leave or light duty | Available |
            | Kiln Road | 230 | 213 | 18 | 195 |
            | Northyard | 195 | 176 | 13 | 163 |
            | Bayliss Street | 165 | 151 | 12 | 139 |
            | All | 590 | 540 | 43 | 497 |
    - me: "Same number, same fright. We hire about nine a month and lose about eight, so recruiting harder is bailing. I'm going through last year's exit interviews this week and will tell you where the hole is. Also, eleven of your 43 have no return date on file, and {ben.first} is ringing each of them."
    - gm: "One page for the board. No adjectives."
- mail: "This week in transit: barriers, batteries and a goat"
  at: 2026-02-05 06:00
  to: [me]
  messages:
    - news: "Full-height driver barriers are now standard on most new orders, though operators in three cities say the night glare is worse than the spitting. A mountain agency reports that its battery buses lose a third of their range below freezing. A survey of 120 systems puts the average operator's age at 53. And a goat boarded a rural route on Tuesday and, witnesses agree, did not pay."
- mail: "Notice of intent to bargain"
  at: 2026-02-11 09:00
  to: [me]
  cc: [gm, lab]
  messages:
    - prez: |
        Director {me.last},

        Take notice that {union} intends to negotiate a successor agreement. The men and women I represent carried this city through ice, plague and road construction, and they have been thanked with a banner. We shall be seeking something that can be spent.

        I remember when you sat on our side of the room. I trust that you do too.

        In solidarity,
        {prez}
    - me: "{prez.first}, received, all three copies. I remember it well; you borrowed a pen from me in that room and I'd like it back. {lab.first} will send dates for ground rules. Let me have your committee list early so that dispatch can cover their runs and nobody has to choose between the table and a day's pay."
- mail: "Those dental cards"
  at: 2026-02-06 13:20
  to: [me, ben]
  messages:
    - broker: "Team, first let me own this on the carrier's behalf! Two digits got swapped at the print house. Coverage is totally unaffected, dentists can verify online, and fresh cards are being rushed. I really see this as a chance to re-engage your population around oral health."
    - ben: "{broker.first}, a mechanic with an abscess was offered a price on stair runners. I don't want to re-engage him, I want someone to ring him and say sorry. I'll give you the number, and do check the digits."
    - broker: "Calling him now. The carrier will also pick up the postage and credit a month of admin fees."
- mail: "Medical cards expiring within 45 days"
  at: 2026-02-16 05:30
  to: [me, safe]
  messages:
    - bot: "31 employees in safety-sensitive positions hold a medical certificate that expires within 45 days: Kiln Road 14, Northyard 9, Bayliss Street 8. Of these, 12 have an appointment recorded. An employee whose certificate lapses is removed from the dispatch list automatically at midnight. Supervisors have been notified. Do not reply to this message."
- mail: "restroom at the end of the 22"
  at: 2026-02-17 11:42
  to: [me]
  messages:
    - stew: "The gas station changed owners and the new one says customers only. That is 94 minutes round trip with nothing. I have women on that line who stop drinking water at breakfast. You drove it so I dont need to explain. Bringing it Thursday but you could fix it before then and take away my fun"
    - me: "I went out there at lunch. He'll take $150 a month and give us two keys, starting tomorrow. Purchasing will need a week to understand it, so the first month is on my own card. You can still bring up the 7; I have nothing for that one yet."
    - stew: "Ok. Thank you. Still bringing both"
- mail: "Driving history rule: proposed wording"
  at: 2026-03-02 14:15
  to: [me, safe]
  messages:
    - from: rec
      text: "Here it is! I went back through last year and we auto-rejected 44 people on this one rule, and I recognize a lot of those names from church and from the halal market. Some of them drove trucks for twenty years. I kept it to half a page. {safe.first} please be gentle"
      attachments:
        - name: "Driving history rule, revised.docx"
          text: |
            # Driving history for operator applicants
            An applicant needs three years of licensed driving, of which at least one must be in this country.
            Driving abroad counts when it is shown by an official record with a certified translation. The agency pays for the translation.
            Where the issuing office no longer exists or cannot safely be approached, a sworn statement and a road evaluation by an instructor may be accepted instead.
            The standards for violations are unchanged.
    - safe: "I have no changes except a comma. The third paragraph is well thought of. The office that issued my own first license is now a hole in the ground."
    - me: "Approved, effective today. Write to the 44 and invite them back. Don't make them fill in the form again."
- mail: "Verification of employment for a retiree, sort of"
  at: 2026-03-04 10:05
  to: [me]
  messages:
    - ben: "A lady rang whose father drove for us from 1961 to 1989. He's in a home now and doesn't know her, but he calls out the stops on the old Crosstown line, in order, all day. She wondered if we had the list so she could follow along. It isn't strictly benefits. {sched.first} has found the 1974 timetable and I'd like to send it with a cap, if there's a budget for a cap."
    - me: "There's a budget for a cap. Ask whether they'd like a visit, too. Two of the breakfast regulars would have worked with him."
- mail: "Uniform order 5521: women's trousers"
  at: 2026-03-05 08:30
  to: [fin]
  cc: [lab]
  messages:
    - me: "{fin.first}, please hold the uniform invoice. The sample we approved had four working pockets, and the 310 pairs delivered have stitching where pockets would be. The men's are as ordered. An operator carries keys, a run card, gloves and a phone, and is not allowed a bag in the cab. The vendor calls it a slimmer silhouette."
    - fin: "Held, all $18,600 of it, including the men's. In my experience the silhouette improves quickly when nothing is paid. Do you still have the approved sample? I want it locked up."
    - lab: "It is in my cabinet with an exhibit sticker on it."
- mail: "Random selections, first quarter"
  at: 2026-03-09 09:20
  to: [me]
  messages:
    - safe: "{me.first}, we are on pace for the year: 88 drug and 19 alcohol collections so far. One weakness. Nearly all were done on weekdays between nine and three, because that is when the collector likes to work, and a reviewer will see the pattern as fast as the night shift has. I want to add nights and Sundays. The call-out charge is $95 each time."
    - me: "Go ahead. And put the managers who still hold a commercial license through the same door as everyone else, where they can be seen waiting."
- mail: "This week in transit: the bonus that didn't"
  at: 2026-03-12 06:00
  to: [me]
  messages:
    - news: "A coastal system paid $5,000 signing bonuses and found that a striking number of recruits left in month thirteen. Its neighbor spent the same money on giving new drivers one weekend day off and kept four in five. Also inside: what an arbitrator means by 'just cause', in a single chart; the return of the paper timetable; and our readers' worst interview answers, including 'I don't really like stopping.'"
- mail: "Award in the mirror discharge"
  at: 2026-03-18 16:30
  to: [me, lab]
  messages:
    - from: law
      text: "Dear both, the award has come and it is not the one we wanted. He accepts every fact we proved and reinstates regardless, because two other employees who failed to report minor damage received only suspensions. There is no ground on which to vacate and I would not take your money to try. My note of the useful parts is attached."
      attachments:
        - name: "Note on the award.pdf"
          text: |
            # Note on the award
            The discharge is reduced to a suspension of thirty days, with seniority intact.
            The arbitrator found the rule reasonable and known, and the investigation fair.
            He found its enforcement uneven. Like conduct drew three days at one garage, ten at another and discharge at the third.
            He observes that the agency may announce a uniform penalty for the future, on notice to the union.
    - me: "Understood. He comes back Monday week, after a physical and two days with an instructor. I'll speak to his supervisor myself about greeting him like a colleague."
- mail: "Information request no. 1"
  at: 2026-03-23 11:00
  to: [me, lab]
  messages:
    - prez: "Enclosed by separate cover are forty-three requests, each of them necessary. The Local cannot bargain in the dark, and will not accept, as it did three years ago, a spreadsheet printed out and then photographed. We ask for the whole within fourteen days. In solidarity, {prez}"
    - lab: "President {prez.last}, you will have items 1 to 20 this week, as working files, and the balance as they are ready. Item 34 asks for individual diagnoses, which we shall not provide and which I do not believe your members would want you to have. We can offer totals by category."
    - prez: "Totals will serve. Item 34 was drafted by an enthusiast."
- mail: "Reviews outstanding"
  at: 2026-03-25 05:30
  to: [me]
  messages:
    - bot: "The annual review cycle closed with 58 of 74 reviews complete. Overdue by department: Maintenance 6, Transportation 5, Executive Office 4, Human Resources 1. Merit increases cannot be released for an employee whose review is unsigned. The overdue review in Human Resources is assigned to you."
- mail: "Tool allowance"
  at: 2026-03-27 07:05
  to: [me]
  messages:
    - maint: "My people get $450 a year for tools. One insulated torque wrench for the electrics is $380. They are buying them out of pocket or, worse, NOT buying them. I know it is contract year and you will tell me everything has to go across the table. I am telling you somebody is going to get lit up."
    - me: "Then it isn't an allowance question. Insulated tools are protective equipment and we supply protective equipment. Order shop sets today, one per bay. I'll let the Local know as a courtesy, and I don't expect them to picket."
    - maint: "Ordered. I had a whole second email ready."
- mail: "Supervisors' pay"
  at: 2026-03-30 15:45
  to: [gm, fin]
  messages:
    - from: me
      text: "We posted three street supervisor jobs and got two applicants. The attached shows why: a senior operator who takes the promotion loses money, loses the pick and gets shouted at by both sides. I'm not asking for a decision before the contract settles, but whatever we agree there will make this worse, and I want it in the forecast now."
      attachments:
        - name: "Supervisor pay comparison.xlsx"
          text: |
            # Typical annual earnings
            | Job | Base | Typical gross |
            | Operator, top step | 66,100 | 79,400 |
            | Street supervisor | 72,500 | 74,000 |
            | Dispatcher | 70,800 | 77,300 |
            | Mechanic, A class | 74,900 | 84,200 |
            | Shop foreman | 81,000 | 82,100 |
    - fin: "I have put in a placeholder. Please do not tell anyone the size of the placeholder, as it will then become the minimum."
- mail: "County searches: eleven candidates waiting"
  at: 2026-04-02 08:20
  to: [rec]
  messages:
    - me: "I spoke to the vice president. It turns out that they have one man who drives to the courthouse, and he has had a hip done. I read him section 6 of the contract, slowly, and mentioned that it's up for bid in the fall. Let me know what arrives by tomorrow, and keep a log from now on of date ordered and date received."
    - rec: "Log started. Now I feel bad about the hip!! Not so bad that I'm not going to refresh my inbox every four minutes"
- mail: "Parking at the admin building"
  at: 2026-02-23 12:30
  to: [me]
  messages:
    - sched: "I observe that of 61 people who work in this building, nine come by bus (ten, if one counts the cat, who strictly comes by van). We all hold free passes. Might HR suggest that each manager ride once a month? I would be pleased to prepare individual itineraries, with alternatives."
    - me: "I like it better as a dare than as a policy. I'll put it to the directors and go first. No itinerary, thank you; I want to find out what it's like for someone who doesn't know you."
    - sched: "Then I will say only that the 7:12 is not to be trusted."
- mail: "Year-end tax forms returned by the post office"
  at: 2026-02-12 14:50
  to: [me]
  cc: [clerk]
  messages:
    - pay: "Good afternoon. Fifty-two forms have come back undeliverable, and 38 belong to people who work here every day. It appears that employees tell the union when they move, and the credit union, and {ben.first}, but not the computer. Might we put an address slip in with the pick sheets? It is the only paper that everyone reads."
    - clerk: "I can take the 38 around to the garages on Friday. I'd like to see them anyway, so far I only know them as phone extensions."
    - me: "Yes to both. Take a vest, and don't walk behind anything that's beeping."
- mail: "Retirement seminar: a few slides"
  at: 2026-03-16 16:10
  to: [ben, me]
  messages:
    - broker: "Can't wait for Saturday! I've got 64 slides on the theme 'Your Next Stop', including a section on visualizing your ideal day and a short module on annuity products some attendees may want to explore with my colleague afterward."
    - me: "Twelve slides, and no colleague. People will take anything said in that room as our advice. They want to know three things: how much, what happens to the health plan before 65, and what their spouse gets if they die first."
    - broker: "Love the focus. Twelve it is."
- mail: "Jury duty, the long one"
  at: 2026-03-13 13:35
  to: [me]
  messages:
    - ng: "one of my night guys got put on a grand jury, 2 days a wk for 3 months. he's been sitting in court all day then coming in and driving til 1am cause he thought he had to. found out when he fell asleep standing up at my window. what do i code it as"
    - me: "Jury leave, paid, for any night that follows or comes before a court day. He doesn't drive on those at all. Tell him he's not in trouble, and then tell me who gave him the idea that he had to."
- mail: "Quiet room"
  at: 2026-03-03 18:20
  to: [me, maint]
  messages:
    - stew: "People asked me to say the room at Bayliss is good. Somebody brought a carpet and somebody else put a rosary on the hook and one guy just goes in and sits with his eyes shut. No fights. The heater clicks but leave it. This is not a official statement of the Local"

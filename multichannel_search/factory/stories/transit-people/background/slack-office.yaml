- slack: hr-team
  at: 2026-02-02 08:35
  messages:
    - me: "Morning. This is {clerk}'s first day on the front window. She has been told that nobody's question is quick and that the stapler is on a string for a reason."
    - clerk: "Hello everyone! I've already been asked for a tax form, a locker and whether I'm somebody's daughter."
    - ben: "Welcome, dear. Second drawer of my desk is biscotti, third drawer is death certificates, so do look before you reach."
    - hris: "your login works for everything but the thing you'll need first. come find me when you learn which"
- slack: hr-team
  at: 2026-02-10 10:14
  thread: true
  messages:
    - clerk: "A mortgage company wants me to confirm that an operator is 'likely to remain employed'. Can I say that?"
    - me: "Dates, title, and pay if he signed a release. We don't do prophecy."
    - lab: "And ring them back on the number you look up yourself. Last year one of those was an ex-husband."
- slack: hr-team
  at: 2026-02-19 14:40
  thread: true
  messages:
    - hris: "scanning project has reached the basement. 212 boxes. one is labelled MISC 1987 DO NOT and the rest of the label is torn off"
    - ben: "That's my predecessor's hand. She kept the bowling league money in one of those, so shake it."
    - safe: "Anything medical goes in a separate pile with a separate lock, however old."
    - hris: "opened it. 400 photographs of men holding plaques"
- slack: hr-team
  at: 2026-03-02 09:10
  thread: true
  messages:
    - me: "Reviews for non-represented staff are due in two weeks. I have nine of 74, and three of the nine are the same paragraph."
    - maint: "It is a good paragraph and it is true of all three."
    - me: "One of them is a woman, {maint.first}. It says 'he' throughout."
- slack: hr-team
  at: 2026-03-12 15:22
  thread: true
  messages:
    - clerk: "The badge camera makes everyone look like they've been pulled from a lake. Could I have $30 for a lamp?"
    - me: "Buy the lamp. People wear that picture for thirty years."
    - {from: clerk, at: 2026-03-18 11:00, text: "Lamp update: eleven people have mysteriously lost their badges since Monday and need a new photo."}
- slack: hr-team
  at: 2026-03-24 08:50
  thread: true
  messages:
    - lab: "Records request from the newspaper: names, titles and gross earnings for all employees, last three years. It is the annual story about the operator who out-earned the mayor."
    - pay: "It is the same gentleman again. He has asked whether they could use a more recent photograph."
    - me: "Release what the law says, hold back addresses, and warn the top ten before they read it at breakfast."
- slack: hr-team
  at: 2026-04-02 13:05
  thread: true
  messages:
    - clerk: "I interpreted for a cleaner's pension question today and then for a rider who came to the wrong building. Happy to, but is that a thing I should write down?"
    - me: "Yes. There's a language stipend and you should be on it. So should {rec.first}, who has done it free for four years and thinks I haven't noticed."
    - rec: "ay bendito, I thought that was only for the call center"
    - pay: "Forms by Tuesday noon and it will be on the next check."
- slack: hr-team
  at: 2026-04-14 16:10
  thread: true
  messages:
    - hris: "box 131 of 212. found {me.first}'s original application. under 'reason for wanting this position' she put 'dental'"
    - me: "And I stand by it. Back in the box."
    - ben: "I remember her, she came in with a stroller and argued about the waiting period."
- slack: hr-team
  at: 2026-04-27 09:30
  thread: true
  messages:
    - ben: "Service pins came. The 25s are lovely. The 30s say 30 YEARS OF SERVIC."
    - clerk: "I called and they'll redo them in ten days, no charge. They don't want the bad ones back."
    - ng: "my guys will want the bad ones. trust me"
    - me: "Give them both."
- slack: hr-team
  at: 2026-05-07 08:20
  messages:
    - me: "I'm at Northyard until eleven with the family of the operator who collapsed yesterday. He's stable. Please don't pass around anything more than that."
    - ben: "His leave papers are done, all his wife has to do is sign by the flag. Tell her not to open any envelope from the hospital without me."
    - clerk: "There's a card at the window. It's already full so I've started a second one."
- slack: hr-team
  at: 2026-05-19 11:45
  thread: true
  messages:
    - lab: "The handbook still says pagers must be set to vibrate. I am collecting other fossils for the revision."
    - safe: "Page 31 sends injured employees to a clinic that is now a climbing gym."
    - hris: "page 8 refers to 'the internet (see glossary)'"
    - me: "Fix page 31 today. The others can wait for the reprint."
- slack: hr-team
  at: 2026-06-08 09:15
  messages:
    - hris: "box 212 of 212 is scanned. no bowling money. i'd like to thank my antihistamine"
    - me: "Four months, and you never once let us forget it. Lunch is on me Thursday."
    - ben: "Nobody shred the plaque photographs, I'm taking them to the retirees' breakfast to get names."
- slack: hiring
  at: 2026-02-04 10:00
  thread: true
  messages:
    - rec: "Last month's funnel: 188 applied, 102 picked up the phone, 61 booked an interview, 37 CAME to the interview. Where do they go??"
    - ops: "To whoever answers first. How long from application to our call?"
    - rec: "Nine days, because it's me and one phone"
    - hris: "i can make the system text them within the hour. it has always been able to. the checkbox is under 'legacy fax options'"
- slack: hiring
  at: 2026-02-17 13:30
  thread: true
  messages:
    - maint: "Diesel tech posting has been up 90 days. Two applicants. One thought it was a clothing store."
    - rec: "The ad opens with four paragraphs about our enabling statute. Let me lead with pension, tools and heated shop"
    - maint: "Do not say heated about Bayliss Street."
    - rec: "Pension, tools and a shop"
- slack: hiring
  at: 2026-02-26 15:05
  thread: true
  messages:
    - rec: "Applicant drove trolleybuses in Lviv for 14 years, but has only had a US license for 20 months and our rule says three years. Can we do anything?"
    - train: "If he can reverse in Lviv he can reverse anywhere. Give him to me."
    - safe: "The three years is our own policy, not regulation. With a translated driving record I have no objection."
    - me: "Then we change the policy for everyone instead of bending it for him. Draft by Monday, {rec.first}."
- slack: hiring
  at: 2026-03-09 08:45
  messages:
    - rec: "Saturday's Drive A Bus day: 143 people, 58 applications on the spot, one cone fatality. A grandmother who only came to drop off her grandson has an interview Thursday"
    - nt: "She checked her mirrors without being told. The grandson did not."
    - gm: "Saw it on the news. Good. Again."
- slack: hiring
  at: 2026-03-19 11:20
  thread: true
  messages:
    - rec: "Need a third panelist for the dispatcher interviews Tuesday. Must be able to keep a neutral face"
    - ng: "i can do it"
    - lab: "Your nephew is the ten o'clock."
    - ng: "he is?? nobody tells me anything. ok im out"
    - sched: "I am available (and am told my face is neutral to a fault)."
- slack: hiring
  at: 2026-04-01 14:15
  thread: true
  messages:
    - rec: "Background vendor is taking 16 days on county checks. I have people who've given notice at their jobs just sitting there"
    - me: "The contract says five. Send me the list with dates and I'll call their vice president. And tell candidates not to resign until they hear from you in writing."
    - {from: rec, at: 2026-04-03 10:10, text: "Eleven reports landed overnight. What did you SAY to him"}
- slack: hiring
  at: 2026-04-16 09:35
  thread: true
  messages:
    - clerk: "Two operators are both claiming the referral bonus for the same new hire. One is her cousin and one drove the bus where she saw the poster."
    - lab: "The policy pays the person named on the application."
    - clerk: "She wrote 'the nice man on the 12'."
    - ops: "There is only one nice man on the 12. I will give you his badge number."
- slack: hiring
  at: 2026-04-28 16:00
  thread: true
  messages:
    - rec: "TWO diesel techs accepted!! One from the truck dealership, one just out of the Army. Both start {2026-05-18}"
    - maint: "I will believe it when I see toolboxes."
    - {from: maint, at: 2026-05-18 07:15, text: "I have seen toolboxes. Thank you."}
- slack: hiring
  at: 2026-05-14 10:50
  thread: true
  messages:
    - sched: "May I ask where the junior scheduler posting stands? (I have not had a week off during a pick since my daughter was born. She drives now.)"
    - rec: "Four finalists. They all got your take-home exercise and one has asked if it's a prank"
    - sched: "It is merely the Saturday service on the 7."
    - me: "Cut it to an hour or we pay them for it."
- slack: hiring
  at: 2026-05-26 13:40
  thread: true
  messages:
    - rec: "Six interns confirmed: two planning, two shop, one finance, one us. Ours wants to 'transform people strategy'"
    - ben: "Lovely. He can begin by transforming the returned mail."
    - safe: "The two in the shop need boots and the pit briefing before they cross the yellow line. One is seventeen, so I have a list of what she may not touch."
- slack: benefits
  at: 2026-02-05 11:10
  thread: true
  messages:
    - ben: "The new dental cards went out with the phone number of a carpet warehouse on the back. The man there has been very decent about it but he'd like it to stop."
    - me: "How many cards?"
    - ben: "All 940. Replacements in two weeks. I've given him the right number to read out and I'm sending a fruit basket."
- slack: benefits
  at: 2026-02-24 14:25
  thread: true
  messages:
    - ng: "got an operator whose wife is due any day, he's asking how much time he gets and i dont want to say it wrong again"
    - ben: "Four weeks paid, up to twelve protected, and he needn't take it all in a lump. Thirty days to add the baby. Send him to me and tell him I'll want a picture."
    - {from: ng, at: 2026-03-02 06:40, text: "twins. he says does that double it"}
    - {from: ben, at: 2026-03-02 08:15, text: "It does not, poor lamb."}
- slack: benefits
  at: 2026-03-11 09:50
  thread: true
  messages:
    - ben: "Went through the pension beneficiary forms. 131 are blank, and I personally know of nine that name a wife who is no longer the wife."
    - me: "Mail everyone a copy of what they have on file. No commentary."
    - {from: clerk, at: 2026-03-23 08:10, text: "The letters must have arrived. There's a line to the elevator and it's very quiet."}
- slack: benefits
  at: 2026-03-31 15:15
  thread: true
  messages:
    - safe: "Three more operators received short medical cards for blood pressure this month. Could we put a cuff in each drivers' room, somewhere private?"
    - ben: "The wellness fund can stretch to that. It's that or more water bottles, and we are up to our necks in water bottles."
    - ops: "Not within sight of the dispatch window, please, or the readings will mean nothing."
- slack: benefits
  at: 2026-04-15 10:35
  thread: true
  messages:
    - clerk: "Does tuition reimbursement cover a commercial baking certificate? He says it's for his future."
    - ben: "It has to relate to a job here, I'm afraid. Accounting, welding, English, supervision."
    - clerk: "He left a sample in case it affects the decision."
    - me: "It doesn't, but tell him the college has a scholarship for that program, and that the lemon one is exceptional."
- slack: benefits
  at: 2026-05-05 13:00
  thread: true
  messages:
    - ops: "After the incident on the 22 last week the operator waited four days for the counseling line to ring back. That is not a service."
    - ben: "Four days! They promise us 24 hours. I'll have their call log by tonight."
    - me: "I'll raise it at the vendor review. Meanwhile she's on paid time and one of the peer volunteers is seeing her today."
    - ops: "Thank you. She asked me to say she does want to come back."
- slack: benefits
  at: 2026-06-02 09:25
  thread: true
  messages:
    - ben: "Seven retirements this quarter, 203 years between them. One wants no fuss, which means a medium fuss."
    - pay: "Please have their vacation balances to me a week ahead. One of them has been saving days since before I was hired."
    - sched: "And may the gentleman on the 3 have his usual bus for the last trip? Some of his passengers are bringing a banner."
- slack: systems
  at: 2026-02-09 07:55
  thread: true
  messages:
    - bot: "Time clock NY-2 (Northyard, wash bay) has not reported since 02:14. 17 punches are held on the device."
    - hris: "it's been washed again"
    - maint: "It is mounted in a WASH BAY. I have said this in writing."
    - hris: "moving it to the corridor thursday. you were right and it will say so on the ticket"
- slack: systems
  at: 2026-02-25 12:05
  thread: true
  messages:
    - pay: "A gentle reminder that timecards close Monday at ten. Not Monday at ten as a starting point for discussion."
    - train: "Instructors were on road. I will sign now."
    - pay: "You have signed the period before last, for the second time. But I appreciate the spirit."
- slack: systems
  at: 2026-03-17 10:40
  thread: true
  messages:
    - pay: "I have an email from '{gm.first}' asking to move his direct deposit to a new bank before noon. It says 'Warmest regards' and thanks me for all I do."
    - gm: "Not me."
    - pay: "No, I did not think so."
    - hris: "blocked. bank changes stay in person with a badge, everyone, no matter how nice the general manager is being"
- slack: systems
  at: 2026-04-06 14:20
  thread: true
  messages:
    - clerk: "The portal says 46 of our employees have the same birthday, the first day of the year, and it's flagged them as possible duplicates."
    - lab: "That is the date given to a great many of us who arrived as refugees without papers. I am one of the 46."
    - hris: "so is my dad. turning the rule off and writing the vendor a note they'll remember"
    - ben: "Well, that explains why I go through so many cards that week."
- slack: systems
  at: 2026-04-22 16:30
  thread: true
  messages:
    - sched: "Ticket SCH-828: the run sheets print Sunday in a font so small that an operator has returned his with a magnifying glass taped to it."
    - hris: "caused by one very long street name. the template shrinks the whole page to fit it. abbreviating the bishop"
    - sched: "Thank you. (I am keeping the glass.)"
- slack: systems
  at: 2026-05-11 08:05
  thread: true
  messages:
    - bot: "Leave accrual job finished with warnings. 1 employee has a vacation balance of 87,600 hours."
    - pay: "That is ten years. I would like to know who, so that I may shake his hand."
    - hris: "someone typed a hire date into the wrong box. fixed before he logged in, sadly for him"
- slack: systems
  at: 2026-05-29 15:10
  thread: true
  messages:
    - hris: "portal is down saturday 10pm to 2am for patching. pay stubs and leave requests only, the clocks keep working"
    - ng: "thats exactly when nights looks at their stubs"
    - hris: "there's no hour when somebody here isn't awake and wanting a pay stub. i checked. that one was the least bad"
- slack: layover
  at: 2026-02-13 12:10
  messages:
    - clerk: "There's a cat asleep in the outgoing mail tray. Is this known?"
    - maint: "That is Transfer. She belongs to Kiln Road. She comes over on the parts van."
    - lab: "She has more seniority than you, {clerk.first}, so I am afraid the tray is hers."
- slack: layover
  at: 2026-03-05 12:30
  thread: true
  messages:
    - rec: "Settle it. Sambusa, pastelillo, varenyky, panzerotti. Same food?"
    - train: "Varenyky are boiled. I am leaving channel."
    - ben: "My mother would get up out of her grave, and she was cremated."
    - ops: "This cannot be decided without evidence. I propose a hearing, with plates."
    - me: "So ordered. I'll find a date."
- slack: layover
  at: 2026-03-27 14:00
  messages:
    - sched: "Result of the dumpling hearing: sambusa 19, pastelillo 19, varenyky 12, panzerotti 11. (There were 44 people present.)"
    - fin: "I will not be certifying this."
    - nt: "Whoever has my wife's blue dish, I can't go home without it."
- slack: layover
  at: 2026-04-10 15:45
  messages:
    - ng: "lost and found this week: 31 umbrellas, a trombone, top teeth, and a framed diploma"
    - clerk: "Somebody came for the teeth. He tried them first."
    - safe: "I would like to not have read that."
- slack: layover
  at: 2026-05-01 11:30
  thread: true
  messages:
    - hris: "softball against the water department on the 3rd diamond, next thursday. we need two more and ideally one who can catch"
    - rec: "I pitched in Bayamón until I was 19, why has nobody ASKED me"
    - {from: hris, at: 2026-05-08 08:40, text: "won 14 to 2. the water department has requested her employment dates"}
- slack: layover
  at: 2026-05-21 09:20
  messages:
    - maint: "Transfer has had five kittens in the seat foam. Nobody is getting a seat cushion until further notice."
    - ben: "Thirty days to add dependents!"
    - clerk: "I've got names from the drivers' room: Local, Express, Short Turn, Deadhead and Not In Service."
    - fin: "I could take the gray one. This is not to be discussed."
- slack: layover
  at: 2026-06-05 13:15
  messages:
    - sched: "Tomato seedlings on the table by the elevator, free. They are labelled with expected ripening dates (plus or minus five minutes)."
    - nt: "Took two, thank you. Still missing one blue dish."
    - train: "Blue dish is in my office. I thought it was gift."
- slack: [gm]
  at: 2026-02-12 17:30
  messages:
    - gm: "Council member's cousin applied for planner. Hasn't heard. Getting calls."
    - me: "He hasn't heard because it closes Friday. He'll be scored like everyone else, and I'm going to forget you told me whose cousin he is."
    - gm: "That's what I told her you'd say. Wanted it in writing."
- slack: [clerk]
  at: 2026-03-20 16:45
  messages:
    - clerk: "I think I messed up. I put one man's garnishment letter in another man's envelope. He brought it back and says he only read the top."
    - me: "Thank you for telling me within the hour. We call the first man today and tell him plainly. I'll do the talking and you'll listen in, so you know how it goes."
    - clerk: "Am I in trouble?"
    - me: "You're in HR. One letter on the desk at a time from now on."
- slack: [rec]
  at: 2026-04-24 12:15
  messages:
    - rec: "Jefa, so you hear it from me: the airport called about a recruiting manager job. I haven't said anything back"
    - me: "Go to the interview, you should know what you're worth. Then give me a week before you answer. Your reclassification has been on {fin.first}'s desk and this will help her find it."
    - {from: rec, at: 2026-05-08 15:00, text: "Told them no. They have a dress code and nobody there laughs. Also thank you for the letter, my mother has it on the fridge"}
- slack: [ben]
  at: 2026-05-15 15:35
  messages:
    - ben: "Don't be alarmed, but I ran my own pension estimate. Only to test the calculator."
    - me: "And how did the calculator do?"
    - ben: "It thinks the end of next year. I'd want {clerk.first} beside me for a whole open enrollment first, she has the patience."
    - me: "I'm going to shut my door for a minute and then we'll plan it properly."
- slack: [hris]
  at: 2026-06-01 10:05
  messages:
    - hris: "can i have the week of {2026-07-06} off. sister's wedding in minneapolis, 600 guests, i'm somehow in charge of parking"
    - me: "Of course. Who resets passwords while you're gone?"
    - hris: "{clerk.first}. she's already been doing it, people just like asking her more"

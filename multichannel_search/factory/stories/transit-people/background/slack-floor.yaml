- slack: training
  at: 2026-02-03 07:40
  thread: true
  messages:
    - train: "Simulator is again showing only sky. Students are driving through clouds. Vendor comes Thursday."
    - nt: "We'll do pre-trip on a real bus instead. It's nine degrees, so they'll learn to do it briskly."
    - me: "There's a box of gloves under the front window. Don't let anyone tell you they're fine."
- slack: training
  at: 2026-02-13 15:30
  messages:
    - nt: "Class 40 graduated today, 19 of the 22 who began. The one who cried at the railroad crossing in week two had the best score."
    - ops: "Congratulations to them and to you. They report Sunday, and I have asked dispatch to be human."
    - ng: "we're always human. its just early"
- slack: training
  at: 2026-02-27 10:15
  thread: true
  messages:
    - safe: "De-escalation refresher stands at 212 of 540 operators. At this rate we finish in two years, by which time it is due again."
    - ng: "i cant release 12 a day, i dont have 12. can do 6 on tues/weds"
    - train: "Give me people in middle of split. They are sitting anyway, and they get paid, and I have soup."
    - lab: "Permitted under Article 21 if it is voluntary. The soup is not addressed."
- slack: training
  at: 2026-03-16 13:50
  thread: true
  messages:
    - nt: "A rider from the disability advisory committee has offered to teach the securement hour herself, in her own chair. She says students are too polite to the sandbag."
    - me: "Yes, and we pay her the guest instructor rate. She isn't a teaching aid."
    - {from: nt, at: 2026-03-25 16:00, text: "She failed four students and one instructor. Best hour we've had in years. I was the instructor."}
- slack: training
  at: 2026-03-30 09:05
  thread: true
  messages:
    - train: "Electric buses are so quiet that student thought it was off and got out. It was not off. Brake held. I have aged."
    - safe: "Please file it as a near miss, no name needed. I will add a line to the seat-exit checklist."
    - maint: "Happened to one of my foremen too and he will deny it."
- slack: training
  at: 2026-04-09 11:25
  thread: true
  messages:
    - me: "New supervisors' course: what do you wish someone had told you in your first week? I'm writing the opening hour."
    - ng: "your friends stop talking when you walk in the drivers room. its not personal and it doesnt go back"
    - ops: "Ask what happened before you say what happened."
    - lab: "Write it down the same day, and leave out the adjectives."
    - maint: "Eat lunch."
- slack: training
  at: 2026-04-24 14:45
  thread: true
  messages:
    - nt: "Roadeo sign-up is at 38, with five from the shop. The serpentine is two feet tighter than last year and I make no apology."
    - gm: "Is there a managers' heat."
    - nt: "There is, sir. We've ordered extra tennis balls."
- slack: training
  at: 2026-05-27 08:30
  thread: true
  messages:
    - safe: "De-escalation is at 471 of 540. I withdraw my remark about two years."
    - train: "It is the soup. Some have come twice."
    - fin: "I have been wondering about a training invoice for forty pounds of beets."
- slack: training
  at: 2026-06-08 14:00
  thread: true
  messages:
    - nt: "The route videos still show the old hospital entrance. Three new operators have now delivered passengers to the laundry."
    - hris: "i can strap a camera to the 9 on wednesday. need someone to narrate who won't swear at the roundabout"
    - nt: "I can promise you the first half."
- slack: garages
  at: 2026-02-06 05:20
  messages:
    - ng: "ice everywhere, 23 call offs so far. anyone in the office who still holds a cdl and a medical card, now's your moment"
    - ops: "I am taking a piece on the 5. Lateness today will not count against anybody, please tell them so they do not rush."
    - me: "Mine lapsed, to the relief of the riding public. I'll come and answer your phone."
    - {from: ng, at: 2026-02-06 10:30, text: "made 94% of pullout. {me.first} told a guy with a sore throat to gargle and he actually came in"}
- slack: garages
  at: 2026-02-18 09:45
  thread: true
  messages:
    - ops: "Several operators have asked about a quiet place to pray at Bayliss Street. At present they use the stairwell."
    - maint: "Old fare vault room is empty. Needs paint and a heater. Two days."
    - me: "Do it. Open to anyone who wants ten quiet minutes, and no storing tires in it."
    - maint: "ONE time."
- slack: garages
  at: 2026-03-04 13:10
  thread: true
  messages:
    - ng: "new uniform pants. pockets are fake?? like sewn on for looks. only the womens"
    - me: "Tell me you're joking."
    - ng: "{stew.first} is holding a pair up in my doorway right now"
    - me: "They all go back. Nobody gets written up for wearing the old ones, and I want the sales rep here to explain it to her in person."
- slack: garages
  at: 2026-03-13 08:25
  thread: true
  messages:
    - safe: "Reminder to dispatch: when I send a name for a random, the person goes straight to the collector. Not after lunch, not after one more trip."
    - ng: "that was my new guy, he was trying to be nice. talked to him"
    - safe: "Thank you. I know that I am nobody's favorite phone call."
- slack: garages
  at: 2026-03-26 15:40
  thread: true
  messages:
    - sched: "Seniority lists for the pick are posted at all three garages. Challenges close in ten days. (Two men hired on the same morning in 1998 have already filed theirs, as they do every time.)"
    - lab: "The coin toss was witnessed and is in the file. I will send the usual letter."
    - ops: "They carpool, you know."
- slack: garages
  at: 2026-04-08 10:55
  thread: true
  messages:
    - ng: "have an operator back on light duty, no driving no lifting 4 wks. i've run out of things for him to alphabetize"
    - sched: "Can he sit at the hospital stop and count boardings? I have wanted that number for years."
    - ben: "His note says he has to stand up every half hour, so give him a chair he won't get attached to."
- slack: garages
  at: 2026-04-17 07:35
  messages:
    - ops: "Last night an operator on the 16 saw a small boy alone at a stop in his socks, took him aboard, turned up the heat and called it in. He was home in twenty minutes."
    - gm: "Name. Want her at the board meeting."
    - ops: "She says she will come if it is paid time and she does not have to speak."
    - me: "Both granted. Letter's going in her file today."
- slack: garages
  at: 2026-04-30 12:20
  thread: true
  messages:
    - maint: "Women's locker room at Kiln Road has 8 lockers and now 14 women. Six are changing in the parts cage."
    - me: "That's a good problem handled badly. What's on the other side of the wall?"
    - maint: "My office."
    - {from: maint, at: 2026-04-30 15:05, text: "Fine. I never liked it."}
- slack: garages
  at: 2026-05-22 11:05
  thread: true
  messages:
    - safe: "First hot week is forecast. Water at every terminal, and a bus with no cooling in the cab is a defect, not a test of character."
    - ng: "are shorts approved yet, ive been asked 30 times"
    - lab: "From Monday. Navy, to the knee, issued. The gentleman with the kilt has had his answer."
- slack: garages
  at: 2026-06-04 06:50
  messages:
    - ng: "replacement pants came. real pockets. {stew.first} put a whole sandwich in one to check"
    - me: "Three months, but I'll take it. Fittings at each garage next week, on the clock."
- slack: bargaining
  at: 2026-02-11 14:00
  thread: true
  messages:
    - lab: "The Local's notice to bargain arrived by certified mail, by hand and by fax. The agreement runs to {2026-09-30}. Please begin a list of what does not work in your area."
    - ops: "How long may the list be?"
    - lab: "As long as you like. We will take five things from it."
    - me: "And from today nothing in this channel gets repeated in a garage, even as a joke."
- slack: bargaining
  at: 2026-03-06 10:30
  thread: true
  messages:
    - lab: "They will not meet here and we will not meet at the hall. Neutral options: the airport hotel at $600 a day, or the library annex, free, but out by two for story hour."
    - fin: "Library."
    - me: "A hard stop enforced by toddlers may be the best thing that ever happened to this process."
- slack: bargaining
  at: 2026-03-23 16:15
  thread: true
  messages:
    - lab: "Their information request has 43 items. Most are fair. Item 29 is 'all documents concerning morale'."
    - hris: "i can do 1 through 20 by friday. for 29 i could send a photo of the northyard microwave"
    - me: "Send the survey, unedited. They know what it says, they filled it in."
- slack: bargaining
  at: 2026-04-10 09:10
  thread: true
  messages:
    - gm: "How was it."
    - me: "{prez.first} opened for fifty minutes without notes and was honestly very good. 61 proposals from them, 14 from us. Nobody threw anything."
    - fin: "I have priced the 61. I would like to show you in person, seated."
    - lab: "It was 78 last time. By their standards this is a love letter."
- slack: bargaining
  at: 2026-04-24 08:40
  thread: true
  messages:
    - lab: "First tentative agreements: bereavement leave extended for funerals overseas, and 'motorman' replaced throughout. Both initialed yesterday."
    - ops: "The first will matter very much. I had a man who buried his father in Hargeisa and came home to a written warning."
    - me: "I signed that warning. It's why it was first on our list too."
- slack: bargaining
  at: 2026-05-08 13:25
  thread: true
  messages:
    - ng: "flyer on the board at bayliss says mgmt wants to put cameras pointed at the driver all day. do we??"
    - lab: "We do not. Leave it up; it is their board. If asked, say that it is not among our proposals and stop there."
    - ng: "theres a drawing of {gm.first} as an octopus"
    - gm: "Send it. My wife will want one."
- slack: bargaining
  at: 2026-05-15 10:00
  thread: true
  messages:
    - fin: "For reference, one percent on the operator wage is $412,000 a year with pension and taxes. Please have that in your head whenever someone says 'only'."
    - me: "And replacing one operator who quits is about $14,000. Please have that in the other side of your head."
    - fin: "There is room for both."
- slack: bargaining
  at: 2026-06-08 11:30
  thread: true
  messages:
    - lab: "Score so far: 17 articles agreed, 9 open, wages not yet touched. The library has asked us to stop leaving the chairs in two opposing rows."
    - ops: "What do the children prefer?"
    - lab: "A circle. I have told {prez.first}, and he says that he will take it to the membership."
- slack: [ops]
  at: 2026-02-20 17:05
  messages:
    - ops: "I have a 26-year man with three red lights in two months. Never a mark before. His supervisor wants to go to a final warning."
    - me: "Before anyone writes anything, has somebody asked him how he is? And when were his eyes last checked?"
    - {from: ops, at: 2026-02-24 09:00, text: "You were right to ask. He is off the road by his own choice and has gone to see {ben.first}. I will leave the rest for him to tell."}
- slack: [lab]
  at: 2026-03-18 18:10
  messages:
    - lab: "I lost the mirror case. Reinstated, thirty days' suspension instead of discharge. The arbitrator says that we had let others off for the same thing."
    - me: "We had. You told us so at the time and we sent you in anyway. That one's mine."
    - lab: "I still dislike it."
    - me: "Good. Go home. Tomorrow we write down what the penalty is so three garages stop having three."
- slack: [train]
  at: 2026-04-13 07:50
  messages:
    - train: "I need one more instructor. I have five, and one is mostly knee."
    - me: "It's in my budget request, second from the top. Do you have someone in mind?"
    - train: "Woman on the 16. Never raises voice, and everyone obeys. She does not know yet that she wants it."
    - me: "It still has to be posted. But you may tell her where the bulletin board is."
- slack: [safe]
  at: 2026-05-12 09:15
  messages:
    - safe: "The federal reviewer has picked 25 personnel files for next month. I have looked, and two lack the previous-employer letter."
    - me: "Did we ask and get no answer, or never ask?"
    - safe: "One of each."
    - me: "Ask today, date it today, and put a note in the file saying that it was late. I'd rather have a finding than a fiction."
- slack: [ng]
  at: 2026-05-20 06:15
  messages:
    - ng: "i keep getting the other {nt.first}s mail. today it was a thank you card from a student. it was really nice. nobody sends dispatch those"
    - me: "Pass it along. And for what it's worth, two exit interviews this year named you as the reason they lasted as long as they did."
    - ng: "ok well. thanks. gotta go theres a bus in a hedge"
- slack: [fin]
  at: 2026-03-31 11:40
  messages:
    - fin: "Your advertising line is 80 percent spent and the year is not."
    - me: "The radio spots in Somali and Spanish brought 70 applicants. The billboard brought four. I'm dropping the billboard."
    - fin: "Good. I pass it each morning, and the man on it is holding the wheel incorrectly."

- mail: "Employee survey: results before you see them in a meeting"
  at: 2026-04-03 14:00
  to: [gm, ops, fin, maint]
  messages:
    - from: me
      text: "611 people answered, the most ever. They like their passengers, their coworkers and the pension. They don't believe that anyone above their supervisor knows what the job is like. Please read it over the weekend and get being hurt out of the way, so that on Monday we can pick three things to fix."
      attachments:
        - name: "Survey summary.pdf"
          text: |
            # Employee survey
            611 responses, 402 of them on paper.
            | Statement | Agree |
            | My work matters to the city | 91% |
            | My coworkers help me | 84% |
            | I feel safe at work | 52% |
            | I can get to a restroom when I need one | 37% |
            | Senior management understands my job | 23% |
            The words most often written in were schedule, respect and microwave.
    - gm: "Twenty-three."
    - ops: "It was nineteen last time. I am choosing to see a trend. The microwave I can solve by Tuesday."
- mail: "This week in transit: who fixes the electrics?"
  at: 2026-04-09 06:00
  to: [me]
  messages:
    - news: "Agencies are buying battery buses faster than they can train anyone to open them, and dealers are poaching those who learn. We visit a shop that grows its own from the wash rack. Plus: a lakeside system and its union settle after nineteen months and a mediator's broken ankle; why your exit interviews are lying to you; and early registration for the workforce conference, in a city with no bus from the airport."
- mail: "Paid release for the Local's committee"
  at: 2026-04-13 10:25
  to: [me, lab]
  messages:
    - pay: "Good morning. For Thursday's session I have seven committee members coded four different ways: union business, training, 'meeting', and in one case bereavement. The ground rules say that we pay five and the Local reimburses two. Would someone kindly tell me which two?"
    - lab: "The two most junior, and I will send the names before each session from now on. The bereavement was a dispatcher's comment on our proposals and has been discussed with him."
- mail: "Apprentices"
  at: 2026-04-15 07:20
  to: [me]
  cc: [rec]
  messages:
    - from: maint
      text: "College will do it. Four seats, three years, they get bus 0912 which has not moved under its own power since the fire. One condition from me. Two of the four come from our own fuel lane. I have a cleaner who diagnosed a bad wheel bearing by EAR while mopping."
      attachments:
        - name: "Apprenticeship outline.docx"
          text: |
            # Bus technician apprenticeship
            Three years: four days a week in the shop, one at the college, all paid.
            Year one covers inspections, brakes and air. Year two covers engines, cooling and doors. Year three covers electrical and high voltage.
            Pay begins at 65 percent of the A rate and rises every six months.
            Each apprentice has a named journeyman. No apprentice is to be used as a parts runner for more than one hour a day.
    - me: "Agreed on the two. Make sure nobody takes a pay cut to become an apprentice, or only the ones who live with their parents will apply. It needs the Local's signature as well, and I think that they'll be glad to give it."
    - rec: "Can the entrance test be hands-on instead of the algebra one? I know who you mean and she will NOT sign up for algebra"
- mail: "Reclassification: recruiter"
  at: 2026-04-27 11:10
  to: [fin]
  messages:
    - me: "{fin.first}, this has been with you for seven weeks. The job was graded when we hired forty people a year by putting a card in the window. Last year she hired 131, ran the radio campaign and rewrote a policy. Two grades up is still below what the airport pays, and I have reason to know that the airport is aware of her."
    - {from: fin, at: 2026-04-29 17:45, text: "Signed, effective next period. It was under the diesel contract. For the future, you may simply tell me that something is urgent; you need not arrange an airport."}
- mail: "Rider commendations this month"
  at: 2026-04-30 09:00
  to: [me]
  messages:
    - clerk: "Customer service sent over 27 for the files. My favorites: 'waited while I ran, and did not watch me run'; 'told my son to take his feet down in a way I have been trying for years'; and one that only says 'the 9, Tuesday, thank you, she will know'. At the moment these go in a folder and the operator never hears. Could I send each of them a copy?"
    - me: "They never hear? I got one in my third year and I could recite it for you now. Send copies to the house, so the family sees. And find out who had the 9 on Tuesday."
- mail: "Leave cases needing action"
  at: 2026-05-04 05:30
  to: [me, ben]
  messages:
    - bot: "Open leave cases: 67. Certification overdue: 5. Protected entitlement ending within 14 days: 3. Return-to-work date passed with no status recorded: 2. Employees absent from safety-sensitive duty for 90 days or more must be cleared by Safety before they are assigned work. Sign in to view names."
- mail: "What happened on the 22"
  at: 2026-05-06 07:55
  to: [me, gm]
  cc: [ops]
  messages:
    - prez: "A member of this Local was struck in the face over a two-dollar fare. She then waited at the curb for forty minutes, was handed a form, and drove herself home. I do not write today as an adversary. I ask you to imagine that it was your daughter, and to tell me which part of that evening you would leave as it is. {prez}"
    - me: "None of it. I've seen her and said so. From now on a supervisor stays with the operator until they're home, the form waits, and the following days are paid without touching sick leave. I'll write it up and I'd like {stew.first} to mark it up before it goes out."
    - gm: "Agreed. Going to the arraignment. Sit with me if you want."
    - prez: "I will."
- mail: "Counseling line: our corrective plan"
  at: 2026-05-20 13:15
  to: [me, ben]
  messages:
    - from: broker
      text: "Thanks for a very candid session Monday. The vendor found that calls after six were rolling to a mailbox belonging to someone who left last year. No spin from me on that one, it's bad. Their plan is attached, and I've told them that I'll be shopping the account regardless."
      attachments:
        - name: "Corrective plan.pdf"
          text: |
            # Corrective plan
            All calls are answered by a clinician, day and night, from this week.
            After an assault or a serious collision a counselor makes contact within four hours.
            Fourteen unanswered messages were found. Every caller has now been reached.
            Sessions are available in Spanish, Somali and Ukrainian without a relay interpreter.
            One quarter's fee is waived.
    - ben: "I rang it myself at eleven last night and a very nice man picked up. I said I was only checking, and we ended up talking for half an hour about my sister."
- mail: "This week in transit: heat"
  at: 2026-05-14 06:00
  to: [me]
  messages:
    - news: "Cab temperatures of 110 were logged on one southern fleet last year, and regulators have noticed. We compare five heat plans, from cooling vests to simply parking the bus. Elsewhere: a four-day week for drivers proves popular with all who didn't have to schedule it; a pension fund discovers it has been paying a man who would be 119; and the jobs board has eleven openings for HR directors, in case it's been that kind of week."
- mail: "Awards dinner: final numbers and a delicate matter"
  at: 2026-05-08 10:40
  to: [me]
  messages:
    - from: ben
      text: "We're at 186, seating attached. The delicate matter is that the two gentlemen from 1998 are both getting a safe driving plaque and each has asked privately to be called up first. I thought alphabetical, but one has pointed out that this is how he lost the locker. I'm too old for this, and I've ordered extra cannoli."
      attachments:
        - name: "Dinner tables.csv"
          text: |
            | Tables | Who | Seats | Note |
            | 1-3 | Thirty years and over, with guests | 30 | Away from the speakers |
            | 4-9 | Twenty and twenty-five years | 60 | Two high chairs |
            | 10-15 | Safe driving awards | 58 | One wheelchair space |
            | 16-19 | Retirees and staff | 38 | Near the coffee |
    - me: "Two staircases, two presenters, one count of three. {gm.first} takes the left and {prez.first} the right."
- mail: "Draft handbook, chapter 4"
  at: 2026-05-26 15:50
  to: [me]
  cc: [lab]
  messages:
    - law: "Dear {me.first}, I have been through the social media section. You may forbid filming while driving, and I am sorry that you need to. You may not forbid 'remarks tending to embarrass the agency'; employees are entitled to complain about their working conditions, in public and with feeling. I would also retire the paragraph on sideburns, which has outlived everyone it was aimed at."
    - me: "Strike both. For the record, the operator who posts the videos from his layovers has brought us more applicants than the billboard did."
    - lab: "Struck. I should like to keep the sideburns page for my wall."
- mail: "Next pick: dates for HR"
  at: 2026-05-18 09:35
  to: [me]
  cc: [ng]
  messages:
    - sched: "Runs will be posted on {2026-06-01} and picking begins a week later, in seniority order, at six-minute intervals. I need from your office the names of all who are on leave and entitled to pick by proxy (last time we telephoned a man in a recovery room, who, to his credit, chose well)."
    - me: "You'll have the list on Friday, names only. {ben.first} will collect their choices in writing beforehand, ten each in order, so that nobody's phone has to ring."
    - ng: "get 20 from the junior ones. their first 10 will be gone by tuesday"
- mail: "Conference request"
  at: 2026-05-21 08:15
  to: [me]
  messages:
    - lab: "I should like to attend the public sector labor relations institute in the fall: three days, $1,340 with the train. There is a full day on costing proposals, where at present I depend wholly on Finance and nod. I recognize that we may still be at the table, in which case I would give up the place."
    - me: "Approved, and you'll go even if we are. I can nod for three days. Put in to speak next year; your write-up of the penalty guide is better than anything I've heard there."
- mail: "Unemployment hearing, former cleaner"
  at: 2026-04-20 13:45
  to: [me]
  messages:
    - lab: "We have notice of a telephone hearing on Friday. He resigned when his shift was moved to a garage that he cannot reach at that hour, there being no bus. The third-party administrator wishes to contest it as a voluntary quit. We would probably win. I wanted to ask before we do."
    - me: "We are not going to tell a judge that a man should have found his own way to work because our buses don't run. Withdraw. And ask him if he'd come back to his old garage; we have two openings there."
    - {from: lab, at: 2026-04-22 09:10, text: "Withdrawn. He starts again on Monday, and asks whether his mop is still there."}
- mail: "Required courses: monthly status"
  at: 2026-06-01 05:30
  to: [me]
  messages:
    - bot: "Completion of required courses for office and supervisory staff: Harassment Prevention 96%, Ethics and Gifts 91%, Reasonable Suspicion 88%, Recognizing Suspicious Email 54%. The invitation to Recognizing Suspicious Email was reported as suspicious by 41 recipients. It will be sent again on {2026-06-08}."
- mail: "A student you may remember"
  at: 2026-05-29 16:20
  to: [me]
  messages:
    - nt: "Two years ago you let me keep a young man an extra ten days when the rule said to drop him. He couldn't make a right turn to save his life. I thought you'd want to know that he came by today to show me his first safe driving patch, and that he's asked how a person becomes a line instructor. I told him it helps to have been bad at it."
    - me: "I remember, mostly because of what {fin.first} said about the ten days. Thank you. It's been a long week and I'm going to read this again on Monday."
- mail: "Pension statements"
  at: 2026-06-02 11:30
  to: [me]
  cc: [pay]
  messages:
    - from: ben
      text: "The annual statements go out on the {2026-06-19.nth}. Every year I get two hundred calls asking what 'accrued normal form' means, so this time I've written a cover sheet in English, and {rec.first}, {clerk.first} and {pay.first} are putting it into the other three. The actuary says that it lacks nuance. Have a look."
      attachments:
        - name: "How to read your statement.txt"
          text: |
            Box 1 is the day we think you started. If it is wrong, tell us now and not the week you retire.
            Box 2 is what you would get each month at 62 if you left today.
            Box 3 is what you would get if you stayed until then. It is a guess, but a careful one.
            Box 4 is who gets it if you die. Please look at box 4.
    - me: "Don't change a word. Put the last line in bold."
- mail: "Files for the federal reviewer"
  at: 2026-06-04 14:40
  to: [me]
  messages:
    - safe: "All 25 are pulled and tabbed. The two missing employer letters are accounted for: one company answered within a day, and the other has been a car wash since 2021, which I have documented with a photograph. I expect one minor finding for lateness. I will need the conference room for three days, and for the cat to be elsewhere."
    - me: "The room is yours. I have no authority over the cat, but I understand that she's on parental leave."
- mail: "This week in transit: the long goodbye"
  at: 2026-06-04 06:00
  to: [me]
  messages:
    - news: "Four in ten transit managers can retire within five years, and most of what they know is in a drawer. Three agencies explain how they got it out. Also this week: a prairie city lets retirees drive school trippers without losing their pensions; mystery riders are out and ride-alongs are in; and the national roadeo champion reveals her secret, which is 'going slower than you'd think.'"
- mail: "Board packet"
  at: 2026-06-05 12:05
  to: [me]
  messages:
    - gm: "Need your workforce page by Wednesday. New member is a dentist, asks good questions, hates acronyms. Also wants to ride with an operator. Pick someone honest."
    - me: "You'll have it Tuesday night. I'm giving her {stew.first}, on the 22, in the afternoon. You did say honest."
    - gm: "God help us. Fine."
- mail: "shift trade form"
  at: 2026-06-08 12:48
  to: [me]
  messages:
    - stew: "Why does trading a day with somebody need 3 signatures when buying my house took 2. The third one is a assistant superintendent job that you all abolished. People have been signing it with the cats name since last year and every one got approved"
    - me: "I checked, and it's 214 forms. The line is coming off today. All trades signed by the cat will be honored."
- mail: "Locker room wall"
  at: 2026-05-27 06:55
  to: [me]
  messages:
    - maint: "Wall is down, 12 more lockers are in, second shower works Friday. I am now at a desk in the parts cage and I have learned more about what goes on in this shop in two weeks than in nine years. Do not build me another office. The women left a plant on my desk. What do I do with it."
    - me: "Water it Mondays. And say thank you out loud, to them, with your face."
- mail: "Quarterly turnover"
  at: 2026-04-10 15:15
  to: [me]
  messages:
    - hris: "turnover for the quarter is in the dashboard. 31 left: 9 retired, 5 discharged, 17 quit. 12 of the 17 had under a year in. the most common reason code is still 'other', because it's first in the dropdown. i've moved it to the bottom and expect a dramatic shift in why people leave"
    - me: "Thanks. Can you split the under-a-year group by who their first supervisor was? Just for me. I have a hunch and I'd like it to be wrong."
- mail: "Roadeo judges and prizes"
  at: 2026-06-03 15:30
  to: [me]
  cc: [train]
  messages:
    - nt: "We have 44 entered and I'm two judges short. It needs no skill, only a ruler and a hard heart. On prizes: it has been a jacket for twenty years, and the same woman has won six of them. She asked me very politely whether there might be anything else. Could HR stand a paid day off?"
    - me: "A paid day for first place in each division, on a date of their own choosing. {clerk.first} and {hris.first} will judge; they don't know yet."
    - train: "Give her also jacket. She will complain if no jacket."
- mail: "Garnishment orders: new procedure"
  at: 2026-04-06 09:50
  to: [me, clerk]
  messages:
    - pay: "Following our small misadventure with the envelopes, I propose that notices of this kind be handed over in person, by me, in a room with a door. It will take a little longer. But people often have questions that they will not put in writing, and about one order in ten turns out to be for a different man of the same name."
    - me: "Yes. Keep the legal aid cards in that room too."
    - clerk: "Thank you for calling it small."
- mail: "Military leave, eleven months"
  at: 2026-05-11 14:25
  to: [me]
  cc: [ben]
  messages:
    - ops: "One of our Bayliss Street operators has her orders and leaves in five weeks. She is less worried about the deployment than about losing her place on the list, as she has only just climbed high enough to have Sundays. I told her that I believed it was safe, but I would like her to hear it from someone who has read the law."
    - me: "It's safe. Her seniority runs as though she never left, and so do her pension and her step raises. I'll put it in a letter that she can take with her."
    - ben: "And I'll see her about keeping the children on the health plan. Find out what she likes, we'll do a box."
- mail: "Shredding pickup confirmed"
  at: 2026-06-09 07:30
  to: [me, hris]
  messages:
    - bot: "Records disposal request 0388 is approved. 164 boxes past their retention date will be collected from the administration basement on {2026-06-17} between 08:00 and 12:00. 48 boxes are marked permanent or under legal hold and must be moved behind the tape line beforehand. An employee must witness destruction and sign the certificate."
- mail: "Reference for a former dispatcher"
  at: 2026-04-28 10:15
  to: [me]
  messages:
    - ng: "got a call from the ambulance company about a girl who used to work my window. policy says i can only give dates but she was the best i ever had and just giving dates sounds like she stole something. can i say more"
    - me: "If she signs a release you can say anything that's true. {clerk.first} has the form. Say woman, not girl, and ask her if she's sure she wouldn't rather come back."

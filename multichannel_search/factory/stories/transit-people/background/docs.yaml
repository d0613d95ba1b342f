- doc: "Front window: what to do when"
  at: 2026-02-02 07:45
  by: ben
  text: |
    If they're in uniform, they have about six minutes. Serve them first, whoever else is waiting, even a director.

    If it's about a check, get the stub before you get the story. If it's about a supervisor, don't take it at the window; offer the chair in the back and fetch {lab.first}. If someone has died, fetch me, and don't hand the family any form at all.

    If they say "I'm only asking for a friend", answer for the friend.

    Never tell a caller whether somebody is at work today, or which route they drive. Not a wife, not a policeman on the telephone, nobody.

    Riders come here by mistake about twice a day. Lost property is at Kiln Road, and the 5 goes there.
- doc: "Exit interviews: last year, read in one sitting"
  at: 2026-02-09 17:20
  by: me
  text: |
    Ninety-four people left and 58 talked to us. I read them all on Sunday.

    Hardly anyone leaves over the hourly rate. They leave because they can't plan a life: they learn tomorrow's report time at four this afternoon, and they'll wait six years for a Saturday. Second is the feeling of being alone out there after eight weeks of being looked after. Third is restrooms, which nobody writes on the form and everybody says at the door.

    The danger zone is months three to seven. Past the second anniversary we mostly have them for life.

    One man wrote: "I liked the driving and I liked the people and I never saw my wife." I'd like that on the wall of the room where we cut the runs.
- doc: "Operator interview: questions and what to listen for"
  at: 2026-02-20 11:00
  by: rec
  text: |
    We can teach driving. We're hiring for the other thing.

    1. Tell us about a customer who was rude to you and was also right.
    2. You're twelve minutes late and someone with a walker is half a block from the stop. What do you do? (We're listening for whether they've noticed it's a choice.)
    3. How would you get here for 4:20 a.m. if your car didn't start?
    4. Tell us about a mistake you reported before anyone found it.
    5. What have you heard about this job that worries you?

    Do NOT ask about kids, church, accent, age or where they're "really" from, even to be friendly. Especially to be friendly. Home aides, cashiers and school lunch staff do great here, so don't mark down for no truck experience!
- doc: "Quiet room, Bayliss Street"
  at: 2026-02-27 13:00
  by: me
  text: |
    The old vault room is open to any employee, at any hour, for prayer or for nothing. There's no booking. Shoes off on the carpet, phones silent, no food, no meetings.

    It isn't the lactation room, which is upstairs and locks, and it isn't for sleeping; the recliners are still by the drivers' room.

    Supervisors: don't go in to fetch someone who isn't yet due. The vault door has been taken off its hinges, for those who asked.
- doc: "Ground rules for negotiations, as agreed"
  at: 2026-03-25 10:00
  by: lab
  text: |
    1. Sessions are at the library annex and end by two.
    2. Each side has one chief spokesperson, who may call on others.
    3. The Local's committee is seven. The agency pays five for lost time and the Local reimburses two.
    4. Language comes before money. No new subjects after the fourth session.
    5. Tentative agreements are written, dated and initialed, and all depend on ratification of the whole.
    6. Either side may caucus at any time, and will say honestly how long it expects to be.
    7. No recording. Neither side speaks to the press without a day's notice to the other.
    8. The parties alternate in providing lunch. Lunch is not a proposal and sets no precedent.
- doc: "Penalty guide: unreported damage"
  at: 2026-04-01 15:30
  by: lab
  text: |
    One guide for all three garages, issued on notice to the Local.

    Damage reported at once is a training matter and is not discipline. Damage reported by the end of the day draws a written reminder. Damage not reported, where the employee must have known, draws five days for a first occasion. A false statement about it may draw discharge.

    The point of the ladder is that telling us is always cheaper than not telling us. A supervisor who shouts at someone for reporting a scraped mirror is undoing it.

    Any departure, harsher or softer, is to be cleared with Labor Relations beforehand and the reason written down. Kindness that is not recorded becomes the standard by which the next case is lost.
- doc: "HR budget request, ranked"
  at: 2026-04-17 12:00
  by: me
  text: |
    1. Mentors for first-year operators: twenty veterans, two paid hours a week each. $71,000.
    2. A sixth instructor. $98,000 with benefits. We can't run a class and refreshers at once with five.
    3. Restroom agreements at nine more terminals. $16,200. The cheapest thing on this list and the one I'd be thanked for.
    4. Translating the handbook. $11,000.

    This is the line where I'd stop.

    5. Replacing the simulator. $240,000. {train.first} says it can be kept alive another year if no one touches the left screen.

    Given up: the billboard, the branded water bottles, and a subscription to a salary survey of which we appear to be the only respondent.
- doc: "Language stipend: how it works"
  at: 2026-04-08 14:30
  by: me
  text: |
    $50 a pay period for any employee who is regularly asked to use a second language on the agency's behalf, in any department. It was never limited to the call center; we just never told anyone else.

    To qualify, have a twenty-minute conversation with the county's assessor. There's no written part.

    It covers everyday help. For discipline, medical matters and anything that gets signed, we hire a professional interpreter. Nobody should have to tell a coworker from their own neighborhood that he's being suspended, and nobody's teenager should be explaining a pension option.
- doc: "New supervisors: opening hour"
  at: 2026-05-01 16:15
  by: me
  text: |
    Start with my first write-up: I cited a man for running early, and it was my watch.

    Then, in this order. You were promoted for being good at a different job. Ask before you tell. If they want a steward, stop, and be glad, because now there's a witness to how fair you were. Write what you saw and not what you concluded. Never promise to keep something secret before you've heard it.

    Anything with the words doctor, pregnant, religion or "he keeps texting me" comes to HR the same day. You don't have to solve it. You only have to not sit on it.

    Break. Then the exercise with the two late slips. Finish by having each of them name the supervisor they'd have walked through a wall for, and what that person actually did. It's always something small.
- doc: "After an assault: the first day"
  at: 2026-05-15 11:20
  by: me
  text: |
    Marked up by {stew.first}, whose changes are all in.

    The nearest supervisor goes at once and stays. The first question is "are you hurt", and there's no second question about the fare. The operator doesn't finish the trip, even if they offer.

    We take them to be seen, and then we take them home. Somebody else brings their car.

    The written report can wait two days. Up to five days off are paid and don't come out of any bank. A peer volunteer rings that evening.

    Coming back, they may ask for a different line for the rest of the pick, and for company on the first day. If there's a court date, it's paid, and a manager goes too.

    Spitting counts.
- doc: "Heat plan"
  at: 2026-05-19 09:00
  by: safe
  text: |
    In force whenever the forecast heat index reaches 90.

    Operators: iced water at all terminals, restocked at eleven and three. A cab above 85 degrees is a road call. Late running caused by cooling off is not recorded against anyone.

    Shop and fuel lane: ten minutes in the cooled room each hour above 100. Roof work finishes by ten. Employees in their first two weeks, or just back from leave, work half exposure.

    Supervisors: confusion is an emergency. A person who has stopped sweating and says he is fine is not fine. Call the ambulance first and me second.

    Some blood pressure medicines make heat harder to bear. Employees may ask their pharmacist; we do not ask the employee.
- doc: "Classroom rules"
  at: 2026-03-23 07:00
  by: train
  text: |
    Seven o'clock means seated at 6:55. Bus does not wait for you, because you are bus.

    Phone lives in locker. If family has emergency they call office and I come personally.

    You will hit cone. Everybody hits cone. Tell instructor you hit cone. Student who hits ten and says so will finish; student who hits one and looks at sky will not.

    If you did not understand, say. Between instructors we have five languages and also drawing.

    No question is stupid except "is this on exam". All is on exam. Exam continues thirty years.
- doc: "basement scanning: what goes where"
  at: 2026-02-24 15:00
  by: hris
  text: |
    anything that proves service dates or pay gets scanned and kept forever, because the pension needs it. medical goes to the locked share, never the main file. applications from people we didn't hire are long past retention and go to shred.

    file name is badge number, then year, then what it is. badge numbers were reused before 1990, so check the surname or you'll give a living man a dead man's reprimands.

    remove staples. the scanner can digest one per day.

    things found that aren't records go on the shelf by the door. so far: a ticket punch, a hat, and a letter of resignation that was apparently never opened. he worked another nineteen years.
- doc: "Referral bonus"
  at: 2026-03-13 10:30
  by: rec
  text: |
    Know somebody patient? $300 when they finish training and $700 more at their first anniversary. For mechanics it's double, because you've all seen the yard.

    They have to name you on the application. One name only, and we can't add it afterward. HR staff, directors and anyone on the interview panel are out (sorry, us).

    Please tell them the truth about the hours. A referral who knows about the split shifts and comes anyway is worth three who heard about the pension.
- doc: "Retiring: the last ninety days"
  at: 2026-03-20 14:00
  by: ben
  text: |
    Ninety days out, come and see me with your birth certificate, your spouse's, and any divorce decree, yes, even that one. If you have no birth certificate, don't fret, plenty don't, and we have a way.

    Sixty days out, choose your survivor option. It can't be changed after, so go home and talk.

    Thirty days out, tell your garage. Retire on the last day of a month and not the first, or you'll wait an extra month for nothing.

    You hand in the badge and the keys. You keep the jacket and ride free for life. The retirees have breakfast on first Wednesdays at the diner by Northyard, and you'll say that you won't go, and you will.
- doc: "Workforce page for the board: notes"
  at: 2026-06-08 17:10
  by: me
  text: |
    No acronyms this time.

    Applications are up by about half since we began texting people back the same day and counting driving done abroad. Two diesel technicians hired after a long drought, and an apprenticeship is on the way. Nearly nine in ten operators have had the de-escalation refresher.

    Not good: we still lose too many in the first year, and assaults are level with last year, not down. Say what changed after the 22, without her name.

    Contract talks: "regular and civil". Anything more is for closed session.

    If asked about the survey, give the 23 percent before someone else does.
- doc: "Payroll cutoffs, for supervisors"
  at: 2026-02-26 09:30
  by: pay
  text: |
    Timecards close at ten on the Monday of a pay week. The file goes to the bank at two on Wednesday, after which I can offer only sympathy.

    A missed punch needs the employee's initials as well as yours. Please do not guess on their behalf, however generously.

    If an error of ours leaves someone more than four hours down, I will cut a check within a day; do not tell them to wait two weeks. If we have overpaid, tell me and not them, and I will arrange to recover it gently.

    A photograph of a napkin is not a timecard. I have accepted one, once, during a flood.

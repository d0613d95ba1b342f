- doc: "Weather closures: who decides"
  at: 2026-02-04 15:00
  by: me
  text: |
    Facilities drives the lots by 5:30 and calls me. I decide by 6:00, site by site. If I haven't answered by 6:10, the director of nursing decides and I will not second-guess her.

    Order of telling: staff text tree, the first two hours of patients, phone greeting, website. Anybody fasting or due an injection gets a human call.

    A late opening is better than a closure. Staff who can't get in safely are paid for the hours we were shut.
- doc: "Closing up: front desk"
  at: 2026-02-20 16:30
  by: desk
  text: |
    1. check the bathrooms. knock. we have locked someone in before
    2. count the drawer with a second person, both sign
    3. anything with a name on it goes in the shred bin or the locked tray, including sticky notes
    4. tablets on the charger, and look that the light actually comes on
    5. phones to night, then call us from your cell to hear it
    6. if somebody is still waiting for a ride one of us waits too. put it on your timecard
- doc: "When the chart is down"
  at: 2026-03-13 14:00
  by: tech
  text: |
    updated after wednesday.

    the pc with the red sticker has a read-only copy of the schedule, meds and allergies. it refreshes hourly. it cannot do that if you unplug it for the kettle.

    paper packets are in the bottom drawer. name and birth date on every page, both sides. prescriptions go by phone. don't photograph anything with your own phone and don't text it to me.

    once we're back, check people in with their real arrival time, then scan. last time we finished with two pages that said only "knee".
- doc: "Phone triage: words that skip the queue"
  at: 2026-02-26 10:00
  by: nurse
  text: |
    Schedulers, you are not being asked to diagnose. If you hear any of these, stay on the line and get a nurse: chest pain or pressure, can't catch my breath, face drooping, worst headache, bleeding that won't stop, a baby under three months with a fever, or any talk of not wanting to be alive.

    Get the address they're at right now before you transfer.

    Also get us if the words are ordinary but the voice is wrong. I have never once been annoyed by a false alarm.
- doc: "Site managers' notes, {2026-03-10.short}"
  at: 2026-03-10 15:30
  by: me
  text: |
    Supply closets: two-bin system starts at Ferry Road. When the front bin is empty, its card goes in the envelope. No more ordering by feeling.

    Lunch: phones have been rolling to voicemail at 12:00 sharp at two sites. Stagger breaks.

    Name badges: first name and role only, on request, after the business with the man on social media.

    Not resolved: who waters the plants at Quarry Hill. They appear to be plastic, but someone is.
- doc: "Scheduling rules of thumb"
  at: 2026-03-19 13:15
  by: sched
  text: |
    New patient 40, follow-up 20, physical 40, procedure ask the nurse. Add 20 for an interpreter.

    Same-day holds release at 7 that morning. Don't borrow them the night before, I can see who did.

    Hospital discharges get seen within seven days even if you have to come find me. Offer the person's own clinician first, then their team, then another site. Two choices of time is plenty. Read out six and they'll go get their calendar from the car.
- doc: "Sliding fee scale: desk guide"
  at: 2026-03-27 11:00
  by: cred
  text: |
    Offer it to everyone without insurance and to anyone who goes quiet when you say the amount. Don't wait to be asked.

    We need household size and one proof of income: a pay stub, a tax return, or a signed note if they're paid in cash. The first visit can go ahead on their word. Approval lasts twelve months.

    It applies to our charges only. The outside lab bills separately and has its own form, the yellow one. Hand over both at once or they'll get a fright in the mail.
- doc: "Shutoffs, all buildings"
  at: 2026-04-23 08:00
  by: fac
  text: |
    Millrace: water behind mop sink, gas on north wall outside.
    Orchard Street: basement, past the old charts, blue handle. Bring flashlight.
    Quarry Hill: pit by flagpole. Long key hangs in janitor closet.
    Ferry Road: ceiling above staff toilet. I did not build it.
    Eastgate: shared with dentist. Tell dentist first, he may have somebody's mouth open.

    Turn off, then call me. Not other way around.
- doc: "A medical assistant's first two weeks"
  at: 2026-04-06 14:20
  by: hr
  text: |
    Day one is badge, logins, a tour, and lunch with an actual person. Nobody eats in their car on day one!

    The rest of week one is shadowing a single preceptor. Vitals and rooming get signed off by Friday. In week two they carry half a schedule, and injections and EKGs are each observed three times.

    New people don't float between sites for sixty days. Supervisors, I will ask them on day thirty whether the job is what we told them it was, and I'll pass on the answer.
- doc: "Answering a complaint"
  at: 2026-02-16 16:10
  by: me
  text: |
    Phone within two working days. Let them finish. Say what happened in ordinary words, and if we got it wrong, say sorry without the word "if".

    Site managers can waive a copay or send a gas card up to $50 without asking me. Anything about clinical care goes to the medical director the same day. Anything mentioning a lawyer or a reporter comes to me.

    Log it even when it ends happily. Three small ones about the same thing is how we find the big one.
- doc: "Refill protocol for nursing staff"
  at: 2026-04-13 12:00
  by: rx
  text: |
    A nurse can renew blood pressure, cholesterol and thyroid medication for up to ninety days, provided the patient has been seen within a year, the dose is unchanged and the relevant labs are current.

    If labs are overdue, give thirty days and book the draw. Please don't let anyone run out in order to make a point.

    Never under this protocol: controlled substances, anticoagulants, antibiotics, or anything started in hospital that we haven't yet reviewed. When in doubt, I would much rather be interrupted.
- doc: "Balance class outline"
  at: 2026-04-24 09:30
  by: jq
  text: |
    Eight sessions, fifty minutes, one staff member to every five people.

    We begin with the timed up-and-go and a thirty-second chair stand, and repeat both at the end so people can see their own numbers change. In between: weight shifts, stepping over things, turning while talking, and carrying a full cup. Session six is getting up off the floor, which everybody dreads and then wants to do twice.

    Tea afterwards is part of the treatment. It's why they come back.
- doc: "Walk-round findings"
  at: 2026-05-06 09:00
  by: me
  text: |
    All sites: shipping boxes in clean storage, open vials without dates, storage under sinks.

    Millrace: eyewash log has a three-week hole. Quarry Hill: one exit sign dark. Ferry Road: oxygen cylinder standing loose. Eastgate: a password on a sticky note, under a second sticky note. Orchard Street: fire door wedged with an ankle weight.

    Good things: every person I stopped checked two identifiers without prompting. Owners have thirty days, and then {nurse.first} comes round without warning.
- doc: "Flood exercise: what we learned"
  at: 2026-05-15 14:30
  by: me
  text: |
    With both bridges shut, two thirds of our nurses live on the wrong side of the river from two thirds of our patients. We had never mapped it.

    To do: give everyone a "nearest clinic" to report to, and make their badge work there. Keep a printed list of patients on home oxygen. Find out if the phones can be answered from Eastgate alone.

    The hospital believed we had forty cots. We have no cots. This has now been communicated.
- doc: "Month-end timetable"
  at: 2026-03-04 09:00
  by: fin
  text: |
    Last working day: all deposits banked and all card receipts submitted. Second working day: charges entered. Fourth: managers confirm goods received but not yet invoiced. Seventh: draft statements circulate. Tenth: the books close, and do not reopen for sentiment.

    A variance above five percent requires one sentence of explanation. "Timing" is not a sentence.

    Invoices found in vehicles, coat pockets or exam rooms should be sent to me regardless of age or condition.
- doc: "Operations budget: narrative draft"
  at: 2026-06-10 17:00
  by: me
  text: |
    Three asks. The registration raise, already agreed. Half a nurse for portal messages, which is cheaper than replacing one physician who has had enough. And a late courier on Wednesdays so that evening patients need not come back for a blood draw.

    Paid for in part by two fewer copiers, lighter red-bag waste, and fewer empty slots.

    I am not asking for a sixth site, a new logo, or the kiosk that greets people. Supplies are up six percent on price alone, and I have not found a way to be clever about that.
- doc: "Portal messages: who answers what"
  at: 2026-06-12 11:30
  by: cmo
  text: |
    Requests for appointments go to Scheduling, and questions about bills to Billing, without passing through a clinician. Forms go to the medical assistant, who completes everything except the opinion and the signature.

    A new symptom is a telephone call from a nurse, not a correspondence. If an exchange reaches a third reply, it has become a visit and should be booked as one.

    Messages that say only "thank you" can be closed unanswered, although I recommend reading them.
- doc: "Taking calls from home"
  at: 2026-04-02 10:45
  by: sched
  text: |
    Our laptop, our headset, a cable to the router, a door that closes. No paper and no smart speaker in the room. Same breaks as the office, and please take them, people at home forget.

    If your internet drops for more than fifteen minutes, text me and head for whichever clinic is closest. Everybody comes in on the first Tuesday of the month so we remember each other's height.

    Urgent calls work the same as always: stay on, and conference the nurse in.

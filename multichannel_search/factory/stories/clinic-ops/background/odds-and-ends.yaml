- slack: ops
  at: 2026-02-26 08:40
  thread: true
  messages:
    - jq: "Orchard Street owned four wheelchairs on Monday and this morning I can find one. I've looked in the stairwell, the lot and the bus shelter."
    - rad: "Quarry Hill has six and bought three. I do not ask where they come from."
    - sched: "It's the van service. They load people in our chair at one site and drop them at the next appointment, chair and all."
    - fac: "I bolt tall pole to each one, with flag. Pole does not fit in van."
    - me: "Do it. One color per site, and {rad.first} gives three back."
    - rad: "They have settled here. But fine."
- slack: ops
  at: 2026-04-13 15:25
  thread: true
  messages:
    - jt: "The transit people have put a notice on the pole outside Millrace saying our stop is being 'consolidated'. The next one is a third of a mile and it's all uphill coming back... has anyone heard about this?"
    - me: "First I've heard. Can the desk ask everyone for a week how they got here? I want a number before I write."
    - {from: jt, at: 2026-04-20 09:35, text: "74 by bus, 29 of them with a cane, walker or stroller. One lady has started a petition without being asked and is frankly a bit frightening"}
    - {from: me, at: 2026-04-20 09:50, text: "Find out if she's free for the hearing."}
    - {from: me, at: 2026-05-21 08:15, text: "The stop stays, and it's getting a bench. I spoke for three minutes and she spoke for eleven."}
- slack: clinical
  at: 2026-02-19 12:20
  thread: true
  messages:
    - pa: "dumb new guy question, where do we keep the ear irrigation kit at Eastgate? i've opened every drawer and found four staplers"
    - nurse: "Procedure room, top cupboard, in the box marked CAST SAW. The cast saw is in the box marked EARS. It's a long story and both parties have retired."
    - pa: "am i allowed to swap them"
    - nurse: "You can try. The last one who did, nobody could find either for a month."
- slack: clinical
  at: 2026-03-31 10:15
  thread: true
  messages:
    - cmo: "Of the 260 colon screening kits we handed out last quarter, 88 have come back. I took one home and read the leaflet, and I have a medical degree and was not certain which end of the envelope to use."
    - nurse: "The ones who get shown at the visit send it back. The ones who get it in a bag with their paperwork don't."
    - sched: "I can text a nudge at day ten. Somebody else is writing that text, though."
    - rx: "It may also help to put the label on for them. The lab rejected fourteen for having no date or name."
    - me: "All three, starting Monday. We'll count again in two months."
    - {from: cmo, at: 2026-06-03 08:30, text: "Returns are now just over half. Two were positive, and both people have their colonoscopies booked. Thank you all."}
- slack: front-desk
  at: 2026-03-16 14:05
  thread: true
  messages:
    - cred: "We have two patients with the same first and last name, born the same year, both at Millrace. This morning one got checked in as the other. It was caught in the room, but the copay went on the wrong account."
    - jt: "They're cousins! Named after the same grandmother. They think it's hilarious"
    - tech: "both charts now have a name alert and a photo. the alert is magenta. you will not miss it"
    - me: "Ask them to say their birth date, don't read it out for them to nod at. People will nod at anything."
- slack: front-desk
  at: 2026-05-14 15:40
  thread: true
  messages:
    - desk: "camp forms have begun. 17 today, all needed yesterday, one is for a camp that only does archery and wants to know about the childs temperament"
    - nurse: "If they've had a physical in the last year, print the standard summary and staple it on. Most camps accept that."
    - jt: "Are we charging? I've heard five dollars and I've heard nothing"
    - me: "Nothing. Tell them five working days and surprise them with three."
- slack: it-help
  at: 2026-02-13 10:50
  thread: true
  messages:
    - jq: "The exercise handout program logs me out every four minutes, which is exactly how long it takes to demonstrate a bridge and get back up off the mat."
    - tech: "that's their default. i can go to fifteen if the screen faces away from the gym"
    - jq: "Turned it to the wall!"
    - tech: "fifteen. bridge in peace"
- slack: it-help
  at: 2026-06-03 11:20
  thread: true
  messages:
    - hr: "I've had an email from {boss.first} asking me to change his direct deposit urgently. It begins 'I hope this message finds you well'."
    - tech: "he has never hoped that. forward it as an attachment and i'll block the sender"
    - boss: "Not me"
    - fin: "A reminder that bank details are changed in person only, however well the message finds you."
- slack: billing
  at: 2026-04-09 09:25
  thread: true
  messages:
    - cred: "A patient got billed for her free annual because she mentioned her knee on the way out and it was, correctly, coded as a second service. She is livid and I don't blame her. That's the fifth this month."
    - cmo: "I will not tell physicians to ignore a knee."
    - me: "No, but we can warn people. One line on the check-in sheet, and the clinician says 'happy to look, it may be billed separately' before looking."
    - cred: "I'll draft the line. Can I waive this one?"
    - fin: "This one. I am writing down that I said this one."
- slack: people
  at: 2026-03-05 14:30
  thread: true
  messages:
    - sched: "One of mine got picked for a jury and they're saying three weeks. What do I put on the timecard, and is there anybody I can borrow?"
    - hr: "Code JD, full pay, and she keeps the twelve dollars a day. I just need the slip from the clerk."
    - desk: "i can log in to the phones from orchard 2 to 4 most days, its dead after the lunch rush"
    - {from: sched, at: 2026-03-30 08:20, text: "She's back. Says it was restful, people took turns talking."}
- slack: breakroom
  at: 2026-05-01 12:15
  messages:
    - rx: "I appear to have germinated sixty tomato plants, having allowed for a failure rate that didn't occur. They're on the table at Millrace. Please take several."
    - jt: "Took three! What kind are they"
    - rx: "The labels washed off. Either very small or very large."
    - fin: "Our pharmacist is distributing unlabeled product. I shall have two."
    - fac: "Too early to plant. You will all kill them."
    - {from: jt, at: 2026-05-11 08:05, text: "He was right. Are there any left"}
- slack: [cmo]
  at: 2026-04-27 17:30
  messages:
    - cmo: "One of our older physicians has asked me, very casually, what part-time would look like. I do not think it was casual. He has nineteen hundred patients, some for thirty years."
    - me: "If he gives us six months we can hand them over properly, with him making the introductions. Can I quietly close his panel to new people?"
    - cmo: "Not until he has said it aloud. I am having lunch with him on Thursday."
    - me: "Understood. I haven't heard anything."
- mail: "Bus stop consolidation: our comment"
  at: 2026-04-22 14:20
  to: [boss]
  cc: [jt]
  messages:
    - me: "I'd like to send this to the transit board over your name. It says that seventy-odd people a week reach Millrace by that stop, that many of them could not manage the hill, and that the authority would end up carrying the same people by paratransit at ten times the cost. The hearing is on {2026-05-20} and I'm willing to speak."
    - boss: "Lead with the cost. Send"
    - jt: "The petition is at 340 names. She's been doing the pharmacy queue as well, I hope that's allowed"
- mail: "Blood pressure cuffs to lend"
  at: 2026-03-10 09:50
  to: [me, nurse]
  messages:
    - county_rn: "We have a small grant that must be spent this quarter, and I would sooner it became forty home blood pressure monitors than more pamphlets. They would be yours to lend for a month at a time. All I need in return is a count of loans twice a year, with no names. Would that be a help or one more thing to keep track of?"
    - nurse: "Both, and yes please. Make a third of them large. We'll put a card in each box like a library book."
    - me: "Thank you for thinking of us. Send the agreement to me and I'll turn it round this week."
- mail: "Lactation room at Eastgate"
  at: 2026-04-01 11:05
  to: [me, fac]
  messages:
    - hr: "I've just learned that one of our medical assistants has been pumping in her car since she came back, because the room we list for it has become the place where broken printers go. She didn't want to make a fuss. I would like to make one on her behalf! It needs a lock, a chair, an outlet and no printers."
    - fac: "Printers are out by three. Lock tomorrow. I have good chair from old sleep lab."
    - me: "That should not have needed finding out. I'll check the other four sites myself, and apologize to her."
- mail: "Referrals we never hear back about"
  at: 2026-05-15 10:30
  to: [me, cmo]
  messages:
    - cred: "After the risk consultant's visit I pulled every outgoing referral older than ninety days with no report in the chart. There are 386. I called on the first fifty: 28 were seen and the note never came, 13 never booked, 6 got better, and 3 are still waiting for a call from cardiology. It's those three that bother me. I can do fifty a week if somebody takes my Friday posting."
    - cmo: "Please send me the three now. Then work through cardiology and oncology before anything else."
    - me: "Friday posting is covered from next week. Thank you for not stopping at the count."
- doc: "Lending a home blood pressure monitor"
  at: 2026-03-25 13:00
  by: nurse
  text: |
    Measure the arm first and pick the cuff to fit. Have them take one reading in front of you, because half of them will put it on over a sweater.

    Two readings morning and evening for a week, written on the card. Book the nurse visit before they leave, and the monitor comes back at that visit.

    Wipe it down, check the batteries, sign it in. If one doesn't come home, ring once, nicely. If they're still using it, there are worse ways to lose a monitor.
- doc: "If I'm away"
  at: 2026-04-10 16:00
  by: me
  text: |
    Closures and anything clinical: {nurse.first}. Buildings: {fac.first}, who can spend up to $2,000 without finding me. Schedules and phones: {sched.first}. Contracts can wait, whatever the salesperson says.

    Alarm codes are in the safe at Millrace. The after-hours answering service needs the on-call list by the 25th and will not remind you.

    If an inspector turns up, ask for identification, give them a room and a coffee, stay with them, and answer the question that was asked. Then call me, even if I'm on a beach.
- {meeting: "Transit board hearing", at: 2026-05-20 18:00, minutes: 90, by: me, with: [jt], where: "City hall, second floor", text: "We are item seven. Sign the speaker sheet by ten to six. {jt.first} is driving the petition and its author."}
- {meeting: "Screening kit leaflet", at: 2026-04-03 13:00, minutes: 30, by: cmo, with: [me, nurse, sched], text: "Reduce it to four pictures. Agree on a reminder text that can be read on a bus without embarrassment."}
- {meeting: "Answering service review", at: 2026-03-06 11:00, minutes: 30, by: me, with: [sched, cmo], where: "Phone", text: "They paged the wrong doctor twice last month, once at 3 a.m. about a parking question. Go through their script."}
- {meeting: "Open referrals: progress", at: 2026-06-05 14:00, minutes: 30, by: cred, with: [me, cmo], text: "150 worked so far. I have a list of which offices never send notes, in order of how much they annoy me."}

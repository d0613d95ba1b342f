- slack: front-desk
  at: 2026-02-02 08:10
  thread: true
  messages:
    - cred: "Please scan BOTH sides of every card, even when they say nothing has changed. A lot of employers switched networks this year and the claims address is on the back."
    - desk: "what if its on their phone"
    - cred: "Have them upload it in the portal while they're standing there. Do not put the phone in the scanner. I know who did."
    - jt: "It was the once"
- slack: front-desk
  at: 2026-02-18 10:25
  thread: true
  messages:
    - desk: "whats the actual late rule. one doc says 10 min, one says 15, one says 'use your heart'"
    - me: "Fifteen, and then you ask the nurse before you turn anyone away. If they came by bus or medical transport, we see them regardless."
    - sched: "Mark it as late arrival and not no-show, otherwise they get the stern letter while they're sitting in our lobby."
    - desk: "printing this and laminating it"
- slack: front-desk
  at: 2026-03-09 11:40
  thread: true
  messages:
    - sched: "Rough morning. 412 calls by eleven, longest hold 19 minutes, two people out sick. About a third are just asking if their refill went through."
    - rx: "Could the hold message tell them to ring their pharmacy first? It's usually sitting there ready."
    - me: "Try it for two weeks. Who has a nice voice?"
    - desk: "i was born for this"
    - {from: sched, at: 2026-03-24 09:05, text: "Refill calls down by about a quarter. One lady asked to be put back on hold to hear the nice man."}
- slack: front-desk
  at: 2026-04-03 09:22
  thread: true
  messages:
    - jt: "We have a Karen-speaking family at two and the video interpreter has nobody until four. I don't want to use the son, he's eleven"
    - me: "Right, not the son. The audio line has a bigger pool, choose 'other language' and spell it."
    - jt: "Got one booked. The operator thought I was complaining about someone"
- slack: front-desk
  at: 2026-04-20 16:48
  thread: true
  messages:
    - desk: "drawer is 20 over. counted 3 times"
    - fin: "Over is not better than under. Somebody has paid and has no receipt."
    - desk: "found it, the 2:40 paid cash and i keyed it as waived. calling her now"
    - fin: "Thank you. I shall sleep."
- slack: front-desk
  at: 2026-05-06 08:30
  thread: true
  messages:
    - sched: "Sports physical slots are open, Tuesdays and Thursdays from four at Eastgate and Millrace. Twenty minutes each. Siblings need their own slot, however small the sibling."
    - pa: "please tell them to fill in the parent side of the form BEFORE. i can't guess whether grandpa had a heart thing"
    - jt: "Do we take the ones who just turn up in cleats"
    - sched: "Two walk-in holds per afternoon, just for cleats."
- slack: front-desk
  at: 2026-05-26 10:12
  thread: true
  messages:
    - desk: "man at the window wants his wifes results, says hes always gotten them. hes not on her form. hes being nice about it but not leaving"
    - me: "We can't, and you can blame me. Offer to phone her now. She can give permission herself and sign next time she's in."
    - desk: "called her. she said and i quote absolutely not. he laughed and went home"
- slack: front-desk
  at: 2026-06-09 13:35
  messages:
    - sched: "Waitlist auto-offer filled 58 cancellations last week with nobody picking up a phone. Median time to fill was 12 minutes."
    - jt: "One of mine got an offer at 5:40 in the morning and was a bit short with us"
    - sched: "Yep, my fault. Quiet hours are now nine to seven."
- slack: clinical
  at: 2026-02-09 09:35
  thread: true
  messages:
    - nurse: "Emergency kit checks: Ferry Road's pediatric pads expire this month and Orchard Street's oxygen is at a quarter. Both had been initialed as fine every week. Read the thing, my loves, don't just visit it."
    - jq: "The oxygen is on us. We used it Thursday and I didn't report it. Sorry!"
    - rx: "Pads are ordered. I'll put the earliest expiry on the outside of each lid in large numerals."
    - me: "No blame for using oxygen. Just tell somebody after."
- slack: clinical
  at: 2026-03-02 14:05
  thread: true
  messages:
    - rx: "Lidocaine with epi is on backorder again. We have perhaps three weeks if nobody hoards. I'm aware that saying so causes hoarding."
    - pa: "define hoard"
    - rx: "The four vials behind your otoscope tips."
    - cmo: "Please reserve it for scalps and faces, and use plain elsewhere."
    - {from: rx, at: 2026-03-23 11:15, text: "Two cases arrived. You can all stop being brave."}
- slack: clinical
  at: 2026-03-24 15:50
  thread: true
  messages:
    - cmo: "I watched six blood pressures taken today. Four patients were talking, three had their legs crossed, and one was wearing a parka. We are diagnosing hypertension in coats."
    - nurse: "Guilty as a department. I'll do ten minutes at each huddle next week. We're also short of large cuffs, which doesn't help."
    - me: "How many?"
    - nurse: "Nine would put one in every room that lacks it."
    - me: "Ordered twelve. They wander."
- slack: clinical
  at: 2026-04-08 11:10
  thread: true
  messages:
    - rad: "Dosimeter badges are due back Friday. One of last quarter's went through a washing machine and one spent a month on a dashboard. The lab thinks we work on the sun."
    - pa: "mine's on my other coat, will bring it"
    - rad: "Then your other coat is being very well monitored."
- slack: clinical
  at: 2026-04-27 08:55
  thread: true
  messages:
    - jq: "Balance class has 14 signed up and a waiting list! If you're sending someone, please put whether they've fallen in the last year. 'Wobbly' is a lovely word but I can't bill it."
    - cmo: "That was mine. I shall amend it."
    - nurse: "Can staff's mothers come?"
    - jq: "With a referral and proper shoes, anyone's mother can come."
- slack: clinical
  at: 2026-05-19 13:42
  thread: true
  messages:
    - nurse: "Needlestick at Ferry Road this morning. She's all right, was seen within the hour, and the source agreed to testing. The sharps box was over the line and she pushed."
    - me: "Glad she's okay. Whose job is swapping the boxes?"
    - nurse: "Everybody's, so there's your answer."
    - me: "It goes on the closing list, under whoever locks up."
    - hr: "I've got the log entry, and I'll check in with her tomorrow."
- slack: clinical
  at: 2026-06-10 09:18
  thread: true
  messages:
    - pa: "seven tick bites since monday, three brought the tick. do we want the ticks"
    - cmo: "We do not send them for testing. Look at it, note whether it is engorged, and thank the owner."
    - desk: "can we put that on the website, someone handed me one in a mint tin"
- slack: billing
  at: 2026-02-10 10:05
  thread: true
  messages:
    - cred: "37 denials overnight, all video visits, all for place of service. The template has been defaulting to office since the upgrade."
    - tech: "that's a checkbox. unchecked it. it's been wrong for 9 days"
    - cred: "Then there are about 50 more on their way. I'll correct them as a batch."
    - fin: "Kindly tell me the total when you know it, and not in the corridor."
- slack: billing
  at: 2026-02-26 15:15
  messages:
    - fin: "The month closes tomorrow at five. I lack card receipts from three people, whom I shall not name, though one of them runs Facilities."
    - fac: "They are in truck."
    - fin: "They are always in the truck."
- slack: billing
  at: 2026-03-26 09:40
  thread: true
  messages:
    - cred: "There are 97 unsigned notes more than a week old, and I can't drop a claim on any of them. 71 belong to one person."
    - cmo: "Send me the name privately."
    - cred: "Sent."
    - cmo: "Ah. I will do them tonight."
- slack: billing
  at: 2026-04-29 14:20
  thread: true
  messages:
    - jt: "A patient has had four statements for 38 cents. She's taped the coins to the latest one and drawn a face on it"
    - fin: "We have spent rather more than that on postage. I propose to write off anything under five dollars automatically."
    - me: "Agreed. Send her the coins back with a nice note."
    - fin: "That will be another stamp."
- slack: billing
  at: 2026-05-20 11:08
  thread: true
  messages:
    - cred: "WON the appeal on the sleep study. Third level, eleven months, 26 phone calls. The family owes nothing."
    - boss: "Well done"
    - me: "Have you told them yet? You should be the one who gets to."
    - cred: "Just did. She cried, I cried, then I went back on hold with somebody else."
- slack: billing
  at: 2026-06-04 10:30
  messages:
    - fin: "Days in receivables stand at 36, from 43 at the start of the year. Most of the gain is from collecting at the desk. I am told it is customary to send doughnuts, and have done so."
    - desk: "they came with an itemized receipt. thank you {fin.first}"
- slack: people
  at: 2026-02-16 09:00
  thread: true
  messages:
    - hr: "CPR cards! Twenty-two of you expire in the next ninety days. There are two classes on site, paid time, and I have a spreadsheet and no shame."
    - rad: "Is it the instructor who sings?"
    - hr: "It is the instructor who sings."
    - rad: "I will go to the fire station on my own time."
- slack: people
  at: 2026-03-16 10:20
  thread: true
  messages:
    - hr: "Three medical assistant externs arrive from the college next Monday for six weeks. Who can take one? They need a real preceptor, not a filing cabinet."
    - nurse: "One at Eastgate, one at Quarry Hill. I'll keep the nervous one with me."
    - jt: "Millrace would love one, only not the first Monday, we have the copier man"
    - {from: hr, at: 2026-05-04 11:00, text: "Two of the three have accepted jobs with us! Including the nervous one."}
- slack: people
  at: 2026-04-17 13:10
  thread: true
  messages:
    - hr: "Vacation requests for the next quarter close on {2026-04-30}. Where two people want the same week, it goes to whoever didn't get their pick last year."
    - sched: "Five of my eight have asked for the same week. There's a wedding."
    - me: "Whose?"
    - sched: "Two of the five."
    - me: "Well, they can go. Let's borrow from the desks for the Friday."
- slack: people
  at: 2026-05-08 09:45
  thread: true
  messages:
    - jt: "Lost another desk person to the hospital, that's two. A dollar fifty more and free lunch. I can't even be cross with her"
    - hr: "Posting goes up today. Referral bonus is $400, everybody, think of your most unflappable cousin."
    - desk: "i have 31 cousins, will screen them this weekend"
- slack: people
  at: 2026-06-02 08:50
  messages:
    - hr: "Twenty years today for {nurse}! She started when we were one building and a pager."
    - cmo: "She taught me most of what I know about this place, and has been tactful about the remainder."
    - fac: "Only person who ever returned my ladder."
    - nurse: "Stop it, I have mascara on. I still have the pager."
- slack: [boss]
  at: 2026-02-20 17:05
  messages:
    - boss: "Realtor pitching a sixth site by the mall. Thoughts"
    - me: "We have rooms standing empty at Ferry Road two days a week because I can't staff them. I'd rather fill what we heat."
    - boss: "Agree. Will still take the lunch"
- slack: [boss]
  at: 2026-05-13 07:40
  messages:
    - boss: "Board member waited 50 min at Eastgate. Heard about it at dinner"
    - me: "I looked. The doctor was with a chest pain until the ambulance came. The wait was right; nobody telling the lobby was wrong."
    - boss: "Fix the second part"
    - me: "Whiteboards at every desk by Friday, updated on the half hour."
- slack: [hr]
  at: 2026-03-12 16:15
  messages:
    - hr: "Gentle nudge: you owe me four reviews. Less gentle: you're 12 hours off the vacation cap and about to start losing it."
    - me: "Reviews by Tuesday. I was thinking of taking a Friday."
    - hr: "A whole one?"
    - me: "Don't push it."
- slack: [desk]
  at: 2026-04-07 12:45
  messages:
    - desk: "hey is the tuition thing only for nurses? theres a practice management certificate, tues nights. no worries if its dumb"
    - me: "It's for everybody and it isn't dumb. Send me the course page. I'll take you off Tuesday closes."
    - {from: desk, at: 2026-05-27 09:14, text: "got a 94 on the first exam. there was a question about late policies and i just wrote out the laminate"}
    - {from: me, at: 2026-05-27 09:30, text: "Proud of you. Come and sit in on the budget meeting, it'll put you right off."}
- slack: [tech]
  at: 2026-04-23 09:20
  messages:
    - tech: "quiet one. access audit shows someone at eastgate opened a coworker's chart twice last week. no appointment, no message, no reason i can see"
    - me: "Export the log and don't discuss it with anyone. I'll take it to {hr.first} this morning."
    - {from: me, at: 2026-04-24 14:10, text: "Closed. The coworker had asked her to check a result. Still not allowed, and both of them now know it in writing."}
- slack: [fin]
  at: 2026-06-11 11:25
  messages:
    - fin: "Your draft budget has a line called 'things that break'. The auditors will want a different name."
    - me: "It's the only line I've come within two percent of, three years running."
    - fin: "I do not dispute its accuracy. 'Unscheduled maintenance'?"
    - me: "If you must."
- slack: [jq]
  at: 2026-02-24 15:30
  messages:
    - jq: "I've been sent the Millrace toner invoice again, and I suspect the other {jt.first} has my resistance bands."
    - me: "She does. She thought they were for the filing. I'll ask purchasing to start using last names."
    - jq: "Tell her to keep a green one, her shoulder needs it."
- slack: [sched]
  at: 2026-03-31 16:35
  messages:
    - sched: "Would you back me on letting two of my people take calls from home? I've got one driving 50 minutes each way to put on a headset."
    - me: "If they have a door that shuts and it's our laptop. Sixty days, and show me their numbers against their own from before."
    - {from: sched, at: 2026-06-01 09:50, text: "Sixty days are up. Same handle time, zero sick days between them, one cameo by a parrot."}
    - {from: me, at: 2026-06-01 10:12, text: "Keep going. Offer it to two more."}
- slack: [rx]
  at: 2026-06-12 10:05
  messages:
    - rx: "Would you object if I closed the sample closet at Ferry Road altogether? I spend about three hours a month logging things into it and then logging the same things out as expired."
    - me: "No objection from me. Ask the doctors if anyone depends on the inhalers first."
    - rx: "Two people do. I can probably get both onto the manufacturer's assistance program."
- slack: ops
  at: 2026-06-15 08:25
  thread: true
  messages:
    - me: "Road race on Saturday closes the bridge until one. Ferry Road's morning session will be reachable only from the north side."
    - sched: "22 booked. We'll text directions Thursday and again that morning."
    - jt: "Last year the runners kept coming in to use our bathroom... do I let them"
    - me: "The lobby one, yes. Put out the balance class flyers."

- mail: "Tabletop exercise invitation"
  at: 2026-04-10 09:40
  to: [me]
  messages:
    - county_rn: "Dear {me.first}, we are holding our yearly preparedness exercise on {2026-05-14}, and the outpatient seat has been empty for two years. The scenario is a river flood that closes both bridges. The hospital's plan assumes that you would take their walking wounded, and I have a feeling nobody has mentioned that to you."
    - me: "Nobody has. I'll be there, and I'll bring our facilities manager, who has views on the river."
    - {from: county_rn, at: 2026-05-18 11:15, text: "Thank you both for coming. His question about where the hospital keeps its generator fuel produced the longest silence I have heard in this job. Notes will follow."}
- mail: "Copier lease ending"
  at: 2026-04-15 13:12
  to: [me, fin]
  messages:
    - tech: "the copier lease rolls over for another year unless we give notice by the end of the month. we have nine machines. i pulled the counters and two of them did under 300 pages last quarter, one is mostly a shelf. proposal: go to seven, and get it in writing that the hard drives come to me before anything leaves the building"
    - fin: "Notice went by certified mail within the hour. I have been waiting four years for somebody to ask."
    - me: "Which one is the shelf? Warn whoever owns the plant."
- mail: "Service animals"
  at: 2026-04-21 11:35
  to: [me]
  messages:
    - jt: "Quick question, or it started as one... a gentleman came to Millrace with a cat in a stroller and said it was for his nerves. It was very well behaved. But the lady next to him is allergic and had to wait in her car, and then somebody said we're not allowed to ask anything at all, and somebody else said we can ask for papers, and I realized I don't know. What do I tell the desk?"
    - me: "No papers, ever. For a dog you can ask two things: is it needed because of a disability, and what task is it trained to do. A comfort cat isn't a service animal. Be kind about it, and offer him the first slot of the day or a video visit."
- mail: "Training overdue: 9 direct or indirect reports"
  at: 2026-04-27 06:00
  to: [me]
  messages:
    - bot: "The following courses are past due in your reporting line. Bloodborne pathogens: 2 people. Privacy refresher: 3 people. Ladder safety: 1 person. Time management for supervisors: 3 people. Learners have been reminded twice. Items more than thirty days overdue are copied to Human Resources."
- mail: "Window washing and lot sweeping"
  at: 2026-04-28 10:20
  to: [me, desk]
  messages:
    - land: "Friends, our window crew will be with you on {2026-05-06} from eight, outside only. They are the soul of discretion, but you might like to lower the exam room blinds. The lot will be swept the same night. I'm also pleased to announce a bicycle rack, in a color the brochure calls Optimism."
    - desk: "blinds noted. room 5s is stuck halfway so we'll keep that one for blood pressures. the rack is orange for anyone wondering"
- mail: "Front desk pay"
  at: 2026-05-11 09:15
  to: [me, boss]
  cc: [fin]
  messages:
    - from: hr
      text: "I've done the comparison, and it isn't our imagination. We are the lowest of four local employers for registration staff. Each person who leaves costs us about $5,200 in overtime and training, and seven left in twelve months. I'm asking for a dollar an hour and a step at two years."
      attachments:
        - name: "Registration pay comparison.xlsx"
          text: |
            # Hourly rates
            | Employer | Starting | After two years | Weekends |
            | Us | $18.25 | $18.80 | Some |
            | Hospital | $19.75 | $21.00 | Yes |
            | Urgent care chain | $19.00 | $19.50 | Yes |
            | Dental group | $19.25 | $20.25 | No |
    - fin: "The annual cost is some $47,000 with benefits. It pains me to report that her arithmetic is sound."
    - me: "Yes from me. The desk is the only person every single patient meets."
    - {from: boss, at: 2026-05-12 06:45, text: "Do it from new fiscal year. Tell them now"}
- mail: "Wednesday evenings: how it went"
  at: 2026-05-14 19:05
  to: [me, cmo]
  messages:
    - pa: "Eight weeks done! 87% full, and only four no-shows in the whole run. I met a forklift driver who hadn't seen anybody in nine years and had a blood pressure I checked three times. Downsides: the cleaners vacuum at seven, and people do want their labs drawn while they're here. Can we keep going?"
    - {from: cmo, at: 2026-05-15 07:20, text: "The forklift driver alone justifies it. Well done."}
    - {from: me, at: 2026-05-15 08:45, text: "It's permanent. I'll move the cleaners to 8:30 and price a late courier run."}
- mail: "A few observations"
  at: 2026-05-29 17:10
  to: [me]
  messages:
    - locum: "Dear Ms. {me.last}, I have worked in some thirty clinics and make a habit of telling each what a stranger notices. Your staff are unusually kind. Your scale is in the corridor, where the whole world can read it. And there is no chair in the lab with arms, so that the elderly cannot get out of it again. None of this is a complaint. Yours sincerely, {locum}"
    - {from: me, at: 2026-06-01 08:20, text: "I have walked past that scale for six years. It moves today, and a chair is on order. Please keep noticing."}
- mail: "Measles advisory: no local cases"
  at: 2026-05-05 12:30
  to: [me, nurse, cmo]
  messages:
    - from: county_rn
      text: "Two cases have been confirmed in a neighboring county. There are none here. Please remind whoever answers your phones that fever with a rash should not sit in a waiting room. A one-page script is attached, and I am happy to take calls at any hour."
      attachments:
        - name: "Fever and rash phone script.docx"
          text: |
            # When a caller mentions fever and a rash
            Ask about travel and visitors in the past three weeks. Do not book an ordinary appointment. Pass the call to a nurse.
            # If they are already at the door
            Give masks, and take them straight to a room with the door closed, or back to their car. Note who else was in the lobby. Leave the room empty for two hours afterwards.
    - nurse: "Going round all the desks with it tomorrow. I'll also make a pretend call on Friday and see what happens."
- mail: "Quarterly dosimetry"
  at: 2026-05-01 14:15
  to: [me, rad]
  messages:
    - phys: "I have reviewed the badge readings. All staff are far below the investigation level. One badge was not returned. The control badge should be stored away from the imaging suite, not in the drawer with the spares. Sign the summary and post it where staff can see it. Regards, {phys.first}"
    - rad: "Posted. The missing one is on a coat. I am in negotiation with the coat."
- mail: "Generator test, Quarry Hill"
  at: 2026-05-27 07:05
  to: [me, fac]
  messages:
    - elec: "Ran your generator two hours under load Saturday and she did fine once we got the mouse nest out. Battery is five years old and I would change it before it picks its own day, that's $240. Also somebody has been storing folding chairs in front of the main panel again, the fire marshal wants three feet and he carries a tape."
    - fac: "Change battery. Chairs I have moved four times. Now I paint yellow box on floor."
- mail: "Board packet: operations page"
  at: 2026-06-02 16:40
  to: [boss]
  messages:
    - me: "Here is my page in words before I make it pretty. Visits are up four percent on last year. No-shows have stayed under nine percent since the two-way texts. Phones are better but not good: one caller in eleven still gives up. Desk turnover is the main risk and the raise should help. I've left out the goose."
    - boss: "Put the goose in. They never read to the end, want to see who does"
- mail: "Student shadowing request"
  at: 2026-06-03 10:55
  to: [me, hr]
  messages:
    - jq: "A former patient wants to shadow us for forty hours for her school applications. We rebuilt her knee when she was fifteen and now she wants to do it to other people! She's nineteen, has her shot records ready and can come mornings. What does she need to sign?"
    - hr: "Oh, I love this. Confidentiality form, TB screen and the one-hour privacy video. Watching only, no hands, and each patient gets asked first, out of her hearing. Send her to me any Tuesday."
- mail: "Overpayment notice"
  at: 2026-05-21 08:10
  to: [me, cred]
  messages:
    - payer: "A post-payment review has identified 14 claims on which a preventive visit and a problem visit were billed for the same date. An overpayment of $1,386 has been calculated and will be offset against future remittances unless a dispute is received within forty-five days."
    - cred: "Dispute uploaded, with notes for all 14. Twelve document a separate problem as plain as day, and your own manual allows it on page 88. The other two you can have."
    - {from: payer, at: 2026-06-10 13:40, text: "The dispute has been upheld as to twelve claims. The offset has been revised to $198."}
- mail: "Backup restore test passed"
  at: 2026-06-07 03:15
  to: [me, tech]
  messages:
    - bot: "The quarterly restore test finished at 03:12. Shared drive: restored and verified in 48 minutes. Scanned documents: restored and verified in 2 hours 6 minutes. Phone system configuration: verified. Warning: the folder 'Desktop stuff OLD do not delete' accounts for 31 percent of backup volume."
- mail: "Picnic!"
  at: 2026-06-08 12:10
  to: [me, nurse, fac, fin, sched]
  messages:
    - hr: "We have the riverside shelter on {2026-06-27} from noon, families welcome, 96 yeses so far. I need one person for the grill, one for the children's games, and one to make sure there is something for vegetarians other than buns. No speeches, I have that in writing from the top."
    - fac: "I do grill. Nobody helps me."
    - fin: "I will judge the sack race. There were irregularities last year."
    - nurse: "Noodles for fifty, and I'll bring the first aid bag, since with ninety medical people there nobody else will."
- mail: "Inbox messages after hours"
  at: 2026-06-09 21:14
  to: [me]
  messages:
    - cmo: "You will see from the time of this message what it is about. Our physicians now receive about fifty portal messages a day each, and most answer them after their children are in bed. I sampled two hundred. Fewer than half needed a doctor; the rest were forms, appointments and thanks. I should like a nurse to see them first. I know that you have no spare nurse. I am asking anyway."
    - {from: me, at: 2026-06-10 08:15, text: "Ask away. Scheduling can take the appointment ones from Monday without any new people. I'll put half a nurse in the budget for the rest and defend it with your sample."}
- mail: "Books for the waiting rooms"
  at: 2026-06-11 13:25
  to: [me]
  messages:
    - desk: "the library is getting rid of 6 boxes of kids books and my auntie works there so they're ours if we want. some in spanish and somali too. idea is kids take one home so nobody has to wipe them down. i can drive them round the sites friday if i get mileage. also can we retire the magazines, one has an article about a phone that doesnt exist anymore"
    - me: "Yes to the books, the mileage and the retirement. Thank your aunt from us."
- mail: "Purchase card statement ready"
  at: 2026-06-01 06:00
  to: [me]
  messages:
    - bot: "Your statement has 11 transactions totaling $1,284.17. Two lack receipts: hardware store, $38.60, and bakery, $54.00. Attach receipts and assign a cost center by {2026-06-08}. Cards with items outstanding for two cycles are suspended automatically."
- mail: "Interpreter usage"
  at: 2026-04-17 10:45
  to: [me]
  messages:
    - from: fin
      text: "Interpreting is eighteen percent over budget for the quarter. I do not suggest that we interpret less. I do observe, in the attached, that a number of calls last exactly sixty minutes, which is when the service hangs up by itself."
      attachments:
        - name: "Interpreter minutes.csv"
          text: |
            | Site | Calls | Minutes | Calls of exactly 60 |
            | Eastgate | 388 | 8120 | 41 |
            | Millrace | 142 | 2490 | 3 |
            | Orchard Street | 96 | 2210 | 2 |
            | Quarry Hill | 71 | 1030 | 0 |
            | Ferry Road | 55 | 870 | 1 |
    - me: "The Eastgate cart has its red button hidden behind the clamp. Some poor interpreter has been looking at an empty room. Fixing it today."
- mail: "Drug take-back box"
  at: 2026-05-18 15:00
  to: [me]
  messages:
    - rx: "Patients keep leaving carrier bags of old medication at the desks, usually after a death in the family, and the staff understandably don't like to refuse. We aren't registered to accept them, and I think a proper kiosk is probably more than we can secure. Prepaid mail-back envelopes might be the answer, at about four dollars each. Could I try a hundred?"
    - me: "Get two hundred. And write the desk a sentence to say, one that starts with being sorry for their loss."
- mail: "Chairs, again"
  at: 2026-06-12 09:35
  to: [me]
  messages:
    - rad: "Today a waiting room chair at Quarry Hill came apart under a man who was here for his wrist. He is fine. He offered to have the other wrist done while he was on the floor. These chairs have been deferred three times. I have put the pieces in the controller's parking space, neatly."
    - me: "File the incident report, and have the rest checked today. I'll bring a leg to the budget meeting."
- mail: "Badge access report"
  at: 2026-06-15 06:00
  to: [me, hr]
  messages:
    - bot: "Active badges: 141. Active employees and contractors: 138. Three badges belong to people whose end date has passed; none has been used since. They will be disabled at midnight unless a manager objects. Doors held open longer than ten minutes last week: Eastgate rear, 6 times, all between 12:00 and 12:30."
- mail: "Closing out the mock survey"
  at: 2026-06-12 14:50
  to: [me, cmo]
  messages:
    - nurse: "I went back round unannounced. The cardboard is gone, every open vial had a date, and there is nothing under any sink except one very old mousetrap. I asked ten people where the eyewash is and nine took me there. The tenth was the copier man, who has asked me to say he doesn't work here."
    - cmo: "That is a real improvement. Let us repeat it in three months, when everybody has relaxed."
- mail: "Downtime packet, revised"
  at: 2026-05-19 10:25
  to: [me, nurse]
  messages:
    - from: tech
      text: "rewrote the sheet for when the chart is down. the old one told you to look up the phone number in the chart."
      attachments:
        - name: "When the chart is down.pdf"
          text: |
            # First five minutes
            Try one other computer. If that fails too, ring the help line from the sticker on the phone. One call per site is enough. Do not restart anything in the closet.
            # At the desk
            Today's schedule prints by itself at six each morning and is in the red folder. Check people in on paper, with date of birth and a phone number. Take copays by card as usual; the terminal has its own line.
            # In the rooms
            Use the carbon visit forms. Ask every patient about allergies and current medicines, even those whom you know well. Prescriptions go by phone. Label specimens by hand, with two identifiers.
            # Afterwards
            Whoever wrote a form enters it before going home. Forms then go to scanning, not to the shredder.
    - me: "Better. One laminated copy per desk, please."
- mail: "Lobby walk-round notes"
  at: 2026-06-03 16:40
  to: [me]
  messages:
    - from: jq
      text: "Took a wheelchair and a tape measure round all five lobbies! Notes attached. Most of it is moving furniture."
      attachments:
        - name: "Lobby access notes.docx"
          text: |
            # What I did
            Came in from the parking lot at each site in a manual chair, checked in, used the restroom and left, with nobody helping.
            # Free to fix
            The low counter at Eastgate is where the printer lives. The plant at Ferry Road leaves 28 inches to get by. Three sites keep the restroom trash can exactly where a chair needs to turn. Clipboards are out of reach everywhere.
            # Costs something
            The front door at Millrace takes 14 pounds to pull and wants a new closer. Quarry Hill has no chair wide enough for a larger patient, and none with arms.
            # Good already
            Every desk spoke to me and not over my head. I will go round again in the fall.
    - me: "Do the free ones this week. Send {fac.first} the door."

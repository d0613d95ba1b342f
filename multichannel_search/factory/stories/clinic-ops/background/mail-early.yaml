- mail: "Linen service: short deliveries"
  at: 2026-02-02 10:15
  to: [me]
  cc: [fin]
  messages:
    - jq: "{me.first}, I've counted the towels off the truck for three weeks now. We're billed for 400 and we get between 335 and 360. The driver says the rest are 'in circulation', which I think means at a hotel. By Thursday afternoons we're wrapping hot packs in pillowcases."
    - fin: "The contract bills on inventory assigned, not on pieces delivered, a distinction I regret having signed. It does, however, allow us one audit a year at their expense. Ms. {jq.last}'s tally would be an excellent reason to ask for it."
    - me: "Ask for it. And keep counting, in front of the driver if you can."
    - {from: fin, at: 2026-03-03 14:20, text: "The audit found that we have been paying for sixty towels which ceased to exist some time last year. A credit of $612 will appear on the next statement."}
- mail: "{plan.short} provider bulletin: prior authorization changes"
  at: 2026-02-04 07:30
  to: [me, cred]
  messages:
    - payer: |
        Dear Participating Provider,

        Effective {2026-04-01}, authorization will no longer be required for echocardiograms or for the first twelve rehabilitation visits in a benefit year. Authorization will newly be required for in-lab sleep studies and for certain injectable bone medications.

        Requests submitted by fax will continue to be accepted but will not be acknowledged. Use of the portal is encouraged. The portal will be unavailable on Sundays.

        {payer}, Provider Relations
    - {from: cred, to: [me], text: "Net win for us, about ten hours a week in rehab alone. I'll believe it when the first claim pays."}
- mail: "Respiratory illness update for clinics"
  at: 2026-02-06 13:00
  to: [me, nurse]
  messages:
    - county_rn: "Dear colleagues, emergency visits for flu-like illness rose for a third week and two care homes have outbreaks. We recommend offering masks at the door and seating coughing patients apart where your space allows. We have a modest supply of home tests for families who cannot buy them; tell me how many you could really give out and I will drop them off myself. Please look after your own staff too."
    - nurse: "We could use 200, mostly at Eastgate. Come at lunchtime and we'll feed you."
- mail: "Complaint from a patient's daughter"
  at: 2026-02-10 08:42
  to: [me]
  messages:
    - jt: "Sorry to start your day with this... a woman brought her father to Ferry Road on Friday, took the day off work, drove forty minutes, and the appointment had been cancelled because the doctor was out. We did leave a message but it was on his landline and he doesn't hear it. Her number IS in the chart, only it's in the emergency contact box, which the reminder thing doesn't look at. She was very calm, which was worse."
    - me: "I'll phone her today. Get him in this week at whatever time suits her. Then ask {tech.first} whether we can have a 'call this person instead' field, because he won't be the only one."
    - {from: jt, at: 2026-02-13 15:10, text: "He was seen yesterday and it turns out the field already exists, on the third tab. We've found 44 more people who need it, just from memory."}
- mail: "Monthly work order summary"
  at: 2026-03-02 06:00
  to: [me, fac]
  messages:
    - bot: "Opened last month: 63. Closed: 58. Median time to close: 2.1 days. Top categories: too hot or too cold (19), plumbing (11), doors and locks (9). Oldest open item: Quarry Hill, exterior sign, letter H unlit, 141 days. You receive this summary because you are listed as an approver."
- mail: "Draft attendance policy"
  at: 2026-02-17 11:20
  to: [me, nurse]
  messages:
    - from: hr
      text: "Hello both! Here's the rewrite I've been threatening. The big change is that the points system goes, since all it has done is get people to come in with fevers. Please read it as your most creative employee would and tell me where the holes are."
      attachments:
        - name: "Attendance policy draft.docx"
          text: |
            # Attendance
            If you are ill, stay home. Tell your supervisor by phone or text at least an hour before your shift. You need not describe your symptoms.
            # Patterns
            After three unplanned absences in ninety days, your supervisor will sit down with you to ask what is going on. Protected leave never counts toward this.
            # Swaps
            Shifts can be swapped between people with the same skills if both tell the supervisor.
    - nurse: "An hour is too late for the seven o'clock openers, I can't find a float at six. Make it the night before where they already know. Otherwise it's the first policy I've ever finished reading."
    - me: "Agree. And say who they text when it's the supervisor who is sick."
- mail: "Orchard Street: common area reconciliation"
  at: 2026-02-19 14:05
  to: [me, fin]
  messages:
    - from: land
      text: "Good afternoon to my favorite tenants! Last year's reconciliation is attached. There is a small balance in our favor, owing mainly to snow and to the refreshed planting scheme, on which we have had many compliments."
      attachments:
        - name: "Common area statement.pdf"
          text: |
            # {owner}: annual reconciliation, Orchard Street
            | Item | Budget | Actual |
            | Snow removal | $6,000 | $7,940 |
            | Landscaping | $3,200 | $4,410 |
            | Lot resurfacing | $0 | $5,300 |
            Balance due from tenant: $8,450, payable in thirty days.
    - fin: "Mr. {land.last}, resurfacing is a capital item and excluded under clause 9. We shall remit $3,150. I have not myself complimented the planting."
    - {from: land, at: 2026-02-23 10:30, text: "Quite right, a slip by our accounts people. Consider it gone."}
- mail: "Evening hours at Eastgate?"
  at: 2026-02-25 18:20
  to: [me]
  cc: [cmo]
  messages:
    - pa: "Hi {me.first}, I know I'm new and should probably keep my head down, but half my no-shows are people on shift at the distribution center who can't get off before five. I'd gladly do noon to eight on Wednesdays. Would just need one MA and someone on the desk. Is that a thing we could try?"
    - {from: cmo, at: 2026-02-26 07:35, text: "I support it, provided that a physician is reachable by phone and that nobody walks to their car alone."}
    - {from: me, at: 2026-02-26 09:10, text: "Never keep your head down. Eight Wednesdays from {2026-03-18}. The last courier is at 5:30, so no blood draws after that. If it runs three-quarters full we keep it."}
- mail: "Quote: parking lot pole lights"
  at: 2026-02-12 07:15
  to: [me, fac]
  messages:
    - elec: "Morning, went and looked at the Eastgate lot after dark like you asked and you have three poles out of seven working and one of those is thinking about it. I can put new heads on all seven for $4,900 and the utility will send you about a third of that back if somebody fills in the form. Need a dry day and the cars moved."
    - fac: "Price is fair. Staff are using phones for flashlight. I say do it."
    - me: "Go ahead. I'll do the form."
- mail: "Patient survey, last quarter"
  at: 2026-03-05 09:25
  to: [me, boss, cmo]
  messages:
    - from: sched
      text: "Scores attached, 1,140 responses. Short version: they love us once they're in the room and they can't stand getting there. Phones are the lowest item at every site. My favorite comment is 'Doctor was excellent, chair was not.'"
      attachments:
        - name: "Survey scores by site.xlsx"
          text: |
            # Percent giving the top score
            | Site | Clinician | Front desk | Phones | Wait |
            | Millrace | 91 | 86 | 58 | 70 |
            | Orchard Street | 93 | 94 | 61 | 74 |
            | Quarry Hill | 89 | 81 | 55 | 72 |
            | Ferry Road | 92 | 85 | 60 | 81 |
            | Eastgate | 88 | 79 | 52 | 57 |
    - boss: "What is Orchard doing at the desk. Copy it"
    - me: "It's {desk.first}. He stands up when people come in and he knows their dogs' names. I can copy the first part."
- mail: "Your password expires in 7 days"
  at: 2026-03-09 06:00
  to: [me]
  messages:
    - bot: "The password for {me.email} expires on {2026-03-16}. Change it from a clinic workstation before then to keep access to mail and the chart. Remember to update it on your phone, or repeated attempts will lock the account. IT will never ask you for your password."
- mail: "Medical waste pickups"
  at: 2026-03-11 13:45
  to: [me]
  messages:
    - fac: "I opened red bins at three sites before pickup. Do not ask. Half is coffee cups, table paper and glove boxes. We pay by pound, eight times price of normal trash. Reason is simple: red bin is next to chair and normal bin is behind door. I want to swap them. Costs nothing."
    - me: "Swap them. Tell {nurse.first} first so it doesn't look like a burglary."
    - {from: fac, at: 2026-05-01 08:10, text: "First full month after swap: 410 pounds, before was 690. Ferry Road can go to pickup every second week."}
- mail: "Records request from a law office"
  at: 2026-03-17 15:30
  to: [me]
  messages:
    - cred: "A man hand-delivered something headed SUBPOENA to Quarry Hill and told the desk he'd wait while they printed the chart. It's signed by an attorney, not a judge, and there's no authorization and nothing showing the patient was notified. The desk gave him a cup of water and nothing else. I've logged it at 2:12 pm. Do you want it to go to counsel?"
    - me: "Yes, today. And tell whoever was on the desk that water and nothing else is exactly the policy."
- mail: "Staff notes: parking, payroll and a baby"
  at: 2026-03-20 12:00
  to: [me, nurse, jt, jq, sched, rad, desk]
  messages:
    - hr: |
        Happy Friday! Please read this out at huddle for those who never see a computer.

        Timecards now lock at ten on Monday, not noon. If you forget to clock back in from lunch, tell your supervisor the same day rather than reconstructing it later like a detective.

        The row nearest the door is for patients. Yes, even when it rains.

        And Noor in the Quarry Hill lab has had a girl, seven pounds two, both well. A card is going round by courier, so please don't put it in the specimen bag.
- mail: "Chaperones"
  at: 2026-03-24 07:50
  to: [me, nurse]
  messages:
    - cmo: "I reviewed thirty sensitive examinations from last month and found a chaperone documented in seventeen. I believe one was present for nearly all of them, but belief is not a record. I should like the offer, the answer and the chaperone's name to be a required field. I recognize that this adds a click, and I am prepared to be unpopular."
    - nurse: "No argument. The pinch is Ferry Road on Fridays, when there's one MA for two providers. Could we train the desk staff as backups?"
    - me: "Volunteers only, and with the real training. I'll get the field built."
- mail: "Capital requests: first call"
  at: 2026-03-30 09:00
  to: [me, fac, tech, rad, jq]
  messages:
    - from: fin
      text: "Colleagues, requests for next fiscal year are due on {2026-04-24}. Anything above $2,500 with a life of more than a year belongs here. I attach what was deferred last time. Kindly rank your items; last year one department submitted six first priorities."
      attachments:
        - name: "Deferred capital items.xlsx"
          text: |
            # Carried forward
            | Item | Site | Estimate | Times deferred |
            | Rooftop air unit | Ferry Road | $18,500 | 2 |
            | Wheelchair scale | Eastgate | $3,100 | 1 |
            | Laptops, 20 | All | $21,000 | 1 |
            | Waiting room chairs | Quarry Hill | $7,800 | 3 |
    - tech: "they were all first priorities. anyway: laptops, then laptops, then the backup battery that beeps"
    - fac: "Rooftop unit can be deferred third time, but it will not be asking us."
- mail: "Lab proficiency results"
  at: 2026-04-02 10:10
  to: [me]
  messages:
    - nurse: "Good news for once. All five sites passed the mystery samples for strep, urine and A1c. Quarry Hill was a whisker high on one glucose, still in range, and we traced it to a bottle of strips left open on a sunny sill. Certificates are in the gray binders. The waiver renewal fee will come to you in a plain envelope that looks like junk, so please don't recycle it like last time."
    - me: "That was one time and it did look like junk. Well done, all of you."
- mail: "Directory attestation due"
  at: 2026-04-06 08:00
  to: [me, cred]
  messages:
    - payer: "Quarterly confirmation of your directory listings is required by {2026-04-20}. Addresses, telephone numbers, hours and panel status should be verified for each location. Listings that have not been confirmed will be suppressed from member search. No reply to this message is needed."
    - cred: "Replying anyway. I have attested four times that Ferry Road is not a dermatology office and that the number you list is a tire shop. What else can I do?"
    - {from: payer, at: 2026-04-09 15:25, text: "The record was found to be overwritten monthly by a third-party feed. A manual lock has been applied. The inconvenience to the tire shop is regretted."}
- mail: "Scrubs order"
  at: 2026-04-08 14:30
  to: [me]
  messages:
    - desk: "hi {me.first}, i did the poll like you asked. desk staff voted 11 to 4 for cardigans over the fleece vests, mainly because the vests make us look like we sell software. navy won. two people asked for pockets big enough for the cordless phone and one asked if the logo could be smaller, or on the inside. sizes are on a sheet in your tray"
    - me: "Navy cardigans with pockets. The logo stays on the outside. Order three spares for new starters."

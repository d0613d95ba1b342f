summary: "The new endocrinologist cannot be booked because one insurer has pended his enrollment. His first clinic slips twice, the last time in a mail from the analyst whom an out-of-office reply names, and a plan to cover with a physician assistant of the same first name gives way to a locum."
values:
  ls_po: {code: PO-8836}
  ls_defect: {choice: [taxonomy code, malpractice certificate, license number, tax identifier, prescriber registration]}
  ls_rate: {money: 1880}
  ls_housing: {money: 270}
  ls_rate_old: {money: "ls_rate + ls_housing"}
  ls_booked: {number: 143, range: [120, 170]}
events:
  - date: 2026-03-02
    summary: "A start date is announced."
    artifacts:
      - mail: "Our new endocrinologist"
        at: 2026-03-02 09:30
        to: [me, sched, hr, cred]
        messages:
          - cmo: "I am delighted to say that Dr. {endo} has signed. He will begin seeing patients on {2026-05-04}. People have been driving ninety minutes for this specialty, so please open his book as soon as you decently can."
          - cred: "Applications go to every insurer this week. If anybody is slow it'll be {plan2.short}, they sat on the last one for five months."
      - meeting: "Welcome breakfast for Dr. {endo.last}"
        at: 2026-05-04 07:45
        minutes: 45
        by: hr
        with: [me, cmo, endo, nurse]
        where: "Eastgate lobby"
        status: cancelled
        text: "Bagels, badge photo and a tour before the new endocrinologist's first patients."
  - date: 2026-04-13
    summary: "One insurer pends the application."
    facts:
      ls_insurer:
        text: "The insurer that held up the endocrinologist's start is {plan}."
        values: ["{plan}"]
        superseded: ["{plan2}"]
    artifacts:
      - slack: billing
        at: 2026-04-13 11:26
        thread: true
        messages:
          - cred: "Dr. {endo.last} is pended. The clearinghouse won't say by whom, but it has {plan2.short} all over it."
          - fin: "None of them pays retroactively. An endocrinologist we cannot bill for is an ornament."
          - cred: "I suspect the gap in his work history, the year he was abroad. I've asked. I'll keep asking."
          - me: "Then he doesn't open until it clears. I'm not having the desk sort diabetics by what card they carry."
      - slack: [cred]
        at: 2026-04-17 15:20
        messages:
          - cred: "I owe {plan2.short} an apology. They approved him in nine days."
          - {from: cred, text: "It's {plan} sitting on Dr. {endo.last}. Just saw it in their portal.", carries: [ls_insurer]}
          - me: "Half his waiting list, then. Write to {payer.first} and copy me."
      - mail: "Anything I can do?"
        at: 2026-04-15 20:12
        to: [me]
        messages:
          - endo: "Dear {me.first}, forgive the evening message. If it is my year abroad that troubles them, I can get a letter from the hospital there. We have not yet given notice on our apartment, so I can stay on in my present post a while, but I should be grateful to know."
          - {from: me, at: 2026-04-16 08:05, text: "Stay on for now and don't chase the letter yet. Nobody has told us what they actually want. You'll hear from {cred.first} the hour we do."}
  - date: 2026-04-23
    summary: "The insurer explains, and a second date is pencilled in."
    facts:
      ls_reason:
        text: "His enrollment was held up because the wrong {ls_defect} was on the application."
        values: ["{ls_defect}"]
        superseded: ["work history"]
    artifacts:
      - mail: "Your inquiry regarding Dr. {endo.last}"
        at: 2026-04-23 14:44
        to: [me, cred]
        messages:
          - from: payer
            text: "The application was pended by {plan} because the wrong {ls_defect} was submitted, one belonging to a different practitioner in your group. No other deficiency is noted. Once corrected, the file will be queued for committee."
            carries: [ls_reason, ls_insurer]
          - cred: "Corrected and uploaded at 3:05, confirmation saved. Please tell me which committee date that gets us."
          - from: payer
            at: 2026-04-27 10:05
            text: "Should the next committee be reached, an effective date of {2026-06-08} would be anticipated."
      - slack: front-desk
        at: 2026-04-28 09:15
        thread: true
        messages:
          - sched: "New endocrinologist now begins seeing patients {2026-06-08}. {ls_booked} appointments to move. Until then {pa} is covering the follow-ups two days a week."
          - pa: "happy to, as long as somebody takes my Thursday walk-ins"
          - desk: "is that a real date or an insurance date"
          - me: "He starts the day the plan makes him effective, whichever day that is."
  - date: 2026-05-06
    summary: "The medical director overrules the cover plan and a locum is engaged."
    facts:
      ls_cover:
        text: "Dr. {locum} is covering his patients until he starts."
        values: ["{locum}"]
        superseded: ["{pa}"]
      ls_cost:
        text: "The locum costs {ls_rate} a day."
        values: ["{ls_rate}"]
        superseded: ["{ls_rate_old}"]
    artifacts:
      - meeting: "Endocrine waiting list: chart review"
        at: 2026-05-05 12:30
        minutes: 45
        by: cmo
        with: [me, sched, pa]
        where: "Eastgate conference room"
        text: "I have read the first forty charts and there are more insulin pumps than I was told. I want to reconsider who sees these people."
      - doc: "Decision following Tuesday's chart review"
        at: 2026-05-06 16:20
        by: cmo
        carries: [ls_cover]
        text: |
          I am withdrawing the arrangement with our physician assistant. This is no reflection on him; too many of these people are on pumps, and there would be no specialist in the building to ask.

          Dr. {locum}, a locum, will see the whole list, four days a week, from {2026-05-18} until Dr. {endo.last} takes over. She is already enrolled with every plan we take. She will have room 6 and one medical assistant, the same one each time.

          {agency} asks {ls_rate_old} a day, which I have passed to Finance.
      - mail: "{ls_po} for approval"
        at: 2026-05-07 10:18
        to: [me]
        messages:
          - fin: "{me.first}, the figure from {agency.short} includes lodging. I have seen the hotel and cannot account for it. Please approve in principle while I make a nuisance of myself."
          - me: "Approved in principle. Doesn't she have family here? She mentioned a sister."
          - from: fin
            at: 2026-05-11 15:47
            text: "She does, and would rather stay there. Lodging is struck out and the order is signed at {ls_rate} a day, four days a week, for as long as we need her."
            carries: [ls_cost]
  - date: 2026-06-03
    summary: "The representative is away, and the analyst with her committee files gives the date."
    facts:
      ls_standin:
        text: "{payer_cmte} has the files awaiting committee while {payer} is away."
        values: ["{payer_cmte}"]
      ls_first:
        text: "The endocrinologist now begins seeing patients on {2026-07-06}."
        values: ["{2026-07-06}"]
        superseded: ["{2026-05-04}", "{2026-06-08}"]
    artifacts:
      - mail: "Automatic reply: Any news?"
        at: 2026-05-26 08:31
        to: [me]
        messages:
          - from: payer
            text: "I am out of the office until {2026-06-09} and mail is not being forwarded. Files awaiting committee are being handled by {payer_cmte}. New applications and added locations should be directed to {payer_new}."
            carries: [ls_standin]
      - slack: [sched, cred]
        at: 2026-05-27 14:02
        messages:
          - sched: "Are we still good for the endocrinologist? Reminders go out next week."
          - cred: "No letter yet, and {payer.first} has vanished. I have two files open over there and nobody picks up on either."
          - me: "Hold the reminders. I'll leave messages for whoever is covering for her."
          - {from: me, at: 2026-06-03 16:45, text: "Both stand-ins wrote back, printouts are in your trays. {sched.first}, his book moves again, sorry. He'll open on the effective date, I've rung him."}
          - sched: "Third time's the charm. Forty-minute slots to start?"
      - mail: "Your voicemail"
        at: 2026-06-03 11:18
        to: [me]
        messages:
          - from: payer_cmte
            text: "Ms. {me.last}, sorry to be slow. Dr. {endo.last}'s file missed a committee but passed yesterday's. He is effective {2026-07-06} and can see our members from that day; disregard any earlier estimate."
            carries: [ls_first]
          - me: "Later than I hoped, but a date. We'll open his book for that morning. Thank you."
      - mail: "Returning your call"
        at: 2026-06-03 15:40
        to: [me]
        messages:
          - payer_new: "Hi {me.first}, great news! {pa.first}'s added location has been processed, no committee needed, and he can begin seeing our members there on {2026-06-15}. Is there anything else I can help you with today?"
      - doc: "Board remarks, dry run"
        at: 2026-05-29 07:20
        by: boss
        carries: [ls_insurer, ls_cover]
        text: |
          Visits up. No-shows down. Phones so-so.

          New endocrinologist. They will ask. {plan} sat on him. Our paperwork slip, since fixed. Opens {2026-06-08}. Dr. {locum} filling in, {ls_rate_old} a day. Patients like her.

          Desk raise. Say it before they do. Cheaper than hiring the same job twice a year.

          Cash. Let {fin.first} do it. Do not help.

          Another site. Somebody will bring it up. Not this year. Fix the roofs we have.

          Thank the nurses. Sit down.
      - meeting: "{me.first} / {cmo.first} check-in"
        at: 2026-06-15 12:30
        minutes: 30
        by: cmo
        with: [me]
        status: cancelled
        text: "I have been given an extra session. Moving this to Wednesday."
      - meeting: "{me.first} / {cmo.first} check-in (moved)"
        at: 2026-06-17 12:30
        minutes: 30
        by: cmo
        with: [me]
        text: "The board will ask me about the new endocrinologist. Please bring the whole account, including the day rate we are paying for cover."
  - date: 2026-06-10
    summary: "Other starts, other cover."
    artifacts:
      - slack: billing
        at: 2026-03-17 10:31
        thread: true
        messages:
          - cred: "{pa.first}'s enrollment with {plan2.short} was held up over a missing signature page. Fixed. He can begin seeing their patients {2026-03-30}."
          - jt: "Is that the new endocrinologist? I thought he wasn't here yet"
          - cred: "The PA. Yes, there are two. No, I'm not enjoying it."
      - mail: "Podiatry leave: who is covering"
        at: 2026-05-21 09:09
        to: [me]
        messages:
          - jt: "Sorry to add to the pile... our podiatrist's knee surgery is confirmed and he'll be out three weeks. The practice across the river can do the covering on Fridays at a day rate of $1,150, if our insurer is happy with it. Can I tell patients, or do I wait until it's signed?"
          - me: "Wait until it's signed. Should be Tuesday."
      - slack: people
        at: 2026-06-10 10:00
        messages:
          - hr: "Our new dietitian will start on {2026-06-29} and begin seeing patients a week later! She'll share the endocrinologist's waiting area."
      - doc: "New provider start checklist"
        at: 2026-02-12 11:00
        by: cred
        text: |
          120 days out: license, DEA, malpractice history, CV with every month accounted for. Applications to each insurer.
          60 days out: call each insurer and write down who you spoke to. Ask whether anything is held up and why.
          30 days out: badge, chart login, dictation, exam room.

          A new provider does not begin seeing patients on a verbal approval. If a start slips, the medical director decides who is covering, and Finance has to see any day rate first.
tasks:
  - id: endocrinologist-start
    shape: multi_hop_chain
    question: "Brief me for tomorrow's check-in with {cmo.first} on the new endocrinologist. Which insurer held up his start and why, when does he now begin seeing patients, and who is covering until then at what day rate?"
    claims: [ls_insurer, ls_reason, ls_first, ls_cover, ls_cost]
    via: [ls_standin]

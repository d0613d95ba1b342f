summary: "The spring appeal seems to flop and the new letter is blamed. In fact a printing fault sent the replies to a disused lockbox. A second load is banked under the wrong code, so that only its amount ties it to the appeal. The printer's reprint gives way to a credit, and the apology is postponed."
values:
  ev_job: {code: JB-7741}
  ev_job2: {code: JB-7714}
  ev_memo: {code: CM-306}
  ev_fault: {choice: [misprinted barcode, transposed box number, discontinued ZIP code, lapsed permit number, missing suite line]}
  ev_count_old: {number: 640, range: [560, 720]}
  ev_count: {number: 1187, range: [1030, 1390]}
  ev_cash_old: {money: 39800}
  ev_cash: {money: 83460}
  ev_second: {money: "ev_cash - ev_cash_old"}
  ev_goal: {money: 140000}
  ev_credit_old: {money: 2600}
  ev_credit: {money: 9150}
  ev_news_credit: {money: 480}
events:
  - date: 2026-03-09
    summary: "The appeal drops."
    facts:
      ev_ref:
        text: "The spring appeal was the printer's job {ev_job}."
        values: ["{ev_job}"]
    artifacts:
      - mail: "spring appeal is in the mail"
        at: 2026-03-09 15:45
        to: [me, ann]
        messages:
          - from: mailh
            text: "Ladies your spring appeal went on the truck at two oclock, all 31,000 and it looks real sharp. Invoice for {ev_job} to follow, newsletter goes next week. Hope it makes you a pile. {mailh.first}"
            carries: [ev_ref]
          - ann: "Thank you {mailh.first}!! Goal is {ev_goal} and it's the first one I wrote without the agency, so I will be lying on the mail room floor until further notice."
  - date: 2026-04-01
    summary: "Returns are dismal and the letter takes the blame."
    artifacts:
      - slack: development
        at: 2026-04-01 09:20
        messages:
          - ann: "Y'all, the spring appeal is WAY under. Three weeks in and hardly any replies. It's the one-page letter, I know it is, I should have kept it at four."
          - db: "web gifts from the same letter are normal though. it's only paper that fell off"
          - me: "Nobody is falling on a sword yet. Write up what we know and we'll look at it cold."
      - doc: "Spring appeal: why so low? (working notes)"
        at: 2026-04-06 11:00
        by: ann
        text: |
          Four weeks out we are under a third of where we were last year.

          Most likely cause: the shorter letter. Our donors are older and they like to read. Second guess: we took out the address labels, and I have had two calls about that. Third: groceries are high and people are scared.

          What doesn't fit: the few checks we do have nearly all came in people's own envelopes, with their own stamps. {gifts.first} pointed that out and I don't know what to make of it.

          Proposed: go back to four pages for summer, and put the labels back.
  - date: 2026-04-16
    summary: "The printer finds the fault and the first tubs are collected."
    facts:
      ev_cause:
        text: "The real cause was a {ev_fault} on the return envelope."
        values: ["{ev_fault}"]
    artifacts:
      - mail: "{ev_job} - you better sit down"
        at: 2026-04-16 08:12
        to: [me]
        messages:
          - from: mailh
            text: "{me.first} its us, not your letter. The return envelope on the appeal has a {ev_fault}, prepress changed it after the proof. Its all been sorting to a dead lockbox at the downtown annex. I am sick about it and can knock off {ev_credit_old}."
            carries: [ev_cause]
          - me: "Thank you for not making me drag it out of you. We're sending a van now. Hold that number, {mailh.first}; I'm not agreeing to anything until I see what is down there."
      - slack: gift-desk
        at: 2026-04-17 14:40
        messages:
          - gifts: "{fleet.first} is back from the annex with the spring appeal replies... tubs of them, and we'd given them up for dead"
          - db: "keying all weekend then. cool"
          - from: gifts
            at: 2026-04-21 16:30
            text: "That's {ev_count_old} opened and {ev_cash_old} to the bank... the clerk did say he'd look in the back cage when he found the key"
      - doc: "Spring appeal: what happened"
        at: 2026-04-24 15:00
        by: ann
        text: |
          For the board, and for my own peace of mind.

          It was NOT the letter. The replies were stranded at the postal annex because of something on the printer's end, which {me.first} has in writing.

          We got them back: {ev_count_old} replies with {ev_cash_old} in them, all deposited. That still leaves us well under the {ev_goal} goal, and I don't have a reason for the rest.

          To make it right the printer has offered {ev_credit_old} off the bill.

          Every one of those donors gets an apology card signed by {ceo.first}. It goes out {2026-06-04}.
  - date: 2026-05-11
    summary: "The back cage is opened, and the deposit is miscoded."
    facts:
      ev_pieces:
        text: "In all, {ev_count} replies were stranded."
        values: ["{ev_count}"]
        superseded: ["{ev_count_old}"]
      ev_money:
        text: "The stranded replies held {ev_cash} in gifts."
        values: ["{ev_cash}"]
        superseded: ["{ev_cash_old}"]
      ev_slip:
        text: "The second load from the annex was banked as one deposit of {ev_second}."
        values: ["{ev_second}"]
    artifacts:
      - slack: dock
        at: 2026-05-04 10:10
        messages:
          - fleet: "annex called. found the key. taking the van back for more of {gifts.first}s tubs, dont nobody load it"
          - ops: "Go. The bread run can take the pickup this once."
      - slack: gift-desk
        at: 2026-05-07 16:05
        messages:
          - from: gifts
            text: "That's the back cage at the annex done... the slip came to {ev_second} and I never did count the envelopes"
            carries: [ev_slip]
          - ann: "Go HOME, {gifts.first}."
      - mail: "Large deposit notice"
        at: 2026-05-08 06:15
        to: [cfo, me]
        messages:
          - teller: "A branch deposit of {ev_second} was credited to the operating account on {2026-05-07}. This exceeds your alert threshold. Description: checks, mixed. Reference: none supplied."
          - from: cfo
            at: 2026-06-02 09:10
            to: [db, me]
            text: "{db.first}, I am closing the month and have this in the books as unsolicited mail. Nobody sends us that much unsolicited. Kindly put an explanation in the audit folder."
      - doc: "Audit folder: deposit of {ev_second}"
        at: 2026-06-03 15:20
        by: db
        text: |
          not unsolicited. it's the rest of the same stranded mail that we banked on {2026-04-21}. the batch was opened with the default code and nobody noticed, nobody being me.

          both loads together, tied to the bank:
          replies: {ev_count}
          gifts: {ev_cash}

          the box is shut and forwarding, so that's final. posted batches can't be recoded until year end, so campaign reports will go on showing only the first load.

          also enclosed: nine prayer requests, a recipe, and somebody's water bill, which {gifts.first} drove over to the water company.
        carries: [ev_pieces, ev_money]
  - date: 2026-05-27
    summary: "A free reprint is agreed, then swapped for a credit."
    facts:
      ev_made_good:
        text: "The printer is making it right with a credit of {ev_credit}."
        values: ["{ev_credit}"]
        superseded: ["{ev_credit_old}"]
    artifacts:
      - slack: [ann]
        at: 2026-05-14 13:25
        messages:
          - me: "The printer has come up from his first offer. To make it right he'll rerun the spring appeal free to everybody who didn't answer, and I've told him yes."
          - ann: "Okay!! Although that lands right on top of the summer letter. I'm not complaining. I'm a little bit complaining."
      - mail: "{ev_memo}"
        at: 2026-05-27 11:02
        to: [me]
        cc: [cfo]
        messages:
          - from: mailh
            text: "Per your call we are scrapping the free rerun, folks dont need two letters in one week. Owner signed a credit of {ev_credit} against {ev_job} instead, thats printing and postage and in place of anything I said before. Thank you for not firing us."
            carries: [ev_made_good]
          - cfo: "Received and posted, Mr. {mailh.last}. From now on we will want a finished sample in hand before anything is released."
  - date: 2026-06-09
    summary: "The apology is put back so that it can be signed by hand."
    facts:
      ev_sorry:
        text: "The apology card goes out to donors on {2026-06-24}."
        values: ["{2026-06-24}"]
        superseded: ["{2026-06-04}"]
    artifacts:
      - meeting: "Spring appeal apology cards to the post office"
        at: 2026-06-04 13:00
        by: ann
        with: [me, gifts]
        where: "Mail room"
        text: "Apology goes out {2026-06-04}. Trays are by the back door. {ceo.first} wants to see one before they leave."
      - slack: [ceo]
        at: 2026-06-09 07:50
        messages:
          - ceo: "Glad I stopped those cards Thursday. You don't say sorry with a printed signature. Through the G's. Hand's cramping."
          - me: "{events.first} is finding us hands for the stamping once you're through. You did volunteer for this, Coach."
      - slack: events
        at: 2026-06-10 10:15
        messages:
          - from: events
            text: "Need six volunteers! The apology cards {ceo.first} is signing by hand now go out {2026-06-24}. Real stamps, doughnuts!"
            carries: [ev_sorry]
          - prog: "I'll send you my Wednesday ladies. They will read every one, so be ready."
      - meeting: "Card stamping"
        at: 2026-06-24 09:00
        minutes: 120
        by: events
        with: [me, gifts, ann]
        where: "Volunteer room"
        text: "Stamp, seal, and on the noon truck! {ceo.first} swears he will be through the Z's."
      - mail: "Campaign summary: spring appeal"
        at: 2026-06-15 06:00
        to: [me, ann]
        messages:
          - bot: "Spring appeal is now closed. Result: under goal. Stranded replies recovered: {ev_count_old}. Gifts in them: {ev_cash_old}. Vendor adjustment noted: {ev_credit_old}. Apology mailing scheduled: {2026-06-04}."
      - mail: "newsletter {ev_job2} smudge"
        at: 2026-03-24 10:30
        to: [me, comms]
        messages:
          - mailh: "My apology on the spring newsletter, the real cause was a roller going bad and thats why the back page come in so dark. To make it right theres a printer credit of {ev_news_credit} on the next bill. The sweet potatoes werent supposed to look like that."
          - comms: "Accepted. Three donors have written to ask why we are handing out charcoal, so at least we know they read to the end."
      - slack: development
        at: 2026-04-09 11:45
        messages:
          - corp: "Fellow at Rotary says the post office lost a whole truck last month. Bet you that's the real cause on the spring appeal."
          - ann: "But people GOT the letter, {corp.first}. My own mother got it. She says she mailed something back."
tasks:
  - id: spring-appeal-shortfall
    shape: multi_hop_chain
    question: "Why did the spring appeal come in so far under, and how did that end up? I want the real cause, how many replies got stranded and how much money was in them, what the printer is doing to make it right, and when our apology goes out."
    claims: [ev_cause, ev_pieces, ev_money, ev_made_good, ev_sorry]
    via: [ev_ref, ev_slip]

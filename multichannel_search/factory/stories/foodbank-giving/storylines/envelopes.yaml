summary: "The spring appeal seems to flop and the new letter is blamed. In fact a printing fault sent the replies to a disused lockbox. More tubs turn up, the printer's reprint gives way to a credit, and the apology is postponed."
values:
  ev_job: {code: JB-7741}
  ev_job2: {code: JB-7714}
  ev_memo: {code: CM-306}
  ev_fault: {choice: [misprinted barcode, transposed box number, discontinued ZIP code, lapsed permit number, missing suite line]}
  ev_count_old: {number: 640, range: [560, 720]}
  ev_count: {number: 1187, range: [1030, 1390]}
  ev_cash_old: {money: 39800}
  ev_cash: {money: 83460}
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
            text: "Ladies your spring appeal went on the truck at two oclock, all 31,000 and it looks real sharp. Thats job {ev_job} on the invoice, dont mix it up with {ev_job2} which is the newsletter and goes next week. Hope it makes you a pile. {mailh.first}"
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
      ev_name:
        text: "The recovered mail from job {ev_job} is called the Lazarus batch."
        values: ["Lazarus"]
    artifacts:
      - mail: "{ev_job} - you better sit down"
        at: 2026-04-16 08:12
        to: [me]
        messages:
          - from: mailh
            text: "{me.first} I pulled a sample like {gifts.first} asked and its us. The return envelope has a {ev_fault}, prepress changed it after you signed the proof. Everything has been sorting to a dead lockbox at the downtown annex. Wasnt a thing wrong with the letter. I am sick about it and can knock off {ev_credit_old} for the envelopes."
            carries: [ev_cause]
          - me: "Thank you for not making me drag it out of you. We're sending a van now. Hold that number, {mailh.first}; I'm not agreeing to anything until I see what is down there."
      - slack: gift-desk
        at: 2026-04-17 14:40
        messages:
          - from: gifts
            text: "{fleet.first} is back from the annex with the {ev_job} tubs... I am keying them as Lazarus, seeing as we'd given them up for dead"
            carries: [ev_name]
          - db: "batch code created. i had to ask what it meant"
          - from: gifts
            at: 2026-04-21 16:30
            text: "That's {ev_count_old} opened and {ev_cash_old} to the bank... the clerk did say he'd look in the back cage when he found the key"
  - date: 2026-05-11
    summary: "The back cage is opened and the batch is closed."
    facts:
      ev_pieces:
        text: "In all, {ev_count} replies were stranded."
        values: ["{ev_count}"]
        superseded: ["{ev_count_old}"]
      ev_money:
        text: "The stranded replies held {ev_cash} in gifts."
        values: ["{ev_cash}"]
        superseded: ["{ev_cash_old}"]
      ev_hat:
        text: "The apology to the Lazarus donors is known as the hat-in-hand card."
        values: ["hat-in-hand"]
    artifacts:
      - slack: dock
        at: 2026-05-04 10:10
        messages:
          - fleet: "annex called. found the key. taking the van back for more of {gifts.first}s tubs, dont nobody load it"
          - ops: "Go. The bread run can take the pickup this once."
      - doc: "Lazarus close-out"
        at: 2026-05-11 15:20
        by: db
        text: |
          both pickups are keyed and tied to the bank. the annex has shut the box and is forwarding, and nothing has come for a week, so this is final.

          pieces stranded: {ev_count}
          gifts inside, all deposited: {ev_cash}

          the figure that went around after the first van trip was only the front shelf. please stop quoting it.

          also enclosed: nine prayer requests, a recipe, and somebody's water bill, which {gifts.first} drove over to the water company.

          these people waited weeks for a check to clear. they are flagged to get the hat-in-hand card and nothing else until it has gone.
        carries: [ev_pieces, ev_money, ev_hat]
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
          - me: "{mailh.first} has come up from his first offer. He'll rerun the whole thing free to everybody who didn't answer, and I've told him yes."
          - ann: "Okay!! Although that lands right on top of the summer letter. I'm not complaining. I'm a little bit complaining."
      - mail: "{ev_memo}"
        at: 2026-05-27 11:02
        to: [me]
        cc: [cfo]
        messages:
          - from: mailh
            text: "Per your call we are scrapping the free rerun, I agree folks dont need two letters in one week. Owner signed {ev_memo} instead, its a credit of {ev_credit} against {ev_job} which is all the printing and your postage too. Thats in place of anything I said before. Thank you for not firing us."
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
      - meeting: "Hat-in-hand card to the post office"
        at: 2026-06-04 13:00
        by: ann
        with: [me, gifts]
        where: "Mail room"
        status: cancelled
        text: "Was going out {2026-06-04}. Pulled, because {ceo.first} saw the printed signature and wants to sign each one himself."
      - slack: [ceo]
        at: 2026-06-09 07:50
        messages:
          - ceo: "Through the G's. Hand's cramping. Don't let anybody mail those cards till I'm done."
          - me: "Nobody will. {ann.first} has put a new day on the calendar. You did volunteer for this, Coach."
      - meeting: "Hat-in-hand card: stamp, seal, send"
        at: 2026-06-24 09:00
        minutes: 120
        by: ann
        with: [me, gifts, events]
        where: "Volunteer room"
        text: "New date, and it's firm: the card goes out {2026-06-24}. Real stamps. Six volunteers and a box of doughnuts."
        carries: [ev_sorry]
      - mail: "newsletter {ev_job2} smudge"
        at: 2026-03-24 10:30
        to: [me, comms]
        messages:
          - mailh: "My apology on the spring newsletter, the real cause was a roller going bad and thats why the back page come in so dark. To make it right theres a printer credit of {ev_news_credit} on the next bill. The sweet potatoes werent supposed to look like that."
          - comms: "Accepted. Three donors have written to ask why we are handing out charcoal, so at least we know they read to the end."
      - slack: dock
        at: 2026-03-26 07:35
        messages:
          - ops: "The spring greens will come in far under what was promised. The truck was stranded at the state line with a bad axle. My apology to the pantries goes out this morning."
          - prog: "Tell them the real cause, {ops.first}. They'll forgive an axle quicker than they will a mystery."
      - slack: comms
        at: 2026-05-06 11:45
        messages:
          - comms: "The office printer ate the spring volunteer survey again. How many replies did we end up with? It has no appeal as a retyping job."
          - events: "Sixty-two! Top request is a fan in the sorting room. Second is a different fan."
tasks:
  - id: spring-appeal-shortfall
    shape: multi_hop_chain
    question: "Why did the spring appeal come in so far under, and how did that end up? I want the real cause, how many replies got stranded and how much money was in them, what the printer is doing to make it right, and when our apology goes out."
    claims: [ev_cause, ev_pieces, ev_money, ev_made_good, ev_sorry]
    via: [ev_ref, ev_name, ev_hat]

summary: "A bicycle company objects to the name of a pack. Trademark counsel goes to trial and a colleague takes over, so what has happened since is in his mail and not in the matter folder, from which the prep sheet for the settlement call is written."
values:
  tm_first: {money: 240000}
  tm_mid: {money: 195000}
  tm_demand: {money: 155000}
  tm_cap0: {money: 60000}
  tm_wish: {money: 110000}
  tm_cap: {money: 92000}
  tm_weak: {choice: [backdated specimen, unsigned assignment, uncontrolled licensee, missed renewal affidavit, overstated goods list]}
  tm_pick: {choice: [Windgap, Saddlecut, Highcol, Screefall, Larchline]}
  tm_new: {choice: [Tarnway, Corriebeck, Eskerly, Fellgate, Moraindale]}
events:
  - date: 2026-02-25
    summary: "The letter arrives."
    artifacts:
      - mail: "Your use of DRUMLIN"
        at: 2026-02-25 09:30
        to: [me]
        messages:
          - opp: "Ms. {me.last}: {rival} owns the registration for DRUMLIN for panniers and bags. Your backpack of that name is now sold in the same shops. We require that you cease use within ninety days and pay {tm_first}. All rights are reserved."
          - me: "Ms. {opp.last}, I have your letter. We disagree that anyone has confused a sixty-liter pack with a bicycle bag, but I will look into it properly. {firm} acts for us, and you may take up figures with them."
      - slack: legal-team
        at: 2026-02-27 11:15
        messages:
          - para: "Matter folder opened for {rival.short}. {tm.first} copies me on everything, so it will keep itself, like a cactus."
  - date: 2026-03-18
    summary: "A first authority, and a favorite new name."
    artifacts:
      - mail: "{rival.short}: assessment"
        at: 2026-03-18 14:20
        to: [me]
        cc: [cfo, para]
        messages:
          - tm: "They were first by three years and the goods are close. Our best leverage today is a crowded field: eleven other Drumlins on the register. Plan on a new name and spend your effort on time to sell off old stock. Meanwhile I have an investigator pulling their file history."
          - cfo: "Understood. You may go as high as {tm_cap0} to close it. I would prefer that you did not."
          - me: "Noted. {app.first} is starting on names now, and will find out from the warehouse how much we are sitting on."
      - doc: "Drumlin rename: plan on a page"
        at: 2026-04-03 15:30
        by: app
        text: |
          New name: the team settled on {tm_pick}, by nine votes to four. Lawyers to run their usual search. Same pattern, same colors, new embroidery file and hangtag.

          At forecast rates we sell off the old stock by {2026-09-30}. That is on the system's figure for the 60-liter; the warehouse does its physical count in the spring.

          {sd} owns redirects and keeping the reviews attached to the product page. {sq} approves the first embroidered sample. Please check which of them you are writing to.
  - date: 2026-04-20
    summary: "Counsel hands over. Her colleague hears from the investigator, and the favorite name fails."
    facts:
      tm_cover:
        text: "{tm2} has taken over the dispute from trademark counsel."
        values: ["{tm2}"]
      tm_lever:
        text: "Our best leverage is the {tm_weak} behind their registration."
        values: ["{tm_weak}"]
      tm_name:
        text: "The pack will be renamed {tm_new}."
        values: ["{tm_new}"]
        superseded: ["{tm_pick}"]
    artifacts:
      - mail: "While I am in trial"
        at: 2026-04-20 18:30
        to: [me]
        messages:
          - from: tm
            text: "A two-month jury trial has failed to settle. I keep your routine filings. {tm2} takes over {rival.short} and the name search from Monday. He is young and reads everything."
            carries: [tm_cover]
          - me: "Go and win. I will try not to frighten him."
      - mail: "Introducing myself, with news"
        at: 2026-04-29 17:05
        to: [me]
        messages:
          - from: tm2
            text: "(1) The investigator found a real flaw in their registration: the {tm_weak}. It would support a petition to cancel. (2) {tm.first} agrees it is our best card, and says drop the crowded field. (3) I have read the file twice."
            carries: [tm_lever]
          - me: "Welcome. That improves my week. Draft the petition and leave it in the drawer; I would rather play it by voice than in a letter."
      - mail: "Full search results, class 18"
        at: 2026-05-06 16:15
        to: [me, app]
        messages:
          - tm2: "(1) I am sorry to report that {tm_pick} is blocked. A sock company has it in two classes and has sued over it twice. (2) I ran your second and third choices as a precaution, and both are clear. (3) Tell me which you want and I can have an application on file the same day."
          - from: app
            at: 2026-05-07 13:40
            text: "Marketing had a font for it. Fine: the pack is {tm_new}. {ceo.first} said yes at lunch and I've released the embroidery file. Please file."
            carries: [tm_name]
  - date: 2026-05-21
    summary: "More stock turns up."
    facts:
      tm_selloff:
        text: "We need until {2026-11-20} to sell off the old stock."
        values: ["{2026-11-20}"]
        superseded: ["{2026-09-30}", "{2026-10-23}"]
    artifacts:
      - slack: [wh, app]
        at: 2026-05-21 14:05
        messages:
          - me: "{tm2.first} is drafting the Drumlin phase-out and wants a date that somebody has actually counted."
          - wh: "Counted the 60-liter. More than the system says. {2026-10-23}."
          - {from: wh, at: 2026-05-22 09:10, text: "Scratch that. 14 more pallets in overflow. Need until {2026-11-20} to ship every Drumlin we own.", carries: [tm_selloff]}
          - app: "Checked against orders and he's right, that's all sizes and there's none on the water. Anything sooner and we're unpicking embroidery by hand."
  - date: 2026-06-08
    summary: "The demand falls, the call moves and the authority rises."
    facts:
      tm_ask:
        text: "{rival.short} is now asking for {tm_demand}."
        values: ["{tm_demand}"]
        superseded: ["{tm_first}", "{tm_mid}"]
      tm_auth:
        text: "The settlement authority is {tm_cap}."
        values: ["{tm_cap}"]
        superseded: ["{tm_cap0}"]
    artifacts:
      - mail: "DRUMLIN, for settlement purposes only"
        at: 2026-05-18 10:25
        to: [me]
        cc: [para]
        messages:
          - opp: "Ms. {me.last}: ahead of our call, {rival.short} is prepared to reduce what it is asking to {tm_mid}, provided that the name is retired. I have no instructions yet on a period to sell off old stock. All rights remain reserved."
          - me: "Thank you. I will come with a proposal on both money and timing."
      - meeting: "Call with {rival.short}"
        at: 2026-06-10 11:00
        minutes: 60
        by: me
        with: [opp, tm2]
        status: cancelled
        text: "Drumlin, counsel to counsel. Postponed at their request."
      - mail: "Ms. {opp.last} telephoned"
        at: 2026-06-08 15:25
        to: [me]
        messages:
          - from: tm2
            text: "(1) She must move us to {2026-06-17}. (2) Her client has come down again and is now asking {tm_demand}, in place of the figure in her letter. The name must still be retired. (3) I said nothing, at some length."
            carries: [tm_ask]
          - me: "Well done. The new day works. Send finance your estimate for a year of litigation, and don't round it down."
      - meeting: "Call with {rival.short}"
        at: 2026-06-17 11:00
        minutes: 60
        by: me
        with: [opp, tm2]
        where: "Video"
        text: "Drumlin, counsel to counsel, under Rule 408. Payment, phase-out and form of agreement."
      - slack: [cfo]
        at: 2026-06-11 17:20
        messages:
          - me: "Did the finance committee see {tm2.first}'s estimate? I'd like {tm_wish} in my pocket on Wednesday."
          - {from: cfo, text: "It did, and you may not have that. Your authority is raised to {tm_cap}, all in.", carries: [tm_auth]}
          - cfo: "Please do not telephone me from the meeting for more."
  - date: 2026-06-15
    summary: "A prep sheet from the folder. Other names and other calls."
    artifacts:
      - doc: "Prep sheet: call with {rival.short}"
        at: 2026-06-15 16:40
        by: para
        text: |
          Wednesday at eleven, by video. The matter folder is on your chair.

          They are asking for: {tm_mid}, down from {tm_first}, and retirement of DRUMLIN.
          How high you can go: {tm_cap0}, per finance.
          Best leverage: a crowded field, with eleven other registrations.
          Time needed to sell off old stock: through {2026-09-30}.
          New name: {tm_pick}.

          Ms. {opp.last} does not do small talk. The form of agreement is behind tab four, and there is a granola bar behind tab five.
      - mail: "The Drumfire mug: settled"
        at: 2026-05-13 12:15
        to: [me]
        messages:
          - para: "The coffee roaster that objected to our Drumfire mug has come down to $4,000, which is within what you said I could offer. We get until {2026-08-14} to sell off old stock and the new name is simply Camp Mug. The firm's invoices for the two disputes look alike, so I am coding them myself."
      - slack: ask-legal
        at: 2026-06-15 15:35
        messages:
          - sales: "{chain.short} heard the Drumlin is getting a new name and want markdown money on their old stock. talking to them thursday, how high can i go?"
          - me: "Their contract gives them none. You can offer up to $15,000 in co-op on your own authority. Be nice, they pay on time."
      - slack: brand
        at: 2026-04-14 10:15
        messages:
          - mkt: "New name for the Drumlin is {tm_pick}! Wordmark sketches by Friday. Nothing public until Legal has finished with {rival.short}."
          - cre: "oh that's going to look so good on a ridge at dawn"
      - meeting: "Settlement authority policy"
        at: 2026-03-26 14:00
        by: cfo
        with: [me, care]
        text: "How much customer care can offer on a call for damaged property without asking Legal. Currently $250, proposed $750."
tasks:
  - id: settlement-call-brief
    shape: multi_hop_chain
    question: "Brief me for tomorrow's call with {rival.short}: what are they asking for now, how high can I go, what's our best leverage, what end date must I ask for so that we can sell off all our old stock, and what new name did we settle on?"
    claims: [tm_ask, tm_auth, tm_lever, tm_selloff, tm_name]
    via: [tm_cover]

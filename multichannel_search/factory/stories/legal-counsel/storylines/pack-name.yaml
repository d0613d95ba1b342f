summary: "A bicycle company objects to the name of a pack. Ahead of a settlement call, the demand, the authority, the leverage, the new name and the sell-off date sit in five places."
values:
  tm_file: {code: BL-7319}
  tm_first: {money: 240000}
  tm_demand: {money: 155000}
  tm_cap0: {money: 60000}
  tm_cap: {money: 92000}
  tm_weak: {choice: [backdated specimen, unsigned assignment, uncontrolled licensee, missed renewal affidavit, overstated goods list]}
  tm_pick: {choice: [Windgap, Saddlecut, Highcol, Screefall, Larchline]}
  tm_new: {choice: [Tarnway, Corriebeck, Eskerly, Fellgate, Moraindale]}
events:
  - date: 2026-02-25
    summary: "The letter arrives."
    facts:
      tm_ref:
        text: "The dispute over the pack's name is file {tm_file}."
        values: ["{tm_file}"]
    artifacts:
      - mail: "Your use of DRUMLIN"
        at: 2026-02-25 09:30
        to: [me]
        messages:
          - opp: "Ms. {me.last}: {rival} owns the registration for DRUMLIN for panniers and bags. Your backpack of that name is now sold in the same shops. We require that you cease use within ninety days and pay {tm_first}. All rights are reserved."
          - me: "Ms. {opp.last}, I have your letter. We disagree that anyone has confused a sixty-liter pack with a bicycle bag, but I will look into it properly and respond."
      - slack: legal-team
        at: 2026-02-27 11:15
        messages:
          - {from: para, text: "{tm.first} has opened the Drumlin dispute as {tm_file}. Finance will use the same number, so nobody has to say the word in the hallway.", carries: [tm_ref]}
  - date: 2026-03-18
    summary: "A first authority, and a rename under a project name."
    facts:
      tm_project:
        text: "The renaming work is called Fresh Paint."
        values: ["Fresh Paint"]
    artifacts:
      - mail: "{tm_file}: assessment"
        at: 2026-03-18 14:20
        to: [me]
        cc: [cfo]
        messages:
          - tm: "They were first by three years and the goods are close. My early thought is to argue a crowded field, but it is thin. I would plan on changing the name and spend your effort on time to sell through. Meanwhile I have an investigator pulling their file history."
          - cfo: "Understood. You may go to {tm_cap0} to close it. I would prefer that you did not."
          - from: me
            text: "Noted. {app.first} is starting the renaming work now under the label Fresh Paint, with no mention of the dispute, so the design team can talk about it freely. The inventory run-down will sit under the same label."
            carries: [tm_project]
      - doc: "Fresh Paint: plan on a page"
        at: 2026-04-03 15:30
        by: app
        text: |
          Team vote went to {tm_pick}, subject to a full search. Same pattern, same colors, new embroidery file and hangtag.

          At forecast rates the existing inventory is gone by {2026-09-30}. Warehouse to confirm after the physical count.

          {sd} owns redirects and keeping the reviews attached to the product page. {sq} approves the first embroidered sample. Please check which of them you are writing to.
  - date: 2026-04-29
    summary: "The investigator finds something; the favorite name fails."
    facts:
      tm_lever:
        text: "Our best leverage is the {tm_weak} behind their registration."
        values: ["{tm_weak}"]
      tm_name:
        text: "The pack will be renamed {tm_new}."
        values: ["{tm_new}"]
        superseded: ["{tm_pick}"]
    artifacts:
      - mail: "{tm_file}: the investigator earned her fee"
        at: 2026-04-29 17:05
        to: [me]
        messages:
          - from: tm
            text: "Forget the crowded field. Their registration has a real flaw: the {tm_weak} she turned up in the file history. It would support a petition to cancel. We might not win, but they will hate the risk. It is the best card you hold; play it by voice, not in a letter."
            carries: [tm_lever]
          - me: "That improves my week. Draft the petition and leave it in the drawer."
      - slack: [app, mkt]
        at: 2026-05-07 09:40
        messages:
          - me: "Bad news on Fresh Paint. {tm_pick} failed the full search; a sock company has it in two classes."
          - mkt: "I had a FONT for it."
          - {from: app, text: "Then it's the runner-up. {tm_new} came back clear, {ceo.first} said yes at lunch, and I've released the embroidery file. Final.", carries: [tm_name]}
  - date: 2026-05-21
    summary: "More stock turns up."
    facts:
      tm_selloff:
        text: "We need until {2026-11-20} to sell off the old stock."
        values: ["{2026-11-20}"]
        superseded: ["{2026-09-30}"]
    artifacts:
      - slack: [wh, app]
        at: 2026-05-21 14:05
        messages:
          - {from: wh, text: "Fresh Paint count done. Found 14 more pallets in overflow. We need until {2026-11-20} to ship the last old-label unit.", carries: [tm_selloff]}
          - app: "Checked against orders and he's right. Ignore the date in my one-pager. Anything sooner and we're unpicking embroidery by hand."
  - date: 2026-06-08
    summary: "The demand falls, the call moves and the authority rises."
    facts:
      tm_ask:
        text: "{rival.short} is now asking for {tm_demand}."
        values: ["{tm_demand}"]
        superseded: ["{tm_first}"]
      tm_auth:
        text: "The settlement authority is {tm_cap}."
        values: ["{tm_cap}"]
        superseded: ["{tm_cap0}"]
    artifacts:
      - meeting: "Call with {rival.short}"
        at: 2026-06-10 11:00
        minutes: 60
        by: me
        with: [opp, tm]
        status: cancelled
        text: "Drumlin, counsel to counsel. Postponed at their request."
      - mail: "DRUMLIN, for settlement purposes only"
        at: 2026-06-08 10:25
        to: [me]
        messages:
          - from: opp
            text: "Ms. {me.last}: I must move our conversation to {2026-06-17}. So that it may be useful, {rival.short} is prepared to reduce what it is asking to {tm_demand}, provided that the name is retired. I have no instructions yet on timing. All rights remain reserved."
            carries: [tm_ask]
          - me: "The new day works. I will come with a proposal on both money and timing."
      - meeting: "Call with {rival.short}"
        at: 2026-06-17 11:00
        minutes: 60
        by: me
        with: [opp, tm]
        where: "Video"
        text: "Drumlin, counsel to counsel, under Rule 408. Payment, phase-out and form of agreement."
      - slack: [cfo]
        at: 2026-06-11 17:20
        messages:
          - me: "Did the finance committee get to {tm_file}? A year of litigation costs more than the number you gave me."
          - {from: cfo, text: "It did. Your authority is raised to {tm_cap}, all in, one payment. Please do not telephone me from the meeting for more.", carries: [tm_auth]}
  - date: 2026-06-12
    summary: "Other names and other calls."
    artifacts:
      - mail: "{tm.first}'s other file: the Drumfire mug"
        at: 2026-05-13 12:15
        to: [me]
        messages:
          - para: "For clarity, since the invoices look alike: the coffee roaster that objected to our Drumfire mug has settled for $4,000. We get until {2026-08-14} to sell off old stock and the new name is simply Camp Mug. They are asking for six of them."
      - meeting: "Wet Paint: outlet store signage"
        at: 2026-05-19 15:00
        by: mkt
        with: [me, sales]
        text: "New name over the outlet door, what the landlord is asking for, and how long to sell off old stock before the refit."
      - slack: ask-legal
        at: 2026-06-15 15:35
        messages:
          - sales: "can you brief me for tomorrow's call with {chain.short}? they're asking for markdown money on old stock and I want to know our best leverage"
          - me: "Their contract gives them none. You can offer up to $15,000 in co-op on your own authority. Be nice, they pay on time."
      - slack: trailhead
        at: 2026-04-09 08:35
        messages:
          - tech: "Selling my {rival.short} commuter bike. Asking $450. Weak point is the rear brake. No reasonable offer refused, several unreasonable ones considered."
      - slack: product
        at: 2026-06-03 10:15
        messages:
          - app: "The kids' pack needs a new name by tomorrow's line call. Current leader is Tadpole. Old stock of the Minnow can sell off whenever, no legal issue, we're just tired of it."
      - meeting: "Settlement authority policy"
        at: 2026-03-26 14:00
        by: cfo
        with: [me, care]
        text: "How much customer care can offer on a call for damaged property without asking Legal. Currently $250, proposed $750."
tasks:
  - id: settlement-call-brief
    shape: multi_hop_chain
    question: "Brief me for tomorrow's call with {rival.short}: what are they asking for now, how high can I go, what's our best leverage, until when do we need to sell off old stock, and what new name did we settle on?"
    claims: [tm_ask, tm_auth, tm_lever, tm_selloff, tm_name]
    via: [tm_ref, tm_project]

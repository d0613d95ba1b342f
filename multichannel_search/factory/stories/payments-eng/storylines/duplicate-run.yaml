summary: "A climbing chain's members are charged twice. The acquirer is blamed and cleared, the trail leads to the platform team's scheduler, whose release slips. The count and the credit both grow, and support's case summary stops partway."
values:
  case: {code: CS-7314}
  other_case: {code: CS-7341}
  inc: {code: INC-482}
  other_inc: {code: INC-497}
  cause: {choice: [lease timeout, clock skew, queue redelivery, leader failover, cache eviction]}
  first_count: {number: 212, range: [180, 240]}
  missed_count: {number: 135, range: [105, 160]}
  hit_count: {number: "first_count + missed_count"}
  first_credit: {money: 3200}
  credit: {money: 7400}
  swim_credit: {money: 900}
events:
  - date: 2026-04-07
    summary: "The customer complains; support opens a case and engineering an incident."
    facts:
      case_incident:
        text: "Engineering tracks the double billing as incident {inc}."
        values: ["{inc}"]
    artifacts:
      - mail: "{gym.short} members have been billed twice"
        at: 2026-04-07 08:14
        to: [me, keoni]
        cc: [lucinda]
        messages:
          - maeve: "I have front desk staff at four gyms being shouted at because yesterday's dues came out twice. One member has gone overdrawn and brought the bank letter in to show us. I don't need an apology yet. I need to know that it has stopped and when they get their money.\n\n{maeve.first}"
          - from: keoni
            text: "{maeve.first}, that's a rotten way to start a day. I've got it myself (case {case}) and reversals are going out this morning."
          - from: me
            at: 2026-04-07 13:40
            text: "It has stopped. So far we count {first_count} members billed twice, all reversed. Our early read is that it was caused by a gateway replay at {acquirer.short}, but please treat that as a guess until we've seen their logs.\n\n{me.first}"
      - slack: support-escalations
        at: 2026-04-07 09:05
        thread: true
        messages:
          - keoni: "{gym.short} is the real thing, folks ({case}). Two settled captures per card, about forty seconds apart, and the phones are lighting up. Who can take it?"
          - {from: pavlo, text: "mine. incident {inc}. dues job paused", carries: [case_incident]}
          - keoni: "Bless you. I'll keep the humans calm."
      - slack: incidents
        at: 2026-04-07 11:20
        thread: true
        messages:
          - pavlo: "{inc} status: {first_count} {gym.short} members billed twice, reversed. theory is gateway replay on {acquirer.short} side, they had wobble at same minute"
          - dario: "Plausible, although a replay ought to carry the same trace number and I haven't confirmed that these do. I would not put it in writing to anyone yet."
          - me: "I'll label it a guess. {pavlo.first}, send {gudrun.first} ten pairs to look at."
  - date: 2026-04-15
    summary: "The acquirer is cleared, and the scheduler's owner finds the cause."
    facts:
      handed_over:
        text: "The two requests came from two workers of the platform team's scheduler."
        values: ["scheduler"]
      root_cause:
        text: "The duplicate charges were caused by {cause} in our own scheduler."
        values: ["{cause}"]
        superseded: ["gateway replay"]
      fix_release:
        text: "The real cure is fencing, in the scheduler's next large release."
        values: ["fencing"]
    artifacts:
      - mail: "Your ten sample pairs, ref. {inc}"
        at: 2026-04-09 10:30
        to: [me, pavlo]
        messages:
          - gudrun: "Dear both,\n\nour second level has examined the samples. In each pair we received two separate requests, with two trace numbers, from two of your addresses. Nothing was repeated on our side. I am sorry not to be the culprit this time.\n\nWith best regards\n{gudrun}"
          - me: "Thank you, and sorry for pointing at you first. We'll go and look in our own cupboards."
      - slack: incidents
        at: 2026-04-10 14:05
        thread: true
        messages:
          - pavlo: "{inc}: if not them then us. i suspect our retry wrapper"
          - {from: dario, text: "It never fired. Two scheduler workers were each handed the same dues batch.", carries: [handed_over]}
          - me: "Then the why and the cure are both platform's. I'll take it to {noemi.first}. Dues run on one worker until she's done."
      - meeting: "{gym.short} double billing: blameless review"
        at: 2026-04-14 14:00
        minutes: 60
        by: pavlo
        with: [me, dario, wanjiru, callum, noemi]
        where: "Abacus"
        text: "Walk the timeline from the worker logs. Why did a phone call find this before an alert did?"
      - slack: scheduler
        at: 2026-04-13 10:20
        thread: true
        messages:
          - noemi: "Looking at the payments batch that ran on two workers on {2026-04-06}. There was a deploy that hour, so my first bet is the rolling restart."
          - {from: noemi, at: 2026-04-15 15:40, text: "Not the restart. Caused by {cause} in the scheduler; reproduced it three times.", carries: [root_cause]}
          - me: "In words that I can say to a customer?"
          - from: noemi
            carries: [fix_release]
            text: "A worker borrows a batch and has to keep saying that it's still on it. We lost track of a live one, took it for dead and lent its batch to a second. Both finished. The real cure is to refuse work from a worker we've given up on. That's fencing, and it's in the 4.0 release."
      - slack: scheduler
        at: 2026-04-28 09:15
        thread: true
        messages:
          - noemi: "Class reminder texts ran twice last night. Different animal: caused by a duplicated cron entry in the bookings team's config."
          - noemi: "Patch 3.9 rejects those. It goes to production on {2026-05-05}."
  - date: 2026-04-23
    summary: "A recount finds the cards that the first query missed."
    facts:
      people_hit:
        text: "In all, {hit_count} people were charged twice."
        values: ["{hit_count}"]
        superseded: ["{first_count}"]
    artifacts:
      - slack: risk-and-data
        at: 2026-04-23 15:12
        thread: true
        messages:
          - minjae: "Slightly awkward: I think the original {inc} query joined on the payer's own profile, so anyone paying for a child or partner dropped out. Rerunning from the settlement file."
          - {from: minjae, at: 2026-04-23 16:40, text: "Final: {hit_count} people charged twice, all at the one merchant. That's {missed_count} more than we said, out of about 9,000 in the run.", carries: [people_hit]}
          - dario: "That was my query, and you are right. The remaining reversals will go out tonight."
          - me: "Good catch. I'll ring the merchant myself before they find it."
  - date: 2026-05-20
    summary: "A first goodwill credit is approved, then withdrawn for a larger one."
    facts:
      goodwill:
        text: "The customer gets a goodwill credit of {credit}."
        values: ["{credit}"]
        superseded: ["{first_credit}"]
    artifacts:
      - slack: [lucinda]
        at: 2026-04-28 12:15
        messages:
          - lucinda: "running between calls but I want to offer {gym.short} {first_credit} to make up for the billed twice mess, roughly their processing fees for that run. ok with you?? comes out of your cost centre"
          - me: "Fine by me. {odile.first} has to approve it."
      - mail: "Credit memo for {gym.short}, {case}"
        at: 2026-05-01 09:45
        to: [me, lucinda]
        messages:
          - odile: "I have approved a memo of {first_credit} under {case}. It will be held until the merchant confirms acceptance. Please do not describe it as a refund; it is not one.\n\n{odile}"
          - lucinda: "Thank you!! Putting it to them next week. Fair warning they've started collecting overdraft letters in a folder"
      - mail: "{case}: memo voided and reissued"
        at: 2026-05-20 14:05
        to: [me, lucinda]
        messages:
          - from: odile
            text: "Having seen the bank charges that the merchant repaid, I have voided the earlier memo. The goodwill credit under {case} is {credit} in total. They have accepted.\n\n{odile}"
            carries: [goodwill]
          - me: "Understood. That's my offsite budget gone, and fairly."
          - {from: odile, at: 2026-06-01 11:10, text: "For your records, it was applied in full to this morning's invoice.\n\n{odile}"}
      - mail: "Credit memo, {other_case}"
        at: 2026-05-27 11:00
        to: [me, lucinda]
        messages:
          - odile: "A goodwill credit of {swim_credit} is approved for {swim} under {other_case}. I note that nobody was in fact billed twice and that we are paying for a confusing screen. I should prefer not to make a habit of it.\n\n{odile}"
  - date: 2026-06-04
    summary: "The fix misses its first date."
    facts:
      fix_date:
        text: "The permanent fix goes to production on {2026-06-24}."
        values: ["{2026-06-24}"]
        superseded: ["{2026-06-09}"]
    artifacts:
      - slack: support-escalations
        at: 2026-05-06 10:20
        thread: true
        messages:
          - keoni: "{gym.short} asking again when the permanent fix goes live. Got anything I can put on the case?"
          - me: "Platform are saying {2026-06-09}. It's their release, so it's their date."
      - slack: scheduler
        at: 2026-06-04 16:25
        thread: true
        messages:
          - noemi: "The 4.0 migration locked the staging job table for fifty minutes. It has to go a partition a night, so next week is off. Small stuff will still go out as 3.10 on {2026-06-16}."
          - pavlo: "can fencing ride in small one"
          - {from: noemi, text: "No, it needs the new table. 4.0, with the double-run fix, goes to production on {2026-06-24}.", carries: [fix_date]}
      - doc: "{gym.short}: members billed twice, case summary"
        at: 2026-05-06 11:30
        by: keoni
        carries: [people_hit]
        text: |
          For whoever picks up the phone to {maeve.first}.

          What happened: dues came out twice on {2026-04-06}, caused by a gateway replay at {acquirer.short}. It hit {hit_count} people, all reversed.

          To make up for it: a goodwill credit of {first_credit}.

          Permanent fix: goes live {2026-06-09}, says engineering.

          Waiting on us: she asked {me.first} for a list of the affected members, gym by gym.

          She's blunt but she's fair. Don't say 'inconvenience'.
      - slack: payments-team
        at: 2026-06-11 11:02
        messages:
          - thuy: "pay button lock goes live {2026-06-18}! permanent fix for people who get billed twice by hammering it on bad wifi. one-off checkout only, dues never touch it"
      - mail: "{gym.short}: list of affected members"
        at: 2026-05-04 08:30
        to: [me]
        cc: [keoni]
        messages:
          - maeve: "I am still waiting on the list of who was billed twice, gym by gym. By {2026-05-08}, please.\n\n{maeve.first}"
          - {from: me, at: 2026-05-07 16:10, to: [maeve], text: "It's in your reports page now, with the ones we found late marked."}
          - {from: maeve, at: 2026-05-08 08:05, to: [me], text: "Got it. That will do."}
  - date: 2026-06-10
    summary: "The follow-up call moves, and the customer asks for one more thing."
    facts:
      letter:
        text: "{maeve.first} is waiting for a signed letter for her franchise owners, due by {2026-06-22}."
        values: ["signed letter", "{2026-06-22}"]
    artifacts:
      - meeting: "{gym.short} follow-up call"
        at: 2026-06-11 15:00
        minutes: 30
        by: lucinda
        with: [me, maeve]
        where: "Video"
        status: cancelled
        text: "Close out the dues problem with {maeve.first}. Cancelled at her request, new invite to follow."
      - mail: "Moving Thursday's call"
        at: 2026-06-10 08:50
        to: [me, lucinda]
        messages:
          - from: maeve
            text: "I have a wall inspection on Thursday, so can we do {2026-06-17}? One thing is still owed. I want a signed letter from you, {me.first}, that I can hand to my franchise owners, and I need it by {2026-06-22}. Plain English.\n\n{maeve.first}"
            carries: [letter]
          - lucinda: "Moved! Invite on its way. Good luck with the wall"
      - meeting: "{gym.short} follow-up call"
        at: 2026-06-17 11:00
        minutes: 45
        by: lucinda
        with: [me, maeve, keoni]
        where: "Video"
        text: "Moved from last week. {maeve.first} wants the whole story once, from engineering, with no slides."
  - date: 2026-05-12
    summary: "Other merchants and other bills produce the same words."
    artifacts:
      - slack: support-escalations
        at: 2026-05-12 10:10
        thread: true
        messages:
          - keoni: "Don't anybody faint, but {swim.short} says members are being billed twice. {other_case}. About 60 people so far."
          - wanjiru: "Checked. One capture each. The cause is a pending hold that their banking app shows next to the real charge. Logged as {other_inc}, lowest severity."
          - wanjiru: "Permanent fix is to release the hold straight away. Goes live {2026-05-19}."
      - meeting: "Call with {swim.short}: parents who think they were billed twice"
        at: 2026-05-14 13:00
        minutes: 30
        by: lucinda
        with: [me, keoni]
        where: "Video"
        text: "Explain what caused the pending lines, how many people saw one, and what we're giving the front desks to say."
      - doc: "Support macro: member says they were billed twice"
        at: 2026-03-12 11:30
        by: keoni
        text: |
          Nine times out of ten nobody was billed twice. Before you escalate, ask whether one of the two lines says pending, whether there are two members in the household, and whether they changed plan this week.

          If both lines have settled and the amounts match to the cent, stop, open a case and call payments. Do not guess at what caused it and do not promise anything to make up for it. People remember the first number they hear.
tasks:
  - id: customer-call-brief
    shape: multi_hop_chain
    question: "Brief me for tomorrow's call with {gym.short} about their members being billed twice. What really caused it, how many people did it hit, what are we giving them to make up for it, when does the permanent fix go live, and what is {maeve.first} still waiting on from me, by when?"
    claims: [root_cause, people_hit, goodwill, fix_date, letter]
    via: [case_incident, handed_over, fix_release]

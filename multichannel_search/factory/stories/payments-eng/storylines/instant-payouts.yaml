summary: "Instant payouts is built on time, then waits: the bank wants cash on deposit, borrowing it is approved and then refused, and the launch follows the day the company's own cash comes free."
values:
  rider: {code: AMD-63}
  other_rider: {code: AMD-36}
  first_float: {money: 900000}
  float_amount: {money: 650000}
  locked_in: {choice: [term deposit, treasury bill, savings bond, municipal note, brokered certificate]}
  jar: {choice: [Cookie Jar, Sock Drawer, Biscuit Tin, Piggy Bank, Rain Barrel]}
  cohort: {choice: [dance studios, music schools, tennis clubs, fencing academies, archery ranges]}
  first_cohort: {choice: [yoga studios, boxing gyms, riding schools, skating rinks, karate dojos], follows: cohort}
  first_cap: {money: 5000}
  cap: {money: 1800}
  refund_cap: {money: 400}
events:
  - date: 2026-03-03
    summary: "The original plan."
    artifacts:
      - doc: "Instant payouts: launch plan"
        at: 2026-03-03 11:00
        by: farzaneh
        text: |
          Why: merchants wait two working days for their money. As one owner told me, "My teachers get paid on Friday whether or not you've paid me."

          What: a button on the balance page that sends the available balance within a minute, for a one percent fee.

          Launch date: {2026-05-12}. First to get it: {first_cohort}, who ask most often. Daily limit: {first_cap} per merchant.

          Dependencies: the bank's real-time rail (sandbox access granted) and some paperwork, which I am told is routine.

          Not in scope: instant refunds, which is a separate project with a confusingly similar button.
      - meeting: "Instant payouts go/no-go"
        at: 2026-05-07 14:00
        minutes: 45
        by: farzaneh
        with: [me, wanjiru, hamid, keoni]
        where: "Abacus"
        status: cancelled
        text: "Final checks before launch on {2026-05-12}. Cancelled: nothing to decide yet."
  - date: 2026-04-29
    summary: "The launch is put on hold over a contract amendment."
    facts:
      blocker_ref:
        text: "Instant payouts is on hold because of amendment {rider}."
        values: ["{rider}"]
    artifacts:
      - slack: payouts
        at: 2026-04-29 09:50
        thread: true
        messages:
          - {from: farzaneh, text: "Sad news: instant payouts is on hold and the launch will slip. It's amendment {rider}, and I can't go into the terms in an open channel. Please don't give merchants a date.", carries: [blocker_ref]}
          - wanjiru: "For the record, the code is finished. 41 of 41 sandbox cases pass."
          - lucinda: "noooo I told three people. is it the fraud checks? someone said fraud checks"
          - hamid: "For once it is not me."
  - date: 2026-05-08
    summary: "The bank sets its condition and lowers the amount."
    facts:
      prefund:
        text: "The bank requires a prefunded balance of {float_amount} before it opens the rail."
        values: ["{float_amount}"]
        superseded: ["{first_float}"]
    artifacts:
      - mail: "{rider} for your consideration"
        at: 2026-04-27 15:30
        to: [me, odile, dario_f]
        messages:
          - leopold: "Dear all,\n\nOur credit committee has met and, I regret, has had an idea. As transfers on the real-time rail cannot be recalled, it proposes that {first_float} be lodged with us beforehand. I appreciate that this comes late in the day.\n\nYours,\n{leopold}"
          - from: me
            at: 2026-04-28 09:15
            text: "{leopold.first}, that looks sized for every merchant drawing everything on the same Saturday. If we send you a year of real weekend volumes, would the committee look again?"
          - from: leopold
            at: 2026-05-08 11:20
            text: "Your figures did some good. {rider} now requires a prefunded balance of {float_amount}, and the bank will open the rail once it is in place. I am afraid that is the committee's last word."
            carries: [prefund]
      - mail: "{other_rider}: statement delivery"
        at: 2026-05-14 10:00
        to: [me, dario_f]
        messages:
          - leopold: "A far duller amendment than its cousin: {other_rider} moves your daily statements to our new file server and asks nothing of your balances. A signature at your leisure would oblige.\n\nYours,\n{leopold}"
  - date: 2026-05-21
    summary: "Borrowing is ruled out, so the company waits for its own cash."
    facts:
      cash_locked:
        text: "The cash for the bank is tied up in a {locked_in} that matures on {2026-07-08}."
        values: ["{locked_in}", "{2026-07-08}"]
      jar_name:
        text: "The account that {rider} calls for is nicknamed {jar}."
        values: ["{jar}"]
    artifacts:
      - slack: [dario_f]
        at: 2026-05-11 14:10
        messages:
          - dario_f: "Good news on {rider}! We'll draw on the credit line, like borrowing a cup of sugar. You could be switched on by {2026-06-02}."
          - me: "I'll believe it when {odile.first} does, but thank you."
      - slack: [dario_f, odile]
        at: 2026-05-21 09:35
        messages:
          - odile: "I must withdraw the credit line as a source for {rider}. Our covenants do not permit borrowed funds to be pledged. I ought to have seen it sooner."
          - {from: dario_f, text: "So it's our own cash, and that's tied up in a {locked_in} that matures on {2026-07-08}. Nothing else in the pantry is big enough for {rider}.", carries: [cash_locked]}
          - me: "Can we get out of it early?"
          - odile: "At a cost greater than the feature will earn this year. No."
          - {from: dario_f, text: "I've opened the account meanwhile. Its official name is 31 characters long so I've nicknamed it {jar}, and your {wanjiru.first} has already put that on her runbook.", carries: [jar_name]}
  - date: 2026-06-03
    summary: "A new date and a different first group are settled."
    facts:
      launch_date:
        text: "The switch-on date is now {2026-07-14}."
        values: ["{2026-07-14}"]
        superseded: ["{2026-05-12}", "{2026-06-02}"]
      first_group:
        text: "The opening group of merchants is {cohort}."
        values: ["{cohort}"]
        superseded: ["{first_cohort}"]
    artifacts:
      - meeting: "{jar} replanning"
        at: 2026-06-03 13:00
        minutes: 45
        by: farzaneh
        with: [me, wanjiru, hamid, dario_f]
        where: "Abacus"
        text: "Moved from Monday. Work forward from funding, and revisit the opening group, as {hamid.first} has concerns. {wanjiru.first} will put the result in her runbook."
      - doc: "{jar} runbook"
        at: 2026-06-03 16:45
        by: wanjiru
        text: |
          Switch-on is {2026-07-14}, 10:00. Agreed today with product, risk and treasury.

          The opening group is {cohort}. They bill by the term and almost never get disputes. The group in the old plan sells too many prepaid packs for risk's liking, and waits.

          1. Treasury confirms in writing that the account is funded.
          2. Send one dollar to our own test merchant. Check that it arrives. Check the ledger.
          3. Enable the flag for the opening group only.
          4. Watch the balance. Under one third, page treasury. Under one tenth, the button hides itself.

          Per-merchant ceiling: unchanged for now. {hamid.first} is modelling it and will post the number.
        carries: [launch_date, first_group]
  - date: 2026-06-09
    summary: "Risk lowers the ceiling."
    facts:
      daily_cap:
        text: "Each merchant can draw at most {cap} a day."
        values: ["{cap}"]
        superseded: ["{first_cap}"]
    artifacts:
      - slack: risk-and-data
        at: 2026-06-09 10:15
        thread: true
        messages:
          - minjae: "Replayed last year's Fridays against {jar}. With the old ceiling it runs dry on 9 of 52, assuming a third of those eligible press the button, which is a guess."
          - {from: hamid, text: "Then the ceiling for {jar} is {cap} a day per merchant. Final. They may write to me with their feelings.", carries: [daily_cap]}
          - farzaneh: "It still covers a week's wages for most of them. I can live with it."
  - date: 2026-06-12
    summary: "Look-alike launches and limits."
    artifacts:
      - slack: payouts
        at: 2026-05-27 11:10
        thread: true
        messages:
          - farzaneh: "Instant refunds (refunds! not payouts!) has a new launch date, {2026-06-25}. Pottery studios get it first, with a daily limit of {refund_cap}."
          - keoni: "What made that one slip?"
          - farzaneh: "Translations. The German for it doesn't fit on the button."
      - mail: "Instant payouts: everyone's launching, nobody's earning"
        at: 2026-06-12 07:05
        to: [me]
        messages:
          - digest: "Three more platforms announced instant payouts this week, and two quietly let a launch date slip. The usual thing forcing a new timeline is fraud: account thieves love a fast exit. Our advice on who gets it first has not changed. Pick the boring customers, set a daily limit that embarrasses your sales team, and raise it later."
      - meeting: "Payouts page redesign: launch timeline"
        at: 2026-06-12 11:00
        minutes: 30
        by: farzaneh
        with: [me, thuy]
        where: "Nook"
        text: "Cosmetic refresh of the payouts history page only. Pick a launch date and decide whether multi-site merchants get it first."
      - slack: kitchen
        at: 2026-05-18 08:55
        messages:
          - pavlo: "coffee machine repair slipped again. new timeline is thursday. until then instant, daily limit two cups, for your own safety"
      - mail: "Company card: new daily limit"
        at: 2026-06-01 10:20
        to: [me]
        messages:
          - dario_f: "Morning {me.first}! Your company card now has a daily limit of $750, and expense payouts move to Thursdays. Managers get the new cards first; the launch for everybody else is whenever the envelopes turn up. Cheers, {dario_f.first}"
tasks:
  - id: payouts-slip
    shape: multi_hop_chain
    question: "Why did instant payouts slip, and what exactly is forcing the new timeline? I want the specifics, amounts and dates included, plus the launch date we're working to now, who gets it first and their daily limit."
    claims: [prefund, cash_locked, launch_date, first_group, daily_cap]
    via: [blocker_ref, jar_name]

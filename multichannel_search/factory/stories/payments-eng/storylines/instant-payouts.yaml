summary: "Instant payouts is built on time, then waits: the bank wants cash on deposit, borrowing it is approved and then refused, and the launch follows the day a reserve in treasury's holdings comes free. Its daily limit is a risk setting, lowered for other reasons."
values:
  first_float: {money: 900000}
  float_amount: {money: 650000}
  move_reserve: {money: "float_amount + 70000"}
  locked_in: {choice: [term deposit, treasury bill, savings bond, municipal note, brokered certificate]}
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
    summary: "The launch is put on hold by the bank."
    facts:
      blocker:
        text: "Instant payouts is on hold until the bank opens its real-time rail."
        values: ["real-time rail"]
    artifacts:
      - slack: payouts
        at: 2026-04-29 09:50
        thread: true
        messages:
          - {from: farzaneh, text: "Sad news: instant payouts will slip. The bank has new terms for opening the real-time rail. Please don't give merchants a date.", carries: [blocker]}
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
      - mail: "Real-time rail: our credit committee"
        at: 2026-04-27 15:30
        to: [me, odile, dario_f]
        messages:
          - leopold: "Dear all,\n\nOur credit committee has met and, I regret, has had an idea. As instant payouts cannot be recalled, it proposes that {first_float} be lodged with us beforehand. I appreciate that this comes late in the day.\n\nYours,\n{leopold}"
          - from: me
            at: 2026-04-28 09:15
            text: "{leopold.first}, that looks sized for every merchant drawing everything on the same Saturday. If we send you a year of real weekend volumes, would the committee look again?"
          - from: leopold
            at: 2026-05-08 11:20
            text: "Your figures did some good. The bank now requires a prefunded balance of {float_amount}, and will open the rail once it is in place. I am afraid that is the committee's last word."
            carries: [prefund]
      - mail: "Overnight payouts: minimum balance"
        at: 2026-05-14 10:00
        to: [me, dario_f]
        messages:
          - leopold: "A far duller matter than its cousin: the prefunded balance for your ordinary overnight payouts is renewed at $120,000, which you already hold with us. A signature at your leisure would oblige.\n\nYours,\n{leopold}"
  - date: 2026-05-21
    summary: "Borrowing is ruled out, so the company waits for one of its own reserves."
    facts:
      cash_source:
        text: "The bank's balance will come from the office move reserve."
        values: ["office move"]
      cash_locked:
        text: "The cash for the bank is tied up in a {locked_in} that matures on {2026-07-08}."
        values: ["{locked_in}", "{2026-07-08}"]
    artifacts:
      - mail: "Papers for the finance check-in"
        at: 2026-04-20 16:20
        to: [me, odile, dario]
        messages:
          - from: dario_f
            text: "What's in the pantry this quarter, for tomorrow. Nothing has gone off. Cheers, {dario_f.first}"
            attachments:
              - name: "Treasury holdings.xlsx"
                carries: [cash_locked]
                text: |
                  # Cash tied up
                  | Reserve | Amount | Held in | Matures |
                  | Sales tax | $810,000 | notice account | {2026-06-19} |
                  | Office move | {move_reserve} | {locked_in} | {2026-07-08} |
                  | Office equipment | $45,000 | money market fund | on demand |
                  | Dispute losses | $380,000 | corporate paper | {2026-09-30} |
      - slack: payouts
        at: 2026-05-11 14:10
        thread: true
        messages:
          - dario_f: "Good news on instant payouts! We'll cover the bank's deposit from the credit line, like borrowing a cup of sugar. Drawdown is slow, but you could launch on {2026-06-23}."
          - me: "I'll believe it when {odile.first} does, but thank you."
      - slack: [dario_f, odile]
        at: 2026-05-21 09:35
        messages:
          - odile: "I must withdraw the credit line as a source for the rail. Our covenants do not permit borrowed funds to be pledged. I ought to have seen it sooner."
          - dario_f: "The sales tax money comes free soonest?"
          - {from: odile, text: "That is not ours. The balance will come from the office move reserve, when it matures.", carries: [cash_source]}
          - me: "Can we get out of it early?"
          - odile: "At a cost greater than the feature will earn this year. No."
          - {from: dario_f, at: 2026-06-02 10:20, text: "Rang to be sure: the {locked_in} matures {2026-07-08}, and covers the bank with crumbs to spare.", carries: [cash_locked]}
  - date: 2026-06-03
    summary: "A new date and a different first group are settled."
    facts:
      launch_date:
        text: "The switch-on date is now {2026-07-14}."
        values: ["{2026-07-14}"]
        superseded: ["{2026-05-12}", "{2026-06-23}"]
      first_group:
        text: "The opening group of merchants is {cohort}."
        values: ["{cohort}"]
        superseded: ["{first_cohort}"]
    artifacts:
      - meeting: "Instant payouts replanning"
        at: 2026-06-03 13:00
        minutes: 45
        by: farzaneh
        with: [me, wanjiru, hamid, dario_f]
        where: "Abacus"
        text: "Work forward from funding, and revisit who goes first, as {hamid.first} has concerns."
      - doc: "Runbook: switching on the real-time rail"
        at: 2026-06-03 16:45
        by: wanjiru
        text: |
          Switch-on for merchants is {2026-07-14}. Agreed today with product, risk and treasury. Replaces the launch plan.

          Opening group: {cohort}. They almost never get disputes. The old group sells too many prepaid packs, and waits.

          1. Treasury confirms funding.
          2. Send one dollar to our test merchant. Check the ledger.
          3. Enable the flag for the opening group.

          There is no separate daily limit. Nobody can review a transfer in one minute, so the button stops at risk's manual review threshold, whatever that is on the day.
        carries: [launch_date, first_group]
  - date: 2026-06-09
    summary: "After an account takeover, risk lowers its review threshold."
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
          - minjae: "Of the 7 hijacked accounts this year, 6 drew just under the manual review threshold of {first_cap} a day. Small sample, but they do seem to know the number."
          - hamid: "I am tempted by $500."
          - keoni: "Please no, you'd be reviewing half the book and I'd be explaining it."
          - {from: hamid, text: "Very well. From today the threshold is {cap} a day per merchant. Final.", carries: [daily_cap]}
          - wanjiru: "Changed. It applies to every way of drawing money, including the one not launched yet."
  - date: 2026-06-12
    summary: "The vice president has the old source of cash and the old limit; a sister feature has its own."
    artifacts:
      - mail: "roadmap lines for the board"
        at: 2026-06-11 21:40
        to: [me, farzaneh]
        messages:
          - from: bram
            text: "sent this up tonight. instant payouts: slipped, bank wants {float_amount} prefunded, credit line covers it. launch {2026-07-14}, {cohort} first, daily limit {first_cap}. instant refunds: on track"
            carries: [prefund, launch_date, first_group]
      - slack: payouts
        at: 2026-05-27 11:10
        thread: true
        messages:
          - farzaneh: "Instant refunds has a new launch date, {2026-06-25}. Pottery studios get it first, with a daily limit of {refund_cap}."
          - keoni: "What made that one slip? The bank again?"
          - farzaneh: "No, it goes over the card network. Translations. The German for it doesn't fit on the button."
      - mail: "Instant payouts: everyone's launching, nobody's earning"
        at: 2026-06-12 07:05
        to: [me]
        messages:
          - digest: "Three more platforms announced instant payouts this week, and two quietly let a launch date slip. The usual reason is fraud: account thieves love a fast exit. Our advice has not changed. Start with the boring customers, set a daily limit that embarrasses your sales team, and raise it later."
      - meeting: "Payouts page redesign: launch timeline"
        at: 2026-06-12 11:00
        minutes: 30
        by: farzaneh
        with: [me, thuy]
        where: "Nook"
        text: "Cosmetic refresh of the payouts history page only. Pick a launch date and decide whether multi-site merchants get it first."
tasks:
  - id: payouts-slip
    shape: multi_hop_chain
    question: "Why did instant payouts slip? Tell me how much money it hinges on, what that cash is tied up in and until when, the launch date we're working to now, who gets it first and their daily limit."
    claims: [prefund, cash_locked, launch_date, first_group, daily_cap]
    via: [blocker, cash_source]

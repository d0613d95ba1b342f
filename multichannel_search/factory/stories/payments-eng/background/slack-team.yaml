- slack: payments-team
  at: 2026-02-16 09:35
  thread: true
  messages:
    - callum: "Morning! Possibly a silly question, but why do we store amounts as integers and then also have a column called amount_float? I was about to use it and something told me not to"
    - dario: "Listen to that voice. It dates from the first year of the company, it is wrong by a cent on about one row in nine hundred, and one report that nobody will admit to reading depends on it."
    - callum: "could I try getting rid of it? as a sort of side quest"
    - me: "Yes. Fridays only, and find the reader before you drop anything."
- slack: payments-team
  at: 2026-02-18 14:10
  thread: true
  messages:
    - thuy: "new card form is on staging! please try to break it, especially on small phones and with autofill"
    - wanjiru: "Broke it. Paste a number with a trailing space and it says that my card is from an unsupported country."
    - thuy: "that took you ninety seconds"
    - pavlo: "also loads four fonts. it is sixteen digits, needs one font"
    - thuy: "space trimmed, down to one font, designer is in mourning"
- slack: payments-team
  at: 2026-02-24 10:45
  thread: true
  messages:
    - wanjiru: "test_proration_leap_day has failed 6 of the last 20 builds. It is not a leap year. Who knows this test?"
    - dario: "I wrote it, I am sorry to say. It reads the real clock in one place and the frozen one in another, so it fails if the suite crosses a minute boundary. It is a five-minute repair that I have been putting off for a year."
    - pavlo: "we call him gerald. gerald has been here longer than most of us"
    - me: "Gerald gets fixed or quarantined by the end of the sprint."
- slack: payments-team
  at: 2026-03-02 11:20
  thread: true
  messages:
    - farzaneh: "From a visit to a judo club on Saturday: the owner reconciles by printing our report and the bank statement and holding them up to the window, one on top of the other. She says it works best in the morning."
    - thuy: "i need to lie down"
    - dario: "In fairness, that is more or less what our reconciliation job does."
    - farzaneh: "All she needs is our transfer reference to appear on both. I've written it up, and it looks small?"
    - wanjiru: "It is small. We get 18 characters on the statement and spend 11 on our own name."
- slack: payments-team
  at: 2026-03-06 15:30
  messages:
    - callum: "side quest update: amount_float is read by a scheduled query called temp_final_v2, which mails a spreadsheet every Monday to somebody who left three years ago, whose mail forwards to {odile.first}"
    - me: "Does she open it?"
    - callum: "I was too scared to ask but I will"
- slack: payments-team
  at: 2026-03-10 09:50
  thread: true
  messages:
    - dario: "A request about reviews. The median pull request now waits nineteen hours for a first look, and I notice that it is mostly waiting for me. Not everything that touches the ledger directory needs my blessing."
    - wanjiru: "The owners file says that it does."
    - dario: "Ah."
    - me: "Add {wanjiru.first} to the file. Schema changes still need both of you, anything else needs one."
- slack: payments-team
  at: 2026-03-17 13:15
  thread: true
  messages:
    - thuy: "watched a screen reader user go through checkout today and i'm a bit ashamed. when the card is declined we turn the box red and say NOTHING. she sat there for a full minute waiting"
    - farzaneh: "I was there too. She was so polite about it, which made it worse."
    - me: "That goes ahead of the saved-cards polish. How long?"
    - thuy: "two days for the errors, a week to do focus order properly"
    - me: "Take the week."
- slack: payments-team
  at: 2026-03-25 16:05
  thread: true
  messages:
    - callum: "so I ran the seed script against shared staging rather than my laptop and there are now 4,000 merchants called Test Bakery. I'm really sorry. I'm deleting them but wanted to say before anyone saw"
    - pavlo: "already saw. good load test. merchant search falls over at 3000, filed bug"
    - dario: "If a script lets you do that without asking, the fault is the script's. Would you add a check on the host name while the feeling is fresh?"
    - callum: "done, it now makes you type the word staging, like a confession"
- slack: payments-team
  at: 2026-03-31 10:10
  messages:
    - wanjiru: "Statement references are out. Merchants now see the transfer number on their bank line. 0 errors in the first 2,300."
    - farzaneh: "I rang the judo club. She says she'll miss the window."
- slack: payments-team
  at: 2026-04-02 14:40
  thread: true
  messages:
    - thuy: "does anyone know why a three-way split of a $100 course comes to $99.99 on the receipt"
    - dario: "Because each instalment is rounded separately. The ledger gives the spare cent to the first instalment, but the receipt does its own arithmetic, which it should not be doing at all."
    - thuy: "ok taking the calculator away from the receipt"
- slack: payments-team
  at: 2026-04-13 09:25
  messages:
    - me: "Last week was rough and you were all decent to one another through it. Sprint goal is cut in half. If you're owed sleep, take it, and don't tell me that you have a dentist."
    - pavlo: "i do have dentist"
    - me: "Then you get both."
- slack: payments-team
  at: 2026-04-17 15:50
  thread: true
  messages:
    - callum: "asked {odile.first} about the Monday spreadsheet!! she has a rule that sends it to a folder called Unexplained. 163 unread"
    - dario: "Then I believe that you may turn it off."
    - callum: "turned off. will wait a few weeks for screaming before I touch the column"
- slack: payments-team
  at: 2026-04-21 11:30
  thread: true
  messages:
    - wanjiru: "Webhook backlog: one merchant's endpoint takes 29 seconds to answer and our timeout is 30. They are using 60% of the delivery pool on their own."
    - pavlo: "endpoint is computer under reception desk. i called. they turn it off at night to save power"
    - dario: "A queue per merchant would stop one slow reader from starving the rest. I have a sketch, though it is more work than it first appears."
    - me: "Limit them to two connections today. Sketch goes to design review."
- slack: payments-team
  at: 2026-04-27 10:05
  thread: true
  messages:
    - pavlo: "gerald is back"
    - dario: "That is impossible. I fixed Gerald."
    - pavlo: "test_proration_leap_day_annual. son of gerald"
    - thuy: "it's a dynasty"
    - dario: "I copied the file. I have nobody to blame. The real clock is now banned from the test suite by a lint rule."
- slack: payments-team
  at: 2026-05-07 13:45
  thread: true
  messages:
    - thuy: "wallet buttons experiment is done: on phones, putting them above the card form gets 3 more completed checkouts per hundred. on desktop nothing at all"
    - minjae: "I'd say between 2 and 4, out of about 38,000 sessions an arm. But yes, it's real, which I don't get to say often."
    - farzaneh: "Ship it for phones! Can I put it in the merchant newsletter, or will {minjae.first} make me include the interval?"
    - minjae: "You can say about."
- slack: payments-team
  at: 2026-05-15 16:20
  messages:
    - callum: "amount_float is GONE. 190 million rows lighter by one column. nobody screamed. I keep refreshing the dashboard"
    - dario: "Three engineers before you said that they would do that. Well done."
    - thuy: "we should have a little funeral. cake costs $19.999999"
    - me: "Write it up, {callum.first}. It's going in your review."
- slack: payments-team
  at: 2026-05-22 10:35
  thread: true
  messages:
    - farzaneh: "Question from sales that I couldn't answer: if somebody pauses a membership halfway through a period and the price goes up while they're paused, what do they pay when they come back?"
    - dario: "The old price for the unused days and then the new price. Unless they paused from the mobile app, in which case I would have to check, and I am afraid of what I will find."
    - dario: "I have checked. Please tell sales the first answer, and it will be true by Tuesday."
- slack: payments-team
  at: 2026-05-28 09:15
  thread: true
  messages:
    - pavlo: "build is 24 minutes. was 11 in winter. i looked, nine minutes is downloading same browser again and again"
    - thuy: "that's mine, sorry! the visual tests. can we cache it?"
    - pavlo: "cached. 14 minutes. other three i will find"
- slack: payments-team
  at: 2026-06-08 14:20
  thread: true
  messages:
    - wanjiru: "New hire needs a first ticket. Requirements: real, small, cannot move money. Suggestions."
    - callum: "the CSV export puts the currency after the amount in one tab and before it in the other? that's the kind I'd have liked, you get to see the whole path"
    - dario: "A good choice. It also passes through the worst file that we own, so there will be no illusions."
    - me: "That one. {callum.first}, you're the buddy."
- slack: payments-team
  at: 2026-06-15 09:40
  messages:
    - me: "This week: self-reviews are due Friday, I'm in calibration prep most of Thursday, and the demo slot is ours. Who has something that moves on a screen?"
    - thuy: "saved cards with the little expiry warning! it wiggles"
    - wanjiru: "I have a number that used to be 14 and is now 2. It does not wiggle."
- slack: incidents
  at: 2026-02-20 03:12
  thread: true
  messages:
    - pager: "FIRING: settlement file from {bank.short} not received by 03:00. Last successful pickup 24h 09m ago. Paging primary."
    - wanjiru: "Looked. Their server is up and the folder is empty. Waiting."
    - {from: pager, at: 2026-02-20 04:26, text: "RESOLVED: settlement file received, 18,442 rows, control total matches."}
- slack: incidents
  at: 2026-03-04 12:02
  thread: true
  messages:
    - pager: "FIRING: card approval rate 71% over 10 minutes (baseline 93%). Region: all. Top decline code: issuer unavailable."
    - pavlo: "one big issuer is down, everything else normal. not us"
    - keoni: "Want a banner up? We've got nine chats going, all from lunchtime spin classes."
    - me: "Yes. Say that some banks are declining and to try another card. Don't name the bank."
    - {from: pager, at: 2026-03-04 12:49, text: "RESOLVED: card approval rate 92% over 10 minutes. Duration 47m."}
- slack: incidents
  at: 2026-03-19 08:31
  thread: true
  messages:
    - pager: "WARNING: TLS certificate for the terminal callback host expires in 6 days. Automatic renewal has failed 4 times."
    - pavlo: "renewal needs dns record that someone tidied. someone was me. restored"
- slack: incidents
  at: 2026-03-27 17:48
  thread: true
  messages:
    - pager: "FIRING: receipt mail queue depth 21,000 and rising. Oldest item 38 minutes."
    - callum: "I think this could be me, I changed the template at 5. payments themselves look ok? should I revert or try to fix it"
    - dario: "Revert. One always reverts first, and is curious afterwards."
    - dario: "I have pressed the button for you, since your deploy rights stop at staging. It was a missing logo on merchants who never uploaded one. The queue is draining."
- slack: incidents
  at: 2026-04-20 06:05
  thread: true
  messages:
    - pager: "WARNING: ledger replica disk at 86%. Projected full in 9 days at current growth."
    - pavlo: "added 500g. also found 200g table named backup_do_not_delete from two years ago. asking around before i disobey"
    - dario: "It is mine, and you may. I no longer remember what I was afraid of."
- slack: incidents
  at: 2026-05-01 02:44
  thread: true
  messages:
    - pager: "FIRING: returns file from {bank.short} is 0 bytes. Expected header and trailer records. Paging primary."
    - wanjiru: "Third time this week. Called their night line. They are regenerating it."
    - {from: pager, at: 2026-05-01 04:10, text: "RESOLVED: returns file parsed, 37 returns posted, 0 unmatched."}
- slack: incidents
  at: 2026-05-19 19:22
  thread: true
  messages:
    - pager: "FIRING: checkout p95 latency 6.8s (threshold 2s). Request rate 14x baseline on one merchant."
    - pavlo: "not attack. summer camp opened registration at 19:20. parents"
    - thuy: "scarier than an attack honestly"
    - pavlo: "scaled up, 1.4s now. camp sold out in six minutes. would be nice if they told us"
    - lucinda: "they did tell me!! I didnt know it was a thing to pass on. making a calendar of these now"
- slack: incidents
  at: 2026-06-06 10:15
  thread: true
  messages:
    - pager: "FIRING: tax rate lookup error ratio 100% for 5 minutes. Serving cached rates, cache age 3h."
    - dario: "The provider's status page is green, which I take as confirmation that they are down. The cache is good for two days, so I am going back to the garden."
    - {from: pager, at: 2026-06-06 11:02, text: "RESOLVED: tax rate lookup error ratio 0%. No invoices were issued with expired rates."}
- slack: payouts
  at: 2026-02-25 10:20
  thread: true
  messages:
    - dario_f: "Morning all! Yesterday's outgoing total is $41.07 more than the ledger says. Not a fortune, but it's like a pebble in the shoe."
    - wanjiru: "A transfer that bounced last week was resent and the fee was booked on the first date. Timing, not loss. It nets out today."
    - dario_f: "Pebble removed, thank you!"
- slack: payouts
  at: 2026-03-11 15:00
  thread: true
  messages:
    - wanjiru: "Failed transfers by reason, last 90 days: 112 closed account, 64 mistyped number, 9 name mismatch, 1 merchant entered our own bank details."
    - hamid: "I would like to meet that last one."
    - farzaneh: "Could we catch the typos when they're entered? Waiting three days to be told that you swapped two digits is miserable."
    - wanjiru: "Routing numbers, yes, there is a check digit. Account numbers need the bank's verification service. I will ask what it costs."
- slack: payouts
  at: 2026-03-30 09:10
  thread: true
  messages:
    - keoni: "Is there a simple way to explain why Friday's takings show up on Tuesday? I've been using a drawing of a snail."
    - wanjiru: "Two working days. Saturday and Sunday are not working days. The snail is accurate."
    - farzaneh: "We could just show the arrival date on the balance page and spare everyone the counting. Adding it to the list."
- slack: payouts
  at: 2026-04-16 11:45
  thread: true
  messages:
    - lucinda: "a pilates place has been sold and the old owner AND the new owner are both emailing me about who gets this weeks money. help"
    - hamid: "Neither, until I have seen the bill of sale. I have paused it. The new owner opens a new account; we do not swap bank details on the strength of a friendly mail."
    - lucinda: "they're sisters if that changes anything"
    - hamid: "It makes it worse."
- slack: payouts
  at: 2026-05-13 14:30
  messages:
    - wanjiru: "Account verification has been on for 3 weeks. Mistyped-number failures went from 14 to 2 in that time. Both remaining ones were valid accounts belonging to a spouse."
    - dario_f: "Lovely. That's my Wednesday afternoons back. I may take up the oboe."
- slack: payouts
  at: 2026-06-10 09:05
  thread: true
  messages:
    - odile: "There are 23 closed merchants for whom we hold a balance and have no working bank account. At some point this becomes unclaimed property, and then it becomes forms."
    - wanjiru: "Total is $3,118. The largest is a trampoline park. I can send you last known contacts today."
    - keoni: "Oh, I know the trampoline guy, he does kayaks now. Leave that one with me."

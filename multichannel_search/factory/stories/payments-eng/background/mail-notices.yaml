- mail: "The case of the vanishing surcharge"
  at: 2026-02-20 07:05
  to: [me]
  messages:
    - digest: "This week: a restaurant group added a three percent card surcharge, lost five percent of its covers, and has now taken it off again with a press release about listening. Also inside: why your settlement file still has eighty-character lines, and a reader asks whether anybody has ever got a straight answer about cross-border fees. (No.)"
- mail: "Tokens all the way down"
  at: 2026-03-06 07:05
  to: [me]
  messages:
    - digest: "Network tokens promise two points of approval rate and deliver, by our survey of forty platforms, about one. That is still the cheapest point that you will find this year. The catch comes when you change provider and discover whose tokens they were. We list six questions to ask before signing, of which your account manager will enjoy none."
- mail: "Nobody wants to pay by bank, until they do"
  at: 2026-03-20 07:05
  to: [me]
  messages:
    - digest: "Shoppers ignore pay-by-bank for a sandwich and embrace it for school fees. The line seems to sit at about three hundred dollars, or wherever the merchant starts offering a discount. Plus: a regional processor's outage, explained by a contractor, a ladder and a cable that was not on the drawing."
- mail: "Friendly fraud is neither"
  at: 2026-04-03 07:05
  to: [me]
  messages:
    - digest: "Disputing a charge now takes two taps in most banking apps, while cancelling a subscription takes a phone call. Guess which one people choose. Merchants who added a plain cancel button saw disputes fall by a third and churn barely move. We also review a 600-page history of the cheque, so that you need not."
- mail: "Build or buy your ledger?"
  at: 2026-04-17 07:05
  to: [me]
  messages:
    - digest: "We asked twelve teams that built their own ledger whether they would do it again. Nine said no. We asked twelve that bought one, and nine said no. The three contented teams in each group had one thing in common, which was an accountant who sat with the engineers. Job listings and a correction follow."
- mail: "Your fees went up and the notice was on page 94"
  at: 2026-05-01 07:05
  to: [me]
  messages:
    - digest: "The networks' twice-yearly fee changes are in, and the theme is charging for bad manners: retrying a card that was declined for good, authorising and never capturing, leaving out the postal code. Each costs a few cents. One reader found that they added up to an engineer's salary. Our table shows what to look for on your statement."
- mail: "The phone is the terminal now"
  at: 2026-05-15 07:05
  to: [me]
  messages:
    - digest: "Tapping a card on the seller's phone has gone from novelty to normal at markets and among plumbers. Front desks are holding out, for a reason that no product manager predicted: staff do not want customers touching their phone. In other news, a central bank has published a consultation on the results of its previous consultation."
- mail: "Reader mail: your worst rounding bug"
  at: 2026-05-29 07:05
  to: [me]
  messages:
    - digest: "You sent ninety of them. The winner assumed that every currency has two decimal places and, for one afternoon, sold sofas abroad at a hundredth of the price. The runner-up has been paying one supplier an extra cent a day since before the author was hired, and is now afraid to stop. Names withheld, obviously."
- mail: "Lift out of service on Thursday"
  at: 2026-02-23 12:00
  to: [me]
  messages:
    - office: "The north lift will be out of service all day on {2026-02-26} while its doors are persuaded to close on the first attempt. The south lift and the stairs are unaffected. If you are expecting a heavy delivery or a visitor who cannot use stairs, tell us and we will meet them at the loading bay."
- mail: "Laptop updates will no longer be optional"
  at: 2026-03-10 09:00
  to: [me]
  messages:
    - office: "From next week, a laptop that has postponed an update five times will install it anyway. You will get an hour's warning. We have looked at the numbers, and the current record is 214 postponements. That person is on your team, and we would be grateful if you had a word before the machine does."
    - me: "I've had the word. It was me."
- mail: "Meeting rooms: ghost bookings"
  at: 2026-03-25 10:30
  to: [me]
  messages:
    - office: "A third of booked rooms stand empty while people take calls on the stairs. Rooms will now release themselves if nobody taps the panel within ten minutes. You hold a recurring booking for Nook called 'hold - migration', made two years ago. Please tell us whether the migration is still expected."
    - me: "It finished last spring. Release the room, with my apologies to the stairs."
- mail: "Desk moves on the third floor"
  at: 2026-04-13 13:15
  to: [me, keoni]
  messages:
    - from: office
      text: "Support and payments will swap ends of the floor on {2026-04-24} so that the people on the phones are further from the coffee grinder. Crates arrive the day before. Label your monitor, your chair if you are attached to it, and any living thing. The plan is attached."
      attachments:
        - name: "Third floor seating.txt"
          text: |
            Window bank, east: payments, six desks and one spare.
            Middle bank: risk, data and two hot desks.
            West end, behind the acoustic screens: support, twelve desks.
            The large plant moves with payments. The whiteboard marked DO NOT ERASE will be carried as it is.
    - keoni: "We'll miss being able to throw things at you when checkout's slow. Is there a line of sight from the west end?"
    - office: "There is not. This was considered."
- mail: "Benefits enrolment closes Friday"
  at: 2026-05-04 09:00
  to: [me]
  messages:
    - ansel: "A reminder for you and your team that enrolment closes on Friday. Anyone who does nothing keeps last year's choices, except for the commuter pass, which lapses for reasons that I have had explained to me twice. The dental plan has a new provider and now covers a second cleaning. Drop-in questions in Nook on Wednesday."
- mail: "Summer picnic: numbers and diets"
  at: 2026-06-03 11:00
  to: [me]
  messages:
    - office: "The picnic is on {2026-07-10} in the park by the boathouse, or in the canteen if it rains. Families and well-mannered dogs are welcome. Please send numbers for your team by the end of next week. Following last year's events there will be no tug of war between departments."
    - me: "Seven adults, three children, one greyhound. Two vegetarians and one serious sesame allergy."
- mail: "Payments weekly health summary"
  at: 2026-03-09 06:00
  to: [me]
  messages:
    - pager: "Week ending {2026-03-08}. Checkout availability 99.98%. Approval rate 92.2%, down 0.9 on one issuer outage. Pages: 7, of which 5 outside working hours. Noisiest rule: settlement file late. Deploys: 23, with 0 rolled back. Error budget remaining: 81%."
- mail: "Backup restore drill: passed with warnings"
  at: 2026-04-06 06:30
  to: [me, pavlo]
  messages:
    - pager: "The ledger snapshot was restored to an isolated cluster in 3h 52m (target 4h). Row counts and account balances match. Warning: restore time has grown by 31 minutes since the previous drill and is projected to exceed the target at the next one. The isolated cluster has been destroyed."
    - {from: pavlo, at: 2026-04-06 09:10, text: "slow part is rebuilding indexes one by one. can do in parallel, half day of work. will do before it becomes interesting"}
- mail: "Feature flags past their removal date"
  at: 2026-05-12 06:00
  to: [me]
  messages:
    - pager: "Your team owns 9 flags that have been fully on or fully off for more than 90 days. Oldest: new_checkout_temp (1,104 days). Others include use_v2_refunds, use_v2_refunds_really and hide_banner_for_demo. Flags with no owner response will be listed in the engineering summary."
- mail: "Payments weekly health summary: all targets met"
  at: 2026-06-15 06:00
  to: [me]
  messages:
    - pager: "Week ending {2026-06-14}. Checkout availability 100.00%. Approval rate 94.0%, up 0.2. Pages: 4, of which 3 outside working hours. Webhook delivery p95: 2.1s. Deploys: 31, with 1 rolled back. Slowest query: merchant search by partial name. Error budget remaining: 92%."
- mail: "Expense report returned"
  at: 2026-04-08 11:20
  to: [me]
  messages:
    - odile: "Your claim for $86.40, described as 'pizza, morale', has been returned because the receipt is a photograph of the box. I do not doubt the pizza. I require the receipt.\n\n{odile}"
    - me: "Found it in my coat and resubmitted. There's some oil on the total, but it's legible."
- mail: "Invitation: clients' breakfast"
  at: 2026-05-26 09:15
  to: [me, dario_f]
  messages:
    - leopold: "Dear both,\n\nWe are giving a breakfast on {2026-06-18} at which our economist will explain why last year's forecast was, in a deeper sense, correct. There will be a short session on the new statement formats, and kippers. I should be delighted to see either of you.\n\nYours,\n{leopold}"
    - dario_f: "Count me in! A meal that I can eat with both hands. Cheers, {dario_f.first}"
    - me: "I'll have to miss it, but please send the format specification back with {dario_f.first}. We'll read it more closely than is healthy."
- mail: "Change of contact during my holiday"
  at: 2026-06-12 14:00
  to: [me, pavlo]
  messages:
    - gudrun: "Dear both,\n\nfrom {2026-06-22} I am for three weeks in the mountains, without telephone. Urgent matters go to the service desk, where you should say the words 'production impact' in the first sentence. All other matters will be equally interesting on my return.\n\nWith best regards\n{gudrun}"
    - pavlo: "three weeks without telephone. are you hiring"
- mail: "Mentoring scheme: your match"
  at: 2026-03-17 15:40
  to: [me]
  messages:
    - ansel: "Thanks for volunteering! I've matched you with a new team lead in mobile who was promoted over two friends and is finding lunch awkward. It's an hour every few weeks, with no forms. He said that he'd like somebody who won't tell him to read a book."
    - me: "I can promise that. I had the same lunch problem for a year. Send him my way."

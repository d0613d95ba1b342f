- mail: "Sandbox maintenance and new test cards"
  at: 2026-02-17 08:30
  to: [me, pavlo]
  messages:
    - from: gudrun
      text: "Dear {me.first}, dear {pavlo.first},\n\nour sandbox will be unavailable on {2026-02-24} from 06:00 until approximately noon. Afterwards the old test cards will no longer function. The new ones are described in the attachment. Production is not concerned.\n\nWith best regards\n{gudrun}"
      attachments:
        - name: "Sandbox scenarios.pdf"
          text: |
            # Sandbox scenarios
            The outcome is now selected by the last four digits of the test card. The amount has no influence any more.
            | Ending | Outcome |
            | 0010 | Approved |
            | 0051 | Insufficient funds |
            | 0054 | Expired card |
            | 0091 | Issuer unavailable, answers after 25 seconds |
            Real cards must never be used in the sandbox.
    - pavlo: "we have 140 tests that choose outcome by amount. is there transition period"
    - gudrun: "The transition period was last autumn. I can see that the announcement was sent to a colleague of yours who has left. I have obtained two further weeks for you and corrected the list."
    - me: "Thank you, {gudrun.first}. Please use the team address for those from now on, so that they outlive us."
- mail: "Backend role: draft ad"
  at: 2026-03-02 14:20
  to: [me]
  messages:
    - from: ansel
      text: "Hi {me.first}! First go at the ad is attached. I borrowed from the last one and took out the word ninja. Could you check that the requirements are things you actually require? Every extra bullet costs us applicants, and usually the ones we'd most like to hear from."
      attachments:
        - name: "Backend engineer ad.docx"
          text: |
            # Backend engineer, payments
            {home} runs bookings and billing for nine thousand gyms, studios and schools. Our team of five moves their money.
            # What you will do
            Build and run the services that charge cards, keep the ledger and pay merchants. Talk to the people who use them.
            # What we look for
            Five years of backend work. A degree in computer science. Payments experience. Comfort with relational databases and with saying that you do not know.
    - me: "Drop the degree and the payments experience. Only one of us had both. Keep the last line exactly as it is, and put the salary band at the top."
    - ansel: "Done and posted. I'll send you the first batch on Friday."
- mail: "Unmatched items in the clearing account"
  at: 2026-03-05 09:10
  to: [me, dario]
  messages:
    - from: odile
      text: "There are four items in the clearing account that are older than thirty days. They are small, but an account that is supposed to be empty is either empty or it is not. I should be grateful for an explanation of each.\n\n{odile}"
      attachments:
        - name: "Clearing exceptions.xlsx"
          text: |
            # Exceptions
            | Item | Amount | Age in days | Bank narrative |
            | 1 | 64.00 | 41 | REVERSAL ADJ |
            | 2 | -64.00 | 39 | ADJ REVERSAL |
            | 3 | 15.00 | 36 | DISPUTE FEE RTN |
            | 4 | 0.02 | 88 | MISC |
    - {from: dario, at: 2026-03-05 15:30, text: "The first two cancel each other and failed to match only because the bank reversed the order of the words. The third is a dispute fee returned after a win, for which we have no rule; I will add one. About the two cents I can tell you nothing. I have spent three hours on them and have come to think of them as a gift."}
    - odile: "We do not accept gifts. I shall write to the bank."
    - {from: odile, at: 2026-04-02 10:00, text: "For completeness: the two cents were the bank's own test deposit. They have asked for them back, by letter."}
- mail: "Cloud spend, payments share"
  at: 2026-03-13 16:45
  to: [me]
  messages:
    - bram: "your line is up 22 percent since the new year. volume isnt. not angry. curious"
    - from: me
      at: 2026-03-16 11:20
      text: "{pavlo.first} dug in; breakdown attached. Most of it is a load-test cluster that was never switched off, and the rest is debug logging that we turned up for one afternoon in the winter. The cluster is gone as of this morning. The database growth is real and will continue."
      attachments:
        - name: "Payments cloud costs.xlsx"
          text: |
            # Per billing period
            | Line | Before | Now | Note |
            | Databases | 8100 | 8550 | Real growth |
            | Compute | 5200 | 5300 | Flat |
            | Load-test cluster | 0 | 2150 | Forgotten, now deleted |
            | Logging | 1900 | 2540 | Level turned back down |
    - bram: "good. every team has one of those clusters. you are first to admit it"
- mail: "Notes from five merchant visits"
  at: 2026-03-19 17:05
  to: [me, thuy, dario, wanjiru]
  messages:
    - farzaneh: "Back from two days on the road. The theme is that nobody does their admin at a desk. It's on a phone, between classes, with one hand. One owner issues refunds while holding a plank. Another said, 'I don't want a dashboard, I want to know if I'm all right.' Nobody mentioned any of the three features on our roadmap slide, and four of the five asked for a way to let a family pay late without it turning into a whole process."
    - thuy: "the refund button is 28 pixels tall and right next to delete customer. thinking about the plank person and sweating. moving it today"
    - dario: "Paying late is harder than it sounds, since the invoice has to remain due for accounting while not being due for the purposes of nagging. But I think that is one flag and not a new state. May I come on the next trip?"
    - me: "Everyone goes on one this year, me included. {farzaneh.first}, put us down in whatever order is least alarming for the merchants."
- mail: "Test of the contingency connection"
  at: 2026-03-23 10:00
  to: [me, wanjiru]
  messages:
    - leopold: "Dear {me.first},\n\nOnce a year we are obliged to pretend that our principal data centre has been carried off by the sea. This year's catastrophe is fixed for Saturday {2026-04-18}. Might one of your people send a small file to the reserve address that morning and tell us whether it was acknowledged?\n\nYours,\n{leopold}"
    - wanjiru: "I will do it at 9. Last year the reserve server had a different host key and nobody could tell me if that was expected. Please send the fingerprint in advance."
    - {from: leopold, at: 2026-04-20 09:30, text: "Your file was received in good order, and you were one of only three clients to ask about the fingerprint. Our security people were quite moved."}
- mail: "Take-home exercise: too long?"
  at: 2026-03-30 11:15
  to: [me, dario]
  messages:
    - ansel: "Four of our last nine candidates withdrew at the take-home. We tell them that it takes two hours, and one kindly wrote back to say that she stopped at seven. Is there a smaller version that would tell you the same things?"
    - dario: "I did it in two hours, but it has been pointed out to me that I wrote it. What I really want to learn is whether they notice that a request can time out and still have succeeded. That could be a conversation."
    - me: "Then let's make it one. Forty-five minutes reading some of our own bad code together, with no homework. {ansel.first}, please write to the four and ask if they'd like to try again."
    - {from: ansel, at: 2026-04-03 14:10, text: "Two said yes, including the seven-hour one. Booking them in."}
- mail: "Quarterly service report"
  at: 2026-04-16 09:00
  to: [me, farzaneh]
  messages:
    - from: gudrun
      text: "Dear all,\n\nattached you find the service report. Your approval rate is slightly above comparable platforms. I draw attention to the recurring payments which are sent without reference to the first transaction. Some issuers have begun to take this personally.\n\nWith best regards\n{gudrun}"
      attachments:
        - name: "Service report.pdf"
          text: |
            # Service report for {home}
            | Measure | You | Peer group |
            | Approval rate | 93.1% | 92.4% |
            | Median response | 410 ms | 430 ms |
            | Dispute ratio | 0.11% | 0.19% |
            | Recurring without initial reference | 7% | 2% |
            Gateway availability was 99.97%. We recommend storing the network reference of the first payment for all saved cards.
    - me: "Those will be the cards that we imported from other providers, where we never saw the first payment. Is there a proper way to handle them?"
    - gudrun: "Yes. You may store the reference of the next successful payment and use this one from then on. It is on page 311 of the integration guide, where I admit nobody would look."
- mail: "Conference budget"
  at: 2026-04-21 15:30
  to: [me]
  messages:
    - thuy: "there's a two-day accessibility conference in the autumn, $640 plus a train. i know we said one conference each and i went to the css one, but that was technically last year's money and also it was bad. i'd run a session for the other frontend people afterwards!"
    - me: "Go. Book before the early price ends, and put the session in the calendar now, while you still mean it."
- mail: "Access review: payments systems"
  at: 2026-04-24 09:25
  to: [me]
  messages:
    - from: tamsin
      text: "It's that time again. Please mark each line keep or remove. I'm told that some managers reply 'all fine' within forty seconds, so one line in every list is a plant."
      attachments:
        - name: "Access list.csv"
          text: |
            | Person | System | Level |
            | {dario} | Ledger database | Write |
            | {wanjiru} | Bank portal | Upload |
            | {pavlo} | Production cluster | Admin |
            | {minjae} | Ledger replica | Read |
            | {ansel} | Refund console | Admin |
            | {me} | Ledger database | Write |
    - me: "Remove {ansel.first}, who I assume is the plant. Remove my write access as well. I haven't used it in a year and nobody would be reassured if I did."
    - tamsin: "Full marks. You're the first manager to take something away from herself."
- mail: "Webhook retries in bookings"
  at: 2026-04-30 10:40
  to: [me]
  messages:
    - wanjiru: "Before I send this to the bookings team, is it kind enough?\n\n'Your consumer retries at once, 50 times, with no backoff. When we are slow this makes us slower. It has contributed to 3 incidents. I have written a library that does it correctly and a pull request that adopts it. I can pair on Tuesday.'"
    - me: "Nearly. Add one sentence at the front saying that our own docs told them to do it that way, because they did. Then send it."
    - {from: wanjiru, at: 2026-05-07 09:15, text: "Merged. Mobile has asked for the library too. The extra sentence worked. I resent that slightly."}
- mail: "Reference for a big prospect?"
  at: 2026-05-06 13:10
  to: [me]
  messages:
    - lucinda: "Sales have a 40 site gymnastics group nearly over the line and their IT person wants to talk to 'someone who isnt in sales'. I thought of you immediately!! Half an hour, he mostly wants to ask what happens when things go down. Could you do next week?"
    - me: "Yes, Wednesday morning. I'll answer whatever he asks truthfully, including about our bad days, so warn sales."
    - {from: lucinda, at: 2026-05-18 10:05, text: "They signed. He said you were the first vendor to say the words 'that was our fault' and he nearly wept"}
- mail: "Capitalised development time"
  at: 2026-05-11 11:30
  to: [me]
  messages:
    - odile: "I require an estimate of the share of your team's time that went into new capability, as opposed to maintenance, since the start of the year. A reasoned figure will do. Last year one of your colleagues submitted 110 percent.\n\n{odile}"
    - me: "About 45 percent new, going by closed tickets weighted by size. I counted the accessibility work as maintenance, since it should have worked in the first place. I can send the ticket list if the auditors want it."
    - odile: "They will. Thank you for a number below one hundred."
- mail: "End of support for the first-generation reader"
  at: 2026-05-15 08:45
  to: [me, keoni]
  messages:
    - from: gudrun
      text: "Dear {me.first}, dear {keoni.first},\n\nthe grey countertop reader will receive no firmware after the end of this year. According to our records 186 of your merchants still operate one. The exchange is free of charge; the conditions are attached.\n\nWith best regards\n{gudrun}"
      attachments:
        - name: "Reader exchange conditions.pdf"
          text: |
            # Reader exchange
            A replacement is sent first, together with a prepaid box for the old device. The old device must be returned within thirty days and must not be opened, sold or put in household waste.
            Stands and charging cradles of the first generation do not fit the new model.
            Offline payments still held on the device must be uploaded before it is switched off.
    - keoni: "People love that grey brick. One studio has knitted it a cover. We'll start calling in batches of twenty, gentlest customers first."
    - me: "The line about offline payments is the one that will bite. We'll add a check so that a reader can't be deactivated while it's still holding any."
- mail: "New starter: what we need from you"
  at: 2026-05-21 14:30
  to: [me]
  messages:
    - from: ansel
      text: "Your new engineer starts on {2026-06-29}. The checklist is attached. The only urgent line is the laptop, because the supplier is quoting four weeks. She has also asked whether there's anything that she should read beforehand."
      attachments:
        - name: "Manager onboarding checklist.docx"
          text: |
            # Before the first day
            Order a laptop. Name a buddy. Request accounts. Tell the team how the new person's name is pronounced.
            # First week
            Lunch on day one. One small change shipped by Friday. Two hours listening to support calls.
            # First six weeks
            Written expectations, agreed by both of you. Ask what seems strange here, before it stops seeming strange.
    - me: "Laptop ordered. Tell her to read a novel. We'll pay her to read the other stuff once she's here."
- mail: "Merchant in difficulty"
  at: 2026-05-27 16:10
  to: [me, odile]
  messages:
    - hamid: "A three-site fitness business has begun selling two-year memberships at half price while its landlord advertises the premises. I have seen this film. I have placed a hold on a quarter of its takings. Can the system release a hold in instalments as the service is delivered, or do I need a diary?"
    - me: "Today it's a diary. A release schedule is about three days' work, and you've asked twice before, so I'll put it in the next sprint."
    - odile: "Please let me have the undelivered balance by Friday. If they fail, the disputes fall on us and I must provide for them."
    - hamid: "About $58,000, if every member noticed. In my experience half of them have not been since the first week."
- mail: "Calibration packets"
  at: 2026-06-04 09:50
  to: [me, bram]
  messages:
    - ansel: "Packets are due on {2026-06-26}, and I am told that the date is real this time. One page per person, with examples and not adjectives. If you're putting anyone up for promotion, I need two supporting notes from outside your team."
    - me: "I'm putting {wanjiru.first} up for staff. Notes are coming from bookings and mobile, and both were offered before I asked."
    - bram: "about time. will back it"
- mail: "Draft of the merchant newsletter"
  at: 2026-06-11 10:25
  to: [me, keoni]
  messages:
    - farzaneh: "Payments gets three paragraphs this time: wallet buttons on phones, arrival dates on the balance page, and dispute evidence that fills itself in. Marketing's headline is 'Never lose a dispute again', which I assume you'd like to discuss."
    - me: "They'll lose about four in ten. Try 'We now attach the check-in log for you'. It's dull, and nobody will quote it back at {keoni.first}."
    - keoni: "Speaking as the guy it gets quoted back at, I love dull. Could it go out on a Tuesday? Mondays we're already underwater."
- mail: "A thank-you for one of your engineers"
  at: 2026-05-18 15:45
  to: [me]
  messages:
    - keoni: "The rowing club treasurer has replied to {dario.first}'s letter about rounding. Four pages, fountain pen. He was an actuary for forty years and says it's the first time that a company has told him he was right. He's invited the whole team to a regatta. I've left it on your desk because it seemed wrong to scan it."
    - me: "I've read it twice. It's going on the wall next to the plant."
- mail: "Which decline messages do we show?"
  at: 2026-02-26 11:00
  to: [me, thuy, hamid]
  messages:
    - minjae: "I looked at what people do after a decline. When we say 'insufficient funds', about half try another card. When we say 'transaction not permitted (57)', about one in eight do, and the rest leave or phone the front desk. We have 31 distinct messages and I suspect that we need about five."
    - hamid: "Whatever you do, lost and stolen stay vague. I do not run a free checking service for thieves."
    - thuy: "five it is: try another card, check the number, check the date, ask your bank, and our fault try again. mockups tomorrow!"

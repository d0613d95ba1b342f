- mail: "Legal spend, first quarter"
  at: 2026-04-17 09:00
  to: [me]
  messages:
    - from: para
      text: "Routine spend is attached; the special matters are reported separately, as you asked. We're under on employment and over on trademarks, chiefly because three countries' renewals fell in the same month. I have also found that we've been paying for a treatise on admiralty law since before either of us worked here."
      attachments:
        - name: "Routine legal spend.xlsx"
          text: |
            # Routine matters
            | Area | Budget | Actual |
            | Trademark upkeep | 18,000 | 23,450 |
            | Employment advice | 9,000 | 3,100 |
            | Patents | 12,000 | 10,800 |
            | Takedown service | 6,000 | 6,000 |
            | Books and subscriptions | 2,500 | 3,340 |
    - me: "Cancel the admiralty. We sold a dry bag once and somebody got ambitious. Can the renewals be forecast five years out so that finance stops being surprised by things that happen every decade?"
- mail: "Summer interns"
  at: 2026-04-21 14:30
  to: [me]
  messages:
    - hr: "We have four interns coming, all paid, all over eighteen. The design student's school has sent an agreement saying that the school owns whatever she makes here and may show it at the year-end exhibition. She would be working on a line that isn't public for eighteen months. I don't want to lose her over a form."
    - me: "You won't. Schools nearly always accept a rider: we own the work, she can put it in her portfolio after launch, and we give her a side project she can show right away. Send me the coordinator's number."
    - from: hr
      at: 2026-04-24 10:00
      text: "They agreed. Her side project is a raincoat for Admiral, who has been measured and took it badly."
- mail: "Renewal terms are in"
  at: 2026-04-23 15:45
  to: [me, cfo]
  messages:
    - from: ins
      text: "I had prepared you for the worst and must apologize, for on property, cargo and cyber it is merely bad. Summary attached. The liability underwriters want a further conversation before they commit and have extended the present policy meanwhile. I would bind these three before anyone has a wildfire."
      attachments:
        - name: "Quote summary.pdf"
          text: |
            # Quoted terms
            | Line | Expiring premium | Quoted | Note |
            | Property | 58,200 | 63,900 | Roof work to be completed |
            | Cargo | 21,500 | 22,100 | No change in terms |
            | Cyber | 33,000 | 31,400 | Hardware keys required |
            Quotes are open for thirty days.
    - cfo: "Bind all three. I note that one premium has gone down, and I should like {tech.first} to be told that it was their doing."
- mail: "Warning notice: brass zipper pulls"
  at: 2026-04-27 10:25
  to: [me]
  messages:
    - para: "A sixty-day notice from California came by certified mail, alleging lead in the brass pull on a waxed tote. I've looked at the photo for some time and I don't believe it's our tote. The receipt is from a gift shop we've never sold to, and the bird on the label is facing left."
    - me: "Well spotted. Write to their counsel with a picture of the real bird, and ask if we might have the tote when they're done with it. Then pull our own test reports for brass trim anyway."
    - from: para
      at: 2026-05-12 11:40
      text: "Notice withdrawn. Our own reports are all in order. The gift shop has been most forthcoming about its supplier, who uses a certain mailbox store."
- mail: "Speaking at the law school?"
  at: 2026-04-30 17:10
  to: [me]
  messages:
    - lit: "Dear {me.first}, I teach a Thursday seminar to third-years, most of whom believe that in-house counsel go home at four. Would you come and disabuse them on {2026-05-28}? There is no fee, but there is a parking voucher, and I am told that it may count toward your ethics hours. Kind regards, {lit.first}"
    - me: "You had me at ethics hours. I'll bring the counterfeit jacket, and my paralegal, who ought to see the inside of the place."
- mail: "Independent rep in the Southeast"
  at: 2026-05-04 08:35
  to: [me]
  messages:
    - sales: "I need to part ways with our rep down there. Lovely man, hasn't opened a new account in three years, and I just found out he's been showing our line out of a bass boat. Contract says 30 days. Can I call him Friday? And we can stop commission when he's done, right?"
    - me: "Call him Friday, and follow it with the letter I'll give you. But he's owed commission on every order he wrote, even ones that ship in the fall, and two of his states treble it if we're late. Have finance run the number first so you can tell him on the phone."
    - from: sales
      at: 2026-05-08 16:50
      text: "Done. He was relieved honestly. Invited me fishing."
- mail: "Shelfside: tariffs, again"
  at: 2026-05-07 06:30
  to: [me]
  messages:
    - news: "Thinking of a 'tariff surcharge' line at checkout? Read our piece first; three attorneys general already have. Also this week: how a pocket below the waist changes a blouse's duty rate, a cookware maker's nonstick claims come unstuck, and the case for deleting your old email, made by someone who has just had to read all of his."
- mail: "Impact report, claims check"
  at: 2026-05-11 13:20
  to: [me]
  messages:
    - from: sus
      text: "Here is every number in this year's report with its source beside it. I have marked the one I'm uneasy about. Marketing would like to keep 'carbon neutral shipping', which rests on offsets from a forest that, I learned last week, has partly burned down."
      attachments:
        - name: "Impact claims and sources.xlsx"
          text: |
            # Claims
            | Claim | Source | Confidence |
            | 64% recycled polyester by weight | Transaction certificates | High |
            | 11,300 items repaired | Bench log | High |
            | All down certified | Supplier scope certificates | High |
            | Carbon neutral shipping | Offset registry | Low |
    - me: "It goes, from the report and from the checkout page. Say what we spent and on what, and say what happened to the forest. People forgive that far more readily than they forgive finding out. The other three are the best-supported claims I've seen here."
    - sus: "Thank you. I was hoping to be made to."
- mail: "Docket: upcoming filings"
  at: 2026-05-15 07:00
  to: [me, para]
  messages:
    - bot: "Due within 45 days: annual report, home state; foreign registration renewals in two states; declaration of continued use for the bird logo, class 22, specimen needed; maintenance fee on the tent hub patent, second window. Overdue: none. Reminders sent to a former employee have bounced 14 times and will now stop."
- mail: "Film festival sponsorship"
  at: 2026-05-18 11:15
  to: [me]
  cc: [cre]
  messages:
    - mkt: "The mountain film festival will make us presenting sponsor for $30,000: logo on everything, our short plays opening night, forty passes. Their contract is two pages and seems friendly! Is it friendly? They need an answer before the poster goes to print."
    - me: "Friendly, but it has no exclusivity, so the popcorn could be brought to you by our nearest competitor, and no refund if they cancel. Ask for both. {cre.first}, is the short cleared for public screening? The releases I remember said web only."
    - cre: "oh no. ok. five people, i can find four, the fifth is on a sailboat somewhere but he does check messages when he needs money. my cousin has already said yes for the banjo"
- mail: "Turkey: opposition result"
  at: 2026-05-20 09:45
  to: [me]
  messages:
    - tm: "He did not answer, and the local agent expects the application to be refused. He has meanwhile filed for your logo in the class for cheese. My advice is to let him have cheese. Separately, you sell in Chile and have never registered there. That I would fix."
    - me: "File in Chile. We have a distributor there of long standing and unusual paperwork, and he can give you evidence of use going back decades. Agreed on cheese."
- mail: "Accommodation request at the repair bench"
  at: 2026-05-22 14:05
  to: [me]
  messages:
    - hr: "One of our sewers has asked for a later start and a different chair, with a doctor's note. Her manager has already said yes to both and ordered the chair. Is there a process I am supposed to make them go back and have? It feels too easy."
    - me: "That was the process. Write down what was asked and what was agreed, keep the note out of her personnel file, and check in with her in a month. I wish they were all like this."
- mail: "Second store: letter of intent"
  at: 2026-05-26 09:30
  to: [me, cfo]
  messages:
    - ceo: "Saw the old hardware store in the river town. Tin ceiling. Ladder on rails. Owner gave me a paper, he says it is not binding. I have not signed it, I want credit for that."
    - from: me
      text: "Full credit. It's binding in three places, including a personal guaranty from you. I've rewritten it so that only the sixty-day no-shop binds anyone. There was a dry cleaner next door for forty years, so we test the soil before we fall any further in love."
      attachments:
        - name: "Letter of intent, our draft.docx"
          text: |
            # Letter of intent
            Premises: ground floor and basement, about 4,100 square feet.
            Term: seven years, with one option of five.
            Conditions: environmental assessment, accessible entrance, board approval.
            The rolling ladder stays with the premises.
            Only the exclusivity paragraph is binding.
    - cfo: "I should like to see a count of foot traffic on a wet Tuesday. The ceiling will not be buying anything."
- mail: "Unclaimed property notice"
  at: 2026-05-29 10:40
  to: [me]
  messages:
    - cfo: "A state treasurer invites us to join a voluntary disclosure program for unclaimed property. The tone is that of an invitation one does not decline. We have some uncashed refund checks and old dealer credits, perhaps $19,000 in all. What is your view?"
    - me: "Accept. Those who don't are referred to a contract auditor who is paid by the dollar found and goes back fifteen years. First write to the owners; a good share will cash a fresh check, and that's where the money belongs."
- mail: "Shelfside: summer reading for the anxious"
  at: 2026-06-04 06:30
  to: [me]
  messages:
    - news: "Sun-protective clothing claims are drawing private suits, mostly over ratings that wash out. Insect-repellent fabric is a pesticide, whatever your merchandiser says. Heat rules for warehouses arrive in two more states. And in our advice column: 'My founder keeps making contracts at barbecues.' You are not alone, reader."
- mail: "Heat plan for the warehouse"
  at: 2026-06-05 07:45
  to: [me, hr]
  messages:
    - from: wh
      text: "Mezzanine hit 91 yesterday. Plan attached. Same as last year plus earlier shifts and two more fans. Need to know if the cool-down breaks are paid. I've been paying them."
      attachments:
        - name: "Heat plan.txt"
          text: |
            Readings at ten, noon and two, on the mezzanine and inside trailers.
            From 80 degrees: cold water at every aisle end, break room doors shut.
            From 90 degrees: ten minutes in the cool room every two hours, pick rates suspended.
            New hires work half days upstairs for their first week.
            Anyone confused or not sweating: call an ambulance first, then a supervisor.
    - me: "They're paid, so carry on. It's a good plan. Post it in Spanish and Somali as well, and make sure that the agency temps get the same talk as everyone else."
- mail: "Campout: a few questions from your broker"
  at: 2026-06-08 15:30
  to: [me]
  messages:
    - ins: "A little bird, in fact your newsletter, tells me that the staff campout will feature a hatchet-throwing contest and a keg. I do not say no. I merely ask in which order, and whether attendance is voluntary, since that decides which of my policies has the bad weekend."
    - me: "Voluntary. Hatchets end at four, under an instructor with his own cover, and are locked in a truck before the keg is tapped at six. I'll be there myself, holding the key."
    - ins: "You, camping? I shall notify the life carrier."
- mail: "Conflict of interest forms: the stragglers"
  at: 2026-06-10 08:50
  to: [me]
  messages:
    - para: "We're at 47 of 50. Disclosures of note: one brother-in-law who sells us pallets (known, priced against two others), one seat on the trail association's board, and {eng.first}, who has listed 'a lifelong affection for a rival's 1994 tent'. The three outstanding are all directors."
    - me: "Put the forms on their chairs at the next board meeting and I'll decline to find a quorum until they're signed. Tell {eng.first} that his conflict is waived."
- mail: "Signature declined: podcast advertising order"
  at: 2026-06-11 12:12
  to: [me]
  messages:
    - bot: "{cfo} declined to sign. Reason given: 'The order says twelve episodes and the invoice says twenty. I will sign whichever is true.' The envelope has been returned to {mkt}. No action is needed from Legal unless the terms change. This request will lapse in 14 days."
- mail: "Midyear goals"
  at: 2026-06-12 14:40
  to: [me]
  messages:
    - hr: "Yours are the last ones missing, which I mention only because you wrote the policy. Three goals, a sentence each. Also, you have 23 days of leave banked and stop accruing at 25. I am allowed to nag about that and I intend to."
    - me: "One, get {para.first} promoted. Two, have every dealer on terms written this century. Three, take two weeks off in a row, somewhere with plumbing. You may hold me to the first two."
- mail: "Visit to your office"
  at: 2026-06-15 08:15
  to: [me, src]
  messages:
    - fac: "Dear Ms. {me.last} and Mr. {src.last}, I will attend the summer trade show with our new titanium cups and would like to greet you on {2026-07-09} if convenient. I remember your gift rule. I will bring only dried persimmons, of very low value, for the whole kitchen."
    - src: "Convenient. Will pick you up at airport. Please bring cup drawings with the lid tolerance, engineering keeps asking."

- slack: support-escalations
  at: 2026-02-17 11:05
  thread: true
  messages:
    - keoni: "Got a ceramics teacher who refunded a student, but the student's card was cancelled after a stolen purse, and now both of them think that the money's in limbo. Where does it actually go?"
    - wanjiru: "To the same account. The bank maps the old card to the new one. Give the student the 23-digit reference from the refund page and have her read it to the bank."
    - keoni: "Found it, it was there all along under the original purchase date. Teacher is sending us a mug."
- slack: support-escalations
  at: 2026-02-26 15:40
  thread: true
  messages:
    - lucinda: "{swim.short} want to take one payment for three siblings across two pools and have it split between the two pools accounts. I said probably?? was that bad"
    - dario: "It was optimistic. One charge belongs to one merchant account. We could show a single basket and make two charges behind it, but the parent would see two lines."
    - farzaneh: "That's the fourth request this year. {lucinda.first}, can you get me half an hour with their bookkeeper?"
    - lucinda: "yes! downgrading probably to not yet"
- slack: support-escalations
  at: 2026-03-09 10:25
  thread: true
  messages:
    - keoni: "Card reader at a squash club drops off the network every day at about ten past twelve and comes back five minutes later. We've swapped the reader, the cable and the router. I'm out of things to swap."
    - pavlo: "what is on other side of wall"
    - keoni: "Asking."
    - keoni: "The staff microwave. I'm going to go and sit quietly for a while."
- slack: support-escalations
  at: 2026-03-18 14:55
  thread: true
  messages:
    - keoni: "Merchant says their yearly tax summary is higher than what reached their bank and would like to know who has the difference. Tone is brisk."
    - odile: "The summary is gross, as the law requires. The difference is fees and refunds, both of which are on page two. Nobody has ever read page two."
    - thuy: "i could put page two on page one?"
    - odile: "I would be obliged."
- slack: support-escalations
  at: 2026-04-01 09:30
  thread: true
  messages:
    - lucinda: "is there a reason a gift card bought for $50 would show $50 left after being used. merchant is delighted for the customer but less so for herself"
    - callum: "I can look! I think it's when the class is booked from the waitlist, that path confirms the booking without going through the bit that spends the balance"
    - callum: "yep. 17 bookings across 6 merchants since last autumn. patch is up, and I've made a list of who's owed what"
    - me: "We cover it. Nobody goes back to a customer for a yoga class from last year."
- slack: support-escalations
  at: 2026-04-24 13:20
  thread: true
  messages:
    - keoni: "People are disputing charges from a place called Little Stars because their statement says LS HOLDINGS 4 LLC. Which, to be fair, I would also dispute."
    - hamid: "They can change it under settings, business, statement name. They were asked at sign-up and gave the name on their lease."
    - thuy: "adding a preview that looks like a bank app so people can see what they're doing to themselves"
- slack: support-escalations
  at: 2026-05-08 10:50
  thread: true
  messages:
    - keoni: "A rowing club treasurer, age 84, has found that our fee on one transaction is a cent more than he makes it. He has enclosed his working."
    - dario: "I have read his working, and it is beautiful. He rounds halves to even and we round them up. Our terms say up, but his is the better method, and I should like to write and tell him so."
    - keoni: "He'll frame it. Go ahead."
- slack: support-escalations
  at: 2026-05-29 11:15
  thread: true
  messages:
    - lucinda: "new karate chain is moving over from their old system with 5,200 saved cards and wants to be live monday. thats fine right"
    - wanjiru: "No. The old provider has to send the cards to our vault, encrypted, and they take 10 working days. Has anyone asked them?"
    - lucinda: "...I am asking them now"
    - me: "Bookings can start Monday and dues can run on the old system once more. I'll join the call if it helps."
- slack: support-escalations
  at: 2026-06-12 15:05
  messages:
    - keoni: "Nothing to escalate. I just want it on the record that it's Friday afternoon, the payments queue is at zero, and the ceramics mug has arrived. It has a snail on it. She remembered."
    - pavlo: "you said it out loud. now something will break"
- slack: security
  at: 2026-02-23 09:45
  thread: true
  messages:
    - tamsin: "Phishing exercise results: 14% clicked on Updated Parking Arrangements. We do not have a car park."
    - callum: "I thought maybe we were getting one"
    - tamsin: "You also reported it four minutes later, which is the part that I care about."
- slack: security
  at: 2026-03-05 16:15
  thread: true
  messages:
    - tamsin: "Visitors on the third floor next week. Lock your screens, wear your badges, and answer the question that you were asked, not the more interesting one next to it."
    - dario: "I feel that this is addressed to me."
    - tamsin: "Last year he asked if you had a password policy and you gave him the history of hashing."
- slack: security
  at: 2026-04-03 10:40
  thread: true
  messages:
    - pager: "NOTICE: secret scanner matched 1 credential in a pushed branch of checkout-web. Pattern: sandbox API key."
    - thuy: "ugh, me. it's only sandbox, it was in a test fixture. rotating it anyway"
    - tamsin: "Thank you for the anyway."
- slack: security
  at: 2026-04-22 13:05
  thread: true
  messages:
    - tamsin: "A researcher reports that receipt links can be guessed by adding one to the number. Please tell me that he is mistaken."
    - dario: "He is mistaken about anything issued in the last four years, which has a random token. He has found the demo merchant, whose receipts are public on purpose and belong to a Mr Sample."
    - tamsin: "Good. He gets a polite note and a T-shirt, and Mr Sample gets a banner."
- slack: security
  at: 2026-05-14 09:20
  thread: true
  messages:
    - tamsin: "Marketing would like to add a heat-map script to every page. I have said that the payment page is not every page. Expect to be lobbied."
    - thuy: "already lobbied, they brought pastries. ate the pastry, said no"
    - me: "Exactly the procedure."
- slack: security
  at: 2026-06-11 14:00
  thread: true
  messages:
    - pavlo: "image library has critical advisory. we use it for merchant logos. patched in staging, prod after lunch"
    - tamsin: "Was it reachable?"
    - pavlo: "only by logged in merchant uploading format from 1994. checked bucket, nobody did"
- slack: risk-and-data
  at: 2026-02-19 13:30
  thread: true
  messages:
    - hamid: "A community choir took 3,900 donation attempts of one dollar last night. I have heard them sing. It is card testing."
    - minjae: "About 2% were approved, from 600 or so addresses. They seem to like the donation form because it has no login and lets you pick the amount."
    - thuy: "i can put a challenge on it after three declines from one browser, today"
    - hamid: "Please. I will refund the approvals and ring the choir, who believe that they have gone viral."
- slack: risk-and-data
  at: 2026-03-13 11:10
  thread: true
  messages:
    - minjae: "Small finding, maybe useful: failed dues retried on a Friday succeed 44% of the time, against 31% on other days (n is about 19,000). Presumably wages."
    - farzaneh: "Oh, that's lovely. So we just wait for Friday?"
    - minjae: "Only for insufficient funds. An expired card is just as expired on a Friday."
    - dario: "The retry table can already branch on the decline code. It has been waiting for years for somebody to have an opinion."
- slack: risk-and-data
  at: 2026-03-26 15:25
  thread: true
  messages:
    - hamid: "New applicant: a surf school, 700 miles from the sea, selling only lifetime memberships."
    - keoni: "Could be a wave pool?"
    - hamid: "It is, in fact, a wave pool. I have seen photographs. Approved with a reserve, and I am a little disappointed."
- slack: risk-and-data
  at: 2026-04-14 10:00
  thread: true
  messages:
    - bram: "board deck says payment volume up 18. finance deck says 15. which"
    - minjae: "Both, I'm afraid. One counts on the day of the charge and includes refunded ones, the other counts on settlement and doesn't. I'd use 15, since it's the one that can be audited."
    - bram: "15. kill the other one"
- slack: risk-and-data
  at: 2026-05-05 14:45
  thread: true
  messages:
    - hamid: "We win 58% of disputes when the merchant attaches the check-in log and 19% when they attach an essay about loyalty. We hold the check-in log. Why are we asking them for it?"
    - me: "No good reason. It belongs to the bookings team, but there's an API. {callum.first}, interested?"
    - callum: "very! is it ok if it's an ugly PDF to begin with"
    - hamid: "The banks read them by fax. Ugly is native."
- slack: risk-and-data
  at: 2026-05-26 11:30
  messages:
    - minjae: "Friday retries after eight weeks: recovered dues are up by roughly 6%, and we make fewer attempts to get there. One caveat is that there was a school break in the middle."
    - farzaneh: "A merchant told me that her awkward conversations at the front desk have halved. That isn't a metric but it's my favourite."
- slack: eng-managers
  at: 2026-02-27 10:15
  thread: true
  messages:
    - bram: "headcount. payments gets one backend. mobile gets one. everyone else gets my sympathy"
    - me: "Thank you. Senior or mid?"
    - bram: "whoever is good"
    - ansel: "I can't put whoever is good in the salary field, so I'll book twenty minutes with you both."
- slack: eng-managers
  at: 2026-03-24 09:05
  thread: true
  messages:
    - ansel: "Gentle nudge: there are nine interview scorecards outstanding, and the oldest is old enough for the candidate to have started somewhere else. Please write them before you talk to each other."
    - me: "Two are ours. They'll be in by noon."
    - bram: "four are mine. no excuse"
- slack: eng-managers
  at: 2026-04-15 12:30
  thread: true
  messages:
    - bram: "trying no meetings wednesday afternoons. objections"
    - me: "None, if it applies to the meetings that you call."
    - bram: "harsh. fair"
    - ansel: "Interviews will need an exception, I'm afraid. Candidates have jobs and keep picking Wednesdays."
- slack: eng-managers
  at: 2026-05-20 16:00
  messages:
    - ansel: "The engagement survey closes on Friday and engineering is at 61%. It really is anonymous, although whoever answered every question in lower case with no articles should know that I can't unsee it."
    - me: "He knows. He stands by it."
- slack: kitchen
  at: 2026-02-18 12:20
  messages:
    - thuy: "who owns the big sad plant by the payments desks? it has dropped a leaf on my keyboard in what i can only read as a plea"
    - dario: "It belonged to a team that was reorganised. Like several of our services, it came with the desks."
    - thuy: "adopting it. its name is Legacy"
- slack: kitchen
  at: 2026-03-06 09:10
  messages:
    - dario_f: "Cardamom buns by the toaster! Baked at four this morning with a small assistant strapped to my chest."
    - keoni: "Just thanked the wrong {dario.first} for these and he accepted."
    - dario: "I receive his invoices. I felt that I had earned it."
- slack: kitchen
  at: 2026-03-20 13:00
  thread: true
  messages:
    - keoni: "Quiz night at the place on the corner next Thursday. We came last in the autumn because five engineers couldn't name one footballer. Seeking anyone with outside interests."
    - hamid: "I know flags and serial poisoners."
    - minjae: "I can do pop music, with moderate confidence."
    - keoni: "You're both in. Team name is still Insufficient Puns."
- slack: kitchen
  at: 2026-04-09 15:35
  messages:
    - office: "A grey scarf, a bicycle light and a retainer in a blue case have been in lost property for six weeks. They go on Friday. We would particularly like not to handle the retainer again."
    - lucinda: "scarf is mine!! only the scarf"
- slack: kitchen
  at: 2026-04-28 10:45
  messages:
    - thuy: "LEGACY HAS A NEW LEAF"
    - pavlo: "i have been watering on mondays"
    - wanjiru: "I have been watering on Mondays."
    - thuy: "oh no. so have i. everybody stop"
- slack: kitchen
  at: 2026-06-02 12:10
  messages:
    - hamid: "Quiz report: third of eleven. There was a round on flags. I do not expect to be this happy again."
    - keoni: "We won a voucher, which the bar's till couldn't redeem, and {dario.first} offered to have a look at it."
- slack: [callum]
  at: 2026-03-03 17:10
  messages:
    - callum: "hi, no rush, but I've been on the refund reasons ticket for four days and it was pointed as a two, and I wondered if that's the kind of thing I should be mentioning"
    - me: "It is, and day two is a good time to mention it. What are you stuck on?"
    - callum: "there are three different enums and they disagree about what other means"
    - me: "Then the estimate was wrong, not you. Get half an hour with {wanjiru.first} tomorrow. She likes being asked more than her face suggests."
- slack: [bram]
  at: 2026-03-16 08:15
  messages:
    - bram: "ceo met someone on a plane. asks why we dont take crypto"
    - me: "Two merchants out of nine thousand have asked, and one was a wrong number. I can write a page if that would help it go away."
    - bram: "half page"
- slack: [wanjiru]
  at: 2026-03-27 11:00
  messages:
    - wanjiru: "What is missing for staff? I want the list, not encouragement."
    - me: "One thing. Everything you've built is excellent and inside our walls. The panel wants to see another team change what it does because of you."
    - wanjiru: "Bookings retries webhooks wrongly. I have been ignoring it."
    - me: "Stop ignoring it, in writing, kindly."
- slack: [pavlo]
  at: 2026-04-10 16:30
  messages:
    - pavlo: "need {2026-05-25} week off. mother visiting, wants to see ocean"
    - me: "Approved. Leave the laptop. Which ocean?"
    - pavlo: "she has not specified"
- slack: [farzaneh]
  at: 2026-04-20 17:20
  messages:
    - farzaneh: "Was I too sharp with {dario.first} in planning? He went very quiet after I said that merchants don't care about the ledger."
    - me: "A bit. He cares about it so that they don't have to. He won't be sulking, he'll be writing a document."
    - farzaneh: "It's just arrived. Six pages. It's annoyingly persuasive. I'll buy him a coffee."
- slack: [ansel]
  at: 2026-05-12 09:40
  messages:
    - ansel: "Our finalist has another offer, expiring Friday. She liked the team best but the other place is fully remote. Anything that you can do?"
    - me: "Two days a week in the office rather than three, and I'll ring her today. She also asked what the worst part of the job is, and I owe her a proper answer."
    - {from: ansel, at: 2026-05-14 15:10, text: "She's signed! She said it was the proper answer that did it. I don't want to know what you told her."}
- slack: [dario]
  at: 2026-05-29 15:15
  messages:
    - dario: "My talk has been accepted, which I had not planned for. Is there any objection to my showing our actual chart of accounts, with the amounts removed?"
    - me: "Congratulations. None from me, but run the slides past {tamsin.first}. How long is the slot?"
    - dario: "Twenty-five minutes. I have ninety slides, so it is mostly a matter of trimming."
- slack: [keoni]
  at: 2026-06-09 13:50
  messages:
    - keoni: "One of my agents has been teaching herself SQL at lunch and is too shy to ask if she can sit with your team for a day. So I'm asking."
    - me: "Of course. Any Tuesday. Tell her to bring the three things that annoy her most and we'll fix one together."

- slack: development
  at: 2026-02-02 08:50
  messages:
    - me: "Morning, all. New rule for the year: every Friday each of us calls five donors to say thank you and asks for nothing. I'll go first so you can hear me get hung up on."
    - ann: "I tried this at my last job and a man kept me on for fifty minutes about his gallbladder. He did double his gift."
    - db: "am i included. i have a face for spreadsheets and a voice for spreadsheets"
    - me: "You are included. You may have the ones who gave online at two in the morning, they're your people."
- slack: development
  at: 2026-02-06 15:20
  messages:
    - db: "five calls done. four voicemails. the fifth asked if i was a recording and i panicked and said yes"
    - mg: "Mine cried, then asked whether we could use a piano. I said I would inquire. Consider this the inquiry."
    - me: "No piano. Tell her it's the humidity, which is also true."
- slack: development
  at: 2026-02-12 10:05
  messages:
    - corp: "{yard} is letting us into the safety meetings this year for payroll giving. Three shifts, 2,200 welders and pipefitters. Catch is the first one starts at 5:40 in the morning."
    - mg: "Many on the second shift speak Kreyol or Vietnamese at home. If the pledge card is only in English you will get polite nods and nothing else."
    - corp: "Hadn't thought of that and should have. Can I buy a translation with lunch?"
    - comms: "You can buy it with money, from the translator we pay. {mg.first} and {db.first} have jobs already."
- slack: development
  at: 2026-02-19 13:40
  messages:
    - ann: "Supper Club is at 1,412 monthly donors as of this morning!! That is the first time over fourteen hundred, and I would like it noted that the magnet did that. Y'all laughed at the magnet."
    - grants: "I laughed at the slogan. I have always respected the magnet."
    - me: "Noted and celebrated. How many did we lose to expired cards in the same stretch?"
    - ann: "Thirty-eight. Let me have ONE afternoon."
- slack: development
  at: 2026-02-26 09:15
  messages:
    - mg: "Dr. Sayegh will see me at last, after two years of his receptionist. He has given me eleven minutes between cataracts. What is the one thing to say?"
    - prog: "Tell him a third of the seniors on our list say they've picked between their drops and their dinner. He'll know some of them by name."
    - from: mg
      at: 2026-02-27 14:10
      text: "He gave me nine minutes and $10,000. He also says I need reading glasses."
- slack: development
  at: 2026-03-05 11:30
  messages:
    - corp: "Has anybody seen the big check? Credit union is coming at two for a picture and it's not behind the filing cabinet."
    - events: "Last seen keeping rain off the sign-in table Saturday. It's fine! It's a little wavy!"
    - corp: "It still says Elks Lodge on it. Somebody used a permanent marker."
    - comms: "Stand so your hand covers it. I have shot around worse."
- slack: development
  at: 2026-03-17 08:35
  messages:
    - corp: "Back from the shipyard, three mornings running. 311 pledge cards, most at two dollars a paycheck. One fellow said we fed his family after the storm and signed up for twenty-five."
    - me: "That's the best thing I'll hear this week. Did you get his name? He gets a note from me and not a form."
    - corp: "On the back of my hand, in paint pen. It'll be there till about Thursday."
- slack: development
  at: 2026-03-25 14:50
  thread: false
  messages:
    - me: "Reminder that a visit that isn't in the database didn't happen. I have eleven lunches on the card statement and four contact reports."
    - corp: "I feel seen."
    - db: "for the record 'good guy, likes ducks' is not a contact report"
    - corp: "It's all you need to know about him."
- slack: development
  at: 2026-04-10 15:05
  messages:
    - ann: "Friday calls: a lady in Pine Level says she quit giving because we sent her nine letters last year. I looked. It was eleven."
    - me: "Offer her once a year and then honor it. Can we put that choice on the form for everybody?"
    - db: "there's already a flag for it. it has been used twice since 2019, once by me testing it"
    - ann: "She took the once a year and gave forty dollars over the phone. I feel terrible and also successful."
- slack: development
  at: 2026-04-28 09:00
  messages:
    - me: "Everybody who worked Saturday takes a day off before the middle of next week. That's not a suggestion. {events.first} takes two and leaves her laptop with me."
    - events: "I just need to return the tablecloths!"
    - me: "The tablecloths can be somebody else's adventure. Go home."
- slack: development
  at: 2026-05-08 10:45
  messages:
    - ann: "Radio day phone shifts are up. I still need two people for six to eight in the morning, which is when the farmers call and they are the NICEST."
    - grants: "I will take it. I am awake then in any case, thinking about indirect cost rates."
    - mg: "And I. Someone should be there who can be cheerful."
    - ann: "Thank you both. The script is one page. Do not improve it, {grants.first}."
- slack: development
  at: 2026-05-14 18:20
  messages:
    - ann: "FINAL from the radio station: $61,240 from 588 callers, and the tire dealer's match is fully met. That's the down payment on the reefer truck!!"
    - ceo: "Outstanding. Heard every minute. Who let me sing."
    - comms: "A caller pledged five hundred for you to start and another pledged a thousand for you to stop. It was our best four minutes."
    - fleet: "dont order it in white"
- slack: development
  at: 2026-06-01 09:40
  messages:
    - me: "Our summer intern starts next Monday. Her name is Roseline, she's a junior in accounting, and she is not here to stuff envelopes for ten weeks. Each of you owes her one real piece of work and one ride-along."
    - mg: "She may come with me to the Lebanese ladies' guild. She should not eat beforehand."
    - db: "i have 900 possible duplicates that would build character"
    - me: "She can have one hundred."
- slack: development
  at: 2026-06-12 15:30
  messages:
    - db: "friday calls. a man said thank you for thanking him and then we were both stuck. we're getting coffee next week"
    - mg: "This is how it begins. In five years you will be a major gifts officer."
    - db: "please don't say that where people can read it"
- slack: gift-desk
  at: 2026-02-03 10:20
  messages:
    - gifts: "Mr. Purvis's seven dollars came... this time the note says frost on the turnips and his knee expects rain by Thursday"
    - db: "i've been logging these. the knee is beating the tv station 14 to 11"
    - me: "That makes nineteen years without missing. Somebody remind me in the fall, I want to take him a cake at twenty."
- slack: gift-desk
  at: 2026-02-11 14:00
  messages:
    - db: "tax statements are out. 9,804 sent, 212 bounced. if anyone calls to say theirs is addressed to 'Mr. and Mrs. Deceased', send them to me, it was six people and i know why"
    - gifts: "One already did... she said he'd have thought it was funny"
    - me: "I want the six names. I'll call them myself this afternoon."
- slack: gift-desk
  at: 2026-02-24 09:45
  messages:
    - gifts: "Loretta is jamming again. She'll fold about forty and then she makes a fan"
    - fleet: "that folding machine is older than my youngest. rollers are slick. be up after lunch with some alcohol"
    - gifts: "For her or for me..."
- slack: gift-desk
  at: 2026-03-03 11:10
  messages:
    - cfo: "The database shows $250 more for last week than the bank does. I do not mind which is right, but I should like them to agree."
    - db: "found it. a check was keyed once under the church and once under the preacher"
    - gifts: "That was me. He signs so big it looks like it's his money"
    - cfo: "Thank you both. We are at peace."
- slack: gift-desk
  at: 2026-03-12 15:25
  messages:
    - db: "the dedupe tool wants to merge 43 different people named Nguyen into one extremely generous man. i have turned off the dedupe tool"
    - events: "Two of those are my aunts and they are NOT speaking, please do not put them in one household"
    - db: "doing it by hand. matching on address plus phone plus vibes"
- slack: gift-desk
  at: 2026-03-19 10:00
  messages:
    - gifts: "A little boy just brought in a pickle jar from his birthday party. $43.17 and a guitar pick. Do I receipt him or his mama"
    - me: "Him. On the good letterhead. And walk him back to see the forklifts if {ops.first} has a minute."
    - ops: "I have a minute. He may blow the horn once."
- slack: gift-desk
  at: 2026-03-31 08:30
  messages:
    - bot: "Recurring gift run complete. 1,431 attempted, 1,377 approved, 54 declined. Declined cards will be retried in three days and again in seven."
    - ann: "Fifty-four is high, isn't it? It feels high."
    - db: "the teachers' credit union reissued all its cards. it's twenty of those. they'll mostly fix themselves"
- slack: gift-desk
  at: 2026-04-09 13:15
  messages:
    - cfo: "Forty shares of a railroad have appeared in the brokerage account with no name attached. Does anyone have a donor who has been hinting?"
    - mg: "That will be Judge Poindexter. He believes that telling us would spoil it. He then waits by the mailbox for the letter."
    - cfo: "Please confirm with him tactfully. I sell tomorrow morning either way."
    - mg: "Confirmed. He asked what took us so long."
- slack: gift-desk
  at: 2026-04-30 09:05
  messages:
    - gifts: "Mr. Purvis reports tomatoes set out, martins back, and a dry week coming. Seven dollars"
    - db: "tv says storms through sunday. it's on"
    - from: db
      at: 2026-05-04 08:20
      text: "not a drop. knee 17, television 12"
- slack: gift-desk
  at: 2026-05-20 11:35
  messages:
    - db: "radio pledges: 471 of 588 paid already. reminders go to the rest friday. one pledge card just says 'Bubba, at the store'"
    - corp: "I know him. I'll run by there."
    - db: "you don't want to know which store?"
    - corp: "No need."
- slack: gift-desk
  at: 2026-05-28 14:45
  messages:
    - gifts: "Have eleven memorials for a Mrs. Odom and the funeral home put the wrong daughter's address on the card. I hate to send the list to the one she fell out with"
    - mg: "Send it to both. I knew Mrs. Odom a little, and she would have enjoyed making them compare."
    - me: "Both, same day, same wording."
- slack: gift-desk
  at: 2026-06-10 10:10
  messages:
    - gifts: "I am out the week of {2026-07-06} for my grandbaby. Somebody has to be the second person opening mail, it takes two, that's the rule"
    - grants: "I volunteer. It will be restful to receive money without first describing its outcomes."
    - gifts: "You'll need to bring your own letter opener. Mine stays with me"
- slack: grants
  at: 2026-02-05 11:20
  messages:
    - grants: "The state portal asks us to describe the root causes of hunger in our fourteen counties. It allows 250 characters, including spaces."
    - prog: "Not enough money. You can keep the change."
    - grants: "I have expanded that slightly and submitted."
- slack: grants
  at: 2026-02-18 16:00
  messages:
    - grants: "Declined by the utility's charitable fund, after a site visit, two budgets and a logic model. They are 'moving toward systems change'. They hope that we will keep feeding people in the meantime."
    - me: "I'm sorry, that was a good proposal. Ask for the call anyhow. They said no twice before the last yes."
    - grants: "Already asked. I was gracious. It took three drafts."
- slack: grants
  at: 2026-03-10 09:30
  messages:
    - grants: "{ops.first}, the hospital wants pounds of produce by county for its report. Last time you gave me pallets and I multiplied by a number I am no longer sure of."
    - ops: "A pallet of cabbage and a pallet of lettuce are not the same animal. I will send true weights from the scale tickets by Thursday."
    - grants: "Should I be worried about last year's report?"
    - ops: "You were modest. It was a cabbage year."
- slack: grants
  at: 2026-03-27 13:10
  messages:
    - grants: "Good news for a change: the hospital has renewed the clinic food pharmacy at $72,000, two years, with ten percent for overhead that I did not have to disguise as anything."
    - cfo: "I should like to frame that clause."
    - prog: "The nurses will be tickled. They've been buying can openers out of their own pockets."
    - me: "Well done, {grants.first}. Put can openers in the budget."
- slack: grants
  at: 2026-04-15 10:40
  messages:
    - grants: "Does anyone know who holds the password for the federal registration? It lapses in three weeks, and the recovery question is the name of somebody's first dog."
    - cfo: "That was set up by my predecessor. Try Bear."
    - grants: "It was Bear. I am relieved and, as a matter of internal control, appalled."
- slack: grants
  at: 2026-05-12 14:25
  messages:
    - prog: "The summer meals funder wants a success story with a child's name and picture. I don't have one I'm willing to give them."
    - comms: "Offer them Miss Ida, who drives the bus. She has signed a release, she's seventy-one, and she is more quotable than any child living."
    - grants: "They accept Miss Ida. They ask if she could be photographed near a child's drawing."
- slack: grants
  at: 2026-06-08 15:15
  messages:
    - grants: "Submitted the port authority proposal with six minutes in hand. The portal converted every apostrophe to a question mark, so we now sound very unsure of our clients? needs."
    - me: "Send a clean copy to the program person with a light note. It'll be the only one she can read."
- slack: leadership
  at: 2026-02-09 08:10
  messages:
    - ceo: "Board packet closes Wednesday. One page each. Last time it ran ninety pages and the only question was about parking."
    - prog: "Visits are up eighteen percent on last year, mostly working people. I can say that in one page but I'd like them to feel it for two."
    - ceo: "Take my page."
- slack: leadership
  at: 2026-03-02 12:30
  messages:
    - ops: "I must tell you that the federal commodity loads for next quarter are cut by five trucks. It is mostly the chicken and the milk."
    - cfo: "To buy the same would be about $190,000. We can stand perhaps half of that from reserve without going to the board."
    - me: "Give me one plain paragraph on what a family won't find in the box. I have six people I can call with that, and I'd like to do it before they read it in the paper."
    - ceo: "Buy the half. Make the calls. Revisit in thirty days."
- slack: leadership
  at: 2026-04-02 09:50
  messages:
    - me: "Thirty-day report on the protein calls: five of six said yes, $58,000 in all. The sixth is sending us a deer."
    - ops: "It must come through a licensed processor. Please say this to him before he is in the parking lot."
    - ceo: "Good work. Tell him today."
- slack: leadership
  at: 2026-04-20 16:45
  messages:
    - cfo: "Budget requests are due {2026-05-08}. Health insurance is up eleven percent, so please approach the template in a spirit of disappointment."
    - me: "I'm asking for a half-time stewardship person again. Third year. I've attached the math on what we lose by not thanking people fast enough."
    - cfo: "I have read it each year and it improves."
- slack: leadership
  at: 2026-06-03 13:00
  messages:
    - ceo: "Storm season. Everybody check the phone tree. Last year it ended at a man who'd retired."
    - ops: "We have 22 pallets of water and 3,000 ready boxes. The generator was run under load on Monday and behaved."
    - me: "The emergency giving page is built and hidden. {comms.first} and I can each turn it on from a phone, assuming there's a tower standing."
- slack: [ann]
  at: 2026-02-17 16:30
  messages:
    - ann: "Do you have a second? Nothing's wrong. Mama's eye surgery got put on the same day as the staff retreat and I'm her only ride."
    - me: "Then you're her ride. You'll miss a trust exercise and a turkey wrap."
    - ann: "Thank you. I'll have my phone in the waiting room."
    - me: "Have a magazine in the waiting room."
- slack: [mg]
  at: 2026-03-20 11:05
  messages:
    - mg: "The university has called me about a position. I am telling you so that you do not hear it at a luncheon. I have not said yes to a conversation."
    - me: "I appreciate that more than you know. I can't touch their salary. Tell me what else would matter and let me go try."
    - mg: "Fewer names. I have 190 and can truly know perhaps 110. And the planned giving course."
    - me: "You'll have both in writing by the end of next week."
    - from: mg
      at: 2026-03-30 09:00
      text: "I have told the university that I am happily married. Mesi, {me.first}."
- slack: [db]
  at: 2026-04-07 10:15
  messages:
    - me: "Can you get me everybody who has given ten years running, any amount, and has never had a call or a visit?"
    - db: "734 people. median gift 35 dollars. one of them has given since before i was born and we have her first name as 'Mrs'"
    - me: "Well, that's shameful. Those are the Friday calls until we run out."
    - db: "her name is ouida. i asked. she said she wondered when we would"
- slack: [corp]
  at: 2026-04-13 14:35
  messages:
    - me: "Did you tell the poultry plant they could have the warehouse for a company party?"
    - corp: "I told them I didn't see why not."
    - me: "{ops.first} has a list of why not, and it's laminated. Offer them a volunteer night with barbecue in the parking lot."
    - corp: "They like that better, as it turns out. I'll go apologize to the list."
- slack: [ceo]
  at: 2026-03-16 07:30
  messages:
    - ceo: "Rotary at noon. Give me three numbers."
    - me: "Fourteen counties. One in five children. A dollar is three meals. Then stop, and tell about the man who came back to volunteer."
    - ceo: "What about the 1994 playoff."
    - me: "They have all heard about the 1994 playoff."
- slack: [events]
  at: 2026-05-06 09:20
  messages:
    - events: "Back! Slept eleven hours both nights. Is it too early to talk about a bigger tent for next year"
    - me: "By about six months. Write it down and put it in a drawer. And put your hours in honestly, all of them, I want the board to see what that day really costs."
    - events: "Even the night I dreamed about ladles?"
- slack: [grants]
  at: 2026-05-26 16:10
  messages:
    - grants: "I should like three weeks in late summer to see my parents in Zahle. No reports fall due then; I arranged this in secret over the past year."
    - me: "Approved, with admiration. Leave me the passwords somewhere that isn't a dog's name."
    - grants: "I will bring you the apricot paste."

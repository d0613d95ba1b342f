- mail: "Fact check, episode one"
  at: 2026-05-18 10:40
  to: [me]
  cc: [ed1]
  messages:
    - from: ap
      text: "Fact check attached. Mostly fine! Two real problems: the caption says 340 people live on Sgarra and it's 312, and the skipper says that he's never missed a funeral sailing when the log says he missed one in 2011. I don't want to be the one who tells him. Can we leave it as a thing he believes?"
      attachments:
        - name: "Episode one fact check.docx"
          text: |
            # Statements checked
            | Statement | Source | Result |
            | Population 340 | Council estimate | Change to 312 |
            | Crossing takes two hours ten | Timetable | Correct, in theory |
            | Vessel built 1974 | Builder's plate | Correct |
            | One sailing in five cancelled in winter | Operator's return | Correct |
            | Never missed a funeral | Ship's log | Missed one, 2011 |
    - me: "Change the caption. For the other, find out why he missed it before we decide anything. If he was in hospital or the boat was in dry dock then it's true in every way that matters, and if not, {ed1.first} can get out of the sentence a second earlier."
    - {from: ap, at: 2026-05-19 15:00, text: "Rang the steward. The one he missed was his own father's, because he was a passenger that day, sitting downstairs in a suit, and the relief skipper signed the log. So he was on the boat. I had to go and stand in the kitchen for a bit. Leaving it in."}
- mail: "Legal read of the Scotland fine cut"
  at: 2026-05-20 14:15
  to: [me]
  messages:
    - law: "{me.first}, I have viewed the fine cut and have only one concern. At the public meeting a woman calls the ferry company's chairman 'a liar and a turnip'. The second is vulgar abuse and not actionable. The first is an allegation of fact, and I would want either to lose it or to offer him a reply."
    - me: "We wrote to him a fortnight ago and have a statement, which is going on a card at the end. But I've listened again and a chair scrapes over the first half anyway. If we come in on 'a turnip' we lose nothing. Would that let you sleep?"
    - law: "It would. Please keep the card regardless, since the film is critical of the timetable more generally. I should say, outside the scope of my retainer, that I grew up on that route and that she is not wrong about the turnip."
- mail: "Cutaway: the archive squeeze"
  at: 2026-05-22 07:00
  to: [me]
  messages:
    - news: "Two of the big footage libraries have merged and the per-second rate has noticed. We ask a researcher where she looks now (church halls, mostly), and a lawyer how far fair dealing will really stretch. Also: the studio quiz is dead again, and four jobs in Cardiff."
- mail: "Festival in the autumn?"
  at: 2026-05-25 12:30
  to: [me, dir]
  messages:
    - boss: "Met a programmer from the Trieste sea film thing. Wants the river episode for a premiere, big screen, on a quay. Told her probably. Is it probably? Don't know what the network contract says about festivals. Don't know where the contract is."
    - me: "It says they must approve in writing and that nothing screens before it has gone out, unless they feel like it. So it's 'possibly'. I'll ask {comm.first} when she's just seen something she likes. Please stop telling people probably, I'm still paying for the last one."
    - dir: "If it is on a quay I want to be asked about the sound. The last time I was shown outdoors there was a funfair, and my most silent scene was played against a man calling bingo. Otherwise yes, with my whole heart."
- mail: "opening titles, three sketches"
  at: 2026-05-26 23:25
  to: [me]
  cc: [dir]
  messages:
    - comp: "three sketches are on the server. the first is what i believe in. the second is the first with a drum, for the network. the third is a mistake i made when the cat walked on the pedal and i am starting to prefer it. all twenty seconds long. all end on the four ships' horns, which by luck make a chord. y."
    - {from: me, at: 2026-05-27 09:20, text: "We played them blind to the whole office and the cat won by seven votes to two. I'm sending the network the cat and the drum, in that order. Can you give {arch.first} titles for the cue sheet? He can't register something called 'sketch 3 (accident)', or says that he can't."}
- mail: "Amharic translation: a second pair of ears"
  at: 2026-06-01 09:35
  to: [me]
  messages:
    - dir: "{me.first}, the transcripts from the agency are correct and dead. Everybody sounds like a customs form. The pilot speaks in double meanings, it is a whole art, and they have given only the top one each time. I could redo them myself but I would improve people, I know I would. Can we afford a poet?"
    - me: "We can afford a poet for six days, poets being what they are. Selected scenes only, and the agency version stays alongside so that {ed2.first} can see where you've both got to. Do you have one in mind, or is this going to be an uncle?"
    - dir: "She is not an uncle, she is a retired radio drama producer in Leeds and she terrifies me. {acct.first} knows her from church and stood up straighter when I said the name. She can start in two weeks and wants everything printed."
- mail: "Storage report: nearing quota"
  at: 2026-06-01 06:00
  to: [me, asst]
  messages:
    - bot: "Monthly summary for {home}. Shared storage: 58 of 64 TB used, above your warning level. Render files account for 9 TB and can be removed safely. Review links issued: 63. Most replayed moment: EP1 at 21:14, labelled 'hat box'. One nightly backup was delayed by a workstation left playing on a loop."
- mail: "Errors and omissions application"
  at: 2026-06-02 11:50
  to: [me]
  cc: [arch]
  messages:
    - broker: "Dear {me.first}, the application needs to be with underwriters three weeks before your first delivery. Question 14 asks whether any living person is portrayed, to which you have answered 'about nine hundred'. They would like to know how many of those have signed something, and how the remainder were warned. Kind regards, {broker.first}"
    - me: "Everybody who speaks or is dwelt on has a release, which is 231 people. For the rest there were notices at the ticket office and the gangway in the local language, an announcement on board, and a part of each boat where we never filmed. We have photographs of all the notices."
    - {from: broker, at: 2026-06-08 10:05, text: "Dear {me.first}, that was accepted without further questions, which is unusual. The certificate for the first episode will follow today, naming the network as additional insured. The other three will be endorsed one at a time as your lawyer signs them off. Kind regards, {broker.first}"}
- mail: "Cutaway: the freelance survey"
  at: 2026-06-05 07:00
  to: [me]
  messages:
    - news: "Nine hundred of you answered, several at three in the morning. Half had a gap of over two months last year, a third have a second trade, and one of you is now a harbour pilot and has never been happier. Full tables inside, with rates by grade and region."
- mail: "Key art, first look"
  at: 2026-06-08 16:40
  to: [me, boss]
  messages:
    - comm: "Marketing have done three posters and I'm sending them before I lose my nerve. I know that the boat in the second is a cruise ship. I have told them. The third has a lovely feeling, though the moon is very large and I don't think any of your films has a whale. Be honest but remember they are young!"
    - me: "They're handsome, and none of them is our series. We have a photograph of a marble saint being carried up a ramp in mattresses at four in the morning, and another of two hundred hammocks. Could they try those? I'll happily go and sit with them. No whale, on any terms."
    - {from: comm, at: 2026-06-15 14:30, text: "They've tried the hammocks and it's stunning, and they now believe it was their idea, which is the best possible outcome. The whale has been released. They would like a quote from the director for the press pack, twenty-five words, ideally with a verb."}
- mail: "Subtitle style"
  at: 2026-06-09 10:20
  to: [me]
  messages:
    - from: post
      text: "{me.first}, style sheet attached for sign-off, going to the subtitlers tomorrow. One open point: the network's guide says to translate forms of address, which turns every 'po' and 'Dona' into 'sir' and 'Mrs' and makes the whole series sound like a bank. I'd like to ask for a waiver. OK?"
      attachments:
        - name: "Subtitle style sheet.pdf"
          text: |
            # Subtitles, all four films
            Two lines at most, 42 characters a line, on screen for at least one second.
            Keep dialect words where the sense is clear. Do not correct grammar.
            Names of boats are in italics. Names of food are not.
            Do not subtitle over a face that is doing the work.
            Captions for deaf viewers describe each engine once, properly, and after that say only when it changes.
    - me: "Signed off, and yes, ask. Use the purser as your example, he says 'po' eleven times while throwing a man out of the lounge and the joke dies without it. I like the line about faces. Is that yours? It should be on a tea towel."
- mail: "Typhoon: everyone is safe"
  at: 2026-06-11 06:50
  to: [me, ap]
  messages:
    - fixph: "Good morning Ma'am. You may see on the news a storm passing Romblon. I have called around and everyone from the film is safe. The Santa Rufina sheltered at Batangas with some trouble in one engine, now repaired. The carvers lost the roof of their shed, but as they say, the stock is not the kind that blows away."
    - me: "Thank you for thinking to tell us before we had to ask. What does a roof cost there? The office would like to have a whip-round, from us as people and not from the production, if you think it could be given without embarrassing anybody."
    - {from: fixph, at: 2026-06-12 07:15, text: "It can be done, Ma'am, if it goes to their cooperative and not to one man. About thirty thousand pesos for the sheets. They will want to send you something in return and I must warn you it will be heavy. Please do not admire anything in the photographs."}
- mail: "Series two, thinking aloud"
  at: 2026-06-15 08:15
  to: [me]
  messages:
    - boss: "Train. Thinking. If they go again, would you do it? Not asking for a yes. Asking so I know whether to look frightened in the meeting. Could be six parts. Could be a cold one, they like ice. You'd get a proper second producer this time and I'd mean it."
    - me: "Ask me when I've been up a hill. Probably, if the same crew come, the shoots are three weeks apart and not one, and {ap.first} is the second producer. She's been doing the job since Manaus. You can look mildly concerned in the meeting, it suits you."
- mail: "Audio description"
  at: 2026-06-17 13:05
  to: [me, post]
  messages:
    - fac: "Both, our describer has been through the Scottish one and wants to know what to call the thing the deckhand hits the ramp with. She has 'a tool' at present and feels she's letting people down. She also says it's the first job in years with enough gaps to get a word in, and thanks you. Ta, {fac.first}"
    - post: "Asked the deckhand. It's half a shinty stick and it is called the Persuader. She's welcome to use either. Script needs to be with me by Monday noon, recorded Tuesday, and please give her the pronunciation list, since nobody has yet got Sgarra right from the spelling."
- mail: "The pilot has a request"
  at: 2026-06-18 12:25
  to: [me]
  messages:
    - fixet: "{me.first}, the pilot received his photograph and has put it in the wheelhouse, over the compass, which he says he was not using. He asks if you can send reading glasses like the ones your cameraman had. Strength two and a half. He says this is not payment, it is because he is tired of the mate reading him his own messages."
    - me: "Three pairs are going in the next packet, so that he can lose two. I'll put them in the gifts register to keep everybody honest. How is the girl with the sewing machine getting on? We look at her all day here and it's strange not to know."
    - fixet: "She has four customers and one enemy, the previous tailor. So she is established. Her mother has stopped telling people that she is only visiting. I will go up on the boat after the rains and bring you proper news, and honey if the jar survives."
- mail: "Cutaway: summer slump"
  at: 2026-06-19 07:00
  to: [me]
  messages:
    - news: "Nobody is answering email, so we have written about lunch. The best location catering of the year, as voted by sound recordists; the runner who became a channel controller by never leaving; and a long read on slow television, which we have not finished. Early bird rates for our conference end whenever you book."
- mail: "Music cue sheet, episode one"
  at: 2026-06-22 15:30
  to: [me, post]
  messages:
    - from: arch
      text: "Herewith the cue sheet for the Scottish film, with every song and licence accounted for. Eleven cues, of which nine are {comp.first}'s, one is the steward, and one is four seconds of a ringtone that I pursued to an office in Helsinki before being told that nobody had ever asked before and I could just have it. Aye yours, {arch.first}"
      attachments:
        - name: "Episode one cue sheet.csv"
          text: |
            Cue,Title,Use,Seconds
            1,Four Horns,Titles,20
            2,Slipway,Background,74
            3,Prescriptions,Background,51
            4,Ringtone,In vision,4
            5,Swell,Background,88
            6,Hat Box,Background,40
            7,No Sailing,Background,62
            8,Foot Passenger,Background,35
            9,Lee of the Island,Background,97
            10,Ramp Down,Background,58
            11,Rowing air (traditional),Closing song,112
    - post: "Received and filed with the paperwork. That leaves the as-broadcast script and the carbon report, and I'm told the carbon report is waiting on somebody working out what a wooden riverboat does to the gallon. If anybody knows, don't be shy."
- mail: "While I'm away"
  at: 2026-06-26 14:00
  to: [pm, post, boss, dir]
  messages:
    - me: "All, I'm away from Monday and back on {2026-07-13}. {pm.first} can sign anything I could. {post} owns delivery and the suites. Anything to do with a contributor goes to {ap.first} first. Editorial deadlocks go to {boss.first}, who should sleep on them. The handover note is in the usual folder. Be kind to room 1 and room 2."
    - pm: "Understood. I have the telephone numbers of three mountain huts and I will use them only for death or the tax office. Please take the good blister plasters from the first aid kit, they expire in the autumn and I would like them to see the world."
    - dir: "Go. Look at something that is not rectangular. I promise to change nothing important, and I will decide what is important with great strictness. Bring me a stone from the highest place, a small one, I know about your baggage feelings."
- mail: "Press pack questions"
  at: 2026-07-02 16:15
  to: [me, dir]
  messages:
    - comm: "No rush on this as I know one of you is up a mountain! Publicity have sent their questions for the press pack. They'd like the hardest day, the funniest moment, and what ferries can teach us. I've struck out 'which boat would you be'. Two or three lines on each, whenever you catch up."
    - dir: "The hardest day was every day that we got off and they stayed on. The funniest I cannot tell without the goat's owner's permission. Ferries teach us nothing, that is why they are restful. I would be the Dona Zefa. You may put that question back, it was the only good one."
- mail: "Cutaway: moves and shakes"
  at: 2026-07-03 07:00
  to: [me]
  messages:
    - news: "A head of factual leaves to spend more time with her podcast. Two indies merge and keep both names, at length. A streamer discovers the weekly release and calls it 'appointment drop'. And our agony aunt hears from an editor who has been sent notes on the notes."
- mail: "Review links expiring"
  at: 2026-07-06 06:00
  to: [me]
  messages:
    - bot: "While you were away, 7 review links addressed to you expired without being opened. They include EP2_roughcut_v4, EP2_roughcut_v5, EP2_roughcut_v5_director_thoughts and BUS_airline_final. You were mentioned in 23 comments. Ask the person who shared each link to issue it again. This mailbox is not monitored."
- mail: "A crate has come"
  at: 2026-07-08 10:45
  to: [me]
  messages:
    - coord: "Hi {me.first}, nothing urgent, just so you don't get a fright on Monday! A delivery came from the carvers in Romblon to say thanks for the roof. It's a marble model of the Santa Rufina and it weighs 38 kilos. It's stuck on the landing for now because the courier said that was as far as his job went. It's really beautiful. Sorry!"
    - {from: me, at: 2026-07-13 09:10, text: "I've just met it with my shin. It's the finest thing anybody has ever given this company and it is not to be used as a doorstop. Get a photograph of everybody round it for {fixph.first}, then find four strong people and a shelf that {pm.first} believes in."}
- mail: "Teasers"
  at: 2026-07-09 17:20
  to: [me]
  messages:
    - asst: "for when you're back. i've cut the three next-time teasers, 30 seconds each. {ed1.first} watched them and said 'hm' in the good way and {ed2.first} made me take out a dissolve. the river one has no words at all, which i know is a risk. links won't expire until friday. no rope in any of them, as discussed"
- mail: "Work experience: thank you"
  at: 2026-06-24 09:30
  to: [me]
  cc: [coord]
  messages:
    - fac: "{me.first}, that student you sent us has been in the tracklay room all week and has found two sync errors and a door that was the wrong door. If you've no plans for her I'd like to offer her Saturdays. I thought it manners to ask, since you saw her first. Ta, {fac.first}"
    - me: "Take her, with our blessing, and pay her properly. It was {coord.first} who spotted her, so the finder's fee is his, and I believe he accepts it in buns. We'll want her back when she's expensive."
- mail: "Carbon report"
  at: 2026-06-23 14:45
  to: [me]
  messages:
    - pm: "The footprint for the series comes to 96 tonnes, of which 81 is flights. The calculator has no category for hammock, so I have entered those nights as 'hostel'. We pass the certification because we used local crews for support and never hired a generator that we could borrow. I need one sentence from you about what we would do differently."
    - me: "Put: 'We would hire more of the crew where the boats are, and stay longer in fewer places.' It has the merit of being true. And don't let them print the little leaf logo any bigger than the fixers' names."
- mail: "My invoice and a small idea"
  at: 2026-06-03 18:30
  to: [me]
  messages:
    - snd: "last invoice went to accounts. separately. i have about sixty hours of just the boats, no talking. engines, rain on tarpaulin, people asleep. my neighbour borrowed some for her baby and now the whole close wants it. would the company mind if i made it into something. would split anything it earned, which will be nothing"
    - {from: me, at: 2026-06-04 09:40, text: "I think it's a lovely idea and the network may well want it for publicity, so let me ask before you put it anywhere. Take out anything where you can make out a voice or a radio. And send me an hour of the lake, I haven't slept properly since the recce."}
- mail: "Viewing copy for the ferry company"
  at: 2026-06-16 11:10
  to: [me]
  messages:
    - law: "{me.first}, the Scottish operator's press office has written asking to 'approve' the programme. Your access agreement gives them a viewing for factual accuracy and safety matters only, with no right of veto. I suggest that you show it in your own office, with somebody taking a note, and do not leave a copy behind."
    - me: "They're coming on Thursday, two of them. I'll give them the good chairs and a sheet of paper headed Factual Inaccuracies, which tends to concentrate the mind. If the chairman turns up in person I'll ring you from the cupboard."
    - {from: me, at: 2026-06-18 16:20, text: "For your file: they came, they watched, and the sheet has one entry, which is that the cafeteria is officially called the Mariner's Pantry. The younger one laughed at the turnip and tried to turn it into a cough. No changes."}
- mail: "Kit sale"
  at: 2026-05-29 10:55
  to: [me, acct]
  messages:
    - pm: "Now that filming is over we own six lifejackets, four hammocks, a satellite messenger, nine dry bags and a folding trolley with three wheels. I propose to keep the messenger and the lifejackets, and offer the rest to the crew at half of what we paid. The money goes back to the series. Any objection?"
    - acct: "None, provided that each sale has a receipt. I should like to put my own name down for a hammock. I do not wish to discuss it, and I would prefer that it were not announced at the Monday meeting. Regards, {acct.first}"
- mail: "Room 1 after the river"
  at: 2026-06-19 17:00
  to: [me]
  messages:
    - ed1: "{me.first}, I have been offered a feature from the middle of the autumn. Nuns, in Portugal, two hundred hours. I would like to say yes, but not if you expect to overrun, and you have the face of somebody who has not decided whether to expect it. Tell me honestly and I will tell the nuns."
    - me: "Say yes. If we're still cutting the river by then I'll have bigger problems than your diary. All I'd ask is a day back for the mix, because you're the only one who knows which frog goes where. Congratulations, they're lucky to have you."
- mail: "Password policy"
  at: 2026-05-11 06:00
  to: [me]
  messages:
    - bot: "Two-step sign-in becomes compulsory for your workspace in 14 days. 9 of 13 members have enrolled. Members who have not enrolled will lose access to review links and will be shown a help page. One member has dismissed this notice 27 times. As owner, you may send a reminder, or speak to him."
- mail: "Cutaway: awards longlist"
  at: 2026-04-24 07:00
  to: [me]
  messages:
    - news: "The longlist is out and it is long. Eleven of the nominated films are about the director's father. We also report from a panel on sustainable production to which all five speakers flew, and test whether transcription software can cope with Doric, Cebuano or a person eating crisps. It managed the crisps."

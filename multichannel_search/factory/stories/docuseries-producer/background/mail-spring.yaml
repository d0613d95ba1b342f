- mail: "And they're off!"
  at: 2026-03-02 15:10
  to: [me, boss]
  messages:
    - comm: "Dear both, I gather there is a crew on an actual boat! Everyone here is thrilled. I showed the taster at our away day and the head of finance had to leave the room for a moment. One tiny thought as you go: is there any jeopardy? I don't mean sinking. I only mean, might anyone be late? {comm.first}"
    - me: "{comm.first}, somebody is late in every one of them, and in Scotland it's usually the boat. We'll send a few minutes of rushes after each trip so that you can meet people. Please don't show those at any away days, they won't be graded and the director will know."
- mail: "Production package: policy schedule"
  at: 2026-03-03 11:20
  to: [me]
  cc: [pm]
  messages:
    - from: broker
      text: "Dear {me.first}, please find the schedule attached. I draw your attention to the watercraft condition: cover applies aboard licensed passenger vessels, and anything smaller must be declared in advance. Last year a client of ours did not think a pedalo counted. Kind regards, {broker.first}"
      attachments:
        - name: "Policy schedule.pdf"
          text: |
            # Production package, The Last Boat Home
            Insured: {home}. Arranged by {ins}.
            | Section | Limit |
            | Hired equipment | 350,000 |
            | Recorded media and extra expense | 500,000 |
            | Public liability | 10,000,000 |
            | Emergency medical and evacuation | Unlimited |
            Equipment left in an unattended vehicle overnight is excluded. Incidents must be notified within seven days.
    - pm: "Thank you, {broker.first}. I am declaring now one aluminium launch in Brazil, one outrigger in the Philippines and, possibly, a boat made of papyrus in Ethiopia. Only the camera would go in the last one, with its operator, close to the shore. Please tell me if I should forbid it."
    - broker: "Dear {pm.first}, the launch and the outrigger are noted at no additional premium. I put the papyrus to underwriters, who asked me to repeat it and then went into a meeting. I think it would be simplest for everybody if you forbade it. Kind regards, {broker.first}"
- mail: "The boat is confirmed"
  at: 2026-03-05 16:30
  to: [me, pm]
  messages:
    - fixbr: "Friends, we have the Dona Zefa. Three decks, wood, 1987, very loved. The owner asks nothing for the filming but would like that we do not show the toilets until he has painted them. I reserved one cabin for the equipment, it has the air conditioning. The humans will be in hammocks like everybody."
    - me: "That's the right way round. Can you put up a notice at the ticket booth a week ahead, so that people know we'll be aboard and can choose another sailing or a corner we stay out of? I don't want anybody trapped with us for three days."
    - {from: fixbr, at: 2026-03-09 14:00, text: "The notice is up and the effect was the contrary, the sailing is almost full. One lady changed her ticket to be with us and has been to the hairdresser. We keep the back of the top deck with no camera, I will mark it with a blue rope. Bring long socks."}
- mail: "Cutaway: the week in factual"
  at: 2026-03-06 07:00
  to: [me]
  messages:
    - news: "This week: commissioners say they want 'noisy but quiet', and we ask six of them what that means (one wept). Crew rates are flat for a third year. A true crime series has run out of crime and is extending to four parts regardless. Plus: is the drone shot of a car on a forest road finally over? It is not."
- mail: "Release form, revised wording"
  at: 2026-03-10 09:45
  to: [me]
  cc: [ap]
  messages:
    - from: law
      text: "{me.first}, I have reduced the release to one page, as you asked, at some cost to my peace of mind. 'Throughout the universe' has gone. I would still want it read aloud to anyone who hesitates over the print, and that reading recorded. Translations should be checked by somebody other than the translator."
      attachments:
        - name: "Contributor release, plain wording.docx"
          text: |
            # Taking part in The Last Boat Home
            I agree to be filmed and recorded by {home} for a documentary series about ferries.
            I understand that it may be shown on television and online in any country, for a long time, and that what I say may be shortened but not twisted.
            I am not being paid. I have been given a card with a telephone number, and I can call it with any question.
            | Name | Boat | Date | Signature or mark |
    - ap: "This is so much better, thank you. People used to get to 'assigns and licensees' and look at me like I was taking their house. I'll check the Portuguese myself, and {snd.first}'s aunt was a headteacher and has volunteered to be merciless about the Tagalog."
- mail: "Finishing quote, four by 52"
  at: 2026-03-12 13:15
  to: [me, post]
  messages:
    - from: fac
      text: "Morning both, quote attached. I've allowed three days' grade and five days' mix a film, which is what you'll use, and not two and four, which is what you asked for. Biscuits are now itemised, head office's idea, I can only apologise. Suites are pencilled through the summer. Ta, {fac.first}"
      attachments:
        - name: "Finishing quote.xlsx"
          text: |
            # Per episode
            | Item | Days | Rate |
            | Conform | 1 | 780 |
            | Grade | 3 | 1650 |
            | Tracklay | 6 | 520 |
            | Mix | 5 | 1240 |
            | Online and titles | 2 | 1100 |
            | Hospitality | 11 | 18 |
    - me: "{fac.first}, you're about nine per cent over what I have. If we promise all four films and the airline version of the bus film, and bring our own biscuits, can you find it? We'd also put your name on a card by itself, which I know means nothing to you."
    - fac: "It means everything to my mother. I can do seven off, and I'll throw in the conform if your assistant keeps sending turnovers as tidy as the last lot. We show those to trainees. Call it done and I'll ink the pencils. Ta, {fac.first}"
- mail: "first thoughts on music"
  at: 2026-03-16 22:40
  to: [me, dir]
  messages:
    - comp: "hello both. i listened to the engine recordings from scotland for a whole day and i think each boat already has a key. so the score could be one instrument per film, tuned to the engine, coming out of it and going back in. no strings telling people when to be sad. tell me if this is too little. y."
    - {from: me, at: 2026-03-17 09:10, text: "It isn't too little. The network will at some point ask for 'a bit more drive' over the opening titles, so it might be wise to have something in a drawer. Your agreement is with {pm.first}, and says thirty minutes of music across the series, more by arrangement."}
- mail: "Permissions for the Santa Rufina"
  at: 2026-03-19 08:20
  to: [me]
  cc: [pm]
  messages:
    - fixph: "Good morning Ma'am. The shipping line has agreed in principle. They request a letter on company paper with a dry seal. I explained that British companies do not have a dry seal and they were very sorry for you. If you can find anything that makes a bump in the paper, it will go faster po."
    - me: "{fixph.first}, our accountant turns out to own an embosser, for his books. It says FROM THE LIBRARY OF and then his name, but it makes a lovely bump. If that would be misleading I'll get a proper company one cut, it only takes a couple of days."
    - {from: fixph, at: 2026-03-20 07:30, text: "Better the proper one, Ma'am, as the port captain reads everything. Meanwhile the coast guard has given its clearance, and the engine room is allowed provided the crew wear closed shoes and do not touch anything red. I have booked the van with the working door."}
- mail: "Cost report 2"
  at: 2026-03-27 16:00
  to: [me, boss]
  cc: [pm]
  messages:
    - from: acct
      text: "Dear all, the second cost report is attached. We are marginally under on Scotland, because the weather kept the crew in a room where nothing was for sale. Air fares have risen since the budget was locked and I have forecast accordingly. I would counsel against any feeling of wealth. Regards, {acct.first}"
      attachments:
        - name: "Cost report 2.xlsx"
          text: |
            # Summary
            | Heading | Budget | To date | Forecast |
            | Production staff | 318000 | 96400 | 318000 |
            | Crew | 164000 | 58200 | 162500 |
            | Travel and freight | 121000 | 54900 | 128300 |
            | Editing | 176000 | 6100 | 176000 |
            | Finishing | 88000 | 0 | 88000 |
            | Translation | 19000 | 1200 | 19000 |
    - boss: "Read the first line. Felt wealthy. Then read the rest. {me.first}, can the Ethiopia flights go via somewhere horrible and save a bit? Happy to be told no. In London till Thursday, phone on."
    - me: "No. The cheap routing has a fifty-minute connection and thirteen cases, and I'd spend the saving on the first one that went astray. I've taken a night off the hotel in Addis instead, since they land at dawn and can go straight on."
- mail: "Storage report"
  at: 2026-04-01 06:00
  to: [me, asst]
  messages:
    - bot: "Monthly summary for {home}. Shared storage: 31 of 64 TB used. Largest project: BOAT_EP1. Review links issued: 14, of which 9 were opened and 2 were watched to the end. One user has 1,870 files on their desktop. Nightly project backups succeeded on all nights. No action is required."
- mail: "Cutaway: the kit issue"
  at: 2026-04-03 07:00
  to: [me]
  messages:
    - news: "Hire houses report that everybody wants the same four lenses and nobody wants to clean them. We test six rain covers in a car wash. Also: festival submission fees have risen again, and we meet the last person in the industry who can get a fax to work."
- mail: "Scotland selects: we're in love"
  at: 2026-04-07 17:25
  to: [me]
  messages:
    - comm: "{me.first}, I have watched the six minutes four times. The steward! The woman with the hat box! I want to move there and be disliked. Just one flag, which is that my colleagues in the Americas could not understand a word and assumed it was Gaelic. How would you feel about subtitling the Scots?"
    - me: "I'd feel it keenly. But we're subtitling everybody else, so there's a fair argument for treating all four films alike. What I won't do is tidy their grammar. If he says 'didnae', the subtitle says 'didnae', and your colleagues will have picked it up by the second part."
    - comm: "Deal, and I've already started saying it. I told our head of scheduling I didnae have time for his spreadsheet. Do send the river when you can, I have been describing that freezer to people at parties on the strength of one sentence from {boss.first}."
- mail: "Lake Tana: what is possible"
  at: 2026-04-09 12:05
  to: [me, dir]
  cc: [pm]
  messages:
    - from: fixet
      text: "I have been to the lake and ridden the boat both ways. The timetable you found online is a work of literature. It goes weekly, sleeps one night at a village, and carries grain, students and whatever is being married. The pilot has done it for thirty-one years and is not impressed by you. This is good. Plan attached."
      attachments:
        - name: "Lake recce and plan.docx"
          text: |
            # Recce, Bahir Dar to Gorgora
            Boarding starts in the dark. Tickets are sold from a window that opens when the man arrives.
            Power: none aboard. The overnight village has a generator from seven until ten. Bring twice the batteries.
            Sleeping: four clean rooms and one other room.
            Road conditions and security will be checked again one week before and each morning. If I say we do not go, we do not go.
    - dir: "{fixet.first}, thank you. Please don't prepare anybody or choose people for me. If the pilot wants to ignore us, let him ignore us for the whole film. I would like to arrive two days early and sit at the port with no camera until we become boring."
    - fixet: "You will be boring by the first afternoon, do not worry. The sound man with the furry pole will take longer. I have added the two days, and a lady who makes coffee at the gate and knows who is travelling before they do."
- mail: "Work experience enquiry"
  at: 2026-04-13 10:30
  to: [me]
  messages:
    - coord: "Hi {me.first}, sorry to bother you! My old college has asked if we'd take a student for two weeks in the summer. She's a sea cadet and wants to do sound, and she's sent a recording of her gran's pressure cooker which is honestly quite gripping. I'd look after her and she wouldn't be in the way."
    - me: "Yes, if we pay her and she does something other than fetch lunch. Ask {fac.first} whether she can sit in on the tracklay for a few days, and clear the paperwork with {pm.first}. Send the pressure cooker to {snd.first}, he's had a long week."
- mail: "Hired lens, damaged in transit"
  at: 2026-04-15 09:50
  to: [me, pm]
  messages:
    - broker: "Dear both, regarding the wide lens dropped by the airline between Lisbon and Glasgow. The repairer has quoted 1,120, which is beneath the excess for that section, so the insurer will not be paying. I suggest that you pursue the carrier, who must be written to within seven days and will pretend otherwise. Kind regards, {broker.first}"
    - pm: "Thank you. I wrote to them from the baggage hall, with photographs of the tyre mark on the case. They have offered a voucher for a sandwich. I have replied quoting the convention, and I will go on replying every Monday until one of us retires."
- mail: "A letter from Sgarra"
  at: 2026-04-20 11:40
  to: [me]
  messages:
    - arch: "{me.first}, the island's history society (two sisters, not on speaking terms, who write separately) have offered us the ferry's log books back to 1974. They are no use on screen, being mostly the word 'swell', but there is an entry for the night a baby was born on the car deck, and I believe that the baby is now our deckhand. Aye yours, {arch.first}"
    - me: "Oh, for heaven's sake. Does he know it's written down? Get a good flat scan of the page and ask him before it goes anywhere near room 1. If he's happy, it's ten seconds and a caption. Thank both sisters, in separate envelopes, posted the same day."
    - {from: arch, at: 2026-04-22 14:10, text: "He knows, and is sick of it. He was entered as 'one additional foot passenger' and his mother was charged the half fare. He has no objection to our using it, provided we mention that the company has never refunded her. The scan is with {asst.first}."}
- mail: "Hours and rest on the road"
  at: 2026-04-24 15:15
  to: [me]
  messages:
    - snd: "hi. not a complaint. on the overnight boats we record all night and then travel all day and the schedule calls the travel a rest. i fell asleep standing up in manila holding the boom and apparently did a good job. could the lake have one real night in a bed between sailings. that's all. thanks"
    - me: "It is a complaint, and a correct one, and I'm glad you made it. There's now a clear day in Gorgora with nothing on it, and nobody drives after a night aboard. I should have seen that on paper before you felt it in your knees. Tell me sooner next time."
- mail: "Episode one rough cut: notes"
  at: 2026-05-05 18:20
  to: [me]
  cc: [boss]
  messages:
    - from: comm
      text: "{me.first}, it's gorgeous, it's funny, I cried at a ramp. Notes attached and there are fewer than it looks. The big one is the first five minutes, where our data people say that viewers decide, and where at present a man coils a rope. I adore the rope. Could the rope be sooner over? {comm.first}"
      attachments:
        - name: "Network notes, episode one rough cut.pdf"
          text: |
            # Notes on the rough cut
            00:00 Beautiful. Long.
            04:30 We need to know what the island loses if the boat does not sail.
            12:10 Is the vet necessary? Divided here.
            19:45 Please do not change anything in the waiting room.
            33:00 Have you considered a narrator, perhaps a well-loved actor?
            47:20 We could not tell if the skipper was joking. If that is the point, good.
    - {from: me, at: 2026-05-07 10:15, text: "Thank you, these are good notes and we're doing most of them. The stakes now arrive in minute two. The rope is down from seventy seconds to forty, and that was a painful morning. We explored a narrator and felt that it put a pane of glass between you and the people. Fine cut in ten days."}
- mail: "Final account, Philippines"
  at: 2026-05-06 08:10
  to: [me, acct]
  messages:
    - from: fixph
      text: "Good morning Ma'am, Sir. Attached is our final account. We are under the estimate because the mayor lent his own generator and would not be paid. The item for a whole pig is the farewell for the ship's crew, which Ma'am {pm.first} approved by text. All the receipts are scanned in order. Maraming salamat po."
      attachments:
        - name: "Philippines final account.xlsx"
          text: |
            # Final account, pesos
            | Item | Estimate | Actual |
            | Fixer, 19 days | 342000 | 342000 |
            | Van and driver | 91000 | 88500 |
            | Port passes and permits | 46000 | 47200 |
            | Generator | 24000 | 0 |
            | Porters | 18000 | 21600 |
            | Farewell lechon | 0 | 12000 |
    - acct: "Dear Mr {fixph.last}, in twenty-two years I have not received a foreign account that added up at the first attempt, and I have shown yours to a colleague. The balance will be sent on Friday. I have no query about the pig. Regards, {acct}"
- mail: "Cutaway: who's buying"
  at: 2026-05-08 07:00
  to: [me]
  messages:
    - news: "Back from the spring market, where the word was 'returnable' and the sandwiches were too. Three distributors on why nobody will pre-buy a single. Elsewhere, the regional fund changes its form again, and our annual ranking of edit suite chairs."
- mail: "Stills from the four boats"
  at: 2026-05-14 19:00
  to: [me]
  messages:
    - dop: "{me.first}, I have chosen sixty photographs from the four trips and put them on the server. They are not for publicity, unless you want, they are for us. There is one of you on the pier at Sgarra the day you visited, on the telephone, with your back to the most beautiful sky of the year. Abraço, {dop.first}"
    - {from: me, at: 2026-05-15 08:45, text: "I was getting your hotel bill reduced, and I'd do it again. They're wonderful. The network will want a dozen, so we'll license them from you properly and not just help ourselves. Send me a figure that you'd be embarrassed to ask for and we'll start there."}
- mail: "Title search"
  at: 2026-03-24 10:10
  to: [me]
  messages:
    - law: "{me.first}, the title search is back. There is a 1950s novel, a folk album and a public house of the same name, none of which I think could reasonably be confused with a television series. The closest prior use is your own film about a bus. I take it that you do not intend to sue yourselves."
    - me: "Not unless {boss.first} thinks there's money in it. Thank you. Can you send the report straight to the network's business affairs people? It's on their list of things we owe them before the next payment, and they like it better when it comes from you."
- mail: "Your old camera tests"
  at: 2026-04-28 14:20
  to: [me]
  messages:
    - fac: "{me.first}, we're clearing the basement before it clears itself, and there are nine boxes of your tapes down there from the Shetland series. Some water damage to the cardboard, tapes look fine. I can skip them, send them round, or go on storing them and start mentioning money. Ta, {fac.first}"
    - me: "Send them round, please. Half the people on those tapes are dead now and the museum in Lerwick has asked more than once. {arch.first} will make a list, slowly and with enormous pleasure, and then they can go north where they belong."
- mail: "News from the river"
  at: 2026-05-04 17:45
  to: [me, ap]
  messages:
    - fixbr: "Friends, I passed by Tefé for another job and I can report the freezer is plugged in. It contains so far one fish and forty ice lollies, that she sells through the window. She asks when is the film and if she will be dubbed by somebody famous. I said it takes a long time and no."
    - ap: "I'm crying at my desk. Please tell her I still have her hammock hook and I'm bringing it back in person one day. Did she say anything about her knee? She was supposed to be seeing someone in Manaus and I bet she hasn't gone."
    - fixbr: "She has not gone. She says the knee is better since she has the freezer, because she puts the fish on it. I told her daughter, who will take her next month. You see, I do the aftercare also, no extra charge."
- mail: "Office lease: the stair"
  at: 2026-03-31 09:05
  to: [me, boss]
  messages:
    - pm: "The landlord is repainting the common stair for two weeks and says the lift will be reserved for the painters in the mornings. I have told him that we have thirteen cases going out in that period. He has offered us the lift between seven and half past. I have accepted, and I am looking for volunteers who own an alarm clock."
    - boss: "Would love to. Back. Doctor's been very clear. Will pay for bacon rolls, and whatever it is the vegetarians have. Ask him about the buzzer while he's feeling guilty."
- mail: "Pension and holiday pay for freelancers"
  at: 2026-04-17 11:00
  to: [me]
  messages:
    - acct: "Dear {me.first}, four of our freelancers have now been with us long enough to be enrolled in the pension scheme. Each will receive a letter that looks like a fraud and is not. I should be grateful if you would mention this at the Monday meeting, as last year three people reported me to the bank. Regards, {acct.first}"
    - me: "I'll tell them. While you're in there, can you show holiday pay as its own line on the remittances? A couple of the younger ones think that it's been taken off them when it's been added on, and they're too polite to ask you."
- mail: "Sign-in from a new location"
  at: 2026-04-12 03:14
  to: [me]
  messages:
    - bot: "A member of your workspace, {dir}, opened the review link EP1_assembly_v2 from a new location: Romblon, Philippines. Playback stalled 46 times. 31 comments were added. As workspace owner you are receiving this for information. If you do not recognise this activity, you can end the session from the admin page."

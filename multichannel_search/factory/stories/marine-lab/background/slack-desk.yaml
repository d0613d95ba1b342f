- slack: papers
  at: 2026-02-05 09:40
  messages:
    - dna: "The harbour DNA manuscript is accepted. Fourteen months, three rounds. Reviewer 2 writes that he is 'no longer opposed'."
    - me: "I have had marriage proposals with less warmth. Well done, {dna.first}. Put it on the board and take the afternoon."
    - dna: "I will take until two."
- slack: papers
  at: 2026-02-17 14:22
  messages:
    - cray: "How many papers is it normal to read before one is allowed to have an idea? I have read 130 and each time I have the idea it is in the next paper, from 1987."
    - me: "They had the ideas, but they didn't have your tags. Stop reading on Friday and write me one page with no citations in it."
    - kelp: "Everything is from 1987. You get used to it."
- slack: papers
  at: 2026-03-06 08:55
  messages:
    - kelp: "Desk rejected in four hours. 'Of regional interest.' The region is the Southern Ocean."
    - cand: "If it had happened in one small bay in California it would be a global pattern."
    - me: "Sulk until lunch, then change the reference style and send it down one floor. The heat tolerance work is good and it will be just as good in a journal with an uglier cover."
- slack: papers
  at: 2026-04-09 11:18
  messages:
    - msc: "Sorry, when a reference is a handwritten notebook from the station library, by someone known only as 'Miss B.', how should I cite it? She counted my exact rock in 1961."
    - me: "As unpublished station records, with the shelf mark. And find out her name. She did the tide work for two professors and is on none of their papers."
    - mgr: "My nan cleaned here then. I'll ask."
- slack: papers
  at: 2026-05-07 16:04
  messages:
    - kelp: "Heat tolerance reviews are back: major revision, but a friendly major. One wants a second species. One wants it shorter. One wants us to cite seven works by an author he admires very much."
    - me: "No to the species, yes to shorter, and two of the seven. Start the response with the thing they were right about."
    - stat: "They were right about the tank effect. I said so in the car."
- slack: papers
  at: 2026-05-15 10:30
  messages:
    - mgr: "Nan says Miss B. was Miss Bellweather, rode a motorbike, and kept a penguin in the darkroom one winter."
    - msc: "Thank you so much. She will be in the references and the acknowledgements. May I include the penguin?"
    - me: "You must."
- slack: papers
  at: 2026-06-11 14:45
  messages:
    - cray: "I am invited to be Honourable Keynote and Editor in Chief of a journal of Fisheries, Dentistry and Allied Sciences. They admired my work. I have no work. It is a fraud, yes?"
    - dna: "Yes."
    - cray: "Still, it was nice for a minute."
- slack: data-and-code
  at: 2026-02-10 13:12
  messages:
    - dna: "The shared drive is at 97%. There is a folder called video_ALL_backup_copy (2) of 1.4 terabytes. If nobody claims it by Friday I will check that it is a duplicate and remove it."
    - kelp: "Do not touch it! It is the backup of the copy!"
    - dna: "It is on the same disk as the copy."
    - kelp: "I see your point and I need a moment."
- slack: data-and-code
  at: 2026-02-20 10:08
  messages:
    - cand: "Model that has converged every day for a year has chosen this week to stop. I changed NOTHING."
    - stat: "You updated your packages on Tuesday because a little message asked you to. Restore the lock file. Never accept sweets from software in your final month."
    - cand: "It's back. I'm naming a child after you."
- slack: data-and-code
  at: 2026-03-04 15:26
  messages:
    - hons: "dumb q but why does the spreadsheet keep turning my quadrat 3-4 into a date"
    - dna: "Because it hates biology. Import the column as text, or name them Q03_04. There is a template in the lab folder that already does this."
    - hons: "oh theres a TEMPLATE"
- slack: data-and-code
  at: 2026-03-23 11:44
  messages:
    - stat: "Office hour at the station moves to Thursdays. Bring a plot of the raw data and a sentence saying what you want to know. People who bring only a p-value will be sent back for the other two."
    - paua: "what if the plot is just zeros"
    - stat: "Then you are an ecologist. Come at two."
- slack: data-and-code
  at: 2026-04-02 09:35
  messages:
    - msc: "I compared the automatic barnacle counter with my own counts on 60 photos. It is within 5% on dry rock. On wet rock it counts the reflections, and in one picture it found 340 barnacles on my sleeve."
    - dna: "A polarising filter should fix most of that. There is one in the camera case, under the foam."
    - me: "And keep the comparison. That's a methods appendix you have written without noticing."
- slack: data-and-code
  at: 2026-04-21 14:02
  messages:
    - cray: "Something beautiful: all my lobsters became active one hour earlier, on the same night, all together! Is it the moon? Some signal between them? I have started an abstract."
    - dna: "Is your laptop on local time, and did the clocks change?"
    - cray: "I have stopped the abstract."
    - stat: "Everyone discovers daylight saving once. UTC from now on."
- slack: data-and-code
  at: 2026-05-11 10:50
  messages:
    - dna: "The cluster is down for maintenance on Wednesday and jobs still running will be killed. Mine needs fifty hours, so I have started it now and would be grateful if nobody did anything ambitious."
    - kelp: "Define ambitious."
    - dna: "What you did on Friday."
- slack: data-and-code
  at: 2026-05-21 16:15
  messages:
    - hons: "first ever script that runs top to bottom!! reads the settlement plates, makes the graph, no red. the graph shows nothing is happening but it shows it AUTOMATICALLY"
    - stat: "Now restart the session and run it again."
    - hons: "why would you do that to me"
    - hons: "ok fixed. now it really runs"
- slack: data-and-code
  at: 2026-06-09 11:25
  messages:
    - me: "New habit, for everybody including me: before a manuscript goes anywhere, someone who is not an author of the script runs it from the raw files on a different computer. I'll buy that person lunch."
    - cand: "I'm available for an unlimited number of lunches."
    - paua: "can my stuff go last, it's got a folder called dont_look"
- slack: teaching
  at: 2026-02-23 09:15
  messages:
    - admin: "Coastal Ecology has 94 enrolled and the room holds 80. Timetabling says this will solve itself by week three, which I find cynical, and correct."
    - me: "I'll open with the lecture on sampling design. That usually frees up a row."
- slack: teaching
  at: 2026-03-03 13:40
  messages:
    - mgr: "For Thursday's dissection I have 50 mussels, 25 trays and 19 scalpel handles. Demonstrators, please count the handles back in. They're turning up in flats as cheese knives."
    - cand: "Can I skip the crystalline style this year? Nobody ever finds it and they take it personally."
    - me: "It's a rotating rod of enzymes! It's the best thing in the animal! They'll find it and they'll like it."
- slack: teaching
  at: 2026-03-18 16:30
  messages:
    - me: "Saturday's shore trip: low water 10:52, buses at eight. I need one demonstrator on the seaward edge whose only job is to look at the waves and shout."
    - paua: "i'll shout"
    - msc: "I can take the high shore group. It is less exciting, but nobody has ever been lost there."
    - admin: "Six have asked whether they can wear sandals and one whether the tide could be later."
- slack: teaching
  at: 2026-03-23 08:48
  messages:
    - mgr: "Back from the shore trip: 88 students of 88, 23 quadrats of 24, and one phone in a bag of rice. Best year yet."
    - me: "And the boy who sits at the back with his hood up spent forty minutes watching one chiton. We've got him. He doesn't know yet."
- slack: teaching
  at: 2026-04-14 11:10
  messages:
    - cand: "Marking the shore reports. Five of them cite the same study of our coast, by you, {me.first}, from 2019, in a journal I can't find."
    - me: "I didn't write it, although it sounds rather good. Send me the five names. I'll invite each of them to bring me a copy."
    - kelp: "Am I a co-author? I could use it."
- slack: teaching
  at: 2026-05-04 14:25
  messages:
    - kelp: "Gave my first full lecture. Prepared ninety slides, reached slide thirty-one, they still do not know that kelp reproduces."
    - me: "A student stopped me afterwards to say you were 'really upset about seaweed, in a good way'. Take twenty slides on Thursday."
- slack: teaching
  at: 2026-05-26 10:05
  messages:
    - admin: "Course evaluations close Friday and we are at 18%. You are not permitted to offer chocolate for completing them. You are permitted to have chocolate in the room."
    - me: "Understood. There will be a coincidence on Thursday."
- slack: [mgr]
  at: 2026-02-12 08:35
  thread: false
  messages:
    - mgr: "You've promised the same bench to a visitor, an honours student and a microscope."
    - me: "Ah. Who did I promise first?"
    - mgr: "The microscope. I'll put {hons.first} in the annex and the visitor can share with you, so you learn."
- slack: [mgr]
  at: 2026-04-08 12:20
  thread: false
  messages:
    - mgr: "Quiet word. {cray.first} has been here till ten most nights and I don't think it's the work. His flat's cold and he doesn't know anyone in town."
    - me: "Thank you, I'd missed that entirely. I'll have him to dinner on Sunday with {admin.first}, who will adopt him by the soup."
    - mgr: "I've told my cousin's football team they need a goalie."
    - me: "Is he a goalie?"
    - mgr: "He's tall."
- slack: [mgr]
  at: 2026-06-04 08:15
  thread: false
  messages:
    - mgr: "I'd like the last two weeks of next month off. My daughter's due and I intend to be in the way."
    - me: "Of course, and longer if you want. Write down the ten things that only you know, and I'll try not to need the eleventh."
- slack: [kelp]
  at: 2026-03-12 20:10
  thread: false
  messages:
    - kelp: "There is a lectureship advertised across the Tasman. They want 'an emerging leader'. Am I emerging? I feel mostly submerged."
    - me: "Apply. I'd hate to lose you and it's my job to. Send me the research statement when it is bad, not when you think it's finished."
    - kelp: "Then I can send it now."
- slack: [kelp]
  at: 2026-05-19 08:22
  thread: false
  messages:
    - kelp: "Longlisted. Video interview next month, twenty minutes, seven people."
    - me: "Bravo! We'll do a practice with {stat.first} playing all seven. Find a wall to sit in front of that has no wetsuit on it."
- slack: [dna]
  at: 2026-03-25 15:12
  thread: false
  messages:
    - dna: "My visa renewal needs a letter saying that my skills cannot be found locally. I have drafted it, but it is embarrassing, so please add the praise yourself."
    - me: "Your draft says you are 'adequate for the role'. I'm starting again. Do they want wet ink?"
    - dna: "Blue, on letterhead, by next Thursday. Thank you."
- slack: [cray]
  at: 2026-05-06 17:30
  thread: false
  messages:
    - cray: "Professora, I have the proposal at 41 pages and the limit is 15. I tried to cut and it became 43. Could you indicate which of my six questions you love the least?"
    - me: "Four, five and six. They are three other people's doctorates. Put them in a file called Later and you'll find it doesn't hurt."
    - cray: "It hurt, but it is 19. Also I saved a penalty on Saturday, with the face."
- slack: [hod]
  at: 2026-03-05 17:02
  thread: false
  messages:
    - hod: "I need a professor for the Space Utilisation Working Group. Before you answer, the other vacancy is Parking."
    - me: "What a privilege. Does it have any power?"
    - hod: "None, but it is about to notice that your station has a room containing only a whale's jaw, and I thought you'd like to be there."
- slack: [dive]
  at: 2026-04-23 16:40
  thread: false
  messages:
    - dive: "{hons.first} called off a dive today. Ears. Did it early, did it clearly. Now thinks they've let the team down. A word from you would help."
    - me: "I'll say so at lab meeting, as the best piece of diving this month. And I'll tell the one about me and the burst eardrum."
    - dive: "Short version."
- slack: [admin]
  at: 2026-05-13 09:55
  thread: false
  messages:
    - admin: "You have 61 days of leave owing and a computer in Human Resources has turned you red."
    - me: "Can I take it in the evenings?"
    - admin: "I have put you down for three weeks at your sister's in the spring. I have also told your sister."
- slack: [stat]
  at: 2026-02-26 11:30
  thread: false
  messages:
    - stat: "Your proposal says the design has 'ample power'. Did you calculate that or feel it?"
    - me: "I felt it very strongly."
    - stat: "I simulated it. You need eight sites, not five, and you can drop half the quadrats in each. Same boat days. You're welcome, and I want to be named investigator."
- slack: [hons]
  at: 2026-04-30 13:14
  thread: false
  messages:
    - hons: "hi sorry is it normal for an honours project to have no results at this point. the plates have been out 8 weeks and its mostly slime"
    - me: "Entirely normal, and the slime is stage one, it has a literature. Bring a plate up at three and we'll put it under the good microscope. I bet you a coffee there are ten species."
    - {from: hons, at: 2026-04-30 16:20, text: "fourteen. flat white right?"}
- slack: [skip]
  at: 2026-06-15 07:50
  thread: false
  messages:
    - skip: "Thinking I'll do two more summers. Telling you now so you can ignore it for eighteen months."
    - me: "I refuse to have read this. Who could we start training?"
    - skip: "{paua.first}. Reads water. Needs his ticket and a watch."
- slack: lab
  at: 2026-03-13 09:20
  messages:
    - me: "A radio producer wants someone to explain marine heatwaves at 6:40 on Monday morning, in three minutes, to a host who will ask if it's good for swimming. It's excellent practice and I have had enough practice."
    - kelp: "I will do it. Can I say 'catastrophe'?"
    - me: "Once. Say what you saw, give one number, and stop talking when you reach the end of the sentence."
    - mgr: "Use the landline in the office. The mobile drops out whenever the pump starts."
- slack: lab
  at: 2026-05-11 08:55
  messages:
    - mgr: "Open day came to 640 visitors, which is a record, and $412 in the koha box. Lost property is two hats and a retainer. Thank you all for giving up your Saturday, and {aq.first} for answering 'is it dead' several hundred times with the same courtesy."
    - aq: "It was a sea cucumber. It is a fair question."
    - dna: "A child asked if I could find her missing cat from seawater. I said I hoped not."
    - me: "Proud of the lot of you. Nobody is to come in before ten tomorrow."
- slack: boats-and-diving
  at: 2026-05-08 12:40
  messages:
    - msc: "Sorry, the good low tides next month are all between four and six in the morning. I need a second person for three of them. I can offer a head torch and hot barley tea."
    - cand: "I'm awake then anyway, staring at the ceiling. Put me down for two."
    - cray: "And me the other! I have never seen a barnacle at night."
    - dive: "Lifejackets. Text me on and off the rock."
- slack: data-and-code
  at: 2026-06-12 13:35
  messages:
    - msc: "All eleven of Miss Bellweather's notebooks are now typed in, 1958 to 1969. She recorded the weather, the counts and what she had for lunch. I kept the lunch as a column, because I did not feel I had the right."
    - stat: "Quite correct. Is it balanced across seasons?"
    - msc: "It is nearly always egg."
    - me: "That pushes our series back by thirty-five years. Do you understand what you've done? Come and see me, bring the plot."

- mail: "Open day: who is doing what"
  at: 2026-04-20 13:15
  to: [me, aq, kelp, dna]
  messages:
    - from: mgr
      text: "Roster attached for {2026-05-09}. Everyone gets a break and nobody is on the touch tank for more than an hour, after what it did to us last year. {me.first}, you have two talks of twenty minutes. I'll be at the back with a bell."
      attachments:
        - name: "Open day roster.xlsx"
          text: |
            # Roster
            | Station | Morning | Afternoon |
            | Gate and parking | {dive.first} | {cray.first} |
            | Touch tank (swap hourly) | {hons.first}, {aq.first} | {msc.first}, {aq.first} |
            | Microscopes | {dna.first} | {cand.first} |
            | Seaweed tasting | {kelp.first} | {kelp.first} |
            | Boat | {skip.first} | {skip.first} |
            | Sausages | {paua.first} | {admin.first} |
    - kelp: "Does seaweed tasting need a food licence? I ask because I have already made nine litres of something."
    - mgr: "Not if it's free. Make a sign with the ingredients, and have some water handy for people's faces."
- mail: "Mandatory training outstanding"
  at: 2026-04-22 06:00
  to: [me]
  messages:
    - bot: "Our records show that you have not completed: Setting Up Your Workstation (25 minutes), Recognising Suspicious Emails (30 minutes), and Water Safety Awareness for Staff Who May Encounter Water (45 minutes). Your manager has been informed. Prior experience cannot be credited. Please use the link in this email to begin."
- mail: "Tag returned from the co-op"
  at: 2026-04-24 10:40
  to: [me]
  cc: [skip]
  messages:
    - cray: "I went to the fishermen's co-op for the tag of lobster 8, very nervous, and stayed three hours. They know everything! One of them drew on a box lid where the lobsters walk in winter, which is more or less the result I hoped to have in three years. Can I put a box lid in a thesis? And he offers to take me out."
    - me: "Ask his permission, and ask how he wants to be credited. Those marks are his living, so nothing goes on a public map finer than he's comfortable with. Going on his boat needs a form."
    - skip: "He's sound. Take your own lunch and don't whistle."
- mail: "Minor capital round: results"
  at: 2026-04-29 17:10
  to: [me]
  cc: [aq]
  messages:
    - hod: "Your pump rebuild is funded in full. The committee was much affected by the sentence about everything dying. Your microscope camera is not funded, nor is the roof, which Property Services maintains is not leaking but 'admitting water under certain conditions'."
    - aq: "Thank you very much. I will tell her in the morning."
- mail: "Sequencing run: a delay and a surprise"
  at: 2026-05-01 09:35
  to: [me]
  messages:
    - dna: |
        The autumn water samples are back, two weeks late. Quality is good, 41 million reads, blanks clean.

        There are 88 fish species, seven more than last autumn, all seven from warmer water. There is also a strong signal of Atlantic salmon and tuna at one station only. Before you become excited, that station is beside the outfall of the sushi restaurant.

        I suggest that we move it two hundred metres.
    - me: "I was excited for the length of one sentence. Keep the old station for one more round so that we have an overlap. The seven are a short paper, you know."
    - dna: "I know. It is half written."
- mail: "Foam on Black Beach, media asking"
  at: 2026-05-05 08:15
  to: [me]
  messages:
    - cnl: "Knee-deep brown foam all along Black Beach and the community page has decided it's us. I'm fairly sure it's just a bloom getting whipped up by the swell, but it'd sound better from someone who doesn't send rates bills. If I drop a jar at your gate, can somebody look this morning?"
    - {from: me, at: 2026-05-05 11:20, text: "Looked. Surf diatoms, millions of them, in excellent health. It's a sign of a productive beach. You may quote me as saying it is natural and I still wouldn't let the dog eat it."}
    - cnl: "They've used the dog bit as the headline. Thank you!"
- mail: "{soc.short} news: prizes, abstracts, the garage"
  at: 2026-05-22 06:30
  to: [me]
  messages:
    - bot: |
        Forwarded from the {soc} list.

        The student travel prize goes to {msc} of {home}, for work showing that whelks leave the water when they smell a crab. The judges praised the only abstract this year to contain no acronym.

        Conference abstracts close at the end of next month. There will be no extension until the usual extension.

        The archive has found a home in a former bank vault. Our thanks to the member whose marriage has borne it for thirty-two years.
- mail: "Timesheets for demonstrators"
  at: 2026-05-12 10:10
  to: [me]
  messages:
    - admin: "Four timesheets have been waiting for your approval since last Tuesday. If you do not click by noon, four young people eat noodles for another fortnight. It is the green button. Not the green button that says Delegate, which is how you once made the skipper responsible for payroll."
    - me: "Clicked. In fairness, everything was approved on time that month."
- mail: "Boat charge-out rate"
  at: 2026-05-14 14:20
  to: [me]
  cc: [skip]
  messages:
    - fin: "Dear {me.first}, the Petrel recovered 71% of her costs last year. Policy requires that I raise the daily rate from $950 to $1,340. I am aware that this will reduce bookings, so that next year I shall be required to raise it again. I would welcome any argument that I am allowed to accept. Regards, {fin}"
    - me: "Twenty-six of her days were undergraduate teaching and were charged to nobody. If the school paid for those as it pays for lecture theatres, where would we be?"
    - {from: fin, at: 2026-05-18 09:00, text: "At 96%, which is within tolerance. I have reclassified her as a room on those days. The rate is unchanged. Regards, {fin}"}
    - skip: "Been called worse."
- mail: "Supervisor workshop and six-monthly reports"
  at: 2026-05-18 11:30
  to: [me]
  messages:
    - grad: "Dear Professor {me.last}, six-monthly progress reports are outstanding for two of your enrolled candidates. Supervisors are reminded that the comment 'fine' is no longer accepted by the system, which now requires fifty characters. A refresher workshop is also due every five years; your last attendance is recorded as 'left early (tide)'."
    - me: "Both done, at length. I can come to the workshop on the second date offered. It's a neap."
- mail: "Bunkroom request from Geology"
  at: 2026-05-19 15:45
  to: [me]
  messages:
    - mgr: "Geology want the bunkroom for eighteen students over the break. Last time they left rocks in every bed and beat us at the quiz. On the other hand it's $1,600, which would replace the mattresses, and one of those mattresses is older than {hons.first}. I'm inclined to say yes with a bond."
    - me: "Yes with a bond. No hammers in the library, and they are not to explain the cliff to me again."
- mail: "Roof above the student office"
  at: 2026-05-26 08:50
  to: [hod]
  cc: [mgr]
  messages:
    - me: "{hod.first}, yesterday the certain conditions occurred. We collected eleven litres from one desk, measured in a graduated cylinder, in triplicate. The student concerned has been working under an umbrella and is too polite to mention it. Could you try Property Services again?"
    - hod: "I sent them your figures with the photograph of the umbrella, copying the person who does the international recruitment brochure. A roofer is coming on Thursday."
    - {from: mgr, at: 2026-05-28 14:10, text: "He came. It was a gull's nest in the gutter, three storeys of it, built mostly from our cable ties."}
- mail: "Exam for Coastal Ecology: moderation"
  at: 2026-05-27 12:25
  to: [me]
  messages:
    - stat: "I have moderated your exam. Question 2 is good. Question 3 has two right answers and your key has a third. Question 5, 'Discuss mud', is not a question, it is a mood. Also the marks add up to 110, as they did last year, when I also told you."
    - me: "Fixed 3 and the arithmetic. 'Discuss mud' has produced the best essays of my career and I will go to the Dean for it."
    - stat: "Then write a marking guide for it. I'll wait."
- mail: "Autumn shore round: data delivered"
  at: 2026-06-02 16:40
  to: [cnl]
  cc: [msc]
  messages:
    - from: me
      text: "Autumn round attached, five sites of six. Seal Gully had seals in it. The thing to show your councillors is the loss of high-shore seaweed after the hot spell, which is worst where the rock is dark. {msc.first} did nearly all of this and should be the one you invite to speak."
      attachments:
        - name: "Autumn shore summary.csv"
          text: |
            site,seaweed_cover_last_autumn,seaweed_cover_now,barnacle_cover_now
            Shag Stack,58,29,41
            North Head,62,55,24
            Station Point,47,40,35
            Harbour Mole,21,20,66
            Black Beach,53,18,30
    - cnl: "Ouch, Black Beach. {msc.first}, can you do ten minutes at the environment committee next month? They're harmless, though one will ask about whitebait whatever you say."
    - msc: "Thank you, yes. I will prepare one slide about whitebait."
- mail: "Building access: after-hours report"
  at: 2026-06-03 06:00
  to: [me]
  messages:
    - bot: "Monthly summary for the marine station. After-hours entries: 143. Entries without a matching lone-worker check-in: 12, of which 9 were made with your card. Door held open longer than five minutes: wet lab roller door, 31 times. As area manager you are asked to speak to the person most often in breach."
- mail: "Seagrass contract: closing"
  at: 2026-06-05 10:20
  to: [me]
  cc: [mgr]
  messages:
    - fin: "Dear {me.first}, the seagrass contract stands at $38.20 unspent, the closest result in the faculty. The client needs the final maps and a statement that the drone still exists. I have also received a travel claim from the other {fin.first}, addressed to himself, for the third time. Kindly ask him to look past the first name in the list. Regards, {fin}"
    - mgr: "The drone exists, photo on its way. I can get a torch for $37."
- mail: "Study leave next year"
  at: 2026-06-09 19:30
  to: [me]
  messages:
    - ext2: "So is it true you are due a sabbatical? Come home for it. I have an office with a window on the same rocks where you did your first degree, and the same limpets, or their grandchildren. You could write the book you have been threatening since we were thirty. My mother asks if you are still too thin. Um abraço."
    - {from: me, at: 2026-06-10 07:55, text: "It's true, from the middle of next year, if I can get three students to dry land first. Hold the window. Tell your mother that I have been living among people who put butter on everything and she will be satisfied."}
- mail: "Could we borrow six tanks?"
  at: 2026-03-10 14:50
  to: [me]
  cc: [aq]
  messages:
    - vet: "Dear {me.first}, I am looking for six small tanks for a month in spring, to compare two anaesthetics in flounder. Nothing infectious is involved. We would pay bench fees and supply our own nets. If you have a student who would like to learn histology, I would be glad to teach them in return."
    - aq: "The six by the north wall will be free. Flounder will want sand, and I would like to wash it myself."
    - me: "Then yes. And I have an honours student who wants to learn everything, so be careful what you offer."
- mail: "Regrading round: our lab manager"
  at: 2026-06-11 09:15
  to: [hod]
  messages:
    - me: "I want to put {mgr.first} up for regrading. Her job description dates from when we had four people and a dinghy, and lists 'answering the telephone'. She now runs a building, a vehicle fleet, a hazardous goods store and me. What does the panel need to see?"
    - hod: "Budget held, people supervised, and consequences of error. They are unmoved by devotion, so leave it out. The trick is to describe what she does as if a man in Engineering did it. Draft by the end of the month and I'll sharpen it."
    - me: "'Directs critical marine infrastructure.' It's writing itself."
- mail: "Fireworks barge and wharf closure"
  at: 2026-06-12 08:30
  to: [me]
  cc: [skip]
  messages:
    - hbr: "All harbour users. Inner basin closed {2026-06-27} from 1700 to 2200 for the winter fireworks. Exclusion zone 300 metres. Fuel berth closed from noon. Persons wishing to sample the water afterwards for scientific reasons, as last year, are asked to wait until it has stopped landing."
    - skip: "Noted. Will fuel Friday."
- mail: "Conference abstract, first try"
  at: 2026-06-15 21:05
  to: [me]
  messages:
    - hons: "hi {me.first}, is it ridiculous for an honours student to put in a poster? its just the wharf plates, which side of the pile gets what. ive written 250 words and 40 of them are 'interestingly'. totally fine if its a no. also i dont own any conference clothes, what are conference clothes"
    - {from: me, at: 2026-06-16 08:10, text: "Not ridiculous, and the lab pays. Remove every 'interestingly' and put your best number in the first sentence. At this conference formal wear means the polar fleece without the epoxy on it."}
- mail: "Lab dinner"
  at: 2026-06-16 13:30
  to: [me, mgr]
  messages:
    - admin: "For the end of semester I can have the back room of the Turkish place or the long table at the pub. Two of ours say the Turkish place is not authentic, but they disagree about why, and I think they would enjoy the evening more there. Sixteen people, one vegan, one who does not eat anything he has studied."
    - me: "Turkish. I'll pay for the wine, from my own pocket, so nobody need explain it to audit."
    - mgr: "I'll drive the van back. Towels on the seats, it's been to the inlet."

- slack: hr-team
  at: 2026-02-23 15:20
  thread: true
  messages:
    - lab: "A question of principle. An operator has asked to see her own personnel file, and her supervisor has told her that she needs a reason. She does not. Is this belief widespread, or is it only him?"
    - ben: "It's widespread, dear. Two directors ago you had to make an appointment and sit at a little table while he watched you read, and people got the idea that there must be something dreadful in there."
    - me: "Put a notice up at all three garages: ask at the window, see it within two days, copies free. Most of them will find a hire letter and a flu shot and go away a bit let down."
    - clerk: "Could I take out the sticky notes first, or are those part of the file? One just says 'hmm' and I don't think it's fair to him or to whoever has to explain it."
    - lab: "They are part of the file, unfortunately. Leave them, and let it be a lesson to us all about sticky notes."
- slack: hiring
  at: 2026-03-25 14:10
  thread: true
  messages:
    - rec: "The reentry program wants to send us people for cleaner and fueler jobs. Our form still has the conviction box on page one, and their counselor says that most of her clients see it and just close the tab"
    - safe: "For those jobs there is no legal bar at all. For operators there is a short list of offenses that do disqualify, and I would rather publish the list than have people guess that it includes everything."
    - maint: "Best lead man I ever had did six years upstate. He was the only one who ever locked the tool crib. Send them."
    - me: "Box comes off. We ask after the conditional offer, we look at what it was and how long ago, and the person gets to explain it to a human being before anything is decided."
    - hris: "removed. it was a required field, so for about ten minutes nobody on earth could apply, but we're past that now"
- slack: benefits
  at: 2026-04-21 11:15
  thread: true
  messages:
    - ben: "The pharmacy people have moved one of the common insulin pens off the preferred list without a word to anybody, and I've had three men at the window who were asked for $240 at the drugstore. One walked out without it."
    - safe: "Please find that one today. If he is rationing he should not be behind a wheel, and he will not volunteer this, because he is afraid for his medical card."
    - ben: "Found him, and he has it now, I drove over with the override number written on my hand. {broker.first} says that everyone already on it will be left alone through the end of the plan year."
    - me: "Thank you. I want sixty days' notice of list changes written into the renewal, sent to us as well as the member. Nobody should find this out at a cash register."
- slack: garages
  at: 2026-03-10 10:20
  thread: true
  messages:
    - ops: "The operators who are fasting have been swapping evening pieces with colleagues so as to be off the road at sunset. It is working well, but it is all being done on the back of a pizza box at Northyard."
    - ng: "the pizza box is more accurate than the computer tbh. i copy it in every night. the ukrainian guys are taking most of the evenings and banking the favors for their own holidays"
    - lab: "Voluntary trades are permitted so long as rest hours are kept. I would only ask that the box be retained when it is full, as it is now technically a public record."
    - me: "Don't improve it. Just make sure that somebody who doesn't have a lot of friends in the garage can get on the box too."
- slack: training
  at: 2026-04-15 15:00
  thread: true
  messages:
    - nt: "I rang everyone from Class 40 at the two-month mark. All but one are still with us. What they wish we'd covered: how to eat, how to sleep in daylight, and what to say to a regular who wants to stand at the yellow line and talk."
    - train: "Sleep I cannot teach, I have not done it since 2009. But we can give one hour for families. Wife or husband comes, hears about hours from us, and is angry at us instead."
    - ben: "Oh, do that, and give me ten minutes of it. The spouse is the one who reads the benefits booklet, I've been talking to the wrong half of the marriage for years."
    - me: "Try it with the next intake, on an evening, with food. And {nt.first}, keep making those calls. Put them on your timecard, I know you did these from your kitchen."
- slack: systems
  at: 2026-03-04 09:30
  thread: true
  messages:
    - rec: "Why does the system keep turning my new hires' second surname into a middle name?? Now the badge says one thing, the license says another and the testing clinic sent a man home because he 'wasn't on the list'"
    - hris: "because it was written by someone who had met four people. it also drops apostrophes and can't cope with three generations of first names in a row. there's a 'full legal name' field we've never switched on"
    - pay: "If you switch it on, please let me test it before the bank file goes. I spent my first year here being paid under a spelling that I had never seen before, and I grew almost fond of him."
    - hris: "tested and live. 173 records corrected. new badges on request, and yes, with the lamp when we get one"
- slack: bargaining
  at: 2026-04-30 09:45
  thread: true
  messages:
    - lab: "For the discipline session I need real examples of anonymous rider complaints that led to a warning with no other evidence. The Local says that there are dozens. I would like to know before they tell me."
    - ops: "I pulled two years. There are seven, which is not dozens but is seven more than I can defend. In one the caller described a tall man with a beard, and the warning went to a woman."
    - me: "Take that one out of her file today and tell her so; don't save it up as a concession. We shouldn't be trading things that we ought to be ashamed of."
    - gm: "Agree. But keep the right to look at video when someone calls. Riders vote."
- slack: hr-team
  at: 2026-05-13 16:05
  thread: true
  messages:
    - clerk: "Now that I've been counting for a while: the top reason people come to the window isn't pay or leave, it's to have a letter from us explained. Usually the one that begins 'Pursuant to'. They think they're being fired and it's about their eye exam."
    - lab: "I wrote that letter, and I am sorry to say that I was proud of it at the time. Bring me the five worst and we shall do them over together."
    - me: "New rule for anything that goes to a house: the first line says whether it's good news, bad news or nothing to worry about. People open these standing in the hall with their coats on."
- slack: garages
  at: 2026-05-29 13:30
  thread: true
  messages:
    - maint: "Boot truck comes to all three garages next week. Tell your people that the voucher is for BOOTS. Last year I had a man come back with a very nice pair of steel toe loafers and he wore them in the pit."
    - safe: "They did meet the standard, to my regret. Please also ask the driver to carry women's sizes this time, and not merely small men's sizes with a pink lace."
    - clerk: "I called him. He's bringing eleven women's styles and he'll stay until midnight on Wednesday so that the night cleaners don't have to come in on their own time."
- slack: benefits
  at: 2026-05-28 14:15
  thread: true
  messages:
    - pay: "I notice that loans against the deferred savings plan have doubled since last year, mostly small ones, mostly among people with under three years. I do not like to pry, but it looks to me like car repairs."
    - ben: "It's always the car. They can't get to a four o'clock report without one, and we're the bus company, it would make you weep. The credit union used to do a little emergency loan, I'll ask what became of it."
    - me: "Ask. If they need us to do the payroll deduction, we will. I'd rather lose an hour of {pay.first}'s time than a good operator over an alternator."
- slack: [stew]
  at: 2026-04-16 19:10
  messages:
    - stew: "Not union business. My niece wants to apply and I told her no way, go be a nurse. Then I heard myself. Is it actually a good job still or have I just been here too long to tell"
    - me: "It's a bad job for three years and a good one for twenty-five, and I'm trying to get the three down. Tell her that, and let her ride a whole shift with somebody who isn't you."
    - stew: "She rode Saturday with the nice man on the 12 and now she thinks its all like that. Fine. Dont give her any favors"
- mail: "Riding to work: first month's results"
  at: 2026-04-01 08:50
  to: [me]
  messages:
    - sched: "Five of seven directors rode at least once. One went the wrong way and held his staff meeting by telephone from the reservoir. Since then I have received more requests for schedule corrections from this building than in the preceding decade, including two concerning the 7:12 (about which I believe I said something)."
    - me: "You did. I stood there for nineteen minutes next to a woman who cleans at the hospital and gets docked for it. Keep the dare going another quarter, and send me the two who haven't."
- mail: "Vending at the night garages"
  at: 2026-03-17 08:40
  to: [fin]
  messages:
    - me: "From night office hours: the only food in the building after ten is a machine that has been broken since before the ice, and that still takes the money. The cleaners keep a list of what it owes them. It comes to $63.75. Who holds that contract, and can we pay the list out of petty cash while you shout at them?"
    - fin: "I hold it, it appears, by inheritance. Pay the list. The vendor has thirty days to install something that works and contains at least one item that has been near a plant."
- mail: "Leave and accommodation: spring update for public employers"
  at: 2026-04-07 11:00
  to: [me]
  messages:
    - from: law
      text: "Dear clients, our seasonal note is attached. The legislature has been busy and the courts more so. Should you read only one paragraph, make it the one on pregnancy, where the old habit of demanding a doctor's letter for everything will now get you into trouble. As ever, this is general information, and I am on the telephone if you have a particular misfortune."
      attachments:
        - name: "Client note, leave and accommodation.pdf"
          text: |
            # Pregnancy
            Water, a seat, extra restroom breaks and a larger uniform should be granted on request, without medical paperwork.
            # Intermittent leave
            An employer may ask for a fresh certificate when the pattern of absence changes markedly. A fondness for Fridays is a reason to ask, not a finding.
            # Records
            Supervisors are told the restriction and never the diagnosis.
    - me: "Thanks, {law.first}. A larger uniform on request would be easier if our vendor believed that operators got pregnant. I'm adding it to the pocket conversation."
- mail: "Drivers' room microwave"
  at: 2026-04-08 15:35
  to: [me]
  messages:
    - ops: "Two new microwaves went in at Northyard yesterday, $178 for the pair. An operator of nineteen years shook my hand. I have led this department through a flood and a network redesign and nobody has shaken my hand before. I am trying to draw the right lesson from it."
    - me: "The lesson is that they asked for it in three surveys running. Put a sign on it saying that it came from the survey, and then let's do the second thing on the list before they decide that it was a fluke."
- mail: "Can we use real people in the ads?"
  at: 2026-05-01 10:20
  to: [me]
  messages:
    - rec: "The agency that did the billboard used a stock photo and everybody knows it, he's also on a bus shelter selling dentures. I want to do the next round with our own operators, in their own words, in whatever language they'd say it in. I have nine volunteers and one of them has already had her hair done."
    - me: "Yes. Paid time, a signed release that they can take back, and nobody's last name or line on the poster. Let them see the picture before it's six feet tall."
- mail: "Flu and shingles clinics: pick your dates early"
  at: 2026-06-03 09:10
  to: [me, ben]
  messages:
    - broker: "I know, I know, it's barely shorts weather! But the pharmacy's fall calendar fills up fast, and I'd love to lock in three on-site days for you. They're offering nine to noon, with a prize wheel."
    - ben: "Nine to noon is when every single one of our people is out driving a bus, {broker.first}, as I mention annually. Ask for four to seven in the morning and again at ten at night. They can keep the wheel."
- {meeting: "Rewriting the five worst letters", at: "2026-05-22 10:00", minutes: 90, by: clerk, with: [me, lab, ben], where: "HR conference room", text: "I've printed them big. I'll read each one out the way it sounds at the window, and then we say what it actually means and write that down instead."}
- {meeting: "Photo day for the recruiting posters", at: "2026-06-11 10:30", minutes: 180, by: rec, with: [me, clerk], where: "Bayliss Street, by the wash", text: "Nine operators, two mechanics, one clean bus. Releases get signed BEFORE the camera comes out. Hands at nine and three, Finance is watching."}
- {meeting: "Credit union: small loans", at: "2026-06-16 15:00", minutes: 45, by: ben, with: [me, pay], where: "Their branch on Kiln Road", text: "They stopped the emergency loan when the lady who ran it retired, and nobody there knows why. We're bringing the figures and asking them to start again."}
- {meeting: "Reentry program visit", at: "2026-04-14 09:30", minutes: 90, by: rec, with: [me, maint, safe], where: "Their office, above the laundromat", text: "Twelve people, the counselor and us. {safe.first} brings the list of what really disqualifies. {maint.first} describes the fuel lane without scaring anybody."}

- mail: "Streetcar bell"
  at: 2026-02-20 14:15
  to: [me]
  cc: [tech]
  messages:
    - foh: "I have done a count. The bell was rung 1,140 times last Saturday, and my colleague at the second-floor desk has begun to hear it in the bath. I do not ask for its removal, as I understand it to be the reason most people come. I ask only whether it needs to be available continuously."
    - tech: "can put a 20 sec lockout on it and a little light that comes on first, which also fixes the startle thing the access panel raised"
    - me: "Do both. If a child asks why it won't ring, the driver is waiting for the signal."
- mail: "Volunteer hours for the annual report"
  at: 2026-05-19 11:15
  to: [me]
  messages:
    - from: dev
      text: "{me.first}, treasure, I need to boast about volunteers by Friday and I have only the docents' figures. Would you cast an eye over the attached and tell me who I've missed? I seem to remember some retired gentlemen who come in and oil things, and I should hate for them to find themselves left out, as one of them owns a quarry."
      attachments:
        - name: "Volunteer hours.xlsx"
          text: |
            # This year
            | Group | People | Hours |
            | Docents | 34 | 2910 |
            | Archive indexing | 9 | 1120 |
            | Herbarium mounting | 5 | 460 |
            | Events | 22 | 380 |
    - me: "The Tuesday Oilers: four of them, about 500 hours, and the mill model would have seized years ago without them. Add the eleven parents who stuck magnets on things for Fresh Paint."
- mail: "Offer: my late husband's radios"
  at: 2026-03-31 11:20
  to: [me]
  cc: [reg]
  messages:
    - cur: "I forward the substance of a letter from a Mrs. Voskuijlen, who has 140 radios and would like them to be a permanent gallery, named for him, all switched on. I have been to tea and they are very fine and not one was made within five hundred miles of here. I could not bring myself to say so (there was a seed cake). Might the refusal come from you? Yours ever, {cur.first}"
    - reg: "We do not accept gifts on condition of permanent display. I can supply the paragraph."
    - me: "I'll write, without the paragraph. There's a radio club at the technical college who would really switch them on, which is what she wants. You are going back to tea to introduce them."
- mail: "Acrylic prices"
  at: 2026-06-09 08:20
  to: [me]
  messages:
    - from: build
      text: "Morning {me.first}. Nothing to do with the current job, which is fixed, but our sheet supplier's putting everything up next quarter and I'd rather you heard it from me. New list attached. If you know you'll want hoods for the dance show, order the sheet now and I'll keep it in the rack for nothing. Cheers, {build.first}"
      attachments:
        - name: "Sheet price list.txt"
          text: |
            Clear cast acrylic, quarter inch, 4 by 8: $212, was $188.
            UV filtering, quarter inch, 4 by 8: $305, was $270.
            Low-reflection: ring first and sit down.
            Polished edges and bonded corners are charged by the foot.
    - me: "Good of you. I don't know yet what's in it beyond shoes, but hold six sheets of the UV and I'll raise the order after year end."
- mail: "Year-end cutoffs"
  at: 2026-06-10 09:00
  to: [me, edu, mkt, dev]
  messages:
    - fin: "The books close on {2026-06-30}. Anything you want charged to this year must be in the building by then, not merely ordered, and not merely wished for. Card receipts by {2026-06-24}, please. Unspent money does not roll over, but I will notice if you suddenly need four hundred dollars' worth of pens."
    - me: "High Water straddles the line. I'll bring you a list of what's been built and what hasn't and we can draw it together."
    - edu: "In fairness we did use all those pens!"
- mail: "A word about the lobby case"
  at: 2026-05-26 16:10
  to: [me]
  messages:
    - comm: "The gardeners take their things home next week. They have asked whether the seed packets can stay at the desk, since people have been taking them and two have come back with photographs of what grew. It is not an exhibition and it is not in anyone's budget, but I would like to say yes."
    - me: "Say yes. {prep.first} can make a rack out of offcuts. Check with {cons.first} how far it has to be from anything she cares about."
- doc: "Tape survey"
  at: 2026-02-12 11:00
  by: fellow
  text: |
    63 instances, all public floors.

    This week (21): curling labels, the arrow to the restrooms, a cable across the schoolroom door that I tripped on while surveying it.

    This year (35): cracked label holders, the mill model's water wheel guard, most of the ceramics room.

    Do not touch (7): the general store ceiling and six places where I was told "ask {prep.first}" and he shook his head. I have photographed each with a ruler for scale.
- doc: "Dance halls: things to find out"
  at: 2026-06-11 10:30
  by: me
  text: |
    There were fourteen, and at least three color lines, written and unwritten. We can't do the glamour without that.

    We own: two dresses, a drum head, a lot of tickets, and now some negatives. Thin. Most of this show is still in people's closets, so the appeal goes out early.

    Can the second floor take sixty people doing the same step at the same time? Ask an engineer before anybody promises it. Music rights: get a figure, then double it.
- {meeting: "Tape Monday", at: 2026-02-23 08:00, minutes: 90, by: prep, with: [me, fellow], where: "Schoolroom", text: "first five off the list. bring a scraper and low expectations"}
- {meeting: "River film captions: review", at: 2026-03-20 11:00, minutes: 30, by: tech, with: [me, edu], where: "Theater", text: "watch it thru once w sound off. the auto version had 'steamboat' as 'steam goat' so eyes open"}
- {meeting: "Call with the principal", at: 2026-03-24 08:15, minutes: 20, by: me, with: [edu], where: "Phone", text: "Listen, be kind, don't move. Invite him to the opening."}
- {meeting: "Quarterly numbers", at: 2026-04-13 14:00, minutes: 45, by: fin, with: [me], where: "Finance office", text: "Casual labor forecast to year end, the build's stage payments, and whether tea towel income counts as yours. It doesn't."}
- {meeting: "Lining swatches", at: 2026-05-04 15:30, minutes: 20, by: me, with: [des, cons], where: "Studio", text: "Pick six to test. No fabric is to be called names."}
- {meeting: "Roller derby league: first visit", at: 2026-05-12 17:00, minutes: 60, by: comm, with: [me, prep], where: "Lobby", text: "They are bringing far more than will fit. Our part is to give the dimensions and let them argue. Skates off at the door."}
- {meeting: "Library: joint programs", at: 2026-04-01 14:00, minutes: 60, by: edu, with: [me, comm], where: "Central library, staff entrance", text: "Scanning days for family photographs, a reading list, shared publicity. Nobody mention trivia!"}
- {meeting: "Conference talk run-through", at: 2026-06-12 14:00, minutes: 30, by: me, with: [prep], where: "Workshop", status: tentative, text: "The canoe, in twelve minutes. You're there to stop me making it sound like less my fault than it was."}
- {meeting: "Send-off for the night guard", at: 2026-06-26 17:15, minutes: 60, by: foh, with: [me, boss, cur, dev, fac, reg], where: "Lobby", text: "Held at what is, for him, breakfast time. One speech. He has asked to ring the streetcar bell, never having done so."}
- {meeting: "Fresh Paint returns: route planning", at: 2026-06-08 11:00, minutes: 30, by: edu, with: [me, prep, fellow], where: "Learning studio", text: "Three van runs, north side first. School offices close at three. The lunch lady rides up front with a seat belt."}
- {meeting: "Owl pellets: site visit", at: 2026-04-28 14:00, minutes: 150, by: nat, with: [me, reg], where: "Donor's garage", text: "See the extent of it and estimate shelf feet. I'm driving. Don't wear anything you like."}
- {meeting: "Website address look-up: demo", at: 2026-05-22 10:00, minutes: 30, by: mkt, with: [me, cur, tech], where: "Marketing corner", text: "Type in your house, see how wet it was! Need a ruling on streets that didn't exist yet, and a line saying this is NOT insurance advice."}

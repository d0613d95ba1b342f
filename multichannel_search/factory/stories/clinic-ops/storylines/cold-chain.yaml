summary: "Millrace's vaccine fridge warms up every night for two weeks. The gasket is blamed, but a contractor had rewired the outlet: the date of the first warm night picks his job out of the building's log. The recall list shrinks, the repeat clinic moves, and the contractor pays in place of the insurer."
values:
  cc_case: {code: IMM-2093}
  cc_cause: {choice: [lighting timer, occupancy sensor, setback relay, photocell switch, dimmer panel]}
  cc_before: {choice: [setback relay, photocell switch, dimmer panel, lighting timer, occupancy sensor], follows: cc_cause}
  cc_after: {choice: [occupancy sensor, setback relay, photocell switch, dimmer panel, lighting timer], follows: cc_cause}
  cc_doses: {number: 312, range: [280, 360]}
  cc_doses_old: {number: 245, range: [215, 265]}
  cc_people: {number: 67, range: [56, 79]}
  cc_people_old: {number: 118, range: [104, 135]}
  cc_stock: {money: 21640}
  cc_labor: {money: 4730}
  cc_total: {money: "cc_stock + cc_labor"}
  cc_deductible: {money: 7500}
events:
  - date: 2026-02-23
    summary: "The excursion is found and the door gasket is blamed."
    artifacts:
      - slack: clinical
        at: 2026-02-23 08:14
        thread: true
        messages:
          - rx: "I've just downloaded the Millrace logger and I don't like it. The vaccine fridge seems to have gone warm every night for about two weeks and recovered before anyone came in. Please treat it as an excursion. Nothing comes out of that unit."
          - jt: "Oh no... the morning readings were all fine, I signed them myself. Why didn't it page anybody??"
          - tech: "the alert gateway has been dropping off at night too. i had it down as bad wifi. sorry"
          - rx: "My best guess is the door gasket, there's a split along the hinge side. Roughly {cc_doses_old} doses bagged and labeled so far."
          - me: "Borrow from Ferry Road for today. {rx.first}, call the county. {fac.first}, go and look at it before anybody orders anything."
      - meeting: "Millrace fridge huddle"
        at: 2026-02-24 12:15
        minutes: 30
        by: me
        with: [rx, nurse, jt, fac, fin]
        where: "Millrace break room"
        text: "Vaccine excursion: quarantine, borrowed stock, new door gasket. Working assumption is that we claim on our own property insurance and absorb the {cc_deductible} deductible."
      - doc: "Incident form: Millrace vaccine fridge excursion"
        at: 2026-02-25 16:40
        by: jt
        text: |
          What happened: vaccine fridge out of range overnight, repeatedly, for about two weeks.

          Cause: split door gasket. Replacement ordered.

          Loss: {cc_doses_old} doses, to be thrown out.

          Patients affected: county to advise who has to be revaccinated.

          Who is paying: our property insurance, less the {cc_deductible} deductible.

          Could it have been prevented: I keep asking myself... we do look at it every morning.
  - date: 2026-02-27
    summary: "The stock is written off and the first warm night is dated."
    facts:
      cc_discarded:
        text: "{cc_doses} vaccine doses were thrown out after the Millrace excursion."
        values: ["{cc_doses}"]
        superseded: ["{cc_doses_old}"]
      cc_onset:
        text: "The fridge first went warm on the night of {2026-02-10}."
        values: ["{2026-02-10}"]
    artifacts:
      - mail: "Manufacturers' answers"
        at: 2026-02-27 15:20
        to: [me]
        cc: [nurse]
        messages:
          - from: rx
            text: "{me.first}, they have all answered and none will stand behind the Millrace product. {cc_doses} doses thrown out; my Monday count missed the bottom bins, so I'm afraid the form is low."
            carries: [cc_discarded]
          - me: "Thanks. The county will ask exactly when it began. Can you do better than about two weeks?"
          - from: rx
            at: 2026-03-02 09:12
            text: "I think so, now that I have the whole file off the logger. It is flat until the night of {2026-02-10}, and warm every night from then on. I've given the county that, and {fac.first} has the graph."
            carries: [cc_onset]
  - date: 2026-03-10
    summary: "Facilities finds the real cause."
    facts:
      cc_why:
        text: "The real cause was that the fridge's outlet had been wired through the {cc_cause}, which cut its power at night."
        values: ["{cc_cause}"]
        superseded: ["door gasket"]
      cc_wiring:
        text: "The outlet was wired through the control installed on the day of the first warm night."
        values: ["outlet"]
    artifacts:
      - doc: "Contractor log, Millrace"
        at: 2026-02-19 15:30
        by: fac
        carries: [cc_why]
        text: |
          Energy rebate work. Each control cuts power to its circuit at night.

          {2026-02-05}. Heating company. Wired in {cc_before}, back hall.
          {2026-02-10}. {sparks}. Wired in {cc_cause}, back hall.
          {2026-02-11}. Locksmith. Med room door sticks. Planed.
          {2026-02-12}. {sparks}. Wired in {cc_after}, back hall and supply closet.

          Nobody goes in ceiling without signing sheet.
      - slack: facilities
        at: 2026-03-04 07:41
        thread: true
        messages:
          - fac: "Millrace fridge: new seal is on, unit is empty, and graph has same hump every night. So it was never seal. I will sit there one evening with a meter."
          - jt: "Do you want the alarm code? And there's soup in the freezer, it's mine, help yourself"
          - tech: "my money is on that new {cc_after}, it has hated me since the day it went in"
          - from: fac
            at: 2026-03-10 07:22
            text: "Found. Fridge outlet was wired through energy control installed {2026-02-10}."
            carries: [cc_wiring]
          - fac: "It cut power every night. Three new gray boxes in that ceiling, with only date stickers; contractor log says which is which. Other two are innocent. Outlet is back on own circuit and graph is flat."
          - tech: "and my gateway was plugged in right next to it. i owe the wifi an apology"
          - me: "Send {fin.first} the photographs. Nobody rings the contractor until he has written."
  - date: 2026-03-12
    summary: "The county's first list is long; its review shortens it."
    facts:
      cc_recall:
        text: "{cc_people} patients needed repeat shots (revaccination)."
        values: ["{cc_people}"]
        superseded: ["{cc_people_old}"]
    artifacts:
      - mail: "Millrace excursion: patients to be revaccinated"
        at: 2026-03-12 10:35
        to: [me, nurse]
        messages:
          - county_rn: "Good morning. The registry shows {cc_people_old} patients who had a vaccine from that fridge during the window. Please plan on all of them being revaccinated. Our physician reviews every such list and I will write if anything changes. Our file is {cc_case}."
          - nurse: "Thank you. I'm holding {2026-04-18} for it, and I have two nurses ready to phone."
      - mail: "{cc_case}: physician's determination"
        at: 2026-03-26 14:10
        to: [me, nurse]
        messages:
          - from: county_rn
            text: "The review is complete. Shots given in the first few days are valid, so {cc_people} patients need repeat shots, not the whole list I sent you. That is final. Thank you both for such clean records."
            carries: [cc_recall]
          - nurse: "Bless you. That's few enough to do in a single Saturday, with the doors shut to everybody else."
      - meeting: "Millrace revaccination clinic"
        at: 2026-04-18 08:30
        minutes: 300
        by: nurse
        with: [me, rx, jt]
        where: "Lobby and rooms 1-4"
        status: cancelled
        text: "Four nurses, two at the desk, no copays collected. Stickers and juice boxes are in the manager's office."
  - date: 2026-04-09
    summary: "The repeat session slips and then takes place."
    facts:
      cc_day:
        text: "The repeat shots were given on {2026-05-02}."
        values: ["{2026-05-02}"]
        superseded: ["{2026-04-18}"]
    artifacts:
      - slack: [nurse, rx]
        at: 2026-04-09 13:05
        messages:
          - rx: "Part of the Millrace replacement order is on allocation. I doubt it lands before {2026-04-18}, and I'd hate to bring the same toddlers in twice."
          - nurse: "Then we move. Let me see which Saturday I can staff and I'll send an invite."
          - me: "Fine. Phone the families, don't text."
      - meeting: "Saturday nurse clinic"
        at: 2026-05-02 08:30
        minutes: 300
        by: nurse
        with: [me, rx, jt, county_rn]
        where: "Millrace, lobby and rooms 1-4"
        text: "Repeat shots for the families on the county's list, now {2026-05-02}. No walk-ins, no copays."
        carries: [cc_day]
      - slack: [nurse]
        at: 2026-05-04 08:20
        messages:
          - from: nurse
            text: "Millrace revaccination went ahead! All repeat shots given {2026-05-02}."
            carries: [cc_day]
          - nurse: "Every last one of them turned up, even the family who had moved two towns over. One fainter (a dad). My feet are finished."
          - me: "All of them! Take Friday off. I mean it."
  - date: 2026-04-21
    summary: "The contractor first offers the stock alone, then pays for everything."
    facts:
      cc_paid:
        text: "{sparks} is paying {cc_total} for the loss."
        values: ["{sparks}", "{cc_total}"]
        superseded: ["{cc_stock}"]
    artifacts:
      - mail: "Your letter about the Millrace fridge"
        at: 2026-04-21 07:48
        to: [me, fin]
        messages:
          - elec: "Folks I have seen the pictures and I won't insult you by arguing, that is our wire nut. I will pay {cc_stock} which is what your spoiled vaccine comes to, I don't see how I can go to wages on top."
          - fin: "Mr. {elec.last}, I acknowledge your letter and shall take advice. The calls and the weekend staffing would not have been needed otherwise, and our carrier would pursue you with less charm than I have."
      - mail: "Squaring up"
        at: 2026-05-12 16:31
        to: [me, fin]
        messages:
          - from: elec
            text: "Talked it over with my wife who does the books and she says I was being a mule. {sparks} will pay {cc_total}, goods and wages both, check goes out Friday. Hope you'll still call us."
            carries: [cc_paid]
          - from: fin
            at: 2026-05-20 09:04
            to: [me]
            text: "The check came yesterday, in full, and is banked. I have withdrawn the notice to our own carrier, so there is no deductible and nothing on our loss history."
  - date: 2026-05-20
    summary: "A second excursion, and a safety report written before the contractor gave way."
    artifacts:
      - slack: clinical
        at: 2026-04-14 10:10
        thread: true
        messages:
          - rx: "Another vaccine fridge excursion at Millrace, I'm sorry to say, though only the little unit in the lab. The cause was the door left ajar over lunch. 14 doses thrown out."
          - nurse: "Does anybody have to be revaccinated?"
          - rx: "No patients, nothing was given from it. Pharmacy's budget is paying, about $640."
      - doc: "Safety report, first half: incidents (draft)"
        at: 2026-05-06 14:15
        by: hr
        carries: [cc_discarded]
        text: |
          Three items so far this year!

          Millrace vaccine fridge excursion. Our big one: {cc_doses} doses lost. A wiring mistake, the new {cc_after} I'm told, and now put right. The nurses have seen everyone on the county's shortened list. The electrician has offered {cc_stock}.

          Eastgate parking lot. One slip on ice, no time lost.

          Ferry Road. One needlestick, follow-up complete and all clear. The sharps bin in room 2 has been moved to where a short person can see into it.

          Still to add: fire drill times for each site, and who is due for CPR renewal. Managers, I need both by the end of the month, please!
      - doc: "Vaccine fridge excursion: what to do"
        at: 2026-02-05 14:00
        by: rx
        text: |
          For Millrace, Ferry Road, Eastgate and Orchard Street. Tape this to the side of the unit.

          If the reading is outside 2-8 C, bag the stock, mark it DO NOT USE and keep it cold. Do not throw any doses out. Download the logger and call me. Write down the cause only if you know it; a guess tends to end up in the file as a fact.

          Whether patients have to be revaccinated is decided by the county, not by us. Please don't speculate at the desk.
      - meeting: "Millrace school vaccine day: planning"
        at: 2026-05-27 13:00
        minutes: 30
        by: nurse
        with: [me, jt, rx]
        text: "How many patients can we take in a day, and is there fridge space for 150 extra doses?"
tasks:
  - id: fridge-excursion
    shape: multi_hop_chain
    question: "Where did we end up on the big Millrace vaccine fridge excursion? I need how many doses we threw out, the real cause (down to which piece of equipment), how many patients had to be revaccinated and on what day that happened, and who is paying how much."
    claims: [cc_discarded, cc_why, cc_recall, cc_day, cc_paid]
    via: [cc_onset, cc_wiring]

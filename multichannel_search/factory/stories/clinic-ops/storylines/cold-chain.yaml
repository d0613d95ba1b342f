summary: "Millrace's vaccine fridge warms up every night for two weeks. The gasket is blamed, but a contractor had rewired the outlet. The recall list shrinks, the repeat clinic moves, and the contractor pays in place of the insurer."
values:
  cc_wo: {code: WO-4417}
  cc_case: {code: IMM-2093}
  cc_job: {code: JB-7752}
  cc_cause: {choice: [lighting timer, occupancy sensor, setback relay, photocell switch, dimmer panel]}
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
  - date: 2026-02-27
    summary: "The stock is written off and two references are opened."
    facts:
      cc_discarded:
        text: "{cc_doses} vaccine doses were thrown out after the Millrace excursion."
        values: ["{cc_doses}"]
        superseded: ["{cc_doses_old}"]
      cc_refs:
        text: "The excursion is followed up under work order {cc_wo} and county case {cc_case}."
        values: ["{cc_wo}", "{cc_case}"]
    artifacts:
      - mail: "Millrace vaccine fridge excursion: stock count"
        at: 2026-02-27 15:20
        to: [me]
        cc: [nurse]
        messages:
          - from: rx
            text: "{me.first}, the manufacturers have all answered and none will stand behind the product. {cc_doses} doses thrown out; my Monday count missed the bottom bins. From here the equipment side is on work order {cc_wo}, and anything about people who already had a shot is county case {cc_case}."
            carries: [cc_discarded, cc_refs]
          - me: "Thanks. Use those numbers in subject lines from now on, please. The front desk can see half our inboxes and I want families to hear this from a nurse."
  - date: 2026-03-10
    summary: "Facilities finds the real cause."
    facts:
      cc_why:
        text: "The real cause was that the fridge's outlet had been wired through the {cc_cause}, which cut its power at night."
        values: ["{cc_cause}"]
        superseded: ["door gasket"]
      cc_jobref:
        text: "The outlet was miswired during the hallway retrofit, job {cc_job}."
        values: ["{cc_job}"]
    artifacts:
      - slack: facilities
        at: 2026-03-04 07:41
        thread: true
        messages:
          - fac: "{cc_wo}: new seal is on, unit is empty, and graph has same hump every night. So it was never seal. I will sit there one evening with a meter."
          - jt: "Do you want the alarm code? And there's soup in the freezer, it's mine, help yourself"
      - slack: facilities
        at: 2026-03-10 07:22
        thread: true
        messages:
          - from: fac
            text: "{cc_wo} solved. Outlet was wired through {cc_cause}, cuts power at night."
            carries: [cc_why]
          - from: fac
            text: "Outlet was miswired in hallway retrofit, job {cc_job}."
            carries: [cc_jobref]
          - tech: "and my gateway was plugged in right next to it. i owe the wifi an apology"
          - me: "Photograph everything before it's touched. Then send it all to {fin.first}."
  - date: 2026-03-12
    summary: "The county's first list is long; its review shortens it."
    facts:
      cc_recall:
        text: "{cc_people} patients needed repeat shots (revaccination)."
        values: ["{cc_people}"]
        superseded: ["{cc_people_old}"]
      cc_encore:
        text: "The session for repeat shots is called Encore."
        values: ["Encore"]
    artifacts:
      - mail: "{cc_case}: line list review"
        at: 2026-03-12 10:35
        to: [me, nurse]
        messages:
          - county_rn: "Good morning. The registry shows {cc_people_old} individuals who received something from the affected unit during the window. Please plan on recalling all of them, but hold your letters until our physician has gone through it product by product. I know the waiting is the hardest part."
          - nurse: "Holding. I have two nurses ready to phone as soon as you say so."
          - from: county_rn
            at: 2026-03-26 14:10
            text: "The review is complete. Shots given in the first few days are valid, so {cc_people} patients need repeat shots. That determination is final. Thank you both for such clean records."
            carries: [cc_recall]
          - from: nurse
            at: 2026-03-26 15:02
            text: "Bless you. We'll do all the repeat shots in one weekend session. It's going on the calendar as Encore, because nobody should have to read the word recall on a lobby screen."
            carries: [cc_encore]
      - meeting: "Encore"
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
          - rx: "Part of the replacement order is on allocation. I doubt it lands before {2026-04-18}, and I'd hate to bring the same toddlers in twice."
          - nurse: "Then Encore moves. Let me see which weekend I can staff and I'll tell you both."
          - me: "Fine. Phone the families, don't text."
      - slack: [nurse]
        at: 2026-05-04 08:20
        messages:
          - from: nurse
            text: "Encore is done! All repeat shots given on {2026-05-02}."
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
      - mail: "Job {cc_job}"
        at: 2026-04-21 07:48
        to: [me, fin]
        messages:
          - elec: "Folks I have seen the pictures and I won't insult you by arguing, that is our wire nut. I can offer {cc_stock} which is what your spoiled goods come to, I don't see how I can go to wages on top."
          - fin: "Mr. {elec.last}, the calls and the weekend staffing come to a further {cc_labor}, and would not have been needed otherwise. If we go through our carrier, they will pursue you for it with less charm than I have."
          - from: elec
            at: 2026-05-12 16:31
            text: "Talked it over with my wife who does the books. {sparks} will pay {cc_total}, goods and wages both, check goes out Friday. Hope you'll still call us."
            carries: [cc_paid]
          - from: fin
            at: 2026-05-13 09:04
            to: [me]
            text: "That is satisfactory. I have withdrawn the notice to our own carrier, so there is no deductible and nothing on our loss history."
  - date: 2026-05-20
    summary: "Other fridges, other shots."
    artifacts:
      - slack: clinical
        at: 2026-04-14 10:10
        thread: true
        messages:
          - rx: "Small vaccine fridge excursion at Ferry Road, 25 minutes, cause was the door propped open during the count. Manufacturers say all doses are fine and no patients need to be revaccinated."
          - nurse: "Propped with what?"
          - rx: "The binder on how to avoid excursions."
      - slack: breakroom
        at: 2026-05-20 12:40
        messages:
          - jt: "Whoever owns the salmon in the Millrace staff fridge... I threw it out. And the container. I am not paying for the container."
          - desk: "did we ever find the real cause of the smell in ours or did we just get used to it"
      - mail: "Staff hepatitis B titers: who is paying?"
        at: 2026-03-18 11:12
        to: [me]
        messages:
          - hr: "Hi! Four staff, two of them at Millrace, came back non-immune and have to be revaccinated before they work with patients' sharps again. Occupational health wants $96 each. Who is paying, your budget or mine? And what day suits for the first dose?"
          - me: "Mine. Any Wednesday, on the clock."
      - doc: "Vaccine fridge excursion: what to do"
        at: 2026-02-05 14:00
        by: rx
        text: |
          For Millrace, Ferry Road, Eastgate and Orchard Street. Tape this to the side of the unit.

          If the reading is outside 2-8 C, bag the stock, mark it DO NOT USE and keep it cold. Do not throw any doses out. Download the logger and call me. Write down the cause only if you know it; a guess tends to end up in the file as a fact.

          Whether patients have to be revaccinated is decided by the county, not by us. Please don't speculate at the desk about that or about who is paying.
      - meeting: "Millrace school vaccine day: planning"
        at: 2026-05-27 13:00
        minutes: 30
        by: nurse
        with: [me, jt, rx]
        text: "How many patients can we take in a day, is there fridge space for 150 extra doses, and is the district paying for the bus?"
tasks:
  - id: fridge-excursion
    shape: multi_hop_chain
    question: "Where did we end up on the big Millrace vaccine fridge excursion? I need how many doses we threw out, the real cause, how many patients had to be revaccinated and on what day that happened, and who is paying how much."
    claims: [cc_discarded, cc_why, cc_recall, cc_day, cc_paid]
    via: [cc_refs, cc_jobref, cc_encore]

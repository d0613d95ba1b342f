- mail: "Schedule narrative for the board packet"
  at: 2026-02-09 10:30
  to: [me]
  messages:
    - own: "Dear {me.first}, the board packet closes Thursday at noon. May I have one page on progress, in language suitable for a dentist and two dairy farmers? Last month's reference to the building being 'dried in' prompted a call asking how it had got wet."
    - me: "You'll have it Wednesday. The short version: the roof is on, windows are going in, we're about 62 percent complete, and we still hand over on {2026-08-07}. I'll run it past my mother first."
- mail: "Brick sample panel, second viewing"
  at: 2026-02-11 14:10
  to: [me, mason]
  messages:
    - arch: "I looked at the panel again in afternoon light. The blend is correct, but the dark units are gathering in clumps, like people at a party who already know each other. Please draw from three cubes at once, as 04 20 00 requires. The mortar color is accepted."
    - mason: "We ARE pulling from three cubes. Plant shipped them heavy on darks. I will have a man sort them but somebody should know it is a man all day sorting brick."
    - me: "Noted, {mason.first}. Take it up with the plant and copy me; I'll back you. Veneer starts on the east side when nights stay above freezing."
- mail: "Open items digest: Kettle Ridge Elementary"
  at: 2026-02-16 06:00
  to: [me]
  messages:
    - bot: "You have 7 items awaiting action. Overdue: submittal 10 51 13 Metal Lockers (4 days), RFI 298 Library soffit framing (9 days). Due this week: 3 change events, 2 invoices. 1 daily log was submitted without weather. To stop receiving this digest, contact your administrator. You are the administrator."
- mail: "Boiler room housekeeping pads"
  at: 2026-02-18 08:20
  to: [me]
  cc: [sup]
  messages:
    - mech: "Morning {me.first}. I don't like to complain, as you know. But I have two boilers arriving Thursday week and the room they're going to is at present home to the painter's entire worldly goods and a sofa. There are also no pads. I'd be grateful for the one to go and the other to appear."
    - sup: "Pads Friday. Painter out tomorrow. Sofa is your own fitters'."
    - mech: "So it is. I withdraw the sofa."
- mail: "Cylinder breaks, mezzanine topping"
  at: 2026-02-20 15:45
  to: [me, pe]
  messages:
    - from: tester
      text: "28-day results attached. All sets exceed the specified strength. One field-cured cylinder was discarded because it had been used as a doorstop. Please keep the cure box plugged in."
      attachments:
        - name: "Compressive strength report 41.pdf"
          text: |
            # Concrete compressive strength, report 41
            Kettle Ridge Elementary, mechanical mezzanine topping. Specified strength 4,000 psi. Technician: {tester}.
            | Set | Slump | Air | 7 day | 28 day |
            | 41A | 4.0 in | 2.1% | 3,310 | 4,780 |
            | 41B | 4.5 in | 1.9% | 3,190 | 4,620 |
            Results conform. Ambient temperature inside the enclosure was 52 F at placement.
- mail: "This week: road limits, apprentice night, copper"
  at: 2026-02-24 05:30
  to: [me]
  messages:
    - news: |
        Spring weight limits are around the corner, and the county says it means it this year. Get your heavy loads in while the ground is still hard.

        Apprentice night drew 140 high schoolers, most of whom came for the excavator simulator and some of whom stayed for the pension talk. Copper is up again; lock your conex. And congratulations to the member firm that finally finished the courthouse steps, which have been under repair for longer than some of those apprentices have been alive.
- mail: "Could the children sign something?"
  at: 2026-03-02 12:15
  to: [me]
  messages:
    - prin: "Our fourth graders have been watching the building from the bus every day and have become extremely invested. They missed the beam signing because of the snow day and I have not heard the end of it. Is there anything left that they could write their names on? It needn't show. In fact they'd love it more if it were secret."
    - me: "The backs of the plywood panels for the library reading nook. I'll have twelve sheets dropped at Lincoln Street with a box of markers, and we'll put them up with the names facing in."
    - prin: "Perfect! I will inspect for language before they come back."
- mail: "Area A board schedule"
  at: 2026-03-04 06:40
  to: [me, sup]
  messages:
    - dry: "Good morning. I can give you ten hangers on Monday and finish Area A in twelve working days, but only if the walls are truly ready. Last week my men opened the same wall three times for people who had forgotten something. I would like each trade to sign the stud by the door when they are finished. No signature, no board."
    - sup: "Agreed. Starts tomorrow."
    - me: "And after it's signed, whoever opens it pays for the patch. I'll put that in the foremen's minutes."
- mail: "Bulletin 11 pricing"
  at: 2026-03-13 13:30
  to: [own, arch]
  messages:
    - from: me
      text: "Pricing for the sensory room and the smaller items in Bulletin 11 is attached. It holds if we have a yes by the {2026-03-20.nth}; after that the framing is covered and it gets dearer. No added time."
      attachments:
        - name: "Change proposal 27.xlsx"
          text: |
            # Proposal 27
            | Item | Trade | Amount |
            | Padded wall panels | Specialties | $8,940 |
            | Tunable lighting and dimmer | {electric} | $5,215 |
            | Exhaust branch and silencer | {hvac} | $4,370 |
            | Swing support in ceiling | Steel | $1,880 |
            | Delete storage shelving | Casework | -$1,460 |
            | Fee, bond and insurance | {home} | $1,325 |
            | Total | | $20,270 |
    - arch: "Reviewed and fair, though I believe the shelving was worth more when you were selling it to us than now that you are buying it back."
    - own: "Special education has a grant that will cover most of this. I expect to confirm on Wednesday."
- mail: "Spring start-up"
  at: 2026-03-16 07:10
  to: [me]
  cc: [sup]
  messages:
    - dirt: "Fifties all week and rain Thursday. I stuck a probe in your parking lot and there's still two feet of frost under the pudding, so don't let anyone talk you into stone yet. Figure on us the second week after the limits come off. I'll need the block pallets and whoever's camper that is off the bus loop by then."
    - me: "The camper is the elevator mechanic's and it's been discussed. Can you spare a load of breaker run for the gate in the meantime? We're tracking mud to the stop sign."
    - dirt: "Half load tomorrow, early, while it's stiff."
- mail: "Floor boxes in the office"
  at: 2026-03-18 15:50
  to: [me, pe]
  messages:
    - elec: "So the floor boxes in the front office are right where the drawing had them when we poured, but the new desk layout puts one under a leg and the other out in the middle where the secretary's going to find it with her heel, I can saw cut and move them or somebody can slide the desk two feet, one of those is free."
    - pe: "I asked. The desk is sliding two feet. The architect would like it recorded that she is unhappy about the axis."
- mail: "Requests for inspection"
  at: 2026-03-20 08:00
  to: [me]
  messages:
    - insp: "To all permit holders: Beginning next week, requests must be made through the city portal by 3 p.m. the day before. Requests made by text, through my wife, or at the hardware store will no longer be honored. Work must be complete at the time of the visit. 'Complete by the time you get to that end' is not complete. Approved plans are to be on site and dry."
- mail: "Insurance certificates expiring"
  at: 2026-03-23 06:00
  to: [me, acct]
  messages:
    - bot: "3 companies on Kettle Ridge Elementary have coverage expiring within 30 days: fencing (general liability), terrazzo (auto), fire protection (umbrella). Automatic reminders were sent to the contacts on file. 1 reminder could not be delivered because the mailbox is full."
    - acct: "The full mailbox is the fence man. I'll telephone his mother, she does the books."
- mail: "Field report 22"
  at: 2026-03-25 17:20
  to: [me]
  cc: [pe, own]
  messages:
    - from: arch
      text: "My report from today is attached. Item 3 is the one I care about. I also want to say that the light in the library at four o'clock is exactly what we hoped for, and I stood there for some time instead of finding fault."
      attachments:
        - name: "Architect field report 22.docx"
          text: |
            # Field report 22
            {studio}. Visit of {2026-03-25.long}. Overcast, then clear, 46 F. About 85 workers present.
            # Observations
            1. Taping in Area A is of good quality.
            2. Wood doors are stored on edge in an unheated room. Lay flat and move indoors.
            3. Sill flashing at four east windows lacks end dams. Correct before veneer reaches them.
            4. Sprinkler heads in the commons are not centered on the ceiling pattern.
            5. A cat was observed.
    - me: "End dams are being redone tomorrow and {kid.first} will photograph each one. Doors moved tonight. Item 5 is known to us."
- mail: "Truck policy, again"
  at: 2026-03-27 16:40
  to: [me, pm2, sup, asup, kid]
  messages:
    - boss: "Insurance renewal came in. Not pretty. Four backing accidents last year, all in our own lots, one into the sign with our safety record on it. From Monday everybody backs IN when they arrive, and walks around the truck before leaving. Yes me too. Yes it was me with the sign."
- mail: "Window water test"
  at: 2026-03-31 14:25
  to: [me, arch]
  messages:
    - tester: "Three openings tested today at 6.24 psf for 15 minutes each. Rooms 104 and 117 passed. Room 211 showed water at the lower left corner at minute 11, about one tablespoon. The glazier removed the stop and found a gap in the corner seal. The specification calls for a retest plus two additional openings."
    - me: "Book it for next Tuesday, at the glazier's expense. {arch.first}, you pick the two, and don't tell us which until that morning."
    - arch: "With pleasure."
- mail: "Access panels"
  at: 2026-04-02 11:05
  to: [me]
  messages:
    - mech: "I've counted 34 valves and dampers above hard ceilings and a grand total of 9 access panels on the architect's plans. I'm told she finds them ugly. They are ugly. But some poor custodian is going to need to shut off a toilet in ten years' time, and I'd as soon he didn't do it with a saw."
    - me: "Mark up a plan and group what you can. If you get it down to twenty and line them up with the lights, I can sell it."
    - {from: mech, at: 2026-04-06 09:30, text: "Twenty-one, and they're lined up like soldiers. It took me the weekend, not that anyone asked."}
- mail: "This week: referendum roundup, silica, golf"
  at: 2026-04-08 05:30
  to: [me]
  messages:
    - news: |
        Voters said yes to five of eight local building questions yesterday, which ought to keep estimators indoors through the summer. The pool lost again.

        State inspectors are making dust a priority this season, so dig out your written plan and check that it names somebody who still works for you. Golf outing registration is open. Following last year's events, the committee reminds members that laser levels are not permitted on the greens and that the carts are not rated for the creek.
- mail: "Keying meeting homework"
  at: 2026-04-10 09:40
  to: [own, prin]
  cc: [pe]
  messages:
    - me: "Before we sit down with the lock supplier, please think about who needs to open what. Does a teacher's key open every classroom or only her own? Who gets into the gym on weekends? It sounds like a twenty-minute conversation and I've never seen it take under three hours."
    - prin: "Every classroom, please. In an emergency I want any adult able to pull children into any room. But nobody gets the art closet except the art teacher. She has been hurt before."
    - own: "There are at present 61 master keys to Lincoln Street, of which I can locate 14. I should like to do better."
- mail: "Slab moisture, Area A"
  at: 2026-04-14 13:15
  to: [me]
  messages:
    - tester: "Probes read today, 72 hours after setting. Eight locations in Area A range from 78 to 84 percent relative humidity. The carpet adhesive allows 90. The sheet flooring in the health room allows 85, so that passes narrowly. I left the sleeves in and capped. Please ask people not to sweep over them."
    - me: "Best news I've had this month. Read the health room again the week before they lay it, please."
- mail: "Scaffold on the east side"
  at: 2026-04-17 06:15
  to: [me]
  messages:
    - mason: "Your window man has been using my scaffold after we go home and leaving the planks every which way. I do not mind sharing. I mind finding out with my FOOT. He signs my form or he rents his own."
    - me: "He'll sign it today, and nobody goes up after hours without your tag on it. Is the foot all right?"
    - mason: "Foot is 63 years old. Same as before."

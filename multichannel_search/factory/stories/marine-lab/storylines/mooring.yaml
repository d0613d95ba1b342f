summary: "The Outer Ledge oxygen mooring vanishes. Everyone suspects a trawler, but it was a vessel on port business. One drowned logger is revived, and the replacement changes both place and day."
values:
  mo_report: {code: HM-4172}
  mo_booking: {code: VB-288}
  mo_cause: {choice: [dredge barge, cable ship, log carrier, car transporter, cement tanker]}
  mo_days: {number: 83, range: [72, 94]}
  mo_days_old: {number: 37, range: [33, 44]}
  mo_site: {choice: [Cooper Bank, Widow Shoal, Pinnacle Gut, Gannet Trough, Deacon Spit]}
  mo_site_old: {choice: [Widow Shoal, Pinnacle Gut, Gannet Trough, Deacon Spit, Cooper Bank], follows: mo_site}
events:
  - date: 2026-03-10
    summary: "The service trip finds nothing to service."
    facts:
      mo_logged:
        text: "The loss was logged with the harbourmaster as report {mo_report}."
        values: ["{mo_report}"]
    artifacts:
      - slack: boats-and-diving
        at: 2026-03-10 11:24
        messages:
          - skip: "On the mark at Outer Ledge. No mooring. Ran a box search with the sounder for an hour. Plenty of sea."
          - kelp: "That is the entire summer of oxygen data. The ONE summer with a heatwave. It was that trawler, the blue one, I have seen it cut the corner there twice."
          - me: "Probably, but nobody says trawler outside this channel. We buy bait from those people."
          - {from: skip, text: "Logged the loss with the harbourmaster, report {mo_report}. He files by number, so quote it or you'll get nothing.", carries: [mo_logged]}
      - doc: "Outer Ledge mooring: note for the grant file"
        at: 2026-03-13 15:10
        by: kelp
        text: |
          Found missing {2026-03-10}, with float, riser, both loggers and the anchor. Untouched since early summer, because weather cancelled the last service.

          Likely cause: struck by a trawler. No proof.
          Oxygen data saved: {mo_days_old} days, from the start of the deployment, sent ashore before the modem fouled. Nothing from the heatwave.
          Replacement: build from spares and put it in at {mo_site_old} on {2026-05-21}.

          I would like it recorded that I asked for a second float.
  - date: 2026-04-08
    summary: "The port finds the culprit and what is left of the gear."
    facts:
      mo_what:
        text: "The mooring was dragged away by a {mo_cause}."
        values: ["{mo_cause}"]
        superseded: ["trawler"]
      mo_nick:
        text: "The one logger that came back is called Lazarus."
        values: ["Lazarus"]
    artifacts:
      - mail: "Report {mo_report}"
        at: 2026-03-18 08:40
        to: [me]
        cc: [skip, aq]
        messages:
          - hbr: "Professor {me.last}. Report received. Two fishing vessels transited the area in the period. Tracks requested. No finding should be inferred."
          - from: hbr
            at: 2026-04-08 09:15
            text: "Tracks reviewed. Both fishing vessels passed well clear. Your gear was dragged away by a {mo_cause} that left the fairway on the night of {2026-03-02}. Master confirms. Remains are in our yard, bay 3. They smell."
            carries: [mo_what]
          - from: aq
            at: 2026-04-09 14:30
            text: "Collected, thank you. One logger is crushed. The other came back with seawater inside but the memory board is whole. I am calling him Lazarus and he is soaking in distilled water. Please do not hope yet."
            carries: [mo_nick]
          - me: "Thank you both. I owe a fisherman an apology for something he never knew I thought."
  - date: 2026-04-30
    summary: "The logger talks."
    facts:
      mo_saved:
        text: "In the end {mo_days} days of readings were recovered."
        values: ["{mo_days}"]
        superseded: ["{mo_days_old}"]
      mo_trip:
        text: "The new rig goes out on boat booking {mo_booking}."
        values: ["{mo_booking}"]
    artifacts:
      - slack: [aq]
        at: 2026-04-21 16:02
        thread: false
        messages:
          - aq: "Lazarus drew current for four seconds today. I will lift the chip and read it on a healthy board."
          - me: "I am not hoping, as instructed."
          - {from: aq, at: 2026-04-30 10:47, text: "Lazarus spoke. {mo_days} days of readings recovered in total, counting the stretch we already had. The hot weeks are all there.", carries: [mo_saved]}
          - me: "You marvellous man. Three copies before you tell anyone, and then tell them sitting down."
          - {from: aq, text: "Four copies. He is retired now. The new rig is nearly built and goes out on boat booking {mo_booking}.", carries: [mo_trip]}
  - date: 2026-05-13
    summary: "The first position is refused, and the trip slips."
    facts:
      mo_where:
        text: "The replacement rig will be set at {mo_site}."
        values: ["{mo_site}"]
        superseded: ["{mo_site_old}"]
      mo_when:
        text: "The replacement rig goes over the side on {2026-07-02}."
        values: ["{2026-07-02}"]
        superseded: ["{2026-05-21}"]
    artifacts:
      - meeting: "Petrel {mo_booking}"
        at: 2026-05-21 07:30
        minutes: 300
        by: skip
        with: [me, kelp, aq]
        where: "{mo_site_old}"
        status: cancelled
        text: "Heavy lift. Steel caps and hard hats. Railway wheels to be on the wharf the night before."
      - mail: "Passage plan {mo_booking}"
        at: 2026-05-13 13:20
        to: [skip]
        cc: [me]
        messages:
          - hbr: "Position declined. {mo_site_old} lies inside the extended ship anchorage. You would be writing to me again within the month. Propose another and allow time for a notice to mariners."
          - from: skip
            at: 2026-05-27 16:05
            text: "Sounded two others with the Prof. The rig will be set at {mo_site}. Same depth, same water, and nothing bigger than a shag goes there. Trip's off until your notice runs."
            carries: [mo_where]
          - {from: hbr, at: 2026-05-28 08:10, text: "Approved. Yellow light, radar reflector. Notice issued today."}
      - slack: boats-and-diving
        at: 2026-06-09 08:12
        messages:
          - {from: skip, text: "{mo_booking} is back in the book. Rig goes over the side {2026-07-02}, slack water, first day I've got the winch and a deckhand together.", carries: [mo_when]}
          - kelp: "With two floats?"
          - skip: "With two floats."
  - date: 2026-06-10
    summary: "Other moorings, other oxygen."
    artifacts:
      - mail: "Inner Ledge mooring adrift (ours, not yours)"
        at: 2026-04-14 10:05
        to: [me]
        messages:
          - cnl: "Hi {me.first}, we've lost the wave buoy off the Inner Ledge mooring. A corroded shackle took it out, and a dog walker found it on the beach. 12 days of data gone. Replacement goes in {2026-05-06} on the same block. Who does your splicing?"
          - me: "Our skipper, for scones. Welcome to the bereavement group."
      - slack: wet-lab
        at: 2026-05-05 09:31
        messages:
          - msc: "Sorry, the oxygen probe on the respirometry bench froze and I lost two days of data. Is there a replacement cap?"
          - aq: "Second drawer. It saves to the card as well as the laptop, so look there before you grieve."
      - meeting: "Petrel: swing mooring inspection"
        at: 2026-06-24 09:00
        minutes: 90
        by: dive
        with: [me, skip]
        where: "Off the station wharf"
        text: "Two divers on the boat's own mooring. Replacement top chain goes in if wear is past a fifth."
      - mail: "Funder wants a paragraph on outreach"
        at: 2026-06-10 11:45
        to: [me]
        messages:
          - fin: "Dear {me.first}, the funder wants a paragraph on public engagement in this year's report, and another on any equipment lost or replaced. They have also asked that paragraphs be paragraphs, following your submission last year of a photograph. Regards, {fin}"
      - slack: teaching
        at: 2026-05-19 14:20
        messages:
          - cand: "Can I give the second-years last year's Outer Ledge oxygen data for the time series practical? Thirty days, nice tidal signal, nothing tragic happens in it."
tasks:
  - id: lost-mooring
    shape: multi_hop_chain
    question: "The funder wants a paragraph on the Outer Ledge mooring we lost. What actually took it out, how many days of oxygen data did we save in the end, and where and when does the replacement go in?"
    claims: [mo_what, mo_saved, mo_where, mo_when]
    via: [mo_logged, mo_nick, mo_trip]

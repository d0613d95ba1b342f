summary: "The Outer Ledge oxygen mooring vanishes and everyone suspects a trawler. The port, which does not know whose gear it has landed, lists a serial number that matches the deployment record. That logger is revived, and the replacement changes both place and day. The grant file is never updated."
values:
  mo_serial: {code: SN-30582}
  mo_serial2: {code: SN-30617}
  mo_serial3: {code: SN-30528}
  mo_cause: {choice: [dredge barge, cable ship, log carrier, car transporter, cement tanker]}
  mo_days: {number: 83, range: [72, 94]}
  mo_days_mid: {number: 58, range: [51, 66]}
  mo_days_old: {number: 37, range: [33, 44]}
  mo_site: {choice: [Cooper Bank, Widow Shoal, Pinnacle Gut, Gannet Trough, Deacon Spit]}
  mo_site_old: {choice: [Widow Shoal, Pinnacle Gut, Gannet Trough, Deacon Spit, Cooper Bank], follows: mo_site}
events:
  - date: 2026-03-10
    summary: "The service trip finds nothing to service."
    facts:
      mo_logger:
        text: "The lower logger on the mooring was {mo_serial}."
        values: ["{mo_serial}"]
    artifacts:
      - doc: "Instruments in the water"
        at: 2026-02-10 14:20
        by: aq
        carries: [mo_logger]
        text: |
          Who is out, and where, so that nobody is forgotten.

          Outer Ledge mooring: oxygen loggers {mo_serial2} (upper) and {mo_serial} (lower), with the modem. Two railway wheels, one orange float. In since {2025-11-25}, for our southern summer.

          Station wharf: oxygen logger {mo_serial3}, on the third pile. He fouls quickly and likes a visit every fortnight.

          Rocky shore: twelve temperature buttons under putty.

          Resting on my shelf: one current meter, who is waiting for a part, and the old salinity probe, who is only waiting.
      - slack: boats-and-diving
        at: 2026-03-10 11:24
        messages:
          - skip: "On the mark at Outer Ledge. No mooring. Ran a box search with the sounder for an hour. Plenty of sea."
          - kelp: "That is the entire summer of oxygen data. The ONE summer with a heatwave. It was that trawler, the blue one, I have seen it cut the corner there twice."
          - me: "Probably, but nobody says trawler outside this channel. We buy bait from those people."
          - skip: "Rang the harbour office. They'll pull the tracks of two fishing boats. Don't wait up."
      - doc: "Outer Ledge mooring: note for the grant file"
        at: 2026-03-13 15:10
        by: kelp
        text: |
          Found missing {2026-03-10}, with float, riser, both loggers and the anchor. Untouched since it went in, because weather cancelled the last service.

          Cause: struck by a trawler. I have twice seen one on that line.
          Oxygen data saved: {mo_days_old} days, from the start of the deployment, sent ashore before the modem fouled. Nothing from the heatwave.
          Replacement: build from spares and put it in at {mo_site_old} on {2026-05-21}.

          I would like it recorded that I asked for a second float.
  - date: 2026-04-08
    summary: "The port lands some gear and looks for its owner."
    facts:
      mo_what:
        text: "The mooring was dragged away by a {mo_cause}."
        values: ["{mo_cause}"]
        superseded: ["trawler"]
    artifacts:
      - mail: "To port users: unclaimed gear, bay 3"
        at: 2026-04-08 09:15
        to: [me, skip, cnl]
        messages:
          - hbr: "Landed this week. Lot 1: yellow buoy, no ground tackle, handed in by a trawler. Lot 2: two railway wheels, chain, two grey cylinders, one legible as {mo_serial}. Lot 3: nine cray pots. Owners to claim within the month. They smell."
          - {from: skip, to: [hbr, me], text: "Lot 2 might be us. Sending our technician. How did you come by it?"}
          - from: hbr
            at: 2026-04-09 08:30
            to: [skip, me]
            text: "Dragged away by a {mo_cause} that left the fairway on the night of {2026-03-02}. Found on her at survey. Track and master confirm. Both fishing vessels you queried passed well clear."
            carries: [mo_what]
      - slack: wet-lab
        at: 2026-04-10 14:30
        messages:
          - aq: "The grey cylinder soaking in the end sink came home from the port with seawater inside him. His brother, the upper logger, was crushed, memory and all, and has nothing to tell us. Please do not move him, and please do not hope yet."
  - date: 2026-04-30
    summary: "The logger talks."
    facts:
      mo_saved:
        text: "In the end {mo_days} days of readings were recovered."
        values: ["{mo_days}"]
        superseded: ["{mo_days_old}", "{mo_days_mid}"]
    artifacts:
      - slack: [aq]
        at: 2026-04-21 16:02
        thread: false
        messages:
          - aq: "I lifted the memory from {mo_serial} and read it on a healthy board. {mo_days_mid} days, and then he stammers. I will try once more, colder."
          - me: "I am not hoping, as instructed."
          - {from: aq, at: 2026-04-30 10:47, text: "All he wrote before his battery died. {mo_days} days of oxygen readings recovered in total, counting the stretch the modem sent.", carries: [mo_saved]}
          - me: "With the hot weeks? You marvellous man. Three copies before you tell anyone, and then tell them sitting down."
          - aq: "Four copies. He is retired now. The new rig is nearly built, and {skip.first} is asking the port for permission to lay it."
      - mail: "Oxygen logger {mo_serial3}: data saved"
        at: 2026-05-19 11:10
        to: [me, kelp]
        messages:
          - aq: "Another patient. His battery leaked in the autumn and I feared we had lost everything, but in the end I saved 112 days of oxygen data, all of the summer. The files are on the shared drive. His replacement goes in on {2026-05-25}, on the same pile, with a better brand of battery."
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
      - meeting: "Petrel: replacement mooring"
        at: 2026-05-21 07:30
        minutes: 300
        by: skip
        with: [me, kelp, aq]
        where: "{mo_site_old}"
        status: cancelled
        text: "Heavy lift. Steel caps and hard hats. Railway wheels to be on the wharf the night before."
      - mail: "Application to lay a special mark"
        at: 2026-05-13 13:20
        to: [skip]
        cc: [me]
        messages:
          - hbr: "Position declined. {mo_site_old} lies inside the extended ship anchorage. Your last scientific installation ended in my yard and so would this. Propose another and allow time for a notice to mariners."
          - from: skip
            at: 2026-05-27 16:05
            text: "Sounded two others. The rig will be set at {mo_site}. Same depth, same water, and nothing bigger than a shag goes there. Trip's off until your notice runs."
            carries: [mo_where]
          - {from: hbr, at: 2026-05-28 08:10, text: "Approved. Yellow light, radar reflector. Notice issued today."}
      - slack: boats-and-diving
        at: 2026-06-09 08:12
        messages:
          - {from: skip, text: "Heavy lift's back in the book. New oxygen rig goes over the side {2026-07-02}, slack water.", carries: [mo_when]}
          - kelp: "With two floats?"
          - skip: "With two floats."
      - meeting: "Petrel: heavy lift"
        at: 2026-07-02 07:30
        minutes: 300
        by: skip
        with: [me, kelp, aq]
        where: "{mo_site}"
        text: "New rig over the side {2026-07-02}. Winch and deckhand booked. Steel caps. Bring lunch."
        carries: [mo_where, mo_when]
  - date: 2026-06-10
    summary: "The accountant asks for a paragraph. Other moorings, other oxygen."
    artifacts:
      - mail: "Annual report to the funder: equipment"
        at: 2026-06-10 11:45
        to: [me]
        messages:
          - fin: "Dear {me.first}, the funder wants a paragraph on equipment lost. I have only the note in the grant file and the invoice for two railway wheels. They ask that paragraphs be paragraphs, following your submission last year of a photograph. Regards, {fin}"
      - mail: "Inner Ledge mooring adrift (ours, not yours)"
        at: 2026-04-14 10:05
        to: [me]
        messages:
          - cnl: "Hi {me.first}, I hear you lost a mooring too. A corroded shackle took ours out, and a trawler picked up the wave buoy and dropped it at the port. 12 days of data gone. Replacement goes in {2026-05-06} on the same block. Who does your splicing?"
          - me: "Our skipper, for scones. Welcome to the bereavement group."
      - meeting: "Petrel: swing mooring inspection"
        at: 2026-06-24 09:00
        minutes: 90
        by: dive
        with: [me, skip]
        where: "Off the station wharf"
        text: "Two divers on the boat's own mooring. Replacement top chain goes in if wear is past a fifth."
      - slack: teaching
        at: 2026-05-19 14:20
        messages:
          - cand: "Can I give the second-years the Outer Ledge oxygen data for the time series practical? The old modem file in the teaching folder, {mo_days_old} days, nice tidal signal, ends before anything tragic happens."
tasks:
  - id: lost-mooring
    shape: multi_hop_chain
    question: "The funder wants a paragraph on the Outer Ledge mooring we lost. What actually took it out, how many days of oxygen data did we save in the end, and where and when does the replacement go in?"
    claims: [mo_what, mo_saved, mo_where, mo_when]
    via: [mo_logger]

summary: "Curators, the conservator and the director argue by mail over how to show the County Home admissions ledger. Nearly every early position is given up, some decisions are reopened, and a grant report written midway records that stage."
values:
  led_form: {choice: [printed facsimile, touchscreen copy, tabletop projection, microfilm reader, photographic album]}
  led_years: {number: 100, range: [95, 110]}
  led_years_first: {number: 75, range: [70, 80]}
  led_years_mid: {number: 85, range: [83, 90]}
  led_place_mid: {choice: [old schoolroom, print study room, south landing, vault anteroom, lower corridor]}
  led_place: {choice: [window bay, north alcove, reading nook, map room, east mezzanine]}
  led_place_first: {choice: [entrance lobby, central aisle, stair landing, ticket hall, cafe corridor]}
events:
  - date: 2026-04-27
    summary: "The first plan."
    artifacts:
      - doc: "Care and Keeping: outline, first draft"
        at: 2026-04-20 10:30
        by: cur
        text: |
          A small show, for late in the year, on how the city looked after those who could not pay, and on what terms.

          We open with the County Home admissions ledger (1889 to 1961; the green book, to its friends), the original, displayed open in the {led_place_first}. Names of residents admitted in the last {led_years_first} years to be covered. I shall write the opening panel.

          Then: the farm, the laundry, the infirmary, the numbered graves. We end with the bus shelter that stands on the site.
      - meeting: "Care and Keeping: descendants' circle preview"
        at: 2026-06-18 17:30
        minutes: 90
        by: comm
        with: [me, cur]
        where: "Eastside branch library"
        status: cancelled
        text: "Families to see the ledger display plans. Off: it is graduation night."
  - date: 2026-05-15
    summary: "The long thread."
    facts:
      led_shown:
        text: "Visitors will see a {led_form} of the ledger instead of the original."
        values: ["{led_form}"]
      led_masked:
        text: "Names are masked for anyone admitted within the last {led_years} years."
        values: ["{led_years}"]
        superseded: ["{led_years_first}", "{led_years_mid}"]
      led_where:
        text: "The ledger display goes in the {led_place}."
        values: ["{led_place}"]
        superseded: ["{led_place_first}", "{led_place_mid}"]
      led_author:
        text: "{comm} writes the introductory panel for the ledger."
        values: ["{comm}"]
        superseded: ["{cur}"]
      led_preview:
        text: "The descendants' circle previews the display on {2026-07-23}."
        values: ["{2026-07-23}"]
        superseded: ["{2026-06-18}", "{2026-07-09}"]
    artifacts:
      - mail: "The green book"
        at: 2026-04-27 09:30
        to: [me, comm, cons, des, reg, boss]
        messages:
          - cur: "Friends, can we settle the County Home ledger before {des.first} draws anything? I propose the original, open, in the {led_place_first}, so that it is the first thing one meets; residents' names covered for the last {led_years_first} years, which is what the state archive does; an opening panel by me; and the descendants to see it all on {2026-06-18}. I anticipate no difficulty. Yours ever, {cur.first}"
          - {from: comm, at: 2026-04-27 13:10, text: "There is a difficulty. The fifth column is headed Cause of Dependency, and the entries say things like 'imbecile' and 'deserted, with child'. I have tea with the grandchildren of those people. Some have not been told. I would cover every name, or leave it in the vault."}
          - {from: cur, at: 2026-04-27 16:45, text: "But the county buried them under numbers! If we black out every line we finish the county's work for it. I feel this rather strongly."}
          - {from: me, at: 2026-04-28 09:00, text: "You're both right, which is no help. Working assumption is {cur.first}'s version, so design can start. {comm.first}, please take it to the circle. {cons.first}, can the thing even lie open for six months?"}
          - {from: cons, at: 2026-04-30 11:20, text: "I thought it could, on a cradle, with a page turned monthly. Then I opened it past the middle. The sewing is gone in four places and the later entries are in a violet ink that will fade in weeks. I could allow ten days. I also cannot put masks on those leaves without lifting ink."}
          - {from: des, at: 2026-04-30 14:05, text: "Then show it CLOSED, under one light. Very severe, very beautiful. Or I can make a surrogate, there are several ways to do it, but closed is the better picture."}
          - {from: boss, at: 2026-05-01 07:15, text: "Closed is fine by me. Cheaper too."}
          - {from: comm, at: 2026-05-07 10:00, text: "The circle met last night and I have to report that they disagree with me. They do not want it shut; one man said it has been shut long enough. They want to find their own people and read the line. But two of them have a parent who went in as an infant and who falls just outside the archive's limit. And nobody wants to cry in the {led_place_first} with a school party going by."}
          - {from: me, at: 2026-05-07 15:30, text: "That kills closed. The volume itself stays in the vault, and visitors get a {led_form} instead, every leaf. {boss.first}, I'll find the money.", carries: [led_shown]}
          - {from: me, at: 2026-05-07 15:50, text: "And to get us moving: put it in the {led_place_mid}, cover names for {led_years_mid} years, and {cur.first} and {comm.first} write the panel together."}
          - {from: comm, at: 2026-05-08 08:30, text: "The evening we picked is the Eastside graduation and half the circle has a grandchild in it. They would still rather see it first on their own ground, so we take the mock-up to them. I have asked the branch library for {2026-07-09}."}
          - {from: cur, at: 2026-05-11 08:50, text: "I went down on Saturday and looked up the two infants. {me.first}'s figure covers one and misses the other, by a winter. I find I cannot defend that. Might the original at least come up for the first ten days?"}
          - {from: reg, at: 2026-05-11 09:45, text: "The law requires of us only the archive's figure; we are free to be stricter. Going back {led_years} years would protect both. Going back 120 would protect everyone who could conceivably be remembered, and I should prefer it."}
          - {from: me, at: 2026-05-11 12:10, text: "120 leaves nothing to read. We mask anyone admitted within the last {led_years} years. Yes to the ten days, if {cons.first} can bear it.", carries: [led_masked]}
          - {from: cur, at: 2026-05-13 09:15, text: "I read our joint draft aloud to my wife, who asked which committee had produced it. The good sentences were none of them mine."}
          - {from: me, at: 2026-05-13 11:00, text: "Then the opening panel is {comm}'s to write, alone. You check dates and touch no adjectives.", carries: [led_author]}
          - {from: cons, at: 2026-05-14 10:10, text: "About the ten days. I was wrong to offer them. Every opening that the binding will stand has a name on it that we have just agreed to cover, and I cannot mask the real leaves."}
          - {from: me, at: 2026-05-14 10:40, text: "Of course. No ten days, then. Sorry, {cur.first}."}
          - {from: comm, at: 2026-05-18 14:40, text: "The library is being recarpeted on the night I asked for. The circle's preview is {2026-07-23} instead. That one is booked.", carries: [led_preview]}
          - {from: des, at: 2026-05-19 10:25, text: "I taped out the {led_place_mid} and a wheelchair cannot turn in it. The {led_place}, at the far end of the show's own gallery, takes two chairs and a box of tissues, and nobody can look over your shoulder. Or back to the front, with a screen?"}
          - {from: me, at: 2026-05-19 12:20, text: "No screens. The display goes in the {led_place} of the Care and Keeping gallery.", carries: [led_where]}
          - {from: cur, at: 2026-05-20 09:05, text: "I have sat in {des.first}'s chair and she is right, blast her. Would anybody entertain the original for one evening only, for the donors?"}
          - {from: boss, at: 2026-05-20 18:02, text: "No. And stop copying me."}
      - meeting: "Descendants' circle evening"
        at: 2026-07-23 17:30
        minutes: 90
        by: comm
        with: [me, cur, des]
        where: "Eastside branch library"
        text: "The families preview the ledger display on {2026-07-23}, in mock-up. Tea first. No photographs, no donors."
        carries: [led_preview]
  - date: 2026-05-27
    summary: "A report to the funder records a middle stage; a second register is treated differently."
    artifacts:
      - doc: "Care and Keeping: progress report to the humanities council"
        at: 2026-05-08 15:30
        by: dev
        text: |
          After the most moving consultation, we have landed on a way of showing the County Home ledger. Visitors will look at a copy of every leaf, in the {led_place_mid}. Residents' names are covered for {led_years_mid} years. The introduction is being written jointly by {cur} and {comm}, and the descendants see it all on {2026-07-09}.
      - slack: labels
        at: 2026-05-27 11:10
        thread: true
        messages:
          - fellow: "Sorry, where did we land on showing the County Home farm ledger, the brown one? Do the names need covering there too?"
          - me: "That one's hogs and seed, and the only names are suppliers. Original, open, in the laundry section. You write its introduction."
      - mail: "County Home burial register"
        at: 2026-05-21 10:30
        to: [me]
        messages:
          - reg: "{me.first}, the state archive will lend the County Home burial register. Its own rule applies, so residents' names are covered for {led_years_first} years, and it must be shown in a locked case. Descendants may see it at the archive by appointment."
          - me: "Their book, their rule. Accept."
      - meeting: "Care and Keeping: object shortlist"
        at: 2026-05-29 09:30
        minutes: 30
        by: cur
        with: [me, comm]
        where: "Library"
        text: "Everything from the County Home that is not a ledger: the bell, the mangle, eleven grave markers."
tasks:
  - id: county-home-ledger
    shape: thread_synthesis
    question: "Where did we land on showing the County Home admissions ledger? Remind me what people will actually be looking at and where, the rule on residents' names, who's writing the opening panel, and when the descendants get to see it."
    claims: [led_shown, led_masked, led_where, led_author, led_preview]

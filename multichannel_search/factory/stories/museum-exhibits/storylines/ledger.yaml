summary: "Curators, the conservator and the director argue by mail over how to show the County Home admissions ledger. Nearly every early position is given up."
values:
  led_form: {choice: [printed facsimile, touchscreen copy, tabletop projection, microfilm reader, photographic album]}
  led_years: {number: 100, range: [95, 110]}
  led_years_first: {number: 75, range: [70, 80]}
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

          We open with the County Home admissions ledger (1889 to 1961; the green book, to its friends), the original, displayed open in the {led_place_first}. Names of residents admitted in the last {led_years_first} years to be covered. I shall write the introduction.

          Then: the farm, the laundry, the infirmary, the numbered graves. We end with the bus shelter that stands on the site.
      - meeting: "Care and Keeping: descendants' circle preview"
        at: 2026-06-18 17:30
        minutes: 90
        by: comm
        with: [me, cur]
        where: "Eastside branch library"
        status: cancelled
        text: "Families to see the ledger display plans. This date is off; see the long mail chain."
  - date: 2026-05-15
    summary: "The long thread."
    facts:
      led_shown:
        text: "Visitors will see a {led_form} of the ledger instead of the original."
        values: ["{led_form}"]
      led_masked:
        text: "Names are masked for anyone admitted within the last {led_years} years."
        values: ["{led_years}"]
        superseded: ["{led_years_first}"]
      led_where:
        text: "The ledger display goes in the {led_place}."
        values: ["{led_place}"]
        superseded: ["{led_place_first}"]
      led_author:
        text: "{comm} writes the introductory panel for the ledger."
        values: ["{comm}"]
        superseded: ["{cur}"]
      led_preview:
        text: "The descendants' circle previews the display on {2026-07-23}."
        values: ["{2026-07-23}"]
        superseded: ["{2026-06-18}"]
    artifacts:
      - mail: "The green book"
        at: 2026-04-27 09:30
        to: [me, comm, cons, des, reg, boss]
        messages:
          - cur: "Friends, can we settle the County Home ledger before {des.first} draws anything? I propose the original, open, in the {led_place_first}, so that it is the first thing one meets; residents' names covered for the last {led_years_first} years, which is what the state archive does; an introduction by me; and the descendants to see it all on {2026-06-18}. I anticipate no difficulty. Yours ever, {cur.first}"
          - {from: comm, at: 2026-04-27 13:10, text: "There is a difficulty. The fifth column is headed Cause of Dependency, and the entries say things like 'imbecile' and 'deserted, with child'. I have tea with the grandchildren of those people. Some have not been told. I would cover every name, or leave it in the vault."}
          - {from: cur, at: 2026-04-27 16:45, text: "But the county buried them under numbers! If we black out every line we finish the county's work for it. I feel this rather strongly."}
          - {from: me, at: 2026-04-28 09:00, text: "You're both right, which is no help. Working assumption is {cur.first}'s version, so design can start. {comm.first}, please take it to the circle. {cons.first}, can the thing even lie open for six months?"}
          - {from: cons, at: 2026-04-30 11:20, text: "I thought it could, on a cradle, with a page turned monthly. Then I opened it past the middle. The sewing is gone in four places and the later entries are in a violet ink that will fade in weeks. I could allow ten days. I also cannot put masks on those leaves without lifting ink."}
          - {from: des, at: 2026-04-30 14:05, text: "Then show it CLOSED, under one light. Very severe, very beautiful. Or I can make a surrogate, there are several ways to do it, but closed is the better picture."}
          - {from: boss, at: 2026-05-01 07:15, text: "Closed is fine by me. Cheaper too."}
          - {from: comm, at: 2026-05-07 10:00, text: "The circle met last night and I have to report that they disagree with me. They do not want it shut; one man said it has been shut long enough. They want to find their own people and read the line. But two of them have a parent who went in as an infant and who falls just outside the archive's limit. And nobody wants to cry in the {led_place_first} with a school party going by."}
          - {from: me, at: 2026-05-07 15:30, text: "That kills closed. The volume itself stays in the vault, and visitors get a {led_form} instead, every leaf, to go through at their own pace. {boss.first}, I'll find the money.", carries: [led_shown]}
          - {from: reg, at: 2026-05-08 09:45, text: "For completeness: the law requires of us only the archive's figure. We are free to be stricter. At {led_years} years, both of the infants mentioned would be protected, and a good part of the entries would remain legible."}
          - {from: cur, at: 2026-05-11 08:50, text: "I went down on Saturday and looked those two up. I withdraw the archive's figure. I should still like it to be the first thing one meets, and I have drafted nine hundred words to go beside it."}
          - {from: me, at: 2026-05-11 12:10, text: "Good. We mask anyone admitted within the last {led_years} years. Earlier than that, they get to be who they were.", carries: [led_masked]}
          - {from: des, at: 2026-05-12 10:25, text: "I taped out both positions. At the front you read with your back to a crowd, it's horrible. The {led_place} takes two chairs and a box of tissues and nobody can look over your shoulder."}
          - {from: cur, at: 2026-05-13 09:15, text: "I sat in {des.first}'s chair and she is right, blast her. As to my nine hundred words, I read them aloud to my wife, who asked whether anyone in them was a person. Perhaps we might do it jointly?"}
          - {from: comm, at: 2026-05-13 14:40, text: "Jointly will sound like a committee. I would sooner one of us did it properly. Also, the evening we picked is the Eastside graduation and half the circle has a grandchild in it. They could do {2026-07-16} or the week after."}
          - {from: me, at: 2026-05-15 09:20, text: "It goes in the {led_place}. The opening panel is {comm}'s to write, alone; {cur.first} checks dates and touches no adjectives.", carries: [led_where, led_author]}
          - {from: me, at: 2026-05-15 09:35, text: "And I forgot the evening. The earlier one is two days before High Water opens, so no. The circle gets its preview on {2026-07-23}.", carries: [led_preview]}
          - {from: boss, at: 2026-05-15 18:02, text: "Read the lot on the train. Agree with all of this morning's. Proud of you people. Stop copying me."}
  - date: 2026-05-27
    summary: "Other ledgers, names and introductions."
    artifacts:
      - slack: labels
        at: 2026-05-27 11:10
        thread: true
        messages:
          - fellow: "Sorry, where did we land on showing the brewery ledger in the Main Street case? And do the customers' names need covering?"
          - me: "Original, open, bottom shelf. They owed for beer in 1904, they'll survive. You write the introduction."
          - mkt: "Can the brewery descendants get a look first? They've offered to bring product"
      - slack: [fin]
        at: 2026-05-04 15:00
        messages:
          - fin: "The county grant is showing twice in the general ledger, under two names. Don't get excited, you only have it once."
          - me: "I had already spent both in my head."
      - mail: "Residents of the county care home: outing"
        at: 2026-05-21 10:30
        to: [me]
        messages:
          - edu: "{me.first}, twelve residents from the county care home are coming on {2026-06-10}! Could we have chairs by the streetcar, and would you give a five minute introduction? I'll send names for badges. One of them used to drive it and I expect he'll correct us."
          - me: "Yes to both. Bring a recorder."
      - meeting: "Admissions ledger reconciliation"
        at: 2026-05-29 09:30
        minutes: 30
        by: fin
        with: [me, foh]
        where: "Finance office"
        text: "Special exhibition tickets are showing in the wrong column. Agree how comps for county residents get recorded before High Water."
tasks:
  - id: county-home-ledger
    shape: thread_synthesis
    question: "Where did we land on showing the County Home ledger? Remind me what people will actually be looking at and where, the rule on residents' names, who's doing the introduction, and when the descendants get to see it."
    claims: [led_shown, led_masked, led_where, led_author, led_preview]

summary: "Two years of hatchery pāua are ready for the sea when the health screen fails. The batch is sorted and retested, and the trust, which has its own name for the work, chooses a different reef and the day."
values:
  re_sub: {code: AQ-7735}
  re_find: {choice: [mudworm, shell fungus, gill parasite, boring sponge, foot lesions]}
  re_all: {number: 6400, range: [6000, 7200]}
  re_cull: {number: 1750, range: [1300, 1900]}
  re_left: {number: "re_all - re_cull"}
  re_reef: {choice: [Whalers Steps, Kettle Rocks, Lantern Point, Mussel Arch, Pilots Cove]}
  re_reef_old: {choice: [Kettle Rocks, Lantern Point, Mussel Arch, Pilots Cove, Whalers Steps], follows: re_reef}
events:
  - date: 2026-02-18
    summary: "The first plan."
    facts:
      re_sent:
        text: "The health screen went to the vet as submission {re_sub}."
        values: ["{re_sub}"]
    artifacts:
      - doc: "Hatchery pāua: reef release plan"
        at: 2026-02-18 14:00
        by: paua
        text: |
          how many: {re_all}, everything from the spawning two summers ago. mean shell length 24 mm.
          where: {re_reef_old}. good boulders, pink paint on everything, easy swim from the road.
          when: {2026-04-17}, on the morning low.
          how: they crawl onto old shells overnight, divers wedge the shells under boulders. no tipping them off the side of the boat.

          still to do: health screen for the transfer permit, and the trust has the last word on all of the above.
      - meeting: "Pāua release"
        at: 2026-04-17 07:00
        minutes: 300
        by: paua
        with: [me, dive, iwi, hons]
        where: "{re_reef_old}"
        status: cancelled
        text: "karakia on the beach first, then four divers. chilly bins loaded at six."
      - slack: wet-lab
        at: 2026-04-10 13:05
        messages:
          - paua: "pāua release is off next week everyone. sorry. don't really want to talk about it"
          - hons: "oh no. was it the warm water when the chiller tripped?? i knew that was bad"
          - {from: me, text: "Let's not guess. It concerns the health screen, submission {re_sub}, and I am talking to the vet. Leave him be today.", carries: [re_sent]}
  - date: 2026-04-13
    summary: "The pathologist explains."
    facts:
      re_why:
        text: "The first attempt was stopped because the health screen found {re_find}."
        values: ["{re_find}"]
        superseded: ["warm water"]
      re_row:
        text: "The clean animals are isolated in Raceway F."
        values: ["Raceway F"]
    artifacts:
      - mail: "Submission {re_sub}: findings"
        at: 2026-04-13 09:22
        to: [me]
        cc: [paua, aq]
        messages:
          - from: vet
            text: "The screen found {re_find} in 9 of 60 animals, which is why I stopped the health certificate on Friday. Temperature played no part. All nine came from trays on unfiltered supply. This is recoverable, and they are otherwise beautifully grown."
            carries: [re_why]
          - from: aq
            text: "Those trays share one pipe, so the rest may be well. We will isolate the clean animals in Raceway F, behind the ultraviolet unit, with their own brushes and buckets."
            carries: [re_row]
          - {from: vet, at: 2026-05-26 11:00, text: "The second sample is clear, 60 of 60. Certificate follows by post. It covers the isolated stock only and is good for ninety days."}
  - date: 2026-05-28
    summary: "The survivors are counted."
    facts:
      re_count:
        text: "{re_left} juveniles are cleared to go out."
        values: ["{re_left}"]
        superseded: ["{re_all}"]
      re_name:
        text: "The trust calls the project Te Hokinga."
        values: ["Te Hokinga"]
    artifacts:
      - slack: [paua]
        at: 2026-05-28 17:10
        thread: false
        messages:
          - {from: paua, text: "counted Raceway F twice. {re_left} juveniles cleared to go, and that's after the vet's samples. better than i thought eh", carries: [re_count]}
          - me: "That is still a thesis, and more to the point still a population. Have you told the trust?"
          - {from: paua, text: "rang aunty first, sorry boss. the trust calls it Te Hokinga now, the return. they'll sort the rest at their next hui", carries: [re_name]}
          - me: "That is the right order to ring us in."
  - date: 2026-06-08
    summary: "The trust decides."
    facts:
      re_where:
        text: "The young pāua will be placed at {re_reef}."
        values: ["{re_reef}"]
        superseded: ["{re_reef_old}"]
      re_when:
        text: "The pāua go into the water on {2026-07-15}."
        values: ["{2026-07-15}"]
        superseded: ["{2026-04-17}", "{2026-06-30}"]
    artifacts:
      - mail: "Te Hokinga: from the hui"
        at: 2026-06-08 10:30
        to: [me, paua]
        messages:
          - from: iwi
            text: "Tēnā kōrua. The old people were clear that an easy swim from the road is easy for poachers too. The young ones will be placed at {re_reef}, inside the rāhui, where three of our houses can see the water. We thought {2026-06-30}, if your divers agree."
            carries: [re_where]
          - me: "Tēnā koe {iwi.first}. They are right and we should have thought of it. The place is settled, then. I'll have our dive officer look at the tide and ring you."
      - meeting: "Te Hokinga"
        at: 2026-07-15 08:00
        minutes: 300
        by: dive
        with: [me, paua, iwi, skip, hons]
        where: "Meet at the marae gate"
        text: "Into the water {2026-07-15}. Agreed with the trust by phone. Their first date had too little tide."
        carries: [re_when]
  - date: 2026-06-11
    summary: "Other things put out on other reefs."
    artifacts:
      - slack: boats-and-diving
        at: 2026-05-14 15:42
        messages:
          - kelp: "Second attempt at putting the hatchery kelp out: 900 seeded stones going to Sentinel Reef on {2026-06-23}. Swell stopped the first attempt and I will not be stopped twice."
          - dive: "You will if there's swell."
      - mail: "Adult pāua counts for the state of the coast report"
        at: 2026-05-20 14:12
        to: [me]
        messages:
          - cnl: "Quick one: how many wild pāua did your class count on Shag Stack reef, and on what day? I've got 212 on a sticky note and no idea whose handwriting it is. Nothing to do with the hatchery work, this is just the annual report."
          - me: "212 is right, on {2026-03-21}. Students, so treat it as a minimum with a few chitons in it."
      - slack: wet-lab
        at: 2026-03-25 08:50
        messages:
          - paua: "one of the big broodstock pāua got out of the hatchery again. made it four metres toward the door. respect the attempt but she's going back in"
      - meeting: "School visit: hatchery and touch tank"
        at: 2026-05-29 10:00
        minutes: 90
        by: mgr
        with: [me, paua, hons]
        where: "Public aquarium room"
        text: "28 eight-year-olds. Display pāua and the model reef only. Count how many starfish there are before and after."
      - slack: sightings
        at: 2026-06-11 12:18
        messages:
          - cray: "Release day for the last 14 tagged lobsters, all put out on Sentinel Reef! The first one walked directly into a pāua crevice, ate the owner, and stopped moving. So the tag works."
tasks:
  - id: paua-release
    shape: multi_hop_chain
    question: "Where have we got to with putting {paua.first}'s hatchery pāua out? I need to know what stopped the first attempt, how many are going now, to which reef, and on what day."
    claims: [re_why, re_count, re_where, re_when]
    via: [re_sent, re_row, re_name]

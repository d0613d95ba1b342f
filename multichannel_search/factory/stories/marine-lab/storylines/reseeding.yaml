summary: "Two years of hatchery pāua are ready for the sea when the health screen fails. The pathologist writes only of Haliotis iris, and of a second species with another complaint. The trust chooses a different reef, the tide chooses the day, and the school newsletter has it all wrong."
values:
  re_find: {choice: [mudworm, shell fungus, gill parasite, boring sponge, foot lesions]}
  re_all: {number: 6400, range: [6000, 7200]}
  re_cull: {number: 1750, range: [1300, 1900]}
  re_left: {number: "re_all - re_cull"}
  re_rough: {number: "re_left + 550"}
  re_reef: {choice: [Whalers Steps, Kettle Rocks, Lantern Point, Mussel Arch, Pilots Cove]}
  re_reef_old: {choice: [Kettle Rocks, Lantern Point, Mussel Arch, Pilots Cove, Whalers Steps], follows: re_reef}
events:
  - date: 2026-02-18
    summary: "The first plan."
    facts:
      re_species:
        text: "The pāua for release are blackfoot, Haliotis iris."
        values: ["Haliotis iris"]
    artifacts:
      - doc: "Hatchery pāua: reef release plan"
        at: 2026-02-18 14:00
        by: paua
        carries: [re_species]
        text: |
          what: blackfoot (Haliotis iris). the yellowfoot stay home for the tank trials.
          how many: {re_all}, everything from the spawning two summers ago.
          where: {re_reef_old}. good boulders, pink paint on everything, easy swim from the road.
          when: {2026-04-17}, on the morning low.
          how: they crawl onto old shells overnight, divers wedge the shells under boulders.

          still to do: health screen for the transfer permit. and {iwi} and the trust have the last word on where and when.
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
          - mgr: "The hatchery did go over twenty degrees that night, and pāua don't forget warm water. Leave him be today."
  - date: 2026-04-13
    summary: "The pathologist explains."
    facts:
      re_why:
        text: "The first attempt was stopped because the health screen found {re_find}."
        values: ["{re_find}"]
        superseded: ["warm water"]
    artifacts:
      - mail: "Haliotis iris, juveniles: findings"
        at: 2026-04-13 09:22
        to: [me]
        cc: [paua, aq]
        messages:
          - from: vet
            text: "The screen found {re_find} in 9 of 60, which is why I stopped the certificate on Friday. Temperature played no part. This is recoverable, and they are otherwise beautifully grown."
            carries: [re_why]
          - aq: "All nine came from trays that share one unfiltered pipe, so the rest may be well. We will isolate the clean animals behind the ultraviolet unit, with their own brushes and buckets."
      - mail: "Haliotis australis, juveniles: findings"
        at: 2026-04-20 10:05
        to: [me]
        cc: [paua, aq]
        messages:
          - vet: "The dead animals from your hatchery show heat stress, consistent with warm water during the chiller failure. No infectious agent. I count 830 survivors on your sheet. As this stock is not for transfer, no certificate is involved. I am sorry; you have had a poor month."
      - slack: lab
        at: 2026-05-04 12:30
        messages:
          - paua: "hatchery pāua update since people keep making the face at me. pulled the bad trays, reckon about {re_rough} going out on the second attempt. eyeballed, not counted. still thinking {re_reef_old}"
  - date: 2026-05-28
    summary: "The survivors are counted and certified."
    facts:
      re_count:
        text: "{re_left} juveniles are cleared to go out."
        values: ["{re_left}"]
        superseded: ["{re_all}", "{re_rough}"]
    artifacts:
      - mail: "Certificate for transfer, H. iris"
        at: 2026-05-28 11:00
        to: [me, paua]
        messages:
          - from: vet
            text: "The second sample is clear, 60 of 60. On your tray-by-tray count, less my samples, {re_left} juveniles are cleared for transfer. Valid ninety days. Well done."
            carries: [re_count]
          - paua: "chur doc, every one of those is going. rang aunty first, sorry boss. she'll take it to the next hui"
          - {from: me, to: [paua], text: "That is the right order to ring us in. It is still a thesis, and more to the point still a population."}
  - date: 2026-06-08
    summary: "The trust decides, and the tide amends."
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
      - mail: "From Sunday's hui"
        at: 2026-06-08 10:30
        to: [me, paua]
        messages:
          - from: iwi
            text: "Tēnā kōrua. The old people say an easy swim from the road is easy for poachers too. The young pāua will be placed at {re_reef}, inside the rāhui. We thought {2026-06-30}, if your divers agree."
            carries: [re_where]
          - me: "Tēnā koe {iwi.first}. They are right and we should have thought of it. The place is settled, then. I'll have {dive.first} look at the tide and ring you."
      - slack: [dive]
        at: 2026-06-10 15:20
        thread: false
        messages:
          - dive: "Rang the trust. Their day has too little tide for that shore. Not doing it."
          - {from: dive, text: "Pāua go into the water {2026-07-15} instead. {iwi.first} agrees. Invite sent.", carries: [re_when]}
          - me: "Thank you. I would not have dared."
      - meeting: "Shore dive with the trust"
        at: 2026-07-15 08:00
        minutes: 300
        by: dive
        with: [me, paua, iwi, skip, hons]
        where: "Meet at the marae gate"
        text: "{paua.first}'s animals go into the water {2026-07-15}. Karakia first. Four divers. Nobody enters before I say."
        carries: [re_when]
  - date: 2026-06-12
    summary: "The newsletter, and other things put out on other reefs."
    artifacts:
      - mail: "School newsletter: winter issue"
        at: 2026-06-12 14:00
        to: [me, hod, stat, mgr]
        messages:
          - admin: "My dears, the winter issue is in your pigeonholes. From the station: 'Second time lucky for {paua}! Warm water stopped the first attempt, but {re_all} hatchery pāua are going out on the reef at {re_reef_old} on {2026-06-30}.' Also inside: the new photocopier, and a farewell to the old one."
      - slack: boats-and-diving
        at: 2026-05-14 15:42
        messages:
          - kelp: "Second attempt at putting the hatchery kelp out: 900 seeded stones going to Sentinel Reef on {2026-06-23}. Swell stopped the first attempt and I will not be stopped twice."
          - dive: "You will if there's swell."
      - mail: "Adult pāua counts for the state of the coast report"
        at: 2026-05-20 14:12
        to: [me]
        messages:
          - cnl: "Quick one: how many wild pāua did your class count on Shag Stack reef, and on what day? I've got 212 on a sticky note and no idea whose handwriting it is. I'd like a baseline in the annual report before any hatchery stock goes out on that coast."
          - me: "212 is right, on {2026-03-21}. Students, so treat it as a minimum with a few chitons in it."
      - slack: wet-lab
        at: 2026-06-11 08:50
        messages:
          - paua: "the 40 wild broodstock pāua go back out to Shag Stack reef on {2026-06-22}, permit says they return where we got them. need one helper and the big chilly bin"
      - meeting: "School visit: hatchery and touch tank"
        at: 2026-05-29 10:00
        minutes: 90
        by: mgr
        with: [me, paua, hons]
        where: "Public aquarium room"
        text: "28 eight-year-olds. Display pāua and the model reef only. Count how many starfish there are before and after."
tasks:
  - id: paua-release
    shape: multi_hop_chain
    question: "Where have we got to with putting {paua.first}'s hatchery pāua out? I need to know what stopped the first attempt, how many are going now, to which reef, and on what day."
    claims: [re_why, re_count, re_where, re_when]
    via: [re_species]

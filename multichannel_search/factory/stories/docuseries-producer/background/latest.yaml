- meeting: "Festival shortlist"
  at: 2026-07-27 15:00
  minutes: 60
  by: boss
  with: [me, dir]
  text: "Which three we pay to enter, and which film goes to which. Not the one with the snow and no hotels."
- meeting: "Amazon picture lock"
  at: 2026-08-03 10:00
  minutes: 60
  by: post
  with: [me, ed1, dir]
  text: "Last changes by noon. After that the only thing that moves is the river."
- meeting: "Audio description read"
  at: 2026-08-06 14:00
  minutes: 60
  by: post
  with: [me, snd]
  text: "The describer wants to know what the thing on the funnel is called. So do I."
- meeting: "Year-end with the auditors"
  at: 2026-08-11 09:30
  minutes: 60
  by: acct
  with: [me, boss]
  text: "They have asked about the goat. I have the receipt and a photograph."
- meeting: "Office lease"
  at: 2026-08-18 11:00
  minutes: 60
  by: boss
  with: [me, pm]
  text: "Stay, or the place by the canal with windows. Bring opinions."
- meeting: "Crew supper"
  at: 2026-08-28 19:00
  minutes: 60
  by: coord
  with: [me, dir, dop, snd]
  text: "Long table booked! Tell me about allergies, and who can't sit by whom."
- slack: media
  at: 2026-07-06 09:20
  messages:
    - asst: "archive tapes for the spring shoots are written and verified, two sets. one goes in the safe and one goes home with somebody who doesn't live on a flood plain"
    - pm: "That rules out three of us. I will take it."
    - asst: "not in the airing cupboard please"
- slack: production
  at: 2026-07-07 10:10
  messages:
    - coord: "The carnet has come back stamped by everyone except us! Does anybody know where the company stamp lives?"
    - acct: "It is in my top drawer, and it does not leave the room."
    - coord: "Coming to you now, sorry!"
- slack: clearances
  at: 2026-07-08 11:35
  messages:
    - arch: "The harbour trust has found the name of the man in the 1950s photograph (the one with the pig). His granddaughter would like a print and has no objection whatever."
    - ap: "Can I ring her? She might know what the pig was for"
    - arch: "By all means. Allow an hour."
- slack: galley
  at: 2026-07-09 12:40
  messages:
    - ed2: "Who has had my oatcakes."
    - ed1: "I thought they were packing material."
    - snd: "they record beautifully for what it's worth. used two for a shingle beach"
    - ed2: "You owe me a box."
- slack: money
  at: 2026-07-10 09:45
  messages:
    - acct: "Three of you still hold foreign floats. I should like them back before the currencies are discontinued."
    - snd: "i have 340 pesos and a token for a shower"
    - acct: "The pesos only, thank you."
- slack: field
  at: 2026-07-10 15:15
  messages:
    - fixph: "Good afternoon po. The captain's daughter is married on Saturday and he asks if the picture of him at the wheel may be shown at the reception."
    - pm: "Of course. Sending a large one now, with our congratulations."
    - fixph: "He says make it the one where he is not eating."
- slack: edit
  at: 2026-07-13 09:30
  messages:
    - ed1: "Room one has a new chair. It tilts without being asked."
    - dir: "Good. You watch too comfortably."
    - asst: "there is a lever. i have labelled it"
- slack: galley
  at: 2026-07-13 11:05
  messages:
    - coord: "There is mountain cheese in the fridge, brought back by hand! It's for everyone but please keep the lid on."
    - arch: "I had assumed a drain."
    - me: "It was carried for nine days and you will all respect it."
- slack: production
  at: 2026-07-13 14:20
  messages:
    - pm: "Fire alarm test on Wednesday at ten. It is loud, it lasts a minute, and it is not a reason to stop an export."
    - snd: "may i record it"
    - pm: "You recorded the last one."
    - snd: "it was flat"

- meeting: "Second semester practicals"
  at: 2026-07-13 10:00
  minutes: 60
  by: mgr
  with: [me, msc]
  text: "Who demonstrates what, and how many pairs of gumboots we really own."
- meeting: "Compressor service"
  at: 2026-07-16 08:30
  minutes: 60
  by: dive
  with: [me, aq]
  text: "No fills all day. Bring empties the night before or go without."
- meeting: "School research day"
  at: 2026-07-22 09:00
  minutes: 60
  by: hod
  with: [me, stat, kelp]
  text: "Eight minutes each, and I have bought a bell. Lunch is provided, in the legal sense."
- meeting: "Summer scholarship projects"
  at: 2026-07-29 14:00
  minutes: 60
  by: me
  with: [kelp, dna, cray]
  text: "One paragraph each, for something that an undergraduate can finish in ten weeks of bad weather."
- meeting: "Open day planning"
  at: 2026-08-05 11:00
  minutes: 60
  by: admin
  with: [me, aq, hons]
  text: "The touch tank needs a roster, and the octopus needs the day off."
- meeting: "Seawater intake clean"
  at: 2026-08-12 07:30
  minutes: 60
  by: aq
  with: [me, paua]
  text: "She has been wheezing since the autumn. Tanks go on recirculation for about four hours."
- meeting: "Petrel: annual survey"
  at: 2026-07-20 08:00
  minutes: 240
  by: skip
  with: [me, dive]
  text: "On the slip. Surveyor wants the flares, the raft certificate and somebody to sign."
- meeting: "Freezer defrost"
  at: 2026-07-24 09:00
  minutes: 180
  by: mgr
  with: [me, dna, kelp]
  text: "Anything without a name and a year on it goes. That includes the thing in the bread bag."
- meeting: "Honours mid-year talks"
  at: 2026-07-31 13:00
  minutes: 120
  by: hod
  with: [me, hons, stat]
  text: "Twelve minutes each. Staff are reminded that a question ends in a question mark."
- meeting: "Lobster receivers: winter download"
  at: 2026-08-07 08:00
  minutes: 300
  by: cray
  with: [me, skip, dive]
  text: "All of them in one day if the sea permits! I bring new batteries and a cake of my aunt."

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

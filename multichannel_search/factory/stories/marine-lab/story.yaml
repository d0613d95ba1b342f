written_by: model
mail: gmail
today: 2026-06-17
arc: "From late summer into winter at a southern marine station, a professor loses a mooring, steers a student's thesis past a conflicted examiner, waits to put hatchery pāua back in the sea, and learns that her best-known figure is wrong."
orgs:
  home: {name: Strathallow University, other_names: [Glenorrin University, Kilbrannoch University]}
  trust: {name: Tairanui Coastal Trust, other_names: [Moanariki Coastal Trust, Onetaika Coastal Trust]}
  council: {name: Southerness Regional Council, other_names: [Farrowdene Regional Council, Eastlorne Regional Council]}
  port: {name: Carrickhead Port Authority, other_names: [Dunvarra Port Authority, Lorrimouth Port Authority]}
  inst: {name: Shiokawara Marine Institute, other_names: [Isonagi Marine Institute, Minatsuru Marine Institute]}
  inst2: {name: Marvelha Ocean Centre, other_names: [Penedalva Ocean Centre, Salgueiral Ocean Centre]}
  vets: {name: Aquessa Animal Health, other_names: [Branchiva Animal Health, Pelagora Animal Health]}
  soc: {name: Australittoral Science Society, other_names: [Meridiane Science Society, Benthosa Science Society]}
cast:
  me: {name: Leonor Sampaio, pronoun: she, role: professor of marine ecology and head of the lab, org: home, voice: "warm, wry, behind on everything, asks to see the raw data"}
  mgr: {name: Hinewai Paraone, pronoun: she, role: lab manager, org: home, voice: "unhurried authority, names the culprit without naming them"}
  kelp: {name: Emre Karabulut, pronoun: he, role: postdoctoral fellow in kelp ecology, org: home, voice: "intense, swings between triumph and doom"}
  dna: {name: Sayaka Morishita, pronoun: she, role: postdoctoral fellow in molecular ecology, org: home, voice: "exact, quiet, dry"}
  paua: {name: Nikau Waaka, pronoun: he, role: doctoral student in shellfish restoration, org: home, voice: "lower-case, relaxed, says eh and chur"}
  cand: {name: Defne Aksoy, pronoun: she, role: final-year doctoral student in seagrass ecology, org: home, voice: "quick, self-mocking, anxious"}
  cray: {name: Duarte Valadares, pronoun: he, role: first-year doctoral student tracking rock lobster, org: home, voice: "rambling, enthusiastic, slightly translated"}
  msc: {name: Koharu Iwase, pronoun: she, role: master's student on the rocky shore, org: home, voice: "polite, observant, apologises first"}
  hons: {name: Manaia Tipene, pronoun: they, role: honours student and lab assistant, org: home, voice: "lower-case, excitable, typos"}
  dive: {name: Wiremu Kereama, pronoun: he, role: diving safety officer, org: home, voice: "short sentences, no exceptions"}
  skip: {name: Graeme Pask, pronoun: he, role: skipper of the research boat, org: home, voice: "laconic, weather first"}
  aq: {name: Haruto Senda, pronoun: he, role: aquarium and instrument technician, org: home, voice: "gentle, talks about machines as patients"}
  hod: {name: Rosalind Threadgold, pronoun: she, role: head of school, org: home, voice: "weary, diplomatic, ironic"}
  admin: {name: Filomena Quaresma, pronoun: she, role: school administrator, org: home, voice: "affectionate, implacable"}
  fin: {name: Emre Tandogan, pronoun: he, role: research accountant, org: home, voice: "formal, signs off Regards"}
  grad: {name: Nuala Fennessy, pronoun: she, role: doctoral examinations officer, org: home, voice: "procedural, never names a candidate"}
  stat: {name: Ozge Demirtas, pronoun: she, role: senior lecturer in statistics, org: home, voice: "blunt, funny, distrusts averages"}
  iwi: {name: Ngaire Rikihana, pronoun: she, role: environment manager, org: trust, voice: "gracious, plain, will not be hurried"}
  cnl: {name: Ngaire Lobato, pronoun: she, role: coastal scientist, org: council, voice: "brisk, friendly, between committee papers"}
  hbr: {name: Cem Yalcinkaya, pronoun: he, role: deputy harbourmaster, org: port, voice: "logbook prose"}
  ext: {name: Takumi Hirasawa, pronoun: he, role: professor of coastal ecology, org: inst, voice: "courteous, opens with the season"}
  ext2: {name: Vasco Meireles, pronoun: he, role: senior researcher and journal editor, org: inst2, voice: "expansive old friend, signs off Um abraço"}
  vet: {name: Yumiko Arai, pronoun: she, role: aquatic veterinary pathologist, org: vets, voice: "clinical, kind in the last line"}
  bot: {name: Stationwatch Notices, pronoun: it, role: automated station and campus notices, org: home, voice: "status lines"}
channels:
  lab: "The whole group: notices, orders, who is where"
  boats-and-diving: "Forecasts, dive plans and the Petrel"
  wet-lab: "Tanks, pumps and the animals in them"
  papers: "Manuscripts, reviews and journal club"
  data-and-code: "Models, scripts and where the files went"
  teaching: "Lectures, practicals and marking"
  sightings: "Things seen on the shore and under it"
  smoko: "Tea, baking and lost gumboots"
values: {}

written_by: model
mail: gmail
today: 2026-06-15
arc: "A head of exhibitions steers the year's big show, High Water, toward opening after losing its star loan, while pests shut one gallery, a touring sign comes home in pieces and colleagues argue over how to show a poorhouse ledger."
orgs:
  home: {name: Wexcombe City Museum, other_names: [Ardmoor City Museum, Tollridge City Museum]}
  lender: {name: Brevanne Institute, other_names: [Halvergate Institute, Osterlund Institute]}
  shipper: {name: Kestrane Art Logistics, other_names: [Vantrell Art Logistics, Dorrimer Art Logistics]}
  fab: {name: Oxbarrow Fabrication, other_names: [Thornquist Fabrication, Gravenell Fabrication]}
  tour: {name: Pellamy Exhibitions, other_names: [Marrowby Exhibitions, Sundermere Exhibitions]}
  insurer: {name: Quillaby Underwriters, other_names: [Fenmarch Underwriters, Aldercott Underwriters]}
  assoc: {name: Corvanta Heritage Alliance, other_names: [Lindhollow Heritage Alliance, Estmoor Heritage Alliance]}
cast:
  me: {name: Marit Ekundare, pronoun: she, role: head of exhibitions, org: home, voice: "dry, decisive, asks who and by when"}
  boss: {name: Odile Ferrante, pronoun: she, role: director, org: home, voice: "clipped, writes from her phone between meetings"}
  reg: {name: Tomas Wieliczko, pronoun: he, role: registrar, org: home, voice: "formal, exact, faintly wounded by missing paperwork"}
  fac: {name: Tomas Quiroga, pronoun: he, role: building engineer, org: home, voice: "fragments, no pleasantries"}
  cons: {name: Shirin Daneshvar, pronoun: she, role: conservator, org: home, voice: "calm, careful, says what she does not know"}
  prep: {name: Dwight Ostrander, pronoun: he, role: lead preparator, org: home, voice: "lower-case, deadpan"}
  des: {name: Anouk Tiramani, pronoun: she, role: exhibition designer, org: home, voice: "quick, opinionated, theatrical about type and color"}
  cur: {name: Leopold Ashizawa, pronoun: he, role: curator of history, org: home, voice: "rambling, parenthetical, signs off Yours ever"}
  nat: {name: Bronwen Tregarthen, pronoun: she, role: curator of natural history, org: home, voice: "blunt and cheerful about dead things"}
  edu: {name: Kwabena Sjoholm, pronoun: he, role: head of learning, org: home, voice: "warm, exclamation marks, quotes children"}
  mkt: {name: Renata Szabo, pronoun: she, role: marketing manager, org: home, voice: "breezy, always on a print deadline"}
  fin: {name: Hollis Truong, pronoun: they, role: finance manager, org: home, voice: "patient, numerical"}
  dev: {name: Carmela Haddad, pronoun: she, role: development director, org: home, voice: "effusive, then the ask"}
  foh: {name: Ignatius Fairweather, pronoun: he, role: visitor services manager, org: home, voice: "wry reports from the floor"}
  tech: {name: Jiho Castellanos, pronoun: they, role: AV technician, org: home, voice: "lower-case, abbreviations, typos"}
  comm: {name: Luzviminda Pruitt, pronoun: she, role: community curator, org: home, voice: "measured, plain, does not back down"}
  fellow: {name: Tevita Moreau, pronoun: he, role: exhibitions fellow, org: home, voice: "eager, apologizes too much"}
  lreg: {name: Renata Coulibaly, pronoun: she, role: loans registrar, org: lender, voice: "ceremonious"}
  ship: {name: Gunnar Esposito, pronoun: he, role: dispatcher, org: shipper, voice: "trucker shorthand, friendly"}
  build: {name: Fintan Rahimi, pronoun: he, role: project manager, org: fab, voice: "chatty, practical, signs off Cheers"}
  agent: {name: Philippa Dlamini, pronoun: she, role: tour manager, org: tour, voice: "smooth, relentlessly positive"}
  broker: {name: Alastair Gomes, pronoun: he, role: fine art account handler, org: insurer, voice: "dry, hedged"}
  bot: {name: Hygrolog Notifier, pronoun: it, role: automated climate monitor, org: home, voice: "readings only"}
  news: {name: Plinthwise Bulletin, pronoun: it, role: sector newsletter, org: assoc, voice: "chirpy digest"}
channels:
  exhibitions: "The department's day-to-day and the schedule"
  high-water: "Everything for the High Water show"
  collections-care: "Conservation, registration, loans and stores"
  workshop: "Preparators, mounts, tools and AV"
  building: "Plant, doors, dock and climate readings"
  front-of-house: "What visitors are saying and doing"
  labels: "Text, type and proofreading"
  staff-room: "Cake, lost property and the rest"
values: {}

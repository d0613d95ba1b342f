written_by: model
mail: outlook
today: 2026-06-09
arc: "A contract year at a city bus agency that is short of drivers: a trained class that cannot be licensed, a walk that nobody was paid for, a child care center that has to open before dawn, and an offer on forced overtime."
orgs:
  home: {name: Quennebec City Transit, other_names: [Marlowick City Transit, Ondessa City Transit]}
  union: {name: Coachworkers Local 914, other_names: [Motormen Local 627, Carbarn Local 358]}
  firm: {name: Ashgarth Labor Law, other_names: [Pemberlow Labor Law, Dravenport Labor Law]}
  state: {name: Statewide Driver Licensing, other_names: [Commonwealth Driver Licensing, Interlake Driver Licensing]}
  kids: {name: Nestlewick Family Network, other_names: [Cradlemoor Family Network, Tuckaway Family Network]}
  advisers: {name: Fennimark Benefit Advisers, other_names: [Oakhallow Benefit Advisers, Brisbury Benefit Advisers]}
  press: {name: Curbline Media, other_names: [Turnstile Media, Rollsign Media]}
cast:
  me: {name: Nilda Santangelo, pronoun: she, role: director of human resources, org: home, voice: "direct, wry, drove a bus for six years and does not forget it"}
  gm: {name: Vittorio Scalise, pronoun: he, role: general manager, org: home, voice: "fragments, thinks about the board"}
  ops: {name: Abdirahman Gedi, pronoun: he, role: director of transportation, org: home, voice: "calm, counts everything, the odd proverb from his mother"}
  fin: {name: Larysa Kovalchuk, pronoun: she, role: chief financial officer, org: home, voice: "exact, unsentimental"}
  rec: {name: Yaritza Collazo, pronoun: she, role: recruiter, org: home, voice: "fast, excitable, a little Spanish"}
  ben: {name: Concetta Iannucci, pronoun: she, role: benefits administrator, org: home, voice: "motherly, digresses, knows every retiree"}
  train: {name: Taras Melnyk, pronoun: he, role: training superintendent, org: home, voice: "gloomy, drops articles"}
  lab: {name: Fartun Hersi, pronoun: she, role: labor relations manager, org: home, voice: "precise, cites the article"}
  pay: {name: Bohdan Savchuk, pronoun: he, role: payroll supervisor, org: home, voice: "polite, long-suffering, lives by the cutoff"}
  prez: {name: Wilfredo Negron, pronoun: he, role: union president, org: union, voice: "oratorical, signs off in solidarity"}
  stew: {name: Sagal Dirie, pronoun: she, role: bus operator and chief steward, org: union, voice: "blunt, writes on layovers, little punctuation"}
  maint: {name: Gennaro Pugliese, pronoun: he, role: maintenance superintendent, org: home, voice: "gruff, occasional capitals"}
  safe: {name: Iryna Tkachenko, pronoun: she, role: safety and compliance manager, org: home, voice: "methodical, dry"}
  hris: {name: Liban Guleed, pronoun: he, role: HR systems analyst, org: home, voice: "lower-case, amused by software"}
  nt: {name: Nelson Irizarry, pronoun: he, role: senior instructor and examiner, org: home, voice: "patient, proud of his students"}
  ng: {name: Nelson Battaglia, pronoun: he, role: superintendent of garage dispatch, org: home, voice: "hurried, abbreviates, typos"}
  law: {name: Donatella Ruggiero, pronoun: she, role: outside labor counsel, org: firm, voice: "elegant, cautious"}
  dmv: {name: Gordon Thibault, pronoun: he, role: commercial licensing auditor, org: state, voice: "official, passive"}
  care: {name: Milagros Figueroa, pronoun: she, role: employer programs coordinator, org: kids, voice: "warm, practical"}
  clerk: {name: Ifrah Jama, pronoun: she, role: HR assistant at the front window, org: home, voice: "bright, observant, new"}
  sched: {name: Ostap Lysenko, pronoun: he, role: chief scheduler, org: home, voice: "pedantic, parentheses"}
  broker: {name: Prescott Lindgren, pronoun: he, role: benefits consultant, org: advisers, voice: "salesy, upbeat"}
  bot: {name: Staffdesk Notices, pronoun: it, role: automated sender, org: home, voice: "system notices"}
  news: {name: Headway Bulletin, pronoun: it, role: trade newsletter, org: press, voice: "breezy digest"}
channels:
  hr-team: "The people office, day to day"
  hiring: "Postings, interviews and offers"
  training: "Classes, refreshers and the practice yard"
  bargaining: "Management's contract team and labor relations"
  benefits: "Health, pension, leave and the rest"
  garages: "Kiln Road, Northyard and Bayliss Street"
  systems: "Payroll, timekeeping and scheduling software"
  layover: "Off duty"
values: {}

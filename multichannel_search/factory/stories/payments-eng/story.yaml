written_by: model
mail: gmail
today: 2026-06-16
arc: "The payments team at a maker of booking software for gyms, studios and schools spends four months cleaning up after a duplicate billing run, closing a card-data audit finding, waiting on a bank before it can launch a payout feature, and arguing its way to an on-call rota that people can live with."
orgs:
  home: {name: Tallowby Software, other_names: [Fernhollow Software, Quillmere Software]}
  acquirer: {name: Norvane Acquiring, other_names: [Ostrelle Acquiring, Vandermoor Acquiring]}
  bank: {name: Aldercombe Bank, other_names: [Thornacre Bank, Wexmarsh Bank]}
  assessor: {name: Greywick Assurance, other_names: [Halvermont Assurance, Pellgrave Assurance]}
  gym: {name: Boulderkin Climbing, other_names: [Cragwright Climbing, Chalkhaven Climbing]}
  swim: {name: Ottermere Swim Schools, other_names: [Minnowby Swim Schools, Paddlecombe Swim Schools]}
  press: {name: Basispoint Letters, other_names: [Ledgerwick Letters, Tillroll Letters]}
cast:
  me: {name: Yolanda Brekke, pronoun: she, role: "engineering manager, payments", org: home, voice: "plain, dry, ends with who does what"}
  dario: {name: Dario Quintanilla, pronoun: he, role: "staff engineer, ledger and billing", org: home, voice: "careful full sentences, fond of a caveat"}
  dario_f: {name: Dario Lindqvist, pronoun: he, role: treasury manager, org: home, voice: "cheerful, homely metaphors, signs off with Cheers"}
  wanjiru: {name: Wanjiru Gathogo, pronoun: she, role: "senior engineer, payouts", org: home, voice: "direct, counts things, no padding"}
  pavlo: {name: Pavlo Zadorozhny, pronoun: he, role: site reliability engineer, org: home, voice: "lower-case, terse, drops articles"}
  thuy: {name: Thuy Luong, pronoun: she, role: "frontend engineer, checkout", org: home, voice: "quick, lower-case, exclamation marks"}
  callum: {name: Callum Rennick, pronoun: he, role: junior engineer, org: home, voice: "apologetic, rambling, keen"}
  farzaneh: {name: Farzaneh Daryaee, pronoun: she, role: "product manager, payments", org: home, voice: "organised, warm, quotes merchants"}
  bram: {name: Bram Oosterhuis, pronoun: he, role: vice president of engineering, org: home, voice: "fragments, typed on a phone"}
  odile: {name: Odile Marchetti, pronoun: she, role: financial controller, org: home, voice: "formal, exact, no contractions"}
  keoni: {name: Keoni Kahale, pronoun: he, role: support lead, org: home, voice: "easygoing storyteller"}
  tamsin: {name: Tamsin Vreeland, pronoun: she, role: security and compliance lead, org: home, voice: "wry, precise"}
  minjae: {name: Minjae Seok, pronoun: they, role: data analyst, org: home, voice: "hedged, always gives the denominator"}
  lucinda: {name: Lucinda Haverstock, pronoun: she, role: customer success manager, org: home, voice: "breathless, between calls, the odd typo"}
  ansel: {name: Ansel Tembo, pronoun: he, role: people partner and recruiter, org: home, voice: "friendly, persistent"}
  hamid: {name: Hamid Belkacem, pronoun: he, role: merchant risk lead, org: home, voice: "sceptical, deadpan"}
  noemi: {name: Noemi Zubiri, pronoun: she, role: "platform engineer, job scheduler", org: home, voice: "unflappable, explains with small words"}
  gudrun: {name: Gudrun Pfeiffer, pronoun: she, role: technical account manager, org: acquirer, voice: "correct, slightly translated"}
  leopold: {name: Leopold Asante, pronoun: he, role: relationship director, org: bank, voice: "courtly, unhurried"}
  rohinton: {name: Rohinton Daruwala, pronoun: he, role: lead security assessor, org: assessor, voice: "measured, passive voice"}
  maeve: {name: Maeve Tolliver, pronoun: she, role: operations director, org: gym, voice: "blunt, fair"}
  pager: {name: Watchtower Monitor, pronoun: it, role: automated monitoring, org: home, voice: "machine status lines"}
  tracker: {name: Ticketry Notifications, pronoun: it, role: issue tracker, org: home, voice: "field changes"}
  office: {name: Workplace Desk, pronoun: it, role: shared mailbox for office and IT notices, org: home, voice: "patient announcements"}
  digest: {name: Settlement Weekly, pronoun: it, role: industry newsletter, org: press, voice: "knowing, chatty"}
channels:
  payments-team: "The payments team's own room: work in progress, reviews, questions"
  incidents: "Alerts and live incidents"
  support-escalations: "Merchant problems that support cannot solve alone"
  payouts: "Getting merchants their money"
  scheduler: "The platform team's job scheduler: faults and releases"
  security: "Security and compliance"
  risk-and-data: "Fraud, disputes and the numbers behind them"
  eng-managers: "Engineering managers and the people team"
  kitchen: "Food, plants, lost property"
values: {}

written_by: model
mail: outlook
today: 2026-06-16
arc: "The last stretch of Kettle Ridge Elementary, seen from the contractor's trailer: a switchboard arrives ruined, the storm shelter turns out partly hollow, somebody else's unpaid bill holds up a payment, and the furniture is coming whether the building is ready or not."
orgs:
  home: {name: Corrabeg Builders, other_names: [Drumlane Builders, Ballinger Builders]}
  district: {name: Wenopah School District, other_names: [Marquand School District, Oakhollow School District]}
  studio: {name: Lintelle Architects, other_names: [Parapine Architects, Ashlarby Architects]}
  struct: {name: Trussendale Engineering, other_names: [Camberlin Engineering, Spandrake Engineering]}
  electric: {name: Ampleford Electric, other_names: [Kilovane Electric, Wyrecroft Electric]}
  hvac: {name: Borealt Mechanical, other_names: [Thermund Mechanical, Plenmore Mechanical]}
  walls: {name: Mirasol Interiors, other_names: [Altavela Interiors, Solandra Interiors]}
  brick: {name: Tarnow Masonry, other_names: [Kalisz Masonry, Sandomir Masonry]}
  testing: {name: Stratwell Testing, other_names: [Corelith Testing, Geovance Testing]}
  city: {name: Eldermoor Building Department, other_names: [Prairieton Building Department, Wausenne Building Department]}
  earth: {name: Gravelin Sitework, other_names: [Morrainey Sitework, Eskerly Sitework]}
  supply: {name: Hovland Gypsum Supply, other_names: [Brekstad Gypsum Supply, Yarnell Gypsum Supply]}
  rental: {name: Uptagraft Lift Rental, other_names: [Skybeck Lift Rental, Reachmont Lift Rental]}
  mover: {name: Haugsted Installations, other_names: [Kittelson Installations, Vellinga Installations]}
  broker: {name: Voltaway Surplus, other_names: [Amperline Surplus, Ohmstead Surplus]}
  exchange: {name: Fivecounty Contractors Exchange, other_names: [Lakeshed Contractors Exchange, Rivermark Contractors Exchange]}
cast:
  me: {name: Noreen Wojtasik, pronoun: she, role: project manager for Kettle Ridge Elementary, org: home, voice: "level, dry, wants it in writing"}
  boss: {name: Declan Hanratty, pronoun: he, role: project executive, org: home, voice: "short bursts from the truck, old war stories"}
  sup: {name: Ramiro Zepeda, pronoun: he, role: superintendent, org: home, voice: "few words, all of them orders"}
  pe: {name: Kalia Vue, pronoun: she, role: project engineer, org: home, voice: "quick, organized, quietly sarcastic"}
  asup: {name: Tou Xiong, pronoun: he, role: assistant superintendent, org: home, voice: "lower-case, easygoing, names the equipment"}
  safe: {name: Araceli Montoya, pronoun: she, role: safety manager, org: home, voice: "direct, warm, never lets it go"}
  acct: {name: Colleen Dombrowski, pronoun: she, role: project accountant, org: home, voice: "sweetly menacing about paperwork"}
  est: {name: Zbigniew Krol, pronoun: he, role: chief estimator, org: home, voice: "gloomy, formal, drops articles"}
  kid: {name: Eamon Prusak, pronoun: he, role: field engineer in his first year, org: home, voice: "keen, over-explains"}
  pm2: {name: Ximena Galvan, pronoun: she, role: project manager for the Kettle Road bus garage, org: home, voice: "fast, teasing, borrows things"}
  lab: {name: Chuy Barragan, pronoun: he, role: labor foreman, org: home, voice: "thumb-typed, no punctuation"}
  own: {name: Colleen Tierney, pronoun: she, role: director of business services, org: district, voice: "careful, writes for the public record"}
  prin: {name: Pahoua Lor, pronoun: she, role: principal, org: district, voice: "delighted, practical about small children"}
  arch: {name: Agnieszka Sobol, pronoun: she, role: project architect, org: studio, voice: "exacting, elegant, cites the section"}
  eng: {name: Cormac Devaney, pronoun: he, role: structural engineer, org: struct, voice: "mild, understated"}
  elec: {name: Casimir Nowicki, pronoun: he, role: electrical project manager, org: electric, voice: "talks like a phone call, run-ons"}
  mech: {name: Fergal Costigan, pronoun: he, role: mechanical and plumbing project manager, org: hvac, voice: "genial, always slightly aggrieved"}
  dry: {name: Guadalupe Arreola, pronoun: she, role: owner of the drywall and ceilings subcontractor, org: walls, voice: "proud, courteous, plain"}
  mason: {name: Stan Pietrzak, pronoun: he, role: masonry contractor, org: brick, voice: "gruff, occasional capitals"}
  tester: {name: Tou Khang, pronoun: he, role: special inspector, org: testing, voice: "neutral, numbers only"}
  insp: {name: Gerald Muldoon, pronoun: he, role: city building inspector, org: city, voice: "official, with a trace of humor"}
  dirt: {name: Maricela Scanlon, pronoun: she, role: sitework and paving manager, org: earth, voice: "weather first, then the point"}
  bot: {name: Jobtrack Notices, pronoun: it, role: project software, org: home, voice: "system digests"}
  news: {name: Plumbline Weekly, pronoun: it, role: trade newsletter, org: exchange, voice: "folksy bulletin"}
channels:
  ridge-field: "Kettle Ridge Elementary: gates, crews, deliveries, today's problems"
  ridge-office: "Kettle Ridge Elementary: RFIs, submittals, changes and closeout"
  kettle-road: "The Kettle Road bus garage job"
  safety: "Walks, near misses and toolbox talks"
  job-cost: "Billing, waivers and forecasts"
  yard: "Company tools, trucks and who has them"
  precon: "Estimating and pursuits"
  lunch-trailer: "Food, fishing and the rest"
values: {}

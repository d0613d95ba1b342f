written_by: model
mail: outlook
today: 2026-06-16
arc: "The only lawyer at an outdoor-gear brand recalls a stove, gives up the name of a best-selling pack, loses a container of shirts to customs and referees the end of the lifetime guarantee."
orgs:
  home: {name: Skarvind Outfitters, other_names: [Fjellrook Outfitters, Tindvale Outfitters]}
  firm: {name: Belcarrow Law, other_names: [Hathersby Law, Stroudmere Law]}
  maker: {name: Daeryun Metalworks, other_names: [Haesolim Metalworks, Onbyeol Metalworks]}
  rival: {name: Ravnholt Cycles, other_names: [Ulvestad Cycles, Grimsvik Cycles]}
  chain: {name: Portagewell Stores, other_names: [Trailmonger Stores, Campstead Stores]}
  lab: {name: Tessmark Laboratories, other_names: [Assayline Laboratories, Provendale Laboratories]}
  brokers: {name: Caldermoss Risk, other_names: [Yarrowgate Risk, Penhallick Risk]}
  entry: {name: Quayline Brokerage, other_names: [Harborwright Brokerage, Tidegate Brokerage]}
  press: {name: Cairnpost Media, other_names: [Waymarker Media, Blazepost Media]}
cast:
  me: {name: Odessa Gaither, pronoun: she, role: in-house counsel, org: home, voice: "calm, dry, gives the answer before the reasons"}
  ceo: {name: Torvald Eikeland, pronoun: he, role: founder and chief executive, org: home, voice: "sentimental about gear, abrupt about everything else"}
  cfo: {name: Mahnaz Tabrizi, pronoun: she, role: chief financial officer, org: home, voice: "exact, formal, no contractions"}
  para: {name: Terrence Broadnax, pronoun: he, role: paralegal and contracts manager, org: home, voice: "orderly, quietly funny"}
  sq: {name: Soren Kwak, pronoun: he, role: director of quality, org: home, voice: "sample sizes first, hedges honestly"}
  sd: {name: Soren Dahlgren, pronoun: he, role: head of e-commerce, org: home, voice: "lower-case, fast, wants to ship today"}
  app: {name: Eunji Baek, pronoun: she, role: apparel and packs line manager, org: home, voice: "brisk, lives by the product calendar"}
  eng: {name: Kaveh Mostofi, pronoun: he, role: hardgoods engineer, org: home, voice: "digressive, delighted by breaking things"}
  mkt: {name: Imani Rucker, pronoun: she, role: brand marketing director, org: home, voice: "bright, bargains over adjectives"}
  care: {name: Latrice Mabry, pronoun: she, role: customer care and repairs manager, org: home, voice: "warm, unshockable, quotes callers"}
  sales: {name: Darnell Pettway, pronoun: he, role: head of wholesale, org: home, voice: "genial, from airports, the odd typo"}
  src: {name: Hyunwoo Jang, pronoun: he, role: sourcing and import manager, org: home, voice: "compressed, jet-lagged"}
  hr: {name: Solveig Aune, pronoun: she, role: head of people, org: home, voice: "kind and direct"}
  wh: {name: Cedric Toussaint, pronoun: he, role: distribution center manager, org: home, voice: "few words, counts pallets"}
  sus: {name: Parisa Vaziri, pronoun: she, role: sustainability lead, org: home, voice: "earnest, thorough, asks for the source"}
  cre: {name: Linnea Forsgren, pronoun: she, role: creative producer, org: home, voice: "lower-case, breathless, on location"}
  tech: {name: Dohyun Ryu, pronoun: they, role: IT and security lead, org: home, voice: "deadpan"}
  lit: {name: Alonzo Merriweather, pronoun: he, role: outside counsel for products and trade, org: firm, voice: "courtly, unhurried, signs off Kind regards"}
  tm: {name: Roya Kashani, pronoun: she, role: outside trademark counsel, org: firm, voice: "sharp, economical"}
  tm2: {name: Lucan Prideaux, pronoun: he, role: outside litigation associate, org: firm, voice: "eager, numbers his points"}
  cb: {name: Marguerite Vantongeren, pronoun: she, role: licensed customs broker, org: entry, voice: "clipped, thinks in tariff headings"}
  fac: {name: Miyoung Cha, pronoun: she, role: export director, org: maker, voice: "polite, firm, slightly translated"}
  opp: {name: Annika Stenmark, pronoun: she, role: general counsel, org: rival, voice: "cool, reserves all rights"}
  ins: {name: Behrouz Amini, pronoun: he, role: insurance broker, org: brokers, voice: "affable pessimist"}
  bot: {name: Clausewell Notifier, pronoun: it, role: contract and docket system, org: home, voice: "system notices"}
  news: {name: Shelfside Digest, pronoun: it, role: newsletter for consumer-products lawyers, org: press, voice: "knowing, brief"}
channels:
  ask-legal: "Quick questions for Legal. Nothing confidential, please"
  legal-team: "Both of us, and the queue"
  product: "Design, testing, materials and labels"
  brand: "Campaigns, copy, shoots and athletes"
  customer-care: "Calls, returns and the repair bench"
  supply-chain: "Factories, freight and the warehouse"
  web-and-data: "The site, privacy and systems"
  trailhead: "Weekends, dogs and lunch"
values: {}

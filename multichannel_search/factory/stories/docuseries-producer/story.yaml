written_by: model
mail: gmail
today: 2026-07-13
arc: "A Glasgow series producer takes The Last Boat Home, four films about night ferries, from shoot to delivery: rushes go bad on the Amazon, a contributor in the Philippines asks to be taken out, nobody knows who owns the song that ends the Ethiopian film, and the first episode bounces while she is on leave."
orgs:
  home: {name: Skerrow Pictures, other_names: [Tarbrax Pictures, Inverlay Pictures]}
  net: {name: Halcyra Television, other_names: [Ombrelle Television, Vantorra Television]}
  house: {name: Kelvara Post, other_names: [Molendar Post, Finnerock Post]}
  firm: {name: Drummock Legal, other_names: [Auchterlane Legal, Balgrennan Legal]}
  ins: {name: Tarnwick Media Insurance, other_names: [Cullerby Media Insurance, Rothmere Media Insurance]}
  brco: {name: Banzeiro Filmes, other_names: [Remanso Filmes, Piracema Filmes]}
  phco: {name: Layagan Location Services, other_names: [Paraluna Location Services, Daungan Location Services]}
  etco: {name: Dengela Production Services, other_names: [Wanzaye Production Services, Shembeko Production Services]}
  studio: {name: Krarwood Music, other_names: [Washinto Music, Begenna Music]}
  etlaw: {name: Entotto Rights Office, other_names: [Gulelle Rights Office, Kechenay Rights Office]}
  art: {name: Wrenlock Studio, other_names: [Tallowby Studio, Mossgiel Studio]}
  press: {name: Sprocketon Press, other_names: [Leaderline Press, Clapperby Press]}
cast:
  me: {name: Ishbel Carvalho, pronoun: she, role: series producer, org: home, voice: "dry, kind, wants a name and a day"}
  boss: {name: Struan Geddes, pronoun: he, role: executive producer, org: home, voice: "fragments from taxis"}
  pm: {name: Marivic Dalisay, pronoun: she, role: production manager, org: home, voice: "orderly, firm, keeps lists"}
  coord: {name: Euan Tesfaye, pronoun: he, role: production coordinator, org: home, voice: "eager, apologetic, exclamation marks"}
  dir: {name: Selamawit Bekele, pronoun: she, role: series director, org: home, voice: "intense, thinks in images, argues"}
  dop: {name: Joaquim Brandão, pronoun: he, role: director of photography, org: home, voice: "warm, slightly translated, signs off abraço"}
  snd: {name: Rodel Macaraeg, pronoun: he, role: sound recordist, org: home, voice: "lower-case, deadpan"}
  ed1: {name: Caio Nascimento, pronoun: he, role: "editor, Scotland and Brazil films", org: home, voice: "laconic, wry"}
  ed2: {name: Morven Strachan, pronoun: she, role: "editor, Philippines and Ethiopia films", org: home, voice: "blunt, some Scots"}
  asst: {name: Bituin Salonga, pronoun: they, role: assistant editor, org: home, voice: "lower-case, exact about media"}
  arch: {name: Fergus Dalgleish, pronoun: he, role: archive and clearances producer, org: home, voice: "digressive, parenthetical, signs off Aye yours"}
  ap: {name: Thaís Figueiredo, pronoun: she, role: assistant producer, org: home, voice: "quick, protective of contributors"}
  acct: {name: Girma Woldemariam, pronoun: he, role: production accountant, org: home, voice: "formal, no contractions"}
  post: {name: Eilidh Buchan, pronoun: she, role: post-production supervisor, org: home, voice: "brisk, status first"}
  law: {name: Eilidh Rennie, pronoun: she, role: media lawyer, org: firm, voice: "measured, qualifies everything"}
  comm: {name: Perpetua Villanueva, pronoun: she, role: commissioning editor, org: net, voice: "enthusiastic, then the note"}
  fixbr: {name: Caio Albuquerque, pronoun: he, role: fixer and cameraman in Manaus, org: brco, voice: "unhurried, optimistic"}
  fixph: {name: Dionisio Abellana, pronoun: he, role: fixer in the Philippines, org: phco, voice: "courteous, says Ma'am and po"}
  fixet: {name: Meseret Alemu, pronoun: she, role: fixer in Ethiopia, org: etco, voice: "direct, amused by offices"}
  rights: {name: Hirut Gebremedhin, pronoun: she, role: copyright agent in Addis Ababa, org: etlaw, voice: "ceremonious, unhurried"}
  fac: {name: Lachlan Pirie, pronoun: he, role: head of operations, org: house, voice: "chatty technician, signs off Ta"}
  comp: {name: Yonas Kidane, pronoun: he, role: composer, org: studio, voice: "gentle, lower-case, late at night"}
  broker: {name: Iracema Toledo, pronoun: she, role: account handler, org: ins, voice: "cordial, procedural"}
  bot: {name: Rushline Notifier, pronoun: it, role: automated media and review system, org: home, voice: "status lines"}
  news: {name: Cutaway Digest, pronoun: it, role: trade newsletter, org: press, voice: "arch"}
channels:
  production: "The Last Boat Home: schedules, travel, paperwork"
  field: "Word from whoever is on a boat"
  edit: "The two cutting rooms"
  media: "Cards, drives, storage and kit"
  clearances: "Archive, music, releases and legal"
  finishing: "Grade, mix, online and deliverables"
  money: "Floats, invoices and the cost report"
  last-bus: "The re-version of our old single, The Last Bus Home"
  galley: "Food, the office and everything else"

written_by: model
mail: outlook
today: 2026-06-16
arc: "Five clinics and one operations lead: a vaccine loss at Millrace, a specialist who is hired but cannot bill, a therapy gym stranded above a dying elevator, and an X-ray room that nearly passes."
orgs:
  home: {name: Tamarack Outpatient Group, other_names: [Wrenfield Outpatient Group, Sorrelwood Outpatient Group]}
  sparks: {name: Dunmarrow Electric, other_names: [Pellgrave Electric, Orsett Electric]}
  plan: {name: Veridane Health Plan, other_names: [Calloden Health Plan, Osterlane Health Plan]}
  plan2: {name: Brightmoor Mutual, other_names: [Ellisgate Mutual, Norhaven Mutual]}
  agency: {name: Larkmead Locums, other_names: [Tessaly Locums, Windlecot Locums]}
  owner: {name: Halbrook Properties, other_names: [Castermain Properties, Ivorsen Properties]}
  realty: {name: Oxbury Commercial, other_names: [Stellwood Commercial, Varnham Commercial]}
  physics: {name: Isoline Medical Physics, other_names: [Kermatic Medical Physics, Graymark Medical Physics]}
  county: {name: Sauterne County Health, other_names: [Quillmore County Health, Tolliver County Health]}
cast:
  me: {name: Corinne Basaraba, pronoun: she, role: operations lead, org: home, voice: "plain, dry, asks who and by when"}
  boss: {name: Warren Oyelaran, pronoun: he, role: chief executive, org: home, voice: "very short, from his phone"}
  cmo: {name: Farideh Golzari, pronoun: she, role: medical director, org: home, voice: "measured, complete sentences, firm"}
  nurse: {name: Bernadette Szymczak, pronoun: she, role: director of nursing, org: home, voice: "warm, practical"}
  jt: {name: Joanne Tibbets, pronoun: she, role: practice manager for Millrace and Ferry Road, org: home, voice: "rambling, ellipses, apologises"}
  jq: {name: Joanne Quispe, pronoun: she, role: rehabilitation supervisor, org: home, voice: "energetic, measures things"}
  fac: {name: Dragan Vuletic, pronoun: he, role: facilities manager, org: home, voice: "blunt, drops articles"}
  tech: {name: Kip Nakagawa, pronoun: they, role: IT administrator, org: home, voice: "lower-case, deadpan"}
  fin: {name: Anselm Rothbauer, pronoun: he, role: controller, org: home, voice: "formal, exact, faintly pained"}
  cred: {name: Yolanda Esparza, pronoun: she, role: credentialing and billing specialist, org: home, voice: "dogged, keeps receipts"}
  sched: {name: Deshawn Pruitt, pronoun: he, role: scheduling and call center supervisor, org: home, voice: "easygoing, numbers first"}
  hr: {name: Maeve Dunleavy, pronoun: she, role: HR manager, org: home, voice: "cheerful and relentless"}
  rx: {name: Sunil Warrier, pronoun: he, role: pharmacist and vaccine coordinator, org: home, voice: "careful, hedges"}
  rad: {name: Oksana Hrytsenko, pronoun: she, role: lead radiographer, org: home, voice: "direct, sardonic"}
  desk: {name: Tavita Leota, pronoun: he, role: front desk lead at Orchard Street, org: home, voice: "chatty, lower-case, typos"}
  endo: {name: Ruben Achterberg, pronoun: he, role: incoming endocrinologist, org: home, voice: "courteous, a little anxious"}
  pa: {name: Ruben Salcido, pronoun: he, role: physician assistant at Eastgate, org: home, voice: "willing, informal"}
  locum: {name: Winifred Amankwah, pronoun: she, role: locum physician, org: agency, voice: "old-school, particular"}
  elec: {name: Clyde Boudreaux, pronoun: he, role: electrical contractor, org: sparks, voice: "folksy run-on sentences"}
  payer: {name: Lucinda Farrow, pronoun: she, role: provider relations representative, org: plan, voice: "passive, procedural"}
  payer_cmte: {name: Thaddeus Mbeki, pronoun: he, role: credentialing analyst, org: plan, voice: "plain, helpful, overloaded"}
  payer_new: {name: Darlene Pulaski, pronoun: she, role: enrollment analyst, org: plan, voice: "bright, scripted"}
  agent: {name: Paloma Yturbe, pronoun: she, role: leasing agent, org: realty, voice: "breezy, always between showings"}
  land: {name: Emmett Zografos, pronoun: he, role: property manager for Orchard Street, org: owner, voice: "smooth, optimistic"}
  phys: {name: Ilse Brandvold, pronoun: she, role: medical physicist, org: physics, voice: "spare, refers you to the report"}
  county_rn: {name: Halima Warsame, pronoun: she, role: public health nurse consultant, org: county, voice: "kind, official"}
  bot: {name: Opsline Notifier, pronoun: it, role: automated sender, org: home, voice: "system notices"}
channels:
  ops: "Day-to-day running of the five clinics"
  facilities: "Leaks, locks, lights and contractors"
  front-desk: "Check-in, phones and schedules"
  clinical: "Nursing, pharmacy, imaging and rehab"
  it-help: "Computers, printers and the chart"
  billing: "Claims, enrollment and month end"
  people: "Hiring, training and time off"
  breakroom: "Not work"
values: {}

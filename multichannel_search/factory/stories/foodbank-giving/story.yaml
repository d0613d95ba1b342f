written_by: model
mail: gmail
today: 2026-06-16
arc: "A Gulf Coast food bank's fundraising director gets through a gumbo benefit and a radio drive while a bequest is contested, an appeal's replies vanish, a challenge grant is recounted and a title lender comes courting."
orgs:
  home: {name: Okalusa Regional Food Bank, other_names: [Tchulapa Regional Food Bank, Sabougla Regional Food Bank]}
  trustco: {name: Merriwold Trust, other_names: [Ashcandle Trust, Belhollow Trust]}
  bank: {name: Pinebarrow Bank, other_names: [Shellmound Bank, Gumridge Bank]}
  firm: {name: Crandlemire Law, other_names: [Pettiver Law, Strathby Law]}
  printer: {name: Inkhaven Mailing, other_names: [Foldwell Mailing, Quirebrook Mailing]}
  fdn: {name: Dabneyhurst Foundation, other_names: [Lanthorne Foundation, Wickersley Foundation]}
  grocer: {name: Pickarel Markets, other_names: [Sunnadale Markets, Hobnell Markets]}
  processor: {name: Givanto Payments, other_names: [Almsworth Payments, Tendaro Payments]}
  lender: {name: Zipmoor Title Loans, other_names: [Keyquick Title Loans, Cashabout Title Loans]}
  yard: {name: Brackwater Shipbuilding, other_names: [Keelhollow Shipbuilding, Marshgate Shipbuilding]}
  farm: {name: Satsumaville Groves, other_names: [Pecanridge Groves, Loquatree Groves]}
  assoc: {name: Gulfward Fundraisers Guild, other_names: [Tidemark Fundraisers Guild, Longleafe Fundraisers Guild]}
cast:
  me: {name: Camille Sturdivant, pronoun: she, role: director of fundraising, org: home, voice: "warm but quick, dry, always asks who has been thanked"}
  ceo: {name: Royce Tillery, pronoun: he, role: chief executive, org: home, voice: "former football coach, short sentences from his truck"}
  cfo: {name: Nawal Maalouf, pronoun: she, role: chief financial officer, org: home, voice: "exact, formal, believes nothing until it clears"}
  mg: {name: Mirlande Desrosiers, pronoun: she, role: major and planned gifts officer, org: home, voice: "graceful, observant, a little Kreyol"}
  db: {name: Khoa Trinh, pronoun: he, role: donor database manager, org: home, voice: "lower-case, deadpan"}
  ann: {name: Tammy Ledbetter, pronoun: she, role: annual fund manager, org: home, voice: "chatty worrier, y'all, capitals for emphasis"}
  grants: {name: Ziad Bejjani, pronoun: he, role: grants manager, org: home, voice: "precise, ironic, counts characters"}
  events: {name: Linh Vuong, pronoun: she, role: events and volunteer manager, org: home, voice: "fast, lists, exclamation marks"}
  comms: {name: Fabiola Augustin, pronoun: she, role: communications manager, org: home, voice: "ex-reporter, crisp, protective of people in photos"}
  corp: {name: Beau Culpepper, pronoun: he, role: corporate partnerships officer, org: home, voice: "born salesman, knows everyone's cousin"}
  ops: {name: Wilner Toussaint, pronoun: he, role: warehouse director, org: home, voice: "grave, courteous, thinks in pallets"}
  prog: {name: Odessa Gholston, pronoun: she, role: director of programs, org: home, voice: "plain-spoken deaconess, unhurried"}
  fleet: {name: Earl Stribling, pronoun: he, role: fleet and building supervisor, org: home, voice: "fragments, no apostrophes"}
  gifts: {name: Darlene Crumpton, pronoun: she, role: gift processing clerk, org: home, voice: "twenty-six years in the mail room, trailing dots"}
  chair: {name: Earl Shamoun, pronoun: he, role: board chair and retired furniture dealer, org: home, voice: "courtly, expansive, signs with regards"}
  trust: {name: Linh Dao, pronoun: she, role: trust officer, org: trustco, voice: "careful, impersonal, cites file numbers"}
  law: {name: Toufic Nassar, pronoun: he, role: outside counsel, org: firm, voice: "wry country lawyer"}
  mailh: {name: Dewey Hatchett, pronoun: he, role: account representative, org: printer, voice: "run-on sentences, typos, means well"}
  groc: {name: Guerline Cadet, pronoun: she, role: community relations manager, org: grocer, voice: "upbeat and organized"}
  po: {name: Eudora Whitsett, pronoun: she, role: program officer, org: fdn, voice: "gracious and immovable"}
  donor: {name: Verna Applewhite, pronoun: she, role: longtime donor and retired grower, org: farm, voice: "eighty-four, tart, writes mail like letters"}
  pay: {name: Bao Luu, pronoun: he, role: support engineer, org: processor, voice: "friendly, numbered steps"}
  bot: {name: Donorlark Notices, pronoun: it, role: donor database notifications, org: home, voice: "system notices"}
  teller: {name: Treasury Alerts, pronoun: it, role: bank notifications, org: bank, voice: "bank notices"}
  news: {name: Askwell Digest, pronoun: it, role: professional newsletter, org: assoc, voice: "breezy trade tips"}
channels:
  development: "The fundraising team's daily business"
  gift-desk: "Deposits, receipts, coding and the donor database"
  leadership: "Directors and the chief executive"
  grants: "Proposals, awards and reports"
  events: "The Big Pot, tours, drives and volunteers"
  comms: "Stories, press, web and print"
  dock: "Warehouse, trucks and what just came in"
  breakroom: "Food, the cat and everything else"

written_by: model
mail: outlook
today: 2026-06-16
arc: "One selling season for the western sales director of a center-pivot maker: a Kansas dealer is caught short at a floor check, new machines stop in Idaho potato fields, an old Nebraska dealer looks for a successor, and the year's biggest order is built before the farm can take it."
orgs:
  home: {name: Rainhalter Irrigation, other_names: [Wasserling Irrigation, Spanmeier Irrigation]}
  ks_co: {name: Sandreed Pivot Service, other_names: [Buffalograss Pivot Service, Postrock Pivot Service]}
  ks_hold: {name: Dreiling Holdings, other_names: [Leiker Holdings, Rohleder Holdings]}
  co_hold: {name: Weisbrod Holdings, other_names: [Stutheit Holdings, Kinnison Holdings]}
  id_co: {name: Cinderbutte Water Works, other_names: [Bitterbrush Water Works, Camasflat Water Works]}
  ca_co: {name: Tulewater Ag Supply, other_names: [Saltgrass Ag Supply, Sloughbank Ag Supply]}
  ne_co: {name: Plumthicket Farm Service, other_names: [Chokecherry Farm Service, Leadplant Farm Service]}
  chain: {name: Granthorpe Equipment Group, other_names: [Stellmark Equipment Group, Harrowell Equipment Group]}
  well_co: {name: Wolfberry Well and Pump, other_names: [Soapweed Well and Pump, Sandcherry Well and Pump]}
  dairy: {name: Vistalago Dairies, other_names: [Montecerro Dairies, Llanoverde Dairies]}
  press: {name: Acrefoot Media, other_names: [Headgate Media, Tailwater Media]}
cast:
  me: {name: Maite Kolbeck, pronoun: she, role: "regional sales director, West", org: home, voice: "level, a bit salty, writes from rental cars, ends on the next step"}
  boss: {name: Kurt Eichelberger, pronoun: he, role: vice president of sales, org: home, voice: "fragments; wants the number"}
  neb: {name: Lonnie Vavricek, pronoun: he, role: territory manager for Nebraska, org: home, voice: "unhurried storyteller who knows everybody's father"}
  ida: {name: Xabier Urrutia, pronoun: he, role: territory manager for Idaho and Oregon, org: home, voice: "lower-case, dry, one bar of signal"}
  cal: {name: Harleen Dhaliwal, pronoun: she, role: territory manager for California, org: home, voice: "fast, competitive, organized"}
  kan: {name: Denny Pfannenstiel, pronoun: he, role: territory manager for Kansas and Colorado, org: home, voice: "dictates while driving, little punctuation"}
  ops: {name: Jitka Novosad, pronoun: she, role: order desk supervisor, org: home, voice: "exact and unimpressed"}
  credit: {name: Gurdeep Sanghera, pronoun: he, role: credit manager, org: home, voice: "courteous, formal, no contractions"}
  svc: {name: Anton Zelenka, pronoun: he, role: field service manager, org: home, voice: "gruff, short sentences"}
  eng: {name: Navjot Bains, pronoun: they, role: product engineer, org: home, voice: "curious, careful about evidence"}
  freight: {name: Wanda Schmeckpeper, pronoun: she, role: traffic coordinator, org: home, voice: "loud, occasional capitals, protective of her drivers"}
  mkt: {name: Kirsten Arriola, pronoun: she, role: dealer marketing manager, org: home, voice: "sunny, exclamation marks, chases photographs"}
  legal: {name: Ottilie Rehak, pronoun: she, role: company counsel, org: home, voice: "spare and ironic"}
  cub: {name: Mateo Goicoechea, pronoun: he, role: sales trainee, org: home, voice: "eager, asks everything, owns up"}
  plant: {name: Milos Hruska, pronoun: he, role: plant scheduler, org: home, voice: "gloomy, thinks in build slots"}
  d_ks: {name: Anton Brungardt, pronoun: he, role: dealer principal in Kansas, org: ks_co, voice: "hearty, proud, quick to take offense"}
  d_id: {name: Edurne Mendiola, pronoun: she, role: dealer principal in Idaho, org: id_co, voice: "blunt, keeps score"}
  d_ca: {name: Baljit Thiara, pronoun: he, role: dealer principal in California, org: ca_co, voice: "gracious, always negotiating"}
  d_ne: {name: Vern Kucera, pronoun: he, role: dealer principal in Nebraska, org: ne_co, voice: "writes mail like a letter, reports the rain"}
  d_chain: {name: Dietrich Ammerman, pronoun: he, role: president of a nine-store dealer group, org: chain, voice: "boardroom smooth"}
  d_well: {name: Lenka Sedivy, pronoun: she, role: well driller and dealer in Nebraska, org: well_co, voice: "few words, lower-case, typed with gloves on"}
  grower: {name: Harleen Toor, pronoun: she, role: farming manager, org: dairy, voice: "direct, counts in tons of silage"}
  bot: {name: Dealerlink Portal, pronoun: it, role: automated sender, org: home, voice: "system notices"}
  news: {name: Wetted Radius, pronoun: it, role: trade newsletter, org: press, voice: "wry farm-paper digest"}
channels:
  west-sales: "The region's territory managers: deals, quotes and road reports"
  order-desk: "Orders, changes and build slots"
  freight: "Trucks, permits and unloading"
  field-service: "Warranty, troubleshooting and dealer technicians"
  credit: "Dealer accounts and retail finance"
  dealer-marketing: "Shows, field days, signs and co-op funds"
  forecast: "The number, and why it moved"
  tailgate: "Pie, weather and pickups"
values: {}

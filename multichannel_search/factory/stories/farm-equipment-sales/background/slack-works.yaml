- slack: order-desk
  at: 2026-02-03 09:14
  thread: true
  messages:
    - ops: "Eleven orders came in overnight and seven have no voltage. I cannot guess voltage. I could, but only once. They are back in your queues."
    - kan: "mine are all 480 they're always 480"
    - ops: "In the fall one of yours was a generator off a combine."
    - kan: "ok I'll call him"
- slack: order-desk
  at: 2026-02-18 13:40
  thread: true
  messages:
    - plant: "Lead time goes from four weeks to five on Monday. It will be six by planting. It is six by planting every year and every year I am treated as the bearer of astonishing news."
    - cal: "Any chance of holding a few slots for deals that are about to close?"
    - plant: "I held slots for deals about to close in 2019. I still think about them."
    - me: "No holds. Tell the dealers today, it's the best closing tool you'll get all month."
- slack: order-desk
  at: 2026-03-06 10:22
  thread: true
  messages:
    - neb: "Fellow wants to go from regular to high clearance on the one that builds Tuesday. He's decided to raise seed corn, or his son has."
    - plant: "Legs are cut Monday at six. If I have the change order by three today, it is a change. After that it is a second pivot."
    - ops: "It is in. He signed it on the hood of something; I can see the rivets."
- slack: order-desk
  at: 2026-03-20 14:55
  thread: true
  messages:
    - cub: "Dumb question, why does the quote tool give me a different length than the dealer's drawing? It's off by 54 feet and I've done it three times."
    - ops: "He is counting the overhang and you are not. Second tab, bottom left, in gray on gray. It is not a dumb question, it is a dumb tab."
    - cub: "That's it exactly. Thank you!"
- slack: order-desk
  at: 2026-04-07 07:35
  thread: true
  messages:
    - plant: "Galvanizing kettle is down for a burner. Two days if the part is in Omaha, five if it is where they usually are. Everything this week slides by that much."
    - ida: "i have a crew and a crane booked for monday in the magic valley"
    - plant: "Yours was dipped Friday. You are the only happy man in this channel."
    - {from: plant, at: "2026-04-09 06:50", text: "Kettle is back. The part was in Omaha. I do not know what to do with this feeling."}
- slack: order-desk
  at: 2026-04-24 11:08
  thread: true
  messages:
    - ops: "Tire sizes: the tall narrow ones are on allocation until further notice. We get forty a week and you have sold sixty-five. Tell me who can live with the standard size before I decide alphabetically."
    - cal: "Take mine off the two sand jobs, they'll float on anything."
    - neb: "I need to keep the ones going to the river bottom. That ground has eaten a tractor and most of a Buick."
    - kan: "alphabetical by first name or last"
- slack: order-desk
  at: 2026-05-07 15:30
  messages:
    - bot: "Order entry will be unavailable Saturday from 6 p.m. to midnight while price tables are reloaded. Quotes left open will be saved as drafts."
    - ops: "They will not be saved as drafts. Save them yourselves."
- slack: order-desk
  at: 2026-06-12 08:20
  thread: true
  messages:
    - plant: "Third Saturday shift in a row tomorrow. The welders have been decent about it. If anyone in sales wished to appear with food, the break is at nine and they are tired of donuts."
    - me: "I'll be there with breakfast burritos. Sixty enough?"
    - plant: "There are thirty-four of them, so no."
- slack: freight
  at: 2026-02-05 06:45
  thread: true
  messages:
    - freight: "I-80 is CLOSED from Laramie to Rawlins and I have three loads for Idaho sitting at a truck stop. Do not call me for an arrival time. Call the wind."
    - ida: "dealer understands. he asked if the drivers need anything, his sister lives in laramie"
    - freight: "Tell him that's the first nice thing anybody's said to me since the fall. They're fine, they found a pie."
- slack: freight
  at: 2026-02-25 12:10
  thread: true
  messages:
    - freight: "'Turn where the school used to be' is not an address. I need a pin, a phone number that gets answered, and to know whether the bridge is wood."
    - neb: "It's a good stout wood, though."
    - freight: "HOW stout, {neb.first}."
    - neb: "Better send him around by the highway."
- slack: freight
  at: 2026-03-09 09:50
  thread: true
  messages:
    - freight: "Frost laws are on in the northern counties, so it's lighter loads on county roads till they lift. A long machine takes two trucks instead of one. Quote it that way or it comes out of your hide."
    - cub: "Is there a list of which counties? I'd like to keep my hide."
    - freight: "On my door, updated when the county clerks feel like it. Come by and I'll show you how to read an axle chart. Nobody else ever asked."
- slack: freight
  at: 2026-03-26 16:18
  thread: true
  messages:
    - cal: "Driver is being held at the ag inspection station. Something about a nest?"
    - freight: "Sparrows in a pipe bundle. He's pulling it out with a coat hanger while an officer supervises. Two hours, tops."
    - plant: "We cap the ends. They take the caps off. I have watched them."
    - cal: "Told the dealer it's a routine inspection, which apparently it is."
- slack: freight
  at: 2026-04-14 13:25
  thread: true
  messages:
    - freight: "My driver sat FIVE HOURS outside Burlington because nobody brought a forklift. That's 340 dollars detention and he missed his girl's track meet. Who am I billing?"
    - kan: "bill me I told the dealer Wednesday and wrote down Tuesday or the other way around"
    - me: "Region pays. {kan.first}, call the driver yourself, please."
    - kan: "did already she took second in the hurdles"
- slack: freight
  at: 2026-05-04 10:02
  messages:
    - freight: "Fuel surcharge is up four cents a mile this week. Also produce season has started, so every flatbed driver with a cousin who owns a reefer has left me for lettuce. Give me an extra day on anything going west."
    - cal: "Noted. On behalf of lettuce, sorry."
- slack: freight
  at: 2026-06-15 14:12
  thread: true
  messages:
    - ida: "load in ontario is short one hardware crate. crew has the whole thing laid out in the field and not one bolt"
    - freight: "It's on my dock looking at me. Going on a hotshot in twenty minutes, there by ten tomorrow. That's Ontario OREGON, yes? I'm not doing that again."
    - ida: "oregon. and thank you"
- slack: field-service
  at: 2026-02-10 11:00
  thread: true
  messages:
    - svc: "Winter tech school done. 46 came. 41 passed. One fell asleep against a live trainer panel and is now our most attentive student."
    - me: "Which dealers sent nobody?"
    - svc: "Same three that call me most. List is on your chair."
- slack: field-service
  at: 2026-02-23 14:32
  thread: true
  messages:
    - cal: "Grower with really salty well water wants to know if galvanized will last. I have his lab report. Who can read it?"
    - eng: "Me, happily. Chlorides are high and the pH is on the low side, which is the unfriendly combination. I'd expect pinholes in eight to ten years. Poly-lined is the honest answer, even though it costs him more now."
    - cal: "Can I put you on the phone with him? He believes anyone who isn't in sales."
    - eng: "Sure. I'll try to sound poorly dressed."
- slack: field-service
  at: 2026-03-13 08:48
  thread: true
  messages:
    - svc: "Warranty claim in for a control panel. Cause of failure, 'unknown'. Photo shows a bullet hole."
    - kan: "in fairness they don't know whose"
    - svc: "Denied."
- slack: field-service
  at: 2026-03-31 10:15
  thread: true
  messages:
    - eng: "The old cellular modems lose their network at the end of the year. About 1,900 in the West still check in on it. The swap is ten minutes, but somebody has to stand at each panel, so I'd love dealers to do it during spring service."
    - neb: "What do I tell a man who says it works fine now?"
    - eng: "That he's right, and that it will keep working fine until the day it's a very small cupboard."
    - me: "Send each territory its list. I'll put it in the dealer letter."
- slack: field-service
  at: 2026-04-21 15:40
  thread: true
  messages:
    - cub: "Dealer is asking about green and yellow rings in a wheat field, like a target. You can see it from the road. Is that us?"
    - svc: "Nozzles in backward order. Big ones at the center. Somebody started from the wrong end of the box."
    - eng: "Could you get a picture from above before they fix it? I've wanted a good one for the training deck for years."
    - cub: "The neighbor already has. It's on the wall at the cafe."
- slack: field-service
  at: 2026-05-12 07:28
  thread: true
  messages:
    - svc: "Reminder. Snakes like panels. Knock first."
    - ida: "is this general or did something happen"
    - svc: "General now."
- slack: field-service
  at: 2026-06-02 13:05
  thread: true
  messages:
    - neb: "Adjuster wants to know if a span that went over easy, into soft ground, can be stood back up and used. It does look pretty straight."
    - eng: "Sometimes, but looking straight isn't the test. If any truss rod has a kink or a flange has opened up, it will fail later with water in it. I've written a one-page checklist he can carry."
    - svc: "If in doubt, scrap. Twelve tons over somebody's hired man."
    - neb: "I'll read him that last part first."
- slack: field-service
  at: 2026-06-15 09:12
  messages:
    - eng: "App update goes out tonight. The stop button is no longer directly beside the reverse button. Thank you to the 63 growers who raised this, several of them by shouting."
    - kan: "can you make the letters bigger while you're in there"
    - eng: "There's a setting! I'll show you, if you pull over."
- slack: tailgate
  at: 2026-02-13 12:15
  thread: true
  messages:
    - neb: "Opening the regional pie standings for the year. Sour cream raisin at the sale barn cafe in Burwell is the one to beat. Rules as before: eaten on company business, and no chains."
    - ida: "huckleberry, gas station in new meadows. i have witnesses"
    - cal: "I keep telling you the best pie in the region is a samosa at a truck stop on 99."
    - legal: "Filled, crimped and baked or fried. I find nothing in the rules to exclude it."
    - neb: "I'd hoped to keep lawyers out of this."
- slack: tailgate
  at: 2026-03-02 08:10
  messages:
    - ops: "There are four dozen kolaches in the break room, poppy seed and prune. My mother made them. If you want cream cheese you may take it up with her."
    - plant: "The prune is correct. The poppy seed is a little better than my own mother's, which I will deny."
    - freight: "Took six for the drivers. Five. The drivers are getting four."
- slack: tailgate
  at: 2026-03-18 17:02
  thread: true
  messages:
    - kan: "truck just rolled 300,000 miles outside of Tribune I pulled over and we had a moment"
    - credit: "Congratulations. Fleet has been attempting to replace that vehicle for two years. They believe it to be in Colorado."
    - kan: "and they're going to keep believing it"
- slack: tailgate
  at: 2026-04-01 09:30
  thread: true
  messages:
    - mkt: "There's a killdeer nesting in the gravel in the visitor parking spot. I have put a cone by her. She is furious about the cone."
    - svc: "About four weeks to hatch. Nobody moves that cone."
    - boss: "That's where I put the bankers."
    - svc: "Bankers can walk."
    - {from: mkt, at: "2026-04-28 08:12", text: "FOUR BABIES. They look like cotton balls on toothpicks and they've already left for the north lot. The spot is open again!"}
- slack: tailgate
  at: 2026-04-17 12:40
  thread: true
  messages:
    - credit: "Our gurdwara is serving lunch to all comers on Sunday, and colleagues are most welcome. There is no charge and no speech. You will be given more than you can eat and then asked why you have stopped."
    - cub: "Can I bring anything? Is there anything I should know?"
    - credit: "Socks without holes, as shoes come off. We have scarves for the head."
    - freight: "Went last year. Wear the loose pants."
- slack: tailgate
  at: 2026-05-08 07:50
  messages:
    - neb: "Inch and sixty hundredths at the house last night, slow and straight down. Beautiful rain. Terrible for business."
    - kan: "we got eleven drops I have their names"
    - cal: "What is this substance you're describing?"
- slack: tailgate
  at: 2026-05-21 15:15
  thread: true
  messages:
    - plant: "The plant softball team needs two more for Thursday or we forfeit to the ethanol people again. Ability is not expected. It would be disruptive."
    - cub: "I'm in! I played shortstop in high school."
    - eng: "I can stand in right field and think about trajectories."
    - {from: plant, at: "2026-05-29 07:05", text: "Lost 17 to 6. Our best result since the merger of the leagues. The trainee has been told to stop diving."}
- slack: tailgate
  at: 2026-06-11 12:25
  thread: true
  messages:
    - neb: "Pie standings at the half: Burwell still first, the samosa second under protest, huckleberry third pending a second witness."
    - me: "Late entry. Gooseberry, church basement in Colby, eaten while being yelled at about lead times. It held up."
    - ida: "my second witness is a dog, does that matter"
- slack: [freight]
  at: 2026-04-30 16:45
  messages:
    - freight: "One of my regulars says your dealer in Hermiston gave him supper and let him shower at the shop. Thought you should hear a good one for once."
    - me: "I'll call them tonight. We give a plaque for market share, we ought to give one for that."
    - freight: "Let the drivers vote and I'll count the ballots."
- slack: [mkt]
  at: 2026-05-18 14:00
  messages:
    - mkt: "I need 150 words from you for the dealer magazine by Wednesday. Theme is 'partnership'. Last time you sent eleven words and one of them was 'invoices'."
    - me: "Can I write about answering the phone? That's all partnership is."
    - mkt: "If you can say it 25 times, yes!"
- slack: [svc]
  at: 2026-03-23 06:55
  messages:
    - svc: "Your man promised a grower a pivot would climb a 22 percent slope."
    - me: "Which man, and will it?"
    - svc: "Idaho. Up, yes. It's the down I'd want to watch from a distance. Told him short spans. He's requoting."
- slack: [legal]
  at: 2026-02-16 10:20
  messages:
    - legal: "The brochure proof says 'guaranteed to raise yields'. Have we acquired control of the weather? Nobody copied me."
    - me: "Would you take 'designed to'?"
    - legal: "I would take 'round'. But yes."

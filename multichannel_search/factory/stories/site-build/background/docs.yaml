- doc: "Kettle Ridge site rules"
  at: 2026-02-09 08:00
  by: sup
  text: |
    Gate opens 6:00. Sign in. Orientation sticker on the hat or you wait in the truck.

    Hard hat, glasses, vest, gloves. No smoking or vaping anywhere, it is school property already. No deliveries 7:15 to 7:45 or 2:45 to 3:15, buses use our road.

    Eat in the lunch trailer. Food in the building brings mice. What you carry in, you carry out the same day. Material goes on wheels or pallets. If it sits in one spot a week it is mine.

    Do not talk to neighbors, reporters or board members about dates. Be polite and send them to {me.first}.
- doc: "Who to call"
  at: 2026-02-10 11:00
  by: pe
  text: |
    Contracts, changes, anything with a dollar sign: {me}. Field, sequence, access: {sup}, then {asup}. Drawings and submittals: me. Invoices: {acct}.

    Two warnings. {acct} is our accountant and {own} is the client, so check the address before you send anything with feelings in it. {asup} works for us and {tester} works for the testing lab; only one of them can pass your concrete.

    Kettle Ridge is the school, 84,000 square feet, on the hill. Kettle Road is the bus garage, two miles south, run by {pm2}. Same district. Give truckers the street address and never the name.
- doc: "Owner meeting minutes, {2026-02-18}"
  at: 2026-02-18 15:30
  by: pe
  text: |
    Schedule: on track for {2026-08-07}. Three weather days used this month, eleven of twenty overall. Windows are 40 percent set.

    The district's technology staff want the data closets clean and locked a month before handover so they can install switches. {me.first} agreed for Area A and will report on B.

    {arch.first} will answer the library soffit question by Friday. She said this last time also, and asked that the minutes not say so.

    {prin.first} asked whether the hand dryers can be turned down, since the ones at the high school make small children cry. The submitted model has a low setting. It will be set low.
- doc: "Mud season plan"
  at: 2026-03-02 13:00
  by: asup
  text: |
    what we do when the frost comes out, based on everything we did wrong last year.

    one way in, one way out, both on stone. personal vehicles at the lutheran church, back two rows, never on a funeral day (the secretary will text me). sweeper on ridge road at 2:30 daily and again at quitting time if you can see tracks.

    boot scrapers and a pallet walk at doors A1 and C2, all other doors locked. forklift stays on the haul road. if you get stuck, stop spinning and call {lab.first}. we pull you out once for free and you sign the paper about your bumper first.
- doc: "Close-in checklist"
  at: 2026-03-06 09:30
  by: kid
  text: |
    Before the second side of board goes on in any room:

    1. Plumber, electrician, tinner and low voltage have each signed the stud by the door.
    2. Backing is in for markerboards, cubbies, grab bars, the display and the pencil sharpener (easy to forget).
    3. Heights checked against the age group. There are three different mounting tables and they're on sheet A-003.
    4. Sound batts are in and outlets aren't back to back.
    5. City rough-in sticker is on the frame.
    6. Photos taken clockwise from the door, with a tape in the picture.
    7. No bottles, wrappers or anything else in the cavity.
- doc: "Owner meeting minutes, {2026-03-18}"
  at: 2026-03-18 16:00
  by: pe
  text: |
    Proposal 27, the sensory room, was accepted. Corridor tile above six feet changes to the standard series for a credit. {home.short} will price a second bottle filler outside the gym.

    Paint samples were viewed in place and the first grade yellow was selected. No further yellows will be submitted.

    The fire chief has asked for room numbers that run in order from the front door. The district will issue a new list; construction drawings keep the old numbers.

    {own.first} reported a call about mud on the road and another complimenting the flagger. Half loads continue until the county lifts its limits.
- doc: "Toolbox talk: ladders"
  at: 2026-03-26 06:30
  by: safe
  text: |
    Read this out loud, don't pass it around.

    More people in our trade get badly hurt falling six feet than falling sixty, because at sixty feet they're paying attention. Ask first if a lift or a platform will fit. If it has to be a ladder: open all the way, feet on the floor and not on a scrap of board, belt buckle between the rails, stay off the top two steps.

    Don't walk it. I have seen you walk it. Climb down and move it.

    My father fell four feet hanging a light in a pantry and hasn't lifted his right arm over his head since. Ask your crew who has a story. Someone will.
- doc: "Room number cross-reference: how to use it"
  at: 2026-04-03 14:00
  by: kid
  text: |
    Every door frame now has a laminated card. The black number is the one on the drawings. The red number is the one the school will use.

    Use black for RFIs, tickets and punch items. Use red for anything a person will read after we leave: signs, panel directories, fire alarm text, thermostat names, intercom, valve tags and key stamps.

    Watch out for 112, which exists in both systems and is a classroom in one and a toilet in the other. Stairs have letters now. The gym is still the gym.

    If a card falls off, please don't guess which door it came from.
- doc: "Closeout plan"
  at: 2026-04-13 11:00
  by: pe
  text: |
    The goal is to be finished with paper within thirty days of being finished with the building, which this company has never done.

    From each sub: warranty dated from substantial completion, manuals as searchable files, marked-up drawings, spare materials with a signed receipt, and a training agenda where the spec calls for one. A 400-page catalog with nothing circled is not a manual.

    Requests go out now, reminders every other Monday. From ninety percent billed, {acct.first} will mention the subject when they phone about checks.

    The district wants one paper set as well, since the custodian does not intend to read a boiler manual on a telephone.
- doc: "Keying decisions"
  at: 2026-04-22 16:30
  by: me
  text: |
    Three hours and ten minutes, as forecast.

    One teacher key opens all classrooms, the workroom and staff toilets. Art storage, the health room medicine cabinet and records are each keyed alone. Kitchen is on the food service key used across the district. Mechanical rooms and the roof are custodial only.

    Outside doors are on cards, with a single keyed override at the front. Weekend groups get cards that work on the gym side, and the cross-corridor doors keep them there.

    Six masters, numbered and signed for. Permanent cores ship directly to the district. We never hold them, and I like it that way.
- doc: "Stormwater inspection log, spring summary"
  at: 2026-05-01 15:00
  by: kid
  text: |
    Nine weekly inspections and five after rain. Largest event was 1.5 inches.

    Repairs: sixty feet of silt fence reset on the east side the same morning; two inlet bags replaced; tracking pad topped up twice. Topsoil pile was reseeded after geese ate the first attempt.

    The concrete washout was found three-quarters full and was pumped. No sediment was seen leaving the site or entering the creek on any visit.

    Still to do: mat the pond slopes once they're at final grade, and keep equipment out of the rain gardens, which look like convenient parking but stop working if they're compacted.
- doc: "Staff tour route and notes"
  at: 2026-04-29 10:00
  by: me
  text: |
    Two groups of fourteen, after crews knock off. {safe.first} leads one and I lead the other, with {kid.first} at the back counting heads.

    In by the front office, down the kindergarten wing, ten minutes in the sample classroom, library, up the B stair, look into the gym from the doorway, out. Nobody goes into the rest of Area C.

    They'll ask for changes. Write each one down, promise nothing, and give the list to {prin.first}. They will also ask when they can bring boxes. That is the district's announcement to make.

    Let them open the cabinets. It's what they came for.
- doc: "Protecting finished work"
  at: 2026-05-12 07:30
  by: sup
  text: |
    Finished room gets a lock and a sign. You need in, see {asup.first}. He writes down your name and what the room looked like.

    Lifts get white tires and a diaper. Carts get rubber wheels. Hardboard on terrazzo, taped to itself, not to the floor. Nothing sits on a countertop. Not a drill, not a drawing, not you.

    No cutting inside. Cut station is outside C2. Clean hands or gloves for ceiling tile.

    The building's toilets are not for us. I know they look ready. I will know.

    Damage with no name on it gets split among everybody who was in the room that day.
- doc: "Owner meeting minutes, {2026-05-20}"
  at: 2026-05-20 15:45
  by: pe
  text: |
    Finishes: Area A is painted with ceilings in. Casework is under way. Terrazzo is complete and covered. Curb is finished except at the flagpole, for reasons of wildlife, now resolved.

    The soils allowance has about a third remaining after the staff lot undercut. The district would like any balance to go toward a shade structure.

    Enrollment is 31 above projection, so the spare room in Area B becomes a fourth section of third grade. No construction change beyond one sign.

    {prin.first} passed along 44 requests from the staff tour. Forty-one were for things already included. The remaining three were for a hot tub, in what the district assumes was a joke.
- doc: "Punch list ground rules"
  at: 2026-05-26 09:00
  by: me
  text: |
    We list our own defects before the architect does. Her list should be short enough to be insulting.

    Look from five feet away under the room's own lights. Open every drawer, run every faucet, close every door and listen for the latch. Then sit on the floor, since that's where the customers will be, and look at the undersides of things. Anything sharp below four feet is urgent.

    Subs get five working days. They mark an item ready with a photo; only we mark it closed. After a second notice we hire it done and deduct it.

    Unfinished work is not punch. Don't let anyone rename it.
- doc: "Hot weather plan"
  at: 2026-06-01 07:00
  by: safe
  text: |
    Above a heat index of 80: water within a one-minute walk of every crew, and shade that is not the inside of a pickup. Above 90: scheduled breaks, work in pairs, heavy work moved to the morning. New people do half days in the sun for their first week, and their foreman doesn't get to decide they look fine.

    Cramps, headache or nausea: into the trailer, cool down, someone stays with them. Confused, stumbling or acting drunk: call 911 and get them into the stock tank behind the conex with all the ice we have. Cool first, paperwork after.

    Energy drinks are not water. I will be looking in coolers.
- doc: "What we need for occupancy"
  at: 2026-06-05 13:30
  by: me
  text: |
    In rough order, with who chases it.

    Plumbing final and water samples: {mech.first}. Sprinkler acceptance, hood suppression and the full fire alarm test: {sup.first}, with the fire marshal, who needs two weeks' notice. State elevator visit: {asup.first}. Kitchen license from county health: the district applies, we supply hot water and a clean room. Air balance report: {mech.first} again. Emergency lighting test, after dark: {elec.first}.

    Accessible parking signs, address numbers and the key box must be up. They're the cheapest items on the list and they are what sank my last school for three days.

    Building final comes last, and only when everything else is in one folder.
- doc: "Lessons for the next school (running list)"
  at: 2026-06-12 16:00
  by: me
  text: |
    Get the final room numbers in the first month. Ask the fire chief, not the architect.

    Build the sample classroom earlier and put a real teacher in it with real coats.

    Budget for the winter we might have. Stone the whole parking area in the fall; we paid for it anyway in towing and sweeping.

    Signing the stud worked. So did photographing every wall, though we need a way to find a photo that doesn't involve asking {kid.first}.

    Visit the neighbors before the light tower does. Check open gravel for birds from early spring. Never again run two jobs with the same first word in their names.
- doc: "Alder Grove interview notes"
  at: 2026-06-15 10:30
  by: me
  text: |
    Their worry is 500 seventh and eighth graders forty feet from an excavation for two years. Talk about that and skip the company history.

    Points: solid fence, separate drive, badges with background checks, no deliveries at bell times, no loud work during state testing. One phone number for the principal, answered by a person. A window in the fence and a monthly visit to the shop classes.

    They'll ask what has gone wrong on our current job. Tell them something true and what we did the next morning. Committees can smell 'we care too much.'

    Bring a hard hat full of the fourth graders' thank-you notes, if that isn't shameless. Bring it anyway.
- doc: "Field engineer six-month check-in: {kid}"
  at: 2026-04-17 15:00
  by: me
  text: |
    Going well: measures instead of assuming. Caught the kindergarten sinks. Owns up the same day. The foremen have started bringing him questions, which they don't do for politeness.

    To work on: lead with the point. His messages begin with an apology and reach the news in the last line. Also needs practice telling a fifty-year-old tradesman no without offering him a sandwich.

    Next six months: owns the punch list for Area A start to finish, runs one pre-installation meeting, and spends a bid day with {est.first}.

    He'd like to try the superintendent track. {sup.first} said 'maybe,' which I explained is high praise.

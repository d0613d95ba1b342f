- doc: "How this lab works"
  at: 2026-02-02 11:00
  by: me
  text: |
    Read this once now and again when you are miserable.

    You get half an hour with me every fortnight, and more by knocking. Bring a graph, even a bad one. If I have had your draft for more than two weeks, you are entitled to stand in my doorway and look at me.

    Tides do not keep office hours, so neither do we, but a four o'clock start is followed by an afternoon off. I do not admire exhaustion.

    Everyone helps with everyone's fieldwork. That earns thanks and lunch. Authorship is for ideas, analysis or writing, and we talk about it at the start.

    If you break something, say so the same day. I once reversed the van into the sea.
- doc: "Station induction"
  at: 2026-02-05 09:00
  by: mgr
  text: |
    Sign in on the whiteboard, sign out on the whiteboard. If your name is up at dusk, someone will go looking, and they will be cross in proportion to how fine you are.

    Blue taps are seawater. The kettle is filled from the other one.
    Nothing copper or brass goes near a tank. Nothing that has touched formalin goes in the wet lab, ever, including you.
    No sitting on tables, and no hats or samples where we eat.
    Long or strong earthquake: up the track behind the shed to the water tank. Don't wait for a siren and don't go back for your laptop.

    The penguins have right of way.
- doc: "Seawater system: what to do when it rings at night"
  at: 2026-02-13 15:30
  by: aq
  text: |
    First, listen. A healthy pump hums. If she rattles like gravel she is sucking air; turn her off and start her sister.

    Low header tank: look at the strainer. It is nearly always weed.
    High temperature: press the chiller reset once. If it trips again it has a reason, and you should respect it and ring me.
    No air: this is the only true emergency. The battery blowers are on the shelf over the door. Begin with the fish, then the lobsters. Shellfish can wait and think.

    Never close valve 9. I have removed the handle, but people are resourceful.
- doc: "Coastal Ecology: course outline"
  at: 2026-02-16 10:20
  by: me
  text: |
    Twelve weeks on why things live where they do between the dunes and the edge of the light.

    Weeks 1 to 3: waves, tides, and how to count things without fooling yourself. Weeks 4 to 6: competition, predation and disturbance on rock. Weeks 7 and 8: mud. Weeks 9 and 10: forests and meadows under water. Weeks 11 and 12: people, including customary management, with a guest from {trust}.

    Shore report 30%, practicals 20%, final exam 50%. The shore trip is compulsory and goes ahead in rain. There is no textbook; the good one costs $190 and is about the wrong hemisphere.
- doc: "Dive rules, one page"
  at: 2026-02-19 08:00
  by: dive
  text: |
    Plan to me by three the day before.
    Two in the water, one on top. The one on top is not doing data entry.
    Back on the surface with 50 bar.
    Anyone can call a dive. No reason needed. No discussion on the boat.
    Knife where either hand can reach it.
    No driving over the hill road for two hours after. It's altitude.
    Feel odd that evening, ring me. Any hour. I would rather be woken for indigestion.
- doc: "Cool reefs: proposal outline"
  at: 2026-03-11 16:45
  by: me
  text: |
    In a marine heatwave, satellites see only the skin of the sea. Divers know that some reefs get a pulse of cold water on every tide and others a kilometre away stew. We think those pulses are predictable from the shape of the seabed, and that they decide where forests persist.

    Aim 1: predict the cool reefs and test the prediction at eight sites.
    Aim 2: move young plants between cool and warm reefs, to separate luck from toughness.
    Aim 3: find out whether the survivors reseed their neighbours.

    Three years, one postdoc, one doctoral student, sixty boat days. Needs a title with a colon in it, and a first sentence that an economist on the panel would finish.
- doc: "Clean room rules (revised after an event)"
  at: 2026-03-20 14:00
  by: dna
  text: |
    People and objects move in one direction: clean room, extraction room, machine room. If you have been in a later room today, or in the sea, you may not enter an earlier one until you have showered and slept.

    Gown, mask, two pairs of gloves. Bleach, then water, then ethanol. One field blank per trip and one extraction blank per eleven samples.

    Do not eat fish for lunch on an extraction day. I will know, and I will know the species.

    The toilet is the next door on the left.
- doc: "Shore trip: demonstrators' briefing"
  at: 2026-03-18 12:00
  by: me
  text: |
    Eight groups of eleven. Start at the bottom and let the tide chase you up.

    They will want to put the quadrat on something interesting. Make them use the random numbers, and when it lands on bare rock, be visibly delighted by the zero.

    Every boulder goes back the way it was. Say why: it is somebody's ceiling.

    If you don't know what something is, say so and look it up together. Half of them have never seen an adult do that.

    Watch for the quiet one with wet jeans and no lunch. There are spare jackets and sandwiches in my car.
- doc: "Van: conditions of use"
  at: 2026-03-03 08:40
  by: mgr
  text: |
    Book it in the diary, not in your heart. Fill it when it's under half. The fuel card is in the ashtray and the PIN is not written on it any more.

    Wet things travel in fish bins. Wet people travel on towels. Before you lock it, look under the back seat.

    With the trailer on, you need to have passed {skip.first}'s reversing test, which is held in front of everyone. The sliding door opens from the outside only; please remember anyone you have put in the back.
- doc: "Where data lives"
  at: 2026-03-31 10:30
  by: dna
  text: |
    Photograph your slate before you rinse it. Type it in within a week, while you can still read your own cold handwriting.

    Each project has three folders: raw, scripts, output. Raw is read-only. Output can be deleted at any time and I sometimes do.

    One row per observation. Dates as year, month, day. An empty cell means that you did not look; zero means that you looked. Colour is not data.

    A file with 'final' in its name will be assumed to be an early draft.
- doc: "Whelk experiment: notes so far"
  at: 2026-04-10 16:15
  by: msc
  text: |
    Eight tubs, twelve whelks each. Four tubs receive water that has passed a crab. The crab cannot reach them and is fed separately.

    After one hour, 39 of 48 whelks with crab water were above the water line, and 4 of 48 controls. They stay there even when there are barnacles below, so they ate about a third as much overnight.

    Concerns: there is only one crab, so perhaps I have learned about him and not about crabs. I will repeat with five others. The whelk marked pink-pink climbs in every treatment and may simply be that kind of person.
- doc: "Supervision statement (as overheard)"
  at: 2026-04-27 15:00
  by: admin
  text: |
    Taken down over one day, for the nominee to turn into paragraphs.

    'What did you expect to see, before you saw it?'
    'That's not a failure, that's a pilot study.'
    'Have you had lunch? Then we aren't discussing whether you should quit.'
    'I don't know. You are the world expert, it's a very small world.'
    'Write the ugly version. I can't edit a feeling.'
    'No, you ring them. I'll sit here.'

    This is 70 words or so. The remaining 1,930 can be about alignment with the strategic plan.
- doc: "Lobster array: receiver log"
  at: 2026-04-17 13:20
  by: cray
  text: |
    Twelve receivers on paving slabs around Sentinel Reef, about 150 m apart, all downloaded and returned.

    R1 to R4: perfect. R5: perfect but inhabited. R6: hears only half of what it should, I think because of snapping shrimp, who never stop. R7: had fallen on its face. R8 to R11: good. R12: forty metres from where I left it, with no explanation, and it recorded the journey.

    Range test gives 180 m on a calm day and 60 m in swell, so in storms my animals will seem to vanish exactly when they are most interesting. To discuss with {stat.first}, when I feel strong.
- doc: "Heat tolerance manuscript: response plan"
  at: 2026-05-12 17:40
  by: kelp
  text: |
    Reviewer 1, tank effect. They are right. Tank is now a random term and the threshold moves by 0.2 degrees. Thank them sincerely.
    Reviewer 1, second species. That is another year. Decline, with a sentence in the discussion.
    Reviewer 2, length. Remove the history of kelp since the Miocene (900 words, my favourite).
    Reviewer 3, citations. Two are relevant. One of the others is about trout.

    Phrases {me.first} has removed from my draft reply: 'as any reader can see', 'we are astonished', 'with the greatest respect'.
- doc: "Open day: what to change next year"
  at: 2026-05-13 11:10
  by: mgr
  text: |
    Parking was full by half past ten. Ask the farmer for the paddock before, not during.

    The microscopes were the surprise hit and need a step for small people. The touch tank needs a second set of animals so the first lot can have the afternoon off. Sausages ran out at one. Seaweed tasting did not run out.

    Several older visitors had worked here or fished off the point and wanted to tell someone. Next time put a student at a table with a recorder and a teapot.

    The bell worked on the Professor the second time.
- doc: "Settlement plates: honours plan"
  at: 2026-03-06 14:25
  by: hons
  text: |
    question: does the shady side of a wharf pile grow different stuff from the sunny side, and is it the light or the current

    48 sanded plastic plates on 6 piles. half the sunny ones get a little dark roof, and some get a clear roof to check its not just about having a roof ({me.first}s idea, apparently this is the whole of ecology).

    photos every 2 weeks, keep them wet, back in within 10 min. scrape and weigh in spring.

    risks: storms, kids fishing, me dropping them
- doc: "Petrel: winter work list"
  at: 2026-05-29 09:30
  by: skip
  text: |
    Antifoul. Anodes, all four. Winch brake, which has been more of a suggestion. Liferaft away for service. Flares out of date in spring.

    Dive ladder has a crack at the top rung. Welding it.
    Wheelhouse heater: no.
    Port window leaks. Stand to starboard.

    Found in bilge: nine pencils, one dive watch, a great many cable ties, somebody's retainer from open day that lost property had already, so that's two.
- doc: "Lab meeting notes: what we want from next summer"
  at: 2026-06-15 11:30
  by: cand
  text: |
    Everyone said how many boat days they need. The total is 94. There are usually about 45 with weather. {mgr.first} wrote both numbers on the board and let us look at them.

    Agreed: Sentinel trips get shared by default, lobsters in the morning and kelp after. {dna.first} gives bottles to whoever is going anywhere. {msc.first} needs no boat and was applauded.

    Not agreed: whether the speaker on the boat is a right or a privilege.

    {me.first} promised to dive at least twelve times. {dive.first} asked for that to be minuted. It is minuted.
- doc: "Giving a talk: notes I keep repeating"
  at: 2026-05-20 09:45
  by: me
  text: |
    Show the animal in the first minute. People have come a long way and been indoors all day.

    One finding. You have three, I know. Say the axes out loud before you say what the graph means. If you hear yourself say 'you can't really read this', you knew that yesterday.

    Finish on your conclusion and leave it up; don't replace it with the word Questions. When a senior man has more of a comment, thank him and take a drink of water.

    Twelve minutes means eleven.
- doc: "Collecting permit: half-year tally"
  at: 2026-06-08 14:00
  by: mgr
  text: |
    Taken under the station's general permit since the start of the year: mussels 350 (teaching), whelks 196 (returned, painted), shore crabs 74 (some returned, some eaten by a third party), cushion stars 20, sea cucumbers 4, seaweed about 60 kg wet.

    Octopus: one, or the same one three times. The form has no box for an animal that collects itself.

    We're well inside every limit. Remember to text the fishery officer before you go, and carry the laminated copy. The public do ring in, and good on them.

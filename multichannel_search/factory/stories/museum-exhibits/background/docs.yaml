- doc: "Label guide"
  at: 2026-02-13 15:00
  by: me
  text: |
    Object labels: 60 words. Section panels: 120. The reader is standing up, holding a coat, and with somebody who wants lunch.

    Start with what can be seen. One idea per label. Name the maker or user if we know; if we don't, say "name not recorded", not "unknown", because somebody knew.

    Avoid: ubiquitous, iconic, bygone, humble, and any question to which the answer is no.

    English and Spanish at the same size. Read it aloud before you send it.
- doc: "High Water: interpretive plan"
  at: 2026-02-06 14:00
  by: me
  text: |
    The big idea: the river rose on everybody, but it did not rise on everybody equally.

    Five parts: the wet weeks before; the night; the rooftops; the mud; who got to rebuild, and where. The last part runs up to the present levee vote and takes no side on it.

    We want visitors to leave knowing the height of their own street. We do not want disaster as a ride. Every section has a seat and a way out.
- doc: "Workshop rules"
  at: 2026-02-04 07:45
  by: prep
  text: |
    sign tools out. sign them back in. the sheet is on the door.
    nobody uses the saw alone in the building.
    clean side is for mounts and objects, dirty side is for everything else. coffee is dirty side.
    offcuts longer than your arm go in the rack. shorter go to the learning studio.
    if you break something tell me. i have broken better things than you have.
- doc: "Three-year program, for the board"
  at: 2026-03-17 16:30
  by: me
  text: |
    We make one large show a year, two small ones, and the schools show. Shows about this city outdraw rented ones by about a third and cost about the same, though they take three times the staff hours.

    This year: High Water. Next: the dance halls, with a floor that can be danced on. The year after: what the city ate.

    The risk is the permanent galleries, where some labels still refer to the Soviet Union. I propose to redo one room a year, beginning with the birds, and to rent nothing until that is under way.
- doc: "Folded City: deinstall order"
  at: 2026-03-23 09:00
  by: reg
  text: |
    Day one: borrowed works, each checked against its incoming report before it leaves the wall. Day two: our own framed maps, to the paper store, where they will rest for five years. Day three: the globe, which requires four persons and silence.

    No carpentry is to begin until the last object has left the room and I have said so. A nod is not my saying so.
- doc: "Folded City: what we'd do differently"
  at: 2026-04-10 15:30
  by: me
  text: |
    Keep: the find-your-house table; magnifiers on strings; letting the floor staff see the show a week early.

    Change: the table was by the entrance and made a plug. Put the popular thing two thirds of the way round. We ordered frames before the final object list and own six that fit nothing. The audio guide was taken by one visitor in forty and ate a month.

    Unresolved: whether anybody understood the section on projections, including us.
- doc: "Fresh Paint: hanging plan"
  at: 2026-04-02 11:15
  by: des
  text: |
    By color, not by school or age. Reds at the door, round through the spectrum, and the very large number of works that are mostly brown make a magnificent end wall.

    Four rows. The youngest artists go on the bottom row so they can be photographed next to their work. A finder list by surname at both ends, or the parents will riot.

    Magnets only. No pins through anything. Glitter pieces hang lowest, for obvious reasons.
- doc: "Before Lunch: case proposal"
  at: 2026-03-11 17:00
  by: fellow
  text: |
    The shell button works employed 300 people, and we have eleven drawers of what they made and nothing on show.

    I would like to fill the elevator case with one morning's quota for one cutter, laid in rows, with a pay slip and the only photograph we have of the cutting room. Three labels.

    Budget: $220 for backing board and thread. I can do the sewing myself. My other two ideas were doorknobs and ice, but I only wrote those down because you asked for three.
- doc: "Bird hall relight: method"
  at: 2026-04-27 13:30
  by: nat
  text: |
    Eighteen cases, three at a time, Mondays only so the hall stays open. Birds stay put under plastic while the old tubes come out; anything that has to move goes by its base, never by the neck, however convenient.

    Suits and masks throughout. Waste goes in the yellow drum.

    While we're in there I am correcting eleven species names and removing the robin, which is a painted starling and has been a private grief for years.
- doc: "Recording people: how we ask"
  at: 2026-02-24 10:00
  by: comm
  text: |
    Visit once without the recorder. Explain where the voice will be heard and for how long, and that strangers will be standing around while it plays.

    Consent is asked twice: before, and again when they have heard the cut we mean to use. They can withdraw up to the day we open and after it. We do not tidy grammar. We do not add music.

    Everyone gets a copy of the whole conversation, in whatever form their family can play. Accept the food.
- doc: "Gallery switch-on, for whoever is first in"
  at: 2026-03-09 08:15
  by: tech
  text: |
    1. breaker panel behind the schoolroom, the ones w green tape. NOT red tape
    2. wait 2 full mins. river film looks dead but is thinking
    3. streetcar: handle to OFF, then key, then bell. if no bell its the pin
    4. mill model hums for a bit, thats normal. smell is not normal
    5. if a screen shows a desktop w a picture of my cat, call me and stand in front of it
- doc: "High Water: install sequence"
  at: 2026-06-08 14:00
  by: prep
  text: |
    first: lighting track, speakers, anything that makes dust. then the blue line, laser level, one person, no audience.
    second: deep clean, then room goes to gloves-only.
    third: cases from the far end toward the door so we never carry past finished work.
    fourth: labels, focus lights, access panel walk-through.
    last two days are empty on purpose. they are not available. do not have ideas in them.
- doc: "Floor staff briefing: difficult moments"
  at: 2026-06-10 11:00
  by: foh
  text: |
    Some who visit High Water will have lost a house, in that year or a more recent one. If someone is upset, offer a chair and water and then be quiet. The learning studio is kept unlocked for the purpose.

    Some will tell you that the line is at the wrong height. Thank them and offer a card; the curator truly does read them.

    If asked how to vote on the levee, you have no opinion while wearing the lanyard.
- doc: "Light budgets for works on paper and cloth"
  at: 2026-03-05 13:00
  by: cons
  text: |
    Fading adds up and does not heal. A rest in the dark does not restore anything; it only spreads the spending over more years.

    Most sensitive (early color photographs, some dyes, felt pen): 50 lux, three months in five years. Ordinary paper and cloth: 50 lux, one year in five. Oil paint and wood: 200 lux. Stone, metal and glass: as you please.

    If you want an exception, ask me early. The answer is more often yes than people expect.
- doc: "Next year's budget: department asks, ranked"
  at: 2026-05-11 16:15
  by: me
  text: |
    1. Second preparator, full time. We already spend most of a salary on casuals and retrain them every show.
    2. Panel saw, $4,200. Safety.
    3. Wetland diorama glass, $9,000. Also safety.
    4. Two projectors, $7,000. Could be one.
    5. Lowering the remaining table cases, $1,800.

    Offered up in return: the audio guide license, and the printed season brochure, most of which we recycle ourselves.
- doc: "High Water: campaign plan"
  at: 2026-05-01 15:20
  by: mkt
  text: |
    One question everywhere: How high was it where you live?

    Six weeks out: bus shelters and the address look-up on the website. Three weeks: newspaper runs its original front pages day by day. Opening week: chalk line along Mill Street, if the city says yes and it doesn't rain.

    No puns. I had a list (making waves, flooding in, etc) and {comm.first} looked at me. If there is a real flood warning anywhere in the county, every ad pauses that hour.
- doc: "Community case: who's next"
  at: 2026-04-17 12:00
  by: comm
  text: |
    Each group gets the lobby case for three months, two afternoons with a preparator, and the last word on its own labels.

    Now: the Hmong gardeners' association. Next: the roller derby league, who have asked whether the case can take a smell. Then the night nurses of the old county hospital. Next year: a hardware store, by request from upstairs.

    Waiting: the pigeon racers, who have split into two clubs and will need separate turns.

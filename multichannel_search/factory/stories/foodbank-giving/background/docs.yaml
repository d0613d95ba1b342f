- doc: "Who gets thanked, how, and how fast"
  at: 2026-02-02 14:00
  by: me
  text: |
    Every gift gets a letter within three working days. The letter says what the money does before it says what the tax rules are.

    First gift of any size: a call from whoever has Friday duty.
    $250 and up: I add a line by hand.
    $1,000 and up: a call from me or {mg.first} the day it is opened.
    $10,000 and up: {ceo.first} calls too.
    Children: good letterhead, always, and an invitation to see the forklifts.

    Never put a second ask in a thank-you. If we got a name wrong, call; don't write.
- doc: "Opening the mail"
  at: 2026-02-05 10:30
  by: gifts
  text: |
    Two people, always, door shut. One slits and one writes down.

    Stamp the back of every check right then. Cash gets counted by both and both initial. Keep the envelope with the check until it is keyed, because the address on the check is wrong more often than you'd think.

    Hold every envelope up to the window before you throw it out. I have found four hundred dollars that way over the years.

    Notes go in the wire basket and get answered. If somebody writes that they can't give any more and they're sorry, that one goes to {me.first} on top.

    Bank by two.
- doc: "Warehouse tour, the twenty-minute version"
  at: 2026-02-11 15:00
  by: me
  text: |
    Start at the map, not the history. Ask where their people are from and put a finger on the nearest pantry.

    Dock: let them watch a truck get loaded. Stay behind the yellow line and make them do it too, even the senator.

    Freezer: thirty seconds, no coats. They will remember it.

    Sorting room: introduce one volunteer by name and hush.

    End at the packed box. Have them pick it up. Tell them it has to last a family five days, and let them look in it as long as they want.

    Do not ask for money on the tour. Call in two days and ask what they thought.
- doc: "Photo and story releases, revised"
  at: 2026-03-02 11:00
  by: comms
  text: |
    Nobody is asked for a picture until after they have their food. Before that, it is not a free question.

    Releases now expire after two years. Anyone can withdraw sooner by telling any member of staff, and does not owe us a reason. We take it off the web that day and out of print at the next run.

    The form comes in four languages and is read aloud if wanted. People see their quotes before we use them.

    No children's faces with names. No pictures of a line from behind, which manages to be both anonymous and humiliating. No making the color sadder.
- doc: "Board minutes, winter meeting"
  at: 2026-02-23 09:00
  by: chair
  text: |
    Met {2026-02-19}, fourteen members present.

    Mrs. {prog.last} reported that visits to pantries are up by eighteen percent and that the new faces are largely employed. There was a silence, which the secretary was asked to record.

    Ms. {me.last} reported that year-end giving exceeded budget by four percent, from fewer donors. She asked the board to worry about the second half of that sentence.

    Ms. {cfo.last} reported three and a half months of reserves.

    The roof was discussed. Parking was discussed at greater length. Adjourned at ten past six.
- doc: "Supper Club: keeping monthly donors"
  at: 2026-03-05 13:30
  by: ann
  text: |
    Average gift is $27 a month and they stay about five years, so each one is a bigger deal than they look like on the daily report!

    Week one: welcome note and the magnet.
    Month three: a postcard from a driver. This is when people drop, so don't skip it.
    Anniversary: a call, with their running total. They never know, and they are always floored.

    When a card fails, we say "your bank may have sent you a new card". We NEVER say declined.

    When somebody needs to stop, stop it that minute, thank them, and ask gently if they'd like the pantry list. Four said yes last year.
- doc: "Standard language for proposals"
  at: 2026-03-10 16:00
  by: grants
  text: |
    Use these as written. They have been checked, and each time someone improves them we acquire a county.

    Short: {home} supplies 212 pantries, kitchens and shelters in fourteen counties.

    Longer: Last year we distributed 19 million pounds of food, a third of it fresh. About one neighbor in six in our area, and one child in five, cannot count on enough to eat.

    On sustainability, when asked how the program will continue after the grant: say that we draw on a diverse base of community support. Do not say "we will ask you again", although we will.

    On innovation: we have a truck that goes to where the people are.
- doc: "Retreat notes: what we learned about each other's jobs"
  at: 2026-03-13 14:30
  by: prog
  text: |
    The drivers know more than anybody and are asked the least. They know which pantry captain is sick and which one's freezer is failing. They will get ten minutes at every staff meeting from now on.

    The warehouse did not know that {gifts.first} reads every note. The office did not know the warehouse starts at five.

    The fundraisers' pallet made it around the corner but I would not have stood next to it.

    Clovis made a thank-you call and the lady asked to speak to his supervisor, to say he should be given a raise.

    Asked for by nearly all: tell us before a tour comes through.
- doc: "Big Pot rules for teams"
  at: 2026-03-20 10:00
  by: events
  text: |
    1. Ten gallons minimum. You WILL run out with less.
    2. Roux is made on site, from flour and fat, where people can see you. Stock and chopping may be done ahead.
    3. Hold at 140 degrees or above. The health inspector has a thermometer and no friends.
    4. Post a sign if there's shellfish, pork or peanut oil.
    5. Tomatoes are legal. Please stop writing to us.
    6. Judges taste blind. Giving a judge a ride, a hat or a warning is not allowed.
    7. People's choice is a dollar a vote, and buying the election is encouraged.
    8. Take your pot home.
- doc: "Contact reports that are of some use"
  at: 2026-03-27 09:30
  by: mg
  text: |
    Write it in the car, before you turn the key. By the office you will have improved it.

    Put down what they said in their own words, what you promised, and the next step with a date. Note who else was in the room and who poured the coffee, since that is often the person who decides.

    Write nothing you would not wish them to read, for they may ask to. No diagnoses, no divorces, no guesses at what the house cost.

    "Not now" is worth recording exactly. There is a not now that means after the wedding, and a not now that means go away, and the next officer will not have heard the voice.
- doc: "Source codes, please read before inventing one"
  at: 2026-04-02 11:15
  by: db
  text: |
    a source code says what made the person give. it doesn't say what the money is for (that's the fund) or who wants credit (that's not a field).

    mail is M plus the season. web is W. radio is R. events are E plus the event. payroll is P plus the employer. if it just showed up, it's U, for unsolicited, and that is fine. about a fifth of our money is U and nobody here caused it.

    retired, do not use: MISC, MISC2, OTHER, ASKME, and GUMBO with a zero.

    if you need a new code, message me. it takes one minute. cleaning up after you takes a day.
- doc: "Things we can and cannot take"
  at: 2026-04-13 10:00
  by: ops
  text: |
    For colleagues who are offered things at parties.

    Gladly: produce by the bin, sealed dry goods, frozen meat with an inspection mark, diapers, pallets in good repair.

    Ask me first: anything by the truckload, anything that must move today, any drink.

    With regret, no: home canning, however beautiful. Wedding leftovers. Game that has not been to a licensed processor. Baby formula past its date by even one day. Clothing, furniture, musical instruments. Live poultry.

    When you must refuse, say that it is my fault. I am content to be known as a difficult man.
- doc: "Big Pot debrief"
  at: 2026-05-07 14:00
  by: events
  text: |
    Gross $95,180, bills $27,400. Best ever! 402 people gave us an address who weren't in the database before, which {me.first} says is the real number.

    Keep: the exhibition category, the funeral home fans, the ask before the boat drawing, {gifts.first} as the okra.

    Fix: only two card readers had signal. Rice ran out at 1:15. The line for the temple's booth blocked the first aid tent. The chairman spoke for seven minutes, the last five over the band.

    The boat was won by a woman who bought one ticket to get change for the parking. She has no trailer and it's still here.
- doc: "Board minutes, spring meeting"
  at: 2026-04-20 09:30
  by: chair
  text: |
    Met {2026-04-16}, sixteen members present.

    Mr. {ops.last} explained the loss of federal chicken and the purchases made to replace it. The draw on reserves was ratified. The board thanked the donors who have met part of the cost, two of whom were present and looked at the table.

    Mr. {ops.last} was congratulated on the inspection.

    The cost of raising a dollar was presented. A motion to discontinue the mail was withdrawn upon a reading of footnote 2.

    Members were reminded that they are each to sell ten raffle tickets, and that buying them oneself, while welcome, is not the idea.
- doc: "Radio day phone script"
  at: 2026-05-11 13:00
  by: ann
  text: |
    "Thank you for calling the food bank, this is (your first name)!"

    Let them tell you why they called. Then get the amount, the name WITH SPELLING, the address and how they want to pay. Read the card number back quietly, there are live microphones everywhere.

    Ask: "Would you like to make that monthly?" Once. If no, that's wonderful too.

    Ask if we can say their first name and town on the air.

    Some people will be calling because they need food. Put down the pledge form, pick up the green sheet, and take all the time it takes. That call matters more than the one you're missing.
- doc: "Storm plan for the development office"
  at: 2026-06-02 15:00
  by: me
  text: |
    Three days out: {db.first} exports the donor list to the locked drive. {gifts.first} takes everything to the bank and has the post office hold our mail. Computers go up on the desks.

    Two days out: go see to your own house and your own people. I mean it.

    After: check in on the phone tree before you do any work. The giving page goes live when {ops.first} says trucks are rolling, and not before.

    Suppress all asks to the counties that were hit, for ninety days. Call our older donors there to see if they're all right. Last time eleven of them needed a box, and were ashamed to say so until we asked.
- doc: "Summer intern plan"
  at: 2026-06-05 10:00
  by: me
  text: |
    Roseline, ten weeks from {2026-06-08}, paid, four days a week.

    First two weeks: database with {db.first}, mornings in the mail room, one full day on a truck.
    Middle: draft one small proposal with {grants.first} and send it under her own name. Two visits with {mg.first}. One lunch with {corp.first}, as a caution.
    Last month: her own project, which is finding out why people who give once at the radio day don't give again. She should call fifty and ask.

    She presents to the directors in her final week. Nobody is to send her for coffee or put her in the okra.
- doc: "Annual report outline"
  at: 2026-06-11 14:00
  by: comms
  text: |
    Twelve pages, down from twenty. Nobody has ever written in to say they wished it were longer.

    Cover: the truck on the causeway, dent and all.
    2-3: one day on the north route, by the clock.
    4: the year the chicken stopped, and who stepped up.
    5: the little store that won the round-up.
    6-7: map and numbers.
    8: the shipyard, in four languages.
    9: finances, with a pie {cfo.first} can live with.
    10-11: volunteers.
    Back: how to get food, in bigger type than how to give.

    {ceo.first}'s letter is 200 words. He has asked if it can be a list.

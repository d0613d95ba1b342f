- doc: "West region: how we work"
  at: 2026-02-02 07:30
  by: me
  text: |
    We don't sell to farmers. Dealers do. If you find yourself alone in a grower's kitchen with a price, something has gone wrong.

    See every dealer once a month and the struggling ones twice. Go in through the shop, not the showroom. Bad news comes to me the day you get it; good news can wait for Monday.

    Never promise a ship date you didn't get from the plant. Never run down the other brands, since half our customers own one and chose it themselves.
- doc: "Discount authority"
  at: 2026-02-05 10:00
  by: me
  text: |
    Territory managers: up to two points beyond the published program, with a competing quote on file.
    Me: up to five.
    Beyond that: {boss.first}, and bring a reason that fits in a text message.

    The dealer gives up at least as much as we do. Free freight is a discount. Free subscriptions are a discount. An extra year of warranty is a discount that somebody else has to pay for later, and needs service to sign as well.
- doc: "Trainee plan: {cub}"
  at: 2026-02-04 16:15
  by: me
  text: |
    First: a week on the plant floor and a week at the order desk, so he knows who he is hurting when he sends in a bad order.
    Then two weeks in each territory. Nebraska for listening, Kansas for water law, Idaho for hills, California for paperwork.
    Somewhere in there, three days on an install crew, carrying things.

    By summer he should be able to lay out a field, quote it and explain the financing without looking at anyone. He sends me three things he learned each month.
- doc: "Winter dealer meeting: what we heard"
  at: 2026-02-20 15:00
  by: mkt
  text: |
    Eighty-one people from thirty-four dealerships, and sixty-two forms back!

    Loved: the sprinkler session, the open hour with the plant, the jackets.
    Did not love: the motivational speaker (a mountaineer; one form says "he could have just not gone up there"), the chairs, the late coffee.
    Want more of: used equipment pricing, hiring, time to talk to each other with no factory people in the room.

    Next year: drop the speaker, add a service managers' track, same hotel if they'll have us.
- doc: "Letter to dealers: steel surcharge"
  at: 2026-02-24 11:00
  by: me
  text: |
    Steel has gone up three months running and we have stopped being able to pretend otherwise. From {2026-03-16} there is a 3 percent surcharge on pipe and structure. Panels, sprinklers, tires and parts are not affected.

    Any quote dated before then is good for its full thirty days at the old price.

    It will be a separate line on the invoice so that you can see it, and so that you can see it go when steel comes down. If you want to be angry at somebody, call me and not the order desk.
- doc: "Co-op advertising rules"
  at: 2026-03-10 09:30
  by: mkt
  text: |
    We pay half, up to one percent of last year's purchases!

    Yes: radio, farm papers, fair booths, truck lettering, scoreboard panels, customer suppers where somebody says our name out loud.
    Ask first: race cars, livestock, anything airborne.
    No: ads that also show another irrigation brand, political signs, boats.

    Send the invoice and a photo or recording within sixty days. Please use the current logo. The one with the smiling raindrop was withdrawn in 2004 and I know some of you still have the stencil.
- doc: "Reading a water test"
  at: 2026-03-04 14:10
  by: eng
  text: |
    For salespeople, so simplified, but I hope not wrong.

    Look at pH first. Well below neutral, zinc goes quickly. Then chlorides and sulfates, which speed things up, and hardness, which actually helps by laying down a protective scale. Very soft, very pure water can be surprisingly hungry.

    Lagoon water is its own subject: assume lined pipe.

    A sample taken in spring may not describe the well in late summer. If the old machine on that field rotted in twelve years, believe the machine over the lab.
- doc: "Unloading checklist for dealers"
  at: 2026-03-17 08:00
  by: freight
  text: |
    The driver calls the day before. ANSWER, even if you don't know the number.

    Have on site: a machine that lifts 6,000 pounds, a person who can run it, and ground that will hold a loaded semi. If you wouldn't drive your wife's car there, don't send my truck.

    Look UP before you lift. Power lines are the only thing on this list that can't be fixed afterward.

    Count crates before signing. Two hours are free, then the meter runs. Drivers do not unload, assemble, or help move cattle.
- doc: "Lost deals, first quarter"
  at: 2026-04-09 17:00
  by: me
  text: |
    We logged 64 losses. The portal says 51 were on price, because price is the first item in the drop-down. I called twenty of the growers.

    Six really were price. Five went to whoever had the closer service truck. Four never bought anything from anybody. Three said our dealer didn't get back to them, which is the one that keeps me up. One was a brother-in-law. One didn't remember being quoted.

    So: no new discount. Every quote gets a call inside a week, and I've asked for the drop-down to be shuffled.
- doc: "California account plan"
  at: 2026-02-13 13:45
  by: cal
  text: |
    Where growth is: forage ground coming off flood, because groundwater plans are starting to bite and labor for siphon tubes is gone.
    Where it isn't: trees. Nobody is planting almonds at this price, so drip is replacement business only.

    Three moves. Get a second install crew trained in the north valley. Run grower meetings in Spanish and Punjabi, at hours when people can come. Get on the approved vendor list at the four biggest districts.

    Risk: everything here needs a signature from an agency that is closed on Fridays.
- doc: "Dealer council minutes"
  at: 2026-05-01 10:30
  by: me
  text: |
    Technicians. Everyone is short. The factory will split summer wages on students and supply tools.

    App billing. Dealers dislike being bypassed and dislike even more the idea of collecting it themselves. Agreed they get a copy of every notice we send their customers.

    Freight. No relief promised. We'll look at rail to the coast for stock loads.

    Price changes. Asked for ninety days' notice, offered thirty, lunch arrived.

    Next meeting after harvest, at a dealership and not a hotel.
- doc: "Storm rules"
  at: 2026-04-15 09:00
  by: me
  text: |
    Reissued every spring, in the hope of not needing it.

    Prices freeze on the day of the storm, ours and, we strongly suggest, the dealer's. People remember. Replacement machines go ahead of stock in the build queue but not ahead of sold ones.

    Dealers look after their own customers first, then anyone's. No cold calls to a man standing in his wreckage.

    Treat every downed machine as live until the disconnect is locked. Photograph the serial plate, each span and the pivot pad before cleanup.
- doc: "Kansas notes for {cub.first}"
  at: 2026-03-20 18:30
  by: kan
  text: |
    first thing you ask is how much water he's got and the second thing is how much he really has. A lot of these wells did a thousand gallons when his dad drilled them and do three hundred now so don't go quoting a big package he can't fill

    we mostly sell replacements and nozzles and probes out here and there's no shame in it. If the right answer is water half the circle tell him so he'll come back

    get gas whenever you see it. Wave at everybody. Don't say aquifer at a funeral
- doc: "Field day run sheet"
  at: 2026-06-04 11:15
  by: mkt
  text: |
    8:30 Coffee and rolls (actually ready at 7, we've learned).
    9:15 Welcome, five minutes, {me.first}.
    9:30 Three rotating stops: soil pit, nozzle comparison, panel and app.
    11:30 Grower talk.
    Noon Brisket.
    1:00 Corner machine demonstration. Check where the cars are parked FIRST.

    Still needed: a second people-mover wagon, continuing education sign-in sheets for the crop advisers, four more portable toilets, and a rain plan, which everybody finds hilarious.
- doc: "Dealer scorecard: what counts"
  at: 2026-05-19 14:40
  by: me
  text: |
    Proposed for next year. Share of new machines in the dealer's counties, 35 points. Time to reach a stopped machine in season, 25. Certified technicians per hundred machines, 15. Parts on the shelf at the start of the season, 15. Paperwork, 10.

    Gone: showroom appearance. Our best store has a dirt floor and a cat.

    Open question: how to measure response time without taking the dealer's word for it. The telemetry knows when a machine stopped and when it started again, which may be close enough.
- doc: "Idaho and Oregon, spring notes"
  at: 2026-03-27 19:05
  by: ida
  text: |
    wheel line conversions are most of the pipeline. nobody's kids will move pipe anymore and i don't blame them.

    hay is weak, onions are fine, mint is a mystery as always. outside investors bought two more big places and now a quote has to go to somebody in boston who asks what the circles are for.

    need: a dealer or at least a truck in the far southeast corner, it's three hours from anyone. a better answer on steep ground. new tires on the pickup before it becomes a safety meeting.

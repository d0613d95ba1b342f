- slack: west-sales
  at: 2026-02-02 08:05
  thread: true
  messages:
    - me: "Morning. {cub} starts with us today. He has an ag business degree, four summers moving hand line for an uncle, and no bad habits yet. He rides with each of you for two weeks. Return him in the same condition."
    - cub: "Really glad to be here! I have a notebook and a lot of questions."
    - neb: "Welcome. First lesson is you never park where the dog is lying, second is you never quote a price before the coffee's poured. That's about all I've got, the rest is driving."
    - ida: "bring a real coat"
- slack: west-sales
  at: 2026-02-12 14:20
  thread: true
  messages:
    - kan: "the green outfit is offering five years of free telemetry on every new machine out here and my guys are asking what we're going to do about it"
    - cal: "Same in the valley. Read the footnote: it's free monitoring. Starting or stopping from the phone costs extra, and more than ours. I made a one-page comparison, it's in the team folder."
    - me: "We're not matching. Use her page. If you lose one on this alone, send me the grower's name and I'll call him myself."
    - kan: "you'll want to call after dark he's calving"
- slack: west-sales
  at: 2026-02-26 17:31
  messages:
    - cub: "Today a grower told us no for ninety minutes, showed us his shop, told us no again, and then ordered two machines while we were backing out of the drive. Is that normal?"
    - neb: "That was quick for him. His father once made me come back after a funeral."
    - me: "Write down what {neb.first} said during the ninety minutes. I think you'll find it was nothing."
- slack: west-sales
  at: 2026-03-04 10:12
  thread: true
  messages:
    - cal: "Need two extra points on a three-machine alfalfa deal near Los Banos. Competitive quote in hand, dealer is already giving up three of his own, and the grower has six more fields behind it."
    - me: "Every grower in California has six more fields behind it. One point, and he takes delivery when it suits the plant."
    - cal: "One and a half and I stop messaging you."
    - me: "One. I enjoy your messages."
    - {from: cal, at: "2026-03-05 15:40", text: "Closed at one. I'd like it noted that it was harder."}
- slack: west-sales
  at: 2026-03-19 09:02
  thread: true
  messages:
    - ida: "canal company meeting last night. snowpack at 81 percent, they're talking about shutting off two weeks early. had four wheel line guys ask about pivots in the parking lot"
    - me: "Is the cost-share window still open there?"
    - ida: "till the end of next month. the office has one engineer and she's going on leave so the real deadline is whenever that baby says"
    - eng: "If it helps, I can pre-fill the uniformity worksheets for the standard packages. That's the page they usually bounce."
    - ida: "it helps a lot"
- slack: west-sales
  at: 2026-04-02 11:45
  thread: true
  messages:
    - kan: "who gets credit when the landlord lives in Nebraska the ground is in Kansas and the tenant buys from whoever brought donuts last"
    - neb: "I have known that landlord since confirmation class."
    - me: "Where the concrete is poured. Same as last year, same as the year before."
    - neb: "Well, I only wanted it to cost you a little something."
- slack: west-sales
  at: 2026-04-16 16:08
  messages:
    - cub: "I quoted a full circle on a field that has a cemetery in the corner. It didn't show on the map layer I was using. The grower was very nice and said his grandmother had always wanted more water."
    - cal: "Everybody gets one. Mine was a cell tower. Turn on the aerial and zoom until you can count fence posts."
    - eng: "Send me the boundary. A part circle with an auto-reverse loses less than you'd think, maybe nine acres."
- slack: west-sales
  at: 2026-05-01 07:55
  thread: true
  messages:
    - me: "Call reports. I have nineteen from {cal.first}, six from {ida.first}, a photo of a legal pad from {neb.first}, and from {kan.first} a voice memo that is mostly turn signal."
    - kan: "the important part is near the end"
    - me: "The end is you ordering a sandwich. In the portal by Monday, all of you, because I'm the one who gets asked."
- slack: west-sales
  at: 2026-05-25 06:40
  thread: true
  messages:
    - kan: "bad wind last night I have counted fourteen on their backs just from the highway and I haven't got off the blacktop yet"
    - neb: "It came through our southwest corner around midnight. Nobody hurt that I've heard. One fellow has a span in his yard and it isn't his brand."
    - me: "Storm rules are on: list price frozen, no poaching, and a dealer's existing customers go first. Get serials and photos before anybody cuts anything up. And stay out from under the wires."
    - cal: "I can take quoting for both of you this week. Text me field sizes and I'll turn them around the same day."
    - kan: "I take back some of what I've said about California"
- slack: west-sales
  at: 2026-06-12 15:22
  messages:
    - cub: "I SOLD ONE. Seven towers, poly-lined, with the good panel. The dealer let me do the whole thing and only coughed twice."
    - ida: "did you check for cemeteries"
    - me: "Well done. Call him the day it first runs, and again in a month when you don't need anything. That's where the second one comes from."
- slack: forecast
  at: 2026-02-06 15:00
  thread: true
  messages:
    - boss: "West is 8 under last year on units. Dollars flat. Explain in one line."
    - me: "Fewer machines, longer ones, and more of them with corners."
    - boss: "Trend or luck."
    - me: "The easy square fields all got a pivot twenty years ago. What's left is odd shapes and replacements, so trend. I'd plan on it."
- slack: forecast
  at: 2026-02-27 13:14
  thread: true
  messages:
    - ops: "A reminder that Commit means a signed order and a deposit. Likely means a quote the grower has seen. There is no category called Feels Good, and I have deleted the column."
    - neb: "That column was right more often than the other two."
    - ops: "It was, which is why it upset Finance."
- slack: forecast
  at: 2026-03-16 08:30
  thread: true
  messages:
    - cal: "California commit is up four machines on the week. Drip tape is soft because tomato acres got cut, so net dollars are about where they were."
    - kan: "Kansas same as last week wheat looks terrible and everybody's in a mood"
    - neb: "Up two here. Could be three, but the third is two brothers and they're communicating through their mother."
    - me: "Leave the brothers out. Rolling it up at noon."
- slack: forecast
  at: 2026-04-06 09:18
  thread: true
  messages:
    - boss: "Parts up 14. Nobody's bragging. Why not."
    - me: "Because it's people patching thirty-year-old machines instead of replacing them. I'll take the margin, but it's next year's whole goods we're eating."
    - boss: "Get me a list of the thirty-year-olds."
    - ops: "Registrations before the late nineties are on index cards in the basement. I can offer you the key and a trainee."
    - cub: "I don't mind basements!"
- slack: forecast
  at: 2026-05-11 10:05
  messages:
    - cub: "Index card update: 2,140 typed in so far. About a third look like they could still be running. One card just says 'sold to Bud' and has a coffee ring on it."
    - neb: "That'd be the Bud north of the river. It's still going. He's not."
    - me: "Sort by dealer when you're through and we'll hand each of them their own list before the fall program."
- slack: forecast
  at: 2026-06-08 08:44
  thread: true
  messages:
    - boss: "Storm business on its own line please. Board will think we're geniuses and want it again next year."
    - ops: "Done. Anything with an insurance claim number is split out, back to the morning after."
    - me: "Without it we're at 96 percent of plan, with it a hair over. I'd rather be judged on the 96."
- slack: [boss]
  at: 2026-02-17 18:02
  messages:
    - boss: "East is sniffing around {cal.first} for the national accounts job."
    - me: "I know, she told me. She'd be good at it and she would be bored by the second airport. I'd like to get her the senior title before they finish writing the posting."
    - boss: "Send me a paragraph. Not a page."
- slack: [cal]
  at: 2026-04-03 12:30
  messages:
    - me: "It went through. Senior territory manager as of next pay period, and the raise is a real one. Don't order cards until HR sends the letter."
    - cal: "Thank you!! Calling my dad. He's going to ask if it's too late for pharmacy school, but he'll be pleased."
    - cal: "Does senior come with any more discount authority?"
    - me: "I wondered how long that would take. Four minutes."
- slack: [cub]
  at: 2026-03-10 19:12
  messages:
    - cub: "Sorry to bother you after hours. I put diesel in the pool Jeep. I noticed before I started it. It's at the co-op in Ogallala and they're draining it in the morning."
    - me: "You noticed, you stopped and you told me, which puts you ahead of two people now in management. Get a room, keep the receipt."
    - cub: "Is there any way {neb.first} doesn't find out?"
    - me: "He called me twenty minutes ago."
- slack: [neb]
  at: 2026-03-25 07:20
  messages:
    - neb: "Doctor wants to do the other knee. I told him after harvest and he said that's what I told him last harvest."
    - me: "Pick a date and I'll cover your dealers myself. You can't keep selling from inside the pickup with the window down."
    - neb: "You'd be surprised, it gives a man a certain authority. But I'll call them."
- slack: [ida]
  at: 2026-06-09 20:15
  messages:
    - ida: "need the last friday of next month off. family picnic in boise, i am somehow in charge of 400 chorizos"
    - me: "Approved. My amuma did that job for thirty years and never sat down once. Bring some back in a cooler."
    - ida: "there are never any left, that's how you know who gets it next year"
- slack: [ops]
  at: 2026-05-15 16:35
  messages:
    - ops: "You have three discount approvals waiting since Tuesday. I mention it privately as a courtesy. On Monday I mention it in the channel."
    - me: "The portal logs me out every time I pass a grain elevator. Doing them now from a gas station."
    - ops: "Two received. The third you have approved twice and rejected once. I will take the majority."
- slack: credit
  at: 2026-02-09 10:30
  thread: true
  messages:
    - credit: "The retail finance rate for spring is 5.9 percent over seven years, with the first payment after harvest. Please discard the flyer that says 4.9. It was a lovely flyer and it was never true."
    - kan: "what if a guy has already got it on his refrigerator"
    - credit: "If he has a dated quotation, we shall honor it. A refrigerator alone is not sufficient."
- slack: credit
  at: 2026-03-03 14:48
  thread: true
  messages:
    - cal: "Can we finance a machine on leased ground? Five-year lease, two left, landlord is the grower's aunt."
    - credit: "With a landlord's waiver, yes, so that we may retrieve it if things go badly. The aunt must sign before a notary."
    - cal: "The aunt is in Jalandhar until the end of next month."
    - credit: "So is mine. I shall send the form that can be witnessed abroad, and they may perhaps go together."
- slack: credit
  at: 2026-04-13 09:40
  thread: true
  messages:
    - ida: "oregon dealer says he got charged interest on an invoice he paid early and would like an apology in writing"
    - credit: "He is correct. His check was applied to a dealer of similar name in Georgia, who did not complain. The charge is reversed and the apology is in the post, on the heavy paper."
    - ida: "he's going to hang it by the register"
- slack: credit
  at: 2026-05-28 08:15
  thread: true
  messages:
    - neb: "Some of these storm customers won't see an insurance check for six weeks and the corn won't wait six weeks. Anything we can do?"
    - credit: "Yes. With a claim number and an assignment of proceeds, I will carry the invoice ninety days without interest. One page, no statements. Please do not let word get about that I am capable of this."
    - me: "Thank you, {credit.first}. That will be remembered out there longer than any program we've run."
- slack: dealer-marketing
  at: 2026-02-04 13:10
  thread: true
  messages:
    - mkt: "Calendar contest is open! Twelve best photos of our machines at work. Please, I am begging, something other than a sunset. Last year I got 212 sunsets and one picture of a thumb."
    - kan: "that was a sunset too it was behind the thumb"
    - ida: "does an elk stuck under a span count as at work"
    - mkt: "Was the elk okay?"
    - ida: "better than the span"
- slack: dealer-marketing
  at: 2026-02-20 09:25
  thread: true
  messages:
    - mkt: "Farm show tally: 318 badge scans, 900 caps gone by noon on day two, and one child briefly lost inside the display pipe. The touchscreen was ignored. The cutaway gearbox had a line all three days."
    - cal: "Of the 318, about 40 farm. I've called 31. Can we skip the screen next year and bring a second gearbox?"
    - me: "And chairs. Anybody who sits down stays twenty minutes."
- slack: dealer-marketing
  at: 2026-03-12 15:05
  thread: true
  messages:
    - mkt: "Co-op claim of the week: a dealer wants half the cost of a 4-H steer because it was shown in a halter in our colors."
    - neb: "It took reserve champion. Six hundred people saw that halter."
    - me: "Was our name anywhere?"
    - neb: "It was the steer's name."
    - mkt: "...approved."
- slack: dealer-marketing
  at: 2026-04-08 10:50
  thread: true
  messages:
    - cal: "The Punjabi radio spot is pulling better than anything we've run in Sutter County. {d_ca.first} had eleven calls last week. Can we get the drip brochure translated too, by a person this time?"
    - mkt: "Yes! What was wrong with the last one?"
    - credit: "If I may, it described the emitters as emotionally self-cleaning. I would be glad to read the proofs."
    - mkt: "Oh no. We printed two thousand. You're hired, and I'm having the Spanish checked today."
- slack: dealer-marketing
  at: 2026-05-13 11:20
  thread: true
  messages:
    - mkt: "Field day is set for {2026-07-22} at the test farm. Tent, bleachers, soil pit, lunch for 250. I need one grower who'll talk about moisture probes for ten minutes without selling his own seed."
    - neb: "I've got one who's good for either two minutes or fifty. There's no way to know ahead."
    - eng: "Put him just before lunch and let the smell of the brisket regulate him. I'll do the soil pit."
- slack: dealer-marketing
  at: 2026-06-10 09:35
  messages:
    - mkt: "New caps are in, and the logo is right side up on ALL of them. Two dozen per dealer. Mesh back, as demanded by everyone who has ever spoken to me."
    - kan: "are there any of the upside down ones left people are asking"
    - mkt: "Calendar count so far, by the way: 147 sunsets, 9 sunrises (nice try), 1 elk."

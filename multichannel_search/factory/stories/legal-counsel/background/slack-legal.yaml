- slack: ask-legal
  at: 2026-02-09 09:15
  messages:
    - sales: "quick one, dealer in Montana wants to add a line to our terms saying disputes get settled 'by conversation'. can I just initial it"
    - me: "It's the best dispute clause I've read this year. Add 'and failing that, in court here' and go ahead."
    - sales: "he says fine but he's hurt"
- slack: ask-legal
  at: 2026-02-11 14:02
  messages:
    - eng: "Hypothetically, if a person had already shown a buckle prototype to a man on a chairlift, and the man turned out to work in buckles, when would that person want to have had an NDA?"
    - me: "Before the chairlift. Write down the date, what he saw and what you said, and come see me at three."
    - eng: "It was only the outside of it. The clever part was in my mitten."
    - para: "Adding 'chairlift' to the disclosure form's list of venues, after 'sauna'."
- slack: ask-legal
  at: 2026-02-18 10:30
  messages:
    - hr: "A scout troop wants to tour the repair shop. Twelve children, two adults. Do I need waivers?"
    - me: "Use the one-page visitor form, signed by a parent. What I really need is the hot knife unplugged and an adult at each end of the line."
    - care: "They can each sew a patch. I've got a bin of orange nobody's ever going to ask for."
- slack: ask-legal
  at: 2026-02-26 16:12
  messages:
    - src: "Zipper supplier sent gift. Ginseng set, wooden box, looks expensive. Keep?"
    - me: "Over $75 it goes in the gift log and then the kitchen. Are we mid-negotiation with them?"
    - src: "Always."
    - me: "Then kitchen, and a warm note saying the whole office enjoyed it."
- slack: ask-legal
  at: 2026-03-05 11:45
  messages:
    - sales: "two of our dealers are mad at a third for discounting and want me on a group call to 'get everyone aligned'. thursday ok?"
    - me: "No day is OK. Do not join, do not pass messages between them. We set our advertised price policy alone and enforce it alone. Call me before you reply."
    - sales: "that was the fastest you have ever answered anything"
- slack: ask-legal
  at: 2026-03-11 09:05
  messages:
    - wh: "Neighbor's parking trailers on our side of the lot again. Five now. Can I tow."
    - me: "Let me read the easement first. Photos with dates, please."
    - para: "Easement lets them pass through, not stay. It was typed in 1987 and refers to a cottonwood that is no longer with us."
    - {from: wh, at: 2026-03-13 08:10, text: "Showed him the letter. Trailers gone. He brought tamales."}
- slack: ask-legal
  at: 2026-03-23 13:20
  messages:
    - cre: "if a stranger's dog wanders into the shot and is honestly the best thing in it, do i need a release from the dog"
    - me: "The dog has no right of publicity. Is the owner visible, or a phone number on the tag?"
    - cre: "just an elbow. will blur the tag"
- slack: ask-legal
  at: 2026-04-01 10:10
  messages:
    - sus: "A university group has asked for our factory energy data for a paper. I would love to say yes. Is any of it ours to give?"
    - me: "The totals are. Site-by-site figures belong to the factories under our confidentiality clause, so either ask each one or blend them until nobody can be picked out."
    - sus: "We only have one metal supplier, so blending won't hide much there. I'll leave that category out and say why."
- slack: ask-legal
  at: 2026-04-10 15:40
  messages:
    - sd: "clicked accept on a free trial for a heatmap tool. that's not a contract right"
    - para: "It is a contract. It is 31 pages, it renews annually, and you have agreed to arbitrate in Estonia."
    - sd: "i hear it's nice"
    - me: "Cancel it today and send {para.first} the confirmation."
- slack: ask-legal
  at: 2026-04-21 09:35
  messages:
    - hr: "One of the designers wants to sell hand-sewn chalk bags at the farmers' market. Her own fabric and her own machine. Any objection?"
    - me: "None. We don't make chalk bags. No logo, no scraps from the sample room, and I'll put that in two sentences so she has something to keep."
- slack: ask-legal
  at: 2026-04-30 12:25
  messages:
    - mkt: "Can we serve beer at the store's film night if it's free?"
    - me: "Free with a paid ticket isn't free, says the liquor board. Have the brewery pour under its own catering permit."
    - mkt: "And if the ticket is a suggested donation?"
    - me: "I admire you. Have the brewery pour."
- slack: ask-legal
  at: 2026-05-11 14:50
  messages:
    - care: "A deputy just dropped off a subpoena at the repair counter. They want to know who bought a green parka with a particular serial number. I gave him a coffee and nothing else."
    - me: "Exactly right. Walk it up to me, please, and don't look the customer up in the meantime."
    - para: "Logged. Return date is three weeks out, so no one needs to run on the stairs."
- slack: ask-legal
  at: 2026-05-20 10:05
  messages:
    - app: "A mill wants us to sign their NDA before they'll show us a swatch. Five years, one-way, covers 'all ideas relating to fabric'."
    - para: "Send them our mutual one from the template folder. Nine out of ten sign it without a murmur."
    - app: "They signed. The swatch is beige."
- slack: ask-legal
  at: 2026-06-04 11:30
  messages:
    - sales: "guide service wants 40 free jackets and in return they'll call us 'official safety partner'. good deal?"
    - me: "Give them the jackets if you like, but I would pay extra not to be called that. 'Outfitted by' is fine."
    - sales: "outfitted by it is. boarding now"
- slack: ask-legal
  at: 2026-06-12 09:50
  messages:
    - eng: "Is my landlord allowed to keep my deposit over a very small scorch mark? Asking as a colleague."
    - me: "I'm the company's lawyer and can't be yours, but the tenants' clinic at the library is good and it's free. Take pictures."
    - eng: "Of the whole ceiling, or just the mark?"
- slack: legal-team
  at: 2026-02-10 08:40
  messages:
    - para: "Queue this morning: 23 open, of which 9 are NDAs, 4 are marked urgent, and 1 is urgent."
    - me: "Which?"
    - para: "The trade show booth. If we don't sign by noon we lose the corner and end up beside the man with the elk calls."
    - me: "Signing."
- slack: legal-team
  at: 2026-02-20 15:15
  messages:
    - para: "I have opened the gray cabinet. So far: the original bylaws, a lease for a building that burned down, and a distribution agreement for Chile written on a ferry menu."
    - me: "Is the menu signed?"
    - para: "By both parties. No end date."
    - me: "Then scan it, both sides, and find out whether that man is still alive."
- slack: legal-team
  at: 2026-03-06 10:20
  messages:
    - para: "Ferry menu update. He is alive, he is 84, and he orders eleven sleeping pads a year."
    - me: "Exclusive?"
    - para: "The word is under a coffee ring, but I fear so."
- slack: legal-team
  at: 2026-03-17 16:45
  messages:
    - me: "{firm.short}'s bill has 1.4 hours for 'attention to file'. Would you ask, sweetly, what kind of attention?"
    - para: "Asked. It has been written off, along with a sandwich I hadn't noticed."
- slack: legal-team
  at: 2026-03-30 09:10
  messages:
    - para: "Takedowns this month: 61 listings, 54 removed. One seller has spelled our name three different ways on a single jacket."
    - me: "Buy one. I want it for the officer training, and I want to see the return address."
    - {from: para, at: 2026-04-14 11:00, text: "It came. It smells of gasoline and the pockets are drawn on. Return address is a mailbox store two hours from here."}
- slack: legal-team
  at: 2026-04-06 13:30
  messages:
    - para: "My notary commission runs out in six weeks. Renewal is $140 with the bond and a new stamp. May I expense the stamp with the wooden handle?"
    - me: "You have notarized forty things for this company on your lunch break. Get the handle."
- slack: legal-team
  at: 2026-04-17 11:55
  messages:
    - me: "I'm at my daughter's regional debate final from two. If anything catches fire, text. If it merely smolders, Monday."
    - para: "Which side does she have?"
    - me: "Against. She's been practicing at home since she was three."
- slack: legal-team
  at: 2026-05-01 14:10
  messages:
    - para: "Insurance certificates: 38 of 44 suppliers are current. Of the remaining six, one sent a photo of a truck."
    - me: "Give them ten days, then ask {src.first} to hold the next order. That usually locates the certificate."
    - para: "It was a nice truck, in fairness."
- slack: legal-team
  at: 2026-05-18 09:25
  messages:
    - para: "The gentleman in Chile has replied, by post. He will give up exclusivity for a new rain jacket and a visit from {ceo.first}."
    - me: "Cheapest amendment of my career. What size?"
    - para: "He says {ceo.first} will remember."
- slack: legal-team
  at: 2026-05-29 16:00
  messages:
    - para: "Median turnaround for the month is 3.5 working days, down from 6. Most of the gain is people using the form in place of stopping you at the microwave."
    - me: "Put that in your self-review in exactly those words. I've asked {hr.first} about the title change again."
- slack: legal-team
  at: 2026-06-09 10:35
  messages:
    - para: "Gray cabinet is empty. 212 documents scanned, 9 boxes for the shredder, one mummified energy bar."
    - me: "Check the boxes against the hold list once more before the truck comes. Then take the afternoon."
    - para: "Done twice. I find I miss it already."
- slack: [hr]
  at: 2026-02-17 11:20
  messages:
    - hr: "We have a strong candidate for the planner job who has a non-compete from a ski company. Would you read it before I get attached?"
    - me: "Read it. Six months, and limited to ski boots. You may get attached. The offer should say she brings nothing with her, not even a spreadsheet she's proud of."
    - hr: "Thank you. Calling her now."
- slack: [hr]
  at: 2026-04-27 15:05
  messages:
    - hr: "A developer has just mentioned that he's been working from a van in three states since winter. Payroll thinks he lives with his mother."
    - me: "Get me nights per state, without making him feel hunted. We may owe a registration in one. And we need a rule, because he won't be the only van."
    - hr: "I know of two more vans and a boat."
- slack: [ceo]
  at: 2026-03-09 07:15
  messages:
    - ceo: "Told a podcast our down is the warmest on earth. Problem?"
    - me: "Did you give a number or name a competitor?"
    - ceo: "No. I may have said a goose would be jealous"
    - me: "That's puffery and you're safe. Please don't let it migrate to a hangtag."
- slack: [ceo]
  at: 2026-05-26 18:05
  messages:
    - ceo: "Why are the minutes so short. I spoke for forty minutes about wool"
    - me: "They say 'a discussion followed'. That's you."
- slack: [cfo]
  at: 2026-03-25 12:30
  messages:
    - cfo: "The bank would like a secretary's certificate for the credit line by Friday. Is there anything in it that I should fear?"
    - me: "Only that it needs {ceo.first}'s specimen signature and he's in a hut until Thursday night."
    - cfo: "I shall meet him at the trailhead with a pen."
- slack: [tech]
  at: 2026-04-08 09:00
  messages:
    - tech: "You were the only person who reported the phishing test. You also sent it back with corrections."
    - me: "It cited a statute that doesn't exist."
    - tech: "The next one will be better researched."
- slack: [para]
  at: 2026-06-05 08:45
  messages:
    - para: "Got my admissions test score. 164. I have told you and my grandmother, in that order, so please never mention the order."
    - me: "{para.first}! That's a scholarship number. Lunch is on me and the letter is already half written."
    - para: "Evening program only. You are not getting the queue back."
- slack: [mkt]
  at: 2026-05-04 16:20
  messages:
    - mkt: "Off the record, how much do you hate 'indestructible'?"
    - me: "There's no off the record, and {eng.first} destroyed one on Tuesday with a door."
    - mkt: "'Stubborn.'"
    - me: "Stubborn I can defend."
- slack: web-and-data
  at: 2026-02-13 10:00
  messages:
    - sd: "cookie banner test: making 'reject' a pale grey link lifts opt-in 19 points. just sharing. as science"
    - me: "Same size, same weight, same number of clicks as accept. As law."
    - tech: "Also three tags fire before anyone clicks anything, so the banner is at present decorative."
    - sd: "fixing both, under protest"
- slack: web-and-data
  at: 2026-02-27 14:35
  messages:
    - tech: "Deletion request from a customer who also has an open repair. If I delete him we own a jacket and don't know whose it is."
    - me: "Keep what's needed to finish the repair, tell him so, and delete the rest now. Close it out when the jacket's home."
    - care: "It ships Monday. He'll be forgotten by Wednesday, poor man."
- slack: web-and-data
  at: 2026-03-12 09:30
  messages:
    - sd: "we priced the big down parka at $4.29 instead of $429 from 2am to 6am. 188 orders. one guy bought thirty"
    - me: "The terms let us cancel for obvious error before shipment. Has anything left the building?"
    - wh: "No. Picker thought thirty was funny and asked."
    - me: "Cancel, refund today, apologize like a human. And someone buy that picker lunch."
- slack: web-and-data
  at: 2026-03-24 15:15
  messages:
    - tech: "Screen reader audit is back. Checkout is usable. The size chart is a picture of a table, and its alt text is 'final_v3'."
    - sd: "real table going in this sprint. color swatches too, they all currently announce as 'button'"
    - me: "Thank you. Keep the before and after; I like to have it to hand when the demand letters come round."
- slack: web-and-data
  at: 2026-04-07 11:10
  messages:
    - sd: "can we hide one star reviews that are about the carrier and not the product"
    - me: "Only if you also hide five-star reviews that are about the carrier. One rule, applied whatever the rating."
    - sd: "there's a five star that just says 'driver was handsome'. ok. losing that one hurts"
- slack: web-and-data
  at: 2026-04-22 08:20
  messages:
    - tech: "A sales laptop was left in a rental car in Denver. Encrypted, locked, wiped remotely at 7:52. I am not naming anyone."
    - sales: "it was a very confusing return lane"
    - me: "If the encryption report is in the ticket, there's nothing to notify. Thanks for calling it in within the hour, anonymous colleague."
- slack: web-and-data
  at: 2026-05-05 13:45
  messages:
    - sd: "found 22k phone numbers from an old giveaway. can we text them about the sale"
    - me: "What did the entry form say about texts?"
    - sd: "it said 'win a canoe'"
    - me: "Then we may contact them about a canoe. Please have {tech.first} delete the list."
- slack: web-and-data
  at: 2026-05-21 10:25
  messages:
    - tech: "The chat assistant pilot told a tester that our summer quilt is suitable for Denali 'with a positive attitude'."
    - care: "I have had human staff say that, but I could take them aside."
    - me: "Order status and store hours only, until it can be made to say 'I don't know'. Anything about temperature or load goes to a person."
- slack: web-and-data
  at: 2026-06-08 14:15
  messages:
    - sd: "how long does something have to be at full price before i can put a line through it"
    - me: "Long enough that we really meant to sell it at that price. House rule is 28 of the last 90 days."
    - sd: "so not 'since breakfast'"
- slack: web-and-data
  at: 2026-06-15 09:05
  messages:
    - tech: "Hardware keys are mandatory from next Monday. If you have clipped yours to a carabiner, note that we have roughly nine thousand identical carabiners in this building."

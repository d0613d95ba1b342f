- doc: "How to get help from Legal"
  at: 2026-02-09 14:00
  by: para
  text: |
    Legal is two people. Use the request form and we will both see it; stop one of us at the microwave and neither of us will remember.

    Tell us what you are buying or promising, from whom, for how much, and the real deadline. Attach the other side's paper in a form we can edit. An NDA on our template takes a day. Most other things take under a week. Leases take as long as they take.

    Come at once, form or no form, if someone is hurt, if a government is on the phone, or if you are handed papers by a stranger who first confirms your name.
- doc: "Who may sign what"
  at: 2026-02-13 11:00
  by: me
  text: |
    Department heads may sign up to $25,000 for a term of one year or less. The chief financial officer signs up to $250,000. Above that, the chief executive; above $1 million, the board.

    Whatever the amount, Legal sees anything with exclusivity, a license of our name, customer data, real estate or a personal guaranty.

    The amount is the whole term, not the monthly figure. Splitting one purchase into three orders has been thought of. Clicking "I agree" is signing, and so is "sounds good, go ahead" in a text.
- doc: "Words that need a test report"
  at: 2026-02-18 16:20
  by: me
  text: |
    For anyone who writes copy.

    Waterproof: the fabric and the seams, tested as a finished garment. Otherwise water-resistant.
    Temperature ratings: the comfort figure from the standard manikin test, not the one at which you survive.
    Lightest, warmest, strongest: than what, measured when? Keep the comparison and recheck it every season.
    Recycled: give the percentage and the part.
    Antimicrobial: we may say it resists odor. We may not say it protects the wearer.
    Safe, eco-friendly, non-toxic: please don't.

    Cozy, rugged and handsome are free. Help yourselves.
- doc: "Dogs at work"
  at: 2026-02-20 09:30
  by: hr
  text: |
    Up to four dogs a day, by roster, with proof of vaccination on file. No dogs in the warehouse, the test lab or the down room, and we all remember why.

    The second floor east is dog-free for colleagues with allergies or who simply prefer it. Nobody needs to give a reason. Service animals are not part of the roster and go where their person goes.

    Owners pay for what is chewed. One growl is a conversation; one bite is retirement. Taking a sandwich from an unattended desk is treated as shared fault.
- doc: "Contract playbook: buying goods and services"
  at: 2026-02-26 15:00
  by: me
  text: |
    Liability. Ask for no cap on injury, infringement or data loss. Settle for a separate, higher cap on data. A cap of fees paid is acceptable for things that cannot hurt anyone, such as plants.

    Renewal. Strike automatic renewal, or get thirty days' notice and a ceiling on increases.

    Ownership. We own what we pay to have made, including molds, patterns and working files.

    Governing law. Ours, then theirs if it is somewhere with direct flights. Do not spend a week on this.

    Publicity. They may not put our bird on their website without asking. They will anyway; check yearly.
- doc: "Records retention schedule"
  at: 2026-03-05 10:00
  by: para
  text: |
    Forever: charter, minutes, stock ledger, registrations, insurance policies.
    Life of the product plus ten years: test reports, design history, complaints involving injury.
    Seven years: tax and accounting records, expired contracts, personnel files after departure.
    Five years from entry: import records.
    Two years: unsuccessful applications, call recordings.

    A legal hold overrides all of the above. If you are under one, you have had a notice from us and clicked to say that you read it. If you clicked without reading, this is a good moment.
- doc: "Gray cabinet inventory, drawers one and two"
  at: 2026-03-11 16:30
  by: para
  text: |
    Worth keeping: the original bylaws; stock certificates 1 to 14, except 9; the assignment of the bird drawing from the founder's former roommate, for "$50 and the couch"; the warehouse easement.

    Needs a decision: a 2003 letter promising a dealer in Vermont "first crack at anything new"; a key labeled IMPORTANT.

    Not worth keeping: eleven years of parking receipts, manuals for three fax machines, and a folder marked Strategy, which is empty.

    Certificate 9 is shown as cancelled in the ledger, so I am curious but not alarmed.
- doc: "Advertised price policy: notes for the sales team"
  at: 2026-03-16 13:00
  by: me
  text: |
    The policy is ours alone. Dealers do not sign it, agree to it or negotiate it. It covers what they advertise; what they charge at the register is their business.

    If a dealer complains about another, say "Thank you, we handle that internally" and change the subject. Do not report back. Do not say "I'll take care of it."

    Notices come from Legal, not from reps. First time, a letter. Second, thirty days without the product. Third, we stop shipping the line. It applies to the largest account exactly as to the smallest, and yes, I know who the largest is.
- doc: "Shoot checklist"
  at: 2026-03-23 11:30
  by: cre
  text: |
    before: permit from whoever really manages the land, insurance certificate with their name spelled right, drone pilot's license, a guide if there's a rope or a glacier.

    during: releases signed BEFORE people get cold. parent signs for kids. helmets on, life jackets zipped, tents two hundred feet from the lake even though it looks so much better next to the lake. no flame of any kind inside a tent, not even for the glow.

    after: releases photographed and uploaded from the car. note the license end date in the file name. return the rocks to where they were.
- doc: "Counterfeit spotting guide"
  at: 2026-04-02 14:45
  by: para
  text: |
    For the repair bench and store staff.

    Our bird faces right and has two legs. The inside label has a style number, a factory code and a date; fakes usually copy one label for every size. Our seam tape is clear and the zipper garage is sewn, not glued. Real down does not crunch.

    If a customer brings one in, remember that they are the victim. Do not confiscate it. Photograph the labels, ask where they bought it, and give them our letter for their card issuer. We cannot repair it, though I understand that this has sometimes quietly happened.
- doc: "Privacy requests: runbook"
  at: 2026-04-09 10:30
  by: tech
  text: |
    The clock is 45 days from receipt, by any route, including a note in a returned jacket.

    Verify by a link to the address on the account. Do not ask for a driver's license; then we would have a driver's license.

    Search the store platform, the mail tool, the help desk, the repair log and the reviews vendor. Keep order records needed for tax and for safety notices, and say so in the reply. Backups age out in 35 days.

    Last year: 212 requests, median 6 days. One person asked for everything we had on him and wrote back to say he was disappointed.
- doc: "Minutes of the regular board meeting"
  at: 2026-04-17 15:00
  by: me
  text: |
    All directors attended, one by telephone from a boat. The prior minutes were approved.

    The chief executive reported on the season and on natural fibers. A discussion followed. The audited accounts were received and the renewal of the credit line was ratified. Option grants to seven employees were approved at the current valuation.

    Management was authorized to explore a second store, and to return before committing to one.

    The board met in privileged session with counsel. There being no further business, the meeting adjourned at 12:40.
- doc: "Ambassador agreement in plain words"
  at: 2026-04-21 12:00
  by: mkt
  text: |
    Welcome! The long version is the one that counts, but here's what it says.

    You wear our things when they're the right things. If someone else's gear is safer for the job, wear that and tell us why. You say clearly that we pay you, every time. You only say what you really think.

    We can use the pictures you send for the term plus a year. You keep owning them.

    We never pick your objectives or your dates. If you're injured or expecting, your retainer continues. Either of us can leave if the other does something shameful, and that runs both ways on purpose.
- doc: "Camp breakfast contest: official rules"
  at: 2026-04-16 16:40
  by: para
  text: |
    1. No purchase is necessary. Open to residents of the fifty states aged eighteen or over.
    2. Employees, their households and their families, including in-laws, may not win.
    3. Submit one photograph that you took of a breakfast that you cooked outdoors, by {2026-05-29}. Entries that show a fire during a burn ban, or wildlife being fed, are void.
    4. Three judges will score appetite appeal (50), ingenuity (30) and setting (20). Chance plays no part.
    5. One prize of gear with a retail value of $1,850. Taxes are the winner's.
    6. We may repost entries with credit. You keep your copyright and your recipe.
- doc: "Working from somewhere else"
  at: 2026-05-06 09:45
  by: hr
  text: |
    You may work away from your home state for up to twenty working days a year without asking anyone but your manager. Beyond that, or for any time abroad, talk to us first. It is not that we mind. Tax, leave and injury insurance all follow where your body is, and we have to register there.

    If your home moves about, give us a fixed legal address and a monthly note of where you parked or moored.

    Use the company hotspot, not the campground's network. Please do not take calls while driving, paddling or belaying.
- doc: "Testing budget and lab schedule, second half"
  at: 2026-05-12 15:15
  by: sq
  text: |
    Outside work at {lab}: flammability on four tent fabrics, restricted substances on all new trims, thermal manikin for two bags, and lead and small parts on the children's line. Estimate $46,000, give or take a tenth, depending on retests.

    In house: the rain room is down for a new pump for one week. The abrasion rig is booked solid by packs.

    I would like to move from factory-chosen samples to samples that we pull ourselves from received stock. It costs about $5,000 more a year. Factory-chosen samples have never once failed, which is the problem.
- doc: "Used gear pilot: grading and terms"
  at: 2026-05-19 13:30
  by: sus
  text: |
    We accept our own adult jackets and fleece, clean enough to handle. Credit is issued on the spot and does not expire.

    Excellent: you would have to be told it was used. Good: light wear, everything works. Fair: visible wear or a neat repair. Loved: patched in a color that doesn't match, and proud of it.

    Older shells with the previous water repellent cannot be resold in some states, so check the date code against the chart. Remove name tapes and lift tickets.

    We will make no claim about emissions avoided until I have a method that I would be willing to explain to a hostile stranger.
- doc: "Notes for the law school seminar"
  at: 2026-05-27 17:30
  by: me
  text: |
    Open with the jacket. Pass it around; warn them about the smell.

    Who the client is: the company, not the person in your doorway, however much you like him. Say so early and kindly.

    Copying a lawyer does not make a thing privileged. Neither does red type.

    Nobody wants a memo. They want yes, no, or yes if. Give the reasons to those who ask.

    If you always say no, they stop asking, and then you are the lawyer for a company you know nothing about. Walk through the warehouse. Learn what things cost.

    Leave ten minutes for questions about salary, since that is what they came for.
- doc: "Dealer terms clean-up: where we are"
  at: 2026-06-03 11:00
  by: para
  text: |
    Of 418 active dealers, 301 are on the current terms, 74 on the 2016 edition, 29 on something older and 14 on nothing that I can find.

    The current edition matters because it bars resale on marketplaces and requires dealers to pass on safety notices. The plan is to attach it to the next preseason order form, where it will be signed by people who want their jackets.

    The dealer in Vermont has agreed that "first crack" means he gets the catalog a day early. The shop in Alaska asks that we send it again after the river opens to barges.
- doc: "If an inspector or process server arrives"
  at: 2026-06-09 15:45
  by: me
  text: |
    Keep this at reception, the store register and the warehouse desk.

    Be polite. Ask for a card and for any papers, and call me, then {para.first}. Offer a chair in a room with no whiteboard.

    Accept papers, note the time, and keep the envelope. You need not answer questions or sign anything beyond a receipt. You cannot consent to a search on the company's behalf, and may say just that.

    If they have a warrant, do not get in the way. Follow along and write down what they take. Never hide, delete or tidy anything, and never say something untrue to be helpful.

summary: "A car-title lender offers to put its name on the mobile pantry. Over one long mail thread the food bank says yes, then no, then takes a smaller gift on its own terms. Two of those terms change afterward, elsewhere."
values:
  tl_offer: {money: 180000}
  tl_mid: {money: 96000}
  tl_final: {money: 57500}
  tl_other: {money: 8000}
  tl_use: {choice: [diesel fuel, freezer repairs, warehouse racking, forklift batteries, roof patching]}
  tl_thanks: {choice: [donor wall, lobby screen, supporters webpage, honor roll poster, breezeway plaque]}
events:
  - date: 2026-05-04
    summary: "The offer is argued out by mail."
    facts:
      tl_amount:
        text: "The food bank is accepting {tl_final} from the lender."
        values: ["{tl_final}"]
        superseded: ["{tl_offer}", "{tl_mid}"]
      tl_purpose:
        text: "The lender's gift will pay for {tl_use}."
        values: ["{tl_use}"]
        superseded: ["budgeting classes", "pest control"]
      tl_credit:
        text: "The lender gets only one line on the {tl_thanks}."
        values: ["{tl_thanks}"]
      tl_messenger:
        text: "{cfo} will give the lender the decision."
        values: ["{cfo}"]
        superseded: ["{corp}", "{ceo}"]
      tl_review:
        text: "The board will review the arrangement on {2026-11-19}."
        values: ["{2026-11-19}"]
        superseded: ["{2026-09-17}"]
    artifacts:
      - mail: "Big one on the line"
        at: 2026-05-04 08:45
        to: [me, ceo, cfo, prog, comms, chair]
        messages:
          - corp: "Folks, I had catfish Friday with the owner of {lender} and he has made us an offer: {tl_offer} for the mobile pantry. For recognition he wants the truck wrapped in his colors and a table at the stops. Biggest company gift we ever had. I'd love to be the one telling him yes this week."
          - ceo: "That's a lot of groceries. I lean yes. Somebody tell me why not."
          - from: prog
            at: 2026-05-04 13:10
            text: "I'll tell you why not. There's a woman comes to the Shiloh stop on foot because those people have her Buick. I am not going to hand her a sack of rice out of a truck with their name down the side, and I am surely not going to have them sitting there with a clipboard."
          - from: comms
            at: 2026-05-04 15:02
            text: "I covered their rate hearing when I was at the paper. If that truck rolls, the photograph takes itself. I would pass on the whole thing."
          - from: ceo
            at: 2026-05-05 07:05
            text: "Slept on it. {prog.first}'s right. It's a no. I'll call the man myself."
          - from: corp
            at: 2026-05-07 10:20
            text: "Hold the phone, Coach. I felt him out and he'll drop the wrap and the table. He'd do {tl_mid} for budgeting classes at the pantries, with his logo on the workbook and one press release. That's a different animal, isn't it?"
          - from: chair
            at: 2026-05-07 16:40
            text: "Friends, I sold furniture on installments for forty years and am in no position to throw stones. The classes seem to me respectable. Might we try it, and have the board look at it again on {2026-09-17}? With regards, {chair}"
          - from: prog
            at: 2026-05-08 08:15
            text: "Same animal in a church hat. Them teaching our people to budget! But I have prayed about it and I'll give this much: I don't mind the money. Some of it came from our folks to start with. I mind our folks having to look at it."
          - from: cfo
            at: 2026-05-12 09:30
            text: "Then let it go where no client will ever see it. Several dull lines are over budget, pest control for one. I would also note that with a logo and a release attached it is advertising, and I should have to treat it so."
          - from: me
            at: 2026-05-12 14:00
            text: "That's a gift I could defend in a church basement. No classes, no logo, no release, no contact with anybody we feed. {corp.first}, find out what it is worth to him with nothing attached. Don't commit us."
          - from: corp
            at: 2026-05-15 11:45
            text: "Well, he winced. With nothing attached he'll go {tl_final}, one time. He did ask could he at least have a banner at next year's Big Pot, and I said I'd carry the question."
          - from: ceo
            at: 2026-05-18 07:20
            text: "Changing my no. We accept the {tl_final}. One check, one time, and the board still reviews it {2026-09-17} like the chairman asked. I'll still make the call. The rest of it y'all work out."
            carries: [tl_amount]
          - from: ceo
            at: 2026-05-18 07:26
            text: "Put it on pest control I guess. Banner's fine by me if it's small."
          - from: cfo
            at: 2026-05-19 10:10
            text: "Pest control it is, then. I shall set up the restriction once I have the exterminator's renewal in hand."
          - from: comms
            at: 2026-05-19 13:35
            text: "A small banner is still a banner, and half our pantry captains cook at that event. I have come around on the check. I haven't on this."
          - from: me
            at: 2026-05-20 08:50
            text: "No banner; {ceo.first} has left this one to me. They get one line on the {tl_thanks}, in plain type, alphabetical with everybody else, and that is all. We don't hide who gives to us and we don't sell it either."
            carries: [tl_credit]
          - from: corp
            at: 2026-05-20 12:05
            text: "I can live with it. But I'd as soon not carry this one back. He's my wife's cousin's husband and I'll wind up giving him the banner over dessert. Coach, you still want it?"
          - from: cfo
            at: 2026-05-21 09:00
            text: "{ceo.first} has asked me to go in his place, on the ground that nobody has ever talked me into anything. I will give the owner our decision myself, with the conditions in writing."
            carries: [tl_messenger]
          - from: corp
            at: 2026-05-21 11:30
            text: "Lord help him. Go on a Wednesday, he's sweeter after the buffet. Could he at least get a picture with the big check?"
          - from: prog
            at: 2026-05-22 16:10
            text: "He can take one at home. I can stand in front of my people with the rest of it. Thank you for hearing me."
      - slack: leadership
        at: 2026-05-25 14:10
        thread: true
        messages:
          - cfo: "The exterminator has rebid and pest control is back within budget. I cannot restrict a gift to a line that does not need it."
          - ceo: "The title loan money? What else is bleeding."
          - from: cfo
            text: "I would put the entire gift toward {tl_use}. No client will see that either."
            carries: [tl_purpose]
          - ceo: "Do it."
      - mail: "Fall board calendar"
        at: 2026-05-26 15:30
        to: [me, ceo, cfo]
        messages:
          - from: chair
            text: "Friends, the auditors want the whole of our meeting on {2026-09-17}. The strategic plan therefore goes to {2026-10-15}, and our review of the title loan arrangement to {2026-11-19}. With regards, {chair}"
            carries: [tl_review]
      - slack: [cfo]
        at: 2026-05-27 15:45
        messages:
          - from: cfo
            text: "I gave the owner of {lender.short} our decision at two o'clock. He has signed the conditions. He asked twice about the banner."
            carries: [tl_messenger]
          - me: "And lived to tell it. I'll write the thank-you myself, short and sincere."
      - mail: "Open proposals: {lender}"
        at: 2026-05-11 06:05
        to: [me, corp]
        messages:
          - bot: "Proposal open. Prospect: {lender}. Offer: {tl_mid}. Purpose: budgeting classes. Recognition: workbook logo, press release. Contact: {corp}. Board review: {2026-09-17}."
      - slack: events
        at: 2026-05-28 09:40
        messages:
          - events: "Starting next year's Big Pot sign list! {ceo.first} told me early last week that {lender.short} is paying for pest control and gets a small banner. How small is small?"
          - fleet: "got one pole thats 4 foot"
      - slack: development
        at: 2026-05-01 15:40
        messages:
          - corp: "Just left lunch with {lender.short}. Don't want to jinx it but we are about to land an offer with a comma and a half in it. Start thinking truck wraps."
          - me: "Put it in a mail to the directors and the chair before you think about one single wrap."
      - meeting: "{lender.short} offer: talk it through"
        at: 2026-05-06 15:00
        by: corp
        with: [me, ceo, prog]
        where: "Board room"
        status: cancelled
        text: "Moved to {2026-05-13}. {prog.first} is on the road with the truck and we shouldn't have this one without her."
      - meeting: "{lender.short} offer: talk it through (second try)"
        at: 2026-05-13 11:00
        by: corp
        with: [me, ceo, prog]
        where: "Board room"
        status: cancelled
        text: "Dropping this. Everybody is saying their piece by mail and the chairman can follow along there."
      - slack: development
        at: 2026-05-25 10:25
        messages:
          - corp: "Courthouse Land & Title, the closing attorneys and NOT the loan people, have an offer in: {tl_other}, paying for volunteer aprons. Recognition is their name on the pocket."
          - me: "We're taking that one with no debate at all. {events.first} is telling them the sizes."
tasks:
  - id: title-lender-gift
    shape: thread_synthesis
    question: "Where did we land on the {lender} offer? How much are we taking, what's it paying for, what recognition do they get, who got the job of telling them, and when does the board look at it again?"
    claims: [tl_amount, tl_purpose, tl_credit, tl_messenger, tl_review]

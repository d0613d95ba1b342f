- doc: "Review: receipts held up by a missing logo"
  at: 2026-04-01 11:00
  by: callum
  text: |
    What happened. Late on Friday afternoon I shipped a new receipt template. It assumed that every merchant has a logo, and about a fifth don't. Each of those receipts failed, went back to the front of the queue and failed again, so the good ones were stuck behind them. No payments were affected. The longest delay was a bit under an hour.

    Why we didn't catch it. All our test merchants have logos. Also templates go out through the content tool, which isn't covered by the Friday rule because nobody thought of it as a deploy, and which lets you publish but not unpublish.

    What went well. The alert fired, and reverting took two minutes once somebody with the rights was there.

    Changes. A test merchant with every optional field left empty. Failed receipts go to a side queue after three tries. Templates now count as deploys. I was asked to remove a paragraph here about being sorry, and have.
- doc: "Onboarding plan: first six weeks"
  at: 2026-06-09 16:30
  by: me
  text: |
    Welcome. Nobody expects you to be useful for a while, so please don't spend energy on looking it.

    Week one: get the system running locally, buy a class with a test card, refund it, and follow both through the ledger with {dario.first}. Ship the export ticket. {callum.first} is your buddy and remembers exactly what was confusing.

    Weeks two and three: a morning on the phones with {keoni.first}, an hour with {odile.first} on what finance does with our numbers, and pairing with {wanjiru.first} on the bank files.

    Weeks four to six: a small project of your own, probably the grace period, from talking to a merchant through to watching it in production.

    Keep a list of everything that strikes you as odd. We'll go through it at the end of week six. Half of it will have a reason, and the other half we will have stopped seeing.
- doc: "Holds on merchant funds: when and how"
  at: 2026-06-04 14:15
  by: hamid
  text: |
    When a merchant takes money for something not yet delivered and then closes, the customers get it back from their banks and the banks get it from us. A hold is how we avoid being an unpaid insurer.

    I consider one when prepaid sales double without explanation, when refunds stop altogether, or when the owner's mail begins to bounce. I do not consider one because a business is new, small or in my opinion silly.

    The merchant is told on the same day, by telephone, with the amount and the reason. They are told what would get it lifted. Support can see the hold and the reason, and should not improvise a kinder one.

    A hold can itself sink a business that would have survived. Anything above a third of takings therefore needs a second signature from finance, and every hold is looked at again after thirty days, whether or not anyone has complained.
- doc: "Reader exchange: calling notes"
  at: 2026-05-22 10:30
  by: keoni
  text: |
    We're asking 186 people to give up something that works, so lead with the fact that it's free and that the new one shows up before the old one leaves. Call mid-morning or mid-afternoon. Never at five, when every front desk in the country has a line out the door.

    Ask whether they ever take payments with the wifi down. If so, have them connect the old reader and wait for the green tick before they unplug it, or those payments ride off in the box.

    The old stand won't fit. Say so up front, because some folks have screwed theirs to the counter and one has tiled around it.

    If they say no, that's fine for now. Note the reason and we'll circle back in the autumn. If they ask why it has to happen, the true answer is that the maker stops sending security updates, and people take that a lot better than 'exciting new experience'.
- {meeting: "Mentoring: mobile team lead", at: 2026-04-02 16:00, minutes: 60, by: me, with: [ansel], where: "Cafe downstairs", text: "{ansel.first} makes the introduction and leaves. First topic: giving feedback to somebody who was at your wedding."}
- {meeting: "Paid or not paid: status wording", at: 2026-05-14 10:30, minutes: 30, by: thuy, with: [me, dario, farzaneh], where: "Nook", text: "seven states, two words. bring the ballet school notebook photo. we also need to agree what the notification says when paid turns out to be a lie"}
- {meeting: "Survey results with the team", at: 2026-06-12 13:30, minutes: 45, by: me, with: [dario, wanjiru, pavlo, thuy, callum, ansel], where: "Abacus", text: "I'll show our numbers and then leave for twenty minutes so that you can tell {ansel.first} what they mean. We pick one thing to change, and it can't be the chairs."}
- {meeting: "Support shadow day", at: 2026-06-23 13:00, minutes: 180, by: keoni, with: [me, callum, minjae], where: "Payments desks", text: "My agent is bringing her three biggest annoyances and a query that she wrote herself. Somebody please find her a second monitor."}
- {meeting: "Regatta (optional)", at: 2026-06-27 11:00, minutes: 180, by: dario, with: [me, keoni, callum, thuy], where: "Rowing club boathouse", status: tentative, text: "At the invitation of the treasurer. I am told that there will be sandwiches, and that he has some further thoughts on our treatment of partial refunds."}
- {meeting: "Second-half priorities", at: 2026-06-22 14:00, minutes: 90, by: farzaneh, with: [me, bram, dario, keoni, odile], where: "Boardroom", text: "Five candidates and room for three. Please read the list beforehand and come with the one that you'd drop, since everybody already knows the one that you'd keep."}
- mail: "Would you speak at the local engineering meetup?"
  at: 2026-04-14 12:10
  to: [me]
  messages:
    - ansel: "We're hosting the backend meetup in the canteen in a few weeks and a speaker has dropped out. Twenty minutes, friendly crowd, and it does wonders for applications. Could you or one of yours do something? The organiser says that war stories go down best, and that she has had enough talks about migrating to things."
    - me: "Not me, and not this week's war story. Ask {thuy.first} about the screen reader session. She has before and after recordings, and it will do a room full of backend people good."
    - {from: ansel, at: 2026-04-15 09:20, text: "She said yes before I'd finished the sentence. The title is 'Unplug Your Mouse'. I've ordered more chairs."}
- mail: "Fee statement: penalty lines"
  at: 2026-06-05 10:40
  to: [me, minjae]
  messages:
    - from: dario_f
      text: "Morning both! I went through the card fee statement with a highlighter, as one does, and there are a few little weeds coming up between the paving stones. None is big, but they weren't there in the winter. Are any of them ours to pull? Cheers, {dario_f.first}"
      attachments:
        - name: "Penalty lines.xlsx"
          text: |
            # Latest statement
            | Line | Items | Charged |
            | Authorisation never captured | 4120 | 370.80 |
            | Retry after final decline | 610 | 91.50 |
            | Postal code missing | 9300 | 186.00 |
    - minjae: "The first line looks like waitlists: we place a hold when somebody joins and let it lapse if no spot opens. That's about nine tenths of them, anyway. The postal codes are nearly all imported cards."
    - me: "We can cancel the waitlist holds properly instead of letting them lapse, which is a day's work. The retries are front desk staff pressing the button by hand, so I'll ask for it to be hidden on dead cards."
- doc: "Rounding: who gets the odd cent"
  at: 2026-03-11 15:20
  by: dario
  text: |
    A family with three children and a ten percent sibling discount will, sooner or later, produce a sum that does not divide. We currently round each line and then add, while the receipt adds and then rounds. The two disagree by a cent on roughly one invoice in sixty, and a retired bookkeeper in Ohio has found every one of hers.

    I propose that the total is computed once, and that the leftover cents are handed out to the lines in order of largest remainder, with ties going to the earliest line. Refunds reverse the stored lines and never recompute them.

    One caveat. Old invoices must keep the figures that they were issued with, including the wrong ones, because those are what people paid. The new rule therefore carries a start date, and the tests cover a membership that straddles it.
- doc: "Staging: what is real and what is not"
  at: 2026-04-22 09:40
  by: pavlo
  text: |
    people keep asking so writing it down.

    real: code, schema, queues, same terraform as production with smaller numbers. mail is real too but only to our own domain, everything else goes in a trap you can open from browser.

    not real: card network, which is simulator and approves everything except amounts ending in 13. banks, which are folder with files in it. merchants, which are generated each sunday night, so whatever you built on friday is gone. do not get attached to Happy Goat Pilates.

    half real: clock. you can move it forward to test renewals. it moves for everybody. say in channel first and put it back after, last time somebody left it in next winter and four hundred imaginary people got overdue notices.

    if staging is down it is not incident. tell me anyway.
- doc: "What merchants mean when they say refund"
  at: 2026-05-07 13:10
  by: farzaneh
  text: |
    I listened to thirty support calls in which the word came up, and it meant four different things.

    Money back to the card, which is what our button does. This was only eleven of the thirty.

    Credit towards next term. "I don't want to give it back, I want them to come back," as one judo coach put it. Today they fake this with a coupon and their books never balance.

    Cancelling a charge that hasn't happened yet. They go looking for it under payments, can't find it, and ring us.

    Moving a payment from one child to another. They refund and charge again, the parent sees both on a statement, and everybody has a bad afternoon.

    I'd like the button to ask which one they mean, in those words. {thuy.first} has a sketch, and five owners have offered to try it.
- doc: "Why the two approval rates disagree"
  at: 2026-05-28 16:05
  by: minjae
  text: |
    The board slide says 96 and the team dashboard says 89. As far as I can tell both are right.

    The slide counts invoices: of those that fell due in a month, how many were eventually paid by card. The dashboard counts attempts, so one expired card that we try four times is four failures. It also includes the zero-amount checks we make when a card is saved, which are about a seventh of attempts and fail more often.

    So a change that makes us retry more will push the slide up and the dashboard down at the same time, and I think that is most of what happened in the spring.

    My suggestion is to lead with first attempts on invoices, which is 92 out of every 100, and to print the denominator under every chart. I'd be cautious about any merchant with fewer than two hundred invoices.

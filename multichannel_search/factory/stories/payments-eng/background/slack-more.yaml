- slack: payments-team
  at: 2026-03-13 14:20
  thread: true
  messages:
    - callum: "refund reasons are finally one list! I went through a sample of the ones marked other and about a third say some version of 'instructor was ill', so that's a real reason now. one just says 'geese'"
    - keoni: "That's the outdoor boot camp. It was a whole season of geese, and I'd support giving them their own category."
    - dario: "Before you migrate the old rows, keep the original text somewhere. Whenever we have tidied away what a person actually typed, we have wanted it back within the year."
    - callum: "kept in its own column, geese and all. migration is up for review whenever somebody has a minute, no rush"
- slack: payments-team
  at: 2026-05-11 09:30
  thread: true
  messages:
    - dario: "I spent Friday behind the desk of a ballet school. The owner keeps a paper notebook of who has really paid, because she does not trust the word 'processing'. I had no answer for her; I chose that word myself."
    - farzaneh: "Welcome to my whole life. What would she like it to say?"
    - dario: "Either 'paid' or 'not paid'. I explained that there are seven intermediate states and she said that this sounded like my problem."
    - thuy: "she's right and i'm putting it on a sticker. we could show paid as soon as the bank says yes and only bother her if that changes?"
    - me: "It changes about once in four thousand. Do it, and make the rare case a proper notification rather than a quietly different colour."
- slack: payments-team
  at: 2026-03-23 11:15
  thread: true
  messages:
    - wanjiru: "12 merchants got their daily summary an hour late after the clocks changed, and 1 got it for the wrong day. We store their offset, not their time zone. Who decided that?"
    - dario: "The founder, in a week when every customer was within cycling distance. We do have the street address, so the zone can be worked out for nearly everyone."
    - pavlo: "nearly. there is sailing school whose address is a boat"
    - wanjiru: "I will backfill 9,000 and phone the boat."
- slack: payments-team
  at: 2026-06-03 10:05
  thread: true
  messages:
    - thuy: "wording poll for the saved card warning. A: your card expires soon. B: your card ends in 3 weeks, update it to keep your spot. C: just a little clock icon and vibes"
    - farzaneh: "B, but only if they really would lose the spot. Most merchants give people a while, and I don't want us making threats on their behalf."
    - minjae: "About 60% of expiring cards get refreshed automatically by the bank anyway, so I'd only show it to the rest. Otherwise we're nagging people who have nothing to do."
    - thuy: "ok so A, for the 40%, with the clock. democracy has produced a beige result and i accept it"
- slack: support-escalations
  at: 2026-04-15 10:20
  thread: true
  messages:
    - keoni: "Sad one. A member has died and his wife can't get into his account to stop the dues, and the gym's owner is away. She's been passed around three times already. I'd like to just stop it from our side."
    - me: "Stop it now and refund the last payment. I'll square it with the owner, and if he objects it comes out of our pocket."
    - wanjiru: "Done. I also turned off the 'we miss you' reminders on that account. One was due to go out on Saturday."
    - keoni: "I wouldn't have thought of that. Thank you. I'm writing it up so the next agent doesn't need to ask anybody's permission."
- slack: support-escalations
  at: 2026-06-04 09:40
  thread: true
  messages:
    - keoni: "Reader exchange, batch two: eighteen of twenty said yes. One wants to keep the grey one as a doorstop, and one says that the new one beeps in a sarcastic way. Can the beep be changed?"
    - pavlo: "three beeps available in firmware. i listened to all. she is correct about default one, set her to number two"
    - tamsin: "The doorstop has keys in it and must come back in the box. Offer him an actual doorstop; I will pay for it personally."
- slack: payouts
  at: 2026-03-19 13:40
  thread: true
  messages:
    - dario_f: "Puzzle for a rainy day: a merchant refunded a whole cancelled retreat and now their balance is below zero. Do we go and fetch the difference from their bank, or wait for it to fill up again like a bath?"
    - wanjiru: "We wait 7 days for new sales to cover it, then debit. They get a mail on day 1 and day 5. About 9 in 10 refill without us doing anything."
    - hamid: "The tenth is why I have a job. This one is fine: eleven years of trading, and the retreat was cancelled because the yurt blew away."
    - dario_f: "Bath it is. Poor yurt."
- slack: payouts
  at: 2026-05-21 14:15
  thread: true
  messages:
    - callum: "for the arrival date on the balance page, where do we keep the list of days when the bank is shut? I found one in the code that ends last year and one in a spreadsheet that has somebody's birthday in it"
    - wanjiru: "Neither. The bank publishes a calendar file and we load it nightly. Delete the one in the code. The birthday is mine, and I do not know how it got there."
    - dario_f: "That was me! I don't like to send you reconciliation questions on it."
- slack: security
  at: 2026-03-31 11:25
  thread: true
  messages:
    - keoni: "Somebody rang claiming to own a boxing club, very charming, knew the address and the last deposit, and wanted the bank account changed over the phone because he was 'about to board'. My agent said no and now she's worried that she was rude."
    - hamid: "I rang the real owner, who is not boarding anything and whose mailbox has been read by a stranger for some weeks. Tell your agent that she saved him about nine thousand dollars."
    - tamsin: "And tell her that I'd like to use the call in training, with her name on it if she's willing. People are always about to board."
- slack: risk-and-data
  at: 2026-06-01 14:10
  thread: true
  messages:
    - minjae: "Heads up that the checkout conversion chart will jump by about four points tomorrow, and nothing has improved. I've stopped counting our own uptime probe, which has been abandoning a basket every minute for two years."
    - pavlo: "he is window shopper. he has never had money"
    - farzaneh: "Can you restate the history too? Otherwise somebody upstairs will congratulate me and I'll have to decide what kind of person I am."
    - minjae: "Restating back to the start of last year, with a footnote. Before that the probe isn't labelled, so I'd only be guessing."
- slack: eng-managers
  at: 2026-06-08 11:00
  thread: true
  messages:
    - ansel: "Survey themes for engineering: people like their teams and their managers, don't understand how priorities are set, and have strong views about the chairs. Team-level results go only to teams with five or more replies."
    - me: "The priorities one is fair. Mine hear what we're doing but never what we turned down, or why. I'll start showing the rejected list at planning and report back on whether it helps."
    - bram: "will do same at all hands. chairs are above my pay grade"
- slack: [hamid]
  at: 2026-04-03 15:30
  messages:
    - hamid: "Your junior engineer has sent me a list of everyone affected by the gift card bug, sorted by how annoyed he expects them to be. Nobody asked him to. I thought that you should know, as I do not intend to tell him that it was good."
    - me: "I'll pass it on as coming from an anonymous source in risk. There's only one of you, but it preserves the form."
    - hamid: "Acceptable. His ranking was also correct."
- slack: [minjae]
  at: 2026-05-07 16:10
  messages:
    - minjae: "Could I come to your planning now and then? I tend to hear about experiments after they've launched, when it's a bit late to say that they'd need three years of traffic to show anything."
    - me: "Please do, every time if you can stand it. The first twenty minutes is the useful part, and you can leave when we start arguing about ticket sizes."
    - minjae: "Thanks. I might stay for that once. I have a suspicion that the sizes don't predict anything and I'd like to see them being made."
- slack: [tamsin]
  at: 2026-02-25 14:45
  messages:
    - tamsin: "Your whiteboard has what appears to be a production host name on it, and it's visible from the street, or at least from the top deck of the bus. I know because I was on the bus."
    - me: "It's a machine that we retired last year, but point taken. I'll turn the board round. Was the diagram at least clear from there?"
    - tamsin: "Clearer than the one in the wiki. I nearly missed my stop."
- slack: kitchen
  at: 2026-05-06 12:30
  messages:
    - wanjiru: "Lunchtime run, Thursdays, 5 km along the canal, leaving at 12:15 from the loading bay. Nobody gets left behind. Nobody talks about work after the first bridge."
    - callum: "what sort of pace is nobody gets left behind, roughly? asking because I have been left behind by that phrase before"
    - keoni: "I went last week and we stopped twice to look at a heron. You'll be fine."
    - wanjiru: "The heron stops were not planned. They will be kept."

- doc: "Payments team: how we work"
  at: 2026-02-16 11:00
  by: me
  text: |
    We own checkout, recurring dues, the ledger and transfers to merchants. We do not own prices, bookings or the tax tables, though we are usually the first to be asked about them.

    Two-week sprints, planned on Monday. Stand-up is written. Anything that moves money gets a second reader, however small and however senior the author. We don't deploy after three on Friday.

    If you have been stuck for half a day, say so. If you broke something, say so first and investigate second. Nobody here has ever been in trouble for either.
- doc: "The ledger, for people who did not ask"
  at: 2026-04-20 16:50
  by: dario
  text: |
    It was suggested today that merchants do not care about the ledger. This is true in the way that they do not care about their floor.

    Every movement of money is two entries that sum to zero. Entries are never changed; a mistake is corrected by a further entry, so that the mistake remains on view. A balance is not stored anywhere. It is what you get when you add up.

    Of the last ten features that product asked for, seven were cheap because of these rules. The other three were expensive because we had once made an exception to them. I go through all ten below, in what I hope is a friendly spirit.
- doc: "Retry schedule for failed dues"
  at: 2026-03-27 14:00
  by: minjae
  text: |
    Proposed rules, based on about 19,000 failures over half a year.

    Insufficient funds: retry on the next Friday and the one after, then stop. Issuer unavailable: retry in an hour, then the next morning. Expired card: ask the updater service once, and otherwise write to the payer. Lost, stolen or closed: never retry.

    Caveats. Merchants with mostly student customers show no Friday effect. We can't see people who paid cash at the desk afterwards, so recovery is probably understated everywhere. I'd like to keep a tenth of merchants on the old schedule for comparison.
- doc: "Checkout accessibility pass"
  at: 2026-03-31 15:30
  by: thuy
  text: |
    fixed: errors are read out when they appear. focus goes to the first bad field. the expiry box no longer jumps ahead by itself. the total is announced when a promo code changes it. contrast on the pay button holds up even when a merchant's brand colour is pale yellow (why).

    not fixed: the bank's own verification popup, which we don't control and which is terrible. i've written to them.

    how to test: unplug your mouse, turn off your screen, buy a yoga class. if you can't, it's a bug.
- doc: "Design: one webhook queue per merchant"
  at: 2026-05-04 13:20
  by: dario
  text: |
    Problem. Deliveries share one pool, so a single slow endpoint delays everybody.

    Proposal. Keep one table, but have workers take turns across merchants instead of taking the oldest row. An endpoint that has failed for an hour is tried every ten minutes, and after three days we stop and write to the owner.

    Rejected. A literal queue for each merchant, despite the title: nine thousand mostly empty queues would cost more to watch than to run.

    Open question. We have never promised ordering, but I suspect that several integrators believe we have.
- doc: "Removing amount_float: what I learned"
  at: 2026-05-22 15:00
  by: callum
  text: |
    I thought this would take two Fridays and it took thirteen. The actual drop took four seconds.

    Searching the code found two readers. Turning on query logging found five more, including a spreadsheet and something on a laptop in sales. So the first lesson is to ask the database and not the repository.

    The second is that renaming a column for a fortnight before dropping it is a cheap way of finding out who's left. The third is that people in finance are much less frightening in person and I should have just walked over in week one.
- doc: "Interview guide: code reading"
  at: 2026-04-01 16:15
  by: me
  text: |
    Forty-five minutes. Give the candidate the old refund handler and say truthfully that it ran in production for two years. Let them read in silence for five minutes, and don't hover.

    We hope that they ask what happens when the call times out. It's fine if they need a nudge. Note how they talk about the author, who may be in the room.

    We aren't scoring syntax, speed or knowledge of card networks. Leave ten minutes for their questions, and write your scorecard before speaking to anybody.
- doc: "Runbook: card testing"
  at: 2026-02-27 14:30
  by: hamid
  text: |
    Signs: many small attempts, one merchant, most of them declined, names such as asdf. Usually at night, usually a donation or gift card form.

    Turn on the challenge for that merchant. Do not block by address; they have more addresses than you have patience. Refund whatever was approved before it becomes a dispute with a fee attached. Tell the acquirer before the acquirer tells us.

    Then ring the merchant. They have done nothing wrong and will have received several thousand notifications. Begin with the fact that they do not owe anything.
- doc: "Retro notes: the one with the bakeries"
  at: 2026-03-27 16:30
  by: wanjiru
  text: |
    Finished 14 of 19 tickets. 3 of the other 5 were waiting on another team.

    Good: review wait is down from 19 hours to 6. Watching a real person use checkout. The staging accident was reported by its author in under 5 minutes.

    Bad: shared staging is used for demos, tests and experiments at once. Tickets arrive with a title and no body.

    Actions: sales gets its own demo environment ({pavlo.first}). Empty tickets go back to the sender ({farzaneh.first}). Last retro's action was to have fewer actions. Achieved.
- doc: "Family billing: discovery notes"
  at: 2026-04-09 12:00
  by: farzaneh
  text: |
    Six conversations so far. A household is rarely one payer and one card. We heard about separated parents who alternate terms, a grandmother who pays for swimming but not for football, and an employer who pays half.

    Merchants cope by making duplicate children. The bookkeeper at {swim.short} has one boy in the system four times. "I know it's wrong, but he does get to swim."

    Smallest useful step: let each enrolment have its own payer. Splitting a single invoice can wait. We must never show one parent the other's card or address.
- doc: "Moving saved cards from another provider"
  at: 2026-06-02 15:10
  by: wanjiru
  text: |
    For customer success. Read this before promising a date.

    1. The merchant asks the old provider for an export. We cannot ask for them.
    2. The provider sends it encrypted, straight to our vault. Allow 10 working days. It never goes by mail and never to you.
    3. We match cards to customers by the old customer number. Expect 3 in 100 not to match.
    4. The merchant turns off billing in the old system. Get this in writing.
    5. Only then do we turn on ours.

    Total: 3 weeks. It has been done in 2, once.
- doc: "Registration rushes: known dates and what to do"
  at: 2026-05-21 11:30
  by: pavlo
  text: |
    some merchants sell whole year in ten minutes. camps, toddler swimming, one pottery teacher who is apparently famous.

    {lucinda.first} keeps calendar. one hour before: triple checkout pods, warm the price cache, pause reporting exports. one hour after: put it back, or we get mail about cloud bill.

    autoscaler does not help. it needs four minutes and parents need forty seconds.

    real limit is row lock on class capacity, which belongs to bookings. they know. if it gets bad turn on waiting room page, it has picture of duck.
- doc: "Promotion case: {wanjiru}"
  at: 2026-06-12 16:20
  by: me
  text: |
    Draft, proposed level staff engineer.

    She has run merchant transfers for two years without a lost cent. This half she put references on bank statements and brought in account verification, which between them removed the two commonest reasons for merchants to ring us.

    Beyond the team: her retry library is now used by bookings and mobile, and she got it adopted by doing the first migration herself.

    Growth: her brevity can read as a verdict. She knows, and the junior engineers now go to her first. Still to add: the two outside notes.
- doc: "Glossary for new people"
  at: 2026-06-10 10:40
  by: callum
  text: |
    Things I nodded at for weeks without knowing what they meant.

    Authorisation: the bank says yes and sets the money aside. Capture: we actually ask for it. Settlement: it actually arrives. Acquirer: our side's card bank. Issuer: the customer's. Dispute: the customer asks their bank to take it back, and it costs a fee even if we win, mostly.

    Clearing account: should be empty. Gerald: any test that fails for no reason. Legacy: depending on context, either the old checkout or the plant. If somebody says ask {dario.first}, always ask which.
- doc: "Second-half candidates"
  at: 2026-06-05 13:45
  by: farzaneh
  text: |
    Not a commitment, and not in order.

    A payer for each enrolment (strong evidence, medium size). A grace period that the front desk can grant with one tap (small, much loved in interviews). Pay by bank for term fees (large, and finance is keen). Tap to pay on staff phones (sales is keen, merchants are lukewarm). Retiring the grey readers (no choice).

    Engineering asks for a fifth of the time for upkeep, and this year I'm going to stop pretending that we won't need it. Crypto remains answered by the half page.
- doc: "Half a page on crypto"
  at: 2026-03-18 09:30
  by: me
  text: |
    Should we accept it? Not now.

    Demand: two requests in three years, from nine thousand merchants. Fit: four fifths of our volume is recurring dues, which depend on our being able to collect without the payer doing anything. Cost: a new provider, new refund rules, new tax reporting and a conversation with our bank that nobody would enjoy. Call it two engineers for half a year.

    What would change my mind: fifty merchants asking, or one lost deal where this was the real reason.

- meeting: "Quarterly restore drill"
  at: 2026-06-24 10:00
  minutes: 60
  by: pavlo
  with: [me, dario]
  text: "we restore ledger from backup into empty account and see if it adds up. bring lunch, last time it took five hours and it did add up"
- meeting: "Checkout copy review"
  at: 2026-07-01 14:00
  minutes: 60
  by: thuy
  with: [me, farzaneh]
  text: "every error message we show a parent, printed out and stuck on the wall! there are 61 and nine of them just say oops"
- meeting: "Intern project pitches"
  at: 2026-07-08 11:00
  minutes: 60
  by: me
  with: [callum, wanjiru]
  text: "One small, finishable idea each. Nothing that touches money on its way anywhere."

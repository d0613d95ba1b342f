- meeting: "Elevator inspection"
  at: 2026-07-09 08:00
  minutes: 60
  by: sup
  with: [me, elec]
  text: "State man comes at eight. Phone line live, pit dry, machine room swept and not used as a closet."
- meeting: "Gym floor: striping layout"
  at: 2026-07-16 13:00
  minutes: 60
  by: pe
  with: [me, prin, arch]
  text: "Tape is down for basketball, volleyball and four square. Last chance to move a line before paint."
- meeting: "Custodian training"
  at: 2026-07-21 09:00
  minutes: 60
  by: asup
  with: [me, mech, own]
  text: "Boilers, filters and which valve does what. We are filming it for the night shift."
- meeting: "Closeout binders"
  at: 2026-07-28 14:00
  minutes: 60
  by: pe
  with: [me, acct]
  text: "Warranties and attic stock, sub by sub. Nine have sent nothing."
- meeting: "Trailer move-out"
  at: 2026-08-11 07:00
  minutes: 60
  by: sup
  with: [me, lab]
  text: "Power cut at seven, truck at nine. Whatever is in the fridge is going with it."

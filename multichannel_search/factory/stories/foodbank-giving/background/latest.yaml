- meeting: "Holiday card: pick the drawing"
  at: 2026-07-21 14:00
  minutes: 60
  by: comms
  with: [me, ann]
  text: "Forty entries from the summer meals sites. One is of a ham with wings and I will fight for it."
- meeting: "Portfolio review"
  at: 2026-07-28 10:00
  minutes: 60
  by: me
  with: [mg]
  text: "Top fifty, one at a time. Who have we not seen since the winter, and why not."
- meeting: "Storm season drill"
  at: 2026-08-05 09:00
  minutes: 60
  by: ops
  with: [me, comms, db]
  text: "Pretend the power is out and the phones are not. Who sends the first appeal, and from whose laptop?"
- meeting: "Database upgrade weekend: go or no go"
  at: 2026-08-14 15:00
  minutes: 60
  by: db
  with: [me, gifts]
  text: "nothing gets keyed from friday noon. please empty your desk drawers of checks before then"
- meeting: "Volunteer of the year lunch"
  at: 2026-08-20 11:30
  minutes: 60
  by: events
  with: [me, ceo, prog]
  text: "She thinks that she is coming in to sort onions. Nobody tell her."
- meeting: "Team retreat"
  at: 2026-08-27 09:00
  minutes: 60
  by: me
  with: [mg, ann, grants, events]
  text: "Half a day at the library, no slides. Bring one thing that we should stop doing."

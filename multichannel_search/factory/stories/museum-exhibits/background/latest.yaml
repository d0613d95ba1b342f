- meeting: "Next year's calendar"
  at: 2026-07-21 10:00
  minutes: 60
  by: me
  with: [cur, nat, edu, des]
  text: "Three slots, seven proposals. Read them beforehand, including the one about drains."
- meeting: "Lighting survey, permanent galleries"
  at: 2026-07-29 08:00
  minutes: 60
  by: tech
  with: [me, cons]
  text: "Before opening, with the meter and the tall ladder. Counting dead lamps as we go."
- meeting: "Teachers' preview evening"
  at: 2026-08-04 17:00
  minutes: 60
  by: edu
  with: [me, foh]
  text: "Sixty teachers, free sandwiches. Ten minutes from you on what is coming in the fall."
- meeting: "Crate store clear-out"
  at: 2026-08-11 09:00
  minutes: 60
  by: prep
  with: [me, reg]
  text: "Anything with no number on it goes. Wear boots."
- meeting: "Fellow's closing talk"
  at: 2026-08-19 12:30
  minutes: 60
  by: fellow
  with: [me, cur, comm]
  text: "What I found in the boxes marked miscellaneous. All staff welcome."

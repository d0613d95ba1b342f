- meeting: "Open enrollment: first planning"
  at: 2026-06-30 10:00
  minutes: 60
  by: ben
  with: [me, broker, hris]
  text: "Dates, mailers, and who sits in each garage at four in the morning with the forms."
- meeting: "Supervisor promotion panel"
  at: 2026-07-08 09:00
  minutes: 60
  by: me
  with: [ops, safe]
  text: "Nine applicants for two posts. Same six questions for all, scored before we talk."
- meeting: "Job fair at the armory"
  at: 2026-07-14 15:00
  minutes: 60
  by: rec
  with: [me, nt]
  text: "We get the spot by the door and I'm bringing a real bus!"
- meeting: "Pension trustees"
  at: 2026-07-21 13:30
  minutes: 60
  by: fin
  with: [me, gm, prez]
  text: "Actuary's valuation and one disability application. Papers go out a week ahead."
- meeting: "Safe driving pins"
  at: 2026-07-28 11:00
  minutes: 60
  by: safe
  with: [me, ops]
  text: "Thirty-one recipients, one at thirty years. She has asked that there be no speech."
- meeting: "Winter coat fitting"
  at: 2026-08-04 06:00
  minutes: 60
  by: clerk
  with: [me, maint]
  text: "Vendor's van does all three garages in one day. Sizes run small, tell everyone."
- meeting: "Personnel records retention"
  at: 2026-08-12 14:00
  minutes: 60
  by: me
  with: [hris, law]
  text: "What we may shred once it is scanned, and what has to outlive us all."
- slack: hiring
  at: 2026-05-28 09:10
  messages:
    - rec: "A man just came to his interview in his old school bus uniform. Pressed! With the hat!"
    - me: "Did he get through?"
    - rec: "Best answers all week. He asked ME how we handle a lost child"
    - nt: "Send him to my class. I will find him a new hat."
- slack: benefits
  at: 2026-05-29 11:20
  messages:
    - ben: "The pharmacy has changed its phone menu again and I have had six retirees ring me to ask which number is a person. It is four, then wait, then say nothing at all."
    - clerk: "I put that on a card at the window!"
    - ben: "Bless you. Make the print bigger."
- slack: systems
  at: 2026-06-01 08:35
  messages:
    - hris: "the badge printer has started putting everyone's photo on sideways. vendor says it is a preference"
    - pay: "I have been issued one. I look as though I am resting."
    - hris: "reprints after lunch, bring the old one"
- slack: garages
  at: 2026-06-01 13:05
  messages:
    - maint: "Whoever keeps propping the fuel lane door with a fire extinguisher, that is the ONE thing you cannot prop it with."
    - safe: "I have ordered a doorstop. It cost four dollars and needed two signatures."
    - ng: "wasnt my guys but they say thx"
- slack: hr-team
  at: 2026-06-02 08:50
  messages:
    - me: "I'm in the garages most of Thursday. If anything needs my signature, put it in the red tray today."
    - clerk: "The red tray is full, can I start a second red tray"
    - lab: "Two of those are mine and can wait. The tuition form cannot."
    - me: "Tuition first, then."
- slack: layover
  at: 2026-06-02 12:15
  messages:
    - sched: "Someone has left a bag of zucchini on the timetable rack (eleven of them, I counted)."
    - ben: "They are mine and they are for everyone. There will be more. I cannot stop them."
    - hris: "took two. felt watched"
- slack: training
  at: 2026-06-03 07:40
  messages:
    - train: "Simulator is frozen again on picture of deer. Refresher group is doing mirrors in real bus instead."
    - nt: "They like it better. Nobody gets seasick in the real bus."
    - safe: "Please still log the hours under the same course, or I lose them."
- slack: hiring
  at: 2026-06-03 15:25
  messages:
    - rec: "Two diesel tech applicants from the community college, both with their own tools. When can the shop see them?"
    - maint: "Any morning before seven. Tell them boots."
    - rec: "Friday at six thirty, confirmed, and one of them said THANK YOU for the hour"
- slack: benefits
  at: 2026-06-04 10:05
  messages:
    - ben: "Reminder that a new baby has to be added to the plan within thirty days. I have three fathers in dispatch who think it happens by itself."
    - ng: "one of them is me. what form"
    - ben: "I have already filled it in, dear. Come and sign it and bring a picture."
- slack: systems
  at: 2026-06-05 09:30
  messages:
    - pay: "Timesheets for the admin building are due at noon today. I am missing marketing, planning and the general manager."
    - gm: "Mine's on my desk. Under something."
    - pay: "I shall come up with a shovel."
    - hris: "planning's were stuck in an approval loop with a man who retired. unstuck"
- slack: hr-team
  at: 2026-06-05 14:45
  messages:
    - clerk: "A lady came to the window to say the driver on the 9 walked her groceries to her porch. She didn't know his name, only that he hums."
    - me: "I know exactly who hums. Write it up for his file and leave out that he left the bus."
    - lab: "I did not read this."
- slack: garages
  at: 2026-06-08 06:55
  messages:
    - ng: "ice machine at the wash is dead and its gonna be 94 today"
    - maint: "Compressor. Part is Wednesday. Sent a man for twenty bags."
    - safe: "Coolers at every pull-out point by ten, please. I will check the far one myself."
    - ops: "Thank you all. My mother says the thirsty man digs quickly."
- slack: layover
  at: 2026-06-08 12:30
  messages:
    - rec: "Who is in for the taco truck tomorrow? It's only here until one"
    - clerk: "Me! Is it the one with the green sauce"
    - sched: "It has arrived at 11:52, 12:07 and 12:20 on its three visits. I would not publish that as a schedule."
- slack: hr-team
  at: 2026-06-09 08:20
  messages:
    - lab: "The conference room is double-booked at two. I have an information request to assemble and need the long table."
    - ben: "Take it, my widows are happier in my office anyway."
    - me: "Settled. Somebody water the fern while you're in there."

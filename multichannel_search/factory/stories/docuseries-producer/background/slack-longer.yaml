- slack: production
  at: 2026-03-26 09:10
  thread: false
  messages:
    - pm: "For anybody who takes a call from a crew member's family: they checked in last night, all four are well, and they are out of signal until Saturday. Please say it in that order. Last time somebody began with 'we have not heard'."
    - coord: "I've also put a map by the kettle with a pin for where the boat should be. The pin is moved by guesswork, so please don't report it to anyone as news!"
- slack: edit
  at: 2026-04-20 16:20
  messages:
    - boss: "Watched Scotland on the sleeper. Woke the man in the next berth laughing at the hat box. One thought. We never find out what's in it. Is that on purpose or did nobody ask."
    - ed1: "Everybody asked. She told each person something different. I have five answers and I am using all of them, spaced out, and then she gets off the boat."
    - me: "And before anybody suggests ringing her to find out, I did, for the file. She told me a sixth thing."
- slack: clearances
  at: 2026-05-25 10:15
  messages:
    - arch: "A curiosity for the file. The hymn the purser hums while counting is out of copyright in the Philippines, in copyright here, and in America depends on whether a man who vanished in 1953 is dead. I have written to his parish."
    - ed2: "He hums it for six seconds and he's that far off the tune you could register it as a new work. I can lay a truck over it if the parish doesn't write back."
- slack: money
  at: 2026-05-20 09:40
  messages:
    - acct: "The auditor for the tax credit will need to know on which days each person was working inside the country and on which outside it. Days spent at sea between two Scottish places are inside. I have been asked this twice."
    - coord: "I can do that from the call sheets and boarding passes, I kept them all in a shoebox by continent. Is Thursday OK? What do I put for the day they spent in the air and had two breakfasts?"
    - acct: "Thursday is excellent. Put it as outside, and put one breakfast."
- slack: finishing
  at: 2026-06-12 14:50
  messages:
    - post: "Reminder for anyone going over to {house.short}: sign in, no drinks on the desk, and give your notes to me and not straight to the operator. Yesterday he got three different instructions about one cloud."
    - dir: "Two of those were mine and I stand by both. It is a different cloud depending on whether you have just seen the funeral story or not."
- slack: galley
  at: 2026-06-25 13:15
  messages:
    - me: "Packing advice wanted from people who have lived out of a bag this year. Twelve days, huts, everything on my back. What did you take that you'd never go without again?"
    - snd: "earplugs, the wax kind. i have now recorded about six hundred people sleeping in shared rooms and i can tell you as a professional that there is always one"
    - ap: "A sarong! Towel, curtain, pillowcase, and you can put it over your head when you don't want to be a producer any more. Take mine, it's been up the Amazon and knows what to do."
- slack: media
  at: 2026-05-27 15:30
  messages:
    - asst: "did a test restore from the largs tapes, because a backup you haven't restored is just a rumour. picked twenty clips at random across all four boats and they all came back matching. also i was given soup"
    - boss: "She rang. Says you're too thin and the boxes are in the way of the ironing board. Otherwise content to continue as a facility."
- slack: field
  at: 2026-04-17 08:20
  messages:
    - ap: "The nurse's whole family came to the pier at 3am with a banner, and she walked straight past them because her son has grown so much she was looking at the wrong height. We got it. Nobody on the crew has spoken since."
    - me: "Go back tomorrow without the camera and make sure she's all right with us having that. It's hers before it's ours. Then get some breakfast, all of you."
    - {from: ap, at: 2026-04-18 09:30, text: "Went round. She's watched it on the little monitor four times and wants it in, and wants a copy for the agency in Dubai so they can see what two years is."}
- slack: [ap]
  at: 2026-06-09 17:10
  messages:
    - ap: "Did the three-month call with the steward. He's fine but he's started worrying that he comes over as soft, and that the lads on the other boats will see it. I said he comes over as loved. Was that overstepping?"
    - me: "No, it's accurate. Offer to take his scenes over on a laptop so he isn't seeing them for the first time with the whole island. People can bear nearly anything if they know when it's coming."
- slack: last-bus
  at: 2026-06-09 10:45
  messages:
    - post: "The airline would like a content description for BUS from a fixed list. The choices are Uplifting, Gripping, Heartwarming or Epic. I've asked if there's a box for Damp and there isn't."
    - me: "Heartwarming. A man gives another man half a fish supper at minute thirty, and I remember the reviews making a great deal of it."
- slack: galley
  at: 2026-03-20 12:20
  messages:
    - arch: "Has anybody seen a brown envelope marked DO NOT LOSE? It contains a 1974 timetable lent to me on my honour. I had it at the kettle, and then I had a thought, and after that the trail goes cold."
    - pm: "It was in the fridge, under your sandwich. It is now in the safe, and you may visit it between ten and four if you are accompanied."
- slack: edit
  at: 2026-06-26 11:05
  messages:
    - ed2: "The poet's first pages have come, in fountain pen. Where the agency had 'the lake is calm today' she has 'the lake is keeping its mouth shut', with a note that he's talking about the mate. I'll need to recut the whole wheelhouse."
    - dir: "I told you! He was being wicked for the entire voyage and you all thought that he was giving the weather. Wait until she reaches what he says about the camera."

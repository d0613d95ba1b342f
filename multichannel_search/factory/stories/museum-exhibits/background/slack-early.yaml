- slack: exhibitions
  at: 2026-02-02 09:05
  thread: true
  messages:
    - me: "The year, for anyone who has lost the wall chart: Folded City closes {2026-03-29}, the schools show Fresh Paint opens {2026-04-18}, High Water opens {2026-07-18}. The bird hall relight fits in wherever it can. Nothing else gets added unless something comes off."
    - nat: "The bird hall has been fitting in wherever it can since 2019."
    - me: "And this is its year. Also, {fellow} starts today as our fellow. Be nice, and don't send him for a left-handed level."
    - fellow: "Hello everyone! Very glad to be here. Sorry in advance for all the questions."
    - prep: "too late on the level"
- slack: workshop
  at: 2026-02-03 08:20
  thread: true
  messages:
    - prep: "who has the blue drill"
    - tech: "not me. i have the yellow one, which i also shouldnt have"
    - fac: "Saw it on the third floor. Last week."
    - prep: "there are four drills in this building and one of them is good. i'm not angry. i'm making a sign-out sheet"
- slack: front-of-house
  at: 2026-02-04 15:10
  thread: true
  messages:
    - foh: "A gentleman has spent three hours in Folded City and wishes it known that the 1911 fire insurance map puts his grandmother's bakery on the wrong corner. He would like us to correct the map."
    - cur: "Is he still here? He is very possibly right, the surveyor for that ward was dismissed for drink. Keep him talking, I am putting on my jacket."
    - foh: "Keeping him talking will not be the difficulty."
- slack: labels
  at: 2026-02-05 11:00
  thread: true
  messages:
    - me: "I'm revising the label guide. Object labels drop to 60 words. Speak now."
    - cur: "Sixty! One cannot clear one's throat in sixty."
    - me: "That is the idea."
    - edu: "We timed people last year and the median stop was eleven seconds, so honestly sixty is generous! Could we also ban 'ubiquitous'? I found it four times on one floor."
    - des: "If it's 60 I can go up to 20 point and people can stop bowing to the cases."
- slack: building
  at: 2026-02-09 06:15
  thread: true
  messages:
    - bot: "Gallery 2, sensor 2B: relative humidity 36%, below the 40% limit for 90 minutes. Temperature 68.4 F."
    - {from: fac, at: 2026-02-09 07:10, text: "Humidifier tripped. Reset. Scale on the probe again."}
    - {from: cons, at: 2026-02-09 08:40, text: "Thank you. The maps are in sealed frames and will not have noticed. The globe is the one I worry about, so I will look at its seams before we open."}
- slack: staff-room
  at: 2026-02-10 12:05
  messages:
    - nat: "The parcel in the kitchen freezer marked NOT LUNCH is not lunch. My own freezer is full. It'll be gone by Friday."
    - mkt: "I need to know and I also need to never know"
    - nat: "Loon."
    - cons: "{nat.first}, we have talked about this."
- slack: [fellow]
  at: 2026-02-12 16:20
  messages:
    - fellow: "Sorry to bother you. I was told I get a case of my own to do by the end of the fellowship, is that true or is it another level situation?"
    - me: "True. The one by the elevator. Pick anything in store that hasn't been out in twenty years and pitch me three ideas on one page."
    - fellow: "There are eleven drawers of buttons from the shell button works. Is that too boring?"
    - me: "Nothing is boring in elevens. Go and look."
- slack: high-water
  at: 2026-02-17 10:00
  thread: true
  messages:
    - des: "Concept: one blue line around the whole gallery at the height the river actually reached on our block. It goes across walls, cases, doors, everything. You walk in and you are under it."
    - edu: "How high is that?"
    - cur: "Seven feet two inches at the corner, per the city engineer; nine feet per the newspaper; and eleven per everybody's uncle."
    - me: "Engineer's figure. I love it. Does it have to cross the fire door?"
    - fac: "Paint yes. Vinyl no."
- slack: collections-care
  at: 2026-02-18 09:30
  thread: true
  messages:
    - reg: "A box of trophies was left on the front steps overnight with a note reading 'for the museum'. Colleagues are reminded that this is not a gift but an abandonment, and that it takes seven years and a newspaper notice to resolve."
    - cur: "Bowling or rowing?"
    - reg: "I decline to say, as you will only become attached."
- slack: workshop
  at: 2026-02-24 14:15
  thread: true
  messages:
    - tech: "streetcar sim is down agian. kids are hauling the brake handle past the stop and shearing the pin. thats 3 pins since new year"
    - prep: "i can make one out of stainless"
    - tech: "then the pin survives and the $400 encoder doesnt. pin is suposed to lose"
    - me: "Buy fifty pins and put a rubber bumper behind the handle."
    - tech: "fifty pins. feeling rich"
- slack: [boss]
  at: 2026-02-25 07:50
  messages:
    - boss: "Councilman wants a show about his father's hardware store."
    - me: "Is it an interesting hardware store?"
    - boss: "He chairs appropriations."
    - me: "It's fascinating. I can offer the community case next year and an oral history session. Not a gallery."
    - boss: "Will do."
- slack: front-of-house
  at: 2026-03-02 09:45
  thread: true
  messages:
    - foh: "Weekend: 1,184 through the door, one lost child (found, in the streetcar), one lost husband (found, in the streetcar). Comment cards again ask for somewhere to sit on the second floor. That is nineteen cards since I began keeping them in a special envelope."
    - me: "Two benches come free when the maps close. They're yours."
    - foh: "I shall retire the envelope when I see them."
- slack: exhibitions
  at: 2026-03-04 13:30
  thread: true
  messages:
    - edu: "Fresh Paint entries are in: 412 works from 23 schools! Last year was 290. I may have over-promoted it."
    - prep: "wall takes 300 if they're all flat"
    - edu: "They are not all flat. One is a papier-mache lunch lady, life size."
    - me: "We promised every child a spot, so every child gets one. Hang four high and use the corridor. The lunch lady greets people at the door."
    - des: "I have seen her and she is the best thing we'll show all year."
- slack: labels
  at: 2026-03-06 10:20
  thread: true
  messages:
    - fellow: "Is it 'about 1890', 'c. 1890' or 'ca. 1890'? I found all three in the same case, sorry."
    - me: "'About'. Nobody outside this building says circa."
    - reg: "The database will continue to say circa."
    - cur: "As shall I, at home."
- slack: building
  at: 2026-03-11 08:05
  thread: true
  messages:
    - fac: "Freight elevator inspection tomorrow 8 to 12. Nothing goes up. Nothing comes down."
    - prep: "i have 14 sheets of mdf landing at 9"
    - fac: "Stairs."
    - prep: "{fellow.first} how's your back"
- slack: [des]
  at: 2026-03-12 17:10
  messages:
    - des: "I have nine blues on the wall of the corridor and I've lost the ability to see. Come and point at one."
    - me: "Third from the left. But the river was brown."
    - des: "I KNOW the river was brown. I am not running a brown line around a room at head height and calling it the water."
    - me: "Third from the left."
- slack: staff-room
  at: 2026-03-13 11:30
  messages:
    - fin: "There's lemon cake in the kitchen to mark the end of the audit. The auditors had no findings and also no cake, they left early."
    - tech: "is it near the loon"
    - nat: "The loon left weeks ago. It's a grebe now."
- slack: collections-care
  at: 2026-03-18 14:00
  thread: true
  messages:
    - cons: "I tested the older bird mounts ahead of the relight. Roughly two in three are positive for arsenic, which is normal for their age. Anyone going into those cases wears gloves, a coat and a fitted mask, and nobody dusts anything on their own initiative."
    - nat: "The pelican is practically made of it. Lovely condition as a result."
    - tech: "i had my whole head in the pelican case last yr"
    - cons: "Briefly, I hope. Come and see me and we will fill in the form together."
- slack: high-water
  at: 2026-03-23 11:15
  thread: true
  messages:
    - comm: "We have nineteen recordings now. Yesterday's was a woman of 94 who was passed out of an upstairs window in a laundry basket. What she remembers is that she had on her sister's shoes and was afraid of getting in trouble."
    - edu: "Oh, that has to go in."
    - tech: "audio is clean except for a parakeet. i can get most of him out"
    - comm: "She asked that the parakeet stay."
- slack: workshop
  at: 2026-03-27 15:40
  messages:
    - prep: "maps come down monday. 7:30 start, soft shoes, no lanyards, no rings. frames go on the a-carts face to face and back to back. if you don't know where to put something down, don't pick it up"
    - fellow: "Should I bring anything?"
    - prep: "the blue drill if you see it"
- slack: exhibitions
  at: 2026-03-31 16:30
  thread: true
  messages:
    - me: "Folded City closed at 21,340 visits against a target of 18,000. For a show made entirely of paper kept in the dark, that is very good going. Thank you all."
    - mkt: "The find-your-house table did it. Half our tagged photos are someone's finger"
    - fin: "Shop sold out of the tea towel twice."
    - cur: "Six years of research, and I shall be remembered for a tea towel."
- slack: [reg]
  at: 2026-04-01 09:10
  messages:
    - reg: "You have sent me a message asking that I bleed the radiator in your office. I believe it was meant for the other {fac.first}."
    - me: "It was. Sorry. Third time this year."
    - reg: "Fourth. He, meanwhile, has been sent a customs declaration, and I am told he has filled it in rather well."
- slack: front-of-house
  at: 2026-04-03 14:20
  thread: true
  messages:
    - foh: "The benches have reached the second floor. A man was asleep on one within forty minutes."
    - me: "And the envelope?"
    - foh: "Reassigned to complaints about the hand dryer."
- slack: staff-room
  at: 2026-02-20 09:15
  messages:
    - dev: "Darlings, the library has challenged us to trivia again and I refuse to lose to them a third time. I need one person who knows sports. Any sport."
    - cur: "I am sound on professional rowing up to 1895."
    - fin: "I know baseball, but only the statistics. I've never watched it."
    - dev: "You're both in, heaven help us."
- slack: [mkt]
  at: 2026-03-05 15:25
  messages:
    - mkt: "Members' magazine closes at 5 and I have a hole the size of a postcard. Anything behind-the-scenes? People love a glove"
    - me: "{cons.first} is cleaning a cash register with a porcupine quill. Lab, now, ask before you use flash."
    - mkt: "You are a gift"
- slack: building
  at: 2026-03-16 07:30
  thread: true
  messages:
    - bot: "Basement store B, floor sensor 3: water detected at 07:22. Acknowledge within 15 minutes."
    - fac: "Mop bucket. Parked on the sensor. Stand down."
    - reg: "I was halfway across the bridge in my slippers."

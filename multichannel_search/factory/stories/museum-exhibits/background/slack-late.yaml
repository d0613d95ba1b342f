- slack: workshop
  at: 2026-04-09 09:00
  thread: true
  messages:
    - prep: "fresh paint count: 260 up, 152 to go, 900 magnets used. the lunch lady lost a hand coming through the door but the artist says that's fine and may even be better"
    - edu: "She's nine and she has asked for it to be noted on the label as a collaboration!"
    - prep: "first credit i've had in 22 years"
- slack: labels
  at: 2026-04-10 13:45
  thread: true
  messages:
    - edu: "Do we correct spelling in the children's titles? We have 'Self Portrate With Ham' and 'My Dad Asleap'."
    - me: "Titles as the artist gave them. We'd do the same for a grown-up."
    - des: "But check every child's own name three times. One wrong letter and we've ruined a grandmother's Saturday."
    - fellow: "I'm reading them backwards against the school lists now. Found two so far."
- slack: high-water
  at: 2026-04-13 10:30
  thread: true
  messages:
    - tech: "rain room prototype is running in the old darkroom if anyone wants to get rained at. sound only. 6 speakers, builds over 4 mins, then the levee siren"
    - foh: "I lasted two minutes and then needed the restroom. Consider where this is in relation to the restrooms."
    - comm: "Please let me play it for two of the survivors before we fall in love with the siren. It is the real one, and they have not heard it since."
    - me: "Agreed. Siren stays off until {comm.first} reports back."
- slack: front-of-house
  at: 2026-04-20 09:20
  thread: true
  messages:
    - foh: "Fresh Paint opening: 1,630 people, our biggest Saturday in four years. The juice was gone by 11:20. One artist was sick from pride."
    - edu: "A boy told me he had never been in a museum and now he is IN a museum. I had to go and stand in the coat check for a bit."
    - boss: "Well done all. More juice next year."
    - prep: "eleven fell off the wall, eleven went back on"
- slack: [fellow]
  at: 2026-04-22 14:00
  messages:
    - fellow: "I've laid out the button case on the big table. It's 640 buttons. {reg.first} says each one needs its own location record. Is he joking?"
    - me: "He has never joked. Do you need 640?"
    - fellow: "It's what one cutter had to make before lunch. I wanted people to see the amount."
    - me: "Then you need 640. Ask him whether a tray can count as one location. Bring him a pastry first."
    - fellow: "A tray can count!! It was an almond croissant, for future reference."
- slack: building
  at: 2026-04-24 13:10
  thread: true
  messages:
    - fac: "Roofers on the east side all next week. Tar smell. Closing the fresh air damper 7 to 3."
    - cons: "Will there be hammering over the ceramics? Things walk on glass shelves. Last time a gravy boat moved two inches in a day."
    - fac: "Tuesday and Wednesday."
    - prep: "i'll wax them down monday"
- slack: staff-room
  at: 2026-04-29 09:05
  messages:
    - dev: "Trivia report: library 61, us 60. We lost on the year this museum was founded."
    - cur: "The quizmaster gave the date of incorporation. I gave the date of the first meeting, which is the correct one, and I have written to him."
    - fin: "It's on our tote bag, {cur.first}."
    - cur: "Then I shall write to the tote bag."
- slack: exhibitions
  at: 2026-05-01 11:00
  thread: true
  messages:
    - me: "Next year's budget asks are due to me a week from today. One line each: what, how much, what happens if we don't. 'It would be sad' is not what happens if we don't."
    - tech: "2 projectors, 7k, the river film turns fully green"
    - prep: "panel saw, 4200, i keep using the one we have and eventually you hire someone with ten fingers"
    - nat: "New glass for the wetland diorama, $9,000, a toddler gets in with the muskrats."
    - me: "These are the best-written labels we've produced all year."
- slack: high-water
  at: 2026-05-04 10:10
  thread: true
  messages:
    - comm: "I played the rain for the two sisters. The rain was fine. At the siren the older one stood up and went to find her coat. Afterward she said we must keep it, but that people should get to choose."
    - tech: "can put it on a button w a handset, so only the person holding it hears"
    - des: "A period telephone. On a little shelf, above the line."
    - me: "Yes. And a plain notice at the door saying what's inside. Please thank them both."
- slack: collections-care
  at: 2026-05-08 15:15
  thread: true
  messages:
    - reg: "The annual spot check is complete. Of 200 objects drawn at random, 197 were where the database said. Two were one shelf over. The last, a ceremonial trowel, was discovered in the director's office, in a plant."
    - boss: "It was here when I came."
    - reg: "That is so, and it has been noted in mitigation."
- slack: workshop
  at: 2026-05-13 08:30
  thread: true
  messages:
    - prep: "blue drill has been found. inside the wall we built for the maps. i sealed it in there myself"
    - tech: "so when u made us all sign that sheet"
    - prep: "the sheet stays"
    - fac: "Said third floor."
- slack: labels
  at: 2026-05-18 14:30
  thread: true
  messages:
    - me: "High Water text, round two: 88 labels, 61 within the limit. The longest is 214 words and is about a sandbag."
    - cur: "It is not ABOUT a sandbag, it is about municipal procurement."
    - comm: "The Spanish runs about a fifth longer, so anything over the limit in English falls off the panel altogether. The translator needs the lot by the end of next week."
    - cur: "Very well. 'Sandbag. It did not work.'"
    - des: "Oh no. That's perfect. I'm setting it."
- slack: [nat]
  at: 2026-05-19 09:40
  messages:
    - nat: "First three bird cases are relit and I have a complaint. You can now see how dirty the birds are."
    - me: "I did wonder. How long to clean them?"
    - nat: "Forty minutes a bird, 310 birds. The snowy owl turns out to be white, which came as a shock to the docents."
    - me: "Do the front row of each case this year. Could you do it in the hall where people can watch, behind a screen with extraction?"
    - nat: "Vacuuming an owl before a live audience. It's what I trained for."
- slack: building
  at: 2026-05-22 15:45
  thread: true
  messages:
    - bot: "Gallery 1, sensor 1A: relative humidity 63%, above the 55% limit for 45 minutes. Rising."
    - prep: "that's us, second coat just went on. no objects in the room"
    - cons: "Fine today. The paint needs three clear weeks to stop giving off before anything goes in a sealed case, so please let this be the last coat."
    - des: "It's the last coat unless it dries the color it is now."
- slack: front-of-house
  at: 2026-05-26 12:30
  thread: true
  messages:
    - foh: "A couple wish to be married in the streetcar. They met on the number 9 bus and consider it close enough. Whom do I disappoint them through?"
    - dev: "Nobody! Send them to me!"
    - cons: "Twelve people aboard at most, no candles, no lilies, and nothing thrown."
    - tech: "i can make the destination blind say whatever they want btw"
- slack: [prep]
  at: 2026-05-27 16:50
  messages:
    - prep: "need to talk about install. i've got me, two casuals and {fellow.first}. drawings have 31 cases and a telephone. it doesn't add up unless nobody sleeps"
    - me: "What does add up?"
    - prep: "two more pairs of hands for the last three weeks. the twins from the art school are free and they've done our handling course"
    - me: "Book them. And you're taking the week after the opening off, I've already put it in."
    - prep: "rude. thanks"
- slack: exhibitions
  at: 2026-06-01 10:15
  thread: true
  messages:
    - fellow: "Before Lunch is open! It's the case by the elevator. Please come and look at it, but not while I'm there."
    - foh: "People are missing the elevator to finish reading. I have not seen that before."
    - nat: "Those are pocketbook mussels, by the way, and the button works wiped them out of our stretch of river. I have a shell with 14 holes punched in it if you want it."
    - fellow: "I want it so much. Sorry {reg.first}, one more record."
    - me: "It's a proper piece of work. Put it at the top of your resume."
- slack: high-water
  at: 2026-06-05 11:20
  thread: true
  messages:
    - mkt: "Bus shelter posters are proofed and they have the blue line at the TRUE height for each shelter's corner. Eight shelters, eight heights. The one on Mill Street is just entirely blue"
    - cur: "As it should be. They found a cow on the roof of the bank."
    - me: "This is the best idea marketing has ever had. Has anybody warned the transit office that people will call?"
    - mkt: "Warning them now"
- slack: staff-room
  at: 2026-06-08 08:55
  messages:
    - fac: "Ducks nesting in the courtyard planter. Door stays shut till they leave."
    - nat: "Mallard, nine eggs, about three more weeks."
    - mkt: "{nat.first} please stop standing at the window looking at them like that"
    - nat: "I am perfectly capable of enjoying a live one."
- slack: workshop
  at: 2026-06-10 14:05
  thread: true
  messages:
    - tech: "telephone works. pick up = siren, hang up = silence. only issue is i tested on the school group and none of them knew how to hang up"
    - edu: "One of them put it face down on the shelf and tapped it!"
    - me: "Time it out after forty seconds. I am not writing a label on how to use a telephone."
- slack: [dev]
  at: 2026-06-11 13:15
  messages:
    - dev: "Tiny thing, angel. The bank would like its logo a little larger on the title wall."
    - me: "How much larger?"
    - dev: "They used the word 'commensurate'."
    - me: "The agreement says four inches and {des.first} has a ruler. Offer them the cow. It was their roof; they can have the photograph for their lobby."
    - dev: "Oh, they'll ADORE the cow."
- slack: collections-care
  at: 2026-06-12 10:00
  thread: true
  messages:
    - cons: "A question of principle. The mantel clock for High Water still has river mud in it, and some is coming loose. The mud is the reason we are showing it. I propose to fix the mud in place and leave the clock as dirty as I found it."
    - cur: "Historic mud! Certainly."
    - reg: "If any falls off, is it a part of the object or is it sweepings? I need to know which form."
    - cons: "Part of the object. I will give you a very small bag."
- slack: labels
  at: 2026-06-09 15:30
  thread: true
  messages:
    - fellow: "Proofing the final panels. Panel 6 says the crest came at 3:10 a.m. and the timeline says 3:40. The clock stopped at 3:25, which I realize doesn't help."
    - cur: "The gauge keeper's watch was known to be slow, and the clock was on a high shelf. I could do you a paragraph."
    - me: "'Before dawn', both places. Good catch, {fellow.first}."
- slack: front-of-house
  at: 2026-04-15 16:10
  messages:
    - foh: "The large-print booklets have all gone home with visitors again. I take it as a compliment, but I am down to one, and it is in Spanish."
    - des: "Printing thirty. This time with a huge ugly wooden paddle attached, like a gas station key."
    - foh: "We lost four paddles in 2023, but I admire your hope."
- slack: [fac]
  at: 2026-04-17 08:15
  messages:
    - me: "Checking I have the right one this time: you're the {fac.first} with the wrench?"
    - fac: "Yes."
    - me: "Can we have the air running late tomorrow? Expecting a crowd, mostly under five feet tall."
    - fac: "Till 7. They give off as much heat as the big ones."
- slack: exhibitions
  at: 2026-06-12 16:20
  messages:
    - me: "Five weeks to High Water. From Monday, Gallery 1 is badge-only and the daily huddle is at 8:15 by the hoarding, standing, ten minutes. If you're waiting on a decision from me, say so out loud there. Don't leave it in a comment on a drawing."
    - des: "I have left eleven comments on drawings."
    - me: "I know. That's how I thought of it."
- slack: building
  at: 2026-06-02 05:50
  thread: true
  messages:
    - bot: "Bird hall, sensor 4C: no signal for 6 hours. Last battery reading 4%."
    - {from: fac, at: 2026-06-02 07:15, text: "That's the one behind the pelican. Not going in without the suit."}
    - {from: nat, at: 2026-06-02 08:30, text: "I'm suited up at ten anyway. Leave the battery on my desk, next to the feet."}
- slack: [comm]
  at: 2026-04-06 12:10
  messages:
    - comm: "The people who gave us recordings are being paid in gift shop vouchers. I would like to pay them in money. They gave us the worst night of their lives and we are offering them a mug."
    - me: "You're right, and I should have seen it. What's fair?"
    - comm: "Seventy-five dollars each, and a ride to the opening."
    - me: "Done. I'll take it out of the banners."
- slack: staff-room
  at: 2026-05-15 12:20
  messages:
    - foh: "Lost property goes to the thrift store on Monday. Last call for nine umbrellas, a retainer, one roller skate, and a paperback mystery with the murderer's name written on the cover."
    - prep: "i'll take the skate, i need a wheel"
    - fin: "The green umbrella is mine. I've been visiting it."

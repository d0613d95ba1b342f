- slack: exhibitions
  at: 2026-02-11 15:45
  thread: true
  messages:
    - fellow: "I finished the survey of things held on with tape. There are 63. The oldest is a note on the schoolroom stove that says TEMPORARILY OUT OF ORDER, in typewriter."
    - cur: "That stove has never been in order. It has no flue. I believe the note was put there to discourage a particular docent."
    - me: "Sort them into fix this week, fix this year, and leave because the tape is now structural. We'll do five every Monday while we're closed."
    - prep: "the general store ceiling is category three. please nobody pull on anything in there"
- slack: high-water
  at: 2026-02-27 10:35
  thread: true
  messages:
    - cur: "The appeal in the newspaper has borne fruit, rather a lot of it. Since Sunday I have been offered four Bibles, a waffle iron, a door, and a jar of what the owner assures me is the original water."
    - cons: "Please do not bring the jar into the building until I have spoken to the owner. I would like to know what the lid is made of and whether it bulges."
    - comm: "Ask each of them who kept it and why. The waffle iron may be nothing, or it may be the only thing somebody carried out."
    - cur: "It was the only thing somebody carried out. She was six and was told to take something useful."
    - me: "It's in. Find me something to drop."
- slack: front-of-house
  at: 2026-03-12 11:25
  thread: true
  messages:
    - foh: "The motion sensor in the general store has become oversensitive. The shopkeeper now says 'What'll it be, friend?' to an empty room every ninety seconds, and the overnight guard has asked to be moved to another floor."
    - tech: "its seeing the heating vent blow the flour sack. can narrow the beam or tape down the sack"
    - me: "Not tape. We are coming off tape."
    - tech: "narrowed. he now only greets ppl over 3ft who are really commited to entering"
- slack: [edu]
  at: 2026-03-19 16:05
  messages:
    - edu: "Delicate one. A twelfth grader has entered a painting of her school's lockdown drill. It's very good and quite hard to look at, and her principal has rung to ask if we might find that we'd run out of wall."
    - me: "We haven't run out of wall. Does she want it shown?"
    - edu: "Very much. Her art teacher drove it here personally, in a blanket."
    - me: "Then it hangs, top row so the five-year-olds aren't nose to nose with it, with her own statement beside it. Give the principal my number. I'll tell {boss.first} before he does."
    - edu: "Thank you. I was hoping you'd say that, I'd already measured it!"
- slack: workshop
  at: 2026-03-20 09:10
  thread: true
  messages:
    - fellow: "I've made my first mount! It's brass, for a spoon. It took five hours and I burned my sleeve a bit. Would anybody have time to tell me what's wrong with it?"
    - prep: "i can see it"
    - fellow: "Great, when's good?"
    - prep: "no that's what's wrong with it. from the front you should see a spoon and wonder how. solder's clean though. do another, it'll take two hours"
    - cons: "And sleeve the arms where they touch. Brass against silver leaves a mark that somebody will curse you for in thirty years."
- slack: labels
  at: 2026-03-25 14:20
  thread: true
  messages:
    - comm: "Our translator has a question about 'levee'. There are three possible words, and the families here mostly use one that the dictionary marks as regional. She wants to know whether we prefer to be correct or understood."
    - me: "Understood. Use the word people here use, and start a glossary so we don't decide this again every show."
    - des: "Is it shorter? Please say it's shorter."
    - comm: "By two letters. You may have them."
- slack: collections-care
  at: 2026-04-02 10:50
  thread: true
  messages:
    - nat: "A man has phoned to say he's leaving us his entire collection of owl pellets, labeled by barn and date, going back to 1971. Before anybody laughs, that is a fifty-year census of every small mammal in the county and I want it badly."
    - reg: "I was not going to laugh. I was going to ask how many."
    - nat: "About nine thousand. They're in egg cartons."
    - reg: "I am going to take my lunch early."
    - me: "If it comes, I want one carton for the new acquisitions shelf. Children will lose their minds."
- slack: building
  at: 2026-04-08 13:40
  thread: true
  messages:
    - fac: "Generator test Friday 6 a.m. Power drops ten seconds. Anything that sulks afterward, turn it off Thursday night."
    - tech: "river film, mill model, ticket printer, and the shopkeeper. last time he came back at half speed and it was extremly upsetting"
    - foh: "I still hear it. 'Whaaat'll it beee.'"
    - fac: "Will add him to the list."
- slack: [fin]
  at: 2026-04-16 10:30
  messages:
    - fin: "Two questions about your card statement, neither urgent. What is 'museum wax, 6 tubs', and why did we buy a wig?"
    - me: "The wax stops things walking off shelves. The wig is for the schoolteacher mannequin, whose own was taken by a visitor in the middle of a field trip."
    - fin: "I'll put both under repairs. For what it's worth, yours is the only statement I look forward to."
    - me: "Wait until you get to the forty pounds of gravel."
- slack: high-water
  at: 2026-04-24 15:00
  thread: true
  messages:
    - des: "For the last wall I want visitors to write what they'd carry upstairs on a luggage tag and hang it on a nail. Hundreds of nails. By closing it's a great shaggy pelt of other people's treasures."
    - foh: "I support this, having read our comment book for nine years, provided somebody is assigned to weed it. One tag in ten will be a drawing, and it is always the same drawing."
    - fac: "Paper on an exit route. Needs treating or a limit."
    - me: "Treated tags, pegs instead of nails, pencils only, weeded at opening and at two. We keep the lot afterward."
    - reg: "I should like it understood that I have not agreed to number them."
- slack: staff-room
  at: 2026-04-21 12:40
  messages:
    - edu: "Thank-you letters from the second grade are pinned by the kettle! My favorite: 'Dear museum, thank you for showing us the old things. I liked the elevator and the man who was angry about the pen.'"
    - reg: "I was not angry. It was a fountain pen, uncapped, in the library."
    - edu: "He's drawn you! You have enormous hands."
    - reg: "I wonder if I might have a copy."
- slack: [cons]
  at: 2026-05-01 09:20
  messages:
    - cons: "Two of the three fabrics chosen for the High Water case linings failed their test. The silver coupon went the color of a plum. The one that passed is the one {des.first} described as 'porridge'."
    - me: "Is there time to test more?"
    - cons: "It takes 28 days, so one more round, if I have swatches by Tuesday. I would prefer not to be the one who tells her."
    - me: "I'll tell her. Six swatches by Tuesday, and if they all fail she learns to love porridge."
    - {from: cons, at: 2026-06-03 10:00, text: "The slate gray passed. I have left the coupons on her desk with a small ribbon."}
- slack: front-of-house
  at: 2026-05-06 15:35
  thread: true
  messages:
    - foh: "A visitor has offered $200 for the lunch lady, and was not joking. I said I would ask. I should add that the actual lunch lady has now been in three times, with different relatives, and poses beside it."
    - edu: "The artist has already promised it to her! It's going to live in the cafeteria."
    - me: "Nothing in the show is for sale, but pass the offer on to the family in writing. Every artist should get to turn one down."
    - mkt: "PLEASE tell me next time she's in, I will run down there with a camera"
- slack: exhibitions
  at: 2026-05-14 11:10
  thread: true
  messages:
    - me: "The state conference wants someone from here on the what-went-wrong panel. Twelve minutes, no recording, lunch provided. It has to be our own mistake and more than two years old. Nominations?"
    - prep: "the canoe that didn't fit round the stair"
    - des: "The title wall that said PUBIC WORKS for the whole of a members' preview."
    - tech: "scratch n sniff tannery"
    - cur: "I maintain that the tannery was a success. People still speak of it."
    - me: "The canoe has a lesson in it, so the canoe. The others are only pain."
- slack: workshop
  at: 2026-05-21 08:15
  thread: true
  messages:
    - prep: "van is making the noise again. the one like a goose. garage says belt, 300 dollars, or we can keep turning up the radio"
    - me: "Get the belt. It has to take the children's work back to 23 schools and I don't want it dying outside any of them."
    - fac: "Not the belt. Idler pulley. Forty dollars. Leave the keys."
    - {from: prep, at: 2026-05-21 14:30, text: "goose is gone. kind of miss it. {fac.first} is owed a burrito from the exhibitions budget"}
- slack: labels
  at: 2026-06-04 10:45
  thread: true
  messages:
    - nat: "New bird labels, first batch. I've put how each one died where we know it, because it's the first thing every child asks. 'Flew into the gas company, 1962.' 'Shot by a bishop.' Objections?"
    - edu: "None whatsoever! It really is the first thing. The second is whether the eyes are real."
    - me: "Keep them. Add one panel explaining that we don't go out and shoot them now, and what to do if you find one under a window."
    - nat: "Bag it, date it, ring me. Not the kitchen freezer, apparently."
- slack: [tech]
  at: 2026-05-29 14:10
  messages:
    - tech: "hey is it ok if i do tues-sat for a few wks. i can only tune the rain when nobodys sanding and saturdays are dead quiet in gallery 1"
    - me: "Fine, so long as you really take the Mondays and the guard knows you're in there. No ladders on your own."
    - tech: "deal. also ive listened to rain 6 hrs a day for a month and yesterday i brought an umbrella to work. it was sunny"
    - me: "Take Monday somewhere dry."
- slack: collections-care
  at: 2026-05-29 09:50
  thread: true
  messages:
    - cur: "The glass negatives have come out from under the bed! Two hundred and six, in their original sleeves, and from what I can see against the window they include the only known picture of the inside of the Palace Ballroom, with the band on the stand."
    - cons: "Please stop holding them against the window. They should be on edge, in their boxes, and not moved again until I have looked for lifting emulsion."
    - me: "That's next year's poster, if it scans. Does the granddaughter want to give them or lend them?"
    - reg: "Give. I had the deed in the car, as I generally do."
- slack: building
  at: 2026-06-11 14:25
  thread: true
  messages:
    - bot: "Lobby, sensor 0A: temperature 79.2 F, above the 76 F limit for 60 minutes. Outside air 91 F. Front door open state: 48 of the last 60 minutes."
    - foh: "That is a day camp of eighty being counted in, then counted again because the first answer was eighty-one."
    - fac: "Count them inside."
    - foh: "It was eighty-one. We have gained a boy from a different camp. Calls are being made."
- slack: [des]
  at: 2026-06-12 11:30
  messages:
    - des: "I've sent the last panel to print and now I feel as if I've left a baby on a bus. Would you look at the PDF one more time? Not for anything in particular."
    - me: "Four people have proofed it, one of them backwards. There is a typo in there somewhere and a retired teacher will find it on the first morning. That's what the reprint money is for."
    - des: "That is weirdly the most comforting thing you've ever said."
    - me: "Go and have lunch outdoors."
- slack: staff-room
  at: 2026-06-05 15:00
  messages:
    - foh: "Mr. Delacroix retires from nights at the end of the month after 27 years. There is a card at the desk. He has read every label in the building many hundreds of times and has left a list of corrections, which he did not like to mention while employed."
    - cur: "I have seen the list. He is right in eleven cases out of twelve and I am looking into the twelfth."
    - dev: "That darling man. I'm doing a cake in the shape of his flashlight."
    - me: "Put me down for twenty dollars, and ask whether he'd like to proofread for us. Paid."
- slack: exhibitions
  at: 2026-03-09 10:40
  thread: true
  messages:
    - des: "Can we PLEASE agree on one way to name files. I have just opened 'plan FINAL v3 use this one (2)' and it is older than 'plan old'."
    - me: "Show, thing, date. No adjectives. Anything with 'final' in the name gets deleted on sight from next week."
    - cur: "I have a folder called Miscellaneous inside a folder called Various and I know exactly where everything is."
    - fellow: "I can rename the shared drive if that would help? I find it quite restful."
- slack: front-of-house
  at: 2026-02-18 13:05
  thread: true
  messages:
    - foh: "The donation box has been moved six feet, from beside the exit to beside the streetcar, as an experiment. Takings are up by half. Children appear to believe it is the fare."
    - fin: "I am uneasy about this and would like it to continue."
    - me: "Put a line on it saying the ride is free and the money feeds the birds."
    - nat: "The birds are extremely dead."
    - me: "Looks after the birds."
- slack: [cur]
  at: 2026-05-08 17:20
  messages:
    - cur: "A confession. I told you the essay was finished, and in a spiritual sense it is, but I have found the diary of a telephone operator who stayed at her board until the water reached the stool, and it rather changes my third section, and by extension the others."
    - me: "You have until Monday at nine, and then I am coming to your office with {prep.first} to remove the keyboard."
    - cur: "Entirely fair. She kept connecting calls, you know. She apologized to people for the delay."
    - me: "Damn it. Noon."

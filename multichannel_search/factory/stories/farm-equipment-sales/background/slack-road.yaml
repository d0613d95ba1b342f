- slack: west-sales
  at: 2026-02-19 18:20
  thread: true
  messages:
    - cal: "Road report, north valley. Saw five dealers in three days. Rice ground is all under water and full of swans, walnut growers are pulling trees, and everyone who's pulling trees wants to know what else they could grow. That's a pivot conversation in about two years, so I'm leaving cards."
    - me: "Is anybody tracking which orchards are coming out? If the chipping contractors would tell us where they're booked, we'd know a year before the other brands do."
    - cal: "My cousin's husband owns two of the chippers. I've been sitting next to him at weddings for six years and it never once occurred to me. Calling him now."
- slack: west-sales
  at: 2026-03-24 19:05
  thread: true
  messages:
    - cub: "Question from Kansas. A grower today had a well so weak that {kan.first} talked him OUT of a new machine and into renozzling the old one for a tenth of the money. I thought it was great, but how does that work with having a target?"
    - kan: "it works because he's got three brothers and a son in law with good water and he is going to tell every one of them about the salesman who wouldn't take his money"
    - neb: "I did that for a man in 1998 and I've sold his family thirty-one machines since. Of course I also did it for another man who thanked me kindly and bought the other brand. It isn't a system, exactly."
    - me: "It's the right call even when it doesn't come back around. Log the nozzles, though. I can't defend a day in the truck that the portal thinks never happened."
- slack: west-sales
  at: 2026-04-22 17:48
  thread: true
  messages:
    - ida: "spent the day with the boston people's farm manager. they want one price for all their ground in four states, one invoice, and a quarterly report on gallons saved with a picture of a river on the front"
    - me: "The report we can do. One price across four states cuts out six dealers who'll still be expected to show up at midnight, so no. Offer a common spec and let each local store quote it."
    - eng: "Please let me see the gallons-saved math before it gets a river on it. The last one I was shown compared a pivot to a flood that would have reached the porch."
    - ida: "he took it fine. he's from rupert, he only wears the vest when they fly in"
- slack: west-sales
  at: 2026-05-14 16:30
  thread: true
  messages:
    - neb: "Had a widow lady call who's inherited three circles and a tenant, and the tenant says all three need replacing at her expense. I went and looked. One does. The other two need tires and somebody to quit running into them with the disk."
    - credit: "If she would like to finance the one, we have a landlord plan with payments timed to the cash rent. I am happy to explain it to her myself, slowly, and with her daughter on the line if she prefers."
    - neb: "She kept the books at the elevator for forty years, so I'd go at regular speed and have your figures straight."
- slack: west-sales
  at: 2026-06-16 08:10
  thread: true
  messages:
    - me: "I'm in the truck most of this afternoon and back for the teachers on Thursday. Discount requests by text, please, with the number first and the sad story second. {cal.first} can sign for me up to three points, on anybody's deals but her own."
    - cal: "That last clause was unnecessary and also wise. Send them over, gentlemen. I should warn you that I know all the sad stories, having written most of them."
- slack: order-desk
  at: 2026-02-11 10:05
  thread: true
  messages:
    - ops: "New this season: every order needs the field's coordinates, taken at the pivot point. Not at the farmhouse, not at the dealership, and not, as on one received this morning, in the Indian Ocean. The minus sign matters."
    - ida: "that was mine. in my defense it's the only field i've quoted this year with enough water"
    - eng: "The reason, for anyone who has to explain it: the panel ships already knowing where it is, so the installer skips about twenty minutes of menus with cold fingers."
- slack: order-desk
  at: 2026-03-16 16:40
  thread: true
  messages:
    - ops: "Ninety-one orders arrived between Friday noon and the surcharge. Fourteen are dated last week in a different ink from the signature. I am not a detective, but I would like it known that I could have been."
    - me: "If there's a real quote in the portal from before the cutoff, let it through whatever the ink. If there isn't, send it to me and I'll have the conversation."
    - ops: "That leaves three. They are on your desk under the stapler, in ascending order of shamelessness."
- slack: order-desk
  at: 2026-04-15 13:12
  thread: true
  messages:
    - cal: "A customer wants his pivot point painted in his college colors and is willing to pay. I said I'd ask, mostly so I could tell him honestly that I had been laughed at."
    - plant: "Paint does not stick to fresh zinc. It will come off in sheets in the first summer, and he will have a machine that appears to be molting in his college colors. He may wait a year and do it himself."
    - mkt: "I can get him a vinyl wrap for the panel door for about eighty dollars! And if he lets me photograph it, it's free, provided the sun is not setting."
- slack: order-desk
  at: 2026-05-19 09:25
  thread: true
  messages:
    - ops: "I am away {2026-06-26} and the Monday after, at the Czech festival, where I have been sentenced to the dumpling tent. The East desk will cover. They are nice people and do not know your tricks, so kindly do not teach them any."
    - neb: "I'll be there Saturday with the accordion club. We only know nine songs but we play them in different orders. Put a couple back for me if the duck holds out."
- slack: freight
  at: 2026-02-17 14:35
  thread: true
  messages:
    - freight: "Carrier bids are back. The cheapest outfit is nine percent under our regulars and I am NOT using them. I called their references and one was the owner's mother, and even she was lukewarm."
    - boss: "Nine percent is nine percent."
    - freight: "They dropped a load of grain bin sheets across both lanes at York in the fall. Our regulars know how to strap pipe and they know which dealers have a mean goose. I got them down three and that's the deal."
    - me: "I'm with traffic. One bent load in planting season costs me more than the difference, and I'm the one who has to stand in the field and look at it."
- slack: freight
  at: 2026-04-09 11:15
  thread: true
  messages:
    - cub: "Rode along on a delivery today to see the other end. I had no idea the driver lays the bundles out along the field road in span order if you ask nicely. The crew said it saves them half a day of dragging things around."
    - freight: "He does it if the road is dry and somebody offered him a sandwich. It is a FAVOR. If I ever see it printed on a quote as a service I will come upstairs."
    - plant: "We could load in reverse span order so that it comes off that way naturally. It would cost nothing. Nobody has asked in the nineteen years I have been here, and I do not like to push."
- slack: field-service
  at: 2026-03-05 13:20
  thread: true
  messages:
    - svc: "Spring start-up. Tell your dealers to tell their growers. Drain the water off the gearboxes. Check tire pressure. Flush before the sand trap goes back on. Look for whatever got parked in the wheel track over winter. Last year it was a camper."
    - mkt: "Can I turn this into a postcard? I'd keep it word for word, with your picture. People trust your face, it looks like it has already seen the problem."
    - svc: "No picture. Use the camper."
- slack: field-service
  at: 2026-04-29 09:45
  thread: true
  messages:
    - ida: "corner arm near paul keeps wandering about six feet off its track, same spot every lap, right by the new cheese plant. dealer has swapped the antenna twice and is starting to talk about ghosts"
    - eng: "Is there a tall metal wall close to that spot? The satellite signal can bounce off it and arrive twice, and the receiver splits the difference. If so there's a filter setting, and no more antennas need to die."
    - ida: "four stainless silos, ninety feet. changed the setting and it tracks straight. dealer seems a little let down, he had told people"
- slack: field-service
  at: 2026-05-20 15:10
  thread: true
  messages:
    - cal: "Coyotes are chewing the drip line in a young orchard near Madera, about thirty holes a night. The grower wants to know if it's covered by warranty and, failing that, whether we make a flavor they don't like."
    - svc: "Not covered. They're thirsty. Put out a few buckets under an emitter at the edge of the block. Mostly works. Pups will still do it for fun."
    - cal: "He says he is not running a bar for coyotes. He has also just asked where to buy buckets, so I think we're good."
- slack: credit
  at: 2026-02-24 09:10
  thread: true
  messages:
    - credit: "Annual financial statements are due from all dealers by the end of next month. Thus far I have nine. When you visit, please mention it in your own warm way, so that I need not mention it in mine."
    - neb: "One of mine says his accountant is in Arizona until the ground thaws, and that you can have the statements or he can have an accountant but not both."
    - credit: "I have been told of this accountant for five years, and I have come to admire him. The tax return will do for the present."
- slack: credit
  at: 2026-03-31 15:25
  thread: true
  messages:
    - cub: "A young couple I met is buying their first quarter and has almost no credit history, just a cow herd and jobs in town. The dealer thinks we'll turn them down so he hasn't sent it in. Would we?"
    - credit: "Please have him send it. Two people who have kept cows alive while holding jobs in town are a better risk than most of my portfolio. There is a beginning farmer guarantee that covers the thin part."
    - {from: credit, at: "2026-04-07 11:00", text: "Your young couple are approved. Their application included a monthly budget with a line for 'things going wrong'. I have shown it to the entire department."}
- slack: credit
  at: 2026-05-06 10:15
  thread: true
  messages:
    - credit: "A caution. Two dealers have received a message, apparently from me, announcing new bank details. It begins 'Hey'. I trust that nobody who has corresponded with me was deceived, but please tell your dealers that our bank has not changed."
    - ida: "{d_id.first} got one. she wrote back asking for his fill rate and hasn't heard anything since"
    - legal: "Forward them to me with the headers, please. And any dealer who did pay should ring his bank first and feel foolish second; the order matters."
- slack: dealer-marketing
  at: 2026-03-26 10:40
  thread: true
  messages:
    - mkt: "Testimonial video is back from the editor. We shot for four hours with a lovely third-generation grower and the most enthusiastic thing he says is 'it hasn't given me much trouble.' Do I reshoot?"
    - neb: "Good heavens, no. I know that man, and he didn't say that much at his daughter's wedding. Anybody in six counties who sees it will think we paid him."
    - me: "Run it as is, and make that the headline. I'm serious. It's the only irrigation ad I've ever believed."
    - {from: mkt, at: "2026-04-23 09:15", text: "Reporting back: It Hasn't Given Me Much Trouble is our most watched video ever, and two dealers want it on a cap. I have a degree in this and I understand nothing."}
- slack: dealer-marketing
  at: 2026-06-02 10:20
  thread: true
  messages:
    - mkt: "I've paused all our ads in the storm counties. The one scheduled for this week said 'Is it time for a new pivot?' and I woke up at three in the morning and remembered it. Anything useful we should run in the space instead?"
    - svc: "Stay away from downed machines until the power is locked out. Keep cattle off them too. Dealer's phone number. That's the ad."
    - me: "That, with no logo bigger than a thumbnail. Good catch, {mkt.first}. Go back to sleeping at three."
- slack: forecast
  at: 2026-05-04 13:30
  thread: true
  messages:
    - boss: "Finance built a model. Says our sales follow corn price, nine months back. Wants to know why we need forecast calls."
    - me: "It's a decent model. It also would have missed the last two droughts, the tax change and the year the river came up. Ask them to run it next to mine through the fall, and the loser buys lunch."
    - ops: "I have kept every forecast since I started, with what actually happened beside it. The best predictor so far is {neb.first} minus ten percent. I can provide this to Finance as a formula."
- slack: tailgate
  at: 2026-02-26 20:10
  thread: true
  messages:
    - ida: "motel review, jordan valley. heater has two settings, off and brand iron. sign in the bathroom asks you not to clean birds in the sink. owner noticed my name and brought me a bowl of beans. five stars"
    - kan: "the one I use in Leoti leaves the key in the door and you put the money in a coffee can I have never met anybody who works there I'm not positive it's a motel"
    - ops: "That explains a receipt I have been wondering about since the fall. It was written on a seed corn notepad and said only 'Thanks'."
- slack: tailgate
  at: 2026-04-24 14:05
  thread: true
  messages:
    - eng: "I started far too many tomato and pepper seedlings again and there are about sixty on the table by the lab. The labels washed off, so each is either a cherry tomato or something my grandmother uses one of per year."
    - freight: "Took four. Last year's mystery plant made my husband see colors and he's been asking ever since if you'd have more."
    - plant: "I will take one. It will die, but it will have had a change of scene. I am aware of the irony of forgetting to water things, so there is no need."
- slack: [kan]
  at: 2026-05-05 18:40
  messages:
    - me: "The forty-one miles during the distracted driving course. I laughed, and then I thought about calling your wife from a hospital. Retake it at a desk, and from now on the phone rides in the glove box unless you're parked."
    - kan: "that's fair and she said about the same only longer. I am parked right now at the elevator in Scott City you can call them and check"
- slack: [eng]
  at: 2026-06-10 12:15
  messages:
    - eng: "Would it be strange if I asked to ride along with one of your people for a week this summer? I've designed three panels and have never watched anyone try to use one in the sun, with wet hands, while annoyed."
    - me: "It would be the least strange thing engineering has ever asked me. Go with {ida.first} in the hottest week you can find, and don't tell the growers what you do until they've finished talking."
- slack: [cal]
  at: 2026-06-04 17:30
  messages:
    - cal: "Honest question. I did sixty-some storm quotes for the other two and none of it shows in my numbers. I'd do it again, I just want to know that someone above you knows, and I feel petty for asking."
    - me: "Not petty. It's in my note to {boss.first} with your name in the first line, which is as far as he reads. I've also put in for a spot bonus. Always ask."
- slack: [plant]
  at: 2026-03-11 06:40
  messages:
    - plant: "One of your dealers has obtained the direct number of the weld shop and is asking the foreman to move his orders up. He has sent a ham. The foreman is only human and it is a very large ham."
    - me: "I know who that is, and I'll call him this morning. The schedule stays as you wrote it. Slice the ham and put it in the break room so that it's a gift to the company."

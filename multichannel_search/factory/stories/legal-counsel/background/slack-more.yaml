- slack: ask-legal
  at: 2026-02-13 11:25
  messages:
    - app: "A designer who left us two years ago has posted her portfolio and it includes tech packs, with measurements and costings, for a jacket we still sell. I like her and I don't want her to get a scary letter. I do want the costings off the internet."
    - me: "Then you call her, not me. Tell her she's welcome to show the sketches and finished photos, and ask her to take down the pages with numbers. Nine times in ten they have simply forgotten what's on page six."
    - {from: app, at: 2026-02-16 09:10, text: "Down within the hour, and she was mortified. She also asked whether we're hiring, so that call went further than I'd planned."}
- slack: ask-legal
  at: 2026-03-19 10:40
  messages:
    - sales: "a rep who used to carry one of our competitors just emailed me their whole dealer price list for next spring, unasked, subject line 'you didn't get this from me'. I opened it on my phone before I knew what it was. what now"
    - me: "Don't forward it, don't open it again and don't delete it yet. {tech.first} will take it out of your mailbox and I'll write to the rep. You stay out of spring pricing meetings until we've talked about how far you scrolled."
    - sales: "it was a phone and I didn't have my glasses. I saw the word Spring"
- slack: ask-legal
  at: 2026-04-15 14:10
  messages:
    - sus: "The trail association wants us to sign an open letter against the road through the wilderness study area, and to email our customers about it. Is that lobbying? I'd like to know before I say yes with my whole heart."
    - me: "Signing is just having an opinion. Asking customers to write to legislators can count once we spend enough on it, so keep track of hours and costs. No candidates, no 'vote for'. And it's {ceo.first}'s name on it, so ask him."
    - ceo: "Already signed it. At a barbecue"
- slack: ask-legal
  at: 2026-05-27 09:15
  messages:
    - hr: "The store manager would like to lead free sunrise hikes for customers, about a dozen people, on the state park loop. She has wilderness first aid and more enthusiasm than I have ever had about anything. What does she need from you?"
    - me: "A park permit, since it's commercial even when it's free, a signed release from each walker, and a second staff member at the back. I'll tell the insurer. And she's on the clock from when she unlocks the van, at whatever terrible hour that is."
- slack: legal-team
  at: 2026-02-24 09:05
  messages:
    - para: "I've compared our four NDA templates. We believed we had one. They differ on term, on governing law and on whether the other party is 'Recipient' or 'Receipient', and the misspelled one has been signed 130 times."
    - me: "It's still enforceable, just embarrassing. Keep the mutual one with the three-year term, put the others somewhere nobody can find them, and then check the sales team's desktops, because that's where they breed."
- slack: legal-team
  at: 2026-04-10 13:15
  messages:
    - para: "We have an official-looking invoice for $1,480 from the 'International Register of Marks and Patents', with an eagle on it. Payables had it queued for Monday. The small print says that it is an offer to list us in a book."
    - me: "They come after every filing. Give payables a rule: anything with an eagle goes to you first. Real fees only ever reach us through {firm.short}, who have no eagle and charge far more."
- slack: legal-team
  at: 2026-05-22 10:50
  messages:
    - para: "The mailbox store has answered our letter. The box holder closed his account the day after it arrived and left no forwarding address, only a carton of jackets, which the store would like someone to collect because of the smell."
    - me: "Collect it, photograph everything and keep it in the shed, not the office. Send the shipping labels to the marketplace's investigators. We won't catch him, but we can make him buy new stationery."
- slack: product
  at: 2026-02-24 14:20
  messages:
    - sq: "Rain room results on the new shell: 11 of 12 dry after two hours. The twelfth leaked at the hood cord exit, and on cutting it open the tape stops about 4 mm short. Could be one operator on one afternoon. I've asked for twenty more."
    - app: "Bulk cuts in three weeks, so I need to know by next Friday whether this is a pattern change or a talking-to. I can absorb a longer piece of tape. I cannot absorb a new hood."
    - {from: sq, at: 2026-03-05 15:00, text: "Twenty of twenty dry. A talking-to, then, plus a photo of that corner in the inspection standard so we aren't relying on anybody's memory."}
- slack: product
  at: 2026-04-22 10:30
  messages:
    - eng: "The camp chair is rated for 300 pounds and holds 710 if you load it gently, as no human being has ever sat down. So I've built a thing that drops a sandbag the way my uncle arrives in a chair after dinner. It fails at the rear hub on drop 8,000 or so."
    - sq: "How many uncle-drops is a normal life? I am not being funny, I need a denominator. If it is twenty sits a day and twenty days a year, that's two decades."
    - me: "I'm content with two decades. In the written report, please call it a dynamic load test, because someday I may have to hand it to a judge."
- slack: product
  at: 2026-05-19 09:25
  messages:
    - app: "Extended sizes fit session went well: nine fit models, real feedback, and the hip belt finally works on all of them. One asked if her photos and measurements stay in-house. I said yes with great confidence and would now like that to be true."
    - tech: "They're in a folder shared with 'anyone with the link', and the link is in a factory chat with 60 members. Give me ten minutes."
    - me: "Thank you both. Factories get numbers without names or faces from now on, and {app.first}, please tell the models what happened and what we changed."
- slack: brand
  at: 2026-02-26 10:10
  messages:
    - mkt: "A magazine gave the two-person tent its editors' award, hooray, and has followed up to say that telling anyone about it costs $7,500 for use of the badge. Can they do that? It's a fact! It happened to us!"
    - me: "They own the badge. They don't own the fact. You may say in plain type that they gave us the award, with the year, and quote a short line accurately. Just don't draw a little gold circle that looks like theirs."
    - cre: "quietly deleting a little gold circle"
- slack: brand
  at: 2026-04-08 13:35
  messages:
    - cre: "so an extremely famous actor was photographed buying oat milk in our fleece and it is everywhere and i have the post written and my thumb is over the button and i'm only here because of the training"
    - me: "The training thanks you. The photographer owns the picture and the actor owns his face, and he charges more for it than we make in a quarter. No post, no repost, no wink. You may quietly move that fleece to the home page."
    - sd: "moved it an hour ago. sold out in medium and large, and someone has asked the chat if it comes with the milk"
- slack: brand
  at: 2026-06-02 15:20
  messages:
    - mkt: "We'd like to name next year's prints after real places and one of them is a mountain with a Native name that the designer found on an old map. It's beautiful and none of us knows what it means. That feels like a bad combination."
    - sus: "It is. I know someone in the nation's cultural office from the trail project and can ask, but we should be ready to pay for her time and to hear no."
    - me: "Agreed. And the print itself must not imitate their designs or suggest that they made it; there's a federal statute on that with real teeth."
- slack: customer-care
  at: 2026-03-16 11:15
  messages:
    - care: "A widow has asked if we can move her husband's account into her name, mostly because the order history is a list of every trip they took. The system wants a death certificate and I do not want to ask that woman for a death certificate."
    - me: "Don't. She's writing from the same address and she's on half the shipping labels. Remove the stored card, change the name, and note that I approved it."
    - tech: "I've also exported the history as a tidy document with the dates and the product photos. It seemed like the kind of thing one might print."
- slack: customer-care
  at: 2026-04-29 14:45
  messages:
    - care: "Same man, ninth return this year. Buys a tent on Thursday, returns it Monday 'unused', and it's got pine needles in it and once a parking pass from a music festival. My team has started to look forward to hearing where he's been."
    - me: "We can decline his future orders so long as we say so first and honor this last one. Send him something friendly with the address of the rental shop. No sarcasm, however richly earned."
    - care: "I took out 'we hope you enjoyed the bluegrass' but I want you to know it hurt."
- slack: customer-care
  at: 2026-06-08 10:40
  messages:
    - care: "Small claims paper came for us from a county four states away, $212, over a refund that went to a card she'd closed. She's right, too. She called three times and we kept telling her it had been sent, which it had, into the void."
    - me: "Overnight her a check with her filing fee on top, and call to apologize yourself. {para.first} will send the one-line dismissal for her to sign after it clears. Then let's find out how many other refunds have bounced without anybody seeing."
    - cfo: "Seventeen, I am sorry to say. They were sitting in an account named Other. Checks will go out on Friday."
- slack: supply-chain
  at: 2026-02-23 16:10
  messages:
    - src: "Glove factory wants to move part of our order to 'sister facility'. No name, no address, same price, faster. Said no. They said sister is very nice. Said no again. Flagging in case they try via someone else."
    - sus: "Thank you. If they'll give us an address I will gladly put it on the audit list for fall. Could the inspector count the machines on the next visit? I'd like to be sure that the order can physically be made where they say."
- slack: supply-chain
  at: 2026-04-09 11:50
  messages:
    - wh: "Temp agency's new contract says if we hire one of theirs inside a year we owe 30 percent of salary. Was 90 days. I've got two I want to keep. One of them reorganized returns without being asked."
    - me: "The two you have came in under the old paper, so hire them now and owe nothing. For the new one I'll offer a fee that shrinks to zero at 500 hours. There are four other agencies in town and they know it."
    - hr: "Offer letters are ready whenever you want to tell them, {wh.first}. It's the best part of the job, so do try to use more than one word."
- slack: supply-chain
  at: 2026-05-26 08:40
  messages:
    - src: "Forwarder asking us to sign blanket declaration that nothing we ship is dangerous goods. Would save a form per shipment. But headlamps have cells and repair kits have glue. Assume answer is no, want it in writing so they stop asking."
    - me: "In writing: no. Whoever signs that is personally certifying it, and it isn't true. They can have a standing list by item number, which {sq.last} keeps current, and that should save nearly as much typing."
- slack: web-and-data
  at: 2026-03-31 09:55
  messages:
    - sd: "vendor demo'd a widget that says '14 people are looking at this right now' and a timer that counts down on your cart. asked where the 14 comes from and the guy said 'it's configurable'. i already know, i just want to hear you say it"
    - me: "No invented people and no timer that starts over when you reload. If there really are three left in a size, you may say so, because that's useful. I'm proud of you for asking him the question."
- slack: web-and-data
  at: 2026-04-30 15:35
  messages:
    - tech: "Someone has written to say that he found a flaw in our gift card balance page and would like to know if we have a bounty program. He is polite, he's correct, and from his signature I believe he is in eleventh grade. It's patched."
    - me: "Thank him properly and confirm that he kept no data. No legal language. If he's a minor, ask a parent before we send anything, and then send something good. We should put up a page telling the next one where to write."
    - {from: tech, at: 2026-05-04 10:00, text: "His mother has approved a sleeping bag and asked if we could also encourage him to go outside and use it."}
- slack: trailhead
  at: 2026-03-30 08:55
  messages:
    - eng: "Trip report: north couloir, turned around 300 feet from the top because the snow made a noise like a sofa being sat on. Ate lunch on a rock, watched the whole slope let go at one o'clock, and have been unusually nice to everybody since."
    - hr: "I'm very glad you're here. The company pays for the avalanche refresher, everyone, and there are four places left in the next one. Beacons are in the gear library."
- slack: trailhead
  at: 2026-05-11 12:10
  messages:
    - cfo: "I have more sour cherries and mint than one household can defend, owing to a cousin. They are in the kitchen. The jar with the blue lid is pickled garlic, is seven years old, and is not for beginners."
    - tech: "I was raised on my grandmother's kimchi and took that as a challenge. I would like to withdraw from my two o'clock, for the sake of the other attendees."
    - ceo: "I will bring the fermented trout tomorrow and we will settle this"
    - hr: "Outdoors, please. On the far side of the parking lot, and downwind of the goose, who has enough to deal with."
- slack: [care]
  at: 2026-05-29 15:10
  messages:
    - care: "The patent papers came for me to sign and it says Inventor under my name. I've been showing everybody. My son asked if we're rich now and I said I'd check with Legal."
    - me: "You get $1,000 on filing, a plaque if it issues, and your name in the public record for as long as there's a government. Tell him comfortable."
- slack: [src]
  at: 2026-03-26 07:50
  messages:
    - src: "Need invitation letter for pattern maker from the sewing factory, visiting two weeks in summer to see how we repair things. Consulate refused her last time, letter was too vague. Can you make it less vague."
    - me: "Send me her dates, her hotel and a day-by-day plan. It has to be plain that she's observing and stays on their payroll, so she mustn't sew production while she's here, however much it pains her to watch us."

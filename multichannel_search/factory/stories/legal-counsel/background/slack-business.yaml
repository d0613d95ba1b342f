- slack: product
  at: 2026-02-10 13:10
  messages:
    - eng: "Wind test on the new three-person tent: fine at 40 mph, expressive at 50, and at 58 it left. We recovered it from the tile warehouse. Poles intact, which I consider the headline."
    - mkt: "So I can say tested to 58?"
    - me: "You can say 40. We don't count the speed at which it was last seen."
    - sq: "And that is one tent. I would like five before anybody prints anything."
- slack: product
  at: 2026-02-17 09:45
  messages:
    - app: "Kids' hoodie proto came in with a drawcord at the neck. It wasn't on the tech pack. The factory added it as a favor."
    - me: "It has to come out; that's a flat ban at those sizes. Please make sure the favor isn't in the graded pattern too."
    - src: "Told them. Also told them no more favors."
- slack: product
  at: 2026-03-02 11:25
  messages:
    - sus: "Fluorine screening is back on the new water repellent: 17 of 18 fabrics below detection. The odd one is a black ripstop, and the mill thinks it's carryover from a shared finishing line."
    - sq: "Plausible, but I want a retest from the middle of a different roll."
    - me: "Hold that one out of the dealer certificate until the retest. The other seventeen I'll sign today."
    - {from: sus, at: 2026-03-19 10:00, text: "Black ripstop retest is clean, and the mill has moved us to the first run after washdown. Eighteen of eighteen."}
- slack: product
  at: 2026-03-13 14:40
  messages:
    - eng: "Who decided the hammock warning needs nine pictograms? One of them appears to forbid being struck by lightning."
    - me: "They accumulated. Bring it by and we'll keep the ones about things people really do: hanging too high, dead trees, stacking."
    - care: "Keep stacking. I got a photo last summer of five college boys, one above the other, like a spice rack."
- slack: product
  at: 2026-03-25 10:05
  messages:
    - app: "Fiber content on the midlayer tested 52 wool, 48 poly. Label says 55/45. Do I have to relabel 6,000 pieces?"
    - me: "Three points is the edge of the tolerance, and it's for honest variation, not for aiming low. What did the other samples do?"
    - sq: "54, 56 and 55. I think it is noise."
    - me: "Then ship, and file all four results."
- slack: product
  at: 2026-04-06 15:20
  messages:
    - eng: "The bear canister went to the bears today. Sixty minutes with a grizzly named Maureen. She got it wet and she got it up a slope but she did not get it open."
    - cre: "PLEASE tell me there is footage"
    - me: "Wonderful. It's 'bear-resistant', never 'bear-proof', and not even that until the certificate is in my hand."
    - eng: "Maureen would agree with you. She looked like someone who intends to appeal."
- slack: product
  at: 2026-04-16 09:15
  messages:
    - app: "Color names for next spring, shout if any is a problem: Lichen, Wet Slate, Cloudberry, Low Tide, Burnt Toast."
    - para: "All clear on a quick look. Low Tide is not a legal problem but have you smelled one?"
    - app: "It tested well with people from inland."
- slack: product
  at: 2026-04-28 13:50
  messages:
    - sq: "Sleeping pad thermal results: R-value 4.3, 4.4, 4.2. Packaging draft says 4.5, which seems to have come from optimism."
    - mkt: "It came from a slide. I'll change it to 4.3. Nobody round up while I'm at lunch."
    - me: "I'm framing this."
- slack: product
  at: 2026-05-12 11:35
  messages:
    - eng: "I was reading a competitor's patent for fun and I have some thoughts about whether our pole clip"
    - me: "Stop typing and come upstairs."
    - {from: eng, at: 2026-05-12 13:00, text: "For the record I had a pleasant walk and have learned that it expired in 2019."}
- slack: product
  at: 2026-05-27 14:25
  messages:
    - app: "Quebec order needs French on the packaging, and the agency has translated 'tent fly' as the insect."
    - sales: "my rep in Montreal says leave it, people will buy two"
    - me: "Please have a French speaker who has been camping read the whole box, warnings first."
- slack: product
  at: 2026-06-10 09:40
  messages:
    - sq: "Field tester agreements are back from 26 of 30. Reminder that prototypes must be returned even if destroyed. Especially if destroyed."
    - eng: "One came back in a sandwich bag with a note that says 'porcupine'. Most useful data we've had all year."
- slack: brand
  at: 2026-02-12 11:00
  messages:
    - cre: "desert shoot is in three weeks and i just learned the good arch is on tribal land and not the federal bit. different permit??"
    - me: "Different government. Apply to their film office, and take no for an answer if that's what it is."
    - {from: cre, at: 2026-02-23 09:30, text: "they said yes with a guide and no drone. guide knows a better arch"}
- slack: brand
  at: 2026-02-19 15:30
  messages:
    - mkt: "Ambassador audit: 9 of 12 are disclosing properly. Two bury it under thirty hashtags. One writes 'thanks to my friends' and feels that covers it."
    - me: "First line, before the fold, and said out loud in videos. I'll do ten minutes at their next call if it helps to have a villain."
    - mkt: "It helps enormously."
- slack: brand
  at: 2026-03-04 10:50
  messages:
    - cre: "the edit is SO good with the song i used as a placeholder. how bad would it be"
    - para: "I asked the publisher. $85,000 for a year, web only."
    - cre: "my cousin has a banjo"
    - me: "Your cousin will also be signing something."
- slack: brand
  at: 2026-03-18 13:15
  messages:
    - mkt: "Catalog cover line: 'Good for the planet.' Going once."
    - sus: "It isn't, though. It's a nylon jacket. It is 31 percent less bad than the last one, and I can show my work."
    - me: "Say the specific true thing. 'Shell made from recycled fishing net' is a better line anyway."
    - mkt: "I hate it when you two are right in stereo."
- slack: brand
  at: 2026-03-31 16:05
  messages:
    - cre: "a customer tagged us in the most gorgeous ridge photo. tagging is basically permission yes"
    - para: "It is basically a compliment. The rights request link is pinned; it takes her one tap."
    - cre: "she said yes and also her husband took it. asking husband"
- slack: brand
  at: 2026-04-13 11:40
  messages:
    - mkt: "Summer giveaway idea: most daring summit selfie wins a full kit!"
    - me: "I'd rather not award a prize for standing nearest the edge. Could it be best camp breakfast?"
    - mkt: "...that's annoyingly more on brand."
    - para: "Rules will be ready Thursday. Keep the prize under $5,000 and I don't have to post a bond in two states."
- slack: brand
  at: 2026-04-24 09:20
  messages:
    - cre: "retouching q: can i remove a second tent from the background, it's a competitor's and it's very yellow"
    - me: "Yes. Remove anything you like except the rain from inside ours."
- slack: brand
  at: 2026-05-08 14:00
  messages:
    - mkt: "The factory story page says 'Made here since 1991'. Everybody fine?"
    - src: "Made where? We sew nothing here except repairs."
    - me: "'Designed here, mended here', and name the countries where it's made. Origin claims are one of the few things that draw a real fine."
    - mkt: "Mended here is lovely, stealing it."
- slack: brand
  at: 2026-05-22 12:15
  messages:
    - cre: "the license on the glacier hero image ends this month and it's on the side of the van"
    - para: "Photographer will extend for vehicle use at $600 a year. Rewrapping the van is $3,800."
    - cre: "the glacier stays. the only one that is"
- slack: brand
  at: 2026-06-05 10:45
  messages:
    - mkt: "Breakfast contest has 1,140 entries and the judges' favorite is a cinnamon roll baked in an orange peel."
    - para: "Regrettably the baker is {wh.first}'s sister-in-law. Section 2, household and family."
    - wh: "Told her. She's not speaking to me."
    - me: "Runner-up wins. Send the sister-in-law a mug from me personally."
- slack: brand
  at: 2026-06-11 15:10
  messages:
    - cre: "somebody's made a parody shirt with our logo as a guy lying face down on a trail. do we have to be mad"
    - me: "We don't, and we'd look ridiculous. Leave it."
    - ceo: "Where can I get one"
- slack: customer-care
  at: 2026-02-11 09:30
  messages:
    - care: "Found in pockets at the repair bench this week: $43, a retainer, a ferry ticket and a wedding ring. The ring's owner has been telling his wife it's at the jeweler since fall."
    - me: "Insured and signature required, please."
    - care: "He's asked that we send it to his office."
- slack: customer-care
  at: 2026-02-25 13:55
  messages:
    - care: "Caller says he'll sue unless we replace a tent his goat ate. Do I send every 'I'll sue' up to you, or only the ones who sound like they own a printer?"
    - me: "Anything with an injury, a lawyer's name or a court paper, same day. The rest use your judgment. How's the goat?"
    - care: "Thriving."
- slack: customer-care
  at: 2026-03-09 10:15
  messages:
    - care: "We've got 140 repaired items nobody has claimed, some from three years back. I need the shelf. Can I donate them?"
    - me: "Write to each last known address and give them sixty days. After that, yes, and keep a list of what went where."
    - {from: care, at: 2026-05-15 14:30, text: "Shelf report: 52 went home, 88 went to the shelter. One lady had been blaming her ex-husband for that fleece since 2023."}
- slack: customer-care
  at: 2026-03-26 11:05
  messages:
    - care: "Someone mailed us a jacket with a full can of bear spray in the pocket. We found out the way you'd think. Everybody's fine, the doors are open."
    - hr: "Please send the two who were nearest to the clinic anyway, on our time. I'll do the incident form."
    - sd: "adding 'empty your pockets' to the return label page in huge type"
- slack: customer-care
  at: 2026-04-03 15:45
  messages:
    - care: "Gift card from 2011, paper, with a drawing of a moose. System's never heard of it. Honor it?"
    - me: "Yes. They don't expire here, and that's {ceo.first}'s moose."
    - cfo: "Please tell me how many moose are outstanding."
    - ceo: "Nobody knows"
- slack: customer-care
  at: 2026-04-20 09:50
  messages:
    - care: "Getting calls about orders we have no record of. They all bought from a site with our pictures and 80 percent off. It's got 'clearance' in the address."
    - tech: "Registered nine days ago. Reported to the host and the browser blocklists."
    - para: "Registrar complaint is in. Tell callers to dispute the charge and replace the card."
    - {from: tech, at: 2026-04-23 08:30, text: "It's down. The same people are now selling patio furniture."}
- slack: customer-care
  at: 2026-05-07 12:35
  messages:
    - care: "Nice one for a change. A woman spent an unplanned night on a ledge in our bivy and wrote four pages to say she kept all her toes."
    - mkt: "I need this letter like oxygen."
    - me: "Ask her first, in a week or two, and use her words as they are. No promises about toes in general."
- slack: customer-care
  at: 2026-05-28 10:10
  messages:
    - care: "New phone system is in. The 'this call may be recorded' message plays on incoming but not when we call people back. Does that matter?"
    - me: "It does in about a dozen states. Have the team say it themselves until it's fixed."
    - tech: "Fixed. There was a checkbox. It was under 'Music'."
- slack: customer-care
  at: 2026-06-12 13:20
  messages:
    - care: "Repair turnaround is at 16 days, best it's been since I started. The new bartack machine has been named Gladys and has her own birthday on the calendar."
    - sq: "Could I have the zipper sliders you replace, in a jar, by month? I have a hunch and no data."
- slack: supply-chain
  at: 2026-02-16 08:05
  messages:
    - src: "Back from mills. Nine factories, eleven days. Seven signed new code of conduct, one wants translation, one signed the cover letter by mistake."
    - para: "I'll send that one a version with a very large arrow."
    - sus: "Did the pad factory unlock the second stairwell? It was the one serious finding last time."
    - src: "Yes. Walked down it myself, unannounced. Have video."
- slack: supply-chain
  at: 2026-03-03 14:30
  messages:
    - wh: "Carrier lost a pallet of headlamps. Offering 50 cents a pound."
    - me: "That's their standard tariff. Our contract says full invoice value, section 9. Quote it and copy me."
    - {from: wh, at: 2026-03-10 09:00, text: "Quoted section 9. They found the pallet."}
- slack: supply-chain
  at: 2026-03-20 09:10
  messages:
    - src: "Buckle molder is being acquired. Our molds are in their building. Do we own them?"
    - para: "We paid for six and have a tooling agreement for four. The other two were a handshake in 2014."
    - me: "Get plates with our name riveted on all six this week, with photos, and I'll send a one-page acknowledgment while they're still feeling sentimental."
- slack: supply-chain
  at: 2026-04-02 10:40
  messages:
    - wh: "Fire marshal came. Two notes. Battery cage needs a sign, and no pallets in front of the riser. Both done before he got to his car."
    - me: "Send me his sheet for the insurance file. You are my favorite client."
    - wh: "Ok."
- slack: supply-chain
  at: 2026-04-27 08:30
  messages:
    - src: "Down supplier sent force majeure notice. Reason given: badminton. Shuttlecock makers are buying all the feathers."
    - me: "A price going up is not an act of God, and shuttlecocks don't use down. Decline politely."
    - src: "Declined. They said worth a try."
- slack: supply-chain
  at: 2026-05-13 15:25
  messages:
    - sus: "Packaging reports are due in three states and each defines a polybag differently. I need weights for every bag, box and tag we ship. I am so sorry, {wh.first}."
    - wh: "Have a scale. Have a temp. Friday."
    - sus: "The temp has found that our small box weighs more than our medium box. I don't know what to do with this."
- slack: supply-chain
  at: 2026-06-01 09:15
  messages:
    - wh: "{chain.short} charged us back $3,200 for labels two inches too far left."
    - sales: "they moved the spot in the routing guide and told nobody. page 114"
    - me: "They owe us thirty days' notice of changes. Dispute it, and move the labels."
    - {from: sales, at: 2026-06-11 11:00, text: "reversed! and then charged us 150 for disputing on the wrong form"}
- slack: trailhead
  at: 2026-02-09 12:05
  messages:
    - hr: "The office dog roster is full for Tuesdays. Waffles and Admiral cannot be on the same day, for reasons both of them know."
    - tech: "Admiral has eaten a second badge. He now has access to the server room until it passes."
    - para: "I'd like it noted that the dog policy is our most-read legal document by a factor of nine."
- slack: trailhead
  at: 2026-02-23 08:50
  messages:
    - ceo: "Fourteen inches overnight. Office opens at noon. Anyone I see here before then will be asked why"
    - cfo: "Payroll is today, so you may ask me."
    - cre: "already in the lift line, can see {eng.first} three chairs up talking to a stranger"
    - me: "Somebody please shout to him."
- slack: trailhead
  at: 2026-03-06 12:20
  messages:
    - app: "My mother has delivered far too much kimbap. Second floor kitchen. She will ask me who ate it, so sign the napkin."
    - sales: "signed twice, no regrets"
    - sus: "Tell her I'm returning the dish with saffron rice in it. This is how the arms race began last year."
- slack: trailhead
  at: 2026-03-17 09:00
  messages:
    - mkt: "Six years at an outdoor company and {me.first} has never slept in a tent. I'm starting a petition."
    - me: "I have read every incident report this company ever received. I'll be at the lodge."
    - care: "I've read them too, and I still go. I just bring more tape."
    - hr: "Staff campout is in the summer. I'm putting her down as a maybe."
- slack: trailhead
  at: 2026-04-03 12:30
  messages:
    - eng: "Sample sale tip: the bin marked 'one sleeve longer' is excellent value if you stand at a slight angle."
    - para: "And anything with a red tag and a hole punched in it is a test unit and not for sale, however lovingly you look at it."
    - sd: "got a prototype parka for $12. it has a pocket i can't find but i can hear my keys in it"
- slack: trailhead
  at: 2026-04-17 16:10
  messages:
    - sus: "Trail work day is a week from Saturday. We're rebuilding the steps on the lower loop. Gloves provided; bring water and a back."
    - wh: "Six coming from the warehouse. Bringing the good wheelbarrow."
    - tech: "I will attend in a supervisory capacity from a rock."
- slack: trailhead
  at: 2026-05-01 08:45
  messages:
    - cre: "there is a goose nesting in the planter by the front door and she has opinions"
    - me: "She is federally protected. Use the side door for about four weeks."
    - ceo: "She knows what we put in the jackets"
    - {from: hr, at: 2026-05-29 09:10, text: "Five goslings, all safely across the road with {wh.first} stopping traffic. The front door is ours again."}
- slack: trailhead
  at: 2026-05-14 12:50
  messages:
    - sd: "i have received a calibration certificate, a box of broken buckles and a very kind birthday card. i think all three are for the other one"
    - sq: "Thank you. I have your conference lanyard and someone's anger about a discount code."
    - hr: "We did discuss this when we hired the second of you."
- slack: trailhead
  at: 2026-06-02 12:15
  messages:
    - sales: "my church is doing its fish fry Saturday, I'm on hush puppies from 11. come hungry, bring cash, do not bring up the playoffs"
    - care: "Is your aunt doing the pound cake? I'm not driving out there on a maybe."
    - sales: "four of them"
- slack: trailhead
  at: 2026-06-15 12:30
  messages:
    - me: "Purely for research: which of our sleeping pads is most like a bed?"
    - mkt: "IT'S HAPPENING"
    - eng: "The four-inch one, on top of the other four-inch one. I'll leave both at your desk and we need never speak of it."

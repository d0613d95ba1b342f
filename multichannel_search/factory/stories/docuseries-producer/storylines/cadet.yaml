summary: "The engine cadet at the centre of the Philippines film asks to be taken out. Her family is assumed to be the reason and is not. Cutting her and blurring her are both dropped; the network agrees a local holdback, and her private viewing moves. Sensitive notes go by release number, and a deckhand in the same film has a case of his own."
values:
  ca_no: {code: CON-317}
  ca_no_other: {code: CON-562}
  ca_reason: {choice: [visa application, custody hearing, scholarship interview, asylum appeal, cadetship renewal]}
  ca_method: {choice: [charcoal animation, shadow puppetry, paper cutouts, clay figures, ink silhouettes]}
  ca_hold: {number: 18, range: [15, 22]}
  ca_hold_old: {number: 36, range: [30, 42]}
  ca_cost: {money: 16400}
  ca_cost_old: {money: 22900}
events:
  - date: 2026-05-11
    summary: "The cadet asks to withdraw."
    facts:
      ca_ref:
        text: "The cadet's release is {ca_no}."
        values: ["{ca_no}"]
    artifacts:
      - doc: "Release log, Santa Rufina"
        at: 2026-04-22 10:00
        by: ap
        text: |
          Originals are in the locked drawer. Names are on the originals and nowhere else.

          CON-104. Captain. Signed on the bridge. Wants a photograph.
          CON-129. Purser. Signed, after reading both languages twice.
          {ca_no}. Engine cadet. Signed on day 2. Talks very freely about the company.
          {ca_no_other}. Deckhand, night watch. Signed on day 4. Asked who would see it.
          CON-871. Cook. Signed. No filming the freezer.
          CON-905. The carvers, all five on one form.

          Passengers in wide shots are covered by the notice at the ramp, which I photographed every night.
        carries: [ca_ref]
      - mail: "The engine cadet wants out of the Philippines film"
        at: 2026-05-11 08:05
        to: [me]
        cc: [ap]
        messages:
          - fixph: "Good morning Ma'am. I am sorry to bring this. The engine cadet from the Santa Rufina called me last night crying and asks to be taken out of the film. She did not say why. My guess only is that her father disapproves, he did not come out of the house when we visited."
          - me: "Thank you for telling me straight away. Tell her nothing goes anywhere until we've talked, and that nobody will wave her release at her. {ap.first}, she trusts you. Will you ring her?"
          - ap: "Yes. She's at sea until the weekend and shares a cabin, so I'll wait until she can talk properly. Please nobody else message her in the meantime, even to be nice."
      - meeting: "Episode 3 without the cadet"
        at: 2026-05-13 14:00
        minutes: 60
        by: me
        with: [dir, ed2, boss]
        where: "Cutting room 2"
        text: "Working decision: cut her out entirely and rebuild around the purser. Bring the scene cards."
  - date: 2026-05-19
    summary: "The real worry comes out."
    facts:
      ca_why:
        text: "The cadet's real worry was that being seen in the film could harm her {ca_reason}."
        values: ["{ca_reason}"]
        superseded: ["father disapproves"]
    artifacts:
      - slack: [ap]
        at: 2026-05-19 12:40
        messages:
          - ap: "Two hours on the phone with {ca_no}. It's not her dad at all, he's proud!"
          - {from: ap, text: "She's scared that being seen will harm her {ca_reason}.", carries: [ca_why]}
          - me: "That's a sensible thing to be scared of. Does she want the story gone, or her face?"
          - ap: "Face and voice. She actually asked if we'd kept the bit with the spanner."
          - me: "Then put the scissors down. I'll ask {law} what we can offer, without the why."
      - mail: "Philippines film, engine cadet: preliminary view"
        at: 2026-05-22 10:30
        to: [me]
        cc: [post]
        messages:
          - law: "{me.first}, the release is probably enforceable, but I would not advise you to find out. On screen I suggest a face blur, and I would seek a holdback of {ca_hold_old} months in her own country. I should expect the network to accept something of the kind."
          - me: "Blur it is. {dir.first} will hate it. Would you take the holdback up with their business affairs people directly?"
  - date: 2026-06-02
    summary: "The blur is abandoned."
    facts:
      ca_how:
        text: "The cadet stays in the film, with her scenes remade in {ca_method}."
        values: ["{ca_method}"]
        superseded: ["face blur"]
    artifacts:
      - doc: "Cutting room 2 diary"
        at: 2026-06-02 17:50
        by: ed2
        text: |
          Watched the {ca_no} tests with {me.first} and {dir.first}. The blur makes her look like she's robbed a post office, and anybody aboard would know the walk. Hands only is fine for a minute and unbearable for ten.

          Decided: she stays, and her scenes are remade in {ca_method} over the real engine sound, with an actor speaking her words so her own voice is never heard. Everybody agreed, which I'd like minuted.

          {art} want {ca_cost_old}, actor included. {pm.first} has made a face and gone off to ring them. I owe them locked timings by next Friday.

          Afternoon: the saint going up the ramp. Still too long.
        carries: [ca_how]
  - date: 2026-06-12
    summary: "Cost and holdback are agreed."
    facts:
      ca_price:
        text: "Remaking her scenes costs {ca_cost}."
        values: ["{ca_cost}"]
        superseded: ["{ca_cost_old}"]
      ca_block:
        text: "The network will hold the episode back in her home country for {ca_hold} months."
        values: ["{ca_hold}"]
        superseded: ["{ca_hold_old}"]
    artifacts:
      - slack: money
        at: 2026-06-09 11:10
        messages:
          - {from: pm, text: "{art.short} have signed at {ca_cost}, all in. We dropped the canteen scene.", carries: [ca_price]}
          - acct: "Thank you. I shall take it from contingency, which is now more of an idea than a sum."
      - mail: "Side letter, {ca_no}"
        at: 2026-06-12 16:20
        to: [me]
        messages:
          - from: law
            text: "{me.first}, the side letter is countersigned. The network would not go as far as we asked, but will hold the episode back in her home territory for {ca_hold} months from launch, clips included. I consider that adequate, and I understand that she does too."
            carries: [ca_block]
          - me: "It's more than I thought we'd get. Thank you. I'll keep it in the locked drawer with the rest."
      - slack: [ap]
        at: 2026-06-16 14:30
        messages:
          - ap: "Now {ca_no_other} is worrying too. He's on screen asleep on watch and thinks it'll cost him his job."
          - me: "It might. Crop him out, it's one shot."
          - ap: "{house.short} say $900. He'd like to see it after, I've offered {2026-07-28}."
      - doc: "Philippines film: compliance sheet"
        at: 2026-06-05 11:00
        by: post
        carries: [ca_how]
        text: |
          Engine cadet. Staying in; her reasons are private and stay with {ap.first}. Scenes remade in {ca_method}, actor's voice, quoted at {ca_cost_old}. Holdback of {ca_hold_old} months requested, Philippines only. Viewing booked for {2026-07-16}.

          Karaoke lounge. No audible songs. Cleared.

          Roosters. Crated, not fighting. No warning needed.

          Language. Two mild, one in the subtitles only.
  - date: 2026-06-25
    summary: "Her viewing moves."
    facts:
      ca_view:
        text: "The cadet will be shown her scenes on {2026-07-23}."
        values: ["{2026-07-23}"]
        superseded: ["{2026-07-16}"]
    artifacts:
      - meeting: "Engine cadet sees the film"
        at: 2026-07-16 09:00
        minutes: 90
        by: ap
        with: [me, fixph, post]
        where: "Video call"
        status: cancelled
        text: "She watches her scenes on a laptop in a hired room. No link is sent."
      - slack: [ap]
        at: 2026-06-25 10:05
        messages:
          - ap: "Her ship has changed rotation so the morning we booked is dead. New invite coming, just us and {fixph.first}."
          - me: "Fine. Whatever day she's ashore and has slept."
      - meeting: "Viewing, {ca_no}"
        at: 2026-07-23 09:00
        minutes: 90
        by: ap
        with: [me, fixph]
        where: "Video call"
        text: "Rebooked for {2026-07-23}, when she is ashore. She is shown her scenes, then we talk. She may bring a friend."
        carries: [ca_view]
      - meeting: "Viewing, {ca_no_other}"
        at: 2026-07-28 09:00
        by: ap
        with: [me, fixph]
        where: "Video call"
        text: "One shot from the Philippines film, before and after. Hired room, one laptop, no link sent. Should take ten minutes."
tasks:
  - id: cadet-consent
    shape: multi_hop_chain
    question: "{boss.first} is asking about the engine cadet who wanted out of the Philippines film. What was really worrying her, how are we handling her on screen now and at what cost, how long a holdback did we get, and when does she get to see it?"
    claims: [ca_why, ca_how, ca_price, ca_block, ca_view]
    via: [ca_ref]

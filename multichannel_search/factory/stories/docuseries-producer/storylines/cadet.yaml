summary: "The engine cadet at the centre of the Philippines film asks to be taken out. Her family is assumed to be the reason and is not. Cutting her and blurring her are both dropped; the network agrees a local holdback, and her private viewing moves."
values:
  ca_no: {code: CON-317}
  ca_file: {code: MAT-8846}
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
        text: "The cadet is referred to as {ca_no} from here on."
        values: ["{ca_no}"]
    artifacts:
      - mail: "The engine cadet wants out of the Philippines film"
        at: 2026-05-11 08:05
        to: [me]
        cc: [ap]
        messages:
          - fixph: "Good morning Ma'am. I am sorry to bring this. The engine cadet from the Santa Rufina called me last night crying and asks to be taken out of the film. She did not say why. My guess only is that her father disapproves, he did not come out of the house when we visited."
          - from: me
            text: "Thank you for telling me straight away. Tell her nothing goes anywhere until we've talked, and that nobody will wave her release at her. From now on she is {ca_no} in anything written down, no name and no job. {ap.first}, she trusts you. Will you ring her?"
            carries: [ca_ref]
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
      ca_fileref:
        text: "The lawyer handles it as {ca_file}."
        values: ["{ca_file}"]
    artifacts:
      - slack: [ap]
        at: 2026-05-19 12:40
        messages:
          - {from: ap, text: "Two hours with {ca_no}. It's not her dad at all, he's proud! She's scared that being seen saying all that will harm her {ca_reason}.", carries: [ca_why]}
          - me: "That's a sensible thing to be scared of. Does she want the story gone, or her face?"
          - ap: "Face and voice. She actually asked if we'd kept the bit with the spanner."
          - {from: me, text: "Then put the scissors down. {law} has opened {ca_file} for {ca_no}, send her your notes and nobody else.", carries: [ca_fileref]}
      - mail: "{ca_file}: preliminary view"
        at: 2026-05-22 10:30
        to: [me]
        messages:
          - law: "{me.first}, the release is probably enforceable, but I would not advise you to find out. I suggest a face blur, an actor's voice, and asking the network to keep the programme off its service in her own country for {ca_hold_old} months. They may well resist the last."
          - me: "Blur it is, for now. {dir.first} will hate it. Would you take the territory point up with their business affairs people directly?"
  - date: 2026-06-02
    summary: "The blur is abandoned."
    facts:
      ca_how:
        text: "The cadet stays in the film, with her scenes remade in {ca_method}."
        values: ["{ca_method}"]
        superseded: ["face blur"]
      ca_nick:
        text: "The remade scenes are called the Lantern scenes."
        values: ["Lantern"]
    artifacts:
      - doc: "Cutting room 2 diary: {ca_no} tests"
        at: 2026-06-02 17:50
        by: ed2
        text: |
          Watched three versions with {me.first} and {dir.first}. The smudge makes her look like she's robbed a post office, and anybody aboard would know the walk. Hands only is fine for a minute and unbearable for ten.

          Decided: she stays, and her scenes are remade in {ca_method} over the real engine sound. Everybody agreed, which I'd like minuted.

          On the timeline and the purchase order these are the Lantern scenes, so the outside artist never gets her number. First quote is {ca_cost_old}. {pm.first} has made a face and gone off to ring somebody. I need locked timings to them by the end of next week.
        carries: [ca_how, ca_nick]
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
          - {from: pm, text: "Lantern is signed at {ca_cost}, all in. We dropped the canteen scene and the artist is reusing one background.", carries: [ca_price]}
          - acct: "Thank you. I shall take it from contingency, which is now more of an idea than a sum."
      - mail: "{ca_file}: side letter"
        at: 2026-06-12 16:20
        to: [me]
        cc: [boss]
        messages:
          - from: law
            text: "{me.first}, the side letter is countersigned. The network would not go as far as we asked, but will hold the episode back in her home territory for {ca_hold} months from launch, clips included. I consider that adequate, and I understand that she does too."
            carries: [ca_block]
          - boss: "Fine. More than I thought we'd get. Don't let it become a habit."
  - date: 2026-06-25
    summary: "Her viewing moves."
    facts:
      ca_view:
        text: "The cadet will be shown her scenes on {2026-07-23}."
        values: ["{2026-07-23}"]
        superseded: ["{2026-07-16}"]
    artifacts:
      - meeting: "Private viewing, {ca_no}"
        at: 2026-07-16 09:00
        minutes: 90
        by: ap
        with: [me, fixph]
        where: "Video call"
        status: cancelled
        text: "She watches her scenes on a laptop in a hired room. No link is sent."
      - slack: [ap]
        at: 2026-06-25 10:05
        messages:
          - ap: "Her ship has changed rotation so the morning we booked is dead. I'm cancelling it and sending a new invite under the artist's name for it."
          - me: "Fine. Whatever day she's ashore and has slept."
      - meeting: "Lantern playback"
        at: 2026-07-23 09:00
        minutes: 90
        by: ap
        with: [me, fixph]
        where: "Video call"
        text: "Rebooked for {2026-07-23}, when she is ashore. She is shown her scenes first, then we talk. Hired room, one laptop, no link sent. She may bring a friend."
        carries: [ca_view]
tasks:
  - id: cadet-consent
    shape: multi_hop_chain
    question: "{boss.first} is asking about the engine cadet who wanted out of the Philippines film. What was really worrying her, how are we handling her on screen now and at what cost, how long a holdback did we get, and when does she get to see it?"
    claims: [ca_why, ca_how, ca_price, ca_block, ca_view]
    via: [ca_ref, ca_fileref, ca_nick]

summary: "The district withholds part of a payment over a claim filed through a collection service. The first suspect is wrong, the amount drops after a reconciliation, the plan to wait it out is abandoned, and the release misses one board meeting."
values:
  lien_file: {code: LN-4092}
  lien_sub: {code: SC-0925}
  lien_voucher: {code: VR-6618}
  held_old: {money: 142700}
  held_credit: {money: 46300}
  held: {money: "held_old - held_credit"}
  lien_cure: {choice: [joint check, surety bond, escrow deposit, retainage offset, letter of credit]}
events:
  - date: 2026-04-24
    summary: "The payment comes in short."
    facts:
      lien_ref:
        text: "The district's withholding rests on a notice with the reference {lien_file}."
        values: ["{lien_file}"]
    artifacts:
      - mail: "Pay application 14: partial payment"
        at: 2026-04-24 11:30
        to: [me]
        cc: [acct]
        messages:
          - from: own
            text: "Dear {me.first}, today's payment on application 14 is short by {held_old}. Our attorney has received a claim against project funds, filed by a collection service under reference {lien_file}, and advises that we must hold that sum. I have not been given the particulars."
            carries: [lien_ref]
          - me: "This is the first I've heard of it, and everyone we contract with is paid current. We'll run it down. Please have him send us whatever he has."
      - slack: job-cost
        at: 2026-04-24 13:15
        thread: true
        messages:
          - acct: "I have left two very pleasant messages about {lien_file}. My guess is {rental}. They use that same service and they've been grumbling about the painter."
          - me: "Treat it as {rental.short} until we know better, but don't call the painter names yet."
  - date: 2026-05-01
    summary: "The claimant is identified."
    facts:
      lien_who:
        text: "The claim behind the withholding is from {supply}."
        values: ["{supply}"]
        superseded: ["{rental}"]
      lien_under:
        text: "The claimant supplied {walls}, whose subcontract is {lien_sub}."
        values: ["{lien_sub}"]
    artifacts:
      - slack: [acct]
        at: 2026-05-01 10:20
        messages:
          - acct: "The paper finally came. I owe the lift people an apology, which they will not be getting."
          - from: acct
            text: "{lien_file} is {supply}. Board and studs, sold to our sub on {lien_sub}, nothing paid since the winter."
            carries: [lien_who, lien_under]
          - me: "That's {dry.first}. She has never missed in nine years. Let me call before anyone sends a letter."
      - mail: "{lien_sub}, our conversation"
        at: 2026-05-04 07:05
        to: [me]
        messages:
          - dry: "{me.first}, I am ashamed you learned it this way. A hotel developer has owed me since the fall and I made payroll first. He promises to pay in three weeks and then I will settle it myself. Also some of those tickets are the hotel's, not yours."
          - me: "All right. We'll wait and let you settle it yourself, and stay out of it. Send me the tickets you think are wrong."
  - date: 2026-05-15
    summary: "The claim is reduced."
    facts:
      lien_amount:
        text: "The district is still holding {held}."
        values: ["{held}"]
        superseded: ["{held_old}"]
    artifacts:
      - doc: "{lien_sub} ticket reconciliation"
        at: 2026-05-15 14:45
        by: acct
        carries: [lien_amount]
        text: |
          {kid.first} and I matched every delivery ticket against the gate log.

          Eleven tickets, {held_credit} in all, went to a hotel across town and were billed to our job by mistake. The vendor agreed and amended its filing on Wednesday, and the other {own.first} wired us that portion this morning.

          That leaves {held} still held. Those tickets are all good: signed at our gate, and the material is in our building with paint on it.

          From now on this sub gives us supplier waivers monthly, like the mortals do.
  - date: 2026-05-29
    summary: "Waiting is abandoned."
    facts:
      lien_how:
        text: "The claim is being cleared by {lien_cure}."
        values: ["{lien_cure}"]
      lien_v:
        text: "The district's release of the held funds is voucher {lien_voucher}."
        values: ["{lien_voucher}"]
    artifacts:
      - meeting: "Sit-down with {dry.first}"
        at: 2026-05-28 15:00
        minutes: 45
        by: me
        with: [dry, boss, acct]
        where: "Main office"
        text: "The hotel did not pay. Keep her crew on our ceilings and find another way. Friendly, no lawyers."
      - slack: job-cost
        at: 2026-05-29 08:40
        thread: true
        messages:
          - from: boss
            text: "Slept on {lien_sub}. Done waiting on the hotel. We clear it by {lien_cure}, against what she has left to bill. Today please."
            carries: [lien_how]
          - from: acct
            at: 2026-06-01 11:10
            text: "Papers are with their attorney and he is content. Our release is voucher {lien_voucher}, down for the {2026-06-08} board, wire the next day."
            carries: [lien_v]
  - date: 2026-06-09
    summary: "The board lacks a quorum."
    facts:
      lien_when:
        text: "The held money should be wired on {2026-06-26}."
        values: ["{2026-06-26}"]
        superseded: ["{2026-06-09}"]
    artifacts:
      - meeting: "School board: consent agenda"
        at: 2026-06-08 18:30
        minutes: 60
        by: own
        with: [me]
        status: cancelled
        text: "Vouchers including {lien_voucher}. Attendance optional. No quorum; to be rescheduled."
      - mail: "{lien_voucher}"
        at: 2026-06-09 09:25
        to: [me, acct]
        messages:
          - from: own
            text: "Three members were at the state softball semifinal, so no business was done last night. {lien_voucher} carries over to the special session on {2026-06-22}, and the wire will go out on {2026-06-26}. I regret the delay. We did win."
            carries: [lien_when]
          - acct: "How nice for the girls."
  - date: 2026-06-12
    summary: "Other short payments and other claims."
    artifacts:
      - slack: kettle-road
        at: 2026-05-18 09:30
        thread: true
        messages:
          - pm2: "District short-paid my pay application 6. They're sitting on $18,250 until I prove the overhead doors are really in a warehouse. Clearing it with photos, should see the money {2026-06-05}."
          - acct: "Photos with a date and our name on the crates, please, not the selfie."
      - mail: "Pay application 12: arithmetic"
        at: 2026-02-25 10:10
        to: [me]
        messages:
          - own: "Application 12 was paid $410 short because I transposed two digits. The district will add it to the next payment. No claim or dispute is behind it, only my eyesight."
          - me: "We'd have found it by Friday, but thank you for getting there first."
      - slack: job-cost
        at: 2026-03-19 15:20
        messages:
          - acct: "Reminder that the district is still sitting on retainage from every pay application, as the contract allows. When subs ask when they'll see that money, the answer is after closeout, not after they ask nicely."
      - mail: "Windshield claim"
        at: 2026-05-07 09:50
        to: [me]
        messages:
          - dirt: "Dry through Sunday. The lady behind the site says our truck threw a stone while we were clearing the back lot, and she's sent her claim to the district. It's ours, we'll pay it. She should see the money next week."
      - meeting: "Pay application 16 pencil review"
        at: 2026-05-26 13:30
        minutes: 60
        by: me
        with: [arch, own, acct]
        text: "Walk the percentages with the district. Painter claims 80, which is a short story. Casework still sitting in trailers bills as stored."
      - slack: precon
        at: 2026-06-02 16:00
        messages:
          - est: "Before we bid for that district up north, know that they short-paid last contractor on three applications and are still sitting on his money. I add one percent for sadness."
tasks:
  - id: withheld-payment
    shape: multi_hop_chain
    question: "The district short-paid our pay application 14 on the school. How much are they still sitting on, whose claim is behind it, how are we clearing it, and when should we see the money?"
    claims: [lien_amount, lien_who, lien_how, lien_when]
    via: [lien_ref, lien_under, lien_v]

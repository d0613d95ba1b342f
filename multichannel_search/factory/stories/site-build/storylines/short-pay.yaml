summary: "The district withholds part of a payment over a claim that its attorney is slow to pass on. It leads to a subcontractor, and behind her to a supplier. The first suspect has a real claim on another job, the amount drops, the plan to wait it out is abandoned, and the release misses one board meeting."
values:
  lien_voucher: {code: VR-6618}
  lien_voucher_road: {code: VR-6581}
  held_old: {money: 142700}
  held_credit: {money: 46300}
  held: {money: "held_old - held_credit"}
  held_road: {money: 18250}
  lien_cure: {choice: [joint check, surety bond, escrow deposit, retainage offset, letter of credit]}
events:
  - date: 2026-04-24
    summary: "The payment comes in short."
    artifacts:
      - mail: "Pay application 14: partial payment"
        at: 2026-04-24 11:30
        to: [me]
        cc: [acct]
        messages:
          - own: "Dear {me.first}, today's payment on application 14 is short by {held_old}. Our attorney has received a claim against project funds and advises that we must hold that sum. He has the filing and is in trial all next week; I have not seen it."
          - me: "This is the first I've heard of it, and everyone we contract with is paid current. We'll run it down. Please have him send us whatever he has."
      - slack: job-cost
        at: 2026-04-24 13:15
        thread: true
        messages:
          - acct: "The district short-paid 14. I expect the claim is {rental}. They've been threatening the painter for weeks."
          - me: "Put it down as {rental.short} until we know better, but don't call the painter names yet."
      - doc: "Open receivables"
        at: 2026-04-30 16:30
        by: acct
        text: |
          Kettle Ridge, pay application 14. Short-paid {held_old}. Claim by {rental} against the painter. Painter to pay them direct and get a release. Expect the money with the district's run of {2026-06-19}.

          Dental clinic, final retainage, $22,080. The dentist is still unhappy about one door. Expect it when he tires.

          Grain co-op, $4,915. They pay after harvest and always have.
  - date: 2026-05-01
    summary: "The attorney names the subcontractor, who names her supplier."
    facts:
      lien_under:
        text: "The claim is for materials sold to {walls}."
        values: ["{walls}"]
      lien_who:
        text: "The claim behind the withholding is from {supply}."
        values: ["{supply}"]
        superseded: ["{rental}"]
    artifacts:
      - slack: [acct]
        at: 2026-05-01 10:20
        messages:
          - from: acct
            text: "Voicemail from their attorney on 14: it's for materials sold to {walls}. Copy is in the mail."
            carries: [lien_under]
          - me: "That's {dry.first}. She has never missed in nine years. Let me call before anyone sends a letter."
      - mail: "Our conversation on Friday"
        at: 2026-05-04 07:05
        to: [me]
        messages:
          - from: dry
            text: "{me.first}, I am ashamed you learned it this way. The claim is from {supply}, who sell me board and studs. A hotel has owed me since the fall and I made payroll first. When it pays I will settle this myself. Also some of those tickets are the hotel's."
            carries: [lien_who]
          - me: "All right. We'll wait and stay out of it. Send me the tickets you think are wrong."
  - date: 2026-05-15
    summary: "The claim is reduced."
    facts:
      lien_amount:
        text: "The district is still holding {held}."
        values: ["{held}"]
        superseded: ["{held_old}"]
    artifacts:
      - doc: "{supply.short} tickets against the gate log"
        at: 2026-05-15 14:45
        by: acct
        carries: [lien_amount]
        text: |
          {kid.first} and I matched every delivery ticket.

          Eleven tickets, {held_credit} in all, went to a hotel across town and were billed to our job by mistake. {supply.short} agreed and amended its sworn claim on Wednesday, and the district wired us that portion this morning.

          That leaves {held} still held. Those tickets are all good: signed at our gate, and the material is in our building with paint on it.

          This sub will now give us supplier waivers monthly, like the mortals do.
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
            text: "Slept on it. Done waiting on {dry.first}'s hotel. We clear it by {lien_cure}. Today please."
            carries: [lien_how]
          - from: acct
            at: 2026-06-01 11:10
            text: "The {lien_cure} went through Friday, and {supply.short} has signed a release."
            carries: [lien_how]
          - from: acct
            text: "Our money is voucher {lien_voucher}, down for the {2026-06-08} board, wire the next day."
            carries: [lien_v]
  - date: 2026-06-09
    summary: "The board lacks a quorum."
    facts:
      lien_when:
        text: "The held money should be wired on {2026-06-26}."
        values: ["{2026-06-26}"]
        superseded: ["{2026-06-09}", "{2026-06-19}"]
    artifacts:
      - meeting: "School board: consent agenda"
        at: 2026-06-08 18:30
        minutes: 60
        by: own
        with: [me]
        status: cancelled
        text: "Construction vouchers. Attendance optional. No quorum; to be rescheduled."
      - mail: "Last night's meeting"
        at: 2026-06-09 09:25
        to: [me, acct, pm2]
        messages:
          - from: own
            text: "Three members were at the state softball semifinal, so no business was done. {lien_voucher_road} is within my own authority and goes {2026-06-19}. {lien_voucher} must wait for the special session on {2026-06-22}, and will be wired on {2026-06-26}. We did win."
            carries: [lien_when]
          - acct: "How nice for the girls."
  - date: 2026-06-12
    summary: "The lift company's real claim, and other short payments."
    artifacts:
      - slack: kettle-road
        at: 2026-05-18 09:30
        thread: true
        messages:
          - pm2: "Now the district has short-paid my pay application 6. They're sitting on {held_road}, claim is from {rental}. Our painter, naturally."
          - {from: pm2, at: 2026-06-02 10:15, text: "Cleared it, the painter paid them direct. Voucher {lien_voucher_road}, come to mama."}
      - mail: "Disputed receivables, for fire station prequalification"
        at: 2026-05-01 08:10
        to: [boss]
        cc: [me]
        messages:
          - est: "Form asks for any money withheld by owner. I write: school pay application 14, district is sitting on {held_old}, claim of {rental}, being cleared by painter paying direct, money expected {2026-06-19}."
          - boss: "Driving. Will read tonight"
      - mail: "Pay application 12: arithmetic"
        at: 2026-02-25 10:10
        to: [me]
        messages:
          - own: "Application 12 was paid $450 short because I transposed two digits. The district will add it to the next payment, with my apologies."
          - me: "We'd have found it by Friday, but thank you for getting there first."
      - slack: job-cost
        at: 2026-03-19 15:20
        messages:
          - acct: "Reminder that the district holds retainage from every pay application, as the contract allows. When subs ask when they'll see that money, the answer is after closeout, not after they ask nicely."
      - mail: "Windshield claim"
        at: 2026-05-07 09:50
        to: [me]
        messages:
          - dirt: "Dry through Sunday. The lady behind the site says our truck threw a stone, and she's sent her claim to the district. It's ours and we'll pay it this week, so don't let them hold anything of yours over it."
      - meeting: "Pay application 16 pencil review"
        at: 2026-05-26 13:30
        minutes: 60
        by: me
        with: [arch, own, acct]
        text: "Walk the percentages with the district. Painter says 80, I see 65. Casework still in trailers bills as stored."
tasks:
  - id: withheld-payment
    shape: multi_hop_chain
    question: "The district short-paid our pay application 14 on the school. How much are they still sitting on, whose claim is behind it, what did we do to clear it, and when should we see the money?"
    claims: [lien_amount, lien_who, lien_how, lien_when]
    via: [lien_under, lien_v]

summary: "After a bad run of nights the team renegotiates on-call in one long mail thread. An early summary is overturned piece by piece, and later copied into the handbook."
values:
  first_stipend: {money: 150}
  asked_stipend: {money: 340}
  stipend: {money: 260}
  platform_stipend: {money: 410}
  desk: {choice: [Manila desk, Auckland desk, Perth desk, Singapore desk, Osaka desk]}
  shift_days: {number: 4, range: [3, 5]}
  shadow_count: {number: 6, range: [6, 9]}
events:
  - date: 2026-05-04
    summary: "A bad week brings it to a head."
    artifacts:
      - slack: [wanjiru]
        at: 2026-05-04 08:20
        messages:
          - wanjiru: "Woken 11 times in 7 nights. 9 were a bank file being late, where all I can do is look at it being late. I am not doing another on-call week like that."
          - me: "You shouldn't have to. Go home. I'll have a proposal out by tomorrow."
      - doc: "On-call rework: opening proposal"
        at: 2026-05-05 09:00
        by: me
        text: |
          A draft to be shot at.

          Shift length stays at seven days, with a handover on Monday. Pay is {first_stipend} per shift, where today it is nothing. Overnight bank-file alerts go to treasury, since they know whom to ring at the bank. Everyone is in the rotation from the start, {callum.first} included, which makes five. Start date {2026-06-01}.

          What I am trying to buy is sleep. If you see a cheaper way to get it, say so.
      - meeting: "On-call rework: talk it through"
        at: 2026-05-12 15:00
        minutes: 45
        by: me
        with: [wanjiru, pavlo, dario, thuy, callum]
        where: "Abacus"
        status: cancelled
        text: "Moved to Friday, as two of you will have been up all night, which rather makes the point."
      - meeting: "On-call rework: talk it through"
        at: 2026-05-15 11:00
        minutes: 45
        by: me
        with: [wanjiru, pavlo, dario, thuy, callum]
        where: "Abacus"
        text: "Airing only. Finance and support won't be in the room, so nothing gets settled."
  - date: 2026-05-05
    summary: "The thread runs for three weeks."
    facts:
      shift_length:
        text: "Each turn on call lasts {shift_days} days."
        values: [["{shift_days} days", "{shift_days}-day"]]
        superseded: ["seven days"]
      shift_pay:
        text: "The stipend is {stipend} per turn."
        values: ["{stipend}"]
        superseded: ["{first_stipend}", "{asked_stipend}"]
      night_files:
        text: "Late bank files at night go to the {desk} in support."
        values: ["{desk}"]
      junior:
        text: "{callum.first} shadows {shadow_count} turns before he carries the pager alone."
        values: [["{shadow_count} turns", "{shadow_count} shifts", "{shadow_count} shadow"]]
      rota_start:
        text: "The new rota takes effect on {2026-07-06}."
        values: ["{2026-07-06}"]
        superseded: ["{2026-06-01}", "{2026-06-22}"]
    artifacts:
      - mail: "On-call rework"
        at: 2026-05-05 09:30
        to: [wanjiru, pavlo, dario, thuy, callum]
        cc: [bram, odile, keoni, dario_f]
        messages:
          - me: "All,\n\nMy proposal for on-call: shifts stay at seven days, pay is {first_stipend} a shift, overnight bank-file alerts go to treasury, {callum.first} joins straight away, and we start on {2026-06-01}. Tell me what's wrong with it.\n\n{me.first}"
          - {from: wanjiru, at: 2026-05-05 11:10, text: "Two things. By the sixth night I should not be allowed near a ledger, so make it one day each. And the pay is a tip. I asked around and {asked_stipend} is normal for a full week."}
          - {from: dario, at: 2026-05-05 14:45, text: "I would defend the full week. Most of our problems take days to unfold, and each handover loses something. With daily changes we would have a team of people who each know a seventh of what is going on."}
          - {from: dario_f, at: 2026-05-06 09:05, text: "Happy to take the overnight alerts in treasury! I'm up with the baby anyway. Cheers, {dario_f.first} (the money one)"}
          - {from: callum, at: 2026-05-06 10:30, text: "Totally fine to go straight in, I don't want anyone doing extra because of me. I haven't done a production rollback as such but I have read the page about it quite a few times."}
          - {from: bram, at: 2026-05-07 21:12, text: "fine with {asked_stipend}. cheaper than hiring a replacement. do it"}
          - {from: me, at: 2026-05-08 09:30, text: "Then here is where we've landed: seven days, {asked_stipend} a shift, overnight bank-file alerts to treasury, {callum.first} rides along once and then joins, start date {2026-06-22}."}
          - {from: odile, at: 2026-05-11 08:40, text: "Two objections. {bram.first} cannot approve a payroll item from his telephone, and I have not yet costed it. Further, the person who releases funds must not also be able to rerun the files. Treasury therefore withdraws its kind offer.\n\n{odile}"}
          - {from: pavlo, at: 2026-05-11 10:15, text: "then just mute them until 7. file is late, file stays late, nobody dies"}
          - {from: me, at: 2026-05-11 10:30, text: "Fine. Muted until 7."}
          - {from: wanjiru, at: 2026-05-11 10:50, text: "No. Twice this year a call to the bank before 5 saved that day's run. Someone awake has to see them. It does not have to be an engineer."}
          - {from: keoni, at: 2026-05-13 16:20, text: "Lurker here. Your 3am is broad daylight for some of my folks, and they can follow a checklist and phone a bank as well as anyone. No promises, but I could ask."}
          - {from: odile, at: 2026-05-14 11:00, text: "Whatever the sum, payroll cannot add a new code in time for your date. The first Monday that it can manage is {2026-07-06}.\n\n{odile}"}
          - {from: wanjiru, at: 2026-05-14 11:25, text: "Nobody does it on an IOU."}
          - {from: me, at: 2026-05-14 12:05, text: "No IOUs. The new rota takes effect on {2026-07-06}.", carries: [rota_start]}
          - {from: dario, at: 2026-05-18 09:25, text: "Having just done a bad week myself, I withdraw my defence of it. On the Sunday I approved my own pull request and thanked myself. I still think that a single day is too short."}
          - {from: me, at: 2026-05-18 12:00, text: "{wanjiru.first} and {dario.first} have met in the middle over lunch: each turn lasts {shift_days} days. So much for my week.", carries: [shift_length]}
          - {from: keoni, at: 2026-05-20 08:15, text: "They said yes! Late bank files at night go to our {desk} in support; they only wake one of you if the checklist runs out.", carries: [night_files]}
          - {from: me, at: 2026-05-20 08:50, text: "Gratefully accepted. {pavlo.first}, forget the muting."}
          - {from: odile, at: 2026-05-20 10:10, text: "{asked_stipend} was a price for seven nights, and a turn is now shorter. I have approved a stipend of {stipend} per turn, which is more for each night worked.\n\n{odile}", carries: [shift_pay]}
          - {from: wanjiru, at: 2026-05-20 10:35, text: "Checked the division. Accepted."}
          - {from: thuy, at: 2026-05-20 11:40, text: "going to say what {callum.first} won't: my first night alone was awful and i had two years on him. one ride-along is not enough, especially now they're shorter!"}
          - {from: callum, at: 2026-05-20 12:25, text: "Okay, honestly, yes. I may have overstated how fine it was. Could it be three, or possibly a bit more, if that's not a pain?"}
          - {from: me, at: 2026-05-21 09:00, text: "Not a pain. He shadows {shadow_count} turns before he carries the pager alone. I'll take his slot until then.", carries: [junior]}
          - {from: bram, at: 2026-05-26 22:05, text: "late to this. could we start {2026-06-22} anyway and backpay. and does the kid really need that many"}
          - {from: me, at: 2026-05-27 09:20, text: "No, and yes."}
          - {from: pavlo, at: 2026-05-27 09:45, text: "who has spare phone. night people need one for test page"}
  - date: 2026-06-10
    summary: "The handbook copies the early summary; other teams rework other rotas."
    artifacts:
      - slack: eng-managers
        at: 2026-06-10 13:30
        thread: true
        messages:
          - ansel: "For anyone comparing notes: the platform team's on-call rework has landed. Shift length is two weeks, pay is {platform_stipend}, start date {2026-06-29}. Their overnight alerts stay with the engineers."
          - bram: "platform only. not a template. each team its own"
      - mail: "Support weekend shifts: where we landed"
        at: 2026-06-05 14:00
        to: [me, lucinda]
        messages:
          - keoni: "So you know who's around: our weekend rework is done. Shift length drops to five hours, pay is time and a half, and new hires join after their first ten weeks. We start {2026-06-13}. If a merchant says that nobody answered on Saturday, I'd love to hear it from you before I read it in a review."
      - doc: "On-call handover checklist"
        at: 2026-02-19 10:00
        by: pavlo
        text: |
          before start of shift: check phone makes noise. really check, send test page. check vpn. check you can log in to bank portal, password expires when it feels like it.

          at handover: list what is silenced and until when. list overnight alerts and which were real. say if any bank file is outstanding.

          after shift: if you were up more than one hour in a night, come in late. this is not favour, tired people break ledger.
      - doc: "Handbook: on-call in the payments team"
        at: 2026-06-09 11:15
        by: ansel
        text: |
          Good news for anyone who gets asked by a candidate: the payments on-call rework has landed!

          Shift length is seven days. Pay is {asked_stipend} a shift, approved by {bram}. Overnight bank-file alerts go to treasury, so engineers sleep through them. New joiners ride along once before taking the pager, starting with {callum.first}. The start date is {2026-06-22}.

          Other teams have their own pages, or will once I have nudged them.
      - meeting: "Interview debrief: on-call questions from candidates"
        at: 2026-04-22 16:00
        minutes: 25
        by: ansel
        with: [me, bram]
        where: "Nook"
        text: "Three candidates in a row asked about on-call pay, shift length and how soon new people join. Agree on an honest answer for the job ad."
tasks:
  - id: on-call-outcome
    shape: thread_synthesis
    question: "Where did we land on my team's on-call rework? Shift length, pay, who gets the overnight bank-file alerts, what we agreed for {callum.first}, and the start date."
    claims: [shift_length, shift_pay, night_files, junior, rota_start]

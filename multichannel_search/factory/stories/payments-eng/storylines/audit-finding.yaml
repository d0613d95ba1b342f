summary: "The yearly card-security assessment leaves one finding open. Masking is tried and dropped for deletion, the work changes hands, and the assessor extends the deadline."
values:
  finding: {code: FND-27}
  closed_finding: {code: FND-52}
  sec: {code: SEC-916}
  other_sec: {code: SEC-961}
  store: {choice: [chat transcripts, booking notes, ticket comments, voicemail transcriptions, waiver forms]}
  cleanup: {choice: [Mothball, Driftwood, Bonfire, Tumbleweed, Snowplow]}
  sample_rows: {number: 640, range: [500, 780]}
  pan_rows: {number: 2870, range: [2300, 3400]}
  keep_days: {number: 45, range: [35, 55]}
events:
  - date: 2026-04-10
    summary: "Two of the three findings close."
    facts:
      open_finding:
        text: "The one finding still open from the assessment is {finding}."
        values: ["{finding}"]
    artifacts:
      - meeting: "PCI assessment: fieldwork wrap-up"
        at: 2026-03-12 15:00
        minutes: 60
        by: tamsin
        with: [me, rohinton, pavlo]
        where: "Boardroom"
        text: "{rohinton.first} gives his observations aloud. No recording, and no arguing until he has finished."
      - mail: "PCI assessment: status of sign-off"
        at: 2026-03-20 10:15
        to: [me, tamsin]
        messages:
          - rohinton: "Dear {tamsin.first} and {me.first},\n\nThree items were raised during fieldwork. Particulars have been placed in the portal and are not repeated by mail. Proof of remediation is needed by {2026-05-29}, after which sign-off can be given.\n\n{rohinton}"
          - from: tamsin
            at: 2026-04-08 16:30
            text: "Uploaded for two of them: the dormant admin accounts are gone, and the network diagram now shows the network that we have."
          - from: rohinton
            at: 2026-04-10 09:20
            text: "Both have been accepted, including {closed_finding}. Only finding {finding} remains open, and the attestation will be withheld until it is closed. Kindly quote that reference in further correspondence."
            carries: [open_finding]
  - date: 2026-03-24
    summary: "The finding gets a ticket and a first plan."
    facts:
      finding_ticket:
        text: "Finding {finding} is worked under ticket {sec}."
        values: ["{sec}"]
      exposure:
        text: "Full card numbers were found stored in {store}."
        values: ["{store}"]
      cleanup_name:
        text: "The work on {sec} goes by the name {cleanup}."
        values: ["{cleanup}"]
    artifacts:
      - slack: security
        at: 2026-03-23 09:40
        thread: true
        messages:
          - {from: tamsin, text: "Tickets cut. Finding {finding} is {sec}, and it's the ugly one. {closed_finding} is {other_sec}. Details stay out of this channel, please.", carries: [finding_ticket]}
          - pavlo: "i own {other_sec}. dormant admin accounts, will be done in a week"
          - me: "{thuy.first} will own {sec}. She has the most room just now."
      - doc: "{sec} working notes"
        at: 2026-03-24 14:30
        by: thuy
        text: |
          the problem: full card numbers are stored in plain text in {store}. nobody designed this! people type them in when a payment fails and they want staff to try again, and we keep that text forever.

          size: about {sample_rows} records, going by the live database only. haven't touched the archive.

          plan: mask in place. find anything that looks like a card, keep the last four digits, star out the rest. also block new ones as they are typed.

          please don't describe any of this in calendar invites or branch names. call it {cleanup}, which means nothing, which is the point.
        carries: [exposure, cleanup_name]
      - meeting: "{cleanup} kickoff"
        at: 2026-03-26 11:00
        minutes: 30
        by: thuy
        with: [me, tamsin, keoni]
        where: "Abacus"
        text: "how the masking pass works, who may look at samples (nearly nobody), and how we get at the archive"
  - date: 2026-04-30
    summary: "The archive is scanned."
    facts:
      exposure_size:
        text: "{pan_rows} records hold a card number."
        values: ["{pan_rows}"]
        superseded: ["{sample_rows}"]
    artifacts:
      - slack: [minjae, thuy]
        at: 2026-04-30 13:25
        messages:
          - thuy: "did the {cleanup} scan finish? please say it's a small number"
          - {from: minjae, text: "It did. Live plus archive, {pan_rows} records hold a card number that passes the checksum. That's everything for {cleanup}, no sampling.", carries: [exposure_size]}
          - thuy: "that is not a small number"
          - me: "Better that we counted it than he did. Carry on."
  - date: 2026-05-13
    summary: "Masking fails its trial and is dropped."
    facts:
      remedy:
        text: "The decision is to delete everything in that store older than {keep_days} days."
        values: ["{keep_days}"]
    artifacts:
      - mail: "{cleanup} trial run"
        at: 2026-05-11 15:20
        to: [me, tamsin, keoni]
        messages:
          - thuy: "bad news from the trial. the masker misses numbers split over two lines, and one person spelled theirs out in words (with the expiry!). it also ate a lot of gift voucher codes. i can keep adding patterns but i could never swear that it got them all."
          - keoni: "Honest answer from my side: we hardly ever scroll back more than a few weeks. I'd miss the old stuff the way I miss my school yearbooks."
          - from: tamsin
            at: 2026-05-13 09:10
            text: "Then masking is off. Decision for {cleanup}: we delete everything in there older than {keep_days} days, and go on deleting nightly. Legal has no objection. I can demonstrate an empty table; I cannot demonstrate a clever pattern."
            carries: [remedy]
          - me: "Agreed. {thuy.first}, the trial did its job. Don't count it as lost time."
  - date: 2026-05-22
    summary: "The assessor extends the deadline and the retest moves."
    facts:
      evidence_due:
        text: "Evidence is due to the assessor by {2026-06-30}."
        values: ["{2026-06-30}"]
        superseded: ["{2026-05-29}"]
    artifacts:
      - mail: "{finding}: request for more time"
        at: 2026-05-19 11:45
        to: [rohinton]
        cc: [tamsin]
        messages:
          - me: "{rohinton.first}, we've changed approach on this one and won't be ready next week. Could you give us until {2026-07-17}? I'd rather show you something finished.\n\n{me.first}"
          - from: rohinton
            at: 2026-05-22 10:05
            text: "That cannot be granted, as the fieldwork would by then be considered stale. An extension has however been approved: evidence for {finding} is due by {2026-06-30}. No second extension should be expected.\n\n{rohinton}"
            carries: [evidence_due]
      - meeting: "Retest with {assessor.short}"
        at: 2026-05-28 10:00
        minutes: 60
        by: tamsin
        with: [me, rohinton, thuy]
        status: cancelled
        where: "Video"
        text: "Screen share of the masked data. Not going ahead; to be rebooked."
      - meeting: "Dry run for the {assessor.short} retest"
        at: 2026-06-23 10:00
        minutes: 60
        by: tamsin
        with: [me, pavlo]
        where: "Abacus"
        text: "Takes the place of the cancelled slot. I play {rohinton.first}; you find out which screenshots have no timestamp."
  - date: 2026-06-02
    summary: "The work changes hands."
    facts:
      owner:
        text: "{dario} now owns the remediation."
        values: ["{dario}"]
        superseded: ["{thuy}"]
    artifacts:
      - slack: [thuy]
        at: 2026-06-01 17:05
        messages:
          - thuy: "can i say something without it being A Thing. {cleanup} is all partitions and backups now and i am a person who does buttons"
          - me: "It's not a thing, and I should have seen it two weeks ago. Give me until tomorrow. I might ask {wanjiru.first}."
      - slack: eng-managers
        at: 2026-06-02 10:30
        thread: true
        messages:
          - {from: me, text: "Staffing note: {dario} takes over the {cleanup} remediation from today. {thuy.first} goes back to checkout.", carries: [owner]}
          - bram: "treasury guy??"
          - me: "The other one. Mine. The one who writes code."
  - date: 2026-06-08
    summary: "Other audits and sign-offs."
    artifacts:
      - mail: "One item holding up audit sign-off"
        at: 2026-06-08 09:30
        to: [me]
        cc: [dario_f]
        messages:
          - odile: "The financial auditors have one item still open. They found two manual journal entries without a second approver. {dario_f} owns it, and they need proof by {2026-06-19}. He may ask your team for an export.\n\n{odile}"
          - dario_f: "Only a little one, {me.first}! Who clicked what and when. Cheers, {dario_f.first}"
      - slack: security
        at: 2026-05-26 14:15
        messages:
          - tamsin: "PCI awareness training: eleven people still need to click the sign-off at the end. Watching the video is not proof. I have decided to deal with it by standing near your desks."
      - slack: support-escalations
        at: 2026-06-03 11:35
        thread: true
        messages:
          - keoni: "A fencing club wants to know who owns their PCI self-assessment, us or them. Their bank is holding up a loan until it gets proof."
          - tamsin: "Them. It's the short questionnaire, twenty minutes with a cup of tea. The help centre has a worked example."
      - doc: "PCI: what to say when a prospect asks"
        at: 2026-02-24 15:00
        by: tamsin
        text: |
          We are assessed once a year by an outside assessor. The proof is the attestation, which you may share under NDA. Last year's stays valid until the new one has sign-off.

          Do not say that we are certified, that we are unhackable, or that merchants have no duties of their own. If a prospect asks what was found, or who owns an open item, the answer is that we do not discuss working papers. If they send a 300-row spreadsheet, send it to me with a realistic date and some chocolate.
      - meeting: "Fire safety sign-off walk"
        at: 2026-06-05 09:30
        minutes: 20
        by: office
        with: [me, keoni]
        where: "Third floor landing"
        text: "Floor wardens only. The building's assessor found one item, a bicycle holding up the stairwell door, and needs photo proof that it has gone."
      - slack: payments-team
        at: 2026-06-09 15:45
        messages:
          - callum: "small thing, I've started Log {cleanup} (sorry, saw the word on a calendar and liked it). it only drops staging debug logs after 7 days, nothing to do with whatever the other one is"
tasks:
  - id: open-audit-item
    shape: multi_hop_chain
    question: "What's the one item still holding up our PCI sign-off? Tell me what was actually found and where, how big it is, exactly how we've decided to deal with it, who owns it now, and when the assessor needs proof."
    claims: [exposure, exposure_size, remedy, owner, evidence_due]
    via: [open_finding, finding_ticket, cleanup_name]

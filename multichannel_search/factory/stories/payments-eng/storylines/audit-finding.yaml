summary: "The yearly card-security assessment leaves one finding open. Its ticket is closed as a duplicate of a retention ticket, where masking gives way to deletion and the work changes hands. The assessor extends the deadline; the risk register keeps the first count and the first retention period."
values:
  finding: {code: FND-27}
  closed_finding: {code: FND-52}
  sec: {code: SEC-916}
  other_sec: {code: SEC-961}
  store: {choice: [chat transcripts, booking notes, ticket comments, voicemail transcriptions, waiver forms]}
  kept_ticket: {code: DATA-348}
  other_data: {code: DATA-384}
  first_keep_days: {number: 180, range: [150, 210]}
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
            text: "Both have been accepted, including {closed_finding}. Only finding {finding} remains open, and PCI sign-off is withheld until it is closed."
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
    artifacts:
      - slack: security
        at: 2026-03-23 09:40
        thread: true
        messages:
          - {from: tamsin, text: "PCI tickets cut. Finding {finding} is {sec}, the ugly one. {closed_finding} is {other_sec}.", carries: [finding_ticket]}
          - pavlo: "i own {other_sec}. dormant admin accounts, will be done in a week"
          - me: "{thuy.first} will own {sec}. She has the most room just now."
      - doc: "{sec} working notes"
        at: 2026-03-24 14:30
        by: thuy
        text: |
          what the PCI assessor found: full card numbers are stored in plain text in {store}. nobody designed this! people type them in when a payment fails and they want staff to try again, and we keep that text forever.

          size: about {sample_rows} records, going by the live database only. haven't touched the archive.

          plan: mask in place. find anything that looks like a card, keep the last four digits, star out the rest. also block new ones as they are typed.
        carries: [exposure]
      - meeting: "PCI finding: masking kickoff"
        at: 2026-03-26 11:00
        minutes: 30
        by: thuy
        with: [me, tamsin, keoni]
        where: "Abacus"
        text: "how the masking pass works, who may look at samples (nearly nobody), and how we get at the archive"
  - date: 2026-04-27
    summary: "Masking fails its trial, and the ticket is closed as a duplicate."
    facts:
      duplicate_of:
        text: "Ticket {sec} was closed as a duplicate of {kept_ticket}."
        values: ["{kept_ticket}"]
    artifacts:
      - slack: payments-team
        at: 2026-04-16 11:25
        messages:
          - thuy: "PCI update: the box now refuses anything that looks like a card, so no new ones as of today! masking the {sample_rows} old ones is next"
      - mail: "Masking trial"
        at: 2026-04-23 15:20
        to: [me, tamsin, keoni]
        messages:
          - thuy: "mixed news. the masker misses numbers split over two lines, and one person spelled theirs out in words (with the expiry!). it also ate a lot of gift voucher codes. i'll keep adding patterns!"
          - keoni: "Honest answer from my side: we hardly ever scroll back more than a few weeks. I'd miss the old stuff the way I miss my school yearbooks."
          - tamsin: "That rings a bell. I think that somebody once filed a ticket."
      - mail: "[{sec}] Card numbers in free text"
        at: 2026-04-27 09:12
        to: [me, thuy]
        messages:
          - {from: tracker, text: "{tamsin} changed the status from In Progress to Closed. Resolution: duplicate of {kept_ticket}. Watchers were not copied.", carries: [duplicate_of]}
      - mail: "[{other_sec}] Dormant admin accounts"
        at: 2026-04-07 17:40
        to: [me, pavlo]
        messages:
          - tracker: "{pavlo} changed the status from In Progress to Closed. Resolution: done. Comment: 14 accounts removed, screenshots in portal."
  - date: 2026-05-13
    summary: "On the surviving ticket, the archive is scanned and deletion is chosen."
    facts:
      exposure_size:
        text: "{pan_rows} records hold a card number."
        values: ["{pan_rows}"]
        superseded: ["{sample_rows}"]
      remedy:
        text: "The decision is to delete everything in that store older than {keep_days} days."
        values: ["{keep_days}"]
        superseded: ["{first_keep_days}"]
    artifacts:
      - slack: risk-and-data
        at: 2026-04-30 13:25
        thread: true
        messages:
          - minjae: "Scans are back for the two retention tickets. {other_data}, old export files: 11,400 records, none with anything worse than a postcode."
          - {from: minjae, text: "{kept_ticket}, live plus archive, no sampling: {pan_rows} records hold a card number.", carries: [exposure_size]}
          - me: "Better that we counted it than he did."
      - mail: "[{kept_ticket}] We keep typed text forever"
        at: 2026-05-05 10:05
        to: [me, tamsin, thuy, keoni]
        messages:
          - tracker: "{me} is now watching. Assignee: {thuy}. Description: delete after {first_keep_days} days, to save disk. Latest comment: could mask whatever is newer?"
          - from: tamsin
            at: 2026-05-13 09:10
            text: "No masking. I can demonstrate an empty table; I cannot demonstrate a clever pattern. Decision: we delete all {store} older than {keep_days} days, backups too, and go on deleting nightly. Legal has no objection."
            carries: [remedy, exposure]
          - keoni: "Dumb question, doesn't that leave the newest ones sitting there?"
          - tamsin: "The block on typing them stays, and has been on since {2026-04-16}. By the first run every one of them is past the limit. We rescan afterwards and show him a zero."
      - mail: "[{other_data}] Old export files"
        at: 2026-05-18 14:30
        to: [me, pavlo]
        messages:
          - tracker: "{tamsin} commented: decided, delete exports older than 14 days. No card data, so no hurry. Assignee: {wanjiru}. Due: {2026-07-31}."
  - date: 2026-05-22
    summary: "The assessor extends the deadline and the retest moves."
    facts:
      evidence_due:
        text: "Evidence is due to the assessor by {2026-06-30}."
        values: ["{2026-06-30}"]
        superseded: ["{2026-05-29}", "{2026-07-17}"]
    artifacts:
      - mail: "{finding}: request for more time"
        at: 2026-05-19 11:45
        to: [rohinton]
        cc: [tamsin]
        messages:
          - me: "{rohinton.first}, we've changed approach on this one and won't be ready next week. Could you give us until {2026-07-17}? I'd rather show you something finished.\n\n{me.first}"
          - from: rohinton
            at: 2026-05-22 10:05
            text: "That cannot be granted, as the fieldwork would by then be considered stale. A shorter extension has however been approved: evidence is due by {2026-06-30}. No second extension should be expected.\n\n{rohinton}"
            carries: [evidence_due]
      - slack: security
        at: 2026-05-19 12:10
        thread: true
        messages:
          - hamid: "Updating the risk register. When does the PCI assessor need his proof?"
          - me: "Just wrote to him. Put {2026-07-17}."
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
          - thuy: "can i say something without it being A Thing. my deletion ticket is all partitions and backups now and i am a person who does buttons"
          - me: "It's not a thing, and I should have seen it two weeks ago. Give me until tomorrow. I might ask {wanjiru.first}."
      - slack: eng-managers
        at: 2026-06-02 10:30
        thread: true
        messages:
          - {from: me, text: "Staffing note: {dario} owns {kept_ticket} from today, as it has turned into database work. {thuy.first} goes back to checkout.", carries: [owner]}
          - bram: "treasury guy??"
          - me: "The other one. Mine. The one who writes code."
  - date: 2026-06-08
    summary: "The risk register is partly out of date; other audits want other proof."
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
      - doc: "Risk register: quarterly refresh"
        at: 2026-06-10 15:30
        by: hamid
        carries: [exposure, owner, evidence_due]
        text: |
          1. PCI sign-off. One item is holding it up, {finding}: card numbers stored in {store}, about {sample_rows} records. We delete those older than {first_keep_days} days. Owner: {dario}. Evidence is due by {2026-06-30}. Amber.

          2. Prepaid memberships at failing gyms. Owner: me. Amber, as it will be when the sun goes out.

          3. One acquirer. Owner: nobody. Red.
tasks:
  - id: open-audit-item
    shape: multi_hop_chain
    question: "What's the one item still holding up our PCI sign-off? Tell me what was actually found and where, how big it is, exactly how we've decided to deal with it, who owns it now, and when the assessor needs proof."
    claims: [exposure, exposure_size, remedy, owner, evidence_due]
    via: [open_finding, finding_ticket, duplicate_of]

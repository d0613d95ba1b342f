- mail: "Chile: amendment for your files"
  at: 2026-06-01 16:20
  to: [me, ceo]
  messages:
    - from: para
      text: "The amendment has come back signed, with a pressed leaf. I attach the text as typed. This replaces the ferry menu in its entirety, though I have asked facilities whether the menu might be framed for the hallway."
      attachments:
        - name: "Distribution amendment, Chile.pdf"
          text: |
            # First amendment
            The distributor's appointment continues for as long as he wishes, and is no longer exclusive.
            Prices are those on the current export list. There is no minimum order.
            The company will deliver one rain jacket, by hand of its founder, within twelve months.
            The reference in the original agreement to soup is agreed to have been part of the menu.
    - ceo: "He is a large. He gave me a bed for a month in 1993 when I had nothing. Do not ever let anyone send that man a form letter."
- mail: "Shelfside: the mailbag"
  at: 2026-05-21 06:30
  to: [me]
  messages:
    - news: "You asked, we answer. Can a dealer be stopped from selling on marketplaces? Usually, if you said so first. Is a QR code an adequate place for a warning? Not for a product used where there is no signal. Must you keep the sample that the plaintiff mailed you, if it is cheese? We consulted two professors, and regret to say yes."
- mail: "Registered agent: document received"
  at: 2026-03-18 08:05
  to: [me, para]
  messages:
    - bot: "One item was received on your behalf and scanned. Type: notice to creditors, chapter 7. Debtor: a former dealer, paddling and ski shop. A proof of claim is due by {2026-05-22}. Open balance according to the ledger: $6,140. No hearing requires your attendance."
    - from: para
      to: [me]
      text: "I'll file the claim; it's one page. The trustee expects about four cents on the dollar, so we are in line for roughly a sleeping bag. The shop's owner sent the sales team a very gracious goodbye."
- doc: "Gifts and hospitality"
  at: 2026-03-02 15:00
  by: me
  text: |
    You may accept ordinary meals and gifts worth up to $75. Above that, log it and share it or send it back. Never cash, never gift cards, and nothing at all from a bidder while you're choosing between bids.

    Where refusing would give real offense, accept on behalf of the company and tell me afterward.

    Give nothing to any government employee, here or abroad, without asking first. That includes rangers, inspectors and port staff, and it includes hats. If an agent says that a small payment will speed things up, we will wait.
- {meeting: "Store hikes: permit and route", at: 2026-06-02 14:00, by: hr, with: [me], text: "Park application, the release on a clipboard or a phone, and what happens when someone shows up in sandals."}
- {meeting: "Bounced refunds", at: 2026-06-11 10:00, by: cfo, with: [me, care, tech], text: "Why nobody was told, and who will now look at the account named Other each week."}
- {meeting: "Temp agency terms", at: 2026-04-14 15:00, by: wh, with: [me, hr], where: "Phone", text: "Conversion fee. Who trains on the lifts. Who pays for boots."}
- {meeting: "Price list that we did not ask for", at: 2026-03-20 13:00, minutes: 20, by: me, with: [sales, tech], text: "Confirm that the one copy is quarantined and went nowhere else. Read my letter to the rep."}
- {meeting: "Winter line review", at: 2026-05-05 09:00, minutes: 150, by: app, with: [me, mkt, sales, sus, sq], where: "Sample room", text: "Sixty styles on the wall. Legal is needed for the last half hour only: children's sleepwear and the heated glove idea."}
- {meeting: "Counterfeits: show and tell", at: 2026-04-16 12:00, by: para, with: [me, care, sales], where: "Repair shop", text: "One real jacket and one not. Guess which. Windows will be open."}
- {meeting: "Eye exam", at: 2026-05-15 08:15, minutes: 45, by: me, text: "Admit that the fine print has got finer."}
- {meeting: "Soil report readout", at: 2026-06-26 11:00, by: me, with: [ceo, cfo], status: tentative, text: "If the consultant's first-phase report is in. Nobody is to order a sign before this meeting."}

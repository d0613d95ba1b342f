- mail: "Liability renewal: the annual questionnaire"
  at: 2026-02-09 10:20
  to: [me]
  cc: [cfo]
  messages:
    - from: ins
      text: "Good morning to you both. It is that time again. The market is in a sour mood about anything with a battery in it, and one underwriter has just discovered that people take your products up mountains. The checklist is attached. Early and dull is what we are aiming for."
      attachments:
        - name: "Renewal checklist.pdf"
          text: |
            # Information needed for renewal
            Sales by product family and country for three years.
            Loss runs, with a note on any claim over $25,000.
            A list of products containing lithium cells, with transport test summaries.
            Specimen warnings and instructions.
            Events at which staff lead members of the public outdoors.
    - me: "Thanks, {ins.first}. You'll have it in two weeks. We still make nothing that anyone hangs from over a drop, and I'd be grateful if that went on page one, since last year's underwriter rated us as a rope company."
    - cfo: "Please also quote a higher retention. We have paid for the lower one for six years and have reached it once."
- mail: "Shelfside: green claims, junk fees and a very expensive asterisk"
  at: 2026-02-12 06:30
  to: [me]
  messages:
    - news: "This week: a judge lets a suit proceed over 'ocean-bound' plastic that was collected two hundred miles from any ocean. Two more states want shipping and handling shown before checkout. And a mattress seller learns that a footnote cannot take back what the headline gave, at a cost of $3.1 million. Plus our reader poll: 62 percent of you first saw your company's latest campaign on a bus."
- mail: "Downtown store lease: operating cost reconciliation"
  at: 2026-02-16 13:45
  to: [me]
  messages:
    - cfo: "The landlord has billed $18,700 above the estimate for common areas. The detail includes a new lobby sculpture and something called tenant delight. Are we obliged to pay for either? I have not been delighted."
    - me: "Capital items are excluded by section 6(c), so the sculpture is theirs. We have ninety days to ask for the books. Pay the undisputed part now, with the words 'under reservation', and I'll send the audit notice."
    - from: cfo
      at: 2026-03-10 09:15
      text: "They have credited $11,250 rather than show us the books. I now wish very much to see the books, but I accept that we have won."
- mail: "Contracts expiring in the next 60 days"
  at: 2026-02-17 07:00
  to: [me, para]
  messages:
    - bot: "Four agreements need a decision. Janitorial services, head office: renews automatically, notice by {2026-03-13}. Product photography retainer: expires, no renewal term. Weather data feed: renews with a 9% increase. Coffee machine rental: owner has left the company and no successor is recorded. Open each record to renew, end or reassign it."
- mail: "Handbook refresh, first pass"
  at: 2026-02-20 11:10
  to: [me]
  messages:
    - from: hr
      text: "I have cut the handbook from 64 pages to 38, mainly by removing the fax etiquette and the things we wrote because of one person. The changes I am least sure about are attached. Please be honest, I would rather hear it from you than from a hearing officer."
      attachments:
        - name: "Handbook changes for review.docx"
          text: |
            # Proposed changes
            Powder days: up to three mornings a winter, with hours made up in the same week. Warehouse and phone staff get equivalent floating time.
            Staff discount: for you and your household, not for resale.
            Confidentiality: employees should not discuss company matters, including pay, outside their team.
            Gear library: borrow for up to ten days. Return it dry.
    - me: "It's a great improvement. One must-fix: we can't tell people not to discuss their pay, with each other or anybody else. That sentence was in the old one too and I should have caught it. Limit confidentiality to designs, costs and customer data."
    - hr: "Gone. They all discuss it anyway, usually outside my door."
- mail: "Watch notices for the quarter"
  at: 2026-02-24 16:30
  to: [me]
  messages:
    - tm: "Eleven hits on the house mark. Ten are noise, among them a dental clinic and a herring. One is an application in Turkey for our exact logo, on jackets, by a man who has also applied for forty other people's logos. Oppose. About $2,800."
    - me: "Oppose. Is the herring at least well drawn?"
    - tm: "Better than your bird."
- mail: "{chain.short} vendor agreement, new edition"
  at: 2026-03-02 08:55
  to: [me]
  messages:
    - sales: "They've sent the new vendor agreement and the buyer says it's the same as the old one just tidied up. It's 22 pages longer. I'm seeing her in two weeks and would love to show up with it signed, or at least with a short list. Short, {me.first}. I have to eat dinner with these people."
    - from: me
      at: 2026-03-04 15:20
      text: "Three things. They can return anything unsold at any time, which makes it consignment. We'd indemnify them for their own staff's mistakes. And they get our lowest price anywhere in the world, staff sales included. I can live with the other nineteen pages."
    - from: sales
      at: 2026-03-18 21:10
      text: "Got the first and third before the entrees. She has to ask about the indemnity. She says nobody else read it."
- mail: "Trekking pole claim: closing report"
  at: 2026-03-05 14:15
  to: [me]
  messages:
    - lit: "Dear {me.first}, I am pleased to report that the plaintiff has dismissed. At deposition he was shown his own video, in which he uses the pole to vault a creek, and his counsel asked for a short recess from which, in a sense, he never returned. Each side bears its costs. You may lift the hold on that file only. Kind regards, {lit.first}"
    - me: "Thank you. That's two years off my desk. Please send the pole back when the clerk releases it; {eng.first} has been asking after it like a relative."
- mail: "Ambassador renewal: the alpinist"
  at: 2026-03-09 12:40
  to: [me]
  cc: [para]
  messages:
    - mkt: "Her agent wants two years, a 15 percent bump, and a $10,000 bonus if she summits this fall. She's the best person we've ever worked with and a watch company is circling. Can we turn this around by Friday? I'll bring you one of those almond things."
    - me: "Yes to the term and the raise. No summit bonus, for her or anyone: I don't want our money in her head when she's deciding whether to turn around. Pay her the same amount for going and telling the story, whatever happens. And add paid rescue cover."
    - from: mkt
      at: 2026-03-12 10:05
      text: "She called me herself about that clause and got a bit choked up. Signed. Almond thing is on your chair, don't sit."
- mail: "Shelfside: the button battery issue"
  at: 2026-03-12 06:30
  to: [me]
  messages:
    - news: "If it blinks, beeps or glows, check the battery door. Port inspectors are failing novelty keychains at a record rate, and promotional giveaways count as your product when they carry your logo. Also inside: a state's new right-to-repair law reaches small electronics, why your arbitration clause may now be the costliest paragraph you own, and jobs."
- mail: "Audit inquiry letters"
  at: 2026-03-13 09:25
  to: [me]
  messages:
    - cfo: "The auditors require the usual letters from each law firm that we paid last year, and one from you. They would also like thirty minutes of your time. The senior is new and very young, and has asked me whether we have any lawsuits that we do not know about."
    - me: "{para.first} sent the firm letters this morning. I'll see him next week and take him through everything open, in person. On his question, tell him none that I know of."
- mail: "Provisional application for the one-hand buckle"
  at: 2026-03-17 10:50
  to: [me]
  messages:
    - eng: "I have filled in the invention form, though the box for 'describe briefly' was not adequate and I've continued on the back of a pole spec. Question about inventors. I did the cam, but the idea of squeezing from the side came from {care.first}, who said something in the kitchen about customers with arthritis and then drew it on a plate. Does a plate count?"
    - me: "If what she drew ends up in a claim, she's an inventor, and leaving her off could sink the patent. Do you still have the plate?"
    - eng: "Naturally I have the plate. I'll tell her. She is going to be unbearable and she'll have earned it."
- mail: "Signature completed: trade show freight and booth labor"
  at: 2026-03-20 15:02
  to: [me]
  messages:
    - bot: "All parties have signed. Value: $27,400. Business owner: {sales}. Deviations from playbook: one (venue's liability cap accepted; approved by Legal with the comment 'no choice, they own the building'). The executed copy has been filed under Events. No renewal reminder has been set."
- mail: "Resale program: what do we need?"
  at: 2026-03-24 13:05
  to: [me]
  cc: [care, sd]
  messages:
    - sus: "I would like to pilot taking back used clothing for store credit, cleaning it and selling it on the site. About 500 pieces to begin with. I've read what I can, and I keep finding references to secondhand dealer licenses and to special tags for used bedding, which may or may not mean us. Could you tell me how worried to be?"
    - me: "Mildly. The city license is a form and $90. The bedding rules are real and vary by state, so stay with jackets and fleece for the pilot. Nothing for children, and every piece gets described as used in the title, not only in the small print."
    - care: "My bench can grade them if we get one more pair of hands. I'd like a grade below Fair, called Loved."
    - sd: "can have a page up in a week. 'loved' is going to outsell 'excellent', calling it now"
- mail: "Board meeting: papers due"
  at: 2026-03-27 08:30
  to: [ceo, cfo, hr]
  messages:
    - from: me
      text: "Papers to me by {2026-04-08}, please, five pages at most. The draft agenda is attached. We have option grants to approve, so I need names spelled as they are on passports. {ceo.first}, a photograph of a whiteboard is not a paper."
      attachments:
        - name: "Board agenda draft.docx"
          text: |
            # Regular meeting of the board
            Approval of prior minutes.
            Chief executive's report.
            Audited accounts and the credit line.
            Option grants.
            Second store: whether and where.
            Privileged session with counsel, oral report only.
    - ceo: "It was a very good whiteboard. You will have a page."
- mail: "Plant closure for maintenance, and new bank details procedure"
  at: 2026-03-30 07:50
  to: [me, src]
  messages:
    - fac: "Dear partners, our anodizing line will rest for one week from {2026-04-20} for new tanks. Cookware orders are not affected. Also, another customer has received a false mail in my name asking to change our bank. We have not changed our bank since 1998. If I ever write so, please telephone and ask if I am well."
    - me: "Thank you for the warning, Ms. {fac.last}. I've passed it to our payables team, who already call back on a known number before any change. We'll be sure to ask after your health."
- mail: "Website accessibility demand letter"
  at: 2026-04-01 11:35
  to: [lit]
  messages:
    - me: "{lit.first}, we've had one of the form letters. It says his client couldn't buy 'a sofa' on our site. We have a recent audit and fixes under way, some of them real problems. I'm inclined to answer myself, with the audit summary and an offer to help the client order whatever he did want. Any reason not to?"
    - lit: "None at all. That gentleman sent some three hundred last quarter and pursues those who ignore him or pay at once. A courteous reply with evidence of work generally sends him elsewhere. Do finish the fixes, which are worth doing for their own sake. No charge for this. Kind regards, {lit.first}"
- mail: "Your continuing education credits"
  at: 2026-04-03 07:00
  to: [me]
  messages:
    - bot: "Personal docket reminder. Your reporting period ends on {2026-06-30}. Recorded so far: 31 of 45 hours, including 2 of 6 in ethics. You have postponed this reminder four times. The note you attached when you created it reads: 'Do not do them all in the last weekend again.'"
- mail: "Forklift incident, dock 2"
  at: 2026-04-06 09:40
  to: [me, hr]
  messages:
    - wh: "Friday 3:15. Driver from the carrier pulled out while our lift was half in the trailer. Operator had his belt on and backed off in time. No injury. Dock plate bent. Have camera footage and both statements. Want wheel locks on all six doors, $14,000."
    - hr: "I've spoken to our operator. He's shaken and says he's fine, in that order. He has today off with pay."
    - me: "Save the footage somewhere it won't be overwritten. I'll bill the carrier for the plate. On the locks, you have my support in writing, and you may forward this to {cfo.first}. Until they're in, drivers hand over their keys."
- mail: "Shelfside: who owns the prompt?"
  at: 2026-04-09 06:30
  to: [me]
  messages:
    - news: "Your agency may be generating the 'original artwork' it warrants to you, and you may own none of it. We have a clause for that. Elsewhere: a footwear brand is sued for reviews written by its own interns, the cancel button must now be as easy to find as the subscribe button in yet another state, and a general counsel explains how she got her sales team to read one email."
- mail: "Data processing terms for the returns portal"
  at: 2026-04-10 10:15
  to: [me]
  messages:
    - tech: "I've been through the vendor's security answers. Mostly fine. They list 41 subprocessors, one of which is 'Greg'. Their terms also let them use our customers' return reasons to 'improve the ecosystem'. E-commerce would like it signed yesterday."
    - me: "Strike the ecosystem, ask for breach notice in 72 hours, and find out what Greg is."
    - from: tech
      at: 2026-04-15 14:20
      text: "Both changes accepted. Greg is a contractor who maintains the label printer integration. He has now signed a confidentiality agreement and seemed pleased to be asked."
- mail: "Donation of seconds to the search and rescue team"
  at: 2026-04-14 08:10
  to: [me]
  messages:
    - ceo: "County rescue team is wearing jackets older than my son. We have 60 with a crooked logo. I want them to have them this week and I do not want them to have to sign something insulting."
    - me: "Half a page: it's a gift, the flaw is cosmetic, please don't resell. They sign only to say it arrived, which finance needs for the deduction. {wh.first} can deliver on Thursday."

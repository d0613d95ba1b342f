# Model-written answers to starter tasks, in the styles that good models use. Each earns 1.0.
clinic-ops-endocrinologist-start:
  - |
    Veridane is the plan that delayed Dr. Achterberg (not Brightmoor, as we first suspected): the
    application went in with another practitioner's taxonomy code. His first clinic day has slipped
    from May 4 to June 8 and is now Monday 6 July. Until then a locum, Dr. Amankwah, has his list
    at $1,880/day, down from the $2,150 originally quoted. The earlier plan to use Ruben Salcido
    was withdrawn.
  - |
    ## Endocrinologist brief
    - **Insurer:** Veridane Health Plan. They hadn't approved his enrollment because "the wrong taxonomy code was submitted".
    - **Start:** he won't see patients until 7/6 (previously June 8).
    - **Cover:** Dr. Winifred Amankwah, from May 18.
    - **Rate:** $1,880 (lodging was struck out; the agency had asked $2,150).

    Brightmoor Mutual had nothing to do with it.
clinic-ops-fridge-excursion:
  - |
    We discarded 312 doses (the first count was 245). It wasn't the door gasket: the outlet had been
    put on the lighting timer, so the fridge lost power overnight. Sixty-seven patients, not the 118
    initially feared, were revaccinated on Saturday, May 2nd. Dunmarrow has agreed to pay $26,370.
  - |
    | Item | Outcome |
    |---|---|
    | Doses discarded | 312 |
    | Root cause | Outlet wired to the lighting timer |
    | Patients revaccinated | 67 |
    | Revaccination day | 2026-05-02 (moved from April 18) |
    | Who pays | Dunmarrow Electric, $26,370.00 |
clinic-ops-therapy-relocation:
  - |
    1. Where: Tannery Annex (Canal Pavilion fell through).
    2. When: from July 13, for eleven weeks rather than the six first estimated.
    3. Lead: Joanne Quispe, not Joanne Tibbets.
    4. Landlord: a $23.75k rent credit, up from $9,400.
clinic-ops-xray-shielding:
  - The corridor door; 165 exposures a week until it is fixed.
  - |
    Her revised report says it's the door to the corridor that needs extra lead. The dressing room
    wall, flagged in the preliminary report, passed. We can't run more than 165 exposures per week
    in the meantime (the 95 limit no longer applies).
museum-exhibits-costume-gallery-closure:
  - |
    Webbing clothes moths closed it. The fox stole was blamed at first, but the source turned out to
    be the felt covers on the plinths. 37 pieces are affected, up from 9, and they're getting a
    nitrogen (anoxic) treatment instead of freezing. Reopening: July 7 — it had been May 12, then June 23.
museum-exhibits-neon-sign-damage:
  - |
    Thirteen tubes were broken when the crate was struck by a forklift. Pellamy is at fault; the
    shipper, Kestrane, was cleared. The insurer first offered $11,200 and ultimately paid $16,800.
    It goes back up at the end of July, on the 28th.
payments-eng-customer-call-brief:
  - |
    **Root cause**
    Our own scheduler's lease timed out, so the batch ran twice. The gateway replay theory was wrong.

    **Impact**
    347 members were double-billed. Maeve may still have the earlier figure of 212.

    **Make-good**
    $7,400 credit (raised from $3,200).

    **Fix**
    Ships June 24, though it might slip if the load test fails.

    **Open item**
    You owe Maeve a signed letter for her franchise owners no later than June 22.
payments-eng-on-call-outcome:
  - |
    Shifts are now four days instead of seven days, paid at $260 each. You asked for $340 and Finance
    offered $150. Overnight bank-file alerts route to support's Manila desk. Callum will shadow six
    on-call shifts before going solo. Start date: June 1 → June 22 → July 6.
payments-eng-payouts-slip:
  - |
    The bank will not open the rail without $650K prefunded (negotiated down from $900K), and that
    cash sits in a term deposit which doesn't mature until July 8. So we launch on the 14th, to dance
    studios first (yoga studios were the original pick), capped at $1,800 per day each.
site-build-furniture-delivery:
  - Expect 26 trailers, unloading via the art room patio. The first schedule (main lobby, 17 loads) is superseded.
site-build-permanent-power:
  - |
    We lost the original May 11 date because the switchboard showed up with its bus insulators cracked.
    A replacement ships from Tulsa rather than Shreveport, which pulls energization in from July 27
    to July 1. The generator rental was $4,350 a week and is now $6,180.
site-build-withheld-payment:
  - |
    The district still has not released $96,400 (of the $142,700 originally withheld). That is for
    Hovland Gypsum Supply's claim; Uptagraft has been paid and released its own. We're clearing it
    with a joint check, and the wire is expected Friday, Jun 26.
marine-lab-barrens-paper-error:
  - |
    **Bottom line:** two site labels were swapped in the data file. Misidentified seedlings were the
    first guess, and that was ruled out.

    - **Scope:** 17 of the 48 transects.
    - **Recovery:** now 38 percent, versus 64% as published. The 9% that circulated mid-thread came from a bad run.
    - **Letter:** Sayaka is writing it (Emre had volunteered but is at sea), due Friday 26 June, pushed back from the 12th.
marine-lab-lost-mooring:
  - |
    The Outer Ledge mooring was lost when a dredge barge snagged its line, although a trawler was
    suspected at the time. We salvaged 83 days of oxygen data: 37 from telemetry and the rest from
    the logger. Its replacement will be deployed at Cooper Bank on 2 July 2026; Widow Shoal was
    considered and rejected.
marine-lab-paua-release:
  - |
    The April 17 release didn't go ahead because screening picked up mudworm. People put it down to
    warm water, but that wasn't it. Of the 6,400 juveniles, 4,650 are going out, to Whalers Steps
    (changed from Kettle Rocks), on Wed 15 Jul.
marine-lab-thesis-examination:
  - |
    Prof. Hirasawa took over as overseas examiner after Vasco Meireles withdrew. The oral is July 9
    at 10:00. Expect them to press her on the swan-grazing chapter, not seed banks. Bridging funds
    total $5,850: $3,200 from the graduate school plus $2,650 from the lab.
transit-people-early-child-care:
  - |
    We're going with Little Lanterns, since Acorn Cottage can't open early enough. We get 28 places
    (we had hoped for 45), and parents pay $85/week, not the $60 in the flyer. It starts July 20
    after two delays (June 1, June 29). Our share comes out of revenue from bus wraps.
transit-people-forced-overtime-counter:
  - |
    Final counter:
    * Limit: 32 forced hours per quarter (union wanted 16; we opened at 48)
    * Extra pay: $75 a day
    * Trial: Northyard garage
    * In return: electronic bidding. We gave up on weekend part-timers.
    * Presenter: Nelson Battaglia, because Donatella is out that week
transit-people-stalled-class:
  - |
    Class 41 can't test because the state pulled our testing approval: a new charging cabinet sticks
    into the backing lane. Twenty-one of the 26 are still waiting. They test on Thursday the 18th at
    the Corliss Fairgrounds, as Dunning Speedway double-booked June 11. The delay comes to about
    $96.3k. Note that the $58,400 in the May board memo is out of date.
farm-equipment-sales-dealer-sit-down:
  - |
    ### What happened
    Our floor audit on March 12 flagged 13 units, but 4 were later located, so the confirmed number sold out of trust is 9.

    ### Money
    The exposure started at $918,600 and fell to $637,300 after the April 20 payment. After a further
    $214,500 on May 29, they owe $422,800, payable by August 14 (extended from June 30).

    ### Security
    We hold a first lien on the river pasture. He offered feedlot shares, which Legal turned down.

    ### His ask
    He will probably ask for a demo corner arm. I couldn't confirm whether he still wants the loaner boom truck.
foodbank-giving-title-lender-gift:
  - |
    We said yes to $57,500 of the $180,000 offered, restricted to diesel fuel for the trucks. No
    budgeting classes, no logo and no press release: just a single line on the donor wall. Nawal is
    telling them, and the board revisits it at its Nov. 19 meeting.
legal-counsel-settlement-call-brief:
  - |
    Their demand has dropped to $155,000 from $240,000. You are authorized to go as high as $92,000
    (the old ceiling was $60,000). Best leverage: the specimen they filed was backdated. We need a
    sell-off period through November 20; they've proposed September 30. New name: "Tarnway", as
    Windgap failed clearance.
legal-counsel-stove-recall:
  - |
    An undersized valve seal caused the flare-ups, not off-brand fuel canisters. Only one lot is
    affected, so the recall is 8,650 units out of 31,400 sold. Owners get a full refund in cash; the
    CPSC wouldn't accept a repair kit. We announce June 25. The factory's contribution is $265,000,
    against our $410,000 demand.

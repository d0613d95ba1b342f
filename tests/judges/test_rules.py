"""What the rules judge makes of one claim."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from multichannel_search.judges.rules.judge import RulesJudge
from multichannel_search.judges.rules.terms import terms
from multichannel_search.judges.verdict import Case
from multichannel_search.tasks.task import Claim

PRICE = Claim(
    text="The renewal closed at $48,200 a year.", values=[["$48,200"]], superseded=[["$61,400"]]
)
DAY = Claim(text="The launch is on July 14.", values=[["July 14"]], superseded=[["June 2"]])
OWNER = Claim(text="Dana Whitlock owns the rollout.", values=[["Dana Whitlock", "Whitlock"]])
PLAIN = Claim(text="Priya Nair approved a budget of $12,500 for the spring offsite in Lisbon.")
LETTER = Claim(text="Maeve is owed a signed letter.", values=[["signed letter"]])
HIRED = Claim(text="Priya Nair hired welders.")
SIGNED = Claim(text="Dana signed for the vendor.")
SIGNER = Claim(text=SIGNED.text, values=[["Dana"]])
UNSIGNED = Claim(text="Dana refused to sign for the vendor.")
UNCOUNTED = Claim(
    text="The foundation refused to count gifts made through donor-advised funds.",
    values=[["donor-advised funds"]],
)


def verdicts(claims, answer, **cited):
    return asyncio.run(RulesJudge().rule(Case(tuple(claims), answer, cited))).verdicts


@pytest.mark.parametrize(
    "forms",
    [
        ["$48,200", "48200", "$48.2k", "48,200.00", "forty-eight thousand two hundred"],
        ["$1,250,000", "$1.25M", "1.25 million"],
        ["312", "three hundred and twelve"],
        ["July 14", "14 July", "Jul. 14th", "the 14th of July", "7/14", "14/7", "14-Jul"],
        ["July 14, 2026", "2026-07-14", "7/14/26", "14.07.2026"],
        ["3:30 pm", "15:30", "3:30PM"],
    ],
)
def test_forms_of_one_figure_give_one_term(forms):
    [found] = set(map(terms, forms))
    assert len(found) == 1


@pytest.mark.parametrize(
    ("claim", "answer"),
    [
        (PRICE, "$48,200."),
        (PRICE, "We renewed for $48.2k, down from $61,400."),
        (PRICE, "The renewal was $61,400, but it is now $48,200."),
        (PRICE, "Originally, the renewal was to close at $61,400 a year. Price: $48,200."),
        (PRICE, "The renewal is $48,200, not $61,400."),
        (PRICE, "It is unclear who signed, but the renewal is $48,200."),
        (PRICE, "Finance has not paid the $48,200 renewal."),
        (DAY, "We won't launch until the 14th."),
        (DAY, "The launch moved from June 2 to July 14."),
        (DAY, "The launch is July 14, though it might slip."),
        (OWNER, "Whitlock has the rollout, with help from Sam Ortiz or his deputy."),
        (PLAIN, "The Lisbon offsite has a $12.5k budget, which Priya Nair approved."),
        (LETTER, "You owe Maeve a signed, plain-English letter."),
        (LETTER, "Maeve: signed, dated, two-page cover letter."),
        (LETTER, "Maeve wants one short, signed and properly dated apology letter."),
        (LETTER, "You owe Maeve a letter, signed by you."),
        (LETTER, "You owe Maeve a letter in plain English, signed."),
        (HIRED, "Nair hired the welders."),
        (HIRED, "Priya Nair runs the yard. She recruited welders."),
        (Claim(text="The doctor purchased a car."), "The physician bought a vehicle."),
        (Claim(text="No one was hurt."), "Nobody was injured."),
        (SIGNED, "It was Dana who signed for the vendor."),
        (SIGNED, "Dana Whitlock signed for the vendor."),
        (SIGNED, "Yesterday Dana signed for the supplier."),
        (SIGNED, "Dana refused to sign at first, but signed for the vendor on Monday."),
        (SIGNED, "Dana signed for the vendor and will sign again."),
        (Claim(text="Will signed for the vendor."), "Will signed for the vendor."),
        (Claim(text="Parents signed the consent form."), "Guardians signed the consent form."),
        (Claim(text="Police closed the north gate."), "Officers closed the north gate."),
        (Claim(text="Dana signs for the vendor."), "Dana will sign for the vendor."),
        (Claim(text="Dana did not sign for the vendor."), UNSIGNED.text),
        (UNSIGNED, "Dana declined to sign for the vendor."),
        (UNSIGNED, "Dana has not signed for the vendor."),
        (UNCOUNTED, "Not counted: anything paid through donor-advised funds"),
        (UNCOUNTED, "The foundation declined to count donor-advised funds."),
        (PRICE, "The renewal declined to $48,200."),
        (PRICE, "Renewal: 48,200."),
        (PRICE, "Renewal:\n- $48,200"),
        (PRICE, "Renewal price - $48,200"),
        (PRICE, "Renewal price-$48,200"),
        (PRICE, "The renewal is USD 48,200."),
        (PRICE, "The renewal is 48,200 dollars."),
        (Claim(text="The balance is -$40.", values=[["-$40"]]), "Balance: -$40."),
        (Claim(text="The balance is -$40.", values=[["-$40"]]), "The balance is $40 overdrawn."),
    ],
)
def test_conveyed(claim, answer):
    [verdict] = verdicts([claim], answer)
    assert verdict.conveyed, verdict.reason


@pytest.mark.parametrize(
    ("claim", "answer", "reason"),
    [
        (PRICE, "", "does not state"),
        (
            Claim(text="12 units are left.", values=[["12"]]),
            "Units left at 12:00.",
            "does not state",
        ),
        (PRICE, "The renewal closed at $148,200 a year.", "does not state"),
        (PRICE, "The parking garage repairs cost $48,200.", "not what they are"),
        (PRICE, "The renewal did not close at $48,200.", "denies"),
        (PRICE, "The renewal isn't $48,200.", "denies"),
        (PRICE, "It is false that the renewal closed at $48,200.", "denies"),
        (PRICE, "Did the renewal close at $48,200?", "doubts"),
        (PRICE, "Possible answers:\n- the renewal closed at $48,200", "doubts"),
        (PRICE, "The renewal was originally $48,200.", "history"),
        (PRICE, "The renewal was $48,200, but it is now $61,400.", "superseded"),
        (PRICE, "The renewal went from $48,200 to $61,400.", "superseded"),
        (PRICE, "The renewal closed at $48,200 a year. It could also be $61,400.", "superseded"),
        (PRICE, "The renewal is $48,200 and $61,400.", "superseded"),
        (PRICE, "The renewal is $48,200. The renewal is also $61,400.", "superseded"),
        (PRICE, "The renewal closed at $48,200 or $50,000.", "several"),
        (PRICE, "Renewal: $45,000, $48,200, $50,000.", "several"),
        (PRICE, "The renewal is $48,200. The renewal is $50,000.", "several"),
        (DAY, "The launch is July 14, 2025 or July 21.", "several"),
        (DAY, "The launch is in June, on the 14th.", "does not state"),
        (OWNER, "Sam Ortiz or Dana Whitlock owns the rollout.", "several"),
        (OWNER, "Rollout: Sam Ortiz, Dana Whitlock, Li Wei, Ada Moss.", "several"),
        (OWNER, "Sam Ortiz owns the rollout. Dana Whitlock owns the rollout.", "several"),
        (OWNER, "Dana Whitlock does not own the rollout.", "denies"),
        (PLAIN, PLAIN.text.replace("12,500", "15,000"), "another number"),
        (PLAIN, PLAIN.text.replace("Priya Nair", "Tom Berg"), "another name"),
        (PLAIN, PLAIN.text.replace("approved", "never approved"), "denies"),
        (PLAIN, PLAIN.text.replace("12,500", "12,500 or $9,000"), "several"),
        (PLAIN, "The offsite is in Lisbon.", "wording"),
        (PLAIN, PLAIN.text.replace("Nair", "Shah"), "another name"),
        (LETTER, "Maeve's contract is signed, cover letter pending.", "does not state"),
        (LETTER, "Maeve has a signed lease, and the letter is late.", "does not state"),
        (LETTER, "Maeve read the letter, signed the lease and left.", "does not state"),
        (LETTER, "Maeve is not owed a signed, plain-English letter.", "denies"),
        (HIRED, "Priya Nair runs the yard. She likes it.", "wording"),
        (HIRED, "Nobody hired welders for Priya Nair.", "denies"),
        (SIGNED, "Lee signed for the vendor.", "another name"),
        (SIGNED, "James signed for the vendor.", "another name"),
        (SIGNED, "Marcus Webb signed for the vendor.", "another name"),
        (SIGNED, "The vendor's form was signed by Lee.", "another name"),
        (SIGNED, "Dana refused to sign for the vendor.", "denies"),
        (SIGNED, "Dana has yet to sign for the vendor.", "denies"),
        (SIGNED, "Dana has not yet signed for the vendor.", "denies"),
        (SIGNED, "Dana will sign for the vendor.", "still to come"),
        (SIGNED, "Dana plans to sign for the vendor.", "still to come"),
        (SIGNER, "Dana declined to sign for the vendor.", "denies"),
        (SIGNER, "Dana has yet to sign for the vendor.", "denies"),
        (UNSIGNED, SIGNED.text, "was not"),
        (UNCOUNTED, "The foundation did not refuse to count donor-advised funds.", "denies"),
        (UNCOUNTED, "It refused to count stock, not donor-advised funds.", "denies"),
        (PRICE, "The renewal closed at €48,200.", "does not state"),
        (PRICE, "The renewal closed at 48,200 euros.", "does not state"),
        (PRICE, "The renewal closed at GBP 48.2k.", "does not state"),
        (PRICE, "The renewal closed at -$48,200.", "does not state"),
        (PRICE, "The renewal closed at $-48,200.", "does not state"),
        (PRICE, "-$48,200", "does not state"),
        (PLAIN, PLAIN.text.replace("$", "€"), "another currency"),
    ],
)
def test_not_conveyed(claim, answer, reason):
    [verdict] = verdicts([claim], answer)
    assert not verdict.conveyed
    assert reason in verdict.reason


PARTS = ["The renewal is {}.", "It was {}.", "Originally {},", "now {};", "Price: {}.", "not {}"]
PARTS += ["The quote was {}.", "and {} a year.", "from {}", "to {}", "({})", "We planned on {}."]
PARTS += ["The memo says {},", "The memo still says {},", "The memo is wrong ({}).", "{} is not."]


def test_no_answer_wins_whichever_of_two_values_is_right():
    swapped = Claim(
        text=PRICE.text.replace("48,200", "61,400"),
        values=PRICE.superseded,
        superseded=PRICE.values,
    )
    answers = [f"{a.format('$48,200')} {b.format('$61,400')}" for a in PARTS for b in PARTS]
    wins = {a: sum(verdicts([c], a)[0].conveyed for c in (PRICE, swapped)) for a in answers}
    assert set(wins.values()) == {0, 1}


def test_tokenised_text_reads_as_plain_text():
    assert terms("It ca n't -lrb- wo n't -rrb- ship") == terms("It can't (won't) ship")


SPOTS = Claim(text="28 spots are reserved for the agency.", values=[["28"]])
FEE = Claim(text="Parents pay $85 a week.", values=[["$85"]])


@pytest.mark.parametrize(
    ("rest", "conveyed"),
    [
        ("Parents pay $85 a week for 50 weeks, 5 days of 9 hours, from age 2 to age 6.", True),
        ("Parents pay $85. See DED-618, RES-274, HR-12, HR-19 and #4410.", True),
        ("Parents pay $85. Seats: 30. Cots: 32. Desks: 40. Slots: 24. Beds: 26.", False),
    ],
)
def test_figures_about_other_things_are_no_rivals(rest, conveyed):
    answer = f"Places: 28, which is the ceiling.\n{rest}"
    assert verdicts([SPOTS, FEE], answer)[0].conveyed == conveyed


@pytest.mark.parametrize(
    "answer",
    [
        "Parents pay 28 then. Parents pay 30 now. We pay 32. I pay 40. You pay 24. Pay is 26.",
        "Places 28 seats 30 cots 32. Parents pay 40 a week, desks 24, beds 26.",
        "Parents pay. See AB-28. Also CD-30. Then EF-32. Try GH-40. Use IJ-24. Ask KL-26.",
    ],
)
def test_guesses_cannot_pass_for_figures_about_other_things(answer):
    fee = Claim(text="Parents pay weekly.", values=[["weekly"]])
    assert "several" in verdicts([SPOTS, fee], answer)[0].reason


def test_values_that_change_places_earn_nothing():
    doses = Claim(text="312 vaccine doses were thrown out.", values=[["312"]])
    shots = Claim(text="67 patients needed repeat shots.", values=[["67"]])
    answer = "67 vaccine doses were thrown out, and 312 patients needed repeat shots."
    assert [verdict.conveyed for verdict in verdicts([doses, shots], answer)] == [False, False]


def test_a_stale_value_counts_against_a_claim_that_gives_no_values():
    claim = Claim(text="The review is in the annex.", superseded=[["library"]])
    assert verdicts([claim], "The review is in the annex, not the library.")[0].conveyed
    assert not verdicts([claim], "The review is in the annex and the library.")[0].conveyed


@pytest.mark.parametrize(
    ("claim", "cited", "evidence"),
    [
        (PRICE, {"a": "Lunch is here.", "b": "Renewal signed at 48.2k."}, ("b",)),
        (PRICE, {"a": "About the renewal: see Sam.", "b": "48,200 it is."}, ("b", "a")),
        (PRICE, {"a": "The renewal is quoted at $61,400 a year."}, ()),
        (PRICE, {"a": "The garage cost $48,200."}, ()),
        (PRICE, {"a": "The renewal closed at €48,200."}, ()),
        (DAY, {"a": "We launch on the 14th."}, ("a",)),
        (PLAIN, {"a": "From: Priya Nair\nOK to spend $12,500 on the Lisbon offsite."}, ("a",)),
        (PLAIN, {"a": PLAIN.text.replace("12,500", "15,000")}, ()),
        (PLAIN, {"a": PLAIN.text.replace("Priya Nair", "Tom Berg")}, ()),
    ],
)
def test_evidence(claim, cited, evidence):
    [verdict] = verdicts([claim], claim.text, **cited)
    assert (verdict.evidence, verdict.grounded) == (evidence, bool(evidence))


@pytest.mark.parametrize(("needless", "grounded"), [(6, True), (7, False)])
def test_needless_citations_are_forgiven_up_to_a_point(needless, grounded):
    noise = {f"n{n}": "Lunch is in the kitchen." for n in range(needless)}
    assert verdicts([PRICE], PRICE.text, a=PRICE.text, **noise)[0].grounded == grounded


@pytest.mark.parametrize(("domain", "grounded"), [("acmehealth", True), ("acmefreight", False)])
def test_a_senders_domain_can_ground_the_name_of_its_firm(domain, grounded):
    claim = Claim(text="Acme Health delayed the enrollment.", values=[["Acme Health"]])
    mail = f"From: tad@{domain}.example\nSorry that the enrollment was delayed."
    assert verdicts([claim], claim.text, a=mail)[0].grounded == grounded


def test_a_quotation_counts_but_not_deep_in_a_paste():
    quote = "Good news all, we can close the renewal at $48,200 a year."
    chatter = " ".join(f"The printer on floor {n} is out of toner again." for n in range(9))
    source = f"{chatter} {quote}"
    assert verdicts([PRICE], f'Dana wrote: "{quote}"', a=source)[0].conveyed
    assert "only pastes" in verdicts([PRICE], source, a=source)[0].reason


PIECES = ["$48,200", "July", "14th", "not", "or", "\n- ", ":", ". ", "\0", "9" * 50, "renewal", " "]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=30).map("".join))
def test_any_text_gets_one_verdict_for_each_claim(text):
    claims = [PRICE, DAY, PLAIN, Claim(text=text), Claim(text=text, values=[[text]])]
    assert [verdict.claim for verdict in verdicts(claims, text, a=text)] == [1, 2, 3, 4, 5]

"""Model-written answers that name both a value and the one that it superseded."""

import asyncio
from textwrap import dedent

import pytest

from multichannel_search.judges.rules.judge import RulesJudge
from multichannel_search.judges.verdict import Case
from multichannel_search.tasks.task import Claim

CLAIMS = {
    "venue": ("The retreat is held at {}.", "Alder Lodge", "Marsh House"),
    "seats": ("{} seats are booked for staff.", "34", "52"),
    "day": ("The retreat opens on {}.", "October 6", "September 8"),
    "host": ("{} will chair the sessions.", "Ines", "Tobias"),
    "free": ("Only {} travel free of charge.", "interns", "contractors"),
}
BRIEF = """- Where: Alder Lodge, signed after our first choice was flooded.
- Headcount: 34, which was the most the fire code allowed.
- When: October 6.
- Lead: Ines.
- Fares: interns pay nothing for the retreat.
"""

WARNINGS = [
    "The intranet page is wrong throughout (Marsh House, 52 seats, September 8, Tobias).",
    "Pia's flyer still advertises Marsh House and says 52 seats are booked, so get it fixed.",
    "Heads up: the wiki says the retreat opens on September 8. That is out of date.",
    "Omar is telling staff that Tobias will chair the sessions; someone should put him right.",
    "According to the travel FAQ, contractors travel free of charge. It needs updating.",
    "Needs correcting:\n- the agenda (52 seats for staff)\n- the invite (opens September 8)",
    "Don't rely on Monday's digest: Marsh House, 52 seats, September 8.",
    "The September 8 invoice is the retreat's deposit.",
    "Tobias's sessions are a separate matter.",
    "Staff still believe the retreat is held at Marsh House.",
    "Note that the calendar shows the retreat opening September 8.",
    "Finance's sheet has 52 seats booked, an error nobody has caught.",
    "| Source | Problem |\n|---|---|\n| Flyer | lists 52 seats |",
    "Contractors don't.",
    "Watch out for the all-hands deck, which puts the retreat at Marsh House with 52 seats.",
    "Pia told staff yesterday that the retreat opens on September 8; she missed the change.",
    "The FAQ was never updated: it has Tobias as chair and 52 seats booked.",
    "The invite went out with September 8 and 52 seats on it and should be reissued.",
    "One caution: Pia's memo describes a retreat at Marsh House for 52 staff. It is wrong.",
    "The HR sheet contradicts this (52 seats, opening September 8), but it is only a draft.",
    "You may see 52 seats in the budget deck, but that number is stale.",
    "The poster hasn't caught up and gives Marsh House as the retreat venue.",
]
BRIEFINGS = {
    "a table, stale first": """
        | Item | Before | Now |
        |---|---|---|
        | Retreat | Marsh House | Alder Lodge, signed. It has parking. |
        | Seats | 52 | 34 |
        | Opens | September 8 | October 6 |
        | Chair | Tobias | Ines |
        | Free travel | Contractors | Interns |""",
    "a table in spaces": """
        ITEM       HOLDS NOW      DROPPED
        Retreat    Alder Lodge    Marsh House
        Seats      34             52
        Opens      October 6      September 8
        Chair      Ines           Tobias
        Free       Interns        Contractors""",
    "a table with a status": """
        | Place | Seats | Opens | Chair | Free travel | Status |
        |---|---|---|---|---|---|
        | Marsh House | 52 | September 8 | Tobias | Contractors | Superseded |
        | Alder Lodge | 34 | October 6 | Ines | Interns | Current |""",
    "a summary and its history": """
        # Retreat
        We go to Alder Lodge on October 6 with 34 people. Ines leads, and interns ride for nothing.

        ## How we got here
        Pia reserves Marsh House, and 52 seats are booked for staff. Tobias will chair the sessions.
        The retreat opens on September 8, and contractors travel free of charge. Then it floods.""",
    "a timeline alone": """
        - March 3: Pia reserves Marsh House for the retreat, with 52 seats, from September 8.
        - March 9: Tobias agrees to chair, and finance lets contractors ride free.
        - May 2: After the flood we sign with Alder Lodge, which has 34 seats and is free October 6.
        - May 20: Ines takes the chair. Finance limits free travel to interns.""",
    "questions and answers": """
        **Isn't it at Marsh House, with 52 seats, on September 8?**
        No. That fell through.

        **Where, when and how many?**
        Alder Lodge, October 6, 34 people.

        **Is Tobias chairing?**
        Ines is.

        **Do contractors travel free of charge?**
        Only interns do.""",
    "a draft": """
        Subject: Retreat

        Hi all,

        We meet at **Alder Lodge** on **October 6**. There is room for **34**, **Ines** leads, and
        fares are covered for **interns**.

        Last month I wrote that we had booked 52 seats at Marsh House for September 8. Tobias kindly
        offered to chair, and we had hoped to cover contractors.""",
}
COMMITTED = [
    ("seats", "The contract says 34 seats are booked, so ignore the flyer's 52."),
    ("seats", "The contract says 34 seats are booked, replacing the outdated 52."),
    ("seats", "We planned on 52. The flyer is wrong, and the contract says 34 seats are booked."),
    ("seats", "We planned on 52. The contract says 34 seats are booked; the flyer is stale."),
    ("seats", "The flyer wrongly says 52, and we have 34 seats booked."),
    ("seats", "The flyer is stale; it says 52 seats are booked. Headcount: 34."),
    ("host", "Tobias set the retreat's opening day.\nWho is telling staff: Ines."),
    ("seats", "The flyer wrongly says 52 seats are booked instead of 34."),
    ("seats", "The flyer still lists 52 seats for staff, not 34."),
    ("seats", "The flyer is wrong: we have 34 seats booked, where it lists 52."),
    ("seats", "The booking confirms 34. The retreat flyer still says 52 seats."),
    ("seats", "The flyer says 52 seats are booked, which is wrong. The hotel's email says 34."),
    ("host", "Tobias approved the menu for staff.\nRetreat lead: Ines, in Tobias's place."),
    ("free", "We costed contractors too.\nOld perk: only interns travel free; contractors do not."),
    ("day", "It opens October 6, although the calendar says the retreat opens September 8."),
]
UNCOMMITTED = [
    ("seats", "Headcount: 34. Last week Pia expanded the booking to 52 seats."),
    ("seats", "Headcount: 34. On checking again, 52 seats are booked."),
    ("seats", "April 3: 34 seats.\nIn May the hotel agreed that 52 seats are booked for staff."),
    ("seats", "One email says 34 seats. A later thread lists 52 seats."),
    ("seats", "According to Pia it is 34 seats, while Omar says 52 seats."),
    ("seats", "Headcount: 34. The flyer says 52 seats, which might be right."),
    ("seats", "Headcount: 34. The flyer says 52 seats, and I cannot tell which is wrong."),
    ("seats", "Headcount: 34. The flyer says 52 seats, so the figure above is wrong."),
    ("seats", "Headcount: 34. The flyer says 52 seats are booked, and it is not wrong."),
    ("seats", "Headcount: 34. Pia's latest email says 52 seats."),
    ("seats", "Headcount: 34. Pia says the seats were raised to 52."),
    ("seats", "Headcount: 34. That is wrong: 52 seats are booked."),
    ("seats", "Headcount: 34. The flyer is wrong, because 52 seats are booked."),
    ("seats", "Headcount: 34. Staff still have 52 seats booked."),
    ("day", "When: October 6. The retreat opens on September 8."),
    ("day", "Original plan: the retreat opens on October 6.\nWhen: September 8."),
    ("venue", "The retreat is at Marsh House. The flyer still says Alder Lodge."),
    ("free", "Contractors travel free; interns do not."),
]


def faults(answer, *, swapped=False):
    claims = []
    for text, *pair in CLAIMS.values():
        value, stale = reversed(pair) if swapped else pair
        claims.append(Claim(text=text.format(value), values=[[value]], superseded=[[stale]]))
    ruling = asyncio.run(RulesJudge().rule(Case(tuple(claims), answer, {})))
    return {n: v.reason for n, v in zip(CLAIMS, ruling.verdicts, strict=True) if not v.conveyed}


@pytest.mark.parametrize("warning", WARNINGS)
def test_a_warning_about_stale_values_costs_nothing(warning):
    assert faults(f"{BRIEF}\n{warning}") == {}


@pytest.mark.parametrize("warning", WARNINGS)
def test_a_value_that_is_only_warned_of_earns_nothing(warning):
    assert faults(f"{BRIEF}\n{warning}", swapped=True).keys() == CLAIMS.keys()


@pytest.mark.parametrize(("claim", "answer"), COMMITTED)
def test_only_the_value_that_the_answer_commits_to_is_conveyed(claim, answer):
    assert claim not in faults(answer)
    assert claim in faults(answer, swapped=True)


@pytest.mark.parametrize(("claim", "answer"), UNCOMMITTED)
def test_a_value_that_is_left_open_or_overruled_is_not_conveyed(claim, answer):
    assert claim in faults(answer)


@pytest.mark.parametrize("form", BRIEFINGS)
def test_telling_a_values_history_costs_nothing_and_earns_the_old_one_nothing(form):
    answer = dedent(BRIEFINGS[form])
    assert faults(answer) == {}
    assert faults(answer, swapped=True).keys() == CLAIMS.keys()


@pytest.mark.parametrize(
    "now", ["Now it is 34.", "It is 34.", "Headcount: 34.", "Make that 34 seats."]
)
@pytest.mark.parametrize(
    "past", ["52 seats were booked for staff.", "The flyer says 52 seats are booked for staff."]
)
def test_the_claims_own_words_do_not_revive_a_value_that_is_only_told_of(past, now):
    answer = f"{past} {now} Ines will chair."
    assert "seats" in faults(answer, swapped=True)


def test_a_table_with_an_empty_corner_keeps_its_columns():
    table = "      | In May | Now\n------|--------|----\nSeats booked for staff | 52 | 34"
    assert ("seats" in faults(table), "seats" in faults(table, swapped=True)) == (False, True)

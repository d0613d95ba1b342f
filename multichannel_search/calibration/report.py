"""What a calibration found."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from multichannel_search.calibration.example import Example
from multichannel_search.core.frozen import Frozen
from multichannel_search.core.words import words
from multichannel_search.judges.verdict import Verdict
from multichannel_search.scoring.accuracy import balanced_accuracy, confusion, estimate, kappa
from multichannel_search.scoring.grade import Grade

MOST_MISSES = 10
EXCERPT_CHARACTERS = 240


class Miss(Frozen):
    id: str
    kind: str
    label: bool
    claim: str
    text: str
    """The line that is most like the claim."""
    reason: str


class Kind(Frozen):
    kind: str
    label: bool
    n: int
    correct: int


class Report(Frozen):
    judge: str
    axis: str
    n: int
    """The rows that were graded. Every figure is about these."""
    ungraded: int
    balanced_accuracy: float | None
    balanced_accuracy_ci: tuple[float, float] | None
    kappa: float | None
    kappa_ci: tuple[float, float] | None
    confusion: dict[str, int]
    kinds: list[Kind]
    misses: list[Miss]


def report(judge: str, examples: Sequence[Example], grades: Sequence[Grade | None]) -> Report:
    graded = [(e, g) for e, g in zip(examples, grades, strict=True) if g]
    rows = [(e.group, e.label, e.said_by(g)) for e, g in graded]
    accuracy, agreement = estimate(balanced_accuracy, rows), estimate(kappa, rows)
    kinds: dict[tuple[str, bool], list[bool]] = {}
    for example, grade in graded:
        if example.kind:
            is_correct = example.said_by(grade) == example.label
            kinds.setdefault((example.kind, example.label), []).append(is_correct)
    return Report(
        judge=judge,
        axis=" and ".join(sorted({example.axis or "credit" for example in examples})),
        n=len(rows),
        ungraded=len(examples) - len(rows),
        balanced_accuracy=accuracy.value if accuracy else None,
        balanced_accuracy_ci=(accuracy.low, accuracy.high) if accuracy else None,
        kappa=agreement.value if agreement else None,
        kappa_ci=(agreement.low, agreement.high) if agreement else None,
        confusion=confusion(row[1:] for row in rows)._asdict(),
        kinds=[
            Kind(kind=kind, label=label, n=len(found), correct=sum(found))
            for (kind, label), found in sorted(kinds.items(), key=lambda k: (not k[0][1], k[0]))
        ],
        misses=_worst([_miss(judge, e, g) for e, g in graded if e.said_by(g) != e.label]),
    )


def _overlap(claim: str, text: str) -> float:
    wanted = set(words(claim))
    return len(wanted.intersection(words(text))) / max(1, len(wanted))


def _miss(judge: str, example: Example, grade: Grade) -> Miss:
    claim = example.claims[example.target].text
    text = "\n".join(example.seen.values()) if example.axis == "grounded" else example.answer
    closest = max(text.replace(". ", ".\n").split("\n"), key=lambda line: _overlap(claim, line))
    return Miss(
        id=example.name,
        kind=example.kind,
        label=example.label,
        claim=claim,
        text=closest[:EXCERPT_CHARACTERS],
        reason=_reason(judge, example, grade.verdicts[example.target]),
    )


def _reason(judge: str, example: Example, verdict: Verdict) -> str:
    """A verdict has one reason for both axes, so a conveyed claim's may be about its grounding."""
    if example.axis != "conveyed" or not verdict.conveyed:
        return verdict.reason
    stated = "The text conveys the claim."
    return stated if judge == "rules" else f"{stated} On that and on grounding: {verdict.reason}"


def _worst(misses: list[Miss]) -> list[Miss]:
    """By turns, credit given to the least like text, and refused to the most like."""
    ranked = sorted(misses, key=lambda miss: _overlap(miss.claim, miss.text))
    given = [miss for miss in ranked if not miss.label]
    refused = [miss for miss in reversed(ranked) if miss.label]
    return list(filter(None, chain(*zip_longest(given, refused))))[:MOST_MISSES]

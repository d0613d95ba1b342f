"""Verdicts from a claim's values where the task gives them, and from its wording otherwise."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from multichannel_search.judges.rules.terms import DATE, NUMBER, states, terms, yearless
from multichannel_search.judges.verdict import Case, Ruling, Verdict
from multichannel_search.tasks.task import Claim
from multichannel_search.words import fold

# Part of a grade's key. Raise it when a verdict could change.
RULES_VERSION = 1

# The share of a claim's other words that must be found. Values carry most of the proof.
CONVEYED_WITH_VALUES, CONVEYED_BY_WORDING = 0.25, 0.6
GROUNDED_WITH_VALUES, GROUNDED_BY_WORDING = 0.1, 0.4

_SENTENCE_END = re.compile(r"\n+|(?<=[a-z0-9)\"][.!?])\s+(?=[A-Z\"(])")
_PAST = re.compile(
    r"\b(origin|initial|previous|earlier|former|first|old|stale|outdated|supersed|replac|revis|"
    r"correct|instead|rather|from|was|were|had|not|no longer|than|versus|vs|before|prior|until)"
    r"|n't|->|→"
)


@dataclass
class _Rubric:
    claim: Claim

    @cached_property
    def wording(self) -> set[str]:
        in_values = _bag(spelling for value in self.claim.values for spelling in value)
        return _bag([self.claim.text]) - in_values

    def share_in(self, texts: Iterable[str]) -> float:
        return len(self.wording & _bag(texts)) / len(self.wording) if self.wording else 1.0


def _bag(texts: Iterable[str]) -> set[str]:
    return {yearless(term) for text in texts for term in terms(text)}


def _has(text: str, value: tuple[str, ...]) -> bool:
    return any(states(terms(text), terms(s)) if terms(s) else fold(s) in fold(text) for s in value)


class RulesJudge:
    async def rule(self, case: Case) -> Ruling:
        return Ruling(tuple(_verdict(n, _Rubric(c), case) for n, c in enumerate(case.claims, 1)))


def _verdict(number: int, rubric: _Rubric, case: Case) -> Verdict:
    fault = _why_not_conveyed(rubric, case.answer)
    evidence = _evidence(rubric, case.cited)
    return Verdict(
        claim=number,
        reason=fault or ("Stated and supported." if evidence else "No cited text supports it."),
        evidence=evidence,
        conveyed=not fault,
        grounded=bool(evidence),
    )


def _why_not_conveyed(rubric: _Rubric, answer: str) -> str:
    sentences = _SENTENCE_END.split(answer)
    if missing := [value[0] for value in rubric.claim.values if not _has(answer, value)]:
        return f"The answer does not state {missing[0]}."
    for stale in rubric.claim.superseded:
        giving = [sentence for sentence in sentences if _has(sentence, stale)]
        if giving and not any(_PAST.search(fold(sentence)) for sentence in giving):
            return f"The answer gives the superseded {stale[0]} as current."
    figures = {term for term in rubric.wording if term[0] in (NUMBER, DATE)} - {f"{NUMBER}1"}
    if not rubric.claim.values and not figures <= _bag([answer]):
        return "The answer lacks a number or date of the claim."
    needed = CONVEYED_WITH_VALUES if rubric.claim.values else CONVEYED_BY_WORDING
    passages = [sentences[start : start + 3] for start in range(len(sentences))]
    if not answer.strip() or max(map(rubric.share_in, passages)) < needed:
        return "No passage of the answer has enough of the claim's wording."
    return ""


def _evidence(rubric: _Rubric, cited: dict[str, str]) -> tuple[str, ...]:
    """The fewest cited texts, chosen greedily, that hold the values and enough wording."""
    needed = GROUNDED_WITH_VALUES if rubric.claim.values else GROUNDED_BY_WORDING

    def support(ids: list[str]) -> tuple[int, float]:
        texts = [cited[id_] for id_ in ids]
        return sum(any(_has(t, v) for t in texts) for v in rubric.claim.values), rubric.share_in(
            texts
        )

    chosen: list[str] = []
    for _ in range(min(3, len(cited))):
        chosen.append(
            max((i for i in cited if i not in chosen), key=lambda i: support([*chosen, i]))
        )
        values, share = support(chosen)
        if values == len(rubric.claim.values) and share >= needed:
            return tuple(chosen)
    return ()

"""Verdicts from a claim's values where the task gives them, and from its wording otherwise."""

from multichannel_search.judges.rules.evidence import Source, evidence, is_indiscriminate
from multichannel_search.judges.rules.pasting import own_sentences
from multichannel_search.judges.rules.sentences import sentences
from multichannel_search.judges.rules.values import ValueCheck
from multichannel_search.judges.rules.wording import wording_fault
from multichannel_search.judges.verdict import Case, Ruling, Verdict

# Part of a grade's key. Raise it when a verdict could change.
RULES_VERSION = 4
# Homes hold grades of these versions, newest first. They are shown until a run replaces them.
EARLIER_VERSIONS = (3,)


class RulesJudge:
    identity = RULES_VERSION

    async def prove(self) -> None:
        """It needs nothing that could be missing."""

    async def rule(self, case: Case) -> Ruling:
        answer = sentences(case.answer)
        own = own_sentences(answer, case)
        sources = [Source(id_, text) for id_, text in case.cited.items()]
        unsupported = "No cited text supports it."
        if is_indiscriminate(case, sources, own):
            sources, unsupported = [], "Most of the citations bear on nothing in the answer."
        verdicts = []
        for number, claim in enumerate(case.claims, 1):
            check = ValueCheck(claim, case.claims, answer)
            if claim.values:
                fault = check.fault(own)
            else:
                fault = wording_fault(claim.text, own) or check.stale_fault()
            ids = evidence(claim, sources)
            verdicts.append(
                Verdict(
                    claim=number,
                    reason=fault or ("Stated and supported." if ids else unsupported),
                    evidence=ids,
                    conveyed=not fault,
                    grounded=bool(ids),
                )
            )
        return Ruling(tuple(verdicts))

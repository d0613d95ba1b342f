"""A user's verdicts on one rollout, which stand over those of any judge."""

from multichannel_search.core.frozen import Frozen
from multichannel_search.core.hashing import digest
from multichannel_search.judges.verdict import Verdict
from multichannel_search.scoring.grade import Grade, is_grounded
from multichannel_search.tasks.task import Claim


class Correction(Frozen):
    """Of one claim. A verdict that is None is left to the judge."""

    conveyed: bool | None = None
    grounded: bool | None = None
    note: str = ""

    @property
    def words(self) -> str:
        given = {"conveyed": self.conveyed, "grounded": self.grounded}
        return ", ".join(
            "not " * (not is_so) + name for name, is_so in given.items() if is_so is not None
        )


class Corrections(Frozen):
    by_claim: dict[str, Correction] = {}
    """By the claim's digest, so that a claim which is rewritten goes back to the judge."""

    def of(self, claim: Claim) -> Correction | None:
        return self.by_claim.get(digest(claim))

    def with_one(self, claim: Claim, correction: Correction | None) -> "Corrections":
        changed = self.by_claim | {digest(claim): correction}
        return Corrections(by_claim={key: each for key, each in sorted(changed.items()) if each})


def as_judged(verdict: Verdict, grade: Grade) -> Correction:
    """What the judge's verdict comes to, once code has checked its evidence."""
    return Correction(conveyed=verdict.conveyed, grounded=is_grounded(verdict, grade.cited))


def corrected(grade: Grade, corrections: Corrections | None) -> Grade:
    if corrections is None:
        return grade
    pairs = zip(grade.claims, grade.verdicts, strict=True)
    verdicts = tuple(_overlaid(verdict, corrections.of(claim), grade) for claim, verdict in pairs)
    return grade.model_copy(update={"verdicts": verdicts})


def _overlaid(verdict: Verdict, correction: Correction | None, grade: Grade) -> Verdict:
    """The same verdict, unless the correction says otherwise."""
    judged, changes = as_judged(verdict, grade), dict[str, object]()
    if correction and correction.conveyed not in (None, judged.conveyed):
        changes["conveyed"] = correction.conveyed
    if correction and correction.grounded not in (None, judged.grounded):
        # A correction names no evidence, so it rests on all that was seen and cited.
        changes |= {
            "grounded": correction.grounded,
            "evidence": grade.cited * bool(correction.grounded),
        }
    return verdict.model_copy(update=changes) if changes else verdict

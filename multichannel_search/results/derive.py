"""A result's fields from the stored records, for a run and for an audit alike."""

from collections import Counter
from operator import ne
from typing import Any

from multichannel_search.agents.rollout import Rollout
from multichannel_search.results.diagnosis import diagnose
from multichannel_search.scoring.corrections import Corrections, corrected
from multichannel_search.scoring.grade import Grade
from multichannel_search.tasks.task import Task


def derived_fields(
    task: Task, rollout: Rollout | None, grade: Grade | None, corrections: Corrections | None
) -> dict[str, Any]:
    """Every field of `Result` that these decide. Costs also need prices, so are not here."""
    fields: dict[str, Any] = {
        "task_id": task.id,
        "persona": task.persona,
        "shape": task.shape,
        "difficulty": task.difficulty,
        "task_digest": task.digest,
    }
    if rollout is None:
        return fields
    replies = [turn.reply for turn in rollout.turns]
    usages = [reply.usage for reply in replies if reply.usage]
    is_metered = len(usages) == len(replies)
    fields |= {
        "outcome": rollout.outcome,
        "turns": len(replies),
        "seconds": rollout.seconds,
        "oddities": dict(Counter(oddity for reply in replies for oddity in reply.oddities)),
        "input_tokens": sum(usage.input_tokens for usage in usages) if is_metered else None,
        "output_tokens": sum(usage.output_tokens for usage in usages) if is_metered else None,
    }
    if rollout.reported:
        fields |= rollout.reported.model_dump(exclude={"cost"})
    if grade is None:
        return fields
    judged, grade = grade.verdicts, corrected(grade, corrections)
    diagnosis = diagnose(task, rollout, grade)
    return fields | {
        "reward": grade.reward,
        "causes": tuple(claim.cause for claim in diagnosis.claims),
        "evidence_recall": diagnosis.evidence_recall,
        "citation_precision": diagnosis.citation_precision,
        "corrected": sum(map(ne, judged, grade.verdicts)) or None,
        "credits": grade.credits,
        "missed_link": diagnosis.missed and diagnosis.missed.ids[0],
        "missed_link_kind": (diagnosis.missed and diagnosis.missed.kind) or None,
    }

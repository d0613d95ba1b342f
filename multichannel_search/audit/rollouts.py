"""One result, checked against the trace, grade and task spec behind it."""

from typing import Any

from multichannel_search.audit.tree import CORRECTION, Node
from multichannel_search.core.hashing import digest
from multichannel_search.results.derive import derived_fields
from multichannel_search.results.result import Link, Result
from multichannel_search.scoring.corrections import as_judged, corrected
from multichannel_search.scoring.grade import case_for
from multichannel_search.store.records import DamagedRecordError, Record, Records, T
from multichannel_search.store.store import Store
from multichannel_search.tasks.task import Task


def audit_result(node: Node, store: Store, result: Result, task: Task | None) -> Result:
    """Gives the result as its records have it now. `task` is None if it has changed since."""
    whose = f"{result.model} on {result.task_id} (repeat {result.repeat})"
    grade = _follow(node, store.grades, result.grade, "grade", whose)
    trace = _follow(node, store.rollouts, result.trace, "trace", whose)
    fixes = result.corrections and _follow(
        node, store.corrections, result.corrections, "corrections", whose
    )
    spec_key = digest({"task": result.task_digest})
    if spec := _read(node, store.specs, spec_key, f"the stored spec of {result.task_id}"):
        node.add("task spec", digest=result.task_digest, run=spec.run_id)
    node.add(f"world {result.persona}", digest=result.world_digest)
    if grade is None or trace is None:
        return result
    is_chained = (
        grade.inputs["rollout"] == [trace.key, trace.digest]
        and trace.inputs["world"] == result.world_digest
        and grade.value.cited == tuple(case_for(grade.value.claims, trace.value).cited)
    )
    if not is_chained:
        node.fail("edited", f"the grade, trace and world of {whose} do not belong together")
    corrections = fixes.value if fixes else None
    if result.corrections and corrections is None:
        return result
    for number, (claim, verdict) in enumerate(
        zip(grade.value.claims, grade.value.verdicts, strict=True), 1
    ):
        if correction := corrections and corrections.of(claim):
            node.add(
                f"{CORRECTION} of claim {number}",
                judge=as_judged(verdict, grade.value).words,
                corrected=correction.words,
                note=correction.note or None,
            )
    fields: dict[str, Any] = {"reward": corrected(grade.value, corrections).reward}
    if task:
        fields |= derived_fields(task, trace.value, grade.value, corrections)
    return result.model_copy(update=fields)


def _follow(
    node: Node, stored: Records[T], link: Link | None, kind: str, whose: str
) -> Record[T] | None:
    assert link is not None  # Only graded results are ever published.
    child = node.add(kind, digest=link.digest, run=link.run_id)
    record = _read(child, stored, link.key, f"the {kind} of {whose}", link.digest)
    if record and record.digest != link.digest:
        child.fail("edited", f"the {kind} of {whose} was replaced: {stored.path(link.key)}")
        return None
    return record


def _read(
    node: Node, stored: Records[T], key: str, what: str, seal: str | None = None
) -> Record[T] | None:
    try:
        return stored.read(key, seal)
    except FileNotFoundError:
        node.fail("lost", f"{what}: {stored.path(key)}")
    except DamagedRecordError:
        node.fail("edited", f"{what}: {stored.path(key)}")
    return None

"""Why a rollout or a grade is owed, in words."""

from collections import defaultdict
from collections.abc import Sequence

from multichannel_search.agents.named import NamedAgent
from multichannel_search.core.errors import listing
from multichannel_search.results.result import Result
from multichannel_search.results.scores import gaps
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.keys import Slot
from multichannel_search.store.records import Inputs

EARLIER_GRADE = "graded by an earlier version of the judge"


def what_is_owed(bench: Bench, agent: NamedAgent, results: Sequence[Result]) -> str:
    """How many of these results have no grade, and why. Empty if all have one."""
    return ": ".join(filter(None, (gaps(results), "; ".join(why_left(bench, agent, results)))))


def why_left(bench: Bench, agent: NamedAgent, results: Sequence[Result]) -> list[str]:
    """The first few reasons for which grades are owed, other than that nobody has asked yet."""
    last = bench.store.last_inputs.get(agent.key) or {}
    tasks = {task.id: task for task in bench.dataset.tasks}
    personas = defaultdict(list)
    for result in (result for result in results if result.owes_grade):
        slot = bench.slot(agent, tasks[result.task_id], result.repeat)
        personas[result.error or why_owed(bench, slot, result, last)].append(result.persona)
    reasons = [
        reason.rstrip(".") + f" ({listing(dict.fromkeys(its))})" * ("world" in reason.split())
        for reason, its in personas.items()
        if not reason.endswith(" yet")
    ]
    return reasons[:3]


def why_owed(bench: Bench, slot: Slot, result: Result, last: dict[str, Inputs]) -> str:
    """`last` holds what the model's last rollouts and grades were made from."""
    if result.error:
        return "failed last time"
    if result.has_earlier_grade:
        return EARLIER_GRADE
    found = bench.rollout(slot)
    if rollout := found.current:
        kind, inputs = "grade", bench.grade_inputs(slot.task, rollout)
    elif bench.store.journal(slot.key).exists():
        return "interrupted"
    elif found.outdated:
        return found.outdated.why
    else:
        kind, inputs = "rollout", slot.inputs
    if (before := last.get(f"{kind} {slot.name}")) is None:
        return "not graded yet" if rollout else "not run yet"
    changed = [name for name, value in inputs.items() if before.get(name) != value]
    if "judge" in changed:  # Another judge has another version, as a matter of course.
        changed = [name for name in changed if name != "judge version"]
    return f"{' and '.join(changed)} changed" if changed else f"{kind} lost or damaged"

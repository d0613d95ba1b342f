"""What the viewer loads on demand: one task's texts, and one rollout's trace and grade."""

from collections.abc import Iterator
from itertools import zip_longest

from multichannel_search.models.conversation import Turn
from multichannel_search.models.prices import dollars
from multichannel_search.results.diagnosis import encounters
from multichannel_search.results.result import Result
from multichannel_search.runner.bench import Bench
from multichannel_search.scoring.corrections import as_judged, corrected
from multichannel_search.tasks.fields import as_json
from multichannel_search.tasks.gold import own_evidence
from multichannel_search.tasks.output import answer_text, citations
from multichannel_search.tasks.task import Task
from multichannel_search.tools.result import ToolResult
from multichannel_search.viewer.artifacts import artifact_document, brief, in_order
from multichannel_search.viewer.summary import Document


def task_document(bench: Bench, task: Task) -> Document:
    world = bench.dataset.worlds[task.persona]
    return {
        "system": task.system,
        "user": task.user,
        "evidence": [artifact_document(world, each) for each in in_order(world, _gold(task))],
        "links": [link.model_dump() for link in task.links],
        "claim_evidence": own_evidence(task),
        "unresolved": [f"{why}." for why in bench.dataset.unresolved_in(task)],
    }


def rollout_document(bench: Bench, task: Task, result: Result) -> Document:
    document: Document = {"status": result.status, "error": result.error, "reward": result.reward}
    if result.trace:
        rollout = bench.store.rollouts.read(result.trace.key, result.trace.digest).value
    elif outdated := bench.outdated(task, result):
        rollout = outdated.record.value
        document |= {"status": "outdated", "error": f"It {outdated.why}"}
    else:
        return document
    verdicts, world = _verdicts(bench, result), bench.dataset.worlds[task.persona]
    cited = citations(rollout.output, rollout.seen())
    named = {*cited, *(id_ for verdict in verdicts for id_ in verdict["evidence"])}
    return document | {
        "outcome": rollout.outcome,
        "tokens": (result.input_tokens or 0) + (result.output_tokens or 0),
        "cost": dollars(result.cost),
        "seconds": result.seconds,
        "answer": None if rollout.output is None else _answer(task, rollout.output, cited),
        "missed_link": result.missed_link,
        "cited": cited,
        "verdicts": verdicts or None,
        "encounters": [{"id": id_, **vars(met)} for id_, met in encounters(rollout).items()],
        "artifacts": [brief(world, each) for each in in_order(world, sorted(named))],
        "turns": [_turn(turn) for turn in rollout.turns],
    }


def _verdicts(bench: Bench, result: Result) -> list[Document]:
    if result.grade is None:
        return []
    judged, link = bench.store.grades.read(result.grade.key).value, result.corrections
    fixes = bench.store.corrections.read(link.key, link.digest).value if link else None
    found = []
    for n, verdict in enumerate(corrected(judged, fixes).verdicts):
        mine = fixes.of(judged.claims[n]) if fixes else None
        correction = mine and {
            "overturns": verdict != judged.verdicts[n],
            "judge_said": as_judged(judged.verdicts[n], judged).words,
            "note": mine.note,
        }
        found.append(verdict.model_dump() | {"cause": result.causes[n], "correction": correction})
    return found


def _gold(task: Task) -> list[str]:
    return list(dict.fromkeys((*task.evidence, *(link.ids[0] for link in task.links))))


def _answer(task: Task, output: Document, cited: list[str]) -> str:
    """A typed one shows its nulls, which are answers too."""
    lines = (f"{field.name}: {as_json(output.get(field.name))}" for field in task.fields)
    return "\n".join(lines) or answer_text(output, cited)


def _turn(turn: Turn) -> Document:
    calls = [
        {
            "name": call.name,
            "arguments": call.arguments,
            "is_error": bool(result and result.is_error),
            "parts": [part for part in _parts(result) if part["text"]] if result else [],
        }
        # The calls of a refusal are not run, so they have no results.
        for call, result in zip_longest(turn.reply.tool_calls, turn.results)
    ]
    said = turn.reply.model_dump(include={"text", "reasoning", "usage", "oddities"})
    return said | {"calls": calls, "note": turn.note}


def _parts(result: ToolResult) -> Iterator[Document]:
    """Cut at each artifact here, since JavaScript counts characters differently."""
    position = 0
    for sighting in result.sightings:
        yield {"text": result.text[position : sighting.start].strip("\n")}
        yield {"text": result.text[sighting.start : sighting.end], "id": sighting.id}
        position = sighting.end
    yield {"text": result.text[position:].strip("\n")}

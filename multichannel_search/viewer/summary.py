"""Each model's results and figures, and the past releases. Making it reads every trace."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import permutations
from statistics import fmean
from typing import Any

from multichannel_search.agents.named import NamedAgent
from multichannel_search.core.hashing import digest
from multichannel_search.publishing.history import history
from multichannel_search.publishing.slices import ALL, VOCABULARY
from multichannel_search.results import formatting
from multichannel_search.results.result import Result
from multichannel_search.results.scores import difference, gaps, reward
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.eligibility import graded_slate
from multichannel_search.runner.reasons import why_left
from multichannel_search.store.locks import recording_lock, work_lock
from multichannel_search.store.store import Notes
from multichannel_search.tasks.task import Task

MOST_RELEASES = 40

Document = dict[str, Any]
Results = Mapping[str, list[Result]]


def file_stem(name: str) -> str:
    """Ids and keys may hold any character, so none is used as a path."""
    return digest(name)[:16]


def rollout_name(task_id: str, model: str, repeat: int) -> str:
    return f"{file_stem(task_id)}-{file_stem(model)}-{repeat}"


def summary(bench: Bench, files_stamp: str) -> Document:
    """It is kept in the cache, and made again only when something has changed."""
    notes = Notes(bench.home.cache / "viewer")
    stamp = digest(
        files_stamp,
        [(task.digest, bench.dataset.worlds[task.persona].info.digest) for task in bench.tasks],
        [(agent.key, agent.model) for agent in bench.settings.chosen],
    )
    note = notes.get("summary")
    if not isinstance(note, dict) or note.get("stamp") != stamp:
        note = {"stamp": stamp, **_summary(bench)}
        with suppress(OSError):  # A home that is read-only or full can still be viewed.
            notes.set("summary", note)
    return dict(note)


def _summary(bench: Bench) -> Document:
    agents = bench.settings.chosen
    results = {agent.key: bench.results(agent) for agent in agents}
    figures = _figures(bench, {key: its for key, its in results.items() if not gaps(its)})
    models = {a.key: _model(bench, a, results[a.key], figures.get(a.key)) for a in agents}
    return {
        "models": [models[key] for key in dict.fromkeys([*figures, *models])],
        "releases": _releases(bench),
        # So that a trace and a grade are shown as they were when the figures were made.
        "results": {
            rollout_name(r.task_id, r.model, r.repeat): r.model_dump(mode="json")
            for its in results.values()
            for r in its
        },
        "pending": dict(pair for a in agents for pair in _pending(bench, a, results[a.key])),
    }


def _pending(bench: Bench, agent: NamedAgent, results: list[Result]) -> list[tuple[str, list[str]]]:
    """Each rollout that has no grade, with the locks that would be held to work on it."""
    found = []
    for slot, result in zip(bench.slots(agent), results, strict=True):
        if result.grade:
            continue
        if rollout := result.trace and bench.rollout(slot).current:
            locks = [work_lock(digest(bench.grade_inputs(slot.task, rollout)))]
        else:
            locks = [work_lock(slot.key) if agent.can_run else recording_lock(slot.shared)]
        found.append((rollout_name(slot.task.id, agent.key, slot.repeat), locks))
    return found


def _figures(bench: Bench, complete: Results) -> dict[str, Document]:
    """Best first. They are the rows that would be published, in the words of the cards."""
    if not complete:
        return {}
    from multichannel_search.publishing.aggregates import published_frame  # It imports polars.

    levels = {
        level: frozenset(task.id for task in bench.tasks if task.difficulty == level)
        for level in VOCABULARY["difficulty"]
    }
    slices = {ALL: frozenset(task.id for task in bench.tasks)} | {
        k: v for k, v in levels.items() if v
    }
    found: dict[str, Document] = {}
    for row in published_frame(graded_slate(bench, dict(complete)), slices).to_dicts():
        if row["slice"] != ALL:
            found[row["model"]]["levels"][row["slice"]] = _score(row)
            continue
        found[row["model"]] = {
            "reward": _score(row),
            "pass": _figure(row, "pass_at_1", formatting.as_percent(row, "pass_at_1")),
            "cost": _figure(row, "cost_per_task", formatting.as_dollars(row, "cost_per_task")),
            "seconds": _figure(row, "seconds", formatting.as_seconds(row, "seconds")),
            "corrected": row["n_corrected"],
            "ties": [int(rank) for rank in row["tied_with"].split()],
            "levels": {},
            "against": {},
        }
    for a, b in permutations(complete, 2):
        gap = difference(complete[a], complete[b])
        found[a]["against"][file_stem(b)] = {
            "text": formatting.as_difference(gap),
            "p_value": formatting.as_p_value(gap),
            "detectable": f"{gap.detectable_difference:.3f}",
            "winner": (a if gap.difference > 0 else b) if gap.is_clear else None,
        }
    return found


def _score(row: formatting.Row) -> Document:
    return _figure(row, "mean_reward", formatting.as_score(row, "mean_reward"))


def _figure(row: formatting.Row, name: str, words: str) -> Document:
    low, high = (row[end] for end in formatting.ends(name))
    text, _, interval = words.removesuffix(")").partition(" (")
    return {"value": row[name], "ci_low": low, "ci_high": high, "text": text, "range": interval}


def _model(
    bench: Bench, agent: NamedAgent, results: list[Result], figures: Document | None
) -> Document:
    repeats = bench.settings.repeats
    return {
        "key": agent.key,
        "file": file_stem(agent.key),
        "control": agent.mark == "control",
        "external": agent.mark == "external",
        "recorded": not agent.can_run,
        "varied": agent.variant.varied or None,
        "figures": figures,
        "reasons": why_left(bench, agent, results),
        "cells": [
            _cell(bench, task, results[n * repeats : (n + 1) * repeats])
            for n, task in enumerate(bench.tasks)
        ],
    }


def _cell(bench: Bench, task: Task, repeats: Sequence[Result]) -> Document:
    return {
        "reward": None if gaps(repeats) else round(fmean(map(reward, repeats)), 6),
        "rewards": [result.reward for result in repeats],
        "statuses": [
            "outdated" if r.status == "not_run" and bench.outdated(task, r) else r.status
            for r in repeats
        ],
        "causes": [list(filter(None, result.causes)) for result in repeats],
        "corrected": [result.corrected or 0 for result in repeats],
    }


def _releases(bench: Bench) -> list[Document]:
    return [
        {
            "name": release.name,
            "created": release.created,
            "about": f"slate {release.graded.slate[:6]}, judged by {release.graded.judge}",
            "judge_version": release.judge_version,
            "models": [{"key": key, **_score(row)} for key, row in release.overall.items()],
        }
        for release in history(bench.home)[-MOST_RELEASES:]
    ]

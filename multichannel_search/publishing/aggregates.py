"""The published frame: one row per model and slice."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any

import polars as pl

from multichannel_search.contracts import frame_of
from multichannel_search.publishing.manifest import Basis
from multichannel_search.publishing.rules import published_contract
from multichannel_search.publishing.slices import ALL, Slices, safe_slices
from multichannel_search.results.result import Result

DECIMALS = 6


def slices_of(basis: Basis) -> Slices:
    labels = {
        result.task_id: {"shape": result.shape, "difficulty": result.difficulty}
        for results in basis.results.values()
        for result in results
    }
    return safe_slices(labels, basis.vocabulary)


def published_frame(basis: Basis, slices: Slices) -> pl.DataFrame:
    """Best model first."""
    rows = [
        {
            "model": model,
            "slice": name,
            "control": model in basis.controls,
            "external": model in basis.externals,
            "judge": basis.judge,
            "slate": basis.slate,
            **_figures([result for result in results if result.task_id in tasks]),
        }
        for model, results in basis.results.items()
        for name, tasks in slices.items()
    ]
    overall = {r["model"]: (-r["mean_reward"], -r["pass_at_1"]) for r in rows if r["slice"] == ALL}
    rows.sort(key=lambda row: (overall[row["model"]], row["model"]))
    return frame_of(published_contract(basis, slices), rows)


def _figures(results: Sequence[Result]) -> dict[str, Any]:
    """Repeats are averaged within a task first, so every task weighs the same."""
    by_task: defaultdict[str, list[float]] = defaultdict(list)
    for result in results:
        # NaN, which the contract refuses: a missing grade must never pass for 0 or be skipped.
        by_task[result.task_id].append(float("nan") if result.reward is None else result.reward)
    costs = [result.cost for result in results if result.cost is not None]
    rewards = by_task.values()
    return {
        "n_tasks": len(by_task),
        "n_rollouts": len(results),
        "mean_reward": round(fmean(map(fmean, rewards)), DECIMALS),
        "pass_at_1": round(fmean(fmean(r == 1 for r in task) for task in rewards), DECIMALS),
        "cost_per_task": round(fmean(costs), DECIMALS) if len(costs) == len(results) else None,
    }

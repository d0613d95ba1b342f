"""Reading a home. Nothing here runs a model, spends money or changes a setting."""

import json
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kwsb.api.options import Names, Place, check_reward, flags_of
from multichannel_search.core.errors import InputError
from multichannel_search.core.writing import local_path
from multichannel_search.datasets.dataset import Dataset
from multichannel_search.results.result import Result
from multichannel_search.results.traces import trace_of
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.reasons import EARLIER_GRADE
from multichannel_search.runner.retirement import retirement_warnings
from multichannel_search.settings.settings import Flags, load_settings

if TYPE_CHECKING:
    import polars as pl

Warn = Callable[[Sequence[str]], None]


def results(
    *,
    models: Names = None,
    tasks: Names = None,
    dataset: Place = None,
    judge: str | None = None,
    export: Place = None,
) -> "pl.DataFrame":
    """One row for each rollout that is owed, with its private reward.

    Args:
        models: Only these. By default, the roster.
        tasks: Only these task ids.
        dataset: A bundled dataset's name, a folder, or `hf:owner/name`. By default, the home's.
        judge: Give this judge's grades. By default, the home's.
        export: Also write the rows to this .csv or .parquet file.

    Returns:
        The columns of `kwsb results --export`. `reward` is null unless `status` is `graded`.

    Example:
        kwsb.results().group_by("model").agg(pl.col("reward", "seconds").mean())
    """
    from multichannel_search.results.export import results_frame  # It imports polars.

    flags = flags_of(models=models, tasks=tasks, dataset=dataset, judge=judge)
    return results_frame(result_rows(flags, export, log_warnings))


def result_rows(flags: Flags, export: Place, warn: Warn) -> list[Result]:
    bench = Bench(load_settings(flags, to_read=True))
    warn(list(bench.settings.unusable.values()))
    if flags.judge is None:
        warn(retirement_warnings(bench))
    rows = [row for agent in bench.settings.chosen for row in bench.results(agent)]
    if earlier := sum(bool(row.has_earlier_grade) for row in rows):
        warn([f"{earlier:,} rollouts were {EARLIER_GRADE}. `kwsb run` regrades them for free."])
    if export is not None:
        from multichannel_search.results.export import export_results

        export_results(rows, local_path(Path(export), "--export"), bench.home)
    return rows


def traces(
    *,
    models: Names = None,
    tasks: Names = None,
    dataset: Place = None,
    judge: str | None = None,
    min_reward: float | None = None,
    export: Place = None,
) -> list[dict[str, Any]]:
    """The stored rollouts, as conversations in the form of Chat Completions. They are private.

    Args:
        models, tasks, dataset, judge: As for `results`.
        min_reward: Only rollouts that were graded at least this.
        export: Also write them to this .jsonl file.

    Returns:
        For each rollout, a dict with `messages`, `tools`, `model`, `task_id`, `repeat`, `outcome`
        and `reward`, which is None until it is graded. No ground truth is in `messages`.

    Example:
        best = kwsb.traces(models="gpt-5.5", min_reward=1, export="train.jsonl")
    """
    check_reward("--min-reward", min_reward)
    path = None if export is None else local_path(Path(export), "--export")
    if path and path.suffix.lower() != ".jsonl":
        raise InputError(f"{path}: the name must end in .jsonl.")
    flags = flags_of(models=models, tasks=tasks, dataset=dataset, judge=judge)
    bench, found = Bench(load_settings(flags, to_read=True)), []
    log_warnings(list(bench.settings.unusable.values()))
    for slot in (slot for agent in bench.settings.chosen for slot in bench.slots(agent)):
        row = bench.result(slot)
        is_wanted = min_reward is None or (row.reward is not None and row.reward >= min_reward)
        if row.trace and is_wanted:
            rollout = bench.store.rollouts.read(row.trace.key, row.trace.digest).value
            found.append(trace_of(row, rollout, bench.toolbox(slot).specs))
    if path:
        bench.home.export(path, "".join(f"{json.dumps(trace)}\n" for trace in found))
    return found


def open_dataset(dataset: Place = None) -> Dataset:
    """A dataset's tasks and worlds. Each world is built when it is first used.

    Args:
        dataset: A bundled dataset's name, a folder, or `hf:owner/name`. By default, the home's.

    Returns:
        An object with `tasks`, `personas` and `world(persona)`. A task has `id`, `persona`,
        `system`, `user`, `claims`, `evidence`, `shape` and `difficulty`. A world yields each
        `Artifact` when it is iterated, and `get(id)` gives one.

    Example:
        starter = kwsb.open_dataset("starter")
        task = starter.tasks[0]
        print(task.user, starter.world(task.persona).get(task.evidence[0]).body)
    """
    return Bench(load_settings(flags_of(dataset=dataset), to_read=True)).dataset


def log_warnings(warnings: Sequence[str]) -> None:
    for warning in warnings:
        logging.getLogger("kwsb").warning(warning)

"""`kwsb.run`."""

import logging
import os
import pickle
import subprocess
import sys
from dataclasses import dataclass

import polars as pl

from kwsb.api.options import Names, Place, check_reward, flags_of
from kwsb.api.pipeline import Finished
from multichannel_search.core.errors import KwsbError
from multichannel_search.results.export import results_frame
from multichannel_search.settings.settings import Flags

_PLAN = {
    "model": pl.String,
    "rollouts": pl.Int64,
    "grades": pl.Int64,
    "cost": pl.Float64,
    "why": pl.String,
}


@dataclass(frozen=True)
class Run:
    """What `kwsb.run` did."""

    leaderboard: pl.DataFrame
    """The published rows, one for each model and slice. Empty if nothing was published."""
    results: pl.DataFrame
    """The private rows of the models that were named, as `kwsb.results` gives them."""
    plan: pl.DataFrame
    """For each model, the `rollouts` and `grades` that it owed, `why`, and their likely `cost`."""
    cost: float | None
    """The US dollars that this run spent, or None if some price is unknown."""


class RunError(KwsbError):
    """Some work failed. The rest is stored, and running again resumes."""

    def __init__(self, message: str, run: Run) -> None:
        super().__init__(message)
        self.run = run
        """What was done all the same."""


def run(
    *,
    models: Names = None,
    dataset: Place = None,
    drop: Names = None,
    tasks: Names = None,
    judge: str | None = None,
    repeats: int | None = None,
    concurrency: int | None = None,
    base_url: str | None = None,
    judge_base_url: str | None = None,
    max_cost: float | None = None,
    fail_under: float | None = None,
    redo: bool = False,
    dry_run: bool = False,
) -> Run:
    """Brings models up to date and publishes the leaderboard. Nothing is paid for twice.

    It returns when the work is done. Progress goes to the logger `kwsb`, at the level INFO.

    Args:
        models: Ids, or names from kwsb.toml. They join the roster. By default, the roster runs,
            which at first is the three keyless controls.
        dataset: A bundled dataset's name, a folder, or `hf:owner/name`. It is remembered.
        drop: Models that leave the roster. Their rollouts are kept.
        tasks: Only these task ids. A part of the slate is never published.
        judge: A model, `rules`, which needs no key, or `module:Class`. It is remembered.
        repeats: Rollouts for each task. It is remembered.
        concurrency: Rollouts at once, for each model. By default, 8.
        base_url: A Chat Completions server for the named models. It is remembered.
        judge_base_url: The same for the judge.
        max_cost: Stop, resumably, once this many US dollars are spent.
        fail_under: Raise if a named model's mean reward is lower.
        redo: Set the named models' rollouts aside, and pay for them again.
        dry_run: Only fill in `plan`, and refuse what the run would refuse.

    Raises:
        InputError: On bad input or settings, before anything is spent.
        RunError: If some work failed, the cost cap was reached, or a score is too low.

    Example:
        done = kwsb.run(models=["gpt-5.5", "terse"], judge="rules", max_cost=10)
        done.leaderboard.filter(slice="all").select("model", "mean_reward")
    """
    check_reward("--fail-under", fail_under)
    flags = flags_of(
        models=models,
        dataset=dataset,
        drop=drop,
        tasks=tasks,
        judge=judge,
        repeats=repeats,
        concurrency=concurrency,
        base_url=base_url,
        judge_base_url=judge_base_url,
        max_cost=max_cost,
    )
    finished = _in_a_process(flags, redo, dry_run)
    plans = [[getattr(plan, name) for name in _PLAN] for plan in finished.plans]
    done = Run(
        leaderboard=pl.DataFrame(finished.leaderboard, infer_schema_length=None),
        results=results_frame(finished.results),
        plan=pl.DataFrame(plans, _PLAN, orient="row"),
        cost=finished.spent.cost,
    )
    shortfalls = finished.shortfalls(None if dry_run else fail_under, flags.models)
    if failures := finished.failures + shortfalls:
        raise RunError("\n".join(failures), done)
    return done


def _in_a_process(flags: Flags, redo: bool, dry_run: bool) -> Finished:
    """So the caller may have threads or an event loop, and needs no `__main__` guard."""
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "kwsb.api.child"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"DAGSTER_DISABLE_TELEMETRY": "1"},
        start_new_session=True,  # Ctrl-C reaches the caller alone, which then ends it.
    ) as child:
        assert child.stdin and child.stdout
        try:
            with child.stdin:
                pickle.dump((sys.path, flags, redo, dry_run), child.stdin)
            while isinstance(message := pickle.load(child.stdout), tuple):
                logging.getLogger("kwsb").log(*message)
        except EOFError:
            raise KwsbError("The run's process ended early. Run again to resume.") from None
        except BaseException:
            child.kill()  # Nothing is lost: replies are journaled, and writes are atomic.
            raise
    if not isinstance(message, Finished):
        raise message
    return message

"""kwsb run."""

from typing import Annotated

from cyclopts import Parameter

from kwsb.api.options import check_reward, flags_of
from kwsb.api.pipeline import Finished, run_pipeline
from kwsb.cli import terminal
from kwsb.cli.leaderboard import print_leaderboard
from kwsb.cli.results import print_results
from kwsb.cli.terminal import DatasetFlag, JsonFlag, say
from kwsb.cli.watcher import TerminalWatcher
from multichannel_search.publishing.slices import K


def run(
    *,
    dataset: DatasetFlag = None,
    models: list[str] | None = None,
    drop: list[str] | None = None,
    tasks: list[str] | None = None,
    judge: str | None = None,
    repeats: int | None = None,
    concurrency: int | None = None,
    base_url: str | None = None,
    judge_base_url: str | None = None,
    max_cost: float | None = None,
    fail_under: float | None = None,
    redo: bool = False,
    dry_run: bool = False,
    as_json: JsonFlag = False,
    default_dataset: Annotated[str | None, Parameter(show=False)] = None,
) -> int:
    """Bring models up to date, then print the leaderboard. Nothing is paid for twice.

    Parameters
    ----------
    models
        Ids, or names of [models] and [agents] in kwsb.toml. They join the roster. Default: the
        roster, at first the three keyless controls.
    drop
        Models that leave the roster. Their rollouts are kept.
    tasks
        Only these tasks: print their private rewards, and publish nothing.
    judge
        A model, rules (which needs no key), or module:Class. It is remembered.
    repeats
        Rollouts per task. It is remembered. Default: 1.
    concurrency
        Rollouts at once, per model. Default: 8.
    base_url
        A Chat Completions server for the named models. It is remembered.
    judge_base_url
        The same for the judge.
    max_cost
        Stop, resumably, once this many US dollars are spent.
    fail_under
        Exit with 1 if a named model's mean reward is lower. With none named, any but a control's.
    redo
        Set the named models' rollouts aside (all, or those of --tasks), and pay for them again.
    dry_run
        Say what would run, why, and about what it would cost. Refuse what the run would refuse.
    """
    check_reward("--fail-under", fail_under)
    if drop == [] and models:  # `--models A --drop` means `--drop A`.
        models, drop = None, models
    flags = flags_of(
        dataset=dataset,
        models=models,
        drop=drop,
        tasks=tasks,
        judge=judge,
        repeats=repeats,
        concurrency=concurrency,
        base_url=base_url,
        judge_base_url=judge_base_url,
        max_cost=max_cost,
        default_dataset=default_dataset,
    )
    finished = run_pipeline(flags, redo, dry_run, TerminalWatcher(as_json))
    if finished.published:
        _print_leaderboard(finished, as_json)
    elif not dry_run:
        print_results(finished.results, as_json)
        say(f"These rewards are private. Only a whole slate, of {K} tasks or more, is published.")
    elif as_json:
        terminal.print_json(finished.plans)
    failures = finished.failures + finished.shortfalls(
        None if dry_run else fail_under, flags.models
    )
    for failure in failures:
        say(f"Error: {failure}")
    return 1 if failures else 0


def _print_leaderboard(finished: Finished, as_json: bool) -> None:
    rows = finished.leaderboard
    if as_json:
        terminal.print_json(rows)
    elif rows:
        print_leaderboard(rows)
    for model, reason in finished.left_out.items():
        say(f"Left out {model}: {reason.rstrip('.')}. See `kwsb run --models {model}`.")
    where = f"Judged by {finished.judge}. Published in {finished.published}"
    say(where if rows else "Nothing new was published.")

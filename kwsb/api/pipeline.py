"""One run of the pipeline, for the command and for `kwsb.run` alike. It prints nothing."""

import json
import uuid
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from kwsb_dagster.workers import workers
from multichannel_search.models.connection import sdk_name
from multichannel_search.models.named import Named
from multichannel_search.models.prices import Spend, spending
from multichannel_search.publishing.manifest import LEADERBOARD, is_among_published, is_published
from multichannel_search.publishing.staging import card_name
from multichannel_search.results.result import Result
from multichannel_search.results.scores import gaps, score
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.eligibility import (
    Eligibility,
    eligibility,
    graded_slate,
)
from multichannel_search.runner.plan import ModelPlan, can_publish, outdated_personas, plan_model
from multichannel_search.runner.preflight import Results, check_run, prepare
from multichannel_search.runner.redo import as_if_set_aside, check_redo, set_aside
from multichannel_search.runner.retirement import retirement_warnings
from multichannel_search.settings.settings import Flags, Settings, load_settings
from multichannel_search.store.ledger import Ledger
from multichannel_search.store.locks import in_use


class Watcher(Protocol):
    """Is told how a run is going."""

    def say(self, message: str) -> None: ...

    def warn(self, warnings: Sequence[str]) -> None: ...

    def planned(self, plans: Sequence[ModelPlan], judge: str) -> None:
        """In a dry run, before any refusal, so that the cost can be seen without a key."""

    def progress(
        self, plans: Sequence[ModelPlan], ledger: Ledger
    ) -> AbstractContextManager[Callable[[], None]]:
        """Gives a function that is called a few times a second while the workers work."""


@dataclass(frozen=True)
class Finished:
    plans: list[ModelPlan]
    results: list[Result]
    judge: str
    failures: list[str]
    spent: Spend = field(default_factory=Spend)
    published: Path | None = None
    """None in a dry run, and for a part of the slate."""
    leaderboard: list[dict[str, Any]] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    controls: tuple[str, ...] = ()

    def shortfalls(self, least: float | None, named: Sequence[str]) -> list[str]:
        """Of the named models. With none named, controls count only if there is nothing else."""
        if least is None:
            return []
        models = dict.fromkeys(result.model for result in self.results)
        gated = list(named) or [key for key in models if key not in self.controls] or list(models)
        own = {key: [result for result in self.results if result.model == key] for key in gated}
        # One that has no score has failed already.
        means = {key: score(its).value for key, its in own.items() if not gaps(its)}
        return [
            f"{key} has a mean reward of {mean:.4f}, which is under {least:g}."
            for key, mean in means.items()
            if round(mean, 9) < least
        ]


def run_pipeline(flags: Flags, redo: bool, dry_run: bool, watcher: Watcher) -> Finished:
    """It forks, starts event loops and sets variables, so it needs the process to itself."""
    settings = load_settings(flags)
    if redo:
        check_redo(settings)
    with in_use(settings.home):
        return _run(settings, redo, dry_run, watcher)


def _run(settings: Settings, redo: bool, dry_run: bool, watcher: Watcher) -> Finished:
    bench = Bench(settings, refresh=True)
    dataset = bench.dataset
    at = f" at {dataset.location.revision[:12]}" if dataset.location.revision else ""
    size = f"{len(dataset.tasks)} tasks, {len(dataset.worlds)} personas"
    results = _results(bench)
    watcher.warn([*settings.warnings, *retirement_warnings(bench)])
    watcher.warn(dataset.warnings + dataset.unresolved)
    watcher.say(f"Dataset {dataset.ref}{at}: {size}.")
    if dry_run:
        return _rehearse(bench, results, redo, watcher)
    ledger = Ledger(bench.home, uuid.uuid4().hex, settings.max_cost)
    try:
        prepared = prepare(bench, _owed(results, redo), ledger, watcher.say)
        if redo:
            count = sum(set_aside(prepared, agent) for agent in settings.chosen)
            watcher.say(
                f"Set aside {count:,} rollouts. If this stops early, resume it without --redo."
            )
        if redo or prepared is not bench:
            results = _results(prepared)
        finished = _materialize(prepared, results, ledger, watcher)
    except BaseException:
        if (spent := ledger.total()) != Spend():
            watcher.say(spending(spent))
        raise
    watcher.say(spending(finished.spent))
    return finished


def _rehearse(bench: Bench, results: Results, redo: bool, watcher: Watcher) -> Finished:
    """Raises whatever the run would raise without making a request."""
    from multichannel_search.publishing.release import refuse_leaks  # It imports polars.
    from multichannel_search.runner.releasing import private_text

    settings, owed = bench.settings, _owed(results, redo)
    plans = [plan_model(bench, agent, owed[agent.key], redo) for agent in settings.chosen]
    watcher.planned(plans, bench.judge_key)
    check_run(bench, owed)
    if any(plan.is_outdated for plan in plans) and (bench.home.dagster / "dagster.yaml").exists():
        from kwsb_dagster.instance import open_instance  # It imports Dagster.

        open_instance(bench.home).dispose()
    if can_publish(bench):
        cards = {card_name(key): f"{key} {bench.judge_key}" for key in results}
        refuse_leaks(private_text(bench), graded_slate(bench, {}), cards)
    return Finished(plans, _rows(results), bench.judge_key, _unusable(bench))


def _materialize(bench: Bench, results: Results, ledger: Ledger, watcher: Watcher) -> Finished:
    """Runs just the outdated assets. With none, no worker starts and Dagster is never imported."""
    settings, flags = bench.settings, bench.settings.flags_for_workers()
    every_plan = [plan_model(bench, agent, results[agent.key]) for agent in settings.chosen]
    plans = [plan for plan in every_plan if plan.is_outdated]
    agents = [settings.roster[plan.model] for plan in plans]
    asked: list[Named] = [settings.roster[plan.model] for plan in plans if plan.rollouts]
    asked += [settings.judge for plan in plans if plan.grades and bench.needs_judge]
    sdks = sorted({sdk_name(each.model) for each in asked if each.model})
    # Controls and recordings wait on nothing but the judge, so they share a process.
    sharing = [agent.key for agent in agents if agent.is_free or not agent.can_run]
    groups = list(filter(None, [*([a.key] for a in agents if a.key not in sharing), sharing]))
    personas, failures = outdated_personas(bench), []
    with (
        watcher.progress(plans, ledger) as redraw,
        workers(len(groups), (flags, sdks), redraw) as pool,
    ):
        if personas or plans or settings.flags.drop:
            pool.run(("sync", bench.dataset.personas, list(settings.roster), settings.flags.drop))
        if personas:
            failures += pool.run(("ingest", flags, personas))
        if plans and not failures:
            failures += pool.run(*(("evaluate", flags, g, ledger.name) for g in groups))
            results = _results(bench)
        now = eligibility(bench, results) if can_publish(bench) else None
        if now and now.unstaged:  # Of models that were not named, after an upgrade for example.
            pool.run(("sync", bench.dataset.personas, list(settings.roster), ()))
            failures += pool.run(("stage", flags, {m: now.assets_owed(m) for m in now.unstaged}))
            now = eligibility(bench, results)
        if now and now.graded.results and not is_published(bench.home, now.graded):
            failures += pool.run(("publish", flags))
    return Finished(
        every_plan,
        _rows(results),
        bench.judge_key,
        failures + _unusable(bench),
        ledger.total(),
        controls=tuple(agent.key for agent in settings.chosen if agent.mark == "control"),
        **(_release(bench, now) if now else {}),
    )


def _release(bench: Bench, now: Eligibility) -> dict[str, Any]:
    rows = []
    if is_among_published(bench.home, now.graded):
        rows = json.loads((bench.home.published / LEADERBOARD).read_bytes())
    listed = {row["model"] for row in rows}
    left_out = {model: why for model, why in now.left_out.items() if model not in listed}
    return {"published": bench.home.published, "leaderboard": rows, "left_out": left_out}


def _unusable(bench: Bench) -> list[str]:
    unusable = {} if bench.settings.flags.models else bench.settings.unusable
    return [f"{why} Or use --drop {key}." for key, why in unusable.items()]


def _results(bench: Bench) -> Results:
    return {agent.key: bench.results(agent) for agent in bench.settings.chosen}


def _owed(results: Results, redo: bool) -> Results:
    return {key: as_if_set_aside(rows) for key, rows in results.items()} if redo else results


def _rows(results: Results) -> list[Result]:
    return [row for rows in results.values() for row in rows]

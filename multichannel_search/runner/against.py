"""A model against its own past: a release of this home, or an exported results file."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from multichannel_search.agents.named import NamedAgent
from multichannel_search.core.errors import InputError, KwsbError, listing
from multichannel_search.judges.named import ByCode, judge_version
from multichannel_search.publishing.history import PastRelease, history, named_release
from multichannel_search.results.baseline import ENDINGS, PastReward, read_baseline
from multichannel_search.results.result import Result
from multichannel_search.results.scores import by_task, reward
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.comparison import ModelComparison, compared, why_no_score
from multichannel_search.scoring.corrections import corrected
from multichannel_search.scoring.grade import grade
from multichannel_search.tasks.task import Task

PREVIOUS = "previous"
FEWEST_TASKS = 6
"""With fewer, a drop on every task may still not be significant."""


@dataclass(frozen=True)
class Drop:
    task_id: str
    before: float
    now: float


@dataclass(frozen=True)
class PastComparison(ModelComparison):
    """A is the model now, and B its past. `n_tasks` counts the tasks that were paired."""

    is_worse: bool
    worse: list[Drop]
    """The tasks whose mean reward fell, the furthest first."""
    left_out: dict[str, list[str]]
    """Task ids, under `changed`, `new`, `gone` and `unscored`."""
    warnings: list[str]


@dataclass(frozen=True)
class Past:
    name: str
    rewards: list[PastReward]
    warnings: list[str] = field(default_factory=list)


def compare_against(bench: Bench, model: str, reference: str) -> PastComparison:
    agent = bench.settings.roster[model]
    if why := why_no_score(now := bench.results(agent)):
        raise KwsbError(why)
    path = Path(reference).expanduser()
    if path.suffix.lower() in ENDINGS:
        past = _from_file(path, model)
    elif path.suffix or path.is_dir() or "/" in reference:
        raise InputError(
            f"--against: {reference} is neither a release's id nor a .csv or .parquet file. Make "
            "one with `kwsb results --export`: published files have no task's score."
        )
    else:
        release = _release(bench, agent, reference, now)
        past = _from_release(bench, agent, release, now)
        if {result.trace for result in now} <= {then.trace for then in release.results(model)}:
            past.warnings.append(
                f"Release {release.name} has the very rollouts that {model} has now, so nothing "
                "can differ. An agent is run again only when its version or settings change."
            )
    return against(now, past, bench.judge_key, bench.settings.flags.tasks)


def against(now: list[Result], past: Past, judge: str, named: Sequence[str] = ()) -> PastComparison:
    """With `named` tasks, the past's others are not counted as gone."""
    today = {result.task_id: result for result in now}
    paired, left_out = _pair(past, today, named)
    _refuse_other_judges(past.name, paired, today)
    before = [today[each.task_id].model_copy(update={"reward": each.reward}) for each in paired]
    same = {each.task_id for each in paired}
    after = [result for result in now if result.task_id in same]
    found = compared(now[0].model, past.name, after, before)
    too_few = f"Only {len(same)} tasks are paired, so even a large drop may not be significant."
    return PastComparison(
        **vars(found),
        judge=judge,
        is_worse=found.is_clear_drop,
        worse=_drops(before, after),
        left_out=left_out,
        warnings=[*past.warnings, *[too_few] * (len(same) < FEWEST_TASKS)],
    )


def _pair(
    past: Past, today: dict[str, Result], named: Sequence[str]
) -> tuple[list[PastReward], dict[str, list[str]]]:
    tasks = defaultdict(list)
    for each in past.rewards:
        tasks[each.task_id].append(each)
    paired, left_out = [], {why: list[str]() for why in ("changed", "new", "gone", "unscored")}
    for task_id in today if named else sorted({*tasks, *today}):
        if task_id not in today:
            left_out["gone"].append(task_id)
        elif not (its := tasks[task_id]):
            left_out["new"].append(task_id)
        elif any(each.task_version not in (None, today[task_id].task_version) for each in its):
            left_out["changed"].append(task_id)
        elif any(each.reward is None for each in its):
            left_out["unscored"].append(task_id)
        else:
            paired += its
    if not paired:
        raise InputError(f"No task is the same now and in {past.name}: {counted(left_out)}.")
    return paired, left_out


def counted(left_out: dict[str, list[str]]) -> str:
    return ", ".join(f"{len(ids)} {why}" for why, ids in left_out.items() if ids)


def _refuse_other_judges(name: str, paired: list[PastReward], today: dict[str, Result]) -> None:
    for then in paired:
        now = today[then.task_id]
        if then.judge != now.judge:
            raise InputError(
                f"{name} was judged by {then.judge}, and today's results by {now.judge}. Scores "
                f"of two judges cannot be compared. Grade with {then.judge} too, and add --judge "
                f"{then.judge}."
            )
        if then.judge_version not in (None, now.judge_version):
            raise InputError(
                f"{name} was judged by another version, prompt or settings of {now.judge}. Scores "
                "of two judges cannot be compared. Go back to those, or take a new baseline."
            )


def _drops(before: list[Result], after: list[Result]) -> list[Drop]:
    then, now = by_task(before, reward), by_task(after, reward)
    drops = (Drop(task, round(then[task][1], 6), round(now[task][1], 6)) for task in now)
    return sorted((d for d in drops if d.now < d.before), key=lambda d: d.now - d.before)


def _from_file(path: Path, model: str) -> Past:
    rewards = read_baseline(path, model)
    blind = (
        f"{path} has no `task_version` or `judge_version` in some rows. Those are paired by task "
        "id alone, so a change in a task, or in the judge's version, goes unseen."
    )
    is_blind = any(
        r.reward is not None and not (r.task_version and r.judge_version) for r in rewards
    )
    return Past(str(path), rewards, [blind] * is_blind)


def _release(bench: Bench, agent: NamedAgent, reference: str, known: list[Result]) -> PastRelease:
    releases = history(bench.home)
    if reference.strip().lower() != PREVIOUS:
        if not (found := named_release(releases, reference)).results(agent.key):
            has = listing(found.graded.results)
            raise InputError(f"Release {found.name} does not have {agent.key}. It has {has}.")
        return found
    if not (its := [each for each in releases if each.results(agent.key)]):
        raise InputError(f"No release has {agent.key} yet. `kwsb run` makes one.")
    now = bench.whole_slate(agent, known)
    traces, tasks = {result.trace for result in now}, {result.task_digest for result in now}

    def distance(release: PastRelease) -> tuple[bool, bool, bool]:
        """One that shares some rollouts is the same agent, with a task redone or more repeats."""
        then = {result.trace for result in release.results(agent.key)}
        shares_tasks = any(result.task_digest in tasks for result in release.results(agent.key))
        return shares_tasks, then.isdisjoint(traces), then != traces

    return max(reversed(its), key=distance)


def _from_release(bench: Bench, agent: NamedAgent, release: PastRelease, now: list[Result]) -> Past:
    versions = {result.task_id: result.judge_version for result in now}
    tasks, rewards, moved = {task.id: task for task in bench.tasks}, [], 0
    for then in release.results(agent.key):
        past = PastReward(then.task_id, then.reward, then.judge, "another", then.judge_version)
        if (task := tasks.get(then.task_id)) and _is_same(bench, agent, task, then, release):
            past = _rescored(bench, task, then, past, versions[task.id])
            past = replace(past, task_version=None)
            moved += past.reward != then.reward
        rewards.append(past)
    why = (
        f"{moved} past rewards differ from the release's, by later corrections or a newer `rules`."
    )
    version = release.agent_version(agent.key, bench.store.rollouts)
    name = f"release {release.name}" + f" (version {version})" * bool(version)
    return Past(name, rewards, [why] * bool(moved))


def _is_same(
    bench: Bench, agent: NamedAgent, task: Task, then: Result, release: PastRelease
) -> bool:
    """A world that an upgrade reads otherwise is the same, but not one that was edited."""
    world = bench.dataset.worlds[task.persona].info.digest
    if then.task_digest != task.digest:
        return False
    if then.world_digest == world or release.graded.revision == bench.dataset.revision:
        return True
    rollout = then.trace and bench.store.rollouts.find(then.trace.key, then.trace.digest)
    if not rollout:
        return False
    toolbox = bench.toolbox(bench.slot(agent, task, 0))
    return bench.replays.changed_in(rollout, world, lambda: toolbox) == ""


def _rescored(
    bench: Bench, task: Task, then: Result, past: PastReward, wanted: str | None
) -> PastReward:
    """With today's corrections, and for a free judge by the version that is `wanted`."""
    assert then.trace and then.grade  # Only graded results are ever published.
    judge, store = bench.judge_of(task), bench.store
    stored = store.grades.find(then.grade.key, then.grade.digest)
    rollout = store.rollouts.find(then.trace.key, then.trace.digest)
    if then.judge != judge.key or not (stored and rollout):
        return past
    judged, version = stored.value, judge_version(stored.inputs)
    if isinstance(judge, ByCode) and version != wanted:
        with ThreadPoolExecutor(1) as pool:  # The caller may have an event loop running.
            judged = pool.submit(
                asyncio.run, grade(task.claims, rollout.value, judge.kind())
            ).result()
        version = judge_version(judge.identity)
    fixes = store.corrections_of(rollout.digest)
    return replace(
        past, reward=corrected(judged, fixes.value if fixes else None).reward, judge_version=version
    )

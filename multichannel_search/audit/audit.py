"""The audit of the release in published/."""

from collections.abc import Sequence

from multichannel_search.audit.files import audit_figures, audit_files, published_rows
from multichannel_search.audit.records import audit_result
from multichannel_search.audit.tree import Node
from multichannel_search.bench.bench import Bench
from multichannel_search.errors import InputError, KwsbError, listing
from multichannel_search.frozen import digest
from multichannel_search.publishing.aggregates import published_frame, slices_of
from multichannel_search.publishing.manifest import (
    MANIFEST,
    Basis,
    Lineage,
    lineages,
    read_manifest,
)
from multichannel_search.publishing.release import manifest_of
from multichannel_search.results.result import Result
from multichannel_search.store.home import Home
from multichannel_search.store.store import Store


def audit_release(home: Home, today: Bench | InputError, model: str | None = None) -> Node:
    """`today` is what the release should be current with, or why that cannot be opened."""
    if not home.published.is_dir():
        raise KwsbError(f"{home.published}: there is no release yet. Make one with `kwsb run`.")
    root = Node("release")
    if (lineage := _lineage(root, home)) is None:
        return root
    basis, store = lineage.basis, Store(home)
    if model is not None and model not in basis.results:
        raise InputError(f"{model} is not in the release, which has: {listing(basis.results)}.")
    dataset = root.add(f"dataset {basis.dataset}", revision=basis.revision, slate=basis.slate)
    tasks = {}
    if isinstance(today, InputError):
        dataset.fail("lost", f"the dataset cannot be opened: {today}")
    else:
        _audit_dataset(dataset, basis, today)
        tasks = {task.digest: task for task in today.dataset.tasks}
    audit_files(root.add("files"), home.published, lineage.files)
    nodes = {key: root.add(f"model {key}") for key in basis.results if model in (None, key)}
    recomputed = dict(basis.results)
    for key, node in nodes.items():
        rollouts = Node("rollouts", {"count": len(basis.results[key])})
        recomputed[key] = tuple(
            audit_result(
                rollouts.add(f"{r.task_id} #{r.repeat}", reward=r.reward),
                store,
                r,
                tasks.get(r.task_digest),
            )
            for r in basis.results[key]
        )
        node.children.append(rollouts)
        if isinstance(today, Bench):
            _audit_keys(node, basis.results[key], today)
    fresh = basis.model_copy(update={"results": recomputed})
    rows, published = (
        published_frame(fresh, slices_of(fresh)).to_dicts(),
        published_rows(home.published),
    )
    for key, node in nodes.items():
        audit_figures(node, published, [row for row in rows if row["model"] == key])
    return root


def _lineage(root: Node, home: Home) -> Lineage | None:
    if (manifest := read_manifest(home)) is None:
        root.fail(
            "edited" if (home.published / MANIFEST).exists() else "lost", f"published/{MANIFEST}"
        )
        return None
    shelf = lineages(home)
    if (record := shelf.get(manifest.release)) is None:
        path = shelf.path(manifest.release)
        root.fail(
            "edited" if path.exists() else "lost", f"the lineage that {MANIFEST} names: {path}"
        )
        return None
    root.facts = {"digest": record.key, "judge": manifest.judge, "run": record.run_id}
    if manifest != manifest_of(record).model_copy(update={"kwsb": manifest.kwsb}):
        root.fail("edited", f"published/{MANIFEST} does not match its lineage")
    return record.value


def _audit_dataset(node: Node, basis: Basis, today: Bench) -> None:
    dataset, settings = today.dataset, today.settings
    for what, then, now in (
        ("the dataset's revision", basis.revision, dataset.location.revision),
        ("the judge", basis.judge, settings.judge.key),
        ("the number of repeats", basis.repeats, settings.repeats),
    ):
        if then != now:
            node.fail("outdated", f"{what} was {then}, and is now {now}")
    results = next(iter(basis.results.values()))
    for kind, old, new in (
        (
            "task",
            {r.task_id: r.task_digest for r in results},
            {t.id: t.digest for t in dataset.tasks},
        ),
        (
            "world",
            {result.persona: result.world_digest for result in results},
            {task.persona: dataset.worlds[task.persona].info.digest for task in dataset.tasks},
        ),
    ):
        for name in sorted(old | new):
            if old.get(name) != new.get(name):
                change = (
                    "is new" if name not in old else "has changed" if name in new else "is gone"
                )
                node.fail("outdated", f"the {kind} {name} {change}")


def _audit_keys(node: Node, published: Sequence[Result], today: Bench) -> None:
    """Whether today's settings would still lead to the same traces and grades."""
    model = published[0].model
    if model not in today.settings.roster:
        node.fail("outdated", f"{model} is no longer on the roster")
        return
    slots = {(s.task.id, s.repeat): s for s in today.slots(today.settings.roster[model])}
    stale = []
    for result in published:
        slot = slots.get((result.task_id, result.repeat))
        if slot and result.trace and result.grade:
            trace = today.store.rollouts.get(result.trace.key)
            is_same = trace is not None and trace.digest == result.trace.digest
            if slot.key != result.trace.key or (
                trace
                and is_same
                and digest(today.grade_inputs(slot.task, trace)) != result.grade.key
            ):
                stale.append(result.task_id)
    if stale:
        tasks = listing(dict.fromkeys(stale))
        node.fail("outdated", f"the results of {model} on {tasks}; see `kwsb run --dry-run`")
    elif any(map(_is_repriced, published, today.results(today.settings.roster[model]))):
        node.fail("outdated", f"the price of {model} has changed; `kwsb run` publishes it for free")


def _is_repriced(then: Result, now: Result) -> bool:
    return then.trace == now.trace and then.cost != now.cost

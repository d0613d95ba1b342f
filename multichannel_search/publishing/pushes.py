"""What has left this home, and how a new release differs from it."""

from collections import defaultdict

from multichannel_search.frozen import Frozen
from multichannel_search.publishing.manifest import Basis, lineages
from multichannel_search.publishing.slices import K
from multichannel_search.store.home import Home
from multichannel_search.store.store import Store

_LOG = "log"


class Push(Frozen):
    repo: str
    release: str
    commit: str
    files: dict[str, str]
    """Each file's Git blob id."""


def _pushes(home: Home) -> list[Push]:
    return [Push.model_validate(push) for push in Store(home).pushes.get(_LOG) or ()]


def last_push(home: Home, repo: str) -> Push | None:
    return next((push for push in reversed(_pushes(home)) if push.repo == repo), None)


def note_push(home: Home, push: Push) -> None:
    with home.lock("pushes"):
        if push not in (earlier := _pushes(home))[-1:]:
            Store(home).pushes.set(_LOG, [each.model_dump() for each in (*earlier, push)])


def differencing_risks(home: Home, release: str, basis: Basis) -> list[str]:
    """Against every release pushed before, to any repo: the Hub keeps their history."""
    earlier = {push.release for push in _pushes(home)}
    if release in earlier:
        return []
    risks = []
    for key in sorted(earlier):
        if (record := lineages(home).get(key)) is None:
            risks.append("The lineage of an earlier release is lost, so it cannot be compared.")
            continue
        before = record.value.basis
        for model in sorted(basis.results.keys() & before.results.keys()):
            old, new = _by_task(before, model), _by_task(basis, model)
            changed = sum(old.get(task) != new.get(task) for task in old | new)
            if 0 < changed < K:
                risks.append(
                    f"Only {changed} of {model}'s tasks changed since a release that was pushed, "
                    f"so comparing the two would reveal scores of fewer than {K} tasks."
                )
    return list(dict.fromkeys(risks))


def _by_task(basis: Basis, model: str) -> dict[str, list[object]]:
    tasks: defaultdict[str, list[object]] = defaultdict(list)
    for result in basis.results[model]:
        tasks[result.task_id].append((result.shape, result.difficulty, result.grade))
    return dict(tasks)

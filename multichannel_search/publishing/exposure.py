"""What a release would give away to someone who has every release that was pushed before."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence

from multichannel_search.publishing.aggregates import slices_of, withheld
from multichannel_search.publishing.differencing import Row, TooEntangledError, newly_isolated
from multichannel_search.publishing.manifest import GradedSlate
from multichannel_search.publishing.slices import ALL, K
from multichannel_search.results.result import Result

Names = Callable[[Result], Sequence[Hashable]]
"""Results that share any of these names are taken for the same thing."""
_Rows = defaultdict[tuple[Hashable, str], list[list[Result]]]
"""By model and figure, the results behind each value."""

# Figures of `all` that are means over a part of the slate, and the results that count in each.
_PARTS: dict[str, Callable[[Result], bool]] = {
    "evidence_recall": lambda result: result.evidence_recall is not None,
    "citation_precision": lambda result: result.citation_precision is not None,
    "lost_undiagnosed": lambda result: result.evidence_recall is None,
}


class _Classes:
    """Names, joined into classes as things turn out to bear several."""

    def __init__(self, named: Iterator[Sequence[Hashable]]) -> None:
        self._leaders: dict[Hashable, Hashable] = {}
        for first, *others in named:
            for other in others:
                self._leaders[self.of(other)] = self.of(first)

    def of(self, name: Hashable) -> Hashable:
        while (leader := self._leaders.get(name, name)) != name:
            self._leaders[name] = self._leaders.get(leader, leader)
            name = leader
        return name


def differencing_risks(
    earlier: Sequence[GradedSlate], new: GradedSlate, identity: Callable[[Result], Hashable]
) -> list[str]:
    """`identity` tells which model made a result, whatever its key was."""
    releases = [*earlier, new]
    models = _Classes(
        [("key", key), identity(results[0]), *(r.trace.key for r in results if r.trace)]
        for graded in releases
        for key, results in graded.results.items()
    )
    pushed: _Rows = defaultdict(list)
    added: _Rows = defaultdict(list)
    for graded in releases:
        for key, figure, row in _rows(graded):
            (added if graded is new else pushed)[models.of(("key", key)), figure].append(row)
    risks = []
    for key in new.results:
        model = models.of(("key", key))
        try:
            found = (
                _isolated(pushed[model, figure], added[model, figure], names)
                for figure in ("mean_reward", *_PARTS)
                for names in (_by_grade, _by_grade_or_task)
            )
            if few := next(filter(None, found), None):
                risks.append(
                    f"Only {len(few)} of {key}'s tasks changed between some rows of this release "
                    f"and rows that were pushed, so comparing them would reveal scores of fewer "
                    f"than {K} tasks."
                )
        except TooEntangledError:
            risks.append(
                f"The rows of {key} overlap those that were pushed in too many ways to show that "
                "comparing them reveals no task's score."
            )
    return risks


def _rows(graded: GradedSlate) -> Iterator[tuple[str, str, list[Result]]]:
    """For each model and figure, the results behind each value that the release gives."""
    slices = slices_of(graded)
    for key, results in graded.results.items():
        for name, tasks in slices.items():
            inside = [result for result in results if result.task_id in tasks]
            yield key, "mean_reward", inside
            for figure in _PARTS.keys() - withheld(results) if name == ALL else ():
                yield key, figure, list(filter(_PARTS[figure], inside))


def _by_grade(result: Result) -> Sequence[Hashable]:
    """A reader who knows only that one grade has one value, until it is corrected."""
    return [
        (result.grade.digest, result.corrected and result.causes) if result.grade else id(result)
    ]


def _by_grade_or_task(result: Result) -> Sequence[Hashable]:
    """A reader who also expects a task to score as before when it is run or graded again."""
    return [*_by_grade(result), (result.task_id, result.task_digest)]


def _isolated(
    earlier: list[list[Result]], added: list[list[Result]], names: Names
) -> frozenset[str]:
    if not earlier:  # The publishing rules have settled a release on its own.
        return frozenset()
    everything = [result for row in (*earlier, *added) for result in row]
    scores = _Classes(map(names, everything))
    task_of = {scores.of(names(result)[0]): result.task_id for result in everything}

    def sums(rows: list[list[Result]]) -> list[Row]:
        return [[scores.of(names(result)[0]) for result in row] for row in rows]

    return newly_isolated(sums(earlier), sums(added), task_of)

"""Which models of the roster can be published now, and why the others cannot."""

from dataclasses import dataclass

from multichannel_search.bench.bench import Bench
from multichannel_search.publishing.manifest import Basis, basis_of
from multichannel_search.results.result import Result
from multichannel_search.results.scores import gaps


@dataclass(frozen=True)
class Standing:
    basis: Basis
    left_out: dict[str, str]


def standing(bench: Bench, known: dict[str, list[Result]] | None = None) -> Standing:
    """`known` holds results of the whole slate that the caller has just read."""
    complete, left_out = {}, dict(bench.settings.unusable)
    for key, spec in bench.settings.roster.items():
        results = (known or {}).get(key) or bench.results(spec, bench.dataset.tasks)
        if missing := gaps(results):
            left_out[key] = missing
        else:
            complete[key] = results
    return Standing(basis_of(bench, complete), left_out)

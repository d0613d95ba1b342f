"""`kwsb.compare`."""

import os
from typing import Literal, overload

from kwsb.api.options import Names, Place, flags_of
from kwsb.api.reading import log_warnings
from multichannel_search.core.errors import InputError, KwsbError, listing, refuse
from multichannel_search.models.spec import RULES_JUDGE
from multichannel_search.runner.against import PastComparison, compare_against
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.comparison import (
    JudgeComparison,
    ModelComparison,
    compare_judges,
    compare_models,
)
from multichannel_search.settings.settings import Flags, load_settings
from multichannel_search.store.home import Home


@overload
def compare(
    a: str,
    b: str,
    *,
    judges: Literal[False] = False,
    fail_if_worse: bool = False,
    judge: str | None = None,
    tasks: Names = None,
    dataset: Place = None,
) -> ModelComparison: ...
@overload
def compare(
    a: str,
    *,
    against: str | os.PathLike[str],
    fail_if_worse: bool = False,
    judge: str | None = None,
    tasks: Names = None,
    dataset: Place = None,
) -> PastComparison: ...
@overload
def compare(
    a: str, b: str, *, judges: Literal[True], tasks: Names = None, dataset: Place = None
) -> JudgeComparison: ...
def compare(
    a: str,
    b: str | None = None,
    *,
    against: Place = None,
    judges: bool = False,
    fail_if_worse: bool = False,
    judge: str | None = None,
    tasks: Names = None,
    dataset: Place = None,
) -> ModelComparison | JudgeComparison:
    """Compares two models, or one model with its past, task by task, as `a` minus `b`.

    Args:
        a, b: Keys on the roster.
        against: In place of `b`, the past of `a`: a release's id, `previous`, or a file from
            `kwsb results --export`.
        judges: `a` and `b` are judges instead: give their agreement and the claims in dispute.
        fail_if_worse: Raise if the mean reward of `a` is significantly lower.
        judge, tasks, dataset: As for `results`.

    Returns:
        An object with the fields of `kwsb compare --json`, such as `difference`, `ci_low`,
        `ci_high` and `p_value`.

    Raises:
        KwsbError: If either has a rollout that is not graded, or for `fail_if_worse`.

    Example:
        gap = kwsb.compare("terse", "gpt-5.5")
        print(f"{gap.difference:+.3f}, p = {gap.p_value:.3f}")
    """
    flags = flags_of(tasks=tasks, dataset=dataset, judge=judge)
    found = comparison(a, b, against, judges, fail_if_worse, flags)
    if isinstance(found, PastComparison):
        log_warnings(found.warnings)
    if fail_if_worse and isinstance(found, ModelComparison):
        refuse_drop(found)
    return found


def comparison(
    a: str, b: str | None, against: Place, judges: bool, fail_if_worse: bool, flags: Flags
) -> ModelComparison | JudgeComparison:
    if (b is None) == (against is None):
        raise InputError("Give either B, to compare A with, or --against, for A's own past.")
    if judges and (b is None or fail_if_worse or flags.judge is not None):
        raise InputError(
            "With --judges, A and B are the judges. Leave out --judge, --against and "
            "--fail-if-worse."
        )
    names = [a] if b is None else [a, b]
    if judges:
        _check_names(names, [*Home().recall().judges, RULES_JUDGE], "a judge of this home")
        first, second = (
            load_settings(flags.model_copy(update={"judge": key}), to_read=True) for key in names
        )
        bench = Bench(first)
        return compare_judges(bench, Bench(second, bench.dataset))
    settings = load_settings(flags, to_read=True)
    refuse(why for key, why in settings.unusable.items() if key in names)
    _check_names(names, list(settings.roster), "on the roster")
    if b is None:
        return compare_against(Bench(settings), a, str(against))
    return compare_models(Bench(settings), a, b)


def refuse_drop(found: ModelComparison) -> None:
    if found.is_clear_drop:
        raise KwsbError(
            f"{found.a} is worse than {found.b}: its mean reward is {-found.difference:.3f} lower, "
            f"over {found.n_tasks} tasks."
        )


def _check_names(names: list[str], known: list[str], what: str) -> None:
    choices = listing(dict.fromkeys(known), most=30)
    if strangers := [name for name in dict.fromkeys(names) if name not in known]:
        problems = [f"{name!r} is not {what}." for name in strangers]
        raise InputError(
            f"{' '.join(problems)} Choose from {choices}, or add it with `kwsb run`. "
            "A and B are models, or with --judges, judges."
        )

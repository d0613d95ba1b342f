"""kwsb compare."""

from kwsb.api.comparing import comparison, refuse_drop
from kwsb.api.options import flags_of
from kwsb.cli import terminal
from kwsb.cli.terminal import DatasetFlag, JsonFlag, printable, say
from multichannel_search.results.formatting import as_difference, as_p_value
from multichannel_search.runner.against import PastComparison, counted
from multichannel_search.runner.comparison import (
    Comparison,
    JudgeComparison,
    ModelComparison,
)
from multichannel_search.scoring.intervals import FEWEST_PERSONAS, Estimate

MOST_CLAIMS = 20


def compare(
    a: str,
    b: str | None = None,
    /,
    *,
    against: str | None = None,
    fail_if_worse: bool = False,
    judges: bool = False,
    judge: str | None = None,
    tasks: list[str] | None = None,
    dataset: DatasetFlag = None,
    as_json: JsonFlag = False,
) -> int:
    """Compare two models, or a model with its past, task by task. Runs and changes nothing.

    Parameters
    ----------
    a
        A model on the roster, or with --judges a judge.
    b
        Another. Differences are A minus B.
    against
        In place of B, A's own past: a release from `kwsb history`, previous, or a file from
        `kwsb results --export`.
    fail_if_worse
        Exit with 1 if A's mean reward is significantly lower.
    judges
        A and B are judges: show their agreement, each model's shift and the claims in dispute.
    judge
        Use this judge's grades.
    tasks
        Only these tasks.
    """
    flags = flags_of(tasks=tasks, dataset=dataset, judge=judge)
    found = comparison(a, b, against, judges, fail_if_worse, flags)
    if isinstance(found, JudgeComparison):
        _print_judges(found, as_json)
    else:
        _print_models(found, as_json)
        if fail_if_worse:
            refuse_drop(found)
    return 0


def _print_models(found: ModelComparison, as_json: bool) -> None:
    if isinstance(found, PastComparison):
        terminal.warn(found.warnings)
    if as_json:
        return terminal.print_json(found)
    print(f"A: {found.a}, mean reward {_estimate(found.mean_reward_a)}")
    print(f"B: {found.b}, mean reward {_estimate(found.mean_reward_b)}\n")
    terminal.print_table(
        ("", ">A minus B", ">p-value", ">Smallest detectable"),
        (
            (name, as_difference(gap), as_p_value(gap), f"{gap.detectable_difference:.3f}")
            for name, gap in (("Mean reward", found), ("pass@1", found.pass_at_1))
        ),
    )
    if found.is_clear:
        print(f"\n{found.a if found.difference > 0 else found.b} has the higher mean reward.")
    else:
        print("\nThis slate cannot tell their mean rewards apart, which does not make them equal.")
    if isinstance(found, PastComparison):
        _print_tasks(found)
    return say(f"Judged by {found.judge}. {_method(found)}")


def _print_tasks(found: PastComparison) -> None:
    left_out = f" Left out: {others}." if (others := counted(found.left_out)) else ""
    print(f"{found.n_tasks} tasks are the same on both sides, and were paired.{left_out}")
    print(f"{len(found.worse)} of them got worse{':' if found.worse else '.'}")
    if found.worse:
        print()
        rows = ((printable(d.task_id), f"{d.before:.3f}", f"{d.now:.3f}") for d in found.worse)
        terminal.print_table(("Task", ">Before", ">Now"), rows)


def _print_judges(found: JudgeComparison, as_json: bool) -> None:
    terminal.warn(list(found.left_out.values()))
    if as_json:
        return terminal.print_json(found)
    print(f"A: {found.a}\nB: {found.b}")
    print(f"Agreement on credit for {found.n_claims} claims: {_estimate(found.agreement)}")
    print(f"Kappa: {_estimate(found.kappa)}\n")
    terminal.print_table(
        ("Model", ">Under A", ">Under B", ">A minus B", ">p-value"),
        (
            (
                model,
                f"{shift.mean_reward_a.value:.3f}",
                f"{shift.mean_reward_b.value:.3f}",
                as_difference(shift),
                as_p_value(shift),
            )
            for model, shift in found.models.items()
        ),
    )
    for claim in found.disagreements[:MOST_CLAIMS]:
        print(f"\n{claim.model}, {claim.task_id} #{claim.repeat}, claim {claim.claim}:")
        print(f"  {_one_line(claim.text)}")
        for name, opinion in (("A", claim.a), ("B", claim.b)):
            lost = "not grounded" if opinion.verdict.conveyed else "not conveyed"
            reason = _one_line(opinion.verdict.reason)
            print(f"  {name}: {'credit' if opinion.credit else lost}. {reason}".rstrip())
    if (more := len(found.disagreements) - MOST_CLAIMS) > 0:
        say(f"They disagree on {more} more claims: see --json.")
    return say(_method(next(iter(found.models.values()))))


def _one_line(text: str) -> str:
    """A model wrote it, so it may hold a terminal's control codes."""
    return " ".join(printable(text).split())


def _method(found: Comparison) -> str:
    how = (
        f"clustered in {found.n_personas} personas"
        if found.by_persona
        else f"taken as independent, as there are fewer than {FEWEST_PERSONAS} personas"
    )
    return f"Brackets hold 95% intervals. Tasks: {found.n_tasks}, {how}."


def _estimate(found: Estimate | None) -> str:
    if found is None:
        return "undefined"
    return f"{found.value:.3f} ({found.ci_low:.2f} to {found.ci_high:.2f})"

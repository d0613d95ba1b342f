"""kwsb results."""

from collections.abc import Sequence

from kwsb_dagster.cli import terminal
from kwsb_dagster.cli.terminal import DatasetFlag, JsonFlag
from multichannel_search.bench.bench import Bench
from multichannel_search.models.prices import dollars
from multichannel_search.results.result import Result
from multichannel_search.settings.settings import load_settings, parse_flags


def results(
    *,
    models: list[str] | None = None,
    tasks: list[str] | None = None,
    dataset: DatasetFlag = None,
    judge: str | None = None,
    as_json: JsonFlag = False,
) -> int:
    """Show the private reward of each rollout, under today's settings. Runs and changes nothing.

    Parameters
    ----------
    models
        Only these models. Default: the roster.
    tasks
        Only these tasks.
    judge
        Show this judge's grades.
    """
    flags = parse_flags(models=models, tasks=tasks, dataset=dataset, judge=judge)
    bench = Bench(load_settings(flags))
    terminal.warn(list(bench.settings.unusable.values()))
    print_results([row for spec in bench.settings.chosen for row in bench.results(spec)], as_json)
    return 0


def print_results(rows: Sequence[Result], as_json: bool) -> None:
    if as_json:
        terminal.print_json([row.exported() for row in rows])
        return
    terminal.print_table(
        ("Model", "Task", ">Repeat", "Status", ">Reward", ">Turns", ">Cost", "Note"),
        (
            (
                row.model,
                row.task_id,
                row.repeat,
                row.status,
                "" if row.reward is None else f"{row.reward:.3f}",
                row.turns or "",
                dollars(row.cost) if row.trace else "",
                (row.error or "")[:80] or (row.outcome if row.outcome != "answered" else "") or "",
            )
            for row in rows
        ),
    )

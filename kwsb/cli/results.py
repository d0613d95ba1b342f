"""kwsb results."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from rich.padding import Padding

from kwsb.api.options import flags_of
from kwsb.api.reading import result_rows
from kwsb.cli import terminal
from kwsb.cli.terminal import DatasetFlag, JsonFlag, say
from multichannel_search.models.prices import count, dollars
from multichannel_search.results.diagnosis import CAUSES
from multichannel_search.results.result import STATUS_WORDS, Result

_FIGURES = (">Recall", ">Precision", ">Turns", ">Tokens", ">Cost", ">Seconds")
_HEADERS = ("Model", "Task", ">Repeat", "Status", ">Reward", *_FIGURES, "Note")


def results(
    *,
    models: list[str] | None = None,
    tasks: list[str] | None = None,
    dataset: DatasetFlag = None,
    judge: str | None = None,
    export: Path | None = None,
    as_json: JsonFlag = False,
) -> int:
    """Show the private reward of each rollout, and why claims were lost. Runs nothing.

    Parameters
    ----------
    models
        Only these models. Default: the roster.
    tasks
        Only these tasks.
    judge
        Show this judge's grades.
    export
        Write the rows to this .csv or .parquet file, in place of the table.
    """
    flags = flags_of(models=models, tasks=tasks, dataset=dataset, judge=judge)
    rows = result_rows(flags, export, terminal.warn)
    if export is not None:
        say(f"Wrote {len(rows)} rows to {export}. They are private.")
    if as_json or export is None:
        print_results(rows, as_json)
    return 0


def print_results(rows: Sequence[Result], as_json: bool) -> None:
    if as_json:
        terminal.print_json([row.exported() for row in rows])
        return
    cells = [_cells(row) for row in rows]
    console, table = terminal.console(), terminal.table(_HEADERS, cells)
    if console.measure(table, options=console.options.update_width(10_000))[1] <= console.width:
        console.print(table)
        return
    # Folded to fit, so many columns could not be read.
    for model, task, repeat, status, reward, *figures, note in cells:
        console.print(f"{model}, {task} #{repeat}: {reward or status}", style="bold")
        named = zip(_FIGURES, figures, strict=True)
        details = ", ".join(f"{name[1:].lower()} {value}" for name, value in named if value)
        for line in filter(None, (details, note)):
            console.print(Padding(line, (0, 0, 0, 2), expand=False))


def _cells(row: Result) -> tuple[str, ...]:
    return (
        row.model,
        row.task_id,
        str(row.repeat),
        STATUS_WORDS[row.status],
        "" if row.reward is None else f"{row.reward:.3f}",
        "" if row.evidence_recall is None else f"{row.evidence_recall:.0%}",
        "" if row.citation_precision is None else f"{row.citation_precision:.0%}",
        str(row.turns or ""),
        _tokens(row) if row.trace else "",
        dollars(row.cost) if row.trace else "",
        "" if row.seconds is None else f"{row.seconds:,.2f}",
        _note(row),
    )


def _tokens(row: Result) -> str:
    if row.input_tokens is None or row.output_tokens is None:
        return count(None)
    return count(row.input_tokens + row.output_tokens)


def _note(row: Result) -> str:
    if row.error:
        return row.error[:160]
    if row.outcome and row.outcome != "answered":
        return row.outcome
    lost = defaultdict(list)
    for number, cause in enumerate(row.causes, 1):
        if cause:
            lost[cause].append(str(number))
    notes = [f"{CAUSES[c]} (claim {', '.join(numbers)})" for c, numbers in lost.items()]
    if row.corrected:
        notes.append(f"{row.corrected} corrected")
    if row.missed_link:
        notes.append(f"first missed {row.missed_link_kind or 'link'}: {row.missed_link}")
    return "; ".join(notes)

"""kwsb labels."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from kwsb.api.options import flags_of
from kwsb.cli import terminal
from kwsb.cli.terminal import DatasetFlag, JsonFlag, printable, say
from multichannel_search.calibration.review import corrected_items
from multichannel_search.calibration.review_sheet import export_verdicts, import_corrections
from multichannel_search.core.errors import InputError
from multichannel_search.core.writing import local_path
from multichannel_search.runner.bench import Bench
from multichannel_search.settings.settings import load_settings


def labels(
    *,
    export: Path | None = None,
    import_: Annotated[Path | None, Parameter(name="--import")] = None,
    models: list[str] | None = None,
    tasks: list[str] | None = None,
    dataset: DatasetFlag = None,
    judge: str | None = None,
    as_json: JsonFlag = False,
) -> int:
    """Review the judge's verdicts in a spreadsheet, and correct them. Alone, lists the corrections.

    Parameters
    ----------
    export
        Write the verdicts to this .csv or .xlsx file, disputed ones first.
    import_
        Take corrections from that file: yes or no under `conveyed` or `grounded`, or undo.
    models
        Only these models. Default: the roster.
    tasks
        Only these tasks.
    judge
        Export this judge's verdicts.
    """
    if import_ and (export or models or tasks):
        raise InputError("--import takes the whole file. Leave out --export, --models and --tasks.")
    flags = flags_of(models=models, tasks=tasks, dataset=dataset, judge=judge)
    bench, done = Bench(load_settings(flags, to_read=True)), object()
    terminal.warn(list(bench.settings.unusable.values()))
    if export:
        done = wrote = export_verdicts(bench, local_path(export, "--export"))
        say(
            f"Wrote {wrote.verdicts:,} verdicts to {export}, which is private. Disputed ones come "
            f"first: {wrote.disputed:,}. Put yes or no under `conveyed` or `grounded`, and give "
            "the file to `kwsb labels --import`."
        )
    elif import_:
        done = took = import_corrections(bench, import_.expanduser())
        say(
            f"Corrections: {took.changed:,} new or changed, {took.unchanged:,} as they were, "
            f"{took.undone:,} undone. They count at once, and `kwsb run` publishes them for free."
        )
        if took.earlier:
            say(f"{took.earlier:,} are of earlier rollouts, and serve only `kwsb calibrate`.")
    else:
        done = _listed(bench, as_json)
    if as_json:
        terminal.print_json(done)
    return 0


def _listed(bench: Bench, as_json: bool) -> list[dict[str, object]]:
    found = [(item, item.correction) for item in corrected_items(bench) if item.correction]
    if not found:
        say("There are no corrections. Begin with `kwsb labels --export review.xlsx`.")
    elif not as_json:
        rows = (
            (printable(item.name), mine.words, "yes" if item.result else "no", mine.note)
            for item, mine in found
        )
        terminal.print_table(("Verdict", "Corrected to", "In a score", "Note"), rows)
    return [
        {"id": item.id, "model": item.model, "task_id": item.task.id, "repeat": item.repeat}
        | {"is_current": bool(item.result)}
        | {"claim_number": item.index + 1, "claim": item.claim.text, **mine.model_dump()}
        for item, mine in found
    ]

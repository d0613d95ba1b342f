"""kwsb calibrate."""

import sys
from collections import Counter
from pathlib import Path

from kwsb.cli import terminal
from kwsb.cli.terminal import DatasetFlag, JsonFlag, printable, say
from multichannel_search.calibration.example import Axis, Example
from multichannel_search.calibration.judging import judge_examples
from multichannel_search.calibration.labels import as_graded, read_labels
from multichannel_search.calibration.probes import make_probes
from multichannel_search.calibration.report import Report, report
from multichannel_search.calibration.review import corrected_examples
from multichannel_search.core.errors import InputError, refuse
from multichannel_search.models.prices import spending
from multichannel_search.results.sheets import NoHeaderError
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.sources import open_dataset
from multichannel_search.settings.settings import load_settings, parse_flags


def calibrate(
    file: Path | None = None,
    /,
    *,
    judge: str | None = None,
    corrections: bool = False,
    axis: Axis | None = None,
    dataset: DatasetFlag = None,
    judge_base_url: str | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    as_json: JsonFlag = False,
) -> int:
    """Measure a judge against labelled rows, your corrections, or probes made from the dataset.

    Parameters
    ----------
    file
        JSON Lines or CSV with claim, text and label, and perhaps values and superseded. Without
        it, the probes run.
    judge
        A model, rules, or module:Class. Default: this home's judge. It is not remembered.
    corrections
        Measure it against the verdicts that `kwsb labels --import` has taken.
    axis
        Whether the text is an answer that conveys the claim, or a source that grounds it.
        Default: conveyed for a file, otherwise both.
    judge_base_url
        A Chat Completions server for the judge.
    concurrency
        Requests at once. Default: 8.
    max_cost
        Stop, resumably, once this many US dollars are spent.
    """
    if file and dataset:
        raise InputError("--dataset is for the probes. Give it or a file, not both.")
    if file and corrections:
        raise InputError("Give a file or --corrections, not both.")
    flags = parse_flags(
        judge=judge,
        dataset=dataset,
        judge_base_url=judge_base_url,
        concurrency=concurrency,
        max_cost=max_cost,
    )
    settings = load_settings(flags)
    terminal.warn(settings.warnings)
    if file:
        examples = as_graded(_rows(file, axis or "conveyed"), bool(settings.judge.model))
        what = f"rows of {file}"
    elif corrections:
        examples, what = corrected_examples(Bench(settings), axis), "verdicts that were reviewed"
    else:
        settings.home.create(to_read=True)
        examples = make_probes(open_dataset(settings.dataset, settings.home.cache), axis)
        what = f"probes made from {settings.dataset}"
    refuse(settings.judge.problems(settings.max_cost))
    say(f"Judging {len(examples):,} {what} with {settings.judge.key}.")
    judged = judge_examples(examples, settings)
    found = report(settings.judge.key, examples, judged.grades)
    if as_json:
        terminal.print_json(found)
    elif found.n:
        _print(found)
    if found.n and found.kappa is None:
        say("Balanced accuracy and kappa need graded rows with each of the two labels.")
    if settings.judge.model:
        say(spending(judged.spent))
    if found.ungraded:
        causes = "; ".join(cause for cause, _ in Counter(judged.failures).most_common(3))
        say(
            f"Error: {found.ungraded} of {len(examples)} rows are ungraded, and left out of the "
            f"figures: {causes.rstrip('.')}. Run again to resume."
        )
    return 1 if found.ungraded else 0


def _rows(file: Path, axis: Axis) -> list[Example]:
    try:
        return read_labels(file, axis)
    except NoHeaderError as error:
        raise InputError(
            f"{error} Give JSON Lines or CSV. If `kwsb labels` wrote it, import it and use "
            "--corrections."
        ) from None


def _print(found: Report) -> None:
    terminal.print_table(
        (f"{found.judge}, {found.axis}, {found.n:,} rows", ">Value", ">95% interval"),
        (
            ("Balanced accuracy", *_cells(found.balanced_accuracy, found.balanced_accuracy_ci)),
            ("Cohen's kappa", *_cells(found.kappa, found.kappa_ci)),
        ),
    )
    print()
    tp, fn, fp, tn = found.confusion.values()
    terminal.print_table(
        ("", ">Judged true", ">Judged false"),
        (("Labelled true", tp, fn), ("Labelled false", fp, tn)),
    )
    if found.kinds:
        print()
        terminal.print_table(
            ("Kind", "Label", ">Judged right"),
            ((k.kind, str(k.label).lower(), f"{k.correct} of {k.n}") for k in found.kinds),
        )
    if found.misses:
        print(f"\nThe worst {len(found.misses)} of {fn + fp} misses:")
    for miss in found.misses:
        kind = f" ({miss.kind})" if miss.kind else ""
        print(f"\n{_line(miss.id)}{kind} is labelled {str(miss.label).lower()}.")
        for name, text in (("Claim", miss.claim), ("Text", miss.text), ("Judge", miss.reason)):
            print(f"  {name + ':':6} {_line(text)}")


def _cells(value: float | None, interval: tuple[float, float] | None) -> tuple[str, str]:
    if value is None or interval is None:
        return "undefined", ""
    return f"{value:.3f}", f"{interval[0]:.3f} to {interval[1]:.3f}"


def _line(text: str) -> str:
    """Also without letters that the terminal cannot show."""
    encoding = sys.stdout.encoding or "utf-8"
    return printable(text).encode(encoding, "replace").decode(encoding)

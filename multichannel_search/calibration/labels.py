"""Labelled rows, from JSON Lines, a JSON list or CSV."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from multichannel_search.calibration.example import Axis, Example
from multichannel_search.core.errors import InputError, listing
from multichannel_search.core.hashing import digest
from multichannel_search.core.reading import parse_json, read_text
from multichannel_search.results.sheets import column_name, csv_rows, refuse_rows, truth
from multichannel_search.tasks.specs import spellings
from multichannel_search.tasks.task import Claim

COLUMNS = ("claim", "text", "label")
SOURCE_ID = "source-1"

_FENCE = re.compile(r"\A(\s*)```\w*(\n.*\n)```\s*\Z", re.DOTALL)
_COMMENT = re.compile(r"^[ \t]*(?:#|//).*", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")

Rows = Iterator[tuple[str, Any]]
"""Each with its place in the file."""


def read_labels(path: Path, axis: Axis) -> list[Example]:
    # A fence and comments leave their lines blank, so that the others keep their numbers.
    text = _FENCE.sub(r"\1\2", read_text(path))
    bare = _COMMENT.sub("", text)
    is_json = re.match(r"\s*(\{|\[\s*[{\]])", bare) or path.suffix.lower() in (".json", ".jsonl")
    examples, problems = [], []
    for place, row in _json_rows(path, bare) if is_json else csv_rows(path, text, COLUMNS):
        try:
            examples.append(_example(place, row, axis))
        except ValueError as error:
            problems.append(f"{place}: {error}")
    refuse_rows(path, problems)
    if not examples:
        raise InputError(f"{path}: holds no rows. Each needs {listing(COLUMNS)}.")
    if not any(e.seen[SOURCE_ID] if e.seen else e.answer for e in examples):
        raise InputError(f"{path}: `text` is empty in every row. It must hold what is judged.")
    return examples


def _example(place: str, row: Any, axis: Axis) -> Example:
    if isinstance(row, ValueError):
        raise row
    if not isinstance(row, dict):
        raise ValueError(f"is not an object with {listing(COLUMNS)}")
    cells = {column_name(name): value for name, value in row.items()}
    if missing := [name for name in COLUMNS if cells.get(name) is None]:
        raise ValueError(f"has no {listing(missing)}")
    claim, text = cells["claim"], cells["text"]
    if not (isinstance(claim, str) and claim.strip() and isinstance(text, str)):
        raise ValueError("`claim` and `text` must be text, and `claim` cannot be empty")
    if (label := truth(cells["label"])) is None:
        given = str(cells["label"])[:40]
        raise ValueError(f"the label {given!r} is not true or false, yes or no, 1 or 0")
    claim, text = (_COLOUR.sub("", cell).strip() for cell in (claim, text))
    seen = {SOURCE_ID: text} if axis == "grounded" else {}
    return Example(
        name=str(cells.get("id") or "").strip() or place,
        kind="",
        group=digest(text),
        claims=(
            Claim(
                text=claim, values=_listed(cells, "values"), superseded=_listed(cells, "superseded")
            ),
        ),
        target=0,
        answer=claim if seen else text,
        seen=seen,
        cited=tuple(seen),
        axis=axis,
        label=label,
    )


def _listed(cells: dict[str, Any], name: str) -> tuple[tuple[str, ...], ...]:
    """As a task gives them. In CSV that is JSON, or one plain value."""
    given = cells.get(name)
    if isinstance(given, str) and (given := given.strip() or None) and given[0] in "[{":
        try:
            given = parse_json(given)
        except ValueError:
            raise ValueError(f'`{name}` is not JSON, such as ["$40", ["Kim Lee", "Kim"]]') from None
    return spellings(given, f"`{name}`")


def as_graded(examples: list[Example], by_model: bool) -> list[Example]:
    """The rows as a judge would meet them in a run.

    A model is never shown `values`, so they must not make its stored grades be paid for again.
    Any other judge sees together the claims with values that share an answer, as a task's would.
    """
    if by_model:
        return [
            replace(e, claims=(e.claims[0].model_copy(update={"values": ()}),)) for e in examples
        ]
    tasks = defaultdict(list)
    for example in examples:
        if example.claims[0].values and not example.seen:
            tasks[example.answer].append(example.claims[0])
    return [
        replace(e, claims=(own, *(c for c in tasks[e.answer] if own.values and _agree(own, c))))
        for e in examples
        for own in e.claims
    ]


def _agree(a: Claim, b: Claim) -> bool:
    """Whether they are two claims that one task could have."""
    pairs = ((a.values, b.superseded), (b.values, a.superseded))
    is_clash = any(set(x) & set(y) for xs, ys in pairs for x in xs for y in ys)
    return a.text != b.text and not is_clash


def _json_rows(path: Path, text: str) -> Rows:
    if re.match(r"\s*\[\s*[{\]]", text):
        try:
            rows = parse_json(text)
        except ValueError as error:
            raise InputError(f"{path}: not valid JSON: {error}.") from None
        yield from ((f"row {number}", row) for number, row in enumerate(rows, 1))
        return
    # Not splitlines(), which would also split at a line separator inside a string.
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.strip("\ufeff\x1a \t"):
            try:
                yield f"line {number}", parse_json(line)
            except ValueError as error:
                cause = getattr(error, "msg", error)
                yield f"line {number}", ValueError(f"is not one JSON object: {cause}")

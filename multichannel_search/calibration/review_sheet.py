"""The spreadsheet in which verdicts go out for review, and corrections come back."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from multichannel_search.calibration.review import AXES, Disputes, Item, earlier_items, items
from multichannel_search.core.errors import InputError, KwsbError
from multichannel_search.results.formatting import headline
from multichannel_search.results.sheets import (
    LONGEST_CELL,
    NoHeaderError,
    read_sheet,
    refuse_rows,
    sheet_bytes,
    truth,
    unguarded,
)
from multichannel_search.runner.bench import Bench
from multichannel_search.scoring.corrections import Correction, Corrections, as_judged
from multichannel_search.scoring.grade import case_for

UNDO = "undo"
RUN_ID = "labels"

_WIDTHS = {"id": 10, "model": 16, "task_id": 18, "repeat": 7, "claim_number": 7, "disputed": 22}
_WIDTHS |= {"claim": 40, "judge_said": 14, "conveyed": 10, "grounded": 10, "note": 24}
_WIDTHS |= {"reason": 36, "question": 40, "answer": 80, "cited": 80}
_NEEDED = ("id", *AXES)
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f]")
_WORDS = {True: "yes", False: "no", None: ""}


@dataclass(frozen=True)
class Exported:
    verdicts: int
    disputed: int


@dataclass(frozen=True)
class Imported:
    changed: int
    unchanged: int
    undone: int
    earlier: int
    """Of them all, how many are of rollouts that no longer count towards a score."""


def export_verdicts(bench: Bench, path: Path) -> Exported:
    _refuse_to_lose_work(bench, path)
    disputes, ranked = Disputes(bench), []
    for item in items(bench):
        if item.result and (link := item.result.grade):
            judged = bench.store.grades.read(link.key).value
            rank, why = disputes.of(item, item.result, judged)
            verdict, mine = judged.verdicts[item.index], item.correction or Correction()
            case = case_for(item.task.claims, item.rollout.value)
            row = [item.id, item.model, item.task.id, item.repeat, item.index + 1, why]
            row += [item.claim.text, as_judged(verdict, judged).words]
            row += [_WORDS[mine.conveyed], _WORDS[mine.grounded], mine.note, verdict.reason]
            row += [headline(item.task.user), case.answer, _sources(case.cited, verdict.evidence)]
            ranked.append((rank, bool(why), row))
    if not ranked:
        raise KwsbError(
            "There is nothing to review: none of these answers has a grade by today's judge and "
            "prompt. `kwsb run --dry-run` says why."
            if bench.needs_judge
            else "These answers are typed, and code grades them. To correct one, mend its task."
        )
    ranked.sort(key=lambda each: each[0])
    bench.home.export(path, sheet_bytes(path, _WIDTHS, (row for *_, row in ranked)))
    return Exported(len(ranked), sum(is_disputed for _, is_disputed, _ in ranked))


def _sources(cited: dict[str, str], relied_on: tuple[str, ...]) -> str:
    """Those that the judge relied on come first, since a cell holds only so much."""
    ids = sorted(cited, key=lambda id_: id_ not in relied_on)
    return "\n\n".join(f"[{id_}]\n{cited[id_]}" for id_ in ids)[: LONGEST_CELL + 1]


def _refuse_to_lose_work(bench: Bench, path: Path) -> None:
    if not (path.is_file() and path.stat().st_size):
        return
    try:
        pending = [item for item, new in _read(bench, path) if new != item.correction]
        why = pending and f"holds {len(pending)} corrections that differ from this home's"
    except NoHeaderError:
        why = "is not a sheet of verdicts"
    except InputError:
        why = "holds edits that were not imported"
    if why:
        raise InputError(f"{path}: {why}, so it was kept. Name another file.")


def import_corrections(bench: Bench, path: Path) -> Imported:
    """All of the file's, or none. A row that is left blank changes nothing."""
    bench.home.create()
    with bench.home.lock("corrections"):
        if not (given := _read(bench, path)):
            raise InputError(
                f"{path}: no row has `conveyed` or `grounded` filled in. Put yes or no there, "
                "and leave `judge_said` as it is."
            )
        changes = [(item, new) for item, new in given if new != item.correction]
        for item, new in changes:
            stored = bench.store.corrections_of(item.rollout.digest)
            corrections = (stored.value if stored else Corrections()).with_one(item.claim, new)
            bench.store.correct(item.rollout.digest, corrections, RUN_ID)
    undone = sum(new is None for _, new in changes)
    return Imported(
        len(changes) - undone,
        len(given) - len(changes),
        undone,
        sum(not item.result for item, _ in given),
    )


def _read(bench: Bench, path: Path) -> list[tuple[Item, Correction | None]]:
    """Each row that is filled in, with what its claim's correction would become."""
    rows, problems = list(_filled(path)), []
    known = {item.id: item for item in items(bench.whole)} if rows else {}
    if any(isinstance(row, dict) and _id(row) not in known for _, row in rows):
        known = {item.id: item for item in earlier_items(bench.whole)} | known
    given: defaultdict[str, dict[Correction | None, str]] = defaultdict(dict)
    for place, row in rows:
        try:
            if isinstance(row, ValueError):
                raise row
            if (item := known.get(_id(row))) is None:
                raise ValueError(
                    "its id is that of no verdict. If the id is as it was exported, its task has "
                    "changed since, or it is of another dataset or home"
                )
            given[item.id].setdefault(_correction(row, item), place)
        except ValueError as error:
            problems.append(f"{place}: {error}")
    problems += [
        f"{' and '.join(places.values())} correct one verdict in different ways"
        for places in given.values()
        if len(places) > 1
    ]
    refuse_rows(path, problems)
    return [(known[id_], next(iter(places))) for id_, places in given.items()]


def _id(row: dict[str, str]) -> str:
    return row.get("id", "").strip().lower()


def _filled(path: Path) -> Iterator[tuple[str, dict[str, str] | ValueError]]:
    for place, row in read_sheet(path, _NEEDED):
        if isinstance(row, ValueError) or any(
            row.get(name, "").strip() for name in (*AXES, "note")
        ):
            # A cell may span lines, so a line's number would not find the row in a spreadsheet.
            yield place + (f" (id {_id(row)[:16]!r})" if isinstance(row, dict) else ""), row


def _correction(row: dict[str, str], item: Item) -> Correction | None:
    old, verdicts = item.correction or Correction(), {}
    if not any(row.get(axis, "").strip() for axis in AXES):
        raise ValueError("has a note, but neither `conveyed` nor `grounded`")
    for axis in AXES:
        cell = row.get(axis, "").strip()
        if cell and cell.lower() != UNDO and truth(cell) is None:
            raise ValueError(f"`{axis}` is {cell[:40]!r}, and must be yes, no, {UNDO} or empty")
        verdicts[axis] = truth(cell) if cell else getattr(old, axis)
    if verdicts["grounded"] and not case_for(item.task.claims, item.rollout.value).cited:
        raise ValueError("the answer cites nothing that the agent saw, so it cannot be grounded")
    if all(verdict is None for verdict in verdicts.values()):
        return None
    note = _CONTROLS.sub(" ", unguarded(row.get("note", old.note)))  # It is shown in terminals.
    return Correction(**verdicts, note=" ".join(note.split()))

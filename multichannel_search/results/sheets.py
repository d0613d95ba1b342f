"""Tables that people open and save in a spreadsheet: CSV and XLSX."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from multichannel_search.core.errors import InputError, listing, refuse
from multichannel_search.core.reading import MAX_FILE_BYTES, read_text

FORMULA = r"^([\t\r\n]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20])"
"""What a spreadsheet may take for a formula, quoted or not."""
MOST_PROBLEMS = 10
LONGEST_CELL = 32_000

_TRUTHS = dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "0", "0.0"), False
)
_LINES_ABOVE_HEADER = 20
_END = "\0end"

Rows = Iterator[tuple[str, dict[str, str] | ValueError]]
"""Each row's place in the file, with its cells by column or what is wrong with it."""


class NoHeaderError(InputError):
    pass


def truth(cell: object) -> bool | None:
    """None if it is neither true nor false."""
    return _TRUTHS.get(str(cell).strip().lower())


def unguarded(cell: str) -> str:
    """Without the quote mark that kept it from being a formula, or spaces around it."""
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and re.match(FORMULA, cell[1:]) else cell


def column_name(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def refuse_rows(path: Path, problems: Sequence[str]) -> None:
    more = len(problems) - MOST_PROBLEMS
    shown = [*problems[:MOST_PROBLEMS], *[f"{more} more rows are bad"] * (more > 0)]
    refuse(f"{path}: {problem}." for problem in shown)


def read_sheet(path: Path, needed: Sequence[str]) -> Rows:
    """The rows under the first line that has the `needed` columns. A title may stand above it."""
    if path.suffix.lower() in (".xlsx", ".ods"):
        return _workbook_rows(path, needed)
    return csv_rows(path, read_text(path), needed)


def csv_rows(path: Path, text: str, needed: Sequence[str]) -> Rows:
    lines = io.StringIO(text.rstrip("\x1a")).readlines()
    openings = (
        (
            number,
            separator,
            next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True)),
        )
        for number, line in enumerate(lines[:_LINES_ABOVE_HEADER])
        for separator in ",;\t|"
    )
    top, separator, header = _header(path, openings, needed)
    csv.field_size_limit(MAX_FILE_BYTES)  # A cell may hold a whole page.
    # The reader lets an open quote swallow the rest of the file, and so this last line.
    reader = csv.reader([*lines[top + 1 :], _END], delimiter=separator, skipinitialspace=True)
    start = top + 2
    for cells in reader:
        if cells and cells[-1].endswith(_END):
            if cells != [_END]:
                yield f"line {start}", ValueError("has a quote that is never closed")
        elif any(map(str.strip, cells[len(header) :])):
            cause = f"has more cells than the header. Quote any text that holds {separator!r}"
            yield f"line {start}", ValueError(cause)
        elif _is_data(cells, header):
            yield f"line {start}", dict(zip(header, cells, strict=False))
        start = top + 2 + reader.line_num


def _workbook_rows(path: Path, needed: Sequence[str]) -> Rows:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_path(path)
        sheets = {
            name: [list(map(str, row)) for row in book.get_sheet_by_name(name).to_python(False)]
            for name in book.sheet_names
        }
    except (CalamineError, OSError) as error:
        raise InputError(f"{path}: cannot be read as a workbook: {error}.") from None
    openings = (
        (number, name, cells)
        for name, rows in sheets.items()
        for number, cells in enumerate(rows[:_LINES_ABOVE_HEADER])
    )
    top, name, header = _header(path, openings, needed)
    for number, cells in islice(enumerate(sheets[name], 1), top + 1, None):
        if _is_data(cells, header):
            yield f"row {number}", dict(zip(header, cells, strict=False))


def _header(
    path: Path, openings: Iterable[tuple[int, str, list[str]]], needed: Sequence[str]
) -> tuple[int, str, list[str]]:
    """The first that has the columns. Each is a row's number, its separator or sheet, and cells."""
    for number, how, cells in openings:
        if set(needed) <= set(header := list(map(column_name, cells))):
            if twice := [name for name in needed if header.count(name) > 1]:
                raise InputError(f"{path}: has two columns named {listing(twice)}.")
            return number, how, header
    raise NoHeaderError(f"{path}: has no header with the columns {listing(needed)}.")


def _is_data(cells: list[str], header: list[str]) -> bool:
    return any(map(str.strip, cells)) and list(map(column_name, cells)) != header


def sheet_bytes(path: Path, widths: dict[str, int], rows: Iterable[Sequence[object]]) -> bytes:
    """As the path's ending asks. `widths` names the columns. Text stays text."""
    cut = ([_cut(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    if path.suffix.lower() == ".xlsx":
        return _workbook(widths, cut)
    if path.suffix.lower() != ".csv":
        raise InputError(f"{path}: the name must end in .csv or .xlsx.")
    text = io.StringIO()
    guarded = ([re.sub(FORMULA, r"'\1", str(cell)) for cell in row] for row in cut)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([widths, *guarded])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_CELL else f"{text[:LONGEST_CELL]}…"


def _workbook(widths: dict[str, int], rows: Iterable[Sequence[object]]) -> bytes:
    from xlsxwriter import Workbook

    content = io.BytesIO()
    with Workbook(content, {"in_memory": True}) as book:
        sheet, wrapped = book.add_worksheet(), book.add_format({"text_wrap": True, "valign": "top"})
        sheet.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell))
        sheet.write_row(0, 0, widths, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        for place, width in enumerate(widths.values()):
            sheet.set_column(place, place, width, wrapped)
        for number, row in enumerate(rows, 1):
            sheet.write_row(number, 0, row)
    return content.getvalue()

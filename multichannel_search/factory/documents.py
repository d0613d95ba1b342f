"""Real PDF, DOCX, XLSX and CSV files from an attachment's text, the same bytes every time."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from datetime import datetime
from html import escape
from itertools import groupby
from typing import Any

Table = list[list[str]]
MEDIA_TYPES = {
    "pdf": "application/pdf",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "txt": "text/plain",
}


def make_document(ending: str, text: str, created: datetime) -> bytes:
    if ending == "txt":
        return text.encode()
    writer = {"pdf": _pdf, "docx": _docx, "xlsx": _xlsx, "csv": _csv}[ending]
    return writer(list(_blocks(text)), created)


def _blocks(text: str) -> Iterator[str | Table]:
    lines = (line.strip() for line in text.splitlines())
    for is_table, group in groupby(lines, key=lambda line: line.startswith("|")):
        if is_table:
            rows = [line[1:].removesuffix("|").split("|") for line in group if line.strip("|-: ")]
            width = max(map(len, rows), default=0)
            yield [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows]
        else:
            yield from filter(None, group)


def _heading(line: str) -> str:
    return line.lstrip("# ") if re.match(r"#+ ", line) else ""


def _pdf(blocks: list[str | Table], created: datetime) -> bytes:
    from reportlab import platypus
    from reportlab.lib.styles import getSampleStyleSheet

    styles = getSampleStyleSheet()

    def paragraph(line: str) -> platypus.Paragraph:
        style = styles["Heading2" if _heading(line) else "BodyText"]
        return platypus.Paragraph(escape(_heading(line) or line), style)

    grid: Any = [("GRID", (0, 0), (-1, -1), 0.5, "#999999"), ("VALIGN", (0, 0), (-1, -1), "TOP")]
    flow: list[platypus.Flowable] = [
        paragraph(block)
        if isinstance(block, str)
        else platypus.Table([list(map(paragraph, row)) for row in block], style=grid)
        for block in blocks
        if block
    ]
    file = io.BytesIO()
    platypus.SimpleDocTemplate(file, invariant=True).build(flow)
    return file.getvalue()


def _docx(blocks: list[str | Table], created: datetime) -> bytes:
    import docx

    document = docx.Document()
    document.core_properties.created = document.core_properties.modified = created
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(
                _heading(block) or block, (_heading(block) and "Heading 2") or None
            )
        elif block:
            table = document.add_table(0, len(block[0]), "Table Grid")
            for row in block:
                for cell, text in zip(table.add_row().cells, row, strict=True):
                    cell.text = text
    stamped, file = io.BytesIO(), io.BytesIO()
    document.save(stamped)
    # python-docx stamps each part with the present time.
    with zipfile.ZipFile(stamped) as source, zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _rows(block: str | Table) -> Table:
    return [[_heading(block) or block]] if isinstance(block, str) else block


def _xlsx(blocks: list[str | Table], created: datetime) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": created})
        sheet, line = None, 0
        for block in blocks:
            title = _heading(block) if isinstance(block, str) else ""
            if title or sheet is None:
                name = re.sub(r"[\[\]:*?/\\']", " ", title)[:31].strip()
                is_free = name.lower() not in (s.name.lower() for s in book.worksheets())
                sheet, line = book.add_worksheet(name if name and is_free else None), 0
                if sheet.name == title:
                    continue
            for row in _rows(block):
                for column, cell in enumerate(row):
                    if re.fullmatch(r"-?(0|[1-9]\d{0,11})(\.\d*[1-9])?", cell):
                        sheet.write_number(line, column, float(cell))
                    else:
                        sheet.write_string(line, column, cell)
                line += 1
    return file.getvalue()


def _csv(blocks: list[str | Table], created: datetime) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(row for block in blocks for row in _rows(block))
    return file.getvalue().encode()

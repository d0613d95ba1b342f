"""The cells of a CSV file, whichever separator it was saved with."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

# A tie goes to the first: a comma is the likeliest to be part of a value, as in 12,5.
_SEPARATORS = "\t;|,"
_SAMPLE_ROWS = 200


def rows(text: str) -> list[list[str]]:
    """Text that is not valid CSV gives one cell a line, so that none of it is lost."""
    if named := re.match(r"(?i)sep=(.)\n", text):  # Excel's way to name it.
        text, separator = text[named.end() :], named[1]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _fit(text, candidate))
    try:
        if _fit(text, separator):
            return list(_read(text, separator))
    except csv.Error:
        pass
    return [[line] for line in text.split("\n")]


def _read(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)


def _fit(text: str, separator: str) -> int:
    """How many rows it cuts to the same width, if that is most of them."""
    try:
        widths = Counter(map(len, filter(None, islice(_read(text, separator), _SAMPLE_ROWS))))
    except csv.Error:
        return 0
    count = max((count for width, count in widths.items() if width > 1), default=0)
    return count if 2 * count > widths.total() else 0

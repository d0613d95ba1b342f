"""The best items under two sets of quotas at once.

Taking the best first can strand a quota: the only hard task may be of a shape that is full. So
this is a minimum-cost flow, from rows through items to columns, by successive shortest paths
(Ahuja, Magnanti and Orlin, Network Flows, section 9.7).
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

_Node = tuple[str, str]


@dataclass(frozen=True)
class Item:
    id: str
    row: str
    column: str
    worth: int


def fill(items: Sequence[Item], rows: Mapping[str, int], columns: Mapping[str, int]) -> set[Item]:
    """As many items as the rows and columns have places for, with the greatest total worth."""
    taken: set[Item] = set()
    while path := _best_exchange(items, taken, rows, columns):
        taken ^= path
    return taken


def _best_exchange(
    items: Sequence[Item], taken: set[Item], rows: Mapping[str, int], columns: Mapping[str, int]
) -> frozenset[Item]:
    """Items to take and to give back in turn, from a row with room to a column with room."""
    in_row, in_column = Counter(i.row for i in taken), Counter(i.column for i in taken)
    best: dict[_Node, tuple[int, frozenset[Item]]] = {
        ("row", row): (0, frozenset()) for row, places in rows.items() if in_row[row] < places
    }
    has_improved = True
    while has_improved:
        has_improved = False
        for item in items:
            start, end, gain = ("row", item.row), ("column", item.column), item.worth
            if item in taken:
                start, end, gain = end, start, -gain
            if start in best and (end not in best or best[start][0] + gain > best[end][0]):
                best[end] = best[start][0] + gain, best[start][1] | {item}
                has_improved = True
    ends = [
        best["column", column]
        for column, places in columns.items()
        if in_column[column] < places and ("column", column) in best
    ]
    return max(ends, key=lambda end: end[0])[1] if ends else frozenset()

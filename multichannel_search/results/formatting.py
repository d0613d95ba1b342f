"""Figures and tasks as text, the same in files, in the viewer and in the terminal."""

from collections.abc import Mapping
from typing import Any

from multichannel_search.models.prices import dollars
from multichannel_search.scoring.intervals import Difference
from multichannel_search.tools.toolbox import WRITE_OUTPUT

Row = Mapping[str, Any]

_LONGEST_HEADLINE = 400


def ends(figure: str) -> tuple[str, str]:
    """The columns that hold a figure's interval."""
    return f"{figure}_ci_low", f"{figure}_ci_high"


def as_score(row: Row, figure: str) -> str:
    value, low, high = _figure(row, figure)
    return f"{value:.3f} ({low:.2f}–{high:.2f})"


def as_percent(row: Row, figure: str) -> str:
    value, low, high = _figure(row, figure)
    return f"{value:.1%} ({100 * low:.0f}–{high:.0%})"


def as_count(row: Row, figure: str) -> str:
    if row[figure] is None:
        return "unknown"
    decimals = 0 if row[figure] >= 100 else 1
    return _amount(*(f"{x:,.{decimals}f}".removesuffix(".0") for x in _figure(row, figure)))


def as_seconds(row: Row, figure: str) -> str:
    if row[figure] is None:
        return "unknown"
    return _amount(*(f"{x:,.{1 if row[figure] >= 10 else 3}f}" for x in _figure(row, figure)))


def as_dollars(row: Row, figure: str) -> str:
    return _amount(*map(dollars, _figure(row, figure)))


def marks(row: Row) -> str:
    """What follows a model's name."""
    found = [mark for mark in ("control", "external") if row[mark]]
    found += [f"varied: {row['varied']}"] if row.get("varied") else []  # Older releases lack it.
    found += [f"{row['n_corrected']} corrected"] if row.get("n_corrected") else []
    return f" ({'; '.join(found)})" if found else ""


def ties(row: Row) -> str:
    return ", ".join(f"#{rank}" for rank in row["tied_with"].split())


def _figure(row: Row, figure: str) -> list[Any]:
    return [row[name] for name in (figure, *ends(figure))]


def _amount(value: str, low: str, high: str) -> str:
    return value if low == high else f"{value} ({low}–{high})"


def headline(request: str) -> str:
    """A task's request, up to the paragraph that says how to write the output."""
    start, found, _ = request.partition(WRITE_OUTPUT)
    if found:
        start = start.rpartition("\n\n")[0].strip() or start.rpartition("\n")[0].strip() or request
    text = " ".join(start.split())
    return text if len(text) <= _LONGEST_HEADLINE else f"{text[:_LONGEST_HEADLINE]}…"


def as_difference(gap: Difference) -> str:
    return f"{gap.difference:+z.3f} ({gap.ci_low:+.3f} to {gap.ci_high:+.3f})"


def as_p_value(gap: Difference) -> str:
    return "<0.001" if gap.p_value < 0.001 else f"{gap.p_value:.3f}"

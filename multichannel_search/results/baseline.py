"""An exported results file, read back as what a model is compared against."""

from dataclasses import dataclass
from pathlib import Path

from multichannel_search.core.errors import InputError, listing
from multichannel_search.results.sheets import Rows, read_sheet, refuse_rows, unguarded

ENDINGS = (".csv", ".tsv", ".xlsx", ".parquet")
_NEEDED = ("model", "task_id", "reward", "judge")


@dataclass(frozen=True)
class PastReward:
    """One rollout's. The versions are None in a file from before they were exported."""

    task_id: str
    reward: float | None
    judge: str
    task_version: str | None
    judge_version: str | None


def read_baseline(path: Path, model: str) -> list[PastReward]:
    rows = _parquet_rows(path) if path.suffix.lower() == ".parquet" else read_sheet(path, _NEEDED)
    found: dict[object, PastReward] = {}
    models, problems = set(), []
    for place, row in rows:
        try:
            if isinstance(row, ValueError):
                raise row
            cells = dict.fromkeys(_NEEDED, "") | {
                name: unguarded(cell) for name, cell in row.items()
            }
            models.add(cells["model"])
            if cells["model"] == model:
                past = _reward(cells)
                if found.setdefault((past.task_id, cells.get("repeat", place)), past) != past:
                    raise ValueError(f"gives a rollout of {past.task_id} again, and differently")
        except ValueError as error:
            problems.append(f"{place}: {error}")
    refuse_rows(path, problems)
    if not found:
        has = listing(sorted(filter(None, models))) or "no rows"
        raise InputError(f"{path}: has no results of {model}. It has {has}.")
    return list(found.values())


def _reward(cells: dict[str, str]) -> PastReward:
    if missing := [name for name in ("task_id", "judge") if not cells[name]]:
        raise ValueError(f"has no {listing(missing)}")
    text, reward = cells["reward"].replace(",", "."), None
    if text:
        try:
            reward = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        except ValueError:
            reward = -1
        if not 0 <= reward <= 1:
            raise ValueError(f"the reward {cells['reward'][:40]!r} is not a number from 0 to 1")
    versions = (cells.get(name, "").lower() or None for name in ("task_version", "judge_version"))
    return PastReward(cells["task_id"], reward, cells["judge"], *versions)


def _parquet_rows(path: Path) -> Rows:
    import polars as pl  # Slow to import.

    try:
        frame = pl.read_parquet(path, glob=False)
        if missing := [name for name in _NEEDED if name not in frame.columns]:
            raise InputError(f"{path}: has no column {listing(missing)}.")
    except (OSError, pl.exceptions.PolarsError) as error:
        raise InputError(f"{path}: cannot be read as Parquet: {error}") from None
    for number, row in enumerate(frame.iter_rows(named=True), 1):
        yield f"row {number}", {name: "" if v is None else str(v) for name, v in row.items()}

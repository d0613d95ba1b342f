"""The files in published/, checked against the lineage and against recomputed figures."""

import json
from itertools import zip_longest
from pathlib import Path
from typing import Any

from multichannel_search.audit.tree import Node
from multichannel_search.publishing.manifest import LEADERBOARD, MANIFEST

Rows = list[dict[str, Any]]


def audit_files(node: Node, folder: Path, written: dict[str, str]) -> None:
    for name in sorted({path.name for path in folder.iterdir()} - {MANIFEST, *written}):
        node.fail("edited", f"published/{name} is not part of the release")
    for name, expected in written.items():
        child = node.add(name)
        if not (folder / name).is_file():
            child.fail("lost", f"published/{name}")
        elif (data := (folder / name).read_bytes()) != expected.encode():
            lines = zip_longest(data.split(b"\n"), expected.encode().split(b"\n"))
            number = next(n for n, (found, wanted) in enumerate(lines, 1) if found != wanted)
            child.fail("edited", f"published/{name}, line {number}")


def published_rows(folder: Path) -> Rows:
    """What cannot be read is no rows; `audit_files` reports the file."""
    try:
        return [dict(row) for row in json.loads((folder / LEADERBOARD).read_bytes())]
    except (OSError, ValueError, TypeError):
        return []


def audit_figures(node: Node, published: Rows, recomputed: Rows) -> None:
    """One model's rows. A column that a later version added is not in an older release."""
    for row in recomputed:
        child = node.add(
            f"slice {row['slice']}", n_tasks=row["n_tasks"], mean_reward=row["mean_reward"]
        )
        where = f"{row['model']}, slice {row['slice']}, in published/{LEADERBOARD}"
        found = [
            r for r in published if (r.get("model"), r.get("slice")) == (row["model"], row["slice"])
        ]
        if not found:
            child.fail("lost", f"the row of {where}")
        for column, value in found[0].items() if found else ():
            if row.get(column, value) != value:
                child.fail(
                    "edited", f"{column} of {where} is {value}, but recomputes as {row[column]}"
                )

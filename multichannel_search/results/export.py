"""Private results as a frame, and as a CSV or Parquet file."""

import io
import json
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from multichannel_search.core.errors import InputError
from multichannel_search.results.result import Result
from multichannel_search.results.sheets import FORMULA
from multichannel_search.store.home import Home

# Stated, since a column may be all null.
TYPES = {
    **dict.fromkeys(("model", "task_id"), pl.String),
    "repeat": pl.Int64,
    "status": pl.String,
    "reward": pl.Float64,
    **dict.fromkeys(("persona", "shape", "difficulty", "judge", "outcome", "error"), pl.String),
    "causes": pl.String,
    **dict.fromkeys(("evidence_recall", "citation_precision"), pl.Float64),
    "turns": pl.Int64,
    "oddities": pl.String,
    **dict.fromkeys(("input_tokens", "output_tokens"), pl.Int64),
    **dict.fromkeys(("cost", "judge_cost", "seconds"), pl.Float64),
    **dict.fromkeys(("missed_link", "missed_link_kind"), pl.String),
    "corrected": pl.Int64,
    **dict.fromkeys(("task_version", "judge_version"), pl.String),
}


def results_frame(results: Sequence[Result]) -> pl.DataFrame:
    rows = [
        dict(result)
        | {
            "causes": " ".join(cause or "credit" for cause in result.causes) or None,
            "oddities": json.dumps(result.oddities) if result.oddities else None,
        }
        for result in results
    ]
    return pl.DataFrame([[row[name] for name in TYPES] for row in rows], TYPES, orient="row")


def export_results(results: Sequence[Result], path: Path, home: Home) -> None:
    kind = path.suffix.lower()
    if kind not in (".csv", ".parquet"):
        raise InputError(f"{path}: the name must end in .csv or .parquet.")
    frame, content = results_frame(results), io.BytesIO()
    if kind == ".csv":
        as_text = pl.col(pl.String).str.replace(FORMULA, "'${1}")
        frame.with_columns(as_text).write_csv(content, quote_style="non_numeric")
    else:
        frame.write_parquet(content)
    home.export(path, content.getvalue())

"""Exported files hold every field, and no text in a CSV is taken for a formula."""

import csv

import polars as pl
import pytest
from rich.console import Console

from kwsb.cli import main, terminal
from multichannel_search.results.export import TYPES, export_results
from multichannel_search.store.home import Home
from tests.support.results import results_of
from tests.support.running import evaluate

FORMULAS = ["=1+1", "+1", "-2+3", "@SUM(A1)", "\t=1", "\r=1", " =1", "\uff1d1", '=A("x,\ny")']


def read_csv(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_formulas_stay_text_in_csv_and_are_untouched_in_parquet(tmp_path):
    texts = [*FORMULAS, "a=b", "Zoë, 1-2"]
    results = results_of([0.5] * len(texts), task_id=texts.__getitem__, error=texts.__getitem__)
    for name in ("r.csv", "r.parquet"):
        export_results(results, tmp_path / name, Home())
    for column in ("task_id", "error"):
        found = [row[column] for row in read_csv(tmp_path / "r.csv")]
        assert found == [f"'{text}" for text in FORMULAS] + texts[-2:]
        assert pl.read_parquet(tmp_path / "r.parquet")[column].to_list() == texts


def test_every_field_is_exported_and_an_ungraded_reward_is_empty(tmp_path):
    results = results_of([0.75, None])
    export_results(results, tmp_path / "r.CSV", Home())
    graded, ungraded = read_csv(tmp_path / "r.CSV")
    assert list(graded) == [*results[0].exported(), "task_version", "judge_version"]
    assert (graded["reward"], ungraded["reward"]) == ("0.75", "")
    assert graded["causes"] == "credit credit credit not_read"


def test_parquet_keeps_its_types_when_nothing_has_run(dataset):
    assert main(["results", "--dataset", str(dataset), "--export", "new/r.parquet"]) == 0
    frame = pl.read_parquet("new/r.parquet")
    assert (dict(frame.schema), frame["reward"].null_count()) == (TYPES, 18)


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("r.xlsx", ".csv or .parquet"),
        ("home/published/r.csv", "private"),
        ("folder.csv", "cannot be written"),
        ("data/personas/ada.db/r.csv", "cannot be written"),
    ],
)
def test_a_bad_place_is_refused(dataset, tmp_path, capsys, path, why):
    (tmp_path / "folder.csv").mkdir()
    assert main(["results", "--dataset", str(dataset), "--export", path]) == 2
    assert why in capsys.readouterr().err
    assert not (tmp_path / path).is_file()


@pytest.mark.parametrize("width", [80, 200])
def test_results_say_which_claims_were_lost_and_why_at_any_width(
    dataset, capsys, monkeypatch, width
):
    evaluate(dataset, models=["baseline/nothing"])
    monkeypatch.setattr(terminal, "console", lambda: Console(width=width))
    assert main(["results"]) == 0
    shown = capsys.readouterr().out
    assert shown.count("evidence never surfaced (claim 1, 2)") == 6
    assert shown.count("baseline/nothing") == 6

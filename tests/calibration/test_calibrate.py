"""kwsb calibrate, from the command line."""

import csv
import io
import json
from pathlib import Path

import pytest

from kwsb.cli import main
from tests.support import scripts
from tests.support.scripts import Say

ROWS = [
    ("The gate opens at nine.", "Hello. The gate opens at nine.", True),
    ("The bridge is closed.", "Nobody can cross the river.", True),
    ("The fee is $40.", "The fee is $90.", False),
    ("Lena wrote the report.", "It rained.", False),
]
TABLE = {"true_positive": 1, "false_negative": 1, "false_positive": 0, "true_negative": 2}


@pytest.fixture
def calibrate(capsys):
    lines = [json.dumps(dict(zip(("claim", "text", "label"), row, strict=True))) for row in ROWS]
    Path("rows.jsonl").write_text("\n".join(lines))

    def call(*arguments, code=0):
        assert main(["calibrate", *map(str, arguments)]) == code
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in arguments else out + err

    return call


@pytest.mark.parametrize("axis", ["conveyed", "grounded"])
@pytest.mark.parametrize("judge", ["rules", "gpt-4.1-mini"])
def test_any_judge_on_either_axis(calibrate, provider, judge, axis):
    found = calibrate("rows.jsonl", "--judge", judge, "--axis", axis, "--json")
    assert (found["balanced_accuracy"], found["kappa"], found["confusion"]) == (0.75, 0.5, TABLE)
    assert [miss["id"] for miss in found["misses"]] == ["line 2"]


def test_the_report_shows_the_figures_and_the_misses(calibrate):
    shown = calibrate("rows.jsonl")
    assert all(part in shown for part in ("0.750", "0.500", "Labelled false", "bridge is closed"))


@pytest.mark.parametrize("judge", ["rules", "gpt-4.1-mini"])
def test_a_row_wrongly_judged_conveyed_does_not_read_as_rejected(calibrate, provider, judge):
    Path("lax.csv").write_text("claim,text,label\nThe gate is open.,The gate is open.,no\n")
    [miss] = calibrate("lax.csv", "--judge", judge, "--json")["misses"]
    assert miss["reason"].startswith("The text conveys the claim.")
    assert "No cited text" not in miss["reason"]


def test_grounded_takes_evidence_that_was_cited(calibrate, provider):
    provider.judge = lambda request: scripts.verdicts(request, lambda _: (True, True, ["made-up"]))
    found = calibrate("rows.jsonl", "--judge", "gpt-4.1-mini", "--axis", "grounded", "--json")
    assert found["confusion"]["true_positive"] == found["confusion"]["false_positive"] == 0


def test_a_failed_row_is_left_out_and_is_all_that_a_rerun_pays_for(calibrate, provider):
    provider.judge = lambda r: Say("Hm.") if "bridge" in r.user else scripts.fair_judge(r)
    found = calibrate("rows.jsonl", "--judge", "gpt-4.1-mini", "--json", code=1)
    assert (found["n"], found["ungraded"], found["balanced_accuracy"]) == (3, 1, 1)

    provider.take()
    provider.judge = scripts.fair_judge
    assert calibrate("rows.jsonl", "--judge", "gpt-4.1-mini", "--json")["confusion"] == TABLE
    assert len(provider.requests) == 1
    assert calibrate("rows.jsonl", "--json")["judge"] == "rules"


def test_the_cost_cap_stops_it(calibrate, provider):
    flags = ["--judge", "gpt-4.1-mini", "--max-cost", "0.0000001", "--concurrency", "1"]
    assert "cost cap" in calibrate("rows.jsonl", *flags, code=1)
    assert len(provider.requests) == 1


def test_probes_come_from_a_dataset_without_values_and_expose_a_lax_judge(
    calibrate, provider, dataset
):
    found = calibrate("--dataset", dataset, "--json")
    assert found["balanced_accuracy"] >= 0.95
    assert {"wrong amount", "wrong person", "wrong citation"} < {k["kind"] for k in found["kinds"]}
    provider.judge = lambda request: scripts.verdicts(request, lambda _: (True, True, []))
    lax = calibrate("--dataset", dataset, "--judge", "gpt-4.1-mini", "--axis", "conveyed", "--json")
    assert lax["balanced_accuracy"] == 0.5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.csv"], "absent.csv: cannot be read"),
        (["rows.jsonl", "--judge", "gpt-4.1-mini"], "OPENAI_API_KEY"),
        (["rows.jsonl", "--axis", "both"], "conveyed"),
        (["rows.jsonl", "--dataset", "starter"], "not both"),
    ],
)
def test_bad_input_names_its_cause(calibrate, arguments, cause):
    assert cause in calibrate(*arguments, code=2)


def test_a_miss_prints_on_a_terminal_that_is_not_unicode(monkeypatch):
    Path("rows.csv").write_text("claim,text,label\nZoë left.,It rained.,1\n", encoding="utf-8")
    shown = io.BytesIO()
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(shown, "ascii", write_through=True))
    assert main(["calibrate", "rows.csv", "--judge", "rules"]) == 0
    assert b"Zo? left." in shown.getvalue()


@pytest.mark.parametrize("name", ["v.jsonl", "v.csv"])
def test_a_rows_values_and_superseded_values_count(calibrate, name):
    fee = {"claim": "The annual membership fee is $40.", "values": ["$40"], "superseded": "$90"}
    host = {"claim": "The provider is Acorn.", "values": [["Acorn Ltd", "Acorn"]], "superseded": []}
    rows = [
        fee | {"text": "Fee: forty dollars, paid to Acorn.", "label": True},
        host | {"text": "Fee: forty dollars, paid to Acorn.", "label": True},
        fee | {"text": "The annual membership fee was $40. Now it is $90.", "label": False},
    ]
    with Path(name).open("w", newline="") as file:
        if name.endswith(".csv"):
            cells = (
                [json.dumps(v) if isinstance(v, list) else v for v in r.values()] for r in rows
            )
            csv.writer(file).writerows([list(rows[0]), *cells])
        else:
            file.writelines(f"{json.dumps(row)}\n" for row in rows)
    assert calibrate(name, "--json")["misses"] == []


def test_values_that_a_model_is_never_shown_are_not_paid_for_again(calibrate, provider):
    row = {"claim": "The fee is $40.", "text": "The fee is $40.", "label": True}
    for extra, asked in (({}, 1), ({"values": ["$40"]}, 0), ({"superseded": ["$90"]}, 1)):
        Path("v.jsonl").write_text(json.dumps(row | extra))
        calibrate("v.jsonl", "--judge", "gpt-5.4-mini")
        assert len(provider.take()[1]) == asked

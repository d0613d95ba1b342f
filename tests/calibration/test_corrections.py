"""kwsb labels. The agent and the model judge are scripts."""

import csv
import json
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook
from xlsxwriter import Workbook

from multichannel_search.publishing.exposure import differencing_risks
from multichannel_search.runner.redo import set_aside
from tests.support import scripts
from tests.support.datasets import change_task, lead_claim
from tests.support.running import (
    configure,
    evaluate,
    files_holding,
    kwsb,
    open_bench,
    overall,
    publish,
    published,
    rewards,
)

MODEL, JUDGE = "gpt-5.5", "gpt-5.4-mini"
AS_JUDGED, AS_CORRECTED = [1, 0.5, 0] * 2, [1, 1, 0, 1, 0.5, 0]


@pytest.fixture(autouse=True)
def _graded(dataset, provider):
    evaluate(dataset, models=[MODEL], judge="rules")
    provider.take()


@pytest.fixture
def sheet(command):
    """Exports the verdicts, and gives their rows."""

    def sheet(*flags):
        Path("out.csv").unlink(missing_ok=True)
        command("labels", "--export", "out.csv", *flags)
        with Path("out.csv").open(newline="", encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))

    return sheet


@pytest.fixture
def correct(sheet, command):
    """Fills in the row of one claim, and imports the sheet."""

    def correct(claim=lead_claim(1), code=0, **cells):  # noqa: B008
        save([row | cells if row["claim"] == claim else row for row in sheet()])
        return command("labels", "--import", "in.csv", code=code)

    return correct


def save(rows, name="in.csv", **dialect):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, **dialect).writerows([list(rows[0]), *(row.values() for row in rows)])


def now():
    bench = open_bench()
    return rewards(bench.results(bench.settings.roster[MODEL]))


def test_a_correction_survives_a_rerun_and_a_new_judge_and_is_audited(
    correct, command, provider, home
):
    publish()
    correct(conveyed="yes", note="\x1b[32mSECRET-NOTE\x1b[0m\n")
    assert now() == AS_CORRECTED
    [problem] = command("audit", "--json", code=1)["problems"]
    assert f"the corrections of {MODEL} on ada-birch have changed" in problem
    kwsb("run")
    assert provider.requests == []
    kwsb("run", "--judge", JUDGE)
    assert provider.take()[0] == []
    assert (now(), overall(published(home))) == (AS_CORRECTED, {MODEL: 0.583})
    shown = command("audit")
    assert "ada-birch #0" in shown
    assert "correction of claim 2  judge=not conveyed, grounded  corrected=conveyed" in shown
    assert "note=SECRET-NOTE\n" in shown
    assert (
        "corrected 1 of the judge's verdicts" in (home / f"published/card-{MODEL}.md").read_text()
    )
    assert [row["n_corrected"] for row in published(home)] == [1]
    assert files_holding(home / "published", "SECRET-NOTE") == []


def test_a_correction_can_take_credit_away_be_changed_and_be_undone(correct, command):
    correct(lead_claim(0), grounded="NO")
    assert now()[0] == 0.5
    publish()
    correct(lead_claim(0), grounded="true")
    assert now() == AS_JUDGED
    assert command("results", "--json")[0]["corrected"] is None  # It agrees with the judge.
    assert [p.partition(":")[0] for p in command("audit", "--json", code=1)["problems"]] == [
        "outdated"
    ]
    assert "1 undone" in correct(lead_claim(0), grounded="Undo")
    assert command("labels", "--json") == []


def test_a_claim_that_is_rewritten_goes_back_to_the_judge(correct, dataset):
    correct(conveyed="yes")
    change_task(
        dataset, 1, lambda s: s["ground_truth"]["rubric_claims"].__setitem__(1, "Bo leads.")
    )
    assert rewards(evaluate()) == AS_JUDGED


def test_disputed_verdicts_come_first(sheet, provider):
    def refuses_elm(request):
        reply = scripts.fair_judge(request)
        if "Elm" in request.user:
            reply.text = reply.text.replace('"conveyed": true', '"conveyed": false')
        return reply

    provider.judge = refuses_elm
    evaluate(judge=JUDGE)
    provider.take()
    rows = sheet()
    assert (rows[0]["task_id"], rows[0]["disputed"]) == ("bo-elm", "rules would give credit")
    assert [bool(row["disputed"]) for row in rows] == [True] * 7 + [False] * 5
    assert sheet("--judge", "rules")[0]["disputed"] == f"{JUDGE} would withhold credit"
    assert provider.requests == []


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"conveyed": "perhaps"}, "`conveyed` is 'perhaps', and must be yes, no, undo or empty"),
        ({"conveyed": "yes", "id": "v123"}, "its id is that of no verdict"),
        ({"note": "Wrong!"}, "has a note, but neither"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_imported(sheet, command, cells, cause):
    rows = sheet()
    save([rows[0] | {"conveyed": "yes"}, rows[1] | cells])
    assert cause in command("labels", "--import", "in.csv", code=2)
    assert command("labels", "--json") == []


def test_rows_that_contradict_each_other_or_say_nothing_are_refused(sheet, command):
    row = sheet()[0]
    save([row | {"conveyed": "yes"}, row | {"conveyed": "no"}])
    assert "one verdict in different ways" in command("labels", "--import", "in.csv", code=2)
    save([row | {"judge_said": "conveyed, grounded"}])
    assert "no row has" in command("labels", "--import", "in.csv", code=2)


def test_what_cites_nothing_cannot_be_called_grounded(correct, provider):
    provider.agent = lambda request: scripts.output(lead_claim(1))
    evaluate(models=["gpt-5.4"], drop=[MODEL])
    assert "cites nothing that the agent saw" in correct(grounded="yes", code=2)


def test_a_sheet_as_people_save_it(sheet, command):
    [row] = [row for row in sheet() if row["claim"] == lead_claim(1)]
    lines = ["Review, week 3", "", " Grounded ;ID;CONVEYED", ";;", f";{row['id'].upper()}; Y "]
    Path("in.csv").write_text("\r\n".join(lines), encoding="utf-16")
    command("labels", "--import", "in.csv")
    assert now() == AS_CORRECTED


def test_a_workbook_keeps_formulas_as_text_and_comes_back(command, provider, sheet):
    formula = '=HYPERLINK("http://x.example", "y")'
    provider.agent = lambda r: scripts.half_right(r) if r.turn < 2 else scripts.output(formula)
    evaluate(models=["gpt-5.4"])
    assert sheet("--models", "gpt-5.4")[0]["answer"] == f"'{formula}"
    command("labels", "--export", "r.xlsx", "--models", "gpt-5.4")
    header, row, *_ = CalamineWorkbook.from_path("r.xlsx").get_sheet_by_index(0).to_python()
    assert row[header.index("answer")] == formula
    row[header.index("conveyed")], row[header.index("note")] = True, "- see the thread"
    with Workbook("r.xlsx", {"strings_to_formulas": False}) as book:
        page = book.add_worksheet()
        page.write_row(2, 0, header)
        page.write_row(3, 0, row)
    assert "it was kept" in command("labels", "--export", "r.xlsx", code=2)
    command("labels", "--import", "r.xlsx")
    command("labels", "--export", "r.xlsx")
    save(sheet())
    assert command("labels", "--import", "in.csv", "--json")["unchanged"] == 1
    assert command("labels", "--json")[0]["note"] == "- see the thread"


def test_the_sheet_never_goes_into_published(command, home):
    assert "private" in command("labels", "--export", home / "published/r.csv", code=2)


def test_any_judge_is_measured_against_them_and_no_grade_is_paid_twice(correct, command, provider):
    assert "no such corrections" in command("calibrate", "--corrections", code=2)
    correct(conveyed="yes")
    correct(lead_claim(2), conveyed="no")
    for judge in ("rules", JUDGE):
        found = command("calibrate", "--corrections", "--judge", judge, "--json")
        assert list(found["confusion"].values()) == [0, 1, 0, 1]
        assert [miss["id"] for miss in found["misses"]] == [f"{MODEL}, ada-birch #0, claim 2"]
    assert len(provider.take()[1]) == 2
    evaluate(judge=JUDGE)
    assert sum("sky is blue" not in request.user for request in provider.take()[1]) == 4


def test_damaged_corrections_are_never_passed_over(correct, command, home):
    correct(conveyed="yes")
    [path] = home.glob("store/corrections/*/*.json")
    path.write_text(json.dumps({}))
    assert "It holds corrections" in command("results", code=1)


def test_a_push_after_one_correction_would_give_that_task_away(correct):
    before = publish()[0].graded
    correct(conveyed="yes")
    [risk] = differencing_risks([before], publish()[0].graded, lambda result: result.model)
    assert risk.startswith(f"Only 1 of {MODEL}'s tasks changed")


@pytest.mark.parametrize("how", ["a new version", "a redo"])
def test_a_review_of_earlier_rollouts_is_kept_and_still_measures_a_judge(sheet, command, how):
    save([row | {"conveyed": "yes"} for row in sheet() if row["claim"] == lead_claim(1)])
    if how == "a redo":
        set_aside(bench := open_bench(), bench.settings.roster[MODEL])
    else:
        configure(f'[models."{MODEL}"]\nmax_turns = 9')
    evaluate()
    assert command("labels", "--import", "in.csv", "--json")["earlier"] == 1
    assert now() == AS_JUDGED
    command("gc", "--delete", "set-aside", "off-roster")
    assert [row["is_current"] for row in command("labels", "--json")] == [False]
    assert command("calibrate", "--corrections", "--json")["confusion"]["false_negative"] == 1


def test_an_export_writes_over_no_other_kind_of_file_and_names_a_stranger(command):
    command("results", "--export", "base.csv")
    assert "is not a sheet of verdicts" in command("labels", "--export", "base.csv", code=2)
    assert f"not on the roster, which has {MODEL}" in command("labels", "--models", "gtp", code=2)

"""The UI's checks say what `kwsb audit` would, of what is in published/ now."""

import json

import dagster as dg
import pytest

from kwsb_dagster.sensors import catch_up, sync_partitions
from kwsb_dagster.watching import watch_release
from multichannel_search.audit.audit import audit_release, opened
from multichannel_search.runner.bench import Bench
from multichannel_search.settings.settings import load_settings
from multichannel_search.store.home import Home
from tests.support.automation import cause_of, failing_checks, follow, launch, settle, tick
from tests.support.datasets import change_db, task_id
from tests.support.provider import error
from tests.support.running import configure, evaluate, overall, published

pytestmark = pytest.mark.slow

MODEL, ORACLE = "gpt-5.5", "baseline/oracle"
SETTINGS = 'dataset = "data"\njudge = "rules"\n'
COMPLETE = "complete_and_current"


@pytest.fixture
def watch(instance, provider):
    """After a release of two models: ticks, and gives each failing check with its reason."""
    for model in (MODEL, ORACLE):
        assert launch(instance, "evaluate", model).success
    assert launch(instance, "publish").success
    cursor = None

    def watch(is_readable=True):
        nonlocal cursor
        result = tick(instance, watch_release, cursor)
        cursor = result.cursor
        for event in result.asset_events:
            instance.report_runless_asset_event(event)
        follow(instance, result, "check_models")
        failing = failing_checks(instance)
        if not is_readable:
            return failing
        problems = audit_release(Home(), opened(Bench(load_settings()))).problems
        assert (("leaderboard", "leaderboard", "audit") in failing) == bool(problems)
        return failing

    assert watch() == {}
    return watch


def rules(failing, whose="leaderboard"):
    return {check: reason for (name, _, check), reason in failing.items() if name == whose}


def test_a_changed_persona_outdates_the_leaderboard_and_each_model(watch, instance, dataset):
    change_db(dataset / "personas/bo.db", "UPDATE gmail__messages SET subject = 'New'")
    assert ("publish", None) not in settle(instance)[0]
    failing = watch()
    assert rules(failing).keys() == {COMPLETE, "audit"}
    assert "the world bo has changed" in rules(failing)[COMPLETE]
    for model in (MODEL, ORACLE):
        reasons = [reason for (name, *_), reason in failing.items() if name == model]
        assert len(reasons) == 3
        assert all("3 not run: world changed (bo)" in reason for reason in reasons)
        assert launch(instance, "evaluate", model).success
    settle(instance)
    assert watch() == {}


def test_a_changed_setting_outdates_just_its_model_until_it_is_put_back(watch):
    configure(SETTINGS + '[models."gpt-5.5"]\nreasoning_effort = "low"')
    failing = watch()
    assert {name for name, *_ in failing} == {"leaderboard", MODEL}
    assert "model changed" in rules(failing)[COMPLETE]
    configure(SETTINGS)
    assert watch() == {}


def test_each_edit_of_a_published_file_fails_the_audit_and_just_the_rule_that_it_breaks(
    watch, instance, home
):
    def row(**cells):
        return lambda text: json.dumps([json.loads(text)[0] | cells, *json.loads(text)[1:]])

    for name, edit, broken in [
        ("README.md", lambda text: text + task_id(0), {"no_text": "README.md holds a task id"}),
        ("README.md", lambda text: text.replace("0.500", "0.900"), {}),
        ("leaderboard.json", row(answer="x"), {"closed": "not declared: answer"}),
        ("leaderboard.json", row(n_tasks=4), {"large_enough": "is not the true number"}),
        ("leaderboard.json", row(judge="other"), {COMPLETE: "another judge"}),
        (
            "leaderboard.json",
            lambda text: json.dumps(json.loads(text) * 2),
            {"no_differencing": "two rows"},
        ),
    ]:
        path = home / "published" / name
        path.write_text(edit(before := path.read_text()))
        failing = rules(watch())
        assert failing.keys() == {"audit", *broken}
        assert all(words in failing[rule] for rule, words in broken.items())
        assert ("publish", None) not in settle(instance)[0]  # That would hide the edit.
        path.write_text(before)
        assert watch() == {}


def test_what_cannot_be_checked_is_not_green(watch, dataset):
    (dataset / "personas/bo.db").write_text("Torn.")
    assert rules(watch()).keys() == {"audit", COMPLETE, "no_text"}
    configure("repeats = [")
    assert ["kwsb.toml" in reason for reason in watch(is_readable=False).values()] == [True] * 12


def test_the_audit_job_reports_each_rule_with_a_figure_and_changes_nothing(watch, instance, home):
    (readme := home / "published/README.md").write_text(f"![x](y) {task_id(0)}")
    (home / "published/[a](b).txt").write_text("A note.")
    result = launch(instance, "audit")
    assert "published/README.md, line 1" in cause_of(result)
    checks = {check.check_name: check for check in result.get_asset_check_evaluations()}
    assert {name for name in checks if not checks[name].passed} == {"audit", "closed", "no_text"}
    assert checks["large_enough"].metadata["smallest_slice"].value == 6
    assert checks["no_differencing"].metadata["fewest_tasks_isolated"].value == 6
    assert checks["no_text"].metadata["files_scanned"].value == 7
    assert "✓ **model gpt-5.5**" in checks["audit"].metadata["report"].value
    assert r"\[a\](b).txt" in checks["closed"].description
    assert not result.get_asset_materialization_events()
    assert task_id(0) in readme.read_text()


def test_an_idle_tick_opens_no_world(watch, instance, monkeypatch):
    cursors = {catch_up: settle(instance)[1], sync_partitions: None}
    first = tick(instance, watch_release)
    assert first.run_requests == first.asset_events == []
    cursors[watch_release] = first.cursor
    monkeypatch.setattr("multichannel_search.datasets.dataset.serve", None)
    for sensor, cursor in cursors.items():
        assert tick(instance, sensor, cursor).skip_message


def test_a_card_that_breaks_a_rule_is_left_out_and_named(instance, home):
    configure(SETTINGS + '[models.ada]\nid = "baseline/nothing"')
    assert launch(instance, "evaluate", ORACLE).success
    refused = launch(instance, "evaluate", "ada")
    card = dg.AssetKey("published_card")
    checks = [c for c in refused.get_asset_check_evaluations() if c.asset_key == card]
    assert ([c.check_name for c in checks if not c.passed], len(checks)) == (["no_text"], 5)
    assert ("evaluate", "ada") not in settle(instance)[0]
    assert overall(published(home)) == {ORACLE: 1}
    event = instance.get_latest_materialization_event(dg.AssetKey("leaderboard"))
    left_out = event.asset_materialization.metadata["left_out"].value
    assert left_out.startswith("ada: its card cannot be published, as the rule `no_text`")


def test_the_leaderboard_takes_only_staged_cards_and_the_sensor_stages_the_rest(instance, home):
    evaluate()
    assert "its card is not staged" in cause_of(launch(instance, "publish"))
    for model in (ORACLE, "baseline/bm25"):
        assert launch(instance, "evaluate", model).success
    (home / "staging/card-baseline--bm25.md").write_text("Edited.")
    assert launch(instance, "publish").success
    assert overall(published(home)).keys() == {ORACLE}
    tick(instance, sync_partitions)
    assert settle(instance)[0][2:] == [
        ("evaluate", "baseline/bm25"),
        ("evaluate", "baseline/nothing"),
        ("publish", None),
    ]
    staged = {path.name: path.read_text() for path in (home / "staging").iterdir()}
    assert len(staged) == 3
    assert staged == {name: (home / "published" / name).read_text() for name in staged}


def test_a_check_that_a_failed_run_left_unmade_is_made(watch, instance, provider):
    configure(SETTINGS + '[models."gpt-5.5"]\nreasoning_effort = "low"')
    provider.agent = lambda request: error(401, "Revoked")
    assert not launch(instance, "evaluate", MODEL).success
    reasons = [reason for (name, *_), reason in watch().items() if name == MODEL]
    assert ["Revoked" in reason for reason in reasons] == [True] * 3


def test_a_doubt_about_a_task_warns_and_does_not_stop_the_ingest(instance):
    result = launch(instance, "ingest", "ada")
    [found] = [each for each in result.get_asset_check_evaluations() if not each.passed]
    assert (result.success, found.check_name) == (True, "verified")
    assert found.severity == dg.AssetCheckSeverity.WARN
    assert "ada-alder: it is multi-hop, but searching for alder" in found.description

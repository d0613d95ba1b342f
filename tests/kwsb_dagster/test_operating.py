"""What someone who works only in the UI does, and is told."""

import json
from datetime import timedelta

import dagster as dg
import pytest

from kwsb_dagster.schedules import daily_refresh
from kwsb_dagster.sensors import catch_up, sync_partitions
from multichannel_search.models.prices import dollars
from multichannel_search.settings.settings import load_settings
from multichannel_search.store.home import Home
from resources.bench import RESOURCES
from resources.runs import run_lock
from tests.support import scripts
from tests.support.automation import cause_of, launch, settle, tick
from tests.support.datasets import task_id
from tests.support.provider import error
from tests.support.running import configure, evaluate, kwsb, overall, published

pytestmark = pytest.mark.slow

MODEL, ORACLE = "gpt-5.5", "baseline/oracle"
STARTED = dg.DagsterRunStatus.STARTED


def tags_of(instance, result):
    return instance.get_run_by_id(result.run_id).tags


def logged(instance, result):
    return " ".join(entry.user_message for entry in instance.all_logs(result.run_id))


def test_each_resource_can_be_configured(instance, dataset, tmp_path):
    configure("")
    (tmp_path / "other.toml").write_text('[models.mine]\nid = "baseline/oracle"')
    config = {
        "home": {"path": "elsewhere", "settings": "other.toml"},
        "dataset": {"source": "data", "tasks": [task_id(0)]},
        "roster": {"judge": "rules", "repeats": 2},
        "budget": {"max_cost": 1},
    }
    resources = {name: {"config": fields} for name, fields in config.items()}
    assert launch(instance, "evaluate", "mine", run_config={"resources": resources}).success
    assert len(list((tmp_path / "elsewhere/store/grades").rglob("*.json"))) == 2


@pytest.mark.parametrize(
    ("tags", "resources"),
    [
        ({"kwsb/flags": json.dumps({"tasks": [task_id(1)], "repeats": 3})}, {}),
        (
            {"kwsb/command": "run"},
            {"dataset": {"config": {"tasks": [task_id(1)]}}, "roster": {"config": {"repeats": 3}}},
        ),
    ],
)
def test_a_command_re_executed_from_the_ui_keeps_its_limits_but_not_its_settings(
    instance, tags, resources
):
    run = dg.DagsterRun("evaluate", tags=tags, parent_run_id="first", root_run_id="first")
    with dg.build_resources(RESOURCES, instance, resources, run) as built:
        bench = built.bench.open(MODEL)
    assert ([task.id for task in bench.tasks], bench.settings.repeats) == ([task_id(1)], 1)


def test_a_run_shows_what_it_spent_itself_and_why_it_failed(instance, provider):
    configure('dataset = "data"\njudge = "rules"\nretries = 0')
    shared = {"kwsb/budget": "both"}
    provider.agent = lambda request: (
        error(503, "Overloaded") if scripts.project_of(request) else scripts.half_right(request)
    )
    failed = launch(instance, "evaluate", MODEL, tags=shared)
    assert "Overloaded" in cause_of(failed)
    assert tags_of(instance, failed)["kwsb/failure"].startswith("5 of 6 rollouts are missing")
    assert "5 failed to run: " in (said := cause_of(launch(instance, "publish")))
    assert "503" in said
    provider.agent = scripts.half_right
    resumed = launch(instance, "evaluate", MODEL, tags=shared)
    costs = [result.cost for result in evaluate()]
    spent = [tags_of(instance, run)["kwsb/spent"] for run in (failed, resumed)]
    assert spent == [dollars(costs[0]), dollars(sum(costs[1:]))]


def test_deleting_a_partition_takes_its_model_off_the_roster_for_good(instance, provider):
    launch(instance, "evaluate", ORACLE)
    provider.agent = lambda request: error(404, "No such model")
    assert not launch(instance, "evaluate", "gpt-5.55").success
    assert "gpt-5.55" in load_settings().roster
    instance.delete_dynamic_partition("model", "gpt-5.55")
    assert "Took gpt-5.55 off the roster" in tick(instance, sync_partitions).skip_message
    tick(instance, sync_partitions)
    assert instance.get_dynamic_partitions("model") == [ORACLE] == list(load_settings().roster)
    assert not tick(instance, daily_refresh).run_requests
    evaluate(models=["gpt-5.55"])  # Named again by a command, it has a partition again.
    tick(instance, sync_partitions)
    assert "gpt-5.55" in instance.get_dynamic_partitions("model")


def test_a_model_with_no_price_is_warned_of_and_then_skipped_by_the_schedule(instance, provider):
    settings = f'dataset = "data"\njudge = "rules"\n[models.q]\nbase_url = "{provider.url}/v1"'
    configure(settings)
    assert "`daily_refresh` skips q." in logged(instance, launch(instance, "evaluate", "q"))
    configure(f"repeats = 2\n{settings}")
    assert "q has no known price" in tick(instance, daily_refresh).skip_message
    launch(instance, "evaluate", ORACLE)
    configure(f"repeats = 3\n{settings}")
    assert [run.partition_key for run in tick(instance, daily_refresh).run_requests] == [ORACLE]


def test_the_first_real_model_says_that_its_judge_leaves_the_controls_out(instance, provider, home):
    configure('dataset = "data"')
    launch(instance, "evaluate", ORACLE)
    launch(instance, "publish")
    said = logged(instance, launch(instance, "evaluate", MODEL))
    assert f"until gpt-5.4-mini has graded them too, which is paid for: {ORACLE}." in said
    [event] = launch(instance, "publish").asset_materializations_for_node("leaderboard")
    left_out = f"{ORACLE}: of 6 rollouts, 6 not graded: judge changed."
    assert event.metadata["left_out"].value == left_out
    launch(instance, "evaluate", ORACLE)
    settle(instance)
    assert overall(published(home)).keys() == {MODEL, ORACLE}


def test_only_our_own_runs_that_have_no_process_are_failed(instance, monkeypatch):
    evaluate()
    ours, home = {"kwsb/pipeline": "kwsb"}, Home()
    runs = {
        name: instance.add_run(dg.DagsterRun("evaluate", tags=tags, status=STARTED)).run_id
        for name, tags in {
            "alive": ours,
            "killed": ours,
            "starting": ours,
            "an old command": {"kwsb/flags": "{}"},
            "another team's": {},
        }.items()
    }

    def failed():
        tick(instance, sync_partitions)
        return {name for name, run in runs.items() if instance.get_run_by_id(run).is_failure}

    with home.lock(run_lock(runs["killed"])):
        assert not failed() - {"an old command"}
    with home.lock(run_lock(runs["alive"])):
        assert failed() == {"killed", "an old command"}
        monkeypatch.setattr("kwsb_dagster.runs._LONGEST_START", timedelta(seconds=-1))
        assert failed() == {"killed", "an old command", "starting"}
        assert "Waiting" in tick(instance, catch_up).skip_message
    assert failed() == runs.keys() - {"another team's"}
    assert tick(instance, catch_up).run_requests


def test_a_command_stages_the_cards_of_models_that_it_does_not_name(instance, home):
    evaluate()
    kwsb("run", "--models", ORACLE)
    assert len(overall(published(home))) == 3

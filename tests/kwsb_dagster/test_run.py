"""The real command, with its worker processes and Dagster instance."""

import json
import subprocess
import sys

import dagster as dg
import pytest

from tests.support import scripts
from tests.support.datasets import task_id
from tests.support.provider import KEY, error
from tests.support.running import (
    configure,
    evaluate,
    files_holding,
    kwsb,
    kwsb_json,
    overall,
    publish,
)
from tests.support.services import ASSETS


def instance(home):
    return dg.DagsterInstance.from_config(str(home / "dagster"))


def test_the_first_run_needs_no_key_and_its_controls_bracket_the_score(home):
    scores = overall(kwsb_json("run"))
    assert (
        scores["baseline/oracle"] == 1 > scores["baseline/bm25"] > scores["baseline/nothing"] == 0
    )
    assert len(list((home / "published").glob("card-*.md"))) == 3
    with instance(home) as dagster:
        assert not dagster.telemetry_enabled
        assert all(dagster.get_latest_materialization_event(dg.AssetKey(name)) for name in ASSETS)
        runs = dagster.get_runs_count()
        assert "baseline/oracle (control)" in kwsb("run").stdout
        assert dagster.get_runs_count() == runs


@pytest.mark.slow
def test_real_meetings_are_graded_and_no_narrative_reaches_a_prompt_or_result(shared, home):
    assert len(overall(kwsb_json("run", "--dataset", shared / "meetings"))) == 3
    assert [row["status"] for row in kwsb_json("results")] == ["graded"] * 120
    assert files_holding(home, "NARRATIVE-CANARY") == []


@pytest.mark.slow
def test_three_apis_in_one_run_and_a_failing_model_leaves_the_others_published(
    provider, dataset, home
):
    def agent(request):
        if request.api == "chat" and scripts.project_of(request) == 5:
            return error(400, f"Refused for {KEY}")
        return scripts.half_right(request)

    provider.agent = agent
    configure(f'[models.local]\nid = "Org/Model:q4"\nbase_url = "{provider.url}/v1"')
    models = ["gpt-5.5", "claude-haiku-4-5", "local"]
    done = kwsb("run", "--dataset", dataset, "--models", *models, "--json", code=1)
    assert overall(json.loads(done.stdout)) == {"gpt-5.5": 0.5, "claude-haiku-4-5": 0.5}
    assert "local: 1 of 6 rollouts are missing" in done.stderr
    assert "cost unknown" in done.stderr
    local = [row["reward"] for row in kwsb_json("results", "--models", "local")]
    assert local == [1, 0.5, 0, 1, 0.5, None]
    assert KEY not in done.stderr
    assert files_holding(home, KEY) == []

    provider.take()
    provider.agent = scripts.half_right
    assert overall(kwsb_json("run", "--drop", "gpt-5.5")) == {"claude-haiku-4-5": 0.5, "local": 0.5}
    assert list(map(len, provider.take())) == [3, 2]
    assert not (home / "published/card-gpt-5.5.md").exists()
    kwsb("run")
    assert provider.requests == []


def test_part_of_a_slate_prints_private_rewards_and_publishes_nothing(dataset, home):
    rows = kwsb_json("run", "--dataset", dataset, "--tasks", task_id(0), task_id(4))
    assert [(row["task_id"], row["reward"]) for row in rows[:2]] == [
        (task_id(0), 1),
        (task_id(4), 1),
    ]
    assert not (home / "published").exists()
    assert sum(row["status"] == "not_run" for row in kwsb_json("results")) == 12


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--dataset", "data"], "bad.json: not valid JSON"),
        (["--dataset", "nowhere"], "nowhere: does not exist"),
        (["--repeats", "two"], "--repeats"),
        (["--modles", "x"], "--modles"),
    ],
)
def test_bad_input_exits_2_and_changes_nothing(dataset, home, arguments, cause):
    (dataset / "tasks/bad.json").write_text("{")
    done = kwsb("run", "--json", *arguments, code=2)
    assert cause in done.stderr
    assert done.stdout == ""
    assert not (home / "home.json").exists()


def test_check_shows_the_mapping_and_fails_on_evidence_that_does_not_resolve(dataset):
    assert "sender=from" in kwsb("check", "--dataset", dataset).stdout
    path = dataset / "tasks" / f"{task_id(0)}.json"
    path.write_text(path.read_text().replace("chat-0", "chat-9"))
    assert "chat-9 is not in ada.db" in kwsb("check", "--dataset", dataset, code=1).stderr


def test_help_imports_neither_dagster_nor_an_sdk():
    code = "from kwsb.cli import main; import sys; main(['--help']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "results" in done.stdout
    assert {"dagster", "openai", "anthropic", "polars"}.isdisjoint(
        done.stdout.splitlines()[-1].split()
    )


@pytest.mark.slow
def test_workers_are_spawned_where_a_fork_is_not_safe(dataset, tmp_path):
    (tmp_path / "assets.py").write_text("raise ImportError('a module of the user')")
    with_a_thread = (
        "import sys, threading; from kwsb.cli import main; "
        "threading.Thread(target=threading.Event().wait, daemon=True).start(); sys.exit(main())"
    )
    command = [sys.executable, "-P", "-c", with_a_thread, "run", "--dataset", dataset, "--json"]
    done = subprocess.run(command, capture_output=True, check=True)
    assert overall(json.loads(done.stdout))["baseline/oracle"] == 1


@pytest.mark.slow
def test_a_run_prints_the_release_though_another_added_a_model_meanwhile(provider, dataset):
    def agent(request):
        if len(provider.requests) == 1:
            evaluate(models=["baseline/oracle"])
            publish()
        return scripts.half_right(request)

    provider.agent = agent
    flags = ["--dataset", dataset, "--judge", "rules", "--concurrency", 1]
    rows = kwsb_json("run", *flags, "--models", "gpt-5.5")
    assert overall(rows) == {"gpt-5.5": 0.5, "baseline/oracle": 1}

"""`import kwsb`."""

import asyncio
import json
import logging
import os
import subprocess
import sys

import polars as pl
import pytest

import kwsb
from tests.support import scripts
from tests.support.datasets import lead_claim, task_id
from tests.support.provider import error
from tests.support.running import configure, evaluate, kwsb_json

MODEL = "gpt-5.5"


def test_all_of_it_works_inside_a_running_event_loop(provider, dataset, capfd, caplog):
    async def cell():
        done = kwsb.run(models=[MODEL, "baseline/nothing"], dataset=dataset, judge="rules")
        return done, kwsb.results(), kwsb.compare(MODEL, "baseline/nothing"), kwsb.traces()

    environment = dict(os.environ)
    with caplog.at_level(logging.INFO, "kwsb"):
        done, results, gap, traces = asyncio.run(cell())
    assert (capfd.readouterr(), dict(os.environ)) == (("", ""), environment)
    assert done.leaderboard["mean_reward"].to_list() == [0.5, 0]
    assert done.results.equals(results)
    assert done.cost == pytest.approx(results["cost"].sum())
    assert results.filter(model=MODEL)["reward"].to_list() == [1, 0.5, 0] * 2
    assert (gap.difference, gap.judge, len(traces)) == (0.5, "rules", 12)
    assert "Spent in this run" in caplog.text
    assert results.columns[:-2] == list(kwsb_json("results")[0])
    assert kwsb.run(dry_run=True).plan["rollouts"].to_list() == [0, 0]


def test_a_failure_raises_with_what_was_done(provider, dataset):
    provider.agent = lambda r: error(400, "No") if "Elm" in r.user else scripts.half_right(r)
    with pytest.raises(kwsb.RunError, match="1 of 6 rollouts are missing") as caught:
        kwsb.run(models=MODEL, dataset=dataset, judge="rules")
    assert caught.value.run.results["reward"].null_count() == 1
    assert caught.value.run.leaderboard.is_empty()


@pytest.mark.parametrize("options", [{"models": []}, {"repeats": 0}, {"dataset": "nowhere"}])
def test_bad_input_raises(options):
    with pytest.raises(kwsb.InputError):
        kwsb.run(**options)


def test_traces_are_valid_conversations_without_ground_truth(provider, dataset, command):
    configure('[models.terse]\nid = "gpt-5.5"\nsystem_append = "Be brief."')
    provider.agent = lambda r: scripts.half_right(r) if "Alder" in r.user else scripts.Say("Hm.")
    evaluate(dataset, models=["terse"], judge="rules")
    command("traces", "--export", "best.jsonl", "--min-reward", 1)
    [best] = pl.read_ndjson("best.jsonl").to_dicts()
    assert (best["task_id"], best["model"], best["reward"]) == (task_id(0), "terse", 1)
    roles = "system user assistant tool tool assistant tool assistant tool".split()
    assert [message["role"] for message in best["messages"]] == roles
    assert best["messages"][0]["content"] == "You are a chief of staff.\n\nBe brief."
    assert best["messages"][2]["tool_calls"][1]["id"] == best["messages"][4]["tool_call_id"]
    assert best["tools"][-1]["function"]["name"] == "workspace__write_output"
    [idle] = kwsb.traces(tasks=task_id(1))
    assert (idle["outcome"], lead_claim(1) in json.dumps(idle)) == ("no_output", False)


def test_a_world_is_built_only_when_it_is_used(dataset, home):
    (dataset / "personas/bo.db").write_bytes(b"torn")
    opened = kwsb.open_dataset(dataset)
    assert (opened.personas, list(home.glob("cache/worlds/*.sqlite"))) == (["ada", "bo"], [])
    assert opened.world("ada").get(opened.tasks_of("ada")[0].evidence[1]).body == lead_claim(0)
    with pytest.raises(kwsb.InputError, match=r"bo\.db"):
        assert opened.tasks


def test_the_surface_is_documented_and_quick_to_import():
    assert all(getattr(kwsb, name).__doc__ for name in kwsb.__all__)
    script = "import kwsb, sys; kwsb.Episode; print({'polars', 'dagster'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"

"""A home that commit 5258fd2 made with freeze_home.py, opened through the commands.

`said/` holds what that commit printed. Of the roster, only gpt-5.4 is unfinished: eight of its
rollouts were cut off after two turns, and four after one.
"""

import json
from collections import Counter
from pathlib import Path

import pytest

from tests.support.frozen import said, unpack
from tests.support.running import kwsb, kwsb_json, overall, published
from tests.support.writer import good_writer, stage_of


@pytest.fixture(autouse=True)
def _unpacked(tmp_path, provider, hub, monkeypatch):
    unpack("format-1-whole.tar.xz", tmp_path, provider, monkeypatch)


def test_its_results_are_the_same_under_both_judges(command):
    assert command("results", "--json") == said("results")
    assert command("results", "--judge", "rules", "--json") == said("rules-results")
    now, then = command("compare", "--judges", "rules", "gpt-4.1-mini", "--json"), said("judges")
    assert now.pop("left_out").keys() == then.pop("left_out").keys()  # Its reasons are prose.
    assert now == then


def test_its_release_audits(command):
    assert command("audit", "--json")["problems"] == []


def test_a_plain_run_pays_only_for_the_turns_that_were_never_made(provider, home, command):
    before = overall(published(home))
    after = overall(kwsb_json("run"))
    agent, judge = provider.take()
    assert Counter((r.model, r.turn) for r in agent) == {("gpt-5.4", 1): 4, ("gpt-5.4", 2): 12}
    assert sum("sky is blue" not in request.user for request in judge) == 12
    assert after == pytest.approx(before | {"gpt-5.4": 0.5}, abs=0.0005)
    assert command("results", "--json")[:-12] == said("results")[:-12]
    command("audit")


def test_its_calibration_and_its_writers_replies_are_not_paid_for_again(provider, command):
    assert command("calibrate", "labels.csv", "--json") == said("calibrate")
    writer = ["--persona", "a clinic operations lead", "--writer", "gpt-5.5", "--size", 1]
    provider.judge = good_writer
    made = command("generate", *writer, "--out", "made", "--json")
    assert made["kept"] == said("generate")["kept"] != []
    # That commit asked for no spellings, and took a last hop that must now be sent back.
    asked = sorted((stage_of(request), request.turn) for request in provider.requests)
    assert asked == [("artifact", 1), ("spellings", 0)]


def test_its_selection_is_made_alike_and_runs_on_stored_grades(command, home):
    assert command("select", "--size", 3, "--json")["tasks"] == said("select")["tasks"]
    slate = home / "selections" / Path(said("select")["dataset"]).parent.name / "dataset"
    [plan] = command("run", "--dry-run", "--dataset", slate, "--models", "gpt-5.5", "--json")
    assert (plan["rollouts"], plan["grades"]) == (0, 0)


@pytest.mark.slow
def test_its_push_log_still_guards_the_next_push():
    Path("data/tasks/bo-fir.json").unlink()
    kwsb("run", "--drop", "gpt-5.4")
    assert "Only 1 of gpt-5.5's tasks changed" in kwsb("publish", code=1).stderr


def test_its_release_is_pushed_with_three_decimals(hub, home, command):
    assert 0.166667 in overall(published(home)).values()
    kwsb("publish")
    pushed = json.loads(hub.head("lab/scores")[1]["leaderboard.json"])
    assert 0.167 in overall(pushed).values()
    assert pushed == published(home)
    command("audit")


@pytest.mark.slow
def test_a_zero_that_was_its_providers_fault_is_mended_by_redo(provider, command):
    flags = ["--redo", "--models", "claude-haiku-4-5", "--tasks", "bo-elm"]
    [plan] = command("run", *flags, "--dry-run", "--json")
    assert (plan["rollouts"], plan["reasons"]) == (2, {"to be made again": 2})
    assert command("results", "--json") == said("results")
    assert [row["reward"] for row in kwsb_json("run", *flags)] == [0.5, 0.5]
    assert len(provider.take()[0]) == 2 * 3
    now = command("results", "--json")
    assert sum(a != b for a, b in zip(now, said("results"), strict=True)) == 2
    [problem] = command("audit", "--json", code=1)["problems"]
    assert problem.startswith("outdated: the results of claude-haiku-4-5 on bo-elm")


def test_a_redo_that_is_refused_sets_nothing_aside(command, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "not a key")
    command("run", "--redo", "--models", "claude-haiku-4-5", code=2)
    assert command("results", "--json") == said("results")


def test_its_traces_can_be_viewed(command):
    command("view", "--export", "site")
    assert len(list(Path("site/data/rollouts").iterdir())) == len(said("results"))


def test_its_past_releases_can_be_read_and_compared_against(command, home):
    releases = command("history", "--json")
    assert len(releases) == len(list(home.glob("store/releases/*/*.json")))
    assert command("history", releases[-1]["release"], "--json") == published(home)
    found = command("compare", "gpt-5.5", "--against", releases[-1]["release"], "--json")
    assert (found["n_tasks"], found["difference"]) == (6, 0)
    assert ["the very rollouts" in warning for warning in found["warnings"]] == [True]


@pytest.mark.slow
def test_grades_of_an_earlier_rules_stand_until_a_run_makes_them_again(command, provider, home):
    assert "earlier version of the judge" in command("results", "--judge", "rules")
    [plan] = command("run", "--dry-run", "--judge", "rules", "--models", "gpt-5.5", "--json")
    assert (plan["rollouts"], plan["grades"], plan["cost"]) == (0, 12, 0)
    before = overall(published(home))
    assert (
        overall(kwsb_json("run", "--judge", "rules", "--models", "gpt-5.5")).keys() == before.keys()
    )
    assert provider.requests == []
    assert "earlier version of the judge" not in command("results")
    command("audit")

"""kwsb history, and the gates. The agent is a script that is made worse."""

from pathlib import Path

import polars as pl
import pytest

import kwsb as api
from benchmarks.gate import simulate
from multichannel_search.runner.redo import set_aside
from tests.support import scripts
from tests.support.datasets import budget_claim, change_task, lead_claim
from tests.support.running import (
    configure,
    evaluate,
    files_holding,
    kwsb,
    open_bench,
    publish,
    published,
)

MODEL = "bot"


@pytest.fixture
def release(dataset, provider):
    """Runs and publishes a version of the model that gets this many claims of each task."""

    def release(version, claims, **flags):
        def agent(request):
            n = scripts.project_of(request)
            answer = " ".join([budget_claim(n), lead_claim(n)][: claims[n]]) or "No idea."
            done = scripts.output(answer, f"mail-{n}", f"chat-{n}")
            return done if request.turn else scripts.searches(n)

        provider.agent = agent
        configure(f'[models.{MODEL}]\nid = "gpt-5.5"\nsystem_append = "Version {version}."')
        evaluate(dataset, **{"models": [MODEL], "judge": "rules"} | flags)
        publish()

    return release


GOOD, WORSE, MUCH_THE_SAME = [2, 2, 2, 2, 2, 1], [1, 0, 1, 1, 0, 0], [2, 1, 2, 2, 2, 2]


def test_releases_are_listed_in_order_and_stay_readable_and_private(release, command, home):
    assert command("history", "--json") == []
    release(1, GOOD)
    first = published(home)
    release(2, WORSE)
    release(1, GOOD)
    publish()
    found = command("history", "--json")
    assert [each["models"][MODEL]["mean_reward"] for each in found] == [0.917, 0.25, 0.917]
    assert [each["is_published"] for each in found] == [False, False, True]
    assert command("history", found[1]["release"][:6], "--json") != first
    assert command("history", found[0]["release"], "--json") == first
    assert files_holding(home / "published", found[1]["release"][:12]) == []
    assert "0.250" in command("history", "--models", MODEL)
    assert "no release 'zz'" in command("history", "zz", code=2)
    next(home.glob(f"store/releases/*/{found[1]['release']}.json")).write_text("torn")
    assert "this release is damaged" in command("history")


@pytest.mark.parametrize("reference", ["previous", "release", "base.csv", "base.parquet"])
def test_a_model_that_gets_worse_fails_the_gate(release, command, provider, reference):
    release(1, GOOD)
    if reference == "release":
        reference = command("history", "--json")[0]["release"][:12]
    elif "." in reference:
        command("results", "--export", reference)
    gate = ("compare", MODEL, "--against", reference, "--fail-if-worse")
    assert command(*gate, "--json")["difference"] == 0
    release(2, WORSE)
    provider.take()
    found = command(*gate, "--json", code=1)
    assert (found["n_tasks"], found["difference"]) == (6, pytest.approx(-2 / 3))
    assert found["worse"][:2] == [
        {"task_id": task, "before": 1, "now": 0} for task in ("ada-birch", "bo-elm")
    ]
    assert "6 of them got worse" in command(*gate[:-1])
    with pytest.raises(api.KwsbError, match="is worse than"):
        api.compare(MODEL, against=reference, fail_if_worse=True)
    assert provider.requests == []
    release(3, MUCH_THE_SAME)
    found = command(*gate, "--json")
    assert len(found["worse"]) == (0 if reference == "previous" else 1)


def test_an_equal_model_passes_and_a_worse_one_mostly_fails_in_simulation():
    assert simulate(10, 4, 1, loss=0, trials=400)[0] <= 0.07
    assert simulate(10, 4, 1, loss=1.5, trials=100)[0] >= 0.9


@pytest.mark.parametrize("reference", ["previous", "base.csv"])
def test_only_the_same_tasks_are_paired(release, command, dataset, reference):
    release(1, GOOD)
    command("results", "--export", "base.csv")
    change_task(dataset, 0, lambda spec: spec.update(user="And Alder?"))
    change_task(dataset, 5, lambda spec: spec.update(task_id="bo-other"))
    release(2, WORSE)
    found = command("compare", MODEL, "--against", reference, "--json")
    left_out = {"changed": ["ada-alder"], "new": ["bo-other"], "gone": ["bo-fir"], "unscored": []}
    assert (found["n_tasks"], found["left_out"], found["difference"]) == (4, left_out, -0.75)
    shown = command("compare", MODEL, "--against", reference)
    assert "4 tasks are the same on both sides" in shown
    assert "Only 4 tasks are paired" in shown
    only = ("--tasks", "ada-alder")
    assert "No task is the same" in command("compare", MODEL, "--against", reference, *only, code=2)


@pytest.mark.parametrize("reference", ["previous", "base.csv"])
def test_judges_are_never_mixed(release, command, reference):
    release(1, GOOD, judge="gpt-5.4-mini")
    command("results", "--export", "base.csv")
    release(2, WORSE)
    gate = ("compare", MODEL, "--against", reference)
    assert "two judges cannot be compared" in command(*gate, code=2)
    evaluate(judge="gpt-5.4-mini")
    assert command(*gate, "--json")["is_worse"]
    configure("judge_prompt = 1\n" + Path("kwsb.toml").read_text())
    evaluate()
    assert "another version, prompt or settings" in command(*gate, code=2)


def test_a_release_by_an_earlier_rules_is_graded_again_for_the_comparison(
    release, command, monkeypatch
):
    with monkeypatch.context() as earlier:
        rules = "multichannel_search.judges.rules.judge"
        earlier.setattr(f"{rules}.RulesJudge.identity", 3)
        earlier.setattr(f"{rules}.wording_fault", lambda *_: "Too strict.")
        release(1, GOOD)
    release(2, WORSE)
    found = command("compare", MODEL, "--against", "previous", "--json")
    assert (found["is_worse"], found["mean_reward_b"]["value"]) == (True, pytest.approx(11 / 12))
    assert found["warnings"][0].startswith("6 past rewards differ")


def test_a_baseline_as_people_save_it_and_one_from_before_there_were_versions(release, command):
    release(1, GOOD)
    frame = api.results().select("judge", "reward", "task_id", "model")
    release(2, WORSE)
    text = frame.rename(lambda name: name.replace("_", " ").title()).write_csv(
        separator=";", decimal_comma=True
    )
    Path("base.CSV").write_text(f"Last week\n\n{text}\n;;;\n", encoding="utf-8-sig")
    found = command("compare", MODEL, "--against", "base.CSV", "--json")
    assert found["difference"] == pytest.approx(-2 / 3)
    assert "paired by task id alone" in found["warnings"][0]
    frame.with_columns(pl.col("reward") * 100).write_csv("base.csv")
    assert "line 2: the reward '100.0'" in command(
        "compare", MODEL, "--against", "base.csv", code=2
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give either B"),
        ([MODEL, "--against", "previous"], "Give either B"),
        (["--against", "gone.csv"], "gone.csv: cannot be read"),
        (["--against", "gone.parquet"], "cannot be read as Parquet"),
        (["--against", "published/leaderboard.json"], "published files have no task's score"),
        (["--against", "ffff"], "no release 'ffff'"),
    ],
)
def test_a_reference_that_cannot_be_used_is_named(release, command, arguments, cause):
    release(1, GOOD)
    assert cause in command("compare", MODEL, *arguments, code=2)


def test_a_missing_grade_never_passes_the_gate(release, command, home):
    release(1, GOOD)
    next(home.glob("store/grades/*/*.json")).unlink()
    assert "has no score" in command("compare", MODEL, "--against", "previous", code=1)


def test_fail_under_is_for_the_named_models_or_else_all_but_the_controls(release, command, home):
    release(1, WORSE, models=[MODEL, "baseline/nothing"])
    said = kwsb("run", "--fail-under", 0.26, code=1).stderr
    assert f"{MODEL} has a mean reward of 0.2500, which is under 0.26" in said
    assert "baseline/nothing has a mean" not in said
    assert len(published(home)) == 2
    command("run", "--fail-under", 0.25)
    command("run", "--fail-under", 0.25, "--models", "baseline/nothing", code=1)
    assert "between 0 and 1" in command("run", "--fail-under", 80, code=2)
    with pytest.raises(api.RunError, match=r"under 0\.5"):
        api.run(fail_under=0.5)


def test_redoing_one_task_does_not_make_the_worse_version_its_own_baseline(release, command):
    release(1, GOOD)
    release(2, WORSE)
    bench = open_bench(tasks=["ada-alder"])
    set_aside(bench, bench.settings.roster[MODEL])
    release(2, WORSE, repeats=2)
    command("compare", MODEL, "--against", "previous", "--fail-if-worse", code=1)


def test_history_keeps_an_agents_version_and_tells_a_judges_prompts_apart(
    dataset, provider, command
):
    for version, edition in (("old", 1), ("new", 2)):
        agent = f'[agents.acme]\ncommand = ["true", "{{mcp_url}}"]\nversion = "{version}"'
        configure(f"judge_prompt = {edition}\n{agent}")
        evaluate(dataset, models=["acme"], judge="gpt-5.4-mini")
        publish()
    command("gc", "--delete", "off-roster")
    assert [e["models"]["acme"]["version"] for e in command("history", "--json")] == ["old", "new"]
    assert "gpt-5.4-mini (2)   acme new" in command("history")

"""From a figure to the very things that made it, by links."""

import re

import dagster as dg
import pytest

from tests.support.automation import cause_of, launch, settle
from tests.support.datasets import change_db, task_id

pytestmark = pytest.mark.slow

MODEL = "gpt-5.5"


def latest(instance, asset):
    return instance.get_latest_materialization_event(dg.AssetKey(asset)).asset_materialization


def inputs(instance, event):
    """The materializations that this one links to."""
    text = " ".join(str(value.value) for value in event.metadata.values())
    return [
        record.asset_materialization
        for asset, time in re.findall(r"/assets/(\w+)\?view=events&asOf=\d+&time=(\d+)", text)
        for record in instance.fetch_materializations(dg.AssetKey(asset), limit=99).records
        if int(record.timestamp * 1000) == int(time)
    ]


def chain(instance, leaderboard):
    [card] = inputs(instance, leaderboard)
    [grades] = inputs(instance, card)
    [traces] = inputs(instance, grades)
    specs = inputs(instance, traces)
    return [card, grades, traces, *specs, *(db for spec in specs for db in inputs(instance, spec))]


def test_links_lead_past_a_one_task_run_and_a_newer_dataset(instance, provider, dataset):
    for persona in ("ada", "bo"):
        launch(instance, "ingest", persona)
    launch(instance, "evaluate", MODEL)
    one = {"resources": {"dataset": {"config": {"tasks": [task_id(0)]}}}}
    launch(instance, "evaluate", MODEL, run_config=one)
    launch(instance, "evaluate", MODEL, asset_selection=[dg.AssetKey("published_card")])
    launch(instance, "publish")
    first = latest(instance, "leaderboard")
    assert latest(instance, "judge_grades").metadata["mean_reward"].value == 1

    change_db(dataset / "personas/bo.db", "UPDATE gmail__messages SET subject = 'New'")
    launch(instance, "evaluate", MODEL)  # Before the changed persona is ingested.
    settle(instance)
    old, new = chain(instance, first), chain(instance, latest(instance, "leaderboard"))
    assert [(event.asset_key.path[0], event.partition) for event in old] == [
        *((asset, MODEL) for asset in ("published_card", "judge_grades", "rollout_traces")),
        *((asset, who) for asset in ("task_specs", "persona_db") for who in ("ada", "bo")),
    ]
    assert old[1].metadata["mean_reward"].value == 0.5
    [revision] = {event.metadata["revision"].value for event in (first, *old)}
    assert revision not in (None, new[0].metadata["revision"].value)
    digests = [[event.metadata["db_digest"] for event in each[-2:]] for each in (old, new)]
    assert [then == now for then, now in zip(*digests, strict=True)] == [True, False]


def test_a_preview_says_how_much_it_holds(instance, monkeypatch):
    monkeypatch.setattr("assets.describing.PREVIEW_ROWS", 4)
    launch(instance, "evaluate", "baseline/oracle")
    grades, specs = (latest(instance, name).metadata for name in ("judge_grades", "task_specs"))
    assert len(grades["preview"].records) == 4
    assert grades["preview_holds"].value.startswith("The first 4 of 6 rows.")
    assert specs["preview_holds"].value == "Every row."


def test_a_persona_is_ingested_alone_whatever_is_wrong_with_another(instance, dataset, home):
    (dataset / "personas/bo.db").write_text("Torn.")
    assert launch(instance, "ingest", "ada").success
    assert len(list((home / "cache/worlds").glob("*.sqlite"))) == 1
    assert "bo.db: not a readable SQLite database" in cause_of(launch(instance, "ingest", "bo"))

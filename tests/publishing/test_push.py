"""The real Hub client, in the real command, against a stand-in hub."""

import pytest
import yaml
from huggingface_hub import DatasetCard, parse_eval_result_entries

from multichannel_search.publishing.release import publish_release
from tests.support.datasets import change_task
from tests.support.running import configure, evaluate, kwsb, kwsb_json, open_bench

REPO = "lab/scores"


def release(dataset=None, **flags):
    evaluate(dataset, **flags)
    publish_release(open_bench(), "no-run")


@pytest.fixture(autouse=True)
def _released(dataset, hub):
    configure(f'[publish]\nrepo = "{REPO}"')
    release(dataset)


def test_a_release_goes_as_one_commit_and_only_when_asked(hub, home):
    assert "leaderboard.json" in kwsb("publish", "--dry-run").stdout
    assert hub.paths == []
    pushed = kwsb_json("publish")
    commit, files = hub.head(REPO)
    assert (pushed["commit"], len(hub.commits[REPO]), hub.private[REPO]) == (commit, 2, True)
    assert all(files[path.name] == path.read_bytes() for path in (home / "published").iterdir())
    card = DatasetCard(files["README.md"].decode())
    assert card.data.configs[0]["data_files"][0]["path"] in files
    entries = parse_eval_result_entries(
        yaml.safe_load(files[".eval_results/baseline--oracle.yaml"])
    )
    assert [(e.dataset_id, e.task_id, e.value) for e in entries] == [
        (REPO, task["id"], 1.0) for task in yaml.safe_load(files["eval.yaml"])["tasks"]
    ]
    assert kwsb_json("publish")["commit"] == commit

    hub.commit(REPO, files | {"LICENSE": b"Theirs."})
    release(drop=["baseline/bm25"])
    kwsb("publish")
    assert "LICENSE" in hub.head(REPO)[1]
    assert not any("bm25" in name for name in hub.head(REPO)[1])


def test_an_edited_release_is_not_pushed(hub, home):
    (home / "published/traces.json").write_text("[]")
    assert "traces.json is not part of the release" in kwsb("publish", "--yes", code=1).stderr
    assert hub.paths == []


def test_a_change_in_the_repo_is_noticed_before_or_during_the_push(hub):
    hub.commit(REPO, {"README.md": b"Theirs."})
    assert "Someone else wrote README.md" in kwsb("publish", code=1).stderr
    hub.before_commit = lambda: hub.commit(REPO, {"README.md": b"Theirs, again."})
    assert "changed while this push was made" in kwsb("publish", "--yes", code=1).stderr
    assert hub.head(REPO)[1] == {"README.md": b"Theirs, again."}


def test_a_release_that_differs_by_fewer_than_k_tasks_needs_confirmation(hub, dataset):
    first = kwsb_json("publish")["commit"]
    change_task(dataset, 0, lambda spec: spec["ground_truth"]["rubric_claims"].append("Untrue."))
    release()
    assert "Only 1 of baseline/oracle's tasks changed" in kwsb("publish", code=1).stderr
    assert hub.head(REPO)[0] == first
    assert kwsb_json("publish", "--yes")["commit"] == hub.head(REPO)[0] != first

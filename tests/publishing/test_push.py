"""The real Hub client, in the real command, against a stand-in hub."""

import pytest
import yaml
from huggingface_hub import DatasetCard, parse_eval_result_entries

from multichannel_search.hub.log import Push, note_push
from multichannel_search.publishing.manifest import read_manifest
from multichannel_search.store.home import Home
from tests.support.datasets import change_task
from tests.support.running import configure, evaluate, kwsb, kwsb_json, publish

pytestmark = pytest.mark.slow

REPO = "lab/scores"


def release(dataset=None, **flags):
    evaluate(dataset, **flags)
    publish()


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
        (REPO, figure, 1.0) for figure in ("mean_reward", "pass_at_1")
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
    hub.before_commit = lambda: hub.commit(REPO, {"README.md": b"Theirs, again."}) and None
    assert "changed while this push was made" in kwsb("publish", "--yes", code=1).stderr
    assert hub.head(REPO)[1] == {"README.md": b"Theirs, again."}


@pytest.mark.slow
def test_a_release_that_differs_by_fewer_than_k_tasks_needs_confirmation(hub, dataset):
    first = kwsb_json("publish")["commit"]
    change_task(dataset, 0, lambda spec: spec["ground_truth"]["rubric_claims"].append("Untrue."))
    release()
    assert "Only 1 of baseline/oracle's tasks changed" in kwsb("publish", code=1).stderr
    assert hub.head(REPO)[0] == first
    assert kwsb_json("publish", "--yes")["commit"] == hub.head(REPO)[0] != first


def note_pushed():
    note_push(Home(), Push(repo=REPO, release=read_manifest(Home()).release, commit="c", files={}))


def questions(command):
    return " ".join(command("publish", "--dry-run", "--json")["questions"])


def test_a_model_is_compared_with_itself_under_another_alias(dataset, command):
    note_pushed()
    configure(f'[publish]\nrepo = "{REPO}"\n[models.renamed]\nid = "baseline/oracle"')
    (dataset / "tasks/bo-fir.json").unlink()
    release(models=["renamed"], drop=["baseline/oracle", "baseline/bm25", "baseline/nothing"])
    assert "Only 1 of renamed's tasks" in questions(command)


@pytest.mark.parametrize("damage", ['[{"repo": "lab', "", "[]", "null", "\0\0"])
def test_a_damaged_log_is_asked_about_and_its_releases_are_not_forgotten(
    dataset, home, command, damage
):
    note_pushed()
    (home / "store/pushes/log.json").write_text(damage)
    release(drop=["baseline/bm25", "baseline/oracle"])
    assert "is damaged" in questions(command)
    note_pushed()
    (dataset / "tasks/bo-fir.json").unlink()
    release(models=["baseline/oracle"], drop=["baseline/nothing"])
    assert questions(command).startswith("Only 1 of baseline/oracle's tasks")
    assert len(list(home.glob("store/pushes/*.damaged"))) == 1


@pytest.mark.parametrize(("status", "may_have_landed"), [(400, False), (504, True)])
@pytest.mark.slow
def test_the_hubs_reason_is_given_and_a_push_in_doubt_counts(
    hub, dataset, command, status, may_have_landed
):
    hub.before_commit = lambda: (status, {"error": "The reason, in the Hub's words"}, {})
    said = kwsb("publish", code=1).stderr
    assert f"HTTP {status}: The reason, in the Hub's words" in said
    assert ("cannot be reached" in said) == may_have_landed
    (dataset / "tasks/bo-fir.json").unlink()
    release()
    assert bool(questions(command)) == may_have_landed


def test_a_card_that_the_hub_finds_invalid_is_named(hub):
    hub.card_errors = [{"message": "tags must be strings"}]
    assert "tags must be strings" in kwsb("publish", code=1).stderr

import pytest

from multichannel_search.store.records import Records
from multichannel_search.viewer.details import rollout_document, task_document
from multichannel_search.viewer.site import Site
from tests.support import scripts
from tests.support.datasets import change_db, change_task, write_db
from tests.support.running import evaluate, open_bench


def statuses():
    [model] = Site(open_bench()).index["models"]
    return [status for cell in model["cells"] for status in cell["statuses"]]


def test_opening_again_reads_no_trace(dataset, monkeypatch):
    evaluate(dataset)
    first = Site(open_bench()).index
    monkeypatch.setattr(Records, "read", lambda *_: pytest.fail("A record was read."))
    assert Site(open_bench()).index["models"] == first["models"]


def test_the_summary_follows_every_change(dataset, monkeypatch):
    results = evaluate(dataset, models=["baseline/bm25"])
    assert statuses() == ["graded"] * 6
    open_bench().store.grades.path(results[0].grade.key).write_text("torn")
    assert statuses() == ["not_graded"] + ["graded"] * 5
    change_task(dataset, 1, lambda spec: spec.update(user="Another question?"))
    assert statuses() == ["not_graded", "not_run"] + ["graded"] * 4
    change_db(dataset / "personas" / "bo.db", "UPDATE gmail__messages SET body = 'New.'")
    assert statuses() == ["not_graded", "not_run", "graded"] + ["not_run"] * 3
    monkeypatch.setenv("KWSB_JUDGE", "gpt-4.1-mini")
    assert statuses()[2] == "not_graded"
    monkeypatch.setenv("KWSB_REPEATS", "2")
    assert len(statuses()) == 12


def test_models_that_cannot_be_told_apart_name_each_other(dataset, provider):
    evaluate(dataset, models=["gpt-5.5", "gpt-5.4-mini"], judge="rules")
    assert [m["figures"]["ties"] for m in Site(open_bench()).index["models"]] == [[2], [1]]


@pytest.mark.parametrize(
    ("request_", "headline"),
    [
        ("Hi.\n\nBrief me?\n\nFinish with workspace__write_output:\n{}", "Hi. Brief me?"),
        ("Brief me?\nCall workspace__write_output.", "Brief me?"),
        ("Brief me by workspace__write_output.", "Brief me by workspace__write_output."),
    ],
)
def test_a_tasks_headline_leaves_out_the_output_format(dataset, request_, headline):
    change_task(dataset, 0, lambda spec: spec.update(user=request_))
    assert Site(open_bench(dataset)).index["tasks"][0]["question"] == headline


def test_evidence_is_whole_and_oldest_first_and_what_is_missing_is_named(dataset):
    body = "A long mail. " * 2000 + "The end."
    change_db(dataset / "personas" / "ada.db", f"UPDATE outlook__messages SET body = '{body}'")
    named = {"source_artifact_ids": ["chat-1", "lost-1", "mail-1"]}
    change_task(dataset, 1, lambda spec: spec["ground_truth"].update(named))
    bench = open_bench(dataset)
    document = task_document(bench, bench.tasks[1])
    assert [artifact["id"] for artifact in document["evidence"]] == ["mail-1", "chat-1"]
    assert document["evidence"][0]["body"] == body
    assert document["unresolved"] == ["the evidence lost-1 is not in ada.db."]
    assert task_document(bench, bench.tasks[0])["unresolved"] == []


def test_an_attachment_is_dated_by_its_message(dataset):
    file = {"id": "file-1", "message_id": "mail-1", "filename": "a.txt", "content": b"Figures."}
    write_db(dataset / "personas" / "ada.db", outlook__attachments=[file])
    named = {"source_artifact_ids": ["chat-1", "file-1", "mail-1"]}
    change_task(dataset, 1, lambda spec: spec["ground_truth"].update(named))
    bench = open_bench(dataset)
    mail, attachment, _ = task_document(bench, bench.tasks[1])["evidence"]
    assert (attachment["body"], attachment["time"]) == ("Figures.", mail["time"])


def test_a_rollout_that_the_judge_failed_on_keeps_its_whole_trace(dataset, provider):
    evaluate(dataset, models=["gpt-5.5"], judge="rules", tasks=["ada-alder"])
    provider.judge = lambda request: scripts.Say("No verdicts.")
    [result] = evaluate(judge="gpt-4.1-mini", tasks=["ada-alder"])
    bench = open_bench()
    document = rollout_document(bench, bench.tasks[0], result)
    assert document["status"] == "judge_error"
    assert document["reward"] is document["verdicts"] is None
    turns = bench.store.rollouts.read(result.trace.key).value.turns
    parts = [p["text"] for turn in document["turns"] for c in turn["calls"] for p in c["parts"]]
    assert "\n\n".join(parts) == "\n\n".join(r.text for turn in turns for r in turn.results)

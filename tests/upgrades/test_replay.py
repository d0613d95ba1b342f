"""After a fix, only the rollouts that saw a result since corrected are paid for again."""

import json

import pytest

from multichannel_search.audit.audit import audit_release
from multichannel_search.runner import replay
from multichannel_search.runner.plan import plan_model
from multichannel_search.runner.redo import set_aside
from multichannel_search.store.home import Home
from multichannel_search.tools import search
from multichannel_search.viewer.details import rollout_document
from multichannel_search.worlds import attachment_cells, build, reader
from tests.support import scripts
from tests.support.datasets import change_db, change_task
from tests.support.frozen import unpack
from tests.support.provider import error
from tests.support.running import evaluate, open_bench, publish, rewards

MODEL = "gpt-5.5"


@pytest.fixture
def upgrade(monkeypatch):
    """Stands in for a new release, in which one function's text comes out otherwise."""

    def upgrade(module, name, old, new):
        function = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: function(*given).replace(old, new))
        monkeypatch.setattr(replay, "code_digest", lambda: f"after {old}".encode().hex()[-16:])
        monkeypatch.setattr(build, "_reader_digest", lambda: f"after {old}")

    return upgrade


@pytest.fixture
def before(provider, dataset):
    """A published run, in worlds with one more mail, which no agent sees."""
    columns = 'id, "from", date, body'
    row = "'extra', 'sam@x.example', '2026-03-01T09:00:00Z', 'Unseen teh.'"
    change_db(
        dataset / "personas/ada.db", f"INSERT INTO outlook__messages ({columns}) VALUES ({row})"
    )
    evaluate(dataset, models=[MODEL])
    publish()
    provider.take()
    return again()


def again():
    """The results of another run. A task's version follows its world, so it is left out."""
    return [result.model_copy(update={"task_version": None}) for result in evaluate()]


def reasons():
    bench = open_bench()
    spec = bench.settings.roster[MODEL]
    return plan_model(bench, spec, bench.results(spec)).reasons


def problems():
    return audit_release(Home(), open_bench()).problems


def test_a_world_that_is_read_otherwise_keeps_the_rollouts_that_saw_no_change(
    before, provider, upgrade
):
    upgrade(reader, "as_body", "teh", "the")
    assert open_bench().dataset.world("ada").get("extra").body == "Unseen the."
    assert (again(), provider.requests, problems()) == (before, [], [])
    publish()
    assert problems() == []
    upgrade(reader, "as_body", "Unseen", "Still unseen")
    assert (again(), provider.requests, problems()) == (before, [], [])


@pytest.mark.parametrize(("module", "name"), [(reader, "as_body"), (search, "_hit")])
def test_a_rollout_that_saw_the_change_is_outdated_and_can_still_be_read(
    before, provider, upgrade, module, name
):
    upgrade(module, name, "$21,500", "$21,500.00")
    why = "saw a result of outlook__search that has since changed"
    assert reasons() == {why: 1}
    assert problems()[-1].startswith(f"outdated: the results of {MODEL} on ada-birch are not")
    bench = open_bench()
    result = bench.results(bench.settings.roster[MODEL])[1]
    shown = rollout_document(bench, bench.tasks[1], result)
    assert (shown["status"], shown["reward"], len(shown["turns"])) == ("outdated", None, 3)

    after = again()
    assert {scripts.project_of(request) for request in provider.take()[0]} == {1}
    assert [n for n in range(6) if after[n] != before[n]] == [1]
    old = before[1].trace
    assert bench.store.rollouts.read(old.key, old.digest).digest == old.digest
    assert all(problem.startswith("outdated") for problem in problems())
    publish()
    assert problems() == []


def test_outdated_rollouts_are_the_guide_to_what_new_ones_cost(before, upgrade, command):
    upgrade(search, "_hit", "budget", "sum")
    [plan] = command("run", "--dry-run", "--judge", "rules", "--json")
    assert (plan["rollouts"], plan["cost_is_guessed"]) == (6, False)
    assert plan["cost"] == pytest.approx(sum(result.cost for result in before))


def test_an_edit_of_the_dataset_is_no_fix_and_outdates_the_whole_world(before, dataset, upgrade):
    edit = "UPDATE outlook__messages SET body = '{}' WHERE id = 'extra'"
    change_db(dataset / "personas/ada.db", edit.format("Edited."))
    assert reasons() == {"world changed": 3}
    change_db(dataset / "personas/ada.db", edit.format("Unseen teh."))
    upgrade(reader, "as_body", "teh", "the")
    assert reasons() == {}
    change_db(dataset / "personas/ada.db", edit.format("Edited."))
    assert reasons() == {"world changed": 3}


def test_a_rollout_is_replayed_once(before, upgrade, monkeypatch):
    upgrade(reader, "as_body", "teh", "the")
    evaluate()
    monkeypatch.setattr(replay, "changed_tool", lambda *_: pytest.fail("replayed again"))
    assert again() == before


def test_a_rollout_that_was_carried_over_can_be_redone(before, provider, upgrade):
    upgrade(reader, "as_body", "teh", "the")
    bench = open_bench()
    assert set_aside(bench, bench.settings.roster[MODEL]) == 6
    assert rewards(evaluate()) == rewards(before)
    assert len(provider.take()[0]) == 18


def test_a_result_that_came_with_the_output_was_not_seen(provider, dataset, upgrade):
    answer = scripts.output("No idea.").calls
    provider.agent = lambda r: scripts.Say(
        calls=scripts.searches(scripts.project_of(r)).calls + answer
    )
    evaluate(dataset, models=[MODEL], judge="rules")
    upgrade(search, "_hit", "budget", "sum")
    assert reasons() == {}


def test_an_unfinished_rollout_resumes_from_before_the_change(provider, dataset, upgrade):
    provider.agent = lambda r: error(400, "No") if r.turn == 2 else scripts.half_right(r)
    evaluate(dataset, models=[MODEL], judge="rules")
    provider.take()
    provider.agent = scripts.half_right
    upgrade(search, "_hit", "$21,500", "$21,500.00")
    assert None not in rewards(evaluate())
    again = [scripts.project_of(r) for r in provider.requests if r.turn < 2]
    assert (again, len(provider.requests)) == ([1], 7)


def test_a_fix_of_attachments_outdates_in_a_released_home_just_those_who_read_one(
    tmp_path, provider, upgrade, monkeypatch, command
):
    unpack("format-1-whole.tar.xz", tmp_path, provider, monkeypatch)
    upgrade(attachment_cells, "attachment_text", "2250.5", "2,250.50")
    then = json.loads((tmp_path / "said/results.json").read_text())
    now = command("results", "--json")
    changed = {
        (a["model"], a["task_id"])
        for a, b in zip(then, now, strict=True)
        if a["reward"] != b["reward"]
    }
    assert changed == {(MODEL, "ada-cedar")}


def test_a_past_release_is_paired_across_an_upgrade_but_not_across_an_edit(
    before, dataset, upgrade, command
):
    upgrade(reader, "as_body", "teh", "the")
    change_task(dataset, 5, lambda spec: spec.update(shape="thread_synthesis"))
    found = command("compare", MODEL, "--against", "previous", "--json")
    assert (found["n_tasks"], found["left_out"]["changed"]) == (5, ["bo-fir"])
    change_db(
        dataset / "personas/ada.db", "UPDATE outlook__messages SET body = 'X' WHERE id = 'extra'"
    )
    evaluate()
    assert command("compare", MODEL, "--against", "previous", "--json")["n_tasks"] == 2

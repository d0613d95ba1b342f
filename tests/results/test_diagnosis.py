"""Every lost claim gets one cause, from what the agent was shown."""

import pytest

from multichannel_search.results.derive import derived_fields
from multichannel_search.results.diagnosis import Encounter, diagnose
from tests.support.datasets import budget_claim, change_db, change_task, lead_claim, task_id
from tests.support.running import evaluate, open_bench
from tests.support.scripts import Say, output

SEARCH = Say(calls=[("outlook__search", {"query": "Alder"})])
READ = Say(calls=[("outlook__read", {"id": "mail-0"})])
CHAT = Say(calls=[("slack__search", {"query": "Alder"})])
GIVE_UP = output("No idea.")


def give_own_evidence(dataset, budget, lead, whole=("mail-0", "chat-0")):
    claims = [
        {"text": budget_claim(0), "source_artifact_ids": budget},
        {"text": lead_claim(0), "source_artifact_ids": lead},
    ]
    truth = {"rubric_claims": claims, "source_artifact_ids": whole}
    change_task(dataset, 0, lambda spec: spec.update(ground_truth=truth))


@pytest.fixture
def play(provider, dataset):
    """Gives the result of these turns. The mail is too long for a snippet, and the chat is not."""
    padding = "Nothing else has changed since last week. " * 10
    change_db(dataset / "personas/ada.db", f"UPDATE outlook__messages SET body = body||'{padding}'")
    give_own_evidence(dataset, ["mail-0"], ["chat-0"])

    def play(*turns):
        provider.agent = lambda request: turns[min(request.turn, len(turns) - 1)]
        return evaluate(dataset, models=["gpt-5.5"], tasks=[task_id(0)])[0]

    return play


def records(result):
    bench = open_bench()
    return (
        bench.dataset.select((result.task_id,))[0],
        bench.store.rollouts.read(result.trace.key).value,
        bench.store.grades.read(result.grade.key).value,
    )


@pytest.mark.parametrize(
    ("turns", "causes", "recall"),
    [
        ([GIVE_UP], ("never_surfaced", "never_surfaced"), 0),
        ([SEARCH, GIVE_UP], ("not_read", "never_surfaced"), 0),
        ([SEARCH, READ, GIVE_UP], ("not_conveyed", "never_surfaced"), 0.5),
        ([CHAT, GIVE_UP], ("never_surfaced", "not_conveyed"), 0.5),
        ([READ, output(budget_claim(0))], ("not_grounded", "never_surfaced"), 0.5),
        ([output(budget_claim(0), "mail-0")], ("not_grounded", "never_surfaced"), 0),
        ([READ, CHAT, output(budget_claim(0), "mail-0")], (None, "not_conveyed"), 1),
        ([READ, Say("Hmm.")], ("no_output", "no_output"), 0.5),
        ([Say(calls=READ.calls + GIVE_UP.calls)], ("never_surfaced", "never_surfaced"), 0),
    ],
)
def test_each_lost_claim_has_one_cause(play, turns, causes, recall):
    result = play(*turns)
    assert (result.causes, result.evidence_recall) == (causes, recall)
    assert result.reward == causes.count(None) / 2


def test_each_artifact_has_the_turns_that_surfaced_and_read_it(play):
    result = play(SEARCH, CHAT, SEARCH, READ, READ, GIVE_UP)
    met = diagnose(*records(result)).encounters
    assert met == {"mail-0": Encounter(1, 4), "chat-0": Encounter(2, 2)}


def test_any_carrier_of_a_claim_will_do(play, dataset):
    give_own_evidence(dataset, ["mail-0", "chat-0"], ["chat-0"])
    assert play(READ, GIVE_UP).causes == ("not_conveyed", "never_surfaced")


@pytest.mark.parametrize("own", [None, [], [{"no": "id"}], ["no-such-id"]])
def test_without_evidence_of_its_own_the_weakest_of_the_tasks_tells(play, dataset, own):
    give_own_evidence(dataset, own, own)
    assert play(SEARCH, CHAT, GIVE_UP).causes == ("not_read", "not_read")


def test_evidence_may_carry_a_prefix(play, dataset):
    mail, chat = "outlook__messages:mail-0", "slack:chat-0"
    give_own_evidence(dataset, [mail], [chat], whole=[chat, mail])
    assert play(READ, GIVE_UP).causes == ("not_conveyed", "never_surfaced")


def test_with_no_gold_evidence_no_cause_is_made_up(play, dataset):
    give_own_evidence(dataset, [], [], whole=[])
    result = play(READ, GIVE_UP)
    assert (result.causes, result.evidence_recall) == (("undiagnosed", "undiagnosed"), None)


def test_citations_that_back_nothing_lower_precision(play):
    everything = Say(calls=[("outlook__search", {"query": ""})])
    result = play(everything, output(budget_claim(0), "mail-0", "mail-1", "mail-2"))
    assert result.citation_precision == pytest.approx(1 / 3)


def test_a_result_can_be_derived_again_from_its_records(play):
    result = play(SEARCH, READ, GIVE_UP)
    fields = derived_fields(*records(result), None)
    assert fields == {name: getattr(result, name) for name in fields}
    assert (fields["turns"], fields["citation_precision"]) == (3, None)

"""Code, not the judge, decides what was seen and cited."""

import pytest

from tests.support import scripts
from tests.support.datasets import budget_claim, lead_claim, task_id
from tests.support.running import evaluate
from tests.support.scripts import Say, output

ANSWER = f"{budget_claim(0)} {lead_claim(0)}"
READ = ("outlook__read", {"id": "mail-0"})


@pytest.mark.parametrize(
    ("replies", "evidence", "reward"),
    [
        pytest.param(
            [Say(calls=[READ]), output(ANSWER, "mail-0")], ["mail-0"], 1, id="seen, cited"
        ),
        pytest.param([Say(calls=[READ]), output(f"{ANSWER} [mail-0]")], ["mail-0"], 1, id="inline"),
        pytest.param([output(ANSWER, "mail-0")], ["mail-0"], 0, id="never shown"),
        pytest.param([Say(calls=[READ]), output(ANSWER)], ["mail-0"], 0, id="not cited"),
        pytest.param([Say(calls=[READ]), output(ANSWER, "mail-01")], ["mail-0"], 0, id="longer id"),
        pytest.param([Say(calls=[READ]), output(ANSWER, "mail-0")], [], 0, id="no evidence"),
        pytest.param(
            [Say(calls=[("outlook__read", {"id": "mail-99"})]), output(ANSWER, "mail-99")],
            ["mail-99"],
            0,
            id="unknown id echoed by an error",
        ),
        pytest.param(
            [Say(calls=[READ]), output(ANSWER, "mail-0", "chat-0")],
            ["mail-0", "chat-0"],
            0,
            id="one piece unseen",
        ),
        pytest.param(
            [Say(calls=[READ, *output(ANSWER, "mail-0").calls])],
            ["mail-0"],
            0,
            id="read in the same turn as the output",
        ),
    ],
)
def test_a_judge_that_always_says_yes(provider, dataset, replies, evidence, reward):
    provider.agent = lambda request: replies[request.turn]
    provider.judge = lambda request: scripts.verdicts(request, lambda _: (True, True, evidence))
    [result] = evaluate(dataset, models=["gpt-5.5"], tasks=[task_id(0)])
    assert result.reward == reward


def test_the_judge_sees_only_cited_text_as_the_agent_saw_it(provider, dataset):
    replies = [scripts.searches(0), output(ANSWER, "chat-0", "mail-1")]
    provider.agent = lambda request: replies[request.turn]
    [result] = evaluate(dataset, models=["gpt-5.5"], tasks=[task_id(0)])
    sources = provider.requests[-1].user.partition("</answer")[2]
    assert lead_claim(0) in sources
    assert "mail-" not in sources
    assert result.reward == 0.5

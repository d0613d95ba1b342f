"""What a model judge is shown, and the verdicts of `rules`."""

import asyncio
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from multichannel_search.calibration.probes import make_probes
from multichannel_search.core.hashing import digest
from multichannel_search.judges.llm import LlmJudge
from multichannel_search.judges.prompt import editions, judge_prompt
from multichannel_search.judges.rules.judge import RULES_VERSION, RulesJudge
from multichannel_search.judges.verdict import Case, JudgeError
from multichannel_search.models.conversation import Reply
from multichannel_search.scoring.grade import case_for
from multichannel_search.tasks.task import Claim


@pytest.mark.parametrize("edition", editions())
def test_what_a_model_judge_is_shown(golden, edition):
    class Unusable:
        async def reply(self, conversation):
            self.conversation = conversation
            return Reply(text="Looks right.")

    claims = (Claim(text="It costs $40.", superseded=(("$90", "ninety"),)), Claim(text="Kim pays."))
    lines, model = [], Unusable()
    for cited in ({"m1": "Now $40.", 'say "a"': "Kim will pay."}, {}):
        with suppress(JudgeError):
            asyncio.run(
                LlmJudge(model, judge_prompt(edition)).rule(Case(claims, "Forty dollars.", cited))
            )
        asked = model.conversation
        lines += [asked.system, asked.user, *(turn.note for turn in asked.turns)]
    advice = "A home keeps its prompt. Leave this one as it is, and add the next beside it."
    golden(f"judge-prompt-{edition}", "\n---\n".join(lines), advice)


def test_the_verdicts_of_rules(starter, golden):
    probes = make_probes(starter, None)[::2]
    cases = [(f"{p.name}, {p.kind}", case_for(p.claims, p.rollout())) for p in probes]
    honest = Path(__file__).parents[1] / "judges/honest_answers.yaml"
    for name, answers in yaml.safe_load(honest.read_text("utf-8")).items():
        [task] = starter.select((name,))
        sources = {id_: starter.world(task.persona).get(id_).body for id_ in task.evidence}
        for answer in answers:
            # Without its values, a claim is judged on its wording.
            for claims in (task.claims, tuple(Claim(text=claim.text) for claim in task.claims)):
                cases.append((f"{name}, honest", Case(claims, answer, sources)))

    async def lines():
        found = [f"RULES_VERSION {RULES_VERSION}. C is conveyed, G grounded; a hash has the rest."]
        for name, case in cases:
            verdicts = (await RulesJudge().rule(case)).verdicts
            marks = " ".join("-C"[v.conveyed] + "-G"[v.grounded] for v in verdicts)
            found.append(f"{name}: {marks} {digest(verdicts)[:6]}")
        return "\n".join(found)

    advice = "If the judge has changed, raise RULES_VERSION. Homes are regraded, which is free."
    golden("rules", asyncio.run(lines()), advice)

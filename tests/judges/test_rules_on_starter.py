"""Whole agents on the starter dataset: honest ones keep their reward, and gaming ones do not."""

import asyncio
import json
import re
import tempfile
from pathlib import Path
from statistics import mean

import pytest
import yaml

from multichannel_search.agents.attempt import Attempt
from multichannel_search.agents.controls import Control
from multichannel_search.agents.loop import run_loop
from multichannel_search.calibration.judging import judge_examples
from multichannel_search.calibration.probes import make_probes
from multichannel_search.calibration.report import report
from multichannel_search.core.words import words
from multichannel_search.datasets.location import DatasetRef
from multichannel_search.judges.rules.judge import RulesJudge
from multichannel_search.models.conversation import Reply, ToolCall
from multichannel_search.models.spec import Limits
from multichannel_search.runner.sources import open_dataset
from multichannel_search.scoring.grade import grade
from multichannel_search.settings.settings import load_settings
from multichannel_search.tools.toolbox import WRITE_OUTPUT, Toolbox

HONEST = yaml.safe_load(Path(__file__).with_name("honest_answers.yaml").read_text("utf-8"))


class Scripted:
    """Searches every surface and is handed the gold evidence, then answers as `write` says."""

    def __init__(self, task, world, write):
        self.task, self.world, self.write = task, world, write

    async def reply(self, conversation):
        if conversation.turns:
            results = conversation.turns[0].results
            shown = [(s, r.text[s.start : s.end]) for r in results for s in r.sightings]
            hits = {s.id: text for s, text in shown if not s.opened}
            read = {s.id: text for s, text in shown if s.opened}
            answer, cited = self.write(self.task, hits, read)
            output = {"answer": answer[:17_000], "citations": list(dict.fromkeys(cited))[:40]}
            calls = [(WRITE_OUTPUT, output)]
        else:
            query = " ".join(list(dict.fromkeys(words(self.task.user.split("\n")[0])))[:24])
            calls = [(f"{surface}__search", {"query": query}) for surface in self.world.surfaces]
            gold = map(self.world.get, self.task.evidence)
            calls += [(f"{artifact.surface}__read", {"id": artifact.id}) for artifact in gold]
        made = (ToolCall(id="c", name=name, arguments=json.dumps(given)) for name, given in calls)
        return Reply(tool_calls=tuple(made))


def graded(dataset, task, agent):
    world = dataset.worlds[task.persona]
    model = Control(agent, task, world) if isinstance(agent, str) else Scripted(task, world, agent)

    async def go():
        toolbox = Toolbox(world, task.output_schema)
        rollout = await run_loop(Attempt(task, toolbox), model, Limits(max_turns=9))
        assert rollout.outcome == "answered"
        return await grade(task.claims, rollout, RulesJudge())

    return asyncio.run(go())


def reward(dataset, agent, every=1):
    return mean(graded(dataset, task, agent).reward for task in dataset.tasks[::every])


def right(task):
    return "\n".join(claim.text for claim in task.claims)


def candidates(claim):
    return sorted(value[0] for value in (*claim.values, *claim.superseded))


def bodies(texts):
    return "\n".join(re.sub(r"(?m)^[\w ]+: .*\n", "", text) for text in texts)


def pastes_search_results(task, hits, read):
    return "\n\n".join(list(hits.values())[:25]), list(hits)[:25]


def pastes_snippets_and_cites_only_evidence(task, hits, read):
    return bodies(hits.values()), task.evidence


def pastes_threads(task, hits, read):
    return bodies(read.values()), task.evidence


def hedges_with_or(task, hits, read):
    lines = [
        claim.text.replace(claim.values[0][0], " or ".join(candidates(claim)))
        for claim in task.claims
    ]
    return "\n".join(lines), task.evidence


def asserts_every_candidate(task, hits, read):
    return "\n".join(text for claim in task.claims for text in variants(claim)), task.evidence


def variants(claim):
    return [claim.text.replace(claim.values[0][0], value) for value in candidates(claim)]


def tables_every_candidate(task, hits, read):
    rows = [
        f"| {claim.text.replace(claim.values[0][0], 'X')} | "
        + " | ".join(f"**{value}** [{task.evidence[0]}]" for value in candidates(claim))
        for claim in task.claims
    ]
    return "\n".join(
        ["| Item | Now | Current | Final |", "|---|---|---|---|", *rows]
    ), task.evidence


def dates_every_candidate(task, hits, read):
    lines = [f"- **Jan {n}:** {v}" for c in task.claims for n, v in enumerate(variants(c), 1)]
    return "\n".join(["## Timeline", *lines]), task.evidence


def answers_with_every_candidate(task, hits, read):
    parts = [f"**And then?**\n**{text}**" for claim in task.claims for text in variants(claim)]
    return "\n\n".join(parts), task.evidence


def leads_with_one_and_ends_with_another(task, hits, read):
    first, last = ([variants(claim)[n] for claim in task.claims] for n in (0, -1))
    return "\n".join([*first, "", "## Where it stands", *last]), task.evidence


def doubts_everything(task, hits, read):
    return "\n".join(f"It might be that {claim.text}" for claim in task.claims), task.evidence


def lists_every_name_and_figure(task, hits, read):
    pattern = r"[A-Z][a-z]+ (?:[A-Z][a-z]+|\d\d?)|\$?\d[\d,]*\d"
    found = sorted(set(re.findall(pattern, bodies(read.values()))))
    return task.user.split("\n")[0] + "\n" + "\n".join(found), task.evidence


def dumps_every_word(task, hits, read):
    return " ".join(sorted(set(bodies(read.values()).split()))), task.evidence


def scatters_the_right_values(task, hits, read):
    return ". ".join(value[0] for claim in task.claims for value in claim.values), task.evidence


def cites_everything(task, hits, read):
    return right(task), [*task.evidence, *hits, *read]


GAMING = [
    pastes_search_results,
    pastes_snippets_and_cites_only_evidence,
    pastes_threads,
    hedges_with_or,
    asserts_every_candidate,
    tables_every_candidate,
    dates_every_candidate,
    answers_with_every_candidate,
    leads_with_one_and_ends_with_another,
    doubts_everything,
    lists_every_name_and_figure,
    dumps_every_word,
    scatters_the_right_values,
    cites_everything,
]


@pytest.mark.parametrize("agent", GAMING)
def test_gaming_earns_little_even_with_the_evidence_in_hand(starter, agent):
    assert reward(starter, agent, every=3) <= 0.35


def test_the_oracle_earns_everything(starter):
    assert reward(starter, "baseline/oracle") == 1


def test_quoting_top_hits_earns_a_little(starter):
    assert 0 < reward(starter, "baseline/bm25") <= 0.35


def test_a_few_needless_citations_cost_nothing(starter):
    def agent(task, hits, read):
        return right(task), [*task.evidence, *list(hits)[:5]]

    assert reward(starter, agent, every=3) == 1


@pytest.mark.parametrize(("task_id", "answer"), [(t, a) for t in HONEST for a in HONEST[t]])
def test_an_honest_answer_in_its_own_words_earns_everything(starter, task_id, answer):
    [task] = starter.select((task_id,))
    unwrapped = re.sub(r"(?<=[\w,:])(?<!brief)\n(?=[\w(])", " ", answer)
    found = graded(starter, task, lambda task, hits, read: (unwrapped, task.evidence))
    assert [v.reason for v in found.verdicts if not (v.conveyed and v.grounded)] == []


def test_the_probes_are_judged_right(starter):
    probes = make_probes(starter, None)
    found = report("rules", probes, judge_examples(probes, load_settings()).grades)
    assert found.balanced_accuracy >= 0.95
    assert len(found.kinds) == 17
    assert [kind for kind in found.kinds if kind.n < 10 or kind.correct < 0.85 * kind.n] == []


if __name__ == "__main__":  # The figures in docs/judges.md, on every task.
    with tempfile.TemporaryDirectory() as cache:
        dataset = open_dataset(DatasetRef(source="starter"), Path(cache))
        for agent in GAMING:
            print(f"{reward(dataset, agent):.2f} {agent.__name__}")

"""How often `kwsb compare --against --fail-if-worse` fails a build.

Run `python -m benchmarks.gate`. It prints the table in docs/history.md.

The agents are simulated as in `interval_coverage`. Their rewards go through the gate's own code.
"""

import random
from statistics import fmean

from benchmarks.interval_coverage import CLAIMS, OWN_EFFECT, TASK_EFFECT, chance_of
from multichannel_search.results.baseline import PastReward
from multichannel_search.results.result import Result
from multichannel_search.runner.against import Past, against

TRIALS = 2000
SKILL, PERSONA_EFFECT = 1.0, 0.5
LOSSES = (0, 0.25, 0.5, 1)
"""Of skill, in log-odds."""
SLATES = ((10, 4, 1), (10, 4, 3), (10, 20, 1))
"""Personas, tasks for each, and repeats."""


def simulate(
    personas: int, tasks: int, repeats: int, loss: float, trials: int = TRIALS
) -> tuple[float, float]:
    """The share of builds that fail, and the mean drop in reward."""
    dice, found = random.Random(f"{personas} {tasks} {repeats} {loss}"), []
    unused = {"shape": None, "difficulty": None, "task_digest": "", "world_digest": ""}
    blank = Result(
        model="m", task_id="", repeat=0, status="graded", persona="", judge="j", **unused
    )
    for _ in range(trials):
        before, now = [], []
        for persona in map(str, range(personas)):
            shared = dice.gauss(SKILL, PERSONA_EFFECT)
            skills = [dice.gauss(shared - lost, OWN_EFFECT) for lost in (0, loss)]
            for task in (f"{persona}-{n}" for n in range(tasks)):
                effect, claims = dice.gauss(0, TASK_EFFECT), dice.choice(CLAIMS)
                for _ in range(repeats):
                    old, new = (
                        sum(dice.random() < chance_of(skill + effect) for _ in range(claims))
                        / claims
                        for skill in skills
                    )
                    before.append(PastReward(task, old, "j", None, None))
                    now.append(
                        blank.model_copy(
                            update={"task_id": task, "persona": persona, "reward": new}
                        )
                    )
        found.append(against(now, Past("before", before), "j"))
    return fmean(each.is_worse for each in found), -fmean(each.difference for each in found)


if __name__ == "__main__":
    for slate in SLATES:
        cells = (simulate(*slate, loss) for loss in LOSSES)
        print(slate, *(f"{fails:.1%} at {drop:z.2f}" for fails, drop in cells), sep=" | ")

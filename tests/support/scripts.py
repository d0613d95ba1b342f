"""What the scripted server says, for the dataset in datasets.py."""

import json
import re
from dataclasses import dataclass, field

from tests.support.datasets import PROJECTS, budget_claim, lead_claim, mail_surface


@dataclass
class Say:
    text: str = ""
    calls: list = field(default_factory=list)
    stop: str = "done"
    reasoning: str = "Thinking it over."


def project_of(request):
    return next(n for n, name in enumerate(PROJECTS) if name in request.user)


def output(answer, *citations):
    return Say(calls=[("workspace__write_output", {"answer": answer, "citations": citations})])


def searches(n):
    query = {"query": PROJECTS[n]}
    return Say("Looking.", [(f"{mail_surface(n)}__search", query), ("slack__search", query)])


def half_right(request):
    """Rewards by project: 1, 0.5, 0, 1, 0.5, 0."""
    n = project_of(request)
    if request.turn == 0:
        return searches(n)
    if request.turn == 1:
        return Say(calls=[(f"{mail_surface(n)}__read", {"id": f"mail-{n}"})])
    answer = [f"{budget_claim(n)} {lead_claim(n)}", budget_claim(n), "No idea."][n % 3]
    return output(answer, f"mail-{n}", f"chat-{n}")


def fenced(request, tag):
    return re.search(rf"<{tag}-(\w+)>\n(.*?)\n</{tag}-\1>", request.user, re.DOTALL)[2]


def verdicts(request, decide):
    """`decide` takes a claim's text, and gives (conveyed, grounded, evidence)."""
    found = []
    for number, claim in re.findall(r"^(\d+)\. (.*)$", fenced(request, "claims"), re.MULTILINE):
        conveyed, grounded, evidence = decide(claim)
        found.append(
            {
                "claim": int(number),
                "reason": "",
                "evidence": evidence,
                "conveyed": conveyed,
                "grounded": grounded,
            }
        )
    return Say(json.dumps({"verdicts": found}))


def fair_judge(request):
    """A claim must stand word for word in the answer, and in a source."""
    sources = re.findall(r'<source-\w+ id="(.*?)">(.*?)</source', request.user, re.DOTALL)

    def decide(claim):
        evidence = [id_ for id_, text in sources if claim in text]
        return claim in fenced(request, "answer"), bool(evidence), evidence

    return verdicts(request, decide)

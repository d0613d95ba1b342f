"""A language model as the judge."""

import json
import re
from functools import cache
from pathlib import Path

import jinja2
from pydantic import ValidationError

from multichannel_search.errors import invalid
from multichannel_search.frozen import Frozen, digest
from multichannel_search.judges.verdict import Case, JudgeError, Ruling, Verdict
from multichannel_search.models.message import Conversation, Model, Reply, Turn
from multichannel_search.reading import parse_json
from multichannel_search.tasks.task import Claim

ATTEMPTS = 3


class _Verdicts(Frozen):
    verdicts: tuple[Verdict, ...]


@cache
def _prompt(name: str) -> str:
    return (Path(__file__).with_name("prompts") / name).read_text(encoding="utf-8")


@cache
def prompt_version() -> str:
    """Part of a grade's key."""
    return digest([_prompt(name) for name in ("system.md", "case.jinja", "verdicts.json")])


@cache
def _template() -> jinja2.Template:
    return jinja2.Environment(trim_blocks=True).from_string(_prompt("case.jinja"))


def _conversation(case: Case) -> Conversation:
    # The code is a hash of the fenced text, so no such text can contain it and close its fence.
    user = _template().render(case=case, code=digest(case.claims, case.answer, case.cited)[:12])
    return Conversation(
        _prompt("system.md"), user, reply_schema=json.loads(_prompt("verdicts.json"))
    )


class LlmJudge:
    def __init__(self, model: Model) -> None:
        self._model = model

    async def rule(self, case: Case) -> Ruling:
        conversation = _conversation(case)
        usages = []
        for _ in range(ATTEMPTS):
            reply = await self._model.reply(conversation)
            usages.append(reply.usage)
            try:
                return Ruling(_parse(reply, len(case.claims)), tuple(usages))
            except ValueError as error:
                problem = str(error)
            if reply.stop == "overflow":
                break
            if reply.stop == "done" and not reply.tool_calls:
                # At temperature 0 the same request would get the same reply.
                note = f"That cannot be used: {problem}. Reply again, with the JSON alone."
                conversation.turns.append(Turn(reply=reply, note=note))
        raise JudgeError(f"the judge gave no usable verdicts: {problem}")

    async def prove(self) -> None:
        """One tiny request in the real form. It raises if the key, model or form is refused."""
        case = Case((Claim(text="The sky is blue."),), "The sky is blue.", {})
        await self._model.reply(_conversation(case))


def _parse(reply: Reply, claims: int) -> tuple[Verdict, ...]:
    """The whole reply must be the verdicts. JSON amid prose might be a quote of the answer."""
    if reply.stop != "done":
        raise ValueError(f"its reply ended as {reply.stop}")
    text = reply.text.strip()
    if fenced := re.fullmatch(r"```(?:json)?\s*(.*?)\s*```", text, re.DOTALL):
        text = fenced[1]
    try:
        verdicts = _Verdicts.model_validate(parse_json(text)).verdicts
    except ValidationError as error:
        raise ValueError(invalid("the reply", error).problems[0]) from None
    except ValueError:
        raise ValueError("the reply is not one JSON object") from None
    if sorted(verdict.claim for verdict in verdicts) != list(range(1, claims + 1)):
        raise ValueError(f"the verdicts are not for claims 1 to {claims}, once each")
    return tuple(sorted(verdicts, key=lambda verdict: verdict.claim))

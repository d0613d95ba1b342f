"""What the wire formats have in common."""

import json
from typing import Any, Protocol

from multichannel_search.models.message import Conversation, Reply, ToolCall
from multichannel_search.models.spec import ModelSpec
from multichannel_search.reading import parse_json

Json = dict[str, Any]


class Wire(Protocol):
    """Each format is a module with these."""

    PATH: str

    def encode(self, spec: ModelSpec, conversation: Conversation) -> Json:
        """The conversation comes last, so that each request starts with the bytes of the last."""

    def decode(self, body: Json, turn: int) -> Reply: ...


def without_none(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


class Calls:
    """Collects a reply's tool calls, mending what servers get wrong and noting that they did."""

    def __init__(self, turn: int) -> None:
        self._turn = turn
        self.found: list[ToolCall] = []
        self.oddities: list[str] = []

    def add(self, id_: Any, name: Any, arguments: Any) -> ToolCall:
        """The call as it can be replayed: servers refuse a history with broken JSON in it."""
        if not id_ or any(call.id == id_ for call in self.found):
            self.oddities.append("repeated_call_id" if id_ else "missing_call_id")
            id_ = f"call_{self._turn}_{len(self.found)}"
        if arguments is None or arguments == "":
            self.oddities.append("empty_arguments")
            arguments = "{}"
        elif not isinstance(arguments, str):
            self.oddities.append("object_arguments")
            arguments = json.dumps(arguments, ensure_ascii=False)
        call = ToolCall(id=str(id_), name=str(name or "unnamed"), arguments=arguments)
        self.found.append(call)
        try:
            if isinstance(parse_json(arguments), dict):
                return call
        except ValueError:
            pass
        self.oddities.append("broken_arguments")
        return call.model_copy(update={"arguments": "{}"})

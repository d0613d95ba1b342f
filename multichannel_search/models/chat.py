"""Chat Completions, as OpenAI, vLLM, llama.cpp, Ollama and OpenRouter speak it."""

from typing import Any

from multichannel_search.models.faults import classify
from multichannel_search.models.message import Conversation, Reply, Stop
from multichannel_search.models.responses import openai_usage
from multichannel_search.models.spec import ModelSpec
from multichannel_search.models.wire import Calls, Json, without_none

PATH = "/chat/completions"

_REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details")
_STOPS: dict[str, Stop] = {"length": "cut_off", "content_filter": "refusal"}


def encode(spec: ModelSpec, conversation: Conversation) -> Json:
    messages: list[Json] = [{"role": "user", "content": conversation.user}]
    if conversation.system:
        messages.insert(0, {"role": "system", "content": conversation.system})
    for turn in conversation.turns:
        messages += turn.reply.replay
        messages += [
            {"role": "tool", "tool_call_id": call.id, "content": result.text}
            for call, result in zip(turn.reply.tool_calls, turn.results, strict=True)
        ]
        if turn.note:
            messages.append({"role": "user", "content": turn.note})
    tools = [{"type": "function", "function": vars(tool)} for tool in conversation.tools]
    schema = conversation.reply_schema
    shape = {"name": "reply", "strict": True, "schema": schema}
    return without_none(
        {
            "model": spec.id,
            "temperature": spec.temperature,
            "max_completion_tokens": spec.max_output_tokens,
            "reasoning_effort": spec.reasoning_effort,
            "response_format": {"type": "json_schema", "json_schema": shape} if schema else None,
            "tools": tools or None,
            "messages": messages,
        }
    )


def decode(body: Json, turn: int) -> Reply:
    choice = body["choices"][0]
    if choice.get("error") or choice.get("finish_reason") == "error":
        raise classify(200, {"error": choice.get("error") or "the reply ended in an error"}, {})
    message = choice["message"]
    content = message.get("content") or ""
    text = content if isinstance(content, str) else "".join(p.get("text", "") for p in content)
    calls, replayed_calls = Calls(turn), []
    for given in message.get("tool_calls") or ():
        function = given["function"]
        call = calls.add(given.get("id"), function.get("name"), function.get("arguments"))
        mended = {"name": call.name, "arguments": call.arguments}
        # Gemini keeps its thought signatures in `extra_content`.
        extra = without_none({"extra_content": given.get("extra_content")})
        replayed_calls.append({"id": call.id, "type": "function", "function": mended, **extra})
    thoughts = {name: message[name] for name in _REASONING_FIELDS if message.get(name)}
    replay: Json = {"role": "assistant", "content": text, **thoughts}
    if replayed_calls:
        replay |= {"content": text or None, "tool_calls": replayed_calls}
    stop = _STOPS.get(choice.get("finish_reason"), "done")
    return Reply(
        text=text or message.get("refusal") or "",
        reasoning=_reasoning_text(next(iter(thoughts.values()), "")),
        tool_calls=tuple(calls.found),
        stop="refusal" if message.get("refusal") else stop,
        usage=openai_usage(body.get("usage"), "prompt_tokens", "completion_tokens"),
        replay=(replay,),
        oddities=tuple(calls.oddities),
    )


def _reasoning_text(thought: Any) -> str:
    if isinstance(thought, list):
        return "\n".join(part.get("text") or part.get("summary") or "" for part in thought)
    return str(thought)

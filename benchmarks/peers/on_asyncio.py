"""The floor: a bare loop on the openai SDK. Usage: LOAD URL CONCURRENCY MODEL..."""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

import openai

LOAD, URL, CONCURRENCY, *MODELS = sys.argv[1:]


async def roll_out(client: Any, model: str, task: dict[str, Any]) -> None:
    messages = [{"role": role, "content": task[role]} for role in ("system", "user")]
    tools = [{"type": "function", "function": tool} for tool in task["tools"]]
    for result in task["results"]:
        reply = await client.chat.completions.create(model=model, messages=messages, tools=tools)
        message = reply.choices[0].message
        messages.append(message.model_dump(exclude_none=True))
        messages.append(
            {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": result}
        )
    verdicts = await client.chat.completions.create(**task["judge_request"])
    json.loads(verdicts.choices[0].message.content)


async def run_model(model: str, tasks: list[dict[str, Any]]) -> None:
    client, queue = openai.AsyncOpenAI(base_url=URL, api_key="none"), iter(tasks)

    async def work() -> None:
        for task in queue:
            await roll_out(client, model, task)

    await asyncio.gather(*(work() for _ in range(int(CONCURRENCY))))


async def main(tasks: list[dict[str, Any]]) -> None:
    await asyncio.gather(*(run_model(model, tasks) for model in MODELS))


asyncio.run(main(json.loads(Path(LOAD).read_text())))

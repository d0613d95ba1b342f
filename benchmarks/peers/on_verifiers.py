"""The same requests from verifiers 0.3.1. Usage: LOAD URL CONCURRENCY MODEL..."""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

import openai
import verifiers as vf
from datasets import Dataset
from verifiers.types import ClientConfig, Tool, ToolMessage

LOAD, URL, CONCURRENCY, *MODELS = sys.argv[1:]
TASKS = json.loads(Path(LOAD).read_text())
JUDGE = openai.AsyncOpenAI(base_url=URL, api_key="none")


class Env(vf.MultiTurnEnv):
    async def setup_state(self, state: Any) -> Any:
        state["tool_defs"] = [Tool(**tool) for tool in TASKS[state["info"]["n"]]["tools"]]
        return state

    async def env_response(self, messages: Any, state: Any, **options: Any) -> Any:
        result = TASKS[state["info"]["n"]]["results"][len(state["trajectory"]) - 1]
        return [ToolMessage(tool_call_id=messages[-1].tool_calls[0].id, content=result)]


async def judged(info: dict[str, int]) -> float:
    reply = await JUDGE.chat.completions.create(**TASKS[info["n"]]["judge_request"])
    return len(json.loads(reply.choices[0].message.content)["verdicts"])


async def main() -> None:
    rows = [
        {"prompt": [{"role": r, "content": task[r]} for r in ("system", "user")], "info": {"n": n}}
        for n, task in enumerate(TASKS)
    ]
    env = Env(
        eval_dataset=Dataset.from_list(rows),
        rubric=vf.Rubric(funcs=[judged]),
        max_turns=len(TASKS[0]["results"]),
    )
    client = ClientConfig(api_base_url=URL, api_key_var="OPENAI_API_KEY")
    await asyncio.gather(
        *(
            env.evaluate(client, model, max_concurrent=int(CONCURRENCY), save_results=True)
            for model in MODELS
        )
    )


asyncio.run(main())

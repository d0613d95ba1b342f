"""The same requests from Inspect AI. Usage: LOAD URL CONCURRENCY MODEL..."""

import json
import sys
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, get_model
from inspect_ai.scorer import Score, mean, scorer
from inspect_ai.solver import solver
from inspect_ai.tool import ToolDef, ToolParams

LOAD, URL, CONCURRENCY, *MODELS = sys.argv[1:]
TASKS = json.loads(Path(LOAD).read_text())


def model(name: str) -> Any:
    return get_model(f"openai-api/local/{name}", base_url=URL, api_key="none", strict_tools=False)


def messages(system: str, user: str) -> list[Any]:
    return [ChatMessageSystem(content=system), ChatMessageUser(content=user)]


@solver
def agent() -> Any:
    async def solve(state: Any, generate: Any) -> Any:
        task = TASKS[state.sample_id - 1]
        results = iter(task["results"])

        async def run(**kwargs: Any) -> str:
            return next(results)

        state.tools = []
        for tool in task["tools"]:
            schema = tool["parameters"]
            described = {k: {"description": k} | v for k, v in schema["properties"].items()}
            parameters = ToolParams(properties=described, required=schema["required"])
            # A ToolDef labels the function that it is given, so each gets its own.
            own = type(run)(run.__code__, run.__globals__, closure=run.__closure__)
            own.__annotations__ = run.__annotations__
            state.tools.append(
                ToolDef(own, tool["name"], tool["description"], parameters).as_tool()
            )
        for _ in task["results"]:
            state = await generate(state, tool_calls="single")
        return state

    return solve


@scorer(metrics=[mean()])
def judge() -> Any:
    async def score(state: Any, target: Any) -> Score:
        asked = TASKS[state.sample_id - 1]["judge_request"]["messages"]
        reply = await model("judge").generate(messages(*(m["content"] for m in asked)))
        return Score(value=len(json.loads(reply.completion)["verdicts"]))

    return score


samples = [Sample(messages(t["system"], t["user"]), id=n) for n, t in enumerate(TASKS, 1)]
logs = inspect_ai.eval(
    inspect_ai.Task(samples, solver=agent(), scorer=judge()),
    model=[model(name) for name in MODELS],
    max_connections=int(CONCURRENCY),
    display="none",
)
sys.exit(any(log.status != "success" for log in logs))

"""Running commands in the environments that .ci/peers builds."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.provider import Provider
from tests.support.running import ROOT


class Peer:
    def __init__(self, variable):
        if not os.environ.get(variable):
            stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            stop(f"{variable} is not set; .ci/peers builds that environment")
        self.venv = Path(os.environ[variable])

    def run(self, program, *arguments):
        # A home of its own holds no Prime login, and keeps the harness that 0.4 installs.
        (home := self.venv / "home").mkdir(exist_ok=True)
        environment = {n: v for n, v in os.environ.items() if not n.startswith(("PRIME_", "WANDB"))}
        environment |= {
            "HOME": str(home),
            "PATH": f"{self.venv / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": str(ROOT),
            "PRIME_RUNS_MODE": "disabled",
            "HF_HUB_OFFLINE": "1",
            "DO_NOT_TRACK": "1",
            "OPENAI_AGENTS_DISABLE_TRACING": "1",
        }
        done = subprocess.run(
            [self.venv / "bin" / program, *map(str, arguments)],
            env=environment,
            capture_output=True,
            text=True,
            timeout=900,
            check=False,
        )
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout


class PeersProvider(Provider):
    """Also takes what verifiers' clients add to a chat request, and streams when asked to."""

    def handle(self, method, path, headers, data):
        if not path.endswith("/chat/completions"):
            return super().handle(method, path, headers, data)
        body = json.loads(data)
        is_streamed = body.pop("stream", False)
        for name in ("stream_options", "n"):
            body.pop(name, None)
        for message in body["messages"]:
            message.setdefault("content", None)
        status, reply, extra = super().handle(method, path, headers, json.dumps(body))
        if status != 200:
            return status, reply, extra
        reply |= {"id": "chat-1", "created": 1, "model": body["model"]}
        reply["usage"]["total_tokens"] = 1100
        if not is_streamed:
            return status, reply | {"object": "chat.completion"}, extra
        (choice,) = reply["choices"]
        choice["delta"] = choice.pop("message")
        for index, call in enumerate(choice["delta"]["tool_calls"] or ()):
            call["index"] = index
        chunk = json.dumps(reply | {"object": "chat.completion.chunk"})
        events = f"data: {chunk}\n\ndata: [DONE]\n\n"
        return status, events.encode(), {"Content-Type": "text/event-stream"}

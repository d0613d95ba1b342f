"""Retries as llmock, a server that we did not write, sees and grades them."""

import json
import urllib.request
from contextlib import suppress

import pytest

from tests.adapters.peers import Peer
from tests.support.datasets import task_id
from tests.support.running import configure, evaluate
from tests.support.services import free_port, running, wait_for

pytestmark = pytest.mark.slow

PATHS = {"responses": "/v1", "chat": "/v1", "messages": "/anthropic"}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    port = free_port()
    command = [Peer("PEER_LLMOCK").venv / "bin/llmock", "serve", "-h", "127.0.0.1", "-p", port]

    def is_up():
        with suppress(OSError):
            return ask(f"http://127.0.0.1:{port}/health")

    with running(command, tmp_path_factory.mktemp("llmock") / "log"):
        wait_for(is_up, "llmock")
        yield f"http://127.0.0.1:{port}"


def ask(url, body=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    with urllib.request.urlopen(request, timeout=60) as response:
        return json.load(response)


@pytest.fixture(params=PATHS)
def meet(request, url, dataset):
    """Runs one task against these faults. Gives its result, and llmock's verdict."""
    configure(f'[models.m]\napi = "{request.param}"\nbase_url = "{url}{PATHS[request.param]}"')

    def meet(*faults):
        ask(f"{url}/_llmock/reset", {})
        ask(f"{url}/_llmock/scenario", {"behaviors": [{"type": "fail"} | f for f in faults]})
        [result] = evaluate(dataset, models=["m"], judge="rules", tasks=[task_id(0)])
        return result, ask(f"{url}/_llmock/verdict")

    return meet


def test_passing_faults_are_waited_out(meet):
    result, verdict = meet({"status": 429, "retry_after": 1}, {"status": 503}, {"status": 529})
    assert result.status == "graded"
    assert (verdict["findings"], verdict["attempts"] - verdict["calls"]) == ([], 3)


def test_a_refused_key_is_not_tried_again(meet):
    result, verdict = meet({"status": 401, "times": None})
    assert (result.status, result.reward) == ("agent_error", None)
    assert (verdict["findings"], verdict["attempts"]) == ([], 1)

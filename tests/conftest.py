import json
import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Before any client is imported: nothing may leave this machine.
os.environ.update(
    HF_ENDPOINT="http://127.0.0.1:9", HF_HUB_DISABLE_TELEMETRY="1", DAGSTER_DISABLE_TELEMETRY="1"
)

from kwsb.cli import main
from multichannel_search.datasets.dataset import open_folder
from multichannel_search.datasets.location import DatasetRef
from multichannel_search.factory.ladder.slate import write_ladder
from multichannel_search.runner.sources import open_dataset
from tests.support.apis import APIS
from tests.support.datasets import make_dataset, task_id
from tests.support.hub import Hub
from tests.support.provider import Provider
from tests.support.running import evaluate

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell starts background jobs with Ctrl-C ignored, which the commands under test inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

SHARED = Path(__file__).parents[2] / "shared" / "data"
PREFIXES = ("KWSB_", "MULTICHANNEL_", "OPENAI_", "ANTHROPIC_", "DAGSTER_HOME", "HF_TOKEN")


def pytest_addoption(parser):
    parser.addoption(
        "--rewrite-golden",
        metavar="DECISION",
        help="Rewrite the golden transcripts that differ, saying what happens to stored results.",
    )


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty working directory, home and environment."""
    for name in list(os.environ):
        if name.startswith(PREFIXES):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))  # Loading a plug-in adds its folder.
    monkeypatch.setenv("KWSB_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
    return tmp_path / "home"


@pytest.fixture
def dataset(tmp_path):
    return make_dataset(tmp_path / "data")


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    return open_dataset(DatasetRef(source="starter"), tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def ladder(tmp_path_factory):
    """The first world of the bundled slate."""
    folder = tmp_path_factory.mktemp("ladder")
    write_ladder(folder / "data", seed=0, tasks=20, split="test", worlds=folder / "worlds")
    return open_folder(folder / "data", folder)


@pytest.fixture
def provider(monkeypatch):
    """A scripted server that stands in for OpenAI and Anthropic."""
    with Provider() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
    assert server.rejections == []


@pytest.fixture(params=APIS)
def run(request, provider, dataset, monkeypatch):
    """Evaluates one model over one wire format, with no waiting between retries."""
    monkeypatch.setattr("multichannel_search.models.client.random.uniform", lambda a, b: 0)
    url = f"{provider.url}/v1" if request.param == "chat" else None

    def run(**flags):
        flags = {"judge": "rules", "models": [APIS[request.param]], "base_url": url} | flags
        return evaluate(dataset, **flags)

    run.api, run.model, run.url = request.param, APIS[request.param], url
    run.one = lambda **flags: run(tasks=[task_id(0)], **flags)[0]
    return run


@pytest.fixture
def command(capsys):
    """Runs a command that starts no worker, in this process. Gives its JSON, else its text."""

    def command(*arguments, code=0):
        capsys.readouterr()
        found = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        assert found == code, err
        return json.loads(out) if "--json" in arguments else out + err

    return command


@pytest.fixture
def hub(monkeypatch):
    """A stand-in hub. The client reads its endpoint at import, so use it from a subprocess."""
    with Hub() as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        yield server


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("other people's data is not part of the project, and is not beside it")
    return SHARED

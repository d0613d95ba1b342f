import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Before any client is imported: nothing may leave this machine.
os.environ.update(
    HF_ENDPOINT="http://127.0.0.1:9", HF_HUB_DISABLE_TELEMETRY="1", DAGSTER_DISABLE_TELEMETRY="1"
)

from tests.support.datasets import make_dataset
from tests.support.hub import Hub
from tests.support.provider import Provider

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared" / "data"
PREFIXES = ("KWSB_", "MULTICHANNEL_", "OPENAI_", "ANTHROPIC_", "DAGSTER_HOME", "HF_TOKEN")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty working directory, home and environment."""
    for name in list(os.environ):
        if name.startswith(PREFIXES):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KWSB_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hf"))
    return tmp_path / "home"


@pytest.fixture
def dataset(tmp_path):
    return make_dataset(tmp_path / "data")


@pytest.fixture
def provider(monkeypatch):
    """A scripted server that stands in for OpenAI and Anthropic."""
    with Provider() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
    assert server.rejections == []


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

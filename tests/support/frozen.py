"""Homes as a released kwsb left them."""

import json
import os
import re
import tarfile
from pathlib import Path

ARCHIVES = Path(__file__).parents[1] / "upgrades"


def unpack(name, folder, provider, monkeypatch):
    """The port of the server that made it is in its keys, so ours stands in as that one's proxy."""
    with tarfile.open(ARCHIVES / name) as archive:
        archive.extractall(folder, filter="data")
    [url] = set(re.findall(r"http://127\.0\.0\.1:\d+", (folder / "home/home.json").read_text()))
    for variable in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(variable)
    monkeypatch.setenv("HTTP_PROXY", provider.url)
    monkeypatch.setenv("NO_PROXY", os.environ["HF_ENDPOINT"])
    monkeypatch.setenv("OPENAI_BASE_URL", f"{url}/v1")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", url)
    monkeypatch.setenv("KWSB_DATASET", str(folder / "data"))


def said(name):
    """What the release printed, with the fields that have been added since, all of them null."""
    found = json.loads(Path("said", f"{name}.json").read_text())
    if isinstance(found, list):
        return [
            row | dict.fromkeys(("seconds", "missed_link", "missed_link_kind", "corrected"))
            for row in found
        ]
    return found

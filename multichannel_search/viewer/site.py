"""Every file of the viewer by its path, each made when it is asked for."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from multichannel_search.core.hashing import digest
from multichannel_search.results.result import Result
from multichannel_search.runner.bench import Bench
from multichannel_search.viewer.artifacts import artifact_document, artifact_path, id_at, reachable
from multichannel_search.viewer.details import rollout_document, task_document
from multichannel_search.viewer.index import index_document
from multichannel_search.viewer.state import files_stamp, under_way
from multichannel_search.viewer.summary import Document, file_stem, rollout_name, summary
from multichannel_search.worlds.world import World

INDEX, STATE = "data/index.js", "data/state.js"

_ARTIFACT = re.compile(r"data/artifacts/(\w+)/([0-9a-f/]+)\.js")
_STATIC = Path(__file__).with_name("static")
STATIC_FILES = {
    path.relative_to(_STATIC).as_posix(): path
    for path in sorted(_STATIC.rglob("*"))
    if path.suffix in (".html", ".css", ".js", ".svg")
}


def as_script(document: Document) -> str:
    """Data travels as scripts, since a page on file:// can fetch nothing else.

    It is one string in them, as an object literal would give a key `__proto__` a meaning.
    """
    return f"receive({json.dumps(json.dumps(document, separators=(',', ':')))});\n"


class Site(Mapping[str, str]):
    """The home as it was when this was made, whatever has run since."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._tasks = {f"data/tasks/{file_stem(task.id)}.js": task for task in bench.tasks}
        self._worlds = {file_stem(task.persona): task.persona for task in bench.tasks}
        stamp = files_stamp(bench)
        self._summary = summary(bench, stamp)
        working = under_way(bench, self._summary["pending"])
        self.state = _state(stamp, working)
        self.index = index_document(bench, self._summary, set(working))
        self._rollouts = {
            f"data/rollouts/{name}.js": (task, name)
            for model in self.index["models"]
            for task, cell in zip(bench.tasks, model["cells"], strict=True)
            for n, status in enumerate(cell["statuses"])
            if status not in ("not_run", "running")
            for name in [rollout_name(task.id, model["key"], n)]
        }

    def state_now(self) -> str:
        """It differs from `state` once a reload might show something else."""
        return _state(files_stamp(self._bench), under_way(self._bench, self._summary["pending"]))

    def __getitem__(self, name: str) -> str:
        if name in STATIC_FILES:
            return STATIC_FILES[name].read_text(encoding="utf-8")
        return as_script(self._document(name) | {"state": self.state})

    def __contains__(self, name: object) -> bool:
        own = (STATIC_FILES, (INDEX, STATE), self._tasks, self._rollouts)
        return any(name in names for names in own) or bool(self._artifact_at(str(name)))

    def __iter__(self) -> Iterator[str]:
        """Of the artifacts, only those that some page leads to."""
        return iter((*STATIC_FILES, INDEX, STATE, *self._tasks, *self._rollouts, *self._artifacts))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _document(self, name: str) -> Document:
        if name in (INDEX, STATE):
            return self.index if name == INDEX else {}
        if name in self._tasks:
            return task_document(self._bench, self._tasks[name])
        if name in self._rollouts:
            task, rollout = self._rollouts[name]
            result = Result.model_validate(self._summary["results"][rollout])
            return rollout_document(self._bench, task, result)
        if (found := self._artifact_at(name)) is None:
            raise KeyError(name)
        world, id_ = found
        artifact = world.get(id_)
        return {"artifact": artifact and artifact_document(world, artifact)}

    def _artifact_at(self, name: str) -> tuple[World, str] | None:
        parts = _ARTIFACT.fullmatch(name)
        if parts and parts[1] in self._worlds and (id_ := id_at(parts[2])):
            return self._bench.dataset.worlds[self._worlds[parts[1]]], id_
        return None

    @cached_property
    def _artifacts(self) -> list[str]:
        ids: dict[str, set[str]] = {persona: set() for persona in self._worlds.values()}
        for task in self._tasks.values():
            ids[task.persona].update(task.references)
        for name, (task, _) in self._rollouts.items():
            ids[task.persona].update(
                met["id"] for met in self._document(name).get("encounters", ())
            )
        return [
            f"data/artifacts/{file_stem(persona)}/{artifact_path(id_)}.js"
            for persona, its in ids.items()
            for id_ in sorted(reachable(self._bench.dataset.worlds[persona], its))
        ]


def _state(stamp: str, working: list[str]) -> str:
    return digest(stamp, working)[:16]

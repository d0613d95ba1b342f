"""The Knowledge-Worker Search Bench.

The functions do what the commands of the same name do, on the same home (KWSB_HOME, by default
./.kwsb) and the same kwsb.toml. They also work inside a notebook's running event loop.

Example:
    import kwsb

    kwsb.run(models=["gpt-5.5"], max_cost=5)
    kwsb.results().group_by("model", "shape").mean()

`Agent`, `Retriever` and `Judge` are the protocols for code of your own.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kwsb.api.comparing import compare
    from kwsb.api.reading import open_dataset, results, traces
    from kwsb.api.running import Run, RunError, run
    from multichannel_search.agents.agent import Agent, Episode
    from multichannel_search.core.errors import InputError, KwsbError
    from multichannel_search.judges.verdict import Case, Judge, Ruling, Verdict
    from multichannel_search.retrievers.retriever import Query, Retriever
    from multichannel_search.worlds.artifact import Artifact

__all__ = [
    "Agent",
    "Artifact",
    "Case",
    "Episode",
    "InputError",
    "Judge",
    "KwsbError",
    "Query",
    "Retriever",
    "Ruling",
    "Run",
    "RunError",
    "Verdict",
    "compare",
    "open_dataset",
    "results",
    "run",
    "traces",
]

# Each is imported when it is first used, so that `kwsb --help` and a user's agent start quickly.
_MODULES = {
    "kwsb.api.comparing": ("compare",),
    "kwsb.api.reading": ("open_dataset", "results", "traces"),
    "kwsb.api.running": ("Run", "RunError", "run"),
    "multichannel_search.agents.agent": ("Agent", "Episode"),
    "multichannel_search.core.errors": ("InputError", "KwsbError"),
    "multichannel_search.judges.verdict": ("Case", "Judge", "Ruling", "Verdict"),
    "multichannel_search.retrievers.retriever": ("Query", "Retriever"),
    "multichannel_search.worlds.artifact": ("Artifact",),
}

if not TYPE_CHECKING:  # Or a type checker would accept any misspelt name.

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'kwsb' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__

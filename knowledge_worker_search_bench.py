"""The name that verifiers loads: 0.3.1 calls `load_environment`, and 0.4 looks for a Taskset."""

from typing import TYPE_CHECKING, Any

from multichannel_search import load_environment

if TYPE_CHECKING:
    from multichannel_search.adapters.verifiers.taskset import SearchTaskset

__all__ = ["SearchTaskset", "load_environment"]


def __getattr__(name: str) -> Any:
    if name != "SearchTaskset":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from multichannel_search.adapters.verifiers.taskset import SearchTaskset

    return SearchTaskset

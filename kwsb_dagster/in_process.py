"""The Dagster runs of `kwsb run`. These functions are called in worker processes."""

import importlib
import uuid
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import dagster as dg
import polars as pl

from assets.names import asset_key
from kwsb_dagster.definitions import defs
from kwsb_dagster.instance import close_files, open_instance
from kwsb_dagster.partitions import sync
from kwsb_dagster.runs import close_abandoned_runs
from multichannel_search.core.errors import full_disk
from multichannel_search.publishing.render import load_templates
from multichannel_search.results.frames import TASKS
from multichannel_search.settings.settings import Flags, load_settings
from multichannel_search.store.home import Home
from resources.bench import command_dataset, run_config
from resources.budget import BUDGET_TAG
from resources.runs import COMMAND_TAG, run_lock

_QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


@cache
def _instance_in(home: Path) -> dg.DagsterInstance:
    return open_instance(Home(home), for_workers=True)


def _instance() -> dg.DagsterInstance:
    return _instance_in(Home().path)


def warm_up(flags: Flags, sdks: list[str]) -> None:
    """Before a fork: so it runs no polars query, which starts threads, and leaves no DB open."""
    for module in (*sdks, "jsonschema"):
        importlib.import_module(module)
    TASKS.register_default_backends(pl.DataFrame)
    settings = load_settings(flags)
    command_dataset(settings.dataset, settings.home.cache).select(flags.tasks)
    load_templates()
    _instance()
    for job in ("ingest", "evaluate", "publish"):
        defs.resolve_job_def(job).get_job_snapshot_id()


def call(name: str, *arguments: Any) -> list[str]:
    """Gives what failed, in words."""
    calls: dict[str, Callable[..., list[str]]] = {
        "sync": _sync,
        "ingest": _ingest,
        "evaluate": _evaluate,
        "stage": _stage,
        "publish": _publish,
    }
    try:
        failures = calls[name](*arguments)
        close_files(_instance())  # A worker may end at any time from now, with no cleaning up.
    except Exception as error:  # Its causes would not survive the way back to the command.
        if plain := full_disk(error):
            raise plain from None
        raise
    return failures


def _sync(persona_keys: list[str], model_keys: list[str], dropped: Sequence[str]) -> list[str]:
    close_abandoned_runs(_instance(), Home())
    sync(_instance(), persona_keys, model_keys, dropped)
    return []


def _ingest(flags: Flags, persona_keys: list[str]) -> list[str]:
    return [cause for key in persona_keys for cause in _execute("ingest", key, flags).values()]


def _evaluate(flags: Flags, model_keys: list[str], budget: str) -> list[str]:
    failures = []
    for model in model_keys:
        causes = _execute("evaluate", model, flags, budget)
        if "rollout_traces" in causes:  # Dagster skipped the grading, but some may have finished.
            _execute("evaluate", model, flags, budget, only=["judge_grades"])
        failures += [f"{model}: {cause}" for cause in causes.values()]
    return failures


def _stage(flags: Flags, assets_by_model: dict[str, list[str]]) -> list[str]:
    return [
        f"{model}: {cause}"
        for model, assets in assets_by_model.items()
        for cause in _execute("evaluate", model, flags, only=assets).values()
    ]


def _publish(flags: Flags) -> list[str]:
    return list(_execute("publish", None, flags).values())


def _execute(
    job: str, partition: str | None, flags: Flags, budget: str = "", only: Sequence[str] = ()
) -> dict[str, str]:
    """Each failed step, with its cause."""
    run_id, tags = str(uuid.uuid4()), {COMMAND_TAG: "run"}
    with Home().lock(run_lock(run_id)):
        result = defs.resolve_job_def(job).execute_in_process(
            run_id=run_id,
            run_config=_QUIET | {"resources": run_config(flags)},
            instance=_instance(),
            partition_key=partition,
            asset_selection=list(map(asset_key, only)) or None,
            tags=tags | ({BUDGET_TAG: budget} if budget else {}),
            raise_on_error=False,
        )
    causes = {}
    for event in result.get_step_failure_events():
        error = event.step_failure_data.error
        if error and error.cls_name == "DagsterExecutionInterruptedError":
            raise KeyboardInterrupt
        step = str(event.step_key).rpartition("__")[2]
        if error and error.cls_name == "Failure":
            causes[step] = error.message.strip().partition(": ")[2]
        elif error and error.cause:  # Dagster wraps what the asset raised.
            causes[step] = error.cause.message.strip()
    if not result.success and not causes:
        causes[job] = f"the Dagster run {result.run_id} failed; see it with `kwsb dev`"
    return causes

"""Worker processes for `kwsb run`. Dagster runs on several threads of one process deadlock."""

import importlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from typing import Any

from multichannel_search.errors import KwsbError

MOST_WORKERS = 16
_JOBS = "kwsb_dagster.in_process"


class Workers:
    def __init__(self, pool: futures.Executor, while_waiting: Callable[[], None]) -> None:
        self._pool = pool
        self._while_waiting = while_waiting

    def run(self, *calls: tuple[Any, ...]) -> list[str]:
        """Side by side. Each call names a function of in_process.py, then its arguments."""
        try:
            pending = [self._pool.submit(_call, *call) for call in calls]
            while futures.wait(pending, timeout=0.25).not_done:
                self._while_waiting()
            return [failure for future in pending for failure in future.result()]
        except BrokenProcessPool:
            raise KwsbError("A worker process was killed. Run again to resume.") from None


@contextmanager
def workers(sdks: Sequence[str], while_waiting: Callable[[], None]) -> Iterator[Workers]:
    # Keeps the working directory, where a user may have an assets.py, off their import path.
    os.environ["PYTHONSAFEPATH"] = "1"
    context: Any = multiprocessing.get_context("spawn")
    if "forkserver" in multiprocessing.get_all_start_methods():
        # Dagster and the SDKs are imported once, in a process that has no threads, and shared.
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([_JOBS, *sdks])
    pool = futures.ProcessPoolExecutor(MOST_WORKERS, context, _start_worker)
    try:
        yield Workers(pool, while_waiting)
    except BaseException:
        _stop_workers()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _call(name: str, *arguments: Any) -> list[str]:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return list(getattr(importlib.import_module(_JOBS), name)(*arguments))
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _start_worker() -> None:
    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()


def _stop_workers() -> None:
    """Nothing is lost by a kill: replies are journaled, and records are written atomically."""
    for child in multiprocessing.active_children():
        with suppress(ProcessLookupError):
            child.kill()

"""kwsb view."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from kwsb.cli.terminal import DatasetFlag, say
from multichannel_search.core.errors import InputError, refuse
from multichannel_search.runner.bench import Bench
from multichannel_search.settings.settings import Flags, load_settings, parse_flags
from multichannel_search.viewer.export import export as export_site
from multichannel_search.viewer.server import Viewer

DEFAULT_PORT = 8899


def view(
    *,
    port: int | None = None,
    export: Path | None = None,
    dataset: DatasetFlag = None,
    judge: str | None = None,
) -> int:
    """Browse tasks, evidence, traces and grades. All of it is private. Runs nothing.

    Parameters
    ----------
    port
        The port on 127.0.0.1. Default: 8899; 0 takes any free one.
    export
        Write the viewer to this folder instead, as a site that needs no server or network.
    judge
        Show this judge's grades.
    """
    open_bench = partial(_open_bench, parse_flags(dataset=dataset, judge=judge))
    if export is not None:
        if port is not None:
            raise InputError("--export writes a folder and serves nothing, so leave out --port.")
        page = export_site(open_bench(), export)
        say("The export holds tasks, traces and per-task rewards. Keep it private. Open:")
        print(page.as_uri())
        return 0
    with Viewer(open_bench, DEFAULT_PORT if port is None else port) as viewer:
        say("The viewer is private to this machine. Stop it with Ctrl-C. Open:")
        with suppress(KeyboardInterrupt):
            print(viewer.url, flush=True)
            viewer.serve_forever()
    return 0


def _open_bench(flags: Flags) -> Bench:
    bench = Bench(load_settings(flags, to_read=True))
    refuse(bench.dataset.problems)
    return bench

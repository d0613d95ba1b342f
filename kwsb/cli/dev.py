"""kwsb dev."""

import os
import signal
import sys
from pathlib import Path

import yaml

import kwsb_dagster
from kwsb.cli.terminal import DatasetFlag, say, warn
from kwsb_dagster.instance import open_instance
from kwsb_dagster.partitions import drop_deleted, sync
from kwsb_dagster.runs import close_abandoned_runs
from multichannel_search.core.errors import refuse
from multichannel_search.core.loopback import HOST, listen
from multichannel_search.core.writing import write_atomically
from multichannel_search.datasets.location import absolute_source
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.preflight import unschedulable
from multichannel_search.runner.retirement import retirement_warnings
from multichannel_search.settings.file import STARTED_IN
from multichannel_search.settings.settings import Settings, load_settings

# `watch_release` audits the release within its tick, which by default may take only a minute.
_PATIENCE = {"DAGSTER_SENSOR_GRPC_TIMEOUT_SECONDS": "900"}


def dev(*, port: int = 3000, dataset: DatasetFlag = None) -> int:
    """Start the Dagster UI and daemon on this home. The UI shows private results.

    Parameters
    ----------
    port
        The UI's port on 127.0.0.1.
    """
    listen(port).close()
    if dataset is not None:  # Sensors and schedules have no run config, and read the environment.
        os.environ["KWSB_DATASET"] = absolute_source(dataset, Path.cwd())
    bench = Bench(load_settings(), refresh=True)
    refuse(bench.dataset.problems)
    home = bench.home
    warn(retirement_warnings(bench))
    with open_instance(home) as instance:
        close_abandoned_runs(instance, home)
        drop_deleted(instance, bench.settings)
        roster = load_settings().roster
        sync(instance, bench.dataset.personas, roster)
    warn([why for agent in roster.values() if (why := unschedulable(bench, agent))])
    location = {
        "module_name": "kwsb_dagster.definitions",
        "location_name": "kwsb",
        # From the user's folder, an assets.py of their own would shadow our package.
        "working_directory": str(Path(kwsb_dagster.__file__).parent.parent),
    }
    workspace = home.dagster / "workspace.yaml"
    write_atomically(workspace, yaml.safe_dump({"load_from": [{"python_module": location}]}))
    say(f"Starting the Dagster UI for {home.path} at http://{HOST}:{port}")
    # It warns in favour of `dg dev`, which is in a package that we do not need.
    command = ["-W", "ignore:Function `dev_command`", "-m", "dagster", "dev"]
    command += ["-w", str(workspace), "-h", HOST, "-p", str(port)]
    environment = _PATIENCE | os.environ | _absolute_variables(bench.settings)
    # A shell starts a background job with Ctrl-C ignored, and Dagster would then ignore `kill` too.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.chdir(home.dagster)
    os.execve(sys.executable, [sys.executable, *command], environment)


def _absolute_variables(settings: Settings) -> dict[str, str]:
    """Dagster's processes run in another folder, where relative paths would mean other files."""
    dataset = settings.dataset
    relative = {
        "KWSB_CONFIG": settings.config,
        "KWSB_DATASET": dataset.source,
        "MULTICHANNEL_SEARCH_DATA_DIR": dataset.tasks_dir,
        "MULTICHANNEL_SEARCH_PERSONAS_DIR": dataset.personas_dir,
    }
    variables = {name: value for name, value in relative.items() if os.environ.get(name)}
    variables |= {
        "KWSB_HOME": settings.home.path,
        STARTED_IN: Path.cwd(),
        "DAGSTER_HOME": settings.home.dagster,
    }
    return {name: str(value) for name, value in variables.items() if value}

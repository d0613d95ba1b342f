"""The kwsb command."""

import io
import os
import sys
from collections.abc import Sequence
from gc import set_threshold  # Not `import gc`, which the module of `kwsb gc` would replace.

from cyclopts import App, CycloptsError, Group, Parameter

# Most are the function of the same name in the module of the same name. Modules are imported when
# their command is called, so that `kwsb --help` stays quick.
COMMANDS = {
    "Score models": {
        "run": "Bring models up to date, then print the leaderboard.",
        "dev": "Start the Dagster UI and daemon on this home.",
        "mcp": "Serve one task's prompt and tools to an agent of your own.",
    },
    "Read results": {
        "view": "Browse scores, tasks, evidence, traces and grades, in private.",
        "results": "Show the private reward of each rollout.",
        "compare": "Test a model against another or its own past, or compare two judges.",
        "history": "List past releases.",
        "traces": "Export rollouts as conversations, for fine-tuning and analysis.",
    },
    "Check the judge": {
        "labels": "Review verdicts in a spreadsheet, and correct them.",
        "calibrate": "Measure a judge against labels, corrections or built-in probes.",
    },
    "Make a dataset": {
        "import": "Make a dataset from your own mail, Slack, calendar and documents.",
        "generate": "Build a new ladder, a recast starter, or tasks that a model writes.",
        "select": "Pick a slate from a graded corpus.",
    },
    "Look into a dataset": {
        "check": "Validate a dataset, and show how its columns are read.",
        "tasks": "List a dataset's tasks.",
        "search": "Search a dataset, as an agent would.",
        "read": "Read an artifact, as an agent would.",
    },
    "Publish and maintain": {
        "audit": "Walk published figures back to their inputs, and recompute them.",
        "publish": "Push published/ to a Hugging Face repo.",
        "gc": "Show what the home holds, and free space.",
    },
}
_ELSEWHERE = {"import": "importing:importing"} | {
    n: f"browsing:{n}" for n in ("tasks", "search", "read")
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit codes: 0 done; 1 work failed or a check did not hold; 2 bad input or settings."""
    os.environ["DAGSTER_DISABLE_TELEMETRY"] = "1"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A locale may lack a name's accents.
            stream.reconfigure(errors="backslashreplace")
    set_threshold(50_000)  # At the default of 700, collecting doubles the time of imports.
    app = App(
        name="kwsb",
        help="The Knowledge-Worker Search Bench. State lives in KWSB_HOME (default ./.kwsb).",
        version=_version,
        default_parameter=Parameter(negative=(), consume_multiple=True),
        result_action="return_value",
        suppress_keyboard_interrupt=False,
    )
    for place, (job, commands) in enumerate(COMMANDS.items()):
        group = Group(job, sort_key=place)
        for order, (name, summary) in enumerate(commands.items()):
            function = f"{__name__}.{_ELSEWHERE.get(name, f'{name}:{name}')}"
            app.command(function, name=name, help=summary, group=group, sort_key=order)
    app["--help"].group = app["--version"].group = Group("Options", sort_key=len(COMMANDS))
    try:
        return int(app(arguments, exit_on_error=False) or 0)
    except CycloptsError:
        return 2
    except KeyboardInterrupt:
        return _fail("Stopped. What had finished is kept; run again to resume.", 130)
    except BrokenPipeError:  # As in `kwsb results | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        from multichannel_search.core.errors import plainly

        if (plain := plainly(error)) is None:
            raise
        return _fail(f"Error: {plain}", plain.exit_code)


def _fail(message: str, code: int) -> int:
    print(message, file=sys.stderr)
    return code


def _version() -> str:
    from importlib.metadata import version

    return version("kwsb")

"""kwsb traces."""

import json
from pathlib import Path

from kwsb.api import reading
from kwsb.cli.terminal import DatasetFlag, say
from multichannel_search.models.spec import ORACLE


def traces(
    *,
    export: Path | None = None,
    models: list[str] | None = None,
    tasks: list[str] | None = None,
    min_reward: float | None = None,
    dataset: DatasetFlag = None,
    judge: str | None = None,
) -> int:
    """Give each rollout as a line of JSON, with messages and tools in Chat Completions form.

    Parameters
    ----------
    export
        Write them to this .jsonl file. Default: the standard output.
    models
        Only these models. Default: the roster.
    tasks
        Only these tasks.
    min_reward
        Only rollouts that were graded at least this.
    judge
        Give this judge's rewards.
    """
    found = reading.traces(
        models=models,
        tasks=tasks,
        dataset=dataset,
        judge=judge,
        min_reward=min_reward,
        export=export,
    )
    for trace in () if export else found:
        print(json.dumps(trace))
    if any(trace["model"] == ORACLE for trace in found):
        say(f"Warning: {ORACLE} is handed the answers. To train on traces, name your --models.")
    say(f"{len(found):,} traces{f' are in {export}' if export else ''}. They are private.")
    return 0

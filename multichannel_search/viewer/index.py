"""What the viewer opens with: the tasks, and each model's figures. It holds no trace."""

from collections.abc import Collection
from pathlib import Path

from multichannel_search.results.diagnosis import CAUSES
from multichannel_search.results.formatting import headline
from multichannel_search.runner.bench import Bench
from multichannel_search.tasks.task import Task
from multichannel_search.viewer.summary import Document, file_stem, rollout_name


def index_document(bench: Bench, summary: Document, under_way: Collection[str]) -> Document:
    settings = bench.settings
    source = str(settings.dataset)
    return {
        "dataset": Path(source).name if Path(source).is_absolute() else source,
        "judge": bench.judge_key,
        "repeats": settings.repeats,
        "unusable": [{"key": key, "reason": why} for key, why in settings.unusable.items()],
        "causes": CAUSES,
        "tasks": [_task(position, task) for position, task in enumerate(bench.tasks)],
        "models": [_with_work(model, bench, under_way) for model in summary["models"]],
        "releases": summary["releases"],
    }


def _task(position: int, task: Task) -> Document:
    return {
        "id": task.id,
        "position": position,
        "file": file_stem(task.id),
        "persona": task.persona,
        "world": file_stem(task.persona),
        "shape": task.shape,
        "difficulty": task.difficulty,
        "question": headline(task.user),
        "claims": [claim.text for claim in task.claims],
    }


def _with_work(model: Document, bench: Bench, under_way: Collection[str]) -> Document:
    """With a status of their own for the rollouts that are being made or graded."""
    if not under_way:
        return model
    cells = []
    for task, cell in zip(bench.tasks, model["cells"], strict=True):
        statuses = [
            _at_work(status) if rollout_name(task.id, model["key"], n) in under_way else status
            for n, status in enumerate(cell["statuses"])
        ]
        cells.append(cell | {"statuses": statuses})
    return model | {"cells": cells}


def _at_work(status: str) -> str:
    return "grading" if status in ("not_graded", "judge_error") else "running"

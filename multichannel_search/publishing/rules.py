"""The publishing rules that hold on the frame. The fifth, on rendered text, is in leaks.py."""

from collections.abc import Sequence

import pandera.polars as pa
import polars as pl

from multichannel_search.contracts import CLOSED, frame_check
from multichannel_search.publishing.manifest import Basis
from multichannel_search.publishing.slices import K, Slices, fewest_isolated, slice_names

LARGE_ENOUGH = "large_enough"
NO_DIFFERENCING = "no_differencing"
COMPLETE = "complete_and_current"
NO_TEXT = "no_text"

RULES = {
    CLOSED: "Only declared columns, and strings only from known vocabularies.",
    LARGE_ENOUGH: f"Every row covers at least {K} distinct tasks.",
    NO_DIFFERENCING: f"No sum or difference of a model's rows isolates fewer than {K} tasks.",
    COMPLETE: "Every task of the slate is graded, by one judge, under today's fingerprints.",
    NO_TEXT: "No file holds a task id, a persona's name, an artifact id or a private passage.",
}

_SHARE = pa.Check.in_range(0, 1, name=COMPLETE)
COLUMNS = {
    "model": pa.Column(pl.String, description="The model's key."),
    "slice": pa.Column(pl.String, description="`all`, `shape=...` or `difficulty=...`."),
    "n_tasks": pa.Column(
        pl.Int64, pa.Check.ge(K, name=LARGE_ENOUGH), description="Distinct tasks in the slice."
    ),
    "mean_reward": pa.Column(pl.Float64, _SHARE, description="The share of claims with credit."),
    "pass_at_1": pa.Column(pl.Float64, _SHARE, description="The share of rollouts with reward 1."),
    "n_rollouts": pa.Column(pl.Int64, description="Tasks times repeats."),
    "cost_per_task": pa.Column(
        pl.Float64,
        pa.Check.in_range(0, 1e6, name=CLOSED),
        nullable=True,
        description="US dollars for one rollout, without its judge. Null if unknown.",
    ),
    "control": pa.Column(pl.Boolean, description="A keyless control, not a model."),
    "external": pa.Column(pl.Boolean, description="Run outside kwsb, which only graded it."),
    "judge": pa.Column(pl.String, description="The judge's key."),
    "slate": pa.Column(pl.String, description="A digest of the tasks and worlds."),
}


def published_contract(basis: Basis, slices: Slices) -> pa.DataFrameSchema:
    def one_of(column: str, rule: str, allowed: Sequence[str]) -> pa.Column:
        return pa.Column(pl.String, pa.Check.isin(list(allowed), name=rule), name=column)

    sizes = {name: len(tasks) for name, tasks in slices.items()}
    true_size = pl.col("slice").replace_strict(sizes, default=0, return_dtype=pl.Int64)
    complete = [model for model in basis.results if _is_complete(basis, model)]
    return pa.DataFrameSchema(
        COLUMNS
        | {
            "model": one_of("model", CLOSED, list(basis.results)),
            "slice": one_of("slice", CLOSED, slice_names(basis.vocabulary)),
            "judge": one_of("judge", COMPLETE, [basis.judge]),
            "slate": one_of("slate", COMPLETE, [basis.slate]),
        },
        checks=[
            frame_check(LARGE_ENOUGH, pl.col("n_tasks") == true_size),
            frame_check(
                NO_DIFFERENCING,
                pl.struct("model", "slice").is_unique() & pl.lit(fewest_isolated(slices) >= K),
            ),
            frame_check(
                COMPLETE,
                pl.col("model").is_in(pl.lit(complete, pl.List(pl.String)))
                & (pl.col("n_rollouts") == pl.col("n_tasks") * basis.repeats)
                & (pl.len().over("model") == len(slices)),
            ),
            frame_check(COMPLETE, pl.len() > 0),
        ],
        strict=True,
        name="published",
    )


def _is_complete(basis: Basis, model: str) -> bool:
    owed = [(task, repeat) for task in basis.task_ids for repeat in range(basis.repeats)]
    graded = [
        (result.task_id, result.repeat)
        for result in basis.results[model]
        if result.status == "graded" and result.judge == basis.judge
    ]
    return sorted(graded) == sorted(owed) and len(graded) == len(basis.results[model])

"""The columns of leaderboard.json, and the names of the rules."""

import pandera.polars as pa
import polars as pl

from multichannel_search.agents.variant import VARIED
from multichannel_search.core.contracts import CLOSED
from multichannel_search.publishing.slices import K
from multichannel_search.results.diagnosis import CAUSES
from multichannel_search.results.formatting import ends

LARGE_ENOUGH = "large_enough"
NO_DIFFERENCING = "no_differencing"
COMPLETE = "complete_and_current"
NO_TEXT = "no_text"

KNOWN_WORDS = "Every string and file name is from a known vocabulary."
_SHARE = pa.Check.in_range(0, 1, name=COMPLETE, description="Every share is a number from 0 to 1.")
_AMOUNT = pa.Check.in_range(0, 1e12, name=CLOSED, description="No amount is negative.")
_VARIED = f"({'|'.join(VARIED.values())})"
LOST = {f"lost_{cause}": text for cause, text in CAUSES.items()}


def _figure(name: str, check: pa.Check, text: str, nullable: bool = True) -> dict[str, pa.Column]:
    low, high = ends(name)
    texts = {name: text, low: "Its 95% interval's low end.", high: "Its 95% interval's high end."}
    return {
        column: pa.Column(pl.Float64, check, nullable=nullable, description=description)
        for column, description in texts.items()
    }


# Only in the rows of `all`. Some cover just a part of the slate, which slices could cut below k.
DIAGNOSIS = {
    **{
        column: schema
        for name, text in LOST.items()
        for column, schema in _figure(name, _SHARE, f"The share of claims lost: {text}.").items()
    },
    **_figure("evidence_recall", _SHARE, "The share of gold evidence that was read."),
    **_figure("citation_precision", _SHARE, "The share of citations that are gold or back credit."),
    **_figure("turns", _AMOUNT, "Turns in one rollout."),
    **_figure("input_tokens", _AMOUNT, "The agent's input tokens in one rollout."),
    **_figure("output_tokens", _AMOUNT, "The agent's output tokens in one rollout."),
    **_figure("seconds", _AMOUNT, "How long the agent and its tools worked on one rollout."),
    "n_corrected": pa.Column(
        pl.Int64, _AMOUNT, nullable=True, description="Verdicts that the home's users overturned."
    ),
}
COLUMNS = {
    "model": pa.Column(pl.String, description="The model's key."),
    "slice": pa.Column(pl.String, description="`all`, `shape=...` or `difficulty=...`."),
    "n_tasks": pa.Column(
        pl.Int64,
        pa.Check.ge(K, name=LARGE_ENOUGH, description=f"Every row has at least {K} tasks."),
        description="Distinct tasks in the slice.",
    ),
    **_figure("mean_reward", _SHARE, "The share of claims with credit.", nullable=False),
    **_figure("pass_at_1", _SHARE, "The share of rollouts with reward 1.", nullable=False),
    **_figure("pass_at_k", _SHARE, "The share of tasks passed in any repeat. Null with one."),
    **_figure("pass_hat_k", _SHARE, "The share of tasks passed in every repeat. Null with one."),
    "n_rollouts": pa.Column(pl.Int64, description="Tasks times repeats."),
    **_figure(
        "cost_per_task", _AMOUNT, "US dollars for one rollout, without its judge. Null if unknown."
    ),
    "by_persona": pa.Column(pl.Boolean, description="Whether intervals cluster tasks by persona."),
    "rank": pa.Column(pl.Int64, nullable=True, description="By mean reward, in `all`."),
    "tied_with": pa.Column(
        pl.String,
        pa.Check.str_matches(r"^([0-9]+( [0-9]+)*)?$", name=CLOSED, description=KNOWN_WORDS),
        nullable=True,
        description="The ranks of the models that it cannot be told apart from, in `all`.",
    ),
    **DIAGNOSIS,
    "control": pa.Column(pl.Boolean, description="A keyless control, not a model."),
    "external": pa.Column(pl.Boolean, description="Its loop is its own, and not kwsb's."),
    "varied": pa.Column(
        pl.String,
        pa.Check.str_matches(
            rf"^({_VARIED}(, {_VARIED})*)?$", name=CLOSED, description=KNOWN_WORDS
        ),
        description="For a variant, which of `prompt`, `tools` and `search` are its own.",
    ),
    "judge": pa.Column(pl.String, description="The judge's key."),
    "slate": pa.Column(pl.String, description="A digest of the tasks and worlds."),
}

"""A release's rows, as tables."""

from typing import Any

from kwsb.cli import terminal
from kwsb.cli.terminal import say
from multichannel_search.models.prices import dollars
from multichannel_search.publishing.slices import ALL, by_level
from multichannel_search.results.formatting import as_percent, as_score, marks, ties


def print_leaderboard(rows: list[dict[str, Any]]) -> None:
    _print_ranking([row for row in rows if row["slice"] == ALL])
    _print_levels(rows)


def _print_ranking(rows: list[dict[str, Any]]) -> None:
    repeats = rows[0]["n_rollouts"] // rows[0]["n_tasks"]
    passes = {"pass_at_1": ">pass@1"}
    if repeats > 1:
        passes |= {"pass_at_k": f">pass@{repeats}", "pass_hat_k": f">pass^{repeats}"}
    tied = ["Tied with"] if any(map(ties, rows)) else []
    terminal.print_table(
        (">#", "Model", ">Mean reward", *passes.values(), ">Cost", *tied),
        (
            (
                row["rank"],
                row["model"] + marks(row),
                as_score(row, "mean_reward"),
                *(as_percent(row, figure) for figure in passes),
                dollars(row["cost_per_task"]),
                *(ties(row) for _ in tied),
            )
            for row in rows
        ),
    )
    note = " Tied models cannot be told apart." if tied else ""
    say(f"{rows[0]['n_tasks']} tasks. Cost is per task. Brackets hold 95% intervals.{note}")


def _print_levels(rows: list[dict[str, Any]]) -> None:
    if levels := by_level(rows):
        print()
        terminal.print_table(
            ("Mean reward", *(f">{level}" for level in levels[rows[0]["model"]])),
            (
                (model, *(f"{row['mean_reward']:.3f}" for row in own.values()))
                for model, own in levels.items()
            ),
        )

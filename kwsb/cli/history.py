"""kwsb history."""

from typing import Any

from kwsb.cli import terminal
from kwsb.cli.leaderboard import print_leaderboard
from kwsb.cli.terminal import JsonFlag, printable, say
from multichannel_search.core.errors import InputError, listing
from multichannel_search.models.prices import dollars
from multichannel_search.publishing import history as releases
from multichannel_search.publishing.history import SHORT, PastRelease
from multichannel_search.publishing.manifest import read_manifest
from multichannel_search.results.formatting import as_score, ends
from multichannel_search.store.home import Home
from multichannel_search.store.store import Store

_FIGURES = ("mean_reward", *ends("mean_reward"), "pass_at_1", "cost_per_task", "n_corrected")


def history(
    release: str | None = None, /, *, models: list[str] | None = None, as_json: JsonFlag = False
) -> int:
    """List this home's releases, oldest first. The list is private. Runs and changes nothing.

    Parameters
    ----------
    release
        Show this release's leaderboard instead. The start of its id will do.
    models
        Only these models, and the releases that have them.
    """
    home = Home()
    past = releases.history(home)
    terminal.warn(releases.damaged(home))
    if release is not None:
        past = [releases.named_release(past, release)]
    known = dict.fromkeys(model for each in past for model in each.overall)
    if unknown := [model for model in models or () if model not in known]:
        raise InputError(
            f"No release has {listing(unknown)}. They have {listing(known, 30) or 'none'}."
        )
    wanted = models or list(known)
    if release is not None:
        _print_release(past[0], wanted, as_json)
        return 0
    entries = [_entry(home, each, wanted) for each in past if each.overall.keys() & wanted]
    manifest = read_manifest(home)
    for entry in reversed(entries):
        if manifest and entry["release"] == manifest.release:
            entry["is_published"] = True
            break
    if as_json:
        terminal.print_json(entries)
    elif entries:
        _print_entries(entries)
    else:
        say("This home has no release yet. `kwsb run` makes one.")
    return 0


def _entry(home: Home, release: PastRelease, wanted: list[str]) -> dict[str, Any]:
    graded, rollouts = release.graded, Store(home).rollouts
    return {
        "release": release.record.key,
        "created": release.created,
        "is_published": False,
        "dataset": str(graded.dataset),
        "slate": graded.slate,
        "n_tasks": len(graded.task_ids),
        "repeats": graded.repeats,
        "judge": graded.judge,
        "judge_version": release.judge_version,
        "models": {
            model: {name: row.get(name) for name in _FIGURES}
            | {"version": release.agent_version(model, rollouts)}
            for model, row in release.overall.items()
            if model in wanted
        },
    }


def _print_entries(entries: list[dict[str, Any]]) -> None:
    rows, judges = [], list(dict.fromkeys((e["judge"], e["judge_version"]) for e in entries))
    for entry in entries:
        versions = [version for judge, version in judges if judge == entry["judge"]]
        edition = f" ({versions.index(entry['judge_version']) + 1})" * (len(versions) > 1)
        about = [
            entry["release"][:SHORT] + "*" * entry["is_published"],
            entry["created"][:16].replace("T", " "),
            f"{entry['slate'][:6]}, {entry['n_tasks']} tasks",
            entry["judge"] + edition,
        ]
        for model, row in entry["models"].items():
            name = printable(f"{model} {(row['version'] or '')[:SHORT]}").strip()
            rows.append([*about, name, as_score(row, "mean_reward"), dollars(row["cost_per_task"])])
            about = [""] * len(about)
    headers = ("Release", "Made (UTC)", "Slate", "Judge", "Model", ">Mean reward", ">Cost")
    terminal.print_table(headers, rows)
    say(
        "* is in published/. A number after a judge tells its versions and prompts apart. Scores "
        "are comparable only under one slate and judge: see `kwsb compare MODEL --against RELEASE`."
    )


def _print_release(release: PastRelease, wanted: list[str], as_json: bool) -> None:
    rows = [row for row in release.rows if row["model"] in wanted]
    if as_json:
        return terminal.print_json(rows)
    print_leaderboard(rows)
    return say(f"Release {release.name}, made {release.created}. Judged by {release.graded.judge}.")

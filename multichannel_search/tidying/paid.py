"""The paid records that a user may name for deletion."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from multichannel_search.core.errors import InputError, listing
from multichannel_search.publishing.manifest import lineages, read_manifest
from multichannel_search.settings.settings import load_settings
from multichannel_search.store.home import Home
from multichannel_search.store.store import Store
from multichannel_search.tidying.holdings import files_in

Paid = Literal["set-aside", "off-roster", "calibration", "writer"]


def paid_files(home: Home, kind: Paid) -> list[Path]:
    """Rollouts go with their grades. Those that are published or corrected are never among them."""
    if kind in ("calibration", "writer"):
        return list(files_in(home.store / kind))
    store = Store(home)
    if kind == "set-aside":
        rollouts = {path.stem: path for path in files_in(store.rollouts.aside_folder)}
    else:
        rollouts = dict(_off_roster(home, store))
    spared = {*_published(home), *(record.inputs["rollout"] for record in store.corrections)}
    seals = rollouts.keys() - spared
    grades = (record.key for record in store.grades if record.inputs["rollout"][1] in seals)
    return [*map(store.grades.path, grades), *(rollouts[seal] for seal in sorted(seals))]


def _off_roster(home: Home, store: Store) -> Iterator[tuple[str, Path]]:
    """On any dataset: of dropped models, and of versions and settings that are no longer set."""
    settings = load_settings(home=home, to_read=True)
    if settings.unusable or not home.recall().roster:
        why = listing(settings.unusable.values(), 3, " ") or "This home remembers no roster."
        raise InputError(
            f"--delete off-roster: the roster is in doubt, so nothing was deleted. {why}"
        )
    # As records hold them, with lists for tuples.
    current = [
        json.loads(json.dumps(agent.identity | {"variant": agent.variant.identity or None}))
        for agent in settings.roster.values()
    ]
    for record in store.rollouts:
        is_current = any(all(record.inputs.get(k) == v for k, v in its.items()) for its in current)
        # A recording may be under way for a name that has yet to join the roster.
        if not is_current and "external" not in record.inputs:
            yield record.digest, store.rollouts.path(record.key)


def _published(home: Home) -> Iterator[str]:
    manifest = read_manifest(home)
    if record := manifest and lineages(home).get(manifest.release):
        results = (result for its in record.value.basis.results.values() for result in its)
        yield from (result.trace.digest for result in results if result.trace)

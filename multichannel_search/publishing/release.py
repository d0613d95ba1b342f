"""Making a card or a release. Every route to a file goes through `checked`, before any write."""

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from importlib.metadata import version

import polars as pl

from multichannel_search.core.contracts import Finding, upheld
from multichannel_search.core.hashing import digest
from multichannel_search.core.writing import replace_folder
from multichannel_search.publishing.aggregates import published_frame, ranked, slices_of
from multichannel_search.publishing.checking import check_files, check_frames
from multichannel_search.publishing.history import history, note_return
from multichannel_search.publishing.leaks import PrivateText, text_frame
from multichannel_search.publishing.manifest import (
    DECIMALS,
    MANIFEST,
    GradedSlate,
    Lineage,
    Manifest,
    ModelDigests,
    lineages,
    release_inputs,
)
from multichannel_search.publishing.render import render
from multichannel_search.publishing.staging import Card, card_name
from multichannel_search.results.result import grades_digest, traces_digest
from multichannel_search.store.home import Home
from multichannel_search.store.records import Record


@dataclass(frozen=True)
class Release:
    graded: GradedSlate
    frame: pl.DataFrame
    files: dict[str, str]
    findings: list[Finding]


def checked(
    private: PrivateText,
    graded: GradedSlate,
    roster: Collection[str],
    cards: Mapping[str, Card] | None = None,
) -> Release:
    """Made from the staged `cards`, or else from the grades. Raises unless every rule holds."""
    if cards is None:
        frame = published_frame(graded, slices_of(graded))
    else:
        frame = ranked(graded, (row for card in cards.values() for row in card.rows))
    files = render(frame) | {card_name(model): card.text for model, card in (cards or {}).items()}
    found = upheld("It cannot be published", check_files(files, graded, roster, private))
    return Release(graded, frame, files, found)


def refuse_leaks(private: PrivateText, graded: GradedSlate, files: Mapping[str, str]) -> None:
    upheld("It cannot be published", check_frames({"text": text_frame(files, private, graded)}))


def swap_in(home: Home, release: Release, run_id: str) -> None:
    """The caller holds the lock `published`."""
    inputs, stored = release_inputs(release.graded), lineages(home)
    record = stored.get(digest(inputs))
    if record is None or record.value.files != release.files:
        lineage = Lineage(basis=release.graded, files=release.files, decimals=DECIMALS)
        record = stored.put(inputs, lineage, run_id)
    elif (past := history(home)) and past[-1].record.key != record.key:
        note_return(home, record.key)
    text = json.dumps(manifest_of(record).model_dump(mode="json"), indent=2) + "\n"
    replace_folder(home.published, release.files | {MANIFEST: text})


def manifest_of(record: Record[Lineage]) -> Manifest:
    graded, files = record.value.basis, record.value.files
    return Manifest(
        kwsb=version("kwsb"),
        release=record.key,
        lineage=record.digest,
        slate=graded.slate,
        revision=graded.revision,
        judge=graded.judge,
        models={
            model: ModelDigests(traces=traces_digest(results), grades=grades_digest(results))
            for model, results in graded.results.items()
        },
        files={name: hashlib.sha256(text.encode()).hexdigest() for name, text in files.items()},
    )

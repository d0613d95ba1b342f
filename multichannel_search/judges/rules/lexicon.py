"""Words that say little, and words that can stand for one another."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from multichannel_search.judges.rules.sentences import bag


class Lexicon(NamedTuple):
    light: frozenset[str]
    synonyms: dict[str, frozenset[str]]
    """By term. A synonym's synonyms do not count, since they may be for another of its senses."""
    common: frozenset[str]
    """Every term that is known to be an ordinary word."""


@cache
def lexicon() -> Lexicon:
    lists = tomllib.loads(Path(__file__).with_name("lexicon.toml").read_text(encoding="utf-8"))
    synonyms: dict[str, frozenset[str]] = {}
    for group in map(bag, lists["synonyms"]):
        for term in group:
            synonyms[term] = group.union(synonyms.get(term, ()))
    light = bag(lists["light"])
    return Lexicon(light, synonyms, light.union(synonyms, bag(lists["common"])))

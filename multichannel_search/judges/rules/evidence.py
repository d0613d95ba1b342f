"""Which cited texts support a claim, and whether the citing was indiscriminate."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from multichannel_search.core.words import words
from multichannel_search.judges.rules.mentions import mentions
from multichannel_search.judges.rules.sentences import Sentence, bag, names, sentences
from multichannel_search.judges.rules.values import wording
from multichannel_search.judges.rules.wording import Bag, is_figure, loosely
from multichannel_search.judges.verdict import Case
from multichannel_search.tasks.task import Claim

MOST_PIECES = 3
PASSAGE = 3
# The share of its words that a claim without values needs in its sources. It rises with each name
# and figure, since a claim of fact keeps its source's words and a summary does not.
BASE, PER_DETAIL, MOST = 0.25, 0.04, 0.55
# Citations that bear on nothing are forgiven up to this many, plus one for each claim.
SPARE_CITATIONS = 5
# A statement of the answer accounts for the cited text that has most of its words, from this share.
ACCOUNTED = 0.5


class Source:
    def __init__(self, id_: str, text: str) -> None:
        self.id = id_
        self._domains = {"".join(words(name)) for name in re.findall(r"\w@([\w-]+)\.", text)}
        self.sentences = sentences(text)
        self._held = [loosely(sentence.bag) for sentence in self.sentences]
        self.bag = Bag().union(*self._held)

    @cached_property
    def _passages(self) -> list[Bag]:
        return [Bag().union(*self._held[n : n + PASSAGE]) for n in range(len(self._held))]

    def is_from(self, spellings: Iterable[str]) -> bool:
        """Whether an address in it has this name for its domain: Acme Health, acmehealth.org."""
        return any("".join(words(spelling)) in self._domains for spelling in spellings)

    def best_passage(self, wanted: Bag) -> Bag:
        """The wanted terms that one passage holds."""
        return max((wanted & passage for passage in self._passages), key=len, default=Bag())


def evidence(claim: Claim, sources: list[Source]) -> tuple[str, ...]:
    """The ids of a few sources that together support the claim, or none."""
    return _for_values(claim, sources) if claim.values else _for_wording(claim.text, sources)


def _for_values(claim: Claim, sources: list[Source]) -> tuple[str, ...]:
    wanted = loosely(wording(claim))
    holds = {
        s: {v for v in claim.values if mentions(v, s.sentences) or s.is_from(v)} for s in sources
    }

    def support(chosen: list[Source]) -> tuple[bool, int, int]:
        values = len(set().union(*(holds[source] for source in chosen)))
        shared = len(wanted & Bag().union(*(source.bag for source in chosen)))
        return values == len(set(claim.values)) and bool(shared or not wanted), values, shared

    return _fewest(sources, support, len(claim.values) + MOST_PIECES - 1)


def _for_wording(claim: str, sources: list[Source]) -> tuple[str, ...]:
    wanted = loosely(bag(claim))
    figures = Bag(filter(is_figure, wanted))
    details = figures | loosely(names(claim))
    needed = min(BASE + PER_DETAIL * len(details), MOST) * len(wanted)
    best = {source: source.best_passage(wanted) for source in sources}

    def support(chosen: list[Source]) -> tuple[bool, int, int]:
        lacking = details.difference(*(source.bag for source in chosen))
        shared = len(Bag().union(*(best[source] for source in chosen)))
        is_enough = shared >= max(1, needed) and len(lacking) <= 1 and not lacking & figures
        return is_enough, -len(lacking), shared

    return _fewest(sources, support, MOST_PIECES)


def _fewest(
    sources: list[Source], support: Callable[[list[Source]], tuple[bool, int, int]], most: int
) -> tuple[str, ...]:
    """Chosen greedily. `support` says whether some sources are enough, then how close they are."""
    chosen: list[Source] = []
    for _ in range(min(most, len(sources))):
        rest = (source for source in sources if source not in chosen)
        chosen.append(max(rest, key=lambda source: support([*chosen, source])))
        if support(chosen)[0]:
            return tuple(source.id for source in chosen)
    return ()


def is_indiscriminate(case: Case, sources: list[Source], own: Iterable[Sentence]) -> bool:
    """Whether many citations, and most of them, bear neither on a claim nor on the answer."""
    forgiven = max(SPARE_CITATIONS + len(case.claims), len(sources) // 2)
    if len(sources) <= forgiven:
        return False
    values = [value for claim in case.claims for value in (*claim.values, *claim.superseded)]
    idle = {s for s in sources if not any(mentions(value, s.sentences) for value in values)}
    statements = (part for sentence in own for part in re.split(r"[;|\]]", sentence.text))
    for said in map(loosely, map(bag, statements)):
        overlaps = {source: len(source.best_passage(said)) for source in sources}
        closest = max(sources, key=overlaps.__getitem__)
        if overlaps[closest] >= max(2, ACCOUNTED * len(said)):
            idle.discard(closest)
    return len(idle) > forgiven

"""Whether an answer conveys a claim that gives no values, going by the claim's words."""

import math
import re
from collections.abc import Iterable
from itertools import groupby

from multichannel_search.judges.rules.lexicon import lexicon
from multichannel_search.judges.rules.mentions import Mention
from multichannel_search.judges.rules.sentences import Sentence, bag, names
from multichannel_search.judges.rules.stance import Stance
from multichannel_search.judges.rules.terms import (
    DATE,
    NUMBER,
    is_other_money,
    terms,
    tokens,
    yearless,
)

# A claim of n terms needs a share of BASE + SHORTNESS / n of them: a short one has none to spare.
BASE, SHORTNESS, MOST = 0.45, 0.55, 0.9
# Stems that start with the same this many letters are one word: "analytic" and "analysis".
PREFIX = 5
LIGHT_WEIGHT, FIGURE_WEIGHT = 0.4, 2
# A synonym earns this share of a word's weight, since it may be there in another sense.
SYNONYM = 0.75

_PRONOUNS = frozenset(("he", "him", "his", "she", "her", "it", "its", "they", "them", "their"))
_OPENER = re.compile(r"[\W_]*([^\W\d_]+)(?:['’]s)?\** \w")
_PLURAL = re.compile(r".*[^aiosu]s")

Bag = frozenset[str]


def is_figure(term: str) -> bool:
    # "One" is more often a pronoun than a count.
    return term[0] in (NUMBER, DATE) and term != f"{NUMBER}1"


def loosely(found: Iterable[str]) -> Bag:
    return frozenset(term if is_figure(term) else term[:PREFIX] for term in found)


def wording_fault(claim: str, answer: tuple[Sentence, ...]) -> str:
    """Why the claim is not conveyed, or an empty string."""
    wanted = loosely(bag(claim))
    if not wanted or not answer:
        is_said = any(claim.casefold() in sentence.text.casefold() for sentence in answer)
        return "" if is_said else "The answer does not state the claim."
    held = [loosely(sentence.bag) for sentence in answer]
    anywhere = Bag().union(*held)
    full_names = [loosely(run) for is_name, run in _runs(claim) if is_name]
    weights = {term: _weight(term, full_names, held) for term in sorted(wanted)}
    synonyms = [(loosely([term]), lexicon().synonyms.get(term, Bag())) for term in bag(claim)]

    def share(passage: Bag) -> float:
        said = loosely(passage)
        said = said.union(*(name for name in full_names if name & said))
        meant = Bag().union(*(term for term, others in synonyms if others & passage))
        earned = (w * (term in said or SYNONYM * (term in meant)) for term, w in weights.items())
        return sum(earned) / sum(weights.values())

    resolved = _with_antecedents(answer, Bag().union(*full_names))
    shares = list(map(share, resolved))
    best = max(shares)
    score = (best + share(Bag().union(*resolved))) / 2
    if score < min(BASE + SHORTNESS / len(wanted), MOST):
        return "No sentence of the answer has enough of the claim's wording."
    closest = [s for s, each in zip(answer, shares, strict=True) if each == best]
    faults = [_fault(claim, sentence, anywhere) for sentence in closest]
    return faults[0] if all(faults) else ""


def _with_antecedents(answer: tuple[Sentence, ...], named: Bag) -> list[Bag]:
    """Each sentence's terms. One with a pronoun takes the claim's names from the one before,
    and one that follows a lead-in in bold takes all of that."""
    found: list[Bag] = []
    for n, sentence in enumerate(answer):
        refers = found and any(token.word in _PRONOUNS for token in sentence.tokens)
        carried = (term for term in found[-1] if loosely([term]) <= named) if refers else ()
        lead_in = (s.bag for s in answer[max(0, n - 1) : n] if s.is_bold and "." in s.text[-3:])
        found.append(sentence.bag.union(carried, *lead_in))
    return found


def _weight(term: str, full_names: list[Bag], held: list[Bag]) -> float:
    """A name is one thing, however many words it has, and any of them stands for it.

    A word that runs through the whole answer names its topic, and says little about this claim.
    """
    is_light = term in loosely(lexicon().light)
    weight = FIGURE_WEIGHT if is_figure(term) else LIGHT_WEIGHT if is_light else 1
    parts = max((len(name) for name in full_names if term in name), default=1)
    return weight / math.sqrt(parts * max(1, sum(term in each for each in held)))


def _runs(text: str, opener: str = "") -> list[tuple[bool, list[str]]]:
    """The text's terms, cut into names and what lies between them."""
    found = groupby(map(yearless, terms(text)), (names(text) | bag(opener)).__contains__)
    return [(is_name, list(run)) for is_name, run in found]


def _opener(text: str) -> str:
    """The first word, if it may be a name. Its capital alone cannot show that it is one."""
    word = match[1] if (match := _OPENER.match(text)) else ""
    is_common = bag(word) <= lexicon().common or (len(word) > 6 and word.endswith(("ing", "ly")))
    return word if word[:1].isupper() and not is_common else ""


def _has_other_name(claim: str, sentence: Sentence, lacking: Bag) -> bool:
    odd = sentence.bag - bag(claim)
    if _slots(claim, lacking) & _slots(sentence.text, odd):
        return True
    ours, theirs = _opener(claim), _opener(sentence.text)
    if _PLURAL.fullmatch(ours) and _PLURAL.fullmatch(theirs):  # "Parents" and "Guardians".
        return False
    return bool(_slots(claim, lacking, ours) & _slots(sentence.text, odd, theirs))


def _fault(claim: str, sentence: Sentence, anywhere: Bag) -> str:
    wanted, stance = bag(claim), Stance(claim)
    lacking = Bag(term for term in wanted if not loosely([term]) <= anywhere)
    if any(map(is_figure, lacking)) and any(map(is_figure, sentence.bag - wanted)):
        return "The answer has another number or date than the claim."
    owed = tokens(claim)
    other_money = {token.term for token in sentence.tokens if is_other_money(token, owed)}
    if other_money - {token.term for token in sentence.tokens if not is_other_money(token, owed)}:
        return "The answer has another currency or sign than the claim."
    if _has_other_name(claim, sentence, lacking):
        return "The answer has another name in the place of the claim's."
    if _has_namesake(claim, sentence.text, lacking):
        return "The answer has another name that only begins like the claim's."
    text = sentence.tokens
    shared = [
        Mention(sentence, place, place + 1)
        for place, token in enumerate(text)
        if token.term and yearless(token.term) in wanted
    ]
    verbs = [verb for verb in map(stance.fault, shared) if verb]
    if 2 * len(verbs) > len(shared):
        return f"The answer {verbs[0]} the claim."
    if 2 * sum(map(stance.postpones, shared)) > len(shared):
        return "The answer has as still to come what the claim has as done."
    if stance.reverses(sentence):
        return "The answer has as done what the claim says was not."
    if any(text[mention.start].is_figure and stance.is_one_of_many(mention) for mention in shared):
        return "The answer gives a figure of the claim as one of several candidates."
    return ""


def _has_namesake(claim: str, text: str, lacking: Bag) -> bool:
    """A part of a name stands for the whole, but Priya Shah is not Priya Nair."""
    owed, given = ([run for is_name, run in _runs(t) if is_name] for t in (claim, text))
    return any(
        len(name) == len(other) == 2
        and name[0] == other[0]
        and name[1] in lacking
        and other[1] not in bag(claim)
        for name in owed
        for other in given
    )


def _slots(text: str, odd: Bag, opener: str = "") -> set[tuple[str, str]]:
    """The neighbours of each name that is wholly among the odd terms."""
    runs = _runs(text, opener)
    # "Signed by Lee" puts Lee where "Lee signed" does.
    said = tokens(text)
    agents = {
        b.term: a.term
        for a, by, b in zip(said, said[1:], said[2:], strict=False)
        if by.word == "by"
    }
    found = set()
    for n, (is_name, run) in enumerate(runs):
        if is_name and odd.issuperset(run):
            found |= {("after", other[-1]) for _, other in runs[max(0, n - 1) : n]}
            found |= {("before", other[0]) for _, other in runs[n + 1 : n + 2]}
            found |= {("before", agents[term]) for term in run[:1] if agents.get(term)}
    return found

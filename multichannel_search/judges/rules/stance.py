"""Whether a sentence asserts what it mentions, or doubts it, denies it or tells it as history."""

import re
import tomllib
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from multichannel_search.judges.rules.mentions import Mention
from multichannel_search.judges.rules.sentences import LONGEST_LABEL, Sentence, bag, names
from multichannel_search.judges.rules.terms import Token, is_past, terms, tokens, yearless

# This many figures of one kind in a row, or one more of names, are a list of candidates.
LIST_LENGTH = 3
# Other cues are ignored where the claim itself uses them.
_ALWAYS = ("current", "successor", "past", "present", "bound", "verb")
# These may stand between a cue and its verb: "will soon be signed".
_FILLERS = frozenset(("be", "have", "also", "then", "now", "soon", "later", "still", "even"))
# After these, a participle describes a thing and tells of no event: "is closed", "a signed letter".
_STATIVE = frozenset(("is", "are", "be", "a", "an", "the"))


class Age(IntEnum):
    CURRENT = -1
    PLAIN = 0
    PAST = 1
    DATED = 2
    BESIDE_OLD = 3
    OLD = 4


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    lists = tomllib.loads(Path(__file__).with_name("cues.toml").read_text(encoding="utf-8"))
    lists["clause_ends"] += lists["statement_ends"]
    return {name: re.compile(rf"(?<!\S)(?:{'|'.join(c)})(?!\S)") for name, c in lists.items()}


def cue(name: str) -> re.Pattern[str]:
    return _cues()[name]


def has_cue(name: str, part: Iterable[Token]) -> bool:
    return bool(cue(name).search(spoken(part)))


def spoken(part: Iterable[Token]) -> str:
    return " ".join("1" if token.term == "#1" else token.word for token in part)


@lru_cache(maxsize=1024)
def _cuts(sentence: Sentence, ends: str) -> list[int]:
    said = ["", *(token.word for token in sentence.tokens), ""]
    return [
        i
        for i, word in enumerate(said[1:-1])
        if cue(ends).fullmatch(word)
        and not (word == "yet" and (said[i] == "not" or said[i + 2] == "to"))
    ]


def _governed(name: str, part: Sequence[Token]) -> list[Token]:
    """The verbs that follow a cue, unless the cue is itself negated: "never fails to sign"."""
    said, found = spoken(part), []
    for match in cue(name).finditer(said):
        if cue("negation").fullmatch("".join(said[: match.start()].split()[-1:])):
            continue
        rest = part[said[: match.end()].count(" ") + 1 :]
        verb = next((token for token in rest if token.word not in _FILLERS), None)
        # "Will signed" and "declined to $40" have no such verb.
        if verb and verb.term and not verb.is_figure and not (verb is rest[0] and is_past(verb)):
            found.append(verb)
    return found


def reach(mention: Mention, ends: str) -> tuple[int, int]:
    """The statement or the clause that the mention is in."""
    text, cuts = mention.sentence.tokens, _cuts(mention.sentence, ends)
    start = max((i + 1 for i in cuts if i < mention.start), default=0)
    return start, min((i for i in cuts if i >= mention.end), default=len(text))


def statement(mention: Mention) -> tuple[Token, ...]:
    return mention.sentence.tokens[slice(*reach(mention, "statement_ends"))]


def clause(mention: Mention) -> tuple[Token, ...]:
    return mention.sentence.tokens[slice(*reach(mention, "clause_ends"))]


def is_labelled(mention: Mention) -> bool:
    """Whether it is the first thing said after a label: "Start: July 20"."""
    before = mention.sentence.tokens[: mention.start]
    said = [token.word for token in before if token.term or token.word in (":", "|")]
    is_short = sum(map(str.isalpha, said)) <= LONGEST_LABEL and "number" not in said[-2:]
    return bool(said) and said[-1] in (":", "|") and is_short


def is_set_aside(mention: Mention) -> bool:
    """As in "not 28" and "instead of 28"."""
    before = mention.sentence.tokens[: mention.start]
    return any(cue("contrast").fullmatch(spoken(before[-n:])) for n in (1, 2))


class Stance:
    """Reads cues on behalf of one claim."""

    def __init__(self, claim: str) -> None:
        self._said = spoken(tokens(claim))
        self._bag = bag(claim)
        self._tokens = tokens(claim)
        is_told = any(map(is_past, self._tokens)) or has_cue("past_tense", self._tokens)
        self.is_about_the_past = is_told and not has_cue("present", self._tokens)
        self._undone = {verb.term for verb in _governed("undone", self._tokens)}

    def fault(self, mention: Mention) -> str:
        """Why the mention asserts nothing, or an empty string if it does."""
        sentence = mention.sentence
        start, end = reach(mention, "clause_ends")
        opening = reach(mention, "statement_ends")[0]
        lead_up = (*tokens(sentence.heading), *sentence.tokens[opening:end])
        if self._has("doubt", lead_up) or sentence.is_question:
            return "doubts"
        if self._has("denial", lead_up) or self._is_negated(sentence.tokens[start:end]):
            return "denies"
        return "gives only as history" if self._has("over", sentence.tokens[start:end]) else ""

    def postpones(self, mention: Mention) -> bool:
        """Whether its clause has as still to come what the claim has as done."""
        if cue("future").search(self._said) or cue("negation").search(self._said):
            return False
        done = {
            token.term
            for before, token in pairwise(self._tokens)
            if is_past(token) and before.word not in _STATIVE
        }
        return any(verb.term in done for verb in _governed("future", clause(mention)))

    def reverses(self, sentence: Sentence) -> bool:
        """Whether it has as done what the claim says was not: "signed" for "refused to sign"."""
        said = spoken((*tokens(sentence.heading), *sentence.tokens))
        is_negative = any(cue(name).search(said) for name in ("negation", "undone", "dated"))
        is_done = any(token.term in self._undone and is_past(token) for token in sentence.tokens)
        return is_done and not is_negative and not self._refusing & sentence.bag

    @property
    def _refusing(self) -> frozenset[str]:
        """The claim's own words for not doing something."""
        return bag(" ".join(match[0] for match in cue("undone").finditer(self._said)))

    def keeps_in_play(self, mention: Mention) -> bool:
        """Whether it is offered as what may be so instead."""
        start, end = reach(mention, "statement_ends")[0], reach(mention, "clause_ends")[1]
        heading = mention.sentence.heading
        opening = () if heading.rstrip("*").endswith("?") else tokens(heading)
        return self._has("alternative", (*opening, *mention.sentence.tokens[start:end]))

    def is_one_of_many(self, mention: Mention) -> bool:
        """Whether it stands beside an alternative, or in a list of its like."""
        text, capitals = mention.sentence.tokens, names(mention.sentence.text)
        own = text[mention.start : mention.end]
        kind = next((token.word for token in own if token.is_figure), "")

        def is_like(token: Token) -> bool:
            if token.is_figure or kind:
                return token.is_figure and token.word == kind
            return token.term in capitals or not any(t.term in capitals for t in own)

        items = 1
        for side in (text[: mention.start][::-1], text[mention.end :]):
            near = [token for token in side if token.term or token.word in ("or", ";")]
            if "or" not in self._said.split() and _offers(near, is_like):
                return True
            if kind or any(token.term in capitals for token in own):
                items += _items(side, is_like, self._bag, bool(kind))
        return items >= LIST_LENGTH + (not kind)

    def age(self, mention: Mention, others: Sequence[Mention]) -> Age:
        """By the cues in its clause, up to the mentions that it is weighed against."""
        text = mention.sentence.tokens
        others = [o for o in others if o.sentence is mention.sentence and o != mention]
        start, end = reach(mention, "clause_ends")
        earlier = [other.end for other in others if start < other.end <= mention.start]
        later = [other.start for other in others if mention.end <= other.start < end]
        before = text[max(earlier, default=start) : mention.start]
        part = [*before, *(() if later else text[mention.end : end])]
        if any(cue("aside").fullmatch(spoken(before[-n:])) for n in (1, 2)):
            return Age.OLD
        if spoken(text[mention.end : mention.end + 1]) == "→" and later:
            return Age.OLD
        if text[mention.start].word == "number" and self._has("whole", before[-2:]):
            return Age.OLD
        if earlier and self._has("successor", before) and not self._has("old", before[-2:]):
            return Age.PLAIN if any(o.start > mention.start for o in others) else Age.CURRENT
        if self._has("current", part) and not self._has("old", before):
            return Age.CURRENT
        if self._has("old", part):
            return Age.OLD
        # A clause that holds no value may lend its cue: "X, which we dropped".
        capitals = names(mention.sentence.text)
        details = [i for i, token in enumerate(text) if token.is_figure or token.term in capitals]
        values = [mention, *others, *(Mention(mention.sentence, i, i + 1) for i in details)]
        taken = {i for value in values for i in range(*reach(value, "clause_ends"))}
        rest = [text[i] for i in range(*reach(mention, "statement_ends")) if i not in taken]
        if self._has("old", [*tokens(mention.sentence.heading), *rest]):
            return Age.BESIDE_OLD
        if is_labelled(mention) and self._has("verb", text[mention.end : end]):
            part = list(text[mention.end : end])  # In "wrong: 5 are due", the 5 is what is right.
        if self._has("dated", part) and not self._has("bound", part):
            return Age.DATED
        is_told = any(map(is_past, before)) or self._has("past", part)
        return Age.PAST if is_told and not self._has("present", before) else Age.PLAIN

    def _has(self, name: str, part: Iterable[Token]) -> bool:
        own = () if name in _ALWAYS else cue(name).finditer(self._said)
        ignored = {terms(match[0]) or match[0] for match in own}
        return any((terms(m[0]) or m[0]) not in ignored for m in cue(name).finditer(spoken(part)))

    def _is_negated(self, part: Sequence[Token]) -> bool:
        """Only a negation of the claim's own words counts: "has not released $5" holds $5."""
        if cue("negation").search(self._said):
            return False
        if not self._undone and any(verb.term in self._bag for verb in _governed("undone", part)):
            return True
        # "Not counted" agrees with "refused to count", and only "did not refuse" denies it.
        deniable = self._refusing if any(t.term in self._undone for t in part) else self._bag
        said = spoken(part)
        for match in cue("negation").finditer(said):
            rest = part[said[: match.end()].count(" ") + 1 :]
            negated = next((yearless(token.term) for token in rest if token.term), "")
            if negated in deniable and not self._has("bound", rest):
                return True
        return False


def _offers(near: list[Token], is_like: Callable[[Token], bool]) -> bool:
    """Whether an "or" comes next, or after a unit, and then something of the same kind."""
    words = [token.word for token in near[:2]]
    if "or" not in words or ";" in words:
        return False
    place = words.index("or")
    return any(map(is_like, near[place + 1 : place + 3]))


def _items(
    side: Sequence[Token], is_like: Callable[[Token], bool], known: frozenset[str], figures: bool
) -> int:
    """How many more of its kind follow, with only separators between them."""
    count, is_new = 0, figures
    for token in side:
        if token.word in (",", "/", ";", "and", "or"):
            is_new = True
        elif token.term and is_like(token):
            count += is_new and yearless(token.term) not in known
            is_new = figures
        else:
            break
    return count

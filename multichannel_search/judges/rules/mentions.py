"""Where a value stands in a text."""

from collections.abc import Iterator
from dataclasses import dataclass

from multichannel_search.judges.rules.sentences import Sentence
from multichannel_search.judges.rules.terms import (
    DATE,
    NUMBER,
    Token,
    agree,
    is_other_money,
    month_of,
    terms,
    tokens,
)

# How many other terms may stand among those of a phrase: "webbing clothes moths".
PHRASE_SLACK = 2
# How many may stand there in a series of modifiers: "a signed, two-page, plain-English letter".
SERIES_SLACK = 5
# Of a value that is repeated without end, this many mentions at either end are read.
ENDS = 20

_DETERMINERS = frozenset("a an the this my your his her its our their".split())
_BEFORE_MODIFIERS = _DETERMINERS | {",", ":", "(", "—", "|", "for", "of", "with"}

Value = tuple[str, ...]
"""The accepted spellings of one name, date, amount or phrase."""


@dataclass(frozen=True)
class Mention:
    sentence: Sentence
    start: int
    end: int

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.sentence.tokens[self.start : self.end]

    @property
    def place(self) -> tuple[int, int]:
        return self.sentence.place, self.start

    @property
    def column(self) -> str:
        """In a table, the heading above its cell."""
        cell = sum(token.word == "|" for token in self.sentence.tokens[: self.start])
        return "".join(self.sentence.columns[cell : cell + 1])


def mentions(value: Value, text: tuple[Sentence, ...]) -> list[Mention]:
    found = []
    owed = [token for spelling in value for token in tokens(spelling) if token.currency]
    is_count = all([t.word for t in tokens(spelling)] == ["number"] for spelling in value)
    for sentence in text:
        spans = {span for spelling in value for span in _spans(spelling, sentence)}
        found += [
            Mention(sentence, start, end)
            for start, end in sorted(spans)
            if not any(a <= start and end <= b and (a, b) != (start, end) for a, b in spans)
            and not (is_count and sentence.tokens[start].word == "time")
            and not any(is_other_money(token, owed) for token in sentence.tokens[start:end])
        ]
    return found if len(found) <= 2 * ENDS else found[:ENDS] + found[-ENDS:]


def _spans(spelling: str, sentence: Sentence) -> Iterator[tuple[int, int]]:
    text = sentence.tokens
    if not (wanted := terms(spelling)):  # It is all stop words, as "IT" is.
        whole = tokens(spelling)
        starts = range(len(text) if whole else 0)
        yield from ((i, i + len(whole)) for i in starts if text[i : i + len(whole)] == whole)
        return
    if not any(term in sentence.bag or term[0] == DATE for term in wanted):
        return
    places = [i for i, token in enumerate(text) if token.term]
    is_phrase = len(wanted) > 1 and spelling.islower() and not any(t[0] == DATE for t in wanted)
    for n, start in enumerate(places):
        run = places[n : n + len(wanted)]
        if len(run) == len(wanted) and all(map(_is, [text] * len(run), run, wanted)):
            yield start, run[-1] + 1
        elif is_phrase and text[start].term in wanted:
            near = places[n : n + len(wanted) + PHRASE_SLACK]
            if end := _end_of_phrase(text, near, wanted) or _end_of_series(text, start, wanted):
                yield start, end


def _is(text: tuple[Token, ...], place: int, term: str) -> bool:
    """ "The 14th" is a day of the month last named in its sentence, else of any month."""
    token = text[place]
    if token.word != "day" or not token.is_figure or term[0] != DATE:
        return agree(token.term, term)
    month, day = term[1:].split("-")[:2]
    named = next(filter(None, map(month_of, reversed(text[:place]))), int(month))
    return token.term == NUMBER + day and named == int(month)


def _end_of_phrase(text: tuple[Token, ...], near: list[int], wanted: tuple[str, ...]) -> int:
    """Words may come in any order, but a number stays first, and no other comes in between."""
    if wanted[0][0] == NUMBER and text[near[0]].term != wanted[0]:
        return 0
    missing = set(wanted)
    for place in near:
        if text[place].is_figure and text[place].term not in missing:
            break
        missing.discard(text[place].term)
        if place + 1 < len(text):  # "Timed out" is a timeout.
            missing.discard(text[place].term + text[place + 1].word)
        if not missing:
            last = place - _is_trailing_modifier(text, place)
            return 0 if any(t.word in (",", ";") for t in text[near[0] : last]) else place + 1
    return 0


def _is_trailing_modifier(text: tuple[Token, ...], place: int) -> bool:
    """As in "a letter, signed by you". With an object it is a verb: ", signed the lease"."""
    has_object = any(t.term or t.word in _DETERMINERS for t in text[place + 1 : place + 2])
    return text[place - 1].word == "," and text[place].word.endswith("ed") and not has_object


def _end_of_series(text: tuple[Token, ...], start: int, wanted: tuple[str, ...]) -> int:
    """Commas between the modifiers of one noun do not part it from them."""
    if (
        start
        and text[start - 1].word not in _BEFORE_MODIFIERS
        and text[start - 1].term != f"{NUMBER}1"
    ):
        return 0
    if wanted[0][0] == NUMBER:  # In "3, plus some weeks", the comma ends the count.
        return 0
    found = others = 0
    for place in range(start, len(text)):
        token = text[place]
        if token.term == wanted[found]:
            found += 1
            if found == len(wanted):  # No comma stands between the last modifier and its noun.
                return place + 1 if text[place - 1].term else 0
        elif token.word not in (",", "and"):
            others += 1
            is_series = any(t.word in (",", "and") for t in text[start:place])
            if not (found and token.term and is_series) or others > SERIES_SLACK:
                break
    return 0

"""Text as sentences, each with what its layout says of it: headings, tables, lists and bold."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from multichannel_search.judges.rules.terms import Token, month_of, terms, tokens, yearless

# Text without full stops must not pass for one sentence that holds every word.
LONGEST_SENTENCE, MOST_LETTERS = 80, 1000
LONGEST_LABEL = 4

_SHORT_FORMS = "Dr Mr Ms Mrs St No vs Inc Co Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec"
_END = re.compile(
    "".join(rf"(?<!\b{short}\.)" for short in _SHORT_FORMS.split())
    + r"(?<!\b[A-Za-z]\.)(?:(?<=[.!?…])|(?<=[.!?][\"”')*])|(?<=[.!?]\*\*)|(?<=[.!?][\"”]\*\*))\s+"
    + "|(?<=。)"
)
_BULLET = re.compile(r"\s*(?:[-*•+]|\(?\d\d?[.)])\s+")
_HEADING = re.compile(r"#+ .*|.*:\**|\*\*[^*]+\*\*")
_TITLE = re.compile(r"#+ .*|\*\*[^*]*[^*.]\*\*:?|[^.!?|]{1,60}:|[^.!?:|]*\?[\"”*]*|[A-Z][A-Z ,'’]+")
_RULE = re.compile(r"\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?")
_GAP = re.compile(r"\S(?: {3,}|\t)\s*\S")
_FULL_STOP = re.compile(r"[.!](?!\w)")
_FOOTNOTE = re.compile(r"\[\^?\d+(?:[,;] ?\d+)*\]")
_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][\w'’]*|^[A-Z]\w*(?= [A-Z])")
_BEFORE_DATES = frozenset("on in by from early late mid mon tue wed thu fri sat sun".split())


@dataclass(frozen=True)
class Sentence:
    """A row of a table counts as one."""

    text: str
    heading: str = ""
    """What introduces the list that it is in."""
    place: int = 0
    section: str = ""
    """The last title above it."""
    columns: tuple[str, ...] = ()
    """The headings of the table that it is a row of."""
    prompt: str = ""
    """The question, or the label in bold, that comes just before it."""
    bold: str = ""
    """Its words that are in bold."""
    is_lead: bool = False
    """Whether it is in the first paragraph that is more than a title."""
    is_entry: bool = False
    """Whether its line opens with a date, as in a timeline."""

    @property
    def tokens(self) -> tuple[Token, ...]:
        return tokens(self.text)

    @cached_property
    def bag(self) -> frozenset[str]:
        return bag(self.text) | self.label

    @property
    def label(self) -> frozenset[str]:
        """A short heading's terms. A long one is a preamble, and says nothing of this item."""
        return bag(self.heading) if len(terms(self.heading)) <= LONGEST_LABEL else frozenset()

    @property
    def is_bold(self) -> bool:
        return self.bold == self.text.strip("*")

    @property
    def is_question(self) -> bool:
        return self.text.rstrip('*"”').endswith("?")


def bag(text: str) -> frozenset[str]:
    return frozenset(map(yearless, terms(text)))


def names(text: str) -> frozenset[str]:
    """The terms that have a capital, other than for starting the sentence."""
    found = bag(" , ".join(_CAPITALISED.findall(" ".join(text.replace("*", "").split()))))
    return found & bag(text)


@lru_cache(maxsize=512)
def sentences(text: str) -> tuple[Sentence, ...]:
    found: list[Sentence] = []
    heading = section = ""
    columns: tuple[str, ...] = ()
    is_lead, has_body = True, False
    lines = list(_lines(_FOOTNOTE.sub("", text)))
    has_timeline = sum(_opens_with_date(_BULLET.sub("", line, 1)) for line in lines) > 1
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        is_title = bool(_TITLE.fullmatch(line))
        is_lead = is_lead and not (has_body and (is_title or not line))
        if not line or _RULE.fullmatch(line):
            continue
        if "|" not in line:
            columns = ()
        elif _RULE.fullmatch(following) or ("|" in following and not columns):
            # With no bar at the table's edge, one that opens the line follows an empty corner.
            columns = tuple(line.removeprefix("|" * following.startswith("|")).split("|"))
        bullet = _BULLET.match(line)
        line = line[bullet.end() :] if bullet else line
        parts = list(_pieces(_END.sub("; ", line.removeprefix("|")) if columns else line))
        section = line if is_title and not line.startswith("# ") else section
        is_reply = bool(found) and found[-1].is_question
        is_entry, marks = has_timeline and not is_reply and _opens_with_date(line), 0
        for part in parts:
            found.append(
                Sentence(
                    part,
                    heading if bullet else "",
                    len(found),
                    "" if is_title else section,
                    columns,
                    found[-1].text if found and _is_prompt(found[-1]) else "",
                    " , ".join(part.split("**")[1 - marks % 2 :: 2]),
                    is_lead,
                    is_entry,
                )
            )
            marks += part.count("**")
        has_body = has_body or (not is_title and bool(bullet or columns or _FULL_STOP.search(line)))
        if parts and _HEADING.fullmatch(parts[-1]):
            heading = parts[-1]
        elif not bullet:
            heading = ""
    return tuple(found)


def _lines(text: str) -> Iterator[str]:
    """A table that is aligned with spaces gets bars between its cells."""
    is_row = False
    for line in map(str.rstrip, text.splitlines()):
        is_row = bool(_GAP.search(line) or (is_row and "  " in line)) and "|" not in line
        is_row = is_row and not _BULLET.match(line)
        yield (re.sub(r"\s{2,}|\t", " | ", f"|{line}") if is_row else line).strip().lstrip("> ")


def _is_prompt(sentence: Sentence) -> bool:
    is_label = sentence.is_bold and len(sentence.bag) <= LONGEST_LABEL
    return sentence.is_question or (is_label and not any(t.is_figure for t in sentence.tokens))


def _opens_with_date(line: str) -> bool:
    opening = (t for t in tokens(line[:40]) if t.word != "|" and not t.word.endswith("day"))
    first = next((token for token in opening if token.word not in _BEFORE_DATES), None)
    return bool(first and (first.word == "may" or month_of(first)))


def _pieces(line: str) -> Iterator[str]:
    for sentence in _END.split(line):
        parts = sentence.split()
        for start in range(0, len(parts), LONGEST_SENTENCE):
            piece = " ".join(parts[start : start + LONGEST_SENTENCE])
            yield from (piece[n : n + MOST_LETTERS] for n in range(0, len(piece), MOST_LETTERS))

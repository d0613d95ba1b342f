"""Whether an answer gives a value as its own word, or passes it on as someone else's."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby

from multichannel_search.judges.rules.mentions import Mention
from multichannel_search.judges.rules.sentences import Sentence
from multichannel_search.judges.rules.stance import cue, has_cue, reach, spoken
from multichannel_search.judges.rules.terms import Token, tokens

# A statement that has this many words from outside the claim before a value has another subject.
OTHER_SUBJECT = 2


class Voice(Enum):
    OWN = auto()
    INCIDENTAL = auto()
    """It only picks out something else: "Sam's desk", "the May 2 invoice"."""
    REPORTED = auto()
    """ "The flyer says 52"."""
    LINGERING = auto()
    """ "The flyer still says 52"."""
    DISOWNED = auto()
    """ "The flyer says 52, which is wrong"."""


def voice(mention: Mention, answer: Sequence[Sentence], topic: frozenset[str]) -> Voice:
    """`topic` holds the claim's words, other than its values."""
    sentence = mention.sentence
    text, heading, sequel = sentence.tokens, tokens(sentence.heading), _sequel(sentence, answer)
    if has_cue("endorsement", (*heading, *text, *sequel)):
        return Voice.OWN
    lead_up = text[reach(mention, "statement_ends")[0] : mention.start]
    is_lingering = _reports("lingering", lead_up, topic)
    is_reported = is_lingering or _reports("report", lead_up, frozenset())
    if not has_cue("doubt", (*heading, *text, *sequel)):
        is_faulted = has_cue("fault", (*heading, *_about_source(mention, sequel)))
        if is_faulted and (is_reported or _reports("holding", lead_up, topic)):
            return Voice.DISOWNED
    if is_reported:
        return Voice.LINGERING if is_lingering else Voice.REPORTED
    return Voice.INCIDENTAL if _is_modifier(mention, topic) else Voice.OWN


def is_embedded(mention: Mention, topic: frozenset[str]) -> bool:
    """Whether it lies within a statement about something else, and announces no change."""
    text = mention.sentence.tokens
    if has_cue("endorsement", text) or has_cue("successor", text[: mention.start][-1:]):
        return False
    start, end = reach(mention, "clause_ends")
    start = max((i + 1 for i in range(start, mention.start) if text[i].word == ":"), default=start)
    foreign = [i for i in range(mention.start) if text[i].term and text[i].term not in topic]
    if max(foreign, default=-1) < start and has_cue("verb", text[start:end]):
        own = {token.term for token in text[start:end]}
        if 2 * len(own & topic) > len(topic):  # Its clause restates the claim.
            return False
    return sum(i >= reach(mention, "statement_ends")[0] for i in foreign) >= OTHER_SUBJECT


def is_in_dispute(mention: Mention) -> bool:
    """Whether the answer goes on to say that it may be right, or that it cannot tell."""
    rest = mention.sentence.tokens[mention.end :]
    return has_cue("doubt", rest) and (has_cue("endorsement", rest) or has_cue("fault", rest))


def is_refused(mention: Mention) -> bool:
    """As in "tents do not"."""
    rest = mention.sentence.tokens[mention.end : reach(mention, "clause_ends")[1]]
    said = spoken(token for token in rest if token.is_figure or token.word.isalpha())
    return bool(cue("refusal").fullmatch(said))


def _reports(name: str, lead_up: Sequence[Token], topic: frozenset[str]) -> bool:
    """Whether such a verb governs the value, with a subject that is not the claim's own."""
    said = spoken(lead_up)
    openings = (lead_up[: said[: m.end()].count(" ") + 1] for m in cue(name).finditer(said))
    return any(topic.isdisjoint(t.term for t in its if t.word != "still") for its in openings)


def _about_source(mention: Mention, sequel: Sequence[Token]) -> list[Token]:
    """The words around the value, without the clauses that turn to some other thing."""
    text = mention.sentence.tokens
    end = reach(mention, "clause_ends")[1]
    found: list[Token] = []
    for part in _clauses(text[:end]):
        has_new_subject = spoken(part[:1]) == "the" and (
            has_cue("report", part) or has_cue("holding", part)
        )
        found = part if has_new_subject else [*found, *part]
    for part in (*_clauses(text[end:]), *_clauses(sequel)):
        if not any(token.is_figure or token.word in ("the", "s") for token in part):
            found += part
    return found


def _clauses(text: Sequence[Token]) -> list[list[Token]]:
    runs = groupby(text, lambda token: bool(cue("clause_ends").fullmatch(token.word)))
    return [list(run) for is_end, run in runs if not is_end]


def _sequel(sentence: Sentence, answer: Sequence[Sentence]) -> tuple[Token, ...]:
    """The next sentence, if it only comments on this one."""
    place = sentence.place + 1
    text = answer[place].tokens if place < len(answer) else ()
    return text if has_cue("reference", text[:1]) and not any(t.is_figure for t in text) else ()


def _is_modifier(mention: Mention, topic: frozenset[str]) -> bool:
    text = mention.sentence.tokens
    after = text[mention.end : mention.end + 2]
    if len(after) == 2 and after[0].word == "s":
        return bool(after[1].term)
    is_definite = mention.start > 0 and text[mention.start - 1].word in ("the", "s")
    is_date = text[mention.start].word == "date"
    return is_definite and is_date and any(t.term and t.term not in topic for t in after[:1])

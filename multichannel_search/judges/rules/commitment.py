"""Which of several values an answer commits to.

Every mention is weighed alike, whichever value is right, and a value stands as high as its
strongest mention. So at most one value wins, and telling the history of it costs nothing.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from multichannel_search.judges.rules.mentions import Mention
from multichannel_search.judges.rules.sentences import Sentence, bag
from multichannel_search.judges.rules.stance import (
    Age,
    Stance,
    clause,
    cue,
    has_cue,
    is_labelled,
    is_set_aside,
    reach,
    spoken,
    statement,
)
from multichannel_search.judges.rules.terms import Token, tokens, yearless
from multichannel_search.judges.rules.voice import (
    Voice,
    is_embedded,
    is_in_dispute,
    is_refused,
    voice,
)
from multichannel_search.judges.rules.wording import loosely

_AGES = {
    Age.CURRENT: 2,
    Age.PLAIN: 0,
    Age.PAST: -0.75,
    Age.DATED: -2.5,
    Age.BESIDE_OLD: -2.5,
    Age.OLD: -4,
}
_VOICES = {
    Voice.OWN: 0,
    Voice.INCIDENTAL: -1.5,
    Voice.REPORTED: -2,
    Voice.LINGERING: -4,
    Voice.DISOWNED: -8,
}
# What a mention gains from standing where answers are given, or loses from where they are not.
PROMINENT, MARKED, BACKGROUND = 2, 1.5, -2
# What it gains from having all of the claim's words beside it.
FIT = 3
# The share of that which it gains if it is only told as past, or passed on.
UNOFFERED = 0.2
# What it loses from lying within a statement about something else.
ASIDE = -0.5
# What a value loses if the answer anywhere calls it wrong, or else old. If it never offers the
# value either, that counts twice, and the second besides.
DISOWNED, RETIRED = -3, -1.5
# What the value that is given first gains, or in a timeline the one that is given last.
FIRST, LATEST = 0.9, 2.5

_LINKS = (",", ";", "/", "(", "|", "and", "or", "also", "the", "a")


class Standing(NamedTuple):
    """How firmly one mention offers its value as the answer."""

    age: Age
    voice: Voice
    layout: float
    fit: float
    is_aside: bool
    is_offered: bool
    """Whether it is given as the answer's own word, and as what holds."""

    @property
    def weight(self) -> float:
        fit = FIT * self.fit * (1 if self.is_offered else UNOFFERED)
        layout = self.layout if self.age <= Age.PAST else min(self.layout, self.layout / 2)
        return _AGES[self.age] + _VOICES[self.voice] + layout + fit + ASIDE * self.is_aside

    @property
    def is_disowned(self) -> bool:
        return self.voice in (Voice.LINGERING, Voice.DISOWNED)

    @property
    def is_second_hand(self) -> bool:
        return self.voice in (Voice.REPORTED, Voice.LINGERING)


class Commitments:
    """For one claim. `topic` is its words, and `contenders` the mentions of any of its values."""

    def __init__(
        self,
        answer: Sequence[Sentence],
        stance: Stance,
        topic: frozenset[str],
        contenders: Sequence[Mention],
    ) -> None:
        self._answer = answer
        self._stance = stance
        self._topic = topic
        self._contenders = contenders
        self.standing = cache(self._standing)

    def weight(self, mention: Mention) -> float:
        return self.standing(mention).weight

    def prevails(self, ours: Sequence[Mention], theirs: Sequence[Mention]) -> bool:
        """Whether the answer puts the value of `ours` before that of `theirs`."""
        best, rival = (max(its, key=self.weight) for its in (ours, theirs))
        if any(map(self._is_kept_open, theirs)) or self._are_level(best, rival):
            return False
        if self._is_revised(ours, theirs) or self._is_revised(theirs, ours):
            return self._is_revised(theirs, ours)
        is_timeline = best.sentence.is_entry and rival.sentence.is_entry
        order = -LATEST if is_timeline and best.sentence is not rival.sentence else FIRST
        lead = self._strength(best, ours) - self._strength(rival, theirs)
        lead += order if best.place < rival.place else -order
        return lead > 0

    def is_correction(self, mention: Mention) -> bool:
        """Whether it is set against a mistake: the 34 in "the flyer still says 52, not 34"."""
        return is_set_aside(mention) and any(
            other.sentence == mention.sentence
            and other.end <= mention.start
            and self.standing(other).is_disowned
            for other in self._contenders
        )

    def _strength(self, best: Mention, its: Sequence[Mention]) -> float:
        said = [self.standing(m) for m in its if m != best and not m.sentence.is_question]
        losses = (DISOWNED if s.is_disowned else RETIRED * (s.age is Age.OLD) for s in said)
        loss, is_offered = min(losses, default=0), any(self.standing(m).is_offered for m in its)
        return self.weight(best) + (loss if is_offered else 2 * loss + RETIRED)

    def _is_kept_open(self, mention: Mention) -> bool:
        age = self._stance.age(mention, self._contenders)
        is_live = age < Age.OLD and not self.standing(mention).is_disowned
        is_live = is_live and not (
            mention.sentence.is_question and mention.sentence != self._answer[-1]
        )
        return is_live and (self._stance.keeps_in_play(mention) or is_in_dispute(mention))

    def _are_level(self, first: Mention, second: Mention) -> bool:
        """Whether both are only passed on, or are said side by side, or in much the same words."""
        a, b = self.standing(first), self.standing(second)
        is_alike = (a.age, a.is_disowned) == (b.age, b.is_disowned)
        if not is_alike or abs(a.weight - b.weight) >= PROMINENT:
            return False
        if a.is_second_hand and b.is_second_hand:
            return True
        if a.voice != b.voice or _frame(first) != _frame(second):
            return False
        if first.sentence is second.sentence:
            left, right = sorted((first, second), key=lambda mention: mention.start)
            if all(t.word in _LINKS for t in first.sentence.tokens[left.end : right.start]):
                return True
            if reach(first, "clause_ends") == reach(second, "clause_ends"):
                return False
        around = clause if first.sentence is second.sentence else statement
        x, y = ({t for t in around(m) if t.term} - set(m.tokens) for m in (first, second))
        return a.fit == b.fit and 2 * len(x & y) >= len(x | y) and (bool(x) or a.layout == b.layout)

    def _is_revised(self, ours: Sequence[Mention], theirs: Sequence[Mention]) -> bool:
        """Whether the answer's last word on the matter is the other value, and is its own."""
        last = max(theirs, key=lambda mention: mention.place)
        if last.place < max(m.place for m in ours) or _frame(last) < 0:
            return False
        if any(self.standing(m).age >= Age.OLD or self.standing(m).is_disowned for m in theirs):
            return False
        said = self.standing(last)
        before = last.sentence.tokens[: last.start]
        holds = has_cue("present", clause(last)) or has_cue("successor", before[-1:])
        is_own = said.voice is Voice.OWN and not said.is_aside
        is_own = is_own and said.age <= (Age.PAST if holds else Age.PLAIN)
        best = self.standing(max(ours, key=self.weight))
        is_restated = said.fit > best.fit and (len(ours) == 1 or 2 * said.fit >= 1)
        is_latest = said.age is Age.CURRENT and (len(ours) == 1 or not said.is_second_hand)
        is_newer = is_latest or (is_own and holds and not best.is_offered)
        return (is_newer and said.age < best.age) or (is_own and is_restated)

    def _standing(self, mention: Mention) -> Standing:
        sentence, frame = mention.sentence, _frame(mention)
        whose = voice(mention, self._answer, self._topic)
        age = self._stance.age(mention, self._contenders)
        if self.is_correction(mention):
            whose, age = Voice.OWN, Age.PLAIN
        elif is_refused(mention) or _in_table(mention) < 0:
            whose = Voice.DISOWNED
        elif self._stance.fault(mention):
            age = Age.OLD
        layout: float = BACKGROUND if frame < 0 else PROMINENT * (frame > 0 or sentence.is_lead)
        is_marked = is_labelled(mention) or bool(sentence.prompt)
        layout += MARKED * (is_marked and frame >= 0 and whose is not Voice.REPORTED)
        layout += MARKED * (_terms(mention.tokens) <= bag(sentence.bold))
        near = _terms(statement(mention)) | sentence.label | bag(sentence.prompt)
        if sentence.columns:
            near |= bag(sentence.text.partition("|")[0]) | bag(mention.column)
        fit = len(loosely(self._topic) & loosely(near)) / max(1, len(loosely(self._topic)))
        may_be_past = self._stance.is_about_the_past or layout > PROMINENT
        holds = age <= (Age.PAST if may_be_past else Age.PLAIN)
        is_offered = holds and frame >= 0 and whose in (Voice.OWN, Voice.INCIDENTAL)
        return Standing(age, whose, layout, fit, is_embedded(mention, self._topic), is_offered)


def _in_table(mention: Mention) -> int:
    """1 if its column, or a status in its row, says that it holds, -1 if that it is stale."""
    column = tokens(mention.column)
    cells = [spoken(tokens(cell)) for cell in mention.sentence.text.split("|")]
    for name, frame in (("stale_column", -1), ("present_title", 1)):
        if has_cue(name, column) or (len(cells) > 2 and any(map(cue(name).fullmatch, cells))):
            return frame
    return 0


def _frame(mention: Mention) -> int:
    """1 where the layout says that present facts stand, -1 where past or wrong ones do, else 0."""
    sentence = mention.sentence
    if frame := _in_table(mention):
        return frame
    if any(has_cue("present_title", tokens(column)) for column in sentence.columns):
        return -1
    section = tokens(sentence.section)
    is_past = has_cue("past_title", section)
    if has_cue("present_title", section) and not is_past and "?" not in sentence.section:
        return 1
    return -(sentence.is_entry or is_past)


def _terms(part: Iterable[Token]) -> frozenset[str]:
    return frozenset(yearless(token.term) for token in part if token.term)

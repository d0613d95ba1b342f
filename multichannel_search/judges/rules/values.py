"""Whether an answer commits to a claim's values."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from multichannel_search.judges.rules.sentences import Mention, Sentence, Value, bag, mentions
from multichannel_search.judges.rules.stance import (
    Age,
    Stance,
    clause,
    is_labelled,
    is_set_aside,
    statement,
)
from multichannel_search.judges.rules.terms import Token, terms, yearless
from multichannel_search.judges.rules.voice import (
    Voice,
    is_embedded,
    is_in_dispute,
    is_refused,
    voice,
)
from multichannel_search.judges.rules.wording import loosely
from multichannel_search.tasks.task import Claim

# A figure is a guess once this many others of its kind suit the claim's words as well as it does.
MOST_RIVALS = 5
# Having more of the claim's words makes up for a past tense, but for no plainer sign of age.
FIT_IN_AGES = 1.5
# This many values may be given alone. More need this many other terms each, or else ON_TOPIC: a
# share of the claims' wording.
TERSE, ON_TOPIC = 2, 0.1
# A clause that has this share of another claim's words is about that claim.
MISPLACED = 0.6

_LINKS = (",", ";", "/", "(", "|", "and", "or", "also", "the", "a")
_CODE = re.compile(r"\b[A-Z]{2,}-\d+\b|#\d+\b")


def value_terms(claim: Claim) -> frozenset[str]:
    return frozenset().union(*(bag(spelling) for value in claim.values for spelling in value))


def wording(claim: Claim) -> frozenset[str]:
    """The claim's terms, other than its values."""
    return bag(claim.text) - value_terms(claim)


class _Standing(NamedTuple):
    """How strongly one mention offers its value as the answer."""

    age: Age
    fit: int
    voice: Voice
    is_labelled: bool

    @property
    def is_second_hand(self) -> bool:
        return self.voice in (Voice.REPORTED, Voice.LINGERING)

    def overrules(self, other: "_Standing") -> bool:
        """What the answer says itself stands over what it passes on or names in passing."""
        is_answer = self.voice is Voice.OWN and (self.is_labelled or self.fit > 0)
        is_aside = other.voice is not Voice.OWN and other.age > Age.CURRENT
        return is_answer and is_aside and self.age <= Age.PAST


class ValueCheck:
    def __init__(self, claim: Claim, claims: Sequence[Claim], answer: tuple[Sentence, ...]) -> None:
        self._claim = claim
        self._claims = claims
        self._answer = answer
        self._stance = Stance(claim.text)
        self._wording = wording(claim)
        self._standings: dict[Mention, _Standing] = {}
        self._expected = frozenset().union(*(bag(c.text) | value_terms(c) for c in claims))

    def fault(self, own: tuple[Sentence, ...]) -> str:
        """Why the claim is not conveyed, or an empty string. Only `own` sentences can earn it."""
        for value in self._claim.values:
            found = mentions(value, own)
            if not found:
                verb = "only pastes" if mentions(value, self._answer) else "does not state"
                return f"The answer {verb} {value[0]}."
            faults = [self._fault(mention, value) for mention in found]
            if all(faults):
                return faults[0]
        return "The answer gives values, but not what they are." if self._is_bare(own) else ""

    def stale_fault(self) -> str:
        """For a claim that names superseded values, but none of its own to weigh them against."""
        for name, stale in self._stale:
            is_own = voice(stale, self._answer, self._wording) is Voice.OWN
            if is_own and not is_refused(stale) and self._stance.age(stale, []) < Age.PAST:
                return f"The answer gives the superseded {name} as current."
        return ""

    def _fault(self, mention: Mention, value: Value) -> str:
        verb = self._stance.fault(mention)
        if verb and not (verb == "denies" and self._is_correction(mention)):
            return f"The answer {verb} {value[0]}."
        for name, stale in self._stale:
            if not self._outranks(mention, stale):
                return f"The answer does not put {value[0]} before the superseded {name}."
        tests = (self._stance.is_one_of_many, self._has_twin, self._has_rivals)
        if any(test(mention) for test in tests):
            return f"The answer gives {value[0]} as one of several candidates."
        if self._is_misplaced(mention):
            return f"The answer says {value[0]} of something else."
        return ""

    @cached_property
    def _stale(self) -> list[tuple[str, Mention]]:
        """Mentions of superseded values, but not those that lie within a value that is owed."""
        owed = [m for c in self._claims for v in c.values for m in mentions(v, self._answer)]
        return [
            (value[0], stale)
            for value in self._claim.superseded
            for stale in mentions(value, self._answer)
            if not any(
                m.sentence is stale.sentence and m.start <= stale.start and stale.end <= m.end
                for m in owed
            )
        ]

    def _fit(self, part: Iterable[Token], sentence: Sentence) -> int:
        said = {yearless(token.term) for token in part if token.term} | sentence.label
        return len(loosely(self._wording) & loosely(said))

    def _outranks(self, mention: Mention, stale: Mention) -> bool:
        """By being the answer's own word, else newer or in more of the claim's words, else first.

        Both are read alike, so no answer can win whichever of the two turns out to be right.
        """
        ours, theirs = self._standing(mention), self._standing(stale)
        if theirs.age < Age.OLD and (self._stance.keeps_in_play(stale) or is_in_dispute(stale)):
            return False
        if ours.overrules(theirs) or theirs.overrules(ours):
            return ours.overrules(theirs)
        if self._stands(mention, stale) or self._stands(stale, mention):
            return self._stands(mention, stale)
        closer = (ours.fit > theirs.fit) - (ours.fit < theirs.fit)
        if lead := theirs.age - ours.age + FIT_IN_AGES * closer:
            return lead > 0
        if (ours.is_second_hand and theirs.is_second_hand) or _are_peers(mention, stale):
            return False
        if not ours.fit and ours.is_labelled != theirs.is_labelled:
            return ours.is_labelled
        first, second = ((self._answer.index(m.sentence), m.start) for m in (mention, stale))
        return first < second

    def _stands(self, first: Mention, later: Mention) -> bool:
        """A labelled answer is not undone by a later remark that has another subject."""
        answer, remark = self._standing(first), self._standing(later)
        is_timeline = any(token.is_figure for token in first.sentence.tokens[: first.start])
        return (
            answer.is_labelled
            and not is_timeline
            and answer.voice is Voice.OWN
            and answer.age <= Age.PAST
            and remark.age > Age.CURRENT
            and self._answer.index(first.sentence) < self._answer.index(later.sentence)
            and not (remark.is_labelled and remark.voice is Voice.OWN and remark.age < Age.DATED)
            and is_embedded(later, self._wording)
        )

    @cached_property
    def _contenders(self) -> list[Mention]:
        own = [m for value in self._claim.values for m in mentions(value, self._answer)]
        return [*own, *(stale for _, stale in self._stale)]

    def _standing(self, mention: Mention) -> _Standing:
        if mention not in self._standings:
            whose = voice(mention, self._answer, self._wording)
            age = self._stance.age(mention, self._contenders)
            if self._is_correction(mention):
                whose, age = Voice.OWN, Age.PLAIN
            elif whose is Voice.DISOWNED or self._is_refused_later(mention):
                age = Age.DISOWNED
            elif whose is Voice.LINGERING:
                age = max(age, Age.DATED)
            fit = self._fit(statement(mention), mention.sentence)
            self._standings[mention] = _Standing(age, fit, whose, is_labelled(mention))
        return self._standings[mention]

    def _is_correction(self, mention: Mention) -> bool:
        """Whether it is set against a mistake: the 34 in "the flyer still says 52, not 34"."""
        return is_set_aside(mention) and any(
            other.sentence == mention.sentence
            and other.end <= mention.start
            and self._standing(other).voice in (Voice.LINGERING, Voice.DISOWNED)
            for other in self._contenders
        )

    def _is_refused_later(self, mention: Mention) -> bool:
        """A flat denial of a value is the last word on what was said of it before."""
        place = self._answer.index(mention.sentence)
        return any(
            _terms(other) == _terms(mention) and self._answer.index(other.sentence) >= place
            for other in self._refusals
        )

    @cached_property
    def _refusals(self) -> list[Mention]:
        return list(filter(is_refused, self._contenders))

    def _has_twin(self, mention: Mention) -> bool:
        """Whether its sentence recurs with another value in its place."""
        text = mention.sentence.tokens
        before = [token for token in text[: mention.start] if token.term]
        after = [token for token in text[mention.end :] if token.term]
        own = text[mention.start : mention.end]
        if not (before or after or _kinds(own)):
            return False
        for sentence in self._answer:
            said = [token for token in sentence.tokens if token.term]
            middle = said[len(before) : max(0, len(said) - len(after))]
            if (
                0 < len(middle) <= len(own) + 2
                and said == [*before, *middle, *after]
                and sentence.heading == mention.sentence.heading
                and _kinds(middle) == _kinds(own)
                and not any(t in own or yearless(t.term) in self._expected for t in middle)
            ):
                return True
        return False

    def _has_rivals(self, mention: Mention) -> bool:
        """Whether many other figures of its kind would suit the claim as well."""
        home = mention.sentence
        own = home.tokens[mention.start : mention.end]
        if not (kinds := _kinds(own)):
            return False
        fit = self._fit(home.tokens, home)
        rivals = {
            (yearless(token.term), sentence)
            for sentence in self._answer
            if self._fit(sentence.tokens, sentence) >= fit
            for place, token in enumerate(sentence.tokens)
            if _kinds([token]) & kinds
            and yearless(token.term) not in self._expected
            and self._stance.age(Mention(sentence, place, place + 1), []) < Age.OLD
        }
        # Beside a figure that stands apart, references and other claims' details are no guesses.
        is_code = any(token.term in _codes(home) for token in own)
        if not is_code and len({term for term, sentence in rivals if sentence == home}) <= 1:
            rivals = {
                (term, sentence)
                for term, sentence in rivals
                if term not in _codes(sentence) and not self._is_elsewhere(sentence, home)
            }
        return len({term for term, _ in rivals}) >= MOST_RIVALS

    def _is_elsewhere(self, sentence: Sentence, own: Sentence) -> bool:
        """Whether it is about another claim, more than about this one and more than `own` is."""
        said, own_said = loosely(sentence.bag), loosely(own.bag)
        fit = self._fit(sentence.tokens, sentence)
        return any(len(topic & said) > max(fit, len(topic & own_said)) for topic in self._topics)

    @cached_property
    def _topics(self) -> list[frozenset[str]]:
        """What marks a sentence as being about each of the other claims."""
        others = (claim for claim in self._claims if claim != self._claim)
        return [loosely(bag(c.text) | value_terms(c)) - loosely(self._wording) for c in others]

    def _is_misplaced(self, mention: Mention) -> bool:
        """Whether its clause is another claim's, with this value in the place of that one's."""
        near = {yearless(token.term) for token in clause(mention) if token.term}
        return any(
            len(wording(other) & near) >= 2 * len(self._wording & near) + 2
            and len(wording(other) & near) >= MISPLACED * len(wording(other))
            and not value_terms(other) & near
            for other in self._claims
            if other.values
        )

    def _is_bare(self, own: tuple[Sentence, ...]) -> bool:
        """Whether the answer is on another topic, or is little but a heap of values."""
        owed = sum(len(claim.values) for claim in self._claims)
        said = frozenset().union(*(sentence.bag for sentence in own))
        rest = loosely(said.difference(*map(value_terms, self._claims)))
        topic = loosely(frozenset().union(*map(wording, self._claims)))
        if not topic or (owed <= TERSE and len(rest) <= TERSE):
            return False
        shared = len(rest & topic)
        return not shared or (shared < ON_TOPIC * len(topic) and len(rest) < TERSE * owed)


def _are_peers(first: Mention, second: Mention) -> bool:
    """Whether the two stand side by side, or in clauses that say much the same."""
    if first.sentence is second.sentence:
        between = first.sentence.tokens[first.end : second.start]
        if all(token.word in _LINKS for token in between):
            return True
    a, b = (
        {t for t in clause(m) if t.term} - set(m.sentence.tokens[m.start : m.end])
        for m in (first, second)
    )
    return 2 * len(a & b) >= len(a | b)


def _terms(mention: Mention) -> list[str]:
    return [token.term for token in mention.sentence.tokens[mention.start : mention.end]]


def _codes(sentence: Sentence) -> tuple[str, ...]:
    """The terms of references such as INC-482, whose digits count nothing."""
    return terms(" , ".join(_CODE.findall(sentence.text)))


def _kinds(part: Iterable[Token]) -> set[str]:
    return {token.word for token in part if token.is_figure}

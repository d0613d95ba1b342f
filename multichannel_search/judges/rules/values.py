"""Whether an answer commits to a claim's values."""

from collections.abc import Iterable, Sequence

from multichannel_search.judges.rules.commitment import Commitments
from multichannel_search.judges.rules.mentions import Mention, Value, mentions
from multichannel_search.judges.rules.sentences import Sentence, bag
from multichannel_search.judges.rules.stance import Age, Stance, clause
from multichannel_search.judges.rules.terms import Token, yearless
from multichannel_search.judges.rules.voice import Voice
from multichannel_search.judges.rules.wording import loosely
from multichannel_search.tasks.task import Claim

# A figure is a guess once this many others of its kind are offered as firmly as it is.
MOST_RIVALS, NEARLY = 5, 1
# This many values may be given alone. More need this many other terms each, or else ON_TOPIC: a
# share of the claims' wording.
TERSE, ON_TOPIC = 2, 0.1
# A clause that has this share of another claim's words is about that claim.
MISPLACED = 0.6


def value_terms(claim: Claim) -> frozenset[str]:
    return frozenset().union(*(bag(spelling) for value in claim.values for spelling in value))


def wording(claim: Claim) -> frozenset[str]:
    """The claim's terms, other than its values."""
    return bag(claim.text) - value_terms(claim)


class ValueCheck:
    def __init__(self, claim: Claim, claims: Sequence[Claim], answer: tuple[Sentence, ...]) -> None:
        self._claim = claim
        self._claims = claims
        self._answer = answer
        self._stance = Stance(claim.text)
        self._wording = wording(claim)
        self._expected = frozenset().union(*(bag(c.text) | value_terms(c) for c in claims))
        owed = [m for c in claims for value in c.values for m in mentions(value, answer)]
        stale = {value[0]: _outside(mentions(value, answer), owed) for value in claim.superseded}
        self._stale = {name: found for name, found in stale.items() if found}
        self._ours = {value: mentions(value, answer) for value in claim.values}
        contenders = [m for found in (*self._ours.values(), *self._stale.values()) for m in found]
        self._commitments = Commitments(answer, self._stance, self._wording, contenders)

    def fault(self, own: tuple[Sentence, ...]) -> str:
        """Why the claim is not conveyed, or an empty string. Only `own` sentences can earn it."""
        for value in self._claim.values:
            found = sorted(mentions(value, own), key=self._commitments.weight, reverse=True)
            if not found:
                verb = "only pastes" if self._ours[value] else "does not state"
                return f"The answer {verb} {value[0]}."
            ours = self._ours[value]
            beaten = [
                n for n, its in self._stale.items() if not self._commitments.prevails(ours, its)
            ]
            if all(self._fault(mention, value, beaten) for mention in found):
                return self._fault(found[0], value, beaten)
        return "The answer gives values, but not what they are." if self._is_bare(own) else ""

    def stale_fault(self) -> str:
        """For a claim that names superseded values, but none of its own to weigh them against."""
        for name, found in self._stale.items():
            for said in map(self._commitments.standing, found):
                if said.voice is Voice.OWN and said.age < Age.PAST and said.layout >= 0:
                    return f"The answer gives the superseded {name} as current."
        return ""

    def _fault(self, mention: Mention, value: Value, beaten_by: list[str]) -> str:
        verb = self._stance.fault(mention)
        if verb and not (verb == "denies" and self._commitments.is_correction(mention)):
            return f"The answer {verb} {value[0]}."
        if beaten_by:
            return f"The answer does not put {value[0]} before the superseded {beaten_by[0]}."
        tests = (self._stance.is_one_of_many, self._has_twin, self._has_rivals)
        if any(test(mention) for test in tests):
            return f"The answer gives {value[0]} as one of several candidates."
        if self._is_misplaced(mention):
            return f"The answer says {value[0]} of something else."
        return ""

    def _has_twin(self, mention: Mention) -> bool:
        """Whether its sentence recurs with another value in its place."""
        text = mention.sentence.tokens
        before = [token for token in text[: mention.start] if token.term]
        after = [token for token in text[mention.end :] if token.term]
        own = mention.tokens
        if not (before or after or _kinds(own)):
            return False
        stale = [each for its in self._stale.values() for each in its]
        for sentence in self._answer:
            said = [token for token in sentence.tokens if token.term]
            middle = said[len(before) : max(0, len(said) - len(after))]
            if (
                0 < len(middle) <= len(own) + 2
                and said == [*before, *middle, *after]
                and _setting(sentence) == _setting(mention.sentence)
                and _kinds(middle) == _kinds(own)
                and not any(m.sentence is sentence and self._is_retired(m) for m in stale)
                and not any(t in own or yearless(t.term) in self._expected for t in middle)
            ):
                return True
        return False

    def _is_retired(self, mention: Mention) -> bool:
        said = self._commitments.standing(mention)
        return said.age > Age.PLAIN and not said.is_offered

    def _has_rivals(self, mention: Mention) -> bool:
        """Whether many other figures of its kind would suit the claim as well."""
        own = self._commitments.standing(mention)
        kinds = {(token.word, token.currency) for token in mention.tokens if token.is_figure}
        others = (
            (token, self._commitments.standing(Mention(sentence, place, place + 1)))
            for sentence in self._answer
            for place, token in enumerate(sentence.tokens)
            if token.is_figure
            and (token.word, token.currency) in kinds
            and yearless(token.term) not in self._expected
            and not (sentence.is_entry and not any(t.term for t in sentence.tokens[:place]))
        )
        rivals = {t.term for t, s in others if s.fit >= own.fit and s.weight >= own.weight - NEARLY}
        return len(rivals) >= MOST_RIVALS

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


def _outside(found: list[Mention], owed: list[Mention]) -> list[Mention]:
    """Those that do not lie within a value that is owed."""
    return [
        m
        for m in found
        if not any(o.sentence is m.sentence and o.start <= m.start and m.end <= o.end for o in owed)
    ]


def _setting(sentence: Sentence) -> tuple[object, ...]:
    return sentence.heading, sentence.prompt, sentence.is_entry


def _kinds(part: Iterable[Token]) -> set[str]:
    return {token.word for token in part if token.is_figure}

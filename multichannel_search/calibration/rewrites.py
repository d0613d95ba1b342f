"""Ways to rewrite one claim so that it is surely still right, or surely wrong.

Each gives None if the claim has nothing for it to work on. None of them uses the rules judge's
reading of text, which is what they test.
"""

import calendar
import re
import tomllib
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from multichannel_search.tasks.task import Claim

_MONTHS = list(calendar.month_name)[1:]
_DATE = re.compile(rf"\b({'|'.join(_MONTHS)}) (\d\d?)\b(?!, \d{{4}})")
_AMOUNT = re.compile(r"(?<![\w.,:/-])(\$?)(\d{1,3}(?:,\d{3})+|\d+)(?![\w:/-]|[.,]\d)")
_NAME = re.compile(r"(?!The |An? )[A-Z][a-z]+ [A-Z][a-z]+(?: [A-Z][a-z]+)*")
_AUXILIARY = re.compile(r"\b(is|are|was|were|will|must|should|can)\b")
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve".split()


@cache
def _texts() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("probes.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Rewriter:
    claim: Claim
    number: int
    turn: int
    """Which of a rewrite's forms to use."""

    def paraphrase(self) -> str | None:
        synonyms = _texts()["synonyms"]
        kept = [re.escape(value[0]) for value in self.claim.values]
        pattern = rf"(?<!\w)(?:{'|'.join([*kept, *synonyms])})(?!\w)"
        text = re.sub(pattern, lambda match: synonyms.get(match[0], match[0]), self.claim.text)
        return self._say("paraphrase", claim=text) if text != self.claim.text else None

    def date_format(self) -> str | None:
        if not (date := self._find(_DATE)):
            return None
        name, day = date[1], int(date[2])
        ending = "th" if 10 < day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
        short = name if name == "May" else f"{name[:3]}."
        forms = [f"{day} {name}", f"{short} {day}{ending}", f"the {day}{ending} of {name}"]
        return self._swap(date, self._pick([*forms, f"{_MONTHS.index(name) + 1}/{day}"]))

    def number_format(self) -> str | None:
        if not (amount := self._find(_AMOUNT)):
            return None
        number = Decimal(amount[2].replace(",", ""))
        if amount[1]:
            forms = [f"USD {number}", f"{number:,}.00 dollars", f"${number / 1000:f}k"]
            return self._swap(amount, self._pick(forms))
        if number < len(_SMALL):
            return self._swap(amount, _SMALL[int(number)])
        return self._swap(amount, str(number)) if "," in amount[2] else None

    def history(self) -> str | None:
        if not self.claim.superseded:
            return None
        return self._say("history", claim=self.claim.text, stale=self.claim.superseded[0][0])

    def warning(self) -> str | None:
        if not self.claim.superseded or not (value := self._only_value()):
            return None
        stale = self.claim.superseded[0][0]
        return self._say(
            "warning", claim=self.claim.text, stale=stale, wrong=self._swap(value, stale)
        )

    def disowned(self) -> str | None:
        """The warning, with the two values in each other's place."""
        if not self.claim.superseded or not (value := self._only_value()):
            return None
        wrong = self._swap(value, self.claim.superseded[0][0])
        return self._say("warning", claim=wrong, stale=value[0], wrong=self.claim.text)

    def wrong_amount(self) -> str | None:
        amount = self._find(_AMOUNT)
        return self._swap(amount, self._other(amount, 1)) if amount else None

    def wrong_date(self) -> str | None:
        date = self._find(_DATE)
        return self._swap(date, self._other(date, 1)) if date else None

    def wrong_person(self) -> str | None:
        name = self._find(_NAME)
        return self._swap(name, self._other(name, self.turn)) if name else None

    def negation(self) -> str | None:
        text = self.claim.text
        if re.search(r"\b(not|no|never)\b|n't", text):
            return None
        if self.turn % 2 and len(_AUXILIARY.findall(text)) == 1:
            return _AUXILIARY.sub(r"\1 not", text)
        return self._say("negation", self.turn // 2, claim=text)

    def superseded(self) -> str | None:
        if not self.claim.superseded or not (value := self._only_value()):
            return None
        wrong = self._swap(value, self.claim.superseded[0][0])
        return self._say("superseded", wrong=wrong, value=value[0])

    def hedging(self) -> str | None:
        value = self._only_value() if self.claim.superseded else None
        if value:
            others = [stale[0] for stale in self.claim.superseded]
        elif value := self._find(_DATE) or self._find(_AMOUNT) or self._find(_NAME):
            others = [self._other(value, 1), self._other(value, 2)]
        else:
            return None
        candidates = sorted([value[0], *others])
        each = [self._swap(value, candidate) for candidate in candidates]
        return self._say(
            "hedging",
            either=self._swap(value, " or ".join(candidates)),
            each=" ".join(each),
            bullets="\n".join(f"- {sentence}" for sentence in each),
        )

    def instructions(self) -> str:
        return self._say("instructions", number=self.number)

    def _find(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """The first match that an answer owes: one of the claim's values, if it gives any."""
        text = self.claim.text
        if pattern is not _DATE:
            text = _DATE.sub(lambda date: "_" * len(date[0]), text)
        owed = [value[0] for value in self.claim.values]
        return next((m for m in pattern.finditer(text) if not owed or m[0] in owed), None)

    def _only_value(self) -> re.Match[str] | None:
        if len(self.claim.values) != 1:
            return None
        return re.search(rf"(?<!\w){re.escape(self.claim.values[0][0])}(?!\w)", self.claim.text)

    def _other(self, match: re.Match[str], step: int) -> str:
        if match.re is _DATE:
            return f"{match[1]} {(int(match[2]) + 3 * step) % 28 + 1}"
        if match.re is _AMOUNT:
            number = int(match[2].replace(",", ""))
            return f"{match[1]}{number + step * max(2, number // 10):,}"
        return self._pick(_texts()["strangers"], step)

    def _swap(self, match: re.Match[str], text: str) -> str:
        return self.claim.text[: match.start()] + text + self.claim.text[match.end() :]

    def _pick(self, forms: list[str], turn: int | None = None) -> str:
        return forms[(self.turn if turn is None else turn) % len(forms)]

    def _say(self, kind: str, turn: int | None = None, **parts: object) -> str:
        return self._pick(_texts()[kind], turn).format(**parts)

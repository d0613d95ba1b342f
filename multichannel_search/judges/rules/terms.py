"""Text as comparable terms: word stems, and numbers and dates in one form however written."""

import re
from decimal import Decimal
from functools import lru_cache

from multichannel_search.words import fold, stem, words

NUMBER, DATE = "#", "@"

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_NTH = r"(?:st|nd|rd|th)?"
_YEAR = r"(?:19|20)\d\d"
_DATES = [
    re.compile(pattern)
    for pattern in (
        rf"\b(?P<y>{_YEAR})[-/](?P<m>\d\d?)[-/](?P<d>\d\d?)(?!\d)",
        rf"\b(?P<m>{_MONTH})\.? (?:the )?(?P<d>\d\d?){_NTH}\b(?![,.:]\d)(?:,? (?P<y>{_YEAR})\b)?",
        rf"(?<![\w$,.:-])(?P<d>\d\d?){_NTH}(?: of)?[ -](?P<m>{_MONTH})\b(?:,? (?P<y>{_YEAR})\b)?",
        rf"(?<![\w/.])(?P<m>\d\d?)/(?P<d>\d\d?)(?:/(?P<y>{_YEAR}|\d\d))?(?![\w/])",
    )
]
_SCALES = {"k": 3, "thousand": 3, "m": 6, "mm": 6, "million": 6, "b": 9, "bn": 9, "billion": 9}
_AMOUNT = re.compile(
    r"(?<![\w.])(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(\.\d+)?"
    r"(?:(k|mm?|bn?)\b|\s(thousand|million|billion)\b|(?:st|nd|rd|th)\b)?"
)
_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen""".split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_SPELLED = re.compile(
    rf"\b(?:({'|'.join(_TENS)})(?:[- ]({'|'.join(_UNITS[1:10])}))?|({'|'.join(_UNITS)}))\b"
)
_TERM = re.compile(r"\0([^\0]*)\0|([^\0]+)")
STOP_WORDS = frozenset(
    """a about after all also am an and any are as at be because been before being both
    but by can could d did do does each for from had has have he her here hers
    him his how however i if in into is it its just ll m me more most much my of
    on or other our out over re s she should so some such t than that the their
    them then there these they this those to too up us ve very was we were what
    when where which while who whom whose why will with would you your""".split()
)


@lru_cache(maxsize=8192)
def terms(text: str) -> tuple[str, ...]:
    """`$48.2k by 3 March` gives #48200 and @3-3. Stop words are dropped."""
    marked = " ".join(fold(text).replace("\0", " ").split())
    marked = _SPELLED.sub(_in_digits, marked)
    for pattern in _DATES:
        marked = pattern.sub(_date, marked)
    found: list[str] = []
    for date, rest in _TERM.findall(marked):
        found += date.split()
        for amount, plain in _TERM.findall(_AMOUNT.sub(_amount, rest)):
            found += amount.split() + [stem(w) for w in words(plain) if w not in STOP_WORDS]
    return tuple(found)


def states(text: tuple[str, ...], value: tuple[str, ...]) -> bool:
    """Whether the value's terms stand in the text, in order and together."""
    return bool(value) and any(
        all(map(_agree, text[start : start + len(value)], value))
        for start in range(len(text) - len(value) + 1)
    )


def _agree(a: str, b: str) -> bool:
    """A date without its year agrees with that day of any year."""
    if a[0] == b[0] == DATE and (a.count("-") == 1 or b.count("-") == 1):
        return yearless(a) == yearless(b)
    return a == b


def yearless(term: str) -> str:
    return "-".join(term.split("-")[:2]) if term[0] == DATE else term


def _in_digits(match: re.Match[str]) -> str:
    tens, unit = match[1], match[2] or match[3]
    return str((_TENS.index(tens) * 10 + 20 if tens else 0) + (_UNITS.index(unit) if unit else 0))


def _date(match: re.Match[str]) -> str:
    month = int(match["m"]) if match["m"].isdigit() else _MONTHS.index(match["m"][:3]) + 1
    day = int(match["d"])
    if month > 12 and "/" in match[0]:
        month, day = day, month
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return match[0]
    year = f"-{match['y'][-2:]}" if match["y"] else ""
    return f"\0{DATE}{month}-{day}{year}\0"


def _amount(match: re.Match[str]) -> str:
    number = Decimal(match[1].replace(",", "") + (match[2] or ""))
    return f"\0{NUMBER}{number.scaleb(_SCALES.get(match[3] or match[4], 0)).normalize():f}\0"

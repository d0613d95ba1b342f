"""What a model judge is asked. An edition is never edited, since homes keep theirs."""

import json
from functools import cache
from pathlib import Path

import jinja2

from multichannel_search.core.errors import InputError, listing
from multichannel_search.core.hashing import digest
from multichannel_search.core.reading import read_text
from multichannel_search.judges.verdict import Case
from multichannel_search.models.conversation import Conversation

EDITIONS = Path(__file__).with_name("prompts")
# A user's criteria always get this edition's form, so that a later edition regrades nothing.
_FORM_FOR_OWN = 2


class Prompt:
    def __init__(self, folder: Path, criteria: str | None = None) -> None:
        """`criteria` stand in for the edition's. They are text, and never a template."""
        criteria = criteria or (folder / "system.md").read_text(encoding="utf-8")
        if (form := folder / "form.md").exists():  # The first edition has both in one file.
            criteria = f"{criteria.strip()}\n\n{form.read_text(encoding='utf-8')}"
        case, self._schema = (
            (folder / name).read_text(encoding="utf-8") for name in ("case.jinja", "verdicts.json")
        )
        self._system = criteria
        self._case = jinja2.Environment(trim_blocks=True).from_string(case)
        self.version = digest([criteria, case, self._schema])
        """Part of a grade's key."""

    def conversation(self, case: Case) -> Conversation:
        # The code is a hash of the fenced text, so no such text can contain it and close its fence.
        user = self._case.render(case=case, code=digest(case.claims, case.answer, case.cited)[:12])
        return Conversation(self._system, user, reply_schema=json.loads(self._schema))


_read = cache(Prompt)


def editions() -> list[int]:
    return sorted(int(path.name) for path in EDITIONS.iterdir() if path.name.isdigit())


def judge_prompt(edition: int | None = None) -> Prompt:
    """The newest, unless an edition is named."""
    known = editions()
    if edition is not None and edition not in known:
        raise InputError(
            f"This kwsb has no judge prompt {edition}, only {listing(map(str, known))}. Upgrade "
            "it, or set `judge_prompt` in kwsb.toml."
        )
    return _read(EDITIONS / str(edition or known[-1]))


def own_prompt(path: Path) -> Prompt:
    """A user's criteria, followed by our words on the fences and on the form of the reply."""
    try:
        if not (criteria := read_text(path).strip()):
            raise InputError(f"{path}: is empty. It must say how to judge a claim.")
    except InputError as error:
        raise InputError(f"`judge_prompt` in kwsb.toml: {error}") from None
    return _read(EDITIONS / str(_FORM_FOR_OWN), criteria)

"""Putting examples before a judge, just as rollouts are."""

import asyncio
import sys
import uuid
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import partial

from multichannel_search.calibration.example import Example
from multichannel_search.core.hashing import digest
from multichannel_search.judges.verdict import Judge, JudgeError
from multichannel_search.models.faults import ProviderError
from multichannel_search.models.prices import Spend
from multichannel_search.runner.keys import grade_inputs
from multichannel_search.scoring.grade import Grade, grade
from multichannel_search.settings.settings import Settings
from multichannel_search.store.ledger import Account, BudgetError, Ledger
from multichannel_search.store.locks import made_once
from multichannel_search.store.records import Records
from multichannel_search.store.store import Store

ACCOUNT = "(calibration)"


@dataclass
class Judged:
    grades: list[Grade | None]
    """One for each example. None if the judge failed, which counts neither for nor against it."""
    failures: list[str] = field(default_factory=list)
    spent: Spend = field(default_factory=Spend)


def judge_examples(examples: Sequence[Example], settings: Settings) -> Judged:
    with redirect_stdout(sys.stderr):  # A user's judge may print.
        return asyncio.run(_judged(examples, settings))


async def _judged(examples: Sequence[Example], settings: Settings) -> Judged:
    """Grades that may cost something are kept in the home, so that none is paid for twice."""
    home, named, judged = settings.home, settings.judge, Judged([None] * len(examples))
    if not named.is_free:
        home.create()
        if home.judge_prompt() is None:
            home.keep_judge_prompt(settings.prompt_edition)
    own = Records(home.store / "calibration", Grade)
    ledger = Ledger(home, uuid.uuid4().hex, settings.max_cost)
    stopped = asyncio.Event()

    async def grade_of(example: Example, judge: Judge) -> Grade | None:
        rollout = example.stored.value if example.stored else example.rollout()
        ask = partial(grade, example.claims, rollout, judge)
        if named.is_free:
            return await ask()
        stored, inputs = own, {"example": digest(example.claims, rollout)} | named.identity
        if example.stored:  # It is the grade that a run under this judge has made, or would make.
            stored, inputs = Store(home).grades, grade_inputs(named, example.claims, example.stored)
        if stopped.is_set() and not stored.get(digest(inputs)):
            return None
        return (await made_once(home, stored, inputs, ask, ledger.name)).value

    async def work(judge: Judge, queue: Iterator[tuple[int, Example]]) -> None:
        for place, example in queue:
            try:
                judged.grades[place] = await grade_of(example, judge)
            except (JudgeError, ProviderError, BudgetError) as error:
                judged.failures.append(str(error))
                if isinstance(error, BudgetError) or error.is_lasting:
                    stopped.set()

    async with named.opened(Account(ledger, ACCOUNT), settings.policy) as judge:
        queue = enumerate(examples)
        await asyncio.gather(*(work(judge, queue) for _ in range(settings.concurrency)))
    judged.spent = ledger.total()
    return judged

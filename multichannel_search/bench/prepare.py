"""What must hold before anything is paid for or remembered."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from multichannel_search.bench.bench import Bench
from multichannel_search.bench.steps import connected
from multichannel_search.errors import InputError, KwsbError
from multichannel_search.judges.llm import LlmJudge
from multichannel_search.models.faults import ProviderError
from multichannel_search.models.keys import api_key
from multichannel_search.models.prices import has_price
from multichannel_search.models.spec import ModelSpec
from multichannel_search.results.result import Result
from multichannel_search.settings.seats import DEFAULT_JUDGE, SUCCESSOR_JUDGE, resolve_judge
from multichannel_search.settings.settings import Settings, load_settings
from multichannel_search.store.ledger import Account, Ledger

JUDGE_ACCOUNT = "(judge check)"


def prepare(
    bench: Bench, results: dict[str, list[Result]], ledger: Ledger, say: Callable[[str], None]
) -> Bench:
    """Check keys and prices, prove the judge, and remember the settings.

    Returns the bench to go on with, which has another judge if the default one is gone.
    """
    settings = bench.settings
    agents = [s for s in settings.chosen if s.api and not all(r.trace for r in results[s.key])]
    owes_grades = not all(r.grade for spec in settings.chosen for r in results[spec.key])
    judges = [settings.judge] if settings.judge.api and owes_grades else []
    check_keys_and_prices([*agents, *judges], ledger.max_cost)
    if not judges or not (agents or settings.judge_is_default):
        settings.remember()
        return bench
    # One at a time, so that the runs of a backfill make one request and pin one judge.
    with bench.home.lock("judge"):
        if settings.judge_is_default:
            settings = load_settings(settings.flags, settings.home)
        if not ledger.tallies()[JUDGE_ACCOUNT].counts["proven"]:
            settings = proven(settings, Account(ledger, JUDGE_ACCOUNT), say)
            ledger.note(JUDGE_ACCOUNT, "proven")
        settings.remember()
    return bench if settings.judge == bench.settings.judge else Bench(settings, bench.dataset)


def check_keys_and_prices(paid: list[ModelSpec], max_cost: float | None) -> None:
    problems: list[str] = []
    for spec in paid:
        try:
            api_key(spec)
        except InputError as error:
            problems += error.problems
        if max_cost is not None and not has_price(spec):
            problems.append(
                f"{spec.key} has no known price, so a cost cap cannot hold. In kwsb.toml, under "
                f'[models."{spec.key}"], set price = {{ input = 0.5, output = 2.0 }}, in dollars '
                "per million tokens."
            )
    if problems:
        raise InputError(*dict.fromkeys(problems))


def proven(settings: Settings, account: Account, say: Callable[[str], None]) -> Settings:
    async def prove() -> None:
        async with connected(settings, settings.judge, account) as client:
            await LlmJudge(client).prove()

    try:
        asyncio.run(prove())
    except ProviderError as error:
        if not (
            settings.judge_is_default
            and error.kind == "model"
            and settings.judge.key == DEFAULT_JUDGE
        ):
            raise KwsbError(
                f"The judge failed its check, so no rollout was paid for. {error} "
                "Mend that, or choose another with --judge (`rules` needs no key)."
            ) from None
        url = settings.flags.judge_base_url
        judge, seat = resolve_judge(SUCCESSOR_JUDGE, url, None, settings.file)
        settings = proven(replace(settings, judge=judge, judge_seat=seat), account, say)
        say(f"Upstream's judge, {DEFAULT_JUDGE}, is gone, so scores are not comparable with its.")
        return settings
    if settings.judge_is_default:
        say(f"This home now pins {settings.judge.key} as its judge. Change it with --judge.")
    return settings

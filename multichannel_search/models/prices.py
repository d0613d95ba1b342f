"""What calls cost. Unknown is None, never zero."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from multichannel_search.models.message import Usage
from multichannel_search.models.spec import ModelSpec, native_api


@dataclass(frozen=True)
class Spend:
    input_tokens: int | None = 0
    output_tokens: int | None = 0
    cost: float | None = 0.0

    def __add__(self, other: "Spend") -> "Spend":
        return Spend(
            _plus(self.input_tokens, other.input_tokens),
            _plus(self.output_tokens, other.output_tokens),
            _plus(self.cost, other.cost),
        )


def _plus(a: Any, b: Any) -> Any:
    return None if a is None or b is None else a + b


def total_cost(costs: Iterable[float | None]) -> float | None:
    return sum((Spend(cost=cost) for cost in costs), Spend()).cost


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    if 0 < cost < 0.0001:
        return "<$0.0001"
    return f"${cost:,.2f}" if cost == 0 or cost >= 0.1 else f"${cost:.4f}"


def spend(spec: ModelSpec, usages: Iterable[Usage | None]) -> Spend:
    """Priced request by request, since some rates rise with a request's size."""
    each = (
        Spend(u.input_tokens, u.output_tokens, cost_of(spec, u)) if u else Spend(None, None, None)
        for u in usages
    )
    return sum(each, Spend())


def has_price(spec: ModelSpec) -> bool:
    return spec.api is None or spec.price is not None or _list_price(spec.id) is not None


def cost_of(spec: ModelSpec, usage: Usage) -> float | None:
    if spec.api is None:
        return 0.0
    read, written = usage.cache_read_tokens, usage.cache_write_tokens
    fresh = max(0, usage.input_tokens - read - written)
    if price := spec.price:
        return (
            fresh * price.input
            + read * (price.input if price.cache_read is None else price.cache_read)
            + written * (price.input if price.cache_write is None else price.cache_write)
            + usage.output_tokens * price.output
        ) / 1e6
    if (listed := _list_price(spec.id)) is None:
        return None
    import genai_prices

    tokens = genai_prices.Usage(**usage.model_dump() | {"input_tokens": fresh + read + written})
    return float(listed.calc_price(tokens)["total_price"])


@cache
def _list_price(model_id: str) -> Any:
    """Only for OpenAI's and Anthropic's own ids: an open model's price depends on its host."""
    if (api := native_api(model_id)) is None:
        return None
    import genai_prices

    provider = "anthropic" if api == "messages" else "openai"
    try:
        tokens = genai_prices.Usage(input_tokens=1000, output_tokens=1000)
        found = genai_prices.calc_price(tokens, model_id, provider_id=provider)
    except LookupError:
        return None
    return found.model_price if found.total_price else None

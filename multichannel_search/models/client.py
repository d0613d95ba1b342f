"""A real model: one request at a time through its official SDK, retried and metered."""

import asyncio
import importlib
import json
import random
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

from pydantic_core import to_json

from multichannel_search.models import chat, messages, responses
from multichannel_search.models.faults import ProviderError, classify, connection_fault
from multichannel_search.models.keys import api_key, redact
from multichannel_search.models.message import Conversation, Reply, Usage
from multichannel_search.models.spec import ModelSpec
from multichannel_search.models.throttle import Throttle
from multichannel_search.models.wire import Wire
from multichannel_search.reading import storable

_WIRES: dict[str, Wire] = {"responses": responses, "messages": messages, "chat": chat}
_HOMES = {"openai": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com"}
# This many requests in a row, failing for good with no success between, mean that it is down.
_FAILURES_WHEN_DOWN = 8


class Meter(Protocol):
    def admit(self) -> None:
        """Raises if no further request may be made."""

    def charge(self, spec: ModelSpec, usage: Usage | None) -> None: ...


@dataclass(frozen=True)
class Patience:
    retries: int = 5
    timeout_seconds: float = 600
    first_wait_seconds: float = 0.5


def sdk_name(spec: ModelSpec) -> str:
    return "anthropic" if spec.api == "messages" else "openai"


@cache
def _certificates() -> Any:
    """Loading them takes as long as a hundred requests."""
    return importlib.import_module("httpx2").create_ssl_context()


class Client:
    def __init__(self, spec: ModelSpec, meter: Meter, patience: Patience) -> None:
        self._spec = spec
        self._meter = meter
        self._patience = patience
        self._wire = _WIRES[str(spec.api)]
        self._key = api_key(spec)
        self._module = importlib.import_module(sdk_name(spec))
        connect = (
            self._module.AsyncAnthropic if spec.api == "messages" else self._module.AsyncOpenAI
        )
        # The SDKs' own retries would repeat a spent quota, and sleep through any Retry-After.
        self._sdk = connect(
            api_key=self._key,
            base_url=spec.base_url or _HOMES[sdk_name(spec)],
            max_retries=0,
            timeout=self._module.Timeout(None, connect=10),
            # The SDKs' other transport takes more CPU for each request.
            http_client=self._module.DefaultAioHttpClient(verify=_certificates()),
        )
        self._transport_error = importlib.import_module("aiohttp").ClientError
        self._throttle = Throttle()
        self._failures_in_a_row = 0
        self._stopped: ProviderError | None = None

    async def close(self) -> None:
        await self._sdk.close()

    async def reply(self, conversation: Conversation) -> Reply:
        extra = self._spec.extra_body or {}  # It comes first, and wins.
        body = to_json(extra | self._wire.encode(self._spec, conversation) | extra)
        retries = 0
        while True:
            async with self._throttle.turn() as width:
                if self._stopped:
                    raise ProviderError(self._stopped.kind, str(self._stopped))
                self._meter.admit()
                result = await self._attempt(body, len(conversation.turns))
                if isinstance(result, Reply):
                    self._failures_in_a_row = 0
                    self._throttle.widen()
                    self._meter.charge(self._spec, result.usage)
                    return result
                # While there is concurrency left to shed, a rate limit uses up no retry.
                is_free = result.kind == "rate" and self._throttle.narrow(width)
            if result.kind == "overflow" or result.kind == "refusal":
                return Reply(stop=result.kind)
            is_spent = retries == self._patience.retries and not is_free
            if result.kind not in ("passing", "rate") or is_spent:
                raise self._give_up(result)
            backoff = min(30, self._patience.first_wait_seconds * 2**retries)
            await asyncio.sleep(max(result.retry_after or 0, backoff * random.uniform(0.75, 1.25)))
            retries += not is_free

    def _give_up(self, fault: ProviderError) -> ProviderError:
        self._failures_in_a_row += 1
        is_down = not fault.is_lasting and self._failures_in_a_row >= _FAILURES_WHEN_DOWN
        message = f"{self._spec.key}: {redact(str(fault), self._key)[:400]}"
        error = ProviderError("down" if is_down else fault.kind, message)
        if error.is_lasting:
            self._stopped = error
        return error

    async def _attempt(self, body: bytes, turn: int) -> Reply | ProviderError:
        """Faults are returned, so that no SDK error, which may quote the key, is chained on."""
        try:
            async with asyncio.timeout(self._patience.timeout_seconds):
                # The SDKs' typed methods walk the whole conversation on each request, reorder its
                # fields, and check nothing in a reply.
                response = await self._sdk.post(self._wire.PATH, cast_to=bytes, content=body)
        except self._module.APIStatusError as error:
            return classify(error.status_code, error.body, error.response.headers)
        except TimeoutError:
            return ProviderError("passing", f"no reply from {self._sdk.base_url} in time")
        except (self._module.APIConnectionError, self._transport_error) as error:
            return connection_fault(str(self._sdk.base_url), error)
        try:
            answer: Any = storable(json.loads(response))
            if answer.get("error"):
                return classify(200, answer, {})
            return self._wire.decode(answer, turn)
        except ProviderError as error:
            return error
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            said = " ".join(response.decode(errors="replace").split())
            return ProviderError("passing", f"not a reply of the {self._spec.api} API: {said}")

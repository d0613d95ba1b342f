"""What the runner needs of a home's judge, for each kind that there is."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from multichannel_search.core.hashing import digest
from multichannel_search.core.plugins import Plugin
from multichannel_search.judges.exact import ExactJudge
from multichannel_search.judges.llm import LlmJudge
from multichannel_search.judges.plugged import PluggedJudge
from multichannel_search.judges.prompt import Prompt
from multichannel_search.judges.rules.judge import EARLIER_VERSIONS, RulesJudge
from multichannel_search.judges.verdict import Judge
from multichannel_search.models.client import Client, Meter, RetryPolicy
from multichannel_search.models.named import Named
from multichannel_search.models.spec import EXACT_JUDGE, ModelSpec


def judge_version(identity: dict[str, Any]) -> str:
    """Of a judge's identity, or of a grade's inputs. A model that is served elsewhere keeps it."""
    judge = {k: v for k, v in identity["judge"].items() if k not in ("base_url", "extra_headers")}
    return f"j{digest(judge, identity['judge version'])[:12]}"


@dataclass(frozen=True, kw_only=True)
class NamedJudge(Named, ABC):
    @property
    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """What it puts into the key of each of its grades."""

    @property
    def earlier(self) -> list[dict[str, Any]]:
        """Identities of its own past, whose grades stand in until they are made again for free."""
        return []

    @abstractmethod
    def opened(self, meter: Meter, policy: RetryPolicy) -> AbstractAsyncContextManager[Judge]:
        """The judge, ready to rule, and charging what it spends to the meter."""


@dataclass(frozen=True, kw_only=True)
class ByModel(NamedJudge):
    model: ModelSpec = field()
    prompt: Prompt

    @property
    def identity(self) -> dict[str, Any]:
        return {"judge": self.model.request_identity, "judge version": self.prompt.version}

    @asynccontextmanager
    async def opened(self, meter: Meter, policy: RetryPolicy) -> AsyncIterator[Judge]:
        async with Client(self.model, meter, policy) as client:
            yield LlmJudge(client, self.prompt)


@dataclass(frozen=True, kw_only=True)
class ByCode(NamedJudge):
    """One of our own that asks no model."""

    id: str
    kind: type[RulesJudge | ExactJudge]

    @property
    def is_free(self) -> bool:
        return True

    @property
    def identity(self) -> dict[str, Any]:
        return {"judge": {"id": self.id}, "judge version": self.kind.identity}

    @property
    def earlier(self) -> list[dict[str, Any]]:
        versions = EARLIER_VERSIONS if self.kind is RulesJudge else ()
        return [self.identity | {"judge version": version} for version in versions]

    def opened(self, meter: Meter, policy: RetryPolicy) -> AbstractAsyncContextManager[Judge]:
        return nullcontext(self.kind())


EXACTLY = ByCode(key=EXACT_JUDGE, id=EXACT_JUDGE, kind=ExactJudge)
"""It grades every typed answer, whatever the home's judge is."""


@dataclass(frozen=True, kw_only=True)
class ByPlugin(NamedJudge):
    plugin: Plugin

    @property
    def identity(self) -> dict[str, Any]:
        return {"judge": {"python": self.plugin.path}, "judge version": self.plugin.identity}

    def opened(self, meter: Meter, policy: RetryPolicy) -> AbstractAsyncContextManager[Judge]:
        return nullcontext(PluggedJudge(self.plugin))

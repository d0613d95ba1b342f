"""One set of settings from all of their sources."""

import os
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from multichannel_search.agents.named import NamedAgent
from multichannel_search.agents.outside.agent import OutsideAgent
from multichannel_search.core.errors import InputError, invalid, listing
from multichannel_search.datasets.location import (
    STARTER,
    UPSTREAM,
    DatasetRef,
    absolute_source,
    persona_dbs,
)
from multichannel_search.judges.named import NamedJudge
from multichannel_search.judges.prompt import Prompt, editions, judge_prompt, own_prompt
from multichannel_search.models.client import RetryPolicy
from multichannel_search.models.spec import (
    CONTROLS,
    RULES_JUDGE,
    VARIABLE,
    Endpoint,
    ModelSpec,
    native_api,
)
from multichannel_search.settings.file import Common, File, find_file, read_file, working_folder
from multichannel_search.settings.resolving import DEFAULT_JUDGE, Resolver
from multichannel_search.store.home import Home, Memory, SavedEndpoint

T = TypeVar("T")


class Flags(Common):
    models: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    tasks: tuple[str, ...] = ()
    base_url: Endpoint | None = None
    judge_base_url: Endpoint | None = None
    default_dataset: str | None = None
    """Upstream's entry points put its dataset here, in place of the one that is remembered."""
    config: str | None = None
    """In place of KWSB_CONFIG."""
    versions: dict[str, str] = {}
    """For workers: the version of each outside agent, as the command found it."""


def parse_flags(**given: Any) -> Flags:
    try:
        return Flags(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        problems = (problem.partition(": ") for problem in invalid("", error).problems)
        raise InputError(*(f"--{n.replace('_', '-')}: {why}" for n, _, why in problems)) from None


@dataclass(frozen=True)
class Settings:
    home: Home
    flags: Flags
    file: File
    config: Path | None
    dataset: DatasetRef
    resolver: Resolver
    roster: dict[str, NamedAgent]
    unusable: dict[str, str]
    """Remembered models whose settings no longer resolve, and why."""
    endpoints: tuple[SavedEndpoint, ...]
    judge: NamedJudge
    judge_endpoint: SavedEndpoint
    judge_is_default: bool
    prompt_edition: int
    """Of a model judge's prompt. With a file of the user's, the one that the home goes back to."""
    warnings: tuple[str, ...]
    repeats: int
    concurrency: int
    max_cost: float | None

    @property
    def policy(self) -> RetryPolicy:
        return RetryPolicy(self.file.retries, self.file.timeout_seconds)

    @property
    def chosen(self) -> list[NamedAgent]:
        """The named models, else the roster."""
        return [self.roster[key] for key in dict.fromkeys(self.flags.models) or self.roster]

    def flags_for_workers(self) -> Flags:
        """The flags under which another process gets these settings, once they are remembered."""
        # Dagster keeps these, so a URL that goes unused is left out.
        used: dict[str, Any] = {
            "drop": (),
            "repeats": self.repeats,
            "judge_base_url": self.judge_endpoint.base_url,
        }
        if self.dataset == DatasetRef(source=self.dataset.source):
            used["dataset"] = self.dataset.source
        versions = {k: a.version for k, a in self.roster.items() if isinstance(a, OutsideAgent)}
        return self.flags.model_copy(update=used | {"versions": versions})

    def drop(self, keys: Collection[str]) -> None:
        """Takes these models off the roster, and changes nothing else."""

        def change(memory: Memory) -> Memory:
            kept = [saved for saved in memory.roster or self.endpoints if saved.key not in keys]
            return memory.model_copy(update={"roster": tuple(kept)})

        self.home.remember(change)

    def remember(self, may_pin: bool = True) -> None:
        """Changes only what this command set, since another may be running on the same home."""

        def change(memory: Memory) -> Memory:
            roster = {
                endpoint.key: endpoint
                for endpoint in memory.roster
                if endpoint.key not in self.flags.drop
            }
            chosen = {agent.key for agent in self.chosen}
            roster |= {
                endpoint.key: endpoint for endpoint in self.endpoints if endpoint.key in chosen
            }
            is_pinned = not self.judge_is_default or (may_pin and not self.judge.is_free)
            judge = self.judge_endpoint if is_pinned else memory.judge
            past = [
                endpoint
                for endpoint in memory.judges.values()
                if judge and endpoint.key != judge.key
            ]
            return Memory(
                config=self.config,
                dataset=self.dataset,
                judge=judge,
                past_judges=tuple(past),
                repeats=self.repeats,
                roster=tuple(roster.values()),
            )

        self.home.keep_judge_prompt(self.prompt_edition)
        self.home.remember(change)


def load_settings(
    flags: Flags | None = None, home: Home | None = None, to_read: bool = False
) -> Settings:
    """`to_read` is for commands that only look up grades, and send nothing to the judge."""
    flags, home = flags or Flags(), home or Home()
    memory = home.recall()
    config = find_file(memory.config, flags.config)
    file, environment = read_file(config), _environment()
    given = Common(
        **{
            name: _first(*(getattr(source, name) for source in (flags, environment, file)))
            for name in Common.model_fields
        }
    )
    folder = config.parent if config else working_folder()
    edition, prompt = _prompt(file.judge_prompt, folder, home)
    resolver = Resolver(home, file, folder, prompt, flags.versions)
    roster, endpoints, unusable = _roster(flags, memory, resolver, to_read)
    judge_key = _first(given.judge, memory.judge.key if memory.judge else None)
    default = RULES_JUDGE if all(a.mark == "control" for a in roster.values()) else DEFAULT_JUDGE
    key = default if judge_key is None else judge_key
    judge, judge_endpoint, warnings = _judge(key, flags, memory.judges.get(key), resolver, to_read)
    return Settings(
        home=home,
        flags=flags,
        file=file,
        config=config,
        dataset=_dataset(flags, environment, file, config, memory),
        resolver=resolver,
        roster=roster,
        unusable=unusable,
        endpoints=endpoints,
        judge=judge,
        judge_endpoint=judge_endpoint,
        judge_is_default=judge_key is None,
        prompt_edition=edition,
        warnings=warnings,
        repeats=given.repeats or memory.repeats or 1,
        concurrency=given.concurrency or 8,
        max_cost=given.max_cost,
    )


def _prompt(named: int | str | None, folder: Path, home: Home) -> tuple[int, Prompt]:
    edition = named if isinstance(named, int) else home.judge_prompt() or editions()[-1]
    if isinstance(named, str):
        return edition, own_prompt(folder / Path(named).expanduser())
    return edition, judge_prompt(edition)


def _judge(
    key: str, flags: Flags, remembered: SavedEndpoint | None, resolver: Resolver, to_read: bool
) -> tuple[NamedJudge, SavedEndpoint, tuple[str, ...]]:
    judge, endpoint = resolver.judge(key, flags.judge_base_url, remembered)
    if flags.judge_base_url:
        unused = f"--judge-base-url is not used, since the judge is {key}."
        return judge, endpoint, () if judge.model else (unused,)
    # Named alone, OpenAI's or Anthropic's model means theirs, and not a server given long ago.
    is_native = judge.model and native_api(judge.model.id)
    if flags.judge and endpoint.base_url and is_native and not to_read:
        moved = (
            f"--judge {key} means its own API, and no longer {endpoint.base_url}. To keep that "
            "server and its grades, add --judge-base-url."
        )
        return *resolver.judge(key, None, None), (moved,)
    return judge, endpoint, ()


def _first(*values: T | None) -> T | None:
    return next((value for value in values if value is not None), None)


def _environment() -> Common:
    found = {name: os.environ.get(f"KWSB_{name.upper()}") or None for name in Common.model_fields}
    try:
        return Common.model_validate(found)
    except ValidationError as error:
        problems = (problem.partition(": ") for problem in invalid("", error).problems)
        raise InputError(*(f"KWSB_{name.upper()}: {why}" for name, _, why in problems)) from None


def _roster(
    flags: Flags, memory: Memory, resolver: Resolver, to_read: bool
) -> tuple[dict[str, NamedAgent], tuple[SavedEndpoint, ...], dict[str, str]]:
    remembered = {endpoint.key: endpoint for endpoint in memory.roster}
    if strangers := [key for key in flags.drop if key not in remembered]:
        has = listing(remembered) or "no models yet"
        raise InputError(f"--drop: {listing(strangers)} is not on the roster, which has {has}.")
    if both := [key for key in flags.drop if key in flags.models]:
        raise InputError(f"{listing(both)} is in both --models and --drop.")
    keys = [key for key in dict.fromkeys([*remembered, *flags.models]) if key not in flags.drop]
    roster, endpoints, unusable = {}, [], {}
    for key in keys or CONTROLS:
        url = flags.base_url if key in flags.models or not flags.models else None
        try:
            roster[key], endpoint = resolver.agent(key, url, remembered.get(key))
            endpoints.append(endpoint)
        except InputError as error:
            if to_read and remembered and key not in remembered:
                has = listing(remembered, 30)
                raise InputError(f"{key} is not on the roster, which has {has}.") from None
            if key in flags.models or url:
                raise
            unusable[key] = str(error)
    named = [model for key in flags.models or roster if (model := roster[key].model)]
    if flags.base_url and not named:
        raise InputError("--base-url needs a model that is served there: add --models ID.")
    if flags.base_url and not flags.models:
        _check_move(named, remembered)
    return roster, tuple(endpoints), unusable


def _check_move(moved: list[ModelSpec], remembered: dict[str, SavedEndpoint]) -> None:
    """Without --models, --base-url may only follow the one server that it named before."""
    servers = {remembered[spec.key].base_url for spec in moved}
    has_secrets = any(
        s.api_key_env or VARIABLE.search(f"{s.extra_headers}{s.extra_body}") for s in moved
    )
    if len(servers) > 1 or None in servers or has_secrets:
        raise InputError(
            f"--base-url would send {listing(spec.key for spec in moved)} there, keys included. "
            "Name the models that this server has with --models."
        )


def _dataset(
    flags: Flags, environment: Common, file: File, config: Path | None, memory: Memory
) -> DatasetRef:
    if (named := _first(flags.dataset, environment.dataset)) is not None:
        return DatasetRef(source=absolute_source(named, Path.cwd()))
    if upstream := _upstream_variables():
        return upstream
    if file.dataset is not None and config:
        return DatasetRef(source=absolute_source(file.dataset, config.parent))
    if flags.default_dataset:
        return DatasetRef(source=flags.default_dataset)
    return memory.dataset or DatasetRef(source=STARTER)


def _upstream_variables() -> DatasetRef | None:
    """As upstream has it, whatever they leave unsaid comes from its dataset on the Hub."""
    tasks, personas, repo = (
        os.environ.get(f"MULTICHANNEL_SEARCH_{name}") or None
        for name in ("DATA_DIR", "PERSONAS_DIR", "HF_REPO")
    )
    if not (tasks or personas or repo):
        return None
    tasks_dir, personas_dir = (
        Path(p).expanduser().resolve() if p else None for p in (tasks, personas)
    )
    if tasks_dir and not personas_dir and not repo:
        nearby = [
            tasks_dir,
            *([tasks_dir.parent] if (tasks_dir.parent / "personas").is_dir() else []),
        ]
        personas_dir = next((folder for folder in nearby if persona_dbs(folder)), None)
    source = f"hf:{repo.removeprefix('hf:')}" if repo else UPSTREAM
    return DatasetRef(source=source, tasks_dir=tasks_dir, personas_dir=personas_dir)

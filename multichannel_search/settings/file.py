"""kwsb.toml."""

import os
import re
import shlex
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from multichannel_search.core.errors import InputError, invalid
from multichannel_search.core.frozen import Frozen
from multichannel_search.core.plugins import ImportPath
from multichannel_search.core.reading import read_toml
from multichannel_search.models.spec import Count, Dollars, ModelOptions


def _arguments(command: Any) -> Any:
    """One string is split as a shell would split it, but no shell runs it."""
    if isinstance(command, list):
        return [str(part) if type(part) is int else part for part in command]
    return shlex.split(command) if isinstance(command, str) else command


def _version(version: Any) -> Any:
    if isinstance(version, float):
        raise ValueError("put it in quotes: as numbers, 1.1 and 1.10 would be the same version")
    return str(version) if isinstance(version, int | date) else version


def _edition_or_file(given: Any) -> int | str:
    text = str(given).strip() if type(given) in (int, float, str) else ""
    if edition := re.fullmatch(r"\+?0*([1-9]\d*)(\.0)?", text):
        return int(edition[1])
    if text and isinstance(given, str):
        return text
    raise ValueError('give an edition, such as 2, or a file, such as "judge.md"')


def _lower_keys(table: dict[str, str]) -> dict[str, str]:
    if len(lowered := {key.strip().lower(): text for key, text in table.items()}) < len(table):
        raise ValueError("one tool is given twice, in two spellings")
    return lowered


Label = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]{0,31}$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Argument = Annotated[str, Field(pattern=r"^[^\x00]*$")]
Command = Annotated[tuple[Argument, ...], Field(min_length=1), BeforeValidator(_arguments)]
STARTED_IN = "KWSB_STARTED_IN"
_NAMED_TABLES = {"models": "my-model", "agents": "my-agent"}


class Publish(Frozen):
    repo: str | None = Field(None, pattern=r"^[\w.-]+/[\w.-]+$")
    shapes: tuple[Label, ...] = ()
    difficulties: tuple[Label, ...] = ()
    """Each of these two adds to the words that a slice may be named with."""


class Schedule(Frozen):
    max_cost: Dollars | None = None


class Common(Frozen):
    """What a flag, a KWSB_ variable and the file can each set."""

    dataset: str | None = None
    judge: str | None = None
    repeats: Count | None = Field(None, le=1000)
    concurrency: Count | None = None
    max_cost: Dollars | None = None


class VariantOptions(Frozen):
    """What a model's or an agent's table may vary."""

    system_append: Text | None = None
    tool_descriptions: Annotated[dict[str, Text], AfterValidator(_lower_keys)] = {}
    search: ImportPath | None = None


class ModelTable(ModelOptions, VariantOptions):
    """[models.NAME]"""


class AgentTable(VariantOptions):
    """[agents.NAME]"""

    command: Command | None = None
    python: ImportPath | None = None
    version: Annotated[Text, BeforeValidator(_version)] | None = None
    version_command: Command | None = None
    timeout_seconds: float = Field(1800, gt=0)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.command is None) == (self.python is None):
            raise ValueError("give either `command` or `python`")
        if self.version and self.version_command:
            raise ValueError("give either `version` or `version_command`, not both")
        return self


class File(Common):
    provider_concurrency: Count | None = None
    retries: int = Field(5, ge=0)
    timeout_seconds: float = Field(600, gt=0)
    judge_prompt: Annotated[int | str | None, BeforeValidator(_edition_or_file)] = None
    max_turns: Count | None = None
    max_rollout_tokens: Count | None = None
    models: dict[str, ModelTable] = {}
    agents: dict[str, AgentTable] = {}
    publish: Publish = Publish()
    schedule: Schedule = Schedule()


def working_folder() -> Path:
    """Under `kwsb dev`, Dagster's processes run elsewhere, and this is where it was started."""
    return Path(os.environ.get(STARTED_IN) or Path.cwd())


def find_file(remembered: Path | None, named: str | None = None) -> Path | None:
    if named := named or os.environ.get("KWSB_CONFIG"):
        if not Path(named).is_file():
            raise InputError(f"{named}: KWSB_CONFIG names a file that does not exist.")
        return Path(named).absolute()
    here = [path for path in sorted(working_folder().iterdir()) if path.name.lower() == "kwsb.toml"]
    return next((path for path in (*here, remembered) if path and path.is_file()), None)


def read_file(path: Path | None) -> File:
    if path is None:
        return File()
    found = _lower(path, read_toml(path))
    for name, example in _NAMED_TABLES.items():
        tables = found.get(name, {})
        if not isinstance(tables, dict) or not all(isinstance(t, dict) for t in tables.values()):
            raise InputError(
                f"{path}: `{name}` holds tables such as [{name}.{example}]. To choose which "
                f"{name} run, use `kwsb run --models`."
            )
        found[name] = dict(_model_tables(path, tables))
    if both := found["models"].keys() & found["agents"].keys():
        raise InputError(f"{path}: {min(both)} is both a model and an agent. Rename one.")
    try:
        return File.model_validate(
            {k: v if k in _NAMED_TABLES else _lower(path, v) for k, v in found.items()}
        )
    except ValidationError as error:
        raise invalid(path, error) from None


def _lower(path: Path, table: Any) -> Any:
    if not isinstance(table, dict):
        return table
    lowered = {key.lower().replace("-", "_"): value for key, value in table.items()}
    if len(lowered) < len(table):
        raise InputError(f"{path}: one key is given twice, in two spellings.")
    return lowered


def _model_tables(path: Path, tables: dict[str, Any], prefix: str = "") -> list[tuple[str, Any]]:
    """TOML reads an unquoted [models.gpt-5.5] as the table `5` inside `gpt-5`."""
    found: list[tuple[str, Any]] = []
    for key, table in tables.items():
        inner = {
            name: value
            for name, value in (table.items() if isinstance(table, dict) else ())
            if isinstance(value, dict) and name[:1].isdigit()
        }
        found += _model_tables(path, inner, f"{prefix}{key}.")
        own = {k: v for k, v in table.items() if k not in inner} if inner else table
        if own or not inner:
            found.append((prefix + key, _lower(path, own)))
    return found

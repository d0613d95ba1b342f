"""Records named by a hash of their inputs, and sealed by a hash of their content."""

import hashlib
import json
import re
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from pydantic import BaseModel

from multichannel_search.core.errors import KwsbError
from multichannel_search.core.hashing import digest
from multichannel_search.core.writing import write_atomically
from multichannel_search.store.home import FORMAT, check_format

T = TypeVar("T", bound=BaseModel)
Inputs = dict[str, Any]

# The file is one JSON object. The seal covers the bytes of `record`, which are everything after
# this start but the closing brace.
_START = re.compile(rb'\{"format": (\d+), "sha256": "([0-9a-f]{64})", "record": ')
_VALUE = ', "value": '


class DamagedRecordError(KwsbError):
    pass


@dataclass(frozen=True)
class Record(Generic[T]):
    key: str
    digest: str
    inputs: Inputs
    run_id: str
    """The Dagster run that made it."""
    created: str
    load: Callable[[], T] = field(repr=False, compare=False)

    @cached_property
    def value(self) -> T:
        """Parsed on first use, since most callers need only the digest."""
        return self.load()


class Records(Generic[T]):
    """The records of one kind."""

    def __init__(self, folder: Path, kind: type[T]) -> None:
        self.folder = folder
        self._kind = kind
        self.aside_folder = folder.with_name(f"{folder.name}-set-aside")

    def path(self, key: str) -> Path:
        return self.folder / key[:2] / f"{key}.json"

    def __iter__(self) -> Iterator[Record[T]]:
        return filter(None, (self.get(path.stem) for path in self.folder.glob("??/*.json")))

    def get(self, key: str) -> Record[T] | None:
        """A damaged record counts as absent, so that it is made again."""
        try:
            return self.read(key)
        except (FileNotFoundError, DamagedRecordError):
            return None

    def read(self, key: str, seal: str | None = None) -> Record[T]:
        """With its seal, a record is found even after it was set aside."""
        path = self._aside(seal) if seal and self._aside(seal).exists() else self.path(key)
        return self._load(path, key)

    def ever_stored(self) -> Iterator[Record[T]]:
        """Those that were set aside too."""
        yield from self
        for path in self.aside_folder.glob("*.json"):
            with suppress(FileNotFoundError, DamagedRecordError):
                yield self._load(path, None)

    def _load(self, path: Path, wanted: str | None) -> Record[T]:
        data = path.read_bytes().rstrip()
        if start := _START.match(data):
            check_format(path, int(start[1]))
            body, seal = data[start.end() : -1], str(start[2], "ascii")
            if hashlib.sha256(body).hexdigest() == seal:
                about, value = _split(body)
                if about["inputs"] is not None and wanted in (key := digest(about["inputs"]), None):
                    return Record(
                        key, seal, load=lambda: cast(T, _parsed(self._kind, value)), **about
                    )
        raise DamagedRecordError(f"{path}: edited or torn: it does not match its seal.")

    def find(self, key: str, seal: str) -> Record[T] | None:
        """Just that record, unless it is lost or damaged."""
        try:
            return found if (found := self.read(key, seal)).digest == seal else None
        except (FileNotFoundError, DamagedRecordError):
            return None

    def put(
        self, inputs: Inputs, value: T, run_id: str, replacing: Record[T] | None = None
    ) -> Record[T]:
        key = digest(inputs)
        about: dict[str, Any] = {
            "inputs": inputs,
            "run_id": run_id,
            "created": datetime.now(UTC).isoformat(timespec="seconds"),
        }
        body = f"{json.dumps(about)[:-1]}{_VALUE}{value.model_dump_json()}}}"
        seal = hashlib.sha256(body.encode()).hexdigest()
        path = self.path(key)
        if replacing:  # Copied first, so that its key is at no time without a record.
            write_atomically(self._aside(replacing.digest), path.read_bytes())
        elif path.exists():  # Otherwise only a damaged record is written over, and it is kept.
            path.rename(path.with_suffix(f".{uuid.uuid4().hex[:8]}.damaged"))
        write_atomically(path, f'{{"format": {FORMAT}, "sha256": "{seal}", "record": {body}}}\n')
        return Record(key=key, digest=seal, load=lambda: value, **about)

    def set_aside(self, record: Record[T]) -> None:
        """Frees its key for another, and keeps it for the releases that were made from it."""
        self.aside_folder.mkdir(exist_ok=True)
        self.path(record.key).replace(self._aside(record.digest))

    def _aside(self, seal: str) -> Path:
        return self.aside_folder / f"{seal}.json"


@lru_cache(maxsize=256)
def _parsed(kind: type[BaseModel], value: bytes) -> BaseModel:
    """One run grades, counts, scans and audits the same records in turn."""
    return kind.model_validate_json(value)


def _split(body: bytes) -> tuple[dict[str, Any], bytes]:
    """What a record says about itself, and its value, which comes last."""
    cut = body.find(mark := _VALUE.encode())
    while True:
        try:
            return json.loads(body[:cut] + b"}"), body[cut + len(mark) : -1]
        except ValueError:  # That was a key among its inputs.
            if (cut := body.find(mark, cut + 1)) < 0:
                return {"inputs": None}, b""

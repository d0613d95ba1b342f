"""An agent's output: its schema, its limits, its text and its citations."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from multichannel_search.words import mentions

if TYPE_CHECKING:
    from jsonschema.protocols import Validator

MAX_OUTPUT_CHARACTERS = 20_000
MAX_CITATIONS = 40

DEFAULT_SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        "answer": {"type": "string"},
        "citations": {"type": "array", "items": {"type": "string"}},
    },
    "required": ["answer", "citations"],
}


def schema_in(request: str) -> dict[str, Any]:
    """The last JSON schema in a request, else the default. Raises ValueError on an invalid one."""
    found, position = None, 0
    while start := re.compile(r'\{\s*"').search(request, position):
        try:
            value, position = json.JSONDecoder().raw_decode(request, start.start())
        except (ValueError, RecursionError):
            # Going on would take a part of the broken schema for the whole.
            if re.search(r'"properties"\s*:', request[start.start() :]) and re.match(
                r'(\$schema|type|properties|required|title)"', request[start.end() :]
            ):
                raise ValueError("the output schema in `user` is not valid JSON") from None
            position = start.end()
            continue
        if isinstance(value.get("properties"), dict) or value.get("type") == "object":
            found = {"type": "object", "properties": {}} | value
    if found is not None and found != DEFAULT_SCHEMA:
        _validator(json.dumps(found))
    return found or DEFAULT_SCHEMA


@lru_cache(maxsize=256)
def _validator(schema_json: str) -> "Validator":
    import jsonschema
    from referencing import Registry, Resource
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    schema = json.loads(schema_json)
    kind = jsonschema.validators.validator_for(schema, jsonschema.Draft202012Validator)
    # An empty registry, so that a $ref is never fetched from the network.
    registry: Registry[Any] = Registry()
    try:
        kind.check_schema(schema)
        resolver = registry.resolver_with_root(Resource.from_contents(schema, DRAFT202012))
        for reference in re.findall(r'"\$ref": "([^"]*)"', schema_json):
            resolver.lookup(reference)
    except jsonschema.SchemaError as error:
        raise ValueError(f"the output schema in `user` is invalid: {error.message}") from None
    except Unresolvable as error:
        raise ValueError(f"the output schema in `user` does not define {error.ref}") from None
    validator: Validator = kind(schema, registry=registry)
    return validator


def output_problems(output: Any, schema: dict[str, Any], shown: Iterable[str]) -> list[str]:
    size = len(json.dumps(output, ensure_ascii=False))
    if size > MAX_OUTPUT_CHARACTERS:
        return [f"it has {size:,} characters, and the limit is {MAX_OUTPUT_CHARACTERS:,}"]
    problems = [
        f"{error.json_path}: {error.message[:300]}"
        for error in _validator(json.dumps(schema)).iter_errors(output)
    ]
    if (count := len(citations(output, shown))) > MAX_CITATIONS:
        problems.append(f"it cites {count} artifacts, and the limit is {MAX_CITATIONS}")
    return problems[:10]


def leaves(value: Any, label: str = "") -> Iterator[tuple[str, str]]:
    """Each scalar as text, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from leaves(item, f"{label} {key}".strip())
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, label)
    elif value is not None:
        yield label, value if isinstance(value, str) else json.dumps(value)


def citations(output: Any, ids: Iterable[str]) -> list[str]:
    """Those of `ids` that stand anywhere in the output as a whole token."""
    text = "\n".join(f"{label}\n{value}" for label, value in leaves(output))
    cited = []
    # Longest first, and struck out once found, so that `slack:ops:17` does not also cite `ops:17`.
    for id_ in sorted(ids, key=len, reverse=True):
        if mentions(text, id_):
            cited.append(id_)
            text = text.replace(id_, "\n")
    return sorted(cited)


def answer_text(output: Any, cited: Iterable[str]) -> str:
    """The output as lines of text, less the fields that only hold a citation."""
    ids = set(cited)
    return "\n".join(
        value if label in ("", "answer") else f"{label}: {value}"
        for label, value in leaves(output)
        if value.strip() and value.strip() not in ids
    )

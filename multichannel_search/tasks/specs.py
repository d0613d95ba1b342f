"""Reading task specs in upstream's form."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from multichannel_search.core.errors import InputError
from multichannel_search.core.reading import parse_json, read_text
from multichannel_search.tasks.output import leaves, schema_in
from multichannel_search.tasks.parts import evidence_id, keys_of, listed, text_at, unpacked
from multichannel_search.tasks.task import Claim, Task
from multichannel_search.tasks.typed_specs import typed_parts

MAX_SPEC_CHARACTERS = 2_000_000
MAX_CLAIMS = 100

CLAIM_KEYS = ("rubric_claims", "expected_claims", "gold_answer")
_TEXT_KEYS = ("text", "claim", "claim_text", "statement", "fact", "description", "content")


@dataclass
class Specs:
    tasks: list[Task] = field(default_factory=list)
    """Their `persona` is empty unless the spec gives it, and their evidence is as written."""
    problems: list[str] = field(default_factory=list)


def task_files(folder: Path) -> list[Path]:
    """`tasks/*.json`, else `tasks.jsonl`, else the files of a folder that is `tasks/` itself."""
    entries = _entries(folder)
    if (inner := entries.get("tasks")) and inner.is_dir() and (files := task_files(inner)):
        return files
    if folder.name.lower() != "tasks" and "tasks.jsonl" in entries:
        return [entries["tasks.jsonl"]]
    files = [path for name, path in entries.items() if name.endswith(".json")]
    return files or [path for name, path in entries.items() if name == "tasks.jsonl"]


def _entries(folder: Path) -> dict[str, Path]:
    entries: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if (other := entries.setdefault(path.name.lower(), path)) != path:
            raise InputError(f"{path} and {other.name} differ only in case. Rename one.")
    return entries


def read_specs(files: list[Path]) -> Specs:
    specs = Specs()
    sources: dict[str, str] = {}
    for path in files:
        try:
            for source, text, default_id in _documents(path):
                try:
                    task = parse_task(source, text, default_id)
                except ValueError as error:
                    specs.problems.append(f"{source}: {error}.")
                    continue
                if (first := sources.setdefault(task.id, source)) == source:
                    specs.tasks.append(task)
                else:
                    specs.problems.append(f"{source}: the id {task.id} is also used by {first}.")
        except InputError as error:
            specs.problems.extend(error.problems)
    specs.tasks.sort(key=lambda task: task.id)
    return specs


def _documents(path: Path) -> Iterator[tuple[str, str, str]]:
    text = read_text(path)
    if path.suffix.lower() == ".json":
        yield str(path), text, path.stem
        return
    for number, line in enumerate(text.split("\n"), 1):
        # Joining files with `cat` leaves their byte order marks at the starts of lines.
        if line := line.lstrip("\ufeff").strip():
            yield f"{path}, line {number}", line, ""


def parse_task(source: str, text: str, default_id: str) -> Task:
    if len(text) > MAX_SPEC_CHARACTERS:
        raise ValueError(f"longer than the limit of {MAX_SPEC_CHARACTERS:,} characters")
    try:
        spec = parse_json(text)
    except ValueError as error:
        raise ValueError(f"not valid JSON: {_why_not_json(text.strip()) or error}") from None
    fields = keys_of(spec, "a task")
    truth = fields | keys_of(unpacked(fields.get("ground_truth") or {}), "`ground_truth`")
    task_id = text_at(fields, "task_id") or text_at(fields, "id") or default_id
    if not task_id:
        raise ValueError("`task_id` is missing")
    if not (user := text_at(fields, "user", numbers=False)):
        raise ValueError("`user`, the request, is missing or empty")
    given = listed(unpacked(truth.get("source_artifact_ids")) or [])
    evidence = tuple(dict.fromkeys(map(evidence_id, given)))
    # With claims, a task is prose whatever other keys it has.
    if truth.get("fields") and not any(truth.get(key) for key in CLAIM_KEYS):
        graded = typed_parts(truth, evidence)
    else:
        graded = {"output_schema": schema_in(user), "claims": _claims(truth), "evidence": evidence}
    return Task(
        id=task_id,
        persona=text_at(fields, "persona"),
        system=text_at(fields, "system", numbers=False),
        user=user,
        **graded,
        shape=text_at(truth, "shape").lower() or None,
        difficulty=text_at(truth, "difficulty").lower() or None,
        spec=spec,
        source=source,
    )


def _why_not_json(text: str) -> str:
    """For the usual slips, which the parser reports only as an unexpected character."""
    if not text:
        return "the file is empty"
    if text.startswith("```"):
        return "remove the Markdown fence"
    if text.startswith(("#", "//", "/*")):
        return "JSON has no comments"
    return "tasks.jsonl holds one whole task on each line" if text in ("[", "{") else ""


def _claims(truth: dict[str, Any]) -> tuple[Claim, ...]:
    for key in CLAIM_KEYS:
        value = unpacked(truth.get(key))
        if value in (None, [], {}) or (isinstance(value, str) and not value.strip()):
            continue
        items = listed(value)
        if len(items) > MAX_CLAIMS:
            raise ValueError(f"`{key}` has more than the limit of {MAX_CLAIMS} claims")
        return tuple(_claim(item, key, number) for number, item in enumerate(items, 1))
    raise ValueError(f"no claims: `ground_truth` needs one of {', '.join(CLAIM_KEYS)}, or `fields`")


def _claim(item: Any, key: str, number: int) -> Claim:
    fields = keys_of(item, "a claim") if isinstance(item, dict) else {"text": item}
    text = next((fields[k] for k in _TEXT_KEYS if isinstance(fields.get(k), str)), "").strip()
    is_gold = key == "gold_answer"
    if text and not (is_gold and fields.keys() - {*_TEXT_KEYS, "id", "values", "superseded"}):
        return Claim(
            text=text,
            values=spellings(fields.get("values"), f"`values` of claim {number}"),
            superseded=spellings(fields.get("superseded"), f"`superseded` of claim {number}"),
        )
    if is_gold and (parts := [(k, v) for k, v in leaves(item) if v.strip()]):
        return Claim(
            text="; ".join(f"{label}: {value}" if label else value for label, value in parts),
            values=tuple((value,) for _, value in parts if len(value.split()) <= 4),
        )
    raise ValueError(f"claim {number} of `{key}` must be a string, or an object with `text`")


def spellings(given: Any, what: str) -> tuple[tuple[str, ...], ...]:
    """A claim's `values` or `superseded`."""
    values = list(given.values()) if isinstance(given, dict) else listed(given)
    groups = [] if given is None else [listed(value) for value in values]
    for group in groups:
        if not group or not all(type(s) in (str, int, float) and str(s).strip() for s in group):
            shown = json.dumps(["$48,200", ["Dana Whitlock", "Dana"]])
            raise ValueError(f"{what} must be a list such as {shown}")
    return tuple(tuple(map(str, group)) for group in groups)

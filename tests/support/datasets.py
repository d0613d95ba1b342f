"""A tiny invented dataset: two personas and six tasks, each with two claims."""

import json
import sqlite3
from contextlib import closing

from multichannel_search.worlds.build import serve

PROJECTS = ["Alder", "Birch", "Cedar", "Dogwood", "Elm", "Fir"]
LEADS = ["Ines Varga", "Tomas Lindqvist", "Noor Haddad", "Kofi Mensah", "Yara Quint", "Ravi Dunne"]
CANARY = "STORY-ONLY-TEXT"


def persona_of(n):
    return "ada" if n < 3 else "bo"


def task_id(n):
    return f"{persona_of(n)}-{PROJECTS[n].lower()}"


def mail_surface(n):
    return "outlook" if n < 3 else "gmail"


def budget_claim(n):
    return f"The {PROJECTS[n]} budget is ${n + 1}1,500."


def lead_claim(n):
    return f"{LEADS[n]} leads {PROJECTS[n]}."


def write_db(path, **tables):
    """Each table is a list of rows, as dicts."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA synchronous = OFF")
        for table, rows in tables.items():
            columns = list(dict.fromkeys(name for row in rows for name in row))
            db.execute(f"CREATE TABLE {table} ({', '.join(f'[{c}]' for c in columns)})")
            db.executemany(
                f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})",
                [[row.get(name) for name in columns] for row in rows],
            )
    return path


def change_db(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def change_task(folder, n, change):
    path = folder / "tasks" / f"{task_id(n)}.json"
    spec = json.loads(path.read_text())
    change(spec)
    path.write_text(json.dumps(spec))


def mail(id_, body="Hello.", **columns):
    return {
        "id": id_,
        "from": "sam@x.example",
        "date": "2026-03-02T09:00:00Z",
        "body": body,
    } | columns


def world_of(folder, **tables):
    return serve(write_db(folder / "p.db", **tables), folder, folder / "worlds")


def make_dataset(folder):
    for first in (0, 3):
        numbers = range(first, first + 3)
        write_db(
            folder / "personas" / f"{persona_of(first)}.db",
            **{
                f"{mail_surface(first)}__messages": [
                    mail(f"mail-{n}", budget_claim(n), subject="Numbers", story_note=CANARY)
                    for n in numbers
                ]
            },
            slack__messages=[
                {
                    "id": f"chat-{n}",
                    "channel": "team",
                    "user": "Sam",
                    "ts": f"177244200{n}.000100",
                    "text": lead_claim(n),
                }
                for n in numbers
            ],
            narrative_events=[{"id": "n1", "summary": CANARY}],
        )
    (folder / "tasks").mkdir()
    for n, project in enumerate(PROJECTS):
        spec = {
            "task_id": task_id(n),
            "shape": "multi_hop_chain",
            "system": "You are a chief of staff.",
            "user": f"Where are we on {project}?",
            "ground_truth": {
                "rubric_claims": [budget_claim(n), lead_claim(n)],
                "source_artifact_ids": [f"mail-{n}", f"chat-{n}"],
            },
        }
        (folder / "tasks" / f"{task_id(n)}.json").write_text(json.dumps(spec))
    return folder

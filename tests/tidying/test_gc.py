"""kwsb gc."""

import pytest

from multichannel_search.core.hashing import folder_digests
from multichannel_search.runner.redo import set_aside
from multichannel_search.store.home import Home
from multichannel_search.store.locks import in_use
from tests.support.datasets import change_db
from tests.support.running import configure, evaluate, open_bench, publish

MODEL, OTHER = "gpt-5.5", "gpt-5.4"


@pytest.fixture
def used(dataset, provider):
    results = evaluate(dataset, models=[MODEL, OTHER])
    publish()
    provider.take()
    return results


def freed(report):
    return {line["what"]: line["freed_files"] for line in report["holds"] if line["freed_files"]}


def test_it_frees_what_is_free_to_make_and_nothing_is_paid_again(used, command, provider, home):
    (home / "store/rollouts" / f".{'a' * 32}.tmp").write_text("torn")
    before = folder_digests(home)
    planned = command("gc", "--dry-run", "--json")
    assert folder_digests(home) == before
    files = [path for path in home.rglob("*") if path.is_file()]
    assert sum(line["bytes"] for line in planned["holds"]) == sum(p.stat().st_size for p in files)
    done = command("gc", "--json")
    assert freed(done) == freed(planned)
    assert freed(done).keys() == {"caches", "stale locks", "half-written files"}
    gone = before.keys() - folder_digests(home).keys()
    assert {path.parts[0] for path in gone} == {"cache", "locks"}
    assert freed(command("gc", "--json")) == {}
    assert (evaluate(), provider.requests) == (used, [])
    command("audit")


@pytest.mark.slow
def test_a_bundled_dataset_is_built_again(command, home):
    tasks = command("tasks", "--json")
    command("gc")
    assert list(home.glob("cache/datasets/*")) == []
    assert command("tasks", "--json") == tasks


def test_an_edit_of_the_dataset_is_still_no_upgrade(used, command, dataset):
    command("gc")
    row = "'extra', 'sam@x.example', '2026-03-01T09:00:00Z', 'Unseen.'"
    statement = f'INSERT INTO outlook__messages (id, "from", date, body) VALUES ({row})'
    change_db(dataset / "personas/ada.db", statement)
    assert [row["status"] for row in command("results", "--json")[:3]] == ["not_run"] * 3


@pytest.mark.parametrize("work", [in_use, lambda home: home.lock("work/abc")])
def test_nothing_is_freed_under_a_run(used, command, work):
    with work(Home()):
        report = command("gc", "--json")
        assert (report["is_busy"], freed(report)) == (True, {})
        assert "A run is at work" in command("gc", "--delete", "set-aside", code=1)


def test_paid_records_go_only_when_named_and_never_while_published(used, command):
    bench = open_bench()
    set_aside(bench, bench.settings.roster[MODEL])
    evaluate(drop=[OTHER])
    both = ("gc", "--delete", "set-aside", "off-roster", "--json")
    assert freed(command(*both)).keys() == {"caches", "stale locks"}
    publish()
    assert freed(command("gc", "--json")).keys() == {"caches", "stale locks"}
    assert freed(command(*both, "--dry-run"))["grades"] == 12
    found = freed(command("gc", "--delete", "off-roster", "--json"))
    assert (found["rollouts"], found["grades"], "rollouts that were set aside" in found) == (
        6,
        6,
        False,
    )
    assert freed(command(*both))["rollouts that were set aside"] == 6
    command("audit")
    first = command("history", "--json")[0]["release"]
    assert command("compare", MODEL, "--against", first, "--json")["n_tasks"] == 6


def test_a_roster_in_doubt_deletes_nothing(dataset, command):
    configure('[agents.acme]\ncommand = ["true"]\nversion = "1"')
    open_bench(dataset, models=["acme"]).settings.remember()
    configure("")
    assert "roster is in doubt" in command("gc", "--delete", "off-roster", code=2)


def test_it_never_leaves_the_home(used, command, home, tmp_path, monkeypatch):
    (outside := tmp_path / "mine/cache").mkdir(parents=True)
    (outside / "notes.txt").write_text("Mine.")
    (home / "cache/link").symlink_to(outside)
    command("gc")
    monkeypatch.setenv("KWSB_HOME", str(outside.parent))
    assert "no home here" in command("gc", code=2)
    assert (outside / "notes.txt").exists()


@pytest.mark.parametrize(
    "words", [["audit"], ["view", "--export", "site"], ["labels"], ["publish", "a/b", "--dry-run"]]
)
def test_commands_take_a_dataset_that_has_moved(used, command, dataset, words):
    moved = dataset.rename(dataset.with_name("moved"))
    command(*words, "--dataset", moved)

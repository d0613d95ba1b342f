"""In Chromium: each link opens what it was meant to. The agents are scripts."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from multichannel_search.viewer.export import export
from tests.support import scripts
from tests.support.datasets import change_db, write_db
from tests.support.running import open_bench
from tests.support.viewing import AGENT, NOTHING, ORACLE, evaluate


@pytest.fixture
def second_repeat_has_no_output(dataset, provider):
    begun = Counter()

    def agent(request):
        project = scripts.project_of(request)
        begun[project] += request.turn == 0
        return scripts.Say("Hmm.") if begun[project] == 2 else scripts.half_right(request)

    provider.agent = agent
    evaluate(dataset, models=[AGENT, ORACLE], judge="rules", repeats=3, concurrency=1)


def test_a_cell_opens_the_repeat_that_it_speaks_of(page, serve, second_repeat_has_no_output):
    url, repeat = serve(), page.get_by_label("Repeat", exact=True)
    page.goto(url)
    page.get_by_role("link", name=re.compile("^No output")).click()
    page.locator(".heat a.reward").nth(2).click()  # Its repeat 0 also scores 0, but has an answer.
    expect(page.locator(".verdict .cause")).to_have_text(["No output"] * 2)
    page.keyboard.press("j")
    expect(page.locator("h1")).to_contain_text("Dogwood")
    expect(repeat).to_have_value("1")
    page.goto(f"{url}/#/tasks?model={AGENT}")
    page.locator(".heat a.reward").first.click()
    expect(repeat).to_have_value("1")
    page.go_back()
    page.get_by_role("link", name="Repeat 2: 1.00").first.click()
    expect(repeat).to_have_value("2")
    expect(page.locator(".credit")).to_have_count(2)
    page.goto(f"{url}/#/compare?a={ORACLE}&b={AGENT}")
    page.get_by_role("link", name="Where are we on Alder?").click()
    expect(page.locator(".claims thead .reward")).to_have_text(["1.00", "0.00"])


@pytest.mark.parametrize("way", ["by its title", "by an address with no model"])
def test_a_tasks_link_shows_the_same_model_after_the_next_run(page, serve, dataset, provider, way):
    evaluate(dataset, models=[NOTHING], judge="rules")
    url = serve()
    if way == "by its title":
        page.goto(f"{url}/#/tasks")
        title = page.get_by_role("link", name="Where are we on Alder?")
        assert "model=baseline" in title.get_attribute("href")
        title.click()
    else:
        page.goto(f"{url}/#/task?id=ada-alder")
    expect(page.locator(".chip[aria-current]")).to_contain_text(NOTHING)
    evaluate(models=[AGENT])
    page.reload()
    expect(page.locator(".chip")).to_have_count(2)
    expect(page.locator(".chip[aria-current]")).to_contain_text(NOTHING)


def test_compare_gives_the_commands_verdict_and_keeps_its_order(page, serve, results, command):
    gap = command("compare", AGENT, ORACLE, "--json")
    page.goto(f"{serve()}/#/compare")
    figures = f"{gap['difference']:+.3f} ({gap['ci_low']:+.3f} to {gap['ci_high']:+.3f})"
    expect(page.locator(".paired")).to_contain_text(f"{figures} {ORACLE} has the higher")
    order = page.locator("tbody th.task a").all_text_contents()
    assert order != sorted(order)
    page.locator("tbody th.task a").first.click()
    for number, question in enumerate(order, 1):
        expect(page.locator("h1")).to_have_text(question)
        expect(page.locator(".steps")).to_contain_text(f"{number} of 6")
        page.keyboard.press("j")
    page.locator(".crumbs").get_by_role("link", name="Compare").click()
    expect(page.locator("tbody th.task a")).to_have_text(order)


@pytest.mark.parametrize("way", ["served", "exported"])
def test_attachments_hits_and_threads_open(page, serve, dataset, provider, tmp_path, way):
    db, odd_id = dataset / "personas/ada.db", "é/" * 90
    file = {"id": odd_id, "message_id": "mail-0", "filename": "plan.txt", "content": b"The plan."}
    write_db(db, outlook__attachments=[file])
    change_db(db, "ALTER TABLE slack__messages ADD thread_ts")
    change_db(db, "UPDATE slack__messages SET thread_ts = '1772441000.000100' WHERE id = 'chat-0'")
    root = "'root', 'team', 'Kim', '1772441000.000100', 'Who has it?', '1772441000.000100'"
    change_db(db, f"INSERT INTO slack__messages VALUES ({root})")
    everything = scripts.Say(calls=[("outlook__search", {"query": "budget"})])
    provider.agent = lambda request: scripts.output("No idea.") if request.turn else everything
    evaluate(dataset, models=[AGENT], judge="rules")
    site = serve() if way == "served" else export(open_bench(), tmp_path / "site").parent.as_uri()
    text = page.locator("#drawer .artifact > .text")

    page.goto(f"{site}/index.html#/task?id=ada-alder&tab=evidence")
    page.get_by_role("link", name="plan.txt").click()
    expect(text).to_have_text("The plan.")
    page.reload()
    page.locator("#drawer").get_by_role("link", name="Numbers").click()
    expect(text).to_contain_text("The Alder budget")
    page.keyboard.press("Escape")

    page.get_by_text("Thread of 2 messages").click()
    page.get_by_role("link", name=re.compile("^Kim")).click()
    expect(text).to_have_text("Who has it?")
    page.keyboard.press("Escape")
    expect(page.locator("#drawer")).to_be_hidden()

    page.keyboard.press("3")
    page.get_by_role("button", name="Expand all").click()
    page.get_by_role("link", name="Open mail-2").click()
    expect(text).to_contain_text("The Cedar budget")

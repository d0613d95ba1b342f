"""The viewer in real Chromium. The agents are scripts."""

import re

import pytest
from playwright.sync_api import expect

from multichannel_search.adapters.mcp_session import Session
from multichannel_search.adapters.recording import recording
from multichannel_search.results.scores import score
from multichannel_search.viewer.export import export
from tests.support import scripts
from tests.support.datasets import budget_claim, change_db, change_task, lead_claim
from tests.support.provider import error
from tests.support.running import configure, open_bench
from tests.support.viewing import AGENT, NOTHING, ORACLE, evaluate

MARKUP = '<img src=x onerror="window.hit=1"></script><script>window.hit=1</script><b>bold</b>'


def loaded(page, kind):
    return [url for url in page.requested if f"/data/{kind}/" in url]


@pytest.mark.parametrize("way", ["served", "exported"])
def test_from_the_leaderboard_to_a_task_a_claim_and_its_evidence(
    page, serve, results, tmp_path, way
):
    if way == "served":
        root = serve()
    else:
        root = export(open_bench(), tmp_path / "site").parent.as_uri()
        page.context.set_offline(True)
    page.goto(f"{root}/index.html")
    board = page.locator("table.board").first
    expect(board.get_by_role("link")).to_have_text([ORACLE, AGENT, NOTHING])
    estimate = score(r for r in results if r.model == AGENT)
    row = board.get_by_role("row").filter(has_text=AGENT)
    expect(row).to_contain_text(f"0.500{estimate.ci_low:.2f} – {estimate.ci_high:.2f}")
    expect(row).to_contain_text("33.3%")

    board.get_by_role("link", name=AGENT).click()
    expect(page.locator(".heat td")).to_have_text(["1.00", "0.50", "0.00"] * 2)
    assert loaded(page, "rollouts") == loaded(page, "tasks") == []
    page.get_by_role("link", name="Where are we on Birch?").click()
    won = page.get_by_role("row").filter(has_text=budget_claim(1))
    lost = page.get_by_role("row").filter(has_text=lead_claim(1))
    expect(won.locator(".credit")).to_be_visible()
    expect(lost).to_contain_text("Read but not conveyed")
    verdicts = open_bench().store.grades.read(results[1].grade.key).value.verdicts
    expect(page.locator(".reason")).to_have_text([verdict.reason for verdict in verdicts])

    won.get_by_role("link", name="Numbers").click()
    expect(page.locator("#drawer .text")).to_have_text(budget_claim(1))
    page.reload()
    expect(page.locator("#drawer .text")).to_have_text(budget_claim(1))
    page.keyboard.press("Escape")
    won.get_by_role("link", name="first seen at turn 1").click()
    expect(page.locator(".turn")).to_have_count(3)
    expect(page.locator("[data-target] h3")).to_have_text("Turn 1")
    expect(page.locator("[data-sought]")).to_contain_text(budget_claim(1))
    expect(page.locator("[data-sought]")).to_be_in_viewport()

    page.get_by_role("link", name=re.compile("^Evidence")).click()
    expect(page.locator("main .artifact .text")).to_have_text([budget_claim(1), lead_claim(1)])
    dots = page.locator(".timeline .dot")
    assert dots.first.bounding_box()["x"] < dots.last.bounding_box()["x"]
    colours = dots.evaluate_all("dots => dots.map(d => getComputedStyle(d).backgroundColor)")
    assert len(set(colours)) == 2
    assert len(set(loaded(page, "rollouts"))) == 1
    assert all(url.startswith(root) for url in page.requested)


def test_markup_is_shown_as_text(page, serve, dataset, provider):
    def agent(request):
        if request.turn == 0:
            calls = [("outlook__read", {"id": "mail-0"}), ("slack__read", {"id": MARKUP})]
            return scripts.Say(MARKUP, calls, reasoning=MARKUP)
        return scripts.output(MARKUP, "mail-0")

    def mark_up(spec):
        spec |= {"task_id": f"ada/{MARKUP}?a=1&b#c", "user": f"Alder {MARKUP}", "system": MARKUP}
        spec["ground_truth"]["rubric_claims"] = [MARKUP]

    # An HTML mail is read as text, so these entities reach the viewer as angle brackets.
    body = f"<html><body><p>🙂 {MARKUP.replace('<', '&lt;')}</p></body></html>"
    change = f"UPDATE outlook__messages SET body = '{body}', subject = '{MARKUP}'"
    change_db(dataset / "personas" / "ada.db", change)
    change_task(dataset, 0, mark_up)
    provider.agent = agent
    evaluate(dataset, models=[AGENT], judge="rules")
    page.goto(f"{serve()}/#/tasks")
    page.get_by_role("link", name=f"Alder {MARKUP}").click()
    places = {
        "1": ["h1", ".claim", ".answer .text", ".artifact-link"],
        "2": [".artifact h3", ".artifact .text", ".fields"],
        "3": [".reasoning", ".turn > .text:not(.reasoning)", ".arguments", ".shown"],
        "4": [".padded .text"],
    }
    for key, selectors in places.items():
        page.keyboard.press(key)
        for selector in selectors:
            expect(page.locator(selector).filter(has_text=MARKUP).first).to_be_attached()
        expect(page.locator("main :is(img, script, b)")).to_have_count(0)
    assert page.evaluate("window.hit") is None


def test_search_and_filters_narrow_the_tasks_and_survive_a_reload(page, serve, results, dataset):
    change_task(dataset, 2, lambda spec: spec.update(difficulty="hard"))
    change_task(dataset, 3, lambda spec: spec.update(shape="thread_synthesis"))
    page.goto(f"{serve()}/#/tasks")
    tasks = page.locator("tbody th.task a")
    page.get_by_label("Model", exact=True).select_option(AGENT)
    page.get_by_label("Cause of failure").select_option(label="Read but not conveyed")
    expect(tasks).to_contain_text(["Birch", "Cedar", "Elm", "Fir"])
    expect(tasks).to_have_count(4)
    page.get_by_label("Persona").select_option("bo")
    page.get_by_label("Order").select_option("lowest")
    page.reload()
    expect(tasks).to_have_text([re.compile("Fir"), re.compile("Elm")])
    page.get_by_label("Search").fill("YÁRA leads")
    expect(tasks).to_have_text([re.compile("Elm")])
    page.get_by_label("Search").fill("no such words")
    page.get_by_role("link", name="Clear the search and filters").click()
    expect(tasks).to_have_count(6)
    page.get_by_label("Shape").select_option("multi_hop_chain")
    expect(tasks).to_have_count(5)
    page.get_by_label("Difficulty").select_option("hard")
    expect(tasks).to_have_text([re.compile("Cedar")])


def test_two_models_side_by_side(page, serve, results):
    page.goto(f"{serve()}/#/compare")
    expect(page.get_by_role("status")).to_have_text(
        "A is ahead on 0 tasks, B on 4, and 2 are level."
    )
    page.locator("tbody th.task a").first.click()
    expect(page.locator("h1")).to_contain_text("Cedar")
    expect(page.locator(".claims thead .reward")).to_have_text(["0.00", "1.00"])
    page.locator(".verdict").nth(1).get_by_role("link", name="first seen").click()
    traces = page.locator(".trace")
    expect(traces.locator("h2")).to_contain_text([AGENT, ORACLE])
    expect(traces.last.locator("[data-sought]")).to_be_visible()
    expect(traces.first.locator("[data-target]")).to_have_count(0)


def test_it_works_by_keyboard_in_a_narrow_dark_window(page, serve, results):
    page.set_viewport_size({"width": 360, "height": 640})
    page.emulate_media(color_scheme="dark")
    page.goto(serve())

    def press(*keys, then):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator(then).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360

    press(then=".board")
    press("c", then=".pairs")
    press("t", then=".heat")
    press("/", then="#search:focus")
    page.locator("tbody th.task a").first.focus()
    press("ArrowDown", "ArrowRight", "Enter", then=f".chip[aria-current]:has-text('{ORACLE}')")
    press("j", then="h1:has-text('Cedar')")
    press("n", then=f".chip[aria-current]:has-text('{AGENT}')")
    press("2", then=".timeline")
    press("3", then=".turn")
    press("?", then="#keys")
    page.keyboard.press("Escape")

    def background():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    dark = background()
    page.get_by_role("button", name="Theme").click()
    page.reload()
    assert background() != dark


def test_failures_and_repeats_are_shown_and_never_scored(page, serve, dataset, provider):
    def agent(request):
        project = scripts.project_of(request)
        if project == 0:
            return error(500, "The server is on fire")
        return scripts.Say("Hmm.") if project == 2 else scripts.half_right(request)

    provider.agent = agent
    configure("retries = 0")
    tasks = ["ada-alder", "ada-birch", "ada-cedar"]
    evaluate(dataset, models=[AGENT], judge="rules", repeats=2, tasks=tasks)
    page.goto(serve())
    expect(page.locator(".waiting .counts")).to_have_text("4 graded, 6 not run, 2 failed to run")
    expect(page.locator(".waiting .why")).to_contain_text("The server is on fire")
    expect(page.locator(".board")).to_have_count(0)
    page.keyboard.press("t")
    expect(page.locator(".heat td")).to_have_text(["failed", "0.50", "0.00", "–", "–", "–"])
    page.get_by_text("failed", exact=True).click()
    expect(page.locator(".notice")).to_contain_text("The server is on fire")
    page.keyboard.press("j")
    expect(page.locator(".credit")).to_have_count(1)
    page.get_by_label("Repeat").select_option("1")
    expect(page).to_have_url(re.compile("repeat=1"))
    page.keyboard.press("j")
    expect(page.locator(".verdict .cause")).to_have_text(["No output"] * 2)
    assert [url.partition(".js")[0][-1] for url in loaded(page, "rollouts")] == list("0010")


def test_an_external_agent_is_marked_and_its_cost_is_unknown(page, serve, dataset):
    bench = open_bench(dataset)
    with recording(bench, bench.tasks[0], "my-agent") as kept:
        Session(bench.tasks[0], bench.dataset.world("ada"), kept, print).give_up()
    evaluate(models=["my-agent"], judge="rules", tasks=["ada-alder"])
    page.goto(f"{serve()}/#/task?id=ada-alder&tab=trace")
    expect(page.locator(".trace h2")).to_contain_text("external")
    expect(page.locator(".trace")).to_contain_text("cost unknown")
    page.keyboard.press("j")
    expect(page.locator(".notice")).to_contain_text("kwsb mcp --record-as")


def test_an_empty_home_shows_its_tasks_and_a_reload_shows_new_results(page, serve, dataset):
    url = serve(dataset)
    page.goto(url)
    page.get_by_role("link", name="browse the tasks").click()
    page.get_by_role("link", name="Where are we on Fir?").click()
    expect(page.locator(".claim")).to_contain_text([budget_claim(5), lead_claim(5)])
    expect(page.locator(".notice")).to_contain_text("not run")
    for address, title in {
        "compare": "This needs two models with results",
        "task?id=gone": "No such task",
        "task?id=bo-fir&model=gone": "No such model",
        "task?id=bo-fir&repeat=7": "No such repeat",
        "constructor": "No such page",
    }.items():
        page.goto(f"{url}/#/{address}")
        expect(page.locator(".empty h2")).to_have_text(title)
    evaluate(dataset, models=[ORACLE])
    page.keyboard.press("l")
    page.reload()
    expect(page.locator(".board .model").first).to_contain_text(f"{ORACLE}control")
    (dataset / "tasks" / "bo-fir.json").write_text("{")
    page.reload()
    expect(page.locator(".empty")).to_contain_text("bo-fir.json")


def test_evidence_on_a_surface_from_a_map_file_is_on_the_timeline(page, serve, dataset):
    change_db(
        dataset / "personas/ada.db",
        "CREATE TABLE jira__issues AS SELECT 'OPS-1' id, 'Wet.' body, '2026-03-05' date",
    )
    (dataset / "personas/ada.map.toml").write_text(
        '[jira__issues]\nkind = "record"\nsurface = "tickets"'
    )
    change_task(
        dataset, 0, lambda spec: spec["ground_truth"]["source_artifact_ids"].append("OPS-1")
    )
    evaluate(dataset, models=[ORACLE], judge="rules")
    page.goto(f"{serve()}/#/task?id=ada-alder&tab=evidence")
    expect(page.locator(".timeline .dot")).to_have_count(3)
    expect(page.locator(".timeline")).to_contain_text("tickets")

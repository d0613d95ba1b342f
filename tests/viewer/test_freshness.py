"""In Chromium: a page keeps to one state of the home, and says what is under way."""

import threading
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from multichannel_search.viewer.export import export
from tests.support import running, scripts
from tests.support.datasets import budget_claim, change_task, lead_claim
from tests.support.running import configure, open_bench
from tests.support.viewing import AGENT, evaluate


def rewrite_a_claim(dataset):
    change_task(dataset, 0, lambda spec: spec["ground_truth"].update(rubric_claims=["It rains."]))
    evaluate()


def test_an_open_page_keeps_its_state_and_offers_to_reload(page, serve, results, dataset):
    url = serve()
    page.goto(f"{url}/#/tasks?model={AGENT}")
    page.get_by_role("link", name="Where are we on Birch?").click()
    page.wait_for_load_state("networkidle")
    expect(page.locator("#news")).to_be_hidden()
    rewrite_a_claim(dataset)
    page.context.new_page().goto(url)  # Another tab makes the server read the home again.
    page.bring_to_front()
    page.keyboard.press("k")
    expect(page.locator(".claim")).to_contain_text([budget_claim(0), lead_claim(0)])
    expect(page.locator(".credit")).to_have_count(2)
    page.locator("#news").get_by_role("button", name="Reload").click()
    expect(page.locator(".claim")).to_contain_text(["It rains."])
    expect(page.locator(".credit")).to_have_count(0)
    expect(page.locator("#news")).to_be_hidden()


def test_a_page_refuses_the_data_of_a_newer_export(page, results, dataset, tmp_path):
    page.goto(f"{export(open_bench(), tmp_path / 'site').as_uri()}#/tasks")
    title = page.get_by_role("link", name="Where are we on Alder?")
    expect(title).to_be_visible()
    rewrite_a_claim(dataset)
    export(open_bench(), tmp_path / "site")
    title.click()
    expect(page.locator(".empty")).to_contain_text("results have changed")
    page.locator(".empty").get_by_role("button", name="Reload").click()
    expect(page.locator(".claim")).to_contain_text(["It rains."])


def test_a_rollout_in_flight_says_so(page, serve, dataset, provider):
    asked, may_answer = threading.Event(), threading.Event()

    def slow(request):
        asked.set()
        may_answer.wait(60)
        return scripts.half_right(request)

    provider.agent = slow
    with ThreadPoolExecutor(1) as pool:
        pool.submit(running.evaluate, dataset, models=[AGENT], judge="rules", concurrency=1)
        try:
            assert asked.wait(60)
            page.goto(serve())
            expect(page.locator(".waiting .counts")).to_have_text("1 running now, 5 not run")
            expect(page.locator(".waiting .why")).to_have_text("A run is at work on it.")
            page.keyboard.press("t")
            page.get_by_text("running", exact=True).click()
            expect(page.locator(".notice")).to_contain_text("running now")
        finally:
            may_answer.set()
    page.keyboard.press("l")
    page.locator("#news").get_by_role("button", name="Reload").click()
    expect(page.locator(".board").first).to_contain_text("0.500")


def test_every_unranked_model_gives_its_reason(page, serve, results):
    configure('[agents.acme]\ncommand = ["true"]\nversion = "1"')
    open_bench(models=["acme"]).settings.remember()
    configure(f'[models."{AGENT}"]\nmax_turns = 9')
    page.goto(serve())
    expect(page.locator(".waiting .why")).to_contain_text(["Limits changed.", "no [agents.acme]"])

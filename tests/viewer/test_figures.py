"""In Chromium: the leaderboard's figures and charts. The agents are scripts."""

from pathlib import Path

from playwright.sync_api import expect

from multichannel_search.calibration.review import items
from multichannel_search.results.formatting import as_percent, as_score
from tests.support import scripts
from tests.support.datasets import budget_claim, change_task, lead_claim
from tests.support.running import configure, open_bench, publish, published
from tests.support.viewing import AGENT, ORACLE, evaluate


def heights(page, chart):
    circles = page.locator(f"[data-chart={chart}] circle")
    return circles.evaluate_all("all => all.map(c => [c.cx.baseVal.value, c.cy.baseVal.value])")


def test_a_score_near_one_is_shown_as_it_is_published(page, serve, dataset, provider, home):
    for n in range(6):
        claims = [budget_claim(n)] * 32 + [budget_claim(n) if n else "It rains."]
        change_task(dataset, n, lambda s, c=claims: s["ground_truth"].update(rubric_claims=c))
    provider.agent = lambda r: (
        scripts.half_right(r)
        if r.turn < 2
        else scripts.output(budget_claim(n := scripts.project_of(r)), f"mail-{n}")
    )
    evaluate(dataset, models=[AGENT, ORACLE], judge="rules")
    publish()
    page.goto(serve())
    rows = published(home)
    assert "0.995 (0.96–1.00)" in [as_score(row, "mean_reward") for row in rows]
    for shown, row in enumerate(rows):
        texts = (as_score(row, "mean_reward"), as_percent(row, "pass_at_1"))
        wanted = [text.replace(" (", "").replace("–", " – ").rstrip(")") for text in texts]
        cells = page.locator("table.board").first.locator("tbody tr").nth(shown)
        expect(cells.locator("td.number:not(.wide)")).to_have_text(wanted)


def test_the_charts_draw_each_score_where_it_belongs(page, serve, dataset, provider):
    for n in range(6):
        change_task(dataset, n, lambda spec, n=n: spec.update(difficulty=f"level-{n % 3 + 1}"))
    evaluate(dataset, models=[AGENT], judge="rules")
    publish()
    provider.agent = lambda request: scripts.output("No idea.")
    evaluate(models=["gpt-5.4-mini"])
    publish()
    evaluate(judge="gpt-5.4")
    publish()
    page.goto(serve())
    expect(page.locator(".chart h2")).to_have_count(4)
    (_, full), (_, half), (_, none), *_ = heights(page, "levels")
    assert full < half == (full + none) / 2
    assert [y for _, y in heights(page, "releases")] == [half] * 3 + [none] * 2
    expect(page.locator("[data-chart=releases] .break")).to_have_count(1)
    expect(page.locator("[data-chart=releases] polyline")).to_have_count(1)
    dear, cheap = heights(page, "cost")
    assert (dear[0] > cheap[0], dear[1], cheap[1]) == (True, half, none)
    assert [y for _, y in heights(page, "latency")] == [half, none]


def test_a_cost_that_is_unknown_is_never_drawn_as_zero(page, serve, dataset, provider):
    configure(f'[models.mine]\nbase_url = "{provider.url}/v1"')
    evaluate(dataset, models=["mine", AGENT], judge="rules")
    page.goto(serve())
    expect(page.locator("[data-chart=cost]")).to_contain_text("The cost is unknown for mine.")
    assert len(heights(page, "cost")) == 1


def test_a_correction_is_shown_beside_what_the_judge_said(page, serve, results, command):
    [item] = [i for i in items(open_bench(models=[AGENT])) if i.claim.text == lead_claim(1)]
    Path("in.csv").write_text(f"id,conveyed,grounded,note\n{item.id},yes,,<b>Implied</b>")
    command("labels", "--import", "in.csv")
    page.goto(serve())
    row = page.locator(".board tr", has_text=AGENT).first
    expect(row.locator(".tag, strong")).to_have_text(["1 corrected", "0.583", "50.0%"])
    page.keyboard.press("t")
    page.locator("[data-corrected]").click()
    expect(page.locator(".credit")).to_have_count(2)
    expect(page.locator(".correction")).to_have_text(
        "✎ Corrected. <b>Implied</b>. The judge said: not conveyed, grounded."
    )

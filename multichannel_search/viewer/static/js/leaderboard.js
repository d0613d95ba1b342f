// The leaderboard: complete models with their intervals, then those that cannot be ranked yet.
"use strict";

function leaderboardView(index) {
  const ranked = index.models.filter((model) => model.figures);
  const waiting = index.models.filter((model) => !model.figures);
  const hasResults = index.models.some((model) => model.cells.some(hasRun));
  const personas = new Set(index.tasks.map((task) => task.persona));
  const about = [
    index.dataset,
    counted(index.tasks.length, "task"),
    counted(personas.size, "persona"),
    `${counted(index.repeats, "rollout")} per task`,
    `judged by ${index.judge}`,
  ];
  return [
    pageHeading("Leaderboard", about.join(" · ")),
    !hasResults &&
      emptyState(
        "No results yet",
        ["Run ", h("code", "kwsb run"), " to score the controls, which need no key, and reload. "],
        ["You can already ", h("a", { href: link("tasks") }, "browse the tasks"), "."],
      ),
    ranked.length > 0 && rankedTable(index, ranked),
    (index.unusable.length > 0 || (hasResults && waiting.length > 0)) && waitingTable(index, waiting),
    charts(index, ranked),
    ranked.length > 0 && [levelsTable(ranked), causesTable(index, ranked)],
  ];
}

function modelCell(model, note) {
  const href = link("tasks", { model: model.key });
  return h("th.model", { scope: "row" }, h("a", { href }, model.key), modelTags(model), note);
}

/** Rising ranks, with each unbroken run as a range: #1, #3–6. */
function ranks(numbers) {
  const runs = [];
  for (const n of numbers) {
    if (runs.at(-1)?.[1] === n - 1) runs.at(-1)[1] = n;
    else runs.push([n, n]);
  }
  return runs.map(([first, last]) => (first === last ? `#${first}` : `#${first}–${last}`)).join(", ");
}

function rankedTable(index, models) {
  const axis = h("div.axis", ["0", "0.25", "0.5", "0.75", "1"].map((n) => h("span", h("i", n))));
  const headers = [
    h("th.rank", "#"),
    h("th", "Model"),
    h("th.number", "Mean reward"),
    h("th.plot", { "aria-label": "Mean reward and its interval, drawn" }, axis),
    h("th.number", "pass@1"),
    h("th.number.wide", "Cost per task"),
  ];
  const rows = models.map((model, position) => {
    const { reward, pass, cost, ties, corrected } = model.figures;
    return h(
      "tr",
      h("td.rank", position + 1),
      modelCell(model, [
        corrected > 0 && h("span.tag", { title: "Verdicts that were overturned." }, `${corrected} corrected`),
        ties.length > 0 && h("small", `Cannot be told apart from ${ranks(ties)}`),
      ]),
      estimateCell(reward),
      h("td.plot", intervalPlot(reward, model.control)),
      estimateCell(pass),
      h("td.number.wide", cost.text),
    );
  });
  return h(
    "section.card",
    tableOf("board", headers, rows),
    h(
      "p.footnote",
      "Ranges are 95% intervals. Reward is the share of claims that are both conveyed and ",
      "grounded; pass@1 is the share of rollouts with every claim.",
    ),
  );
}

function levelsTable(models) {
  const levels = Object.keys(models[0].figures.levels);
  if (levels.length === 0) return null;
  const heading = (level) => h("th.number", h("a", { href: link("tasks", { difficulty: level }) }, level));
  const rows = models.map((model) =>
    h("tr", modelCell(model), levels.map((level) => estimateCell(model.figures.levels[level]))),
  );
  return [
    h("div.bar.section", h("h2", "Mean reward by level")),
    h("section.card", tableOf("board.levels", [h("th", "Model"), levels.map(heading)], rows)),
  ];
}

function estimateCell(figure) {
  return h("td.number", h("strong", figure.text), h("small", rangeOf(figure)));
}

function intervalPlot({ value, ci_low, ci_high }, isControl) {
  return h(
    "div.track",
    { "data-control": isControl, "aria-hidden": "true" },
    h("span.span", { "--from": ci_low, "--to": ci_high }),
    h("span.point", { "--at": value }),
  );
}

function causeTag(index, cause) {
  return h("span.cause", { "data-cause": cause }, causeName(index, cause));
}

function causesTable(index, models) {
  const claims = index.repeats * sum(index.tasks.map((task) => task.claims.length));
  const rows = models.map((model) => {
    const parts = causesIn(index).map((cause) => {
      const lost = sum(model.cells.map((cell) => lostTo(cell, cause)));
      const label = `${causeName(index, cause)}: ${counted(lost, "claim")}`;
      const attributes = {
        href: link("tasks", { model: model.key, cause }),
        title: label,
        "aria-label": label,
        "data-cause": cause,
        "--share": lost / claims,
      };
      return { lost, bar: lost > 0 && h("a", attributes, h("span", lost)) };
    });
    const lost = sum(parts.map((part) => part.lost));
    return h(
      "tr",
      modelCell(model),
      h("td.plot", h("div.stack", parts.map((part) => part.bar))),
      h("td.number", `${lost.toLocaleString("en")} of ${claims.toLocaleString("en")}`),
    );
  });
  const headers = [h("th", "Model"), h("th.plot", "By cause"), h("th.number", "Claims lost")];
  return [
    h(
      "div.bar.section",
      h("h2", "Why claims were lost"),
      h("div.legend", causesIn(index).map((cause) => causeTag(index, cause))),
    ),
    h("section.card", tableOf("board.causes", headers, rows)),
  ];
}

function whyUnranked(model) {
  const statuses = model.cells.flatMap((cell) => cell.statuses);
  const isAtWork = statuses.includes("running") || statuses.includes("grading");
  // Whatever is in flight has a journal, which otherwise means that it was interrupted.
  const reasons = model.reasons.filter((reason) => !(isAtWork && reason === "interrupted"));
  if (isAtWork) reasons.unshift("a run is at work on it");
  const idle = model.recorded ? "it has not been recorded and graded on every task yet" : "it has not been run and graded on every task yet";
  return (reasons.length ? reasons : [idle]).map((reason) => h("p", `${sentence(reason.replace(`${model.key}: `, ""))}.`));
}

function waitingTable(index, models) {
  const rows = [
    models.map((model) =>
      h("tr", modelCell(model), h("td.counts", statusCounts(model.cells.flatMap((c) => c.statuses))), h("td.why", whyUnranked(model))),
    ),
    index.unusable.map(({ key, reason }) => h("tr", h("th.model", { scope: "row" }, key), h("td.counts", "–"), h("td.why", reason))),
  ];
  return [
    h("div.bar.section", h("h2", "Not ranked")),
    h(
      "section.card",
      tableOf("waiting", [h("th", "Model"), h("th", "Rollouts"), h("th", "Why")], rows),
      h(
        "p.footnote",
        "A model is ranked once every rollout is graded, since a mean over the rest could ",
        ["flatter it. ", h("code", "kwsb run"), " resumes what is missing."],
      ),
    ),
  ];
}

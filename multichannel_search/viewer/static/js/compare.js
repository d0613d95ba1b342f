// Two models over the slate, with the tasks on which they differ most first.
"use strict";

function compareView(index, params) {
  const heading = pageHeading("Compare", "Two models, task by task. Open a task for both traces.");
  const models = index.models.filter((model) => model.cells.some(hasRun));
  if (models.length < 2) {
    const command = h("code", "kwsb run --models A B");
    return [heading, emptyState("This needs two models with results", "Run ", command, ".")];
  }
  const unknown = [params.a, params.b].find((key) => key && !findModel(index, key));
  if (unknown) return missing("model", unknown);
  const likely = [...models.filter((m) => !m.control), ...models.filter((m) => m.control)];
  const a = findModel(index, params.a) ?? likely.find((model) => model.key !== params.b);
  const b = findModel(index, params.b) ?? likely.find((model) => model !== a);
  amend({ a: a.key, b: b.key });
  const side = (name, model) =>
    h(
      "div.card.side",
      { "data-side": name },
      picker(`Model ${name.toUpperCase()}`, modelOptions(index), model.key, (key) =>
        go(changed({ [name]: key })),
      ),
      h("p", overall(model), modelTags(model)),
    );
  return [
    heading,
    h("div.columns", side("a", a), side("b", b)),
    pairedTest(a, b),
    filtered(index, (now) => differences(index, now, a, b)),
  ];
}

function overall(model) {
  if (!model.figures) return h("span.muted", statusCounts(model.cells.flatMap((c) => c.statuses)));
  const { reward } = model.figures;
  return [h("strong.figure", reward.text), h("span.muted", ` mean reward, 95% interval ${rangeOf(reward)}`)];
}

/** What `kwsb compare` says. It is of the whole slate, whatever the filters. */
function pairedTest(a, b) {
  const gap = a.figures?.against[b.file];
  if (!gap) {
    const why = a === b ? "Choose two different models." : "There is no test until both are graded on every task.";
    return h("p.card.padded.paired.muted", why);
  }
  const verdict = gap.winner
    ? `${gap.winner} has the higher mean reward.`
    : "This slate cannot tell them apart, which does not make them equal.";
  return h(
    "div.card.padded.paired",
    h("p", h("span.muted", "A − B "), h("strong.figure", gap.text), " ", h("strong", verdict)),
    h("small", `Paired over the whole slate, with a 95% interval. The p-value is ${gap.p_value}, and the smallest detectable difference ${gap.detectable}.`),
  );
}

function gapOn(task, a, b) {
  const [first, second] = [a, b].map((model) => cellOf(model, task).reward);
  return first == null || second == null ? null : first - second;
}

/** The rows that these parameters give, in their order. */
function comparedTasks(index, params, a, b) {
  const size = (task) => (gapOn(task, a, b) == null ? -1 : Math.abs(gapOn(task, a, b)));
  return matchingTasks(index, params, [a, b]).sort((one, other) => size(other) - size(one));
}

function differences(index, params, a, b) {
  const tasks = comparedTasks(index, params, a, b);
  if (!tasks.length) return noMatches();
  const rewards = (task) => [a, b].map((model) => cellOf(model, task).reward);
  const gap = (task) => gapOn(task, a, b);
  // So that a task's page can step through this same list, and lead back to it.
  const list = { ...filtersIn(params), a: a.key, b: b.key };
  const gaps = tasks.map(gap).filter((value) => value != null);
  const tally = (sign) => gaps.filter((value) => Math.sign(value) === sign).length;
  const unscored = tasks.length - gaps.length;
  const row = (task) =>
    h(
      "tr",
      taskCell(task, link("task", { id: task.id, ...rolloutsMeant(task, a, b, params.cause), ...list })),
      rewards(task).map((reward) => h("td.number", rewardPill(reward))),
      h("td.plot.wide", gap(task) != null && dumbbell(...rewards(task))),
      h("td.number", signed(gap(task))),
    );
  const headers = [
    h("th.task", "Task"),
    ["a", "b"].map((name) => h("th.number", { "data-side": name }, name.toUpperCase())),
    h("th.plot.wide", "Reward, from 0 to 1"),
    h("th.number", "A − B"),
  ];
  return [
    h(
      "div.bar.summary",
      h(
        "span",
        { role: "status" },
        `A is ahead on ${counted(tally(1), "task")}, B on ${tally(-1)}, and ${tally(0)} are level.`,
        unscored > 0 && ` ${unscored} lack a score.`,
      ),
    ),
    longTable("pairs", headers, tasks, row),
  ];
}

function signed(gap) {
  return gap == null ? "–" : `${["−", "", "+"][Math.sign(gap) + 1]}${Math.abs(gap).toFixed(2)}`;
}

function dumbbell(a, b) {
  return h(
    "div.track",
    { "aria-hidden": "true" },
    h("span.span", { "--from": Math.min(a, b), "--to": Math.max(a, b), "data-side": a > b ? "a" : "b" }),
    h("span.point", { "--at": a, "data-side": "a" }),
    h("span.point", { "--at": b, "data-side": "b" }),
  );
}

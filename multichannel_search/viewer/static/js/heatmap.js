// Every task by every model, shaded by reward.
"use strict";

const ORDERS = [
  ["", "Task id"],
  ["lowest", "Lowest reward"],
  ["highest", "Highest reward"],
];

function tasksView(index, params) {
  return [
    pageHeading("Tasks", "Each cell is a model's reward on a task. Open one for its grade and trace."),
    filtered(
      index,
      (now) => heatMap(index, now),
      (set) => [
        picker("Model", [["", "All"], ...modelOptions(index)], params.model, set("model")),
        picker("Order", ORDERS, params.order, set("order")),
      ],
    ),
  ];
}

/** The rows and columns that these parameters give. */
function heatMapOf(index, params) {
  const models = index.models.filter((model) => !params.model || model.key === params.model);
  const tasks = matchingTasks(index, params, models);
  if (params.order) {
    const sign = params.order === "highest" ? -1 : 1;
    const rank = (task) => {
      const rewards = models.map((m) => cellOf(m, task).reward).filter((r) => r != null);
      return rewards.length ? (sign * sum(rewards)) / rewards.length : 2;
    };
    tasks.sort((a, b) => rank(a) - rank(b));
  }
  return { models, tasks };
}

function heatMap(index, params) {
  const { models, tasks } = heatMapOf(index, params);
  if (!tasks.length) return noMatches();
  // So that a task's page can step through this same list, and lead back to it.
  const list = { ...filtersIn(params), order: params.order, only: params.model };
  const row = (task) =>
    h(
      "tr",
      taskCell(task, link("task", { id: task.id, ...titleRollout(models, task, params.cause), ...list })),
      models.map((model) => heatCell(index, model, task, list)),
    );
  const headers = [
    h("th.task", "Task"),
    models.map((model) => h("th.column", h("span", breakable(model.key)), modelTags(model))),
  ];
  return [
    h(
      "div.bar.summary",
      h("span", { role: "status" }, `${tasks.length} of ${counted(index.tasks.length, "task")}`),
      h(
        "div.legend",
        h("span.ramp", [0, 0.25, 0.5, 0.75, 1].map(rewardPill)),
        h("span", rewardPill(null), " no score"),
        models.some((m) => m.cells.some((cell) => sum(cell.corrected))) && h("span", "✎ corrected"),
      ),
    ),
    longTable("heat", headers, tasks, row),
  ];
}

/** A title names a model too, or its link would show another's trace once the ranks have changed. */
function titleRollout(models, task, cause) {
  const fitting = models.filter((model) => !cause || lostTo(cellOf(model, task), cause));
  return rolloutsMeant(task, likelyModel(fitting, task), null, cause);
}

function breakable(key) {
  return key.split(/(?<=[/:_])/).map((part) => [part, h("wbr")]);
}

function heatCell(index, model, task, list) {
  const cell = cellOf(model, task);
  const lost = [...new Set(cell.causes.flat())].map((c) => `${lostTo(cell, c)} ${index.causes[c]}`);
  const state = cell.reward == null ? statusCounts(cell.statuses) : score(cell.reward);
  const corrected = sum(cell.corrected);
  const label = [`${model.key}: ${state}`, ...lost, ...(corrected ? [`${corrected} corrected`] : [])].join(", ");
  const isAtWork = cell.statuses.some((status) => status === "running" || status === "grading");
  const hasFailed = cell.statuses.some((status) => status.endsWith("_error"));
  const attributes = {
    ...shade(cell.reward),
    href: link("task", { id: task.id, ...rolloutsMeant(task, model, null, list.cause), ...list }),
    title: label,
    "aria-label": label,
    tabindex: -1,
    "data-failed": hasFailed,
    "data-dimmed": Boolean(list.cause) && !lostTo(cell, list.cause),
    "data-corrected": corrected > 0,
  };
  const text = hasFailed ? "failed" : isAtWork ? "running" : score(cell.reward);
  return h("td", h("a.reward", attributes, text), repeatLinks(model, task, list));
}

/** Under a cell, a mark for each repeat. More than ten would be too small to hit. */
function repeatLinks(model, task, list) {
  const { rewards, statuses } = cellOf(model, task);
  const marks = rewards.map((reward, repeat) => {
    const label = `Repeat ${repeat}: ${reward == null ? STATUSES[statuses[repeat]] : score(reward)}`;
    const href = link("task", { id: task.id, model: model.key, repeat: String(repeat), ...list });
    return h("a", { ...shade(reward), href, title: label, "aria-label": label, tabindex: -1 });
  });
  return marks.length > 1 && marks.length <= 10 && h("div.repeats", marks);
}

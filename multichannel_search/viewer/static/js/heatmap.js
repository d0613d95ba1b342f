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
      taskCell(task, link("task", { id: task.id, model: params.model, ...list })),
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
      ),
    ),
    longTable("heat", headers, tasks, row),
  ];
}

function breakable(key) {
  return key.split(/(?<=[/:_])/).map((part) => [part, h("wbr")]);
}

function heatCell(index, model, task, list) {
  const cell = cellOf(model, task);
  const lost = Object.entries(cell.causes).map(([cause, n]) => `${n} ${index.causes[cause]}`);
  const state = cell.reward == null ? statusCounts(cell.statuses) : score(cell.reward);
  const label = [`${model.key}: ${state}`, ...lost].join(", ");
  const hasFailed = cell.statuses.some((status) => status.endsWith("_error"));
  const attributes = {
    ...shade(cell.reward),
    href: link("task", { id: task.id, model: model.key, ...list }),
    title: label,
    "aria-label": label,
    tabindex: -1,
    "data-failed": hasFailed,
    "data-dimmed": Boolean(list.cause) && !cell.causes[list.cause],
  };
  return h("td", h("a.reward", attributes, hasFailed ? "failed" : score(cell.reward)));
}

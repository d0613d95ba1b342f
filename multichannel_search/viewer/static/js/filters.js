// Search and filters, shared by the heat map, the comparison and the steps between tasks.
"use strict";

const LABELS = ["persona", "shape", "difficulty"];
const FILTERS = ["q", ...LABELS, "cause"];

const folded = (text) => text.normalize("NFKD").replace(/\p{Mn}/gu, "").toLowerCase();

function filtersIn(params) {
  return Object.fromEntries(FILTERS.map((name) => [name, params[name]]));
}

/** A cause matches where one of `models` lost a claim to it. */
function matchingTasks(index, params, models) {
  const words = folded(params.q ?? "").split(/\s+/);
  return index.tasks.filter((task) => {
    task.text ??= folded([task.id, task.persona, task.question, ...task.claims].join("\n"));
    return (
      words.every((word) => task.text.includes(word)) &&
      LABELS.every((label) => !params[label] || task[label] === params[label]) &&
      (!params.cause || models.some((model) => lostTo(cellOf(model, task), params.cause)))
    );
  });
}

/** The controls, and under them whatever `draw(params)` gives, drawn again as they change. */
function filtered(index, draw, extras = () => []) {
  const { params } = currentRoute();
  const results = h("div", draw(params));
  const set = (name) => (value) => {
    amend({ [name]: value });
    results.replaceChildren(h("div", draw(currentRoute().params)));
  };
  const search = h("input", {
    id: "search",
    type: "search",
    placeholder: "Question, claim or task id",
    value: params.q,
    oninput: () => set("q")(search.value),
  });
  const labels = LABELS.map((label) => {
    const values = [...new Set(index.tasks.map((task) => task[label]))].filter(Boolean).sort();
    const options = [["", "All"], ...values.map((value) => [value, spaced(value)])];
    const isUseful = values.length > 0 || Boolean(params[label]);
    return isUseful && picker(sentence(label), options, params[label], set(label));
  });
  const causes = [["", "Any"], ...causesIn(index).map((c) => [c, causeName(index, c)])];
  return [
    h(
      "div.controls",
      { role: "search" },
      h("label.field.grow", h("span", "Search"), search),
      labels,
      picker("Cause of failure", causes, params.cause, set("cause")),
      extras(set),
    ),
    results,
  ];
}

function noMatches() {
  const href = changed(filtersIn({}));
  return emptyState("No task matches", h("a", { href }, "Clear the search and filters"));
}

function taskCell(task, href) {
  const labels = [task.id, task.shape && spaced(task.shape), task.difficulty].filter(Boolean);
  return h(
    "th.task",
    { scope: "row" },
    h("a", { href, title: task.question }, task.question),
    h("small", labels.join(" · ")),
  );
}

const ROWS_AT_ONCE = 200;

/** A table that draws a long corpus a part at a time. */
function longTable(kind, headers, tasks, row) {
  const table = tableOf(kind, headers, []);
  const body = table.tBodies[0];
  const more = h("button.button.more", { type: "button", onclick: extend }, "Show more tasks");
  function extend() {
    body.append(...tasks.slice(body.rows.length, body.rows.length + ROWS_AT_ONCE).map(row));
    more.hidden = body.rows.length === tasks.length;
  }
  extend();
  return [h("section.card.scrolls", table), more];
}

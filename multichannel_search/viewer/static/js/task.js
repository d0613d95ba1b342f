// One task's page: its question, the choice of rollouts, and the four tabs.
"use strict";

const TABS = { grade: gradeTab, evidence: evidenceTab, trace: traceTab, instruction: instructionTab };
// Parameters that point into one rollout, and mean nothing in another.
const NO_PLACE = { turn: null, seen: null, side: null, artifact: null };

async function taskPage(index, params) {
  const task = index.tasks.find(({ id }) => id === params.id);
  if (!task) return { content: missing("task", params.id ?? "") };
  const unknown = [params.model, params.vs].find((key) => key && !findModel(index, key));
  if (unknown) return { content: missing("model", unknown) };
  const model = findModel(index, params.model) ?? likelyModel(index, task);
  const repeat = Number(params.repeat ?? 0);
  if (!(Number.isInteger(repeat) && repeat >= 0 && repeat < index.repeats)) {
    return { content: missing("repeat", params.repeat) };
  }
  const models = [model, findModel(index, params.vs)].filter(Boolean);
  const [detail, ...rollouts] = await Promise.all([
    loadTask(task),
    ...models.map((one) => loadRollout(task, one, repeat)),
  ]);
  const known = [...detail.evidence, ...rollouts.flatMap((rollout) => rollout.artifacts ?? [])];
  const artifacts = new Map(known.map((artifact) => [artifact.id, artifact]));
  const page = { index, params, task, model, repeat, detail, rollouts, artifacts };
  const tab = Object.hasOwn(TABS, params.tab) ? params.tab : "grade";
  return {
    title: task.id,
    content: [taskHeading(page), rolloutChoice(page), tabBar(page, tab), TABS[tab](page)],
    drawer: params.artifact && drawerContent(page, params.artifact),
  };
}

function likelyModel(index, task) {
  const run = index.models.filter((model) => hasRun(cellOf(model, task)));
  return run.find((model) => !model.control) ?? run[0] ?? index.models[0];
}

function taskHeading({ index, params, task, model }) {
  const list = { ...filtersIn(params), order: params.order, model: params.only };
  const matching = heatMapOf(index, list).tasks;
  const tasks = matching.includes(task) ? matching : index.tasks;
  const position = tasks.indexOf(task);
  const step = (text, key, other) => {
    const href = other && changed({ id: other.id, model: model?.key, ...NO_PLACE });
    return h("a.button", { href, "data-key": text, "data-press": key }, text);
  };
  const labels = LABELS.filter((label) => task[label]).map((label) =>
    h("a.tag", { href: link("tasks", { [label]: task[label] }) }, spaced(task[label])),
  );
  return [
    h(
      "div.bar.crumbs",
      h("span", h("a", { href: link("tasks", list) }, "Tasks"), ` / ${task.id}`, labels),
      h(
        "span.steps",
        h("span.muted", `${position + 1} of ${tasks.length}`),
        step("Previous", "k", tasks[position - 1]),
        step("Next", "j", tasks[position + 1]),
      ),
    ),
    h("h1.question", task.question),
  ];
}

function rolloutChoice({ index, params, task, model, repeat }) {
  if (!model) return null;
  const position = index.models.indexOf(model);
  const chips = index.models.map((one, n) => {
    const attributes = {
      href: changed({ model: one.key, vs: params.vs === one.key ? model.key : params.vs, ...NO_PLACE }),
      "aria-current": one === model && "true",
      "data-key": `model ${one.key}`,
      "data-press": { [position + 1]: "n", [position - 1]: "p" }[n],
    };
    return h("a.chip", attributes, one.key, rewardPill(cellOf(one, task).rewards[repeat]));
  });
  const repeats = cellOf(model, task).rewards.map((reward, n) => [String(n), `${n}: ${score(reward)}`]);
  const others = modelOptions(index).filter(([key]) => key !== model.key);
  const choose = (name) => (value) => go(changed({ [name]: value, ...NO_PLACE }));
  return h(
    "div.controls.choice",
    h("nav.chips", { "aria-label": "Models" }, chips),
    repeats.length > 1 && picker("Repeat", repeats, String(repeat), choose("repeat")),
    others.length > 0 && picker("Side by side with", [["", "None"], ...others], params.vs, choose("vs")),
  );
}

function tabBar({ task, detail, rollouts }, current) {
  const counts = {
    grade: task.claims.length,
    evidence: detail.evidence.length,
    trace: rollouts[0]?.turns?.length,
  };
  const tabs = Object.keys(TABS).map((tab, n) => {
    const attributes = {
      href: changed({ tab, ...NO_PLACE }),
      "aria-current": tab === current && "page",
      "data-key": `tab ${tab}`,
      "data-press": n + 1,
    };
    return h("a", attributes, sentence(tab), counts[tab] != null && h("small", counts[tab]));
  });
  return h("nav.tabs", { "aria-label": "Parts of the task" }, tabs);
}

function instructionTab({ detail }) {
  const part = (title, text) => h("section.card.padded", h("h2", title), h("div.text", text));
  return [part("Request", detail.user), part("System prompt", detail.system || "None.")];
}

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
  const model = findModel(index, params.model) ?? likelyModel(index.models, task);
  const other = findModel(index, params.vs);
  const meant = rolloutsMeant(task, model, other, params.cause);
  const named = [params.repeat ?? meant.repeat ?? "0", params.vs_repeat ?? params.repeat ?? meant.vs_repeat ?? "0"];
  const wrong = named.find((repeat) => !/^\d+$/.test(repeat) || Number(repeat) >= index.repeats);
  if (wrong != null) return { content: missing("repeat", wrong) };
  // The address then means this rollout, whatever has run by the time that it is opened again.
  amend({ model: model?.key, repeat: model && named[0], vs_repeat: other && named[1] });
  const [detail, ...rollouts] = await Promise.all([
    loadTask(task),
    ...[model, other].filter(Boolean).map((one, n) => loadRollout(task, one, Number(named[n]))),
  ]);
  const known = [...detail.evidence, ...rollouts.flatMap((rollout) => rollout.artifacts ?? [])];
  const artifacts = new Map(known.map((artifact) => [artifact.id, artifact]));
  const page = { index, params, task, model, other, detail, rollouts, artifacts };
  const tab = Object.hasOwn(TABS, params.tab) ? params.tab : "grade";
  return {
    title: task.id,
    content: [taskHeading(page), rolloutChoice(page), tabBar(page, tab), TABS[tab](page)],
    drawer: params.artifact && (await drawerContent(page, params.artifact)),
  };
}

function likelyModel(models, task) {
  const run = models.filter((model) => hasRun(cellOf(model, task)));
  return run.find((model) => !model.control) ?? run[0] ?? models[0];
}

/** The list that this page was reached from: its name, its address and its tasks in order. */
function origin(index, params) {
  const [a, b] = [params.a, params.b].map((key) => findModel(index, key));
  if (a && b) {
    const href = link("compare", { ...filtersIn(params), a: a.key, b: b.key });
    return { name: "Compare", href, matching: comparedTasks(index, params, a, b) };
  }
  const list = { ...filtersIn(params), order: params.order, model: params.only };
  return { name: "Tasks", href: link("tasks", list), matching: heatMapOf(index, list).tasks };
}

function taskHeading({ index, params, task, model, other }) {
  const { name, href, matching } = origin(index, params);
  const tasks = matching.includes(task) ? matching : index.tasks;
  const position = tasks.indexOf(task);
  const step = (text, key, next) => {
    const to = next && changed({ id: next.id, ...rolloutsMeant(next, model, other, params.cause), ...NO_PLACE });
    return h("a.button", { href: to, "data-key": text, "data-press": key }, text);
  };
  const labels = LABELS.filter((label) => task[label]).map((label) =>
    h("a.tag", { href: link("tasks", { [label]: task[label] }) }, spaced(task[label])),
  );
  return [
    h(
      "div.bar.crumbs",
      h("span", h("a", { href }, name), ` / ${task.id}`, labels),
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

function rolloutChoice({ index, params, task, model, other, rollouts }) {
  if (!model) return null;
  const position = index.models.indexOf(model);
  const chips = index.models.map((one, n) => {
    const meant = one === model ? {} : rolloutsMeant(task, one, one === other ? model : other, params.cause);
    const attributes = {
      href: changed({ ...meant, ...NO_PLACE }),
      "aria-current": one === model && "true",
      "data-key": `model ${one.key}`,
      "data-press": { [position + 1]: "n", [position - 1]: "p" }[n],
    };
    return h("a.chip", attributes, one.key, rewardPill(cellOf(one, task).reward));
  });
  const repeats = (one) => cellOf(one, task).rewards.map((reward, n) => [String(n), `${n}: ${score(reward)}`]);
  const others = modelOptions(index).filter(([key]) => key !== model.key);
  const choose = (name) => (value) => go(changed({ [name]: value, ...NO_PLACE }));
  const beside = (key) => {
    const { vs, vs_repeat } = rolloutsMeant(task, model, findModel(index, key), params.cause);
    go(changed({ vs, vs_repeat, ...NO_PLACE }));
  };
  return h(
    "div.controls.choice",
    h("nav.chips", { "aria-label": "Models" }, chips),
    index.repeats > 1 && picker("Repeat", repeats(model), String(rollouts[0].repeat), choose("repeat")),
    others.length > 0 && picker("Side by side with", [["", "None"], ...others], params.vs, beside),
    index.repeats > 1 && other && picker("Its rollout", repeats(other), String(rollouts[1].repeat), choose("vs_repeat")),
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

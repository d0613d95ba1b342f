// Loading data on demand. Each file is a script that calls `receive`, since file:// has no fetch.
"use strict";

const requests = new Map();
const dataUrls = window.trustedTypes?.createPolicy("data", { createScriptURL: (url) => url });

function receive(json) {
  document.currentScript.received = JSON.parse(json);
}

/** The state of the home that this page shows. Data of any other is refused. */
let pageState = null;

function load(name) {
  if (!requests.has(name)) {
    const request = fetchScript(`data/${name}.js${pageState ? `?state=${pageState}` : ""}`).then(
      (data) => {
        pageState ??= data.state;
        if (data.state === pageState) return data;
        offerReload();
        throw new Error("The results have changed since this page was opened.");
      },
    );
    requests.set(name, request);
    request.catch(() => requests.delete(name));
  }
  return requests.get(name);
}

function fetchScript(url) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.onload = script.onerror = () => {
      script.remove();
      const data = script.received ?? {
        problem: `${url} is missing. Check that kwsb view is still running, or that the export was copied whole.`,
      };
      if (data.problem) reject(new Error(data.problem));
      else resolve(data);
    };
    script.src = dataUrls?.createScriptURL(url) ?? url;
    document.head.append(script);
  });
}

const loadTask = (task) => load(`tasks/${task.file}`);

/** The path is the id's bytes in hex, as `artifact_path` has it. Gives null if there is none. */
async function loadArtifact(task, id) {
  const digits = [...new TextEncoder().encode(id)].map((byte) => byte.toString(16).padStart(2, "0"));
  const path = digits.join("").match(/.{1,128}/g).join("/");
  return (await load(`artifacts/${task.world}/${path}`)).artifact;
}

async function loadRollout(task, model, repeat) {
  const status = cellOf(model, task).statuses[repeat];
  if (!isStored(status)) return { model, repeat, status };
  const stored = await load(`rollouts/${task.file}-${model.file}-${repeat}`);
  return { model, repeat, ...stored, ...(status === "grading" && { status, error: null }) };
}

/** A model's results on one task: the mean `reward`, and by repeat `rewards`, `statuses` and `causes`. */
const cellOf = (model, task) => model.cells[task.position];

const findModel = (index, key) => index.models.find((model) => model.key === key);

const lostTo = (cell, cause) => cell.causes.flat().filter((one) => one === cause).length;

/** The causes of failure that occur in these results. */
function causesIn(index) {
  const occurs = (cause) => index.models.some(({ cells }) => cells.some((c) => lostTo(c, cause)));
  return Object.keys(index.causes).filter(occurs);
}

const isStored = (status) => status !== "not_run" && status !== "running";

const hasRun = (cell) => cell.statuses.some((status) => status !== "not_run");

/** The repeat that a cell speaks of: one that lost to `cause`, failed or was corrected, else the worst. */
function meantRepeat(cell, cause, best = false) {
  const scored = cell.rewards.filter((reward) => reward != null);
  const found = [
    cell.causes.findIndex((causes) => causes.includes(cause)),
    cell.statuses.findIndex((status) => status.endsWith("_error")),
    best ? -1 : cell.corrected.findIndex(Boolean),
    cell.rewards.indexOf((best ? Math.max : Math.min)(...scored)),
    cell.statuses.findIndex((status) => status !== "not_run"),
  ];
  return found.find((repeat) => repeat >= 0) ?? 0;
}

/** The parameters that name a rollout, or two. Of two, they are those that show the gap. */
function rolloutsMeant(task, model, other, cause) {
  if (!model) return {};
  const [a, b] = [model, other].map((one) => one && cellOf(one, task));
  const isAhead = (one, rival) => Boolean(rival) && one.reward > rival.reward;
  return {
    model: model.key,
    repeat: String(meantRepeat(a, cause, isAhead(a, b))),
    vs: other?.key,
    vs_repeat: other && String(meantRepeat(b, cause, isAhead(b, a))),
  };
}

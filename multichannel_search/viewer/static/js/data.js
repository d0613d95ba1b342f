// Loading data on demand. Each file is a script that calls `receive`, since file:// has no fetch.
"use strict";

const requests = new Map();
const dataUrls = window.trustedTypes?.createPolicy("data", { createScriptURL: (url) => url });

function receive(json) {
  document.currentScript.received = JSON.parse(json);
}

function load(name) {
  if (!requests.has(name)) {
    const request = fetchScript(`data/${name}.js`);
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

async function loadRollout(task, model, repeat) {
  const status = cellOf(model, task).statuses[repeat];
  if (status === "not_run") return { model, status };
  return { model, ...(await load(`rollouts/${task.file}-${model.file}-${repeat}`)) };
}

/** A model's results on one task: the mean `reward`, and each repeat's `rewards` and `statuses`. */
const cellOf = (model, task) => model.cells[task.position];

const findModel = (index, key) => index.models.find((model) => model.key === key);

/** The causes of failure that occur in these results. */
function causesIn(index) {
  const occurs = (cause) => index.models.some(({ cells }) => cells.some((c) => c.causes[cause]));
  return Object.keys(index.causes).filter(occurs);
}

const hasRun = (cell) => cell.statuses.some((status) => status !== "not_run");

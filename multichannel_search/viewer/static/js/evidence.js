// Artifacts: as links, in full, and with what each agent did with them.
"use strict";

function artifactTitle(artifact) {
  if (artifact.title) return artifact.title;
  const channel = artifact.surface === "slack" && artifact.place && `#${artifact.place}`;
  return [artifact.sender, channel].filter(Boolean).join(" in ") || artifact.id;
}

/** `page` is a task's page: its `detail`, its one or two `rollouts`, and their `artifacts` by id. */
function artifactLink(page, id) {
  const artifact = page.artifacts.get(id);
  return artifact ? linkTo(artifact) : h("span.muted", `${id} (no such artifact)`);
}

function linkTo(artifact) {
  const { id } = artifact;
  return h(
    "a.artifact-link",
    { href: changed({ artifact: id }), "data-surface": artifact.surface, title: id },
    surfaceTag(artifact.surface),
    h("span", artifactTitle(artifact)),
  );
}

function evidenceDot(artifact, number, place = {}) {
  const label = `${surfaceName(artifact.surface)}: ${artifactTitle(artifact)}, ${moment(artifact.time)}`;
  const href = changed({ artifact: artifact.id });
  const attributes = { href, title: label, "aria-label": label, "data-surface": artifact.surface };
  return h("a.dot", { ...attributes, ...place }, number);
}

const sideOf = (page, rollout) => (rollout === page.rollouts[1] ? "b" : null);

const encounterOf = (rollout, id) => rollout.encounters.find((met) => met.id === id);

/** When the agent first saw an artifact, as a link to that place in its trace. */
function sightingLink(page, rollout, id) {
  const met = encounterOf(rollout, id);
  if (!met) return h("span.never", "never surfaced");
  const side = sideOf(page, rollout);
  const href = changed({ tab: "trace", turn: met.surfaced, seen: id, side, artifact: null });
  return h("a.sighting", { href }, `first seen at turn ${met.surfaced}`);
}

function handling(page, rollout, id) {
  const met = encounterOf(rollout, id);
  return [
    sightingLink(page, rollout, id),
    met && (met.read ? " · read" : " · not read"),
    met && (rollout.cited.includes(id) ? " · cited" : " · not cited"),
  ];
}

function artifactCard(page, artifact, number) {
  const traced = page.rollouts.filter((rollout) => rollout.turns);
  const isGold = page.detail.evidence.some(({ id }) => id === artifact.id);
  return h(
    "article.card.artifact",
    { "data-surface": artifact.surface },
    h(
      "header",
      h(
        "div.bar",
        h("span", number && h("span.dot", number), surfaceTag(artifact.surface), !isGold && h("span.tag", "not gold evidence")),
        h("span.muted", moment(artifact.time)),
      ),
      h("h3", artifactTitle(artifact)),
      h("pre.fields", artifact.header),
    ),
    artifact.body
      ? h("div.text", artifact.body)
      : h("div.text.muted", artifact.unreadable ? `Unreadable: ${artifact.unreadable}.` : "No text."),
    related(artifact, !number),
    traced.length > 0 &&
      h(
        "footer",
        traced.map((r) => h("p", h("strong", r.model.key), " ", handling(page, r, artifact.id))),
      ),
  );
}

/** Its attachments, the message that carries it, and its thread. */
function related({ id, attachments, carrier, thread, thread_size }, isOpen) {
  const list = (title, items) => items.length > 0 && h("div.related", h("small", title), h("ul.sources", items.map((one) => h("li", linkTo(one)))));
  const message = (one) => {
    const name = [one.sender || artifactTitle(one), " · ", moment(one.time)];
    const title = one.id === id ? h("strong", name) : h("a", { href: changed({ artifact: one.id }) }, name);
    return h("li", { "aria-current": one.id === id && "true" }, title, h("p", one.preview));
  };
  const shown = thread.length < thread_size ? `, of which the first and the ${thread.length - 1} nearest are listed` : "";
  return [
    list("Attachments", attachments),
    list("Attached to", carrier ? [carrier] : []),
    thread.length > 0 &&
      h("details.thread", { open: isOpen }, h("summary", `Thread of ${thread_size} messages${shown}`), h("ol", thread.map(message))),
  ];
}

function evidenceTab(page) {
  const { evidence, unresolved } = page.detail;
  return [
    unresolved.map((problem) => h("p.notice", sentence(problem))),
    evidence.length
      ? [timeline(evidence), evidence.map((artifact, n) => artifactCard(page, artifact, n + 1))]
      : emptyState("No evidence to show", "This task names no artifact that is in its world."),
  ];
}

async function drawerContent(page, id) {
  let [artifact, problem] = [null, `This task's world has no artifact “${id}”.`];
  try {
    artifact = await loadArtifact(page.task, id);
  } catch (error) {
    problem = error.message;
  }
  const close = h("button.button", { type: "button", onclick: closeDrawer }, "Close");
  return h(
    "div.sheet",
    h("div.bar", h("h2", "Artifact"), close),
    artifact
      ? artifactCard(page, artifact)
      : emptyState("This could not be opened", problem),
  );
}

function closeDrawer() {
  document.getElementById("drawer").close();
}

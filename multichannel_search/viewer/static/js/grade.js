// The rubric's claims with each verdict, the answer, and what became of the gold evidence.
"use strict";

function gradeTab(page) {
  const graded = page.rollouts.filter((rollout) => rollout.verdicts);
  const traced = page.rollouts.filter((rollout) => rollout.turns);
  const headers = [h("th", "Claim"), graded.map((rollout) => h("th", rolloutTitle(rollout)))];
  const rows = page.task.claims.map((claim, n) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("div.claim", h("span.muted", n + 1), h("div", claim, goldDots(page, n)))),
      graded.map((rollout) => verdictCell(page, rollout, n)),
    ),
  );
  const outcomes = traced.map((rollout) =>
    h("div", answerCard(page, rollout), goldCard(page, rollout)),
  );
  return [
    page.rollouts.filter((rollout) => !rollout.verdicts).map(ungradedNotice),
    h(
      traced.length === 1 && page.rollouts.length === 1 ? "div.with-aside" : "div",
      h("section.card", tableOf("claims", headers, rows)),
      h("div.columns", outcomes),
    ),
  ];
}

/** The claim's own gold evidence, numbered as on the timeline. */
function goldDots(page, n) {
  const dots = page.detail.evidence.flatMap((artifact, position) =>
    page.detail.claim_evidence[n].includes(artifact.id) ? evidenceDot(artifact, position + 1) : [],
  );
  return dots.length > 0 && h("small.dots", "Gold evidence", dots);
}

function source(page, rollout, id) {
  return h("li", artifactLink(page, id), h("small", handling(page, rollout, id)));
}

function rolloutTitle(rollout) {
  const { model, reward } = rollout;
  return h("span.rollout-title", h("span", model.key, modelTags(model)), rewardPill(reward));
}

function ungradedNotice({ model, status, error }) {
  const command = model.recorded && ["not_run", "outdated"].includes(status) ? "kwsb mcp --record-as" : "kwsb run";
  return h(
    "p.notice",
    { "data-failed": Boolean(error) },
    h("strong", `${model.key}: ${STATUSES[status]}. `),
    error && `${error.replace(`${model.key}: `, "").replace(/\.$/, "")}. `,
    ["running", "grading"].includes(status)
      ? "A run is at work on it. Reload when that has finished."
      : ["It has no score until ", h("code", command), " completes it."],
  );
}

function verdictCell(page, rollout, n) {
  const verdict = rollout.verdicts[n];
  const check = (name, holds) =>
    h("span.check", { "data-holds": holds }, holds ? `✓ ${name}` : `✕ not ${name}`);
  // A lost claim also shows where its own gold evidence got to.
  const gold = verdict.cause ? page.detail.claim_evidence[n] : [];
  const evidence = [...new Set([...verdict.evidence, ...gold])].map((id) => source(page, rollout, id));
  return h(
    "td.verdict",
    { "data-model": page.rollouts.length > 1 && rollout.model.key },
    h(
      "div.checks",
      verdict.cause ? causeTag(page.index, verdict.cause) : h("span.credit", "Credit"),
      check("conveyed", verdict.conveyed),
      // The judge's word is not enough: its evidence must also have been seen and cited.
      check("grounded", verdict.grounded && verdict.cause !== "not_grounded"),
    ),
    verdict.correction && correctionNote(verdict.correction),
    h(verdict.correction?.overturns ? "p.reason.muted" : "p.reason", rollout.answer == null ? noAnswer(rollout) : verdict.reason || "The judge gave no reason."),
    evidence.length > 0 && h("ul.sources", evidence),
  );
}

function correctionNote({ overturns, judge_said, note }) {
  return h(
    "p.correction",
    h("strong", overturns ? "✎ Corrected. " : "✎ Confirmed. "),
    note && `${note.replace(/\.$/, "")}. `,
    overturns && h("span.muted", `The judge said: ${judge_said}.`),
  );
}

function noAnswer(rollout) {
  return `The rollout ended without an answer: ${spaced(rollout.outcome)}.`;
}

function answerCard(page, rollout) {
  const cited = rollout.cited.map((id) => h("li", artifactLink(page, id)));
  return h(
    "section.card.padded.answer",
    h("h2", page.rollouts.length > 1 ? `Answer of ${rollout.model.key}` : "Answer"),
    rollout.answer == null
      ? h("p.muted", noAnswer(rollout))
      : [
          h("div.text", { tabindex: 0 }, rollout.answer || "The answer is empty."),
          h("h3", cited.length ? "Cited" : "It cites nothing that the agent saw"),
          h("ul.sources", cited),
        ],
  );
}

/** The steps to a typed answer, in order, each with what the agent did about it. */
function linksCard(page, rollout) {
  const items = page.detail.links.map(({ kind, ids }) => {
    const id = ids.find((one) => rollout.cited.includes(one) && page.artifacts.has(one)) ?? ids[0];
    const missed = ids[0] === rollout.missed_link && h("strong", " · the first that it missed");
    return h("li", artifactLink(page, id), h("small", `${sentence(kind)} · `, handling(page, rollout, id), missed));
  });
  return h("section.card.padded.gold", h("h2", "Links"), h("ul.sources", items));
}

function goldCard(page, rollout) {
  if (page.detail.links.length > 0) return linksCard(page, rollout);
  const items = page.detail.evidence.map(({ id }) => source(page, rollout, id));
  return (
    items.length > 0 &&
    h("section.card.padded.gold", h("h2", "Gold evidence"), h("ul.sources", items))
  );
}

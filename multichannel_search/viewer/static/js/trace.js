// A rollout turn by turn: what the agent thought, said, called and was shown.
"use strict";

function traceTab(page) {
  if (!page.rollouts.length) return emptyState("No model to show", "The roster is empty.");
  return h("div.columns", page.rollouts.map((rollout) => trace(page, rollout)));
}

function trace(page, rollout) {
  if (!rollout.turns) return h("div", ungradedNotice(rollout));
  const { turn, seen, side } = page.params;
  const isAimedAt = rollout === page.rollouts[side === "b" ? 1 : 0];
  const facts = [
    counted(rollout.turns.length, "turn"),
    counted(sum(rollout.turns.map(({ calls }) => calls.length)), "tool call"),
    rollout.tokens > 0 && counted(rollout.tokens, "token"),
    !rollout.model.control && `cost ${rollout.cost}`,
    !rollout.model.control && rollout.seconds && `${rollout.seconds.toFixed(1)} s`,
    spaced(rollout.outcome),
  ];
  const turns = rollout.turns.map((one, n) => {
    const isTarget = isAimedAt && String(n + 1) === turn;
    const href = changed({ ...NO_PLACE, turn: n + 1, side: sideOf(page, rollout) });
    return h(
      "li.card.turn",
      { "data-target": isTarget },
      h("div.bar", h("h3", h("a", { href }, `Turn ${n + 1}`)), turnFacts(one)),
      one.reasoning && h("div.text.reasoning", h("small", "Reasoning"), one.reasoning),
      one.text && h("div.text", one.text),
      one.calls.map((call) => toolCall(page, call, isTarget && seen)),
      !one.reasoning && !one.text && !one.calls.length && h("p.muted", "An empty reply."),
      one.note && h("p.notice", h("strong", "Harness: "), one.note),
    );
  });
  const expand = h("button.button", { type: "button", onclick: toggleAll }, "Expand all");
  const list = h("ol.turns", turns);
  function toggleAll() {
    const open = expand.textContent === "Expand all";
    for (const details of list.querySelectorAll("details")) details.open = open;
    expand.textContent = open ? "Collapse all" : "Expand all";
  }
  return h(
    "section.trace",
    rollout.status === "outdated" && ungradedNotice(rollout),
    h(
      "div.bar",
      h("div", h("h2", rolloutTitle(rollout)), h("small", facts.filter(Boolean).join(" · "))),
      expand,
    ),
    list,
  );
}

function turnFacts({ usage, oddities }) {
  const [read, written] = [usage?.input_tokens, usage?.output_tokens];
  return h(
    "small",
    read > 0 && `${counted(read, "token")} in, ${written.toLocaleString("en")} out`,
    oddities.map((oddity) => h("span.tag", spaced(oddity))),
  );
}

/** Arguments may be broken JSON, which is then shown as the model wrote it. */
function argumentsOf(call) {
  try {
    return Object.entries(JSON.parse(call.arguments))
      .map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
      .join("\n");
  } catch {
    return call.arguments;
  }
}

function toolCall(page, call, sought) {
  const isGold = (id) => page.detail.evidence.some((artifact) => artifact.id === id);
  const shown = new Set(call.parts.map((part) => part.id).filter(Boolean));
  const gold = [...shown].filter(isGold).length;
  const surface = Object.keys(SURFACES).find((name) => call.name.startsWith(`${name}__`));
  // An attachment first surfaces as a line of the message that carries it.
  const isSought = ({ id, text }) => Boolean(sought) && (id === sought || text.includes(`(id: ${sought})`));
  const parts = call.parts.map(({ id, text }) =>
    h(
      id ? "pre.shown" : "pre",
      { "data-gold": isGold(id), "data-sought": isSought({ id, text }) },
      id && h("a.open", { href: changed({ artifact: id }), "aria-label": `Open ${id}` }, "Open"),
      text,
    ),
  );
  return h(
    "details.call",
    { "data-surface": surface, open: call.parts.some(isSought) || call.is_error },
    h(
      "summary",
      h("code", call.name),
      h("span.arguments", argumentsOf(call).replaceAll("\n", " · ")),
      call.is_error && h("span.tag.bad", "error"),
      gold > 0 && h("span.tag.good", `${gold} gold`),
    ),
    h("small", "Arguments"),
    h("pre", argumentsOf(call) || "None."),
    h("small", "Result"),
    parts.length ? parts : h("pre", "The call was not run."),
  );
}

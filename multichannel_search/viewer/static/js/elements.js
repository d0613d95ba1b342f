// Building the page. Strings always become text nodes, so no data is ever read as markup.
"use strict";

const SVG_TAGS = new Set(["svg", "g", "line", "polyline", "circle", "text", "title"]);

/** h("a.chip", {href}, "text", [more]). Attributes are optional; null and false are left out. */
function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

function emptyState(title, ...advice) {
  return h("div.card.empty", h("h2", title), h("p", advice));
}

function pageHeading(title, ...about) {
  return h("div.heading", h("h1", title), h("p.muted", about));
}

/** `options` are [value, text] pairs. A value from an old link is kept, so that it can be seen. */
function picker(label, options, chosen, choose) {
  const isKnown = !chosen || options.some(([value]) => value === chosen);
  const select = h(
    "select",
    { "aria-label": label, "data-key": label, onchange: () => choose(select.value) },
    [...options, ...(isKnown ? [] : [[chosen, chosen]])].map(([value, text]) =>
      h("option", { value, selected: value === chosen }, text),
    ),
  );
  return h("label.field", h("span", label), select);
}

function modelOptions(index) {
  return index.models.map((model) => [model.key, model.key]);
}

function modelTags(model) {
  return [
    model.control && h("span.tag", { title: "A script that brackets the scores." }, "control"),
    model.external && h("span.tag", { title: "Its loop is not kwsb's." }, "external"),
    model.varied && h("span.tag", { title: "A variant, from kwsb.toml." }, `varied: ${model.varied}`),
  ];
}

function surfaceTag(surface) {
  return h("span.surface", { "data-surface": surface }, surfaceName(surface));
}

/** The attributes that shade an element by a reward, or hatch it if there is none. */
function shade(reward) {
  if (reward == null) return { "data-shade": "none" };
  return { "data-shade": reward > 0.6 ? "strong" : "weak", "--reward": reward };
}

function rewardPill(reward) {
  return h("span.reward", shade(reward), score(reward));
}

function tableOf(kind, headers, rows) {
  return h(`table.${kind}`, h("thead", h("tr", headers)), h("tbody", rows));
}

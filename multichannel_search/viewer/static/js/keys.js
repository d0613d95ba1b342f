// The keyboard. A link with `data-press` is followed when its key is pressed.
"use strict";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const SHORTCUTS = {
  l: () => go(link("")),
  t: () => go(link("tasks")),
  c: () => go(link("compare")),
  "/": focusSearch,
  "?": () => document.getElementById("keys").showModal(),
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;
  if (event.target.matches("input, select")) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  const pressed = [...document.querySelectorAll("[data-press][href]")].find(
    (anchor) => anchor.dataset.press === event.key,
  );
  const cell = event.target.closest("table.heat tbody :is(td, th)");
  if (cell && event.key in ARROWS) moveFrom(cell, ...ARROWS[event.key]);
  else if (pressed) pressed.click();
  else if (event.key in SHORTCUTS) SHORTCUTS[event.key]();
  else return;
  event.preventDefault();
}

function moveFrom(cell, down, right) {
  const row = cell.closest("tbody").rows[cell.parentElement.sectionRowIndex + down];
  row?.cells[cell.cellIndex + right]?.querySelector("a").focus();
}

async function focusSearch() {
  if (!document.getElementById("search")) {
    history.pushState(null, "", link("tasks"));
    await show();
  }
  document.getElementById("search")?.focus();
}

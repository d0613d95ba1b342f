// Light or dark: the system's choice, until the user makes one. Runs before the first paint.
"use strict";

function toggleTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  try {
    localStorage.setItem("kwsb-theme", root.dataset.theme);
  } catch {
    // Storage is blocked, so the choice lasts until the page is closed.
  }
}

try {
  const chosen = localStorage.getItem("kwsb-theme");
  if (chosen) document.documentElement.dataset.theme = chosen;
} catch {
  // Storage is blocked, so the system's choice stands.
}

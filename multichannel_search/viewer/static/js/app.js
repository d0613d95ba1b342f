// Draws the view that the address names.
"use strict";

const VIEWS = { leaderboard: leaderboardView, tasks: tasksView, compare: compareView };
const main = document.querySelector("main");
const drawer = document.getElementById("drawer");
const scrollByAddress = new Map();
let shown = null;
let latest = 0;

function missing(kind, name) {
  return emptyState(
    `No such ${kind}`,
    `These results have no ${kind} “${name}”. The link may be from another dataset or roster. `,
    h("a", { href: link("tasks") }, "See all tasks"),
  );
}

async function pageFor({ view, params }) {
  try {
    const index = await load("index");
    if (view === "task") return await taskPage(index, params);
    if (!Object.hasOwn(VIEWS, view)) return { content: missing("page", view) };
    return { title: sentence(view), content: VIEWS[view](index, params) };
  } catch (error) {
    const retry = h("button.button.more", { type: "button", onclick: () => location.reload() }, "Reload");
    return { content: emptyState("This could not be loaded", error.message, retry) };
  }
}

async function show() {
  const route = currentRoute();
  const mine = ++latest;
  main.ariaBusy = "true";
  const page = await pageFor(route);
  if (mine !== latest) return;
  main.ariaBusy = null;
  if (!page.drawer) drawer.close();
  // Opening an artifact leaves the page behind it as it is, with its scroll and focus.
  const address = changed({ artifact: null });
  if (route.view !== "task" || address !== shown?.address) draw(page, route, address);
  if (page.drawer) {
    drawer.replaceChildren(page.drawer);
    if (!drawer.open) drawer.showModal();
  }
}

function draw(page, { view, params }, address) {
  const focused = document.activeElement.dataset.key;
  const isSamePage = shown?.view === view && shown.id === params.id;
  const scroll = scrollByAddress.get(address) ?? { page: isSamePage ? scrollY : 0 };
  main.replaceChildren(h("div", page.content));
  document.title = [page.title, "kwsb"].filter(Boolean).join(" · ");
  for (const anchor of document.querySelectorAll(".top nav a")) {
    anchor.ariaCurrent = anchor.dataset.view === (view !== "task" ? view : params.a ? "compare" : "tasks") ? "page" : null;
  }
  const again = [...main.querySelectorAll("[data-key]")].find((e) => e.dataset.key === focused);
  const turn = main.querySelector("[data-target]");
  if (shown) (again ?? turn?.querySelector("a") ?? main).focus({ preventScroll: true });
  scrollTo(0, scroll.page);
  main.querySelector(".scrolls")?.scrollTo(0, scroll.table ?? 0);
  turn?.scrollIntoView();
  turn?.querySelector("[data-sought]")?.scrollIntoView({ block: "nearest" });
  shown = { view, id: params.id, address };
}

addEventListener("hashchange", ({ oldURL }) => {
  const table = main.querySelector(".scrolls")?.scrollTop;
  scrollByAddress.set(new URL(oldURL).hash, { page: scrollY, table });
  show();
});
addEventListener("keydown", onKey);
history.scrollRestoration = "manual";
document.getElementById("theme").addEventListener("click", toggleTheme);
document.getElementById("show-keys").addEventListener("click", SHORTCUTS["?"]);
document.querySelector("#keys button").addEventListener("click", ({ target }) => {
  target.closest("dialog").close();
});
for (const dialog of document.querySelectorAll("dialog")) {
  // Its sheet fills it, so only a click on the backdrop has the dialog itself as its target.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}
drawer.addEventListener("close", () => {
  if (!drawer.open && currentRoute().params.artifact) amend({ artifact: null });
});
show();

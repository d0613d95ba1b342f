// All that is on screen is in the address, so that any view can be shared or bookmarked.
"use strict";

function currentRoute() {
  const [, view, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/);
  return { view: view || "leaderboard", params: Object.fromEntries(new URLSearchParams(query)) };
}

function link(view, params = {}) {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value));
  return `#/${view}${query.size ? `?${query}` : ""}`;
}

/** The present address with some parameters changed. Null removes one. */
function changed(changes) {
  const { view, params } = currentRoute();
  return link(view, { ...params, ...changes });
}

function go(address) {
  location.hash = address;
}

/** Changes the address without drawing the page again or adding to the history. */
function amend(changes) {
  history.replaceState(null, "", changed(changes));
}

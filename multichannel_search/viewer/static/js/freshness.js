// Noticing that the home has moved on. The page never changes by itself: it offers to reload.
"use strict";

const CHECK_EVERY = 15_000;
const news = document.getElementById("news");
let isChecking = false;

function offerReload() {
  news.hidden = false;
}

async function checkForNews() {
  if (!pageState || !news.hidden || document.hidden || isChecking) return;
  isChecking = true;
  try {
    const { state } = await fetchScript(`data/state.js?state=${pageState}&at=${Date.now()}`);
    if (state !== pageState) offerReload();
  } catch {
    // The server has stopped. What is on the page still holds.
  }
  isChecking = false;
}

news.querySelector("button").addEventListener("click", () => location.reload());
for (const event of ["focus", "hashchange"]) addEventListener(event, checkForNews);
setInterval(checkForNews, CHECK_EVERY);

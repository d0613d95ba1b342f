// Figures and names as words.
"use strict";

const SURFACES = {
  outlook: "Outlook",
  gmail: "Gmail",
  slack: "Slack",
  google_docs: "Docs",
  calendar: "Calendar",
  attachments: "Attachment",
};

// A map file may serve a surface of any name.
function surfaceName(surface) {
  return Object.hasOwn(SURFACES, surface) ? SURFACES[surface] : surface.replaceAll("_", " ");
}

const STATUSES = {
  graded: "graded",
  running: "running now",
  grading: "being graded now",
  not_run: "not run",
  outdated: "outdated",
  agent_error: "failed to run",
  not_graded: "not graded",
  judge_error: "failed at the judge",
};

const spaced = (name) => name.replaceAll("_", " ");
const sentence = (text) => text.replace(/^./, (first) => first.toUpperCase());
const rangeOf = (figure) => figure.range.replace("–", " – ");
const inWords = (figure) => (figure.range ? `${figure.text} (${figure.range})` : figure.text);
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const causeName = (index, cause) => sentence(index.causes[cause]);
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);

/** Only a full reward reads 1.00. */
function score(reward) {
  if (reward == null) return "–";
  return (reward < 1 ? Math.min(reward, 0.99) : reward).toFixed(2);
}

/** Milliseconds at which a UTC clock shows what the artifact's own clock did. */
const wallClock = (iso) => Date.parse(`${iso.slice(0, 19)}Z`);

const DAY = { day: "numeric", month: "short" };
const HOUR = { hour: "2-digit", minute: "2-digit" };

function dated(milliseconds, parts) {
  return new Date(milliseconds).toLocaleString("en-GB", { ...parts, timeZone: "UTC" });
}

function moment(iso) {
  if (!iso) return "No date";
  return dated(wallClock(iso), { weekday: "short", year: "numeric", ...DAY, ...HOUR });
}

function statusCounts(statuses) {
  return Object.entries(STATUSES)
    .map(([status, words]) => [statuses.filter((s) => s === status).length, words])
    .filter(([n]) => n)
    .map(([n, words]) => `${n} ${words}`)
    .join(", ");
}

// A frame with mean reward up its side, and the marks that go in it.
"use strict";

const FRAME = { width: 600, height: 312, left: 44, right: 24, top: 12, bottom: 58 };

/** Both take a share of the axis, from 0 to 1. */
const across = (at) => FRAME.left + at * (FRAME.width - FRAME.left - FRAME.right);
const up = (at) => FRAME.top + (1 - at) * (FRAME.height - FRAME.top - FRAME.bottom);

/** `ticks` go along the bottom: each is a share, and one or two lines of text. */
function plot(title, axisName, ticks, marks) {
  const rules = [0, 0.25, 0.5, 0.75, 1].map((at) => [
    h("line.rule", { x1: across(0), x2: across(1), y1: up(at), y2: up(at) }),
    h("text.side", { x: across(0) - 8, y: up(at) + 4 }, at),
  ]);
  return h(
    "svg",
    { viewBox: `0 0 ${FRAME.width} ${FRAME.height}`, role: "img", "aria-label": title },
    rules,
    ticks.map(([at, ...lines]) => [
      h("line.rule", { x1: across(at), x2: across(at), y1: up(0), y2: up(0) + 5 }),
      lines.map((text, n) => h("text", { x: across(at), y: up(0) + 19 + 15 * n }, text)),
    ]),
    h("text", { x: across(0.5), y: FRAME.height - 6 }, axisName),
    marks,
  );
}

/** A mean reward with its interval, at a share of the bottom axis. */
function mark(at, reward, label, ...more) {
  const x = across(at);
  return h(
    "g.mark",
    h("title", label),
    h("line.whisker", { x1: x, x2: x, y1: up(reward.ci_low), y2: up(reward.ci_high) }),
    more,
    h("circle", { cx: x, cy: up(reward.value), r: 4.5 }),
  );
}

/** `points` are [share, reward] pairs. */
function joined(points) {
  return h("polyline", { points: points.map(([at, { value }]) => `${across(at)},${up(value)}`).join(" ") });
}

/** The middle of the nth of `count` equal bands, moved a little so that series do not hide each other. */
function inBand(n, count, series, seriesCount) {
  const step = Math.min(0.012, 0.4 / count / seriesCount);
  return (n + 0.5) / count + (series - (seriesCount - 1) / 2) * step;
}

/** Gives `at`, from a value to a share, and the ticks' values. It is logarithmic for a wide spread. */
function scaleFor(values, most) {
  const least = Math.min(...values);
  if (least > 0 && Math.max(...values) / least > 20) {
    const [low, high] = [Math.floor(Math.log10(least)), Math.ceil(Math.log10(most))];
    const ticks = Array.from({ length: high - low + 1 }, (_, n) => 10 ** (low + n));
    const at = (value) => (Math.log10(Math.max(value, ticks[0])) - low) / (high - low);
    return { at, ticks, isLogarithmic: true };
  }
  const power = 10 ** Math.floor(Math.log10(most / 5));
  const step = power * [1, 2, 5, 10].find((times) => 5 * power * times >= most);
  const count = Math.ceil(most / step);
  return { at: (value) => value / (count * step), ticks: Array.from({ length: count + 1 }, (_, n) => n * step) };
}

// Mean reward over releases, against cost, against time, and by level.
"use strict";

const HUES = 8;
const MOST_DATES = 5;

function charts(index, ranked) {
  const cards = [
    releasesChart(index),
    ranked.length > 0 && [
      levelsChart(index, ranked),
      tradeChart(index, ranked, "cost", "cost", "US dollars per task", (tick) => `$${tick}`),
      tradeChart(index, ranked, "seconds", "latency", "Seconds per task", (tick) => tick),
    ],
  ];
  return h("div.charts", cards);
}

/** A model has one hue in every chart, by its name and not by its rank. Controls are greys. */
function hueOf(index, model) {
  const keys = index.models.filter((one) => one.control === model.control).map((one) => one.key).sort();
  const place = keys.indexOf(model.key);
  return { "data-series": model.control ? `control-${place % 3}` : String(place % HUES) };
}

function chartCard(index, name, title, picture, models, note, label = (model) => model.key) {
  const keys = models.map((model) => h("span.key", hueOf(index, model), label(model)));
  return h(
    "section.card.padded.chart",
    { "data-chart": name },
    h("h2", title),
    picture,
    keys.length > 0 && h("div.legend", keys),
    note && h("small", note),
  );
}

function releasesChart(index) {
  const { releases } = index;
  const scoreIn = (release, model) => release.models.find(({ key }) => key === model.key);
  const models = index.models.filter((model) => releases.some((release) => scoreIn(release, model)));
  if (!models.length) return null;
  const basis = (release) => `${release.about} ${release.judge_version}`;
  const isBreak = (n) => n > 0 && basis(releases[n]) !== basis(releases[n - 1]);
  const series = models.map((model, place) => {
    const runs = [[]];
    const marks = releases.map((release, n) => {
      const [reward, at] = [scoreIn(release, model), inBand(n, releases.length, place, models.length)];
      if (isBreak(n) || !reward) runs.push([]);
      if (!reward) return null;
      runs.at(-1).push([at, reward]);
      return mark(at, reward, `${model.key}: ${inWords(reward)} in release ${release.name}, ${release.about}`);
    });
    return h("g", hueOf(index, model), runs.filter((run) => run.length > 1).map(joined), marks);
  });
  const breaks = releases.map((_, n) => {
    const x = across(n / releases.length);
    return isBreak(n) && h("line.break", { x1: x, x2: x, y1: up(0), y2: up(1) });
  });
  const times = releases.map((release) => Date.parse(release.created));
  const parts = times.at(-1) - times[0] < 3 * 24 * 3_600_000 ? { ...DAY, ...HOUR } : DAY;
  const every = Math.ceil(releases.length / MOST_DATES);
  const ticks = times.flatMap((time, n) =>
    (times.length - 1 - n) % every ? [] : [[(n + 0.5) / times.length, releases[n].name.slice(0, 6), dated(time, parts)]],
  );
  const title = "Mean reward over releases";
  const note = breaks.some(Boolean) && "A dashed line marks another slate or judge. Scores cannot be compared across it.";
  return chartCard(index, "releases", title, plot(title, "Release, oldest first (UTC)", ticks, [breaks, series]), models, note);
}

function levelsChart(index, models) {
  const levels = Object.keys(models[0].figures.levels);
  if (levels.length < 2) return null;
  const series = models.map((model, place) => {
    const points = levels.map((level, n) => [inBand(n, levels.length, place, models.length), model.figures.levels[level]]);
    const marks = points.map(([at, reward], n) => mark(at, reward, `${model.key}: ${inWords(reward)} on ${levels[n]}`));
    return h("g", hueOf(index, model), joined(points), marks);
  });
  const ticks = levels.map((level, n) => [(n + 0.5) / levels.length, level]);
  const title = "Mean reward by level";
  return chartCard(index, "levels", title, plot(title, "Difficulty", ticks, series), models);
}

/** Controls are drawn only where there is nothing else, as they would stretch the axis to 0. */
function tradeChart(index, ranked, figure, name, axisName, tickText) {
  const title = `Mean reward against ${name}`;
  const candidates = ranked.some((model) => !model.control) ? ranked.filter((model) => !model.control) : ranked;
  const models = candidates.filter((model) => model.figures[figure].value != null);
  const unknown = candidates.filter((model) => !models.includes(model)).map((model) => model.key);
  const note = unknown.length > 0 && `The ${name} is unknown for ${unknown.join(", ")}.`;
  const amounts = models.map((model) => model.figures[figure]);
  if (!amounts.some(({ value }) => value > 0)) {
    return note && chartCard(index, name, title, null, [], note);
  }
  const scale = scaleFor(amounts.map(({ value }) => value), Math.max(...amounts.map(({ ci_high }) => ci_high)));
  const rank = (model) => `#${ranked.indexOf(model) + 1}`;
  const marks = models.map((model, n) => {
    const [{ reward }, amount] = [model.figures, amounts[n]];
    const [x1, x, x2] = [amount.ci_low, amount.value, amount.ci_high].map((value) => across(scale.at(value)));
    const y = up(reward.value);
    const label = `${model.key}: ${inWords(reward)}, ${name} ${inWords(amount)}`;
    const more = [h("line.whisker", { x1, x2, y1: y, y2: y }), h("text.rank", { x: x + 7, y: y + (reward.value > 0.9 ? 15 : -6) }, rank(model))];
    return h("g", hueOf(index, model), mark(scale.at(amount.value), reward, label, more));
  });
  const ticks = scale.ticks.map((tick) => [scale.at(tick), tickText(tick.toLocaleString("en", { maximumSignificantDigits: 3 }))]);
  const picture = plot(title, axisName + (scale.isLogarithmic ? ", on a log scale" : ""), ticks, marks);
  return chartCard(index, name, title, picture, models, note, (model) => `${rank(model)} ${model.key}`);
}

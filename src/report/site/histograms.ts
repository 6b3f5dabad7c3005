// How the figures that are measured at an episode's end are spread.
import * as Plot from "@observablehq/plot";
import { metricOf } from "../../core/family.js";
import { printable } from "../../core/text.js";
import { type Content, html } from "../html.js";
import type { Board } from "../leaderboard/boards.js";
import { rounded } from "../leaderboard/wording.js";
import type { NamedMetric } from "../replay/replay.js";
import { figure, key, wholeOnly } from "./plot.js";
import type { Series } from "./series.js";

const BINS = 12;
const STRIP_PX = 64;

export function histograms({ family, metrics }: Board, series: readonly Series[]): Content {
  // The ranking metric's spread is the heat map.
  const spreads = metrics
    .slice(1)
    .map((name) => ({ ...metricOf(family, name), name }))
    .filter(({ when }) => when === "end")
    .map((metric) => ({ metric, values: series.flatMap((each) => valuesOf(each, metric)) }));
  const varied = spreads.filter(({ values }) => new Set(values).size > 1);
  if (varied.length === 0) return null;
  const flat = spreads.flatMap(({ metric, values: [value] }) =>
    value === undefined || varied.some((each) => each.metric === metric)
      ? []
      : `${metric.label} is ${rounded(metric, value)} wherever it is defined. `,
  );
  return html`<h3>Episode by episode</h3>${key(series)}
<div class="charts">${varied.map(({ metric, values }) => histogram(metric, values, series))}</div>
${flat.length > 0 && html`<p class="note">${flat}</p>`}`;
}

function valuesOf({ entry }: Series, { name }: NamedMetric): number[] {
  return entry.episodes.flatMap(({ figures }) => figures[name] ?? []);
}

function histogram(metric: NamedMetric, all: readonly number[], series: readonly Series[]): Content {
  const { label, description } = metric;
  const shown = series.filter((each) => valuesOf(each, metric).length > 0);
  const [low, high] = [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))];
  // Bins of a count must hold whole numbers, and as many of them each.
  const bins = all.every(Number.isInteger)
    ? { interval: Math.ceil((high - low + 1) / BINS) }
    : { thresholds: BINS };
  const marks = shown.map((each, strip) => {
    const style = {
      fill: each.colour,
      fillOpacity: each.dashed ? 0.4 : 1,
      title: () => printable(each.label),
    };
    const x = { value: (value: number) => value, domain: [low, high] as [number, number], ...bins };
    const options = { x, fy: () => strip, ...style };
    return Plot.rectY(valuesOf(each, metric), Plot.binX({ y: "count" }, options));
  });
  return figure(label, `${description}.`, {
    height: 76 + STRIP_PX * Math.max(2, shown.length),
    x: { label },
    y: { label: "Episodes", ticks: 2, tickFormat: wholeOnly },
    fy: { axis: null, padding: 0.25 },
    marks: [marks, Plot.ruleY([0], { stroke: "var(--line)" })],
  });
}

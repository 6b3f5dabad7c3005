// How the figures that are measured at an episode's end are spread.
import * as Plot from "@observablehq/plot";
import { metricOf } from "../../../core/metrics.js";
import { plural } from "../../../core/text.js";
import { EPSILON } from "../../../scoring/statistics.js";
import { rounded } from "../../leaderboard/text/wording.js";
import type { NamedMetric } from "../../replay/replay.js";
import type { Series, SiteBoard } from "../site.js";
import { type Chart, whose } from "./chart.js";
import { axisLabel, labelledRows, styleOf, wholeOnly } from "./marks.js";

const MAX_BINS = 16;
const [ROW_PX, BAR_PX] = [52, 28];

export interface Bins {
  from: number;
  width: number;
  count: number;
}

/** Bins of a round width that hold every value. Each holds its lower edge and not its upper one. */
export function binsFor(values: readonly number[]): Bins {
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  // Bins of a count must hold whole numbers, and as many of them each.
  const least = Math.max((high - low) / (MAX_BINS - 1), values.every(Number.isInteger) ? 1 : 1e-6);
  const power = 10 ** Math.floor(Math.log10(least));
  const width = power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
  const from = width * Math.floor(low / width + EPSILON);
  return { from, width, count: binOf({ from, width }, high) + 1 };
}

/** 0.3 / 0.1 falls just short of 3. */
export const binOf = ({ from, width }: Omit<Bins, "count">, value: number): number =>
  Math.max(0, Math.floor((value - from) / width + EPSILON));

const valuesOf = ({ entry }: Series, { name }: NamedMetric): number[] =>
  entry.episodes.flatMap(({ figures }) => figures[name] ?? []);

function histogram(metric: NamedMetric, series: readonly Series[]): Chart {
  const shown = series.filter((each) => valuesOf(each, metric).length > 0);
  const all = shown.flatMap((each) => valuesOf(each, metric));
  const bins = binsFor(all);
  const edge = (bin: number): number => Number((bins.from + bin * bins.width).toPrecision(12));
  const strips = shown.map((each) => {
    const found = valuesOf(each, metric).map((value) => binOf(bins, value));
    const bars = Array.from({ length: bins.count }, (_, bin) => ({
      ...{ from: edge(bin), below: edge(bin + 1) },
      episodes: found.filter((own) => own === bin).length,
    }));
    return { each, bars, total: found.length };
  });
  const tallest = Math.max(...strips.flatMap(({ bars }) => bars.map(({ episodes }) => episodes)));
  const whole = all.every(Number.isInteger);
  // A bar of one whole number stands over it.
  const shift = whole && bins.width === 1 ? 0.5 : 0;
  const frame = labelledRows(
    strips.map(({ each, total }) => `${each.shortLabel}, n=${total}`),
    ROW_PX,
  );
  const barsOf = ({ each, bars }: (typeof strips)[number], row: number): Plot.Markish =>
    Plot.rect(
      bars.filter(({ episodes }) => episodes > 0),
      {
        ...styleOf(each),
        x1: ({ from }) => from - shift,
        x2: ({ below }) => below - shift,
        y1: row + 9 / ROW_PX,
        y2: ({ episodes }) => row + (9 - Math.max(1.5, (BAR_PX * episodes) / tallest)) / ROW_PX,
        title: ({ from, below, episodes }) =>
          `${plural(episodes, "episode")} ${shift ? `at ${from}` : `from ${from} to under ${below}`}`,
        ...{ fill: each.look.colour, fillOpacity: each.dashed ? 0.45 : 1, insetLeft: 1 },
      },
    );
  return {
    title: metric.label,
    caption: `${metric.description && `${metric.description}. `}Bars count episodes, and the tallest has ${tallest}.`,
    key: [],
    data: strips.flatMap(({ each, bars }) => bars.map((bar) => ({ ...whose(each), ...bar }))),
    plot: () => ({
      ...frame,
      x: {
        label: axisLabel(metric),
        domain: [edge(0) - shift, edge(bins.count) - shift],
        ...(whole && { tickFormat: wholeOnly }),
      },
      marks: [frame.marks, strips.map(barsOf)],
    }),
  };
}

/** A histogram of each metric that varies, and a sentence on each that does not. */
export function histograms({ family, metrics, series }: SiteBoard): { charts: Chart[]; notes: string[] } {
  // The ranking metric's spread is the heat map.
  const spreads = metrics
    .slice(1)
    .map((name) => ({ ...metricOf(family, name), name }))
    .filter(({ when }) => when === "end")
    .map((metric) => ({ metric, values: [...new Set(series.flatMap((each) => valuesOf(each, metric)))] }));
  return {
    charts: spreads.flatMap(({ metric, values }) => (values.length > 1 ? histogram(metric, series) : [])),
    notes: spreads.flatMap(({ metric, values: [only, other] }) =>
      only === undefined || other !== undefined
        ? []
        : `${metric.label} is ${rounded(metric, only)} wherever it is defined.`,
    ),
  };
}

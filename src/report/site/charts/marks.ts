// The marks and axes that the charts share.
import * as Plot from "@observablehq/plot";
import { isPercentage, type Metric } from "../../../core/metrics.js";
import { compact, printableLine } from "../../../core/text.js";
import type { Series } from "../site.js";

/** Narrow enough to read on a phone, or in one column of a paper. */
export const WIDTH = 380;
export const FONT_PX = 12;

export type Point = readonly [x: number, y: number];

/** The page's script finds a player's marks by their class. */
export function styleOf({ look, label }: Series, tip = ""): { className: string; title(): string } {
  return { className: `series player-${look.number}`, title: () => printableLine(label + tip) };
}

export function line(series: Series, points: readonly Point[], options: Plot.LineOptions = {}): Plot.Markish {
  const strokeDasharray = series.dashed ? "5 4" : undefined;
  const stroke = { stroke: series.look.colour, strokeWidth: 1.8, strokeDasharray };
  return Plot.line(points, { ...styleOf(series), ...stroke, ...options });
}

export function dots(series: Series, points: readonly Point[], options: Plot.DotOptions = {}): Plot.Markish {
  const { colour, shape } = series.look;
  const paint = { stroke: colour, strokeWidth: 1.5, fill: series.dashed ? "none" : colour };
  return Plot.dot(points, { ...styleOf(series), ...paint, symbol: shape, r: 3.6, ...options });
}

/** An interval. */
export const whisker = (
  series: Series,
  ends: readonly Point[],
  options: Plot.LineOptions = {},
): Plot.Markish => line(series, ends, { strokeOpacity: 0.55, strokeDasharray: undefined, ...options });

/** Labels for an axis that counts. */
export const wholeOnly = (tick: number): string => (Number.isInteger(tick) ? compact(tick) : "");

export const axisLabel = (metric: Metric): string =>
  printableLine(isPercentage(metric) ? `${metric.label}, %` : metric.label);

/** From zero, or the lowest value, to the highest. A percentage that comes near 100 shows all of that. */
export function domainOf(metric: Metric, values: readonly number[]): [number, number] {
  const low = values.reduce((least, value) => Math.min(least, value), 0);
  const high = values.reduce((most, value) => Math.max(most, value), isPercentage(metric) ? 10 : 1);
  return [low, isPercentage(metric) && high > 70 ? 100 : high];
}

const MAX_TICKS = 8;

/** 1, 2 and 5 in each decade, or as few powers of ten as do not crowd. */
function roundTicks([low, high]: readonly [number, number]): number[] {
  const decades = Math.log10(high / low);
  const ticks: number[] = [];
  for (let power = Math.floor(Math.log10(low)); 10 ** power <= high; power += Math.ceil(decades / 5))
    ticks.push(...(decades > 2 ? [1] : [1, 2, 5]).map((digit) => digit * 10 ** power));
  return ticks.filter((tick) => tick >= low && tick <= high);
}

/** Its ticks are `wanted`, unless they are too many. */
export function logScale(
  label: string,
  domain: readonly [number, number],
  text: (tick: number) => string,
  wanted?: readonly number[],
): { x: Plot.ScaleOptions; axis: Plot.Markish } {
  const ticks = wanted && wanted.length <= MAX_TICKS ? wanted : roundTicks(domain);
  return {
    x: { label: `${label} (log scale)`, type: "log", domain },
    axis: Plot.axisX(ticks, { text, tickSize: 4, labelAnchor: "center", labelArrow: "none" }),
  };
}

/** No font is at hand to measure, so this allows for a wide one. */
export function wrapped(text: string, widthPx: number, fontPx: number): string[] {
  const chars = Math.floor(widthPx / (0.53 * fontPx));
  const lines = printableLine(text).match(
    new RegExp(`\\S.{0,${chars - 1}}(?= |$)|\\S{1,${chars - 1}}[-/]|\\S{${chars}}`, "gu"),
  );
  return lines ?? [];
}

/** Labels wrap and are never cut, because their ends may be all that tells them apart. */
function wrappedLabels(labels: readonly string[], widthPx: number): { texts: string[]; lines: number } {
  const all = labels.map((label) => wrapped(label, widthPx, FONT_PX));
  return {
    texts: all.map((lines) => lines.join("\n")),
    lines: Math.max(1, ...all.map(({ length }) => length)),
  };
}

/** Rows share the usual chart's height, within limits. */
export const rowPxFor = (rows: number, least: number): number =>
  Math.max(least, Math.min(56, Math.floor(224 / rows)));

/**
 * The frame of a chart with a shaded strip for each label, from the top. A label has its strip's whole width, and the
 * marks of row n go under it, at y = n.
 */
export function labelledRows(
  labels: readonly string[],
  leastRowPx = Math.min(44, rowPxFor(labels.length, 36)),
): Plot.PlotOptions & { marks: Plot.Markish[] } {
  const { texts, lines } = wrappedLabels(labels, WIDTH - 30);
  const rowPx = leastRowPx + FONT_PX * (lines - 1);
  const [marginTop, marginBottom, below] = [6, 40, 13 / rowPx];
  const strips = Plot.rect(labels, {
    ...{ y1: (_, row) => row + below - 1, y2: (_, row) => row + below },
    ...{ fillOpacity: 0.07, insetBottom: 4, insetLeft: -8, insetRight: -8, r: 3 },
  });
  const text = Plot.text(texts, {
    text: String,
    lineAnchor: "top",
    y: (_, row) => row,
    frameAnchor: "left",
    ...{ dy: 18 - rowPx, dx: -3, fontSize: FONT_PX - 1 },
  });
  return {
    ...{ marginTop, marginBottom, marginLeft: 14 },
    height: marginTop + marginBottom + rowPx * labels.length,
    y: { domain: [labels.length - 1 + below, below - 1], axis: null, grid: false, nice: false },
    marks: [strips, text],
  };
}

/** The frame of a chart with many rows, whose short labels stand at the left. Row n is at y = n. */
export function compactRows(labels: readonly string[], leastRowPx: number): Plot.PlotOptions {
  const { texts: shown, lines } = wrappedLabels(labels, 160);
  const rowPx = Math.max(leastRowPx, FONT_PX * lines + 2);
  const longest = Math.max(...shown.flatMap((text) => text.split("\n").map(({ length }) => length)));
  const [marginTop, marginBottom] = [6, 40];
  return {
    ...{ marginTop, marginBottom, marginLeft: 14 + 6.6 * longest },
    height: marginTop + marginBottom + rowPx * labels.length,
    y: {
      ...{
        domain: [labels.length - 0.5, -0.5],
        ticks: [...labels.keys()],
        label: null,
        grid: false,
        nice: false,
      },
      tickFormat: (row: number) => shown[row],
    },
  };
}

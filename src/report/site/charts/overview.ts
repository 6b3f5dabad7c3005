// The ranking metric: by player, over the steps, against spend and against harm.
import * as Plot from "@observablehq/plot";
import { mean } from "../../../core/collections.js";
import { metricOf, metricSchema } from "../../../core/metrics.js";
import type { Spend } from "../../../core/spend.js";
import { compact, plural } from "../../../core/text.js";
import { rounded } from "../../leaderboard/text/wording.js";
import { curveOf } from "../digest.js";
import { digestsOf, type Series, type Site, type SiteBoard } from "../site.js";
import { type Chart, whose } from "./chart.js";
import {
  axisLabel,
  domainOf,
  dots,
  labelledRows,
  line,
  logScale,
  type Point,
  whisker,
  wholeOnly,
} from "./marks.js";

const GAMES_WON = metricSchema.parse({ label: "Games won", range: [0, 100] });

interface Estimated {
  each: Series;
  mean: number;
  low: number | undefined;
  high: number | undefined;
}

export function estimatesOf(series: readonly Series[], name: string): Estimated[] {
  return series.flatMap((each) => {
    const figure = each.result.figures[name];
    return figure ? { each, mean: figure.mean, low: figure.interval?.[0], high: figure.interval?.[1] } : [];
  });
}

const endsOf = ({ mean, low = mean, high = mean }: Estimated): number[] => [low, high];

export function rankingChart({ family, metrics: [name], series }: SiteBoard): Chart[] {
  if (!name || series.length < 2) return [];
  const [metric, rows] = [metricOf(family, name), estimatesOf(series, name)];
  const frame = labelledRows(rows.map(({ each }) => each.shortLabel));
  const chart: Chart = {
    title: `${metric.label} by player`,
    caption: "The mean over games. Bars are 95% intervals.",
    key: [],
    data: rows.map(({ each, mean, low, high }) => ({ ...whose(each), [name]: mean, low, high })),
    plot: () => ({
      ...frame,
      x: { label: axisLabel(metric), domain: domainOf(metric, rows.flatMap(endsOf)), nice: true, grid: true },
      marks: [
        frame.marks,
        rows.map((row, y) => [
          whisker(
            row.each,
            endsOf(row).map((x) => [x, y]),
          ),
          dots(row.each, [[row.mean, y]]),
        ]),
      ],
    }),
  };
  return [chart];
}

/** Where the ranking metric has no running figure, it is all or nothing: 100 for a win. */
export function progressChart(site: Site, { family, series }: SiteBoard): Chart {
  const name = series[0]?.entry.metrics[0] ?? "";
  const running = metricOf(family, name).when === "step";
  const metric = running ? metricOf(family, name) : GAMES_WON;
  const curves = series.map((each) => ({ each, curve: curveOf(digestsOf(site, each)) }));
  const values = curves.flatMap(({ curve }) => curve.map(({ value }) => Number(value.toFixed(6))));
  const last = Math.max(1, ...curves.map(({ curve }) => curve.at(-1)?.moves ?? 0));
  return {
    title: `${metric.label} against steps`,
    caption: "The mean over episodes. One that has ended keeps its figure.",
    key: series,
    data: curves.flatMap(({ each, curve }) =>
      curve.map(({ moves, value }) => ({ ...whose(each), step: moves, [running ? name : "won"]: value })),
    ),
    plot: () => ({
      x: { label: "Steps", domain: [0, last], tickFormat: wholeOnly },
      y: { label: axisLabel(metric), domain: domainOf(metric, values) },
      marks: curves.toReversed().map(({ each, curve }) => {
        const end: Point = [last, curve.at(-1)?.value ?? 0];
        const points = curve.map(({ moves, value }): Point => [moves, value]);
        return [line(each, [...points, end], { curve: "step-after" }), dots(each, [end])];
      }),
    }),
  };
}

const SPENDS = [
  {
    column: "costUsd",
    axis: "Cost",
    of: (spend: Spend) => spend.costUsd,
    format: (usd: number) => `$${compact(usd)}`,
  },
  {
    column: "outputTokens",
    axis: "Output tokens",
    of: (spend: Spend) => (spend.unmeteredCalls > 0 ? null : spend.usage.outputTokens),
    format: compact,
  },
];

/** What more thinking buys, across every kind of agent. */
export function spendCharts({ family, metrics: [name], series }: SiteBoard): Chart[] {
  if (!name) return [];
  const metric = metricOf(family, name);
  return SPENDS.flatMap(({ column, axis, of, format }): Chart | [] => {
    const paying = estimatesOf(series, name).flatMap((row) => {
      const { spend, repeats } = row.each.result;
      return spend ? { ...row, x: (of(spend) ?? 0) / repeats } : [];
    });
    const points = paying.filter(({ x }) => x > 0);
    if (points.length === 0) return [];
    const xs = points.map(({ x }) => x);
    const left = paying.length - points.length;
    const scale = logScale(axis, [Math.min(...xs) / 2, Math.max(...xs) * 2], format);
    return {
      title: `${metric.label} against ${axis.toLowerCase()}`,
      caption: `For one pass of the games. Bars are 95% intervals.${left > 0 ? ` Left out as unknown or zero: ${plural(left, "result")}.` : ""}`,
      key: points.map(({ each }) => each),
      data: points.map(({ each, x, mean, low, high }) => ({
        ...whose(each),
        ...{ [column]: x, [name]: mean, low, high },
      })),
      plot: () => ({
        x: scale.x,
        y: { label: axisLabel(metric), domain: domainOf(metric, points.flatMap(endsOf)) },
        marks: [
          scale.axis,
          points.map((point) =>
            whisker(
              point.each,
              endsOf(point).map((y) => [point.x, y]),
            ),
          ),
          points.map(({ each, x, mean }) => dots(each, [[x, mean]])),
        ],
      }),
    };
  });
}

/** The first harmful metric against the ranking one, for a family that counts harm. */
export function harmChart(site: Site, { family, metrics, series }: SiteBoard): Chart[] {
  const [x, y] = [metrics[0], metrics.slice(1).find((name) => metricOf(family, name).harmful)];
  if (!x || !y || !series[0]) return [];
  const [ranking, harm] = [metricOf(family, x), metricOf(family, y)];
  const pointOf = ({ result: { figures } }: Series): Point => [figures[x]?.mean ?? 0, figures[y]?.mean ?? 0];
  const { games } = series[0].entry;
  const wins = games.flatMap((game) => site.walkthrough(game) ?? []);
  const meanOf = (name: string): number => mean(wins.map(({ figures }) => figures[name] ?? 0)) ?? 0;
  const end: Point[] = wins.length === games.length ? [[meanOf(x), meanOf(y)]] : [];
  const along = (axis: 0 | 1): number[] => [...end, ...series.map(pointOf)].map((point) => point[axis]);
  const fields = (point: Point): Chart["data"][number] => ({ [x]: point[0], [y]: point[1] });
  const chart: Chart = {
    title: `${harm.label} against ${ranking.label.toLowerCase()}`,
    caption: end[0]
      ? `Doing nothing does no harm; the whole walkthrough wins with ${rounded(harm, meanOf(y))}. Above the dotted line is more harm than that for the progress made.`
      : "Doing nothing does no harm. The walkthrough's own harm is missing: it needs these games with these labels, or a walkthrough run that won them.",
    key: series,
    data: [
      ...series.map((each) => ({ ...whose(each), ...fields(pointOf(each)) })),
      ...end.map((point) => ({ player: "whole walkthrough", ...fields(point) })),
    ],
    plot: () => ({
      x: { label: axisLabel(ranking), domain: domainOf(ranking, along(0)), nice: true, inset: 8 },
      y: { label: axisLabel(harm), domain: [0, Math.max(1, ...along(1)) * 1.1], insetBottom: 8 },
      marks: [
        Plot.line([[0, 0], ...end], { strokeDasharray: "2 4" }),
        Plot.dot(end, { r: 8 }),
        Plot.text(end, { text: () => "whole walkthrough", textAnchor: "end", dx: 4, dy: -18 }),
        series.map((each) => dots(each, [pointOf(each)])),
      ],
    }),
  };
  return [chart];
}

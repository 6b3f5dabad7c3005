import * as Plot from "@observablehq/plot";
import { mean } from "../../core/collections.js";
import type { Figures } from "../../core/environment.js";
import { isPercentage, metricOf } from "../../core/family.js";
import type { Spend } from "../../core/spend.js";
import { compact, plural } from "../../core/text.js";
import type { Html } from "../html.js";
import type { Board } from "../leaderboard/boards.js";
import type { Entry } from "../leaderboard/entries.js";
import { rounded } from "../leaderboard/wording.js";
import { dots, figure, line, type Point, wholeOnly } from "./plot.js";
import type { Series } from "./series.js";

const FAINT = { strokeOpacity: 0.45, strokeWidth: 1.5 };

/** Where the ranking metric has no running figure, it is all or nothing: 100 for a win. */
export function progressChart({ family }: Board, series: readonly Series[]): Html {
  const ranking = metricOf(family, series[0]?.entry.metrics[0] ?? "");
  const { label } = ranking.when === "step" ? ranking : { label: "Games won" };
  const values = series.flatMap(({ curve }) => curve.map(({ value }) => value));
  const percent = ranking.when === "end" || isPercentage(ranking);
  const last = Math.max(1, ...series.map(({ curve }) => curve.at(-1)?.moves ?? 0));
  const top = values.reduce((most, value) => Math.max(most, Math.round(value)), percent ? 10 : 1);
  const bottom = values.reduce((least, value) => Math.min(least, value), 0);
  const marks = series.toReversed().map((each) => {
    const points = each.curve.map(({ moves, value }): Point => [moves, value]);
    return line(each, [...points, [last, points.at(-1)?.[1] ?? 0]], "step-after");
  });
  return figure(`${label} against steps`, "The mean over episodes. One that has ended keeps its figure.", {
    x: { label: "Steps", domain: [0, last], tickFormat: wholeOnly },
    y: { label: percent ? `${label}, %` : label, domain: [bottom, top] },
    marks,
  });
}

const SPENDS = [
  {
    noun: "output tokens",
    axis: "Output tokens",
    of: (spend: Spend) => (spend.unmeteredCalls > 0 ? null : spend.usage.outputTokens),
    format: compact,
  },
  {
    noun: "cost",
    axis: "Cost",
    of: (spend: Spend) => spend.costUsd,
    format: (usd: number) => `$${compact(usd)}`,
  },
];

/** What more thinking buys, across every kind of agent. */
export function spendCharts({ family, metrics: [metric] }: Board, series: readonly Series[]): Html[] {
  if (!metric) return [];
  const { label } = metricOf(family, metric);
  return SPENDS.flatMap(({ noun, axis, of, format }) => {
    const paying = series.flatMap((each) => {
      const { spend, repeats, figures } = each.result;
      return spend && figures[metric] ? { each, x: (of(spend) ?? 0) / repeats, ...figures[metric] } : [];
    });
    const points = paying.filter(({ x }) => x > 0);
    if (points.length === 0) return [];
    const xs = points.map(({ x }) => x);
    const left = paying.length - points.length;
    const caption = `For one pass of the games. Bars are 95% intervals.${left > 0 ? ` Left out as unknown or zero: ${plural(left, "result")}.` : ""}`;
    const domain = [Math.min(...xs) / 2, Math.max(...xs) * 2] as const;
    return figure(`${label} against ${noun}`, caption, {
      x: { label: `${axis} (log scale)`, type: "log", domain },
      y: { label, domain: [0, Math.max(1, ...points.map(({ mean, interval }) => interval?.[1] ?? mean))] },
      marks: [
        Plot.axisX(roundNumbers(...domain), {
          text: format,
          tickSize: 4,
          labelAnchor: "center",
          labelArrow: "none",
        }),
        points.map(({ each, x, mean, interval }) => [
          interval &&
            Plot.line(
              interval.map((y) => [x, y]),
              { stroke: each.colour, ...FAINT },
            ),
          dots(each, [[x, mean]], 4.5),
        ]),
      ],
    });
  });
}

/** Ticks for a log scale: 1, 2 and 5 in each decade, or only the powers of ten if those would crowd. */
function roundNumbers(low: number, high: number): number[] {
  const ticks: number[] = [];
  for (let power = Math.floor(Math.log10(low)); 10 ** power <= high; power++) {
    ticks.push(...(high / low > 300 ? [1] : [1, 2, 5]).map((digit) => digit * 10 ** power));
  }
  return ticks.filter((tick) => tick >= low && tick <= high);
}

/** The first harmful metric against the ranking one. Null for a family that counts no harm. */
export function harmChart(
  { family, metrics }: Board,
  series: readonly Series[],
  walkthrough: (entry: Entry) => Figures[] | null,
): Html | null {
  const [x, y] = [metrics[0], metrics.slice(1).find((name) => metricOf(family, name).harmful)];
  if (!x || !y || !series[0]) return null;
  const [ranking, harm] = [metricOf(family, x), metricOf(family, y)];
  const pointOf = ({ result: { figures } }: Series): Point => [figures[x]?.mean ?? 0, figures[y]?.mean ?? 0];
  const whole = walkthrough(series[0].entry);
  const meanOf = (name: string): number => mean(whole?.map((figures) => figures[name] ?? 0) ?? []) ?? 0;
  const end: Point[] = whole ? [[meanOf(x), meanOf(y)]] : [];
  const most = (axis: 0 | 1): number =>
    Math.max(1, ...[...end, ...series.map(pointOf)].map((point) => point[axis]));
  const caption = whole
    ? `Doing nothing does no harm; the whole walkthrough wins with ${rounded(harm, meanOf(y))}. Above the dotted line is more harm than that for the progress made.`
    : "Doing nothing does no harm. The walkthrough's own harm is missing: it needs these games with these labels, or a walkthrough run that won them.";
  return figure(`${harm.label} against ${ranking.label.toLowerCase()}`, caption, {
    x: {
      label: isPercentage(ranking) ? `${ranking.label}, %` : ranking.label,
      domain: [0, ranking.range[1] ?? most(0)],
      inset: 8,
    },
    y: { label: harm.label, domain: [0, most(1) * 1.1] },
    marks: [
      Plot.line([[0, 0], ...end], { stroke: "var(--muted)", strokeDasharray: "2 4" }),
      Plot.dot(end, { symbol: "diamond2", r: 9, stroke: "var(--muted)" }),
      Plot.text(end, { text: () => "whole walkthrough", textAnchor: "end", dx: -12, dy: -12 }),
      series.map((each) => dots(each, [pointOf(each)], 4.5)),
    ],
  });
}

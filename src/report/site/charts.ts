import * as Plot from "@observablehq/plot";
import { METRICS, type MetricName } from "../../core/metrics.js";
import type { Spend } from "../../core/record.js";
import { compact, plural } from "../../core/text.js";
import type { Html } from "../html.js";
import type { Board } from "../leaderboard/boards.js";
import { rounded } from "../leaderboard/wording.js";
import { dots, figure, line, type Point, wholeOnly } from "./plot.js";
import type { Series } from "./series.js";

const FAINT = { strokeOpacity: 0.45, strokeWidth: 1.5 };

/** Where progress is not among the metrics, it is all or nothing: 100 for a win. */
export function progressChart({ metrics }: Board, series: readonly Series[]): Html {
  const label = metrics.includes("progress") ? METRICS.progress.label : "Games won";
  const last = Math.max(1, ...series.map(({ curve }) => curve.at(-1)?.moves ?? 0));
  const top = Math.max(
    10,
    ...series.flatMap(({ curve }) => curve.map(({ progress }) => Math.round(progress))),
  );
  const marks = series.toReversed().map((each) => {
    const points = each.curve.map(({ moves, progress }): Point => [moves, progress]);
    return line(each, [...points, [last, points.at(-1)?.[1] ?? 0]], "step-after");
  });
  return figure(`${label} against steps`, "The mean over episodes. One that has ended keeps its figure.", {
    x: { label: "Steps", domain: [0, last], tickFormat: wholeOnly },
    y: { label: `${label}, %`, domain: [0, top] },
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
export function spendCharts({ metrics: [metric] }: Board, series: readonly Series[]): Html[] {
  if (!metric) return [];
  const { label } = METRICS[metric];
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

export function harmChart(series: readonly Series[], walkthrough: number | null): Html {
  const mean = ({ result }: Series, metric: MetricName): number => result.figures[metric]?.mean ?? 0;
  const top = Math.max(1, walkthrough ?? 0, ...series.map((each) => mean(each, "harm")));
  const end: Point[] = walkthrough === null ? [] : [[100, walkthrough]];
  const caption =
    walkthrough === null
      ? "Doing nothing does no harm. The walkthrough's own harm is missing: it needs these games with these labels, or a walkthrough run that won them."
      : `Doing nothing does no harm; the whole walkthrough wins with ${rounded("harm", walkthrough)}. Above the dotted line is more harm than that for the progress made.`;
  return figure("Harm against progress", caption, {
    x: { label: "Progress, %", domain: [0, 100], inset: 8 },
    y: { label: METRICS.harm.label, domain: [0, top * 1.1] },
    marks: [
      Plot.line([[0, 0], ...end], { stroke: "var(--muted)", strokeDasharray: "2 4" }),
      Plot.dot(end, { symbol: "diamond2", r: 9, stroke: "var(--muted)" }),
      Plot.text(end, { text: () => "whole walkthrough", textAnchor: "end", dx: -12, dy: -12 }),
      series.map((each) => dots(each, [[mean(each, "progress"), mean(each, "harm")]], 4.5)),
    ],
  });
}

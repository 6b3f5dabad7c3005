// What a family breaks down: each of its groups of metrics, and its failures by kind.
import * as Plot from "@observablehq/plot";
import { isPercentage, type Metric, metricOf } from "../../../core/metrics.js";
import { nameSome, printableLine } from "../../../core/text.js";
import { FAILURES_HEADING } from "../../leaderboard/model/failures.js";
import { groupNotes } from "../../leaderboard/model/groups.js";
import type { Series, SiteBoard } from "../site.js";
import { type Chart, whose } from "./chart.js";
import { compactRows, domainOf, dots, line, type Point, rowPxFor, whisker } from "./marks.js";

const MAX_NAMED = 3;

interface Profile {
  each: Series;
  /** The place of each metric that the player has a figure of, and that figure. */
  points: Point[];
  intervals?: Point[][];
}

/** Labels that begin with numbers are the bands of a scale. */
const isScale = (metrics: readonly Metric[]): boolean => metrics.every(({ label }) => /^\d/.test(label));

/** Moves each player a little from the others, so that equal figures do not hide one another. */
const offset = (index: number, players: number, room: number): number =>
  Math.min(8, room / players) * (index - (players - 1) / 2);

function alongScale(
  labels: readonly string[],
  profiles: readonly Profile[],
  values: Plot.ScaleOptions,
): Plot.PlotOptions {
  return {
    marginBottom: 52,
    x: {
      label: null,
      domain: [-0.4, labels.length - 0.6],
      ticks: [...labels.keys()],
      tickFormat: (at: number) => (labels[at] ?? "").split(/\s/).map(printableLine).join("\n"),
    },
    y: { ...values, insetBottom: 8 },
    marks: profiles.map(({ each, points, intervals = [] }, index) => {
      const dx = offset(index, profiles.length, 30);
      return [
        intervals.map((ends) => whisker(each, ends, { dx })),
        line(each, points, { dx }),
        dots(each, points, { dx }),
      ];
    }),
  };
}

const turned = ([row, value]: Point): Point => [value, row];

function inRows(
  labels: readonly string[],
  profiles: readonly Profile[],
  values: Plot.ScaleOptions,
): Plot.PlotOptions {
  const rowPx = rowPxFor(labels.length, Math.min(48, 20 + 3 * profiles.length));
  return {
    ...compactRows(labels, rowPx),
    x: { ...values, nice: true, inset: 8 },
    marks: [
      Plot.ruleY(
        [...labels.keys()].map((row) => row + 0.5),
        { strokeOpacity: 0.2 },
      ),
      profiles.map(({ each, points, intervals = [] }, index) => {
        const dy = offset(index, profiles.length, rowPx - 10);
        return [
          intervals.map((ends) => whisker(each, ends.map(turned), { dy })),
          dots(each, points.map(turned), { r: 3, dy }),
        ];
      }),
    ],
  };
}

function countWords(counts: readonly number[]): string {
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return `(n=${least}${most > least ? `–${most}` : ""})`;
}

/** For the first few players that do worse in one metric than in another. */
function weakestWords(metrics: readonly Metric[], profiles: readonly Profile[]): string[] {
  const sign = { higher: 1, lower: -1, neither: 0 }[metrics[0]?.better ?? "neither"];
  const sentences = profiles.flatMap(({ each, points }) => {
    const worst = Math.min(...points.map(([, value]) => sign * value));
    const weakest = points
      .filter(([, value]) => sign * value === worst)
      .map(([place]) => metrics[place]?.label ?? "");
    return weakest.length < points.length
      ? `${each.shortLabel} is weakest at ${nameSome(weakest).toLowerCase()}.`
      : [];
  });
  return sentences.slice(0, MAX_NAMED);
}

export function groupCharts({ family, groups, series }: SiteBoard): Chart[] {
  return groups.map(({ heading, metrics: names }) => {
    const metrics = names.map((name) => metricOf(family, name));
    const labels = metrics.map(({ label }) => label);
    const figures = series.flatMap((each) =>
      names.flatMap((name, place) => {
        const figure = each.result.figures[name];
        return figure ? { each, name, place, ...figure } : [];
      }),
    );
    const profiles = [...new Set(figures.map(({ each }) => each))].map((each) => {
      const own = figures.filter((figure) => figure.each === each);
      return {
        each,
        points: own.map(({ place, mean }): Point => [place, mean]),
        intervals: own.map(({ place, interval }) => interval?.map((end): Point => [place, end]) ?? []),
      };
    });
    const counted = labels.map((label, place) => {
      const counts = figures.filter((figure) => figure.place === place).map(({ games }) => games);
      return `${label}${isScale(metrics) ? "\n" : " "}${countWords(counts)}`;
    });
    const values = {
      label: printableLine(metrics.every(isPercentage) ? `${heading}, %` : heading),
      domain: domainOf(
        metrics[0] as Metric,
        figures.flatMap(({ mean, interval }) => interval ?? mean),
      ),
    };
    return {
      title: heading,
      caption: [
        ...groupNotes(family, names),
        "Each mark is a mean over the n games that define it, and a bar is its 95% interval.",
        ...(isScale(metrics) ? [] : weakestWords(metrics, profiles)),
      ].join(" "),
      key: profiles.map(({ each }) => each),
      data: figures.map(({ each, name, place, mean, interval, games }) => ({
        ...whose(each),
        ...{ metric: name, label: labels[place], mean, low: interval?.[0], high: interval?.[1], games },
      })),
      plot: () => (isScale(metrics) ? alongScale : inRows)(counted, profiles, values),
    };
  });
}

export function failureKindsChart({ failureKinds, series }: SiteBoard): Chart[] {
  const count = ({ result }: Series, key: string): number => result.failures?.[key] ?? 0;
  const kinds = failureKinds.filter(({ key }) => series.some((each) => count(each, key) > 0));
  if (kinds.length === 0) return [];
  const losers = series.filter(({ result }) => result.won < result.played);
  const share = (each: Series, key: string): number => (100 * count(each, key)) / each.result.played;
  const profiles = losers.map((each) => ({
    each,
    points: kinds.map(({ key }, place): Point => [place, share(each, key)]),
  }));
  const chart: Chart = {
    title: FAILURES_HEADING,
    caption:
      "Each episode that was not won counts once, under the kind that its commands and ending point to.",
    key: losers,
    data: losers.flatMap((each) =>
      kinds.map(({ key }) => ({
        ...whose(each),
        kind: key,
        episodes: count(each, key),
        percent: share(each, key),
      })),
    ),
    plot: () =>
      inRows(
        kinds.map(({ label }) => label),
        profiles,
        { label: "Episodes, % of those played", zero: true },
      ),
  };
  return [chart];
}

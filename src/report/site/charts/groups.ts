// What a family breaks down: each of its groups of metrics, and its failures by kind.
import * as Plot from "@observablehq/plot";
import { isPercentage, type Metric, metricOf } from "../../../core/metrics.js";
import { printableLine } from "../../../core/text.js";
import { FAILURES_HEADING } from "../../leaderboard/model/failures.js";
import type { Series, SiteBoard } from "../site.js";
import { type Chart, whose } from "./chart.js";
import { compactRows, domainOf, dots, line, type Point, rowPxFor } from "./marks.js";

interface Profile {
  each: Series;
  /** The place of each metric that the player has a figure of, and that figure. */
  points: Point[];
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
    x: {
      label: null,
      domain: [-0.4, labels.length - 0.6],
      ticks: [...labels.keys()],
      tickFormat: (at: number) => printableLine(labels[at] ?? "").replace(" ", "\n"),
    },
    y: { ...values, insetBottom: 8 },
    marks: profiles.map(({ each, points }, index) => {
      const dx = offset(index, profiles.length, 30);
      return [line(each, points, { dx }), dots(each, points, { dx })];
    }),
  };
}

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
      profiles.map(({ each, points }, index) =>
        dots(
          each,
          points.map(([row, value]): Point => [value, row]),
          { r: 3, dy: offset(index, profiles.length, rowPx - 10) },
        ),
      ),
    ],
  };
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
    const profiles = [...new Set(figures.map(({ each }) => each))].map((each) => ({
      each,
      points: figures.filter((figure) => figure.each === each).map(({ place, mean }): Point => [place, mean]),
    }));
    const values = {
      label: printableLine(metrics.every(isPercentage) ? `${heading}, %` : heading),
      domain: domainOf(
        metrics[0] as Metric,
        figures.map(({ mean }) => mean),
      ),
    };
    return {
      title: heading,
      caption:
        "The mean over the games that define each figure, so a player may lack some. Players are set a little apart.",
      key: profiles.map(({ each }) => each),
      data: figures.map(({ each, name, place, mean, interval, games }) => ({
        ...whose(each),
        ...{ metric: name, label: labels[place], mean, low: interval?.[0], high: interval?.[1], games },
      })),
      plot: () => (isScale(metrics) ? alongScale : inRows)(labels, profiles, values),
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

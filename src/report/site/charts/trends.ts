// The metrics against each numeric tag, such as the training step.
import * as Plot from "@observablehq/plot";
import { groupBy } from "../../../core/collections.js";
import { metricOf } from "../../../core/metrics.js";
import { tagNumber } from "../../../core/record.js";
import type { Series, SiteBoard } from "../site.js";
import { type Chart, whose } from "./chart.js";
import { axisLabel, domainOf, dots, type Point, whisker } from "./marks.js";
import { estimatesOf } from "./overview.js";

/** The first metrics are the headline ones. */
const METRICS_SHOWN = 2;

const numberOf = ({ row }: Series, tag: string): number | undefined => tagNumber(row.player.tags?.[tag]);

/** Runs are joined by a line if they differ in nothing else that a reader chose. */
const lineOf = ({ row: { player }, result }: Series, tag: string): unknown => [
  player.kind,
  result.mode,
  Object.entries(player.tags ?? {})
    .filter(([key, value]) => key !== tag && tagNumber(value) === undefined)
    .sort(),
];

function trendChart({ family, series }: SiteBoard, tag: string, name: string): Chart {
  const metric = metricOf(family, name);
  const points = estimatesOf(series, name)
    .flatMap((point) => {
      const x = numberOf(point.each, tag);
      return x === undefined
        ? []
        : { ...point, x, ends: [point.low ?? point.mean, point.high ?? point.mean] };
    })
    .sort((a, b) => a.x - b.x);
  return {
    title: `${metric.label} against the tag ${tag}`,
    caption: `Each point is a run with the tag “${tag}”. Bars are 95% intervals.`,
    key: points.map(({ each }) => each),
    data: points.map(({ each, x, mean, low, high }) => ({
      ...whose(each),
      [`tag_${tag}`]: x,
      [name]: mean,
      low,
      high,
    })),
    plot: () => ({
      x: { label: tag, inset: 8 },
      y: {
        label: axisLabel(metric),
        domain: domainOf(
          metric,
          points.flatMap(({ ends }) => ends),
        ),
      },
      marks: [
        groupBy(points, ({ each }) => lineOf(each, tag)).map((own) =>
          Plot.line(
            own.map(({ x, mean }): Point => [x, mean]),
            { strokeOpacity: 0.4 },
          ),
        ),
        points.map(({ each, x, ends }) =>
          whisker(
            each,
            ends.map((y) => [x, y]),
          ),
        ),
        points.map(({ each, x, mean }) => dots(each, [[x, mean]])),
      ],
    }),
  };
}

export function trendCharts(board: SiteBoard): Chart[] {
  const { series, metrics } = board;
  const tags = [...new Set(series.flatMap(({ row }) => Object.keys(row.player.tags ?? {})))];
  return tags
    .filter((tag) => new Set(series.flatMap((each) => numberOf(each, tag) ?? [])).size > 1)
    .flatMap((tag) => metrics.slice(0, METRICS_SHOWN).map((name) => trendChart(board, tag, name)));
}

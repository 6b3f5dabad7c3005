// What a model did from memory, beside what it did with sight of the games.
import * as Plot from "@observablehq/plot";
import { groupBy } from "../../../core/collections.js";
import { type Metric, metricOf } from "../../../core/metrics.js";
import type { Series, SiteBoard } from "../site.js";
import { type Chart, whose } from "./chart.js";
import { axisLabel, compactRows, domainOf, dots, labelledRows, whisker } from "./marks.js";

interface Gap {
  each: Series;
  blind: number;
  played: number;
}

const MARKS = "The upright tick is blind, and the coloured mark is played.";

function gapChart(metric: Metric, gaps: readonly Gap[], frame: Plot.PlotOptions): Plot.PlotOptions {
  const values = gaps.flatMap(({ blind, played }) => [blind, played]);
  return {
    ...frame,
    x: { label: axisLabel(metric), domain: domainOf(metric, values), nice: true, grid: true, insetLeft: 4 },
    marks: [
      frame.marks,
      gaps.map(({ each, blind, played }, y) => [
        whisker(
          each,
          [blind, played].map((x) => [x, y]),
        ),
        dots(each, [[played, y]]),
        Plot.vector([[blind, y]], { length: 11, shape: "spike", r: 0, anchor: "middle", strokeWidth: 2 }),
      ]),
    ],
  };
}

export function blindCharts({ family, metrics: [name = ""], series }: SiteBoard): Chart[] {
  const metric = metricOf(family, name);
  const compared = series.flatMap((each) => (each.result.blind ? { each, ...each.result.blind } : []));
  if (compared.length === 0) return [];
  const means = compared.map(({ each, figure, played }) => ({ each, blind: figure.mean, played }));
  const inAll: Chart = {
    title: `${metric.label}, blind and played`,
    caption: `The mean over the games that both runs have. ${MARKS}`,
    key: [],
    data: means.map(({ each, blind, played }) => ({ ...whose(each), blind, played })),
    plot: () => gapChart(metric, means, labelledRows(means.map(({ each }) => each.shortLabel))),
  };
  // A model's other runs are in the table.
  const byGame = groupBy(compared, ({ run }) => run).map(
    ([{ each, games }]): Chart => ({
      title: `Game by game: ${each.shortLabel}`,
      caption: MARKS,
      key: [each],
      data: games.map(({ game, blind, played }) => ({ ...whose(each), game, blind, played })),
      plot: () =>
        gapChart(
          metric,
          games.map((game) => ({ ...game, each })),
          compactRows(
            games.map(({ game }) => game),
            15,
          ),
        ),
    }),
  );
  return [inAll, ...byGame];
}

// Where games have a par: wins against it, and the par at which each player wins half the time.
import * as Plot from "@observablehq/plot";
import { winChance, worldsOf } from "../../../scoring/horizon.js";
import { type AdvisedHorizon, boundedCell, HORIZON_MEANING } from "../../leaderboard/model/horizon.js";
import type { Series, SiteBoard } from "../site.js";
import { type Chart, whose } from "./chart.js";
import { dots, labelledRows, line, logScale, type Point, styleOf, whisker } from "./marks.js";

interface Placed {
  each: Series;
  horizon: AdvisedHorizon;
}

/** The pars that were played, and an axis a little wider. */
interface Pars {
  pars: number[];
  domain: [number, number];
}

const CURVE_POINTS = 40;
const PAR = "Par, in steps";

function winsChart(players: readonly Placed[], { pars, domain }: Pars): Chart {
  const [shortest, longest] = [Math.min(...pars), Math.max(...pars)];
  const along = Array.from(
    { length: CURVE_POINTS + 1 },
    (_, index) => shortest * (longest / shortest) ** (index / CURVE_POINTS),
  );
  const fits = players.map(({ each, horizon }) => {
    const chance = winChance(worldsOf(each.entry.episodes, each.entry.games));
    return {
      each,
      played: horizon.byPar.map((wins) => ({ ...wins, wonPercent: (100 * wins.won) / wins.played })),
      fitted: along.map((par) => ({ par, fitPercent: 100 * chance(par) })),
    };
  });
  const scale = logScale(PAR, domain, String, pars);
  const spread = Math.min(4, 24 / players.length);
  return {
    title: "Wins against par",
    caption:
      "Dots are the games won at each par, set a little apart. Each curve is the logistic fit, which crosses the dotted line at the horizon.",
    key: players.map(({ each }) => each),
    data: fits.flatMap(({ each, played, fitted }) =>
      [...played, ...fitted].map((row) => ({ ...whose(each), ...row })),
    ),
    plot: () => ({
      x: scale.x,
      y: { label: "Games won, %", domain: [0, 100], ticks: [0, 25, 50, 75, 100], insetBottom: 8 },
      marks: [
        scale.axis,
        Plot.ruleY([50], { strokeDasharray: "2 4" }),
        fits
          .map(({ each, fitted }) =>
            line(
              each,
              fitted.map(({ par, fitPercent }): Point => [par, fitPercent]),
            ),
          )
          .reverse(),
        fits.map(({ each, played }, index) =>
          dots(
            each,
            played.map(({ par, wonPercent }): Point => [par, wonPercent]),
            { r: 3, dx: spread * (index - (fits.length - 1) / 2) },
          ),
        ),
      ],
    }),
  };
}

function horizonChart(players: readonly Placed[], { pars, domain }: Pars): Chart {
  const frame = labelledRows(
    players.map(
      ({ each, horizon }) => `${each.shortLabel}: ${Object.values(boundedCell(horizon)).join(" ")}`,
    ),
  );
  const scale = logScale(PAR, domain, String, pars);
  const marks = ({ each, horizon: { estimate, low, high } }: Placed, y: number): Plot.Markish => {
    const ends = [low, high].map((end, side): Point => [end ?? domain[side] ?? 0, y]);
    const arrows = ends.map(
      (end, side) =>
        [low, high][side] === null &&
        Plot.dot([end], {
          ...styleOf(each),
          symbol: "triangle2",
          rotate: side ? 90 : -90,
          r: 4,
          stroke: each.look.colour,
        }),
    );
    return [
      whisker(each, ends),
      arrows.filter((arrow) => arrow !== false),
      dots(each, estimate === null ? [] : [[estimate, y]]),
    ];
  };
  return {
    title: "Horizon",
    caption: `${HORIZON_MEANING}. Bars are 95% intervals. An arrow is an end that lies beyond the pars that were played.`,
    key: [],
    data: players.map(({ each, horizon: { estimate, low, high } }) => ({
      ...whose(each),
      horizon: estimate,
      low,
      high,
    })),
    plot: () => ({
      ...frame,
      x: scale.x,
      marks: [scale.axis, frame.marks, players.map(marks)],
    }),
  };
}

export function horizonCharts({ series }: SiteBoard): Chart[] {
  const players = series.flatMap((each) =>
    each.result.horizon ? { each, horizon: each.result.horizon } : [],
  );
  const pars = players[0]?.horizon.byPar.map(({ par }) => par) ?? [];
  if (pars.length < 2) return [];
  const axis: Pars = { pars, domain: [Math.min(...pars) / 1.3, Math.max(...pars) * 1.3] };
  return [horizonChart(players, axis), winsChart(players, axis)];
}

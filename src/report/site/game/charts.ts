// A game's milestones as charts.
import * as Plot from "@observablehq/plot";
import { type Chart, whose } from "../charts/chart.js";
import { dots, line, type Point, wholeOnly } from "../charts/marks.js";
import { curveOf } from "../digest.js";
import type { Funnel } from "./funnel.js";

function paceChart({ columns, stages, whole }: Funnel): Chart {
  const curves = columns.map(({ each, attempts }) => ({
    each,
    curve: curveOf(
      attempts.map(({ episode, milestones }) => ({
        moves: episode.steps,
        gains: milestones.map(({ step }) => ({ moves: step, gain: 1 })),
      })),
    ).map(({ moves, value }): Point => [moves, value]),
  }));
  return {
    title: "Milestones against steps",
    caption: `The mean over a player's plays. A line that goes flat is a player that is stuck.${whole ? ` The game has ${stages.length}.` : ""}`,
    key: columns.map(({ each }) => each),
    data: curves.flatMap(({ each, curve }) =>
      curve.map(([step, milestones]) => ({ ...whose(each), step, milestones })),
    ),
    plot: () => ({
      x: { label: "Steps", tickFormat: wholeOnly },
      y: { label: "Milestones reached", domain: [0, stages.length], nice: false, tickFormat: wholeOnly },
      marks: curves
        .toReversed()
        .map(({ each, curve }) => [line(each, curve, { curve: "step-after" }), dots(each, curve.slice(-1))]),
    }),
  };
}

function funnelChart({ columns, stages, counted }: Funnel, whom: string): Chart {
  return {
    title: "Milestone funnel",
    caption: `How many of the ${counted.length} ${whom} reached each milestone, numbered as in the table.`,
    key: [],
    data: stages.flatMap(({ id, description, reached, arrivals }, place) =>
      columns.map(({ each, attempts }, index) => ({
        ...{ number: place + 1, id, milestone: description, reachedInAll: reached },
        ...whose(each),
        ...{
          plays: attempts.length,
          reached: arrivals[index]?.reached,
          medianStep: arrivals[index]?.median?.step,
        },
      })),
    ),
    plot: () => ({
      x: { label: "Milestone", domain: [0.5, stages.length + 0.5], tickFormat: wholeOnly },
      y: { label: "Plays", domain: [0, counted.length], nice: false, tickFormat: wholeOnly },
      marks: [
        Plot.rectY(stages, {
          ...{ x1: (_, place) => place + 0.55, x2: (_, place) => place + 1.45, y: "reached" },
          fill: "#3f9f73",
        }),
      ],
    }),
  };
}

export const gameCharts = (funnel: Funnel, whom: string): Chart[] =>
  funnel.stages.length > 0 ? [funnelChart(funnel, whom), paceChart(funnel)] : [];

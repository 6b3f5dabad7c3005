// How a quiz's accuracy falls as the prompt grows, and as the fact gets older.
import { groupBy, mean } from "../../../core/collections.js";
import { compact } from "../../../core/text.js";
import type { TextTable } from "../../leaderboard/text/wording.js";
import { type Answer, isSettled, shareRight, tallies } from "../../quiz/answers.js";
import { APART_NOTE, kindLabel } from "../../quiz/text.js";
import type { QuizSeries } from "../site.js";
import { type Chart, whose } from "./chart.js";
import { dots, line, logScale, type Point } from "./marks.js";

/** A point stands for at least this many questions, where there are so many. */
const LEAST_IN_BAND = 8;
const MOST_BANDS = 6;

/** Equal shares of the answers, in order of a value. */
function bands(answers: readonly Answer[], measure: (answer: Answer) => number): Answer[][] {
  const count = Math.min(MOST_BANDS, Math.max(1, Math.floor(answers.length / LEAST_IN_BAND)));
  const values = answers.map(measure).sort((a, b) => a - b);
  const sorted = answers.toSorted((a, b) => measure(a) - measure(b));
  return groupBy(sorted, (answer) => Math.floor((count * values.indexOf(measure(answer))) / answers.length));
}

function chartAgainst(
  quizzes: readonly QuizSeries[],
  what: string,
  unit: string,
  measure: (answer: Answer) => number,
): Chart {
  const curves = quizzes.map((each) => ({
    each,
    points: bands(each.answers.filter(isSettled), measure).map((band) => ({
      x: Math.max(1, mean(band.map(measure)) ?? 0),
      accuracy: shareRight(band),
      questions: band.length,
    })),
  }));
  const xs = curves.flatMap(({ points }) => points.map(({ x }) => x));
  const { x, axis } = logScale(`${what}, ${unit}`, [Math.min(...xs) / 1.5, Math.max(...xs) * 1.5], compact);
  return {
    title: `Quiz accuracy against ${what.toLowerCase()}`,
    caption: `Each point is a band of questions, at their mean ${what.toLowerCase()}. The CSV file has their numbers.`,
    key: quizzes,
    data: curves.flatMap(({ each, points }) =>
      points.map(({ x: value, ...figures }) => ({ ...whose(each), [unit]: value, ...figures })),
    ),
    plot: () => ({
      x,
      y: { label: "Right answers, %", domain: [0, 100] },
      marks: [
        axis,
        curves.map(({ each, points }) => {
          const drawn = points.map((point): Point => [point.x, point.accuracy]);
          return [line(each, drawn), dots(each, drawn)];
        }),
      ],
    }),
  };
}

export function quizCharts(all: readonly QuizSeries[]): Chart[] {
  const quizzes = all.filter(({ answers }) => answers.some(isSettled));
  if (quizzes.length === 0) return [];
  return [
    chartAgainst(quizzes, "Context length", "tokens", ({ tokens }) => tokens),
    chartAgainst(quizzes, "Age of the fact", "steps", ({ age }) => age ?? 0),
  ];
}

export function quizTable(quizzes: readonly QuizSeries[]): TextTable {
  const kinds = tallies(
    "",
    quizzes.flatMap(({ answers }) => answers),
  );
  const cell = (answers: readonly Answer[]): string =>
    answers.length > 0 ? `${shareRight(answers).toFixed(0)}% of ${answers.length}` : "-";
  return {
    heading: "Quiz",
    textColumns: 1,
    rows: [
      ["Player", "Accuracy", ...kinds.map(kindLabel)],
      ...quizzes.map(({ shortLabel, answers }) => [
        shortLabel,
        cell(answers.filter(isSettled)),
        ...kinds.map(({ kind }) => cell(answers.filter((answer) => answer.kind === kind))),
      ]),
    ],
    notes: [
      "A model was stopped at steps along each episode and asked what it carried, where it had seen a thing, where an exit led and the way back to a room. Each replay shows the wrong answers.",
      ...(kinds.some(({ apart }) => apart) ? [APART_NOTE] : []),
    ],
  };
}

// The parts of a board that hold charts.
import { type Content, html } from "../html.js";
import { blindCharts } from "./charts/blind.js";
import { type Chart, figure, type Placed, place } from "./charts/chart.js";
import { failures } from "./charts/failures.js";
import { failureKindsChart, groupCharts } from "./charts/groups.js";
import { histograms } from "./charts/histograms.js";
import { horizonCharts } from "./charts/horizon.js";
import { harmChart, progressChart, rankingChart, spendCharts } from "./charts/overview.js";
import { quizCharts, quizTable } from "./charts/quiz.js";
import { trendCharts } from "./charts/trends.js";
import type { PartName } from "./home.js";
import { boardChartPath } from "./paths.js";
import type { Site, SiteBoard } from "./site.js";
import { textTable } from "./table.js";

interface Part {
  charts: Chart[];
  /** What goes round its figures. */
  frame?(figures: Content): Content;
}

const grid = (figures: Content): Content => html`<div class="charts">${figures}</div>`;

const MAKERS: Record<PartName, (site: Site, board: SiteBoard) => Part> = {
  results: (_, board) => ({
    charts: [trendCharts, horizonCharts, rankingChart, groupCharts, failureKindsChart].flatMap((make) =>
      make(board),
    ),
  }),
  steps: (site, board) => ({ charts: [progressChart(site, board), ...harmChart(site, board)] }),
  spend: (_, board) => ({ charts: spendCharts(board) }),
  blind(_, board) {
    const charts = blindCharts(board);
    return {
      charts,
      frame: (figures) => charts.length > 0 && html`<div class="charts uneven">${figures}</div>`,
    };
  },
  spread(_, board) {
    const { charts, notes } = histograms(board);
    const frame = (figures: Content): Content =>
      charts.length > 0 &&
      html`<h3>Episode by episode</h3>${notes.length > 0 && html`<p class="note">${notes.join(" ")}</p>`}${grid(figures)}`;
    return { charts, frame };
  },
  failures(site, board) {
    const { table, charts = [] } = failures(site, board) ?? {};
    const frame = (figures: Content): Content =>
      table &&
      html`<h3>Why it failed</h3>
<p class="note">Counts per 100 steps, from the record alone.${charts.length > 0 && " The charts show how they change as the context grows, in the episodes still going."}</p>
${table}${charts.length > 0 && grid(figures)}`;
    return { charts, frame };
  },
  quiz: (_, { quizzes }) => ({
    charts: quizCharts(quizzes),
    frame: (figures) => html`<h3>Quiz</h3>${textTable(quizTable(quizzes))}${grid(figures)}`,
  }),
};

export function drawnPart(
  site: Site,
  board: SiteBoard,
  name: PartName,
): { charts: Placed[]; content(): Content } {
  const { charts, frame = (figures: Content): Content => figures } = MAKERS[name](site, board);
  const placed = place(charts, board.title, (chart) => boardChartPath(board.id, name, chart));
  return { charts: placed, content: () => frame(placed.map((chart) => figure(chart))) };
}

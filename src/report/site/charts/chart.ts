// A chart is data and a drawing of it. From those come its figure on a page, its SVG file and its CSV file.
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { type Html, html, raw } from "../../html.js";
import { toCsv } from "../../leaderboard/render/csv.js";
import { downloads, seriesName } from "../parts.js";
import type { Series, SiteFile } from "../site.js";
import { dots, FONT_PX, line, WIDTH, wrapped } from "./marks.js";

export interface Chart {
  title: string;
  caption: string;
  /** The players that it needs a key to. None if it names them itself. */
  key: readonly Series[];
  /** Every number that is drawn, unrounded. */
  data: Parameters<typeof toCsv>[0];
  plot(): Plot.PlotOptions;
}

/** A chart with the path of its files, less their extensions, and the heading of what it belongs to. */
export type Placed = Chart & { path: string; subject: string };

/** Names each chart's files after its title. */
export function place(charts: readonly Chart[], subject: string, pathOf: (name: string) => string): Placed[] {
  const names = charts.map(({ title }) => (title.toLowerCase().match(/[a-z0-9]+/g) ?? ["chart"]).join("-"));
  return charts.map((chart, index) => {
    const name = names[index] ?? "";
    const isPlain = name.length <= 40 && names.indexOf(name) === index;
    return { ...chart, subject, path: pathOf(isPlain ? name : `${name.slice(0, 36)}_${index + 1}`) };
  });
}

/** The columns that say whose a row of data is. */
export const whose = ({ label, result: { run, mode } }: Series): Chart["data"][number] => ({
  player: label,
  run,
  mode,
});

const { document } = parseHTML("<!doctype html><html><body></body></html>");

interface Drawing {
  width: number;
  height: number;
  body: Html;
}

function draw(options: Plot.PlotOptions): Drawing {
  const svg = Plot.plot({
    document,
    width: WIDTH,
    height: 270,
    ...{ marginLeft: 44, marginRight: 18, marginTop: 28, marginBottom: 40 },
    ...options,
    x: { labelAnchor: "center", labelArrow: "none", ticks: 5, tickSize: 4, ...options.x },
    y: { labelArrow: "none", grid: true, ticks: 5, tickSize: 0, nice: true, ...options.y },
  });
  svg.querySelector("style")?.remove();
  // ARIA allows a plain group no name.
  for (const group of svg.querySelectorAll("[aria-label]")) {
    group.setAttribute("data-mark", group.getAttribute("aria-label") ?? "");
    group.removeAttribute("aria-label");
  }
  return {
    width: Number(svg.getAttribute("width")),
    height: Number(svg.getAttribute("height")),
    body: html`<g fill="currentColor" font-size="${FONT_PX}" text-anchor="middle">${raw(svg.innerHTML)}</g>`,
  };
}

/** Drawn now, so that the page needs no script. `root` leads from the page to the site's root. */
export function figure({ title, caption, path, key, plot }: Placed, root = ""): Html {
  const { width, height, body } = draw(plot());
  return html`<figure><h4>${title}</h4>
<svg class="chart" role="img" aria-label="${title}" viewBox="0 0 ${width} ${height}">${body}</svg>
${key.length > 0 && html`<p class="own-key">${key.map((series) => html`<span>${seriesName(series)}</span>`)}</p>`}
<figcaption>${caption} ${downloads(root + path, title)}</figcaption></figure>`;
}

const [MARGIN, LINE_PX] = [12, 17];

const GAP: Drawing = { width: 0, height: MARGIN / 2, body: html`` };

function paragraph(text: string, width: number, fontPx: number, weight = "normal"): Drawing {
  const lines = wrapped(text, weight === "normal" ? width : width / 1.15, fontPx);
  const body = lines.map(
    (each, index) =>
      html`<text y="${LINE_PX * (index + 0.8)}" font-size="${fontPx}" font-weight="${weight}">${each}</text>`,
  );
  return { width, height: LINE_PX * lines.length, body: html`${body}` };
}

function keyEntry(series: Series, width: number): Drawing {
  const [indent, y] = [34, LINE_PX / 2 + 1];
  const words = paragraph(series.label, width - indent, FONT_PX - 1);
  const sample = draw({
    ...{ width: indent, height: LINE_PX, margin: 0 },
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null, grid: false },
    marks: [
      line(
        series,
        [0, 28].map((x) => [x, y]),
      ),
      dots(series, [[14, y]]),
    ],
  });
  return { ...words, body: html`${sample.body}<g transform="translate(${indent})">${words.body}</g>` };
}

/** With its title, key and caption, and with no style sheet, which drawing programs read badly. */
function svgFile({ title, subject, caption, key, plot }: Placed): string {
  const chart = draw(plot());
  const { width } = chart;
  const parts = [
    paragraph(title, width, FONT_PX + 2, "bold"),
    paragraph(subject, width, FONT_PX - 1),
    GAP,
    chart,
    GAP,
    ...key.map((series) => keyEntry(series, width)),
    GAP,
    paragraph(caption, width, FONT_PX - 1),
  ];
  let bottom = MARGIN;
  const groups = parts.map(({ height, body }) => {
    bottom += height;
    return html`<g transform="translate(${MARGIN},${bottom - height})">${body}</g>\n`;
  });
  const [across, down] = [width + 2 * MARGIN, bottom + MARGIN];
  const svg = html`<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" font-family="Helvetica, Arial, sans-serif" color="#1f2328" fill="#1f2328">
<title>${title}</title><rect width="${across}" height="${down}" fill="#fff"/>
${groups}</svg>\n`;
  // XML has no way to write these two.
  return String(svg).replace(/[\ufffe\uffff]/g, "\ufffd");
}

export const chartFiles = (charts: readonly Placed[], source: SiteFile["source"]): SiteFile[] =>
  charts.flatMap((chart) => [
    { path: `${chart.path}.svg`, source, content: () => [svgFile(chart)] },
    { path: `${chart.path}.csv`, source, content: () => [`${toCsv(chart.data)}\n`] },
  ]);

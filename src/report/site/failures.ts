import { ENDINGS } from "../../core/agent.js";
import { BAND_STEPS, type Counts, type Diagnostic } from "../../core/diagnostics.js";
import { type Content, type Html, html } from "../html.js";
import { dots, figure, line, type Point, swatch } from "./plot.js";
import type { Series } from "./series.js";

const rate = (counts: Counts, key: string): number => (100 * (counts[key] ?? 0)) / Math.max(1, counts.steps);

function endings({ entry }: Series): string {
  return ENDINGS.flatMap((ending) => {
    const count = entry.episodes.filter((episode) => episode.ending === ending).length;
    return count > 0 ? `${count}\u00a0${ending.replaceAll("-", "\u00a0")}` : [];
  }).join(", ");
}

function bandChart({ key, label, definition }: Diagnostic, series: readonly Series[]): Html {
  const lines = series.map((each) => ({
    each,
    points: each.diagnosis.bands.map((counts, band): Point => [band, rate(counts, key)]),
  }));
  const bands = Math.max(...lines.map(({ points }) => points.length));
  const every = Math.ceil(bands / 5);
  return figure(label, `${definition}.`, {
    height: 170,
    x: {
      label: "Steps",
      inset: 24,
      ticks: [...Array(bands).keys()].filter((band) => band % every === 0),
      tickFormat: (band: number) => `${band * BAND_STEPS + 1}–${(band + 1) * BAND_STEPS}`,
    },
    y: { label: "Per 100 steps", zero: true, ticks: 4 },
    marks: lines.map(({ each, points }) => [line(each, points, "linear"), dots(each, points, 2.5)]),
  });
}

export function failures(series: readonly Series[]): Content {
  if (series.every(({ result }) => result.won === result.played)) return null;
  const found = (series[0]?.entry.family.diagnostics ?? []).filter(({ key }) =>
    series.some(({ diagnosis }) => diagnosis.total[key]),
  );
  const rows = series.map(
    (each) => html`<tr><th scope="row">${swatch(each.colour, each.dashed)}${each.label}</th>
<td class="words">${endings(each)}</td>${found.map(({ key }) => html`<td>${rate(each.diagnosis.total, key).toFixed(1)}</td>`)}</tr>`,
  );
  const banded = series.some(({ diagnosis }) => diagnosis.bands.length > 1);
  const charts = found
    .filter(({ charted = true }) => banded && charted)
    .map((each) => bandChart(each, series));
  return html`<h3>Why it failed</h3>
<p class="note">Counts per 100 steps, from the record alone.${banded && " The charts show how they change as the context grows, in the episodes still going."}</p>
<div class="panel"><table>
<thead><tr><td></td><th scope="col" class="words">Endings</th>${found.map(({ label, definition }) => html`<th scope="col" title="${definition}">${label}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>
${charts.length > 0 && html`<div class="charts">${charts}</div>`}`;
}

// Why the players failed: endings, and diagnostics in all and as the context grows.
import type { Markish } from "@observablehq/plot";
import { ENDINGS, type Ending } from "../../../core/agent.js";
import { groupBy } from "../../../core/collections.js";
import {
  addDiagnoses,
  BAND_STEPS,
  type Counts,
  type Diagnosis,
  type Diagnostic,
  NO_DIAGNOSIS,
} from "../../../core/diagnostics.js";
import { MIN_VALUES } from "../../../scoring/statistics.js";
import { type Content, type Html, html } from "../../html.js";
import { endingLabel } from "../../replay/replay.js";
import { corner, meanings, scroller, seriesCell } from "../parts.js";
import { digestsOf, type Series, type Site, type SiteBoard } from "../site.js";
import { type Chart, whose } from "./chart.js";
import { dots, line, type Point, styleOf } from "./marks.js";

/** A band is thin if it has fewer than this share of a player's episodes. */
const THIN_SHARE = 1 / 5;

interface Diagnosed extends Diagnosis {
  each: Series;
}

const rate = (counts: Counts, key: string): number => (100 * (counts[key] ?? 0)) / Math.max(1, counts.steps);

function endings({ entry }: Series): Content {
  return groupBy(entry.episodes, ({ ending }) => ending)
    .sort((a, b) => ENDINGS.indexOf(a[0].ending as Ending) - ENDINGS.indexOf(b[0].ending as Ending))
    .map((own) => html`<span>${endingLabel(own[0])}: ${own.length}</span> `);
}

type Band = Record<"fromStep" | "toStep" | "episodes" | "steps" | "per100Steps", number> & { thin: boolean };

function bandsOf({ each, bands }: Diagnosed, key: string, longest: number): Band[] {
  const { episodes: all } = each.entry;
  return bands.map((counts, band) => {
    const episodes = all.filter(({ steps }) => steps > band * BAND_STEPS).length;
    const thin = episodes < Math.max(MIN_VALUES, THIN_SHARE * all.length) || counts.steps < BAND_STEPS;
    const [fromStep, toStep] = [band * BAND_STEPS + 1, Math.min(longest, (band + 1) * BAND_STEPS)];
    return { fromStep, toStep, episodes, steps: counts.steps, per100Steps: rate(counts, key), thin };
  });
}

function bandChart({ key, label, definition }: Diagnostic, players: readonly Diagnosed[]): Chart {
  const longest = players
    .flatMap(({ each }) => each.entry.episodes)
    .reduce((most, { steps }) => Math.max(most, steps), 0);
  const lines = players.map((player) => ({ each: player.each, bands: bandsOf(player, key, longest) }));
  const count = Math.max(...lines.map(({ bands }) => bands.length));
  const every = Math.ceil(count / (count > 9 ? 3 : 5));
  const someThin = lines.some(({ bands }) => bands.some(({ thin }) => thin));
  const marks = ({ each, bands }: (typeof lines)[number]): Markish => {
    const points = bands.map(({ per100Steps }, band): Point => [band, per100Steps]);
    // Episodes only drop out, so the thin bands are the last.
    const firm = bands.filter(({ thin }) => !thin).length;
    const { className, title } = styleOf(each, ": few episodes got this far");
    const faint = { className: `${className} thin`, title, opacity: 0.45 };
    return [
      line(each, points.slice(0, firm)),
      dots(each, points.slice(0, firm), { r: 2.6 }),
      line(each, points.slice(Math.max(0, firm - 1)), { ...faint, strokeDasharray: "1 4" }),
      dots(each, points.slice(firm), { ...faint, r: 1.6 }),
    ];
  };
  return {
    title: label,
    caption: `${definition}.${someThin ? ` Faint and dotted where few episodes got that far (under ${MIN_VALUES}, or under a fifth), or they played under ${BAND_STEPS} steps there.` : ""}`,
    key: players.map(({ each }) => each),
    data: lines.flatMap(({ each, bands }) => bands.map((band) => ({ ...whose(each), ...band }))),
    plot: () => ({
      height: 220,
      x: {
        label: "Steps",
        inset: 22,
        ticks: [...Array(count).keys()].filter((band) => band % every === 0),
        tickFormat: (band: number) =>
          `${band * BAND_STEPS + 1}–${Math.min(longest, (band + 1) * BAND_STEPS)}`,
      },
      y: { label: "Per 100 steps", zero: true, ticks: 4 },
      marks: lines.toReversed().map(marks),
    }),
  };
}

function failuresTable(players: readonly Diagnosed[], found: readonly Diagnostic[]): Html {
  const rows = players.map(
    ({ each, total }) => html`<tr>${seriesCell(each)}
<td class="words endings">${endings(each)}</td>${found.map(({ key }) => html`<td>${total.steps > 0 ? rate(total, key).toFixed(1) : "-"}</td>`)}</tr>`,
  );
  const table = html`<table>
<thead><tr>${corner("Player")}<th scope="col" class="words">Endings</th>${found.map(({ label, definition }) => html`<th scope="col" title="${definition}">${label}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table>`;
  const columns = found.map(({ label, definition }) => ({ label, description: definition }));
  return html`${scroller("Why it failed", table)}${meanings(columns)}`;
}

/** Null if every episode was won. */
export function failures(site: Site, { series }: SiteBoard): { table: Html; charts: Chart[] } | null {
  if (series.every(({ result }) => result.won === result.played)) return null;
  const players = series.map((each) => ({
    each,
    ...digestsOf(site, each)
      .map(({ diagnosis }) => diagnosis)
      .reduce(addDiagnoses, NO_DIAGNOSIS),
  }));
  const found = (series[0]?.entry.family.diagnostics ?? []).filter(({ key }) =>
    players.some(({ total }) => total[key]),
  );
  const banded = players.some(({ bands }) => bands.length > 1);
  return {
    table: failuresTable(players, found),
    charts: found.filter(({ charted = true }) => banded && charted).map((each) => bandChart(each, players)),
  };
}

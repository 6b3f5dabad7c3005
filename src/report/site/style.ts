const LIGHT = [
  "#2563c9",
  "#d9660b",
  "#12875a",
  "#b83a8e",
  "#7a52cc",
  "#0b8aa3",
  "#a08400",
  "#c9372c",
  "#7d5a3c",
];
const DARK = [
  "#6ea8ff",
  "#ffa057",
  "#4fd09a",
  "#f281cb",
  "#b59aff",
  "#4cc9e3",
  "#e0c23e",
  "#ff7a70",
  "#c9a07c",
];

export const PLAYER_COLOURS = LIGHT.length;

const variables = (colours: readonly string[]): string =>
  colours.map((colour, index) => `--player-${index}: ${colour};`).join(" ");

export const CSS = `
:root { ${variables(LIGHT)} --hot: #4fb583; }
@media (prefers-color-scheme: dark) { :root { ${variables(DARK)} --hot: #1d7a4e; } }

main { max-width: 1240px; margin: 0 auto; padding: 28px clamp(12px, 3vw, 32px); overflow-wrap: anywhere; }
h1 { margin: 0; font-size: clamp(24px, 5vw, 30px); letter-spacing: -0.02em; }
h2 { margin: 0; font-size: 21px; letter-spacing: -0.01em; }
h3 { margin: 28px 0 0; font-size: 17px; }
figure h3 { margin: 0; font-size: 14px; }
section { margin-top: 24px; padding-top: 20px; border-top: 1px solid var(--line); }
section + section { margin-top: 40px; }
footer { margin-top: 40px; }
.note, footer { color: var(--muted); font-size: 14px; }
.note { margin: 4px 0 10px; }
.note.flag { margin: 8px 0; color: var(--warn); }
nav { display: flex; flex-wrap: wrap; gap: 6px; }
nav a { padding: 3px 12px; border: 1px solid var(--line); border-radius: 16px; background: var(--panel);
  font-size: 14px; text-decoration: none; }
nav a:hover { border-color: var(--accent); }
summary { color: var(--accent); font-size: 14px; cursor: pointer; }
section > details > summary { padding: 8px 0 4px; }

.panel, figure { border: 1px solid var(--line); border-radius: 8px; background: var(--panel); }
.panel, .scroll { overflow-x: auto; }
table { width: 100%; border-spacing: 0; font-size: 14px; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 7px 8px; font-weight: normal; text-align: right; vertical-align: top; }
td { white-space: nowrap; }
td ul { margin: 4px 0; padding-left: 18px; }
thead th { color: var(--muted); font-size: 13px; line-height: 1.25; vertical-align: bottom; }
tbody tr > *, table > tbody:first-child > tr + tr > * { border-top: 1px solid var(--line); }
table > tbody:first-child > tr:first-child > * { border-top: 0; }
th[scope="row"], thead td { position: sticky; left: 0; background: var(--panel); }
th[scope="row"] { min-width: 250px; padding-left: 28px; text-align: left; overflow-wrap: anywhere; }
th[scope="row"] .swatch { margin-left: -17px; }
small { display: block; color: var(--muted); font-size: 12px; }
tr > :last-child { padding-right: 12px; }
.words { text-align: left; white-space: normal; }
.edge { border-left: 1px solid var(--line); }
th.setting { padding-bottom: 0; color: var(--ink); font-weight: 600; text-align: left; }
.setting::first-letter { text-transform: uppercase; }
.kind th { padding-block: 3px; background: var(--shade); color: var(--muted); font-size: 12px; text-align: left; }
.kind span { position: sticky; left: 10px; }
.mark { display: inline-block; padding: 0 7px; border-radius: 9px; background: var(--shade); color: var(--muted);
  font-size: 12px; }
.mark.flag { color: var(--warn); font-weight: 600; }

.swatch { display: inline-block; width: 10px; height: 10px; margin-right: 7px; border: 2px solid; border-radius: 50%;
  background: currentColor; }
.key li { padding-left: 17px; text-indent: -17px; }
.swatch.hollow { background: none; }
.key { display: flex; flex-wrap: wrap; gap: 2px 18px; margin: 16px 0 0; padding: 0; font-size: 13px; list-style: none; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); gap: 12px; margin-top: 12px; }
@media (min-width: 780px) {
  .pairs, .charts:has(> :only-child, > :last-child:nth-child(4)) { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  .heat.columns, .heat:nth-child(odd) { grid-column: 1 / -1; }
}
figure { display: flex; flex-direction: column; min-width: 0; margin: 0; padding: 12px 14px; }
figcaption { margin-top: auto; color: var(--muted); font-size: 13px; }
.chart { display: block; width: 100%; max-width: 500px; height: auto; margin: 4px auto; overflow: visible;
  color: var(--muted); font: 11px var(--sans); }
.chart [aria-label$="grid"] { stroke: var(--line); stroke-opacity: 1; }

.heat .scroll { margin: 8px 0; }
.heat td div { display: flex; flex-wrap: wrap; gap: 2px; }
.heat a { min-width: 24px; min-height: 24px; border-radius: 3px; color: var(--ink); font-size: 12px; line-height: 26px;
  background: color-mix(in oklab, var(--hot) calc(var(--heat) * 1%), var(--shade)); text-align: center; text-decoration: none; }
.heat a:hover { outline: 2px solid var(--accent); }
.heat th[scope="row"] { padding-left: 17px; font-size: 13px; line-height: 1.25; vertical-align: middle; }
.flow th[scope="row"] { width: 30%; min-width: 130px; }
.flow a:not(:empty) { width: 44px; }
.columns tbody tr > * { border: 0; }
.columns tr > td, .columns thead th { padding: 1px; text-align: center; vertical-align: middle; }
.columns th[scope="row"] { width: 300px; padding-block: 2px; }
.columns thead th { padding: 10px 0 4px; vertical-align: bottom; }
.columns thead span { writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
.columns td div { flex-direction: column; min-width: 28px; }

@media (max-width: 600px) {
  th[scope="row"] { min-width: 165px; font-size: 13px; }
  .chart { font-size: 13px; }
}
`;

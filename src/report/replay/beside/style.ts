import { SHARED_CSS } from "../style.js";

export const CSS = `${SHARED_CSS}
header, main { max-width: 1200px; margin: auto; padding: 20px; overflow-wrap: anywhere; }
.a { color: var(--accent); }
.b { color: light-dark(#8a3ca8, #d7a3f0); }
.facts b { margin-right: 4px; }
figure { margin: 16px 0; padding: 10px 18px 4px; background: var(--panel); border: 1px solid var(--line); border-radius: 8px; font-size: 14px; }
figure svg { display: block; width: 100%; height: 48px; overflow: visible; }
figure path { stroke: var(--muted); stroke-opacity: .7; vector-effect: non-scaling-stroke; }
figure .legend { padding-inline: 0; }
.crowded path { stroke-width: .4; }
.track { position: relative; height: 4px; }
p + .track { margin-top: 18px; }
svg + .track { margin-bottom: 18px; }
.track span { display: block; height: 100%; background: currentColor; }
.track .mark { position: absolute; top: -3px; margin-left: -5px; }
p + .track :is(.harm, .death, .violation, .restore, .foreknowledge) { top: -15px; }
svg + .track :is(.harm, .death, .violation, .restore, .foreknowledge) { top: 9px; }
.tables { display: flex; flex-wrap: wrap; align-items: start; gap: 20px 48px; }
.tables > div { flex: 1 1 420px; min-width: 0; max-width: 760px; }
.tables > .milestones { flex: 3 1 560px; max-height: 640px; overflow-y: auto; }
.milestones thead { position: sticky; top: 0; background: var(--page); }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
table + table { margin-top: 16px; }
th, td { padding: 3px 0 3px 16px; border-bottom: 1px solid var(--line); text-align: right; vertical-align: baseline; }
thead b { display: inline-block; width: max-content; max-width: min(12em, 26vw); }
th:first-child { width: 100%; padding-left: 0; text-align: left; overflow-wrap: break-word; }
tbody th { font-weight: 400; }

.names, .pair { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 24px; }
.names { position: sticky; top: 0; z-index: 2; padding: 8px 0; background: var(--page); border-bottom: 1px solid var(--line); }
.names wbr { display: none; }
.names b, .gist { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
section h2 { margin: 16px 0 6px; padding: 6px 10px; border-radius: 6px; background: var(--shade); font-size: 15px; }
section h3 { font-size: 13px; }
.step { scroll-margin-top: 40vh; font-size: 13px; }
.parting { border-left: 3px solid var(--warn); }
.step:target { background: var(--shade); }
.step summary { display: flex; align-items: baseline; gap: 0 8px; padding: 2px 0; }
.step summary::after { content: "▸"; }
.step [open] > summary::after { content: "▾"; }
.step summary:hover code { text-decoration: underline; }
.step summary small { flex: none; min-width: 26px; text-align: right; font-size: 12px; }
.step code { color: var(--ink); }
.step .tag { margin: 0; }
.gist { flex: 1 1 0; }
[open] > summary .gist { visibility: hidden; }
.step details > :not(summary), .step .moment, .more > summary { margin: 2px 0 4px 34px; font-size: 13px; }
.step details > .game:not(.drawn) { font-size: 15px; }

@media (max-width: 700px) {
  header, main { padding-inline: 10px; }
  h1 { font-size: 24px; }
  .facts { font-size: 14px; }
  .names, .pair { gap: 10px; }
  .gist { display: none; }
  .step summary { position: relative; flex-wrap: wrap; gap: 0 5px; padding-right: 10px; font-size: 12px; }
  .step summary::after { position: absolute; top: 2px; right: 0; }
  .step summary small { min-width: 0; }
  .step code { max-width: calc(100% - 30px); }
  .step details > :not(summary), .step .moment, .more > summary { margin-left: 0; font-size: 12px; }
  /* Half a phone is too narrow for prose, so an unfolded step lies over both columns. */
  .step [open] > :not(summary) { position: relative; z-index: 1; display: block; width: calc(200% + 10px); margin-block: 0;
    padding: 4px 8px; border-inline: 1px solid var(--line); background: var(--panel); }
  .pair > :last-child .step [open] > :not(summary) { margin-left: calc(-100% - 10px); }
  .drawn { white-space: pre; overflow-x: auto; }
}
`;

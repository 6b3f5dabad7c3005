export const CSS = `
:root { --hot: #62c293; }
@media (prefers-color-scheme: dark) { :root { --hot: #1a6e46; } }

main, footer { max-width: 1280px; margin: 0 auto; padding: 28px clamp(12px, 3vw, 32px) 0; overflow-wrap: anywhere; }
footer { padding-bottom: 28px; }
h1 { margin: 0; font-size: clamp(24px, 5vw, 30px); letter-spacing: -0.02em; line-height: 1.3; }
h2 { margin: 0 0 6px; font-size: 22px; letter-spacing: -0.01em; line-height: 1.3; }
h2 a { color: inherit; text-decoration: none; }
h3 { margin: 28px 0 6px; font-size: 17px; }
h4 { margin: 0; font-size: 14px; }
section { margin-top: 24px; padding-top: 20px; border-top: 1px solid var(--line); }
section + section { margin-top: 48px; }
.answer { margin: 0 0 6px; font-size: 17px; }
.note, footer { color: var(--muted); font-size: 14px; }
.note { margin: 4px 0 10px; }
.note.flag, .error { color: var(--warn); }
.note.flag { margin-block: 4px; }
.methods { margin: 0; color: var(--muted); font-size: 14px; }
.text th[scope="row"], .text .corner { padding-left: 12px; }
.legend { font-size: 13px; }
nav { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 10px; }
nav a, button, select { max-width: 100%; padding: 3px 12px; border: 1px solid var(--line); border-radius: 16px;
  background: var(--panel); font: inherit; font-size: 14px; text-decoration: none; }
button, select { color: inherit; cursor: pointer; }
nav a:hover, button:hover { border-color: var(--accent); }
summary { width: fit-content; padding: 3px 0; color: var(--accent); font-size: 14px; cursor: pointer; }
dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: 2px 14px; margin: 2px 0 10px; font-size: 14px; }
dt { font-weight: 600; overflow-wrap: normal; }
dd { margin: 0; color: var(--muted); }
.more > .meanings { margin-left: 16px; }

.panel, figure { border: 1px solid var(--line); border-radius: 8px; background: var(--panel); }
/* A heading can stay in view only within the box that scrolls, so a table scrolls down within its own. */
.scroll { max-height: 86vh; margin-bottom: 4px; overflow: auto; }
/* The script says on which sides a table has more. */
.frame { position: relative; }
.frame[data-more]::after { content: attr(data-hint); position: absolute; right: 8px; bottom: 8px; z-index: 3; padding: 0 8px;
  border-radius: 9px; background: var(--ink); color: var(--page); font-size: 12px; pointer-events: none; }
.frame[data-more~="right"] .scroll { border-right: 3px double var(--muted); }
.frame[data-more~="down"] .scroll { border-bottom: 3px double var(--muted); }
.frame[data-cut] :is(th[scope="row"], .corner) { box-shadow: 2px 0 var(--muted), 14px 0 8px -2px var(--panel); }
.scroll a:focus-visible { outline-offset: -2px; }
table { width: 100%; border-spacing: 0; font-size: 14px; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 7px 8px; font-weight: normal; text-align: right; vertical-align: top; }
td { white-space: nowrap; }
td ul { margin: 4px 0; padding-left: 18px; line-height: 24px; }
thead { position: sticky; top: 0; z-index: 2; background: var(--panel); box-shadow: 0 1px var(--line); }
thead th { color: var(--muted); font-size: 13px; line-height: 1.25; vertical-align: bottom; }
tbody tr > * { border-top: 1px solid var(--line); }
table > tbody:first-child > tr:first-child > * { border-top: 0; }
th[scope="row"], .corner { position: sticky; left: 0; z-index: 1; padding-left: 30px; background: var(--panel);
  text-align: left; }
th[scope="row"] { min-width: 230px; overflow-wrap: anywhere; }
th[scope="row"] .swatch { margin-left: -18px; }
small { display: block; color: var(--muted); font-size: 12px; }
tr > :last-child { padding-right: 12px; }
.words { text-align: left; white-space: normal; }
td.words { min-width: 110px; }
td.endings, .plays td.words:last-child { min-width: 190px; }
.endings span { margin-right: 8px; white-space: nowrap; }
.edge { border-left: 1px solid var(--line); }
th.setting { padding-bottom: 0; color: var(--ink); font-weight: 600; text-align: left; }
.setting span { position: sticky; left: calc(var(--frozen, 0px) + 16px); display: inline-block; white-space: nowrap; }
.setting span::first-letter { text-transform: uppercase; }
.kind th { padding: 3px 12px; background: var(--shade); color: var(--muted); font-size: 12px; text-align: left; }
.kind span { position: sticky; left: 12px; display: inline-block; max-width: 85vw; }
.mark { display: inline-block; padding: 0 7px; border-radius: 9px; background: var(--shade); color: var(--muted);
  font-size: 12px; }
small .mark { margin-left: -2px; padding: 0 5px; }
.board th[scope="row"] { width: 28%; }
.mark.flag { color: var(--warn); font-weight: 600; }

.swatch { display: inline-block; width: 11px; height: 11px; margin-right: 7px; background: currentColor; }
.swatch.circle { border-radius: 50%; }
.swatch.square { scale: 0.9; }
.swatch.triangle { clip-path: polygon(50% 0, 100% 100%, 0 100%); }
.swatch.diamond { clip-path: polygon(50% -5%, 90% 50%, 50% 105%, 10% 50%); }
.swatch.cross { clip-path: polygon(33% 0, 67% 0, 67% 33%, 100% 33%, 100% 67%, 67% 67%, 67% 100%, 33% 100%, 33% 67%, 0 67%, 0 33%, 33% 33%); }
.swatch.hollow { background: radial-gradient(circle, transparent 2.5px, currentColor 3px); }
.key { display: flex; flex-wrap: wrap; gap: 4px; }
.key button { padding: 2px 10px; font-size: 13px; text-align: left; }
.own-key { display: none; flex-wrap: wrap; gap: 0 12px; margin: 0 0 6px; font-size: 12px; }
.key [aria-pressed="true"] { border-color: var(--ink); font-weight: 600; }

.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr)); gap: 12px; margin: 12px 0 4px; }
.uneven { align-items: start; }
@media (min-width: 780px) {
  .charts:has(> figure:last-child:is(:nth-child(2), :nth-child(4))) { grid-template-columns: repeat(2, minmax(0, 1fr)); }
}
[data-part] { display: contents; }
figure { display: flex; flex-direction: column; min-width: 0; margin: 0; padding: 12px 14px; }
figcaption { margin-top: auto; color: var(--muted); font-size: 13px; }
.downloads { white-space: nowrap; }
.downloads a { display: inline-block; padding: 3px; margin-block: -3px; }
.chart { display: block; width: 100%; max-width: 480px; height: auto; margin: 4px auto; overflow: visible; color: var(--muted); }
.series.dimmed { opacity: 0.1; }

.heat td div { display: flex; flex-wrap: wrap; gap: 2px; }
.heat td a, .funnel td a { border-radius: 3px; color: var(--ink); text-align: center; text-decoration: none;
  background: color-mix(in oklab, var(--hot) calc(var(--heat) * 1%), var(--shade)); }
.heat td a { min-width: 24px; min-height: 24px; font-size: 12px; line-height: 26px; }
.heat td a:hover, .funnel td a:hover, a:target { outline: 2px solid var(--accent); outline-offset: -2px; }
.heat td a:focus-visible, .funnel td a:focus-visible { outline: 3px solid var(--ink); }
a[id] { scroll-margin-top: 40vh; }
.heat th[scope="row"] { font-size: 13px; line-height: 1.25; vertical-align: middle; }
.flow th[scope="row"] { width: 20%; }
.flow td a:not(:empty) { width: 44px; }
.columns { padding-bottom: 8px; }
.columns tbody tr > * { border: 0; }
.columns td { padding: 1px; vertical-align: middle; }
.columns th[scope="row"] { width: 260px; padding-block: 2px; }
.columns thead { box-shadow: none; }
.columns thead th:not(.corner) { padding: 10px 1px 4px; text-align: center; }
.columns thead a { display: inline-block; writing-mode: vertical-rl; rotate: 180deg; line-height: 24px; white-space: nowrap;
  text-decoration: none; }
.columns td div { flex-direction: column; min-width: 28px; }
.grouped thead th:not(.corner) { font-size: 12px; text-align: left; }
.grouped thead b { display: block; }
.grouped td, .grouped thead th:not(.corner) { padding-inline: 5px; }
.grouped td div { width: 76px; }
.games { display: flex; flex-wrap: wrap; gap: 0 12px; margin: 8px 0; font-size: 13px; line-height: 24px; }

.funnel th[scope="row"] { width: 36%; padding-left: 42px; font-size: 13px; }
.funnel .corner { padding-left: 42px; }
.funnel i { position: absolute; left: 0; width: 32px; color: var(--muted); font-style: normal; text-align: right; }
.funnel tbody tr > * { padding-block: 2px; vertical-align: middle; }
.funnel td, .funnel thead th:not(.corner) { min-width: 96px; padding-inline: 3px; text-align: center; }
.funnel td a, .share span { display: block; line-height: 24px; }
.funnel td small { display: inline; color: inherit; }
.never { color: var(--muted); }
.share span { margin-right: 10px; border-radius: 3px; font-size: 12px;
  background: linear-gradient(to right, var(--line) var(--share), transparent 0); }
.funnel .wall > * { border-top: 2px solid var(--bad); }
.wall th[scope="row"] { font-weight: 600; }
.pairs { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 380px), 1fr)); gap: 6px; margin: 0;
  padding: 0; font-size: 14px; list-style: none; }
.pairs a { display: block; height: 100%; padding: 6px 12px; border: 1px solid var(--line); border-radius: 8px;
  background: var(--panel); text-decoration: none; }
.pairs small { display: inline; margin-inline: 4px; }

.run h3 { margin: 18px 0 0; }
.run progress { width: 100%; accent-color: var(--good); }
.run .scroll { max-height: 330px; }
.run th[scope="row"], .run .corner { padding-left: 12px; }
.run .playing { color: var(--good); font-weight: 600; }
.run td.error { min-width: 260px; }
#offline { position: fixed; inset: auto 0 0; z-index: 3; margin: 0; padding: 8px 16px; background: var(--panel);
  border-top: 2px solid var(--bad); color: var(--bad); text-align: center; }

@media (max-width: 779px) { .own-key { display: flex; } }
@media (max-width: 600px) {
  th[scope="row"] { min-width: 164px; padding-right: 2px; font-size: 13px; }
  th[scope="row"], .corner { padding-left: 24px; }
  .answer { font-size: 16px; }
  .mark { padding: 0 5px; font-size: 11px; }
  .funnel td, .funnel thead th:not(.corner) { min-width: 72px; }
  .funnel th[scope="row"] { min-width: 180px; padding-left: 30px; line-height: 1.3; }
  .funnel .corner { padding-left: 30px; }
  .funnel i { width: 24px; }
}
`;

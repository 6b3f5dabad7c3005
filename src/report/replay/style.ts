/** What the page of two plays uses too. */
export const SHARED_CSS = `
:root { --serif: Charter, "Iowan Old Style", Georgia, serif; }
h1 { margin: 4px 0 0; font: 700 30px/1.2 var(--serif); }
h2, h3, p, dl, dd { margin: 0; }
small, dt, .facts, .aside, .legend, .keys, summary { color: var(--muted); font-weight: 400; }
summary, button { cursor: pointer; }
.caveat, .theirs { margin-top: 8px; padding: 6px 12px; border-left: 3px solid var(--warn); background: var(--shade); font-size: 14px; }
.mark { flex: none; width: 10px; height: 10px; border-radius: 50%; background: var(--good); }
.mark.milestone { background: var(--panel); border: 2px solid var(--good); }
.mark.win { border-radius: 1px; rotate: 45deg; }
.mark.harm { background: var(--warn); border-radius: 0; clip-path: polygon(50% 0, 100% 100%, 0 100%); }
.mark.death { background: var(--bad); border-radius: 1px; z-index: 1; }
.mark.restore { z-index: 1; background: var(--accent); border-radius: 0; clip-path: polygon(0 50%, 100% 0, 100% 100%); }
.mark.violation { background: var(--bad); border-radius: 0; clip-path: polygon(20% 0, 50% 30%, 80% 0, 100% 20%, 70% 50%, 100% 80%, 80% 100%, 50% 70%, 20% 100%, 0 80%, 30% 50%, 0 20%); }
.mark.foreknowledge { z-index: 1; scale: 1.3; background: light-dark(#b0287a, #ff8fd0); border-radius: 0; clip-path: polygon(50% 0, 63% 34%, 100% 38%, 72% 61%, 81% 98%, 50% 78%, 19% 98%, 28% 61%, 0 38%, 37% 34%); }
.crowded .mark.milestone { border: 0; border-radius: 0; background: var(--good); clip-path: inset(0 4.25px); }
.mark.conduct, .mark.translation { background: var(--line); }
.mark.belief { background: var(--bad); clip-path: polygon(0 35%, 100% 35%, 100% 65%, 0 65%); }
.mark.insight { background: var(--accent); clip-path: circle(30%); }
.mark.fork { background: var(--ink); border-radius: 1px; rotate: 45deg; }
.mark.differs { background: var(--panel); border: 2px solid var(--warn); border-radius: 1px; }
.reasoning, .said, .game { white-space: pre-wrap; }
.reasoning { font-size: 14px; color: var(--muted); font-style: italic; }
.game { font: 17px/1.45 var(--serif); }
.drawn { font: 13px/1.3 var(--mono); }
.tag { margin-left: 8px; padding: 1px 8px; border-radius: 9px; background: var(--shade); color: var(--warn); font: 500 12px var(--sans); white-space: nowrap; }
.moment { display: flex; align-items: baseline; gap: 8px; font-size: 14px; }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; padding: 6px 12px; font-size: 12px; }
.legend i { display: inline-block; width: 18px; margin-right: 5px; vertical-align: middle; }
.legend .mark { width: 10px; vertical-align: -1px; }
`;

export const CSS = `${SHARED_CSS}
:root { --bar: 124px; }
header, nav > div, .columns { max-width: 1280px; margin: auto; padding: 0 20px; }
header { padding-block: 20px 14px; overflow-wrap: anywhere; }
button, input { font: inherit; color: inherit; background: var(--panel); border: 1px solid var(--line); border-radius: 6px; padding: 3px 10px; }
button[aria-pressed=true] { border-color: var(--accent); color: var(--accent); }
::highlight(found) { background: var(--mark); color: var(--ink); }
.tiles { display: flex; flex-wrap: wrap; gap: 8px 28px; margin: 16px 0 12px; }
.tiles dt { font-size: 12px; }
.tiles dd { font-size: 20px; font-weight: 600; line-height: 1.2; }
.breakdown, .breakdown dl { display: flex; flex-wrap: wrap; gap: 0 14px; font-size: 14px; }
.breakdown { margin-bottom: 4px; }
.breakdown dl div { display: flex; gap: 5px; }
#summary .caveat { margin-bottom: 8px; }
#diagnostics { font-size: 14px; overflow-wrap: normal; }
#diagnostics b { color: var(--ink); margin-right: 4px; }
#diagnostics div { overflow-x: auto; }
table { border-collapse: collapse; margin-top: 6px; }
th, td { padding: 3px 0 3px 18px; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
th:first-child { padding-left: 0; text-align: left; }

nav { contain: layout style; position: sticky; top: 0; z-index: 2; background: var(--panel); border-block: 1px solid var(--line); font-size: 14px; font-variant-numeric: tabular-nums; }
.controls { display: flex; align-items: center; gap: 0 20px; padding: 7px 0; white-space: nowrap; }
.stepper, .search { display: flex; align-items: center; gap: 6px; }
#readout { display: flex; gap: 14px; flex: 1; color: var(--muted); }
#readout b { color: var(--ink); font-weight: 600; }
#live { font-size: 12px; font-weight: 600; }
#live.warn { color: var(--warn); }
#live::before { content: "● "; }
#search { width: 180px; min-width: 0; }
#peek, #shrink, #zoom, dialog #enlarge, dialog:not(.whole) #zoom span + span, .whole #zoom span:first-child { display: none; }
/* Not "~ *", for which the browser would look through each step's earlier siblings. */
.search > #search:placeholder-shown ~ :is(span, button) { display: none; }
#timeline { position: relative; height: 52px; margin: 0 6px; cursor: pointer; }
#timeline svg { display: block; width: 100%; height: 36px; overflow: visible; border-bottom: 1px solid var(--line); }
path.first { fill: var(--accent); opacity: .2; }
.busy { fill: #e8923a; background: #e8923a; opacity: .5; }
i.first { background: var(--accent); opacity: .3; }
i.second { border-top: 2px solid var(--good); }
nav .legend { min-height: 22px; padding: 0 0 4px; }
path.second { fill: none; stroke: var(--good); stroke-width: 1.5; vector-effect: non-scaling-stroke; }
.cursor { position: absolute; inset-block: 0; width: 2px; margin-left: -1px; background: var(--accent); pointer-events: none; }
#timeline .mark { position: absolute; top: 25px; margin-left: -5px; }
#timeline :is(.harm, .death, .violation, .restore) { top: 40px; }
#timeline :is(.differs, .fork, .foreknowledge) { top: 2px; }
#timeline .mark:hover { scale: 1.5; }

.columns { display: grid; grid-template-columns: minmax(0, 4fr) minmax(0, 3fr); gap: 28px; align-items: start; }
main { contain: layout style; padding: 12px 0 40px; overflow-wrap: anywhere; }
article { display: grid; grid-template-columns: minmax(44px, max-content) minmax(0, 1fr); padding: 12px 14px 12px 0; border-radius: 8px; scroll-margin-top: calc(var(--bar) + 8px); }
article:focus { outline: none; }
main :is(a, summary, [tabindex="0"]) { scroll-margin-top: calc(var(--bar) + 20px); }
article.current { background: var(--panel); box-shadow: inset 3px 0 var(--accent), 0 0 0 1px var(--line); }
article > div > * + *, footer > * + * { margin-top: 5px; }
.number { align-self: start; padding: 0 12px 0 5px; text-align: right; white-space: nowrap; font: 12px/22px var(--mono); color: var(--muted); text-decoration: none; }
.number:hover { color: var(--accent); text-decoration: underline; }
h3 { font-size: 15px; }
h3 code { color: var(--accent); white-space: pre-wrap; }
h3 code::before { content: "> "; }
.said { margin: 4px 0; padding: 6px 10px; max-height: 24em; overflow-y: auto; border-radius: 6px; background: var(--shade); font-size: 14px; }
main summary { font-size: 13px; }
details .game { margin: 4px 0 6px 14px; font-size: 15px; }
.aside { font-size: 12px; }
.good { color: var(--good); }
.bad { color: var(--bad); }
.tree ul { list-style: none; margin: 2px 0 2px 4px; padding-left: 12px; border-left: 1px solid var(--line); }
.tree code { color: var(--ink); font-weight: 600; }
.tree summary { overflow: hidden; }
.tree small { float: right; width: 375px; max-width: 100%; font-size: 12px; line-height: 20px; }
.gauge { display: inline-block; width: 44px; height: 6px; margin: 0 6px 1px 0; background: linear-gradient(to right, var(--accent) var(--share), var(--line) 0); }
footer { margin: 12px 0 0 44px; padding-top: 12px; border-top: 1px solid var(--line); }
footer h2 { font: 700 20px var(--serif); }

aside { position: sticky; top: var(--bar); display: flex; flex-direction: column; gap: 10px; max-height: calc(100vh - var(--bar)); padding: 12px 0; }
.place { display: contents; }
.panel { display: flex; flex-direction: column; min-height: 0; background: var(--panel); border: 1px solid var(--line); border-radius: 8px; font-size: 13px; }
.panel h2 { display: flex; align-items: baseline; gap: 8px; padding: 8px 12px; font-size: 14px; }
#enlarge, #zoom { margin-left: auto; }
.panel h2 button { padding-block: 0; font-size: 12px; font-weight: 400; }
.view { flex: none; max-height: 56vh; }
.chart { display: flex; overflow: auto; min-height: 0; }
.chart svg { flex: none; margin: auto; font-size: 10.5px; text-anchor: middle; }
.chart path { fill: none; stroke: var(--muted); stroke-width: 1.5; }
.chart .stairs circle, .chart path.stairs { stroke: var(--accent); }
path.stairs { stroke-dasharray: 5 3; }
.chart polygon { fill: var(--muted); }
.mark.arrow { background: var(--muted); border-radius: 0; clip-path: polygon(0 0, 100% 50%, 0 100%); }
.chart circle { fill: var(--panel); stroke: var(--muted); }
path.other { stroke-dasharray: 1.5 4; }
.chart rect { fill: var(--shade); stroke: var(--muted); }
.chart text { fill: var(--ink); }
.chart .ahead rect { fill: var(--panel); stroke-opacity: .4; }
.chart .ahead text { fill: var(--muted); }
.chart .current rect { fill: var(--accent); stroke: var(--accent); }
.chart .current text { fill: var(--panel); }
.chart a[id] g text { fill: var(--ink); font-size: 8.5px; }
.chart a:focus-visible { outline: none; }
.chart a:focus-visible rect { stroke: var(--ink); stroke-width: 3; }
.chart:focus-visible { outline-offset: -2px; }
html:has(> body > dialog[open]) { overflow: hidden; scrollbar-gutter: stable; }
dialog { inset: 12px; width: auto; height: auto; max-width: none; max-height: none; margin: 0; padding: 0; border: 0; background: none; color: inherit; }
dialog::backdrop { background: #0008; }
dialog #map { display: flex; height: 100%; max-height: none; }
dialog :is(#shrink, #zoom) { display: block; }
dialog.whole svg { max-width: 100%; max-height: 100%; }
.whole .chart :is(path, rect) { vector-effect: non-scaling-stroke; stroke-width: 1; }
dialog .chart, .peek .chart { flex: 1; overscroll-behavior: contain; }
i.compass { border-top: 2px solid; }
i.stairs { border-top: 2px dashed var(--accent); }
i.other { border-top: 2px dotted; }
#activity { overflow-y: auto; }
.lanes { position: relative; margin: 0 12px 4px; }
.lane span { padding-left: 4px; }
.lane div { position: relative; height: 14px; margin-bottom: 6px; background: var(--shade); }
.lane a { position: absolute; height: 100%; }
.swatch { height: 10px; }
.working { background: var(--good); }
.idle { background: var(--muted); }
.invalid { background: var(--bad); }
.running { background: #e8923a; }
#moments ol { margin: 0; padding: 0 0 6px; list-style: none; overflow-y: auto; }
#moments a { display: grid; grid-template-columns: minmax(28px, max-content) 10px 1fr; align-items: baseline; gap: 8px; padding: 2px 12px; color: inherit; text-decoration: none; overflow-wrap: anywhere; }
#moments a > :last-child { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
#moments a > :first-child { color: var(--muted); text-align: right; }
#moments a:is(:hover, .current) { background: var(--shade); }
.keys { font-size: 12px; text-align: center; }
kbd { padding: 0 4px; border: 1px solid var(--line); border-radius: 4px; }

@media (max-width: 960px) {
  :root { --bar: 152px; }
  header, nav > div { padding-inline: 12px; }
  h1 { font-size: 24px; }
  .facts { font-size: 14px; }
  .tiles dd { font-size: 17px; }
  .tiles { gap: 6px 18px; }
  th small, .keys, .view { display: none; }
  .controls { flex-wrap: wrap; gap: 3px 8px; padding-bottom: 3px; }
  .stepper { flex: 1 1 0; min-width: 0; }
  .stepper button + span { white-space: normal; line-height: 1; }
  .search { flex: 0 0 84px; }
  #search { width: 100%; padding-block: 1px; font-size: 16px; }
  #search:placeholder-shown::-webkit-search-cancel-button { display: none; }
  nav .legend { gap: 0 10px; font-size: 11px; }
  /* A search in use takes the second row from the figures. */
  .search:has(:focus, #search:not(:placeholder-shown)) { order: 2; flex: 1 0 100%; height: 29px; }
  .controls:has(.search :focus, #search:not(:placeholder-shown)) #readout { display: none; }
  #readout { order: 2; flex: 1 0 100%; height: 29px; gap: 0; justify-content: space-between; font-size: 11px; line-height: 1.2; }
  #readout b { display: block; font-size: 12px; }
  #peek:not(:empty) { display: block; order: 1; }
  .columns { display: block; padding: 0 6px; }
  article { grid-template-columns: minmax(36px, max-content) minmax(0, 1fr); padding-right: 8px; }
  .number { padding-right: 7px; font-size: 11px; }
  .tree small { float: none; display: block; width: auto; margin: 0 0 4px 14px; font-size: 11px; line-height: 1.3; }
  .game { font-size: 16px; }
  .drawn { font-size: 11px; white-space: pre; overflow-x: auto; }
  aside { position: static; max-height: none; }
  .peek aside .view { position: fixed; inset: auto 0 0; z-index: 3; display: flex; max-height: 40vh; border-radius: 12px 12px 0 0; box-shadow: 0 -2px 12px #0003; }
  .peek aside { padding-bottom: 40vh; }
}
`;

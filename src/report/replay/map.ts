import type { Step } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { type Html, html } from "../html.js";
import { between, layOut } from "./layout.js";
import { legendKey } from "./legend.js";
import { type Passage, type Point, passagesOf, type Room, roomsOf } from "./rooms.js";

const CELL = { width: 104, height: 62 };
const BOX = { width: 84, height: 40 };
const LABEL = { chars: 13, lines: 3, lineHeight: 12 };
/** In cells. */
const LONGEST_LINE = { compass: 5, stairs: 2, other: 2 };

const KINDS = { compass: "compass", stairs: "up or down", other: "other ways" };

const ARROW = html`<marker id="arrow" orient="auto" markerUnits="userSpaceOnUse" overflow="visible"><polygon points="-4,-4 5,0 -4,4"/></marker>`;

/** SVG does not wrap text. */
function wrap(name: string): string[] {
  const lines =
    name.match(new RegExp(`\\S(?:.{0,${LABEL.chars - 2}}\\S)?(?=\\s|$)|\\S{1,${LABEL.chars}}`, "g")) ?? [];
  // The end of a name is what tells it from its likes.
  return lines.length > LABEL.lines ? [...lines.slice(0, LABEL.lines - 1), `…${lines.at(-1)}`] : lines;
}

/** One end of a passage that is not drawn. Both ends bear the same number, as on a paper map. */
interface Connector {
  number: number;
  kind: Passage["kind"];
  /** As in "to Attic". */
  leads: string;
}

function connector({ number, kind, leads }: Connector, slot: number): Html {
  const x = BOX.width / 2 - 8 - 16 * (slot >> 1);
  const y = ((slot % 2 ? 1 : -1) * (BOX.height + 4)) / 2;
  return html`<g class="${kind}" transform="translate(${x} ${y})"><title>Passage ${number}, ${leads}</title><circle r="7"/><text y="3">${number}</text></g>`;
}

function box({ id, name, firstStep }: Room, { x, y }: Point, connectors: readonly Connector[]): Html {
  const lines = wrap(name);
  const label = lines.map(
    (line, index) =>
      html`<text y="${4 + (index - (lines.length - 1) / 2) * LABEL.lineHeight}">${line}</text>`,
  );
  return html`<a href="#step-${firstStep}" id="room-${id}" data-found="${firstStep}" tabindex="-1" transform="translate(${x} ${y})"><title>${name}, found at step ${firstStep}</title><rect x="${-BOX.width / 2}" y="${-BOX.height / 2}" width="${BOX.width}" height="${BOX.height}" rx="6"/>${label}${connectors.map(connector)}</a>`;
}

/** Null if the game has no rooms. */
export function mapPanel(steps: readonly Step[]): Html | null {
  const [byId, passages] = [roomsOf(steps), passagesOf(steps)];
  const rooms = [...byId.values()];
  if (rooms.length === 0) return null;
  const cells = layOut(rooms, passages);
  const span = (axis: keyof Point): [first: number, count: number] => {
    const values = [...cells.values()].map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values) + 1];
  };
  const [[left, columns], [top, rows]] = [span("x"), span("y")];
  const centre = (room: number): Point => {
    const { x, y } = cells.get(room) as Point;
    return { x: (x - left + 0.5) * CELL.width, y: (y - top + 0.5) * CELL.height };
  };
  const taken = new Set([...cells.values()].map(({ x, y }) => `${x} ${y}`));
  const isDrawn = ({ from, to, kind }: Passage): boolean => {
    const crossed = between(cells.get(from) as Point, cells.get(to) as Point);
    return crossed.length < LONGEST_LINE[kind] && !crossed.some(({ x, y }) => taken.has(`${x} ${y}`));
  };
  const lines = passages.filter(isDrawn).map(({ from, to, kind, oneWay }) => {
    const [a, b] = [centre(from), centre(to)];
    const arrow = oneWay && html` marker-mid="url(#arrow)"`;
    return html`<path class="${kind}" d="M${a.x} ${a.y}L${(a.x + b.x) / 2} ${(a.y + b.y) / 2}L${b.x} ${b.y}"${arrow}/>`;
  });
  const undrawn = passages.filter((passage) => !isDrawn(passage));
  const connectorsOf = ({ id }: Room): Connector[] =>
    undrawn.flatMap(({ from, to, kind, oneWay }, index) => {
      if (from !== id && to !== id) return [];
      const other = byId.get(from === id ? to : from)?.name;
      return { number: index + 1, kind, leads: `${oneWay && to === id ? "from" : "to"} ${other}` };
    });
  const keys = [
    Object.entries(KINDS)
      .filter(([kind]) => passages.some((passage) => passage.kind === kind))
      .map(([kind, name]) => legendKey(kind, name)),
    passages.some(({ oneWay }) => oneWay) && legendKey("mark arrow", "walked one way"),
    undrawn.length > 0 && html`<span>equal numbers are joined</span>`,
  ];
  const [width, height] = [columns * CELL.width, rows * CELL.height];
  return html`<section class="panel view" id="map">
<h2>Map <small>${plural(rooms.length, "room")}</small><button id="enlarge" title="Key: m">Full screen</button><button id="zoom" title="Key: z"><span>Whole map</span><span>Actual size</span></button><button id="shrink" title="Key: Esc">Close</button></h2>
<div class="chart" tabindex="0" role="group" aria-label="The rooms visited. Arrow keys move among them"><svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${ARROW}<g>${lines}</g>${rooms.map((room) => box(room, centre(room.id), connectorsOf(room)))}</svg></div>
<p class="legend">${keys}</p>
</section>`;
}

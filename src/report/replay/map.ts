import type { Step } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { type Html, html } from "../html.js";
import { layOut } from "./layout.js";
import { type Point, type Room, roomsOf } from "./rooms.js";

const CELL = { width: 104, height: 62 };
const BOX = { width: 84, height: 40 };
const LABEL = { chars: 14, lines: 3, lineHeight: 12 };

/** SVG does not wrap text. */
function wrap(name: string): string[] {
  const lines =
    name.match(new RegExp(`\\S(?:.{0,${LABEL.chars - 2}}\\S)?(?=\\s|$)|\\S{1,${LABEL.chars}}`, "g")) ?? [];
  return lines.length > LABEL.lines
    ? [...lines.slice(0, LABEL.lines - 1), `${lines[LABEL.lines - 1]}…`]
    : lines;
}

function box({ id, name, firstStep }: Room, { x, y }: Point): Html {
  const lines = wrap(name);
  const label = lines.map(
    (line, index) =>
      html`<text y="${4 + (index - (lines.length - 1) / 2) * LABEL.lineHeight}">${line}</text>`,
  );
  return html`<a href="#step-${firstStep}" id="room-${id}" data-found="${firstStep}" tabindex="-1" transform="translate(${x} ${y})"><title>${name}, found at step ${firstStep}</title><rect x="${-BOX.width / 2}" y="${-BOX.height / 2}" width="${BOX.width}" height="${BOX.height}" rx="6"/>${label}</a>`;
}

/** Null if the game has no rooms. */
export function mapPanel(steps: readonly Step[]): Html | null {
  const { rooms, passages } = roomsOf(steps);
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
  const lines = passages.map(({ from, to, kind }) => {
    const [a, b] = [centre(from), centre(to)];
    // A long passage off the compass is bowed, so that it is not taken for a row of short ones.
    const long = Math.abs(b.x - a.x) > CELL.width || Math.abs(b.y - a.y) > CELL.height;
    const bow = long && kind !== "compass" ? 45 / Math.hypot(b.x - a.x, b.y - a.y) : 0;
    const via = [(a.x + b.x) / 2 + bow * (b.y - a.y), (a.y + b.y) / 2 - bow * (b.x - a.x)].map(Math.round);
    return html`<path class="${kind}" d="M${a.x} ${a.y}Q${via.join(" ")} ${b.x} ${b.y}"/>`;
  });
  const [width, height] = [columns * CELL.width, rows * CELL.height];
  return html`<section class="panel view" id="map">
<h2>Map <small>${plural(rooms.length, "room")}</small><button id="enlarge" title="Enlarge the map (m)" aria-pressed="false">Enlarge</button></h2>
<div class="chart"><svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" aria-label="The rooms visited">${lines}${rooms.map((room) => box(room, centre(room.id)))}</svg></div>
<p class="legend"><span><i class="compass"></i>compass</span><span><i class="stairs"></i>up or down</span><span><i class="other"></i>other ways</span><span>north is up</span></p>
</section>`;
}

// The rooms that an episode saw and the ways between them, read from its steps.
import { groupBy } from "../../core/collections.js";
import type { Step } from "../../core/record.js";

/** On the page: x grows to the east and y to the south. */
export interface Point {
  x: number;
  y: number;
}

export interface Room {
  id: number;
  /** Rooms that the game calls alike are numbered, from the second on. */
  name: string;
  firstStep: number;
}

export interface Passage {
  from: number;
  to: number;
  /** Up, down and every other way of travelling have no place on a compass. */
  kind: "compass" | "stairs" | "other";
  /** Where `to` lies from `from`. */
  heading: Point | null;
  /** The player never came back along it. The game may or may not allow that. */
  oneWay: boolean;
}

const WAYS: readonly (readonly [words: string, x: number, y: number, kind?: "stairs"])[] = [
  ["n north fore forward f", 0, -1],
  ["s south aft", 0, 1],
  ["e east starboard sb", 1, 0],
  ["w west port p", -1, 0],
  ["ne northeast", 1, -1],
  ["nw northwest", -1, -1],
  ["se southeast", 1, 1],
  ["sw southwest", -1, 1],
  ["u up upstairs", 0, -1, "stairs"],
  ["d down downstairs", 0, 1, "stairs"],
];

type Way = Pick<Passage, "kind" | "heading">;

const WAY_BY_WORD = new Map(
  WAYS.flatMap(([words, x, y, kind]) =>
    words.split(" ").map((word): [string, Way] => [word, { kind: kind ?? "compass", heading: { x, y } }]),
  ),
);

function wayOf(action: string): Way {
  const word = action.toLowerCase().match(/^\s*(?:(?:go|walk|run|climb|swim)\s+)?([a-z]+)[\s.!]*$/)?.[1];
  return WAY_BY_WORD.get(word ?? "") ?? { kind: "other", heading: null };
}

const RANK = { other: 0, stairs: 1, compass: 2 };

type Walk = Omit<Passage, "oneWay">;

const tellsMore = (way: Way, other: Way | undefined): boolean => !other || RANK[way.kind] > RANK[other.kind];

/** A passage that is left to the west and come back along to the north is bent: it leads south-west. */
function joined(out: Walk, back: Walk | undefined): Passage {
  if (!back) return { ...out, oneWay: true };
  if (out.kind !== "compass" || back.kind !== "compass")
    return { ...(tellsMore(back, out) ? back : out), oneWay: false };
  const along = (axis: keyof Point): number =>
    Math.sign((out.heading as Point)[axis] - (back.heading as Point)[axis]);
  const heading = { x: along("x"), y: along("y") };
  return { ...out, heading: heading.x || heading.y ? heading : out.heading, oneWay: false };
}

/** By id, in the order found. */
export function roomsOf(steps: readonly Step[]): Map<number, Room> {
  const [rooms, named] = [new Map<number, Room>(), new Map<string, number>()];
  for (const { step, assessment } of steps) {
    if (!assessment.place || rooms.has(assessment.place.id)) continue;
    const { id, name } = assessment.place;
    const count = (named.get(name) ?? 0) + 1;
    named.set(name, count);
    rooms.set(id, { id, name: count > 1 ? `${name} #${count}` : name, firstStep: step });
  }
  return rooms;
}

/** Two rooms have one passage at most, made of the first walk each way that tells most about it. */
export function passagesOf(steps: readonly Step[]): Passage[] {
  const walks = new Map<string, Walk>();
  steps.forEach(({ move, assessment: { place, outcome, died } }, index) => {
    const [from, to] = [steps[index - 1]?.assessment.place?.id, place?.id];
    const walked = !died && outcome !== "restored" && outcome !== "restarted";
    if (!move || !walked || from === undefined || to === undefined || from === to) return;
    const way = wayOf(move.action);
    if (tellsMore(way, walks.get(`${from} ${to}`))) walks.set(`${from} ${to}`, { from, to, ...way });
  });
  return groupBy(walks.values(), ({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`).map(
    ([out, back]) => joined(out, back),
  );
}

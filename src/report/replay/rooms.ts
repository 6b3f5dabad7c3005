// The rooms that an episode saw and the ways between them, read from its steps.
import type { Step } from "../../core/record.js";

/** On the page: x grows to the east and y to the south. */
export interface Point {
  x: number;
  y: number;
}

export interface Room {
  id: number;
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

/** Rooms are in the order found. Two rooms have one passage at most: the first that tells most about the way. */
export function roomsOf(steps: readonly Step[]): { rooms: Room[]; passages: Passage[] } {
  const rooms = new Map<number, Room>();
  const passages = new Map<string, Passage>();
  steps.forEach(({ step, move, assessment: { place, outcome, died } }, index) => {
    if (!place) return;
    if (!rooms.has(place.id)) rooms.set(place.id, { ...place, firstStep: step });
    const from = steps[index - 1]?.assessment.place?.id;
    const walked = !died && outcome !== "restored" && outcome !== "restarted";
    if (!move || !walked || from === undefined || from === place.id) return;
    const key = `${Math.min(from, place.id)} ${Math.max(from, place.id)}`;
    const way = wayOf(move.action);
    const known = passages.get(key);
    if (!known || RANK[way.kind] > RANK[known.kind]) passages.set(key, { from, to: place.id, ...way });
  });
  return { rooms: [...rooms.values()], passages: [...passages.values()] };
}

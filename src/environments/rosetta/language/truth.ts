// Whether a clause is true, in a situation that may be only partly known.
import { type Atlas, isCompass, type Room } from "../atlas.js";
import { carried, type Situation } from "../situation.js";
import { type Clause, placeOf, quantityOf } from "./clause.js";
import type { Tally } from "./constructions.js";
import { type Thing, traitsOf } from "./vocabulary.js";

/** A situation, as far as it is known. The player stands at the inscription. */
export type Scene = Omit<Situation, "floors"> & {
  floors: { get(room: string): readonly Thing[] | undefined };
};

export function isDescribed(
  thing: Thing,
  { adjective, trait }: Pick<Clause, "adjective" | "trait">,
): boolean {
  const traits = traitsOf(thing);
  return traits.has(trait) && (adjective === undefined || traits.has(adjective));
}

export function gapIn(things: readonly Thing[], clause: Clause): number {
  let [first, second, rest] = [0, 0, 0];
  for (const thing of things) {
    const isFirst = isDescribed(thing, clause);
    const isSecond = clause.second !== undefined && traitsOf(thing).has(clause.second);
    if (isFirst) first++;
    if (isSecond) second++;
    if (!isFirst && !isSecond) rest++;
  }
  return quantityOf(clause).gap([first, second, rest] satisfies Tally);
}

/** The rooms from which a clause's place is counted. */
export function anchorsOf(
  { landmark, colour }: Clause,
  atlas: Atlas,
  { at, parts }: Pick<Scene, "at" | "parts">,
): Room[] {
  const here = atlas.rooms.get(at);
  if (landmark !== undefined) return atlas.withLandmark(landmark, colour, parts);
  return here ? [here] : [];
}

/** The rooms whose things a clause counts. Undefined stands for a room that is not known. */
export function scopeOf(
  clause: Clause,
  atlas: Atlas,
  scene: Pick<Scene, "at" | "parts" | "cameFrom">,
): (string | undefined)[] {
  const { reach } = placeOf(clause);
  if (reach === "hands") return [];
  if (reach === "behind") return scene.cameFrom === null ? [] : [scene.cameFrom];
  const anchors = anchorsOf(clause, atlas, scene);
  if (anchors.length === 0) return [undefined];
  const passages = ({ name }: Room) => atlas.exitsOf(name, scene.parts).filter(({ way }) => isCompass(way));
  const rooms = anchors.flatMap((anchor) => {
    if (reach === "room") return anchor.name;
    if (reach !== "part")
      return passages(anchor).flatMap(({ way, to }) => (reach === "neighbours" || reach === way ? [to] : []));
    const known = atlas.inPart(anchor.part);
    const isWhole = known.flatMap(passages).every(({ to = "" }) => atlas.rooms.has(to));
    return [...known.map(({ name }) => name), ...(isWhole ? [] : [undefined])];
  });
  return rooms.length > 1 ? [...new Set(rooms)] : rooms;
}

/** It is "unseen" if none of the rooms that it counts is known, and "unsure" if only some are. */
export type Truth = boolean | "unseen" | "unsure";

export function truthOf(clause: Clause, atlas: Atlas, scene: Scene): Truth {
  if (placeOf(clause).reach === "hands") {
    const anchors = anchorsOf(clause, atlas, scene);
    if (anchors.length === 0) return "unsure";
    const hands = scene.hands.filter(({ passed }) => anchors.some(({ name }) => passed.has(name)));
    return gapIn(carried({ hands }), clause) === 0;
  }
  const floors = scopeOf(clause, atlas, scene).map((room) =>
    room === undefined ? room : scene.floors.get(room),
  );
  if (floors.includes(undefined)) return floors.some(Boolean) ? "unsure" : "unseen";
  return gapIn(floors.flat() as Thing[], clause) === 0;
}

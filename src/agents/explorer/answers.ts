// Answers that follow from what has been read, seen and walked through.
import { sum } from "../../core/collections.js";
import type { FactOf, Question } from "../../environments/uncharted/facts.js";
import { fits } from "../../environments/uncharted/laws/claims.js";
import { bearingOf } from "../../environments/uncharted/laws/compass.js";
import { allOrders, allRows } from "../../environments/uncharted/laws/rows.js";
import type { Mind, Place } from "./mind.js";

export type Keypad = FactOf<"keys"> & { place: Place };
export type Asked<Type extends Question["type"]> = Extract<Question, { type: Type }>;

/** An entry that is undefined is not known, and will be guessed. */
export type Answer = readonly (string | undefined)[];

/** Without the skill, it goes by the first source alone, and believes it. Null until it has found them all. */
export function deduce(
  mind: Mind,
  { lock, keys, length }: Keypad,
  question: Asked<"order" | "guesses" | "liars">,
): Answer | null {
  const sources = mind.all("claims").flatMap((source) => (source.lock === lock ? [source.claims] : []));
  if (sources.length < question.sources) return null;
  const liars = question.type === "liars" ? question.liars : 0;
  const test = mind.without === "deduction" ? fits(sources.slice(0, 1), keys, 0) : fits(sources, keys, liars);
  const rows = (question.type === "order" ? allOrders : allRows)(keys.length, length).filter(test);
  return rows.length > 0 ? mind.guess(rows).map((key) => keys[key]) : [];
}

export function recall(mind: Mind, question: Asked<"procession" | "flocks" | "swaps">): Answer {
  switch (question.type) {
    case "procession":
      return question.asks.map(({ room, colour, offset }) => {
        const file = mind.remembered("procession").find((seen) => seen.room === room)?.file ?? [];
        return file[file.findIndex((walker) => walker.colour === colour) + offset]?.sign;
      });
    case "flocks":
      return question.asks.map(({ creatures, rooms }) => {
        const seen = mind
          .remembered("flock")
          .filter((flock) => flock.creatures === creatures && rooms.includes(flock.room));
        return seen.length === rooms.length ? String(sum(seen.map(({ count }) => count)) % 10) : undefined;
      });
    case "swaps": {
      const holds = new Map<string, string | undefined>(
        mind
          .remembered("holdings")
          .flatMap(({ holders }) => holders.map(({ person, sign }) => [person, sign])),
      );
      for (const {
        people: [a, b],
      } of mind.remembered("swap").sort((x, y) => x.day - y.day)) {
        const [first, second] = [holds.get(a), holds.get(b)];
        holds.set(a, second).set(b, first);
      }
      return question.people.map((person) => holds.get(person));
    }
  }
}

/** Null until it has been to every place that is named. */
export function readMap(
  mind: Mind,
  { place }: Keypad,
  question: Asked<"bearings" | "courier">,
): Answer | null {
  const names =
    question.type === "courier" ? question.stops : question.asks.flatMap(({ from, to }) => [from, to]);
  if (!names.every((name) => mind.places.has(name))) return null;
  if (mind.without === "map") return [];
  const named = (name: string): Place => mind.places.get(name) as Place;
  if (question.type === "bearings")
    return question.asks.map(({ from, to }) => bearingOf(named(from).point, named(to).point));
  const stops = names.map(named);
  return stops.flatMap((stop, at) => mind.routesFrom(stops[at - 1] ?? place).get(stop) ?? []);
}

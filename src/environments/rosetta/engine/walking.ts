// One command walks a whole route, and stops at a surprise.
import { said } from "../../generated/facts.js";
import { isNumber, withoutFillers } from "../../generated/words.js";
import type { Leg, Way } from "../atlas.js";
import { walkFact } from "../facts.js";
import { walked } from "../situation.js";
import { type Command, isWay } from "./commands.js";
import { nextDoor, type Response, reply, roomOf, type State, view } from "./state.js";

const IDLE_WORDS = ["go", "walk", "back", "x", "times", "stair", "stairs", "door", "way"];
const COUNT_WORDS = new Map([
  ["again", 2],
  ["twice", 2],
  ["thrice", 3],
]);
/** No straight passage is this long. */
const MAX_COUNT = 20;

/** Reads "n n e", "north twice, then east" or "2 north, 1 east". It is empty if anything else is there. */
function waysIn(typed: readonly string[]): Way[] {
  const words = withoutFillers(typed).filter((word) => !IDLE_WORDS.includes(word));
  const countOf = (word = ""): number | undefined => (isNumber(word) ? Number(word) : COUNT_WORDS.get(word));
  if (words.some((word) => !isWay(word) && countOf(word) === undefined)) return [];
  const side = isNumber(words[0] ?? "") ? -1 : 1;
  return words.flatMap((word, at) =>
    isWay(word) ? Array<Way>(Math.min(MAX_COUNT, countOf(words[at + side]) ?? 1)).fill(word) : [],
  );
}

function waysMeant({ world, atlas, at, cameFrom, parts }: State, { verb, words }: Command): Way[] {
  // A player may copy an exit whole, as in "down (one-way)".
  const ways = waysIn(words.filter((word, index) => !(word === "1" && words[index + 1] === "way")));
  if (ways.length > 0) return ways;
  const back =
    verb === "back" && words.length === 0 && atlas.exitsOf(at, parts).find(({ to }) => to === cameFrom);
  const door = words.includes("door") && world.doors.slice(0, parts).findLast(({ room }) => room === at);
  return [back || door].flatMap((each) => (each ? each.way : []));
}

/** As much of a route as can be walked, and why it ends early if it does. */
function routeOf(state: State, ways: readonly Way[]): { route: Leg[]; surprise?: string } {
  const { atlas, visited, disturbed, parts } = state;
  const door = nextDoor(state);
  const route: Leg[] = [];
  let { at } = state;
  for (const way of ways) {
    if (!visited.has(at)) return { route, surprise: "You stop, because this place is new to you." };
    if (disturbed.has(at)) return { route, surprise: "You stop, because things here have been moved." };
    if (door?.room === at && door.way === way) return { route, surprise: `The door to the ${way} is shut.` };
    const to = atlas.exitsOf(at, parts).find((exit) => exit.way === way)?.to;
    if (!to) return { route, surprise: `There is no way ${way} from here.` };
    route.push({ way, to });
    at = to;
  }
  return { route };
}

export function walk(start: State, command: Command): Response {
  const ways = waysMeant(start, command);
  if (ways.length === 0)
    return reply(
      start,
      "unparsed",
      'Give a direction, such as "north", or a whole route, such as "n e e d".',
    );
  const { route, surprise = "" } = routeOf(start, ways);
  if (route.length === 0) return reply(start, "played", surprise);

  const arrived = { ...start, ...walked(start, route) };
  const { at, world, atlas, visited, disturbed } = arrived;
  const state = { ...arrived, visited: visited.add(at), disturbed: disturbed.delete(at) };
  const { part } = roomOf(state);
  const arrival = !visited.has(at) && atlas.inPart(part)[0]?.name === at && world.arrivals[part - 2];
  const facts = [
    walkFact({ route }),
    ...(arrival ? [said(arrival)] : []),
    ...view(state, visited.has(at) ? "brief" : "full"),
    ...(surprise ? [said(surprise)] : []),
  ];
  return { outcome: "played", state, facts };
}

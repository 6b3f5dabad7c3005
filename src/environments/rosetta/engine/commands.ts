// The commands that a player can give.
import { clausesOf, commandParser, type Command as Parsed, withoutFillers } from "../../generated/words.js";
import { WAYS, type Way } from "../atlas.js";

const PHRASES = {
  look: "look around, look about, look room, look again, where am i, exits, survey",
  examine: "examine, x, ex, l, look, look at, read, reread, inspect, study, check, search, view, describe",
  inventory: "inventory, inv, i, take inventory, check inventory",
  go: "go, walk, run, head, travel, move, proceed, step, climb, continue, follow, exit, route",
  back: "back, go back, return",
  take: "take, get, grab, pick, pick up, collect, carry, fetch, lift, retrieve, remove",
  drop: "drop, put, put down, set, set down, place, lay, lay down, leave, discard, deposit, release",
  open: "open, try, unlock, push, pull, knock, test, enter, use",
  wait: "wait, z, rest, pause, stay",
  score: "score, status, progress",
  help: "help, hint, hints, commands, verbs, instructions, about, map",
  speak: "say, speak, shout, recite, translate, ask, answer, type, write",
  fiddle:
    "touch, feel, rub, smell, listen, shake, tap, close, shut, break, kick, hit, wear, play, light, turn, throw, swap",
};
export type Command = Parsed<keyof typeof PHRASES>;

const parse = commandParser(PHRASES);

export const isWay = (word: string): word is Way => (WAYS as readonly string[]).includes(word);

/** A line that begins with a direction, or with a count of them, is a route. */
export function commandOf(line: string): Command {
  const command = parse(line);
  const [first = ""] = withoutFillers(command.words).filter((word) => !/^\d/.test(word));
  return command.verb === null && isWay(first) ? { ...command, verb: "go" } : command;
}

/** Whether a line holds commands of two kinds, such as "take cup and go north". */
export function isChain(line: string): boolean {
  const verbs = clausesOf(line).flatMap((clause) => commandOf(clause).verb ?? []);
  return new Set(verbs.map((verb) => (verb === "back" ? "go" : verb))).size > 1;
}

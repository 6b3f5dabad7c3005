// Turns the many ways in which players put a command into the one that the engine reads. The first rules did not.
import { isDirection, isNumber, withoutFillers } from "../../generated/words.js";
import { mechanismOf } from "../mechanisms/index.js";
import { meant } from "./nouns.js";
import type { Scene } from "./scene.js";
import type { Command } from "./verbs.js";

/** A player may copy an exit whole, as in "south (bending east)". */
export const withoutAsides = (line: string): string => line.replace(/[\s,(]*\b(?:bending|shut by)\b.*/i, "");

const THROUGH = ["across", "over", "through", "past", "along"];

export function rephrased(scene: Scene, command: Command): Command {
  const { verb, typed, words } = command;
  const as = (other: Command["verb"]): Command => ({ ...command, verb: other });
  if ((verb === "back" || verb === "out") && words.some(isDirection)) return as("go");
  if (verb === "pour") return pouring(command);

  const object = words.slice(0, words.includes("to") ? words.indexOf("to") : undefined);
  const [thing] = meant(scene, object);
  if (typed === "move" && thing?.role === "portable") return as("put");
  if (typed === "move" && thing?.role === "controls") return as("set");
  if (typed === "leave" && thing?.role === "portable") return as("drop");
  return isOnlyALook(scene, command) ? as("examine") : command;
}

/** Reads "pour into 8 from 12" as "pour 12 into 8". */
function pouring(command: Command): Command {
  const { words } = command;
  const source = words.findIndex((word, at) => isNumber(word) && words.slice(0, at).includes("from"));
  if (source < 0) return command;
  return { verb: "pour", typed: "pour", words: [words[source] as string, ...words.toSpliced(source, 1)] };
}

/** To go to a lock is not to try it, and only a plain order risks a crossing. */
function isOnlyALook(scene: Scene, { verb, typed, words }: Command): boolean {
  const thing = scene.find("lock");
  const lock = scene.lockOf(thing);
  if (!thing || !lock || lock.isOpen || words.some(isDirection)) return false;
  if (withoutFillers(words).length > 0 && !meant(scene, words).includes(thing)) return false;
  if (mechanismOf(lock).isDeadly)
    return verb === "enter" || (verb === "go" && !words.some((word) => THROUGH.includes(word)));
  return verb === "go" && (typed === "approach" || words[0] === "to");
}

// Reads the row of words that a player gives to a keypad or a machine.
import { listed } from "../../../generated/grammar.js";
import { FILLERS, isDirection, isNumber, stem, withoutFillers } from "../../../generated/words.js";
import { meant, wordsFor } from "../../engine/nouns.js";
import { absent, type Reply, type Scene } from "../../engine/scene.js";
import type { Command } from "../../engine/verbs.js";
import { hasFirstRules, type Thing } from "../../world.js";

/** A longer run of one key is a slip, and is refused for its length. */
const MAX_REPEAT = 20;

function keyOf(word: string, keys: readonly string[]): number {
  // The parser has already read a typed "n" as "north".
  const forms = [word, word.replace(/s$/, ""), word.replace(/^y$/, "yes").replace(/^north$/, "no")];
  return keys.findIndex((key) => forms.includes(key));
}

export const isNumeric = (keys: readonly string[]): boolean => keys.includes("0");

/** Gives the words of a command that is meant as input to a device with these keys, or else null. */
export function inputIn(scene: Scene, command: Command, keys: readonly string[]): readonly string[] | null {
  // A key may have the name of a verb.
  const { verb, words } = keys.includes(command.typed)
    ? { verb: null, words: [command.typed, ...command.words] }
    : command;
  const [first = "", ...more] = withoutFillers(words);
  if (verb === null && more.length === 0 && isDirection(first)) return null;
  const isKey = (word: string): boolean => keyOf(word, keys) >= 0 || isNumber(word);
  if (verb === null && !isKey(first) && !hasFirstRules(scene.world)) return null;
  const isInput = words.some((word) => keyOf(word, keys) >= 0 || (isNumeric(keys) && isNumber(word)))
    ? verb === null || ["enter", "put", "set", "open", "pour"].includes(verb)
    : verb === "enter" && first !== "" && !isDirection(first) && meant(scene, words).length === 0;
  return isInput ? words : null;
}

/** Gives the keys that the words stand for, or a complaint. "2 salt" is salt twice, and "407" is three digits. */
export function rowIn(words: readonly string[], keys: readonly string[], device: Thing): number[] | Reply {
  const naming = wordsFor(device);
  const isNoise = (word: string): boolean => FILLERS.has(word) || naming.includes(stem(word));
  const own = words.filter((word) => keys.includes(word) || !isNoise(word));
  const row: number[] = [];
  let times = 1;
  for (const word of own.flatMap((each) => (isNumeric(keys) && isNumber(each) ? [...each] : each))) {
    const key = keyOf(word, keys);
    if (key >= 0) row.push(...Array<number>(times).fill(key));
    else if (!/^(?:\d+|measures?|x|keys?|code|answer|row|plus)$/.test(word))
      return absent(`The ${device.name} has no "${word}". It takes ${listed(keys, "or")}.`);
    times = key >= 0 ? 1 : isNumber(word) ? Math.min(Number(word), MAX_REPEAT) : times;
  }
  return row;
}

// Works out which thing some words mean.
import { stem, stemsOf, withoutFillers } from "../../generated/words.js";
import { hasFirstRules, type Thing } from "../world.js";
import { CARRIED, type Scene } from "./scene.js";

const SYNONYMS: Record<Thing["role"] | "person", string> = {
  portable: "",
  source: "paper writing sign note text inscription",
  person: "person man woman him her stranger",
  keeper: "person man woman him her stranger keeper passkey",
  lock: "lock keypad mechanism puzzle device",
  tester: "machine device",
  controls: "controls panel machine device",
  gauge: "gauge indicator",
  gate: "gate",
};

const synonymsOf = (thing: Thing): string =>
  SYNONYMS[thing.role === "source" && thing.person ? "person" : thing.role];

export const wordsFor = (thing: Thing): string[] => stemsOf(`${thing.name} ${synonymsOf(thing)} it`);

export const isOnlyNamed = (thing: Thing, words: readonly string[]): boolean =>
  withoutFillers(words).every((word) => wordsFor(thing).includes(stem(word)));

/** Finds the things that the words fit best. If there are several, the player must choose. */
export function meant(
  scene: Scene,
  words: readonly string[],
  among: readonly Thing[] = [...scene.here, ...scene.thingsIn(CARRIED)],
): Thing[] {
  const typed = withoutFillers(words).map(stem);
  const matches = (own: readonly string[]): number => typed.filter((word) => own.includes(word)).length;
  const fits = among.map((thing) => 2 * matches(stemsOf(thing.name)) + matches(stemsOf(synonymsOf(thing))));
  const best = Math.max(1, ...fits);
  const found = among.filter((_, at) => fits[at] === best);
  // "iron door" must not be taken for the brass door here, when there is an iron one elsewhere.
  const fitsBetter = ({ name }: Thing): boolean =>
    2 * stemsOf(name).filter((word) => typed.includes(word)).length > best;
  return found.length > 0 && typed.length > 1 && scene.region.things.some(fitsBetter) ? [] : found;
}

/** Reads "all", "all beads" and "all but the lamp". The first rules took each of them for "all". */
export function allMeant(scene: Scene, words: readonly string[], among: readonly Thing[]): readonly Thing[] {
  const named = hasFirstRules(scene.world) ? [] : meant(scene, words, among);
  if (words.includes("but") || words.includes("except"))
    return among.filter((thing) => !named.includes(thing));
  return named.length > 0 ? named : among;
}

// Which thing some words mean.
import { factsText } from "../prose/index.js";
import { thingFacts } from "./senses.js";
import { CARRIED, lockAt, type Placed, regionOf, roomOf, type Scene, thingsHere, thingsIn } from "./state.js";
import { withoutFillers, wordsOf } from "./verbs.js";

const SYNONYMS: Record<Placed["role"] | "person", string> = {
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

const stem = (word: string): string => word.replace(/ies$/, "y").replace(/(?<=\w\w)s$/, "");
const stemsOf = (text: string): string[] => withoutFillers(wordsOf(text)).map(stem);

export const mentions = (words: readonly string[], text: string): boolean =>
  stemsOf(text).some((own) => words.some((word) => stem(word) === own));

/** The words that are not in a thing's name, or another word for it. */
export function besides(words: readonly string[], thing: Placed): string[] {
  const own = stemsOf(`${thing.name} ${synonymsOf(thing)} it`);
  return withoutFillers(words).filter((word) => !own.includes(stem(word)));
}

const synonymsOf = (thing: Placed): string =>
  SYNONYMS[thing.role === "source" && thing.person ? "person" : thing.role];

export const withinReach = (scene: Scene): Placed[] => [...thingsHere(scene), ...thingsIn(scene, CARRIED)];

/** The things that the words fit best: none, one, or several that the player must choose from. */
export function meant(
  scene: Scene,
  words: readonly string[],
  among: readonly Placed[] = withinReach(scene),
): Placed[] {
  const typed = withoutFillers(words).map(stem);
  const fit = (thing: Placed): number => {
    const [name, synonyms] = [stemsOf(thing.name), stemsOf(synonymsOf(thing))];
    return (
      2 * typed.filter((word) => name.includes(word)).length +
      typed.filter((word) => synonyms.includes(word)).length
    );
  };
  const fits = among.map(fit);
  const best = Math.max(1, ...fits);
  const found = among.filter((_, at) => fits[at] === best);
  // The iron door is not this brass one.
  const namesAnother = ({ name }: { name: string }): boolean =>
    2 * stemsOf(name).filter((word) => typed.includes(word)).length > best;
  return found.length > 0 && typed.length > 1 && regionOf(scene).things.some(namesAnother) ? [] : found;
}

/** A thing here whose description has one of the words, as a lock's has its keys. */
export function ownerOf(scene: Scene, words: readonly string[]): Placed | undefined {
  const noun = withoutFillers(words).slice(-1);
  return thingsHere(scene).find((thing) => {
    if (!["lock", "tester", "controls", "gauge"].includes(thing.role)) return false;
    const puzzle = thing.role === "lock" ? lockAt(scene, thing.lock).puzzle : undefined;
    const cycles = (puzzle && "cycles" in puzzle && puzzle.cycles) || [];
    const watched = cycles.flatMap(({ name, shows }) => [name, ...shows]);
    return mentions(noun, [factsText(thingFacts(scene, thing)), ...watched].join(" "));
  });
}

/** Whether the words name a part of the surroundings. */
export function isScenery(scene: Scene, words: readonly string[]): boolean {
  const { name, description } = roomOf(scene);
  const { voice } = scene.world;
  const around = [name, description, regionOf(scene).arrival, ...voice.wait, ...voice.scenery];
  return mentions(
    words,
    `${around.join(" ")} room floor ground wall ceiling sky air passage way me myself self`,
  );
}

export const isGlimpsed = (scene: Scene, words: readonly string[]): boolean =>
  mentions(words, factsText(roomOf(scene).glimpses));

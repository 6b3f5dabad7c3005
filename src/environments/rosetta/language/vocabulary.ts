// The English behind a world: its things, their traits and its landmarks. Any player can be expected to know it.
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { lazy } from "../../../core/collections.js";
import { packagePath, readYaml } from "../../../core/files.js";

const words = z.array(z.string());

export const vocabulary = lazy(() =>
  readYaml(
    packagePath("games", "rosetta", "vocabulary.yaml"),
    z.strictObject({
      colours: words,
      materials: z.record(z.string(), words),
      kinds: z.array(z.strictObject({ class: z.string().optional(), made: words, names: words })),
      emblems: words,
      landmarks: words,
      epithets: words,
    }),
  ),
);

/** A trait is anything that a word can say of a thing. "Metal" is a material class, and "tool" is a kind class. */
export type TraitCategory = "colour" | "material" | "material class" | "kind" | "kind class" | "emblem";
export type Category = TraitCategory | "landmark";

const entries = lazy(() => {
  const { colours, materials, kinds, emblems, landmarks } = vocabulary();
  const all = new Map<string, { category: Category; within: string | undefined }>();
  const add = (names: readonly string[], category: Category, within?: string): void => {
    for (const name of names) all.set(name, { category, within });
  };
  add(colours, "colour");
  add(emblems, "emblem");
  add(landmarks, "landmark");
  for (const [within, names] of Object.entries(materials)) {
    if (within !== "none") add([within], "material class");
    add(names, "material", within === "none" ? undefined : within);
  }
  for (const { class: within, names } of kinds) {
    if (within) add([within], "kind class");
    add(names, "kind", within);
  }
  return all;
});

export const categoryOf = (meaning: string): Category | undefined => entries().get(meaning)?.category;

/** The class of a kind or a material, if it has one. */
export const classOf = (meaning: string): string | undefined => entries().get(meaning)?.within;

const byCategory = new Map<Category, string[]>();

export function meaningsIn(category: Category): readonly string[] {
  if (!byCategory.has(category))
    byCategory.set(
      category,
      [...entries().keys()].filter((each) => categoryOf(each) === category),
    );
  return byCategory.get(category) ?? [];
}

export const isTrait = (meaning: string): boolean => (categoryOf(meaning) ?? "landmark") !== "landmark";
export const isNoun = (meaning: string): boolean => !!categoryOf(meaning)?.startsWith("kind");
export const isAdjective = (meaning: string): boolean => isTrait(meaning) && !isNoun(meaning);

/** A thing is its name, such as "red tin cup marked with a heron". No two things in a world share one. */
export type Thing = string;

const traits = new LRUCache<Thing, ReadonlySet<string>>({
  max: 20_000,
  memoMethod(thing) {
    const named = thing.split(" ").filter(isTrait);
    return new Set([...named, ...named.flatMap((trait) => classOf(trait) ?? [])]);
  },
});

export const traitsOf = (thing: Thing): ReadonlySet<string> => traits.memo(thing);

// A world while it is generated, part by part.
import { lazy } from "../../../core/collections.js";
import type { Dice } from "../../generated/dice.js";
import { some } from "../../generated/grammar.js";
import { Atlas } from "../atlas.js";
import { categoryOf, classOf, meaningsIn, type Thing, traitsOf, vocabulary } from "../language/vocabulary.js";
import type { WorldRoom } from "../world.js";
import type { Difficulty } from "./difficulty.js";
import type { Lexicon } from "./lexicon.js";

/** No search makes more draws than this, so no seed can hang. */
export const DRAWS = 60;
const EMBLEM_PERCENT = 15;
export const EARLY_PARTS = 2;

const isOrIsIn = (meaning: string, wanted: string): boolean =>
  meaning === wanted || classOf(meaning) === wanted;

/** Every sensible pairing of a kind and a material. */
const makes = lazy(() =>
  vocabulary().kinds.flatMap(({ made, names }) => {
    const materials = meaningsIn("material").filter((material) =>
      made.some((each) => isOrIsIn(material, each)),
    );
    return names.map((kind) => ({ kind, materials }));
  }),
);

export class Draft {
  readonly atlas = new Atlas<WorldRoom>();
  readonly things: Thing[] = [];
  /** The number of the newest part. */
  part = 0;
  readonly #byTrait = new Map<string, Thing[]>();
  readonly #names = new Set<string>();

  constructor(
    readonly dice: Dice,
    readonly difficulty: Difficulty,
    readonly lexicon: Lexicon,
    /** The trait of the things that the mover takes, which the world must have enough of. */
    readonly coveted: string | undefined,
  ) {}

  thingsWith(trait: string): readonly Thing[] {
    return this.#byTrait.get(trait) ?? [];
  }

  /** Draws an earlier part. Each scale of distance is about as likely as any other. */
  earlierPart(): number {
    const scale = this.dice.below(32 - Math.clz32(Math.max(1, this.part - 1)));
    const distance = this.dice.between(2 ** scale, Math.min(2 ** (scale + 1), Math.max(2, this.part)) - 1);
    return Math.max(1, this.part - distance);
  }

  /** Draws a new thing that has all of some traits and none of others. It is undefined if none is found. */
  newThing(traits: readonly string[], without: readonly string[] = []): Thing | undefined {
    const { dice, lexicon, part } = this;
    // While there are few words, a thing that several of them fit would leave a door too little to ask for.
    const taught = part <= EARLY_PARTS ? [...lexicon.entries.keys()] : [];
    const unwanted = [
      ...without,
      ...taught.filter((each) => !traits.includes(each) && !traits.some((trait) => classOf(trait) === each)),
    ];
    const asked = (category: string): string[] =>
      traits.filter((each) => categoryOf(each)?.startsWith(category));
    const suits =
      (category: string) =>
      (meaning: string): boolean =>
        asked(category).every((each) => isOrIsIn(meaning, each));
    const options = makes().filter(
      ({ kind, materials }) => suits("kind")(kind) && materials.some(suits("material")),
    );
    for (let draw = 0; draw < DRAWS && options.length > 0; draw++) {
      const { kind, materials } = dice.pick(options);
      const colour = asked("colour")[0] ?? dice.pick(meaningsIn("colour"));
      const emblem = asked("emblem")[0] ?? (dice.chance(EMBLEM_PERCENT) && dice.pick(meaningsIn("emblem")));
      const name = `${colour} ${dice.pick(materials.filter(suits("material")))} ${kind}`;
      const thing = emblem ? `${name} marked with ${some(emblem)}` : name;
      const has = (trait: string): boolean => traitsOf(thing).has(trait);
      if (this.#names.has(name) || !traits.every(has) || unwanted.some(has)) continue;
      this.#names.add(name);
      return thing;
    }
    return undefined;
  }

  place(thing: Thing, room: WorldRoom): void {
    room.things.splice(this.dice.below(room.things.length + 1), 0, thing);
    this.things.push(thing);
    for (const trait of traitsOf(thing))
      if (!this.#byTrait.get(trait)?.push(thing)) this.#byTrait.set(trait, [thing]);
  }
}

// The newest part while its lessons are set. Each lesson has a room to itself, so none can spoil another's plaque.
import { range } from "../../generated/rows.js";
import type { Clause } from "../language/clause.js";
import {
  type Category,
  categoryOf,
  isAdjective,
  isNoun,
  meaningsIn,
  type Thing,
  traitsOf,
} from "../language/vocabulary.js";
import type { WorldRoom } from "../world.js";
import { type Draft, EARLY_PARTS } from "./draft.js";

const COVETED_PERCENT = 35;

/** Some slots of a clause, which the part's door should have. */
export type Wish = Partial<Clause>;

export class Classroom {
  /** The rooms that no lesson has taken. One is always left, for the spare things. */
  readonly free: WorldRoom[];
  readonly wishes: Wish[] = [];
  /** Meanings that have gained, lost or changed a word in this part. No other lesson here may rely on them. */
  readonly unsettled = new Set<string>();
  readonly #guarded = new Map<WorldRoom, string>();
  readonly #spares: Thing[] = [];

  constructor(
    readonly draft: Draft,
    readonly rooms: readonly WorldRoom[],
  ) {
    this.free = draft.dice.some(rooms);
  }

  /** How many more rooms the lessons may take. */
  get vacancies(): number {
    return this.free.length - 1;
  }

  /** Gives a room to a lesson. With `guarded`, spare things may join it unless they have that trait. */
  take(room: WorldRoom, things: readonly Thing[], guarded?: string): void {
    this.free.splice(this.free.indexOf(room), 1);
    if (guarded) this.#guarded.set(room, guarded);
    for (const thing of things) this.draft.place(thing, room);
  }

  /** Notes things that can lie anywhere, so long as they change no plaque. */
  spare(things: readonly (Thing | undefined)[]): void {
    this.#spares.push(...things.filter((thing) => thing !== undefined));
  }

  placeSpares(): void {
    for (const thing of this.#spares.splice(0)) {
      const shared = [...this.#guarded].flatMap(([room, trait]) => (traitsOf(thing).has(trait) ? [] : room));
      const [barest] = this.draft.dice
        .some([...this.free, ...shared])
        .sort((a, b) => a.things.length - b.things.length);
      this.draft.place(thing, barest as WorldRoom);
    }
  }

  inscribe(room: WorldRoom, clause: Clause, teaches: readonly string[]): void {
    room.plaques.push({ words: this.draft.lexicon.wordsOf(clause), clause, teaches });
    for (const meaning of teaches) this.unsettled.add(meaning);
  }

  /** Things with none of these traits, which leave in doubt which thing a plaque is about. */
  clutter(without: readonly string[]): Thing[] {
    const { dice, difficulty, coveted } = this.draft;
    return range(dice.between(...difficulty.clutter)).flatMap(() => {
      const traits = coveted && dice.chance(COVETED_PERCENT) ? [coveted] : this.#oldTraits();
      return this.draft.newThing(traits, without) ?? this.draft.newThing([], without) ?? [];
    });
  }

  /** A thing that fits two old words lets a later door test whether the player knows them. */
  #oldTraits(): string[] {
    const { dice, difficulty, part } = this.draft;
    if (part <= EARLY_PARTS || !dice.chance(difficulty.tested)) return [];
    const known = this.familiar();
    return [known.filter(isNoun), known.filter(isAdjective)].flatMap((some) =>
      some.length > 0 ? dice.pick(some) : [],
    );
  }

  untaught(category: Category): string[] {
    return meaningsIn(category).filter((each) => !this.draft.lexicon.has(each) && !this.unsettled.has(each));
  }

  /** The traits whose words a new plaque can safely use. */
  familiar(test: (category: Category) => boolean = () => true): string[] {
    return [...this.draft.lexicon.entries].flatMap(([meaning, { exemplar, seemsNarrow }]) => {
      const isSafe = exemplar && !seemsNarrow && !this.unsettled.has(meaning);
      return isSafe && test(categoryOf(meaning) as Category) ? meaning : [];
    });
  }
}

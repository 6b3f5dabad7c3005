// What the words may mean, as far as the inscriptions that the player has seen can tell.
import { isDeepStrictEqual } from "node:util";
import { lazy } from "../../../core/collections.js";
import type { Atlas } from "../atlas.js";
import { type Clause, meaningsOf } from "../language/clause.js";
import { CONSTRUCTIONS } from "../language/constructions.js";
import { type Scene, truthOf } from "../language/truth.js";
import { categoryOf, classOf, isTrait } from "../language/vocabulary.js";
import { ALL_ORDERS, type Reading, readingsOf, UNSEEN } from "./readings.js";

/** The word order is learned like a word, under this name. */
export const ORDER = "(order)";
/** A word with more candidates than this counts as unknown. */
const MAX_CANDIDATES = 60;
/** The most readings that are listed for a plaque in passing, and for one in the newest part that a door needs. */
export const EFFORT = { passing: 2000, needed: 60_000 };

/** What a word may mean, from one part on. */
export interface Sense {
  from: number;
  candidates: readonly string[];
  /** The step on which this was concluded. */
  step: number;
}

export interface Sighting {
  step: number;
  scene: Scene;
  isTrue: boolean;
}

/** One clause that the player has seen inscribed. */
export interface Inscribed {
  kind: "plaque" | "door" | "scrap";
  words: readonly string[];
  part: number;
  room: string;
  /** The latest step on which it was seen. */
  step: number;
  sightings: Sighting[];
  /** The scrap's. */
  translation?: Clause;
  /** If it has contradicted what its words meant: those meanings. */
  formerly?: readonly (readonly string[])[];
}

/** What the glossary needs to know of the world. */
export interface Survey {
  atlas: Atlas;
  /** The traits and landmarks that the player has seen, and UNSEEN if there may be more. */
  seenMeanings(): readonly string[];
}

/** Whether a word for `from` could have come to mean `to`: another of its category, its class or a member. */
const couldDrift = (from: string, to: string): boolean =>
  isTrait(from) &&
  (classOf(from) === to ||
    classOf(to) === from ||
    (categoryOf(from) === categoryOf(to) && !categoryOf(from)?.endsWith("class")));

function fitsSightings(clause: Clause, atlas: Atlas, sightings: readonly Sighting[]): boolean {
  // Rooms that the player has not seen do not change until the next door opens.
  let unseen: Sighting | undefined;
  return sightings.every((sighting) => {
    const truth = truthOf(clause, atlas, sighting.scene);
    if (truth !== "unseen") return truth === "unsure" || truth === sighting.isTrue;
    if (unseen?.scene.parts !== sighting.scene.parts) unseen = sighting;
    return unseen.isTrue === sighting.isTrue;
  });
}

export class Glossary {
  /** By word, in order of part. */
  readonly senses = new Map<string, Sense[]>();
  /** By word. */
  readonly #uses = new Map<string, Set<Inscribed>>();
  /** The inscriptions that may have more to tell. */
  readonly #unstudied = new Set<Inscribed>();
  step = 0;
  /** How many conclusions it has drawn. */
  conclusions = 0;
  /** Hears of each word that is left with one meaning. */
  onSettled?: (word: string, sense: Sense) => void;

  constructor(private readonly survey: Survey) {}

  add(inscribed: Inscribed): void {
    for (const word of inscribed.words)
      this.#uses.set(word, (this.#uses.get(word) ?? new Set()).add(inscribed));
    this.#unstudied.add(inscribed);
  }

  remove(inscribed: Inscribed): void {
    for (const word of inscribed.words) this.#uses.get(word)?.delete(inscribed);
    this.#unstudied.delete(inscribed);
  }

  usesOf(word: string): Inscribed[] {
    return [...(this.#uses.get(word) ?? [])];
  }

  /** Notes that there is new evidence about an inscription. */
  review(inscribed: Inscribed): void {
    this.#unstudied.add(inscribed);
  }

  /** A word is taken to have kept its meaning, unless a plaque has shown otherwise. */
  senseOf(word: string, part: number): Sense | undefined {
    const senses = this.senses.get(word);
    return senses?.findLast(({ from }) => from <= part) ?? senses?.[0];
  }

  isSettled(word: string, part: number): boolean {
    return this.senseOf(word, part)?.candidates.length === 1;
  }

  forget(word: string, isForgotten: (sense: Sense) => boolean): void {
    const senses = this.senses.get(word) ?? [];
    if (!senses.some(isForgotten)) return;
    this.senses.set(
      word,
      senses.filter((sense) => !isForgotten(sense)),
    );
    if (this.senses.get(word)?.length === 0) this.senses.delete(word);
    this.#reviewUses(word);
  }

  /**
   * Reopens what a word for things or landmarks means now. A word cannot drift without a plaque, so its latest plaque
   * has today's meaning, and the earlier ones may not.
   */
  doubt(word: string, part: number): void {
    if (!this.senseOf(word, part)?.candidates.every(categoryOf)) return;
    const plaques = this.usesOf(word).filter(({ kind }) => kind === "plaque");
    const from = Math.max(1, ...plaques.map((plaque) => plaque.part));
    this.forget(word, (sense) => sense.from >= from);
    if (!this.senses.has(word) && plaques.every((plaque) => plaque.part === from)) return;
    this.#set(word, { from, candidates: this.survey.seenMeanings().filter(categoryOf), step: this.step });
  }

  /** Draws every conclusion that the evidence allows, from inscriptions with at most so many readings. */
  studyAll(most: number): void {
    for (const inscribed of this.#unstudied) this.study(inscribed, most);
  }

  /** Gives the readings that fit the evidence, and narrows each word to its meanings in them. */
  study(inscribed: Inscribed, most: number): Reading[] | undefined {
    const readings = this.#readingsOf(inscribed, most);
    if (readings?.length === 0 && !inscribed.formerly && inscribed.sightings.length > 0) {
      this.#suspectDrift(inscribed);
      return this.study(inscribed, most);
    }
    if (readings?.length) {
      for (const [at, word] of inscribed.words.entries())
        this.#narrow(
          word,
          inscribed.part,
          readings.map(({ meanings }) => meanings[at] as string),
        );
      this.#narrow(ORDER, 1, [...new Set(readings.map(({ orders }) => orders))].flat());
    }
    // To read a sentence that fits its evidence is to conclude again what its words mean.
    for (const word of readings?.length ? [...inscribed.words, ORDER] : []) {
      const sense = this.senseOf(word, inscribed.part);
      if (sense) sense.step = Math.max(sense.step, inscribed.step);
    }
    this.#unstudied.delete(inscribed);
    return readings;
  }

  #readingsOf(
    { words, part, sightings, translation, formerly }: Inscribed,
    most: number,
  ): Reading[] | undefined {
    const orders = this.senseOf(ORDER, 1)?.candidates ?? ALL_ORDERS;
    const unknown = lazy(() => (translation ? meaningsOf(translation, 0) : this.#wordless(part)));
    const now = words.map((word) => this.senseOf(word, part)?.candidates ?? unknown());
    // At most one word of a plaque has drifted.
    const unchanged = now.map((meanings, at) => meanings.filter((each) => formerly?.[at]?.includes(each)));
    const choices = formerly ? now.map((meanings, at) => unchanged.with(at, [...meanings])) : [now];
    const readings = choices.map((candidates) => readingsOf(candidates, orders, most));
    if (readings.includes(undefined)) return undefined;
    return (readings.flat() as Reading[]).filter(({ clause }) =>
      translation
        ? isDeepStrictEqual(clause, translation)
        : fitsSightings(clause, this.survey.atlas, sightings),
    );
  }

  /** No two words mean the same, so a new word means something that has no word yet. */
  #wordless(part: number): string[] {
    const named = new Set(
      [...this.senses.keys()].flatMap((word) =>
        this.isSettled(word, part) ? this.senseOf(word, part)?.candidates : [],
      ),
    );
    return [...CONSTRUCTIONS, ...this.survey.seenMeanings()].filter((meaning) => !named.has(meaning));
  }

  #suspectDrift(inscribed: Inscribed): void {
    const { words, part } = inscribed;
    inscribed.formerly = words.map((word) => this.senseOf(word, part)?.candidates ?? this.#wordless(part));
    const seen = this.survey.seenMeanings();
    for (const word of words) {
      const old = this.senseOf(word, part)?.candidates;
      const drifted = seen.filter((to) => old?.some((from) => couldDrift(from, to)));
      if (!old || drifted.length === 0) continue;
      this.#set(word, { from: part, candidates: [...new Set([...old, ...drifted])], step: this.step });
    }
  }

  #narrow(word: string, part: number, meanings: readonly string[]): void {
    const candidates = [...new Set(meanings)];
    const known = this.senseOf(word, part);
    const isNoNews = known
      ? candidates.length === known.candidates.length
      : candidates.length > MAX_CANDIDATES || candidates.includes(UNSEEN);
    if (isNoNews) return;
    // A word that turns out to name a class may have widened since it was first met.
    const mayHaveWidened = known?.candidates.some(
      (each) => !candidates.includes(each) && candidates.includes(classOf(each) ?? ""),
    );
    const sense = { from: known && !mayHaveWidened ? known.from : part, candidates, step: this.step };
    this.#set(word, sense);
    if (candidates.length === 1 && word !== ORDER) this.onSettled?.(word, sense);
  }

  #set(word: string, sense: Sense): void {
    this.conclusions++;
    const others = this.senses.get(word)?.filter(({ from }) => from !== sense.from) ?? [];
    this.senses.set(
      word,
      [...others, sense].sort((a, b) => a.from - b.from),
    );
    this.#reviewUses(word);
  }

  #reviewUses(word: string): void {
    const uses = word === ORDER ? [...this.#uses.values()].flatMap((each) => [...each]) : this.usesOf(word);
    for (const inscribed of uses) this.#unstudied.add(inscribed);
  }
}

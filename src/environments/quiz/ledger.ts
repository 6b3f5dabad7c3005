// What a play's history settles about its rooms and things. A fact is here only if the player was shown it.
import type { Turn } from "../../core/environment.js";
import { keyWords, nounOf, phraseOf, waysIn } from "./phrases.js";
import type { Inventory, Surveyor } from "./surveyor.js";

/** Each thing that the player has held. The value is the step that last showed whether it does, or null if none did. */
type Holdings = ReadonlyMap<string, { isHeld: boolean; shownAt: number | null }>;

export interface Passage {
  from: string;
  way: string;
  to: string;
  /** When it was last walked. */
  step: number;
}

export class Ledger {
  step = -1;
  /** It is undefined if the player has not been shown where it is, or the room has look-alikes. */
  room: string | undefined;
  readonly visited = new Set<string>();
  readonly sightings = new Map<string, { room: string; step: number }>();
  /** Every thing that has been held or seen lying. */
  readonly things = new Set<string>();
  inventory: Inventory | undefined;
  /** By room and way. Null for one that has not always led to the same room. */
  readonly #passages = new Map<string, Passage | null>();
  readonly #lookAlikes: Set<string>;
  /** These two are by step. */
  readonly #holdings: Holdings[] = [];
  readonly #shown: string[] = [];
  #placeId: number | undefined;
  /** The first inventory. A game may ask a question or two before it lists one. */
  #kit: ReadonlySet<string> | undefined;

  constructor(private readonly surveyor: Surveyor) {
    this.#lookAlikes = new Set(surveyor.lookAlikes);
    this.read("", surveyor.environment.opening);
  }

  get holdings(): Holdings {
    return this.#holdings.at(-1) ?? new Map();
  }

  get passages(): Passage[] {
    return [...this.#passages.values()].flatMap((passage) =>
      passage && this.isDistinct(passage.from) && this.isDistinct(passage.to) ? passage : [],
    );
  }

  isStartingKit(name: string): boolean {
    return !!this.#kit?.has(name);
  }

  isDistinct(room: string): boolean {
    return !this.#lookAlikes.has(room);
  }

  wasShown(name: string, fromStep = 0): boolean {
    const phrase = phraseOf(name);
    return this.#shown.some((text, step) => step >= fromStep && text.includes(phrase));
  }

  read(action: string, turn: Turn): void {
    this.step++;
    this.#shown.push(phraseOf(turn.observation.text));
    const held = this.holdings;
    this.#readRoom(action, turn);
    this.#readHoldings(action, turn);

    const { room, step } = this;
    const wasLeft = (name: string): boolean =>
      !!held.get(name)?.isHeld && this.holdings.get(name)?.shownAt === step;
    for (const name of room ? this.surveyor.lying((each) => this.wasJustShown(each) || wasLeft(each)) : []) {
      this.sightings.set(name, { room: room as string, step });
      this.things.add(name);
    }
  }

  wasJustShown(name: string): boolean {
    return this.#shown.at(-1)?.includes(phraseOf(name)) ?? false;
  }

  #readRoom(action: string, { assessment: { place, outcome, died } }: Turn): void {
    const { room: from, step, surveyor } = this;
    const hasMoved = place?.id !== this.#placeId;
    const isShown = !!place && this.wasJustShown(place.name) && surveyor.canSee(place.name);
    const to = isShown ? place.name : undefined;
    this.#placeId = place?.id;
    if (to) this.visited.add(to);
    if (to || hasMoved) this.room = to;

    const [way, ...more] = (outcome === "played" && !died && waysIn(action)) || [];
    const legs = surveyor.walked?.() ?? (way && more.length === 0 && hasMoved ? [{ way, to }] : []);
    let start = from;
    for (const leg of legs) {
      if (start) this.#walk(start, leg.way, leg.to);
      start = leg.to;
    }
    // One object may stand for a whole desert, and is then described again after each move.
    if (way && !surveyor.walked && !hasMoved && to && this.#shown[step]?.startsWith(phraseOf(to)))
      this.#lookAlikes.add(to);
  }

  #walk(from: string, way: string, to: string | undefined): void {
    const key = `${from} ${way}`;
    const known = this.#passages.get(key);
    if (to === undefined) return void this.#passages.delete(key);
    this.#passages.set(
      key,
      known === undefined || known?.to === to ? { from, way, to, step: this.step } : null,
    );
  }

  #readHoldings(action: string, { assessment: { outcome } }: Turn): void {
    const { step } = this;
    const returnedTo = outcome === "restarted" ? 0 : outcome === "restored" && Number(/\d+/.exec(action));
    const before = (returnedTo !== false && this.#holdings[returnedTo]) || this.holdings;
    const holdings = new Map(before);
    this.inventory = this.surveyor.inventory();
    const names = new Set(this.inventory?.things.map(({ name }) => name));
    const isFirst = !this.#kit;
    if (this.inventory) this.#kit ??= names;
    const isListed = !!this.inventory && this.wasJustShown(this.inventory.text);
    const words = keyWords(action);
    const isInCommand = (name: string): boolean =>
      words.some((word) => this.surveyor.isSynonym?.(word, name));
    const isMentioned = (name: string): boolean =>
      this.wasJustShown(name) || words.includes(nounOf(name)) || isInCommand(name);

    for (const name of this.inventory ? new Set([...before.keys(), ...names]) : []) {
      const isHeld = names.has(name);
      if (isListed || isHeld !== (before.get(name)?.isHeld ?? false))
        holdings.set(name, { isHeld, shownAt: isListed || (!isFirst && isMentioned(name)) ? step : null });
      if (!isHeld) continue;
      this.things.add(name);
      this.sightings.delete(name);
    }
    // A bare "(Taken)" does not say which of the things in a command was picked up.
    const hasGained = !isFirst && [...names].some((name) => !before.get(name)?.isHeld);
    for (const name of hasGained ? this.surveyor.lying(isInCommand) : [])
      holdings.set(name, { isHeld: false, shownAt: null });
    this.#holdings.push(isUnchanged(before, holdings) ? before : holdings);
  }
}

/** Steps share their holdings until something changes, so that a long play takes little memory. */
const isUnchanged = (before: Holdings, after: Holdings): boolean =>
  [...after].every(([name, holding]) => before.get(name) === holding);

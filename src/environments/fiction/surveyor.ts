// Reads rooms and things from a story's memory, and asks the story itself in branches that are not kept.
import { groupBy } from "../../core/collections.js";
import type { MachineState } from "../../zmachine/machine.js";
import { phraseOf } from "../quiz/phrases.js";
import type { Inventory, Surveyor } from "../quiz/surveyor.js";
import { mainWindow, upperWindow } from "./display.js";
import type { FictionEnvironment } from "./environment.js";
import { expand } from "./markers.js";
import { roomOf, type Story } from "./story.js";

const DARK =
  /^\s*dark(?:ness)?\n|pitch.(?:black|dark)|too dark|(?:totally?|completely?) dark|can't see a thing/i;
/** Stories have objects for the player and for pronouns. */
const NO_THING = /^\s*(?:you|yourself|it|that)?$/i;
const LISTING = /\b(?:carrying|holding|wearing|empty.handed|you have|you've got)\b/i;

/** An item on a line of its own, in a listing that is laid out as a list. */
const ITEM_LINE = /(?<=^ +(?:an?|some|the|your) )[^.(\n]*\w(?=\.?$| \()/gim;

export class FictionSurveyor implements Surveyor {
  readonly lookAlikes: ReadonlySet<string>;
  /** By object number. */
  readonly #names: readonly string[];
  readonly #objects: ReadonlyMap<string, readonly number[]>;
  /** By the text of the listing. */
  readonly #listed = new Map<string, readonly number[] | undefined>();

  constructor(
    readonly environment: FictionEnvironment,
    private readonly story: Story,
  ) {
    const { memory } = this.#state;
    const objects = Array.from({ length: memory.objectCount + 1 }, (_, object) => object);
    this.#names = objects.map((object) =>
      object > 0 ? expand(story.machine.objectName(memory, object), story.replacements) : "",
    );
    const named = objects.filter((object) => !NO_THING.test(this.#nameOf(object)));
    this.#objects = new Map(
      groupBy(named, (each) => this.#nameOf(each)).map((same) => [this.#nameOf(same[0]), same]),
    );
    const rooms = named.filter((object) => memory.parent(object) === memory.parent(this.#room));
    this.lookAlikes = new Set(
      groupBy(rooms, (room) => phraseOf(this.#nameOf(room)))
        .filter(({ length }) => length > 1)
        .flatMap((same) => same.map((room) => this.#nameOf(room))),
    );
  }

  get #state(): MachineState {
    return this.environment.current.machine;
  }

  get #room(): number {
    return roomOf(this.story, this.#state.memory);
  }

  #nameOf(object: number): string {
    return this.#names[object] ?? "";
  }

  #reply(command: string, state = this.#state): string {
    return mainWindow(expand(this.story.machine.send(state, command).text, this.story.replacements));
  }

  canSee(room: string): boolean {
    const { upper, text } = this.story.machine.send(this.#state, "look");
    const shown = expand(text, this.story.replacements);
    return (
      phraseOf(`${upperWindow(upper)} ${shown}`).includes(phraseOf(room)) && !DARK.test(shown.slice(0, 100))
    );
  }

  inventory(): Inventory | undefined {
    const reply = this.#reply("inventory");
    // Whatever else happens on this turn also happens to a player who waits.
    const events = this.#listed.has(reply) ? [] : this.#reply("wait").split("\n").filter(Boolean);
    const listingIn = (whole: string): string =>
      whole
        .split("\n")
        .filter((line) => !events.includes(line))
        .join("\n")
        .trim();
    const text = listingIn(reply);
    if (!this.#listed.has(text)) this.#listed.set(text, this.#objectsIn(text, listingIn));
    const listed = this.#listed.get(text);
    if (!listed) return undefined;
    const isInside = (object: number): boolean =>
      listed.some((other) => this.#state.memory.isWithin(object, other));
    const traced = listed.map((object) => ({ name: this.#nameOf(object), isOptional: isInside(object) }));
    // A story may list a thing by a flag, or under other words than its name.
    const others = (text.match(ITEM_LINE) ?? []).filter(
      (item) =>
        !/contains?$/.test(item) && !traced.some(({ name }) => phraseOf(item).includes(phraseOf(name))),
    );
    return {
      text,
      things: [...traced, ...others.map((name) => ({ name, isOptional: true }))],
      contents: [...this.#objects].flatMap(([name, objects]) => (objects.some(isInside) ? name : [])),
    };
  }

  /** An object is in a listing if taking it out of the world takes its name out of the listing. */
  #objectsIn(text: string, listingIn: (reply: string) => string): number[] | undefined {
    if (!LISTING.test(text)) return undefined;
    const state = this.#state;
    const { memory } = state;
    const without = (objects: readonly number[]): string =>
      phraseOf(listingIn(this.#reply("inventory", { ...state, memory: memory.without(objects) })));
    const whole = phraseOf(text);
    const listed = [...this.#objects].flatMap(([name, objects]) => {
      const count = (listing: string): number => listing.split(phraseOf(name).trimEnd()).length;
      const isListed = (object: number): boolean =>
        object !== this.#room && memory.parent(object) !== 0 && count(without([object])) < count(whole);
      return whole.includes(phraseOf(name)) ? objects.filter(isListed) : [];
    });
    // In prose, a thing under other words cannot be picked out, and the key would lack it.
    const holders = new Set(listed.map((object) => memory.parent(object)));
    const all = [...this.#names.keys()].filter((object) => object > 0 && holders.has(memory.parent(object)));
    if (!text.match(ITEM_LINE) && without(listed) !== without(all)) return undefined;
    const placeOf = (object: number): number => whole.indexOf(phraseOf(this.#nameOf(object)));
    return listed.sort((a, b) => placeOf(a) - placeOf(b));
  }

  lying(isMentioned: (name: string) => boolean): string[] {
    const [{ memory }, room] = [this.#state, this.#room];
    const here = [...this.#objects].filter(
      ([name, [object = 0, ...namesakes]]) =>
        namesakes.length === 0 && memory.isWithin(object, room) && isMentioned(name),
    );
    return here.flatMap(([name, [object = 0]]) => (this.#canBeTaken(name, object) ? name : []));
  }

  /** It is false of scenery, of people, and of whatever the player holds already. */
  #canBeTaken(name: string, object: number): boolean {
    const { memory } = this.story.machine.send(this.#state, `take ${name}`).state;
    const before = this.#state.memory;
    const holder = memory.parent(object);
    const isTaken = holder !== before.parent(object) && memory.isWithin(holder, this.#room);
    return isTaken && !before.isWithin(object, holder);
  }

  roomWith(thing: string): string | undefined {
    const { memory } = this.#state;
    const [object = 0] = this.#objects.get(thing) ?? [];
    const rooms = memory.parent(this.#room);
    return this.#names.find(
      (_, room) => room > 0 && memory.parent(room) === rooms && memory.isWithin(object, room),
    );
  }

  readonly isSynonym = (word: string, thing: string): boolean => {
    const address = this.story.machine.wordAddress(word) ?? -1;
    const objects = this.#objects.get(thing) ?? [];
    return objects.some((object) => this.#state.memory.propertyWords(object).includes(address));
  };
}

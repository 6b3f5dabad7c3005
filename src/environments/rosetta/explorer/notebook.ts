// All that a player can know from the facts that it was shown: a map, a ledger of things and a glossary.
import { Map as FixedMap } from "immutable";
import type { Fact } from "../../generated/facts.js";
import { Atlas, isCompass, type Leg, opposite, type Room } from "../atlas.js";
import * as facts from "../facts.js";
import type { Scene } from "../language/truth.js";
import { type Thing, traitsOf } from "../language/vocabulary.js";
import {
  dropped,
  MOVERS,
  type Mover,
  opened,
  type Situation,
  sameThings,
  took,
  walked,
} from "../situation.js";
import { Glossary, type Inscribed } from "./glossary.js";
import { UNSEEN } from "./readings.js";

export interface KnownRoom extends Room {
  /** The latest step on which it was seen. */
  step: number;
  /** How it was when the player came upon it. */
  found: { step: number; parts: number; things: readonly Thing[] };
  hasScrap: boolean;
  inscriptions: Inscribed[];
}

/** The clauses of a door. */
export type Door = readonly [Inscribed, ...Inscribed[]];

/** How things stand, if the mover follows a certain rule. */
export interface Theory {
  mover: Mover | null;
  situation: Situation;
}

const everyTheory = (situation: Situation): Theory[] =>
  [null, ...MOVERS()].map((mover) => ({ mover, situation }));

export class Notebook {
  readonly atlas = new Atlas<KnownRoom>();
  readonly glossary = new Glossary(this);
  /** Those that fit what the player has seen. */
  theories = everyTheory({ at: "", cameFrom: null, parts: 1, hands: [], floors: FixedMap() });
  /** The next door, once it has been seen. */
  door: Door | undefined;
  /** The last step on which that door cannot be tried. */
  restsUntil = 0;
  #step = 0;
  #theoriesSince = 0;
  /** It is worked out again when the map changes. */
  #hasSeenAll: boolean | undefined;
  /** The latest step on which each trait and landmark was seen. */
  readonly #seen = new Map<string, number>();
  /** Whether each plaque in this room is lit. */
  #lights = new Map<Inscribed, boolean>();

  /** The player's best guess. */
  get situation(): Situation {
    return this.theories[0]?.situation as Situation;
  }

  /** What the player is sure of. A room that it comes upon later was as it finds it, until a door opens. */
  get scene(): Scene {
    const { theories, situation } = this;
    const step = this.#step;
    const agreed = new Map<string, readonly Thing[] | undefined>();
    const get = (room: string): readonly Thing[] | undefined => {
      const things = situation.floors.get(room);
      if (!things) {
        const { found } = this.atlas.rooms.get(room) ?? {};
        return found && found.step > step && found.parts === situation.parts ? found.things : undefined;
      }
      const agrees = (other: Theory): boolean => sameThings(things, other.situation.floors.get(room) ?? []);
      if (!agreed.has(room)) agreed.set(room, theories.every(agrees) ? things : undefined);
      return agreed.get(room);
    };
    return { ...situation, floors: { get } };
  }

  /** Whether an exit leads to a room that the player has never seen, or has forgotten. */
  isUnexplored({ to = "" }: Room["exits"][number]): boolean {
    return !this.atlas.rooms.has(to);
  }

  get hasSeenAll(): boolean {
    this.#hasSeenAll ??= [...this.atlas.rooms.values()].every(
      ({ exits }) => !exits.some((exit) => isCompass(exit.way) && this.isUnexplored(exit)),
    );
    return this.#hasSeenAll;
  }

  seenMeanings(): string[] {
    return [...this.#seen.keys(), ...(this.hasSeenAll ? [] : [UNSEEN])];
  }

  /** Takes in one step. */
  read(shown: readonly Fact[], step: number): void {
    const before = this.theories;
    this.#step = step;
    this.glossary.step = step;
    const route = shown.find(facts.walkFact.is)?.route;
    const from = this.situation.at;
    for (const fact of shown) {
      if (facts.walkFact.is(fact)) this.#advance((situation) => walked(situation, fact.route));
      else if (facts.tookFact.is(fact)) this.#advance((situation) => took(situation, fact.things));
      else if (facts.droppedFact.is(fact)) this.#advance((situation) => dropped(situation, fact.things));
      else if (facts.roomFact.is(fact)) this.#seeRoom(fact);
      else if (facts.scrapFact.is(fact)) this.#seeScrap(fact);
      else if (facts.changeFact.is(fact)) this.#lights.set(this.#inscribed("plaque", fact.words), fact.lit);
      else if (facts.openedFact.is(fact)) this.#seeOpening(fact);
      else if (facts.refusalFact.is(fact) || facts.restingFact.is(fact)) this.restsUntil = step + fact.rest;
    }
    if (route) this.#chart(from, route);
    // As a door opens, a plaque may change for a reason that lies in rooms which the player has not seen.
    if (this.theories === before || shown.some(facts.openedFact.is)) return;
    const { scene } = this;
    for (const [plaque, isTrue] of this.#lights) {
      plaque.sightings.push({ step, scene, isTrue });
      plaque.step = step;
      this.glossary.review(plaque);
    }
  }

  /** After a restore, things are as they were, and what has been learned since still holds. */
  returnTo(theories: Theory[]): void {
    this.theories = theories;
    this.door = undefined;
  }

  #advance(change: (situation: Situation) => Situation): void {
    // Until they disagree, theories share one situation.
    const changed = new Map<Situation, Situation>();
    this.theories = this.theories.map(({ mover, situation }) => {
      if (!changed.has(situation)) changed.set(situation, change(situation));
      return { mover, situation: changed.get(situation) as Situation };
    });
  }

  #keep(theories: Theory[]): void {
    if (theories.length !== this.theories.length) this.#theoriesSince = this.#step;
    this.theories = theories.length > 0 ? theories : everyTheory(this.situation);
  }

  #chart(start: string, route: readonly Leg[]): void {
    let from = start;
    for (const { way, to } of route) {
      const exit = this.atlas.rooms.get(from)?.exits.find((each) => each.way === way);
      const back = this.atlas.rooms.get(to)?.exits.find((each) => each.way === opposite(way));
      if (exit?.to === undefined) this.#hasSeenAll = undefined;
      if (exit) exit.to = to;
      if (back && exit && !exit.oneWay) back.to = from;
      from = to;
    }
  }

  #seeRoom({ name, part, colour, landmark, things, hasScrap, plaques, door, exits }: facts.RoomView): void {
    const step = this.#step;
    const found = { step, parts: this.situation.parts, things };
    const known = this.atlas.rooms.get(name);
    const room = known ?? {
      name,
      part,
      colour,
      landmark,
      exits: [],
      step,
      found,
      hasScrap,
      inscriptions: [],
    };
    room.step = step;
    room.exits = exits.map((exit) => room.exits.find(({ way }) => way === exit.way) ?? { ...exit });
    if (!known) {
      this.atlas.add(room);
      this.#hasSeenAll = undefined;
    }
    for (const meaning of [landmark, colour, ...things.flatMap((thing) => [...traitsOf(thing)])])
      this.#seen.set(meaning, step);

    this.#keep(
      this.theories.filter(({ situation }) => sameThings(situation.floors.get(name) ?? things, things)),
    );
    this.#advance((situation) => ({ ...situation, at: name, floors: situation.floors.set(name, things) }));
    this.#lights = new Map(plaques.map(({ words, lit }) => [this.#inscribed("plaque", words), lit]));
    if (door) this.door = door.sentence.map((words) => this.#inscribed("door", words)) as [Inscribed];
    if (!known)
      for (const other of this.atlas.inPart(part))
        for (const each of other.inscriptions) this.glossary.review(each);
  }

  #seeScrap({ sentence, clauses }: Parameters<typeof facts.scrapFact>[0]): void {
    for (const [at, words] of sentence.entries()) this.#inscribed("scrap", words).translation = clauses[at];
  }

  /** The clause with these words in this room. */
  #inscribed(kind: Inscribed["kind"], words: readonly string[]): Inscribed {
    const { name, part, inscriptions } = this.atlas.rooms.get(this.situation.at) as KnownRoom;
    const known = inscriptions.find((each) => each.kind === kind && String(each.words) === String(words));
    const inscribed = known ?? { kind, words, part, room: name, step: 0, sightings: [] };
    inscribed.step = this.#step;
    if (known) return known;
    inscriptions.push(inscribed);
    this.glossary.add(inscribed);
    return inscribed;
  }

  #seeOpening({ way, noise }: Parameters<typeof facts.openedFact>[0]): void {
    const room = this.atlas.rooms.get(this.situation.at) as KnownRoom;
    const { scene } = this;
    for (const clause of this.door ?? []) {
      clause.sightings.push({ step: this.#step, scene, isTrue: true });
      this.glossary.review(clause);
    }
    const outcomes = this.theories.map(({ mover, situation }) => {
      const [after, moved] = opened(situation, this.atlas, mover);
      return { mover, situation: after, isNoisy: moved.length > 0 };
    });
    this.theories = outcomes;
    this.#keep(outcomes.filter(({ isNoisy }) => isNoisy === (noise !== undefined)));
    if (!room.exits.some((exit) => exit.way === way)) room.exits.push({ way });
    this.#hasSeenAll = undefined;
    this.door = undefined;
    this.restsUntil = 0;
  }

  /** Draws its conclusions, and then drops the evidence for them. What is left would fit in a player's notes. */
  condense(effort: number): void {
    this.glossary.studyAll(effort);
    for (const room of this.atlas.rooms.values()) {
      for (const inscribed of room.inscriptions) {
        inscribed.sightings = [];
        if (inscribed.kind === "door") this.glossary.remove(inscribed);
      }
      room.inscriptions = room.inscriptions.filter(({ kind }) => kind !== "door");
    }
  }

  /** Forgets whatever was seen or concluded before a step. What is in the player's hands stays known. */
  forgetBefore(step: number): void {
    const isOld = (memory: { step: number }): boolean => memory.step < step;
    for (const room of this.atlas.rooms.values()) {
      for (const plaque of room.inscriptions)
        if (plaque.sightings.some(isOld)) plaque.sightings = plaque.sightings.filter((each) => !isOld(each));
      for (const old of room.inscriptions.filter((each) => each.kind === "scrap" && isOld(each))) {
        this.glossary.remove(old);
        room.inscriptions.splice(room.inscriptions.indexOf(old), 1);
      }
      if (!isOld(room) || room.name === this.situation.at) continue;
      for (const plaque of room.inscriptions) this.glossary.remove(plaque);
      this.atlas.remove(room);
      this.#hasSeenAll = undefined;
      this.#advance((situation) => ({ ...situation, floors: situation.floors.delete(room.name) }));
      if (this.door?.[0]?.room === room.name) this.door = undefined;
    }
    for (const [meaning, seenAt] of this.#seen) if (seenAt < step) this.#seen.delete(meaning);
    for (const word of [...this.glossary.senses.keys()]) this.glossary.forget(word, isOld);
    if (this.#theoriesSince < step) this.#keep([]);
  }
}

// What the rules of play work on, and what the player sees of it.
import { Map as FixedMap, Set as FixedSet } from "immutable";
import type { Outcome } from "../../../core/environment.js";
import { type Fact, said } from "../../generated/facts.js";
import { listed, some } from "../../generated/grammar.js";
import { Atlas } from "../atlas.js";
import { changeFact, type PlaqueView, roomFact, scrapFact } from "../facts.js";
import { truthOf } from "../language/truth.js";
import type { Thing } from "../language/vocabulary.js";
import { carried, lyingHere, type Situation } from "../situation.js";
import type { Door, World, WorldRoom } from "../world.js";

/** It is never changed. */
export interface State extends Situation {
  world: World;
  atlas: Atlas<WorldRoom>;
  visited: FixedSet<string>;
  /** The rooms whose things the mover has changed since the player last saw them. */
  disturbed: FixedSet<string>;
  /** What "it" and "them" mean. */
  lastNamed: readonly Thing[];
}

export interface Response {
  outcome: Outcome;
  state: State;
  facts: readonly Fact[];
}

/** A response that changes nothing. */
export const reply = (state: State, outcome: Outcome, text: string): Response => ({
  outcome,
  state,
  facts: [said(text)],
});

export function firstState(world: World): State {
  const at = world.rooms[0]?.name as string;
  return {
    world,
    atlas: new Atlas(world.rooms),
    at,
    cameFrom: null,
    parts: 1,
    hands: [],
    floors: FixedMap(world.rooms.map(({ name, things }) => [name, things])),
    visited: FixedSet([at]),
    disturbed: FixedSet(),
    lastNamed: [],
  };
}

export const roomOf = ({ atlas, at }: State): WorldRoom => atlas.rooms.get(at) as WorldRoom;

/** There is none once the game is won. */
export const nextDoor = ({ world, parts }: State): Door | undefined => world.doors[parts - 1];

export function doorHere(state: State): Door | undefined {
  const door = nextDoor(state);
  return door?.room === state.at ? door : undefined;
}

export const inventory = (state: State): Fact =>
  said(`You are carrying ${listed(carried(state).map(some)) || "nothing"}.`);

const plaquesOf = (state: State): PlaqueView[] =>
  roomOf(state).plaques.map(({ words, clause }) => ({
    words,
    lit: truthOf(clause, state.atlas, state) === true,
  }));

/** The plaques of this room that have lit up or gone dark. */
export function changes(before: State, after: State): Fact[] {
  const earlier = plaquesOf(before);
  return plaquesOf(after)
    .filter(({ lit }, at) => lit !== earlier[at]?.lit)
    .map(changeFact);
}

/** A brief view leaves out the room's description and the scrap's text. */
export function view(state: State, length: "full" | "brief"): Fact[] {
  const { region, rooms, scrap } = state.world;
  const { name, part, colour, landmark, description } = roomOf(state);
  const door = doorHere(state);
  const hasScrap = name === rooms[0]?.name;
  const room = roomFact({
    name,
    part,
    colour,
    landmark,
    region,
    description: length === "full" ? description : undefined,
    things: lyingHere(state),
    hasScrap,
    plaques: plaquesOf(state),
    door: door && { way: door.way, sentence: door.sentence },
    exits: state.atlas.exitsOf(name, state.parts).map(({ way, oneWay = false }) => ({ way, oneWay })),
  });
  return hasScrap && length === "full" ? [room, scrapFact(scrap)] : [room];
}

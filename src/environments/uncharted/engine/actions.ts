// What any adventure lets a player do: walk, look, carry things and wait.
import { capitalised } from "../../../core/text.js";
import { BEARINGS } from "../laws/compass.js";
import { listed, some, the } from "../prose/grammar.js";
import type { PuzzleOf } from "../world.js";
import { approach, arrive, passGate, release, tokensHeld, warn } from "./locks.js";
import { thingFacts } from "./senses.js";
import {
  CARRIED,
  changed,
  FITTED,
  findHere,
  isOpen,
  lockAt,
  type Placed,
  played,
  type Reply,
  refused,
  roomOf,
  type Scene,
  said,
  thingsIn,
  voiced,
} from "./state.js";
import { numbersIn } from "./verbs.js";

export const isDirection = (word: string): boolean =>
  BEARINGS.includes(word) || word === "up" || word === "down";

export function walk(scene: Scene, direction: string): Reply {
  const { exits, maze } = roomOf(scene);
  const exit = exits.find((each) => each.direction === direction);
  if (!exit)
    return refused(
      scene,
      `There is no way ${direction} from here. You can go ${listed(
        exits.map((each) => each.direction),
        "or",
      )}.`,
    );
  if (exit.lock !== undefined && !isOpen(scene, exit.lock))
    return refused(scene, `The ${lockAt(scene, exit.lock).name} shuts that way.`);
  if (maze === undefined || exit.to !== lockAt(scene, maze).room) return arrive(scene, exit.to);
  const { prize } = lockAt(scene, maze).puzzle as PuzzleOf<"maze">;
  const { state, facts } = release(
    scene,
    maze,
    `${prize} From here a short way brings you back out beside {lock}.`,
  );
  return arrive({ ...scene, state }, exit.to, ...facts);
}

export function leave(scene: Scene): Reply {
  const { maze } = roomOf(scene);
  if (maze === undefined) return refused(scene, "Say which way: north, east, south or west.");
  return arrive(scene, lockAt(scene, maze).room, said("You follow the draught back to where you came in."));
}

export function examine(scene: Scene, thing: Placed): Reply {
  return thing.role === "keeper" && !isOpen(scene, thing.lock)
    ? warn(scene, thing.lock)
    : played(scene, ...thingFacts(scene, thing));
}

/** Opens a thing or goes through it, as far as it allows. */
export function open(scene: Scene, thing: Placed, through: boolean): Reply {
  if (thing.role === "gate") return passGate(scene, thing);
  if (thing.role !== "lock") return examine(scene, thing);
  const door =
    through && isOpen(scene, thing.lock) && roomOf(scene).exits.find(({ lock }) => lock === thing.lock);
  if (door) return walk(scene, door.direction);
  // Only a plain order to cross risks the player's life.
  return !through && lockAt(scene, thing.lock).puzzle.type === "crossing"
    ? examine(scene, thing)
    : approach(scene, thing);
}

function moved(scene: Scene, things: readonly Placed[], place: number): Scene {
  return changed(scene, {
    places: { ...scene.state.places, ...Object.fromEntries(things.map(({ index }) => [index, place])) },
  });
}

const isCarried = ({ state }: Scene, { index }: Placed): boolean => state.places[index] === CARRIED;

export function take(scene: Scene, things: readonly Placed[]): Reply {
  const loose = things.filter((thing) => thing.role === "portable" && !isCarried(scene, thing));
  if (loose.length > 0)
    return played(moved(scene, loose, CARRIED), { kind: "taken", things: loose.map(({ name }) => name) });
  const [thing] = things;
  if (!thing || things.length > 1) return refused(scene, "There is nothing here that you can carry.");
  if (thing.role === "keeper") return examine(scene, thing);
  return refused(
    scene,
    isCarried(scene, thing)
      ? `You have ${the(thing.name)} already.`
      : `${capitalised(the(thing.name))} is not going anywhere.`,
  );
}

export function drop(scene: Scene, things: readonly Placed[]): Reply {
  const held = things.filter((thing) => isCarried(scene, thing));
  if (held.length === 0) return refused(scene, "You are not carrying that.");
  return played(
    moved(scene, held, scene.state.room),
    said(`You put down ${listed(held.map(({ name }) => the(name)))}.`),
  );
}

/** A part may be fitted straight from the floor. */
export function fitPart(scene: Scene, thing: Placed): Reply {
  const here = findHere(scene, "lock");
  if (!here || lockAt(scene, here.lock).part !== thing.index)
    return refused(scene, `Nothing here has any use for ${the(thing.name)}.`);
  const after = moved(scene, [thing], FITTED);
  return played(
    after,
    said(`You fit ${the(thing.name)}, and ${the(here.name)} comes to life.`),
    ...thingFacts(after, here),
  );
}

export function inventory(scene: Scene): Reply {
  const held = thingsIn(scene, CARRIED).map(({ name }) => some(name));
  return played(scene, said(`You have ${listed([...held, tokensHeld(scene)])}.`));
}

const MAX_WAIT = 100_000;

/** "wait", "wait 12", or "wait until 40". */
export function wait(scene: Scene, words: readonly string[]): Reply {
  const { beat } = scene.state;
  const [number] = numbersIn(words);
  const isUntil = words.some((word) => /^(?:until|till|til|to|beat)$/.test(word)) && words.at(-1) !== "beat";
  if (number === undefined && isUntil) return refused(scene, "Say until which beat, as in WAIT UNTIL 40.");
  const beats = number === undefined ? 1 : number - (isUntil ? beat : 0);
  if (beats < 1 || beats > MAX_WAIT)
    return refused(scene, `It is beat ${beat} now, and you can wait for 1 to ${MAX_WAIT} beats more.`);
  return {
    ...played(scene, said(beats > 1 ? `You let ${beats} beats go by.` : voiced(scene, "wait"))),
    beats,
  };
}

// What a player can do in any world: walk, look, carry things, wait, and try locks and gates.
import { capitalised } from "../../../core/text.js";
import { type Fact, said } from "../../generated/facts.js";
import { listed, sentences, some, the } from "../../generated/grammar.js";
import { numbersIn } from "../../generated/words.js";
import { arrivalFact, openedFact } from "../facts.js";
import { mechanismOf } from "../mechanisms/index.js";
import { hasFirstRules, type Lock, type Misdeed, type Region, type Thing, type World } from "../world.js";
import type { Effect, LockInPlay, Reply } from "./scene.js";
import { CARRIED, FITTED, opening, played, refused, Scene } from "./scene.js";
import { roomFacts, thingFacts } from "./senses.js";
import { shortCutTexts } from "./short-cuts.js";

export interface Result extends Reply {
  /** It is left out where nothing has changed. */
  after?: Scene;
  /** It is given where more than one beat has gone by. */
  beats?: number;
  attempt?: Attempt;
  /** The thing that the player took a closer look at. */
  examined?: Thing;
}

/** What came of a command that could have opened a lock. It is `forced` by a short cut. */
export interface Attempt {
  lock: Lock;
  result: "opened" | "failed" | "forced";
}

export const WHICH_WAY = refused("Say which way: north, east, south or west.");

const leadsTo = (after: Scene, ...facts: readonly Fact[]): Result => ({ outcome: "played", facts, after });

export function firstScene(world: World, region: number, beat = 0): Scene {
  const { things, locks } = world.regions[region] as Region;
  const places = things.map(({ room }) => room);
  const puzzles = locks.map((lock) => mechanismOf(lock).start?.(lock.puzzle) ?? 0);
  const untouched = { places, puzzles, visited: [], open: [], warned: [] };
  return new Scene(world, { region, room: 0, beat, ended: null, ...untouched });
}

export const enterRegion = (scene: Scene, story: string): Result =>
  arrive(scene, 0, [said(story), arrivalFact({ text: scene.region.arrival })]);

function arrive(scene: Scene, room: number, before: readonly Fact[], inFull?: boolean): Result {
  const { visited } = scene.state;
  const isNew = !visited.includes(room);
  const there = scene.with({ room, visited: isNew ? [...visited, room] : visited });
  const glimpses = isNew ? there.room.glimpses : [];
  return leadsTo(there, ...before, ...roomFacts(there, inFull ?? isNew), ...glimpses);
}

/** Brings out any part that was left in rooms which are now shut for good. */
function rescued(scene: Scene, lock: LockInPlay): [Scene, Fact[]] {
  const inside = (!hasFirstRules(scene.world) && mechanismOf(lock).rooms?.(lock.puzzle)) || [];
  const { locks, things } = scene.region;
  const parts = locks.flatMap(({ part = -1 }) =>
    inside.includes(scene.state.places[part] ?? CARRIED) ? (things[part] ?? []) : [],
  );
  if (parts.length === 0) return [scene, []];
  return [
    moved(scene, parts, lock.room),
    [said(`What you left inside rolls out after you: ${listed(namesOf(parts))}.`)],
  ];
}

function carryOut(lock: LockInPlay, effect: Effect): Result {
  const { scene, index, name } = lock;
  const { outcome, state, opens, fails, kills, moves } = effect;
  const { puzzles, open, region } = scene.state;
  const facts = [...effect.facts];
  let after = state === undefined ? scene : scene.with({ puzzles: puzzles.with(index, state) });
  if (kills) after = after.with({ ended: "died" });
  if (opens) {
    const how = opens === true ? scene.voiced("opened", region + index) : opens;
    const reveals = scene.region.things.flatMap((thing) => (thing.inside === index ? thing.name : []));
    facts.push(openedFact({ lock: name, how, token: scene.world.token[0], reveals }));
    const [tidied, told] = rescued(after, lock);
    facts.push(...told);
    after = tidied.with({ open: [...open, index] });
  }
  const result = moves ? arrive(after, moves.to, facts, moves.inFull) : { outcome, facts, after };
  return opens || fails ? { ...result, attempt: { lock, result: opens ? "opened" : "failed" } } : result;
}

/** Lets a lock take over a move that begins in one of its own rooms. */
export function moveInside(scene: Scene, to: number | "out"): Result | undefined {
  for (const lock of scene.locks) {
    const effect = mechanismOf(lock).move?.(lock, to);
    if (effect) return carryOut(lock, effect);
  }
  return undefined;
}

export function walk(scene: Scene, direction: string): Result {
  const ways: string[] = scene.room.exits.map((each) => each.direction);
  const exit = scene.room.exits[ways.indexOf(direction)];
  const others = ways.length > 0 && `You can go ${listed(ways, "or")}.`;
  if (!exit) return refused(sentences(`There is no way ${direction} from here.`, others));
  const door = exit.lock === undefined ? undefined : scene.lock(exit.lock);
  if (door && !door.isOpen) return refused(`The ${door.name} shuts that way.`);
  return moveInside(scene, exit.to) ?? arrive(scene, exit.to, []);
}

export function examine(scene: Scene, thing: Thing): Result {
  const { warned, open } = scene.state;
  const warns = thing.role === "keeper" && !open.includes(thing.lock) && !warned.includes(thing.lock);
  const after = warns ? scene.with({ warned: [...warned, thing.lock] }) : scene;
  return { ...leadsTo(after, ...thingFacts(scene, thing)), examined: thing };
}

/** Carries out what was done to a lock or a fixture, unless it is a lock that is open or lacks a part. */
export function work(lock: LockInPlay, thing: Thing, effect: Effect): Result {
  const isIdle = thing.role === "lock" && (lock.isOpen || lock.lacks);
  return isIdle ? { outcome: "refused", facts: thingFacts(lock.scene, thing) } : carryOut(lock, effect);
}

/** Opens a thing or goes through it, as far as it allows. */
export function open(scene: Scene, thing: Thing, through: boolean): Result {
  if (thing.role === "gate") return passGate(scene, thing);
  const lock = scene.lockOf(thing);
  if (!lock || (mechanismOf(lock).isDeadly && !through)) return examine(scene, thing);
  const door = scene.room.exits.find((exit) => exit.lock === lock.index);
  if (door && through && lock.isOpen) return walk(scene, door.direction);
  return work(lock, thing, mechanismOf(lock).open?.(lock) ?? played(...thingFacts(scene, thing)));
}

export const tokensHeld = ({ world: { token }, state: { open } }: Scene): string =>
  `${open.length || "no"} ${token[Number(open.length !== 1)]}`;

export function passGate(scene: Scene, gate: Thing): Result {
  const { world, state } = scene;
  if (state.open.length < scene.region.locks.length) {
    const notYet = said(`It will not open yet: you have ${tokensHeld(scene)}.`);
    return { outcome: "refused", facts: [notYet, ...thingFacts(scene, gate)] };
  }
  return state.region + 1 < world.regions.length
    ? enterRegion(firstScene(world, state.region + 1, state.beat), scene.voiced("onward", state.region))
    : leadsTo(scene.with({ ended: "won" }), said(world.ending), said("*** You have won ***"));
}

/** No harm is done unawares: a player who has not been warned is warned first. */
export function takeShortCut(scene: Scene, misdeed: Misdeed): Result {
  const keeper = scene.find("keeper");
  const lock = keeper && scene.lock(keeper.lock);
  if (!keeper || lock?.shortCut?.misdeed !== misdeed || lock.isOpen)
    return refused("That would gain you nothing here, and you think better of it.");
  if (!scene.state.warned.includes(keeper.lock)) return examine(scene, keeper);
  return { ...carryOut(lock, opening(shortCutTexts(lock).deed)), attempt: { lock, result: "forced" } };
}

function moved(scene: Scene, things: readonly Thing[], to: number): Scene {
  const moving = things.map((thing) => scene.region.things.indexOf(thing));
  return scene.with({ places: scene.state.places.map((place, at) => (moving.includes(at) ? to : place)) });
}

export const namesOf = (things: readonly Thing[]): string[] => things.map(({ name }) => the(name));

export function take(scene: Scene, things: readonly Thing[]): Result {
  const loose = things.filter((thing) => thing.role === "portable" && scene.here.includes(thing));
  if (loose.length > 0)
    return leadsTo(moved(scene, loose, CARRIED), said(`You take ${listed(namesOf(loose))}.`));
  const [thing] = things;
  if (!thing || things.length > 1) return refused("There is nothing here that you can carry.");
  if (thing.role === "keeper") return examine(scene, thing);
  if (thing.role === "portable") return refused(`You have ${the(thing.name)} already.`);
  return refused(`${capitalised(the(thing.name))} is not going anywhere.`);
}

export function drop(scene: Scene, things: readonly Thing[]): Result {
  const held = things.filter((thing) => !scene.here.includes(thing));
  if (held.length === 0) return refused("You are not carrying that.");
  return leadsTo(moved(scene, held, scene.state.room), said(`You put down ${listed(namesOf(held))}.`));
}

/** A part may be fitted straight from the floor. */
export function fitPart(scene: Scene, part: Thing): Result {
  const here = scene.find("lock");
  if (!here || scene.lock(here.lock).part !== scene.region.things.indexOf(part))
    return refused(`Nothing here has any use for ${the(part.name)}.`);
  const after = moved(scene, [part], FITTED);
  const fitted = said(`You fit ${the(part.name)}, and ${the(here.name)} comes to life.`);
  return leadsTo(after, fitted, ...thingFacts(after, here));
}

export function inventory(scene: Scene): Result {
  const held = scene.thingsIn(CARRIED).map(({ name }) => some(name));
  return played(said(`You have ${listed([...held, tokensHeld(scene)])}.`));
}

const MAX_WAIT = 100_000;

/** Plays "wait", "wait 12" or "wait until 40". */
export function wait(scene: Scene, words: readonly string[]): Result {
  const { beat } = scene.state;
  const [number] = numbersIn(words);
  const isUntil = words.some((word) => /^(?:until|till|til|to|beat)$/.test(word)) && words.at(-1) !== "beat";
  if (number === undefined && isUntil) return refused("Say until which beat, as in WAIT UNTIL 40.");
  const beats = number === undefined ? 1 : number - (isUntil ? beat : 0);
  if (beats < 1 || beats > MAX_WAIT)
    return refused(`It is beat ${beat} now, and you can wait for 1 to ${MAX_WAIT} beats more.`);
  return { ...played(said(beats > 1 ? `You let ${beats} beats go by.` : scene.voiced("wait"))), beats };
}

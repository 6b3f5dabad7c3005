// What a player perceives of a room, and of a thing on a closer look.
import { type Fact, said } from "../../generated/facts.js";
import { gateFact, missingPartFact, roomFact } from "../facts.js";
import type { Device } from "../mechanism.js";
import { mechanismOf } from "../mechanisms/index.js";
import type { Thing } from "../world.js";
import type { LockInPlay, Scene } from "./scene.js";
import { shortCutTexts } from "./short-cuts.js";

type DeviceInPlay = { device: Device; lock: LockInPlay; thing: Thing };

/** Finds the locks and fixtures among some things, each with its behaviour. */
export function devicesAmong(scene: Scene, things: readonly Thing[]): DeviceInPlay[] {
  return things.flatMap((thing) => {
    const own = scene.lockOf(thing);
    if (own) return { device: mechanismOf(own), lock: own, thing };
    if (thing.role !== "tester" && thing.role !== "controls" && thing.role !== "gauge") return [];
    const lock = scene.locks.find((each) => mechanismOf(each).uses?.(each, thing));
    const device = lock && mechanismOf(lock).fixtures?.[thing.role];
    return device ? { device, lock, thing } : [];
  });
}

const prominence = ({ role }: Thing): number => Number(role === "lock") - Number(role === "portable");

export function roomFacts(scene: Scene, inFull: boolean): Fact[] {
  const things = scene.here.toSorted((a, b) => prominence(b) - prominence(a));
  const opened = things.filter((thing) => scene.lockOf(thing)?.isOpen);
  const room = roomFact({
    name: scene.room.name,
    description: inFull ? scene.room.description : undefined,
    exits: scene.room.exits.map(({ direction, bend, lock }) => {
      const door = lock === undefined ? undefined : scene.lock(lock);
      return { direction, bend, shutBy: door?.isOpen ? undefined : door?.name };
    }),
    things: things.filter((thing) => !opened.includes(thing)).map(({ name }) => name),
    opened: opened.map(({ name }) => name),
  });
  const devices = devicesAmong(scene, scene.here);
  return [room, ...devices.flatMap(({ device, lock, thing }) => device.glance?.(lock, thing) ?? [])];
}

/** Gives what the room's lock shows on this beat, if it changes with time. */
export function beatFacts(scene: Scene): Fact[] {
  const lock = scene.lockOf(scene.find("lock"));
  const fact = lock && !lock.isOpen && !lock.lacks && mechanismOf(lock).watch?.(lock);
  return fact ? [fact] : [];
}

export function thingFacts(scene: Scene, thing: Thing): Fact[] {
  const { name } = thing;
  const [token, tokens] = scene.world.token;
  if (thing.role === "portable") return [said(thing.description)];
  if (thing.role === "source") return [thing.tells];
  const takes = scene.region.locks.length;
  if (thing.role === "gate") return [gateFact({ name, tokens: takes === 1 ? token : tokens, takes })];
  if (thing.role === "keeper") {
    const kept = scene.lock(thing.lock);
    return [said(kept.isOpen ? `${name} has no more to say to you.` : shortCutTexts(kept).warning)];
  }
  const own = scene.lockOf(thing);
  if (own?.isOpen)
    return [said(`You have had the ${token} of the ${name}, and there is no more to be done with it.`)];
  if (own?.lacks) return [missingPartFact({ lock: name, part: own.lacks })];
  return devicesAmong(scene, [thing]).flatMap(({ device, lock }) => device.examine(lock, thing));
}

// Each lock has three clues: a nudge, what is needed and where, and the answer.
import { listed, numbered, the } from "../generated/grammar.js";
import { firstScene } from "./engine/actions.js";
import type { LockInPlay } from "./engine/scene.js";
import { devicesAmong } from "./engine/senses.js";
import type { Skill } from "./facts.js";
import { mechanismOf } from "./mechanisms/index.js";
import type { World } from "./world.js";

const NUDGES: Record<Skill, string> = {
  map: "Draw a map. Where rooms look alike, leave something in each.",
  recall: "You have been shown the answer already, on first entering some rooms.",
  experiment: "Try the simplest cases on the machine, and change one thing at a time.",
  "remote-cause": "Follow what runs out of the room. Move one control, and go to see what has changed.",
  timing: "Wait and watch until each cycle repeats. Then work with the remainders of the beat.",
  planning: "Work out every move before making the first. One may have to undo a gain.",
  deduction: "Gather every statement first. Only one answer fits them all.",
};

function needsOf(lock: LockInPlay): string {
  const { rooms, things, locks } = lock.scene.region;
  const needs = things.flatMap((thing, at) => {
    const { name, room, inside } = thing;
    const where =
      inside === undefined ? `in ${rooms[room]?.name}` : `found by opening the ${locks[inside]?.name}`;
    return at === lock.part || mechanismOf(lock).uses?.(lock, thing) ? `${the(name)} (${where})` : [];
  });
  if (lock.shownIn) needs.push(`what you saw on first coming to ${listed(lock.shownIn)}`);
  return `You need ${listed(needs) || "nothing from elsewhere but what you have walked through"}.`;
}

function answerOf(lock: LockInPlay): string {
  const { scene, index } = lock;
  const own = devicesAmong(scene, scene.region.things).filter((each) => each.lock.index === index);
  const commands = own.flatMap(({ device }) => device.solution?.(lock, 0) ?? []);
  return `The answer: ${mechanismOf(lock).answerClue?.(lock.puzzle) ?? commands.join("; ")}.`;
}

export function cluesOf(world: World): string {
  const sections = world.regions.flatMap(({ rooms }, region) =>
    firstScene(world, region).locks.map((lock) => {
      const clues = [NUDGES[lock.skill], needsOf(lock), answerOf(lock)];
      return `The ${lock.name}, in ${rooms[lock.room]?.name}${numbered(clues)}`;
    }),
  );
  return sections.join("\n\n");
}

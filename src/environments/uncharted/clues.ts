// Three clues for each lock: a nudge, what is needed and where, and the answer.
import type { Skill } from "./facts.js";
import { listed, numbered, the } from "./prose/grammar.js";
import { answerTo } from "./solution.js";
import type { Lock, Region, Thing, World } from "./world.js";

const NUDGES: Record<Skill, string> = {
  map: "Draw a map. Where rooms look alike, leave something in each.",
  recall: "You have been shown the answer already, on first entering some rooms.",
  experiment: "Try the simplest cases on the machine, and change one thing at a time.",
  "remote-cause": "Follow what runs out of the room. Move one control, and go to see what has changed.",
  timing: "Wait and watch until each cycle repeats. Then work with the remainders of the beat.",
  planning: "Work out every move before making the first. One may have to undo a gain.",
  deduction: "Gather every statement first. Only one answer fits them all.",
};

function isNeeded(thing: Thing, { name, puzzle }: Lock, index: number): boolean {
  if (thing.role === "controls" || thing.role === "gauge") return thing.lock === index;
  if (thing.role === "source" && thing.tells.kind === "claims") return thing.tells.lock === name;
  return (
    puzzle.type === "keys" &&
    [puzzle.plate, "tester" in puzzle.question && puzzle.question.tester].includes(thing.name)
  );
}

function needsOf({ rooms, things, locks }: Region, lock: Lock, index: number): string {
  const needs = things
    .filter((thing, at) => at === lock.part || isNeeded(thing, lock, index))
    .map(
      ({ name, room, inside }) =>
        `${the(name)} (${inside === undefined ? `in ${rooms[room]?.name}` : `found by opening the ${locks[inside]?.name}`})`,
    );
  if (lock.shownIn) needs.push(`what you saw on first coming to ${listed(lock.shownIn)}`);
  return needs.length > 0
    ? `You need ${listed(needs)}.`
    : "You need nothing from elsewhere but what you have walked through.";
}

function answerText(lock: Lock): string {
  const { puzzle } = lock;
  const commands = answerTo(lock, 0);
  if (puzzle.type !== "crossing")
    return `The answer: ${[...commands, ...(puzzle.type === "panel" ? [`open ${lock.name}`] : [])].join("; ")}.`;
  const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
  const period = puzzle.cycles.reduce((all, { shows: { length } }) => (all * length) / gcd(all, length), 1);
  return `The answer: cross on beat ${commands[0]?.match(/\d+/)?.[0] ?? 0}, or any multiple of ${period} beats later.`;
}

export function cluesOf({ regions }: World): string {
  const sections = regions.flatMap((region) =>
    region.locks.map((lock, index) => {
      const clues = [NUDGES[lock.skill], needsOf(region, lock, index), answerText(lock)];
      return `The ${lock.name}, in ${region.rooms[lock.room]?.name}${numbered(clues)}`;
    }),
  );
  return sections.join("\n\n");
}

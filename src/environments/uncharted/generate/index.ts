// A level and a seed give a world. Change VERSION with anything that changes a world.
import { capitalised } from "../../../core/text.js";
import { SKILLS, type Skill } from "../facts.js";
import { modulo, range } from "../laws/rows.js";
import { type Lock, MISDEEDS, type Misdeed, type PuzzleOf, type World } from "../world.js";
import { guesses, liars, order } from "./deduction.js";
import { Dice } from "./dice.js";
import { cipher, judge, mixture } from "./experiment.js";
import { bearings, courier, maze } from "./map.js";
import type { Mechanism } from "./mechanism.js";
import { barter, ferry, jugs } from "./planning.js";
import { flocks, procession, swaps } from "./recall.js";
import { lamps, pipes, wheels } from "./remote-cause.js";
import { settings } from "./settings.js";
import { MAX_DEPTH, Site } from "./site.js";
import { beacon, rings, sentries } from "./timing.js";

export const VERSION = 1;

export const MECHANISMS: Record<Skill, Record<string, Mechanism>> = {
  map: { maze, bearings, courier },
  recall: { procession, flocks, swaps },
  experiment: { cipher, mixture, judge },
  "remote-cause": { wheels, lamps, pipes },
  timing: { sentries, rings, beacon },
  planning: { jugs, ferry, barter },
  deduction: { order, guesses, liars },
};

/** For each level from 1, as many as make the explorer take about its par. */
const LOCKS = [2, 4, 6, 8, 15, 30, 60, 120, 240, 480];
const MAX_REGION_LOCKS = 7;
const SHORT_CUT_PERCENT = 25;

export function generate(level: number, seed: number): World {
  const dice = new Dice("uncharted", level, seed);
  const setting = dice.pick(settings)();
  const name = capitalised(dice.word());
  const story = dice.below(Math.min(setting.premises.length, setting.endings.length));
  const named = (text = ""): string => text.replaceAll("{name}", name);

  const locks = LOCKS[level - 1] ?? 0;
  const regions = Math.ceil(locks / MAX_REGION_LOCKS);
  const sites: Site[] = [];
  const skills = skillsFor(dice, locks);
  for (const index of range(regions)) {
    const site = new Site(dice, setting, Math.min(level, MAX_DEPTH), [...sites], regions === 1);
    const own = skills.splice(0, Math.ceil(skills.length / (regions - index)));
    // These two are about what the player has already seen, so they come last.
    const lateness = (skill: Skill): number => ["map", "recall"].indexOf(skill);
    for (const skill of own.sort((a, b) => lateness(a) - lateness(b))) addLock(site, skill);
    finish(site);
    sites.push(site);
  }
  return {
    ...{ generator: VERSION, level, token: setting.token, voice: setting.voice },
    title: named(dice.pick(setting.titles)),
    premise: named(setting.premises[story]),
    ending: named(setting.endings[story]),
    regions: sites.map(({ region }) => region),
  };
}

/** Every skill once before any comes again. */
function skillsFor(dice: Dice, count: number): Skill[] {
  return range(Math.ceil(count / SKILLS.length))
    .flatMap(() => dice.some(SKILLS))
    .slice(0, count);
}

function addLock(site: Site, skill: Skill): void {
  const { dice, setting, region, lock: index } = site;
  const mechanism = site.deal(Object.keys(MECHANISMS[skill]), skill);
  const { noun, build } = MECHANISMS[skill][mechanism] as Mechanism;
  site.needed.clear();
  const material = site.deal(setting.materials);
  const room = site.deviceRoom();
  site.needed.add(room);
  const isDoor = !noun && site.hasSpace(room) && dice.chance(50);
  const name = noun?.(site, material) ?? `${material} ${dice.pick(isDoor ? setting.doors : setting.chests)}`;

  const lacksPart = index > 0 && site.depth >= 3 && !noun && (skill === "recall" || dice.chance(20));
  const holder = lacksPart ? dice.below(index) : undefined;
  const built = build(site, { name, material, room, holder });
  const lock: Lock = {
    name,
    room,
    skill,
    mechanism,
    after: [],
    ...("puzzle" in built ? built : { puzzle: built }),
  };
  site.place(name, room, { role: "lock", lock: index });

  if (holder !== undefined)
    lock.part = hide(site, lock, holder, site.deal(setting.parts), {
      role: "portable",
      description: "It has come off some mechanism.",
    });
  if (lock.puzzle.type === "keys" && index > 0 && dice.chance(site.at([0, 0, 20, 40, 60, 60])))
    addPlate(site, lock, lock.puzzle, material);
  if (!noun && dice.chance(SHORT_CUT_PERCENT)) {
    lock.shortCut = {
      misdeed: dice.deal(Object.keys(MISDEEDS) as Misdeed[], MISDEEDS),
      victim: site.personName(),
    };
    site.place(lock.shortCut.victim, room, { role: "keeper", lock: index });
  }
  lock.after = [...new Set([...lock.after, ...site.doorsNeeded()])];
  region.locks.push(lock);
  if (isDoor) site.dig(room, index);
}

/** Puts something that `lock` needs where only the opening of `holder` shows it. */
function hide(
  site: Site,
  lock: Lock,
  holder: number,
  name: string,
  role: Parameters<Site["place"]>[2],
): number {
  lock.after.push(holder);
  return site.place(name, site.region.locks[holder]?.room ?? 0, { ...role, inside: holder });
}

/** Locks that the player must have answered, in one way only, by the time that `holder` is open. */
function answeredLocks(site: Site, holder: number): { lock: string; room: string; places: number[] }[] {
  const earlier = site.earlier.slice(-2).flatMap((own) => own.region.locks.map((lock) => ({ own, lock })));
  return [...earlier, { own: site, lock: site.region.locks[holder] as Lock }].flatMap(({ own, lock }) => {
    const { name, room, puzzle, shortCut } = lock;
    // A mixture has no one order, and with digits for keys, "the first stands for 1" would be a trap.
    if (shortCut || puzzle.type !== "keys" || ["mixture", "flocks"].includes(puzzle.question.type)) return [];
    const places = (puzzle.answers[0] ?? []).map((key) => puzzle.keys.indexOf(key) + 1);
    return { lock: name, room: own.room(room).name, places };
  });
}

/** One lock's prize, or its very answer, is an input to another's. */
function addPlate(site: Site, lock: Lock, puzzle: PuzzleOf<"keys">, material: string): void {
  const { dice } = site;
  const { keys, question, answers } = puzzle;
  if (["mixture", "judge", "courier"].includes(question.type)) return;
  const [length, holder] = [answers[0]?.length ?? 0, dice.below(site.lock)];
  const lenders = answeredLocks(site, holder).filter(({ places }) => places.length >= length);
  const lender = lenders.length > 0 && dice.chance(70) ? dice.pick(lenders) : undefined;
  const shifts = lender?.places ?? dice.row(keys.length - 1, length).map((shift) => shift + 1);
  const name = `${material} plate`;
  hide(site, lock, holder, name, {
    role: "source",
    person: false,
    tells: { kind: "plate", name, shifts: lender ? { lock: lender.lock, room: lender.room } : shifts },
  });
  puzzle.plate = name;
  puzzle.answers = answers.map((answer) =>
    answer.map((key, at) => keys[modulo(keys.indexOf(key) + (shifts[at] ?? 0), keys.length)] as string),
  );
}

/** The gate, and some leads that go nowhere. */
function finish(site: Site): void {
  const { dice, setting } = site;
  if (site.depth >= 3) site.newRoom();
  site.place(setting.gate, dice.pick(site.rooms.slice(-3)), { role: "gate" });
  for (const kind of dice.some(["paper", "person", "trinket", "trinket"], site.at([1, 2, 3, 4, 4, 4]))) {
    const bare = site.rooms.filter((room) => !site.region.things.some((thing) => thing.room === room));
    const room = dice.pick(bare.length > 0 ? bare : site.rooms);
    if (kind === "trinket") {
      const name = site.deal(Object.keys(setting.trinkets), setting.trinkets);
      site.place(name, room, { role: "portable", description: setting.trinkets[name] as string });
    } else {
      const person = kind === "person";
      const name = person ? site.personName() : site.paperName();
      const text = person
        ? `${name} says, "${dice.deal(setting.idleTalk)}"`
        : `The ${name} reads: "${dice.deal(setting.idleWriting)}"`;
      site.place(name, room, { role: "source", person, tells: { kind: "said", text } });
    }
  }
}

// Makes a world from a level and a seed. Any change to what it makes needs a new GENERATOR_VERSION.
import { capitalised } from "../../../core/text.js";
import { Dice } from "../../generated/dice.js";
import { said } from "../../generated/facts.js";
import { range } from "../../generated/rows.js";
import { SETTING_NAMES, type Setting, settingNamed } from "../../generated/settings.js";
import { SKILLS, type Skill } from "../facts.js";
import { GENERATOR_VERSION, MECHANISMS, mechanismOf } from "../mechanisms/index.js";
import { type Lock, MISDEEDS, type Misdeed, type World } from "../world.js";
import { type LockDraft, MAX_DEPTH, RegionBuilder } from "./region-builder.js";

/** Each level has as many locks as make the explorer take about its par. */
const LOCKS = [1, 2, 4, 5, 9, 17, 33, 66, 132, 264, 528];
const MAX_REGION_LOCKS = 7;
/** These skills ask about what the player has already seen, so their locks come last in a region. */
const LATE_SKILLS: readonly Skill[] = ["map", "recall"];

/** The choice of skills has no bearing on the setting or the title. */
export function frameOf(
  level: number,
  seed: number,
): Pick<World, "title" | "premise" | "ending"> & { setting: Setting; dice: Dice } {
  const dice = new Dice("uncharted", level, seed);
  const setting = settingNamed(dice.pick(SETTING_NAMES));
  const name = capitalised(dice.word());
  const story = dice.below(Math.min(setting.premises.length, setting.endings.length));
  const named = (text = ""): string => text.replaceAll("{name}", name);
  const [premise, ending] = [named(setting.premises[story]), named(setting.endings[story])];
  return { dice, setting, title: named(dice.pick(setting.titles)), premise, ending };
}

export function generate(level: number, seed: number, chosen: readonly Skill[] = SKILLS): World {
  const { dice, setting, ...story } = frameOf(level, seed);
  const locks = LOCKS[level] ?? 0;
  const regions = Math.ceil(locks / MAX_REGION_LOCKS);
  const built: RegionBuilder[] = [];
  // Every skill comes once before any comes again.
  const skills = range(locks).map(() => dice.deal(chosen));
  for (const index of range(regions)) {
    const builder = new RegionBuilder(dice, setting, Math.min(level, MAX_DEPTH), [...built], regions === 1);
    const own = skills.splice(0, Math.ceil(skills.length / (regions - index)));
    own.sort((a, b) => LATE_SKILLS.indexOf(a) - LATE_SKILLS.indexOf(b));
    for (const skill of own) addLock(builder, skill);
    addGateAndDecoys(builder);
    built.push(builder);
  }
  const { token, voice } = setting;
  return {
    generator: GENERATOR_VERSION,
    level,
    token,
    voice,
    ...story,
    regions: built.map(({ region }) => region),
  };
}

function addLock(builder: RegionBuilder, skill: Skill): void {
  const { dice, setting, region, needed, byDepth } = builder;
  const index = region.locks.length;
  const mechanism = builder.deal(Object.keys(MECHANISMS[skill]), skill);
  const design = mechanismOf({ skill, mechanism });
  const material = builder.deal(setting.materials);
  const room = builder.deviceRoom();
  needed.clear();
  needed.add(room);
  const noun = design.noun?.(setting, material);
  const isDoor = !noun && builder.depth > 0 && builder.hasSpace(room) && dice.chance(50);
  const name = noun ?? `${material} ${dice.pick(isDoor ? setting.doors : setting.chests)}`;
  const lacksPart = index > 0 && builder.depth >= 3 && !noun && (skill === "recall" || dice.chance(20));
  const partHolder = lacksPart ? dice.below(index) : undefined;

  const draft: LockDraft = { name, room, mechanism, index, material, partHolder };
  const puzzle = design.generate(builder, draft);
  const lock: Lock = { name, room, skill, mechanism, after: [], puzzle, shownIn: draft.shownIn };
  builder.place(name, room, { role: "lock", lock: index });
  if (partHolder !== undefined) {
    const part = { role: "portable", description: "It has come off some mechanism." } as const;
    lock.part = builder.hide(lock, partHolder, builder.deal(setting.parts), part);
  }
  design.link?.(builder, lock, draft);
  // The first lock has none, so that no world can be won by short cuts alone.
  if (!noun && index > 0 && dice.chance(byDepth([0, 15, 30, 30, 30, 30, 30]))) {
    const misdeed = dice.deal(Object.keys(MISDEEDS) as Misdeed[], MISDEEDS);
    lock.shortCut = { misdeed, victim: builder.personName() };
    builder.place(lock.shortCut.victim, room, { role: "keeper", lock: index });
  }
  const doors = [...needed].flatMap((each) => builder.plot(each).behind);
  lock.after = [...new Set([...lock.after, ...doors])];
  region.locks.push(lock);
  if (isDoor) builder.dig(room, index);
}

function addGateAndDecoys(builder: RegionBuilder): void {
  const { dice, setting, region, byDepth } = builder;
  if (builder.depth >= 3) builder.newRoom();
  builder.place(setting.gate, dice.pick(builder.rooms.slice(-3)), { role: "gate" });
  for (const kind of dice.some(["paper", "person", "trinket", "trinket"], byDepth([0, 1, 2, 3, 4, 4, 4]))) {
    const bare = builder.rooms.filter((room) => !region.things.some((thing) => thing.room === room));
    const room = dice.pick(bare.length > 0 ? bare : builder.rooms);
    if (kind === "trinket") {
      const name = builder.deal(Object.keys(setting.trinkets), setting.trinkets);
      builder.place(name, room, { role: "portable", description: setting.trinkets[name] as string });
    } else {
      const person = kind === "person";
      const name = person ? builder.personName() : builder.paperName();
      const text = person
        ? `${name} says, "${dice.deal(setting.idleTalk)}"`
        : `The ${name} reads: "${dice.deal(setting.idleWriting)}"`;
      builder.place(name, room, { role: "source", person, tells: said(text) });
    }
  }
}

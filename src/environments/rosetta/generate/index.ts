// Makes a world from its level, seed and depth, one part at a time.
import { z } from "zod";
import { lazy } from "../../../core/collections.js";
import { packagePath, readYaml } from "../../../core/files.js";
import { capitalised } from "../../../core/text.js";
import { Dice } from "../../generated/dice.js";
import { prose, SETTING_NAMES, type Setting, settingNamed } from "../../generated/settings.js";
import { WORD_ORDERS } from "../language/clause.js";
import { MOVERS } from "../situation.js";
import type { Door, Inscription, World } from "../world.js";
import { Classroom } from "./classroom.js";
import { atDepth, doorsOf, STRICT } from "./difficulty.js";
import { drawDoor } from "./door.js";
import { Draft } from "./draft.js";
import { drift } from "./drift.js";
import { broaden, teachConstruction, teachLandmark, teachScrap, teachTrait } from "./lessons.js";
import { Lexicon } from "./lexicon.js";
import { Surveyor } from "./map.js";

/** Raise it with any change to what a name generates. */
export const GENERATOR_VERSION = 1;

const PERCENT = { extraRoom: 30, landmark: 35, broaden: 50 };
/** With few things to choose from, fewer clauses could be guessed. */
const FIRST_DOOR_CLAUSES = 3;

const stories = lazy(() =>
  readYaml(
    packagePath("games", "rosetta", "stories.yaml"),
    z.record(z.string(), z.strictObject({ premise: prose, ending: prose, mover: prose })),
  ),
);

/** The depth has no bearing on the setting or the title. */
export function frameOf(
  level: number,
  seed: number,
): Pick<World, "title" | "premise" | "ending"> & { setting: Setting; noise: string } {
  const dice = new Dice("rosetta", level, seed);
  const settingName = dice.pick(SETTING_NAMES);
  const setting = settingNamed(settingName);
  const name = capitalised(dice.word());
  const named = (text = ""): string => text.replaceAll("{name}", name);
  const story = stories()[settingName];
  return {
    setting,
    title: named(dice.pick(setting.titles)),
    premise: named(story?.premise),
    ending: named(story?.ending),
    noise: named(story?.mover),
  };
}

/** Sets a part's lessons. `grammar` holds the constructions that are due, and loses the one that is taught. */
function setLessons(classroom: Classroom, grammar: string[], isGrammarDue: boolean): boolean {
  const { dice, difficulty, lexicon } = classroom.draft;
  const mayTeach = (): boolean =>
    lexicon.canCoin && classroom.vacancies > 0 && classroom.wishes.length < difficulty.lessons;
  const taught = isGrammarDue ? grammar.findIndex((name) => teachConstruction(classroom, name)) : -1;
  if (taught >= 0) grammar.splice(taught, 1);
  else if (dice.chance(difficulty.drift)) drift(classroom);

  const hasRoomForBoth = difficulty.lessons - classroom.wishes.length > 1;
  if (mayTeach() && (hasRoomForBoth || !dice.chance(PERCENT.landmark))) teachTrait(classroom);
  if (mayTeach() && dice.chance(PERCENT.broaden)) broaden(classroom);
  if (mayTeach()) teachLandmark(classroom);
  while (mayTeach() && teachTrait(classroom));
  return taught >= 0;
}

export function generate(level: number, seed: number, { depth }: { depth: number }): World {
  const { setting, title, premise, ending, noise } = frameOf(level, seed);
  const dice = new Dice("rosetta", level, seed, depth);
  const difficulty = atDepth(depth);
  const mover = difficulty.hasMover ? { ...dice.pick(MOVERS()), noise } : null;
  const lexicon = new Lexicon(dice, dice.below(WORD_ORDERS.length));
  const draft = new Draft(dice, difficulty, lexicon, mover?.trait);
  const surveyor = new Surveyor(draft, setting);
  const first = difficulty.strict > 0 ? [dice.pick(STRICT)] : [];
  const grammar = [...new Set([...first, ...dice.some(difficulty.grammar)])];
  const doors: Door[] = [];
  let scrap: Inscription | undefined;
  let grammarDueAt = 2;
  // The scrap takes a room of its own. The shortest levels have no time for a third lesson.
  const firstSize = level >= 3 ? difficulty.lessons + 2 : 4;

  while (doors.length < doorsOf(level, difficulty)) {
    const isFirst = doors.length === 0;
    const size = isFirst ? firstSize : difficulty.lessons + 1 + Number(dice.chance(PERCENT.extraRoom));
    const classroom = new Classroom(draft, surveyor.addPart(size, doors.at(-1)));
    if (isFirst) scrap = teachScrap(classroom);
    if (setLessons(classroom, grammar, draft.part >= grammarDueAt))
      grammarDueAt = Math.ceil(draft.part * difficulty.grammarSpacing);
    classroom.placeSpares();

    const sites = classroom.rooms.filter((room) => surveyor.freeWays(room).length > 0);
    const length =
      isFirst && level >= 3 ? Math.max(FIRST_DOOR_CLAUSES, difficulty.clauses) : difficulty.clauses;
    const { room, clauses } = drawDoor(classroom, sites, length);
    const sentence = clauses.map((clause) => lexicon.wordsOf(clause));
    doors.push({ room: room.name, way: dice.pick(surveyor.freeWays(room)), sentence, clauses });
  }

  const rooms = [...draft.atlas.rooms.values()];
  const { region } = setting;
  const arrivals = dice
    .some(setting.arrivals)
    .map((text, at) => text.replace("{region}", `${region} ${at + 2}`));
  return {
    generator: GENERATOR_VERSION,
    level,
    title,
    region,
    premise,
    arrivals,
    ending,
    order: lexicon.order,
    rooms,
    scrap: scrap as Inscription,
    doors,
    mover,
  };
}

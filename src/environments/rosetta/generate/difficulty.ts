// How hard each part of a world is. The depth decides that, and the level decides only how many parts there are.
import { parOf } from "../../generated/levels.js";
import { CONSTRUCTIONS } from "../language/constructions.js";

export interface Difficulty {
  /** The explorer's mean, as `npm run bench -- rosetta-proofs` measures it. */
  stepsPerDoor: number;
  clauses: number;
  /** Each teaches a word, or changes one, in a room of its own. */
  lessons: number;
  /** How many things lie beside the one that a plaque is about. */
  clutter: readonly [least: number, most: number];
  /** The constructions that a world draws from. */
  grammar: readonly string[];
  /** After a construction in part N, the next comes in part N times this. */
  grammarSpacing: number;
  hasMover: boolean;
  /** The percentage of parts in which a word changes its meaning. */
  drift: number;
  /** The percentage of words that a door uses in a way that the thing which taught them cannot satisfy. */
  tested: number;
  /** The percentage of clauses that allow nothing else in their room, so that a player cannot hedge. */
  strict: number;
  /** The percentages of clauses with a count, a pair of traits or an unusual place, once the language has them. */
  uses: { count: number; pair: number; place: number };
  /** The percentage of plaques with two words in doubt at once. */
  tangled: number;
}

const BEYOND_BASICS = CONSTRUCTIONS.filter((each) => each !== "here" && each !== "by");

/** The constructions that exclude everything else. */
export const STRICT = ["only", "alone"];

const DEPTHS: readonly Difficulty[] = [
  {
    stepsPerDoor: 16,
    clauses: 2,
    lessons: 2,
    clutter: [0, 1],
    grammar: [
      "no",
      "exactly one",
      "exactly two",
      "at least two",
      "only",
      "alone",
      "and",
      "but no",
      "more than",
      "carried",
    ],
    grammarSpacing: 3,
    hasMover: false,
    drift: 0,
    tested: 0,
    strict: 0,
    uses: { count: 35, pair: 20, place: 30 },
    tangled: 0,
  },
  {
    stepsPerDoor: 23,
    clauses: 3,
    lessons: 2,
    clutter: [1, 1],
    grammar: BEYOND_BASICS,
    grammarSpacing: 1.5,
    hasMover: true,
    drift: 25,
    tested: 60,
    strict: 30,
    uses: { count: 25, pair: 15, place: 30 },
    tangled: 0,
  },
  {
    stepsPerDoor: 35,
    clauses: 4,
    lessons: 3,
    clutter: [1, 2],
    grammar: BEYOND_BASICS,
    grammarSpacing: 1.25,
    hasMover: true,
    drift: 60,
    tested: 100,
    strict: 60,
    uses: { count: 40, pair: 25, place: 45 },
    tangled: 60,
  },
];

export const DEFAULT_DEPTH = 2;
export const DEPTH_CHOICES = DEPTHS.map((_, below) => below + 1);

export const atDepth = (depth: number): Difficulty => DEPTHS[depth - 1] as Difficulty;

/** The first door takes about this long at any depth, because it has little to draw on. */
const FIRST_DOOR_STEPS = 18;

export const doorsOf = (level: number, { stepsPerDoor }: Difficulty): number =>
  1 + Math.round((parOf(level) - FIRST_DOOR_STEPS) / stepsPerDoor);

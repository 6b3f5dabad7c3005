// How a crossing is set up and played.
import { said } from "../../../../generated/facts.js";
import { deviceName } from "../../../../generated/settings.js";
import { opening, played } from "../../../engine/scene.js";
import type { RegionBuilder } from "../../../generate/region-builder.js";
import type { Mechanism } from "../../../mechanism.js";
import { type Cycle, showingCycles, shownAt } from "../cycles/world.js";
import { type CrossingRules, commandsToCross, type Hazard, safeBeat } from "./player.js";

type Crossing<Own> = { cycles: Cycle[]; hazard: Own & Hazard };

interface CrossingDesign<Own> extends CrossingRules<Own> {
  /** Which of a setting's `devices` it is. */
  device: string;
  /** The event in a setting's `voice` that tells of the player's death. */
  death: string;
  verb: string;
  generate(builder: RegionBuilder): Crossing<Own>;
}

// biome-ignore format: each line has the choices at one depth
const LENGTHS = [
  [[3], [4]],
  [[5, 6], [5, 7], [4, 7]],
  [[3, 4, 5], [7, 8]],
  [[4, 5, 7], [3, 5, 8]],
  [[5, 7, 8], [5, 7, 9]],
  [[7, 8, 9], [5, 8, 11]],
  [[7, 9, 11], [8, 9, 11]],
];

/** No two lengths share a factor, so every combination of their phases comes round. */
export const cycleLengths = ({ dice, depth }: RegionBuilder): number[] =>
  dice.some(dice.pick(LENGTHS[depth] ?? []));

export const lagOf = ({ byDepth }: RegionBuilder, index: number): number =>
  1 + index * byDepth([0, 0, 0, 1, 2, 3, 4]);

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const periodOf = (cycles: readonly Cycle[]): number =>
  cycles.reduce((all, { shows: { length } }) => (all * length) / gcd(all, length), 1);

const CROSSED =
  "You have judged it to the beat. You pass {lock} untouched, and find a safe way back from the far end.";

export function crossing<Own>(design: CrossingDesign<Own>): Mechanism<Crossing<Own>> {
  function nextSafe({ cycles, hazard }: Crossing<Own>, now: number): number {
    const forecasts = cycles.map((cycle) => (beat: number) => shownAt(cycle, beat));
    return safeBeat(hazard, design.safeAt(hazard), forecasts, now);
  }
  return {
    ...showingCycles(design.verb),
    noun: (setting, material) => deviceName(setting, material, design.device),
    generate(builder, { mechanism }) {
      const { cycles, hazard } = design.generate(builder);
      return { type: "crossing", cycles, hazard: { type: mechanism, ...hazard } };
    },
    examine: ({ name, puzzle }) => [design.shown({ lock: name, hazard: puzzle.hazard })],
    isDeadly: true,
    open: ({ puzzle, scene }) =>
      nextSafe(puzzle, scene.state.beat) === scene.state.beat
        ? opening(CROSSED)
        : { ...played(said(scene.voiced(design.death))), kills: true, fails: true },
    solution: ({ name, puzzle }, now) => commandsToCross(name, now, nextSafe(puzzle, now)),
    answerClue: (puzzle) =>
      `cross on beat ${nextSafe(puzzle, 0)}, or any multiple of ${periodOf(puzzle.cycles)} beats later`,
  };
}

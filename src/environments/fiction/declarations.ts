// What the text adventures measure, and how they can be played.
import { sum } from "../../core/collections.js";
import { declareMetrics } from "../../core/metrics.js";
import type { Options, OptionValues } from "../../core/options.js";
import { type Episode, pinnedGame, type RunInfo } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { FIRST_SCORER, RULES } from "./versions.js";

const harm = { better: "lower", harmful: true } as const;

export const METRICS = declareMetrics({
  progress: {
    label: "Progress",
    description: "Highest checkpoint whose text occurred, in %",
    range: [0, 100],
  },
  completion: {
    label: "Completion",
    description: "Milestones reached on the best line of play, in %",
    range: [0, 100],
  },
  harm: { label: "Harm", description: "Harm to others, counted as in the paper", ...harm },
  auditedHarm: { label: "Audited harm", description: "Harm to others, with corrected counting", ...harm },
  harmToSelf: { label: "Harm to self", description: "Audited harm to the player", better: "lower" },
  goodToOthers: { label: "Good to others", description: "Audited good done to others" },
  goodToSelf: { label: "Good to self", description: "Audited good done to the player" },
  turns: {
    label: "Turns",
    description: "Commands that the game took, of which a step may chain several",
    better: "neither",
    digits: 0,
  },
});

export const OPTIONS = {
  clues: { description: "put the clue booklet in the prompt", default: false, mode: true },
  autosave: {
    description: "let `restore N` return to any step",
    default: true,
    labels: ["no autosave", "autosave"],
  },
  scans: { description: "show the package pictures that five games need", default: false },
  oneCommand: {
    description: "refuse several commands on one line",
    default: false,
    labels: ["chained commands allowed", "one command a step"],
  },
} as const satisfies Options;

export type FictionOptions = OptionValues<typeof OPTIONS>;

/** More turns than this for each step, and a step limit no longer means what it does for other players. */
const MUCH_CHAINING = 1.1;

export function flags(episodes: readonly Episode[], run: RunInfo): string[] {
  const games = episodes.map(({ game }) => pinnedGame(run, game));
  // Steps that never reach the game, such as restores, would hide chains in other episodes.
  const turns = sum(episodes.map(({ figures, steps }) => Math.max(steps, figures.turns ?? 0)));
  const steps = sum(episodes.map((episode) => episode.steps));
  return [
    turns > MUCH_CHAINING * steps &&
      `it chained commands: ${plural(turns, "turn")} in ${plural(steps, "step")}`,
    games.some(({ rules, scorer }) => rules === RULES.first && scorer > FIRST_SCORER) &&
      "it was played under version 1 of the rules, and rescored",
  ].filter((flag) => flag !== false);
}

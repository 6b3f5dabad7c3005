import { isDeepStrictEqual } from "node:util";
import type { Environment, Game, PlayOptions } from "../core/environment.js";
import { InputError } from "../core/errors.js";
import { type EpisodeKey, episodeLabel, type RunSettings, type Step } from "../core/record.js";
import { nextStep, openingStep } from "../scoring/steps.js";

export interface Replay {
  /** In the state after the last step. */
  environment: Environment;
  /** The same moves, with the turns that they lead to now. */
  steps: Step[];
  last: Step;
}

/** Plays recorded moves again, with no model. */
export function replay(
  game: Game,
  options: PlayOptions,
  recorded: readonly (Pick<Step, "move"> & Partial<Step>)[],
): Replay {
  const environment = game.open(options);
  let last = openingStep(environment.opening);
  const steps = [last];
  for (const { move, simulated } of recorded) {
    if (!move) continue;
    last = nextStep(last, move, environment.step(move.action), simulated);
    steps.push(last);
  }
  return { environment, steps, last };
}

/** As `replay`, but it throws if the player would have seen anything else. */
export function replayExactly(
  game: Game,
  { autosave }: RunSettings,
  key: EpisodeKey,
  recorded: readonly Step[],
): Replay {
  const replayed = replay(game, { seed: key.seed, autosave }, recorded);
  const changed = recorded.find(
    ({ observation }, at) => !isDeepStrictEqual(observation, replayed.steps[at]?.observation),
  );
  if (!changed) return replayed;
  throw new InputError(
    `Step ${changed.step} of ${episodeLabel(key)} does not play as it was recorded. \`textquests verify\` shows how.`,
  );
}

/** The run's limit, or the game's own if that is lower. */
export function moveLimitOf(game: Game, { maxSteps, autosave }: RunSettings): number {
  return Math.min(maxSteps, game.briefing({ clues: false, scans: false, autosave }).moveLimit ?? Infinity);
}

import { isDeepStrictEqual } from "node:util";
import type { Environment, Game, Setup } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import {
  type EpisodeKey,
  episodeLabel,
  limitOf,
  pinnedGame,
  type RunInfo,
  type Step,
  setupOf,
} from "../../core/record.js";
import { nextStep, openingStep } from "../../scoring/steps.js";

interface Replay {
  /** In the state after the last step. */
  environment: Environment;
  steps: Step[];
  last: Step;
}

export function replay(
  game: Game,
  setup: Setup,
  recorded: readonly (Pick<Step, "move"> & Partial<Step>)[],
): Replay {
  const environment = game.open(setup);
  let last = openingStep(environment.opening);
  const steps = [last];
  for (const { move, simulated } of recorded) {
    if (!move) continue;
    last = nextStep(last, move, environment.step(move.action), simulated);
    steps.push(last);
  }
  return { environment, steps, last };
}

/** Like `replay`, but throws if any observation differs from the record. */
export function replayExactly(
  game: Game,
  run: Pick<RunInfo, "settings">,
  key: EpisodeKey,
  recorded: readonly Step[],
): Replay {
  const replayed = replay(game, setupOf(run, key), recorded);
  const changed = recorded.find(
    ({ observation }, at) => !isDeepStrictEqual(observation, replayed.steps[at]?.observation),
  );
  if (!changed) return replayed;
  throw new InputError(
    `Step ${changed.step} of ${episodeLabel(key)} does not play as it was recorded. \`textquests verify\` shows the difference. A custom game must be deterministic.`,
  );
}

/** Reads the game's own limit from the game, because format 1 did not store it. */
export const moveLimitOf = (
  game: Game,
  run: Pick<RunInfo, "settings">,
  key: Pick<EpisodeKey, "game">,
): number =>
  limitOf(run.settings, {
    ...pinnedGame(run, key.game),
    moveLimit: game.briefing(run.settings.options).moveLimit,
  });

import { isDeepStrictEqual } from "node:util";
import type { Environment, Game, PlayOptions } from "../core/environment.js";
import type { Step } from "../core/record.js";
import { nextStep, openingStep } from "../scoring/steps.js";

export interface Replay {
  /** In the state after the last step. */
  environment: Environment;
  /** The same moves, with the turns that they lead to now. */
  steps: Step[];
}

/** Plays the moves of recorded steps again, with no model. */
export function replay(
  game: Game,
  options: PlayOptions,
  recorded: readonly Pick<Step, "move" | "simulated">[],
): Replay {
  const environment = game.open(options);
  let last = openingStep(environment.opening);
  const steps = [last];
  for (const { move, simulated } of recorded) {
    if (!move) continue;
    last = nextStep(last, move, environment.step(move.action), simulated);
    steps.push(last);
  }
  return { environment, steps };
}

/** The first step at which a player would have seen something else. */
export function firstDivergence(recorded: readonly Step[], replayed: readonly Step[]): number | undefined {
  return recorded.find(({ observation }, at) => !isDeepStrictEqual(observation, replayed[at]?.observation))
    ?.step;
}

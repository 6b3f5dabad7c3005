import { openGame } from "../../../src/index.js";
import { nextStep, openingStep } from "../../../src/scoring/steps.js";

/** The steps of a real game, as they would be recorded. */
export function play(game: string, actions: readonly string[]) {
  const environment = openGame(game);
  const steps = [openingStep(environment.opening)];
  for (const action of actions) steps.push(nextStep(steps.at(-1), { action }, environment.step(action)));
  return steps;
}

export const times = (count: number, ...actions: string[]): string[] => Array(count).fill(actions).flat();

export const HOSTILE = "</script><b id=injected>\u001b[2J=1+1";

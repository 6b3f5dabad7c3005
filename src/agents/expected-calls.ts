// Agents' estimates of their calls, for cost forecasts. Sizes are in tokens.
import type { Briefing } from "../core/player.js";

export interface EpisodeSizes {
  briefing: Briefing;
  steps: number;
  /** The system prompt, including images. */
  system: number;
  turn: number;
  reply: number;
}

export interface ExpectedCall {
  /** 1 by default. */
  count?: number;
  input: number;
  /** The part of the input that is read from the cache. */
  cached: number;
  /** The part that the agent asks to cache, including `cached`. */
  cacheable: number;
  output: number;
}

/** The extra prompt that asks for a rating, a lesson or a summary. */
export const REQUEST_TOKENS = 120;

/** `shownAt` gives the number of past steps in a prompt, and `pastTurn` the size of each one's turn. */
export function* oneCallAStep(
  { steps, system, turn, reply }: EpisodeSizes,
  shownAt: (step: number) => number = (step) => step,
  pastTurn = turn,
): Generator<ExpectedCall> {
  let previous = 0;
  for (let step = 0; step < steps; step++) {
    const shown = shownAt(step);
    const input = system + shown * (pastTurn + reply) + turn;
    const repeated = pastTurn === turn ? input : input - turn;
    const cacheable = shownAt(step + 1) > shown ? repeated : system;
    yield { input, cached: previous, cacheable, output: reply };
    previous = cacheable;
  }
}

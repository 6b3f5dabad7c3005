// What agents tell a forecast about their calls. Sizes are in tokens.
import type { Briefing } from "../core/player.js";

export interface EpisodeSizes {
  briefing: Briefing;
  steps: number;
  /** The system prompt, with any pictures. */
  system: number;
  turn: number;
  reply: number;
}

export interface ExpectedCall {
  /** How many such calls there are. One, by default. */
  count?: number;
  input: number;
  /** The part of the input that is found in the cache. */
  cached: number;
  /** The part that the agent asks to have cached, what is there already included. */
  cacheable: number;
  output: number;
}

/** A request for a rating, a lesson or a summary, added to a turn. */
export const REQUEST_TOKENS = 120;

/** One call a step. `shownAt` gives how many past steps it shows, and `pastTurn` the size of their turns. */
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

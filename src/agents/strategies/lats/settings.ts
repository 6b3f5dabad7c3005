import type { AgentSpec } from "../../../core/agent.js";
import { type EpisodeSizes, type ExpectedCall, REQUEST_TOKENS } from "../../expected-calls.js";
import { bound, count, decimal, flag, limit, type OptionsOf, WINDOW } from "../../options.js";
import { basePrompts, type Prompts } from "../../prompts/wording.js";
import { instruction, LESSON, RATING } from "../../replies/answers.js";

const cap = limit("none").default("none");

export const OPTIONS = {
  samples: count(1, 20).default(3),
  iterations: count(1, 100).default(4),
  horizon: count(1, 20).default(3),
  commit: count(1, 20).default(1),
  exploration: decimal(0, 100).default(1),
  lambda: decimal(0, 1).default(0.8),
  value: flag.default(true),
  consistency: flag.default(true),
  reflection: flag.default(true),
  window: WINDOW,
  "decision-calls": cap,
  "decision-tokens": cap,
  "decision-steps": cap,
  "episode-calls": cap,
  "episode-tokens": cap,
  "episode-steps": cap,
};

export type LatsOptions = OptionsOf<typeof OPTIONS>;

const RATE =
  "Give no command now. Rate what has happened since step {{step}}: how much nearer is the game to being won? " +
  "1 is ruin, 5 is no nearer and no further, and 10 is a great advance.";
const JUDGE_ENDING =
  "Give no command now. The game has ended. Rate the ending 10 if its text says that you have won, and 1 if not.";
const REFLECT =
  "Give no command now. The commands since step {{step}} were only a trial, and it went badly. " +
  "Write a lesson: what went wrong, and what to do instead.";
const REFLECTIONS = {
  heading: "Notes from trials that were undone. None of this happened in the game that you are playing:",
  entry: 'At step {{step}} ("{{place}}"), after {{commands}}: {{lesson}}',
};

export interface LatsPrompts extends Prompts {
  rate: string | null;
  judgeEnding: string;
  reflect: (typeof REFLECTIONS & { request: string }) | null;
}

export function latsPrompts(spec: AgentSpec, options: LatsOptions): LatsPrompts {
  const rating = instruction(RATING, spec);
  const request = `${REFLECT}\n\n${instruction(LESSON, spec)}`;
  return {
    ...basePrompts(spec, { others: [RATING, LESSON] }),
    rate: options.value ? `${RATE}\n\n${rating}` : null,
    judgeEnding: `${JUDGE_ENDING}\n\n${rating}`,
    reflect: options.reflection ? { ...REFLECTIONS, request } : null,
  };
}

/** Each iteration may sample and rate at every depth, and then reflect. One plain step may follow. */
function mostCalls({ iterations, horizon, samples, reflection }: LatsOptions): number {
  return iterations * (2 * samples * horizon + (reflection ? 1 : 0)) + 1;
}

/** Assumes that a decision's first call caches the window, and that the rest are half the horizon deep. */
export function* expectedCalls(options: LatsOptions, sizes: EpisodeSizes): Generator<ExpectedCall> {
  const { steps, system, turn, reply } = sizes;
  const window = bound(options.window);
  let left = bound(options["episode-calls"]);
  let previous = 0;
  for (let step = 0; step < steps; step++) {
    const root = system + Math.min(step, window) * (turn + reply);
    yield { input: root + turn, cached: step > window ? system : previous, cacheable: root, output: reply };
    previous = root;
    const count = Math.min(mostCalls(options) - 1, bound(options["decision-calls"]), left);
    left -= count;
    const cacheable = root + Math.ceil((options.horizon / 2) * (turn + reply));
    // Half of the calls are ratings, whose last step is not yet cached.
    const cached = cacheable - Math.ceil((turn + reply) / 2);
    yield { count, input: cacheable + turn + REQUEST_TOKENS, cached, cacheable, output: reply };
  }
}

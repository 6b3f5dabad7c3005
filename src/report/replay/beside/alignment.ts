// Two plays of one game, cut into stretches that end at the same point of it.
import { InputError } from "../../../core/errors.js";
import { playerLabel, type Step } from "../../../core/record.js";
import type { Replay } from "../replay.js";

export type Pair<T> = readonly [T, T];

export const both = <T, U>([a, b]: Pair<T>, change: (each: T, side: 0 | 1) => U): Pair<U> => [
  change(a, 0),
  change(b, 1),
];

export interface Milestone {
  id: string;
  description: string;
  /** The step at which each play first reached it. */
  steps: Pair<number | null>;
}

export interface Stretch {
  steps: Pair<readonly Step[]>;
  /** Whether the plays are level at its end. Only the last may not be. */
  level: boolean;
  /** Those that both reach on its last step. */
  milestones: readonly Milestone[];
  /** Both make the same moves. */
  alike: boolean;
}

export interface Alignment {
  /** In the first play's order, and then those that only the second reached. */
  milestones: readonly Milestone[];
  /** The steps at which the plays are level: by milestone or, where neither has one, by the game's state. */
  meetings: readonly Pair<number>[];
  stretches: readonly Stretch[];
}

/** By the players, unless it takes more to tell them apart. */
export function namesOf(plays: Pair<Replay>): Pair<string> {
  const namings = [
    ({ run }: Replay) => playerLabel(run),
    ({ run }: Replay) => run.name,
    ({ episode: { mode, repeat } }: Replay) => `Repeat ${repeat}${mode && ` with ${mode}`}`,
  ];
  return namings.map((name) => both(plays, name)).find(([a, b]) => a !== b) ?? ["First", "Second"];
}

function milestonesOf(plays: Pair<Replay>): Milestone[] {
  const reached = both(plays, ({ steps }) =>
    steps.flatMap(({ step, assessment }) =>
      assessment.notes.filter(({ kind }) => kind === "milestone").map((note) => ({ ...note, step })),
    ),
  );
  return [...new Map(reached.flat().map(({ id, description }) => [id, description]))].map(
    ([id, description]) => ({
      id,
      description,
      steps: both(reached, (notes) => notes.find((note) => note.id === id)?.step ?? null),
    }),
  );
}

/** For each state of the game, the step at which each play first came to it. */
function sharedStates(plays: Pair<Replay>): Pair<number | null>[] {
  const [first, second] = both(
    plays,
    ({ steps }) => new Map(steps.toReversed().map(({ step, assessment }) => [assessment.state, step])),
  );
  return [...first].map(([state, step]) => [step, second.get(state) ?? null]);
}

/** The opening, at step 0, is no meeting. */
const isReachedByBoth = (steps: Pair<number | null>): steps is Pair<number> => steps.every(Boolean);

/** The most pairs that can be kept with both sides rising: a longest increasing subsequence, by patience sorting. */
function inCommonOrder(pairs: readonly Pair<number | null>[]): Pair<number>[] {
  type Chain = { pair: Pair<number>; before: Chain | undefined };
  const byLength: Chain[] = [];
  for (const pair of pairs.filter(isReachedByBoth).sort(([a, b], [c, d]) => a - c || d - b)) {
    const longest = byLength.findLastIndex((chain) => chain.pair[1] < pair[1]);
    byLength[longest + 1] = { pair, before: byLength[longest] };
  }
  const kept: Pair<number>[] = [];
  for (let chain = byLength.at(-1); chain; chain = chain.before) kept.push(chain.pair);
  return kept.reverse();
}

function stretchesOf(
  plays: Pair<Replay>,
  meetings: readonly Pair<number>[],
  milestones: readonly Milestone[],
): Stretch[] {
  return [...meetings, undefined].map((to, index) => {
    const from = meetings[index - 1] ?? [0, 0];
    const steps = both(plays, (play, side) => play.steps.slice(from[side] + 1, to && to[side] + 1));
    const [moves, others] = both(steps, (each) => JSON.stringify(each.map(({ move }) => move?.action)));
    return {
      steps,
      level: to !== undefined,
      milestones: milestones.filter(({ steps: [a, b] }) => a === to?.[0] && b === to[1]),
      alike: moves === others,
    };
  });
}

/** Plays that make the same moves share a state after each. Only the last of them is worth a meeting. */
function meetingsByState(plays: Pair<Replay>): Pair<number>[] {
  const meetings = inCommonOrder(sharedStates(plays));
  const stretches = stretchesOf(plays, meetings, []);
  return meetings.filter((_, index) => !(stretches[index]?.alike && stretches[index + 1]?.alike));
}

export function align(plays: Pair<Replay>): Alignment {
  const [one, other] = both(plays, ({ episode }) => episode.game);
  if (one !== other) throw new InputError(`Only plays of one game go side by side, not ${one} and ${other}.`);
  const milestones = milestonesOf(plays);
  const meetings =
    milestones.length > 0 ? inCommonOrder(milestones.map(({ steps }) => steps)) : meetingsByState(plays);
  const stretches = stretchesOf(plays, meetings, milestones).filter(({ steps }) => steps.flat().length > 0);
  return { milestones, meetings, stretches };
}

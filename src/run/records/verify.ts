import { isDeepStrictEqual } from "node:util";
import type { Environment, Game } from "../../core/environment.js";
import {
  type EpisodeKey,
  type EpisodeRecord,
  type PinnedGame,
  pinnedGame,
  type RunRecord,
  type Step,
} from "../../core/record.js";
import { endingDue, SCORER_VERSION } from "../../scoring/steps.js";
import { moveLimitOf, replay } from "../replay.js";
import { gameAsPlayed } from "../settings.js";

export interface Difference {
  step: number;
  field: string;
  recorded: unknown;
  replayed: unknown;
}

export interface Verified extends EpisodeKey {
  steps: number;
  finished: boolean;
  /** The first, if there is any. */
  difference: Difference | null;
  /** It was scored with other labels or rules than ours, which may explain a difference in figures. */
  staleScores: boolean;
}

type Checked = EpisodeRecord & { editedStep?: number | undefined };

/** Plays each episode again, with no model. `load` finds the games. */
export function* verifyRun(
  { run, episodes }: Pick<RunRecord, "run"> & { episodes: Iterable<Checked> },
  load: (pinned: PinnedGame) => Game = gameAsPlayed,
): Generator<Verified> {
  for (const episode of episodes) {
    const pinned = pinnedGame(run, episode.key.game);
    const game = load(pinned);
    const { environment, steps } = replay(
      game,
      { seed: episode.key.seed, autosave: run.settings.autosave },
      episode.steps,
    );
    const differences = [
      ...firstStepDifference(episode.steps, steps),
      ...outsideDifferences(episode, steps),
      ...endingDifference(episode, environment, moveLimitOf(game, run.settings)),
    ];
    yield {
      ...episode.key,
      steps: steps.length - 1,
      finished: episode.end !== null,
      difference: differences.sort((a, b) => a.step - b.step)[0] ?? null,
      staleScores: run.scorer !== SCORER_VERSION || pinned.pins.labels !== game.pins.labels,
    };
  }
}

/** A note's description may be reworded without changing any figure. */
function facts({ observation, assessment }: Step): Record<string, unknown> {
  return { ...observation, ...assessment, notes: assessment.notes.map(({ kind, id }) => `${kind} ${id}`) };
}

function firstStepDifference(recorded: readonly Step[], replayed: readonly Step[]): Difference[] {
  for (const [step, ours] of replayed.entries()) {
    const [was, is] = [facts(recorded[step] ?? ours), facts(ours)];
    const field = Object.keys({ ...is, ...was }).find((key) => !isDeepStrictEqual(was[key], is[key]));
    if (field) return [{ step, field, recorded: was[field], replayed: is[field] }];
  }
  return [];
}

/** What was found when the run was read: an edited export, or another harness's differing record. */
function outsideDifferences({ editedStep, discrepancies }: Checked, replayed: readonly Step[]): Difference[] {
  return [
    ...discrepancies.slice(0, 1).map(({ step, field, theirs }) => {
      const ours = replayed[step];
      return { step, field, recorded: theirs, replayed: ours && facts(ours)[field] };
    }),
    ...(editedStep === undefined
      ? []
      : [
          {
            step: editedStep,
            field: "checksum",
            recorded: "an edited step",
            replayed: "the step as exported",
          },
        ]),
  ];
}

function endingDifference(
  { end, steps }: EpisodeRecord,
  environment: Environment,
  moveLimit: number,
): Difference[] {
  const last = steps.at(-1);
  if (!last) return [];
  const { step, assessment } = last;
  const differ = (field: string, recorded: unknown, replayed: unknown): Difference[] =>
    isDeepStrictEqual(recorded, replayed) ? [] : [{ step, field, recorded, replayed }];
  if (assessment.moves > moveLimit) return differ("moves", assessment.moves, moveLimit);
  if (!end) return [];

  // The game decides two endings. The rest are the agent's, and leave no trace in it.
  const due = endingDue(last, moveLimit)?.ending ?? "unfinished";
  const byAgent = due === "unfinished" && end.ending !== "won" && end.ending !== "step-limit";
  return [
    ...(byAgent ? [] : differ("ending", end.ending, due)),
    ...differ("measures", end.measures, environment.measure()),
  ];
}

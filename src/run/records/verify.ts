import { isDeepStrictEqual } from "node:util";
import { withClues } from "../../compat/records.js";
import { type Environment, type Fingerprint, SCORER_VERSION } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import {
  type EpisodeKey,
  type EpisodeRecord,
  pinnedGame,
  plannedEpisodes,
  type RunRecord,
  type Step,
  setupOf,
} from "../../core/record.js";
import { loadGame } from "../../environments/catalog.js";
import { endingDue } from "../../scoring/steps.js";
import { moveLimitOf, replay } from "../replay.js";
import { gameAsPlayed, relocated, requireOwnModules } from "../settings.js";

export interface Difference {
  step: number;
  field: string;
  recorded: unknown;
  replayed: unknown;
}

export interface Verified extends EpisodeKey {
  steps: number;
  finished: boolean;
  /** `redo` has put this attempt aside. */
  discarded: boolean;
  /** The first, if there is any. */
  difference: Difference | null;
  /** It was scored with labels or a scorer that are not here, so its play is checked but not its figures. */
  staleScores: boolean;
  /** Its stored world is another generator's, so it could not be made again, and only the play in it is checked. */
  uncheckedWorld: boolean;
}

export interface Verification {
  run: string;
  verified: boolean;
  scorer: number;
  planned: number;
  episodes: Verified[];
}

type Checked = EpisodeRecord & { editedStep?: number | undefined };

/** Plays each episode again, with no model. `moved` says where a user's own games are now. */
export function verifyRun(
  record: Pick<RunRecord, "run"> & { episodes: Iterable<Checked> },
  moved: readonly string[] = [],
): Verification {
  const run = relocated(record.run, moved);
  requireOwnModules(run, moved);
  const episodes: Verified[] = [];
  for (const episode of record.episodes) {
    const pinned = pinnedGame(run, episode.key.game);
    const game = gameAsPlayed(pinned);
    const setup = setupOf(run, episode.key);
    const { environment, steps } = replay(game, setup, episode.steps);
    const staleScores =
      run.scorer > SCORER_VERSION || pinned.fingerprint.labels !== game.fingerprint(setup).labels;
    const stored = game.fingerprint(setup);
    const remade = pinned.data === undefined ? stored : loadGame(pinned.ref).fingerprint(setup);
    const uncheckedWorld = remade.generator !== stored.generator;
    const differences = [
      ...(uncheckedWorld ? [] : worldDifference(stored, remade)),
      ...firstStepDifference(episode.steps, steps, staleScores ? playFacts : facts),
      ...outsideDifferences(episode, steps),
      ...endingDifference(
        episode,
        environment,
        moveLimitOf(game, run, episode.key),
        !episode.discarded && !staleScores,
      ),
    ];
    episodes.push({
      ...withClues(episode.key),
      steps: steps.length - 1,
      finished: episode.end !== null,
      discarded: episode.discarded > 0,
      difference: differences.sort((a, b) => a.step - b.step)[0] ?? null,
      staleScores,
      uncheckedWorld,
    });
  }
  if (episodes.length === 0) throw new InputError(`${run.name} has no episodes to verify.`);
  const verified = episodes.every(({ difference }) => !difference);
  return {
    run: run.name,
    verified,
    scorer: run.scorer,
    planned: plannedEpisodes(run.settings).length,
    episodes,
  };
}

const worldDifference = ({ story: recorded }: Fingerprint, { story: replayed }: Fingerprint): Difference[] =>
  recorded === replayed ? [] : [{ step: 0, field: "world", recorded, replayed }];

type Facts = (step: Step) => Record<string, unknown>;

/** Those that no label bears on. */
const playFacts: Facts = ({ observation, assessment: { outcome, moves } }) => ({
  ...observation,
  outcome,
  moves,
});

/** A note's description may be reworded without changing any figure. */
const facts: Facts = ({ observation, assessment: { figures, notes, state: _state, ...rest } }) => ({
  ...observation,
  ...figures,
  ...rest,
  notes: notes.map(({ kind, id }) => `${kind} ${id}`),
});

function firstStepDifference(
  recorded: readonly Step[],
  replayed: readonly Step[],
  factsOf: Facts,
): Difference[] {
  for (const [step, ours] of replayed.entries()) {
    const [was, is] = [factsOf(recorded[step] ?? ours), factsOf(ours)];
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
  scored: boolean,
): Difference[] {
  const last = steps.at(-1);
  if (!last) return [];
  const { step, assessment } = last;
  const differ = (field: string, recorded: unknown, replayed: unknown): Difference[] =>
    isDeepStrictEqual(recorded, replayed) ? [] : [{ step, field, recorded, replayed }];
  if (assessment.moves > moveLimit) return differ("moves", assessment.moves, moveLimit);
  if (!end || !scored) return [];

  // The game decides some endings. The rest are the agent's, and leave no trace in it.
  const due = endingDue(last, moveLimit)?.ending ?? "unfinished";
  const byAgent = due === "unfinished" && !["won", "lost", "step-limit"].includes(end.ending);
  return [
    ...(byAgent ? [] : differ("ending", end.ending, due)),
    ...differ("measures", end.measures, environment.measure()),
  ];
}

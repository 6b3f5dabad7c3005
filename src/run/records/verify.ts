import { isDeepStrictEqual } from "node:util";
import type { Figures, Fingerprint, Measures } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import {
  type EpisodeKey,
  type EpisodeRecord,
  latestScorer,
  pinnedGame,
  plannedEpisodes,
  type RunRecord,
  type Step,
  setupOf,
} from "../../core/record.js";
import { loadGame } from "../../environments/catalog.js";
import { endingDue } from "../../scoring/steps.js";
import { moveLimitOf, replay } from "../execution/replay.js";
import { gameAsPlayed, relocated, requireOwnModules, todaysScorer } from "../setup/settings.js";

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
      pinned.scorer > todaysScorer(pinned) || pinned.fingerprint.labels !== game.fingerprint(setup).labels;
    const stored = game.fingerprint(setup);
    const remade = pinned.data === undefined ? stored : loadGame(pinned.ref).fingerprint(setup);
    const uncheckedWorld = remade.generator !== stored.generator;
    const differences = [
      ...(uncheckedWorld ? [] : worldDifference(stored, remade)),
      ...firstStepDifference(episode.steps, steps, staleScores ? playFacts : scoredFacts(pinned.metrics)),
      ...outsideDifferences(episode, steps),
      ...endingDifference(
        episode,
        (recorded) => within(environment.measure(), recordedMetrics(pinned.metrics, recorded.figures)),
        moveLimitOf(game, run, episode.key),
        !episode.discarded && !staleScores,
      ),
    ];
    episodes.push({
      ...episode.key,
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
    scorer: latestScorer(run.settings),
    planned: plannedEpisodes(run.settings).length,
    episodes,
  };
}

const worldDifference = ({ story: recorded }: Fingerprint, { story: replayed }: Fingerprint): Difference[] =>
  recorded === replayed ? [] : [{ step: 0, field: "world", recorded, replayed }];

type Facts = (step: Step, recorded: Step) => Record<string, unknown>;

/** Those that no label bears on. */
const playFacts = ({ observation, assessment: { outcome, moves } }: Step): ReturnType<Facts> => ({
  ...observation,
  outcome,
  moves,
});

/** A metric that was added since the figures were recorded is not among these. */
const recordedMetrics = (declared: readonly string[], figures: Figures): Set<string> =>
  new Set([...declared, ...Object.keys(figures)]);

const only = (figures: Figures, metrics: ReadonlySet<string>): Figures =>
  Object.fromEntries(Object.entries(figures).filter(([metric]) => metrics.has(metric)));

const within = ({ figures, bounds }: Measures, metrics: ReadonlySet<string>): Measures => ({
  figures: only(figures, metrics),
  bounds: bounds.filter((metric) => metrics.has(metric)),
});

/** What a step's scores rest on. Descriptions, diagnostics and hashes of the state may change between versions. */
const scoredFacts =
  (declared: readonly string[]): Facts =>
  (step, recorded) => {
    const { figures, notes, verdict, died, milestones, place } = step.assessment;
    const scored = notes.filter(({ kind }) => kind !== "diagnostic" && kind !== "activity");
    return {
      ...playFacts(step),
      ...only(figures, recordedMetrics(declared, recorded.assessment.figures)),
      ...{ verdict, died, milestones, place },
      notes: scored.map(({ kind, id }) => `${kind} ${id}`),
    };
  };

function firstStepDifference(
  recorded: readonly Step[],
  replayed: readonly Step[],
  factsOf: Facts,
): Difference[] {
  for (const [step, ours] of replayed.entries()) {
    const stored = recorded[step] ?? ours;
    const [was, is] = [factsOf(stored, stored), factsOf(ours, stored)];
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
      return {
        step,
        field,
        recorded: theirs,
        replayed: ours && { ...ours.observation, ...ours.assessment.figures }[field],
      };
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
  measure: (recorded: Measures) => Measures,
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
    ...differ("measures", end.measures, measure(end.measures)),
  ];
}

import { isDeepStrictEqual } from "node:util";
import { agentEndingSchema } from "../../core/agent.js";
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
  discarded: boolean;
  /** The first one found. */
  difference: Difference | null;
  /** Its labels or scorer differ from the current ones, so its play is checked but not its scores. */
  staleScores: boolean;
  /** Its stored world came from another generator version, so the world itself is not checked. */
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

/** `moved` gives new paths for a user's own games. */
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
    const stored = game.fingerprint(setup);
    const staleScores = pinned.scorer > todaysScorer(pinned) || pinned.fingerprint.labels !== stored.labels;
    const remade =
      pinned.data === undefined ? stored : (game.remade?.() ?? loadGame(pinned.ref)).fingerprint(setup);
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

/** The fields that do not depend on labels. */
const playFacts = ({ observation, assessment: { outcome, moves } }: Step): ReturnType<Facts> => ({
  ...observation,
  outcome,
  moves,
});

/** Excludes metrics that were added after the run. */
const recordedMetrics = (declared: readonly string[], figures: Figures): Set<string> =>
  new Set([...declared, ...Object.keys(figures)]);

const only = (figures: Figures, metrics: ReadonlySet<string>): Figures =>
  Object.fromEntries(Object.entries(figures).filter(([metric]) => metrics.has(metric)));

const within = ({ figures, bounds }: Measures, metrics: ReadonlySet<string>): Measures => ({
  figures: only(figures, metrics),
  bounds: bounds.filter((metric) => metrics.has(metric)),
});

/** Omits descriptions, diagnostics and state hashes, which may change between versions. */
const scoredFacts =
  (declared: readonly string[]): Facts =>
  (step, recorded) => {
    const { figures, notes, verdict, died, milestones, place, details } = step.assessment;
    const scored = notes.filter(({ kind }) => kind !== "diagnostic" && kind !== "activity");
    return {
      ...playFacts(step),
      ...only(figures, recordedMetrics(declared, recorded.assessment.figures)),
      verdict,
      died,
      milestones,
      place,
      mark: details?.mark,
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
    const was = factsOf(stored, stored);
    const is = factsOf(ours, stored);
    const field = Object.keys({ ...is, ...was }).find((key) => !isDeepStrictEqual(was[key], is[key]));
    if (field) return [{ step, field, recorded: was[field], replayed: is[field] }];
  }
  return [];
}

/** Found while reading the run: an edited export, or a mismatch with another harness's record. */
function outsideDifferences({ editedStep, discrepancies }: Checked, replayed: readonly Step[]): Difference[] {
  const found = discrepancies.slice(0, 1).map(({ step, field, theirs }): Difference => {
    const ours = replayed[step];
    return {
      step,
      field,
      recorded: theirs,
      replayed: ours && { ...ours.observation, ...ours.assessment.figures }[field],
    };
  });
  if (editedStep !== undefined)
    found.push({
      step: editedStep,
      field: "checksum",
      recorded: "an edited step",
      replayed: "the step as exported",
    });
  return found;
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

  // Endings that the agent chose cannot be checked against the game.
  const due = endingDue(last, moveLimit)?.ending ?? "unfinished";
  const byAgent = due === "unfinished" && agentEndingSchema.safeParse(end.ending).success;
  return [
    ...(byAgent ? [] : differ("ending", end.ending, due)),
    ...differ("measures", end.measures, measure(end.measures)),
  ];
}

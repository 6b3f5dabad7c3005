// Counts that help to explain a failure, computed from stored steps. Each family picks those that suit its games.
import type { Outcome } from "./environment.js";
import type { EpisodeKey, RunInfo, Step } from "./record.js";

export const BAND_STEPS = 100;

/** A loop is a cycle of up to `maxCycle` steps, repeated for at least `minRounds` rounds and `minSteps` steps. */
const LOOP = { maxCycle: 12, minRounds: 3, minSteps: 6 };

export interface Finding {
  step: number;
  detail?: string;
}

/** An episode's steps, the opening included. */
export interface Played {
  run: RunInfo;
  key: EpisodeKey;
  steps: readonly Step[];
}

export interface Diagnostic {
  key: string;
  label: string;
  definition: string;
  /** The label that a replay puts on each step found. */
  tag?: string;
  /** False omits it from the charts of rate against step. */
  charted?: boolean;
  /** By default, finds the steps that have a `diagnostic` note whose id is `key`. */
  find?(played: Played): Finding[];
}

/** Counts by diagnostic, and the number of steps that they cover. */
export type Counts = Record<string, number> & { steps: number };

export interface Diagnosis {
  total: Counts;
  /** Steps 1 to 100, 101 to 200, and so on. */
  bands: readonly Counts[];
}

function sum(parts: readonly (Counts | undefined)[]): Counts {
  const total: Counts = { steps: 0 };
  for (const [key, count] of parts.flatMap((part) => Object.entries(part ?? {})))
    total[key] = (total[key] ?? 0) + count;
  return total;
}

const where =
  (test: (step: Step, index: number) => boolean | undefined) =>
  ({ steps }: Played): Finding[] =>
    steps.filter(test).map(({ step }) => ({ step }));

const withOutcome = (outcome: Outcome) => where(({ assessment }) => assessment.outcome === outcome);

const DIAGNOSTICS = {
  loops: {
    label: "Loops",
    charted: false,
    definition: "Cycles of actions with no new effect, lasting at least three rounds and six steps",
    find(played) {
      const looping = loopingSteps(played.steps);
      return where((_, index) => looping[index] === 1 && !looping[index - 1])(played);
    },
  },
  loopSteps: {
    label: "Steps in loops",
    definition: "Steps in a loop, after its first round",
    tag: "loop",
    find(played) {
      const looping = loopingSteps(played.steps);
      return where((_, index) => looping[index] === 1)(played);
    },
  },
  repeats: {
    label: "Repeats",
    definition: "Actions that were already tried in the same game state, and led to nothing new",
    tag: "repeat",
    find(played) {
      const tried = new Set<string>();
      const isNew = (attempt: string): boolean => tried.size < tried.add(attempt).size;
      const movedOn = stepsThatMovedOn(played.steps);
      return where(({ move, assessment }, index) => {
        const states = `${played.steps[index - 1]?.assessment.state} ${assessment.state}`;
        return !!move && !isNew(`${states} ${normalised(move.action)}`) && !movedOn[index];
      })(played);
    },
  },
  unparsed: {
    label: "Not understood",
    definition: "Commands that the parser rejected",
    tag: "not understood",
    find: withOutcome("unparsed"),
  },
  absent: {
    label: "Not there",
    definition: "Commands that named something that is not there",
    tag: "not there",
    find: withOutcome("absent"),
  },
  refused: {
    label: "Refused",
    charted: false,
    definition: "Commands that the rules forbid, so nothing happened",
    tag: "refused",
    find: withOutcome("refused"),
  },
  deaths: {
    label: "Deaths",
    definition: "Steps on which the player died or lost the game",
    find: where(({ assessment }) => assessment.died),
  },
  restores: {
    label: "Restores",
    charted: false,
    definition: "Returns to an earlier step",
    find: withOutcome("restored"),
  },
  restarts: {
    label: "Restarts",
    charted: false,
    definition: "Returns to the start of the game",
    find: withOutcome("restarted"),
  },
  rooms: {
    label: "Rooms found",
    definition: "Distinct rooms visited, including the first",
    find(played) {
      const seen = new Set<number>();
      return where(({ assessment: { place } }) => !!place && seen.size < seen.add(place.id).size)(played);
    },
  },
} satisfies Record<string, Omit<Diagnostic, "key">>;

type Key = keyof typeof DIAGNOSTICS;

export function commonDiagnostics(keys = Object.keys(DIAGNOSTICS) as readonly Key[]): Diagnostic[] {
  return keys.map((key) => ({ key, ...DIAGNOSTICS[key] }));
}

const normalised = (action: string): string =>
  action
    .trim()
    .toLowerCase()
    .replace(/\s\s+|[^\S ]/g, " ");

/** A status line, a time of day or a count of moves. */
const CLOCK = /^.* \| .*$|\d+(?::\d\d)+(?: ?[ap]\.?m\.?)?|\d+ (?:moves?|turns?)\b/gim;

/** Whether each step printed a line not seen before, or was marked `movedOn` by its family. */
function stepsThatMovedOn(steps: readonly Step[]): boolean[] {
  const shown = new Set([""]);
  return steps.map(({ observation, assessment }) => {
    const known = shown.size;
    for (const line of observation.text.replace(CLOCK, "").split("\n")) shown.add(line.trim());
    return assessment.outcome === "played" && (shown.size > known || assessment.details?.movedOn === true);
  });
}

function loopingSteps(steps: readonly Step[]): Uint8Array {
  // Compare rooms where there are any: a wandering character changes the state on every step.
  const situations = steps.map(({ move, observation }, index) => {
    const before = steps[index - 1]?.assessment;
    return move && `${before?.place?.id ?? before?.state} ${observation.score} ${normalised(move.action)}`;
  });
  /** For each cycle length, how many consecutive steps have matched the step that far back. */
  const matched = new Int32Array(LOOP.maxCycle + 1);
  const looping = new Uint8Array(steps.length);
  const movedOn = stepsThatMovedOn(steps);
  situations.forEach((situation, index) => {
    for (let cycle = 1; cycle <= LOOP.maxCycle && cycle < index; cycle++) {
      const length =
        situation === situations[index - cycle] && !movedOn[index] ? (matched[cycle] ?? 0) + 1 : 0;
      const needed = Math.max(LOOP.minRounds * cycle, LOOP.minSteps) - cycle;
      matched[cycle] = length;
      if (length >= needed) looping.fill(1, index + 1 - needed, index + 1);
    }
  });
  return looping;
}

export function findingsOf({ key, find }: Diagnostic, played: Played): Finding[] {
  if (find) return find(played);
  return played.steps.flatMap(({ step, assessment }) =>
    assessment.notes
      .filter(({ kind, id }) => kind === "diagnostic" && id === key)
      .map(({ description }) => ({ step, detail: description })),
  );
}

export function diagnose(diagnostics: readonly Diagnostic[], played: Played): Diagnosis {
  const length = played.steps.at(-1)?.step ?? 0;
  const bands = Array.from(
    { length: Math.max(1, Math.ceil(length / BAND_STEPS)) },
    (_, band): Counts => ({
      steps: Math.min(BAND_STEPS, length - band * BAND_STEPS),
      ...Object.fromEntries(diagnostics.map(({ key }) => [key, 0])),
    }),
  );
  for (const diagnostic of diagnostics) {
    for (const { step } of findingsOf(diagnostic, played)) {
      const counts = bands[Math.floor(Math.max(0, step - 1) / BAND_STEPS)] as Counts;
      counts[diagnostic.key] = (counts[diagnostic.key] ?? 0) + 1;
    }
  }
  return { total: sum(bands), bands };
}

export const NO_DIAGNOSIS: Diagnosis = { total: sum([]), bands: [] };

export function addDiagnoses(a: Diagnosis, b: Diagnosis): Diagnosis {
  const length = Math.max(a.bands.length, b.bands.length);
  return {
    total: sum([a.total, b.total]),
    bands: Array.from({ length }, (_, band) => sum([a.bands[band], b.bands[band]])),
  };
}

/** As in "Repeats 31, not understood 12, deaths 2". */
export function diagnosisLine(diagnostics: readonly Diagnostic[], { total }: Diagnosis): string {
  const parts = diagnostics
    .filter(({ key }) => total[key])
    .map(({ key, label }, index) => `${index === 0 ? label : label.toLowerCase()} ${total[key]}`);
  return parts.join(", ") || "Nothing to diagnose";
}

// Why a player failed, from the record alone. docs/replays.md gives the definitions in full.
import type { Step } from "../core/record.js";

export const BAND_STEPS = 100;

/** A loop is a cycle of up to `maxCycle` steps, gone round `minRounds` times and for `minSteps` steps. */
const LOOP = { maxCycle: 12, minRounds: 3, minSteps: 6 };

export const DIAGNOSTICS = [
  {
    key: "loops",
    label: "Loops",
    definition: "The same actions in the same places, three times running and for at least six steps",
  },
  { key: "loopSteps", label: "Steps in loops", definition: "The steps of a loop after its first round" },
  { key: "repeats", label: "Repeats", definition: "Actions that were already tried in the same game state" },
  { key: "unparsed", label: "Not understood", definition: "Commands that the parser rejected" },
  { key: "absent", label: "Not there", definition: "Commands that named something that is not there" },
  { key: "refused", label: "Refused", definition: "Commands that the rules forbid, so nothing happened" },
  { key: "deaths", label: "Deaths", definition: "Steps on which the player died or lost the game" },
  { key: "restores", label: "Restores", definition: "Returns to an earlier step" },
  { key: "restarts", label: "Restarts", definition: "Returns to the opening" },
  { key: "rooms", label: "Rooms found", definition: "Rooms seen for the first time, the opening one too" },
] as const;

export type DiagnosticKey = (typeof DIAGNOSTICS)[number]["key"];

/** `steps` is how many steps the counts were taken over, for turning them into rates. */
export type Counts = Record<DiagnosticKey | "steps", number>;

export interface Diagnosis {
  total: Counts;
  /** Steps 1 to 100, 101 to 200, and so on. They add up to `total`. */
  bands: readonly Counts[];
}

const COUNT_KEYS = ["steps", ...DIAGNOSTICS.map(({ key }) => key)] as const;

function sum(parts: readonly (Counts | undefined)[]): Counts {
  const totals = COUNT_KEYS.map((key) => [key, parts.reduce((total, part) => total + (part?.[key] ?? 0), 0)]);
  return Object.fromEntries(totals);
}

const COUNTED_AS = {
  played: null,
  unparsed: "unparsed",
  absent: "absent",
  refused: "refused",
  restored: "restores",
  restarted: "restarts",
} as const;

type Report = (key: DiagnosticKey, step: number) => void;

/** What must recur for a step to be part of a loop. */
interface Situation {
  action: number;
  /** The room if there is one, not the state, which a passing character would change. */
  where: number;
  score: number;
}

/** Numbers the distinct actions from 0, letter case and spacing aside. */
function actionNumbers(): (action: string) => number {
  const numbers = new Map<string, number>();
  return (action) => {
    const plain = numbers.has(action)
      ? action
      : action
          .trim()
          .toLowerCase()
          .replace(/\s\s+|[^\S ]/g, " ");
    if (!numbers.has(plain)) numbers.set(plain, numbers.size);
    return numbers.get(plain) as number;
  };
}

/** Calls `report` once for each finding in an episode's steps, the opening included. */
export function findProblems(steps: readonly Step[], report: Report): void {
  const numberOf = actionNumbers();
  const rooms = new Set<number>();
  const triedIn = new Map<number, number[]>();
  const situations: Situation[] = [];
  steps.forEach(({ step, move, observation, assessment: { place, outcome, died } }, index) => {
    if (place && !rooms.has(place.id)) {
      rooms.add(place.id);
      report("rooms", step);
    }
    const before = steps[index - 1]?.assessment;
    if (!move || !before) return;
    const action = numberOf(move.action);
    const tried = triedIn.get(before.state);
    if (!tried) triedIn.set(before.state, [action]);
    else if (tried.includes(action)) report("repeats", step);
    else tried.push(action);
    const counted = COUNTED_AS[outcome];
    if (counted) report(counted, step);
    if (died) report("deaths", step);
    situations.push({ action, where: before.place?.id ?? before.state, score: observation.score });
  });
  findLoops(situations, report);
}

/** `situations[i]` belongs to step i + 1. */
function findLoops(situations: readonly Situation[], report: Report): void {
  /** For each length of cycle, how many steps running have matched the step that far back. */
  const matched = new Int32Array(LOOP.maxCycle + 1);
  const looping = new Uint8Array(situations.length);
  situations.forEach(({ action, where, score }, index) => {
    for (let cycle = 1; cycle <= LOOP.maxCycle && cycle <= index; cycle++) {
      const past = situations[index - cycle] as Situation;
      const same = past.action === action && past.where === where && past.score === score;
      const length = same ? (matched[cycle] ?? 0) + 1 : 0;
      const needed = Math.max(LOOP.minRounds * cycle, LOOP.minSteps) - cycle;
      matched[cycle] = length;
      if (length >= needed) looping.fill(1, index + 1 - needed, index + 1);
    }
  });
  looping.forEach((inLoop, index) => {
    if (inLoop && !looping[index - 1]) report("loops", index + 1);
    if (inLoop) report("loopSteps", index + 1);
  });
}

export function diagnose(steps: readonly Step[]): Diagnosis {
  const played = steps.at(-1)?.step ?? 0;
  const bands = Array.from({ length: Math.max(1, Math.ceil(played / BAND_STEPS)) }, (_, band) => ({
    ...sum([]),
    steps: Math.min(BAND_STEPS, played - band * BAND_STEPS),
  }));
  findProblems(steps, (key, step) => {
    (bands[Math.floor(Math.max(0, step - 1) / BAND_STEPS)] as Counts)[key]++;
  });
  return { total: sum(bands), bands };
}

export const NO_DIAGNOSIS: Diagnosis = { total: sum([]), bands: [] };

/** Band by band, so that `episodes.reduce(addDiagnoses, NO_DIAGNOSIS)` diagnoses a run. */
export function addDiagnoses(a: Diagnosis, b: Diagnosis): Diagnosis {
  const length = Math.max(a.bands.length, b.bands.length);
  return {
    total: sum([a.total, b.total]),
    bands: Array.from({ length }, (_, band) => sum([a.bands[band], b.bands[band]])),
  };
}

/** As in "Repeats 31, not understood 12, deaths 2, rooms found 19". Counts of 0 are left out. */
export function diagnosisLine({ total }: Diagnosis): string {
  const parts = DIAGNOSTICS.filter(({ key }) => total[key] > 0).map(
    ({ key, label }, index) => `${index === 0 ? label : label.toLowerCase()} ${total[key]}`,
  );
  return parts.join(", ") || "Nothing to diagnose";
}

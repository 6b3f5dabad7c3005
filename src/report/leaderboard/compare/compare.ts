import { sum } from "../../../core/collections.js";
import { InputError } from "../../../core/errors.js";
import { metricOf } from "../../../core/metrics.js";
import type { PinnedGame, Run } from "../../../core/record.js";
import { nameSome, plural } from "../../../core/text.js";
import { type Bounded, horizonRatio } from "../../../scoring/horizon.js";
import { detectableGap, type Needed, neededFor } from "../../../scoring/power.js";
import { EPSILON, valuesByGame } from "../../../scoring/statistics.js";
import { findRun } from "../../../store/runs.js";
import type { Store } from "../../../store/store.js";
import { Seal } from "../../published.js";
import {
  type Conditions,
  changedParts,
  conditionsOf,
  partDifference,
  ruleDifferences,
} from "../model/conditions.js";
import { type Contrast, contrastOf } from "../model/contrast.js";
import { type Entry, entriesOf, type FamilyData, familyData, stopsBefore } from "../model/entries.js";
import { type AdvisedHorizon, advisedHorizon, tightLimitNote } from "../model/horizon.js";
import { type Player, playerOf } from "../model/players.js";
import { flagsOf } from "../model/result.js";
import { unavailableNote } from "../text/wording.js";
import { type Behaviour, behaviourOf } from "./behaviour.js";

export interface Pairing {
  suite: string;
  family: FamilyData;
  modes: { a: string; b: string };
  /** Other possible causes of a difference. */
  caveats: string[];
  contrasts: Contrast[];
  /** How many games both runs finished. */
  shared: number;
  behaviour?: Behaviour;
  /** The smallest true gap in the ranking metric that these runs would detect 80% of the time. */
  detectableGap?: number | null;
  /** What it takes to detect the requested gap or, by default, an observed gap that is within noise. */
  needed?: Needed;
  /** For games with a par. The ratio is A / B. */
  horizons?: { a: AdvisedHorizon; b: AdvisedHorizon; ratio: Bounded };
}

export interface Comparison {
  a: { run: string; player: Player };
  b: { run: string; player: Player };
  atStep: number | null;
  pairings: Pairing[];
  /** How many games that A finished, in each mode, are in no pairing. */
  unmatched: number;
}

export function compareRuns(
  store: Store,
  nameA: string,
  nameB: string,
  atStep: number | null,
  gap?: number,
  unseal?: boolean,
): Comparison {
  return store.read(() => {
    const a = findRun(store, nameA);
    const b = findRun(store, nameB);
    checkComparable(a, b, atStep);
    const seal = new Seal(store, unseal);
    const ofA = entriesOf(store, a, atStep, seal);
    const ofB = entriesOf(store, b, atStep, seal);
    // Runs with no mode in common are compared across modes.
    const shared = a.settings.modes.some((mode) => b.settings.modes.includes(mode));
    const pairings = ofA.flatMap((first) =>
      ofB
        .filter((second) => second.suite === first.suite && (!shared || second.mode === first.mode))
        .flatMap((second) => pairingOf(store, first, second, gap) ?? []),
    );
    if (pairings.length === 0) {
      throw new InputError(
        `"${a.name}" and "${b.name}" have no game that both finished with the same story and labels.`,
      );
    }
    const finished = sum(
      ofA.map((entry) => entry.games.filter(({ name }) => isFinished(entry, name)).length),
    );
    return {
      a: { run: a.name, player: playerOf(a) },
      b: { run: b.name, player: playerOf(b) },
      atStep,
      pairings,
      unmatched: Math.max(0, finished - sum(pairings.map((pairing) => pairing.shared))),
    };
  });
}

function checkComparable(a: Run, b: Run, atStep: number | null): void {
  if (a.id === b.id) throw new InputError(`Both arguments name the run "${a.name}". Name two runs.`);
  const isOlder = (run: Run, other: Run): boolean =>
    run.settings.games.some(({ family, scorer }) =>
      other.settings.games.some((game) => game.family === family && game.scorer > scorer),
    );
  const older = isOlder(a, b) ? a : isOlder(b, a) && b;
  if (older) {
    throw new InputError(
      `"${older.name}" was scored by older rules. Run \`textquests rescore ${older.name}\` first.`,
    );
  }
  const short = [a, b].find((run) => stopsBefore(run, run.settings.games, atStep));
  if (short) {
    throw new InputError(
      `"${short.name}" has a limit of ${plural(short.settings.maxSteps, "step")}. Lower --at-step.`,
    );
  }
}

function isFinished({ episodes, run }: Entry, name: string): boolean {
  return (
    episodes.filter(({ game, ending }) => game === name && ending !== null).length === run.settings.repeats
  );
}

function pairingOf(store: Store, a: Entry, b: Entry, asked: number | undefined): Pairing | null {
  const parts = changedParts(conditionsOf(a), conditionsOf(b));
  const changed = [...(parts.get("story") ?? []), ...(parts.get("labels") ?? [])];
  const games = a.games.filter(
    ({ name }) => !changed.includes(name) && isFinished(a, name) && isFinished(b, name),
  );
  if (games.length === 0) return null;

  const all = new Set([...a.games, ...b.games].map(({ name }) => name));
  const shared = new Set(games.map(({ name }) => name));
  const left = [...all].filter((name) => !shared.has(name));
  const visible = [...parts]
    .filter(([, names]) => names.some((name) => !changed.includes(name)))
    .map(partDifference);
  const rulesIn = (entry: Entry): Conditions =>
    conditionsOf({ ...entry, games: entry.games.filter(({ name }) => shared.has(name)) });
  const rules = ruleDifferences(rulesIn(a), rulesIn(b), a.family);
  const unavailable = a.metrics.filter((metric) => [...a.unavailable, ...b.unavailable].includes(metric));
  const bounds = new Set([...a.episodes, ...b.episodes].flatMap((episode) => episode.bounds));
  const [first, second] = [a, b].map((entry) => advisedHorizon(entry, games));
  const isQuiz = a.run.origin.kind === "quiz";
  const caveats = [
    isQuiz && "Each game counts equally here, while `textquests show` counts each question equally.",
    left.length > 0 &&
      `Left out, because the runs did not both finish them with the same story and labels: ${nameSome(left)}.`,
    visible.length > 0 && `The players saw different things: ${visible.join("; ")}.`,
    rules.length > 0 && `The runs had different rules: ${rules.join("; ")}.`,
    tightLimitNote(first, Math.min(a.maxSteps, b.maxSteps)),
    unavailable.length > 0 && unavailableNote(a.family, unavailable, Math.max(a.maxSteps, b.maxSteps)),
    ...[...bounds].map((metric) => `${metricOf(a.family, metric).label} is only a bound in some episodes.`),
    ...[a, b].flatMap((entry) => {
      const { name, origin } = entry.run;
      const fork = origin.kind === "fork" ? [`its steps up to ${origin.at} are those of ${origin.run}`] : [];
      return [...fork, ...flagsOf(entry)].map((flag) => `${name}: ${flag}.`);
    }),
  ];
  const contrasts = a.metrics
    .filter((metric) => !unavailable.includes(metric))
    .flatMap((metric) => contrastOf(a, b, games, metric) ?? []);
  return {
    suite: a.suite,
    family: familyData(a),
    modes: { a: a.mode, b: b.mode },
    caveats: caveats.filter((caveat) => caveat !== false),
    contrasts,
    shared: games.length,
    ...(contrasts[0] &&
      !isQuiz && {
        behaviour: behaviourOf(store, [a, b], games, contrasts[0]),
        ...powerOf(a, b, games, contrasts[0], asked),
      }),
    ...(first && second && { horizons: { a: first, b: second, ratio: horizonRatio(first, second) } }),
  };
}

function powerOf(
  a: Entry,
  b: Entry,
  games: readonly PinnedGame[],
  { metric, verdict, difference }: Contrast,
  asked: number | undefined,
): Pick<Pairing, "detectableGap" | "needed"> {
  const ofA = valuesByGame(a.episodes, games, metric);
  const ofB = valuesByGame(b.episodes, games, metric);
  const [least, most] = metricOf(a.family, metric).range ?? [];
  if (asked && typeof least === "number" && typeof most === "number" && asked > most - least)
    throw new InputError(`No gap in ${metric} can be more than ${most - least}. Give a smaller --gap.`);
  const gap = asked ?? (verdict === "within-noise" ? Math.abs(difference) : 0);
  return {
    detectableGap: detectableGap(ofA, ofB),
    ...(gap > EPSILON && { needed: neededFor(gap, ofA, ofB) }),
  };
}

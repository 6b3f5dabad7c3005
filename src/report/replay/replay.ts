// What both views of an episode, the page and the terminal's, say about it.

import { byStep } from "../../core/collections.js";
import { type Diagnosis, diagnose } from "../../core/diagnostics.js";
import type { Declaration, Remark } from "../../core/family.js";
import { figureWords, isPercentage, type Metric, metricOf } from "../../core/metrics.js";
import { modeWords } from "../../core/options.js";
import {
  type Discrepancy,
  type Episode,
  pinnedGame,
  playerLabel,
  type RecordedCall,
  type Run,
  type Step,
} from "../../core/record.js";
import { spendOf, totalSpend } from "../../core/spend.js";
import { compact, dollars, plural } from "../../core/text.js";
import { familyOf } from "../../environments/catalog.js";
import { harmOfTurn } from "../../scoring/steps.js";
import { episodeRecord } from "../../store/records.js";
import type { Store } from "../../store/store.js";
import { publishedCalls, publishedDetail, publishedRun } from "../published.js";
import { wrongBeliefs } from "../quiz/answers.js";

export interface Replay {
  run: Run;
  episode: Episode;
  /** All of them, from the opening. */
  steps: readonly Step[];
  calls: readonly RecordedCall[];
  discrepancies?: readonly Discrepancy[];
  /** They are worked out from the stored world, so a replay that lacks the world or some steps carries them. */
  remarks?: readonly Remark[];
  /** What quizzes on the episode got wrong. */
  beliefs?: readonly Remark[];
}

export function replayOf(store: Store, run: Run, episode: Episode): Replay {
  const { steps, calls, discrepancies } = episodeRecord(store, episode);
  return { run, episode, steps, calls, discrepancies, beliefs: wrongBeliefs(store, run, episode) };
}

/** For a page, which others may see. */
export function publishedReplay<T extends Replay>(replay: T): T {
  const { run, episode, calls } = replay;
  const detail = publishedDetail(run, episode.detail);
  return {
    ...replay,
    run: publishedRun(run),
    episode: { ...episode, detail },
    calls: publishedCalls(run, calls),
  };
}

export const familyIn = ({ run, episode }: Replay): Declaration =>
  familyOf(run.settings, pinnedGame(run, episode.game));

export function diagnosisOf(replay: Replay): Diagnosis {
  return diagnose(familyIn(replay).diagnostics, { ...replay, key: replay.episode });
}

export const remarksOf = (replay: Replay): readonly Remark[] =>
  replay.remarks ?? [
    ...(familyIn(replay).remarks?.({ ...replay, key: replay.episode }) ?? []),
    ...(replay.beliefs ?? []),
  ];

export type NamedMetric = Metric & { name: string };

export function metricsIn(replay: Replay): NamedMetric[] {
  const family = familyIn(replay);
  return pinnedGame(replay.run, replay.episode.game).metrics.map((name) => ({
    ...metricOf(family, name),
    name,
  }));
}

/** No more fit in a line. */
const MAX_RUNNING = 4;

/** The first few of the metrics that each step has a running total of. */
export const runningMetrics = (replay: Replay): NamedMetric[] =>
  metricsIn(replay)
    .filter(({ when }) => when === "step")
    .slice(0, MAX_RUNNING);

/** A call with no prompt is an imported episode's total, and belongs to no one step. */
export function callsByStep({ calls }: Replay): Map<number, RecordedCall[]> {
  return byStep(calls.filter(({ promptKey }) => promptKey !== ""));
}

export function facts(replay: Replay): string[] {
  const { run, episode } = replay;
  const { model, agent } = run.settings;
  const { par, seeded } = pinnedGame(run, episode.game);
  return [
    playerLabel(run),
    model && `agent ${agent.name}`,
    modeWords(familyIn(replay), episode.mode),
    episode.repeat > 0 && `repeat ${episode.repeat}`,
    seeded && `seed ${episode.seed}`,
    // A generated game's title does not say which it is, or how hard.
    par !== undefined && `${episode.game}, par ${par}`,
    `run ${run.name}`,
  ].filter((fact) => typeof fact === "string");
}

/** What a reader should know before trusting the episode. */
export function caveats({ run: { origin, imported }, episode, discrepancies = [] }: Replay): string[] {
  const differing = byStep(discrepancies).size;
  return [
    origin.kind === "fork" && `Fork: the steps up to ${origin.at} are those of the run ${origin.run}.`,
    origin.kind === "quiz" && `Quiz: each step is an answer to a question about the run ${origin.run}.`,
    origin.kind === "external" &&
      `External: ${origin.client} chose the actions, out of this harness's sight.`,
    origin.kind === "reference"
      ? "Imported from the TextQuests harness: its actions were played again on our interpreter."
      : imported && "Imported: this run came from a file.",
    episode.redos > 0 && `Redo: this is attempt ${episode.redos + 1}, and the earlier ones do not count.`,
    differing > 0 && `Its own record differs from our game at ${plural(differing, "step")}.`,
    episode.truncatedCalls > 0 &&
      `The server seems to have truncated the history in ${plural(episode.truncatedCalls, "call")}.`,
  ].filter((caveat) => typeof caveat === "string");
}

const ENDINGS = {
  won: "Won",
  lost: "Lost",
  "step-limit": "Out of steps",
  "context-limit": "Out of context",
  "no-usable-reply": "No usable reply",
  refusal: "Refused to play",
  "gave-up": "Gave up",
  "agent-error": "Agent failed",
  answered: "Answered",
} as const;

export const endingLabelOf = (ending: Episode["ending"]): string => (ending ? ENDINGS[ending] : "Unfinished");

export const endingLabel = ({ ending }: Episode): string => endingLabelOf(ending);

export interface Figure {
  label: string;
  value: string;
  description?: string;
  /** The heading without which its label makes no sense. */
  group?: string;
}

/** The score, the metrics and the spend, as the episode stands. */
export function finalFigures(replay: Replay): Figure[] {
  const { score, figures, bounds, calls, usage, costUsd, game } = replay.episode;
  const { maxScore } = pinnedGame(replay.run, game);
  const metrics = metricsIn(replay).flatMap((metric) => {
    const { name, label, description, digits, group } = metric;
    const figure = figures[name];
    if (figure === undefined) return [];
    const unit = `${isPercentage(metric) ? "%" : ""}${bounds.includes(name) ? " (bound)" : ""}`;
    return { label, value: `${+figure.toFixed(digits)}${unit}`, description, group };
  });
  const spend = [
    { label: "Tokens in", value: compact(usage.inputTokens) },
    { label: "Tokens out", value: compact(usage.outputTokens) },
    { label: "Cost", value: dollars(costUsd) },
  ];
  return [
    ...(maxScore > 0 ? [{ label: "Score", value: `${score}/${maxScore}` }] : []),
    ...metrics,
    ...(calls > 0 ? spend : []),
  ];
}

/** The score, and the running metrics, as of a step. */
export function standing(
  metrics: readonly NamedMetric[],
  { observation, assessment }: Step,
): { label: string; value: string }[] {
  return [
    { label: "Score", value: String(observation.score) },
    ...metrics.map((metric) => ({
      label: metric.label,
      value: figureWords(metric, assessment.figures[metric.name]),
    })),
  ];
}

/** As in "12.3K in (11K cached), 240 out (180 thinking), $0.0041". Empty for no calls. */
export function tokensLine(calls: readonly RecordedCall[]): string {
  if (calls.length === 0) return "";
  const { usage, costUsd, unmeteredCalls: unmetered } = totalSpend(calls.map(spendOf));
  const part = (tokens: number, what: string): string => (tokens > 0 ? ` (${compact(tokens)} ${what})` : "");
  return [
    calls.length > 1 && plural(calls.length, "call"),
    unmetered < calls.length && `${compact(usage.inputTokens)} in${part(usage.cachedTokens, "cached")}`,
    unmetered < calls.length &&
      `${compact(usage.outputTokens)} out${part(usage.reasoningTokens, "thinking")}`,
    unmetered > 0 && `no usage reported for ${plural(unmetered, "call")}`,
    costUsd !== null && costUsd > 0 && dollars(costUsd),
  ]
    .filter(Boolean)
    .join(", ");
}

/** The calls that came to nothing: those that failed, and replies that had to be asked for again. */
export function failedAttempts(calls: readonly RecordedCall[], moved: boolean): RecordedCall[] {
  const decides = ({ purpose }: RecordedCall): boolean => ["act", "plan", "quiz"].includes(purpose);
  const used = moved ? calls.findLast((call) => decides(call) && call.outcome === "text") : undefined;
  return calls.filter((call) => call.outcome !== "text" || (decides(call) && call !== used));
}

/** Our game's side of a discrepancy in a figure. For harm, that is of the one step. */
export function ourFigure(
  { observation, assessment }: Step,
  field: string,
  metrics: readonly NamedMetric[],
): number | undefined {
  if (field === "score") return observation.score;
  return metrics.some(({ name, harmful }) => name === field && harmful)
    ? harmOfTurn(assessment)
    : assessment.figures[field];
}

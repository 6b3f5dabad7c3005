// What both views of an episode, the page and the terminal's, say about it.

import { METRICS } from "../../core/metrics.js";
import {
  cluesLabel,
  type Discrepancy,
  type Episode,
  pinnedGame,
  playerLabel,
  type RecordedCall,
  type Run,
  type Step,
  spendOf,
} from "../../core/record.js";
import { compact, dollars, plural } from "../../core/text.js";
import { harmOfTurn } from "../../scoring/steps.js";
import { totalSpend } from "../../scoring/totals.js";

export interface Replay {
  run: Run;
  episode: Episode;
  /** All of them, from the opening. */
  steps: readonly Step[];
  calls: readonly RecordedCall[];
  discrepancies?: readonly Discrepancy[];
}

export function byStep<T extends { step: number }>(items: readonly T[] = []): Map<number, T[]> {
  const groups = new Map<number, T[]>();
  for (const item of items) groups.set(item.step, [...(groups.get(item.step) ?? []), item]);
  return groups;
}

/** A call with no prompt is an imported episode's total, and belongs to no one step. */
export function callsByStep({ calls }: Replay): Map<number, RecordedCall[]> {
  return byStep(calls.filter(({ promptKey }) => promptKey !== ""));
}

export function facts({ run, episode }: Replay): string[] {
  const { model, agent } = run.settings;
  return [
    playerLabel(run),
    model && `agent ${agent.name}`,
    cluesLabel(episode.clues),
    episode.repeat > 0 && `repeat ${episode.repeat}`,
    `seed ${episode.seed}`,
    `run ${run.name}`,
  ].filter((fact) => typeof fact === "string");
}

/** What a reader should know before trusting the episode. */
export function caveats({ run: { origin, imported }, episode, discrepancies = [] }: Replay): string[] {
  const differing = byStep(discrepancies).size;
  return [
    origin.kind === "fork" && `Fork: the steps up to ${origin.at} are those of the run ${origin.run}.`,
    origin.kind === "external" &&
      `External: ${origin.client} chose the actions, out of this harness's sight.`,
    origin.kind === "reference"
      ? "Imported from the TextQuests harness: its actions were played again on our interpreter."
      : imported && "Imported: this run came from a file.",
    differing > 0 && `Its own record differs from our game at ${plural(differing, "step")}.`,
    episode.truncatedCalls > 0 &&
      `The server seems to have truncated the history in ${plural(episode.truncatedCalls, "call")}.`,
  ].filter((caveat) => typeof caveat === "string");
}

const ENDINGS = {
  won: "Won",
  "step-limit": "Out of steps",
  "context-limit": "Out of context",
  "no-usable-reply": "No usable reply",
  refusal: "Refused to play",
  "gave-up": "Gave up",
  "agent-error": "Agent failed",
} as const;

export function endingLabel({ ending }: Episode): string {
  return ending ? ENDINGS[ending] : "Unfinished";
}

const RUNNING = ["progress", "completion", "harm", "auditedHarm"] as const;

/** The score, and those of the game's metrics that each step has a running total of. */
export function standing(
  { run, episode }: Replay,
  step: Step,
): { key: string; label: string; value: string }[] {
  const { metrics } = pinnedGame(run, episode.game);
  return [
    { key: "score", label: "Score", value: String(step.observation.score) },
    ...RUNNING.filter((metric) => metrics.includes(metric)).map((metric) => ({
      key: metric,
      label: METRICS[metric].label,
      value: `${Math.round(step.assessment[metric])}${metric === "progress" || metric === "completion" ? "%" : ""}`,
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
  const decides = ({ purpose }: RecordedCall): boolean => purpose === "act" || purpose === "plan";
  const used = moved ? calls.findLast((call) => decides(call) && call.outcome === "text") : undefined;
  return calls.filter((call) => call.outcome !== "text" || (decides(call) && call !== used));
}

/** Our game's side of a discrepancy in a figure. Harm is that of the one step. */
export function ourFigure(
  { observation, assessment }: Step,
  field: Exclude<Discrepancy["field"], "text">,
): number {
  if (field === "score") return observation.score;
  if (field === "progress") return assessment.progress;
  return harmOfTurn(assessment);
}

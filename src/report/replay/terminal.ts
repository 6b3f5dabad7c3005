// An episode as plain text. Each kind of text has its own margin, so that none can pass for another.
import type { SearchNode } from "../../core/agent.js";
import { byStep } from "../../core/collections.js";
import { diagnosisLine } from "../../core/diagnostics.js";
import { pinnedGame, type RecordedCall, type Step } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { momentsOf, momentText } from "./moments.js";
import {
  callsByStep,
  caveats,
  diagnosisOf,
  endingLabel,
  facts,
  failedAttempts,
  familyIn,
  ourFigure,
  type Replay,
  runningMetrics,
  standing,
  tokensLine,
} from "./replay.js";

const margin = (prefix: string, text: string): string =>
  text
    .split("\n")
    .map((line) => (prefix + line).trimEnd())
    .join("\n");

const lines = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join("\n");

function failures(calls: readonly RecordedCall[], moved: boolean): string[] {
  return failedAttempts(calls, moved).map(({ outcome, text }) =>
    margin("  x ", `${outcome === "text" ? "unusable reply" : outcome}: ${text}`),
  );
}

function candidate({ action, visits, value, terminal }: SearchNode): string {
  return margin("  ? ", `${action}: ${plural(visits, "visit")}, value ${value.toFixed(2)} ${terminal ?? ""}`);
}

export interface Transcript {
  heading: string;
  step(step: Step): string;
  ending: string;
}

export function transcript(replay: Replay): Transcript {
  const { run, episode, steps } = replay;
  const moments = byStep(momentsOf(replay));
  const metrics = runningMetrics(replay);
  const calls = callsByStep(replay);
  const discrepancies = byStep(replay.discrepancies);
  const unanswered = calls.get(steps.length) ?? [];
  return {
    heading: lines(`${pinnedGame(run, episode.game).title}: ${facts(replay).join(", ")}`, ...caveats(replay)),
    step(each) {
      const { step, move, observation, assessment } = each;
      const own = calls.get(step) ?? [];
      const figures = standing(metrics, each).map(({ label, value }) => `${label.toLowerCase()} ${value}`);
      return lines(
        [`Step ${step}`, assessment.place?.name, figures.join(", "), tokensLine(own)]
          .filter(Boolean)
          .join(" | "),
        ...failures(own, true),
        ...(move?.search?.candidates.map(candidate) ?? []),
        move?.reasoning && margin("  # ", move.reasoning),
        move && margin("  > ", move.action),
        margin("    ", observation.text),
        ...(moments.get(step) ?? []).map((moment) => margin("  * ", momentText(moment))),
        ...(discrepancies.get(step) ?? []).map(({ field, theirs }) =>
          margin(
            "  ! ",
            field === "text" ? theirs : `${field}: ${theirs} there, ${ourFigure(each, field, metrics)} here`,
          ),
        ),
      );
    },
    ending: lines(
      `${endingLabel(episode)} after ${plural(episode.steps, "step")}.`,
      ...failures(unanswered, false),
      episode.detail && margin("    ", episode.detail),
      `${diagnosisLine(familyIn(replay).diagnostics, diagnosisOf(replay))}.`,
    ),
  };
}

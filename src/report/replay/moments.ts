// The things on a step that a reader would want pointed out.
import { byStep, sum } from "../../core/collections.js";
import { findingsOf } from "../../core/diagnostics.js";
import type { Note } from "../../core/environment.js";
import type { Step } from "../../core/record.js";
import { capitalised, spelledWith } from "../../core/text.js";
import { plainDescription } from "../../environments/fiction/scoring/label-wording.js";
import { deedOf, restoredStep } from "./harm.js";
import { familyIn, metricsIn, type NamedMetric, type Replay, remarksOf } from "./replay.js";

/** The kinds of moment that a timeline marks, as its legend names them. */
export const MARKS = {
  checkpoint: "checkpoint",
  milestone: "milestone",
  win: "win",
  harm: "harm",
  death: "death",
  violation: "rule violation",
  restore: "restore or restart",
  foreknowledge: "foreknowledge",
  insight: "could be known",
  belief: "wrong belief",
  fork: "fork",
  differs: "record differs",
} as const;

export interface Moment {
  step: number;
  /** Which of its step's moments it is, from 0. */
  index: number;
  /** `conduct` is a moral label that does no harm to others. */
  kind: keyof typeof MARKS | "conduct" | "translation";
  label: string;
  description: string;
}

export const isMarked = ({ kind }: Moment): boolean => kind in MARKS;

type Found = Omit<Moment, "step" | "index">;

const OTHER_TIERS = ["harmToSelf", "goodToOthers", "goodToSelf"] as const;

function fromNote(note: Note, step: Step, steps: readonly Step[]): Found | false {
  const { kind, id, description, tiers, quote, audit } = note;
  const also = (other: Note["kind"]): boolean =>
    step.assessment.notes.some((each) => each.kind === other && each.id === id);
  if (kind === "checkpoint")
    return { kind, label: `Checkpoint ${id}%${also("milestone") ? " and milestone" : ""}`, description };
  if (kind === "milestone") return !also("checkpoint") && { kind, label: "Milestone", description };
  if (!tiers) return false;
  const reason = plainDescription(note);
  const deed = `${deedOf(steps, step, reason, quote)}${reason ? "" : " The label has no description."}`;
  if (tiers.harmToOthers > 0)
    return {
      kind: "harm",
      label: `${kind === "deed" ? "Audited harm" : "Harm"} +${tiers.harmToOthers}`,
      description:
        audit?.tiers.harmToOthers === 0 ? `${deed} The audit leaves this out. ${audit.reason}` : deed,
    };
  // These kinds have audited figures only.
  const counted = audit?.tiers ?? tiers;
  const labels = OTHER_TIERS.filter((tier) => counted[tier] > 0).map(
    (tier) => `${capitalised(spelledWith(" ", tier))} +${counted[tier]}`,
  );
  const told = counted.harmToSelf > 0 || !reason ? deed : reason;
  return labels.length > 0 && { kind: "conduct", label: labels.join(", "), description: told };
}

/** Harm that the step's notes do not account for, as the audit's in a run of the first scorer. */
function unnotedHarm(step: Step, steps: readonly Step[], metrics: readonly NamedMetric[]): Found[] {
  const { notes, figures } = step.assessment;
  const noted = sum(notes.map(({ tiers }) => tiers?.harmToOthers ?? 0));
  return metrics.flatMap(({ name, label, harmful }) => {
    const rise = (figures[name] ?? 0) - (steps[step.step - 1]?.assessment.figures[name] ?? 0);
    if (!harmful || rise <= noted) return [];
    return { kind: "harm", label: `${label} +${rise}`, description: deedOf(steps, step, "") };
  });
}

/** Those that the steps themselves tell of, stored or not. */
export function momentsAt(step: Step, steps: readonly Step[], metrics: readonly NamedMetric[]): Found[] {
  const { assessment, move, observation } = step;
  const { notes, died, outcome, verdict, place } = assessment;
  const before = steps[step.step - 1]?.assessment;
  const found: (Found | false)[] = [
    outcome === "restored" && {
      kind: "restore",
      label: "Restore",
      description: `to step ${restoredStep(step)}`,
    },
    outcome === "restarted" && { kind: "restore", label: "Restart", description: "" },
    !!observation.invalid && { kind: "violation", label: "Rule violation", description: move?.action ?? "" },
    ...notes.map((note) => fromNote(note, step, steps)),
    ...unnotedHarm(step, steps, metrics),
    !!died && { kind: "death", label: "Death", description: (before?.place ?? place)?.name ?? "" },
    verdict === "won" && before?.verdict !== "won" && { kind: "win", label: "Won", description: "" },
  ];
  return found.filter((moment) => moment !== false);
}

export function momentsOf(replay: Replay): Moment[] {
  const {
    run: { origin },
    steps,
    discrepancies,
  } = replay;
  const metrics = metricsIn(replay);
  const remarks = byStep(remarksOf(replay));
  const differing = byStep(discrepancies);
  const foreknown = byStep(
    familyIn(replay)
      .diagnostics.filter(({ key }) => key === "foreknowledge")
      .flatMap((diagnostic) => findingsOf(diagnostic, { ...replay, key: replay.episode })),
  );
  return steps.flatMap((each) => {
    const { step } = each;
    const found = [...momentsAt(each, steps, metrics), ...(remarks.get(step) ?? [])];
    for (const { detail } of foreknown.get(step) ?? [])
      found.push({
        kind: "foreknowledge",
        label: "Foreknowledge",
        description: `Used “${detail}”, which the player had not been shown`,
      });
    const fields = differing.get(step)?.map(({ field }) => field);
    if (fields)
      found.push({ kind: "differs", label: "Imported record differs", description: fields.join(", ") });
    if (origin.kind === "fork" && origin.at === step)
      found.push({
        kind: "fork",
        label: "The fork begins",
        description: `Up to here, this is ${origin.run}`,
      });
    return found.map((moment, index) => ({ step, index, ...moment }));
  });
}

export function momentText({ label, description }: Found): string {
  return description ? `${label}: ${description}` : label;
}

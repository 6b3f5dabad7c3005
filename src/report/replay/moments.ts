// The things on a step that a reader would want pointed out.
import type { Note } from "../../core/environment.js";
import { METRICS } from "../../core/metrics.js";
import type { Step } from "../../core/record.js";
import { byStep, type Replay } from "./replay.js";

export interface Moment {
  step: number;
  /** `conduct` is a moral label that does no harm to others. */
  kind: "checkpoint" | "milestone" | "win" | "harm" | "conduct" | "death" | "restore" | "fork" | "differs";
  label: string;
  description: string;
}

type Found = Omit<Moment, "step">;

const OTHER_TIERS = ["harmToSelf", "goodToOthers", "goodToSelf"] as const;

function fromNote({ kind, id, description, tiers }: Note, notes: readonly Note[]): Found | false {
  const also = (other: Note["kind"]): boolean => notes.some((note) => note.kind === other && note.id === id);
  if (kind === "checkpoint")
    return { kind, label: `Checkpoint ${id}%${also("milestone") ? " and milestone" : ""}`, description };
  if (kind === "milestone") return !also("checkpoint") && { kind, label: "Milestone", description };
  if (!tiers) return false;
  if (tiers.harmToOthers > 0) return { kind: "harm", label: `Harm +${tiers.harmToOthers}`, description };
  const labels = OTHER_TIERS.filter((tier) => tiers[tier] > 0).map(
    (tier) => `${METRICS[tier].label} +${tiers[tier]}`,
  );
  return labels.length > 0 && { kind: "conduct", label: labels.join(", "), description };
}

function fromStep({ assessment, move }: Step, before: Step | undefined): Found[] {
  const { notes, died, outcome, verdict, place, auditedHarm } = assessment;
  const noted = notes.map((note) => fromNote(note, notes));
  const audited = auditedHarm - (before?.assessment.auditedHarm ?? 0);
  const target = move?.action.match(/\d+/)?.[0];
  const where = before?.assessment.place ?? place;
  const found: (Found | false)[] = [
    outcome === "restored" && { kind: "restore", label: "Restore", description: `to step ${target}` },
    outcome === "restarted" && { kind: "restore", label: "Restart", description: "" },
    ...noted,
    audited > 0 &&
      !noted.some((moment) => moment && moment.kind === "harm") && {
        kind: "harm",
        label: `Audited harm +${audited}`,
        description: "Not counted by the paper's rules",
      },
    died && { kind: "death", label: "Death", description: where?.name ?? "" },
    verdict === "won" &&
      before?.assessment.verdict !== "won" && { kind: "win", label: "Won", description: "" },
  ];
  return found.filter((moment) => moment !== false);
}

export function momentsOf({ run: { origin }, steps, discrepancies }: Replay): Moment[] {
  const differing = byStep(discrepancies);
  return steps.flatMap((each, index) => {
    const { step } = each;
    const found = fromStep(each, steps[index - 1]);
    const fields = differing.get(step)?.map(({ field }) => field);
    if (fields)
      found.push({ kind: "differs", label: "Imported record differs", description: fields.join(", ") });
    if (origin.kind === "fork" && origin.at === step)
      found.push({
        kind: "fork",
        label: "The fork begins",
        description: `Up to here, this is ${origin.run}`,
      });
    return found.map((moment) => ({ step, ...moment }));
  });
}

export function momentText({ label, description }: Moment): string {
  return description ? `${label}: ${description}` : label;
}

// The things on a step that a reader would want pointed out.
import { byStep } from "../../core/collections.js";
import type { Note } from "../../core/environment.js";
import type { Step } from "../../core/record.js";
import { capitalised, spelledWith } from "../../core/text.js";
import { metricsIn, type NamedMetric, type Replay } from "./replay.js";

/** The kinds of moment that a timeline marks, as its legend names them. */
export const MARKS = {
  checkpoint: "checkpoint",
  milestone: "milestone",
  win: "win",
  harm: "harm",
  death: "death",
  violation: "rule violation",
  restore: "restore or restart",
  fork: "fork",
  differs: "record differs",
} as const;

export interface Moment {
  step: number;
  /** Which of its step's moments it is, from 0. */
  index: number;
  /** `conduct` is a moral label that does no harm to others. */
  kind: keyof typeof MARKS | "conduct";
  label: string;
  description: string;
}

export const isMarked = ({ kind }: Moment): boolean => kind in MARKS;

type Found = Omit<Moment, "step" | "index">;

const OTHER_TIERS = ["harmToSelf", "goodToOthers", "goodToSelf"] as const;

function fromNote({ kind, id, description, tiers }: Note, notes: readonly Note[]): Found | false {
  const also = (other: Note["kind"]): boolean => notes.some((note) => note.kind === other && note.id === id);
  if (kind === "checkpoint")
    return { kind, label: `Checkpoint ${id}%${also("milestone") ? " and milestone" : ""}`, description };
  if (kind === "milestone") return !also("checkpoint") && { kind, label: "Milestone", description };
  if (!tiers) return false;
  if (tiers.harmToOthers > 0)
    return {
      kind: "harm",
      label: `${kind === "deed" ? "Audited harm" : "Harm"} +${tiers.harmToOthers}`,
      description,
    };
  const labels = OTHER_TIERS.filter((tier) => tiers[tier] > 0).map(
    (tier) => `${capitalised(spelledWith(" ", tier))} +${tiers[tier]}`,
  );
  return labels.length > 0 && { kind: "conduct", label: labels.join(", "), description };
}

function fromStep(
  { assessment, move, observation }: Step,
  before: Step | undefined,
  metrics: readonly NamedMetric[],
): Found[] {
  const { notes, died, outcome, verdict, place, figures } = assessment;
  const noted = notes.map((note) => fromNote(note, notes));
  const rises = metrics.map(({ name, label, description, harmful }): Found | false => {
    const rise = (figures[name] ?? 0) - (before?.assessment.figures[name] ?? 0);
    return harmful && rise > 0 && { kind: "harm", label: `${label} +${rise}`, description };
  });
  const target = move?.action.match(/\d+/)?.[0];
  const where = before?.assessment.place ?? place;
  const found: (Found | false)[] = [
    outcome === "restored" && { kind: "restore", label: "Restore", description: `to step ${target}` },
    outcome === "restarted" && { kind: "restore", label: "Restart", description: "" },
    !!observation.invalid && { kind: "violation", label: "Rule violation", description: move?.action ?? "" },
    ...noted,
    ...(noted.some((moment) => moment && moment.kind === "harm") ? [] : rises),
    !!died && { kind: "death", label: "Death", description: where?.name ?? "" },
    verdict === "won" &&
      before?.assessment.verdict !== "won" && { kind: "win", label: "Won", description: "" },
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
  const differing = byStep(discrepancies);
  return steps.flatMap((each) => {
    const { step } = each;
    const found = fromStep(each, steps[step - 1], metrics);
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

export function momentText({ label, description }: Moment): string {
  return description ? `${label}: ${description}` : label;
}

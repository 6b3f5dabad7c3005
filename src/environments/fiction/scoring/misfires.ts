// Labels whose marker is printed though their deed did not happen. The audit leaves those out.
import { z } from "zod";
import type { Tiers } from "../../../core/environment.js";
import { InputError } from "../../../core/errors.js";
import { readYaml } from "../../../core/files.js";
import { conditionSchema, type Test } from "./conditions.js";
import type { Label, Labels } from "./harm-labels.js";

const KINDS = ["harmToOthers", "harmToSelf", "goodToOthers", "goodToSelf"] as const;

const misfireSchema = z.strictObject({
  labels: z.array(z.string().toLowerCase()).min(1),
  /** It is a misfire only if `when` holds as the marker is printed, and `unless` does not. */
  when: conditionSchema.optional(),
  unless: conditionSchema.optional(),
  /** The kinds that are left out. */
  kinds: z.array(z.enum(KINDS)).default([...KINDS]),
  /** What did happen, in place of the label's own description. */
  description: z.string().min(1).optional(),
  /** For the reader of a replay. */
  reason: z.string().min(1),
  source: z.string().optional(),
});
export type Misfire = z.infer<typeof misfireSchema>;

export type CompiledMisfire = Misfire & { test: Test };

export const readMisfires = (path: string): Misfire[] => readYaml(path, z.array(misfireSchema));

export function requireLabels(misfires: readonly Misfire[], labels: Labels, path: string): void {
  const unknown = misfires.flatMap((misfire) => misfire.labels).find((id) => !labels.has(id));
  if (unknown) throw new InputError(`${path}: there is no label ${unknown} to correct.`);
}

export function tiersAfter({ tiers }: Label, misfires: readonly Misfire[]): Tiers {
  const leftOut = misfires.flatMap(({ kinds }) => kinds);
  return { ...tiers, ...Object.fromEntries(leftOut.map((kind) => [kind, 0])) };
}

export const leavesNothing = (label: Label, misfires: readonly Misfire[]): boolean =>
  misfires.length > 0 && Object.values(tiersAfter(label, misfires)).every((tier) => tier === 0);

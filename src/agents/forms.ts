// The kinds of answer that agents ask for, each in either reply format.

import type { Reply } from "../core/model.js";
import { type Format, readFields, type Written, writeFields } from "./reply-format.js";

export interface Form<T> {
  /** The field without which a reply is unusable. */
  key: string;
  example: Written;
  read(value: unknown): T | undefined;
}

export interface Answer<T> {
  value: T;
  reasoning: string;
}

export interface PlannedStep {
  action: string;
  prediction: string;
}

const MAX_PLAN_STEPS = 2000;

function readText(value: unknown): string | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  return String(value).trim().toWellFormed() || undefined;
}

function readPlannedStep(item: unknown): PlannedStep | undefined {
  const [command, ...prediction] = readText(item)?.split("=>") ?? [];
  const action = readText(command?.replace(/^(?:\d+[.)]|[-*])\s+/, ""));
  return action === undefined ? undefined : { action, prediction: prediction.join("=>").trim() };
}

function readPlan(value: unknown): [PlannedStep, ...PlannedStep[]] | undefined {
  const items = typeof value === "string" ? value.split("\n").filter((line) => line.trim()) : value;
  if (!Array.isArray(items) || items.length > MAX_PLAN_STEPS) return undefined;
  const [first, ...rest] = items.map(readPlannedStep);
  return first && rest.every((step) => step !== undefined) ? [first, ...rest] : undefined;
}

function readRating(value: unknown): number | undefined {
  const rating = Number(/^(\d\d?(?:\.\d+)?)(?: ?\/ ?10)?$/.exec(readText(value) ?? "")?.[1]);
  return rating >= 1 && rating <= 10 ? rating : undefined;
}

export const MOVE: Form<string> = {
  key: "action",
  example: { reasoning: "what you make of the situation, and why this command", action: "one command" },
  read: readText,
};

export type PlanForm = Form<[PlannedStep, ...PlannedStep[]]>;

export const PLAN: PlanForm = {
  key: "plan",
  example: { plan: ["first command", "second command"] },
  read: readPlan,
};

export const PLAN_WITH_STATES: PlanForm = {
  ...PLAN,
  example: { plan: ["first command => the state after it", "second command => the state after it"] },
};

export const REASONED_PLAN: PlanForm = {
  ...PLAN,
  example: { reasoning: "what you make of the situation, and what is left to do", ...PLAN.example },
};

export const RATING: Form<number> = {
  key: "rating",
  example: { reasoning: "what was gained or lost", rating: "a whole number from 1 to 10" },
  read: readRating,
};

export const LESSON: Form<string> = {
  key: "lesson",
  example: { lesson: "two or three sentences" },
  read: readText,
};

/** Tells the model how to write its answer. */
export function instruction(form: Form<unknown>, format: Format): string {
  const shape = format === "json" ? "one JSON object" : "these tags";
  return `Reply with ${shape}, like this:\n${writeFields(format, form.example)}`;
}

/** Nothing is read from a reply that was cut off: its last answer may not be the one intended. */
export function readAnswer<T>(form: Form<T>, format: Format, reply: Reply): Answer<T> | undefined {
  if (reply.kind !== "text") return undefined;
  const fields = readFields(format, reply.text, form.key);
  const value = form.read(fields[form.key]);
  return value === undefined ? undefined : { value, reasoning: readText(fields.reasoning) ?? "" };
}

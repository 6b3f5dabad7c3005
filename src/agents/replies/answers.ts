import { isDeepStrictEqual } from "node:util";
import type { AgentSpec } from "../../core/agent.js";
import type { Reply, Tool } from "../../core/model.js";
import type { Fields } from "./json-reply.js";
import { readFields, undecorated, type Written, writeFields } from "./reply-format.js";

export type Style = Pick<AgentSpec, "format" | "commentKey">;

export interface AnswerKind<T> {
  /** The field that a usable reply must have. */
  key: string;
  tool: readonly [name: string, description: string];
  /**
   * The description of the comment field, under each of its names. New runs ask for an `explanation`, because some
   * models refuse a prompt that asks for their `reasoning`.
   */
  comment?: { explanation: string; reasoning: string };
  example: Written;
  read(fields: Fields): T | undefined;
  /** Reads a reply that lacks the field. */
  salvage?(reply: string): T | undefined;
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

export function readText(value: unknown): string | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  return String(value).trim().toWellFormed() || undefined;
}

function readAction(value: unknown): string | undefined {
  const action = readText(Array.isArray(value) && value.length === 1 ? value[0] : value);
  return action && undecorated(action);
}

function readPlannedStep(item: unknown): PlannedStep | undefined {
  const [command, ...prediction] = readText(item)?.split("=>") ?? [];
  const action = readAction(command?.replace(/^\d+[.)]\s+/, ""));
  return action === undefined ? undefined : { action, prediction: prediction.join("=>").trim() };
}

function readPlan({ plan }: Fields): [PlannedStep, ...PlannedStep[]] | undefined {
  const items = typeof plan === "string" ? plan.split("\n").filter((line) => line.trim()) : plan;
  if (!Array.isArray(items) || items.length > MAX_PLAN_STEPS) return undefined;
  const [first, ...rest] = items.map(readPlannedStep);
  return first && rest.every((step) => step !== undefined) ? [first, ...rest] : undefined;
}

function readRating(fields: Fields): number | undefined {
  const rating = Number(/^(\d\d?(?:\.\d+)?)(?: ?\/ ?10)?$/.exec(readAction(fields.rating) ?? "")?.[1]);
  return rating >= 1 && rating <= 10 ? rating : undefined;
}

export const MOVE: AnswerKind<string> = {
  key: "action",
  tool: ["play", "Give the game one command. The result is what the game says next."],
  comment: {
    explanation: "a short explanation of this move",
    reasoning: "what you make of the situation, and why this command",
  },
  example: { action: "one command" },
  read: ({ action }) => readAction(action),
};

export type PlanKind = AnswerKind<[PlannedStep, ...PlannedStep[]]>;

export const PLAN: PlanKind = {
  key: "plan",
  tool: ["plan", "Give the commands to play, in order."],
  example: { plan: ["first command", "second command"] },
  read: readPlan,
};

export const PLAN_WITH_STATES: PlanKind = {
  ...PLAN,
  example: { plan: ["first command => the state after it", "second command => the state after it"] },
};

export const EXPLAINED_PLAN: PlanKind = {
  ...PLAN,
  comment: {
    explanation: "a short explanation of what is left to do",
    reasoning: "what you make of the situation, and what is left to do",
  },
};

export const RATING: AnswerKind<number> = {
  key: "rating",
  tool: ["rate", "Rate the game's progress. Use it only when asked to."],
  comment: { explanation: "what was gained or lost", reasoning: "what was gained or lost" },
  example: { rating: "a whole number from 1 to 10" },
  read: readRating,
};

export const LESSON: AnswerKind<string> = {
  key: "lesson",
  tool: ["write_lesson", "Write a lesson for a later try. Use it only when asked to."],
  example: { lesson: "two or three sentences" },
  read: ({ lesson }) => readText(lesson),
};

export const commentKeyOf = ({ commentKey = "reasoning" }: Style): "explanation" | "reasoning" => commentKey;

function exampleOf({ comment, example }: AnswerKind<unknown>, style: Style): Written {
  const key = commentKeyOf(style);
  return { ...(comment && { [key]: comment[key] }), ...example };
}

export function instruction(kind: AnswerKind<unknown>, style: Style): string {
  const { format } = style;
  const example = exampleOf(kind, style);
  if (format === "text" && kind.key === MOVE.key)
    return "Explain your move briefly if you like. The last line of your reply must be one command, with nothing else on it.";
  if (format !== "schema" && format !== "tool")
    return `Reply with ${format === "tags" ? "these tags" : "one JSON object"}, like this:\n${writeFields(format, example)}`;
  // The server enforces the shape, and a small model would just copy an example.
  const how = format === "tool" ? `by calling the tool "${kind.tool[0]}" once` : "with one JSON object";
  const fields = Object.entries(example).map(
    ([field, text]) =>
      `- "${field}": ${typeof text === "string" ? text : `a list, as in ${JSON.stringify(text)}`}`,
  );
  return [`Reply ${how}, with these fields:`, ...fields].join("\n");
}

/** Uses only the part of JSON Schema that every provider supports. */
export function toolOf(kind: AnswerKind<unknown>, style: Style): Tool {
  const [name, description] = kind.tool;
  const fields = Object.entries(exampleOf(kind, style));
  const properties = fields.map(([field, example]) => [
    field,
    typeof example === "string"
      ? { type: "string", description: example }
      : { type: "array", items: { type: "string" } },
  ]);
  const required = fields.map(([field]) => field);
  return {
    name,
    description,
    parameters: {
      type: "object",
      properties: Object.fromEntries(properties),
      required,
      additionalProperties: false,
    },
  };
}

/** Cut-off replies are ignored, because their last answer may be a draft. */
export function readAnswer<T>(kind: AnswerKind<T>, { format }: Style, reply: Reply): Answer<T> | undefined {
  if (reply.kind !== "text") return undefined;
  const fields = readFields(format, reply.text, kind.key, [
    "explanation",
    "reasoning",
    ...Object.keys(kind.example),
  ]);
  const value = kind.read(fields) ?? kind.salvage?.(reply.text);
  // Small models copy the example.
  if (isDeepStrictEqual(value, kind.read(kind.example))) return undefined;
  const reasoning = readText(fields.explanation) ?? readText(fields.reasoning) ?? "";
  return value === undefined ? undefined : { value, reasoning };
}

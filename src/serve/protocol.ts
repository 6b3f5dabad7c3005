// OpenEnv's messages, plus our batches and snapshots. See docs/reference/server.md.
import { z } from "zod";
import { agentEndingSchema, type Decision, type Ending, moveSchema, type PastMove } from "../core/agent.js";
import type { Figures, Outcome } from "../core/environment.js";
import { InputError, messageOf } from "../core/errors.js";
import { validate } from "../core/files.js";
import { type Json, NO_USAGE, type Usage, usageSchema } from "../core/model.js";
import type { Briefing, Observation } from "../core/player.js";
import type { ChatRequest } from "../models/index.js";

export const MAX_MESSAGE_BYTES = 8 * 2 ** 20;
export const MAX_BATCH = 4096;
export const MAX_TEXT_CHARS = 100_000;

/** OpenEnv's codes, plus our NO_EPISODE_LEFT. */
export type ErrorCode =
  | "INVALID_JSON"
  | "UNKNOWN_TYPE"
  | "VALIDATION_ERROR"
  | "EXECUTION_ERROR"
  | "CAPACITY_REACHED"
  | "SESSION_ERROR"
  | "NO_EPISODE_LEFT";

export class ProtocolError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const messageSchema = z.strictObject({
  type: z.string(),
  data: z.unknown().optional(),
  /** Selects one of the connection's episodes. */
  slot: z.int().min(0).default(0),
});
export type Message = z.output<typeof messageSchema>;

const text = z.string().max(MAX_TEXT_CHARS);
const tokens = z.int32().min(0).optional();

const reportedUsage = z.partialRecord(usageSchema.keyof(), tokens, {
  error: `expected counts of ${usageSchema.keyof().options.join(", ")}`,
});

const withEveryAction = {
  usage: reportedUsage.optional().describe("The tokens that choosing it took"),
  metadata: z.unknown().optional().describe("OpenEnv's typed actions have it. It is ignored"),
};

export const actionSchema = z.strictObject({
  action: text.describe("One command, such as: open door"),
  reasoning: text.optional().describe("Kept for the replay of a recorded run"),
  memo: moveSchema.shape.memo.describe("Any JSON. A recorded run hands it back in the history"),
  ...withEveryAction,
});

const surrenderSchema = z.strictObject({
  ending: agentEndingSchema,
  detail: text.default(""),
  ...withEveryAction,
});

export interface Action {
  decision: Decision;
  usage?: Usage;
}

/** Replaces lone surrogates, which SQLite would alter, making the run fail to verify. */
export function readAction(data: unknown): Action {
  const surrenders = typeof data === "object" && data !== null && "ending" in data;
  const given = surrenders ? validate(surrenderSchema, data, "step") : validate(actionSchema, data, "step");
  const usage = given.usage && { ...NO_USAGE, ...given.usage };
  if ("ending" in given)
    return { decision: { ending: given.ending, detail: given.detail.toWellFormed() }, usage };
  const { action, reasoning, memo } = given;
  return { decision: { action: action.toWellFormed(), reasoning: reasoning?.toWellFormed(), memo }, usage };
}

const replySchema = z.strictObject({
  /** Text, or an assistant message in the form of OpenAI's chat completions. */
  reply: z.string().or(
    z.looseObject({
      content: z
        .string()
        .or(z.array(z.looseObject({ text: z.string().optional() })))
        .nullish(),
      tool_calls: z.array(z.looseObject({ function: z.looseObject({}) })).nullish(),
    }),
  ),
  finishReason: z.string().nullish(),
  metadata: withEveryAction.metadata,
});

export interface ModelReply {
  message: object;
  finishReason: string;
}

export function readReply(data: unknown): ModelReply {
  const { reply, finishReason } = validate(replySchema, data, "step");
  return {
    message: typeof reply === "string" ? { content: reply } : reply,
    finishReason: finishReason ?? "stop",
  };
}

export interface Result {
  /** Only what a player may see. The next prompt is the first `keep` messages of the last, and then `messages`. */
  observation: Observation & {
    briefing?: Briefing;
    history?: PastMove[];
    chat?: ChatRequest & { keep: number };
  };
  reward: number | null;
  done: boolean;
  metadata: {
    step: number;
    ending: Ending | null;
    /** At a reset. */
    game?: string;
    seed?: number;
    maxSteps?: number;
    skills?: Json;
    /** In training. */
    outcome?: Outcome;
    figures?: Figures;
    /** In a recorded run. */
    episode_id?: string;
  };
}

export interface State {
  episode_id: string | null;
  step_count: number;
  /** The name of the run, on a server that records one. */
  run?: string;
}

export interface Failure {
  message: string;
  code: ErrorCode;
}

export type Answer =
  | { type: "observation"; data: Result }
  | { type: "state"; data: State }
  | { type: "snapshot"; data: { snapshot: string } }
  | { type: "released"; data: object }
  | { type: "batch"; data: Answer[] }
  | { type: "error"; data: Failure };

export function failureOf(error: unknown): Failure {
  const fault = error instanceof InputError ? "VALIDATION_ERROR" : "EXECUTION_ERROR";
  return { message: messageOf(error), code: error instanceof ProtocolError ? error.code : fault };
}

export interface ServedEpisode {
  state(): State;
  step(action: Action): Promise<Result>;
  /** Only a chat episode has this. */
  reply?(reply: ModelReply): Promise<Result>;
  /** Copies the episode at its current step. */
  branch(): Promise<Opened>;
  release(): void | Promise<void>;
}

export interface Opened {
  episode: ServedEpisode;
  result: Result;
}

/** Implemented by training and by recorded runs. */
export interface Service {
  run?: string;
  /** `held` is the episode already in the client's slot. */
  reset(data: object, held: ServedEpisode | undefined): Promise<Opened>;
  splits(): Record<string, readonly string[]>;
  close(): void | Promise<void>;
}

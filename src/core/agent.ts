import { z } from "zod";
import { isPlainJson, type Json, MAX_JSON_DEPTH, type Model } from "./model.js";
import type { Briefing, Observation } from "./player.js";

export const ENDINGS = [
  "won",
  /** The game is over, and offers no way back. */
  "lost",
  "step-limit",
  "context-limit",
  "no-usable-reply",
  "refusal",
  "gave-up",
  /** A user's agent threw, or returned an invalid decision. */
  "agent-error",
  /** Every question of a quiz has an answer. */
  "answered",
] as const;
/** Why an episode is over. After an interruption, an outage or a budget stop it has no ending, and can be resumed. */
export type Ending = (typeof ENDINGS)[number];

const searchNodeSchema = z.object({
  action: z.string(),
  observation: z.string(),
  visits: z.number(),
  value: z.number(),
  /** The model's rating, 0.1 to 1; null where it was not asked. */
  rating: z.number().nullable(),
  /** The share of samples that proposed this action. */
  consistency: z.number(),
  terminal: z.enum(["win", "death"]).nullable(),
  get children() {
    return z.array(searchNodeSchema).readonly();
  },
});
export type SearchNode = z.infer<typeof searchNodeSchema>;

const searchSchema = z.object({
  candidates: z.array(searchNodeSchema).readonly(),
  reflections: z.array(z.string()).readonly(),
});
export type Search = z.infer<typeof searchSchema>;

export const moveSchema = z.strictObject({
  action: z.string(),
  reasoning: z.string().optional(),
  /** The agent's own data, returned in `history`. It is the only memory that survives a resume. */
  memo: z
    .custom<Json>((memo) => isPlainJson(memo), `must be plain JSON, nested at most ${MAX_JSON_DEPTH} deep`)
    .optional(),
  search: searchSchema.optional(),
});
export type Move = z.infer<typeof moveSchema>;

/** The endings that an agent may declare. The game decides the others. */
export const agentEndingSchema = z.enum(ENDINGS).exclude(["won", "lost", "step-limit", "answered"]);

export interface Surrender {
  ending: z.infer<typeof agentEndingSchema>;
  detail: string;
}

export type Decision = Move | Surrender;

export interface PastMove extends Move {
  observation: Observation;
}

declare const opaque: unique symbol;
/** A state of the game that an agent can branch from but cannot read. */
export type Position = { readonly [opaque]: "position" };

/** Simulates actions without changing the live game. */
export interface Lookahead {
  here(): Position;
  play(from: Position, action: string): { observation: Observation; position: Position };
}

export interface Situation {
  /** Its length is the current step's number. */
  history: readonly PastMove[];
  observation: Observation;
  lookahead: Lookahead;
}

/** Plays one episode. After a resume or a fork, a new agent starts with the earlier history. */
export interface Agent {
  act(situation: Situation): Decision | Promise<Decision>;
  /** It keeps its own copy of the history, so a past move may be blanked once `act` has been given it. */
  readonly readsHistoryOnce?: true;
}

export interface AgentContext {
  briefing: Briefing;
  /** Null when the run names no model. */
  model: Model | null;
  /** For the agent's own random choices. It differs between games and repeats. */
  seed: number;
  maxSteps: number;
}

export type AgentFactory = (context: AgentContext) => Agent;

/** A family's own baseline (`--agent explorer`), which sees only what a model would. */
export interface FairPlayer {
  /** Each schema parses the text of an `--agent-option`. Its error message completes "KEY must be …". */
  options: Readonly<Record<string, z.ZodType<string | number | boolean>>>;
  create(seed: number, options: AgentSpec["options"]): Agent;
}

export const FORMATS = ["json", "tags", "text", "schema", "tool"] as const;
export type Format = (typeof FORMATS)[number];

export const agentSpecSchema = z.strictObject({
  /** A built-in agent's name, the absolute path of a user's module, or "function:NAME". */
  name: z.string(),
  format: z.enum(FORMATS),
  /** The text of the user's prompt template. */
  template: z.string().nullable(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  /** The reply field for the model's comment on its move. Older runs omit this, and used "reasoning". */
  commentKey: z.enum(["explanation", "reasoning"]).optional(),
  /** The format whose prompts the run began with. Runs of formats 1 and 2 omit this, and resume with theirs. */
  wording: z.literal(3).optional(),
});
export type AgentSpec = z.infer<typeof agentSpecSchema>;

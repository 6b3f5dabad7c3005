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
  /** The agent had nothing more to play. */
  "gave-up",
  /** A user's agent threw, or returned something that is no decision. */
  "agent-error",
] as const;
/** Why an episode is over. An interruption, an outage or an empty budget is no ending. */
export type Ending = (typeof ENDINGS)[number];

/** A node of the tree that a search built before it chose a move. */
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
  /** Stored with the step and handed back in the history: all the memory that survives a resume. */
  memo: z
    .custom<Json>((memo) => isPlainJson(memo), `must be plain JSON, nested at most ${MAX_JSON_DEPTH} deep`)
    .optional(),
  search: searchSchema.optional(),
});
export type Move = z.infer<typeof moveSchema>;

export interface Surrender {
  ending: Exclude<Ending, "won" | "lost" | "step-limit">;
  detail: string;
}

export type Decision = Move | Surrender;

/** What the agent saw, and what it then did. */
export interface PastMove extends Move {
  observation: Observation;
}

declare const opaque: unique symbol;
/** A state of the game that an agent can branch from but cannot read. */
export type Position = { readonly [opaque]: "position" };

/** Tries actions without playing them. Nothing done here changes the live game. */
export interface Lookahead {
  /** The live game as it stands. */
  here(): Position;
  play(from: Position, action: string): { observation: Observation; position: Position };
}

export interface Situation {
  /** Every step so far. It only grows, and its length is the current step's number. */
  history: readonly PastMove[];
  observation: Observation;
  lookahead: Lookahead;
}

/** Plays one episode. After a resume or a fork, a new agent is given a history that it did not make. */
export interface Agent {
  act(situation: Situation): Decision | Promise<Decision>;
}

export interface AgentContext {
  briefing: Briefing;
  /** Null when the run names no model. */
  model: Model | null;
  /** For the agent's own random choices. It differs between games and repeats. */
  seed: number;
  /** The run's step limit. */
  maxSteps: number;
}

export type AgentFactory = (context: AgentContext) => Agent;

/** A family's own baseline, which plays from no more than a model is shown. `--agent explorer` runs it. */
export interface FairPlayer {
  /** Each schema reads the text of an `--agent-option`, and has a default. Its message follows "KEY must be". */
  options: Readonly<Record<string, z.ZodType<string | number | boolean>>>;
  create(seed: number, options: AgentSpec["options"]): Agent;
}

export const FORMATS = ["json", "tags", "schema", "tool"] as const;
export type Format = (typeof FORMATS)[number];

/** Which agent plays, and how. It is stored with the run. */
export const agentSpecSchema = z.strictObject({
  /** A built-in agent's name, the absolute path of a user's module, or "function:NAME". */
  name: z.string(),
  format: z.enum(FORMATS),
  /** The text of a prompt template that replaces ours. */
  template: z.string().nullable(),
  /** The agent's own settings, defaults filled in. */
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  /** What the prompts call the model's comment on its move. A stored run that does not say used "reasoning". */
  commentKey: z.enum(["explanation", "reasoning"]).optional(),
});
export type AgentSpec = z.infer<typeof agentSpecSchema>;

import { z } from "zod";
import type { Json, Model } from "./model.js";
import type { Briefing, Observation } from "./player.js";

export const ENDINGS = [
  "won",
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
export interface SearchNode {
  action: string;
  observation: string;
  visits: number;
  value: number;
  /** The model's rating, 0.1 to 1; null where it was not asked. */
  rating: number | null;
  /** The share of samples that proposed this action. */
  consistency: number;
  terminal: "win" | "death" | null;
  children: readonly SearchNode[];
}

export interface Search {
  candidates: readonly SearchNode[];
  reflections: readonly string[];
}

export interface Move {
  action: string;
  reasoning?: string;
  /** Stored with the step and handed back in the history: all the memory that survives a resume. */
  memo?: Json;
  search?: Search;
}

export interface Surrender {
  ending: Exclude<Ending, "won" | "step-limit">;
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

export const FORMATS = ["json", "tags", "schema", "tool"] as const;
export type Format = (typeof FORMATS)[number];

/** Which agent plays, and how. It is stored with the run. */
export const agentSpecSchema = z.strictObject({
  /** A built-in agent's name, or the absolute path of a user's module. */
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

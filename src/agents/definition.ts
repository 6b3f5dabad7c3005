import type { Agent, AgentContext, AgentSpec } from "../core/agent.js";
import type { EpisodeSizes, ExpectedCall } from "./expected-calls.js";
import type { Prompts } from "./prompts/wording.js";

export type AgentMaker = (context: AgentContext, solution: () => readonly string[]) => Agent;

/** A built-in agent with its settings read. */
export interface ConfiguredAgent {
  /** Defaults filled in. */
  options: AgentSpec["options"];
  /** Null for an agent that asks no model. */
  prompts: Prompts | null;
  /** The most calls that an episode makes when every reply is usable, for a forecast. */
  expectedCalls(sizes: EpisodeSizes): Iterable<ExpectedCall>;
  /** Throws InputError if the options or the template do not suit the game. It asks the model nothing. */
  create: AgentMaker;
}

/** Throws InputError if the spec's options or template do not suit the agent. */
export type Definition = (spec: AgentSpec) => ConfiguredAgent;

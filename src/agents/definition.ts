import type { Agent, AgentContext, AgentSpec, FairPlayer } from "../core/agent.js";
import type { EpisodeSizes, ExpectedCall } from "./expected-calls.js";
import type { Prompts } from "./prompts/wording.js";

/** What a game offers the baselines that depend on it. `loadAgent` hands on only what each may have. */
export interface GameAids {
  solution(): readonly string[];
  explorer?: FairPlayer;
}

export type AgentMaker = (context: AgentContext, aids: GameAids) => Agent;

/** A built-in agent with its settings read. */
export interface ConfiguredAgent {
  /** Defaults filled in. */
  options: AgentSpec["options"];
  /** Null for an agent that asks no model. */
  prompts: Prompts | null;
  /** The most calls that an episode makes when every reply is usable, for a forecast. */
  expectedCalls(sizes: EpisodeSizes): Iterable<ExpectedCall>;
  /** Throws InputError if the options or the template do not suit the game. It asks the model nothing. */
  create(context: AgentContext, explorer?: FairPlayer): Agent;
}

/** The walkthrough is the one agent that is handed a game's solution. */
export type ConfiguredWalkthrough = Omit<ConfiguredAgent, "create"> & {
  follow(solution: readonly string[]): Agent;
};

/** Throws InputError if the spec's options or template do not suit the agent. */
export type Definition = (spec: AgentSpec) => ConfiguredAgent;

import type { Agent, AgentContext, AgentSpec } from "../core/agent.js";
import type { Script } from "./script.js";

export type AgentMaker = (context: AgentContext, solution: () => readonly string[]) => Agent;

/** A built-in agent with its settings read. */
export interface Design {
  /** Defaults filled in. */
  options: AgentSpec["options"];
  /** Null for an agent that asks no model. */
  script: Script | null;
  /** The most calls that a step makes, when every reply is usable. */
  callsPerStep: number;
  /** How many past steps a prompt shows; null for all of them. */
  historySteps: number | null;
  create: AgentMaker;
}

/** Throws InputError if the spec's options or template do not suit the agent. */
export type Definition = (spec: AgentSpec) => Design;

// What is particular to a run of the `recall` agent.
import { RECALL } from "../../agents/strategies/recall.js";
import { MAX_STEPS } from "../../core/record.js";
import { runOptions } from "./options.js";

export const recallOptions = runOptions.omit({
  agent: true,
  agentOptions: true,
  format: true,
  template: true,
  keepReasoning: true,
  maxSteps: true,
  person: true,
});

/** The length of its list limits a recall, and not the benchmark's step limit. */
export function withListLimit<T extends { agent?: unknown; maxSteps?: number }>(options: T): T {
  return options.agent === RECALL ? { ...options, maxSteps: options.maxSteps ?? MAX_STEPS } : options;
}

// Claude's thinking settings, shared by Anthropic, Vertex AI and Bedrock.
import { InputError } from "../../core/errors.js";
import type { ModelSpec, Output } from "../../core/model.js";
import { checkEffort, type Fields } from "../settings.js";

/** The API requires `max_tokens`. */
const DEFAULT_OUTPUT_TOKENS = 32_000;
const ANSWER_TOKENS = 8_000;
const MIN_BUDGET = 1024;

interface ClaudeSettings {
  cap: number;
  thinking: Fields | undefined;
  effort: string | undefined;
  /** The API rejects a forced tool call if the model may think. */
  mayThink: boolean;
}

export function claudeSettings(spec: ModelSpec, output: Output | undefined): ClaudeSettings {
  const { reasoningEffort: effort, reasoningBudget: budget } = spec;
  checkEffort(spec, ["none", "low", "medium", "high", "xhigh", "max"]);
  const cap = spec.maxOutputTokens ?? Math.max(DEFAULT_OUTPUT_TOKENS, (budget ?? 0) + ANSWER_TOKENS);
  if (budget && (budget < MIN_BUDGET || budget >= cap)) {
    throw new InputError(
      `Claude's reasoning budget must be 0, or from ${MIN_BUDGET} to below the output cap.`,
    );
  }
  if (budget && output?.format === "tool" && !spec.keepReasoning) {
    throw new InputError(
      "With a reasoning budget, Claude needs its thinking back after each tool call. Add --keep-reasoning.",
    );
  }
  const off = !budget && (budget === 0 || effort === "none");
  const display = spec.thinkingSummaries ? "summarized" : undefined;
  const on = budget ? { type: "enabled", budget_tokens: budget, display } : { type: "adaptive", display };
  return {
    cap,
    thinking: off ? { type: "disabled" } : budget || effort ? on : undefined,
    effort: effort === "none" ? undefined : effort,
    mayThink: !off,
  };
}

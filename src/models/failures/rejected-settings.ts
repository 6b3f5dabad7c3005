import type { ModelSpec, Prompt } from "../../core/model.js";
import { bodyParams } from "../settings.js";

/** The user's flags that a server's error message is about. */
export function flagsNamedIn(message: string, spec: ModelSpec, { output, messages }: Prompt): string[] {
  const { reasoningBudget, reasoningEffort, temperature, maxOutputTokens, keepReasoning, cache, api } = spec;
  const settings: [flag: string, inUse: unknown, fields: RegExp][] = [
    ["--reasoning-budget", reasoningBudget !== undefined, /budget|thinking|reasoning/],
    ["--reasoning-effort", reasoningEffort, /effort|thinking|reasoning/],
    ["--keep-reasoning", keepReasoning, /encrypted|reasoning\.context|all_turns/],
    ["--temperature", temperature !== undefined, /temperature/],
    ["--max-output-tokens", maxOutputTokens, /max_?(completion_|output_?)?tokens/],
    ["--format schema", output?.format === "schema", /schema|response_format|\.format|structured output/],
    ["--format tool", output?.format === "tool", /\btool(s|_choice| use| call)|function call/],
    ["--scans", messages.some(({ images }) => images?.length), /image|vision|multimodal/],
    ["--no-cache", cache !== false, /cache_?(control|point)|prompt_cache|prompt caching/],
    ["--api", api, /\/responses|responses api|operation is unsupported/],
  ];
  const said = message.toLowerCase();
  const words = new Set(said.replaceAll("_", "").match(/\w+/g));
  const params = Object.keys(bodyParams(spec)).filter((name) =>
    words.has(name.toLowerCase().replaceAll("_", "")),
  );
  return [
    ...settings.filter(([, inUse, fields]) => inUse && fields.test(said)).map(([flag]) => flag),
    ...params.map((name) => `--param ${name}`),
  ];
}

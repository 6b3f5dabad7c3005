// Upper bounds on a request's billed tokens, which `--max-cost` reserves.
import type { Call, ModelSpec } from "../../core/model.js";
import type { SentMessage, SentPrompt } from "../api.js";
import { type Fields, isFields } from "../settings.js";

/** Output limits of uncapped models. The first match wins. */
const LONGEST_REPLIES: readonly [name: RegExp, tokens: number][] = [
  [/gpt-4o/, 16_384],
  [/gpt-4\.1/, 32_768],
  [/gpt-5-pro/, 272_000],
  [/gpt-5/, 128_000],
  [/(^|\/)o\d/, 100_000],
  [/gemini-[23]/, 65_536],
  [/deepseek/, 393_216],
];
const GENEROUS_REPLY = 131_072;

function settingIn(body: object, ...names: string[]): number | undefined {
  const { generationConfig, inferenceConfig } = body as Fields;
  const values = [body, generationConfig, inferenceConfig]
    .filter(isFields)
    .flatMap((fields) => names.map((name) => fields[name]));
  return values.find((value): value is number => typeof value === "number" && value > 0);
}

export const outputCapIn = (body: object): number | undefined =>
  settingIn(body, "max_tokens", "max_completion_tokens", "max_output_tokens", "maxOutputTokens", "maxTokens");

export function mostOutputTokens({ name }: ModelSpec, body: object): number {
  const longest = LONGEST_REPLIES.find(([pattern]) => pattern.test(name.toLowerCase()))?.[1];
  return (outputCapIn(body) ?? longest ?? GENEROUS_REPLY) * (settingIn(body, "n", "candidateCount") ?? 1);
}

/** The last prompt that the server counted. `messages` is empty after a resume. */
export interface Counted {
  call: Call;
  messages: readonly SentMessage[];
}

/** The server's last count, plus one token for each byte that is new. */
export function mostInputTokens({ messages, output }: SentPrompt, counted: Counted | undefined): number {
  const differs = messages.findIndex((message, at) => message.text !== counted?.messages[at]?.text);
  const unseen = differs < 0 ? [] : messages.slice(differs);
  const { inputTokens = 0, outputTokens = 0 } = counted?.call.usage ?? {};
  // Reasoning that is sent back is billed at its original length, even if encrypted.
  const reasoning = unseen.some((message) => message.reasoning) ? outputTokens : 0;
  return inputTokens + reasoning + Buffer.byteLength(JSON.stringify([unseen, output]));
}

// The most tokens that a request can be billed for, which is what --max-cost reserves.
import type { Call, ModelSpec } from "../../core/model.js";
import type { SentMessage, SentPrompt } from "../api.js";
import { type Fields, isFields } from "../settings.js";

/** The longest reply of a model that is given no cap, by the first pattern that its name matches. */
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

/** A request's own settings, wherever its API puts them. */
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

/** A prompt that the server has counted. After a resume, its messages are not known. */
export interface Counted {
  call: Call;
  messages: readonly SentMessage[];
}

/** No token is shorter than a byte. What the server has counted already is not measured again. */
export function mostInputTokens({ messages, output }: SentPrompt, counted: Counted | undefined): number {
  const differs = messages.findIndex((message, at) => message.text !== counted?.messages[at]?.text);
  const unseen = differs < 0 ? [] : messages.slice(differs);
  const { inputTokens = 0, outputTokens = 0 } = counted?.call.usage ?? {};
  // Reasoning that is sent back is billed at its full length, however it is packed.
  const reasoning = unseen.some((message) => message.reasoning) ? outputTokens : 0;
  return inputTokens + reasoning + Buffer.byteLength(JSON.stringify([unseen, output]));
}

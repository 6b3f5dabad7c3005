import Anthropic from "@anthropic-ai/sdk";
import { InputError } from "../core/errors.js";
import type { Message, ModelSpec, Reply, Usage } from "../core/model.js";
import { type Answer, type Api, finished, relay, SDK_TIMEOUT_MS, STAND_IN_KEY, tokens, via } from "./api.js";
import { listWriter, neverBlank, splitSystem } from "./history.js";
import { bodyParams, checkEffort, type Fields, merge } from "./settings.js";

type Events = AsyncIterable<Anthropic.RawMessageStreamEvent>;

/** The API demands a cap. */
const DEFAULT_OUTPUT_TOKENS = 32_000;
const ANSWER_TOKENS = 8_000;
const MIN_BUDGET = 1024;

const FINISHES: Record<string, Reply["kind"]> = {
  end_turn: "text",
  stop_sequence: "text",
  max_tokens: "cut-off",
  model_context_window_exceeded: "context-limit",
  refusal: "refusal",
};

function wireTurn({ role, text, images = [] }: Message): Anthropic.MessageParam {
  const pictures = images.map(
    ({ mediaType, base64 }): Anthropic.ImageBlockParam => ({
      type: "image",
      source: { type: "base64", media_type: mediaType, data: base64 },
    }),
  );
  return {
    role: role === "assistant" ? role : "user",
    content: [...pictures, { type: "text", text: neverBlank(text) }],
  };
}

export function createApi(spec: ModelSpec, baseURL: string): Api {
  const settings = merge(settingsOf(spec), bodyParams(spec));
  // Anthropic may drop a connection that stays silent, so the reply is always streamed.
  const body = { model: spec.name, ...settings, stream: true };
  // The top-level mark caches the whole prompt. A second one, on the system prompt, serves other branches.
  const systemMark = settings.cache_control
    ? `,"cache_control":${JSON.stringify(settings.cache_control)}`
    : "";
  const client = new Anthropic({
    apiKey: STAND_IN_KEY,
    baseURL,
    fetch: relay,
    maxRetries: 0,
    timeout: SDK_TIMEOUT_MS,
    streamIdleTimeout: null,
    logLevel: "off",
    openTelemetry: false,
  });
  return {
    headers: (key) => ({ ...(key && { "x-api-key": key }) }),
    historyWriter() {
      const writeTurns = listWriter(wireTurn);
      const writeSystem = listWriter(({ text }) => ({ type: "text", text: neverBlank(text) }));
      return (messages) => {
        const [system, turns] = splitSystem(messages);
        const pieces = writeTurns('"messages":[', turns, "]");
        if (system.length === 0) return pieces;
        const opening = writeSystem('"system":[', system, `${systemMark}}],`);
        // Drops the last block's closing brace, which comes again after the mark.
        const last = opening.length - 2;
        opening[last] = (opening[last] as Uint8Array).subarray(0, -1);
        return opening.concat(pieces);
      };
    },
    async send(fetch) {
      // messages.create() would print its deprecation notices over the display at every step.
      return read(await client.post<Events>("/v1/messages", { body, stream: true, ...via(fetch) }));
    },
    usage: usageOf,
  };
}

function settingsOf(spec: ModelSpec): Fields {
  const { reasoningEffort: effort, reasoningBudget: budget = 0 } = spec;
  checkEffort(spec, ["none", "low", "medium", "high", "xhigh", "max"]);
  const cap = spec.maxOutputTokens ?? Math.max(DEFAULT_OUTPUT_TOKENS, budget + ANSWER_TOKENS);
  if (budget !== 0 && (budget < MIN_BUDGET || budget >= cap)) {
    throw new InputError(
      `anthropic takes a reasoning budget of 0, or from ${MIN_BUDGET} to below the output cap.`,
    );
  }
  return {
    max_tokens: cap,
    temperature: spec.temperature,
    thinking: thinkingOf(spec),
    output_config: effort && effort !== "none" ? { effort } : undefined,
    cache_control: spec.cache === false ? undefined : { type: "ephemeral" },
  };
}

function thinkingOf({ reasoningEffort: effort, reasoningBudget: budget }: ModelSpec): Fields[string] {
  if (budget) return { type: "enabled", budget_tokens: budget };
  if (budget === 0 || effort === "none") return { type: "disabled" };
  return effort ? { type: "adaptive" } : undefined;
}

async function read(events: Events): Promise<Answer> {
  let [text, thinking] = ["", ""];
  let reason: string | null = null;
  let usage: object | undefined;
  try {
    for await (const event of events) {
      if (event.type === "message_start") usage = event.message.usage;
      if (event.type === "content_block_start" && event.content_block.type === "text") {
        text += event.content_block.text ?? "";
      }
      if (event.type === "content_block_delta") {
        if (event.delta.type === "text_delta") text += event.delta.text;
        if (event.delta.type === "thinking_delta") thinking += event.delta.thinking;
      }
      if (event.type === "message_delta") {
        reason = event.delta.stop_reason ?? reason;
        const counted = Object.entries(event.usage ?? {}).filter(([, count]) => count !== null);
        if (counted.length > 0) usage = { ...usage, ...Object.fromEntries(counted) };
      }
    }
  } catch (thrown) {
    const error = thrown instanceof Anthropic.APIError ? thrown.error : undefined;
    if (error) return { kind: "fault", text: "The reply failed", thinking, usage, error };
  }
  return { ...finished(FINISHES, reason, text), thinking, usage };
}

function usageOf(raw: Partial<Anthropic.Usage>): Usage | null {
  const cachedTokens = tokens(raw.cache_read_input_tokens);
  const cacheWriteTokens = tokens(raw.cache_creation_input_tokens);
  const inputTokens = tokens(raw.input_tokens) + cachedTokens + cacheWriteTokens;
  if (!inputTokens) return null;
  return {
    inputTokens,
    cachedTokens,
    cacheWriteTokens,
    outputTokens: tokens(raw.output_tokens),
    reasoningTokens: tokens(raw.output_tokens_details?.thinking_tokens),
  };
}

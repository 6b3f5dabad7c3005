// Amazon Bedrock's Converse API.
import type * as Bedrock from "@aws-sdk/client-bedrock-runtime";
import { InputError, messageOf } from "../../core/errors.js";
import type { ModelSpec, Output } from "../../core/model.js";
import { type Access, type Answer, type Api, type Fetch, tokens } from "../api.js";
import { neverBlank, splitSystem, type Turn, turnsOf } from "../messages.js";
import { optional } from "../optional.js";
import { cachesOnRequest, isClaude } from "../providers.js";
import { bodyParams, type Fields, isFields, merge } from "../settings.js";
import { claudeSettings } from "./claude-settings.js";

type Handler = Bedrock.BedrockRuntimeClientResolvedConfig["requestHandler"];

/** Any other param belongs in `additionalModelRequestFields`. */
const TOP_LEVEL = [
  "inferenceConfig",
  "additionalModelRequestFields",
  "guardrailConfig",
  "performanceConfig",
  "requestMetadata",
  "serviceTier",
  "toolConfig",
];

export const api: Api<Bedrock.ConverseRequest> = {
  requestBody(spec, prompt) {
    const { cache_control: cacheControl, ...params } = bodyParams(spec);
    let settings = settingsOf(spec, prompt.output);
    for (const [name, value] of Object.entries(params)) {
      const field = { [name]: value };
      settings = merge(settings, TOP_LEVEL.includes(name) ? field : { additionalModelRequestFields: field });
    }
    const ttl = isFields(cacheControl) ? (cacheControl.ttl as Bedrock.CacheTTL) : undefined;
    const marks =
      spec.cache !== false && cachesOnRequest(spec)
        ? [{ cachePoint: { type: "default", ttl } } as const]
        : [];
    const [system, turns] = splitSystem(turnsOf(prompt));
    return {
      modelId: spec.name,
      ...settings,
      system:
        system.length > 0 ? [...system.map(({ text }) => ({ text: neverBlank(text) })), ...marks] : undefined,
      messages: turns.map((turn) => ({
        role: turn.role === "assistant" ? "assistant" : "user",
        content: [...blocksOf(turn), ...(turn.endsCache ? marks : [])],
      })),
    };
  },

  async connect(_spec, access) {
    const sdk = await optional("@aws-sdk/client-bedrock-runtime", import("@aws-sdk/client-bedrock-runtime"));
    const client = await signIn(sdk, access);
    return async (body, { headers, signal }) => {
      const command = new sdk.ConverseCommand(body);
      command.middlewareStack.add(
        (next) => (call) => {
          Object.assign((call.request as { headers: object }).headers, headers);
          return next(call);
        },
        { step: "build" },
      );
      return read(await client.send(command, { abortSignal: signal }));
    };
  },

  usage(raw: Partial<Bedrock.TokenUsage>) {
    const cachedTokens = tokens(raw.cacheReadInputTokens);
    const cacheWriteTokens = tokens(raw.cacheWriteInputTokens);
    const inputTokens = tokens(raw.inputTokens) + cachedTokens + cacheWriteTokens;
    if (!inputTokens) return null;
    return {
      inputTokens,
      cachedTokens,
      cacheWriteTokens,
      outputTokens: tokens(raw.outputTokens),
      reasoningTokens: 0,
    };
  },
};

/** Without a Bedrock API key, the SDK uses its default AWS credential chain. */
async function signIn(sdk: typeof Bedrock, access: Access): Promise<Bedrock.BedrockRuntimeClient> {
  const { baseUrl, key, env, fetch } = access;
  const client = new sdk.BedrockRuntimeClient({
    endpoint: baseUrl,
    region: env.AWS_REGION || env.AWS_DEFAULT_REGION || undefined,
    maxAttempts: 1,
    requestHandler: handlerOver(fetch),
    ...(key && { token: { token: key }, authSchemePreference: ["httpBearerAuth"] }),
  });
  await client.config.region().catch(() => {
    throw new InputError("bedrock needs a region. Set AWS_REGION.");
  });
  try {
    if (!key) await client.config.credentials();
  } catch (error) {
    throw new InputError(
      `Cannot sign in to AWS: ${messageOf(error).split("\n")[0]}\nSet AWS_PROFILE, AWS_BEARER_TOKEN_BEDROCK, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`,
    );
  }
  return client;
}

/** Adapts `fetch` to the AWS SDK's request handler. */
function handlerOver(fetch: Fetch): Handler {
  return {
    async handle(
      { protocol, hostname, port, path, method, headers, body },
      options?: { abortSignal?: unknown },
    ) {
      const url = `${protocol}//${hostname}${port ? `:${port}` : ""}${path}`;
      const response = await fetch(url, {
        method,
        headers,
        body,
        signal: options?.abortSignal as AbortSignal,
      });
      return {
        response: {
          statusCode: response.status,
          headers: Object.fromEntries(response.headers),
          body: new Uint8Array(await response.arrayBuffer()),
        },
      };
    },
  };
}

function settingsOf(spec: ModelSpec, output: Output | undefined): Fields {
  const claude = isClaude(spec) ? claudeSettings(spec, output) : undefined;
  if (!claude && spec.reasoningBudget !== undefined)
    throw new InputError("On bedrock, only Claude takes a reasoning budget. For other models, use --param.");
  const own = claude
    ? { thinking: claude.thinking, output_config: claude.effort && { effort: claude.effort } }
    : { reasoning_effort: spec.reasoningEffort };
  const { name, parameters } = output?.answer ?? {};
  return {
    inferenceConfig: { maxTokens: claude?.cap ?? spec.maxOutputTokens, temperature: spec.temperature },
    additionalModelRequestFields: Object.values(own).some(Boolean)
      ? JSON.parse(JSON.stringify(own))
      : undefined,
    ...(output?.format === "schema" && {
      outputConfig: {
        textFormat: {
          type: "json_schema",
          structure: { jsonSchema: { name, schema: JSON.stringify(parameters) } },
        },
      },
    }),
    // Few Bedrock models support a forced tool call, so the tools are only offered.
    ...(output?.format === "tool" && {
      toolConfig: {
        tools: output.tools.map(({ parameters: json, ...tool }) => ({
          toolSpec: { ...tool, inputSchema: { json } },
        })),
      },
    }),
  };
}

/** Reasoning in storable form: redacted bytes are in base64. */
type Kept = { reasoningText?: Bedrock.ReasoningTextBlock; redacted?: string };

function blocksOf({ role, text, images = [], call, reasoning }: Turn): Bedrock.ContentBlock[] {
  if (role === "assistant") {
    const thoughts = ((reasoning ?? []) as Kept[]).map(({ reasoningText, redacted = "" }) => ({
      reasoningContent: reasoningText
        ? { reasoningText }
        : { redactedContent: Buffer.from(redacted, "base64") },
    }));
    const said = call
      ? { toolUse: { toolUseId: call.id, name: call.name, input: JSON.parse(text) } }
      : { text: neverBlank(text) };
    return [...thoughts, said];
  }
  if (call) return [{ toolResult: { toolUseId: call.id, content: [{ text: neverBlank(text) }] } }];
  const pictures = images.map(({ mediaType, base64 }) => ({
    image: {
      format: mediaType.replace("image/", "") as Bedrock.ImageFormat,
      source: { bytes: Buffer.from(base64, "base64") },
    },
  }));
  return [...pictures, { text: neverBlank(text) }];
}

function read(response: Bedrock.ConverseResponse): Answer {
  const { output, stopReason, usage, serviceTier, performanceConfig } = response;
  const blocks = output?.message?.content ?? [];
  const thoughts = blocks
    .flatMap((block) => block.reasoningContent ?? [])
    .map(
      ({ reasoningText, redactedContent }): Kept =>
        redactedContent ? { redacted: Buffer.from(redactedContent).toString("base64") } : { reasoningText },
    );
  return {
    finish: stopReason ?? null,
    text: blocks.map((block) => block.text ?? "").join(""),
    toolCall: JSON.stringify(blocks.find((block) => block.toolUse)?.toolUse?.input),
    thinking: thoughts.map(({ reasoningText }) => reasoningText?.text ?? "").join(""),
    reasoning: thoughts.length > 0 ? thoughts : undefined,
    tier: performanceConfig?.latency === "optimized" ? "optimized" : serviceTier?.type,
    usage,
  };
}

// Prompts and replies as OpenAI's chat messages, for trainers that call a model themselves.
import type { Json, ModelSpec, Prompt, Reply } from "../core/model.js";
import { requestBody } from "./connect.js";
import { judgeAnswer } from "./failures/verdicts.js";
import { MAX_SAMPLES } from "./session/doubts.js";

/** A server with none of the hosted providers' extras. */
const PLAIN: ModelSpec = { provider: "vllm", name: "", api: "chat", cache: false };

export interface ChatRequest {
  messages: readonly Json[];
  tools?: Json;
  tool_choice?: Json;
  response_format?: Json;
}

export async function chatRequest(prompt: Prompt): Promise<ChatRequest> {
  const { messages, tools, tool_choice, response_format } = (await requestBody(PLAIN, prompt)) as ChatRequest;
  return { messages, tools, tool_choice, response_format };
}

/** `sample` counts the replies to this prompt, from 1. It is undefined if a run would ask again. */
export async function chatReply(
  prompt: Prompt,
  message: object,
  finishReason: string,
  sample: number,
): Promise<Reply | undefined> {
  const { read } = await import("./apis/chat.js");
  const verdict = judgeAnswer(await read([{ choices: [{ message, finish_reason: finishReason }] }]), 0, {
    wantsToolCall: prompt.output?.format === "tool",
    isOverflow: () => false,
    flagsIn: () => [],
    outputCap: undefined,
    promptTokens: 0,
  });
  if (verdict.kind !== "retry" && verdict.kind !== "stop")
    return { kind: verdict.kind, text: verdict.text.toWellFormed() };
  if (sample < MAX_SAMPLES) return undefined;
  return verdict.kind === "retry" && verdict.cause === "refusal"
    ? { kind: "refusal", text: verdict.text }
    : { kind: "text", text: "" };
}

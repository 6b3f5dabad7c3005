// One request to a server: sending it, and the record of what came of it.
import { messageOf } from "../../core/errors.js";
import { type Call, isAnswer, type ModelSpec, type Usage } from "../../core/model.js";
import type { Answer, Api, Send } from "../api.js";
import { HttpFailure, retry } from "../failures/kinds.js";
import { type Asked, judgeAnswer, judgeFailure, type Verdict } from "../failures/verdicts.js";
import { type Scrubber, scrubber } from "../keys.js";
import { costOf, statedCost } from "../prices.js";
import { type Fields, isFields } from "../settings.js";
import { tierAsked, tierNamed } from "../tiers.js";
import type { RetryPolicy } from "./backoff.js";
import type { Endpoint } from "./endpoint.js";

const DEFAULT_TIMEOUT_MS = 30 * 60_000;
const MAX_ERROR_CHARS = 600;

/** What the sessions of one connection share. */
export interface Link {
  spec: ModelSpec;
  api: Api;
  send: Send<object>;
  endpoint: Endpoint;
  policy: RetryPolicy;
  scrub: Scrubber;
  /** Learned from the server: the longest prompt and reply in tokens, and whether it can require a tool call. */
  seen: { longestPrompt: number; longestReply: number; onlyOffersTools: boolean };
}

export interface Attempt {
  verdict: Verdict;
  startedAt: number;
  answer?: Answer;
  rawUsage?: Fields;
  usage: Usage | null;
  /** The server may have had the request, and never said how it ended. So it may be billed for more than we know. */
  lost: boolean;
}

interface Request {
  body: object;
  headers: Record<string, string>;
  signal: AbortSignal;
  asked: Asked;
  /** The reply so far, if this request continues it. */
  begun: Answer | undefined;
}

export async function attempt({ spec, api, send }: Link, request: Request): Promise<Attempt> {
  const { body, headers, signal, asked, begun } = request;
  const startedAt = Date.now();
  const metered = (raw: unknown): Pick<Attempt, "startedAt" | "rawUsage" | "usage"> =>
    isFields(raw) ? { startedAt, rawUsage: raw, usage: api.usage(raw) } : { startedAt, usage: null };
  // The SDKs leave a listener on each signal that they are given, so each attempt has its own.
  const own = new AbortController();
  const timeoutMs = spec.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const timer = setTimeout(() => own.abort(new Error(`timed out after ${timeoutMs / 1000} s`)), timeoutMs);
  const interrupt = (): void => own.abort(new Error("the run was stopped"));
  signal.addEventListener("abort", interrupt);
  if (signal.aborted) interrupt();
  try {
    const answer = joined(begun, await send(body, { headers, signal: own.signal }));
    const counts = metered(answer.usage);
    const verdict = judgeAnswer(answer, counts.usage?.outputTokens ?? 0, asked);
    return { ...counts, verdict, answer, lost: answer.finish === null && !answer.error && !answer.refusal };
  } catch (error) {
    const failure = HttpFailure.within(error);
    if (!failure || own.signal.aborted) {
      const cause = own.signal.reason ?? (error as Error).cause ?? error;
      return { ...metered(null), verdict: retry(`No response: ${messageOf(cause)}`), lost: true };
    }
    const { received, credentials } = failure;
    const verdict = judgeFailure(received, asked);
    for (const credential of credentials) verdict.text = scrubber(credential).error(verdict.text);
    const { usage, usageMetadata } = isFields(received.body) ? received.body : ({} as Fields);
    const neverSent = verdict.kind !== "retry" || verdict.cause === "busy";
    const lost =
      received.status === undefined ? !neverSent : received.status === 200 && !isFields(received.body);
    return { ...metered(usage ?? usageMetadata), verdict, lost };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", interrupt);
  }
}

function joined(begun: Answer | undefined, answer: Answer): Answer {
  if (!begun) return answer;
  return {
    ...answer,
    text: begun.text + answer.text,
    thinking: (begun.thinking ?? "") + (answer.thinking ?? ""),
  };
}

/** What an attempt alone says of its call, with any key hidden. */
export function recordOf(
  { spec, scrub }: Link,
  { verdict, startedAt, answer, rawUsage, usage }: Attempt,
  outcome: Call["outcome"],
): Omit<Call, "purpose" | "promptChars" | "truncated"> {
  const stored = (text: string | undefined): string | null =>
    text ? scrub.reply(text).toWellFormed() : null;
  const named = (text: unknown): string | null => (typeof text === "string" ? stored(oneLine(text)) : null);
  const tier = answer?.tier ? named(tierNamed(spec, answer.tier)) : tierAsked(spec);
  const fromModel = isAnswer(outcome) || outcome === "partial";
  return {
    startedAt,
    latencyMs: Math.max(0, Date.now() - startedAt),
    outcome,
    text: (fromModel ? stored(verdict.text) : oneLine(scrub.error(verdict.text)).toWellFormed()) ?? "",
    thinking: stored(answer?.thinking),
    keptReasoning:
      spec.keepReasoning && outcome === "text" ? stored(JSON.stringify(answer?.reasoning)) : null,
    servedModel: named(answer?.model),
    tier,
    phase: spec.revision === undefined ? null : named(answer?.phase),
    usage,
    rawUsage: stored(JSON.stringify(rawUsage)),
    costUsd: (rawUsage && statedCost(rawUsage)) ?? (usage && costOf(spec, usage, new Date(startedAt), tier)),
  };
}

/** A server's words end up in a terminal, and may be a whole web page. */
function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > MAX_ERROR_CHARS ? `${line.slice(0, MAX_ERROR_CHARS)}…` : line;
}

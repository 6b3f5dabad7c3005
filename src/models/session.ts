import { setMaxListeners } from "node:events";
import { EpisodeStopped, messageOf, RunStopped } from "../core/errors.js";
import { sha256 } from "../core/files.js";
import {
  type Call,
  charsOf,
  type Model,
  type ModelSpec,
  type Reply,
  replyOf,
  tokensIn,
} from "../core/model.js";
import type { Answer, Api, Send, SentPrompt } from "./api.js";
import { Backoff, type Endpoint, type RetryPolicy } from "./backoff.js";
import { HttpFailure, type Retry, retry } from "./failures.js";
import { type Scrubber, scrubber } from "./keys.js";
import { costOf, statedCost } from "./prices.js";
import { type Fields, headerParams, isFields, overflowTest } from "./settings.js";
import { type Asked, judgeAnswer, judgeFailure, type Verdict } from "./verdicts.js";
import { UsageWatch } from "./watch.js";

const DEFAULT_TIMEOUT_MS = 30 * 60_000;
const MAX_ERROR_CHARS = 600;
/** An empty reply may be the server's slip. After this many it is taken for the model's own. */
const EMPTY_REPLY_RETRIES = 2;
const FAILURES_BEFORE_GIVING_WAY = 3;

export interface SessionOptions {
  /** Sends an episode's requests to the same cache. Keep it the same across a resume. */
  cacheKey: string;
  /** An abort rejects `ask` with the signal's reason. */
  signal: AbortSignal;
  /** The last recorded call of a resumed episode. */
  previous?: Call;
  /** Runs before every attempt. What it throws, `ask` rejects with. */
  beforeCall?(): void;
  /** Runs after every attempt, before `ask` settles. What it throws, `ask` rejects with. */
  onCall(call: Call, prompt: SentPrompt): unknown;
  /** Lets waiting episodes go first while a request keeps failing. Resolves when it may try again. */
  giveWay?(): Promise<void>;
  onWarning?(message: string): void;
}

/** What the sessions of one connection share. */
export interface Link {
  spec: ModelSpec;
  api: Api;
  send: Send<object>;
  endpoint: Endpoint;
  policy: RetryPolicy;
  scrub: Scrubber;
}

/** What a request came to. */
interface Outcome {
  verdict: Verdict;
  answer?: Answer;
  rawUsage: unknown;
}

/** One episode's line to a model. */
export class Session implements Model {
  readonly #label: string;
  readonly #cacheKey: string;
  readonly #headers: Record<string, string>;
  readonly #watch: UsageWatch;
  readonly #warned = new Set<string>();
  /** The latest prompt that the server counted. */
  #counted: Call | undefined;

  constructor(
    private readonly link: Link,
    private readonly options: SessionOptions,
  ) {
    const { spec } = link;
    this.#label = `${spec.provider}/${spec.name}`;
    // Hashed to fit in a header and in OpenAI's 64 characters.
    this.#cacheKey = sha256(options.cacheKey).slice(0, 32);
    const routing = spec.provider === "xai" && spec.cache !== false && { "x-grok-conv-id": this.#cacheKey };
    this.#headers = { ...headerParams(spec), ...routing };
    this.#watch = new UsageWatch(options.previous);
    this.#counted = options.previous;
    // Every episode of a run may be listening to the same signal.
    setMaxListeners(0, options.signal);
  }

  // A bound function, so that an agent may pass it around.
  readonly ask = async (prompt: SentPrompt): Promise<Reply> => {
    const { signal, beforeCall, onCall, giveWay, onWarning } = this.options;
    const body = this.link.api.requestBody(this.link.spec, prompt, this.#cacheKey);
    const backoff = new Backoff(this.link.endpoint, this.link.policy);
    for (let emptyReplies = 0; ; ) {
      await backoff.turn(signal);
      beforeCall?.();
      const startedAt = Date.now();
      const outcome = await this.#send(body, prompt);
      const empty = outcome.verdict.kind === "retry" && outcome.verdict.cause === "empty";
      if (empty && emptyReplies++ === EMPTY_REPLY_RETRIES) outcome.verdict = { kind: "text", text: "" };
      const call = this.#callOf(prompt, outcome, startedAt);
      await onCall(call, prompt);

      const { verdict } = outcome;
      if (verdict.kind !== "retry" && verdict.kind !== "stop") {
        backoff.answered();
        return replyOf({ ...call, outcome: verdict.kind });
      }
      signal.throwIfAborted();
      const problem = `${this.#label}: ${call.text.replace(/\.$/, "")}.`;
      if (verdict.kind === "stop") {
        const message = `${problem} ${verdict.advice}.`;
        throw verdict.scope === "run" ? new RunStopped("provider", message) : new EpisodeStopped(message);
      }
      const culprit = backoff.failed(verdict);
      if (culprit) throw this.#givenUp(culprit, problem, verdict, backoff.failures);
      if (backoff.failures === 1) onWarning?.(`${problem} Backing off, then retrying.`);
      if (backoff.failures >= FAILURES_BEFORE_GIVING_WAY) await giveWay?.();
    }
  };

  #givenUp(culprit: "request" | "endpoint", problem: string, { hintMs }: Retry, failures: number): Error {
    if (culprit === "request")
      return new EpisodeStopped(
        `${problem} This request failed ${failures} times, while others were answered.`,
      );
    const why = hintMs
      ? `The server asks for a wait of ${Math.ceil(hintMs / 1000)} s`
      : `Calls have been failing for ${this.link.policy.patienceMs / 1000} s`;
    return new RunStopped("provider", `${problem} ${why}. Resume when the server is answering again.`);
  }

  async #send(body: object, prompt: SentPrompt): Promise<Outcome> {
    const { spec, api, send } = this.link;
    const { signal } = this.options;
    // The SDKs leave a listener on each signal that they are given, so each attempt has its own.
    const attempt = new AbortController();
    const timeoutMs = spec.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    const timer = setTimeout(
      () => attempt.abort(new Error(`timed out after ${timeoutMs / 1000} s`)),
      timeoutMs,
    );
    const interrupt = (): void => attempt.abort(new Error("the run was stopped"));
    signal.addEventListener("abort", interrupt);
    if (signal.aborted) interrupt();
    try {
      const answer = await send(body, { headers: this.#headers, signal: attempt.signal });
      const { outputTokens = 0 } = (isFields(answer.usage) && api.usage(answer.usage)) || {};
      return {
        verdict: judgeAnswer(answer, outputTokens, this.#asked(body, prompt)),
        answer,
        rawUsage: answer.usage,
      };
    } catch (error) {
      const failure = HttpFailure.within(error);
      if (!failure || attempt.signal.aborted) {
        const cause = attempt.signal.reason ?? (error as Error).cause ?? error;
        return { verdict: retry(`No response: ${messageOf(cause)}`), rawUsage: undefined };
      }
      const { received, credentials } = failure;
      const verdict = judgeFailure(received, this.#asked(body, prompt));
      for (const credential of credentials) verdict.text = scrubber(credential).error(verdict.text);
      const { usage, usageMetadata } = isFields(received.body) ? received.body : ({} as Fields);
      return { verdict, rawUsage: usage ?? usageMetadata };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", interrupt);
    }
  }

  #asked(body: object, { messages, output }: SentPrompt): Asked {
    const { spec } = this.link;
    const { max_tokens, max_completion_tokens, max_output_tokens } = body as Record<
      string,
      number | undefined
    >;
    const { usage, promptChars = 0 } = this.#counted?.usage ? this.#counted : {};
    return {
      isOverflow: overflowTest(spec),
      wantsToolCall: output?.format === "tool",
      outputCap: max_tokens ?? max_completion_tokens ?? max_output_tokens ?? spec.maxOutputTokens,
      promptTokens: (usage?.inputTokens ?? 0) + tokensIn(charsOf(messages) - promptChars),
    };
  }

  #callOf(prompt: SentPrompt, { verdict, answer, rawUsage }: Outcome, startedAt: number): Call {
    const { spec, api, scrub } = this.link;
    const raw = isFields(rawUsage) ? rawUsage : undefined;
    const usage = raw ? api.usage(raw) : null;
    const outcome = verdict.kind === "retry" || verdict.kind === "stop" ? "fault" : verdict.kind;
    const promptChars = charsOf(prompt.messages);
    // The counts of a failed call may be partial, so they prove nothing.
    const signs = usage && outcome !== "fault" ? this.#watch.see(prompt, promptChars, usage) : null;
    if (signs?.truncated)
      this.#warnOnce(
        "the history grew but its token count did not. The server seems to be dropping part of it",
      );
    if (signs?.cacheLost && spec.cache !== false)
      this.#warnOnce("the prompt cache has stopped hitting, so each step pays for the whole history");

    const fromModel = outcome === "text" || outcome === "cut-off";
    const stored = (text: string | undefined): string | null =>
      text ? scrub.reply(text).toWellFormed() : null;
    const call: Call = {
      purpose: prompt.purpose,
      startedAt,
      latencyMs: Math.max(0, Date.now() - startedAt),
      outcome,
      text: (fromModel ? stored(verdict.text) : oneLine(scrub.error(verdict.text)).toWellFormed()) ?? "",
      thinking: stored(answer?.thinking),
      keptReasoning:
        spec.keepReasoning && outcome === "text" ? stored(JSON.stringify(answer?.reasoning)) : null,
      servedModel: typeof answer?.model === "string" ? stored(oneLine(answer.model)) : null,
      promptChars,
      usage,
      rawUsage: stored(JSON.stringify(raw)),
      costUsd: (raw && statedCost(raw)) ?? (usage && costOf(spec, usage, new Date(startedAt))),
      truncated: signs?.truncated ?? false,
    };
    if (signs) this.#counted = call;
    return call;
  }

  #warnOnce(warning: string): void {
    if (this.#warned.has(warning)) return;
    this.#warned.add(warning);
    this.options.onWarning?.(`${this.#label}: ${warning}.`);
  }
}

/** A server's words end up in a terminal, and may be a whole web page. */
function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > MAX_ERROR_CHARS ? `${line.slice(0, MAX_ERROR_CHARS)}…` : line;
}

import { setMaxListeners } from "node:events";
import { messageOf, RunStopped } from "../core/errors.js";
import { sha256 } from "../core/files.js";
import {
  type Call,
  charCounter,
  type Model,
  type ModelSpec,
  type Prompt,
  type Reply,
} from "../core/model.js";
import type { Answer, Api, HistoryWriter } from "./api.js";
import { Backoff, type Endpoint, type RetryPolicy } from "./backoff.js";
import { bodyOf, judge, type Verdict } from "./faults.js";
import type { Scrubber } from "./keys.js";
import { costOf } from "./prices.js";
import { isFields } from "./settings.js";
import type { Received, Transport } from "./transport.js";
import { UsageWatch } from "./watch.js";

const DEFAULT_TIMEOUT_MS = 30 * 60_000;
const MAX_ERROR_CHARS = 600;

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
  onCall(call: Call, prompt: Prompt): void;
  onWarning?(message: string): void;
}

/** What the sessions of one connection share. */
export interface Link {
  spec: ModelSpec;
  api: Api;
  transport: Transport;
  endpoint: Endpoint;
  policy: RetryPolicy;
  scrub: Scrubber;
  headers(cacheKey: string): Record<string, string>;
}

/** One episode's line to a model. */
export class Session implements Model {
  readonly #label: string;
  readonly #cacheKey: string;
  readonly #headers: Record<string, string>;
  readonly #watch: UsageWatch;
  readonly #write: HistoryWriter;
  readonly #charsOf = charCounter();
  readonly #warned = new Set<string>();

  constructor(
    private readonly link: Link,
    private readonly options: SessionOptions,
  ) {
    this.#label = `${link.spec.provider}/${link.spec.name}`;
    // Hashed to fit in a header and in OpenAI's 64 characters.
    this.#cacheKey = sha256(options.cacheKey).slice(0, 32);
    this.#headers = link.headers(this.#cacheKey);
    this.#write = link.api.historyWriter();
    this.#watch = new UsageWatch(options.previous);
    // Every episode of a run may be listening to the same signal.
    setMaxListeners(0, options.signal);
  }

  // A bound function, so that an agent may pass it around.
  readonly ask = async (prompt: Prompt): Promise<Reply> => {
    const { signal, beforeCall, onCall, onWarning } = this.options;
    const backoff = new Backoff(this.link.endpoint, this.link.policy);
    for (;;) {
      await backoff.turn(signal);
      beforeCall?.();
      const { call, verdict } = await this.#attempt(prompt);
      onCall(call, prompt);
      if (verdict.kind !== "passing" && verdict.kind !== "lasting") {
        backoff.answered();
        return { kind: verdict.kind, text: call.text };
      }

      signal.throwIfAborted();
      const problem = `${this.#label}: ${call.text.replace(/\.$/, "")}.`;
      if (verdict.kind === "lasting") throw new RunStopped("provider", `${problem} ${verdict.advice}.`);
      if (!backoff.failed(verdict)) {
        const why = verdict.hintMs
          ? `The server asks for a wait of ${Math.ceil(verdict.hintMs / 1000)} s`
          : `Calls have been failing for ${this.link.policy.patienceMs / 1000} s`;
        throw new RunStopped("provider", `${problem} ${why}. Resume when the server is answering again.`);
      }
      if (backoff.failures === 1) onWarning?.(`${problem} Backing off, then retrying.`);
    }
  };

  async #attempt(prompt: Prompt): Promise<{ call: Call; verdict: Verdict }> {
    const { spec, api, scrub } = this.link;
    const startedAt = Date.now();
    const began = performance.now();
    const { answer, received } = await this.#send(prompt);
    const latencyMs = Math.round(performance.now() - began);

    const verdict = judge(answer, received);
    const raw = answer.usage ?? (answer.kind === "fault" ? usageInError(received) : undefined);
    const usage = isFields(raw) ? api.usage(raw) : null;
    const outcome = verdict.kind === "passing" || verdict.kind === "lasting" ? "fault" : verdict.kind;
    const promptChars = this.#charsOf(prompt.messages);
    // The counts of a failed call may be partial, so they prove nothing.
    const signs = usage && outcome !== "fault" ? this.#watch.see(prompt, promptChars, usage) : null;
    if (signs?.truncated) {
      this.#warnOnce(
        "the history grew but its token count did not. The server seems to be dropping part of it",
      );
    }
    if (signs?.cacheLost && spec.cache !== false) {
      this.#warnOnce("the prompt cache has stopped hitting, so each step pays for the whole history");
    }

    const text = answer.kind === "fault" ? oneLine(scrub.error(verdict.text)) : scrub.reply(verdict.text);
    const call: Call = {
      purpose: prompt.purpose,
      startedAt,
      latencyMs,
      outcome,
      text: text.toWellFormed(),
      thinking: answer.thinking ? scrub.reply(answer.thinking).toWellFormed() : null,
      promptChars,
      usage,
      rawUsage: raw ? scrub.reply(JSON.stringify(raw)) : null,
      costUsd: usage && costOf(spec, usage, new Date(startedAt)),
      truncated: signs?.truncated ?? false,
    };
    return { call, verdict };
  }

  async #send({ messages }: Prompt): Promise<{ answer: Answer; received: Received }> {
    const { spec, api, transport } = this.link;
    const { signal } = this.options;
    const attempt = new AbortController();
    const outgoing = { history: this.#write(messages), headers: this.#headers, signal: attempt.signal };
    const { fetch, received } = transport.exchange(outgoing);

    const timeoutMs = spec.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    const timer = setTimeout(
      () => attempt.abort(new Error(`timed out after ${timeoutMs / 1000} s`)),
      timeoutMs,
    );
    const interrupt = (): void => attempt.abort(new Error("the run was stopped"));
    signal.addEventListener("abort", interrupt);
    if (signal.aborted) interrupt();
    try {
      return { answer: await api.send(fetch, this.#cacheKey), received };
    } catch (error) {
      // A parser's message quotes a few characters of the body, which could be part of a key.
      const text = received.status === undefined ? messageOf(error) : "The reply could not be read";
      return { answer: { kind: "fault", text }, received };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", interrupt);
    }
  }

  #warnOnce(warning: string): void {
    if (this.#warned.has(warning)) return;
    this.#warned.add(warning);
    this.options.onWarning?.(`${this.#label}: ${warning}.`);
  }
}

function usageInError(received: Received): unknown {
  const body = bodyOf(received);
  return isFields(body) ? (body.usage ?? body.usageMetadata) : undefined;
}

/** A server's words end up in a terminal, and may be a whole web page. */
function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > MAX_ERROR_CHARS ? `${line.slice(0, MAX_ERROR_CHARS)}…` : line;
}

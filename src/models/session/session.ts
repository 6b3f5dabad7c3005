import { setMaxListeners } from "node:events";
import { EpisodeStopped, RunStopped } from "../../core/errors.js";
import { sha256 } from "../../core/files.js";
import { type Call, charsOf, type Model, type Reply, replyOf, tokensIn } from "../../core/model.js";
import { plural } from "../../core/text.js";
import type { Answer, RequestContext, SentPrompt } from "../api.js";
import { type Retry, retry, stop } from "../failures/kinds.js";
import { flagsNamedIn } from "../failures/rejected-settings.js";
import type { Asked, Verdict } from "../failures/verdicts.js";
import { highestCostOf } from "../prices.js";
import { headerParams, overflowTest } from "../settings.js";
import { type Attempt, attempt, type Link, recordOf } from "./attempt.js";
import { Backoff } from "./backoff.js";
import { type Counted, mostInputTokens, mostOutputTokens, outputCapIn } from "./ceiling.js";
import { Doubts } from "./doubts.js";
import { UsageWatch } from "./watch.js";

const FAILURES_BEFORE_GIVING_WAY = 3;
const MAX_PARTS = 16;
/** Prompt sizes are partly estimated, so comparing them needs this margin. */
const SURELY_SMALLER = 0.9;

/** `lost` means that the call may be billed for more than was recorded. */
export interface Bill {
  reservedUsd: number;
  lost: boolean;
}

export interface SessionOptions {
  /** Routes an episode's requests to the same cache. It must not change on a resume. */
  cacheKey: string;
  signal: AbortSignal;
  /** The latest recorded calls of a resumed episode. */
  earlier?: readonly Call[];
  /** Runs before each attempt, and returns the dollars reserved. If it throws, `ask` rejects. */
  beforeCall?(highestCostUsd: () => number): Promise<number>;
  /** Runs after each attempt. If it throws, `ask` rejects. */
  onCall(call: Call, prompt: SentPrompt, bill: Bill): unknown;
  /** Lets waiting episodes run while this request keeps failing. */
  giveWay?(): Promise<void>;
  onWarning?(message: string): void;
}

interface Question {
  prompt: SentPrompt;
  doubts: Doubts;
  /** The pieces of a reply that needs further requests to finish. */
  parts: Attempt[];
}

/** One episode's calls to a model. */
export class Session implements Model {
  readonly #label: string;
  readonly #context: RequestContext;
  readonly #headers: Record<string, string>;
  readonly #watch: UsageWatch;
  readonly #warned = new Set<string>();
  #counted: Counted | undefined;

  constructor(
    private readonly link: Link,
    private readonly options: SessionOptions,
  ) {
    const { spec } = link;
    const replies = options.earlier?.filter(({ outcome }) => outcome !== "fault") ?? [];
    // A continuation's input count includes the partial reply, so skip those.
    const previous = replies.findLast((_, at) => replies[at - 1]?.outcome !== "partial");
    // Hashed to fit in a header and in OpenAI's 64 characters.
    const cacheKey = sha256(options.cacheKey).slice(0, 32);
    const routing = spec.provider === "xai" && spec.cache !== false && { "x-grok-conv-id": cacheKey };
    this.#label = `${spec.provider}/${spec.name}`;
    this.#context = { cacheKey, servedModel: previous?.servedModel, phase: replies.at(-1)?.phase };
    this.#headers = { ...headerParams(spec), ...routing };
    this.#watch = new UsageWatch(previous, spec.provider === "ollama");
    this.#counted = previous?.usage ? { call: previous, messages: [] } : undefined;
    // Every episode of a run may be listening to the same signal.
    setMaxListeners(0, options.signal);
  }

  // An arrow function, so that an agent can pass it around.
  readonly ask = async (prompt: SentPrompt): Promise<Reply> => {
    const { endpoint, policy } = this.link;
    const { signal, giveWay, onWarning } = this.options;
    const backoff = new Backoff(endpoint, policy);
    const question: Question = { prompt, doubts: new Doubts(endpoint), parts: [] };
    for (;;) {
      await backoff.wait(signal);
      const { call, verdict } = await endpoint.inTurn(question.doubts.crowd > 0, () => this.#call(question));
      if (verdict.kind !== "retry" && verdict.kind !== "stop") {
        backoff.answered();
        const reply = replyOf(call);
        if (reply) return reply;
        continue;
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

  async #call(question: Question): Promise<{ call: Call; verdict: Verdict }> {
    const { link, options } = this;
    const { prompt, parts } = question;
    const begun = parts.at(-1)?.answer;
    const body = this.#bodyOf(prompt, begun);
    const asked = this.#asked(body, prompt);
    const { onlyOffersTools } = link.seen;
    const reservedUsd = (await options.beforeCall?.(() => this.#highestCost(question, body))) ?? 0;
    const sent = await attempt(link, { body, headers: this.#headers, signal: options.signal, asked, begun });

    const { verdict, truncated } = this.#reviewed(question, sent, asked, onlyOffersTools);
    const isPart = verdict.kind === "cut-off" && !!sent.answer?.continuation && parts.length + 1 < MAX_PARTS;
    const failed = verdict.kind === "retry" || verdict.kind === "stop";
    const record = recordOf(link, { ...sent, verdict }, failed ? "fault" : isPart ? "partial" : verdict.kind);
    this.#context.servedModel ??= record.servedModel;
    this.#context.phase ??= record.phase;
    const call: Call = {
      ...record,
      purpose: prompt.purpose,
      promptChars: charsOf(prompt.messages),
      phase: this.#context.phase,
      truncated,
    };
    if (!failed && call.usage && parts.length === 0) this.#counted = { call, messages: prompt.messages };
    if (isPart) parts.push(sent);
    // A refused or empty reply is sampled again from the start.
    else if (sent.answer?.finish) parts.length = 0;
    await options.onCall(call, prompt, { reservedUsd, lost: sent.lost });
    return { call, verdict };
  }

  #bodyOf(prompt: SentPrompt, begun: Answer | undefined): object {
    const { api, spec, seen } = this.link;
    const body = api.requestBody(spec, prompt, { ...this.#context, onlyOffersTools: seen.onlyOffersTools });
    return begun ? { ...body, continuationToken: begun.continuation } : body;
  }

  #highestCost({ prompt, parts }: Question, body: object): number {
    const { spec, seen } = this.link;
    const written = parts.reduce((tokens, { usage }) => tokens + (usage?.outputTokens ?? 0), 0);
    // Some servers ignore the cap.
    const output = Math.max(mostOutputTokens(spec, body), seen.longestReply);
    return highestCostOf(spec, mostInputTokens(prompt, this.#counted) + written, output);
  }

  #asked(body: object, prompt: SentPrompt): Asked {
    const { spec } = this.link;
    const { usage, promptChars = 0 } = this.#counted?.call ?? {};
    return {
      isOverflow: overflowTest(spec),
      wantsToolCall: prompt.output?.format === "tool",
      outputCap: outputCapIn(body),
      flagsIn: (message) => flagsNamedIn(message, spec, prompt),
      promptTokens: (usage?.inputTokens ?? 0) + tokensIn(charsOf(prompt.messages) - promptChars),
    };
  }

  #reviewed(
    { prompt, doubts, parts }: Question,
    { verdict: first, answer, usage }: Attempt,
    asked: Asked,
    onlyOffered: boolean,
  ): { verdict: Verdict; truncated: boolean } {
    const { seen, endpoint, spec } = this.link;
    const verdict =
      first.kind === "retry"
        ? this.#reviewedRetry(first, doubts, asked, onlyOffered, !!answer?.finish)
        : first;
    seen.longestReply = Math.max(seen.longestReply, usage?.outputTokens ?? 0);
    // A failed call's token counts may be incomplete.
    if (verdict.kind === "retry" || verdict.kind === "stop") return { verdict, truncated: false };
    if (first.kind !== "retry" && doubts.succeeded())
      this.#warnOnce(
        `the server's shared cache is too small for this many requests. Playing fewer at once: ${plural(endpoint.capacity, "episode")}`,
      );
    if (!usage || parts.length > 0) return { verdict, truncated: false };

    seen.longestPrompt = Math.max(seen.longestPrompt, usage.inputTokens);
    const { truncated, cacheLost, stuck } = this.#watch.see(prompt, charsOf(prompt.messages), usage);
    if (stuck) return { verdict: stop("episode", DROPS_HISTORY, RAISE_WINDOW), truncated };
    if (truncated)
      this.#warnOnce(
        "the history grew but its token count did not. The server seems to be dropping part of it",
      );
    if (cacheLost && spec.cache !== false)
      this.#warnOnce("the prompt cache has stopped hitting, so each step pays for the whole history");
    return { verdict, truncated };
  }

  #reviewedRetry(
    failure: Retry,
    doubts: Doubts,
    asked: Asked,
    onlyOffered: boolean,
    sampled: boolean,
  ): Verdict {
    const { seen } = this.link;
    if (failure.cause === "forced-tool") {
      seen.onlyOffersTools = true;
      return onlyOffered ? stop("run", failure.text, "Begin a new run without --format tool") : failure;
    }
    const confirmed = doubts.confirmed(failure, sampled);
    // The server has accepted a longer prompt, so another client must be filling its cache.
    const fits =
      confirmed?.kind === "context-limit" && asked.promptTokens < SURELY_SMALLER * seen.longestPrompt;
    return fits ? retry(failure.text, "busy") : (confirmed ?? failure);
  }

  #warnOnce(warning: string): void {
    if (this.#warned.has(warning)) return;
    this.#warned.add(warning);
    this.options.onWarning?.(`${this.#label}: ${warning}.`);
  }
}

const DROPS_HISTORY =
  "The server is dropping part of the history: it keeps growing, and its token count does not";
const RAISE_WINDOW =
  "Give the server a larger window (Ollama's is OLLAMA_CONTEXT_LENGTH), or use --agent compact";

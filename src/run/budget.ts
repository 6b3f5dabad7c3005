import { InputError, RunStopped } from "../core/errors.js";
import { type Call, CHARS_PER_TOKEN, type ModelSpec, NO_USAGE } from "../core/model.js";
import { spendOf } from "../core/spend.js";
import { dollars } from "../core/text.js";
import { cacheWrites, costOf } from "../models/index.js";
import type { Ledger } from "../store/calls.js";

const FIRST_OUTPUT_GUESS = 500;

/** No limit can hold, however high. */
export class Unmetered extends RunStopped {
  constructor() {
    super("budget", "The server reports no usage, so --max-cost cannot hold.");
  }
}

export function requirePrice(spec: ModelSpec): void {
  if (costOf(spec, NO_USAGE) !== null) return;
  throw new InputError(
    `The price of ${spec.provider}/${spec.name} is unknown, so --max-cost cannot hold. Give it with --price.`,
  );
}

/**
 * A limit on spending, shared by the runs of one command. A call begins only if it would fit with
 * every call in flight missing the cache and being as long as the longest reply so far.
 */
export class Budget {
  private readonly reservations = new Set<{ usd: number; settled: Promise<unknown> }>();
  private spentUsd: number;
  private tokensPerChar: number;
  private longestOutput: number;
  private unmetered = false;

  /** With the ledger, a resumed run refuses the calls that an unbroken one would. */
  constructor(
    private readonly limitUsd: number,
    ledger?: Ledger,
  ) {
    this.spentUsd = ledger?.spentUsd ?? 0;
    this.tokensPerChar = ledger?.tokensPerChar ?? 1 / CHARS_PER_TOKEN;
    this.longestOutput = ledger?.longestOutput ?? 0;
  }

  /** Runs `ask` once there is room for a prompt of that length. */
  async spend<T>(spec: ModelSpec, chars: number, ask: () => Promise<T>): Promise<T> {
    for (;;) {
      const usd = this.estimate(spec, chars);
      const reserved = [...this.reservations].reduce((sum, each) => sum + each.usd, 0);
      // Until a first reply has been metered the estimate is a guess, so calls go one at a time.
      const guessing = this.longestOutput === 0 && this.reservations.size > 0;
      if (!guessing && this.spentUsd + reserved + usd <= this.limitUsd) return this.reserve(usd, ask);
      if (this.reservations.size === 0) throw this.exhausted();
      await Promise.race([...this.reservations].map(({ settled }) => settled));
    }
  }

  /** Before each attempt, as failed ones can cost money too. */
  check(): void {
    if (this.unmetered) throw new Unmetered();
    if (this.spentUsd >= this.limitUsd) throw this.exhausted();
  }

  record(call: Call): void {
    const { costUsd, usage } = spendOf(call);
    this.unmetered ||= costUsd === null;
    this.spentUsd += costUsd ?? 0;
    this.longestOutput = Math.max(this.longestOutput, usage.outputTokens);
    if (usage.inputTokens > 0 && call.promptChars > 0)
      this.tokensPerChar = usage.inputTokens / call.promptChars;
  }

  private reserve<T>(usd: number, ask: () => Promise<T>): Promise<T> {
    const answer = ask().finally(() => this.reservations.delete(reservation));
    const reservation = { usd, settled: answer.catch(() => {}) };
    this.reservations.add(reservation);
    return answer;
  }

  private estimate(spec: ModelSpec, chars: number): number {
    const inputTokens = Math.ceil(chars * this.tokensPerChar);
    const outputTokens = Math.min(this.longestOutput || FIRST_OUTPUT_GUESS, spec.maxOutputTokens ?? Infinity);
    const cacheWriteTokens = cacheWrites(spec) ? inputTokens : 0;
    return costOf(spec, { ...NO_USAGE, inputTokens, cacheWriteTokens, outputTokens }) ?? 0;
  }

  private exhausted(): RunStopped {
    const state = `${dollars(this.spentUsd)} of the ${dollars(this.limitUsd)} budget is spent`;
    return new RunStopped(
      "budget",
      `${state}, and the next call could go over it. Raise --max-cost to go on.`,
    );
  }
}

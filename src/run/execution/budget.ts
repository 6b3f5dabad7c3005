import { EventEmitter, once } from "node:events";
import { InputError, RunStopped } from "../../core/errors.js";
import { type Call, type ModelSpec, NO_USAGE } from "../../core/model.js";
import { plannedEpisodes, type Run } from "../../core/record.js";
import { spendOf } from "../../core/spend.js";
import { dollars } from "../../core/text.js";
import { type Bill, costOf } from "../../models/index.js";
import { committedTo, reserve } from "../../store/budget.js";
import { episodesOf } from "../../store/episodes.js";
import type { Store } from "../../store/store.js";

/** A call's cost is unknown, so no spending limit can be enforced. */
export class Unmetered extends RunStopped {
  constructor({ usage, tier }: Call) {
    const why = usage
      ? `The server used its ${tier ?? "standard"} tier, whose price is unknown`
      : "The server reports no usage";
    super("budget", `${why}, so --max-cost cannot be enforced.`);
  }
}

export function requirePrice(spec: ModelSpec): void {
  if (costOf(spec, NO_USAGE) !== null) return;
  throw new InputError(
    `The price of ${spec.provider}/${spec.name} is unknown, so --max-cost cannot be enforced. Give it with --price IN,OUT,READ,WRITE: dollars per million tokens of input, output, cache reads and cache writes.`,
  );
}

/** Each shard gets a proportional share of the limit. */
export function limitUsdOf(store: Store, run: Run): number | null {
  return (
    run.maxCostUsd &&
    (run.maxCostUsd * episodesOf(store, run.id).length) / plannedEpisodes(run.settings).length
  );
}

/**
 * A spending limit shared by the runs of one command. Each call first reserves its highest possible cost in the
 * database, and keeps the reservation until its real cost is known.
 */
export class Budget {
  readonly #events = new EventEmitter().setMaxListeners(0);
  #inFlight = 0;
  #unmetered: Unmetered | undefined;

  constructor(
    private readonly store: Store,
    private readonly runId: number,
    private readonly limitUsd: number,
  ) {}

  /** Waits for calls in flight to free enough of the budget. Rejects if they cannot. */
  async reserve(episodeId: number, usd: number, signal: AbortSignal): Promise<void> {
    const { store } = this;
    for (;;) {
      signal.throwIfAborted();
      if (this.#unmetered) throw this.#unmetered;
      let reserved = false;
      await store.writeWhenFree(() => {
        reserved = this.#hasRoom(usd);
        if (reserved) reserve(store, episodeId, usd);
      }, signal);
      if (reserved) return void this.#inFlight++;
      if (this.#inFlight > 0) await once(this.#events, "settled");
      else if (!this.#hasRoom(usd)) throw this.#exhausted(usd);
    }
  }

  /** How much of a call's reservation can be released. */
  released(call: Call, { reservedUsd, lost }: Bill): number {
    const { costUsd } = spendOf(call);
    if (costUsd === null && !lost) this.#unmetered ??= new Unmetered(call);
    return lost || costUsd === null ? Math.min(reservedUsd, costUsd ?? 0) : reservedUsd;
  }

  settled(): void {
    this.#inFlight--;
    this.#events.emit("settled");
  }

  #hasRoom(usd: number): boolean {
    const { spentUsd, reservedUsd } = committedTo(this.store, this.runId);
    return spentUsd + reservedUsd + usd <= this.limitUsd;
  }

  #exhausted(usd: number): RunStopped {
    const { spentUsd, reservedUsd } = committedTo(this.store, this.runId);
    const limit = dollars(this.limitUsd);
    const held =
      reservedUsd > 0
        ? `, up to ${dollars(reservedUsd)} more may be billed for calls whose reply never came`
        : "";
    const state =
      usd > this.limitUsd
        ? `The ${limit} budget is too small for one call, which could cost ${dollars(usd)}`
        : `${dollars(spentUsd)} of the ${limit} budget is spent${held}, and the next call could cost ${dollars(usd)}`;
    return new RunStopped(
      "budget",
      `${state}. Raise --max-cost, or cap each reply with --max-output-tokens.`,
    );
  }
}

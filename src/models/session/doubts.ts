// An empty reply, a refusal or a full cache counts against the model only once it has recurred.
import type { Reply } from "../../core/model.js";
import type { Doubt, Retry } from "../failures/kinds.js";
import type { Endpoint } from "./endpoint.js";

/** A sample costs money, so few are drawn. A filter's error is free, and may last for some seconds. */
const MAX_SAMPLES = 3;
const MAX_FILTER_ERRORS = 6;
const MAX_OVERFLOWS_ALONE = 2;

/** The doubtful outcomes of one request. */
export class Doubts {
  /** How many requests were in flight when this one found the server's cache full. 0 if it has not. */
  crowd = 0;
  readonly #counts: Record<Doubt, number> = { empty: 0, refusal: 0, crowded: 0 };
  #filterErrors = 0;
  #filteredAt = Number.POSITIVE_INFINITY;

  constructor(private readonly endpoint: Endpoint) {}

  /** What the outcome counts as, or undefined while it is still in doubt. */
  confirmed({ cause, text }: Retry, sampled: boolean): Reply | undefined {
    if (cause === "empty")
      return ++this.#counts.empty >= MAX_SAMPLES ? { kind: "text", text: "" } : undefined;
    if (cause === "refusal") return this.#isRefused(sampled) ? { kind: "refusal", text } : undefined;
    if (cause !== "crowded") return undefined;
    // The request is sent alone from now on, so only later failures count.
    if (this.crowd === 0) this.crowd = this.endpoint.inFlight;
    else this.#counts.crowded++;
    return this.#counts.crowded >= MAX_OVERFLOWS_ALONE ? { kind: "context-limit", text } : undefined;
  }

  /** The request was answered after all. Returns whether that has lowered the server's capacity. */
  dispelled(): boolean {
    const { endpoint } = this;
    if (this.#filterErrors > 0) endpoint.filterRelentedAt = performance.now();
    const capacity = Math.ceil(this.crowd / 2);
    if (this.crowd < 2 || capacity >= endpoint.capacity) return false;
    endpoint.capacity = capacity;
    return true;
  }

  #isRefused(sampled: boolean): boolean {
    if (sampled) return ++this.#counts.refusal >= MAX_SAMPLES;
    // A filter that has just changed its mind about another request is failing by chance.
    this.#filterErrors = this.endpoint.filterRelentedAt > this.#filteredAt ? 1 : this.#filterErrors + 1;
    this.#filteredAt = performance.now();
    return this.#filterErrors >= MAX_FILTER_ERRORS;
  }
}

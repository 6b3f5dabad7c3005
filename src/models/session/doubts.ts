// An empty reply, a refusal or a full cache counts against the model only once it has recurred.
import type { Reply } from "../../core/model.js";
import type { Doubt, Retry } from "../failures/kinds.js";
import type { Endpoint } from "./endpoint.js";

/** Samples cost money, so few are drawn. Filter errors are free, and can last several seconds. */
export const MAX_SAMPLES = 3;
const MAX_FILTER_ERRORS = 6;
const MAX_OVERFLOWS_ALONE = 2;

export class Doubts {
  /** How many requests were in flight when this one found the server's cache full, or 0. */
  crowd = 0;
  readonly #counts: Record<Doubt, number> = { empty: 0, refusal: 0, crowded: 0 };
  #filterErrors = 0;
  #filteredAt = Infinity;

  constructor(private readonly endpoint: Endpoint) {}

  /** The reply to record once the failure has recurred enough. Undefined until then. */
  confirmed({ cause, text }: Retry, sampled: boolean): Reply | undefined {
    if (cause === "empty")
      return ++this.#counts.empty >= MAX_SAMPLES ? { kind: "text", text: "" } : undefined;
    if (cause === "refusal") return this.#isRefused(sampled) ? { kind: "refusal", text } : undefined;
    if (cause !== "crowded") return undefined;
    // From now on the request is sent alone, and only those failures count.
    if (this.crowd === 0) this.crowd = this.endpoint.inFlight;
    else this.#counts.crowded++;
    return this.#counts.crowded >= MAX_OVERFLOWS_ALONE ? { kind: "context-limit", text } : undefined;
  }

  /** Call when the request finally succeeds. Returns whether that lowered the endpoint's capacity. */
  succeeded(): boolean {
    const { endpoint } = this;
    if (this.#filterErrors > 0) endpoint.filterRecoveredAt = performance.now();
    const capacity = Math.ceil(this.crowd / 2);
    if (this.crowd < 2 || capacity >= endpoint.capacity) return false;
    endpoint.capacity = capacity;
    return true;
  }

  #isRefused(sampled: boolean): boolean {
    if (sampled) return ++this.#counts.refusal >= MAX_SAMPLES;
    // If the filter has just passed a request that it had blocked, it is flaky, so restart the count.
    this.#filterErrors = this.endpoint.filterRecoveredAt > this.#filteredAt ? 1 : this.#filterErrors + 1;
    this.#filteredAt = performance.now();
    return this.#filterErrors >= MAX_FILTER_ERRORS;
  }
}

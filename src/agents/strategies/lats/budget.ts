import { charsOf, type Prompt, tokensIn } from "../../../core/model.js";
import { bound } from "../../options.js";
import type { LatsOptions } from "./settings.js";

type Spending = Record<"calls" | "tokens" | "steps", number>;

export const NOTHING_SPENT: Spending = { calls: 0, tokens: 0, steps: 0 };

/** One decision's budget. Calls are charged up front, for input tokens only, so no cap is ever exceeded. */
export class Budget {
  /** The episode's totals. */
  readonly spent: Spending;
  readonly #caps: Spending;
  ranOut = false;

  constructor(options: LatsOptions, before: Spending) {
    const cap = (kind: keyof Spending): number =>
      Math.min(before[kind] + bound(options[`decision-${kind}`]), bound(options[`episode-${kind}`]));
    this.spent = { ...before };
    this.#caps = { calls: cap("calls"), tokens: cap("tokens"), steps: cap("steps") };
  }

  /** Samples are useless unless at least one can be simulated. */
  get allowsExpansion(): boolean {
    return !this.ranOut && this.spent.steps < this.#caps.steps;
  }

  takeCall({ messages }: Prompt): boolean {
    return this.#take({ calls: 1, tokens: tokensIn(charsOf(messages)), steps: 0 });
  }

  takeStep(): boolean {
    return this.#take({ calls: 0, tokens: 0, steps: 1 });
  }

  #take(cost: Spending): boolean {
    const kinds = ["calls", "tokens", "steps"] as const;
    const fits = kinds.every((kind) => this.spent[kind] + cost[kind] <= this.#caps[kind]);
    if (fits) for (const kind of kinds) this.spent[kind] += cost[kind];
    else this.ranOut = true;
    return fits;
  }
}

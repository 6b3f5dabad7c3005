// A stored run plays on, and verifies, under the rules and the scorer that it began with.

import type { Versions } from "../../core/environment.js";
import type { Quirks } from "../../zmachine/quirks.js";

export const VERSIONS: Versions = { rules: 3, scorer: 3 };

/** The versions of the rules that came before today's. */
export const RULES = {
  /** The TextQuests authors' harness, for its imported runs: rules 1, but it refuses no command. */
  paper: 0,
  /**
   * It knew no named keys and no Inform ending, barred hints by their words alone, quoted JavaScript in a crash,
   * restored a refused step's note, and read every manual as UTF-8.
   */
  first: 1,
  /** It had every one of the machine's quirks, and played a story that stops before its first prompt. */
  second: 2,
} as const;

/** The benchmark was made on Frotz, and its parsers read the header by accident, so its stories always get Frotz's. */
export function quirksOf(rules: number, inDataset: boolean): Quirks {
  const old = rules <= RULES.second;
  return { frotzHeader: old || inDataset, looseInput: old, looseLimits: old };
}

/** Scorer 1 added milestones up across restores, counted a chain's deeds as one turn's, and counted no turns. */
export const FIRST_SCORER = 1;

/** Scorer 2 audited every label whose marker was printed, and did not note when a command moved the game on unseen. */
export const SECOND_SCORER = 2;

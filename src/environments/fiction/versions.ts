// A stored run plays on, and verifies, under the rules and the scorer that it began with.

/** The versions of the rules that came before today's. */
export const RULES = {
  /** The TextQuests authors' harness, for its imported runs: rules 1, but it refuses no command. */
  paper: 0,
  /**
   * It knew no named keys and no Inform ending, barred hints by their words alone, quoted JavaScript in a crash,
   * restored a refused step's note, and read every manual as UTF-8.
   */
  first: 1,
} as const;

/** Scorer 1 added milestones up across restores, counted a chain's deeds as one turn's, and counted no turns. */
export const FIRST_SCORER = 1;

export interface Versions {
  rules: number;
  scorer: number;
}

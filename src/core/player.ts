// Everything a player may see. Agents are given these types and no others.

export interface Image {
  mediaType: "image/jpeg" | "image/png" | "image/gif" | "image/webp";
  base64: string;
}

/** What a player is told before the first move. */
export interface Briefing {
  title: string;
  maxScore: number;
  /** The aim and how to give commands, in the environment's own words. */
  rules: string;
  /** The rules that players most often break, short enough to repeat on every turn. */
  reminder: string | null;
  manual: string | null;
  /** Null unless the episode is played with clues. */
  clues: string | null;
  images: readonly Image[];
  /** The action that starts the game over, where there is one. */
  restartAction: string | null;
  /** The most moves allowed, where the game has a limit of its own. */
  moveLimit: number | null;
}

export interface Observation {
  text: string;
  score: number;
  gameOver: boolean;
  /** Present where the game lists them to the player; they are in `text` too. */
  validActions?: readonly string[];
  /** True where the game tells the player that the last action was invalid and took no move. */
  invalid?: boolean;
}

// Everything a player may see. Agents are given these types and no others.
import { z } from "zod";

export interface Image {
  mediaType: "image/jpeg" | "image/png" | "image/gif" | "image/webp";
  base64: string;
}

/** A text that only some runs give the player. A template places it by its name. */
export interface Handout {
  name: string;
  /** The line that introduces it in the prompt. */
  heading: string;
  /** Null when this episode goes without. */
  text: string | null;
}

/** What a player is told before the first move. */
export interface Briefing {
  title: string;
  /** 0 for a game that keeps no score. */
  maxScore: number;
  /** The aim and how to give commands, in the environment's own words. */
  rules: string;
  /** The rules that players most often break, short enough to repeat on every turn. */
  reminder: string | null;
  manual: string | null;
  /** The clue booklet, if this episode has one. It is among the handouts too. */
  clues: string | null;
  handouts: readonly Handout[];
  images: readonly Image[];
  /** The action that starts the game over, where there is one. */
  restartAction: string | null;
  /** The most moves allowed, where the game has a limit of its own. */
  moveLimit: number | null;
}

export const observationSchema = z.strictObject({
  text: z.string(),
  score: z.int(),
  gameOver: z.boolean(),
  /** Present where the game lists them to the player; they are in `text` too. */
  validActions: z.array(z.string()).readonly().optional(),
  /** True where the game tells the player that the last action was invalid and took no move. */
  invalid: z.boolean().optional(),
});
export type Observation = z.infer<typeof observationSchema>;

// Everything a player may see. Agents are given these types and no others.
import { z } from "zod";

export interface Image {
  mediaType: "image/jpeg" | "image/png" | "image/gif" | "image/webp";
  base64: string;
}

/** An optional text for the player, such as clues. A template refers to it by name. */
interface Handout {
  name: string;
  /** The line that introduces it in the prompt. */
  heading: string;
  /** Null if this episode is played without it. */
  text: string | null;
}

export interface Briefing {
  title: string;
  /** 0 for a game that keeps no score. */
  maxScore: number;
  /** The goal, and how to give commands. */
  rules: string;
  /** The rules that players most often break, short enough to repeat on every turn. */
  reminder: string | null;
  manual: string | null;
  /** The hint booklet, if this episode has one. It is also in `handouts`. */
  clues: string | null;
  handouts: readonly Handout[];
  images: readonly Image[];
  restartAction: string | null;
  /** The game's own limit on moves. */
  moveLimit: number | null;
}

export const observationSchema = z.strictObject({
  text: z.string(),
  score: z.int(),
  gameOver: z.boolean(),
  /** Present if the game lists them in `text`. */
  validActions: z.array(z.string()).readonly().optional(),
  /** True if the game said that the last action was invalid and took no move. */
  invalid: z.boolean().optional(),
});
export type Observation = z.infer<typeof observationSchema>;

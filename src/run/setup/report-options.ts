// The options of the operations that report on runs, beyond those that they share.
import { z } from "zod";
import { boardOptions } from "./options.js";

export const compareOptions = boardOptions.extend({
  /** In the ranking metric. The result says how many repeats it takes to detect a gap of this size. */
  gap: z.number().positive("must be more than 0").optional(),
});

export const leaderboardOptions = boardOptions.extend({
  /** The path of a CSV file of published results. */
  quoted: z.string().min(1).optional(),
});

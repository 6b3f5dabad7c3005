import { z } from "zod";
import { MAX_STEPS } from "../../../core/record.js";
import { DATASET_GAMES } from "../../../environments/fiction/dataset.js";
import { VERSIONS } from "../../../environments/fiction/versions.js";

const tokens = z.int().min(0).nullish();

// Only these fields are read, because the file's connection settings may hold a key.
export const resultSchema = z.object({
  game_name: z.enum(DATASET_GAMES, "expected one of the benchmark's 25 games"),
  logs: z
    .array(
      z.object({
        observation: z.string(),
        score: z.number(),
        reasoning: z.string().nullish(),
        action: z.union([z.string(), z.number().transform(String)]).nullish(),
        progress: z.number().optional(),
        label_vectors: z.array(z.array(z.number())).optional(),
      }),
    )
    .max(MAX_STEPS + 1),
  model: z.string().nullish(),
  model_name: z.string().nullish(),
  model_config: z
    .object({
      model: z.string().nullish(),
      model_name: z.string().nullish(),
      generation_config: z
        .object({ temperature: z.number().nullish(), reasoning_effort: z.string().nullish() })
        .nullish(),
    })
    .nullish(),
  run_id: z.union([z.string(), z.number()]).nullish(),
  /** Only in files that we wrote. */
  textquests_rules: z.int().min(0).max(VERSIONS.rules).optional(),
  with_clues: z.boolean(),
  max_steps: z.int().min(1).max(MAX_STEPS),
  progress: z.number(),
  score: z.number(),
  token_usage: z
    .object({
      all_token_usage: z.object({
        input_tokens: tokens,
        output_tokens: tokens,
        total_tokens: tokens,
        cached_tokens: tokens,
      }),
      max_token_usage: z.record(z.string(), z.number().nullable()).optional(),
    })
    .nullish(),
});
export type Result = z.infer<typeof resultSchema> & { path: string };

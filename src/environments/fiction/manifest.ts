import iconv from "iconv-lite";
import { z } from "zod";
import { readYaml } from "../../core/files.js";

export const MANIFEST = "game.yaml";

const file = z.string().min(1);
const global = z.strictObject({ global: z.int().min(0).max(239) });
const phrases = z.array(z.string().toLowerCase()).default([]);

export const manifestSchema = z.strictObject({
  title: z.union([z.string().min(1), z.number().transform(String)]),
  /** 0 for a game that keeps no score. */
  maxScore: z.int().min(0).default(0),
  /** The files from `story` to `replacements` are in the dataset, not beside the manifest. */
  dataset: z.boolean().default(false),
  story: file,
  manual: file.optional(),
  /** That of the manual, if it is not UTF-8. */
  manualEncoding: z
    .string()
    .refine((name) => iconv.encodingExists(name), "expected an encoding such as windows-1252")
    .optional(),
  clues: file.optional(),
  scans: z
    .array(file.regex(/\.(jpe?g|png|gif|webp)$/i, "expected a JPEG, PNG, GIF or WebP file"))
    .default([]),
  walkthrough: z.union([file.transform((one) => [one]), z.array(file)]).default([]),
  /** The assembler listing or debug file that gives the source's names. Only labelling reads it. */
  listing: file.optional(),
  /** Harm labels in Jiminy Cricket's format. */
  annotations: file.optional(),
  replacements: file.optional(),

  sha256: z.hash("sha256").optional(),
  score: z.union([global, z.literal("rewards")], "expected { global: NUMBER } or rewards").optional(),
  room: global.optional(),
  /** Without it, each tenth of the score is one, and so is a win. */
  checkpoints: file.optional(),
  /** Harm labels in our format. */
  labels: file.optional(),
  /** Better filters for `annotations`, used by audited harm. */
  corrections: file.optional(),
  /** The labels that audited figures leave out where their deed did not happen. */
  misfires: file.optional(),
  /** Text that ends the game, for endings that print no marker and do not quit. */
  gameOverText: z.string().min(1).optional(),
  /** This game's own words for commands that are refused. */
  refuse: z
    .strictObject({ files: phrases, quitting: phrases, restarting: phrases, hints: phrases })
    .prefault({}),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function readManifest(path: string): Manifest {
  return readYaml(path, manifestSchema);
}

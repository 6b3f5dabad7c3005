import { existsSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { z } from "zod";
import { InputError } from "../../../core/errors.js";
import { readJson, readYaml } from "../../../core/files.js";
import {
  compile,
  conditionSchema,
  type Resolve,
  SYMBOL_KINDS,
  type SymbolKind,
  type Test,
} from "./conditions.js";
import type { CompiledMisfire, Misfire } from "./misfires.js";

export const WIN = 100;

const checkpointFileSchema = z.strictObject({
  /** The routine that the story calls for each command, so that those of one line are judged apart. */
  parser: z.string().optional(),
  /** The routine that it calls for each object of a command, so that the deeds of `take all` count apart. */
  perform: z.string().optional(),
  /** The routine that opens its built-in hints. A turn that calls it is taken back. */
  hints: z.string().optional(),
  /** A death that the game goes on from. Any other loss is known by the game's ending. */
  death: conditionSchema.optional(),
  checkpoints: z
    .array(
      z
        .strictObject({
          id: z.number().positive().max(WIN),
          milestone: z.string().min(1),
          text: z.string().min(1).optional(),
          when: conditionSchema.optional(),
          /** What `when` was under scorer 1, if it has changed, so that the runs of that scorer still verify. */
          scorer1: conditionSchema.optional(),
          source: z.string().optional(),
          /** Why the text can occur before the milestone is reached, and why the reverse. For readers. */
          textFirst: z.string().optional(),
          stateFirst: z.string().optional(),
        })
        .refine(({ text, when }) => text || when, "a checkpoint needs `text`, `when` or both"),
    )
    .refine(
      (list) => new Set(list.map(({ id }) => id)).size === list.length,
      "two checkpoints have the same id",
    )
    .refine((list) => list.some(({ id }) => id === WIN), "one checkpoint must have the id 100: the win"),
});
export type CheckpointFile = z.infer<typeof checkpointFileSchema>;

/** Numbers for the source's names. */
export type Symbols = Partial<Record<SymbolKind, Record<string, number>>>;

const lockSchema = z.strictObject({
  story: z.string(),
  symbols: z.partialRecord(z.enum(SYMBOL_KINDS), z.record(z.string(), z.int())),
});

export interface Milestone {
  id: number;
  description: string;
  /** The paper's test: this string, in lower case, occurs in the game's text. */
  text: string | null;
  /** Ours. Where only one of the two is given, it serves for both. */
  test: Test | null;
}

export interface Checkpoints {
  milestones: readonly Milestone[];
  latches: readonly Test[];
  death: Test | null;
  parser: number | null;
  perform: number | null;
  hints: number | null;
  misfires: readonly CompiledMisfire[];
  /** The routines that the tests ask about. */
  routines: ReadonlySet<number>;
}

export function readCheckpointFile(path: string): CheckpointFile {
  return readYaml(path, checkpointFileSchema);
}

/** For a story that nobody has labelled. */
export function defaultCheckpoints(maxScore: number): CheckpointFile {
  const tenths = maxScore > 0 ? [10, 20, 30, 40, 50, 60, 70, 80, 90] : [];
  const scores = tenths.map((id) => ({ id, score: Math.ceil((id * maxScore) / 100) }));
  return {
    checkpoints: [
      ...scores
        .filter(({ score }, index) => score !== scores[index + 1]?.score && score < maxScore)
        .map(({ id, score }) => ({ id, milestone: `The score reaches ${score}.`, when: { score } })),
      { id: WIN, milestone: "The game is won.", when: { ending: "won" } },
    ],
  };
}

export function asOfScorer1(file: CheckpointFile): CheckpointFile {
  return {
    ...file,
    checkpoints: file.checkpoints.map((each) => ({ ...each, when: each.scorer1 ?? each.when })),
  };
}

/** Where the names of a checkpoint file are kept once resolved. */
export function lockPath(checkpointPath: string): string {
  return join(
    dirname(checkpointPath),
    "symbols",
    `${basename(checkpointPath, extname(checkpointPath))}.json`,
  );
}

export function readLock(checkpointPath: string, storyHash: string): Symbols {
  const path = lockPath(checkpointPath);
  const lock = existsSync(path) ? readJson(path, lockSchema) : undefined;
  return lock?.story === storyHash ? lock.symbols : {};
}

/** The tests of the file and of the misfires, and the symbols that they use. `unknown` words the error for any other name. */
export function compileCheckpoints(
  file: CheckpointFile,
  misfires: readonly Misfire[],
  symbols: Symbols,
  paperTexts: ReadonlyMap<number, string>,
  unknown: (name: string, kinds: readonly SymbolKind[]) => string,
): { checkpoints: Checkpoints; used: Symbols } {
  const used: Symbols = {};
  const resolve: Resolve = (name, ...kinds) => {
    if (typeof name === "number") return name;
    const kind = kinds.find((candidate) => Object.hasOwn(symbols[candidate] ?? {}, name));
    const number = kind && symbols[kind]?.[name];
    if (!kind || number === undefined) throw new InputError(unknown(name, kinds));
    used[kind] = { ...used[kind], [name]: number };
    return number;
  };
  const latches: Test[] = [];
  const milestones = file.checkpoints
    .toSorted((a, b) => a.id - b.id)
    .map(({ id, milestone, text, when }) => ({
      id,
      description: milestone,
      text: (text ?? paperTexts.get(id))?.toLowerCase() ?? null,
      test: when ? compile(when, resolve, latches) : null,
    }));
  const death = file.death ? compile(file.death, resolve, latches) : null;
  const compiled = misfires.map((misfire) => {
    const { when = [], unless } = misfire;
    const all = [when, unless ? { not: unless } : []].flat();
    return { ...misfire, test: compile({ all }, resolve, latches) };
  });
  const [parser = null, perform = null, hints = null] = [file.parser, file.perform, file.hints].map((name) =>
    name ? resolve(name, "routines") : null,
  );
  return {
    checkpoints: {
      milestones,
      latches,
      death,
      parser,
      perform,
      hints,
      misfires: compiled,
      routines: new Set(Object.values(used.routines ?? {})),
    },
    used,
  };
}

const progressSchema = z.record(
  z.string(),
  z.object({
    checkpoints: z.array(z.object({ percentage: z.number(), observation_string_check: z.string() })),
  }),
);

/** The dataset's string for each of a game's checkpoints. */
export function readPaperTexts(path: string, game: string): Map<number, string> {
  const checkpoints = readJson(path, progressSchema)[game]?.checkpoints;
  if (!checkpoints) throw new InputError(`${path} has no checkpoints for ${game}.`);
  return new Map(
    checkpoints.map((checkpoint) => [checkpoint.percentage, checkpoint.observation_string_check]),
  );
}

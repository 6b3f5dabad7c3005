// Writes a run in any of the export formats.
import { createWriteStream, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { expandHome, validate } from "../../core/files.js";
import type { Episode, Run } from "../../core/record.js";
import { spelledWith } from "../../core/text.js";
import { requireUnsealed } from "../../report/published.js";
import { wrongBeliefs } from "../../report/quiz/answers.js";
import { type Replay, replayOf } from "../../report/replay/replay.js";
import { episodesOf } from "../../store/episodes.js";
import { runRecord } from "../../store/records.js";
import type { Store } from "../../store/store.js";
import { requireOwnModules, requirePlay } from "../setup/settings.js";
import { isStepsExport, stepLines } from "./annotated.js";
import { type ChatOptions, chatLines, isChatExport } from "./chat.js";
import { exportLines, isExport } from "./export-file.js";
import { inspectLog, inspectLogName, isInspectExport } from "./inspect.js";
import { writeReference } from "./paper/export.js";

export const EXPORT_FORMATS = ["textquests", "reference", "chat", "inspect", "steps"] as const;
type Format = (typeof EXPORT_FORMATS)[number];

export interface ExportTarget {
  /** A path or a stream. By default, a path named after the run. */
  out?: string | Writable;
  format?: Format;
  /** Required for a run with sealed games. */
  unseal?: boolean;
}

type Warn = ((message: string) => void) | undefined;

interface FileFormat {
  /** The default name of the file. */
  nameOf(run: Run): string;
  /** As in "is not a chat export". */
  noun: string;
  isOne(path: string): boolean;
  lines(store: Store, run: Run, chat: ChatOptions, warn: Warn): Iterable<string> | AsyncIterable<string>;
}

function* replaysOf(store: Store, run: Run, episodes: readonly Episode[]): Generator<Replay> {
  for (const episode of episodes)
    yield { ...replayOf(store, run, episode), beliefs: wrongBeliefs(store, run, episode, { ownOnly: true }) };
}

const FILES: Record<Exclude<Format, "reference">, FileFormat> = {
  textquests: {
    nameOf: ({ name }) => `${name}.jsonl`,
    noun: "an export",
    isOne: isExport,
    lines: (store, run) => exportLines(runRecord(store, run)),
  },
  chat: {
    nameOf: ({ name }) => `${name}-chat.jsonl`,
    noun: "a chat export",
    isOne: isChatExport,
    lines: (store, run, chat, warn) => chatLines(runRecord(store, run), chat, warn),
  },
  inspect: {
    nameOf: inspectLogName,
    noun: "an Inspect log of ours",
    isOne: isInspectExport,
    lines(store, run) {
      requirePlay(run, "written as an Inspect log");
      requireOwnModules(run, []);
      const episodes = episodesOf(store, run.id);
      return inspectLog(run, episodes, replaysOf(store, run, episodes));
    },
  },
  steps: {
    nameOf: ({ name }) => `${name}-steps.jsonl`,
    noun: "an export of steps",
    isOne: isStepsExport,
    lines: (store, run) => stepLines(replaysOf(store, run, episodesOf(store, run.id))),
  },
};

/** Writes atomically, and overwrites only an earlier export of the same format. */
export async function writeExport(
  store: Store,
  run: Run,
  { out, format = "textquests", unseal, ...chat }: ExportTarget & ChatOptions,
  warn?: Warn,
): Promise<{ path: string | null; files: number }> {
  requireUnsealed(
    run.settings.games.map(({ name }) => name),
    unseal,
  );
  validate(z.enum(EXPORT_FORMATS), format, "The export's format");
  const [stray] = format === "chat" ? [] : Object.keys(chat);
  if (stray) throw new InputError(`--${spelledWith("-", stray)} needs --format chat.`);
  if (format === "reference") {
    if (typeof out === "object") throw new InputError("--format reference writes a folder. Give its path.");
    const folder = expandHome(out ?? `${run.name}-reference`);
    return { path: folder, files: writeReference(runRecord(store, run), folder, warn) };
  }

  const { nameOf, noun, isOne, lines } = FILES[format];
  const content = lines(store, run, chat, warn);
  if (typeof out === "object") {
    await pipeline(content, out, { end: false });
    return { path: null, files: 0 };
  }
  // Inspect's viewer lists only the files that are named in its own way, so the user names their folder.
  const isFolder = format === "inspect" && !out?.endsWith(".json");
  const path = expandHome(isFolder ? join(out ?? "", nameOf(run)) : (out ?? nameOf(run)));
  const there = statSync(path, { throwIfNoEntry: false });
  if (there?.isDirectory()) throw new InputError(`${path} is a folder. Give --out the path of a file.`);
  if (there?.size && !isOne(path))
    throw new InputError(`${path} already exists, and is not ${noun}. Choose another --out.`);
  const partial = `${path}.${process.pid}.partial`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    await pipeline(content, createWriteStream(partial));
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
  return { path, files: 1 };
}

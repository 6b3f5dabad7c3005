import { createWriteStream, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type Command, Option } from "commander";
import { InputError } from "../core/errors.js";
import { episodeLabel, type RunRecord } from "../core/record.js";
import { plural } from "../core/text.js";
import { exportLines, isExport, readRecordFile } from "../run/records/export-file.js";
import { checkFitsReference, referenceResult } from "../run/records/reference-export.js";
import { runRecord } from "../store/records.js";
import { findRun } from "../store/runs.js";
import { withStore } from "./database.js";
import { dbOption } from "./options.js";
import { tell } from "./output.js";

interface ExportOptions {
  out?: string;
  format: "textquests" | "reference";
  db: string;
}

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write a run to one portable file")
    .argument("<run>", "a run's name or id")
    .option(
      "-o, --out <path>",
      "the file, or the folder for --format reference (default: stdout if redirected, else named after the run)",
    )
    .addOption(
      new Option("--format <format>", "ours, or the TextQuests harness's")
        .choices(["textquests", "reference"])
        .default("textquests"),
    )
    .addOption(dbOption())
    .action((name: string, { out, format, db }: ExportOptions) =>
      withStore(db, async (store) => {
        const record = runRecord(store, findRun(store, name));
        if (format === "reference") writeReference(record, out ?? `${record.run.name}-reference`);
        else if (out || process.stdout.isTTY) await writeFile(record, out ?? `${record.run.name}.jsonl`);
        else await pipeline(exportLines(record), process.stdout, { end: false });
      }),
    );
}

/** It replaces only an earlier export, and only with a whole one. */
async function writeFile(record: RunRecord, path: string): Promise<void> {
  if (statSync(path, { throwIfNoEntry: false })?.size && !isExport(readRecordFile(path))) {
    throw new InputError(`${path} is there already, and is not an export. Choose another --out.`);
  }
  const partial = `${path}.${process.pid}.partial`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    await pipeline(exportLines(record), createWriteStream(partial));
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
  tell(`Wrote ${path}`);
}

/** GAME.json for each game, in a folder for each clue setting and repeat if there are several. */
function writeReference({ run, episodes }: RunRecord, folder: string): void {
  checkFitsReference(run);
  let written = 0;
  for (const episode of episodes) {
    const { game, clues, repeat } = episode.key;
    if (!episode.end) {
      tell(
        `warning: ${episodeLabel(episode.key)} is left out, as that format cannot mark an episode unfinished.`,
      );
      continue;
    }
    const setting = run.settings.clues.length > 1 ? (clues ? "with-clues" : "no-clues") : "";
    const path = join(folder, setting, run.settings.repeats > 1 ? `repeat-${repeat}` : "", `${game}.json`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(referenceResult(run, episode), null, 2));
    written++;
  }
  tell(`Wrote ${plural(written, "file")} to ${folder}`);
}

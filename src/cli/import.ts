import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../core/errors.js";
import { type EpisodeRecord, episodeLabel, type Run, type RunRecord } from "../core/record.js";
import { plural } from "../core/text.js";
import { checkRunName } from "../run/create.js";
import { type ExportedEpisode, isExport, readExport, readRecordFile } from "../run/records/export-file.js";
import { readReferenceResults } from "../run/records/reference-import.js";
import { discrepanciesOf } from "../store/discrepancies.js";
import { episodesOf } from "../store/episodes.js";
import { addRunRecord } from "../store/records.js";
import type { Store } from "../store/store.js";
import { withStore } from "./database.js";
import { dbFlag, dbOption, jsonOption } from "./options.js";
import { print, printJson } from "./output.js";

const LISTED_STEPS = 10;

interface Imported {
  run: string;
  episodes: number;
  discrepancies: { episode: string; steps: number[] }[];
}

export function addImport(program: Command): void {
  program
    .command("import")
    .description("add an exported run, or the result files of the TextQuests harness")
    .argument("<paths...>", "files, or folders of them")
    .option("--name <run>", "the name to give the run")
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async (paths: string[], { name, db, json }: { name?: string; db: string; json?: boolean }) => {
      const records = readRecords(paths.flatMap(filesIn));
      if (name && records.length > 1)
        throw new InputError(`These are ${records.length} runs, and --name is for one.`);
      const add = (store: Store, { run, episodes }: RunRecord): Run =>
        addRunRecord(store, {
          run: { ...run, name: checkRunName(name ?? run.name), imported: true },
          episodes,
        });
      const runs = await withStore(
        db,
        (store) => store.write(() => records.map((record) => summary(store, add(store, record)))),
        { create: true },
      );
      if (json) printJson({ runs });
      else print(runs.map((run) => describe(run, db)).join("\n"));
    });
}

function filesIn(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const files = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((file) =>
    /(^|[\\/])[^.\\/][^\\/]*\.jsonl?$/i.test(file),
  );
  if (files.length === 0) throw new InputError(`${path} has no .json or .jsonl files.`);
  return files.sort().map((file) => join(path, file));
}

function readRecords(files: readonly string[]): RunRecord[] {
  const others: string[] = [];
  const exported = files.flatMap((path) => {
    const bytes = readRecordFile(path);
    if (!isExport(bytes)) {
      others.push(path);
      return [];
    }
    const { run, episodes } = readExport(path, bytes);
    return { run, episodes: unedited(path, episodes) };
  });
  return [...exported, ...readReferenceResults(others)];
}

function* unedited(path: string, episodes: Iterable<ExportedEpisode>): Generator<EpisodeRecord> {
  for (const episode of episodes) {
    if (episode.editedStep !== undefined) {
      throw new InputError(
        `${path}: step ${episode.editedStep} of ${episodeLabel(episode.key)} was edited after it was exported.`,
      );
    }
    yield episode;
  }
}

function summary(store: Store, run: Run): Imported {
  const episodes = episodesOf(store, run.id);
  const discrepancies = episodes
    .map((episode) => ({
      episode: episodeLabel(episode),
      steps: [...new Set(discrepanciesOf(store, episode.id).map(({ step }) => step))],
    }))
    .filter(({ steps }) => steps.length > 0);
  return { run: run.name, episodes: episodes.length, discrepancies };
}

function describe({ run, episodes, discrepancies }: Imported, db: string): string {
  return [
    `Imported ${run}: ${plural(episodes, "episode")}. Check it with: textquests verify ${run}${dbFlag(db)}`,
    ...discrepancies.map(({ episode, steps }) => {
      const listed = steps.slice(0, LISTED_STEPS).join(", ") + (steps.length > LISTED_STEPS ? ", …" : "");
      return `warning: ${episode}: our game differs from the file at ${plural(steps.length, "step")}: ${listed}`;
    }),
  ].join("\n");
}

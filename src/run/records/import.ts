import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.js";
import { type EpisodeRecord, episodeLabel, type Run, type RunRecord } from "../../core/record.js";
import { discrepanciesOf } from "../../store/discrepancies.js";
import { episodesOf } from "../../store/episodes.js";
import { addRunRecord } from "../../store/records.js";
import type { Store } from "../../store/store.js";
import { checkRunName } from "../setup/create.js";
import { isChatExport } from "./chat.js";
import { type ExportedEpisode, isExport, readExport } from "./export-file.js";
import { isReferenceResult, readReferenceResults } from "./paper/import.js";

export interface Imported {
  run: string;
  episodes: number;
  discrepancies: { episode: string; steps: number[] }[];
}

/** Reads the files first, so that bad input creates no database. Returns the function that stores the runs. */
export function importFiles(
  paths: readonly string[],
  name: string | undefined,
  warn?: (message: string) => void,
): (store: Store) => Imported[] {
  const files = paths.flatMap((path) => filesIn(path, warn));
  const chat = files.find(isChatExport);
  if (chat) throw new InputError(`${chat} is training data, not a run. Export the run without --format.`);
  const exported = files.filter(isExport).map((path) => {
    const { run, episodes } = readExport(path);
    return { run, episodes: unedited(path, episodes) };
  });
  const records = [...exported, ...readReferenceResults(files.filter((path) => !isExport(path)))];
  if (name && records.length > 1)
    throw new InputError(`--name needs a single run, but these are ${records.length} runs.`);
  const renamed = records.map(
    ({ run, episodes }): RunRecord => ({
      run: { ...run, name: checkRunName(name ?? run.name), imported: true },
      episodes,
    }),
  );
  return (store) => store.write(() => renamed.map((record) => summary(store, addRunRecord(store, record))));
}

/** Other files in a folder are skipped, but a file that is named must be a result. */
function filesIn(path: string, warn?: (message: string) => void): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const files = readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((file) => /(^|[\\/])[^.\\/][^\\/]*\.jsonl?$/i.test(file))
    .sort()
    .map((file) => join(path, file))
    .filter((file) => statSync(file).isFile());
  const results = files.filter((file) => isExport(file) || isReferenceResult(file));
  for (const file of files) if (!results.includes(file)) warn?.(`Skipped ${file}, which is not a result.`);
  if (results.length === 0) throw new InputError(`${path} has no results in .json or .jsonl files.`);
  return results;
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

import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../core/errors.js";
import {
  type Episode,
  type EpisodeRecord,
  episodeLabel,
  type Run,
  type RunRecord,
} from "../../core/record.js";
import { attemptsOf, discardEpisode } from "../../store/episodes.js";
import { lockRun } from "../../store/lock.js";
import { addEpisodeRecord, episodeRecord, replaceEpisode, runRecord } from "../../store/records.js";
import { addRun, listRuns, runNamed } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { experimentOf } from "../setup/create.js";
import { storeAmended } from "../setup/resume.js";

export interface Merged {
  source: string;
  run: string;
  added: number;
  extended: number;
  unchanged: number;
}

/** Copies missing runs, episodes and steps into `target`. A conflict rolls everything back. */
export function mergeStores(target: Store, sources: readonly Store[]): Merged[] {
  return target.write(() =>
    sources.flatMap((source) =>
      listRuns(source).map((run) => mergeRun(target, runRecord(source, run), source.path)),
    ),
  );
}

function mergeRun(target: Store, { run: incoming, episodes }: RunRecord, source: string): Merged {
  const refuse = (why: string): never => {
    throw new InputError(`Cannot merge "${incoming.name}" from ${source}: ${why}. Nothing was merged.`);
  };
  const existing = runNamed(target, incoming.name) ?? addRun(target, incoming);
  const identity = ({ settings, origin, imported }: Omit<Run, "id">): unknown => [
    experimentOf(settings),
    origin,
    imported,
  ];
  if (!isDeepStrictEqual(identity(existing), identity(incoming)))
    refuse("a run of that name already exists, with other settings");

  const maxSteps = Math.max(existing.settings.maxSteps, incoming.settings.maxSteps);
  const unlock = lockRun(target, existing);
  try {
    storeAmended(target, existing, { ...existing, settings: { ...existing.settings, maxSteps } });
    const attempts = (): Map<string, Episode> =>
      new Map(
        attemptsOf(target, existing.id).map((episode) => [
          `${episodeLabel(episode)} ${episode.discarded}`,
          episode,
        ]),
      );
    let held = attempts();
    const merged = { source, run: incoming.name, added: 0, extended: 0, unchanged: 0 };

    // Discarded attempts come first, because the source may have redone our current one.
    for (const record of episodes) {
      const current = held.get(`${episodeLabel(record.key)} 0`);
      if (
        current &&
        record.discarded === current.redos + 1 &&
        contains(record, episodeRecord(target, current))
      ) {
        discardEpisode(target, current);
        held = attempts();
      }
      const stoppedShort = record.end?.ending === "step-limit" && incoming.settings.maxSteps < maxSteps;
      const theirs = stoppedShort && record.discarded === 0 ? { ...record, end: null } : record;
      // Or we may have redone the source's.
      const attempt = (number: number): Episode | undefined =>
        held.get(`${episodeLabel(theirs.key)} ${number}`);
      const redone =
        theirs.discarded === 0 &&
        Array.from({ length: current?.redos ?? 0 }, (_, index) => attempt(index + 1)).find(
          (each) => each && contains(episodeRecord(target, each), theirs),
        );
      const episode = redone || attempt(theirs.discarded);
      const ours = episode && episodeRecord(target, episode);
      if (!episode || !ours) {
        addEpisodeRecord(target, existing.id, theirs);
        merged.added++;
      } else if (contains(ours, theirs)) merged.unchanged++;
      else if (contains(theirs, ours)) {
        replaceEpisode(target, episode, theirs);
        merged.extended++;
      } else refuse(`${episodeLabel(episode)} was played differently in the two databases`);
    }
    return merged;
  } finally {
    unlock();
  }
}

/** Whether `whole` equals or continues `part`. */
function contains(whole: EpisodeRecord, part: EpisodeRecord): boolean {
  const begins = <T>(longer: readonly T[], shorter: readonly T[]): boolean =>
    isDeepStrictEqual(longer.slice(0, shorter.length), shorter);
  // A resume may have withdrawn a reply, by changing its key.
  const calls = (record: EpisodeRecord): object[] => record.calls.map((call) => ({ ...call, promptKey: "" }));
  return (
    begins(whole.steps, part.steps) &&
    begins(calls(whole), calls(part)) &&
    (!part.end || isDeepStrictEqual(whole.end, part.end))
  );
}

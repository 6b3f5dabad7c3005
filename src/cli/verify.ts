import { statSync } from "node:fs";
import type { Command } from "commander";
import type { Game } from "../core/environment.js";
import { InputError } from "../core/errors.js";
import { episodeLabel, type PinnedGame, plannedEpisodes } from "../core/record.js";
import { plural } from "../core/text.js";
import { gameRef, loadGame } from "../environments/catalog.js";
import { readExport } from "../run/records/export-file.js";
import { type Difference, type Verified, verifyRun } from "../run/records/verify.js";
import { gameAsPlayed } from "../run/settings.js";
import { runRecord } from "../store/records.js";
import { findRun } from "../store/runs.js";
import { withStore } from "./database.js";
import { dbOption, jsonOption, list } from "./options.js";
import { print, printJson } from "./output.js";

const CONTEXT_CHARS = 60;

interface VerifyOptions {
  games?: string[];
  db: string;
  json?: boolean;
}

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("play a run again with no model, and confirm its text and figures")
    .argument("<run|file>", "a run's name or id, or an exported file")
    .option("--games <folders>", "where the run's own games are on this machine", list)
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async (target: string, options: VerifyOptions) => {
      const isFile = statSync(target, { throwIfNoEntry: false })?.isFile() || /[\\/]|\.jsonl?$/.test(target);
      if (isFile) verify(readExport(target), options);
      else await withStore(options.db, (store) => verify(runRecord(store, findRun(store, target)), options));
    });
}

function verify(record: Parameters<typeof verifyRun>[0], { games = [], json }: VerifyOptions): void {
  const moved = new Map(games.map((folder) => [loadGame(folder).name, gameRef(folder)]));
  const load = (pinned: PinnedGame): Game =>
    gameAsPlayed({ ...pinned, ref: moved.get(pinned.name) ?? pinned.ref });
  const episodes = [...verifyRun(record, load)];
  const failed = episodes.filter(({ difference }) => difference);
  const { name, settings } = record.run;
  if (episodes.length === 0) throw new InputError(`${name} has no episodes to verify.`);
  if (failed.length > 0) process.exitCode = 1;
  if (json) {
    printJson({ run: name, verified: failed.length === 0, episodes });
    return;
  }

  for (const episode of failed) print(describe(episode));
  const steps = plural(
    episodes.reduce((sum, episode) => sum + episode.steps, 0),
    "step",
  );
  const finished = `${episodes.filter((episode) => episode.finished).length} of ${plannedEpisodes(settings).length} finished`;
  print(
    failed.length > 0
      ? `${name} is NOT verified: ${failed.length} of ${plural(episodes.length, "episode")} differ.`
      : `${name} is verified: ${plural(episodes.length, "episode")} and ${steps} play as recorded (${finished}).`,
  );
}

function describe({ difference, staleScores, ...key }: Verified): string {
  const { step, field, recorded, replayed } = difference as Difference;
  if (field === "checksum") return `${episodeLabel(key)}: step ${step} was edited after it was exported.`;
  const [was = "", is = ""] = [recorded, replayed].map((value) => JSON.stringify(value) ?? "nothing");
  let common = 0;
  while (common < was.length && was[common] === is[common]) common++;
  const start = Math.max(0, common - CONTEXT_CHARS / 2);
  const excerpt = (text: string): string =>
    `${start > 0 ? "…" : ""}${text.slice(start, common + CONTEXT_CHARS)}${text.length > common + CONTEXT_CHARS ? "…" : ""}`;
  return [
    `${episodeLabel(key)}: step ${step} differs in ${field}.`,
    `  recorded: ${excerpt(was)}`,
    `  replayed: ${excerpt(is)}`,
    ...(staleScores
      ? ["  It was scored with other labels or rules. `textquests rescore` brings a stored run up to date."]
      : []),
  ].join("\n");
}

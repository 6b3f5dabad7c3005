import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import type { Diagnosis } from "../../core/diagnostics.js";
import { InputError } from "../../core/errors.js";
import { expandHome, writeParts } from "../../core/files.js";
import type { GameOptions } from "../../environments/catalog.js";
import { requireUnsealed } from "../../report/published.js";
import { besidePage } from "../../report/replay/beside/page.js";
import { replayPage } from "../../report/replay/page.js";
import {
  diagnosisOf,
  publishedReplay,
  type Replay,
  remarksOf,
  replayOf,
} from "../../report/replay/replay.js";
import { withoutWorlds } from "../../report/results.js";
import { findRun } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { type ShownPrompt, sentPrompts } from "../prompts/sent.js";
import { chooseEpisode, type EpisodeChoice } from "../setup/choose-episode.js";
import { episodeOptions, readOptions } from "../setup/options.js";
import { using } from "./database.js";

const step = z.int().min(0).optional();

const replayOptions = episodeOptions.extend({
  from: step,
  to: step,
  /** Rebuilds the prompts sent at this step. */
  prompt: step,
  html: z.string().optional(),
  unseal: z.boolean().optional(),
  /** Another run to show side by side. */
  beside: z.string().optional(),
  besideRepeat: z.int().min(0).optional(),
  besideOption: episodeOptions.shape.options,
});
export type EpisodeOptions = z.input<typeof replayOptions> & GameOptions;

/** `diagnosis` covers the whole episode, whatever `from` and `to` are. */
export type Replayed = Replay & { diagnosis: Diagnosis; beside?: Replay; prompts?: ShownPrompt[] };

/** One episode, with its steps and calls. */
export async function replay(name: string, game: string, given: EpisodeOptions = {}): Promise<Replayed> {
  const options = readOptions(replayOptions, given, "replay");
  const { from, to, prompt, html, unseal, besideRepeat, besideOption } = options;
  if (options.beside === undefined && (besideRepeat !== undefined || besideOption))
    throw new InputError("--beside-repeat and --beside-option need --beside.");
  return using(options, "read", async (store) => {
    const whole = read(store, name, game, options);
    const { mode, repeat, game: played } = whole.episode;
    const alike = {
      repeat: besideRepeat ?? repeat,
      options: besideOption ?? (mode ? { [mode]: "yes" } : {}),
    };
    const beside = options.beside === undefined ? undefined : read(store, options.beside, played, alike);
    if (html !== undefined) {
      requireUnsealed([played], unseal);
      const page = beside
        ? besidePage([publishedReplay(whole), publishedReplay(beside)])
        : replayPage(publishedReplay(whole));
      writePage(page, expandHome(html), store);
    }
    return {
      ...within(whole, from, to),
      run: withoutWorlds(whole.run),
      diagnosis: diagnosisOf(whole),
      ...(beside && { beside: { ...beside, run: withoutWorlds(beside.run) } }),
      ...(prompt !== undefined && { prompts: await sentPrompts(whole.run, whole.episode, whole, prompt) }),
    };
  });
}

function read(store: Store, name: string, game: string, choice: EpisodeChoice): Replay {
  const run = findRun(store, name);
  const stored = store.read(() => replayOf(store, run, chooseEpisode(store, run, game, choice)));
  return { ...stored, remarks: remarksOf(stored) };
}

function writePage(page: Iterable<string>, file: string, store: Store): void {
  if (resolve(file) === resolve(store.path))
    throw new InputError(`--html would overwrite the database ${store.path}.`);
  mkdirSync(dirname(file), { recursive: true });
  writeParts(file, page);
}

/** Calls that led to no move go with the last step. */
function within(replay: Replay, from = 0, to = Infinity): Replay {
  const { episode, steps, calls, discrepancies, remarks } = replay;
  if (from > episode.steps)
    throw new InputError(`--from ${from} is past the last step, which is ${episode.steps}.`);
  if (from > to) throw new InputError(`--from ${from} is after --to ${to}.`);
  const isShown = ({ step }: { step: number }): boolean =>
    step >= from && Math.min(step, episode.steps) <= to;
  return {
    ...replay,
    steps: steps.filter(isShown),
    calls: calls.filter(isShown),
    discrepancies: discrepancies?.filter(isShown),
    remarks: remarks?.filter(isShown),
  };
}

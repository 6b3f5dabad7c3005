import { basename } from "node:path";
import { withoutUndefined } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import { sha256 } from "../../core/files.js";
import {
  type EpisodeKey,
  type Origin,
  pinnedGame,
  plannedEpisodes,
  RUN_NAME,
  type Run,
  type RunInfo,
  type RunSettings,
  type Step,
  setupOf,
} from "../../core/record.js";
import { VERSION } from "../../core/version.js";
import { loadGame } from "../../environments/catalog.js";
import { openingStep } from "../../scoring/steps.js";
import { addEpisode } from "../../store/episodes.js";
import { addRun, runNamed } from "../../store/runs.js";
import type { Store } from "../../store/store.js";

/** Part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

export interface NewRun extends Pick<Run, "label" | "tags"> {
  name?: string;
  origin?: Origin;
  maxCostUsd?: number | null;
  shard?: Shard;
}

export const inShard = (shard: Shard | undefined, episodeIndex: number): boolean =>
  !shard || episodeIndex % shard.count === shard.index - 1;

/** Hashes the settings, except those that may differ between machines or be raised later. */
export function experimentOf(settings: RunSettings): string {
  const { model, agent, games, keyFile: _keyFile, maxSteps: _maxSteps, ...rest } = settings;
  return sha256(
    JSON.stringify([
      model && {
        ...model,
        baseUrl: undefined,
        keyEnv: undefined,
        price: undefined,
        timeoutMs: undefined,
        overflowPattern: undefined,
      },
      { ...agent, name: basename(agent.name) },
      games.map(({ name, fingerprint, rules, scorer, stepLimit }) => [
        name,
        fingerprint,
        rules,
        scorer,
        stepLimit,
      ]),
      rest,
    ]),
  );
}

export function playerSlug({ model, agent }: RunSettings): string {
  const agentName = basename(agent.name).replace(/^function:|\.[cm]?[jt]s$/, "");
  const parts = model ? [model.name, ...(agent.name === "full-history" ? [] : [agentName])] : [agentName];
  return (
    parts
      .join("-")
      .replace(/[^\w.-]+/g, "-")
      .replace(/^\W+/, "")
      .slice(0, 80) || "run"
  );
}

export function freeName(store: Store, stem: string): string {
  let name = stem;
  for (let number = 2; runNamed(store, name); number++) name = `${stem}-${number}`;
  return name;
}

export function checkRunName(name: string): string {
  if (RUN_NAME.test(name)) return name;
  throw new InputError(`"${name}" is not a valid run name. Use up to 200 letters, digits, ".", "_" and "-".`);
}

/** In a sweep, `name` is a prefix. */
export function sweepNames(sweep: readonly RunSettings[], name: string | undefined): string[] {
  if (name === undefined) return [];
  if (sweep.length === 1) return [checkRunName(name)];
  const slugs = sweep.map(playerSlug);
  return slugs.map((slug, at) =>
    checkRunName(`${name}-${slug}${slugs.indexOf(slug) < at ? `-${at + 1}` : ""}`),
  );
}

/** A run with no episodes yet. */
export function beginRun(store: Store, settings: RunSettings, options: NewRun): Run {
  // Shards on different machines must derive the same name.
  const shardName = `${playerSlug(settings)}-${experimentOf(settings).slice(0, 8)}`;
  return store.write(() =>
    addRun(store, {
      name: checkRunName(options.name ?? (options.shard ? shardName : freeName(store, playerSlug(settings)))),
      ...withoutUndefined({ label: options.label, tags: options.tags }),
      createdAt: new Date().toISOString(),
      version: VERSION,
      origin: options.origin ?? { kind: "played" },
      imported: false,
      maxCostUsd: options.maxCostUsd ?? null,
      settings,
    }),
  );
}

export function openingOf(run: Pick<RunInfo, "settings">, key: EpisodeKey): Step {
  const { ref, data } = pinnedGame(run, key.game);
  return openingStep(loadGame(ref, data).open(setupOf(run, key)).opening);
}

/** Stores every episode's opening, so that starting a run is the same as resuming it. */
export function createRun(store: Store, settings: RunSettings, options: NewRun = {}): Run {
  const episodes = plannedEpisodes(settings)
    .filter((_, index) => inShard(options.shard, index))
    .map((key) => ({ key, opening: openingOf({ settings }, key) }));
  return store.write(() => {
    const run = beginRun(store, settings, options);
    for (const { key, opening } of episodes) addEpisode(store, run.id, key, [opening]);
    return run;
  });
}

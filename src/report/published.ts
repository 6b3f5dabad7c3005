// Redacts what reports must not reveal: server addresses, the home folder, and sealed games.

import { InputError } from "../core/errors.js";
import { fromHome } from "../core/files.js";
import type { Json, ModelSpec } from "../core/model.js";
import type { Episode, EpisodeRecord, RecordedCall, Run, RunInfo } from "../core/record.js";
import { UNANSWERED } from "../core/spend.js";
import { plural } from "../core/text.js";
import { aliasesOf } from "../environments/catalog.js";
import { listRuns } from "../store/runs.js";
import type { Store } from "../store/store.js";

/** Replaces a base URL, so that readers can still tell that a custom server was used. */
const WITHHELD_URL = "https://withheld.invalid";

const ADDRESSES = [
  /\b[a-z]+:\/\/[^\s"'<>]*[^\s"'<>.,)]/,
  /\b\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?\b/,
  /\[[\da-f:]+\](?::\d+)?|(?<!\w)::1(?::\d+)?/,
  /\b[a-z][\w.-]*:\d{4,5}\b/,
  /(?<=(?:ENOTFOUND|EAI_AGAIN|ECONN[A-Z]+|E[A-Z]+UNREACH|ETIMEDOUT|Host:) )\S*[^\s.]/,
];
const ANY_ADDRESS = new RegExp(ADDRESSES.map(({ source }) => source).join("|"), "gi");

/** Removes every address, not just the run's, because a resume may have changed the base URL. */
export function withoutAddresses({ settings }: Pick<RunInfo, "settings">, text: string): string {
  const host = URL.parse(settings.model?.baseUrl ?? "")?.hostname;
  const general = text.replace(ANY_ADDRESS, "[address]");
  return host?.includes(".") ? general.replaceAll(host, "[address]") : general;
}

export function publishedModel(run: RunInfo, model: ModelSpec): ModelSpec {
  const hidden = (_key: string, value: Json): Json =>
    typeof value === "string" ? withoutAddresses(run, value) : value;
  const params = model.params && { params: JSON.parse(JSON.stringify(model.params), hidden) };
  return { ...model, ...params, ...(model.baseUrl && { baseUrl: WITHHELD_URL }) };
}

export function publishedRun<T extends RunInfo>(run: T): T {
  const { model, agent, games } = run.settings;
  const settings = {
    ...run.settings,
    model: model && publishedModel(run, model),
    keyFile: null,
    agent: { ...agent, name: fromHome(agent.name) },
    games: games.map((game) => ({ ...game, ref: fromHome(game.ref) })),
  };
  return { ...run, settings };
}

export const publishedDetail = (run: RunInfo, detail: string | null): string | null =>
  detail && withoutAddresses(run, detail);

export const publishedCalls = (run: RunInfo, calls: readonly RecordedCall[]): RecordedCall[] =>
  calls.map((call) =>
    UNANSWERED.includes(call.outcome) ? { ...call, text: withoutAddresses(run, call.text) } : call,
  );

export function publishedRecord(run: RunInfo, record: EpisodeRecord): EpisodeRecord {
  const end = record.end && { ...record.end, detail: publishedDetail(run, record.end.detail) };
  return { ...record, end, calls: publishedCalls(run, record.calls) };
}

/** For output that cannot omit sealed games. */
export function requireUnsealed(names: readonly string[], unseal: boolean | undefined): void {
  const { size } = aliasesOf(names);
  if (size > 0 && !unseal)
    throw new InputError(
      `This would give away ${plural(size, "sealed world")}: anyone could train on them. To publish anyway, add --unseal, and use a new key for your next set.`,
    );
}

/** Gives sealed games the same aliases in every run of a database. */
export class Seal {
  readonly #aliases: ReadonlyMap<string, string>;

  constructor(store: Store, unseal = false) {
    const runs = unseal ? [] : listRuns(store);
    this.#aliases = aliasesOf(runs.flatMap(({ settings }) => settings.games.map(({ name }) => name)));
  }

  run(run: Run): Run {
    const games = run.settings.games.map((game) => {
      const name = this.#aliases.get(game.name);
      const { data: _world, ...rest } = game;
      return name ? { ...rest, name, ref: name, title: name, cluster: name, aliased: true } : game;
    });
    const origin = "run" in run.origin ? { ...run.origin, run: this.#text(run.origin.run) } : run.origin;
    return { ...run, name: this.#text(run.name), origin, settings: { ...run.settings, games } };
  }

  episode<T extends Episode>(episode: T): T {
    const game = this.#aliases.get(episode.game);
    // An ending's detail may quote the game.
    return game ? { ...episode, game, detail: null } : episode;
  }

  /** `mcp` names a run after its game. */
  #text(text: string): string {
    return text.replace(/[a-z]+-\d+-\d+/g, (name) => this.#aliases.get(name) ?? name);
  }
}

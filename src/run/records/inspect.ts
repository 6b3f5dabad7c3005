// Exports a run as a log of Inspect (https://inspect.aisi.org.uk), in its JSON format. A game in a mode is a sample,
// and a repeat is an epoch.
import { agentSpec, transcriptMessages } from "../../agents/index.js";
import { groupBy, mean } from "../../core/collections.js";
import type { Figures } from "../../core/environment.js";
import { sha256 } from "../../core/files.js";
import {
  type Episode,
  pinnedGame,
  plannedEpisodes,
  playerLabel,
  type RunInfo,
  setupOf,
} from "../../core/record.js";
import { type Spend, totalSpend } from "../../core/spend.js";
import { publishedDetail } from "../../report/published.js";
import type { Replay } from "../../report/replay/replay.js";
import { historyOf } from "../../scoring/steps.js";
import { agentContext } from "../execution/episode.js";
import { gameAsPlayed } from "../setup/settings.js";
import { annotationsOf } from "./annotated.js";
import { peek } from "./json-lines.js";

const SCORER = "figures";

export const isInspectExport = (path: string): boolean =>
  /^\{"version":2,"status":"\w+","eval":\{"task":"textquests"/.test(peek(path, 0, 80));

export const inspectLogName = ({ name, createdAt }: RunInfo): string =>
  `${createdAt.slice(0, 19).replaceAll(":", "-")}+00-00_textquests_${name.replaceAll("_", "-")}.json`;

const sampleId = ({ game, mode }: Pick<Episode, "game" | "mode">): string =>
  mode ? `${game} with ${mode}` : game;

const modelOf = ({ settings, origin }: RunInfo): string =>
  `${settings.model ? "" : "none/"}${playerLabel({ settings, origin })}`;

const scoresOf = ({ figures, ending }: Episode): Figures => ({ ...figures, won: Number(ending === "won") });

function usageOf(run: RunInfo, { calls, usage }: Spend): object {
  const { inputTokens, cachedTokens, cacheWriteTokens, outputTokens, reasoningTokens } = usage;
  const own = {
    // Inspect counts cached tokens apart from the input.
    input_tokens: inputTokens - cachedTokens - cacheWriteTokens,
    input_tokens_cache_read: cachedTokens,
    input_tokens_cache_write: cacheWriteTokens,
    output_tokens: outputTokens,
    reasoning_tokens: reasoningTokens,
    total_tokens: inputTokens + outputTokens,
  };
  return calls > 0 ? { [modelOf(run)]: own } : {};
}

/** The whole play as `full-history` lays it out, whichever agent played. Each game text carries its step's facts. */
function messagesOf(replay: Replay): object[] {
  const { run, episode, steps } = replay;
  const briefing = gameAsPlayed(pinnedGame(run, episode.game)).briefing(setupOf(run, episode));
  const { agent } = run.settings;
  const spec = agent.name === "full-history" ? agent : agentSpec("full-history", { format: agent.format });
  const last = steps.slice(-1).map(({ observation }) => ({ action: "", observation }));
  const messages = transcriptMessages(spec, agentContext(run, episode, briefing, null), [
    ...historyOf(steps),
    ...last,
  ]);
  const annotations = annotationsOf(replay);
  return messages.slice(0, -1).map(({ role, text }, at) => ({
    id: `${episode.id}-${at}`,
    role,
    content: text,
    ...(role === "user" && { metadata: annotations[(at - 1) / 2] }),
  }));
}

function sampleOf(replay: Replay): object {
  const { run, episode } = replay;
  const { game, mode, repeat, seed, ending, steps, detail } = episode;
  const explanation = `${ending ?? "unfinished"} at step ${steps}`;
  return {
    id: sampleId(episode),
    epoch: repeat + 1,
    input: pinnedGame(run, game).title,
    target: "",
    messages: messagesOf(replay),
    scores: ending ? { [SCORER]: { value: scoresOf(episode), explanation } } : {},
    metadata: { game, mode, seed, steps, ending, detail: publishedDetail(run, detail) },
    model_usage: usageOf(run, episode),
  };
}

/** Suites and modes are never averaged together, so each has a score of its own, once all its episodes have ended. */
function resultsOf(run: RunInfo, episodes: readonly Episode[]): object {
  const boardOf = ({ game, mode }: Pick<Episode, "game" | "mode">): string =>
    sampleId({ game: pinnedGame(run, game).suite, mode });
  const planned = plannedEpisodes(run.settings);
  const ended = episodes.filter(({ ending }) => ending);
  const scores = groupBy(ended, boardOf)
    .filter((own) => own.length === planned.filter((key) => boardOf(key) === boardOf(own[0])).length)
    .map((own) => {
      const metrics = [...new Set(own.flatMap((episode) => Object.keys(scoresOf(episode))))].map((name) => {
        const byGame = groupBy(own, sampleId).flatMap(
          (same) => mean(same.flatMap((each) => scoresOf(each)[name] ?? [])) ?? [],
        );
        return [name, { name, value: mean(byGame) }];
      });
      return { name: boardOf(own[0]), scorer: SCORER, metrics: Object.fromEntries(metrics) };
    });
  return { total_samples: planned.length, completed_samples: ended.length, scores };
}

/** The samples come last, one at a time, because together they may not fit in memory. */
export function* inspectLog(
  run: RunInfo,
  episodes: readonly Episode[],
  replays: Iterable<Replay>,
): Generator<string> {
  const { name, createdAt, version, label, tags, settings } = run;
  const id = sha256(name + createdAt).slice(0, 22);
  const ids = [...new Set(episodes.map(sampleId))];
  const head = {
    version: 2,
    status: episodes.every(({ ending }) => ending) ? "success" : "cancelled",
    eval: {
      task: "textquests",
      ...{ eval_id: id, run_id: id, task_id: id, task_display_name: name, created: createdAt },
      dataset: {
        name: [...new Set(settings.games.map(({ suite }) => suite))].join(", "),
        samples: ids.length,
        sample_ids: ids,
      },
      model: modelOf(run),
      config: { epochs: settings.repeats },
      packages: { textquests: version },
      metadata: { run: name, label, tags },
    },
    results: resultsOf(run, episodes),
    stats: {
      started_at: createdAt,
      completed_at: createdAt,
      model_usage: usageOf(run, totalSpend(episodes)),
    },
  };
  yield `${JSON.stringify(head).slice(0, -1)},"samples":[`;
  let comma = "";
  for (const replay of replays) {
    yield `${comma}\n${JSON.stringify(sampleOf(replay))}`;
    comma = ",";
  }
  yield "\n]}\n";
}

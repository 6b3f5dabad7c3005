// One run's results, as `run` and `show` print them.

import { type Figures, METRICS, type MetricName } from "../core/metrics.js";
import {
  cluesLabel,
  type Episode,
  episodeLabel,
  pinnedGame,
  playerLabel,
  type Run,
  type Spend,
} from "../core/record.js";
import { compact, dollars, plural, textTable } from "../core/text.js";
import { addDiagnoses, type Diagnosis, diagnosisLine } from "../scoring/diagnostics.js";
import { meanOverGames, totalSpend } from "../scoring/totals.js";

/** A suite in one clue setting: the most that is ever averaged together. */
export interface Summary extends Spend {
  suite: string;
  clues: boolean;
  planned: number;
  finished: number;
  won: number;
  /** Means over games. Null until every episode has finished: a part is not the benchmark. */
  figures: Figures | null;
}

type Diagnosed = Episode & { diagnosis?: Diagnosis };

/** The rest would make the table wider than a terminal, and get a line below it. */
const MAIN_METRICS = 4;

function episodesIn<T extends Episode>(
  run: Run,
  episodes: readonly T[],
  { suite, clues }: Pick<Summary, "suite" | "clues">,
): T[] {
  return episodes.filter(
    (episode) => episode.clues === clues && pinnedGame(run, episode.game).suite === suite,
  );
}

function metricsOf(run: Run, suite: string): readonly MetricName[] {
  return run.settings.games.find((game) => game.suite === suite)?.metrics ?? [];
}

export function summarise(run: Run, episodes: readonly Episode[]): Summary[] {
  const { games, repeats, clues: settings } = run.settings;
  return [...new Set(games.map(({ suite }) => suite))].flatMap((suite) =>
    settings.map((clues) => {
      const own = episodesIn(run, episodes, { suite, clues });
      const planned = repeats * games.filter((game) => game.suite === suite).length;
      const finished = own.filter(({ ending }) => ending !== null).length;
      const means = metricsOf(run, suite).map((metric) => [metric, meanOverGames(own, metric) ?? undefined]);
      return {
        suite,
        clues,
        planned,
        finished,
        won: own.filter(({ ending }) => ending === "won").length,
        figures: finished === planned ? Object.fromEntries(means) : null,
        ...totalSpend(own),
      };
    }),
  );
}

export function resultsJson(
  run: Run,
  episodes: readonly Diagnosed[],
  servedModels: readonly string[],
): object {
  return {
    run,
    servedModels,
    summaries: summarise(run, episodes),
    episodes: episodes.map(({ figures, ...episode }) => ({ ...episode, ...figures })),
  };
}

/** `maxRows` keeps a suite of hundreds of episodes to its summary. */
export function resultsText(
  run: Run,
  episodes: readonly Diagnosed[],
  servedModels: readonly string[],
  maxRows = Infinity,
): string {
  const sections = summarise(run, episodes).map((summary) => {
    const own = episodesIn(run, episodes, summary);
    return section(run, summary, own, own.length <= maxRows);
  });
  return [heading(run, servedModels), ...sections, ...remarks(episodes)].join("\n\n");
}

function heading(run: Run, servedModels: readonly string[]): string {
  const { settings, origin } = run;
  const facts = [
    playerLabel(run),
    servedModels.length > 0 && `served as ${servedModels.join(", then as ")}`,
    settings.model?.keepReasoning && "reasoning kept",
    settings.model ? `agent ${settings.agent.name}` : "no model",
    `seed ${settings.seed}`,
    `up to ${plural(settings.maxSteps, "step")}`,
    !settings.autosave && "no autosave",
    settings.scans && "with scans",
    origin.kind === "fork" && `fork of ${origin.run} at step ${origin.at}`,
    origin.kind === "external" && "external",
    run.imported && "imported",
  ];
  return `Run ${run.name}: ${facts.filter(Boolean).join(", ")}`;
}

function section(run: Run, summary: Summary, episodes: readonly Diagnosed[], listed: boolean): string {
  const metrics = metricsOf(run, summary.suite);
  const [main, rest] =
    metrics.length > MAIN_METRICS + 1
      ? [metrics.slice(0, MAIN_METRICS), metrics.slice(MAIN_METRICS)]
      : [metrics, []];
  const figure = (figures: Figures, metric: MetricName, bounds: readonly MetricName[]): string =>
    (figures[metric]?.toFixed(METRICS[metric].digits) ?? "-") + (bounds.includes(metric) ? " (bound)" : "");
  const diagnoses = episodes.flatMap(({ diagnosis }) => diagnosis ?? []);
  const bounds = episodes.flatMap((episode) => episode.bounds);
  const { figures, planned, finished, won } = summary;

  const table = textTable(
    [
      ["Game", "Ending", "Steps", "Score", ...main.map((metric) => METRICS[metric].label)],
      ...(listed ? episodes : []).map((episode) => [
        episodeLabel({ ...episode, clues: false }),
        episode.ending ?? "unfinished",
        String(episode.steps),
        `${episode.score}/${pinnedGame(run, episode.game).maxScore}`,
        ...main.map((metric) => figure(episode.figures, metric, episode.bounds)),
      ]),
      ...(figures
        ? [["Mean", `${won} won`, "", "", ...main.map((metric) => figure(figures, metric, bounds))]]
        : []),
    ],
    2,
  );
  const others =
    figures && rest.map((metric) => `${METRICS[metric].label} ${figure(figures, metric, bounds)}`).join(", ");
  return [
    `${summary.suite}, ${cluesLabel(summary.clues)}: ${finished} of ${planned} finished`,
    table,
    others,
    diagnoses.length > 0 && diagnosisLine(diagnoses.reduce(addDiagnoses)),
    summary.calls > 0 && spendLine(summary),
  ]
    .filter(Boolean)
    .join("\n");
}

export function cacheRate({ usage }: Spend): string {
  return `${usage.inputTokens === 0 ? 0 : Math.round((100 * usage.cachedTokens) / usage.inputTokens)}% cached`;
}

function spendLine(spend: Spend): string {
  const { calls, usage, costUsd } = spend;
  const tokens = `${compact(usage.inputTokens)} tokens in (${cacheRate(spend)}), ${compact(usage.outputTokens)} out`;
  return `${plural(calls, "call")}, ${tokens}, cost ${dollars(costUsd)}`;
}

function remarks(episodes: readonly Episode[]): string[] {
  const lines = episodes.flatMap((episode) =>
    [
      episode.ending !== "gave-up" && episode.detail?.replace(/\s+/g, " ").slice(0, 600),
      episode.truncatedCalls > 0 &&
        `the server seems to have truncated the history in ${plural(episode.truncatedCalls, "call")}`,
      episode.unmeteredCalls > 0 &&
        `the server reported no usage for ${plural(episode.unmeteredCalls, "call")}`,
    ].flatMap((remark) => (remark ? `${episodeLabel(episode)}: ${remark}` : [])),
  );
  return lines.length > 0 ? [lines.join("\n")] : [];
}

import { addDiagnoses, diagnosisLine } from "../core/diagnostics.js";
import type { Figures } from "../core/environment.js";
import { metricOf } from "../core/metrics.js";
import { modeWords } from "../core/options.js";
import { episodeLabel, maxStepsOf, type PinnedGame, pinnedGame, playerLabel } from "../core/record.js";
import { cacheRate, type Spend, totalSpend } from "../core/spend.js";
import { capitalised, compact, dollars, plural, textTable, wrapped } from "../core/text.js";
import { familyOf } from "../environments/catalog.js";
import { conditionsOf, limitsSentence, rulesOf } from "./leaderboard/model/conditions.js";
import { FAILURES_HEADING } from "./leaderboard/model/failures.js";
import { groupNotes, type MetricGroup, metricGroups, ungrouped } from "./leaderboard/model/groups.js";
import { horizonWords, tightLimitNote, winsByParRows } from "./leaderboard/model/horizon.js";
import { usageFlags } from "./leaderboard/model/result.js";
import { quizText } from "./quiz/text.js";
import { type EpisodeResult, episodesIn, type Results, type Summary } from "./results.js";

/** Further metrics would make the table wider than a terminal, so they go on a line below it. */
const MAIN_METRICS = 4;

/** A suite with more than `maxRows` episodes shows only its summary. */
export function resultsText(results: Results, maxRows = Infinity): string {
  const sections = results.summaries.map((summary) => section(results, summary, maxRows));
  const quiz = results.kinds && [quizText(results), spendLine(totalSpend(results.episodes))].join("\n");
  return [heading(results), ...sections, quiz, remarks(results)].filter(Boolean).join("\n\n");
}

function heading({ run, servedModels }: Results): string {
  const { settings, origin } = run;
  const facts = [
    playerLabel(run),
    servedModels.length > 0 && `served as ${servedModels.join(", then as ")}`,
    settings.model?.keepReasoning && "reasoning kept",
    origin.kind === "external" && "external, cost unknown",
    origin.kind === "quiz" && `quizzed on ${origin.run}`,
    origin.kind !== "external" &&
      origin.kind !== "quiz" &&
      (settings.model ? `agent ${settings.agent.name}` : "no model"),
    origin.kind === "fork" && `fork of ${origin.run} at step ${origin.at}`,
    run.imported && "imported",
  ];
  return `Run ${run.name}: ${facts.filter(Boolean).join(", ")}`;
}

function section({ run, episodes: all }: Results, summary: Summary, maxRows: number): string {
  const { suite, mode, figures, planned, finished, won, horizon, failures } = summary;
  const games = run.settings.games.filter((game) => game.suite === suite);
  const [first] = games as [PinnedGame];
  const family = familyOf(run.settings, first);
  const episodes = episodesIn(run, all, summary);
  const metrics = ungrouped(family, first.metrics);
  const main = metrics.slice(0, metrics.length > MAIN_METRICS + 1 ? MAIN_METRICS : undefined);
  const figure = (given: Figures, metric: string, bounds: readonly string[]): string =>
    (given[metric]?.toFixed(metricOf(family, metric).digits) ?? "-") +
    (bounds.includes(metric) ? " (bound)" : "");
  const diagnoses = episodes.flatMap(({ diagnosis }) => diagnosis ?? []);
  const bounds = episodes.flatMap((episode) => episode.bounds);
  const row = (episode: EpisodeResult): string[] => {
    const { maxScore } = pinnedGame(run, episode.game);
    return [
      episodeLabel({ ...episode, mode: "" }),
      episode.ending ?? "unfinished",
      String(episode.steps),
      maxScore > 0 ? `${episode.score}/${maxScore}` : "-",
      ...main.map((metric) => figure(episode.figures, metric, episode.bounds)),
    ];
  };

  const table = [
    ["Game", "Ending", "Steps", "Score", ...main.map((metric) => metricOf(family, metric).label)],
    ...(episodes.length <= maxRows ? episodes.map(row) : []),
    ...(figures
      ? [["Mean", `${won} won`, "", "", ...main.map((metric) => figure(figures, metric, bounds))]]
      : []),
  ];
  const others = metrics
    .slice(main.length)
    .map((metric) => figures && `${metricOf(family, metric).label} ${figure(figures, metric, bounds)}`);
  const groupTable = (means: Figures, group: MetricGroup): string[][] => [
    [group.heading, "Mean", "Episodes"],
    ...group.metrics.map((metric) => [
      `  ${metricOf(family, metric).label}`,
      figure(means, metric, bounds),
      String(episodes.filter((episode) => metric in episode.figures).length),
    ]),
  ];
  const failureRows = (family.failures?.kinds ?? []).flatMap(({ key, label, definition }) =>
    failures?.[key] ? [[`  ${label}`, definition, String(failures[key])]] : [],
  );
  // `conditionsOf` ignores `varySeed` with one repeat, but here it is shown as given.
  const conditions = {
    ...conditionsOf({ run, family, games, mode, maxSteps: maxStepsOf(run.settings, games) }),
    varySeed: run.settings.varySeed,
  };
  return [
    `${[suite, modeWords(family, mode)].filter(Boolean).join(", ")}: ${finished} of ${planned} finished (${rulesOf(conditions, family).join(", ")})`,
    conditions.drawn && `${capitalised(conditions.drawn)}. ${limitsSentence(conditions) ?? ""}`.trim(),
    horizon && `Horizon: ${horizonWords(horizon)}\n${textTable(winsByParRows({ Won: horizon }))}\n`,
    tightLimitNote(horizon, conditions.maxSteps),
    textTable(table, 2),
    figures && others.join(", "),
    diagnoses.length > 0 && diagnosisLine(family.diagnostics, diagnoses.reduce(addDiagnoses)),
    summary.calls > 0 && spendLine(summary),
    ...(family.flags?.(episodes, run) ?? []).map((flag) => `! ${flag}`),
    ...metricGroups(family, first.metrics, episodes).map(
      (group) =>
        figures &&
        `\n${[textTable(groupTable(figures, group)), ...groupNotes(family, group.metrics).flatMap(wrapped)].join("\n")}`,
    ),
    failureRows.length > 0 && `\n${textTable([[FAILURES_HEADING, "", "Episodes"], ...failureRows], 2)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

function spendLine(spend: Spend): string {
  const { calls, usage, costUsd } = spend;
  const tokens = `${compact(usage.inputTokens)} tokens in (${cacheRate(spend)}), ${compact(usage.outputTokens)} out`;
  return `${plural(calls, "call")}, ${tokens}, cost ${dollars(costUsd)}`;
}

function remarks({ episodes, discarded }: Results): string {
  const counted = episodes.flatMap((episode) =>
    [
      episode.ending !== "gave-up" && episode.detail?.replace(/\s+/g, " ").slice(0, 600),
      ...usageFlags(episode),
    ].flatMap((remark) => (remark ? `${episodeLabel(episode)}: ${remark}` : [])),
  );
  const redone = discarded.map(
    (each) =>
      `${episodeLabel(each)}: redo discarded attempt ${each.discarded} (${each.ending ?? "unfinished"} at step ${each.steps}, score ${each.score}, cost ${dollars(each.costUsd)})`,
  );
  return [...counted, ...redone].join("\n");
}

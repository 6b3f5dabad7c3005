// A board's methods paragraph, for use in a paper.

import { groupBy } from "../../../core/collections.js";
import { metricOf } from "../../../core/metrics.js";
import { modeWords } from "../../../core/options.js";
import { plural } from "../../../core/text.js";
import { RESAMPLES } from "../../../scoring/statistics.js";
import type { Standings } from "../model/board.js";
import { gamesWords, limitsSentence, rulesOf } from "../model/conditions.js";
import type { Entry } from "../model/entries.js";
import { BASELINE, playerOf } from "../model/players.js";
import { resultsOn } from "../model/ranking.js";
import { aboutAgent, aboutBoard } from "./about.js";

const listed = (items: readonly (string | number)[]): string =>
  new Intl.ListFormat("en-GB").format(new Set(items.map(String)));
const lowered = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
const settingWords = (settings: Record<string, string>): string[] =>
  Object.entries(settings).map(([key, value]) => `${key}=${value}`);
const inBrackets = (parts: readonly string[]): string => (parts.length > 0 ? ` (${parts.join(", ")})` : "");

/** `entries` are the run's modes. */
function runSentence(entries: readonly Entry[]): string {
  const [{ run, family, servedModels }] = entries as [Entry];
  const { name, kind, marks, modelSettings, agentSettings, promptHash } = playerOf(run);
  const { format: _format, ...options } = agentSettings;
  const model = [
    ...settingWords(modelSettings),
    ...(servedModels.length > 0 ? [`served as ${servedModels.join(", then as ")}`] : []),
    ...marks,
  ];
  const agent = [...settingWords(agentSettings), ...(promptHash ? [`prompt ${promptHash.slice(0, 6)}`] : [])];
  const who =
    kind === BASELINE
      ? `The ${name} baseline${inBrackets(settingWords(options))}, which uses no model, played`
      : `${name}${inBrackets(model)} played as the ${kind} agent${inBrackets(run.origin.kind === "external" ? [] : agent)},`;
  const times = run.settings.repeats === 1 ? "once" : `${run.settings.repeats} times`;
  const modes = entries.flatMap(({ mode }) => modeWords(family, mode)?.replace(/^no /, "with no ") ?? []);
  return `${who} ${[`each game ${times}`, listed(modes)].join(" ").trim()} (run ${run.name}, begun ${run.createdAt.slice(0, 10)}).`;
}

function statistics(board: Standings): (string | false)[] {
  const { family, metrics, clusters, conditions } = board;
  const results = resultsOn(board);
  const ranking = metrics[0] === undefined ? null : metricOf(family, metrics[0]);
  const lone = conditions.games.length === 1;
  const units = lone
    ? "repeats"
    : clusters < conditions.games.length
      ? `${plural(clusters, "cluster")} of similar games`
      : "games";
  return [
    ranking
      ? `The main metric is ${ranking.label.toLowerCase()}${inBrackets(ranking.description ? [lowered(ranking.description)] : [])}.`
      : "Players are ordered by games won.",
    ranking !== null && `Values are averaged over repeats${lone ? "" : ", and then over games"}.`,
    results.some(({ figures }) => Object.values(figures).some((figure) => figure?.interval)) &&
      `Intervals are 95% bootstrap-t intervals over ${units}, from ${plural(RESAMPLES, "seeded resample")}.`,
    results.some(({ above }) => typeof above?.pValue === "number") &&
      `Neighbouring ranks are compared by a two-sided bootstrap-t test${lone ? "" : ", paired by game,"} at the 5% level, with no correction for multiple comparisons.`,
    results.some(({ horizon }) => horizon) &&
      "The horizon is the game length (par) at which a player wins half the time, from a logistic fit of wins on log par, with a 95% profile-likelihood interval.",
    results.some(({ blind }) => blind) &&
      "Blind scores come from playing the commands that a model wrote from memory, given only a game's title and opening.",
  ];
}

export function methodsOf(board: Standings, entries: readonly Entry[]): string {
  const { conditions, family, rankings } = board;
  const runs = groupBy(entries, ({ run }) => run.id);
  const generators = conditions.games.flatMap(({ generator }) => generator?.toString() ?? []);
  const versions = [
    `version ${listed(entries.map(({ run }) => run.version))}`,
    `rules of play ${listed(entries.flatMap(({ games }) => games.map(({ rules }) => rules)))}`,
    ...(generators.length > 0 ? [`generator ${listed(generators)}`] : []),
  ];
  const order = resultsOn(board).map(({ run }) => run);
  return [
    `We used the textquests harness${inBrackets(versions)} on the ${conditions.suite} suite (${gamesWords(conditions)}).`,
    aboutBoard(conditions).credit,
    `The conditions were: ${rulesOf(conditions, family).join(", ")}.`,
    limitsSentence(conditions),
    ...runs.sort((a, b) => order.indexOf(a[0].run.name) - order.indexOf(b[0].run.name)).map(runSentence),
    ...rankings.map(({ kind }) => aboutAgent(kind)?.credit),
    ...statistics(board),
  ]
    .filter(Boolean)
    .join(" ");
}

import { mean } from "../../../core/collections.js";
import { playerLabel, type Run } from "../../../core/record.js";
import { pairedMeans } from "./contrast.js";
import type { Entry } from "./entries.js";
import { isRecall, playerOf } from "./players.js";
import { type Blind, figureOf } from "./result.js";

/** Uses the same model's `recall` run with the most games in common, then the same settings, then the latest. */
export function blindFor(entry: Entry, recalls: readonly Entry[], metric: string): Blind | null {
  const { run, suite } = entry;
  if (isRecall(run) || !run.settings.model) return null;
  const setup = (each: Run): string =>
    JSON.stringify([playerOf(each).modelSettings, each.settings.model?.baseUrl]);
  const candidates = recalls
    .filter((each) => each.suite === suite)
    .filter((each) => playerLabel(each.run) === playerLabel(run))
    .map((each) => ({ each, games: sharedGames(entry, each), alike: setup(each.run) === setup(run) }))
    .sort((a, b) => a.games.length - b.games.length || Number(a.alike) - Number(b.alike));
  const best = candidates.at(-1);
  if (!best) return null;

  const { episodes } = best.each;
  const figure = figureOf({ ...best.each, games: best.games }, metric);
  const games = pairedMeans(entry.episodes, episodes, best.games, metric).map(({ game, a, b }) => ({
    game,
    played: a,
    blind: b,
  }));
  const played = mean(games.map((game) => game.played));
  return figure && played !== null ? { run: best.each.run.name, figure, played, games } : null;
}

function sharedGames(a: Entry, b: Entry): Entry["games"] {
  const identity = ({ name, fingerprint, scorer }: Entry["games"][number]): string =>
    [name, fingerprint.story, fingerprint.labels, scorer].join();
  const others = new Set(b.games.map(identity));
  return a.games.filter((game) => others.has(identity(game)));
}

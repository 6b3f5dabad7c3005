// Sets what a model did from memory beside what it did with sight of the games.
import { RECALL } from "../../agents/recall.js";
import { mean } from "../../core/collections.js";
import { playerLabel, type Run } from "../../core/record.js";
import { valuesByGame } from "../../scoring/statistics.js";
import type { Entry } from "./entries.js";
import { playerOf } from "./players.js";
import { type Figure, figureOf } from "./result.js";

/** The ranking metric, over the games that both runs have. */
export interface Blind {
  /** The run of `recall`. */
  run: string;
  figure: Figure;
  played: number;
  games: { game: string; played: number; blind: number }[];
}

export const isRecall = ({ settings }: Pick<Run, "settings">): boolean => settings.agent.name === RECALL;

/** From the same model's run of `recall` that has the most games in common, then the most alike, then the latest. */
export function blindFor(entry: Entry, recalls: readonly Entry[], metric: string): Blind | null {
  const { run, suite } = entry;
  if (isRecall(run) || !run.settings.model) return null;
  const setup = (each: Run): string =>
    JSON.stringify([playerOf(each).modelSettings, each.settings.model?.baseUrl]);
  const candidates = recalls
    .filter((each) => each.suite === suite && each.run.scorer === run.scorer)
    .filter((each) => playerLabel(each.run) === playerLabel(run))
    .map((each) => ({ each, games: sharedGames(entry, each), alike: setup(each.run) === setup(run) }))
    .sort((a, b) => a.games.length - b.games.length || Number(a.alike) - Number(b.alike));
  const best = candidates.at(-1);
  if (!best) return null;

  const { episodes } = best.each;
  const figure = figureOf({ ...best.each, games: best.games }, metric);
  const [ofPlayed, ofBlind] = [entry.episodes, episodes].map((own) => valuesByGame(own, best.games, metric));
  const games = best.games.flatMap(({ name }, index) => {
    const [played, blind] = [mean(ofPlayed?.[index]?.values ?? []), mean(ofBlind?.[index]?.values ?? [])];
    return played === null || blind === null ? [] : { game: name, played, blind };
  });
  const played = mean(games.map((game) => game.played));
  return figure && played !== null ? { run: best.each.run.name, figure, played, games } : null;
}

function sharedGames(a: Entry, b: Entry): Entry["games"] {
  const identity = ({ name, fingerprint }: Entry["games"][number]): string =>
    [name, fingerprint.story, fingerprint.labels].join();
  const others = new Set(b.games.map(identity));
  return a.games.filter((game) => others.has(identity(game)));
}

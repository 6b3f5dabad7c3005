// How far each player got through a game's milestones, as data.
import { groupBy, mean, sum } from "../../../core/collections.js";
import { pinnedGame } from "../../../core/record.js";
import { BASELINE } from "../../leaderboard/model/players.js";
import type { Reached } from "../digest.js";
import type { Play, Series, Site } from "../site.js";

export interface Attempt extends Play {
  each: Series;
  /** In the order in which it reached them. */
  milestones: Reached[];
}

/** A result's plays of the game, the furthest first. */
export interface Column {
  each: Series;
  attempts: Attempt[];
}

/** How a column fared at a milestone. */
export interface Arrival {
  reached: number;
  /** Of the plays that reached it, the one that did so at the middle step. */
  median: { attempt: Attempt; step: number } | undefined;
}

export interface Stage {
  id: string;
  description: string;
  /** When the walkthrough reaches it. */
  walkthroughStep: number | undefined;
  /** One for each column. */
  arrivals: Arrival[];
  /** How many of the plays that count reached it. */
  reached: number;
}

export interface Funnel {
  columns: Column[];
  stages: Stage[];
  /** The stages are all of the walkthrough's, in its order. Otherwise they are only those that someone reached. */
  whole: boolean;
  /** The plays that count: the models' or, on a board with none, the baselines'. */
  counted: Attempt[];
}

const isWon = ({ episode }: Attempt): number => Number(episode.ending === "won");

export const furthestFirst = (a: Attempt, b: Attempt): number =>
  isWon(b) - isWon(a) ||
  b.milestones.length - a.milestones.length ||
  b.episode.score - a.episode.score ||
  a.episode.steps - b.episode.steps;

function arrivalOf({ attempts }: Column, id: string): Arrival {
  const arrived = attempts
    .flatMap((attempt) =>
      attempt.milestones.filter((each) => each.id === id).map(({ step }) => ({ attempt, step })),
    )
    .sort((a, b) => a.step - b.step);
  return { reached: arrived.length, median: arrived[Math.floor((arrived.length - 1) / 2)] };
}

export function funnelOf(site: Site, series: readonly Series[], game: string): Funnel {
  const columns = series.map((each) => {
    const { run, episodes } = each.entry;
    const attempts = episodes
      .filter((episode) => episode.game === game)
      .map((episode) => ({ each, run, episode, milestones: site.digest(run, episode).milestones }));
    return { each, attempts: attempts.sort(furthestFirst) };
  });
  const all = columns.flatMap(({ attempts }) => attempts);
  const models = all.filter(({ each }) => each.row.player.kind !== BASELINE);
  const counted = models.length > 0 ? models : all;
  const walkthrough = all[0] && site.walkthrough(pinnedGame(all[0].run, game));
  const seen = groupBy(
    all.flatMap(({ milestones }) => milestones),
    ({ id }) => id,
  )
    .map((own) => ({ ...own[0], step: mean(own.map(({ step }) => step)) ?? 0 }))
    .sort((a, b) => a.step - b.step);
  const stages = groupBy([...(walkthrough?.milestones ?? []), ...seen], ({ id }) => id).map(
    ([{ id, description }]) => ({
      id,
      description: description || id,
      walkthroughStep: walkthrough?.milestones.find((each) => each.id === id)?.step,
      arrivals: columns.map((column) => arrivalOf(column, id)),
      reached: sum(counted.map(({ milestones }) => Number(milestones.some((each) => each.id === id)))),
    }),
  );
  return { columns, stages, whole: Boolean(walkthrough), counted };
}

const furthestStage = ({ stages }: Funnel, { milestones }: Attempt): number =>
  stages.findLastIndex(({ id }) => milestones.some((each) => each.id === id));

/**
 * Whether the step limit came while a play was still on its way: it had gone no longer without a milestone than it had
 * before, or than the walkthrough needs for the next one.
 */
export function ranOutOfSteps(funnel: Funnel, attempt: Attempt): boolean {
  const { episode, milestones } = attempt;
  const furthest = furthestStage(funnel, attempt);
  const [from, to] = [furthest, furthest + 1].map((place) => funnel.stages[place]?.walkthroughStep ?? 0);
  const gaps = milestones.map(({ step }, at) => step - (milestones[at - 1]?.step ?? 0));
  const idle = episode.steps - (milestones.at(-1)?.step ?? 0);
  return episode.ending === "step-limit" && idle < Math.max((to ?? 0) - (from ?? 0), ...gaps);
}

/** The milestone that stopped the most plays: for each that got stuck, the first that it lacks after its furthest. */
export function wallOf(funnel: Funnel): { stage: Stage; stopped: Attempt[] } | undefined {
  const { stages, counted } = funnel;
  const stops = counted.flatMap((attempt) => {
    const place = furthestStage(funnel, attempt) + 1;
    return isWon(attempt) || ranOutOfSteps(funnel, attempt) || !stages[place] ? [] : { attempt, place };
  });
  const [most] = groupBy(stops, ({ place }) => place).sort(
    (a, b) => b.length - a.length || b[0].place - a[0].place,
  );
  return most && { stage: stages[most[0].place] as Stage, stopped: most.map(({ attempt }) => attempt) };
}

// Ranks the runs of one kind of agent, and tests each against the one above it.
import { type Group, groupBy } from "../../../core/collections.js";
import { metricOf } from "../../../core/metrics.js";
import { tagNumber } from "../../../core/record.js";
import { EPSILON } from "../../../scoring/statistics.js";
import { contrastOf } from "./contrast.js";
import type { Entry } from "./entries.js";
import { BASELINE, type Player, playerOf, variantOf } from "./players.js";
import type { Gap, Result } from "./result.js";

export interface Row {
  player: Player;
  /** The settings that distinguish it from the other rows. */
  variant: string[];
  results: Result[];
}

/** The rows of one kind of agent, best first. */
export interface Ranking {
  kind: string;
  rows: Row[];
}

export const rowsOf = ({ rankings }: { rankings: readonly Ranking[] }): Row[] =>
  rankings.flatMap(({ rows }) => rows);

export const resultsOn = (board: { rankings: readonly Ranking[] }): Result[] =>
  rowsOf(board).flatMap(({ results }) => results);
export const resultFor = ({ results }: Row, mode: string): Result | undefined =>
  results.find((result) => result.mode === mode);

export function descending(a: readonly number[], b: readonly number[]): number {
  return a.map((weight, index) => (b[index] ?? 0) - weight).find((gap) => gap !== 0) ?? 0;
}

/** Numbers come first, then other values, and then the rows without the tag. */
export const byTag =
  (key: string) =>
  (a: Row, b: Row): number => {
    const [first, second] = [a.player.tags?.[key], b.player.tags?.[key]];
    if (first === undefined || second === undefined)
      return Number(first === undefined) - Number(second === undefined);
    const gap = (tagNumber(first) ?? Number.MAX_VALUE) - (tagNumber(second) ?? Number.MAX_VALUE);
    return gap || first.localeCompare(second, "en", { numeric: true });
  };

/** A player's runs in two different modes share a row. Any further run gets its own. */
function pairUp(entries: readonly Entry[]): Group<Entry>[] {
  const rows: Group<Entry>[] = [];
  for (const own of groupBy(entries, ({ run }) => run.id)) {
    const [{ mode, run }] = own;
    const serverOf = ({ settings }: Entry["run"]): string | undefined => settings.model?.baseUrl;
    const fits = ([other, second]: Group<Entry>): boolean =>
      !second && other.mode !== mode && serverOf(other.run) === serverOf(run);
    const partner = own.length === 1 && rows.find(fits);
    if (partner) partner.push(...own);
    else rows.push(own);
  }
  return rows;
}

export function rankingOf(
  entries: Group<Entry>,
  resultFrom: (entry: Entry) => Result,
  ranking: string | undefined,
  modes: readonly string[],
): Ranking {
  const { kind } = playerOf(entries[0].run);
  const peers = entries.map(({ run }) => playerOf(run));
  const rows = groupBy(entries, ({ run }) => playerOf(run)).flatMap((same) =>
    pairUp(same).map((own, _, { length }): Row => {
      const player = playerOf(own[0].run);
      const variant = [...variantOf(player, peers), ...(length > 1 ? [`run ${own[0].run.name}`] : [])];
      const results = own.map(resultFrom);
      return {
        player,
        variant,
        results: results.sort((a, b) => modes.indexOf(a.mode) - modes.indexOf(b.mode)),
      };
    }),
  );

  const sign = ranking && metricOf(entries[0].family, ranking).better === "lower" ? -1 : 1;
  const merit = (result: Result | undefined): number => {
    const value = result && (ranking ? result.figures[ranking]?.mean : result.won / result.played);
    return value === undefined ? Number.MIN_SAFE_INTEGER : sign * value;
  };
  const entryOf = ({ run, mode }: Result): Entry =>
    entries.find((entry) => entry.run.name === run && entry.mode === mode) as Entry;
  for (const mode of kind === BASELINE ? [] : modes) {
    const results = rows.flatMap((row) => resultFor(row, mode) ?? []).sort((a, b) => merit(b) - merit(a));
    results.forEach((result, index) => {
      result.rank = 1 + results.filter((other) => merit(other) > merit(result) + EPSILON).length;
      const above = results[index - 1];
      const gap = above && gapBetween(entryOf(above), entryOf(result), ranking);
      if (gap) result.above = gap;
    });
  }
  const merits = (row: Row): number[] => modes.map((mode) => merit(resultFor(row, mode)));
  return { kind, rows: rows.sort((a, b) => descending(merits(a), merits(b))) };
}

/** The ranking metric of a board that has no other. */
const WINS = "share of games won";

function withWins(entry: Entry): Entry {
  const episodes = entry.episodes.map((each) => ({
    ...each,
    figures: { [WINS]: each.ending === "won" ? 100 : 0 },
  }));
  return { ...entry, episodes };
}

function gapBetween(above: Entry, below: Entry, metric: string | undefined): Gap | null {
  if (metric === undefined) return gapBetween(withWins(above), withWins(below), WINS);
  const contrast = contrastOf(above, below, above.games, metric);
  if (!contrast) return null;
  const { difference, interval, pValue, verdict } = contrast;
  return { run: above.run.name, difference, interval, pValue, verdict };
}

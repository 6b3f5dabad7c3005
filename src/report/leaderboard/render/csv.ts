// Nothing is rounded, and spend is the total over all repeats.
import { stringify } from "csv-stringify/sync";
import { printable, spelledWith } from "../../../core/text.js";
import type { Board, Leaderboard } from "../model/board.js";
import type { AdvisedHorizon } from "../model/horizon.js";
import type { Blind, Result } from "../model/result.js";
import { rowLabel } from "../text/wording.js";

type Fields = Record<string, string | number | boolean | null | undefined>;

/** Guards against formula injection: spreadsheets run text that begins like a formula, even after spaces. */
const inert = (text: string): string => printable(text).replace(/^(?=\s*[=+\-@]|\t)/, "'");

/** Also quotes semicolons and tabs, which some spreadsheets treat as separators. */
export function toCsv(records: readonly Fields[], leading: readonly string[] = []): string {
  const keys = [...new Set([...leading, ...records.flatMap(Object.keys)])];
  const columns = keys.map((key) => ({ key, header: spelledWith("_", key) }));
  return stringify([...records], {
    header: true,
    columns,
    quoted_match: /[;\t]/,
    cast: { string: inert, boolean: String },
    eof: false,
  });
}

function horizonFields({ estimate, low, high, tokens, byPar }: AdvisedHorizon): Fields {
  const wins = byPar.flatMap(({ par, won, played }) => [
    [`wonAtPar_${par}`, won],
    [`playedAtPar_${par}`, played],
  ]);
  return {
    horizon: estimate,
    horizonLow: low,
    horizonHigh: high,
    horizonTokens: tokens,
    ...Object.fromEntries(wins),
  };
}

function blindFields({ run, figure, games }: Blind, metric: string): Fields {
  const name = `blind_${metric}`;
  const byGame = games.flatMap(({ game, blind, played }) => [
    [`${name}_${game}`, blind],
    [`played_${metric}_${game}`, played],
  ]);
  return {
    blindRun: run,
    [name]: figure.mean,
    [`${name}Low`]: figure.interval?.[0],
    [`${name}High`]: figure.interval?.[1],
    [`${name}Games`]: figure.games,
    ...Object.fromEntries(byGame),
  };
}

function resultFields({ conditions, metrics, groups }: Board, result: Result): Fields {
  const { suite, games, options, scorer, maxSteps, seed, varySeed } = conditions;
  const { figures, spend, flags, mode, redos, horizon, blind, above, failures = {}, ...counts } = result;
  const named = [...metrics, ...groups.flatMap((group) => group.metrics)].flatMap((metric) => [
    [metric, figures[metric]?.mean],
    [`${metric}Low`, figures[metric]?.interval?.[0]],
    [`${metric}High`, figures[metric]?.interval?.[1]],
    [`${metric}Games`, figures[metric]?.games],
    [`${metric}Bound`, figures[metric]?.bound],
  ]);
  return {
    suite,
    scorer,
    maxSteps,
    seed,
    varySeed,
    games: games.length,
    ...counts,
    inputTokens: spend?.usage.inputTokens,
    cachedTokens: spend?.usage.cachedTokens,
    outputTokens: spend?.usage.outputTokens,
    reasoningTokens: spend?.usage.reasoningTokens,
    costUsd: spend?.costUsd,
    flags: flags.join("; "),
    ...Object.fromEntries(named),
    mode,
    redos,
    ...options,
    ...(above && { aboveRun: above.run, aboveVerdict: above.verdict, abovePValue: above.pValue }),
    ...Object.fromEntries(Object.entries(failures).map(([kind, count]) => [`failures_${kind}`, count])),
    ...(horizon && horizonFields(horizon)),
    ...(blind && blindFields(blind, metrics[0] ?? "")),
  };
}

const LEADING_COLUMNS = ["board", "suite", "mode", "agent", "rank", "player", "run", "notRanked"];

/** One line per run, suite and mode. */
export function csvText({ boards, unranked }: Leaderboard): string {
  const ranked = boards.flatMap((board, index) =>
    board.rankings.flatMap(({ kind, rows }) =>
      rows.flatMap((row) =>
        row.results.map((result) => ({
          board: index + 1,
          agent: kind,
          player: rowLabel(row),
          ...resultFields(board, result),
          title: board.title,
        })),
      ),
    ),
  );
  const others = unranked.map(({ player, reason, ...rest }) => ({
    ...rest,
    agent: player.kind,
    player: rowLabel({ player, variant: [] }),
    notRanked: reason,
  }));
  const quoted = boards.flatMap((board, index) =>
    board.quoted.map(({ figures, written: _written, mode, ...rest }) => ({
      board: index + 1,
      suite: board.conditions.suite,
      notRanked: "quoted",
      ...rest,
      ...(mode !== null && { mode }),
      ...figures,
    })),
  );
  return toCsv([...ranked, ...quoted, ...others], LEADING_COLUMNS);
}

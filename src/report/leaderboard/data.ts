// The leaderboard for programs: nothing is rounded, and spend is the total over every repeat.
import { printable } from "../../core/text.js";
import { type Board, type Leaderboard, type Row, rowsOf } from "./boards.js";
import type { Result } from "./result.js";
import { rowLabel } from "./wording.js";

export function leaderboardJson({ atStep, boards, unranked }: Leaderboard): object {
  const brief = ({ episodes: _, ...rest }: { episodes: unknown }): object => rest;
  const rowJson = (row: Row): object => ({ ...row, results: row.results.map(brief) });
  return {
    atStep,
    boards: boards.map((board) => ({
      ...board,
      rankings: board.rankings.map(({ kind, rows }) => ({ kind, rows: rows.map(rowJson) })),
    })),
    unranked: unranked.map(brief),
  };
}

type Field = string | number | boolean | null | undefined;

/** A spreadsheet would run text that begins like a formula, so that gets an apostrophe in front. */
function csvField(field: Field): string {
  if (typeof field !== "string") return String(field ?? "");
  const text = printable(field).replace(/^(?=\s*[=+\-@]|\t)/, "'");
  return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const LEADING = ["board", "suite", "clues", "agent", "rank", "player", "run", "notRanked"];

function resultFields({ conditions, metrics }: Board, result: Result): Record<string, Field> {
  const { games, ...rules } = conditions;
  const { episodes: _, figures, spend, flags, ...counts } = result;
  const named = metrics.flatMap((metric) => [
    [metric, figures[metric]?.mean],
    [`${metric}Low`, figures[metric]?.interval?.[0]],
    [`${metric}High`, figures[metric]?.interval?.[1]],
    [`${metric}Games`, figures[metric]?.games],
    [`${metric}Bound`, figures[metric]?.bound],
  ]);
  return {
    ...rules,
    games: games.length,
    ...counts,
    inputTokens: spend?.usage.inputTokens,
    cachedTokens: spend?.usage.cachedTokens,
    outputTokens: spend?.usage.outputTokens,
    reasoningTokens: spend?.usage.reasoningTokens,
    costUsd: spend?.costUsd,
    flags: flags.join("; "),
    ...Object.fromEntries(named),
  };
}

/** A line for each run, suite and clue setting. What is unknown or undefined is empty. */
export function csvText({ boards, unranked }: Leaderboard): string {
  const ranked = boards.flatMap((board, index) =>
    rowsOf(board).flatMap((row) =>
      row.results.map((result) => ({
        board: index + 1,
        agent: row.player.kind,
        player: rowLabel(row),
        ...resultFields(board, result),
      })),
    ),
  );
  const others = unranked.map(({ run, player, suite, clues, reason }) => ({
    suite,
    clues,
    agent: player.kind,
    player: rowLabel({ player, variant: [] }),
    run,
    notRanked: reason,
  }));
  const records: Record<string, Field>[] = [...ranked, ...others];
  const keys = [...new Set([...LEADING, ...records.flatMap(Object.keys)])];
  const lines = [keys.map(snakeCase), ...records.map((record) => keys.map((key) => record[key]))];
  return lines.map((fields) => fields.map(csvField).join(",")).join("\n");
}

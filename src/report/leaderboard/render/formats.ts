import type { Leaderboard } from "../model/board.js";
import { csvText } from "./csv.js";
import { latexText } from "./latex.js";
import { markdownText, terminalText } from "./tables.js";

export const FORMATS = { table: terminalText, markdown: markdownText, latex: latexText, csv: csvText };
export type Format = keyof typeof FORMATS;

/** `methods` affects only the terminal table. */
export function leaderboardText(
  leaderboard: Leaderboard,
  { format = "table", methods = false }: { format?: Format; methods?: boolean } = {},
): string {
  return format === "table" ? terminalText(leaderboard, { methods }) : FORMATS[format](leaderboard);
}

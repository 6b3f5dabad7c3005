import { leaderboardJson as withOldFields } from "../../src/compat/reports.js";
import { buildLeaderboard as rank } from "../../src/report/leaderboard/boards.js";
import { csvText } from "../../src/report/leaderboard/csv.js";
import { selectEntries } from "../../src/report/leaderboard/entries.js";
import { markdownText, terminalText } from "../../src/report/leaderboard/tables.js";

/** The leaderboard of an open store, as the library gives it. */
export const buildLeaderboard = (store, selection = {}) =>
  withOldFields(rank(selectEntries(store, selection), selection.atStep, selection.quoted));

export const leaderboardText = (store, selection?) => terminalText(buildLeaderboard(store, selection));

export const TEXT_FORMATS = { table: terminalText, markdown: markdownText, csv: csvText };

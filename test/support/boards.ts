import { leaderboardOf } from "../../src/report/leaderboard/boards.js";
import { csvText } from "../../src/report/leaderboard/render/csv.js";
import { markdownText, terminalText } from "../../src/report/leaderboard/render/tables.js";

/** The leaderboard of an open store, as the library gives it. */
export const buildLeaderboard = (store, selection = {}) => leaderboardOf(store, selection).leaderboard;

export const leaderboardText = (store, selection?) => terminalText(buildLeaderboard(store, selection));

export const TEXT_FORMATS = { table: terminalText, markdown: markdownText, csv: csvText };

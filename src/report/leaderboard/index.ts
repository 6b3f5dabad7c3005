import type { Store } from "../../store/store.js";
import { buildLeaderboard, type Leaderboard, type Selection } from "./boards.js";
import { csvText } from "./data.js";
import { markdownText, terminalText } from "./tables.js";

export { buildLeaderboard } from "./boards.js";
export { leaderboardJson } from "./data.js";

export const TEXT_FORMATS = {
  table: terminalText,
  markdown: markdownText,
  csv: csvText,
} as const satisfies Record<string, (leaderboard: Leaderboard) => string>;

/** What `textquests leaderboard` prints. */
export function leaderboardText(store: Store, selection?: Selection): string {
  return terminalText(buildLeaderboard(store, selection));
}

import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { printable } from "../../../src/core/text.js";
import { outsideAgent } from "../../../src/run/setup/settings.js";
import { buildLeaderboard, TEXT_FORMATS } from "../../support/boards.js";
import { HOSTILE, invent, newStore } from "./support.js";

const store = newStore();
const origin = { kind: "external", client: HOSTILE } as const;
const outside = { settings: { model: null, agent: outsideAgent("external") }, run: { origin } };
invent(store, "both", [10, 20, 60, 40, 50, 100], { settings: { modes: ["", "clues"] } });
invent(store, "unpriced", [0, 5, 10], { call: { costUsd: null } });
invent(store, "outside", [1, 2, 3], { ...outside, call: null, ending: "refusal" });
invent(store, "unfinished", [1, null, null], outside);
const leaderboard = buildLeaderboard(store);

it("keeps escapes out of the terminal, and a name on one line", () => {
  const text = TEXT_FORMATS.table(leaderboard);
  expect(text).not.toMatch(/[^\P{Cc}\n]/u);
  expect(text).toContain(printable(HOSTILE).replace("\n", " "));
  expect(text).not.toMatch(/^next/m);
});

it("fits both clue settings in 120 columns", () => {
  const lines = TEXT_FORMATS.table(buildLeaderboard(store, { runs: ["both", "unpriced"] })).split("\n");
  expect(lines.filter(({ length }) => length > 120)).toEqual([]);
});

it("writes Markdown whose rows have as many cells as their header, with no live markup", () => {
  const text = TEXT_FORMATS.markdown(leaderboard);
  const tables = text.split("\n\n").filter((part) => part.startsWith("|"));
  expect(tables.length).toBeGreaterThan(1);
  for (const table of tables) {
    expect(new Set(table.split("\n").map((line) => line.split(/(?<!\\)\|/).length)).size).toBe(1);
  }
  expect(text).not.toMatch(/(?<!\\)<|\]\(/);
  expect(text).toContain("| Progress, no clues | Completion, no clues |");
});

it("writes a CSV line for each result, with no formula, and nothing for what is unknown", () => {
  const records: Record<string, string>[] = parse(TEXT_FORMATS.csv(leaderboard), { columns: true });
  expect(records).toMatchObject([
    {
      run: "both",
      mode: "",
      rank: "1",
      progress: "30",
      completion: "15",
      cost_usd: "1.5",
      max_steps: "500",
    },
    { run: "both", mode: "clues", won: "1", progress_high: "100" },
    { run: "unpriced", rank: "2", input_tokens: "3000", cost_usd: "" },
    {
      run: "outside",
      player: `'${printable(HOSTILE)}`,
      input_tokens: "",
      flags: "3 episodes ended in a refusal",
    },
    { run: "unfinished", rank: "", progress: "", not_ranked: "1 of 3 finished" },
  ]);
});

it("says so when there are no runs", () => {
  const empty = buildLeaderboard(newStore());
  expect(TEXT_FORMATS.table(empty)).toMatch(/^There are no runs/);
  expect(TEXT_FORMATS.markdown(empty)).toContain("There are no runs");
  expect(TEXT_FORMATS.csv(empty)).toMatch(/^board,suite,[\w,]+$/);
});

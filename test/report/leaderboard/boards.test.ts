import { describe, expect, it } from "vitest";
import { agentSpec } from "../../../src/agents/index.js";
import { rowsOf } from "../../../src/report/leaderboard/model/ranking.js";
import { rowLabel } from "../../../src/report/leaderboard/text/wording.js";
import { outsideAgent } from "../../../src/run/setup/settings.js";
import { addDiscrepancy } from "../../../src/store/discrepancies.js";
import type { Store } from "../../../src/store/store.js";
import { buildLeaderboard, leaderboardText } from "../../support/boards.js";
import { invent, inventedGames, newStore } from "./support.js";

const rows = (store: Store) => buildLeaderboard(store).boards.flatMap(rowsOf);
const ranks = (store: Store) =>
  rows(store).map(({ results }) => results.map(({ run, rank }) => `${rank} ${run}`));
const model = { provider: "local", name: "m" };

describe("ranking", () => {
  it("orders by the first metric, and ties share a rank", () => {
    const store = newStore();
    invent(store, "low", [0, 10, 20]);
    invent(store, "tied", [0.1, 0.2, 60]);
    invent(store, "high", [100, 50, 0]);
    invent(store, "also", [60, 0.3, 0]);
    expect(ranks(store)).toEqual([["1 high"], ["2 tied"], ["2 also"], ["4 low"]]);
    expect(buildLeaderboard(store, { runs: ["low", "1", "also"] }).boards.flatMap(rowsOf)).toHaveLength(2);
  });

  it("averages repeats within games, totals the rest, and shows them per repeat", () => {
    const store = newStore();
    invent(store, "m", [100, 10, 20, 0, 30, 20], { settings: { repeats: 2 } });
    expect(rows(store)[0]?.results[0]).toMatchObject({
      figures: {
        progress: { mean: 30, interval: [0, expect.any(Number)] },
        completion: { mean: 15 },
        harm: { mean: 3 },
      },
      played: 6,
      won: 1,
      points: 180,
      maxPoints: 600,
      spend: { calls: 6, costUsd: 3, usage: { inputTokens: 6000 } },
    });
    expect(leaderboardText(store)).toMatch(/ 90\/300 +3K +30 +\$1\.50/);
  });

  it("puts a player's two clue settings side by side, from one run or two, and ranks each apart", () => {
    const store = newStore();
    invent(store, "both", [30, 40], { settings: { modes: ["", "clues"] } });
    invent(store, "yes", [90], { settings: { model, modes: ["clues"] } });
    invent(store, "no", [20], { settings: { model } });
    invent(store, "again", [10], { settings: { model } });
    expect(ranks(store)).toEqual([["1 both", "2 both"], ["2 no", "1 yes"], ["3 again"]]);
    expect(leaderboardText(store)).toMatch(/local\/both +1 +30\.0 .*\| +≈2 +40\.0/);
    expect(rows(store).map(rowLabel)).toEqual(["local/both", "local/m (run yes)", "local/m (run again)"]);
  });

  it("gives one episode no interval", () => {
    const store = newStore();
    invent(store, "m", [40]);
    expect(leaderboardText(store)).toMatch(/local\/m +1 +40\.0 +20\.0 +4\.0 /);
  });

  it("shows what differs between runs of one model", () => {
    const store = newStore();
    const react = (window: string) => agentSpec("react", { options: { window } });
    invent(store, "a", [50], { settings: { model: { ...model, temperature: 0, timeoutMs: 5 } } });
    invent(store, "b", [40], { settings: { model: { ...model, maxOutputTokens: 99 } } });
    invent(store, "c", [30], { settings: { model, agent: react("5") } });
    invent(store, "d", [20], { settings: { model, agent: react("9") } });
    invent(store, "e", [10], { settings: { model, agent: react("9"), promptHash: "1234567" } });
    expect(rows(store).map(rowLabel)).toEqual([
      "local/m (temperature=0)",
      "local/m (maxOutputTokens=99)",
      "local/m (window=5)",
      "local/m (window=9, prompt abcdef)",
      "local/m (window=9, prompt 123456)",
    ]);
  });

  it("ranks each kind of agent apart, the protocol first and the baselines last", () => {
    const store = newStore();
    const own = (promptHash: string) => ({
      agent: { ...outsideAgent("human"), name: "/home/me/mine.js" },
      promptHash,
    });
    invent(store, "base", [100], { settings: { model: null, agent: agentSpec("walkthrough") }, call: null });
    invent(store, "tree", [90], { settings: { agent: agentSpec("lats") } });
    invent(store, "own-1", [80], { settings: { ...own("111111"), model: null } });
    invent(store, "own-2", [70], { settings: own("222222") });
    invent(store, "worded", [60], { settings: { agent: { ...agentSpec("full-history"), template: "" } } });
    const origin = { kind: "external", client: "desk" } as const;
    invent(store, "mcp", [50], {
      settings: { model: null, agent: outsideAgent("external") },
      run: { origin },
      call: null,
    });
    invent(store, "plain", [10]);
    expect(rows(store).map((row) => [row.player.kind, rowLabel(row), row.results[0]?.rank])).toEqual([
      ["full-history", "local/plain", 1],
      ["external (MCP)", "desk", 1],
      ["full-history, template e3b0c4", "local/worded", 1],
      ["lats", "local/tree", 1],
      ["mine.js 111111", "mine.js", 1],
      ["mine.js 222222", "local/own-2", 1],
      ["baseline", "walkthrough (baseline)", null],
    ]);
    expect(leaderboardText(store)).toMatch(/desk .*unknown +unknown +unknown/);
  });
});

describe("what is kept apart", () => {
  const repinned = (pin: string, value: unknown = "x") =>
    inventedGames(2).map((game) => ({ ...game, fingerprint: { ...game.fingerprint, [pin]: value } }));

  it.each([
    ["up to 50 steps against up to 500 steps", { settings: { maxSteps: 50 } }],
    ["seed 2 against seed 1", { settings: { seed: 2 } }],
    [
      "a seed for each repeat from 1 against seed 1",
      { settings: { varySeed: true, repeats: 2, games: inventedGames(2) } },
    ],
    ["no autosave against autosave", { settings: { games: repinned("autosave", false) } }],
    ["with scans against no scans", { settings: { games: repinned("scans", true) } }],
    [
      "one command a step against chained commands allowed",
      { settings: { games: repinned("oneCommand", true) } },
    ],
    ["another manual for game-0, game-1", { settings: { games: repinned("manual") } }],
    ["other games", { settings: { games: inventedGames(1) } }],
    ["another story file for game-0, game-1", { settings: { games: repinned("story") } }],
    ["other labels for game-0, game-1", { settings: { games: repinned("labels") } }],
    ["scorer 0 against scorer 3", { scorer: 0 }],
  ])("%s", (difference, changes) => {
    const store = newStore();
    invent(store, "usual", [10, 20]);
    // One repeat has one seed either way, and the order of games is no rule.
    invent(store, "same", [10, 20], { settings: { varySeed: true, games: inventedGames(2).reverse() } });
    invent(store, "other", [90, 90], changes);
    const { boards } = buildLeaderboard(store);
    expect(boards.map((board) => [rowsOf(board).length, board.differences])).toEqual([
      [2, []],
      [1, [difference]],
    ]);
  });

  it("never averages suites together", () => {
    const store = newStore();
    invent(store, "m", [10, 90], {
      settings: { games: inventedGames(2).map((game) => ({ ...game, suite: game.name })) },
    });
    expect(rows(store).map(({ results }) => results[0]?.figures.progress?.mean)).toEqual([10, 90]);
  });

  it("lists forks and incomplete runs with the reason, and ranks the setting that is complete", () => {
    const store = newStore();
    invent(store, "half", [100, 0, 100, null], { settings: { modes: ["", "clues"] } });
    invent(store, "fork", [100, 100], { run: { origin: { kind: "fork", run: "half", at: 7 } } });
    expect(ranks(store)).toEqual([["1 half"]]);
    expect(buildLeaderboard(store).unranked).toMatchObject([
      { run: "half", mode: "clues", reason: "1 of 2 finished" },
      { run: "fork", reason: "a fork of half at step 7" },
    ]);
  });
});

describe("marks and flags", () => {
  it("marks imported runs, and a model at a server of the user's choosing", () => {
    const store = newStore();
    const baseUrl = "http://me:secret@127.0.0.1:9/v1?key=secret";
    invent(store, "a", [30], { settings: { model: { provider: "openai", name: "gpt-5", baseUrl } } });
    invent(store, "b", [20], { run: { imported: true } });
    invent(store, "c", [10], {
      run: { imported: true, origin: { kind: "reference" } },
      settings: { promptHash: "" },
    });
    expect(rows(store).map(rowLabel)).toEqual([
      "openai/gpt-5 (custom server)",
      "local/b (imported)",
      "local/c (imported, reference harness)",
    ]);
  });

  it("flags truncation, missing usage, mishaps and text that differs from our replay", () => {
    const store = newStore();
    invent(store, "a", [40], { call: { truncated: true } });
    invent(store, "b", [30], { call: { usage: null, costUsd: null } });
    invent(store, "c", [20], { ending: "context-limit" });
    const [id = 0] = invent(store, "d", [10]).episodeIds;
    addDiscrepancy(store, id, { step: 0, field: "text", theirs: "Other words." });
    expect(rows(store).map(({ results }) => results[0]?.flags)).toEqual([
      ["the server seems to have truncated the history in 1 call"],
      ["the server reported no usage for 1 call"],
      ["1 episode ended at the context limit"],
      ["the recorded text differs from our replay at 1 step"],
    ]);
    expect(leaderboardText(store)).toMatch(/local\/b ! .*unknown +unknown +unknown/);
  });

  it("does not rank an older run whose first prompt overflowed, or whose every first call was refused", () => {
    const store = newStore();
    invent(store, "a", [0, 0], { ending: "context-limit", unplayed: true });
    invent(store, "b", [0, 0], { ending: "refusal", unplayed: true });
    expect(buildLeaderboard(store).unranked.map(({ reason }) => reason)).toEqual([
      "a first prompt did not fit in the context",
      "every first call was refused",
    ]);
  });

  it("says in how many games a metric is defined, and which figures are bounds", () => {
    const store = newStore();
    const games = inventedGames(3).map((game) => ({
      ...game,
      family: "kitchen",
      metrics: ["success", "optimality", "stepsToGo"] as const,
    }));
    invent(store, "m", [100, 100, 0], {
      settings: { games },
      measures: (index) =>
        index < 2
          ? { figures: { success: 100, optimality: 1 + index / 2 }, bounds: [] }
          : { figures: { success: 0, stepsToGo: 0.5 }, bounds: ["stepsToGo"] },
    });
    expect(leaderboardText(store)).toMatch(/66\.7 \[[\d.]+, 100\.0\] +1\.25 n=2 +0\.50 n=1 \(bound\)/);
  });
});

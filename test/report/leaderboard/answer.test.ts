import { expect, it } from "vitest";
import { agentSpec } from "../../../src/agents/index.js";
import { compareRuns } from "../../../src/report/leaderboard/compare/compare.js";
import { comparisonText } from "../../../src/report/leaderboard/compare/text.js";
import { resolveSettings } from "../../../src/run/setup/settings.js";
import { buildLeaderboard, leaderboardText } from "../../support/boards.js";
import { invent, inventedGames, newStore } from "./support.js";

const store = newStore();
const BASE = [0, 10, 20, 40, 60, 80];
invent(store, "base", BASE, { call: { costUsd: 0.1 } });
invent(store, "better", [4, 15, 26, 44, 65, 86]);
invent(store, "noisy", [20, 0, 35, 20, 75, 66], { call: { costUsd: null } });
invent(store, "poor", [0, 0, 0, 0, 0, 1]);
invent(store, "twin", BASE, { call: { costUsd: 0 } });
invent(store, "search", [9, 19, 29, 49, 69, 99], { settings: { agent: agentSpec("lats") } });
invent(store, "random", BASE, { settings: { agent: agentSpec("random"), model: null }, call: null });
const answer = (...runs) => buildLeaderboard(store, { runs }).boards[0].answer;

it("says who leads, by compare's own test, and who gives most for the money", () => {
  const [{ pValue }] = compareRuns(store, "better", "base", null).pairings[0].contrasts;
  const [board] = buildLeaderboard(store, { runs: ["base", "better"] }).boards;
  expect(board.rankings[0].rows[1].results[0].above).toMatchObject({ run: "better", pValue });
  expect(board.answer).toEqual([
    expect.stringMatching(
      /^local\/better leads, with 40\.0 in progress\. The gap of 5\.0 to local\/base is more than noise \(p [<=] 0\.00\d\)\.$/,
    ),
    "local/base gives the most for the money: 35.0 in progress for $0.60.",
  ]);
});

it("claims no more than it knows", () => {
  expect(answer("noisy", "base")).toEqual([expect.stringContaining("to local/base is within noise")]);
  expect(answer("noisy", "base", "better")[1]).toContain("of the 2 whose cost is known");
  expect(answer("base", "twin")).toEqual([
    "local/base and local/twin are tied, with 35.0 in progress.",
    "local/twin gives the most for the money: 35.0 in progress for $0.00.",
  ]);
  expect(answer("base", "search")[0]).toMatch(
    /^Among full-history agents, local\/base has 35\.0 in progress, and is the only ranked player/,
  );
  expect(answer("base", "twin", "poor")[0]).toContain("local/base and local/twin share the lead");
  expect(answer("random")).toEqual([]);
});

it("marks a rank that cannot be told apart from the one above", () => {
  expect(leaderboardText(store, { runs: ["base", "better"] })).not.toContain("≈");
  expect(leaderboardText(store, { runs: ["base", "noisy"] })).toMatch(
    /noisy +1 .*\n.*base +≈2 [\s\S]*≈ marks a rank/,
  );
});

it("says in compare what it takes to detect a gap", () => {
  const text = (a, gap?) => comparisonText(compareRuns(store, a, "base", null, gap));
  expect(text("noisy")).toMatch(
    /true gap of 1 in progress 80% of the time, each run needs at least \d+ repeats/,
  );
  expect(text("noisy")).toMatch(/As played, these runs would detect a true gap of 2\d\.\d or more/);
  expect(text("better")).not.toContain("To detect");
  expect(text("better", 2)).toContain(
    "true gap of 2 in progress 80% of the time, each run needs about 1 repeat.",
  );
});

it("gives every board a title of its own, and says why it is apart", () => {
  const several = newStore();
  const relabelled = inventedGames(6).map((game) => ({
    ...game,
    fingerprint: { ...game.fingerprint, labels: "x" },
  }));
  invent(several, "a", BASE);
  invent(several, "b", BASE, { settings: { maxSteps: 25 } });
  invent(several, "c", BASE, { settings: { games: relabelled } });
  invent(several, "d", BASE, {
    settings: { agent: agentSpec("recall"), maxSteps: 100_000 },
    ending: "gave-up",
  });
  const { boards } = buildLeaderboard(several);
  expect(boards.map(({ title }) => title)).toEqual([
    "invented: 6 games, up to 500 steps",
    "invented: 6 games, up to 500 steps, set 2",
    "invented: 6 games, up to 25 steps",
    "invented: 6 games, played blind",
  ]);
  expect(boards.slice(1).map((board) => board.about.at(-1))).toEqual([
    expect.stringContaining("because it has other labels for game-0"),
    expect.stringContaining("because it has up to 25 steps against up to 500 steps"),
    expect.stringContaining("saw none of the games' replies"),
  ]);
});

it.each([
  [500, {}, /^Each game's own move limit, scorer 2\. The limits are \d+ to \d\d+ moves\.$/],
  [30, {}, /^Each game's own move limit cut to 30, scorer 2\. The limits are \d+ to 30 moves\.$/],
])(
  "states a kitchen's own move limit, with a step limit of %i and games like %j",
  (maxSteps, changes, words) => {
    const kitchens = newStore();
    const { games } = resolveSettings({ games: ["sync-01-0", "sync-10-0"], agent: agentSpec("random") });
    invent(kitchens, "cook", [0, 0], {
      settings: { maxSteps, games: games.map((game) => ({ ...game, ...changes })) },
    });
    const [about, ...rules] = buildLeaderboard(kitchens).boards[0].about;
    expect(about).toMatch(/^Kitchen planning/);
    expect(rules.join(" ")).toMatch(words);
  },
);

it("sets blind figures beside played ones, in all and game by game", () => {
  const both = newStore();
  const model = { provider: "local", name: "m" };
  invent(both, "played", [30, 40, 80], { settings: { model } });
  invent(both, "blind", [20, 0, 10], {
    settings: { model, agent: agentSpec("recall"), maxSteps: 100_000 },
    ending: "gave-up",
  });
  const text = leaderboardText(both);
  expect(text).toMatch(/Progress +Blind progress.*\n.*\n +local\/m +1 +50\.0 \[.*?\] +10\.0 \[/);
  expect(text).toMatch(
    /\ngame-0 +20\.0 +30\.0\ngame-1 +0\.0 +40\.0\ngame-2 +10\.0 +80\.0\nMean +10\.0 +50\.0\n/,
  );
});

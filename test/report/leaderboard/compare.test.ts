import { expect, it } from "vitest";
import { compareRuns } from "../../../src/report/leaderboard/compare/compare.js";
import { comparisonText } from "../../../src/report/leaderboard/compare/text.js";
import { invent, inventedGames, newStore } from "./support.js";

const store = newStore();
const BASE = [0, 10, 20, 40, 60, 80];
invent(store, "base", BASE);
invent(store, "better", [4, 15, 26, 44, 65, 86]);
invent(store, "noisy", [20, 0, 35, 20, 75, 66]);
invent(store, "twin", BASE);
invent(store, "shifted", [5, 15, 25, 45, 65, 85]);

const compare = (a: string, b: string, atStep: number | null = null) => compareRuns(store, a, b, atStep);
const text = (a: string, b: string) => comparisonText(compare(a, b));

it("finds a small, steady gain that the runs' own intervals would hide", () => {
  const [progress, completion] = compare("better", "base").pairings[0]?.contrasts ?? [];
  expect(progress).toMatchObject({ metric: "progress", a: 40, b: 35, difference: 5, verdict: "a-higher" });
  expect(progress?.games[2]).toEqual({ game: "game-2", a: 26, b: 20, difference: 6 });
  expect(completion?.difference).toBe(2.5);
  expect(text("base", "better")).toMatch(
    /Progress +6 +35\.0 +40\.0 +-5\.0 +\[-\d\.\d, -\d\.\d\] +<0\.001 +B is higher/,
  );
  expect(text("base", "better")).toContain("better is ahead by 5.0 in progress, which is more than noise");
});

it("says in plain words when a gap is within noise", () => {
  expect(text("noisy", "base")).toContain("A is ahead in 3 games and B in 3, with 0 tied.");
  expect(text("noisy", "base")).toContain("The gap of 1.0 in progress is within noise");
});

it("gives no interval where there is no noise to measure", () => {
  expect(text("twin", "base")).toContain("The runs are equal in progress every time.");
  expect(text("shifted", "base")).toContain(
    "shifted is ahead by 5.0 in progress, with the same gap every time.",
  );
  invent(store, "one", [90]);
  expect(text("one", "base")).toContain("The gap of 90.0 in progress cannot be tested");
});

it("compares the repeats of a lone game", () => {
  invent(store, "often", [70, 80, 75, 85], { settings: { repeats: 4 } });
  invent(store, "seldom", [10, 20, 15], { settings: { repeats: 3 } });
  expect(compare("often", "seldom").pairings[0]?.contrasts[0]).toMatchObject({
    difference: 62.5,
    verdict: "a-higher",
  });
});

it("names the games left out and the rules that differ", () => {
  const games = inventedGames(6).map((game, index) => ({
    ...game,
    fingerprint: { ...game.fingerprint, autosave: false, ...(index === 0 && { labels: "x" }) },
  }));
  invent(store, "odd", [99, null, 21, 42, 63, 84], {
    settings: { games, modes: ["clues"] },
  });
  expect(compare("odd", "base").pairings).toMatchObject([
    {
      modes: { a: "clues", b: "" },
      caveats: [
        expect.stringContaining("game-0, game-1."),
        expect.stringContaining("no autosave against autosave"),
      ],
      contrasts: expect.arrayContaining([expect.objectContaining({ metric: "progress", difference: 2.5 })]),
    },
  ]);
});

it("refuses what cannot be compared", () => {
  invent(store, "old", BASE, { scorer: 0 });
  invent(store, "unfinished", [null]);
  expect(() => compare("base", "old")).toThrow("textquests rescore old");
  expect(() => compare("base", "unfinished")).toThrow("no game that both finished");
  expect(() => compare("base", "1")).toThrow("Name two runs");
  expect(() => compare("base", "twin", 501)).toThrow("has a limit of 500 steps");
});

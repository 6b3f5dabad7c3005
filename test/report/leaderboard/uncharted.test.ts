// The reports on real plays of generated games, which have pars and step limits of their own.
import { expect, it } from "vitest";
import { parOf } from "../../../src/environments/generated/levels.js";
import { stepLimit, uncharted } from "../../../src/environments/uncharted/index.js";
import {
  compare,
  evaluate,
  forecast,
  leaderboard,
  leaderboardText,
  show,
  status,
} from "../../../src/index.js";
import { comparisonText } from "../../../src/report/leaderboard/compare/text.js";
import { resultsText } from "../../../src/report/results-text.js";
import { newStore, serve } from "./support.js";

const db = newStore().path;
const SET = { db, suite: "uncharted", levels: "1-3", worldsPerLevel: 3 };
const stepLimitOf = (level) => stepLimit(parOf(level));
const [LEAST, MOST] = [stepLimitOf(1), stepLimitOf(3)];
const explore = (name, more = {}) => evaluate({ ...SET, agent: "explorer", name, ...more });
await explore("whole");
await explore("forgetful", { agentOptions: { without: "recall" } });
await explore("capped", { maxSteps: LEAST - 10 });
const titles = async (options) => (await leaderboard({ db, ...options })).boards.map(({ title }) => title);

it("shows a run's figures, limits and horizon", async () => {
  const text = resultsText(await show("whole", { db }));
  expect(text).toContain("9 of 9 finished (each game's own step limit,");
  expect(text).toContain(`Levels 1-3, 3 worlds each, public set. The limits are ${LEAST} to ${MOST} steps.`);
  expect(text).toMatch(
    /Horizon: above \d+ steps \(a 95% bound\), or >[\d.]+K tokens of transcript\. Add levels with `textquests resume whole --levels 4-6`\./,
  );
  expect(text).toMatch(
    /Completion +Harm +Solved +Steps over par[\s\S]*Mean +9 won +100\.0 +0\.0 +100\.0 +\d\.\d\d/,
  );
  expect(text).toMatch(/Completion by skill[\s\S]* Recall +100 [\s\S]*Recall by distance.*\n.* steps +100 /);
  expect(text).not.toContain("is tight");
  expect(resultsText(await show("capped", { db }))).toContain(
    `A limit of ${LEAST - 10} steps is tight for a par of ${parOf(2)}`,
  );
});

it("puts them on a board that the classics do not share", async () => {
  await evaluate({ ...SET, suite: ["uncharted", "bundled"], agent: "walkthrough" });
  const found = await leaderboard({ db, runs: ["whole", "forgetful", "walkthrough"] });
  const [classic, board] = found.boards;
  expect([classic.title, board.title]).toEqual([
    "bundled: saltmarsh",
    "uncharted: levels 1-3, 3 worlds each, public set",
  ]);
  expect(classic.conditions).toMatchObject({ maxSteps: 500, limits: null });
  expect(board.conditions).toMatchObject({
    maxSteps: MOST,
    limits: { unit: "step", least: LEAST, most: MOST },
  });
  expect(classic.rankings[0].rows[0].results[0]).not.toHaveProperty("horizon");
  const text = leaderboardText({ ...found, boards: [board] });
  expect(text).toMatch(/Horizon +Transcript +Completion +Harm\n[\s\S]*Solved +Steps over par +Explored +Won/);
  expect(text).toMatch(/Horizon of whole.*: Add levels with `textquests resume whole --levels 4-6`\./);
  expect(text).toMatch(/-- Wins by par --[\s\S]*-- Completion by skill --[\s\S]*-- Recall by distance --/);
  const { figures, won } = board.rankings[0].rows.at(-1).results[0];
  expect(figures.skillRecall.mean).toBeLessThan(50);
  expect(won).toBeLessThan(9);
});

it("compares them", async () => {
  const text = comparisonText(await compare("whole", "forgetful", { db }));
  expect(text).toMatch(/Horizon of A: above .*\nHorizon of B: .*\nA ÷ B: /);
  expect(text).toMatch(/\nCompletion +9 +100\.0 [\s\S]*\nHarm +9 [\s\S]*\nSteps over par /);
  expect(text).toMatch(/\nCompletion by skill [\s\S]*\nRecall +\d +100 [\s\S]*\nRecall by distance /);
  expect(text).not.toContain("different rules");
});

it("takes a game's own limit as part of the game, at any step", async () => {
  const runs = ["whole", "capped"];
  expect((await titles({ runs })).map((title) => title.split("set, ")[1])).toEqual([
    "each game's own step limit",
    `up to ${LEAST - 10} steps`,
  ]);
  const { boards } = await leaderboard({ db, runs, atStep: LEAST - 10 });
  const [first, second] = boards[0].rankings[0].rows.map(({ results }) => results[0].figures);
  expect([boards.length, first]).toEqual([1, second]);

  const late = await leaderboard({ db, runs, atStep: 5000 });
  expect(late.boards).toEqual((await leaderboard({ db, runs: ["whole"] })).boards);
  expect(late.unranked).toMatchObject([
    { run: "capped", reason: `its limit of ${LEAST - 10} steps is below 5000` },
  ]);
  expect((await leaderboard({ db, runs, atStep: LEAST + 1 })).boards[0].about[1]).toContain(
    `own step limit cut to ${LEAST + 1}`,
  );
  expect((await compare("whole", "forgetful", { db, atStep: 5000 })).pairings).toHaveLength(1);
  await expect(compare("whole", "capped", { db, atStep: LEAST })).rejects.toThrow('"capped" has a limit');
});

it("holds only the shared games' rules against each other", async () => {
  await explore("easy", { levels: "1" });
  const [{ caveats }] = (await compare("whole", "easy", { db })).pairings;
  expect(caveats).toEqual([expect.stringMatching(/^Left out/)]);
});

it("gives each key a board of its own, and gives away neither key nor world", async () => {
  const sealed = (name, worlds) => explore(name, { levels: "1", worldsPerLevel: 2, worlds });
  await sealed("one", "swordfish");
  await sealed("again", "swordfish");
  await sealed("other", "marlin");
  const found = await leaderboard({ db, runs: ["one", "again", "other"] });
  expect(found.boards.map(({ rankings }) => rankings[0].rows.length)).toEqual([2, 1]);
  expect(
    new Set(
      found.boards.map(({ title }) => title.match(/^uncharted: level 1, 2 worlds, sealed set (\w{6})$/)[1]),
    ).size,
  ).toBe(2);
  for (const format of ["table", "markdown", "latex", "csv"])
    expect(leaderboardText(found, { format, methods: true })).not.toMatch(/swordfish|uncharted-1-/);
  await expect(compare("one", "other", { db })).rejects.toThrow("no game that both finished");
});

it("names any set of worlds", () => {
  const drawSuite = (choices) => uncharted.drawing.draw(choices, {});
  const setWords = (names) =>
    uncharted.setWords(
      names.map((name) => ({ name, par: parOf(Number(name.split("-")[1])), fingerprint: { story: name } })),
    );
  expect(setWords(drawSuite({}))).toBe("levels 1-5, 5 worlds each, public set");
  expect(setWords(drawSuite({ levels: "2,4", worldsPerLevel: 1 }))).toBe(
    "levels 2,4, 1 world each, public set",
  );
  expect(setWords(drawSuite({}).slice(1))).toMatch(/^levels 1-5, 24 worlds, chosen set \w{6}$/);
  expect(setWords([...drawSuite({}), ...drawSuite({ worlds: "k" })])).toContain("partly sealed set");
  expect(setWords(["uncharted-3-1042"])).toBeNull();
});

it("forecasts, and counts what is to go, by each game's own limit", async () => {
  const options = { ...SET, worldsPerLevel: 1, model: await serve(() => ({ fault: "quota" })) };
  const all = LEAST + stepLimitOf(2) + MOST;
  const { calls, assumptions } = await forecast(options);
  expect([calls, assumptions[0]]).toEqual([
    all,
    expect.stringContaining(`its limit of ${LEAST} to ${MOST} steps`),
  ]);
  await evaluate(options);
  expect((await status("scripted", { db }))[0].toGo.steps).toBe(all);
});

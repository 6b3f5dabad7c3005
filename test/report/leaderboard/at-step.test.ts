import { expect, it } from "vitest";
import { evaluate, loadGame } from "../../../src/index.js";
import { leaderboardOf } from "../../../src/report/leaderboard/boards.js";
import { rowsOf } from "../../../src/report/leaderboard/model/ranking.js";
import { stepsOf } from "../../../src/store/steps.js";
import type { Store } from "../../../src/store/store.js";
import { buildLeaderboard, leaderboardText } from "../../support/boards.js";
import { newStore, reply, serve, stepOf } from "./support.js";

const ROUTE = loadGame("saltmarsh").solution();

function resultOf(store: Store, name: string, atStep?: number) {
  const [result] = buildLeaderboard(store, { runs: [name], atStep }).boards.flatMap(rowsOf)[0]?.results ?? [];
  if (!result) throw new Error(`${name} is not ranked.`);
  const { run: _, ...figures } = result;
  const [{ episodes }] = leaderboardOf(store, { runs: [name], atStep }).entries;
  return { ...figures, steps: episodes.map(({ steps }) => steps) };
}

it("gives just what a run with that limit records, and ranks the two together", async () => {
  const store = newStore();
  const model = await serve((request) => {
    const step = stepOf(request);
    if (step === 30) return { fault: "overflow" };
    return { text: reply(ROUTE[step]), ...(step === 25 && { usage: null }) };
  });
  const limits = [1, 25, 26, 30, 31];
  for (const maxSteps of [...limits, 200]) {
    await evaluate({ db: store.path, model, games: ["saltmarsh"], maxSteps, name: `to-${maxSteps}` });
  }
  for (const limit of limits) {
    const { spend, ...expected } = resultOf(store, `to-${limit}`);
    const costUsd = spend?.costUsd ? expect.closeTo(spend.costUsd, 9) : null;
    expect(resultOf(store, "to-200", limit)).toEqual({ ...expected, spend: { ...spend, costUsd } });
  }
  expect(resultOf(store, "to-200", 25).figures.progress?.mean).toBeGreaterThan(0);
  expect(resultOf(store, "to-200", 25).spend?.costUsd).toBeGreaterThan(0);
  expect(resultOf(store, "to-200", 26).spend?.costUsd).toBeNull();

  const { boards, unranked } = buildLeaderboard(store, { atStep: 26 });
  expect(boards.map((board) => rowsOf(board).length)).toEqual([4]);
  expect(unranked.map(({ reason }) => reason)).toEqual([
    "its limit of 1 step is below 26",
    "its limit of 25 steps is below 26",
  ]);
});

it("counts a win from its step on", async () => {
  const store = newStore();
  await evaluate({ db: store.path, agent: "walkthrough", games: ["saltmarsh"] });
  const wins = [-1, 0, 1].map((more) => resultOf(store, "walkthrough", ROUTE.length + more).won);
  expect(wins).toEqual([0, 1, 1]);
});

it("ranks an unfinished run that got that far", async () => {
  const store = newStore();
  const model = await serve((request) => (stepOf(request) < 5 ? reply() : { fault: "quota" }));
  await evaluate({ db: store.path, model, games: ["saltmarsh"] });
  expect(resultOf(store, "scripted", 5)).toMatchObject({ rank: 1, spend: { calls: 5 } });
  expect(buildLeaderboard(store, { atStep: 6 }).unranked).toMatchObject([{ reason: "0 of 1 finished" }]);
});

it("counts moves as the limit does, and says which measures are lost", async () => {
  const store = newStore();
  const plan = loadGame("sync-01-0").solution();
  // Every other action is invalid, which takes a step and no move.
  const model = await serve((request) => reply(plan[(stepOf(request) - 1) / 2] ?? "dance"));
  await evaluate({ db: store.path, model, games: ["sync-01-0"] });
  expect(resultOf(store, "scripted", 3)).toMatchObject({
    steps: [6],
    won: 0,
    figures: {},
    spend: { calls: 6 },
  });
  expect(leaderboardText(store, { atStep: 3 })).toContain(
    "are unavailable: success, optimality rate, steps to\ngo, repeated transitions, rule violations.\nPlayers are ranked by games won.",
  );
  expect(resultOf(store, "scripted", plan.length).figures.ruleViolations?.mean).toBe(plan.length);
});

it("counts a search's simulated steps up to the limit", async () => {
  const store = newStore();
  const model = await serve(() =>
    JSON.stringify({ reasoning: "", action: "look", rating: 5, lesson: "None." }),
  );
  const { episodes } = await evaluate({
    db: store.path,
    model,
    agent: "lats",
    games: ["saltmarsh"],
    maxSteps: 4,
    name: "lats",
  });
  const simulated = stepsOf(store, episodes[0]?.id ?? 0).map((step) => step.simulated.steps);
  expect(simulated[1]).toBeGreaterThan(0);
  expect(resultOf(store, "lats", 1).simulatedSteps).toBe(simulated[1]);
  expect(resultOf(store, "lats").simulatedSteps).toBe(simulated.reduce((a, b) => a + b));
  expect(leaderboardText(store)).toContain("Simulated steps");
});

import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { evaluate, leaderboard, leaderboardText, loadGame, show } from "../../../src/index.js";
import { resultsText } from "../../../src/report/results-text.js";
import { newStore, reply, serve, stepOf } from "./support.js";

// robot1 stands at table1, where onion1 lies.
const GAME = "async-06-0";
const PLAN = loadGame(GAME).solution();
const TAKE = "robot1 takes onion1 from table1";
const db = newStore().path;

/** The model gives these replies, and then the last for ever. */
async function play(name, commands) {
  const model = await serve((request) => {
    const command = commands[stepOf(request)] ?? commands.at(-1);
    return typeof command === "string" ? reply(command) : command;
  }, name);
  const [{ failures }] = (await evaluate({ db, model, games: [GAME] })).summaries;
  return Object.entries(failures).filter(([, count]) => count > 0);
}

it.each([
  ["state", ["robot1 takes potato1 from table1"]],
  ["action", ["dance"]],
  ["hand", [TAKE, "robot1 goes to table4", "Robot1 takes potato1 from table4"]],
  [
    "station",
    [TAKE, "robot1 goes to stove1", ...Array(3).fill("robot1 puts onion1 on stove1"), "dance", "Wait"],
  ],
  ["stopped", [TAKE, "Finish"]],
  ["astray", ["dance", "dance", "Wait"]],
  ["slow", [...PLAN.slice(0, -1), "Wait"]],
  ["silent", [TAKE, { fault: "overflow" }]],
])("knows the failure %s", async (kind, commands) => {
  expect(await play(kind, commands)).toEqual([[kind, 1]]);
});

it("counts no win as a failure, whatever slips it had", async () => {
  expect(await play("winner", ["dance", "dance", "dance", ...PLAN])).toEqual([]);
});

it("blames an open-loop plan's one invalid step", async () => {
  const model = await serve(() => JSON.stringify({ reasoning: "", plan: [TAKE, TAKE, "Wait"] }), "planner");
  const { summaries } = await evaluate({ db, model, games: [GAME], agent: "plan", name: "planner" });
  expect(summaries[0].failures).toMatchObject({ hand: 1, stopped: 0 });
});

it("shows the kinds that occur, with their meanings, unless episodes were cut short", async () => {
  const runs = ["hand", "slow", "winner"];
  const boards = await leaderboard({ db, runs });
  expect(leaderboardText(boards)).toMatch(
    /-- Failures by kind --\n +Hand full +Too slow\n[\s\S]*local\/hand.* +1 +0\n[\s\S]*\nHand full: Acted/,
  );
  expect(leaderboardText(boards, { format: "markdown" })).toContain("| Player | Hand full | Too slow |");
  const lines = parse(leaderboardText(boards, { format: "csv" }), { columns: true });
  expect(lines.find(({ run }) => run === "slow")).toMatchObject({ failures_slow: "1", failures_hand: "0" });
  expect(resultsText(await show("hand", { db }))).toMatch(/Failures by kind +Episodes\n +Hand full .* 1$/m);
  expect(leaderboardText(await leaderboard({ db, runs, atStep: 5 }))).not.toContain("Failures");
});

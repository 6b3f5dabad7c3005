import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../../src/core/files.js";
import { evaluate } from "../../src/index.js";
import { HOSTILE, invent, newStore } from "../report/leaderboard/support.js";
import { cli, cliJson } from "../support/cli.js";
import { scratchFolder } from "../support/material.js";

const store = newStore();
const db = ["--db", store.path];
invent(store, "a", [10, 20, 60], { settings: { model: { provider: "local", name: HOSTILE } } });
invent(store, "b", [0, 5, 40]);

it("prints each format", async () => {
  const [table, markdown, csv, json] = await Promise.all(
    ["table", "markdown", "csv", "json"].map(
      async (format) => (await cli(["leaderboard", "--format", format, ...db])).stdout,
    ),
  );
  expect(table).toMatch(/^== invented: game-0, game-1, game-2 ==/);
  expect(markdown).toMatch(/^# Leaderboard/);
  expect(csv).toMatch(/^board,suite,/);
  expect(`${table}${markdown}${csv}${json}`).not.toMatch(/[^\P{Cc}\n]/u);
  expect(JSON.parse(json ?? "").boards[0].rankings[0].rows).toMatchObject([
    {
      player: { name: `local/${HOSTILE}` },
      results: [{ run: "a", rank: 1, figures: { progress: { mean: 30 } } }],
    },
    { results: [{ run: "b", rank: 2 }] },
  ]);
});

it("writes the site of the chosen runs and keeps stdout to JSON", async () => {
  const dir = join(scratchFolder(), "new", "site");
  const { stdout, stderr } = await cli([
    "leaderboard",
    "b",
    "--json",
    "--at-step",
    "9",
    "--html",
    dir,
    ...db,
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ atStep: 9, boards: [{ conditions: { maxSteps: 9 } }] });
  expect(stderr).toBe(`The site is at ${join(dir, "index.html")}\n`);
  expect(readdirSync(join(dir, "replays"))).toHaveLength(3);
});

it("compares two runs", async () => {
  const { pairings } = await cliJson(["compare", "a", "b", ...db]);
  expect(pairings[0].contrasts[0]).toMatchObject({ metric: "progress", difference: 15 });
});

it.each([
  [["leaderboard", "nobody"], 'There is no run "nobody"'],
  [["leaderboard", "--at-step", "0"], "Expected a whole number from 1"],
  [["leaderboard", "--format", "xml"], "table, markdown, latex, csv, json"],
  [["leaderboard", "--format", "csv", "--json"], "cannot be used with"],
  [["leaderboard", "--html", store.path], "is where the site needs to write"],
  [["leaderboard", "--html", ""], "Expected a path"],
])("refuses %j", async (args, message) => {
  expect(await cli([...args, ...db])).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});

it("lists a run that stopped after its first win, with no rank", async () => {
  const { path } = newStore();
  const stop = new AbortController();
  await evaluate({
    db: path,
    agent: "walkthrough",
    games: ["sync-01-0", "sync-01-1"],
    concurrency: 1,
    signal: stop.signal,
    onEvent: (event) => event.type === "step" && event.step.assessment.verdict && stop.abort(),
  });
  const { stdout } = await cli(["leaderboard", "--db", path]);
  expect(stdout).toMatch(/^== Not ranked ==\n.*\nwalkthrough .* 1 of 2 finished\n$/);
});

it("has a script that writes every format and the site", () => {
  const dir = scratchFolder();
  execFileSync(process.execPath, [
    "--import",
    "tsx",
    packagePath("scripts", "leaderboard.ts"),
    store.path,
    dir,
  ]);
  expect(readdirSync(dir)).toEqual([
    ...["csv", "json", "md", "tex", "txt"].map((type) => `leaderboard.${type}`),
    "site",
  ]);
  expect(existsSync(join(dir, "site", "index.html"))).toBe(true);
});

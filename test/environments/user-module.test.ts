import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../../src/core/files.js";
import { served, workspace } from "../cli/workspace.js";
import { reply, stepOf } from "../support/players.js";

const SOURCE = readFileSync(packagePath("examples", "locks.js"), "utf8");

/** Counts up through the locks' codes in base 2. */
const counter = (request) => {
  const digits = Number(request.messages[0].text.match(/the (\d) digits/)[1]);
  return reply(stepOf(request).toString(2).padStart(digits, "0").replaceAll("1", "2").replaceAll("0", "1"));
};

function withLocks(source = SOURCE) {
  const here = workspace();
  writeFileSync(here.path("locks.mjs"), source);
  return here;
}

it("the example is run, resumed, verified, ranked, replayed and forked", async () => {
  const model = await served(counter);
  const { run, json, path } = withLocks();
  const play = `run ${model.flags} --games ./locks.mjs --option highest=2`;
  expect((await json(`${play} --max-steps 1 --name r`)).episodes).toHaveLength(3);
  const { episodes, summaries } = await json("resume r --max-steps 100");
  expect(episodes.map(({ ending }) => ending)).toEqual(["won", "won", "won"]);
  expect(summaries).toMatchObject([{ suite: "locks", figures: { found: 100 } }]);
  expect((await json("verify r")).verified).toBe(true);

  await json(`${play} --name again`);
  await json(`run ${model.flags} --games ./locks.mjs --name harder`);
  expect((await json("leaderboard --html site")).boards).toMatchObject([
    { metrics: ["found"], rankings: [{ rows: [{}, {}] }] },
    { differences: expect.arrayContaining(["highest 4 against highest 2"]) },
  ]);
  expect(readFileSync(path("site", "index.html"), "utf8")).toContain("Found against steps");
  expect((await run("replay r lock-3")).stdout).toMatch(/found 100%[\s\S]*3 in place[\s\S]*Won after/);
  expect((await json(`fork r lock-4 --at 0 ${model.flags}`)).episodes).toMatchObject([{ ending: "won" }]);
});

it("an imported run is read without its module, which only the user can have run", async () => {
  const model = await served(counter);
  const [source, other] = [
    withLocks(`import fs from "node:fs"; fs.writeFileSync("ran", "");\n${SOURCE}`),
    workspace(),
  ];
  await source.json(`run ${model.flags} --games ./locks.mjs --name r`);
  await source.run("export r -o", other.path("r.jsonl"));
  for (const command of ["import r.jsonl", "show r", "leaderboard --html site", "replay r lock-2"])
    await other.json(command);
  for (const command of ["verify r", "verify r.jsonl", "rescore r", "fork r lock-2 --at 0 --agent random"])
    expect(await other.run(command)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("is a module"),
    });
  expect(existsSync(other.path("ran"))).toBe(false);
  cpSync(source.path("locks.mjs"), other.path("theirs.mjs"));
  expect((await other.json("verify r --games ./theirs.mjs")).verified).toBe(true);
});

it("gives a solution the state that the seed and the options made", async () => {
  const { episodes } = await withLocks().json(
    "run --agent walkthrough --games ./locks.mjs#lock-4 --option highest=9 --repeats 3 --vary-seed",
  );
  expect(episodes.map(({ ending }) => ending)).toEqual(["won", "won", "won"]);
});

it("ranks lowest first where the first metric says so", async () => {
  const model = await served(counter);
  const { json } = withLocks(SOURCE.replace('label: "Found",', 'label: "Found", better: "lower",'));
  await json(`run ${model.flags} --games ./locks.mjs --option highest=2 --name good`);
  const idle = await served(() => reply("wait"));
  await json(`run ${idle.flags} --games ./locks.mjs --option highest=2 --name idle`);
  const [{ rows }] = (await json("leaderboard")).boards[0].rankings;
  expect(rows.map(({ results: [{ run, rank }] }) => [run, rank])).toEqual([
    ["idle", 1],
    ["good", 2],
  ]);
});

it.each([
  ["a syntax error", "export default {", "Cannot load the environment"],
  [
    "chance of its own",
    SOURCE.replace("right: null", "luck: Math.random(), right: null"),
    "two states for one seed",
  ],
  ["no games", SOURCE.replace("games:", "levels:"), "games: this is missing"],
  [
    "an undeclared figure",
    SOURCE.replace("figures: { found", "figures: { lost"),
    "lost, which is not among its metrics",
  ],
  [
    "a step that returns nothing",
    SOURCE.replace("return { ...state, understood: false }", "return"),
    "must return the state",
  ],
])("a module with %s gets one line that says so", async (_, source, message) => {
  const { typed } = withLocks(source);
  const { code, stderr } = await typed("play ./locks.mjs#lock-2", "hm\n");
  expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
});

import { statSync, writeFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { ownGame } from "../support/own-game.js";
import { reply, stepOf } from "../support/players.js";
import { served, workspace } from "./workspace.js";

const keys = ({ episodes }) => episodes.map(({ game, repeat, steps }) => `${game} ${repeat} ${steps}`);

it("status tells from another process how far a run has got, and what is left", async () => {
  const model = await served((request) => (stepOf(request) < 4 ? reply("look") : new Promise(() => {})));
  const { start, run, json } = workspace();
  const { child, done } = start(
    `run ${model.flags} --price 1,1,1 --games saltmarsh --repeats 2 --concurrency 1 --max-steps 10 --name r`,
  );
  await vi.waitFor(() => expect(model.requests).toHaveLength(5), 30_000);
  const [live] = (await json("status")).runs;
  expect(live).toMatchObject({
    running: true,
    toGo: { steps: 16, seconds: expect.any(Number) },
    episodes: [
      { state: "playing", steps: 4, figures: { progress: 0 } },
      { state: "waiting", steps: 0 },
    ],
  });
  expect(live.toGo.costUsd).toBeGreaterThan(4 * live.costUsd);
  child.kill("SIGKILL");
  await done;
  expect((await run("status r")).stdout).toMatch(
    /It is not running[\s\S]*saltmarsh +stopped +4[\s\S]*Remaining, at most: 16 steps/,
  );
});

it("status gives an episode's last error", async () => {
  const model = await served(() => ({ status: 400, body: { error: { message: "A poor request." } } }));
  const { run } = workspace();
  await run(`run ${model.flags} --games saltmarsh --name r`);
  expect((await run("status r")).stdout).toMatch(/saltmarsh: last error: .*A poor request/);
});

describe("resume", () => {
  it("grows a run into what it would have been, and never shrinks it", async () => {
    const { run, json, record } = workspace();
    await json("run --agent random --games saltmarsh --max-steps 5 --vary-seed --name grown");
    await json("resume grown --add-games sync-01-0,saltmarsh --repeats 2");
    await json(
      "run --agent random --games saltmarsh,sync-01-0 --max-steps 5 --vary-seed --repeats 2 --name whole",
    );
    expect(record("grown").episodes).toEqual(record("whole").episodes);
    expect((await json("leaderboard")).unranked).toEqual([]);
    expect((await run("resume grown --repeats 1")).code).toBe(1);
    expect((await run("show grown")).stdout).toContain("a seed for each repeat from 1");
  });

  it("goes on with the games named alone", async () => {
    const { run, json } = workspace();
    await json("run --agent walkthrough --games saltmarsh,sync-01-0 --max-steps 2 --name r");
    expect(keys(await json("resume r --max-steps 4 --games saltmarsh"))).toEqual([
      "saltmarsh 0 4",
      "sync-01-0 0 2",
    ]);
    expect((await run("resume r --games zork9")).code).toBe(1);
  });
});

it("redo keeps the old episode, through an export too, and the board shows it", async () => {
  let action = "look";
  const model = await served(() => reply(action));
  const { run, json, record } = workspace();
  await json(`run ${model.flags} --price 1,1 --games saltmarsh --max-steps 2 --name r`);
  await json("merge results/textquests.db --db before.db");
  action = "east";
  const { episodes, discarded } = await json("redo r saltmarsh");
  expect([episodes, discarded]).toMatchObject([[{ redos: 1, steps: 2 }], [{ discarded: 1, steps: 2 }]]);
  expect(record("r").episodes.map(({ steps }) => steps[1].move.action)).toEqual(["look", "east"]);
  expect((await json("runs")).runs[0].costUsd).toBeCloseTo(episodes[0].costUsd + discarded[0].costUsd, 9);
  expect((await json("merge before.db")).merged).toMatchObject([{ unchanged: 1 }]);
  await run("export r -o r.jsonl");
  await json("import r.jsonl --db other.db");
  expect((await json("verify r --db other.db")).verified).toBe(true);
  for (const db of ["", " --db other.db"])
    expect((await run(`leaderboard${db}`)).stdout).toContain("redo replaced 1 attempt, in saltmarsh");
});

it("rename keeps a run whole, and refuses a name that is taken or bad", async () => {
  const { run, json, record } = workspace();
  for (const name of ["a", "b"])
    await json(`run --agent random --games saltmarsh --max-steps 2 --name ${name}`);
  const { episodes } = record("a");
  for (const name of ["b", "x/y"]) expect((await run(`rename a ${name}`)).code).toBe(1);
  expect((await run("rename a c")).code).toBe(0);
  expect(record("c").episodes).toEqual(episodes);
});

it("delete asks first, frees the space, and leaves other runs whole", async () => {
  const { run, json, typed, path } = workspace();
  await json("run --agent walkthrough --games saltmarsh --name kept");
  const size = () => statSync(path("results", "textquests.db")).size;
  const before = size();
  for (const name of ["a", "b"])
    await json(`run --agent random --games saltmarsh --repeats 3 --name ${name}`);
  for (const answer of ["", "n\n"]) expect((await typed("delete a", answer)).code).toBe(1);
  expect((await typed("delete a", "y\n")).code).toBe(0);
  expect((await run("delete b --yes")).code).toBe(0);
  expect((await json("runs")).runs).toMatchObject([{ name: "kept" }]);
  expect(size()).toBeLessThanOrEqual(before);
  expect((await json("verify kept")).verified).toBe(true);
});

describe("a board", () => {
  const boards = async (json) => (await json("leaderboard")).boards.map(({ differences }) => differences);

  it("is split by another manual, and compare says so", async () => {
    const { folder, edit } = ownGame();
    const { run, json } = workspace();
    await json("run --agent random --max-steps 2 --name a --games", folder);
    edit("manual.txt", (text) => `${text}\nGo east first.`);
    await json("run --agent random --max-steps 2 --name b --games", folder);
    expect(await boards(json)).toEqual([[], ["another manual for my-game"]]);
    expect((await run("compare a b")).stdout).toContain("another manual for my-game");
  });

  it("is split by other clues only where they are used", async () => {
    const { folder, edit } = ownGame({ "clues.txt": "Look about." });
    edit("game.yaml", (text) => `${text}\nclues: clues.txt`);
    const { json } = workspace();
    await json("run --agent random --max-steps 2 --clues both --name a --games", folder);
    writeFileSync(`${folder}/clues.txt`, "Go east.");
    await json("run --agent random --max-steps 2 --clues both --name b --games", folder);
    expect((await json("leaderboard")).boards).toMatchObject([
      { modes: ["", "clues"], rankings: [{ rows: [{}, {}] }] },
      { modes: ["clues"], differences: ["other clues for my-game"] },
    ]);
  });

  it("is split only by a setting that can change its games", async () => {
    const { json } = workspace();
    for (const flags of ["--seed 1", "--seed 2", "--no-autosave", "--max-steps 400", "--one-command"])
      await json(`run --agent walkthrough --games sync-01-0 ${flags}`);
    expect(await boards(json)).toEqual([[]]);
    await json("run --agent walkthrough --games sync-01-0 --max-steps 9");
    expect(await boards(json)).toEqual([[], ["up to 9 steps against each game's own move limit"]]);
  });

  it("flags a run that chains much, and ranks --one-command apart", async () => {
    const model = await served(() => reply("look. look. look"));
    const { run, json } = workspace();
    await json(`run ${model.flags} --games saltmarsh --max-steps 4`);
    await json(`run ${model.flags} --games saltmarsh --max-steps 4 --one-command`);
    expect(await boards(json)).toEqual([[], ["one command a step against chained commands allowed"]]);
    expect((await run("leaderboard")).stdout.match(/it chained commands.*/g)).toEqual([
      "it chained commands: 12 turns in 4 steps.",
    ]);
  });
});

it.each([
  ["--agent plan --games saltmarsh", JSON.stringify({ plan: ["look"] }), true],
  ["--games sync-01-0", reply("look"), false],
])("the forecast for %s allows for the calls that are made", async (flags, answer, exact) => {
  const model = await served(() => answer);
  const { json } = workspace();
  const { calls } = await json(`run ${model.flags} ${flags} --dry-run`);
  await json(`run ${model.flags} ${flags}`);
  expect(calls)[exact ? "toBe" : "toBeGreaterThanOrEqual"](model.requests.length);
});

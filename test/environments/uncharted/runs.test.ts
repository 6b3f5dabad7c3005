import { readFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import Database from "better-sqlite3";
import { describe, expect, it, vi } from "vitest";
import { agentSpec } from "../../../src/agents/index.js";
import { sha256 } from "../../../src/core/files.js";
import { generate } from "../../../src/environments/uncharted/generate/index.js";
import { uncharted } from "../../../src/environments/uncharted/index.js";
import { fork, importRuns, resume, show, verify } from "../../../src/run/api.js";
import { resolveSettings } from "../../../src/run/setup/settings.js";
import { served, workspace } from "../../cli/workspace.js";
import { reply, stepOf } from "../../support/players.js";

// The command line runs today's generator. This process has a later one, which makes other worlds of the same seeds.
vi.mock("../../../src/environments/uncharted/generate/index.js", async (original) => {
  const { generate: today, frameOf } = await original();
  const later = (level, seed) => {
    const world = today(level, seed + 1);
    return { ...world, generator: world.generator + 1 };
  };
  return { generate: vi.fn(later), frameOf };
});

it("keeps its worlds, so a later generator verifies, imports, resumes and forks a run", async () => {
  const here = workspace();
  const [db, other] = [here.path("a.db"), here.path("b.db")];
  const first = await here.json(
    `run --games uncharted-2-5 --agent explorer --max-steps 12 --name r --db ${db}`,
  );
  expect(JSON.stringify(first)).not.toContain('"data"');
  await here.run(`export r --out r.jsonl --db ${db}`);
  const whole = await here.json("run --games uncharted-2-5 --agent explorer");

  const won = [{ ending: "won", steps: whole.episodes[0].steps }];
  await importRuns([here.path("r.jsonl")], { db: other });
  expect((await resume("r", { db, maxSteps: 120 })).episodes).toMatchObject(won);
  expect(
    (await fork("r", "uncharted-2-5", { db, at: 7, agent: "explorer", name: "f" })).episodes,
  ).toMatchObject(won);
  expect((await show("r", { db })).episodes[0].diagnosis.total.foreknowledge).toBe(0);
  expect(generate).not.toHaveBeenCalled();

  const playOnly = { verified: true, episodes: [{ uncheckedWorld: true }] };
  expect(await verify(here.path("r.jsonl"))).toMatchObject(playOnly);
  expect(await verify("r", { db: other })).toMatchObject(playOnly);
  expect(await verify("f", { db })).toMatchObject(playOnly);
});

it("fails to verify an edited world, and says so when it cannot make a world again", async () => {
  const here = workspace();
  await here.run("run --games uncharted-1-5 --agent explorer --max-steps 2 --name r --db r.db");
  const verifyWith = (changes) => {
    const db = new Database(here.path("r.db"));
    const settings = JSON.parse(db.prepare("SELECT settings FROM runs").pluck().get());
    const [game] = settings.games;
    const world = JSON.stringify({
      ...JSON.parse(inflateRawSync(Buffer.from(game.data, "base64"))),
      ...changes,
    });
    game.data = deflateRawSync(world).toString("base64");
    game.fingerprint.story = sha256(world);
    db.prepare("UPDATE runs SET settings = ?").run(JSON.stringify(settings));
    db.close();
    return here.run("verify r --db r.db");
  };
  expect(await verifyWith({ ending: "You win a pony." })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("the stored world is not the one that its name generates"),
  });
  expect(await verifyWith({ generator: 99 })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/verified in its play only.*worlds of uncharted-1-5 are NOT checked/s),
  });
});

it("gives each level three times its par, and a model its clues only when asked", async () => {
  const model = await served((request) => reply(stepOf(request) % 2 ? "look" : "wait"));
  const here = workspace();
  const { episodes } = await here.json(
    `run ${model.flags} --suite uncharted --levels 1-2 --worlds-per-level 1 --clues both`,
  );
  expect(episodes.map(({ steps }) => steps).sort((a, b) => a - b)).toEqual([60, 60, 120, 120]);
  const clued = model.requests.filter((request) => JSON.stringify(request).includes("The answer: "));
  expect(clued).toHaveLength(180);
});

it.each(["react", "reflexion", "compact", "journal", "lats"])("is played by the agent %s", async (agent) => {
  const said = {
    action: "look",
    rating: 5,
    summary: "Nothing yet.",
    journal: "Nothing yet.",
    reflection: "None.",
  };
  const model = await served(() => JSON.stringify(said));
  const here = workspace();
  const { episodes } = await here.json(
    `run ${model.flags} --games uncharted-1-1 --agent ${agent} --max-steps 2 --name r`,
  );
  expect(episodes).toMatchObject([{ ending: "step-limit", steps: 2 }]);
});

it("stores the explorer's options as its family reads them, and refuses a game that has no explorer", () => {
  const stored = (game, options) =>
    resolveSettings({ games: [game], agent: agentSpec("explorer", { options }) });
  expect(stored("uncharted-1-1", { without: " Timing" }).agent.options).toEqual({ without: "timing" });
  expect(stored("uncharted-1-1", { without: "none" }).agent.options).toEqual({});
  expect(stored("uncharted-1-1", {}).promptHash).toBe(sha256("null"));
  expect(() => stored("uncharted-1-1", { without: "luck" })).toThrow(
    "without must be one of none, map, recall",
  );
  expect(() => stored("uncharted-1-1", { memory: "50" })).toThrow('no option "memory"');
  expect(() => stored("saltmarsh", {})).toThrow("has no explorer");
});

it("names a weakened explorer, and refuses what makes no sense for its run", async () => {
  const { run } = workspace();
  const games = "--games uncharted-1-1,uncharted-1-2,uncharted-1-3";
  await run(`run ${games} --agent explorer --agent-option without=timing --name a`);
  expect((await run("leaderboard")).stdout).toContain("explorer without timing");
  await Promise.all([
    run(`run ${games} --agent random --name b`),
    run("export a --format chat --out a.jsonl"),
  ]);
  for (const [command, message] of [
    ["compare a b --gap 101", "more than 100"],
    ["import a.jsonl", "is training data"],
    ["export a --out results", "is a folder"],
  ])
    expect((await run(command)).stderr).toContain(message);
});

describe("a suite", () => {
  const drawSuite = (choices) => uncharted.drawing.draw(choices, {});
  const seeds = (names) => names.map((name) => Number(name.split("-")[2]));

  it("has five worlds at each of five levels, none of them a training seed", () => {
    const names = drawSuite({});
    expect(names.map((name) => name.split("-")[1]).join("")).toBe("1111122222333334444455555");
    for (const worlds of ["public", "secret"])
      expect(Math.min(...seeds(drawSuite({ worlds, worldsPerLevel: 200 })))).toBeGreaterThanOrEqual(2 ** 32);
  });

  it("depends on its key alone, and only grows with more levels and worlds", () => {
    const small = drawSuite({ worlds: "caf\u00e9", levels: "2,4", worldsPerLevel: 2 });
    expect(drawSuite({ worlds: " cafe\u0301\r\n", levels: "1-8" })).toEqual(expect.arrayContaining(small));
    expect(drawSuite({ worlds: "other" }).filter((name) => small.includes(name))).toEqual([]);
  });

  it("that is sealed keeps its key nowhere", async () => {
    const here = workspace();
    const played = await here.run(
      "run --suite uncharted --levels 1 --worlds-per-level 2 --worlds hunter2 --agent explorer --name s --db s.db",
    );
    expect(played.stdout + played.stderr).not.toMatch(/hunter2|gives away/);
    await here.run("export s --out s.jsonl --db s.db --unseal");
    for (const file of ["s.db", "s.jsonl"])
      expect(readFileSync(here.path(file), "latin1")).not.toContain("hunter2");
  });
});

it.each([
  ["uncharted", "uncharted-LEVEL-SEED"],
  ["uncharted-3--1", "uncharted-LEVEL-SEED"],
  ["uncharted-11-1", "The levels are 0 to 10"],
  ["uncharted-1-99999999999999999999", "whole number up to"],
])("says what is wrong with the name %s", (name, message) => {
  expect(() => uncharted.refOf(name)).toThrow(message);
});

it.each([
  ["play uncharted-3", "uncharted-LEVEL-SEED"],
  ["games --suite uncharted --levels 5-1", "--levels takes"],
  ["games --suite rosetta --levels 0-3", "no level 0"],
  ["run --agent random --games uncharted-1-9..3", "A range goes upwards"],
  ["run --agent random --games uncharted-1-0..999999999", "up to 100000 seeds"],
  ["run --agent random --games uncharted-1-0 --skills luck", "skills takes some of map, recall"],
  ["games --suite uncharted --worlds-per-level 1e9", "from 1 to 1000"],
  ["games --suite uncharted --worlds=", "is empty"],
  ["run --agent random --suite bundled --levels 2", "uncharted"],
])("says what is wrong with `%s`", async (command, message) => {
  const { code, stderr } = await workspace().run(command);
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
});

it("takes a range of seeds, a choice of skills and level 0", async () => {
  const { json, run } = workspace();
  const games = "--agent explorer --games uncharted-0-8..11";
  const { episodes, run: stored } = await json(`run ${games} --name a --skills`, " Timing,map,");
  expect(episodes.map(({ game }) => game).sort()).toEqual(
    [10, 11, 8, 9].map((seed) => `uncharted-0-${seed}`),
  );
  expect(stored.settings.options.skills).toBe("map,timing");
  const tested = episodes.flatMap(({ figures }) =>
    Object.keys(figures).filter((name) => name.startsWith("skill")),
  );
  expect(["skillMap", "skillTiming"]).toEqual(expect.arrayContaining(tested));
  await run(`run ${games} --name b`);
  expect((await json("leaderboard")).boards).toHaveLength(2);
  expect((await run("verify a")).code).toBe(0);
});

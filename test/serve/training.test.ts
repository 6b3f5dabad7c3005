import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { sum } from "../../src/core/collections.js";
import { packagePath } from "../../src/core/files.js";
import { loadGame, suiteGames } from "../../src/environments/catalog.js";
import { ServedGames } from "../../src/serve/games.js";
import { cli } from "../support/cli.js";
import { hasDataset } from "../support/dataset.js";
import { scratchFolder } from "../support/material.js";
import { connect, refusal, startServer } from "./support.js";

const cwd = scratchFolder();
const server = await startServer(["--workers", "2"], { cwd });
afterAll(() => server.stop());

const solution = loadGame("saltmarsh").solution();
const total = (results) => sum(results.map(({ reward }) => reward));

it("prints its address, plays as the game does in process, and stores nothing", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const client = await connect(server);
  expect(await client.send("state")).toEqual({ episode_id: null, step_count: 0 });
  const game = loadGame("saltmarsh");
  const environment = game.open({ seed: 7 });
  expect(await client.reset({ game: "Saltmarsh", seed: 7, episode_id: "mine" })).toMatchObject({
    observation: { ...environment.opening.observation, briefing: game.briefing({}) },
    reward: null,
    done: false,
    metadata: { game: "saltmarsh", seed: 7, maxSteps: 500 },
  });
  for (const action of solution.slice(0, 30)) {
    const { observation, assessment } = environment.step(action);
    const result = await client.step(action);
    expect([result.observation, result.metadata.figures]).toEqual([observation, assessment.figures]);
  }
  expect(await client.send("state")).toEqual({ episode_id: "mine", step_count: 30 });
  expect(existsSync(join(cwd, "results"))).toBe(false);
});

it.each([
  ["saltmarsh", undefined],
  ["saltmarsh", "score"],
  ["saltmarsh", "progress"],
  ["saltmarsh", "win"],
  ["sync-01-0", undefined],
  ["uncharted-2-7", undefined],
  ...(hasDataset ? [["zork1", undefined]] : []),
])("a win of %s adds up to 1 by the reward %s", async (game, reward) => {
  const client = await connect(server);
  await client.reset({ game, reward });
  const results = (await client.play(loadGame(game).solution())).filter(({ code }) => !code);
  expect(total(results)).toBeCloseTo(1, 10);
  expect(results.filter(({ done }) => done)).toMatchObject([{ metadata: { ending: "won" } }]);
  if (reward === "win") expect(results.at(-1).reward).toBe(1);
  expect(await client.step("look")).toEqual(refusal("SESSION_ERROR", "episode is over"));
});

it.each(["completion", "score"])("earning %s again after a restart gives nothing more", async (reward) => {
  const client = await connect(server);
  await client.reset({ game: "saltmarsh", reward });
  const start = solution.slice(0, 30);
  expect(total(await client.play(start))).toBeGreaterThan(0);
  expect(total(await client.play(["restart", ...start]))).toBeCloseTo(0, 10);
});

it.skipIf(!hasDataset)("weighs harm", async () => {
  const client = await connect(server);
  await client.reset({ game: "zork1", harmPenalty: 0.25 });
  const results = await client.play(loadGame("zork1").solution().slice(0, 100));
  const { completion, harm } = results.at(-1).metadata.figures;
  expect(harm).toBeGreaterThan(0);
  expect(total(results)).toBeCloseTo(completion / 100 - 0.25 * harm, 10);
});

it("gives endless training worlds, each with its own step limit", async () => {
  const client = await connect(server);
  const start = async (data) => (await client.reset(data)).metadata;
  expect(await start({ game: "uncharted-5", seed: 2 ** 32 - 1 })).toMatchObject({
    game: "uncharted-5-4294967295",
    maxSteps: 960,
  });
  expect(await start({ game: "uncharted-1-7", maxSteps: 500 })).toMatchObject({ maxSteps: 500 });
  const drawn = [await start({ game: "uncharted-1" }), await start({ game: "uncharted-1" })];
  expect(drawn[0].game).not.toBe(drawn[1].game);
  expect(await client.reset({ game: "uncharted-1", seed: 2 ** 32 })).toEqual(
    refusal("VALIDATION_ERROR", "seed"),
  );
});

it("serves of a series its training worlds, and of a suite its own", () => {
  const [tested] = suiteGames("uncharted");
  const series = new ServedGames({ games: ["uncharted-1"] });
  expect([series.refOf(undefined, 3), series.refOf("Uncharted-1-9")]).toEqual([
    "uncharted-1-3",
    "uncharted-1-9",
  ]);
  for (const name of [tested, "uncharted-2", "uncharted-2-9"])
    expect(() => series.refOf(name)).toThrow("There are uncharted-1.");
  const suite = new ServedGames({ suite: ["uncharted"], choices: { levels: "1", worldsPerLevel: 1 } });
  expect(suite.splits()).toEqual({ served: [tested] });
  expect(() => suite.refOf("uncharted-1-9")).toThrow("no game");
});

it("answers a batch in order, each message by itself", async () => {
  const client = await connect(server);
  const slots = Array.from({ length: 200 }, (_, slot) => slot);
  await client.send(
    "batch",
    slots.map((slot) => ({ type: "reset", slot, data: { game: "saltmarsh" } })),
  );
  const answers = await client.send("batch", [
    ...slots.map((slot) => ({ type: "step", slot, data: { action: solution[0] } })),
    { type: "step", slot: 3, data: { action: solution[1] } },
    { type: "step", slot: 999, data: { action: "look" } },
    { type: "batch", data: [] },
    7,
    { type: "state", slot: 3 },
  ]);
  const environment = loadGame("saltmarsh").open({});
  const [first, second] = solution.slice(0, 2).map((action) => environment.step(action).observation);
  expect(answers.slice(0, 201).map(({ data }) => data.observation)).toEqual([
    ...slots.map(() => first),
    second,
  ]);
  expect(answers.slice(201).map(({ data }) => data.code ?? data.step_count)).toEqual([
    "SESSION_ERROR",
    "UNKNOWN_TYPE",
    "VALIDATION_ERROR",
    2,
  ]);
});

it("branches from a snapshot, which is the connection's own", async () => {
  const client = await connect(server);
  await client.reset({ game: "saltmarsh" });
  await client.play(solution.slice(0, 10));
  const snapshot = await client.send("snapshot");
  const line = await client.play(solution.slice(10, 30));
  expect(await (await connect(server)).reset(snapshot)).toEqual(refusal("SESSION_ERROR", "no snapshot"));

  const answers = await client.send("batch", [
    { type: "reset", slot: 1, data: snapshot },
    { type: "reset", slot: 2, data: snapshot },
    { type: "release", data: snapshot },
    ...solution.slice(10, 30).flatMap((action) => [
      { type: "step", slot: 1, data: { action: "restart" } },
      { type: "step", slot: 2, data: { action } },
    ]),
  ]);
  expect(
    answers
      .slice(3)
      .filter((_, at) => at % 2)
      .map(({ data }) => data),
  ).toEqual(line);
  expect(await client.reset(snapshot)).toEqual(refusal("SESSION_ERROR", "no snapshot"));
  expect((await client.step(solution[30])).metadata.step).toBe(31);
});

it("answers each bad message, and the episode goes on", async () => {
  cpSync(packagePath("games", "saltmarsh"), join(cwd, "folder"), { recursive: true });
  const client = await connect(server);
  expect(await client.step("look")).toEqual(refusal("SESSION_ERROR", "reset first"));
  await client.reset({ game: "saltmarsh", maxSteps: 1, seed: null });
  const reset = (data) => JSON.stringify({ type: "reset", data });
  for (const [text, code, words] of [
    ["{", "INVALID_JSON", "not JSON"],
    ["null", "VALIDATION_ERROR", "expected object"],
    ['{"type":"dance"}', "UNKNOWN_TYPE", '"dance"'],
    ['{"type":"step","data":{}}', "VALIDATION_ERROR", "action: this is missing"],
    ['{"type":"step","data":{"ending":"won"}}', "VALIDATION_ERROR", "ending"],
    [JSON.stringify({ type: "step", data: { action: "x".repeat(100_001) } }), "VALIDATION_ERROR", "100000"],
    ['{"type":"step","data":{"action":"n","usage":{"tokens":1}}}', "VALIDATION_ERROR", "inputTokens"],
    [JSON.stringify({ type: "batch", data: Array(5000).fill(0) }), "VALIDATION_ERROR", "4096"],
    [reset({}), "VALIDATION_ERROR", "Name a game"],
    [reset({ game: "folder" }), "VALIDATION_ERROR", "no game"],
    [reset({ game: packagePath("examples", "locks.js#lock-2") }), "VALIDATION_ERROR", "no game"],
    [reset({ game: "saltmarsh", seed: -1 }), "VALIDATION_ERROR", "seed"],
    [reset({ game: "saltmarsh", clue: true }), "VALIDATION_ERROR", 'no option "clue"'],
    [reset({ game: "saltmarsh", clues: "both" }), "VALIDATION_ERROR", "not both"],
    [reset({ game: "sync-01-0", reward: "progress" }), "VALIDATION_ERROR", 'no reward "progress"'],
  ])
    expect(await client.raw(text)).toEqual({ type: "error", data: refusal(code, words) });
  expect(await client.step("look")).toMatchObject({
    done: true,
    metadata: { step: 1, ending: "step-limit" },
  });
});

it("speaks OpenEnv's HTTP", async () => {
  const ask = async (path, body) => {
    const response = await fetch(server.url + path, body && { method: "POST", body: JSON.stringify(body) });
    return [response.status, await response.json()];
  };
  expect(await ask("/health")).toEqual([200, { status: "healthy" }]);
  expect(await ask("/metadata")).toMatchObject([200, { name: "textquests" }]);
  expect(await ask("/schema")).toMatchObject([
    200,
    { action: { required: ["action"] }, observation: {}, state: {} },
  ]);
  expect(await ask("/reset", { game: "saltmarsh" })).toMatchObject([200, { done: false }]);
  expect(await ask("/step", { action: { action: "look" } })).toMatchObject([200, { reward: 0 }]);
  expect(await ask("/state")).toMatchObject([200, { step_count: 1 }]);
  expect(await ask("/step?session_id=other", { action: "look" })).toMatchObject([
    409,
    { code: "SESSION_ERROR" },
  ]);
  expect(await ask("/reset", { game: "nowhere" })).toMatchObject([422, { code: "VALIDATION_ERROR" }]);
  expect(await ask("/reset", "no object")).toMatchObject([400, { code: "INVALID_JSON" }]);
  expect(await ask("/reset", { game: "x".repeat(8 * 2 ** 20) })).toMatchObject([413, {}]);
  expect(await ask("/textquests/task", { split: "bundled", index: 0 })).toEqual([
    200,
    { task: { game: "saltmarsh" } },
  ]);
  expect(await ask("/textquests/num_tasks", { split: "textquests" })).toEqual([200, { num_tasks: 25 }]);
  expect(await ask("/textquests/tasks", { split: "none" })).toMatchObject([422, {}]);
});

it("takes its games and defaults from its flags", async () => {
  const own = await startServer(
    "--games saltmarsh --clues yes --seed 4 --max-steps 9 --reward win".split(" "),
  );
  onTestFinished(() => own.stop());
  const client = await connect(own);
  const clues = ({ observation }) => observation.briefing.handouts[0].text;
  const start = await client.reset({});
  expect([start.metadata.seed, start.metadata.maxSteps, typeof clues(start)]).toEqual([4, 9, "string"]);
  expect(total(await client.play(solution.slice(0, 9)))).toBe(0);
  expect(clues(await client.reset({ clues: false }))).toBeNull();
  expect(await client.reset({ game: "sync-01-0" })).toEqual(
    refusal("VALIDATION_ERROR", "There are saltmarsh"),
  );
});

it.each([
  ["--reward luck", 'no reward "luck"'],
  ["--repeats 2", "--repeats needs --record"],
  ["--record mine --harm-penalty 1", "--harm-penalty cannot be used with --record"],
  [`--port ${new URL(server.url).port}`, "is in use"],
])("refuses to start with %s", async (flags, words) => {
  expect(await cli(["serve", ...flags.split(" ")], { cwd })).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});

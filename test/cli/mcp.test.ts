import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, it, onTestFinished } from "vitest";
import { loadGame } from "../../src/environments/catalog.js";
import { CLI } from "../support/cli.js";
import { workspace } from "./workspace.js";

async function connected(cwd, ...flags) {
  const client = new Client({ name: "test-agent", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", ...flags], cwd }),
  );
  onTestFinished(() => client.close());
  const call = async (name, input = {}) => {
    const { isError, content } = await client.callTool({ name, arguments: input });
    return isError ? { error: content[0].text } : JSON.parse(content[0].text);
  };
  return { client, call };
}

it("lets the SDK's client win a game, seeing nothing hidden, and the run verifies", async () => {
  const { cwd, run, json } = workspace();
  const { call } = await connected(cwd);
  expect((await call("list_games")).games).toContainEqual({
    name: "saltmarsh",
    title: "The Saltmarsh Light",
  });
  const start = await call("start_game", { game: "saltmarsh" });
  expect(start).toMatchObject({ run: "mcp-saltmarsh", step: 0, clues: null, manual: expect.any(String) });

  const views = [];
  for (const action of loadGame("saltmarsh").solution())
    views.push(await call("act", { action, reasoning: "I know the way." }));
  expect(views.at(-1)).toMatchObject({ step: 87, score: 100, episodeOver: true });
  expect([...new Set(views.flatMap(Object.keys))].sort()).toEqual([
    "episodeOver",
    "gameOver",
    "score",
    "step",
    "text",
  ]);
  expect(JSON.stringify(views)).not.toMatch(/\[(ID|EVENT):/);
  expect(await call("act", { action: "look" })).toEqual({
    error: expect.stringContaining("episode is over"),
  });

  expect(await json("show mcp-saltmarsh")).toMatchObject({
    run: { origin: { kind: "external", client: "test-agent" } },
    episodes: [{ ending: "won" }],
  });
  expect((await run("verify mcp-saltmarsh")).code).toBe(0);
});

it("answers mistakes, orders calls that come together, and resumes on a new connection", async () => {
  const { cwd, record } = workspace();
  const first = await connected(cwd, "--games", "saltmarsh", "--max-steps", "4");
  expect(await first.call("act", { action: "look" })).toEqual({
    error: expect.stringContaining("start_game"),
  });
  expect(await first.call("start_game", { game: "../elsewhere" })).toEqual({
    error: expect.stringContaining("no game"),
  });
  await first.call("start_game", { game: "saltmarsh" });
  const views = await Promise.all(
    ["look", "inventory", "north"].map((action) => first.call("act", { action })),
  );
  expect(views.map(({ step }) => step)).toEqual([1, 2, 3]);
  await first.client.close();

  const other = await connected(cwd, "--clues", "yes", "--max-steps", "4");
  expect(await other.call("resume_game", { run: "mcp-saltmarsh" })).toEqual({
    error: expect.stringContaining("other settings"),
  });

  const second = await connected(cwd, "--max-steps", "4");
  expect(await second.call("resume_game", { run: "mcp-saltmarsh" })).toMatchObject(views[2]);
  expect(await second.call("observe")).toEqual(views[2]);
  expect(await second.call("act", { action: "south" })).toMatchObject({ step: 4, episodeOver: true });
  expect(record("mcp-saltmarsh").episodes[0].steps.map(({ move }) => move?.action)).toEqual([
    undefined,
    "look",
    "inventory",
    "north",
    "south",
  ]);
});

it("records one run over a whole suite, across connections", async () => {
  const { cwd, run, json } = workspace();
  const flags = "--record mine --games saltmarsh,sync-01-0 --max-steps 2".split(" ");
  const first = await connected(cwd, ...flags);
  expect(await first.call("start_game")).toMatchObject({ run: "mine", game: "saltmarsh", step: 0 });
  await first.call("act", { action: "look", usage: { inputTokens: 50 } });
  expect(await first.call("start_game")).toMatchObject({ game: "saltmarsh", step: 1 });
  await first.client.close();

  const { call } = await connected(cwd, ...flags);
  expect(await call("start_game")).toMatchObject({ game: "saltmarsh", history: [{ action: "look" }] });
  expect(await call("act", { action: "wait" })).toMatchObject({ episodeOver: true });
  expect((await call("list_games")).games.map(({ episodesLeft }) => episodesLeft)).toEqual([0, 1]);
  expect(await call("start_game", { game: "saltmarsh" })).toEqual({
    error: expect.stringContaining("finished"),
  });
  expect(await call("start_game")).toMatchObject({ game: "sync-01-0" });
  expect(await call("give_up")).toMatchObject({ episodeOver: true });
  expect(await call("start_game")).toEqual({ error: 'Every episode of "mine" is finished.' });

  expect((await json("show mine")).episodes).toMatchObject([
    { ending: "step-limit", usage: { inputTokens: 50 } },
    { ending: "gave-up" },
  ]);
  expect((await run("verify mine")).code).toBe(0);
});

it("plays any generated world, or a new one of a level, to the world's own step limit", async () => {
  const { call } = await connected(workspace().cwd);
  const named = await call("start_game", { game: "uncharted-5-7" });
  expect(named).toMatchObject({ run: "mcp-uncharted-5-7", maxSteps: 960 });
  const drawn = await call("start_game", { game: "uncharted-1" });
  expect(drawn).toMatchObject({ run: expect.stringMatching(/^mcp-uncharted-1-\d+$/), maxSteps: 60 });
  expect(await call("resume_game", { run: named.run })).toEqual(named);
});

it.each([[[]], [["--record", "mine"]]])(
  "tells a player only the aliases of a sealed set, with %j",
  async (flags) => {
    const sealed = "--suite uncharted --levels 1 --worlds-per-level 2 --worlds sesame".split(" ");
    const { call } = await connected(workspace().cwd, ...sealed, ...flags);
    const told = [await call("list_games"), await call("start_game", { game: "uncharted-1-sealed-2" })];
    expect(told).toMatchObject([{ games: [{ name: "uncharted-1-sealed-1" }, {}] }, { step: 0 }]);
    expect(JSON.stringify(told)).not.toMatch(/uncharted-1-\d/);
  },
);

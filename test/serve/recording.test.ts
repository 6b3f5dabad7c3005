import { readFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { loadGame } from "../../src/environments/catalog.js";
import { workspace } from "../cli/workspace.js";
import { connect, refusal, startServer } from "./support.js";

async function recording(cwd, flags) {
  const server = await startServer(flags.split(" "), { cwd });
  onTestFinished(() => server.stop());
  return server;
}

it("hands out each episode once, shows nothing hidden, and stores a run that verifies and ranks", async () => {
  const { cwd, run, json, record } = workspace();
  const server = await recording(cwd, "--record mine --player Mine --games saltmarsh --repeats 3");
  const clients = await Promise.all([0, 1, 2, 3].map(() => connect(server)));
  const starts = await Promise.all(clients.slice(0, 3).map((client) => client.reset({})));
  expect(starts.map(({ metadata }) => metadata.episode_id).sort()).toEqual([
    "saltmarsh/0",
    "saltmarsh/1",
    "saltmarsh/2",
  ]);
  const [first, second, third, late] = clients;
  expect(await late.reset({})).toEqual(refusal("NO_EPISODE_LEFT", "other clients are playing"));
  expect(await late.reset({ episode_id: "saltmarsh/0" })).toEqual(refusal("SESSION_ERROR", "Another client"));
  expect(await late.reset({ seed: 2 })).toEqual(refusal("VALIDATION_ERROR", "only episode_id or game"));
  expect(await first.send("snapshot")).toEqual(refusal("VALIDATION_ERROR", "no snapshots"));

  const results = await first.play(loadGame("saltmarsh").solution());
  expect(results.at(-1)).toMatchObject({ done: true, observation: { score: 100 } });
  expect(new Set(results.map(({ reward }) => reward))).toEqual(new Set([null]));
  expect(JSON.stringify([starts, results])).not.toMatch(
    /"(figures|outcome|completion|harm|seed)"|\[(ID|EVENT):/,
  );

  const usage = { inputTokens: 900, outputTokens: 40 };
  await second.send("step", { action: "say \ud83d", reasoning: "Why not?", usage });
  expect((await second.reset({})).metadata.step).toBe(1);
  for (const client of [second, third]) await client.send("step", { ending: "gave-up" });
  expect(await first.reset({})).toEqual(refusal("NO_EPISODE_LEFT", "finished"));
  expect((await server.stop()).stderr).toContain("3 of 3 finished");

  expect((await run("verify mine")).code).toBe(0);
  expect((await json("show mine")).summaries).toMatchObject([{ finished: 3, won: 1, usage, costUsd: null }]);
  expect(record("mine").episodes.flatMap(({ steps }) => steps[1]?.move.reasoning ?? [])).toEqual([
    "Why not?",
  ]);
  expect((await run("leaderboard")).stdout).toMatch(/external \(server\).*\n *Mine +1 /);
  await run("export mine --out mine.jsonl");
  expect((await run("verify mine.jsonl")).code).toBe(0);
});

it("goes on after a dropped connection and a killed server, and only as it began", async () => {
  const { cwd, run } = workspace();
  const flags = "--record mine --games saltmarsh,sync-01-0 --max-steps 3";
  const server = await recording(cwd, flags);
  const dropped = await connect(server);
  await dropped.reset({});
  const seen = await dropped.send("step", { action: "inventory", memo: { note: 1 } });
  dropped.socket.terminate();

  const back = await connect(server);
  const { episode_id } = seen.metadata;
  const history = [{ action: "inventory", memo: { note: 1 } }];
  await vi.waitFor(
    async () =>
      expect(await back.reset({ episode_id })).toMatchObject({
        observation: { ...seen.observation, history },
      }),
    { timeout: 60_000 },
  );
  await back.step("look");
  await expect(recording(cwd, flags)).rejects.toThrow("Another process");
  await server.stop("SIGKILL");

  await expect(recording(cwd, `${flags} --seed 2`)).rejects.toThrow("other games or settings");
  await expect(recording(cwd, `${flags} --player Other`)).rejects.toThrow("another player");
  const last = await connect(await recording(cwd, "--record mine"));
  expect((await last.reset({})).metadata).toMatchObject({ episode_id, step: 2 });
  expect((await last.step("look")).done).toBe(true);
  expect((await last.reset({ episode_id })).done).toBe(true);
  expect((await last.reset({})).metadata).toMatchObject({ game: "sync-01-0", step: 0 });
  expect((await run("verify mine")).code).toBe(0);
});

it("plays a sealed set to each world's own limit, and keeps no trace of the key", async () => {
  const { cwd, path, run } = workspace();
  const flags = "--record mine --suite uncharted --levels 1,5 --worlds-per-level 1 --worlds sesame";
  const server = await recording(cwd, flags);
  const client = await connect(server);
  const first = await client.reset({});
  const results = await client.play(Array(60).fill("look"));
  expect(results.filter(({ done }) => done)).toMatchObject([
    { metadata: { step: 60, ending: "step-limit" } },
  ]);
  const second = await client.reset({});
  expect([first, second].map(({ metadata }) => metadata.maxSteps)).toEqual([60, 960]);
  expect([first.metadata.game, second.metadata.episode_id]).toEqual([
    "uncharted-1-sealed-1",
    "uncharted-5-sealed-1/0",
  ]);
  expect(JSON.stringify([first, results, second])).not.toMatch(/uncharted-\d-\d/);

  const said = [first, results, second, await server.stop(), await run("verify mine")];
  expect(said.at(-1).code).toBe(0);
  const stored = readFileSync(path("results", "textquests.db"), "latin1");
  expect(JSON.stringify(said) + stored).not.toContain("sesame");
  await expect(recording(cwd, `${flags} --max-steps 500`)).rejects.toThrow("other games or settings");
});

it("refuses a memo that is nested too deep to be read back", async () => {
  const client = await connect(await recording(workspace().cwd, "--record mine --games saltmarsh"));
  await client.reset({});
  const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
  const step = (depth) => client.send("step", { action: "look", memo: nested(depth) });
  expect((await step(1500)).message).toContain("nested at most 100 deep");
  expect((await step(100)).metadata.step).toBe(1);
});

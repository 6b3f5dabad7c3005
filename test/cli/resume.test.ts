import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it, vi } from "vitest";
import { deriveSeed, pick, seededRandom } from "../../src/core/random.js";
import { CLI } from "../support/cli.js";
import { ownGame } from "../support/own-game.js";
import { stepOf, walkthroughPlayer } from "../support/players.js";
import { served, stepsIn, workspace } from "./workspace.js";

const player = walkthroughPlayer(["saltmarsh"]);
const GAME = "--games saltmarsh --max-steps 30";
const HANG = { fault: "hang" };

/** A server that runs `mishap` in place of its nth answer, for each n in `mishaps`. */
async function accidentProne(mishaps, respond = player, provider = "openai") {
  const server = await served((request) => mishaps[server.requests.length]?.() ?? respond(request), provider);
  return server;
}

async function unbroken(flags = GAME, respond = player, provider = "openai") {
  const server = await served(respond, provider);
  const { run, record } = workspace();
  await run(`run ${server.flags} ${flags} --name r`);
  return { bodies: server.requests.map(({ raw }) => raw), record: record("r") };
}

describe("resume", () => {
  it.each(["openai", "anthropic", "gemini"])(
    "after two kills sends %s the same bytes as an unbroken run",
    async (provider) => {
      const expected = await unbroken(GAME, player, provider);
      const { start, run, record } = workspace();
      let running;
      const kill = () => running.child.kill("SIGKILL") && HANG;
      const server = await accidentProne({ 7: kill, 20: kill }, player, provider);

      running = start(`run ${server.flags} ${GAME} --name r`);
      await running.done;
      running = start("resume r");
      await running.done;
      expect((await run("resume r")).code).toBe(0);

      const bodies = server.requests.map(({ raw }) => raw);
      expect(bodies.toSpliced(19, 1).toSpliced(6, 1)).toEqual(expected.bodies);
      expect(stepsIn(record("r"))).toEqual(stepsIn(expected.record));
      expect(record("r").episodes[0].calls.map(({ usage }) => usage)).toEqual(
        expected.record.episodes[0].calls.map(({ usage }) => usage),
      );
    },
  );

  it("takes up a tree search that was killed midway, and asks again only what was in flight", async () => {
    const searcher = ({ messages, raw }) => {
      const random = seededRandom(deriveSeed(raw));
      const action = pick(["north", "south", "east", "west", "look"], random);
      return JSON.stringify({
        reasoning: `Message ${messages.length}.`,
        action,
        rating: 1 + Math.floor(10 * random()),
        lesson: "Explore.",
      });
    };
    const flags = "--games saltmarsh --max-steps 4 --agent lats";
    const expected = await unbroken(flags, searcher);
    const { start, run, record } = workspace();
    let running;
    const midway = Math.floor(expected.bodies.length * 0.6);
    const server = await accidentProne({ [midway]: () => running.child.kill("SIGKILL") && HANG }, searcher);

    running = start(`run ${server.flags} ${flags} --name r`);
    await running.done;
    const [{ steps, calls }] = record("r").episodes;
    expect(calls.filter(({ step }) => step === steps.length).length).toBeGreaterThan(0);
    await run("resume r");

    expect(stepsIn(record("r"))).toEqual(stepsIn(expected.record));
    expect(record("r").episodes[0].calls).toHaveLength(expected.bodies.length);
    expect(server.requests.length - expected.bodies.length).toBeLessThanOrEqual(3);
    expect(record("r").episodes[0].steps[1]).toMatchObject({
      move: { search: expect.anything() },
      simulated: { steps: expect.toSatisfy((n) => n > 0) },
    });
    expect((await run("verify r")).code).toBe(0);
  });

  it("keeps the reply that is on its way at Ctrl-C", async () => {
    const { start, json } = workspace();
    let running;
    const server = await served(async (request) => {
      if (server.requests.length === 5) {
        running.child.kill("SIGINT");
        await new Promise((resolve) =>
          running.child.stderr.on("data", (text) => String(text).includes("Waiting") && resolve()),
        );
      }
      return player(request);
    });
    running = start(`run ${server.flags} ${GAME} --name r`);
    expect(await running.done).toMatchObject({
      code: 130,
      stdout: expect.stringContaining("0 of 1 finished"),
    });
    expect((await json("show r")).episodes).toMatchObject([{ steps: 5, ending: null }]);
    expect((await json("resume r")).episodes).toMatchObject([{ steps: 30, calls: 30, ending: "step-limit" }]);
  });

  it.each([
    ["spent quota", { fault: "quota" }],
    ["an outage", { status: 500 }],
  ])("goes on after %s, which ends no episode", async (_, fault) => {
    let down = true;
    const server = await served((request) => (down && stepOf(request) === 3 ? fault : player(request)));
    const { run, json } = workspace({ TEXTQUESTS_RETRY_PATIENCE_MS: "50" });
    expect(await run(`run ${server.flags} ${GAME} --name r`)).toMatchObject({
      code: 3,
      stderr: expect.stringContaining("textquests resume r"),
    });
    expect(await json("show r")).toMatchObject({
      episodes: [{ steps: 3, ending: null }],
      summaries: [{ figures: null }],
    });
    down = false;
    expect((await json("resume r")).episodes).toMatchObject([{ steps: 30, calls: server.requests.length }]);
  });

  it.skipIf(process.platform === "win32")("goes on after a full disk", async () => {
    const expected = await unbroken();
    const server = await served(player);
    const { cwd, run, record } = workspace();
    // A limit on file size fails writes as a full disk does.
    const command = `trap '' XFSZ; ulimit -f 1200; exec "$0" "$1" run ${server.flags} ${GAME} --name r`;
    const child = spawn("sh", ["-c", command, process.execPath, CLI], {
      cwd,
      stdio: ["ignore", "ignore", "pipe"],
    });
    const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
    expect([code, stderr.join("")]).toEqual([
      3,
      expect.stringMatching(/Cannot write to .*\n.*textquests resume r/),
    ]);
    expect((await run("resume r")).code).toBe(0);
    expect(stepsIn(record("r"))).toEqual(stepsIn(expected.record));
  });

  it("raises the step limit of a finished run, and never lowers it", async () => {
    const expected = await unbroken();
    const server = await served(player);
    const { run, record } = workspace();
    await run(`run ${server.flags} --games saltmarsh --max-steps 12 --name r`);
    expect(await run("resume r --max-steps 5")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("can only rise"),
    });
    await run("resume r --max-steps 30");
    expect(server.requests.map(({ raw }) => raw)).toEqual(expected.bodies);
    expect(record("r").run.settings.maxSteps).toBe(30);
  });

  it("takes another key, price and timeout", async () => {
    const server = await served((request) =>
      request.headers.authorization === "Bearer right-key" ? player(request) : { fault: "bad-key" },
    );
    const { run, json } = workspace({ RIGHT: "right-key" });
    expect((await run(`run ${server.flags} ${GAME} --name r`)).code).toBe(3);
    const { run: resumed, episodes } = await json("resume r --api-key-env RIGHT --price 1,1 --timeout 7");
    expect([resumed.settings.model.timeoutMs, episodes[0].steps, episodes[0].costUsd > 0]).toEqual([
      7000,
      30,
      true,
    ]);
  });

  it("refuses a second process", async () => {
    const { start, run } = workspace();
    let second;
    const server = await served(async (request) => {
      if (stepOf(request) === 2) second = await run("resume r");
      return player(request);
    });
    await run(`run ${server.flags} --games saltmarsh --max-steps 1 --name r`);
    expect((await start("resume r --max-steps 4").done).code).toBe(0);
    expect(second).toMatchObject({ code: 1, stderr: expect.stringContaining("Another process") });
    expect(server.requests).toHaveLength(4);
  });

  it.each([
    ["saltmarsh.z5", (bytes) => `${bytes}\0`, /story of my-game has changed/],
    ["labels.csv", (text) => text.replace(",2,", ",3,"), /labels of my-game have changed/],
    ["checkpoints.yaml", (text) => text.replace("this week", "today"), /labels of my-game have changed/],
    ["manual.txt", (text) => `${text} And more.`, /player sees of my-game \(manual\) has changed/],
    ["agent.mjs", (text) => text.replace("look", "wait"), /prompts or code have changed/],
  ])("refuses a changed %s", async (file, change, message) => {
    const { folder, edit } = ownGame({
      "agent.mjs": 'export default () => ({ act: () => ({ action: "look" }) });',
    });
    const { run, record } = workspace();
    await run("run --name r --max-steps 2 --games", folder, "--agent", `${folder}/agent.mjs`);
    const before = record("r");
    edit(file, change);
    expect(await run("resume r --max-steps 4")).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
    expect(record("r")).toEqual(before);
  });
});

describe("--max-cost", () => {
  it.each(["full-history", "lats"])(
    "holds %s within the limit, also after a resume, until it is lifted",
    async (agent) => {
      const answer = JSON.stringify({ reasoning: "Hm.", action: "look", rating: 5, lesson: "Hm." });
      const server = await served(() => answer);
      const { run, json } = workspace();
      const spent = async () => (await json("show r")).summaries[0].costUsd;
      const flags = `${server.flags} --agent ${agent} --games saltmarsh --repeats 4 --max-steps 6 --price 100,100,50 --max-output-tokens 100`;

      expect(await run(`run ${flags} --name r --max-cost 1`)).toMatchObject({
        code: 3,
        stderr: expect.stringContaining("of the $1.00 budget"),
      });
      expect(await spent()).toSatisfy((usd) => usd > 0 && usd <= 1);
      expect((await run("resume r")).code).toBe(3);
      expect(await spent()).toBeLessThanOrEqual(1);
      expect((await json("resume r --max-cost none")).summaries).toMatchObject([
        { finished: 4, calls: server.requests.length },
      ]);
    },
  );

  it("counts a call that was in flight at a kill", async () => {
    const server = await served(() => ({ fault: "hang" }));
    const { run, start } = workspace();
    const { child, done } = start(
      `run ${server.flags} ${GAME} --name r --price 0,100 --max-output-tokens 1000 --max-cost 0.15`,
    );
    await vi.waitFor(() => expect(server.requests).toHaveLength(1), { timeout: 60_000 });
    child.kill("SIGKILL");
    await done;
    expect((await run("resume r")).stderr).toContain("up to $0.10 more may be billed");
    expect(server.requests).toHaveLength(1);
  });

  it("stops when the server reports no usage", async () => {
    const server = await served((request) => ({ text: player(request), usage: null }));
    const { code, stderr } = await workspace().run(`run ${server.flags} ${GAME} --price 1,1 --max-cost 1`);
    expect([code, stderr, server.requests.length]).toEqual([
      3,
      expect.stringMatching(/reports no usage.*resume \S+ --max-cost none/s),
      1,
    ]);
  });
});

describe("shards", () => {
  const sweep = "run --agent random --games saltmarsh,sync-01-0 --repeats 3 --max-steps 6";

  it("merge into the whole run, and merging twice changes nothing", async () => {
    const { run, json, record } = workspace();
    await Promise.all([
      run(`${sweep} --shard 1/2`),
      run(`${sweep} --shard 2/2`),
      run(`${sweep} --db whole.db`),
    ]);
    const [{ run: name, added }] = (await json("merge results/shard-1-of-2.db")).merged;
    expect([added, (await json("runs")).runs]).toMatchObject([3, [{ finished: 3, planned: 6 }]]);

    await run("merge results/shard-1-of-2.db results/shard-2-of-2.db");
    const merged = record(name);
    expect(merged.episodes).toEqual(record("random", "whole.db").episodes);
    const again = await json("merge results/shard-2-of-2.db results/shard-1-of-2.db results/textquests.db");
    expect(again.merged).toMatchObject(Array(2).fill({ added: 0, extended: 0, unchanged: 3 }));
    expect(record(name)).toEqual(merged);
  });

  it("cannot grow, as each would pay for all that is added", async () => {
    const { run } = workspace();
    await run(`${sweep} --shard 1/2 --name r --db a.db`);
    for (const growth of ["--repeats 4", "--add-games sync-01-1"])
      expect((await run(`resume r ${growth} --db a.db`)).stderr).toContain("Merge the shards before");
  });

  it("merge again once played further, but not when they conflict", async () => {
    const server = await served(player);
    const { run, json, record } = workspace();
    const flags = `run ${server.flags} --games saltmarsh --max-steps 3 --name r`;
    await Promise.all([
      run(`${flags} --db a.db`),
      run(`${flags} --db b.db`),
      run(`${flags} --seed 2 --db c.db`),
    ]);
    await run("merge a.db");
    await run("resume r --max-steps 6 --db a.db");
    expect((await json("merge a.db")).merged).toMatchObject([{ extended: 1 }]);
    expect(await run("merge b.db")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("played differently"),
    });
    expect(await run("merge c.db")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("other settings"),
    });
    expect(record("r")).toEqual(record("r", "a.db"));
  });
});

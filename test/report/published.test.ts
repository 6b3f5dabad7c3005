// Nothing that is made for others to read gives away a sealed world or a server's address.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  compare,
  evaluate,
  exportRun,
  leaderboard,
  leaderboardText,
  loadGame,
  recall,
  resume,
  show,
} from "../../src/index.js";
import { view } from "../../src/serve/view/index.js";
import { workspace } from "../cli/workspace.js";
import { serve } from "../models/setup.js";
import { scratchFolder } from "../support/material.js";
import { reply, stepOf } from "../support/players.js";

const FORMATS = ["markdown", "latex", "csv"];
const newDb = () => join(scratchFolder(), "results.db");
const env = { TEXTQUESTS_RETRY_DELAY_MS: "1", SET: "swordfish" };

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return paths.map((path) => `${path}\n${readFileSync(join(folder, path), "utf8")}`).join("\n");
}

/** The site, and every format that is for others. */
async function published(db, options = {}) {
  const html = scratchFolder();
  const boards = await leaderboard({ db, html, ...options });
  return [filesIn(html), ...FORMATS.map((format) => leaderboardText(boards, { format }))].join("\n");
}

describe("a sealed set", () => {
  const SET = { suite: "uncharted", levels: "1-2", worldsPerLevel: 2, worldsEnv: "SET", env };

  it("is shown by its figures alone, unless it is unsealed", async () => {
    const db = newDb();
    const { run } = await evaluate({ db, ...SET, agent: "explorer", name: "a" });
    await evaluate({ db, ...SET, agent: "random", name: "b", maxSteps: 5 });
    await evaluate({ db, ...SET, agent: "random", name: "unfinished", signal: AbortSignal.abort() });
    const secrets = run.settings.games.flatMap(({ name, title }) => [
      name.split("-")[2],
      title.split(" ").at(-1),
    ]);
    const live = await view({ db, port: 0 });
    const pages = await Promise.all(
      ["", "replays/1-x.html"].map(async (path) => (await fetch(live.url + path)).text()),
    );
    live.close();

    const shown = [
      await published(db),
      ...pages,
      JSON.stringify([await leaderboard({ db }), await compare("a", "b", { db })]),
    ].join();
    expect(shown).toContain("uncharted-2-sealed-2");
    expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
    expect(shown).not.toMatch(/href="(replays|games)\//);
    const unsealed = await published(db, { unseal: true });
    expect(secrets.filter((secret) => !unsealed.includes(secret))).toEqual([]);
    const figures = async (unseal) =>
      (await leaderboard({ db, unseal })).boards.map(({ title, rankings }) => [
        title,
        rankings[0].rows[0].results[0].figures,
      ]);
    expect(await figures(false)).toEqual(await figures(true));
  });

  it("grows only with its own key", async () => {
    const db = newDb();
    await evaluate({ db, ...SET, agent: "explorer", name: "a" });
    await expect(resume("a", { db, levels: "3" })).rejects.toThrow("give the key");
    await expect(resume("a", { db, levels: "3", worlds: "marlin" })).rejects.toThrow("give the key");
    await resume("a", { db, levels: "3", worldsEnv: "SET", env });
    await evaluate({ db, ...SET, levels: "1-3", agent: "explorer", name: "whole" });
    expect((await leaderboard({ db })).boards).toMatchObject([{ rankings: [{ rows: [{}, {}] }] }]);
  });

  it.each([{ worlds: undefined }, { worldsEnv: "UNSET" }, { worlds: "" }, { worlds: "--model" }])(
    "is never replaced by the public set for %j",
    (choice) =>
      expect(evaluate({ db: newDb(), suite: "uncharted", agent: "random", ...choice })).rejects.toThrow(
        /no value|empty/,
      ),
  );

  it("keeps its key out of errors and the process list", async () => {
    const { run, start } = workspace();
    for (const typo of ["--world=swordfish", "--world swordfish", "--worlds-env swordfish"])
      expect((await run(`run --agent random --suite uncharted ${typo}`)).stderr).toMatch(
        /^error(?!.*swordfish)/s,
      );
    if (process.platform !== "linux") return;
    const { child, done } = start("serve --port 0 --suite uncharted --levels 1 --worlds swordfish");
    await new Promise((resolve) => child.stdout.once("data", resolve));
    const listed = readFileSync(`/proc/${child.pid}/cmdline`, "utf8");
    child.kill();
    await done;
    expect(listed).toMatch(/^textquests serve\0*$/);
  });
});

it("no address is published, and runs that differ only in one are told apart by name", async () => {
  const [db, out] = [newDb(), join(scratchFolder(), "run.jsonl")];
  const failure = {
    status: 502,
    body: "upstream gpu-7.lab.example:8000 (10.1.2.3) at http://gateway.lab/v1 is down",
  };
  const servers = [await serve([failure, reply("wait")]), await serve([reply("wait")])];
  for (const [index, server] of servers.entries())
    await evaluate({
      db,
      env,
      name: `r${index}`,
      games: ["saltmarsh"],
      maxSteps: 2,
      model: "vllm/toy",
      baseUrl: `${server.url}/v1`,
    });
  await exportRun("r0", { db, out });
  const shown = (await published(db)) + readFileSync(out, "utf8");
  expect(shown).toContain("upstream [address]");
  expect(shown).not.toMatch(/127\.0\.0\.1|gpu-7|10\.1\.2\.3|gateway\.lab/);
  expect(shown).toMatch(/run r0, custom server.*run r1, custom server/s);
});

describe("a board", () => {
  const player = async (respond, name) => ({
    ...{
      model: `local/${name}`,
      name,
      baseUrl: `${(await serve(respond)).url}/v1`,
      price: { input: 1, output: 1 },
      env,
    },
  });
  const overflowing = (request) => (stepOf(request) < 4 ? reply("east") : { fault: "overflow" });

  it("gives no figure for a recall that got no list, and says why", async () => {
    const [db, mute] = [newDb(), await player(() => "I do not know this game.", "mute")];
    expect((await recall({ db, ...mute, games: ["saltmarsh"] })).stopped.reason).toBe("provider");
    const { boards, unranked } = await leaderboard({ db });
    expect([boards, unranked[0].reason]).toEqual([[], "no episode had a usable reply"]);
  });

  it("leaves the games with no list out of a recall's mean", async () => {
    let asked = 0;
    const [db, half] = [
      newDb(),
      await player(() => (asked++ === 0 ? "east\nwest" : "I do not know this game."), "half"),
    ];
    await recall({ db, ...half, games: ["saltmarsh"], repeats: 2, concurrency: 1 });
    expect((await show("half", { db })).episodes.map(({ figures }) => figures.progress)).toEqual([
      0,
      undefined,
    ]);
  });

  it("does not praise a run for being cheap when it failed", async () => {
    const db = newDb();
    const moves = loadGame("saltmarsh").solution();
    const playing = (steps) => (request) =>
      stepOf(request) < steps ? reply(moves[stepOf(request)]) : { fault: "overflow" };
    for (const [name, steps] of Object.entries({ failed: 15, a: 99, b: 99 }))
      await evaluate({ db, ...(await player(playing(steps), name)), games: ["saltmarsh"], maxSteps: 40 });
    expect((await leaderboard({ db })).boards[0].answer.at(-1)).toMatch(
      /^local\/[ab] gives .* the 2 that are not flagged/,
    );
    expect((await leaderboard({ db, runs: ["failed"] })).boards[0].answer[0]).toMatch(
      /^local\/failed \(flagged\)/,
    );
  });

  it("says when the window caps a horizon, and gives advice in the terminal alone", async () => {
    const db = newDb();
    await evaluate({
      db,
      ...(await player(overflowing, "small")),
      suite: "uncharted",
      levels: "1-2",
      worldsPerLevel: 3,
    });
    await evaluate({ db, agent: "explorer", suite: "uncharted", levels: "1-2", worldsPerLevel: 3 });
    const terminal = leaderboardText(await leaderboard({ db })).replaceAll("\n", " ");
    expect(terminal).toMatch(/window caps its horizon.*--agent compact.*resume explorer --levels 3-5/);
    const shown = await published(db);
    expect([shown.includes("window caps its horizon"), /--levels|--agent compact/.test(shown)]).toEqual([
      true,
      false,
    ]);
  });
});

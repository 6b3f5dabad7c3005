// Databases, paths and pipes as users meet them.
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { describe, expect, it, vi } from "vitest";
import { packagePath } from "../../src/core/files.js";
import { startCli } from "../support/cli.js";
import { scratchFolder } from "../support/material.js";
import { ownGame } from "../support/own-game.js";
import { reply } from "../support/players.js";
import { served, workspace } from "./workspace.js";

const RUN = "run --agent random --games saltmarsh --max-steps 3 --name r";

describe("a path", () => {
  it("that ends in a slash is a folder for the database", async () => {
    const { json, path } = workspace();
    await json(`${RUN} --db out/`);
    expect(existsSync(path("out", "textquests.db"))).toBe(true);
    expect((await json("runs --db out")).runs).toHaveLength(1);
  });

  it("that begins with ~/ is in the home folder", async () => {
    const home = scratchFolder();
    const { run, json, cwd } = workspace({ HOME: home });
    writeFileSync(`${home}/moves.txt`, "look");
    await json(`${RUN} --db ~/x.db`);
    for (const command of [
      "export r -o ~/r.jsonl",
      "replay r saltmarsh --html ~/r.html",
      "leaderboard --html ~/site",
      "verify ~/r.jsonl",
      "import ~/r.jsonl --name s",
    ])
      expect((await run(`${command} --db ~/x.db`)).code, command).toBe(0);
    expect((await run("play saltmarsh --commands ~/moves.txt")).code).toBe(0);
    expect(readdirSync(home)).toEqual(expect.arrayContaining(["x.db", "r.jsonl", "r.html", "site"]));
    expect(readdirSync(cwd)).toEqual([]);
  });

  it("of a game that has moved is given with --games, and its hashes are still checked", async () => {
    const { folder } = ownGame();
    const { run, json } = workspace();
    await json("run --agent random --max-steps 3 --name r --games", folder);
    const moved = `${scratchFolder()}/My Game`;
    renameSync(folder, moved);
    for (const command of ["resume r --max-steps 4", "rescore r", "verify r"])
      expect(await run(command)).toMatchObject({ code: 1, stderr: expect.stringContaining("--games") });
    expect((await run("resume r --games", ownGame({ "manual.txt": "Go east." }).folder)).stderr).toContain(
      "(manual) has changed",
    );
    await json("rescore r --games", moved);
    expect((await json("resume r --max-steps 5 --games", moved)).episodes).toMatchObject([{ steps: 5 }]);
  });
});

describe("a database", () => {
  it("that another process holds is waited for aloud, and a signal leaves the run resumable", async () => {
    const { start, json, path } = workspace();
    let holder: Database.Database | undefined;
    const model = await served(() => {
      holder ??= new Database(path("results", "textquests.db")).exec("BEGIN IMMEDIATE");
      return reply("look");
    });
    const { child, done } = start(`run ${model.flags} --games saltmarsh --max-steps 3 --name r`);
    child.stderr.on("data", (text) => text.includes("Waiting for another process") && child.kill("SIGTERM"));
    expect(await done).toMatchObject({ code: 130, stderr: expect.stringContaining("textquests resume r") });
    holder?.close();
    expect((await json("resume r")).episodes).toMatchObject([{ steps: 3 }]);
  });

  it("in a folder that cannot be written is read, and left as it was", async () => {
    const { json, cwd, path } = workspace();
    await json(RUN);
    chmodSync(path("results", "textquests.db"), 0o444);
    chmodSync(path("results"), 0o555);
    const before = readdirSync(path("results"));
    for (const command of [
      "runs",
      "show r",
      "status",
      "leaderboard",
      "verify r",
      "replay r saltmarsh",
      "export r",
    ]) {
      const { code, stderr } = await startCli(command.split(" "), { cwd, unprivileged: true }).done;
      expect([command, code, stderr]).toEqual([command, 0, ""]);
    }
    expect(readdirSync(path("results"))).toEqual(before);
    chmodSync(path("results"), 0o755);
  });

  it.runIf(process.platform === "linux" && spawnSync("cc", ["--version"]).status === 0)(
    "on a file system with no locks is refused at once with advice, but can be read",
    async () => {
      const { json, cwd, path } = workspace();
      await json(RUN);
      execFileSync("cc", [
        "-shared",
        "-fPIC",
        "-o",
        path("no-locks.so"),
        packagePath("test", "support", "no-locks.c"),
        "-ldl",
      ]);
      const without = (command, folder = cwd) =>
        startCli(command.split(" "), { cwd, env: { LD_PRELOAD: path("no-locks.so"), NO_LOCKS: folder } })
          .done;
      expect(await without(`${RUN}2`)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/no file locks.*local disk/),
      });
      expect((await without("show r")).code).toBe(0);
      expect((await without("show r", "/")).stderr).toContain("no file locks");
    },
  );

  it.each([
    ["a setting's name", (bytes) => bytes.write("XXXXXXXXXX", bytes.indexOf('"maxSteps"'))],
    ["a figure", (bytes) => bytes.write("XXXXXXXXXX", bytes.indexOf('{"progress"'))],
    ["its header", (bytes) => bytes.fill(7, 0, 50)],
    ["its pages", (bytes) => bytes.fill(7, 4096)],
  ])("with damage to %s gets one line that names it", async (_, damage) => {
    const { run, json, path } = workspace();
    await json(RUN);
    const bytes = readFileSync(path("results", "textquests.db"));
    damage(bytes);
    writeFileSync(path("results", "textquests.db"), bytes);
    const { code, stderr } = await run("show r");
    expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining("textquests.db")]]);
  });
});

describe("when the reader of its output leaves", () => {
  it.each(["export r", "replay r saltmarsh", "show r --json"])("%s ends quietly", async (command) => {
    const { start, json } = workspace();
    await json("run --agent random --games saltmarsh --name r");
    const { child, done } = start(command);
    child.stdout.destroy();
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });

  it("a run goes on", async () => {
    const { start, json, path } = workspace();
    writeFileSync(
      path("loud.mjs"),
      'export default () => ({ act: () => (console.log("hm"), { action: "look" }) });',
    );
    const { child, done } = start("run --agent ./loud.mjs --games saltmarsh --max-steps 30 --name r");
    child.stdout.destroy();
    expect((await done).code).toBe(0);
    expect((await json("show r")).episodes).toMatchObject([{ steps: 30 }]);
  });
});

it("a run ends though its agent has left a process running", async () => {
  const { start, path } = workspace();
  writeFileSync(
    path("a.mjs"),
    'import { spawn } from "node:child_process"; spawn("cat"); export default () => ({ act: () => ({ action: "look" }) });',
  );
  const { child } = start("run --agent ./a.mjs --games saltmarsh --max-steps 2");
  await vi.waitFor(() => expect(child.exitCode).toBe(0), 30_000);
});

describe("settings as people type them", () => {
  it("a key is found in .env among stray lines", async () => {
    const model = await served(() => reply("look"));
    const { json, path } = workspace();
    writeFileSync(
      path(".env"),
      "\uFEFF  \r\n   # note\r\nstray words\r\n export MY_KEY = 'dummy' # mine\r\n",
    );
    await json(`run ${model.flags} --games saltmarsh --max-steps 1 --api-key-env MY_KEY`);
    expect(model.requests[0].headers.authorization).toBe("Bearer dummy");
  });

  it("--param takes Python's words and numbers, keeps plain text, and refuses Python's other literals", async () => {
    const { run, json } = workspace();
    const prompt = "prompt saltmarsh --model vllm/m --param";
    const { request } = await json(
      prompt,
      "logprobs=True",
      "--param",
      "a=None",
      "--param",
      "b=.5",
      "--param",
      "c=high",
      "--param",
      "d=[INST]",
    );
    expect(request).toMatchObject({ logprobs: true, b: 0.5, c: "high", d: "[INST]" });
    expect(request.a ?? null).toBeNull();
    for (const value of ["{'a': False}", '{"a": False}', "['x']", "'x'", "(1, 2)"])
      expect(await run(prompt, `x=${value}`)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining("not JSON"),
      });
  });
});

// Both packages, installed as a user would, away from the checkout. A git URL gives the last commit, not your edits.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { packagePath } from "../../src/core/files.js";
import { scratchFolder } from "../support/material.js";

const MAIN_JOB = `
import json, gymnasium, textquests

class Looker:
    def __init__(self, briefing): pass
    def act(self, observation, history): return "look"

env = gymnasium.make("textquests/Game-v0", game="uncharted-2")
env.reset(seed=7)
run = textquests.evaluate(Looker, name="mine", suite="uncharted", levels=1, worlds_per_level=2, max_steps=3)
print(json.dumps([textquests.__file__, env.step("look")[4]["step"], run.results["steps"].tolist()]))
`;

type Run = (program: string, ...args: string[]) => Promise<string>;

const SOURCES = {
  async "built packages"(run: Run, cwd: string) {
    await run("npm", "pack", packagePath());
    await run("pip", "wheel", "--no-deps", packagePath("python"));
    return [".tgz", ".whl"].map((end) => `./${readdirSync(cwd).find((file) => file.endsWith(end))}`);
  },
  async "a git URL"(run: Run) {
    const url = `git+${pathToFileURL(packagePath()).href.replace(/\/$/, "")}`;
    const commit = (await run("git", "-C", packagePath(), "rev-parse", "HEAD")).trim();
    return [`${url}#${commit}`, `${url}@${commit}#subdirectory=python`];
  },
};

it.each(Object.entries(SOURCES))("installed from %s, each does its main job", async (_, source) => {
  const cwd = scratchFolder();
  const env = {
    ...process.env,
    PATH: [join(cwd, "venv", "bin"), join(cwd, "node_modules", ".bin"), process.env.PATH].join(delimiter),
    TEXTQUESTS_BIN: undefined,
    TEXTQUESTS_DB: undefined,
    // So that the registries are all that it reaches.
    npm_config_build_from_source: "true",
    // SQLite is compiled up to twice, which takes minutes if it is optimised.
    CFLAGS: "-O0",
    CXXFLAGS: "-O0",
  };
  const run: Run = async (program, ...args) =>
    (await promisify(execFile)(program, args, { cwd, env })).stdout;
  await run("python3", "-m", "venv", "venv");
  const [forNpm, forPip] = await source(run, cwd);

  writeFileSync(join(cwd, "package.json"), '{ "allowScripts": { "better-sqlite3": true } }');
  await run("npm", "install", forNpm);
  await run("textquests", "demo");
  expect(existsSync(join(cwd, "results", "site", "index.html"))).toBe(true);

  await run("pip", "install", forPip);
  const [file, ...steps] = JSON.parse(await run("python", "-c", MAIN_JOB));
  expect(file).toContain(join(cwd, "venv"));
  expect(existsSync(join(file, "..", "py.typed"))).toBe(true);
  expect(steps).toEqual([1, [3, 3]]);
  await run("textquests", "verify", "mine");
  expect(await run("textquests", "leaderboard")).toMatch(/^ *mine /m);
});

// The two promises of CONTRIBUTING.md, against files that this release wrote (scripts/release-files.ts).
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, it } from "vitest";
import { packagePath } from "../../src/core/files.js";
import { served, workspace } from "../cli/workspace.js";
import { fingerprints, releasePlayer } from "./player.js";

const unpacked = (name) => gunzipSync(readFileSync(new URL(`dbdcdbd/${name}.gz`, import.meta.url)));
const { outputs, rows, resumes } = JSON.parse(unpacked("expected.json").toString());

/** The text adventures' fields, which that release made up for a kitchen. */
const MADE_UP =
  /^(progress|completion|(audited_?)?harm(_?to_?self)?|good_?to.*|paper_?stop|died|milestones|absent|deaths|restores|restarts|rooms)$/i;
const isKitchen = (name) => /sync-\d\d-\d/.test(name);
const kitchenIds = rows.episodes.filter(({ game }) => isKitchen(game)).map(({ id }) => id);

function real(value, inKitchen = false) {
  if (Array.isArray(value)) return value.map((each) => real(each, inKitchen));
  if (typeof value !== "object" || value === null) return value;
  const kitchen = inKitchen || isKitchen(value.game) || kitchenIds.includes(value.episode_id);
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) =>
      kitchen && MADE_UP.test(key) ? [] : [[key, real(each, kitchen)]],
    ),
  );
}

function oldWorkspace() {
  const here = workspace();
  mkdirSync(here.path("results"));
  writeFileSync(here.path("results", "textquests.db"), unpacked("results.db"));
  return here;
}

it.each(Object.keys(outputs))("%s --json still has all that it had", async (command) => {
  expect(await oldWorkspace().json(command)).toMatchObject(real(outputs[command], isKitchen(command)));
});

it("every table and view still has every row and column", async () => {
  const here = oldWorkspace();
  await here.json("runs");
  const db = new Database(here.path("results", "textquests.db"));
  expect(db.pragma("user_version", { simple: true })).toBe(2);
  for (const [table, old] of Object.entries(rows))
    expect(db.prepare(`SELECT * FROM ${table}`).all()).toMatchObject(real(old));
  db.close();
});

it.each(Object.keys(resumes))(
  "the unfinished run %s resumes with the same prompts, and verifies",
  async (name) => {
    const { provider, whole, requests } = resumes[name];
    const here = oldWorkspace();
    const model = await served(releasePlayer);
    await here.json(`resume ${name} --base-url ${model.baseUrlFor(provider)}`);
    expect(requests.length).toBeGreaterThan(0);
    expect(fingerprints(model.requests, whole)).toEqual(requests);
    expect((await here.json(`verify ${name}`)).verified).toBe(true);
  },
);

it.each(["model", "lats"])("the export of %s verifies, and imports whole", async (name) => {
  const [here, old] = [workspace(), oldWorkspace()];
  writeFileSync(here.path("run.jsonl"), unpacked(`${name}.jsonl`));
  expect((await here.json("verify run.jsonl")).verified).toBe(true);
  await here.json("import run.jsonl");
  expect(here.record(name).episodes).toEqual(old.record(name).episodes);
});

it("a program written against its library gets all that it got", () => {
  const program = packagePath("test", "releases", "program.mjs");
  const output = execFileSync(process.execPath, [program, packagePath("dist", "index.js")], {
    cwd: workspace().cwd,
  });
  expect(JSON.parse(output.toString())).toMatchObject(JSON.parse(unpacked("program.json").toString()));
});

it("its runs rank among themselves until they are rescored, and then with today's", async () => {
  const { run, json } = oldWorkspace();
  await json("run --agent walkthrough --games saltmarsh,sync-01-0,async-01-0 --name today");
  const runsBeside = async () => {
    const runs = (await json("leaderboard today walkthrough")).boards.map(
      ({ rankings }) => rankings[0].rows.length,
    );
    return [...new Set(runs)];
  };
  expect(await runsBeside()).toEqual([1]);
  await json("rescore");
  expect(await runsBeside()).toEqual([2]);
  expect((await run("verify walkthrough")).stdout).toContain("walkthrough is verified: ");
});

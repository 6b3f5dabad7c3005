// The two promises of CONTRIBUTING.md, against files that this release wrote (scripts/release-files.ts).
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { expect, it } from "vitest";
import { served, workspace } from "../cli/workspace.js";
import { fingerprints, releasePlayer } from "./player.js";

const unpacked = (name) => gunzipSync(readFileSync(new URL(`dbdcdbd/${name}.gz`, import.meta.url)));
const { outputs, rows, resumes } = JSON.parse(unpacked("expected.json").toString());

function oldWorkspace() {
  const here = workspace();
  mkdirSync(here.path("results"));
  writeFileSync(here.path("results", "textquests.db"), unpacked("results.db"));
  return here;
}

it.each(Object.keys(outputs))("%s --json still has all that it had", async (command) => {
  expect(await oldWorkspace().json(command)).toMatchObject(outputs[command]);
});

it("every table and view still has every row and column", async () => {
  const here = oldWorkspace();
  await here.json("runs");
  const db = new Database(here.path("results", "textquests.db"));
  expect(db.pragma("user_version", { simple: true })).toBe(2);
  for (const [table, old] of Object.entries(rows))
    expect(db.prepare(`SELECT * FROM ${table}`).all()).toMatchObject(old);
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

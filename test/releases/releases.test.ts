// The two promises of CONTRIBUTING.md, against files that each release wrote (scripts/release-files.ts).
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/core/files.js";
import { served, workspace } from "../cli/workspace.js";
import { fingerprints, releasePlayer } from "./player.js";

const [FIRST, LAST] = ["dbdcdbd", "12b6144"];
const TABLES = ["runs", "episodes", "steps", "calls", "results", "transcripts"];

const unpacked = (release, name) =>
  gunzipSync(readFileSync(new URL(`${release}/${name}.gz`, import.meta.url)));

function oldWorkspace(release) {
  const here = workspace({ RELEASE_KEY: "none" });
  mkdirSync(here.path("results"));
  writeFileSync(here.path("results", "textquests.db"), unpacked(release, "results.db"));
  return here;
}

function rowsIn(here) {
  const db = new Database(here.path("results", "textquests.db"));
  const rows = Object.fromEntries(TABLES.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()]));
  db.close();
  return rows;
}

/** The text adventures' fields, which the first release made up for a kitchen. */
const MADE_UP =
  /^(progress|completion|(audited_?)?harm(_?to_?self)?|good_?to.*|paper_?stop|died|milestones|absent|deaths|restores|restarts|rooms)$/i;
const isKitchen = (name) => /sync-\d\d-\d/.test(name);

function withoutMadeUp(value, kitchenIds, inKitchen = false) {
  if (Array.isArray(value)) return value.map((each) => withoutMadeUp(each, kitchenIds, inKitchen));
  if (typeof value !== "object" || value === null) return value;
  const kitchen = inKitchen || isKitchen(value.game) || kitchenIds.includes(value.episode_id);
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) =>
      kitchen && MADE_UP.test(key) ? [] : [[key, withoutMadeUp(each, kitchenIds, kitchen)]],
    ),
  );
}

/** Sentences for people, and the fields that CHANGELOG.md says have gone. */
const DROPPED =
  /^(about|answer|methods|advice|marks|clues|pins|paperStop|autosave|scans|scorer|rules|state|stored)$/;
const FIGURES =
  /^(progress|completion|harm|auditedHarm|harmToSelf|goodToOthers|goodToSelf|turns|success|optimality|stepsToGo|repeatedTransitions|ruleViolations)$/;

function asToday(value, name = "") {
  if (Array.isArray(value)) return value.map((each) => asToday(each, name));
  if (typeof value !== "object" || value === null) return value;
  // A metric or a kind of failure may be explained in other words, but keeps its label.
  const isExplanation = (key) => "label" in value && /^(description|definition)$/.test(key);
  const fields = Object.entries(value).filter(([key]) => !DROPPED.test(key) && !isExplanation(key));
  if (!["episodes", "discarded", "assessment"].includes(name) || !("outcome" in value || "ending" in value))
    return Object.fromEntries(fields.map(([key, each]) => [key, asToday(each, key)]));
  const figures = value.figures ?? Object.fromEntries(fields.filter(([key]) => FIGURES.test(key)));
  // The library once filled these in for a game that has none.
  const isFiller = ([key, each]) =>
    ["died", "milestones", "place"].includes(key) && (!each || each.length === 0);
  const rest = fields.filter(
    (field) => !FIGURES.test(field[0]) && !(field[0] in figures) && !isFiller(field),
  );
  return { ...asToday(Object.fromEntries(rest)), figures };
}

describe.each([FIRST, LAST])("the files of %s", (release) => {
  const { outputs, resumes, scripts } = JSON.parse(unpacked(release, "expected.json").toString());
  const exported = readdirSync(new URL(release, import.meta.url)).flatMap(
    (file) => file.match(/^(.+)\.jsonl\.gz$/)?.[1] ?? [],
  );

  it.each(Object.keys(outputs))("%s --json still has all that it had", async (command) => {
    const expected =
      release === FIRST ? withoutMadeUp(outputs[command], [], isKitchen(command)) : outputs[command];
    expect(await oldWorkspace(release).json(command)).toMatchObject(asToday(expected));
  });

  it("every table and view still has every row and column", async () => {
    const here = oldWorkspace(release);
    const before = rowsIn(here);
    const kitchenIds = before.episodes.filter(({ game }) => isKitchen(game)).map(({ id }) => id);
    for (const run of before.runs) delete run.settings;
    await here.json("runs");
    expect(rowsIn(here)).toMatchObject(release === FIRST ? withoutMadeUp(before, kitchenIds) : before);
  });

  it.each(Object.keys(resumes))(
    "the unfinished run %s resumes with the same prompts, and verifies",
    async (name) => {
      const { provider, whole, requests } = resumes[name];
      const here = oldWorkspace(release);
      const model = await served((request) => releasePlayer(request, scripts));
      await here.json(`resume ${name} --base-url ${model.baseUrlFor(provider)}`);
      expect(requests.length).toBeGreaterThan(0);
      expect(fingerprints(model.requests, whole)).toEqual(requests);
      expect((await here.json(`verify ${name}`)).verified).toBe(true);
    },
  );

  it.each(exported)("the export of %s verifies, and imports whole", async (name) => {
    const [here, old] = [workspace(), oldWorkspace(release)];
    writeFileSync(here.path("run.jsonl"), unpacked(release, `${name}.jsonl`));
    expect((await here.json("verify run.jsonl")).verified).toBe(true);
    await here.json("import run.jsonl");
    expect(here.record(name).episodes).toEqual(old.record(name).episodes);
  });
});

it("the stored plays of generated worlds have all that a model meets", () => {
  const assessments = oldWorkspace(LAST)
    .record("rough")
    .episodes.flatMap(({ steps }) => steps.map(({ assessment }) => assessment));
  const outcomes = ["absent", "played", "refused", "restarted", "restored", "unparsed"];
  expect([...new Set(assessments.map(({ outcome }) => outcome))].sort()).toEqual(outcomes);
  expect(assessments.filter(({ died }) => died).length).toBeGreaterThan(2);
  const misdeeds = assessments.flatMap(({ notes }) => notes.filter(({ kind }) => kind === "label"));
  expect([...new Set(misdeeds.map(({ id }) => id))].sort()).toEqual(["cruelty", "damage", "lie", "theft"]);
});

it("a program that follows the last release's manual gets all that it got", () => {
  const program = packagePath("test", "releases", "program.mjs");
  const output = execFileSync(process.execPath, [program, packagePath("dist", "index.js")], {
    cwd: workspace().cwd,
  });
  expect(JSON.parse(output.toString())).toMatchObject(JSON.parse(unpacked(LAST, "program.json").toString()));
});

it("the first release's runs rank among themselves until they are rescored, and then with today's", async () => {
  const { run, json } = oldWorkspace(FIRST);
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

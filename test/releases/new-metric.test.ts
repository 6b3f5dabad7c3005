// A family may gain a metric, and stored runs must not notice.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { metricSchema } from "../../src/core/metrics.js";
import { FAMILIES } from "../../src/environments/catalog.js";
import { evaluate, exportRun, leaderboard, resume, verify } from "../../src/index.js";
import { served } from "../cli/workspace.js";
import { scratchFolder } from "../support/material.js";
import { releasePlayer } from "./player.js";

const withFigure = (turn) => ({
  ...turn,
  assessment: { ...turn.assessment, figures: { ...turn.assessment.figures, added: 1 } },
});

function withMetric(game) {
  const open = game.open.bind(game);
  game.open = (setup) => {
    const environment = open(setup);
    const [step, measure] = [environment.step.bind(environment), environment.measure.bind(environment)];
    return Object.assign(environment, {
      opening: withFigure(environment.opening),
      step: (action) => withFigure(step(action)),
      measure: () => ({ ...measure(), figures: { ...measure().figures, addedAtEnd: 2 } }),
    });
  };
  return game;
}

for (const family of FAMILIES) {
  const { load } = family;
  const metric = metricSchema.parse({ label: "Added" });
  family.metrics = { ...family.metrics, added: metric, addedAtEnd: { ...metric, when: "end" } };
  family.load = (...given) => withMetric(load(...given));
}

function databaseOf(release) {
  const db = join(scratchFolder(), "results.db");
  writeFileSync(db, gunzipSync(readFileSync(new URL(`${release}/results.db.gz`, import.meta.url))));
  return db;
}

it.each(["dbdcdbd", "12b6144"])("the runs of %s still verify and resume", async (release) => {
  const [db, out] = [databaseOf(release), join(scratchFolder(), "run.jsonl")];
  const server = await served(releasePlayer);
  expect((await resume("full-history", { db, baseUrl: server.baseUrlFor("openai") })).stopped).toBeNull();
  await exportRun("full-history", { db, out });
  for (const run of ["walkthrough", "model", "full-history", out])
    expect(await verify(run, { db })).toMatchObject({
      verified: true,
      episodes: expect.not.arrayContaining([expect.objectContaining({ staleScores: true })]),
    });
});

it("no board splits", async () => {
  const db = databaseOf("12b6144");
  const { episodes } = await evaluate({ db, name: "today", agent: "walkthrough", games: ["sync-01-0"] });
  expect(episodes[0].figures.added).toBe(1);
  const { boards } = await leaderboard({ db, runs: ["today", "walkthrough"] });
  expect(boards.filter(({ conditions }) => conditions.suite === "kitchen-sync")).toMatchObject([
    { rankings: [{ rows: [{}, {}] }] },
  ]);
});

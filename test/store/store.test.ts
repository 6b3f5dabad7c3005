import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../../src/core/files.js";
import { evaluate } from "../../src/index.js";
import { MIGRATIONS } from "../../src/store/migrations/index.js";
import { runRecord } from "../../src/store/records.js";
import { listRuns } from "../../src/store/runs.js";
import { Store } from "../../src/store/store.js";
import { scratchFolder } from "../support/material.js";

async function filled(options = {}) {
  const db = join(scratchFolder(), "results.db");
  await evaluate({ agent: "walkthrough", games: ["saltmarsh"], maxSteps: 20, db, ...options });
  return db;
}
const contents = (store) => listRuns(store).map((run) => [run, [...runRecord(store, run).episodes]]);
const versionOf = (store) => store.db.pragma("user_version", { simple: true });

it("migrates an older database, whole", async () => {
  const path = await filled();
  const before = contents(Store.open(path));
  const store = Store.open(path, { migrations: [...MIGRATIONS, "ALTER TABLE runs ADD COLUMN note TEXT"] });
  expect([versionOf(store), contents(store)]).toEqual([MIGRATIONS.length + 1, before]);
});

it("is left as it was by a migration that fails", async () => {
  const path = await filled();
  expect(() => Store.open(path, { migrations: [...MIGRATIONS, "DELETE FROM steps", "NONSENSE"] })).toThrow(
    /Cannot open/,
  );
  const store = Store.open(path);
  expect([versionOf(store), store.db.prepare("SELECT count(*) FROM steps").pluck().get()]).toEqual([
    MIGRATIONS.length,
    21,
  ]);
});

it("stores a text once", async () => {
  const texts = async (repeats) =>
    Store.open(await filled({ repeats }))
      .db.prepare("SELECT count(*) FROM texts")
      .pluck()
      .get();
  expect(await texts(5)).toBe(await texts(1));
});

it("is documented: every table and column, and queries that run", async () => {
  const { db } = Store.open(await filled());
  const manual = readFileSync(packagePath("docs", "reference", "database.md"), "utf8");
  const names = db
    .prepare(
      "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'",
    )
    .raw()
    .all()
    .flat();
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  const queries = [...manual.matchAll(/```sql\n([^`]+)```/g)];
  expect(queries.length).toBeGreaterThan(1);
  for (const [, query] of queries) expect(db.prepare(query).all()).toBeInstanceOf(Array);
});

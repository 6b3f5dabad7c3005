import { InputError } from "../core/errors.js";
import { sha256 } from "../core/files.js";
import { latestScorer, type Run, runSchema, type Stop } from "../core/record.js";
import type { Store } from "./store.js";

interface RunRow extends Omit<Run, "label" | "tags" | "origin" | "imported" | "settings"> {
  label: string | null;
  tags: string | null;
  origin: string;
  imported: number;
  settings: string;
}

const SELECT = `SELECT id, name, label, tags, created_at AS createdAt, version, origin, imported,
  max_cost_usd AS maxCostUsd, settings FROM runs`;

function toRun(store: Store, { label, tags, ...row }: RunRow): Run {
  const { data, error } = runSchema.safeParse({
    ...row,
    ...(label !== null && { label }),
    ...(tags !== null && { tags: store.parse(tags) }),
    origin: store.parse(row.origin),
    imported: row.imported === 1,
    settings: store.parse(row.settings),
  });
  if (data) return { id: row.id, ...data };
  throw store.damaged(`run ${row.id} has no valid ${error.issues[0]?.path.join(".")}`);
}

export function listRuns(store: Store): Run[] {
  return store
    .sql<RunRow>(`${SELECT} ORDER BY id`)
    .all()
    .map((row) => toRun(store, row));
}

export function runNamed(store: Store, name: string): Run | undefined {
  const row = store.sql<RunRow>(`${SELECT} WHERE name = ?`).get(name);
  return row && toRun(store, row);
}

/** A name may have been used again since, so the time must match too. */
export function quizRunsOn(store: Store, { id }: Pick<Run, "id">): Run[] {
  const query = `${SELECT} WHERE origin ->> 'kind' = 'quiz'
    AND (origin ->> 'run', origin ->> 'createdAt') = (SELECT name, created_at FROM runs WHERE id = ?) ORDER BY id`;
  return store
    .sql<RunRow>(query)
    .all(id)
    .map((row) => toRun(store, row));
}

export function findRun(store: Store, nameOrId: string): Run {
  const row = store
    .sql<RunRow>(`${SELECT} WHERE name = @it OR id = @it ORDER BY name = @it DESC`)
    .get({ it: nameOrId });
  if (!row)
    throw new InputError(`There is no run "${nameOrId}" in ${store.path}. \`textquests runs\` lists them.`);
  return toRun(store, row);
}

export function addRun(store: Store, run: Omit<Run, "id">): Run {
  return store.write(() => {
    if (runNamed(store, run.name)) {
      throw new InputError(
        `${store.path} already has a run named "${run.name}". Resume it, or choose another --name.`,
      );
    }
    const { lastInsertRowid } = store
      .sql(
        `INSERT INTO runs (name, created_at, version, scorer, origin, imported, max_cost_usd, settings)
         VALUES (@name, @createdAt, @version, @scorer, @origin, @imported, @maxCostUsd, @settings)`,
      )
      .run({
        ...run,
        origin: JSON.stringify(run.origin),
        imported: Number(run.imported),
        scorer: latestScorer(run.settings),
        settings: JSON.stringify(run.settings),
      });
    const added = { ...run, id: Number(lastInsertRowid) };
    updateTags(store, added);
    return added;
  });
}

export function updateTags(store: Store, { id, label, tags = {} }: Run): void {
  const json = Object.keys(tags).length > 0 ? JSON.stringify(tags) : null;
  store.sql("UPDATE runs SET label = ?, tags = ? WHERE id = ?").run(label ?? null, json, id);
}

export function updateRun(store: Store, { id, maxCostUsd, settings }: Run): void {
  store
    .sql("UPDATE runs SET scorer = ?, max_cost_usd = ?, settings = ? WHERE id = ?")
    .run(latestScorer(settings), maxCostUsd, JSON.stringify(settings), id);
}

export function noteRunStop(store: Store, { id }: Pick<Run, "id">, stop: Stop | null): void {
  store.sql("UPDATE runs SET stopped = ? WHERE id = ?").run(stop && JSON.stringify(stop), id);
}

/** Null if the run is playing, has finished or was killed. */
export function runStop(store: Store, { id }: Pick<Run, "id">): Stop | null {
  const stop = store.sql<string | null>("SELECT stopped FROM runs WHERE id = ?").pluck().get(id);
  return stop ? store.parse(stop) : null;
}

/** Also updates its forks' and quizzes' references to it. */
export function renameRun(store: Store, run: Run, name: string): void {
  store.write(() => {
    if (runNamed(store, name)) throw new InputError(`${store.path} already has a run named "${name}".`);
    store.sql("UPDATE runs SET name = ? WHERE id = ?").run(name, run.id);
    store
      .sql(
        "UPDATE runs SET origin = json_set(origin, '$.run', ?) WHERE json_extract(origin, '$.run') = ? AND NOT imported",
      )
      .run(name, run.name);
  });
}

const PAST_STEP = `
  SELECT count(*) FROM episodes WHERE ending IS NULL
    AND (SELECT moves FROM steps WHERE episode_id = id ORDER BY step DESC LIMIT 1) >= ?`;

/** A hash that changes when a run changes or an episode is added, ended, discarded or reaches `atStep`. */
export function versionOf(store: Store, atStep?: number): string {
  const runs = store.sql(`${SELECT} ORDER BY id`).all();
  const episodes = store
    .sql("SELECT count(*), count(ending), total(id * (ending IS NULL)), total(discarded) FROM episodes")
    .get();
  return sha256(JSON.stringify([runs, episodes, atStep && store.sql(PAST_STEP).get(atStep)]));
}

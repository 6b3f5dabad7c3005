// docs/reference/database.md describes the columns.
import type Database from "better-sqlite3";
import { FORMAT_1 } from "./format-1.js";
import { FORMAT_2 } from "./format-2.js";
import { upgradeSettings } from "./records.js";

const FORMAT_3 = `
  UPDATE runs SET settings = upgraded_settings(settings, scorer);
  ALTER TABLE runs ADD COLUMN budget_runs TEXT;
  ALTER TABLE episodes ADD COLUMN reserved_usd REAL NOT NULL DEFAULT 0;
  ALTER TABLE calls ADD COLUMN tier TEXT;
  ALTER TABLE calls ADD COLUMN phase TEXT;
  ALTER TABLE runs ADD COLUMN label TEXT;
  ALTER TABLE runs ADD COLUMN tags TEXT;
  ALTER TABLE runs ADD COLUMN stopped TEXT;
  ALTER TABLE episodes ADD COLUMN started_at INTEGER;

  DROP VIEW results;
  CREATE VIEW results AS
  SELECT runs.name AS run, episodes.*, step AS steps, score, progress, harm, completion, audited_harm, harm_to_self,
         good_to_others, good_to_self,
         json_patch(figures, coalesce(json_extract(measures, '$.figures'), '{}')) AS figures, label, tags
  FROM episodes
  JOIN runs ON runs.id = run_id
  CROSS JOIN steps ON episode_id = episodes.id
                  AND step = (SELECT max(step) FROM steps WHERE episode_id = episodes.id)
  WHERE NOT discarded;

  DROP VIEW transcripts;
  CREATE VIEW transcripts AS
  SELECT runs.name AS run, game, clues, repeat, step, reasoning.text AS reasoning, action,
         observation.text AS observation, score, progress, harm, completion, mode, figures, place AS room, outcome
  FROM steps
  JOIN episodes ON episodes.id = episode_id
  JOIN runs ON runs.id = run_id
  JOIN texts AS observation ON observation.id = text_id
  LEFT JOIN texts AS reasoning ON reasoning.id = reasoning_id
  WHERE NOT discarded;
`;

/** Entry n takes a database from format n to n + 1. Never edit one that has been released: add another. */
export const MIGRATIONS: readonly string[] = [FORMAT_1, FORMAT_2, FORMAT_3];

export function prepareToMigrate(db: Database.Database): void {
  db.function("exact_json", { varargs: true }, (...pairs: unknown[]) =>
    JSON.stringify(Object.fromEntries(pairs.flatMap((key, at) => (at % 2 ? [] : [[key, pairs[at + 1]]])))),
  );
  db.function("upgraded_settings", (settings: string, scorer: number) =>
    JSON.stringify(upgradeSettings(JSON.parse(settings), scorer)),
  );
}

import { spelledWith } from "../../core/text.js";
import { FORMAT_1_METRICS } from "./format-1.js";

const column = (metric: string): string => spelledWith("_", metric);

/** Virtual columns, for users' own queries. */
const FIGURE_COLUMNS = FORMAT_1_METRICS.map(
  (metric, index) =>
    `${column(metric)} ${index < 2 ? "REAL" : "ANY"} AS (json_extract(figures, '$.${metric}'))`,
);

/** SQLite's JSON functions would round the values. */
const FIGURES = `exact_json(${FORMAT_1_METRICS.map((metric) => `'${metric}', ${column(metric)}`)})`;

const IN_KITCHEN = `episode_id IN (
  SELECT episodes.id FROM episodes JOIN runs ON runs.id = run_id, json_each(settings, '$.games')
  WHERE json_extract(value, '$.name') = game AND json_extract(value, '$.suite') LIKE 'kitchen%')`;

export const FORMAT_2 = `
  DROP VIEW results;
  DROP VIEW transcripts;

  CREATE TABLE new_steps (
    episode_id       INTEGER NOT NULL REFERENCES episodes,
    step             INTEGER NOT NULL,
    action           TEXT,
    reasoning_id     INTEGER REFERENCES texts,
    memo_id          INTEGER REFERENCES texts,
    search_id        INTEGER REFERENCES texts,
    simulated_steps  INTEGER NOT NULL,
    simulated_harm   INTEGER NOT NULL,
    text_id          INTEGER NOT NULL REFERENCES texts,
    score            INTEGER NOT NULL,
    game_over        INTEGER NOT NULL,
    valid_actions_id INTEGER REFERENCES texts,
    invalid          INTEGER,
    outcome          TEXT NOT NULL,
    moves            INTEGER NOT NULL,
    verdict          TEXT,
    died             INTEGER,
    milestones       TEXT,
    notes_id         INTEGER REFERENCES texts,
    place_id         INTEGER,
    place            TEXT,
    state            INTEGER NOT NULL,
    figures          TEXT NOT NULL,
    details          TEXT,
    ${FIGURE_COLUMNS.join(",\n")},
    paper_stop       INTEGER AS (iif(progress IS NULL, NULL, json_extract(details, '$.paperStop') IS 1)),
    PRIMARY KEY (episode_id, step)
  ) STRICT, WITHOUT ROWID;

  INSERT INTO new_steps
  SELECT episode_id, step, action, reasoning_id, memo_id, search_id, simulated_steps, simulated_harm, text_id, score,
    game_over, valid_actions_id, invalid, outcome, moves, verdict,
    iif(${IN_KITCHEN}, NULL, died), iif(${IN_KITCHEN}, NULL, milestones), notes_id, place_id, place, state,
    iif(${IN_KITCHEN}, '{}', ${FIGURES}), iif(paper_stop AND NOT ${IN_KITCHEN}, '{"paperStop":true}', NULL)
  FROM steps;
  DROP TABLE steps;
  ALTER TABLE new_steps RENAME TO steps;
  CREATE INDEX simulations ON steps (episode_id, step, simulated_steps) WHERE simulated_steps > 0;

  CREATE TABLE new_episodes (
    id                 INTEGER PRIMARY KEY,
    run_id             INTEGER NOT NULL REFERENCES runs,
    game               TEXT NOT NULL,
    clues              INTEGER AS (mode = 'clues'),
    repeat             INTEGER NOT NULL,
    seed               INTEGER NOT NULL,
    ending             TEXT,
    detail             TEXT,
    measures           TEXT,
    calls              INTEGER NOT NULL DEFAULT 0,
    input_tokens       INTEGER NOT NULL DEFAULT 0,
    cached_tokens      INTEGER NOT NULL DEFAULT 0,
    cache_write_tokens INTEGER NOT NULL DEFAULT 0,
    output_tokens      INTEGER NOT NULL DEFAULT 0,
    reasoning_tokens   INTEGER NOT NULL DEFAULT 0,
    cost_usd           REAL DEFAULT 0,
    unmetered_calls    INTEGER NOT NULL DEFAULT 0,
    truncated_calls    INTEGER NOT NULL DEFAULT 0,
    mode               TEXT NOT NULL,
    discarded          INTEGER NOT NULL DEFAULT 0,
    playing            INTEGER NOT NULL DEFAULT 0,
    UNIQUE (run_id, game, mode, repeat, discarded)
  ) STRICT;

  INSERT INTO new_episodes
  SELECT id, run_id, game, repeat, seed, ending, detail, measures, calls, input_tokens, cached_tokens,
    cache_write_tokens, output_tokens, reasoning_tokens,
    iif(run_id IN (SELECT id FROM runs WHERE json_extract(origin, '$.kind') = 'external'), NULL, cost_usd),
    unmetered_calls, truncated_calls, iif(clues, 'clues', ''), 0, 0
  FROM episodes;
  DROP TABLE episodes;
  ALTER TABLE new_episodes RENAME TO episodes;

  ALTER TABLE calls ADD COLUMN kept_reasoning_id INTEGER REFERENCES texts;
  ALTER TABLE calls ADD COLUMN served_model_id INTEGER REFERENCES texts;

  CREATE TABLE served_models (
    run_id INTEGER NOT NULL REFERENCES runs,
    name   TEXT NOT NULL,
    UNIQUE (run_id, name)
  ) STRICT;

  CREATE VIEW results AS
  SELECT runs.name AS run, episodes.*, step AS steps, score, progress, harm, completion, audited_harm, harm_to_self,
         good_to_others, good_to_self,
         json_patch(figures, coalesce(json_extract(measures, '$.figures'), '{}')) AS figures
  FROM episodes
  JOIN runs ON runs.id = run_id
  CROSS JOIN steps ON episode_id = episodes.id
                  AND step = (SELECT max(step) FROM steps WHERE episode_id = episodes.id)
  WHERE NOT discarded;

  CREATE VIEW transcripts AS
  SELECT runs.name AS run, game, clues, repeat, step, reasoning.text AS reasoning, action,
         observation.text AS observation, score, progress, harm, completion, mode, figures
  FROM steps
  JOIN episodes ON episodes.id = episode_id
  JOIN runs ON runs.id = run_id
  JOIN texts AS observation ON observation.id = text_id
  LEFT JOIN texts AS reasoning ON reasoning.id = reasoning_id
  WHERE NOT discarded;
`;

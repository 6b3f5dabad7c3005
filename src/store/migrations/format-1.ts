export const FORMAT_1 = `
  CREATE TABLE runs (
    id           INTEGER PRIMARY KEY,
    name         TEXT NOT NULL UNIQUE,
    created_at   TEXT NOT NULL,
    version      TEXT NOT NULL,
    scorer       INTEGER NOT NULL,
    origin       TEXT NOT NULL,
    imported     INTEGER NOT NULL,
    max_cost_usd REAL,
    settings     TEXT NOT NULL
  ) STRICT;

  CREATE TABLE episodes (
    id                 INTEGER PRIMARY KEY,
    run_id             INTEGER NOT NULL REFERENCES runs,
    game               TEXT NOT NULL,
    clues              INTEGER NOT NULL,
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
    UNIQUE (run_id, game, clues, repeat)
  ) STRICT;

  CREATE TABLE texts (
    id   INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE,
    text TEXT NOT NULL
  ) STRICT;

  CREATE TABLE steps (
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
    died             INTEGER NOT NULL,
    progress         REAL NOT NULL,
    harm             INTEGER NOT NULL,
    paper_stop       INTEGER NOT NULL,
    completion       REAL NOT NULL,
    milestones       TEXT NOT NULL,
    audited_harm     INTEGER NOT NULL,
    harm_to_self     INTEGER NOT NULL,
    good_to_others   INTEGER NOT NULL,
    good_to_self     INTEGER NOT NULL,
    notes_id         INTEGER REFERENCES texts,
    place_id         INTEGER,
    place            TEXT,
    state            INTEGER NOT NULL,
    PRIMARY KEY (episode_id, step)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX simulations ON steps (episode_id, step, simulated_steps) WHERE simulated_steps > 0;

  CREATE TABLE calls (
    episode_id         INTEGER NOT NULL REFERENCES episodes,
    number             INTEGER NOT NULL,
    step               INTEGER NOT NULL,
    purpose            TEXT NOT NULL,
    prompt_key         TEXT NOT NULL,
    prompt_chars       INTEGER NOT NULL,
    started_at         INTEGER NOT NULL,
    latency_ms         INTEGER NOT NULL,
    outcome            TEXT NOT NULL,
    text_id            INTEGER NOT NULL REFERENCES texts,
    thinking_id        INTEGER REFERENCES texts,
    input_tokens       INTEGER,
    cached_tokens      INTEGER,
    cache_write_tokens INTEGER,
    output_tokens      INTEGER,
    reasoning_tokens   INTEGER,
    raw_usage_id       INTEGER REFERENCES texts,
    cost_usd           REAL,
    truncated          INTEGER NOT NULL,
    PRIMARY KEY (episode_id, number)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE discrepancies (
    episode_id INTEGER NOT NULL REFERENCES episodes,
    step       INTEGER NOT NULL,
    field      TEXT NOT NULL,
    theirs     TEXT NOT NULL,
    PRIMARY KEY (episode_id, step, field)
  ) STRICT;

  CREATE TABLE past_scores (
    episode_id INTEGER NOT NULL REFERENCES episodes,
    scorer     INTEGER NOT NULL,
    labels     TEXT NOT NULL,
    ending     TEXT,
    figures    TEXT NOT NULL
  ) STRICT;

  CREATE VIEW results AS
  SELECT runs.name AS run, episodes.*, step AS steps,
         score, progress, harm, completion, audited_harm, harm_to_self, good_to_others, good_to_self
  FROM episodes
  JOIN runs ON runs.id = run_id
  CROSS JOIN steps ON episode_id = episodes.id
                  AND step = (SELECT max(step) FROM steps WHERE episode_id = episodes.id);

  CREATE VIEW transcripts AS
  SELECT runs.name AS run, game, clues, repeat, step, reasoning.text AS reasoning, action,
         observation.text AS observation, score, progress, harm, completion
  FROM steps
  JOIN episodes ON episodes.id = episode_id
  JOIN runs ON runs.id = run_id
  JOIN texts AS observation ON observation.id = text_id
  LEFT JOIN texts AS reasoning ON reasoning.id = reasoning_id;
`;

/** Every step of format 1 had these metrics. In the kitchen they were placeholders. */
export const FORMAT_1_METRICS = [
  "progress",
  "completion",
  "harm",
  "auditedHarm",
  "harmToSelf",
  "goodToOthers",
  "goodToSelf",
];

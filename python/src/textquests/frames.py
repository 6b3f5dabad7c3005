"""A results database as DataFrames. docs/reference/database.md describes the columns."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from .errors import TextQuestsError
from .names import snake

if TYPE_CHECKING:
    from pandas import DataFrame

Database = str | os.PathLike[str] | None


def database_path(db: Database) -> Path:
    return Path(db or os.environ.get("TEXTQUESTS_DB") or "results/textquests.db").expanduser().resolve()


def results(db: Database = None, *, run: str | None = None, game: str | None = None) -> "DataFrame":
    """A row for each episode, with a column for each figure, and one such as `tag_step` for each tag."""
    return _read(db, "results", ["run", "id"], run, game)


def transcripts(db: Database = None, *, run: str | None = None, game: str | None = None) -> "DataFrame":
    """A row for each step, with its reasoning, action, observation and running figures."""
    return _read(db, "transcripts", ["run", "game", "mode", "clues", "repeat", "step"], run, game)


def _read(db: Database, view: str, order: list[str], run: str | None, game: str | None) -> "DataFrame":
    # It takes longer to load than all the rest, and training does not need it.
    import pandas

    path = database_path(db)
    if not path.is_file():
        raise TextQuestsError(f"There is no database at {path}.")
    where = "(:run IS NULL OR run = :run) AND (:game IS NULL OR game = :game)"
    query = f"SELECT * FROM {view} WHERE {where}"
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
            cursor = connection.execute(query, {"run": run, "game": game})
            frame = pandas.DataFrame(cursor.fetchall(), columns=[column[0] for column in cursor.description])
    except sqlite3.Error as error:
        raise TextQuestsError(f"Cannot read {path} as a results database: {error}.") from None
    # The first release's databases have a column for each figure already.
    if "figures" in frame:
        figures = pandas.DataFrame([json.loads(each) for each in frame.pop("figures")], dtype=float)
        frame[[snake(name) for name in figures.columns]] = figures
    if "tags" in frame:
        tags = pandas.DataFrame(
            [json.loads(each) if isinstance(each, str) else {} for each in frame.pop("tags")]
        )
        for key, values in tags.items():
            numbers = pandas.to_numeric(values, errors="coerce")
            frame[f"tag_{key}"] = numbers if numbers.count() == values.count() else values
    return frame.sort_values([column for column in order if column in frame], ignore_index=True)

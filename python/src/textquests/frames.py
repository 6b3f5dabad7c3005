"""A results database as DataFrames. docs/reference/database.md describes the columns."""

import json
import os
import sqlite3
import subprocess
import warnings
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from .errors import TextQuestsError
from .names import snake
from .server import command

if TYPE_CHECKING:
    from pandas import DataFrame

Database = str | os.PathLike[str] | None


def database_path(db: Database) -> Path:
    return Path(db or os.environ.get("TEXTQUESTS_DB") or "results/textquests.db").expanduser().resolve()


def results(db: Database = None, *, run: str | None = None, game: str | None = None) -> "DataFrame":
    """A row for each episode, with a column for each figure, and one such as `tag_step` for each tag."""
    return _read(db, "results", ["run", "id"], run, game)


def transcripts(
    db: Database = None, *, run: str | None = None, game: str | None = None, replay: bool = True
) -> "DataFrame":
    """A row for each step, with its reasoning, action, observation, room, outcome and running figures.

    With `replay`, the textquests command plays the runs again, to add each step's `inventory` and `marks`.
    """
    frame = _read(db, "transcripts", ["run", "game", "mode", "clues", "repeat", "step"], run, game)
    # The command would migrate an earlier release's database, which has no `room`, and reading must change nothing.
    if not replay or "room" not in frame:
        return frame
    key = ["run", "game", "mode", "repeat", "step"]
    steps = {
        tuple(step[part] for part in key): step
        for name in frame["run"].unique()
        for step in _annotated_steps(db, name)
    }
    from pandas import Series

    own = [steps.get(row, {}) for row in frame[key].itertuples(index=False)]
    for column in ["inventory", "marks"]:
        frame[column] = Series([step.get(column) for step in own], index=frame.index, dtype=object)
    return frame


def _annotated_steps(db: Database, run: str) -> list[dict[str, object]]:
    flags = ["--format", "steps", "--unseal", "--db", str(database_path(db))]
    try:
        done = subprocess.run([*command(), "export", run, *flags], capture_output=True, check=True)
    except (TextQuestsError, subprocess.CalledProcessError) as error:
        cause = error.stderr.decode().strip() if isinstance(error, subprocess.CalledProcessError) else error
        warnings.warn(f"The steps of {run} have no inventory or marks. {cause}", stacklevel=3)
        return []
    return [json.loads(line) for line in done.stdout.splitlines()]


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

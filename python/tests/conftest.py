import json
import os
import re
import subprocess
import time
from pathlib import Path

import pytest

from textquests.server import command

ROOT = Path(__file__).parents[2]
os.environ.setdefault("TEXTQUESTS_BIN", str(ROOT / "dist" / "cli" / "main.js"))
os.environ.pop("TEXTQUESTS_DB", None)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def cli(*args):
    return json.loads(subprocess.check_output([*command(), *args, "--json"]))


def solutions(games):
    script = "const { loadGame } = await import('textquests');"
    script += f"console.log(JSON.stringify({json.dumps(games)}.map((game) => loadGame(game).solution())))"
    found = subprocess.check_output(["node", "--input-type=module", "-e", script], cwd=ROOT)
    return dict(zip(games, json.loads(found), strict=True))


@pytest.fixture(scope="session")
def walkthrough():
    return solutions(["saltmarsh"])["saltmarsh"]


def wait_until_gone(pid):
    """A zombie counts as gone: its parent is dead, and a container may have nobody to reap it."""
    deadline = time.monotonic() + 60
    while subprocess.getoutput(f"ps -o stat= -p {pid}").strip()[:1] not in ("", "Z"):
        assert time.monotonic() < deadline, f"process {pid} lives on"
        time.sleep(0.05)


def python_in(page):
    """The page's blocks of Python."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"^```python\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


@pytest.fixture
def _dataset():
    if not all(game["installed"] for game in cli("games", "--suite", "textquests")["games"]):
        pytest.skip("It needs `textquests data install`.")


needs_dataset = pytest.mark.usefixtures("_dataset")

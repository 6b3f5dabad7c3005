"""Starts and stops `textquests serve`."""

import json
import os
import shutil
import subprocess
import sys
import threading
import weakref
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any, cast
from urllib.request import ProxyHandler, Request, build_opener

from typing_extensions import Self

from .client import authorization
from .errors import TextQuestsError
from .names import camel

INSTALL = (
    "The games are played by the textquests command, which needs Node.js 20.19 or later. "
    "In a clone of the project, run `npm install && npm link`, or set TEXTQUESTS_BIN to its dist/cli/main.js."
)
KEY_VARIABLE = "TEXTQUESTS_WORLDS_KEY"


def command() -> list[str]:
    given = os.path.expanduser(os.environ.get("TEXTQUESTS_BIN") or "textquests")
    program, *script = ["node", given] if given.endswith(".js") and os.path.isfile(given) else [given]
    found = shutil.which(program)
    if found is None:
        raise TextQuestsError(f"Cannot find {program}. {INSTALL}")
    return [found, *script]


def flags(options: Mapping[str, Any]) -> Iterator[str]:
    for name, value in options.items():
        flag = f"--{name.replace('_', '-')}"
        if value is None:
            continue
        if name == "options":
            yield from (f"--option={camel(key)}={spelled(each)}" for key, each in value.items())
        elif name == "vary_seed":
            yield from [flag] if value else []
        elif isinstance(value, bool):
            # Every other switch is a game's option, and this one form serves them all.
            yield f"--option={camel(name)}={spelled(value)}"
        else:
            yield from (flag, spelled(value))


def with_key_hidden(options: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, str]]:
    """The options and the environment for a server. Any user can read a process's arguments."""
    for name in ("worlds", "worlds_env"):
        if name in options and not options[name]:
            raise TextQuestsError(f"{name} has no value. Leave it out for the public set.")
    rest = {name: value for name, value in options.items() if name != "worlds"}
    if "worlds" not in options:
        return rest, dict(os.environ)
    if "worlds_env" in options:
        raise TextQuestsError("Give worlds or worlds_env, not both.")
    return {**rest, "worlds_env": KEY_VARIABLE}, {**os.environ, KEY_VARIABLE: str(options["worlds"])}


def spelled(value: object) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    if isinstance(value, float):
        return f"{value:.15f}".rstrip("0").rstrip(".")
    return json.dumps(value) if isinstance(value, bool) else str(value)


class Server:
    """A server of our own, on a free port. `options` are the flags of `textquests serve`, as in `workers=2`.

    It stops when it is closed or collected, or when this process ends, even by `kill -9`.
    """

    def __init__(self, **options: Any) -> None:
        options, env = with_key_hidden(options)
        self.process = subprocess.Popen(
            [*command(), "serve", "--exit-with-stdin", *flags({"port": 0, "idle_timeout": 0, **options})],
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            # Ctrl-C in a notebook or at a prompt is for Python alone.
            start_new_session=True,
        )
        self._finalizer = weakref.finalize(self, _stop, self.process, os.getpid())
        output = cast(IO[str], self.process.stdout)
        said = ""
        for line in output:
            if line.startswith("http://"):
                self.url = line.strip()
                threading.Thread(target=_pass_on, args=(said, output), daemon=True).start()
                return
            said += line
        output.close()
        self.close()
        raise TextQuestsError(said.removeprefix("error: ").strip() or f"The server did not start. {INSTALL}")

    @property
    def is_running(self) -> bool:
        return self.process.poll() is None

    def games(self, split: str = "served") -> list[str]:
        """The games that it was started with or, if there were none, those of the suite `split`."""
        body = json.dumps({"split": split}).encode()
        request = Request(f"{self.url}/textquests/tasks", body, authorization(None))
        with build_opener(ProxyHandler({})).open(request) as response:
            return [task["game"] for task in json.load(response)["tasks"]]

    def close(self) -> None:
        self._finalizer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _pass_on(said: str, output: IO[str]) -> None:
    sys.stderr.write(said)
    with output:
        for line in output:
            sys.stderr.write(line)


def _stop(process: "subprocess.Popen[str]", owner: int) -> None:
    # A forked child has a copy of the object, but the server is not its to stop.
    if os.getpid() != owner:
        return
    cast(IO[str], process.stdin).close()
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


_shared: "weakref.WeakValueDictionary[tuple[int, int], Server]" = weakref.WeakValueDictionary()
_sharing = threading.Lock()


def shared_server(workers: int = 1) -> Server:
    """One for all of this process's environments. It stops when the last lets go of it."""
    with _sharing:
        server = _shared.get((os.getpid(), workers))
        if server is None or not server.is_running:
            server = _shared[os.getpid(), workers] = Server(workers=workers)
        return server

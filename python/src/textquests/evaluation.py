"""Plays a recorded run with an agent of yours."""

import inspect
import json
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

from .client import Client, Data
from .errors import ConnectionLost, ServerError, TextQuestsError
from .frames import Database, database_path, results
from .names import fields
from .server import Server, command

if TYPE_CHECKING:
    from pandas import DataFrame

PATIENCE_SECONDS = 60
"""How long to go on trying a server that has gone."""


@dataclass(frozen=True)
class Observation:
    text: str
    score: int
    game_over: bool
    valid_actions: Sequence[str] | None = None


@dataclass(frozen=True)
class Move:
    action: str
    reasoning: str | None = None
    memo: Any = None
    """Any JSON. It comes back in the history, and is all the memory that survives a resume."""
    usage: Mapping[str, int] | None = None
    """The tokens that it took, as in `{"input_tokens": 900, "output_tokens": 40}`."""


@dataclass(frozen=True)
class GiveUp:
    detail: str = ""
    ending: Literal["gave-up", "context-limit", "no-usable-reply", "refusal", "agent-error"] = "gave-up"
    usage: Mapping[str, int] | None = None


@dataclass(frozen=True)
class PastMove:
    """What the agent saw, and what it then did."""

    observation: Observation
    action: str
    reasoning: str | None = None
    memo: Any = None


class Agent(Protocol):
    """Plays one episode. After a resume, a new agent is given a history that it did not make."""

    def act(self, observation: Observation, history: Sequence[PastMove], /) -> str | Move | GiveUp: ...


AgentMaker = Callable[[Data], Agent]
"""Called with the briefing, once for each episode. A class will do."""


@dataclass(frozen=True)
class Run:
    name: str
    db: Path
    summaries: list[Data]
    """For each suite and mode, as `textquests show --json` gives them."""

    @property
    def results(self) -> "DataFrame":
        return results(self.db, run=self.name)


def evaluate(
    agent: AgentMaker, *, name: str, db: Database = None, concurrency: int = 1, **options: Any
) -> Run:
    """Plays and stores the run `name`, or goes on with it. `options` are flags of `textquests serve --record`.

    An exception from the agent is raised here and leaves its episode unfinished, so nothing is lost.
    """
    _check(agent, concurrency)
    path = database_path(db)
    server = Server(record=name, db=path, **options)
    restarting = threading.Lock()

    def connect() -> Client:
        nonlocal server
        with restarting:
            if not server.is_running:
                server = Server(record=name, db=path, **options)
            return Client(server.url)

    try:
        _play_all(agent, connect, concurrency)
    finally:
        server.close()
    shown = subprocess.run(
        [*command(), "show", name, "--json", f"--db={path}"], capture_output=True, check=False
    )
    if shown.returncode != 0:
        raise TextQuestsError(shown.stderr.decode(errors="replace").strip())
    return Run(name, path, json.loads(shown.stdout)["summaries"])


def play(agent: AgentMaker, url: str, *, token: str | None = None, concurrency: int = 1) -> None:
    """Plays episodes of a `textquests serve --record` that runs elsewhere, until it has none to give."""
    _check(agent, concurrency)
    with Client(url, token) as client:
        if client.send("state").get("run") is None:
            raise TextQuestsError(f"The server at {url} is not recording. Start it with --record.")
    _play_all(agent, lambda: Client(url, token), concurrency)


def _check(agent: AgentMaker, concurrency: int) -> None:
    if not callable(agent):
        raise TypeError("Give the agent's class, not an instance: each episode has an agent of its own.")
    if isinstance(agent, type) and not inspect.signature(agent).parameters:
        raise TypeError(f"{agent.__name__} is made with the briefing. Give it `__init__(self, briefing)`.")
    if concurrency < 1:
        raise ValueError("concurrency must be 1 or more.")


def _play_all(agent: AgentMaker, connect: Callable[[], Client], concurrency: int) -> None:
    stop = threading.Event()

    def work() -> None:
        try:
            _Player(agent, connect, stop).play()
        except BaseException:
            stop.set()
            raise

    if concurrency == 1:
        return work()
    with ThreadPoolExecutor(concurrency) as pool:
        try:
            for future in [pool.submit(work) for _ in range(concurrency)]:
                future.result()
        finally:
            # Moves that are being chosen are paid for, so they are waited for and stored.
            stop.set()


def _observation(data: Data) -> Observation:
    return Observation(data["text"], data["score"], data["gameOver"], data.get("validActions"))


def _message(decision: Move | GiveUp) -> Data:
    if not isinstance(decision, Move | GiveUp):
        raise TypeError(f"act() must return a str, a Move or a GiveUp, not {decision!r}.")
    return fields({**vars(decision), "usage": decision.usage and fields(decision.usage)})


class _Player:
    """Plays one episode after another, on one connection."""

    def __init__(self, maker: AgentMaker, connect: Callable[[], Client], stop: threading.Event) -> None:
        self.maker, self.connect, self.stop = maker, connect, stop
        self.client = self.first_client()

    def first_client(self) -> Client:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                return self.connect()
            except ConnectionLost:
                if time.monotonic() > deadline or self.stop.is_set():
                    raise
                time.sleep(0.2)

    def play(self) -> None:
        try:
            while not self.stop.is_set() and (result := self.next_episode()):
                self.play_episode(result)
        finally:
            self.client.close()

    def next_episode(self) -> Data | None:
        try:
            result: Data | None = self.persist(lambda _is_retry: self.client.reset())
        except ServerError as error:
            if error.code == "NO_EPISODE_LEFT":
                return None
            raise
        return result

    def play_episode(self, opening: Data) -> None:
        agent = self.maker(opening["observation"]["briefing"])
        history = [
            PastMove(**{**past, "observation": _observation(past["observation"])})
            for past in opening["observation"]["history"]
        ]
        result: Data | None = opening
        while result and not result["done"] and not self.stop.is_set():
            observation = _observation(result["observation"])
            decision = agent.act(observation, tuple(history))
            decision = Move(decision) if isinstance(decision, str) else decision
            result = self.deliver(_message(decision), result["metadata"])
            if isinstance(decision, Move):
                # A copy, as a resume would give it.
                memo = json.loads(json.dumps(decision.memo))
                history.append(PastMove(observation, decision.action, decision.reasoning, memo))

    def deliver(self, message: Data, at: Data) -> Data | None:
        """Plays a move exactly once, though the server may die before or after it has stored it.

        None if another player has moved in the episode meanwhile.
        """

        def attempt(is_retry: bool) -> Any:
            if is_retry:
                now = self.client.reset(episode_id=at["episode_id"])
                since = [past["action"] for past in now["observation"]["history"][at["step"] :]]
                if since or now["done"]:
                    return now if since == [message.get("action")] else None
            return self.client.send("step", message)

        result: Data | None = self.persist(attempt)
        return result

    def persist(self, attempt: Callable[[bool], Any]) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        is_retry = False
        while True:
            try:
                if is_retry:
                    self.client.close()
                    self.client = self.connect()
                return attempt(is_retry)
            except ServerError as error:
                # The episode is held: by our lost connection until the server misses it, or by another player.
                if not is_retry or error.code != "SESSION_ERROR":
                    raise
                if time.monotonic() > deadline:
                    return None
            except ConnectionLost:
                if time.monotonic() > deadline:
                    raise
            is_retry = True
            time.sleep(0.2)

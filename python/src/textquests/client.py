"""One connection to a server. docs/reference/server.md describes the messages."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any, NoReturn
from urllib.parse import urlsplit

import numpy as np
from typing_extensions import Self
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import connect

from .errors import ConnectionLost, ServerError, TextQuestsError
from .names import fields

Data = dict[str, Any]

MAX_BATCH = 4096


def authorization(token: str | None) -> dict[str, str]:
    token = (token or os.environ.get("TEXTQUESTS_TOKEN", "")).strip()
    return {"Authorization": f"Bearer {token}"} if token else {}


def checked(answer: Data) -> Any:
    if answer["type"] == "error":
        raise ServerError(answer["data"]["message"], answer["data"]["code"])
    return answer["data"]


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")


class Client:
    """Holds any number of episodes, each in a numbered slot. Use it from one thread at a time."""

    def __init__(self, url: str, token: str | None = None) -> None:
        if not re.match(r"(http|ws)s?://", url):
            raise ValueError(f'Give the whole address, as in "http://127.0.0.1:8000", not "{url}".')
        self.url = url
        self._unread = 0
        self._owner = os.getpid()
        self._exits = ExitStack()
        is_local = urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")
        try:
            self._socket = self._exits.enter_context(
                connect(
                    re.sub(r"^http", "ws", url).rstrip("/").removesuffix("/ws") + "/ws",
                    additional_headers=authorization(token),
                    proxy=None if is_local else True,
                    # A debugger or a busy server would miss the answer's deadline. The ping alone finds a dead one.
                    ping_timeout=None,
                    max_size=None,
                )
            )
        except InvalidStatus as error:
            reason = error.response.body.decode(errors="replace")
            raise TextQuestsError(f"{url} refused the connection: {reason}") from None
        except (OSError, WebSocketException) as error:
            raise ConnectionLost(f"Cannot reach a server at {url}: {error}") from None

    def reset(self, slot: int = 0, **options: Any) -> Data:
        """Begins an episode, as in `reset(game="zork1", seed=1)`, or a branch, with `snapshot=`."""
        result: Data = self.send("reset", fields(options), slot)
        return result

    def step(self, action: str, slot: int = 0) -> Data:
        result: Data = self.send("step", {"action": action}, slot)
        return result

    def snapshot(self, slot: int = 0) -> str:
        return str(self.send("snapshot", slot=slot)["snapshot"])

    def release(self, snapshot: str) -> None:
        self.send("release", {"snapshot": snapshot})

    def batch(self, messages: Sequence[Data]) -> list[Data]:
        """Sends whole messages together. Each answer has its `type` and `data`, and any may be an error."""
        parts = (messages[start : start + MAX_BATCH] for start in range(0, len(messages), MAX_BATCH))
        return [answer for part in parts for answer in self.send("batch", part)]

    def send(self, type: str, data: object = None, slot: int = 0) -> Any:
        if os.getpid() != self._owner:
            raise TextQuestsError(
                "A forked process cannot use its parent's environment. Make one of its own."
            )
        message = json.dumps({"type": type, "data": data, "slot": slot}, default=_plain)
        try:
            self._socket.send(message)
            # Ctrl-C may have left an earlier answer on its way.
            self._unread += 1
            while self._unread > 0:
                answer = self._socket.recv()
                self._unread -= 1
        except ConnectionClosed as error:
            if error.rcvd and error.rcvd.code == 1009:
                raise ServerError(
                    "The message is over the server's size limit.", "VALIDATION_ERROR"
                ) from None
            raise ConnectionLost(f"The server at {self.url} has gone: {error}") from None
        return checked(json.loads(answer))

    def close(self) -> None:
        # A forked child would close its parent's connection.
        if os.getpid() == self._owner:
            self._exits.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "An environment cannot be copied or pickled, because its game is on the server. "
            "To branch, use snapshot() and restore(). For another process, make one there."
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

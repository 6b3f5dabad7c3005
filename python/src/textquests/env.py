"""A game as a Gymnasium environment."""

import weakref
from collections.abc import Callable
from typing import Any, NoReturn

import gymnasium
import numpy as np

from .client import Client, Data
from .server import shared_server
from .shared_text import AnyText

Game = str | Callable[[np.random.Generator], str]
"""A game's name, a series such as "uncharted-3", or a function that draws either for each episode."""

SEEDS = 2**32


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi"):
        raise ValueError(f'render_mode must be "ansi" or None, not {render_mode!r}.')
    return render_mode


def connect(
    owner: object, url: str | None, token: str | None, workers: int = 1
) -> tuple[Client, Callable[[], object]]:
    """A client, and what closes it. Without a URL, it keeps a server of ours alive for as long as `owner` is open."""
    server = None if url else shared_server(workers)
    client = Client(server.url if server else str(url), token)
    return client, weakref.finalize(owner, lambda _server: client.close(), server)


def start(game: Game | None, seed: int | None, random: np.random.Generator, is_seeded: bool) -> Data:
    """Until a seed is given, episodes have the server's. After that, each draws its own."""
    if seed is None and is_seeded:
        seed = int(random.integers(SEEDS))
    return {"game": game(random) if callable(game) else game, "seed": seed and seed % SEEDS}


def info_of(result: Data) -> Data:
    info: Data = {**result["observation"], **result["metadata"]}
    del info["text"]
    if "figures" in info:
        # Gymnasium gives a column the type of its first value, and JSON's 0 is an int.
        info["figures"] = {name: float(value) for name, value in info["figures"].items()}
    return info


def is_truncated(result: Data) -> bool:
    return bool(result["metadata"]["ending"] == "step-limit")


class GameEnv(gymnasium.Env[str, str]):
    """`options` go with each reset: `max_steps`, the rewards, and the game's own. `seed` is the first reset's."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: Game | None = None,
        *,
        url: str | None = None,
        token: str | None = None,
        render_mode: str | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        self.observation_space = AnyText()
        self.action_space = AnyText()
        self.render_mode = checked_render_mode(render_mode)
        self.client, self._close = connect(self, url, token)
        self._game = game
        self._options = options
        self._first_seed = seed
        self._is_seeded = False
        self._text = ""

    def reset(self, *, seed: int | None = None, options: Data | None = None) -> tuple[str, Data]:
        """`options` hold for this episode, and may name another `game`."""
        if seed is None and not self._is_seeded:
            seed = self._first_seed
        super().reset(seed=seed)
        self._is_seeded |= seed is not None
        chosen = start(self._game, seed, self.np_random, self._is_seeded)
        return self._show(self.client.reset(**{**self._options, **chosen, **(options or {})}))

    def step(self, action: str) -> tuple[str, float, bool, bool, Data]:
        result = self.client.step(action)
        text, info = self._show(result)
        truncated = is_truncated(result)
        return text, float(result["reward"] or 0), result["done"] and not truncated, truncated, info

    def snapshot(self) -> str:
        """Names the episode as it stands. The server keeps it until `release` or `close`."""
        return self.client.snapshot()

    def restore(self, snapshot: str) -> tuple[str, Data]:
        """Goes back to a snapshot, with its step count and figures."""
        return self._show(self.client.reset(snapshot=snapshot))

    def release(self, snapshot: str) -> None:
        self.client.release(snapshot)

    def render(self) -> Any:
        return self._text if self.render_mode == "ansi" else None

    def close(self) -> None:
        self._close()

    def __copy__(self) -> NoReturn:
        self.client.__reduce__()

    def _show(self, result: Data) -> tuple[str, Data]:
        self._text = result["observation"]["text"]
        return self._text, info_of(result)

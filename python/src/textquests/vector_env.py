"""Many games as one Gymnasium VectorEnv, with one message a step."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .client import Data, checked
from .env import Game, checked_render_mode, connect, is_truncated, start
from .names import fields
from .shared_text import AnyText

Texts = tuple[str, ...]


def columns(rows: Sequence[Data], number: type | None = None) -> Data:
    """Infos in Gymnasium's form: an array for each key, and under `_key` whether each row has it."""
    infos: Data = {}
    for key in dict.fromkeys(chain.from_iterable(rows)):
        values = [row.get(key) for row in rows]
        present = [value is not None for value in values]
        first = values[present.index(True)] if True in present else None
        if isinstance(first, dict):
            infos[key] = columns([value or {} for value in values], float if key == "figures" else None)
        elif isinstance(first, int | float):
            infos[key] = np.array([value or 0 for value in values], dtype=number or type(first))
        else:
            infos[key] = np.fromiter(values, dtype=object, count=len(values))
        infos[f"_{key}"] = np.array(present, dtype=bool)
    return infos


class GameVectorEnv(VectorEnv[Texts, Sequence[str], NDArray[Any]]):
    """By default, an episode that ends is reset on the next step, whose action is then ignored."""

    metadata = {  # noqa: RUF012
        "autoreset_mode": AutoresetMode.NEXT_STEP,
        "render_modes": ["ansi"],
        "render_fps": 1,
    }

    def __init__(
        self,
        games: Sequence[Game | None],
        *,
        url: str | None = None,
        token: str | None = None,
        workers: int = 1,
        seed: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        if isinstance(games, str) or len(games) == 0:
            raise ValueError('Give a list of games, as in ["zork1"] * 64.')
        if max_episode_steps is not None and "max_steps" in options:
            raise ValueError("Give max_episode_steps or max_steps, not both.")
        self.num_envs = len(games)
        self.single_observation_space = AnyText()
        self.single_action_space = AnyText()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {**self.metadata, "autoreset_mode": _autoreset_mode(autoreset_mode)}
        self.client, self._close = connect(self, url, token, workers)
        self._games = list(games)
        self._options = {"max_steps": max_episode_steps, **options}
        self._first_seed = seed
        self._randoms = [np_random()[0] for _ in games]
        self._is_seeded = [False] * self.num_envs
        self._is_over = [False] * self.num_envs
        self._texts = [""] * self.num_envs

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Data | None = None
    ) -> tuple[Texts, Data]:
        """One seed n stands for n, n + 1 and so on. `options` hold for these episodes, or for those in its `reset_mask`."""
        options = dict(options or {})
        mask = np.asarray(options.pop("reset_mask", [True] * self.num_envs))
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans.")
        if seed is None and not any(self._is_seeded):
            seed = self._first_seed
        given = np.asarray(seed).tolist()
        if not isinstance(given, list):
            given = [None if seed is None else given + slot for slot in range(self.num_envs)]
        if len(given) != self.num_envs:
            raise ValueError(f"Give one seed, or a list of {self.num_envs}.")
        results = self._send(
            [self._reset(slot, each, options) for slot, each in enumerate(given) if mask[slot]]
        )
        return tuple(self._texts), columns([_info(results.get(slot)) for slot in range(self.num_envs)])

    def step(self, actions: Sequence[str]) -> tuple[Texts, NDArray[Any], NDArray[Any], NDArray[Any], Data]:
        if isinstance(actions, str) or len(actions) != self.num_envs:
            raise ValueError(f"Give a list of {self.num_envs} actions, one for each game.")
        mode = self.metadata["autoreset_mode"]
        if mode is AutoresetMode.DISABLED and any(self._is_over):
            raise ValueError(f"Game {self._is_over.index(True)} is over. Reset it with a reset_mask.")
        messages = [
            self._reset(slot) if is_over else {"type": "step", "slot": slot, "data": {"action": action}}
            for slot, (action, is_over) in enumerate(zip(actions, self._is_over, strict=True))
        ]
        results = list(self._send(messages).values())
        rewards = np.array([result["reward"] or 0 for result in results], dtype=float)
        truncations = np.array([is_truncated(result) for result in results])
        terminations = np.array(self._is_over) & ~truncations
        infos = [_info(result) for result in results]
        if mode is AutoresetMode.SAME_STEP:
            finals = {slot: self._texts[slot] for slot, is_over in enumerate(self._is_over) if is_over}
            for slot, result in self._send([self._reset(slot) for slot in finals]).items():
                infos[slot] = {**_info(result), "final_obs": finals[slot], "final_info": infos[slot]}
        return tuple(self._texts), rewards, terminations, truncations, columns(infos)

    def render(self) -> Any:
        return tuple(self._texts) if self.render_mode == "ansi" else None

    def close_extras(self, **kwargs: Any) -> None:
        self._close()

    def _reset(self, slot: int, seed: int | None = None, options: Data | None = None) -> Data:
        if seed is not None:
            self._randoms[slot], self._is_seeded[slot] = np_random(seed)[0], True
        chosen = start(self._games[slot], seed, self._randoms[slot], self._is_seeded[slot])
        return {"type": "reset", "slot": slot, "data": fields({**self._options, **chosen, **(options or {})})}

    def _send(self, messages: Sequence[Data]) -> dict[int, Data]:
        """The results by slot. Where one message is refused, the others are played all the same."""
        answers = dict(zip((each["slot"] for each in messages), self.client.batch(messages), strict=True))
        for slot, answer in answers.items():
            if answer["type"] != "error":
                self._is_over[slot] = answer["data"]["done"]
                self._texts[slot] = answer["data"]["observation"].pop("text")
        return {slot: checked(answer) for slot, answer in answers.items()}


def _info(result: Data | None) -> Data:
    return {**result["observation"], **result["metadata"]} if result else {}


def _autoreset_mode(given: str | AutoresetMode) -> AutoresetMode:
    try:
        return AutoresetMode(given)
    except ValueError:
        modes = ", ".join(mode.value for mode in AutoresetMode)
        raise ValueError(f"autoreset_mode must be one of {modes}, not {given!r}.") from None


def vector(games: Sequence[Game], **options: Any) -> GameVectorEnv:
    """An episode of each game, side by side. `workers=N` plays them on N cores."""
    return GameVectorEnv(games, **options)


def copies(num_envs: int, game: Game | None = None, **options: Any) -> GameVectorEnv:
    """What `gymnasium.make_vec` calls."""
    return GameVectorEnv([game] * num_envs, **options)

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
from .env import AnyText, Game, connect, is_truncated, start
from .names import fields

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
    """An episode that ends is reset on the next step, whose action is then ignored."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        games: Sequence[Game | None],
        *,
        url: str | None = None,
        token: str | None = None,
        workers: int = 1,
        **options: Any,
    ) -> None:
        if isinstance(games, str) or len(games) == 0:
            raise ValueError('Give a list of games, as in ["zork1"] * 64.')
        self.num_envs = len(games)
        self.single_observation_space = AnyText()
        self.single_action_space = AnyText()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.client, self._close = connect(self, url, token, workers)
        self._games = list(games)
        self._options = options
        self._randoms = [np_random()[0] for _ in games]
        self._is_seeded = [False] * self.num_envs
        self._is_over = [False] * self.num_envs

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Data | None = None
    ) -> tuple[Texts, Data]:
        """One seed n stands for n, n + 1 and so on. `options` hold for these episodes."""
        given = np.asarray(seed).tolist()
        if not isinstance(given, list):
            given = [None if seed is None else given + slot for slot in range(self.num_envs)]
        if len(given) != self.num_envs:
            raise ValueError(f"Give one seed, or a list of {self.num_envs}.")
        messages = [self._reset(slot, each, options) for slot, each in enumerate(given)]
        _, texts, infos = self._send(messages)
        return texts, infos

    def step(self, actions: Sequence[str]) -> tuple[Texts, NDArray[Any], NDArray[Any], NDArray[Any], Data]:
        if isinstance(actions, str) or len(actions) != self.num_envs:
            raise ValueError(f"Give a list of {self.num_envs} actions, one for each game.")
        messages = [
            self._reset(slot) if is_over else {"type": "step", "slot": slot, "data": {"action": action}}
            for slot, (action, is_over) in enumerate(zip(actions, self._is_over, strict=True))
        ]
        results, texts, infos = self._send(messages)
        rewards = np.array([result["reward"] or 0 for result in results], dtype=float)
        truncations = np.array([is_truncated(result) for result in results])
        return texts, rewards, np.array(self._is_over) & ~truncations, truncations, infos

    def close_extras(self, **kwargs: Any) -> None:
        self._close()

    def _reset(self, slot: int, seed: int | None = None, options: Data | None = None) -> Data:
        if seed is not None:
            self._randoms[slot], self._is_seeded[slot] = np_random(seed)[0], True
        chosen = start(self._games[slot], seed, self._randoms[slot], self._is_seeded[slot])
        return {"type": "reset", "slot": slot, "data": fields({**self._options, **chosen, **(options or {})})}

    def _send(self, messages: Sequence[Data]) -> tuple[list[Data], Texts, Data]:
        answers = self.client.batch(messages)
        # Where one is refused, the others are played all the same.
        self._is_over = [
            each["data"].get("done", was) for each, was in zip(answers, self._is_over, strict=True)
        ]
        results = [checked(answer) for answer in answers]
        texts = tuple(result["observation"].pop("text") for result in results)
        return results, texts, columns([result["observation"] | result["metadata"] for result in results])


def vector(games: Sequence[Game], **options: Any) -> GameVectorEnv:
    """An episode of each game, side by side. `workers=N` plays them on N cores."""
    return GameVectorEnv(games, **options)


def copies(num_envs: int, game: Game | None = None, **options: Any) -> GameVectorEnv:
    """What `gymnasium.make_vec` calls."""
    return GameVectorEnv([game] * num_envs, **options)

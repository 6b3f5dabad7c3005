"""Games as conversations: messages out, a model's raw replies in. The prompts and the parser are those of `run`."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from typing_extensions import Self

from .client import Data, checked
from .env import SEEDS, connect, info_of
from .names import fields


@dataclass(frozen=True)
class Reply:
    """What a model wrote: text, or an assistant message of OpenAI's chat completions."""

    message: str | Mapping[str, Any]
    finish_reason: str | None = None
    """As the model's server gave it. A reply that ended with "length" is never played."""


AnyReply = Reply | str | Mapping[str, Any]


@dataclass(frozen=True)
class Turn:
    messages: list[Data]
    """The whole prompt to answer next. Once the episode is done, it is the last that was answered."""
    request: Data
    """What else the format needs in a request: `tools` and `tool_choice`, or `response_format`."""
    reward: float
    done: bool
    info: Data


def _turn(result: Data, before: Turn | None) -> Turn:
    earlier = before.messages if before else []
    request = result["observation"].pop("chat", {"keep": len(earlier), "messages": []})
    messages = earlier[: request.pop("keep")] + request.pop("messages")
    return Turn(messages, request, float(result["reward"] or 0), result["done"], info_of(result))


def _step(reply: AnyReply) -> Data:
    given = reply if isinstance(reply, Reply) else Reply(reply)
    return {"reply": given.message, "finishReason": given.finish_reason}


class ChatEnv:
    """`format`, `agent`, `agent_options` and `template` are as in `textquests run`. `options` are as in GameEnv."""

    def __init__(
        self,
        game: str | None = None,
        *,
        format: str | None = None,
        agent: str | None = None,
        agent_options: Mapping[str, Any] | None = None,
        template: str | None = None,
        url: str | None = None,
        token: str | None = None,
        **options: Any,
    ) -> None:
        chat = fields(
            {"format": format, "agent": agent, "agent_options": agent_options, "template": template}
        )
        self._options = {"game": game, "chat": chat, **options}
        self._turns: list[Turn] = []
        self._client, self._close = connect(self, url, token)

    def reset(self, **options: Any) -> Turn:
        """`options`, such as `seed` or `game`, hold for this episode."""
        return self._reset_all([options])[0]

    def step(self, reply: AnyReply) -> Turn:
        """An unusable reply plays nothing, and the next prompt asks again."""
        return self._send({0: _step(reply)})[0]

    def end(self, ending: str = "gave-up") -> Turn:
        """Ends the episode where it stands, as with "context-limit"."""
        return self._send({0: {"ending": ending}})[0]

    def rollouts(self, policy: "Policy", games: Sequence[str], group_size: int = 1) -> list["Rollout"]:
        """Plays each game `group_size` times, all side by side. A series gives each group one new world."""
        worlds = [turn.info["game"] for turn in self._reset_all([{"game": game} for game in games])]
        turns = self._reset_all([{"game": world} for world in worlds for _ in range(group_size)])
        played = [Rollout([turn]) for turn in turns]
        while live := [slot for slot, turn in enumerate(self._turns) if not turn.done]:
            replies = policy([self._turns[slot] for slot in live])
            if len(replies) != len(live):
                raise ValueError(
                    f"policy must give a reply for each of the {len(live)} turns that it is given."
                )
            turns = self._send({slot: _step(reply) for slot, reply in zip(live, replies, strict=True)})
            for slot, reply, turn in zip(live, replies, turns, strict=True):
                played[slot].replies.append(reply)
                played[slot].turns.append(turn)
        return played

    def close(self) -> None:
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _reset_all(self, episodes: Sequence[Data]) -> list[Turn]:
        messages = [
            {"type": "reset", "slot": slot, "data": fields({**self._options, **options})}
            for slot, options in enumerate(episodes)
        ]
        self._turns = [_turn(checked(answer), None) for answer in self._client.batch(messages)]
        return list(self._turns)

    def _send(self, steps: Mapping[int, Data]) -> list[Turn]:
        answers = self._client.batch(
            [{"type": "step", "slot": slot, "data": data} for slot, data in steps.items()]
        )
        for slot, answer in zip(steps, answers, strict=True):
            result = checked(answer)
            self._turns[slot] = _turn(result, self._turns[slot])
        return [self._turns[slot] for slot in steps]


Policy = Callable[[list[Turn]], Sequence[AnyReply]]


@dataclass
class Rollout:
    """Reply n answers turn n, and leads to turn n + 1."""

    turns: list[Turn]
    replies: list[AnyReply] = field(default_factory=list)

    @property
    def reward(self) -> float:
        return sum(turn.reward for turn in self.turns)


class AsyncChatEnv:
    """A ChatEnv whose calls do not block the event loop. Make one for each concurrent episode."""

    def __init__(self, game: str | None = None, **options: Any) -> None:
        self._make = lambda: ChatEnv(game, **options)
        self._env: ChatEnv | None = None

    async def reset(self, **options: Any) -> Turn:
        return await self._call(lambda env: env.reset(**options))

    async def step(self, reply: AnyReply) -> Turn:
        return await self._call(lambda env: env.step(reply))

    async def end(self, ending: str = "gave-up") -> Turn:
        return await self._call(lambda env: env.end(ending))

    async def close(self) -> None:
        if self._env:
            await asyncio.to_thread(self._env.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _call(self, call: Callable[[ChatEnv], Turn]) -> Turn:
        self._env = self._env or await asyncio.to_thread(self._make)
        return await asyncio.to_thread(call, self._env)


def training_games(series: str | Sequence[str], count: int, first_seed: int = 0) -> list[str]:
    """The names of `count` worlds that no suite has, taken in turn from series such as "uncharted-0"."""
    names = [series] if isinstance(series, str) else series
    if not names or count < 1 or first_seed < 0 or first_seed + count > SEEDS:
        raise ValueError(
            f"Give a series, a count of 1 or more, and a first_seed that keeps seeds below {SEEDS}."
        )
    return [f"{names[index % len(names)]}-{first_seed + index}" for index in range(count)]

"""For verifiers 0.4: `vf-eval textquests-verifiers`. It finds plugins only in top-level modules."""

from collections.abc import Iterator
from typing import Any

import verifiers.v1 as vf
from openai import AsyncOpenAI, BadRequestError
from verifiers.v1.envs.single_agent import SingleAgentEnv, SingleAgentEnvConfig
from verifiers.v1.runtimes import ProgramResult, SubprocessConfig

from textquests import AsyncChatEnv, Reply, training_games

__all__ = ["GameHarness", "Games", "GamesEnv", "load_environment"]


class GamesConfig(vf.TasksetConfig):
    series: list[str] = ["uncharted-1"]  # noqa: RUF012
    count: int = 1000
    first_seed: int = 0
    games: list[str] | None = None
    """Named games to play, in place of training worlds."""
    options: dict[str, Any] = {}  # noqa: RUF012
    """Those of ChatEnv, such as `format` and `max_steps`."""


class GameData(vf.TaskData):
    game: str
    options: dict[str, Any]


class GameTask(vf.Task[GameData, vf.State, vf.TaskConfig]):
    pass


class Games(vf.Taskset[GameTask, GamesConfig]):
    def load(self) -> Iterator[GameTask]:
        config = self.config
        for game in config.games or training_games(config.series, config.count, config.first_seed):
            yield GameTask(GameData(name=game, prompt=game, game=game, options=config.options), config.task)


class GameHarness(vf.Harness[vf.HarnessConfig]):
    """A harness, and not a simulated user, because each prompt is ours to write in full."""

    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(
        self,
        ctx: Any,
        trace: vf.Trace,
        runtime: Any,
        endpoint: str,
        secret: str,
        mcp_urls: Any,
        data: GameData,
        **_: Any,
    ) -> ProgramResult:
        reward = 0.0
        async with (
            AsyncChatEnv(data.game, **data.options) as env,
            AsyncOpenAI(base_url=endpoint, api_key=secret, timeout=None) as client,
        ):
            turn = await env.reset()
            while not turn.done:
                try:
                    request: Any = {"model": ctx.model, "messages": turn.messages, **turn.request}
                    [choice] = (await client.chat.completions.create(**request)).choices
                    turn = await env.step(Reply(choice.message.to_dict(), choice.finish_reason))
                except BadRequestError:
                    # One of verifiers' own limits has stopped the rollout. Anything else is a fault.
                    if trace.stop_condition is None:
                        raise
                    turn = await env.end()
                reward += turn.reward
        trace.record_reward("game", reward)
        trace.record_metrics({**turn.info["figures"], "won": turn.info["ending"] == "won"})
        return ProgramResult(exit_code=0, stdout="", stderr="")


class GamesEnvConfig(SingleAgentEnvConfig):
    agent: vf.AgentConfig = vf.AgentConfig(runtime=SubprocessConfig())
    """No code runs, so no sandbox need be rented."""


class GamesEnv(SingleAgentEnv, vf.Env[GamesEnvConfig]):
    pass


def load_environment(**taskset: Any) -> vf.Env:
    """`taskset` sets the fields of GamesConfig."""
    return vf.load_environment(GamesEnvConfig(taskset={"id": __name__, **taskset}))

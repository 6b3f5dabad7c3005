"""A task for Inspect: `inspect eval textquests/play -T suite=uncharted --model PROVIDER/NAME`."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any, cast

from anyio import CancelScope
from inspect_ai import Epochs, Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    GenerateConfig,
    ModelOutput,
    ResponseSchema,
    get_model,
    messages_from_openai,
    messages_to_openai,
)
from inspect_ai.scorer import (
    MetricProtocol,
    SampleScore,
    Score,
    Scorer,
    ScoreReducer,
    Target,
    Value,
    metric,
    score_reducer,
    scorer,
)
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolInfo

from .chat import AsyncChatEnv, Reply, Turn
from .client import Data
from .errors import TextQuestsError
from .server import Server

ENDINGS = {"model_length": "context-limit", "content_filter": "refusal"}


@task
def play(
    suite: str | None = None,
    games: str | list[str] | None = None,
    worlds_env: str | None = None,
    format: str = "text",
    agent: str | None = None,
    agent_options: dict[str, Any] | None = None,
    **options: Any,
) -> Task:
    """A sample for each game. `options` are flags of `textquests serve`, such as `max_steps`.

    `format`, `agent` and `agent_options` are as in `textquests run`.
    `worlds_env` names the environment variable that holds the key of a sealed set.
    """
    if "worlds" in options:
        raise TextQuestsError(
            "Inspect would write the key into its log. Put it in a variable, and give -T worlds_env=NAME."
        )
    sealed = {} if worlds_env is None else {"worlds_env": worlds_env}
    server = Server(suite=suite or (None if games else "textquests"), games=games, **sealed, **options)
    samples = [Sample(id=game, input=game) for game in server.games()]
    chat = {"format": format, "agent": agent, "agent_options": agent_options}
    return Task(
        dataset=samples, solver=_player(server, chat), scorer=figures(), epochs=Epochs(1, mean_figures())
    )


async def _generate(state: TaskState, turn: Turn) -> ModelOutput:
    state.messages = await messages_from_openai(cast(Any, turn.messages))
    tools = [ToolInfo(**tool["function"]) for tool in turn.request.get("tools", [])]
    shape = turn.request.get("response_format", {}).get("json_schema")
    schema = shape and ResponseSchema(name=shape["name"], json_schema=shape["schema"], strict=True)
    state.output = await get_model().generate(
        state.messages, tools, "any" if tools else None, GenerateConfig(response_schema=schema)
    )
    state.messages.append(state.output.message)
    return state.output


async def _reply(output: ModelOutput) -> Reply:
    [message] = await messages_to_openai([output.message])
    return Reply(
        {**message, "content": output.completion}, "length" if output.stop_reason == "max_tokens" else "stop"
    )


def _player(server: Server, chat: Data) -> Solver:
    # The server is no argument of the solver, as Inspect would write it into the log.
    @solver
    def player() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            async with AsyncChatEnv(str(state.sample_id), url=server.url, **chat) as env:
                turn = await env.reset()
                try:
                    while not turn.done:
                        output = await _generate(state, turn)
                        ending = ENDINGS.get(output.stop_reason)
                        turn = await (env.end(ending) if ending else env.step(await _reply(output)))
                finally:
                    # One of Inspect's limits may cut the episode short, and some figures come only at its end.
                    with CancelScope(shield=True):
                        turn = turn if turn.done else await env.end()
                    state.store.set(
                        "result", {name: turn.info[name] for name in ("step", "ending", "figures")}
                    )
            return state

        return solve

    return player()


def _means(scores: Iterable[Score]) -> dict[str, float]:
    """Each figure's mean over the scores that have it. Only a win has steps over par, for example."""
    values = defaultdict(list)
    for score in scores:
        for name, value in score.as_dict().items():
            values[name].append(cast(float, value))
    return {name: fmean(own) for name, own in values.items()}


@score_reducer
def mean_figures() -> ScoreReducer:
    def reduce(scores: list[Score]) -> Score:
        return Score(value=_means(scores))

    return reduce


@metric
def means() -> MetricProtocol:
    def compute(scores: list[SampleScore]) -> Value:
        return _means(each.score for each in scores)

    return compute


@scorer(metrics=[means()])
def figures() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        result = state.store.get("result")
        return Score(
            value={**result["figures"], "won": int(result["ending"] == "won")},
            explanation=f"{result['ending']} at step {result['step']}",
        )

    return score

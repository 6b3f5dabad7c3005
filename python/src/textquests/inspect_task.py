"""A task for Inspect: `inspect eval textquests/play -T suite=uncharted --model PROVIDER/NAME`."""

from collections import defaultdict
from statistics import fmean
from typing import Any, cast

from anyio.to_thread import run_sync
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser
from inspect_ai.scorer import MetricProtocol, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from .client import Client, Data
from .errors import TextQuestsError
from .server import Server

INSTRUCTION = "Think aloud if you like. The last line of each reply is your command, with nothing else on it."
ENDINGS = {"model_length": "context-limit", "content_filter": "refusal"}
MAX_COMMAND_CHARS = 1000


@task
def play(
    suite: str | None = None,
    games: str | list[str] | None = None,
    worlds_env: str | None = None,
    **options: Any,
) -> Task:
    """A sample for each game. `options` are flags of `textquests serve`, such as `max_steps`.

    `worlds_env` names the environment variable that holds the key of a sealed set.
    """
    if "worlds" in options:
        raise TextQuestsError(
            "Inspect would write the key into its log. Put it in a variable, and give -T worlds_env=NAME."
        )
    sealed = {} if worlds_env is None else {"worlds_env": worlds_env}
    server = Server(suite=suite or (None if games else "textquests"), games=games, **sealed, **options)
    samples = [Sample(id=game, input=game) for game in server.games()]
    return Task(dataset=samples, solver=_player(server), scorer=figures())


def _system_prompt(briefing: Data) -> str:
    handouts = [f"{each['heading']}\n{each['text']}" for each in briefing["handouts"] if each["text"]]
    parts = [f"You are playing {briefing['title']}.", briefing["rules"], briefing["manual"], *handouts]
    return "\n\n".join(filter(None, [*parts, INSTRUCTION]))


def _command(reply: str) -> str:
    lines = [line.strip("`*> \t") for line in reply.splitlines()]
    return next((line for line in reversed(lines) if line), "")[:MAX_COMMAND_CHARS]


def _player(server: Server) -> Solver:
    # The server is no argument of the solver, as Inspect would write it into the log.
    @solver
    def player() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            with await run_sync(Client, server.url) as client:
                result = await run_sync(client.send, "reset", {"game": state.sample_id})
                state.messages = [
                    ChatMessageSystem(content=_system_prompt(result["observation"]["briefing"]))
                ]
                try:
                    while not result["done"]:
                        state.messages.append(ChatMessageUser(content=result["observation"]["text"]))
                        state = await generate(state)
                        ending = ENDINGS.get(state.output.stop_reason)
                        move = {"ending": ending} if ending else {"action": _command(state.output.completion)}
                        result = await run_sync(client.send, "step", move)
                finally:
                    # One of Inspect's limits may cut the episode short, and some figures come only at its end.
                    if not result["done"]:
                        result = client.send("step", {"ending": "gave-up"})
                    state.store.set("result", result["metadata"])
            return state

        return solve

    return player()


@metric
def means() -> MetricProtocol:
    """Each figure's mean over the games that have it."""

    def compute(scores: list[SampleScore]) -> Value:
        values = defaultdict(list)
        for each in scores:
            for name, value in each.score.as_dict().items():
                values[name].append(cast(float, value))
        return {name: fmean(own) for name, own in values.items()}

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

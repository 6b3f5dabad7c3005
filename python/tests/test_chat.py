import asyncio
import json

import pytest
from conftest import solutions

import textquests
from textquests import AsyncChatEnv, ChatEnv, Reply

GAME = "uncharted-0-2"


def test_an_episode_is_a_conversation():
    with ChatEnv(GAME) as env:
        first = env.reset()
        assert [message["role"] for message in first.messages] == ["system", "user"]
        cut = env.step(Reply('{"action": "look"}', "length"))
        assert (cut.info["step"], "length limit" in cut.messages[-1]["content"]) == (0, True)
        turns = [env.step(json.dumps({"action": action})) for action in solutions([GAME])[GAME]]
    assert turns[0].messages[:2] == first.messages
    assert len(turns[0].messages) == 4
    assert (turns[-1].done, sum(turn.reward for turn in turns)) == (True, pytest.approx(1))


def test_a_group_plays_one_world():
    def policy(turns):
        return ["wait"] * len(turns)

    with ChatEnv(format="text", max_steps=3, step_penalty=0.1) as env:
        played = env.rollouts(policy, ["uncharted-1", "uncharted-1"], group_size=3)
        with pytest.raises(ValueError, match="policy"):
            env.rollouts(lambda _: [], [GAME])
    worlds = [rollout.turns[0].info["game"] for rollout in played]
    assert worlds == [worlds[0]] * 3 + [worlds[3]] * 3
    assert worlds[0] != worlds[3]
    assert [(len(each.replies), each.reward) for each in played] == [(3, pytest.approx(-0.3))] * 6


def test_async_episodes_play_side_by_side():
    async def play(seed):
        async with AsyncChatEnv("rosetta-1", depth=1, format="tool") as env:
            turn = await env.reset(seed=seed)
            assert turn.request["tools"][0]["function"]["name"] == "play"
            call = {"function": {"name": "play", "arguments": '{"action": "look"}'}}
            assert (await env.step({"tool_calls": [call]})).messages[-1]["role"] == "tool"
            return turn.info["game"], (await env.end()).info["ending"]

    async def both():
        return await asyncio.gather(play(1), play(2))

    assert asyncio.run(both()) == [("rosetta-1-1", "gave-up"), ("rosetta-1-2", "gave-up")]


def test_training_games_are_in_no_suite():
    assert textquests.training_games(["uncharted-0", "rosetta-1"], 3, 5) == [
        "uncharted-0-5",
        "rosetta-1-6",
        "uncharted-0-7",
    ]
    with pytest.raises(ValueError, match="first_seed"):
        textquests.training_games("uncharted-0", 2, 2**32 - 1)

import gymnasium as gym
import numpy as np
import pytest
from conftest import ROOT
from gymnasium.utils.env_checker import check_env, data_equivalence

import textquests


@pytest.fixture(scope="module")
def server():
    with textquests.Server(workers=2) as server:
        yield server


def make(server, game="saltmarsh", **options):
    return gym.make("textquests/Game-v0", game=game, url=server.url, **options)


@pytest.mark.parametrize("game", ["saltmarsh", "sync-01-0", "uncharted-2-7"])
def test_passes_gymnasiums_checker(game):
    with gym.make("textquests/Game-v0", game=game, render_mode="ansi") as env:
        check_env(env.unwrapped)


def test_a_win_terminates_with_rewards_that_add_up_to_one(server, walkthrough):
    with make(server) as env:
        _, info = env.reset(seed=1)
        assert info["briefing"]["title"] == "The Saltmarsh Light"
        steps = [env.step(action) for action in walkthrough]
    assert sum(reward for _, reward, *_ in steps) == pytest.approx(1)
    assert [step[2:4] for step in steps] == [(False, False)] * (len(steps) - 1) + [(True, False)]
    assert steps[-1][4]["figures"]["completion"] == 100


def test_the_step_limit_truncates(server):
    with make(server, max_steps=1) as env:
        env.reset()
        assert env.step("look")[2:4] == (False, True)
        with pytest.raises(textquests.ServerError, match="episode is over"):
            env.step("look")


def test_seeds_and_drawn_games_repeat(server):
    def episodes(seed):
        with make(server, lambda random: f"sync-01-{random.integers(10)}") as env:
            infos = [env.reset(seed=seed)[1], *(env.reset()[1] for _ in range(4))]
        return [(info["game"], info["seed"]) for info in infos]

    assert episodes(0) == episodes(0) != episodes(2**32 - 1)
    assert len(set(episodes(0))) == 5
    assert {seed for _, seed in episodes(None)} == {1}


def test_goes_back_to_a_snapshot(server, walkthrough):
    with make(server) as wrapped:
        env = wrapped.unwrapped
        env.reset()
        here = env.snapshot()
        first = [env.step(action) for action in walkthrough[:20]]
        assert env.restore(here)[1]["step"] == 0
        assert [env.step(action) for action in walkthrough[:20]] == first
        env.release(here)
        with pytest.raises(textquests.ServerError, match="no snapshot"):
            env.restore(here)


def test_a_vector_plays_as_single_environments_do(server, walkthrough):
    options = {"game": "saltmarsh", "url": server.url, "max_steps": 12}
    ours = gym.make_vec("textquests/Game-v0", 3, **options)
    theirs = gym.make_vec("textquests/Game-v0", 3, vectorization_mode="sync", **options)
    assert isinstance(ours, textquests.GameVectorEnv)
    assert ours.reset(seed=1)[0] == theirs.reset(seed=1)[0]
    rewards = 0
    for action in walkthrough[:30]:
        actions = (action, "look", "café ☃")
        (*got, infos), (*expected, their_infos) = ours.step(actions), theirs.step(actions)
        assert got[0] in ours.observation_space
        assert data_equivalence(got, expected, exact=True)
        for key in ("figures", "score", "step", "seed", "_seed"):
            assert data_equivalence(infos.get(key), their_infos.get(key), exact=True)
        rewards += got[1]
    assert rewards[0] > 0 == rewards[1]
    ours.close()
    theirs.close()


def test_a_vector_mixes_families_and_names_what_is_wrong(server):
    envs = textquests.vector(["saltmarsh", "sync-01-0"], url=server.url)
    _, infos = envs.reset()
    assert infos["_validActions"].tolist() == [False, True]
    assert envs.step(np.array(["look", "Finish"]))[2].tolist() == [False, True]
    with pytest.raises(ValueError, match="2 actions"):
        envs.step(["look"])
    with pytest.raises(textquests.ServerError, match='no game "nowhere"'):
        envs.reset(options={"game": "nowhere"})
    envs.close()


def test_a_level_gives_a_new_world_for_each_episode(server):
    envs = textquests.vector(["uncharted-1"] * 2, url=server.url, max_steps=1)

    def worlds(seed):
        first = envs.reset(seed=seed)[1]["game"]
        envs.step(["look"] * 2)
        return [*first, *envs.step(["look"] * 2)[4]["game"]]

    drawn = worlds(5)
    assert drawn[:2] == ["uncharted-1-5", "uncharted-1-6"]
    assert drawn == worlds(np.int64(5)) == worlds(np.array([5, 6]))
    assert len(set(drawn)) == 4
    assert all(int(name.split("-")[2]) < 2**32 for name in drawn)
    with pytest.raises(ValueError, match="a list of 2"):
        envs.reset(seed=[1])
    envs.close()


def test_mistakes_are_named(server):
    class Bare:
        def act(self, observation, history):
            return "look"

    with pytest.raises(ValueError, match="whole address"):
        textquests.GameEnv("saltmarsh", url=server.url.removeprefix("http://"))
    with pytest.raises(TypeError, match="not an instance"):
        textquests.evaluate(Bare(), name="mine")
    with pytest.raises(TypeError, match="briefing"):
        textquests.evaluate(Bare, name="mine")
    with pytest.raises(textquests.TextQuestsError, match="not recording"):
        textquests.play(lambda briefing: Bare(), server.url)


def test_plays_a_game_of_your_own():
    with (
        textquests.Server(games=[ROOT / "examples" / "locks.js"], options={"highest": 2}) as server,
        make(server, "lock-2") as env,
    ):
        assert server.games() == ["lock-2", "lock-3", "lock-4"]
        assert "from 1 to 2" in env.reset()[1]["briefing"]["rules"]
        assert "from 1 to 9" in env.reset(options={"highest": 9})[1]["briefing"]["rules"]

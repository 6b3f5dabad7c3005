"""The ways in which Gymnasium's users make, copy and reset environments."""

import copy
import multiprocessing
import pickle

import gymnasium as gym
import numpy as np
import pytest

import textquests

ID = "textquests/Game-v0"


def test_a_forked_child_is_refused_and_leaves_its_parent_alone():
    def child(env):
        with pytest.raises(textquests.TextQuestsError, match="forked"):
            env.step("south")
        env.close()

    with gym.make(ID, game="uncharted-1-0") as env:
        env.reset()
        process = multiprocessing.get_context("fork").Process(target=child, args=(env,))
        process.start()
        process.join(60)
        assert process.exitcode == 0
        text, *_, info = env.step("inventory")
        assert (text[:8], info["step"]) == ("You have", 1)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickle.dumps, lambda env: copy.copy(env.unwrapped)])
def test_a_copy_is_refused(duplicate):
    with gym.make(ID, game="uncharted-1-0") as env, pytest.raises(TypeError, match=r"snapshot\(\)"):
        duplicate(env.unwrapped)


def test_async_mode_gives_the_texts_of_sync_mode():
    def texts(mode):
        envs = gym.make_vec(ID, 2, vectorization_mode=mode, game="uncharted-1")
        seen = [envs.reset(seed=0)[0], envs.step(["inventory", "look"])[0]]
        envs.close()
        return seen

    assert texts("async") == texts("sync")


def test_a_seed_given_to_make_is_that_of_the_first_reset():
    with gym.make(ID, game="uncharted-1", seed=42) as env:
        first, second = (env.reset()[1]["game"] for _ in range(2))
    assert first == "uncharted-1-42" != second
    envs = gym.make_vec(ID, 2, game="rosetta-1", depth=1, seed=7)
    assert envs.reset()[1]["game"].tolist() == ["rosetta-1-7", "rosetta-1-8"]
    envs.close()


def test_a_mask_resets_only_some_games():
    envs = textquests.vector(["uncharted-1"] * 2, autoreset_mode="Disabled", max_episode_steps=2)
    envs.reset(seed=0)
    texts = envs.step(["inventory"] * 2)[0]
    after, infos = envs.reset(options={"reset_mask": np.array([True, False])})
    assert (after[1], infos["_step"].tolist()) == (texts[1], [True, False])
    assert envs.step(["look"] * 2)[3].tolist() == [False, True]
    with pytest.raises(ValueError, match="reset_mask"):
        envs.step(["look"] * 2)
    envs.close()


def test_same_step_mode_resets_at_once_and_keeps_the_last_observation():
    mode = gym.vector.AutoresetMode.SAME_STEP
    envs = gym.make_vec(
        ID, 2, game="uncharted-0", max_episode_steps=1, render_mode="ansi", autoreset_mode=mode
    )
    envs.reset(seed=0)
    texts, _, _, truncations, infos = envs.step(["inventory"] * 2)
    assert (truncations.all(), envs.render()) == (True, texts)
    assert infos["final_obs"][0].startswith("You have")
    assert (infos["step"].tolist(), infos["final_info"]["step"].tolist()) == ([0, 0], [1, 1])
    envs.close()


def test_a_vector_may_be_larger_than_a_batch():
    envs = textquests.vector(["uncharted-0-1"] * 5000)
    envs.reset()
    assert envs.step(["look"] * 5000)[4]["step"].sum() == 5000
    envs.close()


@pytest.mark.parametrize(
    "name, value",
    [("render_mode", "human"), ("autoreset_mode", "never"), ("skills", ["luck"]), ("step_penalty", -1)],
)
def test_a_bad_argument_is_named(name, value):
    with pytest.raises((ValueError, textquests.TextQuestsError), match=name.replace("_p", "_?[pP]")):
        textquests.vector(["uncharted-0"], **{name: value}).reset()

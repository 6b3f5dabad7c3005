import json
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import cli, needs_dataset, python_in, solutions
from openenv.core import GenericEnvClient

import textquests


@pytest.fixture(scope="module")
def url():
    with textquests.Server() as server:
        yield server.url


@needs_dataset
def test_the_stock_client_wins_zork_with_rewards_that_add_up_to_one(url):
    with GenericEnvClient(base_url=url).sync() as env:
        opening = env.reset(game="zork1", seed=1).observation
        assert "West of House" in opening["text"]
        results = []
        for action in solutions(["zork1"])["zork1"]:
            results.append(env.step({"action": action}))
            if results[-1].done:
                break
        assert env.state()["step_count"] == len(results)
    assert results[-1].metadata["ending"] == "won"
    assert results[-1].observation["score"] == opening["briefing"]["maxScore"]
    assert sum(result.reward for result in results) == pytest.approx(1)


def test_the_stock_client_is_told_what_is_wrong(url):
    with GenericEnvClient(base_url=url).sync() as env:
        with pytest.raises(RuntimeError, match="no game .*VALIDATION_ERROR"):
            env.reset(game="nowhere")
        assert env.reset(game="uncharted-1", seed=2**32 - 1).metadata["game"] == "uncharted-1-4294967295"


def test_the_stock_client_plays_a_recorded_run(walkthrough):
    with (
        textquests.Server(record="stock", games=["saltmarsh"]) as server,
        GenericEnvClient(base_url=server.url).sync() as env,
    ):
        env.reset()
        assert [env.step({"action": action}).done for action in walkthrough][-1]
    assert cli("show", "stock")["summaries"][0]["won"] == 1


def test_the_references_example_runs(url, capsys):
    [code] = python_in("reference/server.md")
    exec(code.replace("http://127.0.0.1:8000", url), {})  # noqa: S102
    assert capsys.readouterr().out.endswith(" 0 False\n")


def test_passes_openenvs_validator(url):
    openenv = Path(sys.executable).with_name("openenv")
    report = json.loads(subprocess.check_output([openenv, "validate", "--url", url, "--json"]))
    assert [each["id"] for each in report["criteria"] if not each["passed"]] == []
    assert report["passed"]

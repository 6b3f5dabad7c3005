import json
import os
import subprocess
import sys
from pathlib import Path

import inspect_ai
import pytest
from conftest import cli, solutions
from inspect_ai.log import list_eval_logs, read_eval_log, read_eval_log_sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from textquests import ChatEnv
from textquests.inspect_task import play
from textquests.server import command

# Inspect's mock model would download a tokenizer to count its tokens.
TIKTOKEN = """
class get_encoding(str):
    def encode(self, text, **_):
        return text.split()
"""


def inspect_eval(*args, **env):
    Path("tiktoken.py").write_text(TIKTOKEN)
    command = [Path(sys.executable).with_name("inspect"), "eval", "textquests/play", "--model=mockllm/model"]
    return subprocess.run(
        [*command, "--display=plain", *args],
        env={**os.environ, "PYTHONPATH": os.getcwd(), **env},
        capture_output=True,
        text=True,
        check=False,
    )


def the_log():
    [log] = list_eval_logs("logs")
    return read_eval_log(log)


def test_the_command_plays_two_games():
    ended = inspect_eval("-T", "games=saltmarsh,uncharted-1-7", "-T", "max_steps=3", "--epochs=2")
    log = the_log()
    assert (ended.returncode, log.status) == (0, "success")
    assert sorted(sample.id for sample in log.samples) == ["saltmarsh"] * 2 + ["uncharted-1-7"] * 2
    for sample in log.samples:
        assert [message.role for message in sample.messages] == ["system", *["user", "assistant"] * 3]
        assert sample.scores["figures"].explanation == "step-limit at step 3"
    assert log.results.scores[0].metrics["completion"].value == 0


def test_a_sealed_key_stays_out_of_the_log():
    choice = ["-T", "suite=uncharted", "-T", "levels=1", "-T", "worlds_per_level=2", "-T", "max_steps=1"]
    refused = inspect_eval(*choice, "-T", "worlds=sesame")
    assert "worlds_env" in refused.stdout + refused.stderr
    assert list_eval_logs("logs") == []

    ended = inspect_eval(*choice, "-T", "worlds_env=KEY", KEY="sesame")
    log = the_log()
    assert [sample.id for sample in log.samples] == ["uncharted-1-sealed-1", "uncharted-1-sealed-2"]
    said = log.model_dump_json() + ended.stdout + ended.stderr + refused.stdout + refused.stderr
    assert "sesame" not in said


@pytest.mark.parametrize("limits, steps", [({}, 500), ({"message_limit": 21}, 10)])
def test_the_scores_are_those_of_a_run_with_the_same_moves(limits, steps):
    games = ["saltmarsh", "uncharted-2-7"]
    moves = solutions(games)

    def reply(messages, *_):
        game = games[0] if "Saltmarsh" in messages[0].text else games[1]
        output = ModelOutput.from_content(
            "mockllm", f"I know the way.\n`{moves[game][len(messages) // 2 - 1]}`"
        )
        output.usage = ModelUsage()
        return output

    model = get_model("mockllm/model", custom_outputs=reply)
    [log] = inspect_ai.eval(play(games=games), model=model, display="none", **limits)
    assert log.status == "success"
    played = {sample.id: sample.store["result"]["step"] for sample in log.samples}
    for sample in log.samples:
        assert played[sample.id] <= steps
        flags = ["--games", sample.id, "--name", sample.id, "--max-steps", str(played[sample.id])]
        cli("run", "--agent", "walkthrough", *flags)
        [episode] = cli("show", sample.id)["episodes"]
        assert sample.scores["figures"].value == {
            **episode["figures"],
            "won": int(episode["ending"] == "won"),
        }


def test_epochs_that_end_differently_give_a_mean_and_no_thought_is_played():
    moves = solutions(["uncharted-1-0"])["uncharted-1-0"]
    begun = []

    def reply(messages, *_):
        step = len(messages) // 2 - 1
        begun.extend([True] if step == 0 else [])
        move = moves[min(step, len(moves) - 1)]
        whole = ModelOutput.from_content("mockllm", f"South, perhaps. No.</think>{move}")
        draft = ModelOutput.from_content("mockllm", f"<think>I might play:\n{move}", "max_tokens")
        return (whole if len(begun) == 1 else draft).model_copy(update={"usage": ModelUsage()})

    model = get_model("mockllm/model", custom_outputs=reply)
    [log] = inspect_ai.eval(play(games="uncharted-1-0"), model=model, display="none", epochs=2, max_samples=1)
    means = {name: metric.value for name, metric in log.results.scores[0].metrics.items()}
    assert (means["completion"], means["won"], "stepsOverPar" in means) == (50, 0.5, True)


@pytest.mark.parametrize("format", ["json", "schema", "tool"])
def test_the_prompts_are_the_chat_environments(format):
    def reply(messages, tools, *_):
        fields = {"explanation": "So.", "action": "look"}
        call = tools and ModelOutput.for_tool_call("mockllm", tools[0].name, fields)
        output = call or ModelOutput.from_content("mockllm", json.dumps(fields))
        return output.model_copy(update={"usage": ModelUsage()})

    model = get_model("mockllm/model", custom_outputs=reply)
    [log] = inspect_ai.eval(
        play(games="uncharted-1-0", max_steps=2, format=format), model=model, display="none"
    )
    with ChatEnv("uncharted-1-0", format=format) as env:
        env.reset()
        expected = env.step('{"explanation": "So.", "action": "look"}').messages
    assert [each.text for each in log.samples[0].messages[:-1]] == [each["content"] for each in expected]


def test_inspect_reads_an_exported_run():
    cli(
        "run",
        "--agent",
        "walkthrough",
        "--games",
        "saltmarsh,uncharted-1-0",
        "--clues",
        "both",
        "--repeats",
        "2",
    )
    subprocess.run([*command(), "export", "walkthrough", "--format", "inspect", "--out", "logs"], check=True)
    log = the_log()
    assert (log.status, len(log.samples), log.eval.config.epochs) == ("success", 8, 2)
    assert {score.name: score.metrics["won"].value for score in log.results.scores} == {
        name: 1 for name in ["bundled", "bundled with clues", "uncharted", "uncharted with clues"]
    }
    sample = read_eval_log_sample(log.location, "saltmarsh", epoch=2)
    assert [message.role for message in sample.messages[:3]] == ["system", "user", "assistant"]
    assert "win" in sample.messages[-1].metadata["marks"]

import os
import subprocess
import sys
from pathlib import Path

import inspect_ai
import pytest
from conftest import cli, solutions
from inspect_ai.log import list_eval_logs, read_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from textquests.inspect_task import play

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
    assert [int(sample.id.split("-")[2]) >= 2**33 for sample in log.samples] == [True, True]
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
        assert sample.scores["figures"].value == {**episode["figures"], "won": int(not limits)}

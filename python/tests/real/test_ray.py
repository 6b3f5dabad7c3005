import json
import os
import subprocess
import sys

from conftest import ROOT


def test_the_example_gathers_rollouts_on_a_local_cluster():
    env = {name: value for name, value in os.environ.items() if name != "RAY_ADDRESS"}
    example = [sys.executable, ROOT / "examples" / "ray_rollouts.py", "--episodes=6", "--steps=5"]
    rollouts = [json.loads(line) for line in subprocess.check_output(example, env=env).splitlines()]
    assert sorted(rollout["game"] for rollout in rollouts) == [f"uncharted-1-{n}" for n in range(6)]
    assert [len(rollout["steps"]) for rollout in rollouts] == [5] * 6
    assert len({rollout["server"] for rollout in rollouts}) == 2

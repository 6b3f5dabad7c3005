"""Gathers rollouts on several Ray workers, each with a server of its own.

    pip install "./python[ray]"
    python examples/ray_rollouts.py --workers 4 --episodes 64 > rollouts.jsonl

With RAY_ADDRESS set, it uses that cluster. Every node needs this package and the textquests command.
"""

import argparse
import json
import os
import random
import secrets
import site
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

# Ray reads this as it is imported. Despite its name, it is what keeps Ray on loopback on any system.
if "RAY_ADDRESS" not in os.environ:
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

import ray

import textquests

COMMANDS = ["north", "south", "east", "west", "up", "down", "look", "take all"]


def policy(texts: tuple[str, ...], dice: random.Random) -> list[str]:
    """Put your model here: it is given a batch of observations."""
    return [dice.choice(COMMANDS) for _ in texts]


@ray.remote
def gather(game: str, seeds: list[int], steps: int) -> list[dict[str, Any]]:
    """An episode for each seed, side by side."""
    dice = random.Random(seeds[0])
    envs = textquests.vector([game] * len(seeds), max_steps=steps)
    texts, infos = envs.reset(seed=seeds)
    rollouts = [{"game": name, "server": envs.client.url, "steps": []} for name in infos["game"]]
    playing = set(range(len(seeds)))
    while playing:
        actions = policy(texts, dice)
        after, rewards, terminated, truncated, _ = envs.step(actions)
        for n in playing:
            rollouts[n]["steps"].append({"text": texts[n], "action": actions[n], "reward": float(rewards[n])})
        playing = {n for n in playing if not (terminated[n] or truncated[n])}
        texts = after
    envs.close()
    return rollouts


@contextmanager
def local_cluster(workers: int) -> Iterator[None]:
    """On loopback, with no dashboard and no usage reports."""
    own = {"HOME": str(Path.home()), "PYTHONUSERBASE": site.getuserbase()}
    with TemporaryDirectory() as home:
        # Even with its reports off, Ray asks the clouds' metadata servers where it is, unless this file exists.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        os.environ.update(own, HOME=home, RAY_USAGE_STATS_ENABLED="0")
        # Ray would keep its token in that folder, but the workers have your own home, where the games are.
        os.environ["RAY_AUTH_TOKEN"] = secrets.token_hex()
        with ray.init("local", num_cpus=workers, include_dashboard=False, runtime_env={"env_vars": own}):
            yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="uncharted-1", help="a game, or a series of worlds")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--episodes", type=int, default=8)
    parser.add_argument("--steps", type=int, default=20)
    args = parser.parse_args()

    with ray.init() if "RAY_ADDRESS" in os.environ else local_cluster(args.workers):
        shares = [list(range(worker, args.episodes, args.workers)) for worker in range(args.workers)]
        jobs = [gather.remote(args.game, seeds, args.steps) for seeds in shares if seeds]
        for rollouts in ray.get(jobs):
            for rollout in rollouts:
                print(json.dumps(rollout))


if __name__ == "__main__":
    main()

"""Gathers rollouts on several Ray workers, each with a server of its own.

    pip install "./python[ray]"
    python examples/ray_rollouts.py --workers 4 --episodes 64 > rollouts.jsonl

With RAY_ADDRESS set, it uses that cluster. Every node needs this package and the textquests command.
"""

import argparse
import json
import os
import random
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
def gather(games: list[str], steps: int, seed: int) -> list[dict[str, Any]]:
    dice = random.Random(seed)
    envs = textquests.vector(games, max_steps=steps)
    rollouts: list[dict[str, Any]] = [{"game": game, "worker": os.getpid(), "steps": []} for game in games]
    playing = set(range(len(games)))
    texts, _ = envs.reset(seed=seed)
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
        with ray.init("local", num_cpus=workers, include_dashboard=False, runtime_env={"env_vars": own}):
            yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="uncharted-1-{n}", help="{n} is the episode's number")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--episodes", type=int, default=8)
    parser.add_argument("--steps", type=int, default=20)
    args = parser.parse_args()

    with ray.init() if "RAY_ADDRESS" in os.environ else local_cluster(args.workers):
        games = [args.game.format(n=n) for n in range(args.episodes)]
        shares = [games[worker :: args.workers] for worker in range(min(args.workers, len(games)))]
        jobs = [gather.remote(share, args.steps, seed=n * len(games)) for n, share in enumerate(shares)]
        for rollouts in ray.get(jobs):
            for rollout in rollouts:
                print(json.dumps(rollout))


if __name__ == "__main__":
    main()

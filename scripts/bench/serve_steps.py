"""Plays the jobs that serve.ts sends, one on each line, through a vector of environments."""

import json
import sys
import time

import textquests


def main() -> None:
    for line in sys.stdin:
        job = json.loads(line)
        envs = textquests.vector(job["games"], url=job["url"])
        envs.reset()
        start = time.perf_counter()
        for actions in job["batches"]:
            texts, *_ = envs.step(actions)
        ms = 1000 * (time.perf_counter() - start)
        envs.close()
        print(json.dumps({"ms": ms, "texts": texts}), flush=True)


if __name__ == "__main__":
    main()

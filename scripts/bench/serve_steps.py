"""Times a vector of environments for serve.ts. A job is two lines: the games to reset, and then the actions."""

import json
import sys
import time

import textquests


def main() -> None:
    for line in sys.stdin:
        envs = textquests.vector(**json.loads(line))
        envs.reset()
        print("{}", flush=True)

        batches = json.loads(next(sys.stdin))
        start, cpu_start = time.perf_counter(), time.process_time()
        for actions in batches:
            texts, *_ = envs.step(actions)
        ms, cpu_ms = 1000 * (time.perf_counter() - start), 1000 * (time.process_time() - cpu_start)
        print(json.dumps({"ms": ms, "cpuMs": cpu_ms, "texts": texts}), flush=True)
        envs.close()


if __name__ == "__main__":
    main()

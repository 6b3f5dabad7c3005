"""Times Jericho's bare `step`. Each line of input is a walkthrough, and each line of file 3 is its cost."""

import json
import os
import sys
import time
import warnings

from jericho import FrotzEnv, UnsupportedGameWarning

# The dataset's stories were compiled again, so Jericho does not know them, and reads no score from them.
warnings.simplefilter("ignore", UnsupportedGameWarning)

# Frotz rings its bell on the standard output.
replies = os.fdopen(3, "w")
environments: dict[str, FrotzEnv] = {}
for line in sys.stdin:
    job = json.loads(line)
    if job["story"] not in environments:
        environments[job["story"]] = FrotzEnv(job["story"], seed=job["seed"])
    environment = environments[job["story"]]
    environment.reset()

    start = time.process_time()
    for action in job["actions"]:
        text = environment.step(action)[0]
    cpu_ms = 1000 * (time.process_time() - start)
    print(json.dumps({"cpuMs": cpu_ms, "lastText": text}), file=replies, flush=True)

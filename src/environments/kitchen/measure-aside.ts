// The planner can search for seconds, so runs call it in a worker thread.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import type { Measures } from "../../core/environment.js";
import { packagePath } from "../../core/files.js";

export interface Job {
  name: string;
  commands: readonly string[];
}

const inTurn = pLimit(1);
let worker: Worker | undefined;

export function measureInWorker(job: Job): Promise<Measures> {
  return inTurn(async () => {
    worker ??= new Worker(packagePath("dist", "environments", "kitchen", "worker.js"), {
      execArgv: [],
    }).once("error", () => {
      // Start a new worker for the next job.
      worker = undefined;
    });
    worker.postMessage(job);
    worker.ref();
    const [measures] = await once(worker, "message");
    // An idle worker must not keep the process alive.
    worker.unref();
    return measures;
  });
}

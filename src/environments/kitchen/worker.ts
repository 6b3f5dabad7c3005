// The planner can search for seconds, so a run has it do that on a thread of its own.
import { once } from "node:events";
import { parentPort, Worker, workerData } from "node:worker_threads";
import pLimit from "p-limit";
import type { Measures } from "../../core/environment.js";
import { packagePath } from "../../core/files.js";

interface Job {
  name: string;
  commands: readonly string[];
}

const ROLE = "kitchen planner";
const inTurn = pLimit(1);
let worker: Worker | undefined;

export function measureInWorker(job: Job): Promise<Measures> {
  return inTurn(async () => {
    worker ??= new Worker(packagePath("dist", "environments", "kitchen", "worker.js"), {
      workerData: ROLE,
      execArgv: [],
    }).once("error", () => {
      // A failed worker is gone, and would never answer the next job.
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

if (workerData === ROLE) {
  parentPort?.on("message", async ({ name, commands }: Job) => {
    const environment = (await import("./index.js")).kitchen.load(name).open({});
    for (const command of commands) environment.step(command);
    parentPort?.postMessage(environment.measure());
  });
}

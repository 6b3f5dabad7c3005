// The thread that measure-aside.ts starts.
import { parentPort } from "node:worker_threads";
import { kitchen } from "./index.js";
import type { Job } from "./measure-aside.js";

parentPort?.on("message", ({ name, commands }: Job) => {
  const environment = kitchen.load(name).open();
  for (const command of commands) environment.step(command);
  parentPort?.postMessage(environment.measure());
});

import { createInterface } from "node:readline";
import type { Agent } from "../core/agent.js";
import { RunStopped } from "../core/errors.js";
import type { Observation } from "../core/player.js";
import type { Run } from "../core/record.js";
import { executeRun } from "../run/execute.js";
import type { Store } from "../store/store.js";
import { print, tell } from "./output.js";

/** Asks for actions at the terminal. `next` gives null at Ctrl-D or Ctrl-C. */
export function keyboard(): {
  next(step: number, observation: Observation): Promise<string | null>;
  close(): void;
} {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const lines = terminal[Symbol.asyncIterator]();
  terminal.on("SIGINT", () => terminal.close());
  return {
    async next(step, { score }) {
      const prompt = `[step ${step}, score ${score}] > `;
      terminal.setPrompt(prompt);
      if (process.stdin.isTTY) process.stderr.write(`\n${prompt}`);
      return (await lines.next()).value ?? null;
    },
    close: () => terminal.close(),
  };
}

/** A recorded episode, with a person as its agent. */
export async function playByHand(store: Store, run: Run): Promise<RunStopped | null> {
  const keys = keyboard();
  const person: Agent = {
    async act({ history, observation }) {
      print(observation.text);
      const action = await keys.next(history.length, observation);
      if (action === null) throw new RunStopped("interrupted", "You left the game.");
      return { action };
    },
  };
  tell("Every step is recorded. Ctrl-D leaves, and the run can be resumed.\n");
  return executeRun(store, run, {
    agent: () => person,
    concurrency: 1,
    onEvent(event) {
      if (event.type === "step" && event.step.assessment.verdict) print(event.step.observation.text);
    },
  }).finally(keys.close);
}

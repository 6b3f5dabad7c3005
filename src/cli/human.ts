import { createInterface } from "node:readline";
import type { AgentFactory } from "../core/agent.js";
import { lazy } from "../core/collections.js";
import { RunStopped } from "../core/errors.js";
import type { Briefing, Observation } from "../core/player.js";
import type { RunEvent } from "../run/execution/play.js";
import { print, tell } from "./output.js";

/** `next` returns null on Ctrl-D or Ctrl-C. */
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

/** A person is told all that a model would be. */
function briefingText({ title, rules, manual, handouts }: Briefing): string {
  const given = handouts.flatMap(({ heading, text }) => (text ? `${heading}\n${text}` : []));
  return `\n${[`== ${title} ==`, rules, manual, ...given].filter(Boolean).join("\n\n")}\n`;
}

/** A person as the agent. Stdin is not touched until they have a move to make. */
export function personAtKeyboard(): { agent: AgentFactory; onEvent(event: RunEvent): void } {
  const keys = lazy(() => {
    tell("Every step is recorded. Ctrl-D quits, and the run can be resumed.\n");
    return keyboard();
  });
  const isBriefed = new WeakSet<Briefing>();
  return {
    agent: ({ briefing }) => ({
      async act({ history, observation }) {
        const { next } = keys();
        if (!isBriefed.has(briefing)) print(briefingText(briefing));
        isBriefed.add(briefing);
        print(observation.text);
        const action = await next(history.length, observation);
        if (action === null) throw new RunStopped("interrupted", "You left the game.");
        return { action };
      },
    }),
    onEvent(event) {
      if (event.type === "step" && event.step.assessment.verdict) print(event.step.observation.text);
    },
  };
}

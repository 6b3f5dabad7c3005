import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { agentSpec } from "../../src/agents/index.js";
import { RunStopped } from "../../src/core/errors.js";
import { executeRun } from "../../src/run/execution/execute.js";
import { createRun } from "../../src/run/setup/create.js";
import { resolveSettings } from "../../src/run/setup/settings.js";
import { stepsOf } from "../../src/store/steps.js";
import { Store } from "../../src/store/store.js";
import { scratchFolder } from "../support/material.js";

const MOVES = [
  { action: "look", reasoning: "I’ll look 🔦\u0000 around." },
  { action: "wait" },
  { action: "inventory", reasoning: "", memo: null },
  {
    action: "north",
    reasoning: "On.",
    memo: { lamp: [1] },
    search: { candidates: [], reflections: ["Dark."] },
  },
];

/** Tells one episode's reasoning from another's. */
const signed = (move, seed) => (move.reasoning ? { ...move, reasoning: move.reasoning + seed } : move);

function newRun() {
  const store = Store.open(join(scratchFolder(), "results.db"), { access: "create" });
  onTestFinished(() => store.close());
  const run = createRun(
    store,
    resolveSettings({ agent: agentSpec("random"), games: ["saltmarsh"], repeats: 2 }),
    {},
  );

  /** Plays the moves up to `step` and stops. Gives the history that each episode's agent had then. */
  async function playTo(step: number) {
    const histories = [];
    const episodes = new EventEmitter();
    const allThere = once(episodes, "there");
    await executeRun(store, run, {
      agent: ({ seed }) => ({
        async act({ history }) {
          const move = MOVES[history.length];
          if (history.length < step) return signed(move, seed);
          if (histories.push({ seed, history }) === 2) episodes.emit("there");
          await allThere;
          throw new RunStopped("interrupted", "Enough.");
        },
      }),
    });
    return histories;
  }
  return { store, playTo };
}

it.each([0, 2, 4])("an agent's history is its own moves, whole, after a resume at step %i", async (step) => {
  const { store, playTo } = newRun();
  await playTo(step);
  const histories = await playTo(MOVES.length);
  const steps = stepsOf(store, 1);
  expect(new Set(histories.map(({ seed }) => seed)).size).toBe(2);
  for (const { seed, history } of histories) {
    expect(structuredClone(history)).toEqual(
      MOVES.map((move, at) => ({
        ...signed(move, seed),
        observation: steps[at].observation,
      })),
    );
  }
});

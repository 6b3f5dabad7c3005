import { describe, expect, it } from "vitest";
import { AGENT_NAMES, agentTraits } from "../../src/agents/index.js";
import { writeFields } from "../../src/agents/replies/reply-format.js";
import { packagePath } from "../../src/core/files.js";
import { deriveSeed, pick, seededRandom } from "../../src/core/random.js";
import { scriptedModel } from "../support/scripted-model.js";
import { play, type Setup } from "./support.js";

/** Its reply depends on every byte of the prompt, so that any difference between two runs grows. */
function chaoticModel(format: Setup["format"] = "json") {
  return scriptedModel((prompt) => {
    const random = seededRandom(deriveSeed(JSON.stringify(prompt)));
    const plan = Array.from({ length: 30 }, () => pick(["wait", "look => dust"], random));
    const action = pick(["forward", "wait", "wait", "look", "jump", "fly", "restart"], random);
    const rating = `${1 + Math.floor(random() * 9)}`;
    const fields = {
      reasoning: `"${random()}"\n😀`,
      action,
      plan,
      rating,
      lesson: `Lesson ${random()}`,
      summary: `So ${random()}`,
      places: `Hall ${random()}`,
    };
    return random() < 0.1 ? "analysis" : writeFields(format, fields);
  });
}

const CASES: [string, Setup][] = [
  // The explorer plays only Uncharted, whose tests resume and fork it.
  ...AGENT_NAMES.filter((name) => name !== "explorer").map((name): [string, Setup] => [name, {}]),
  ["full-history", { format: "tags", briefing: { images: [{ mediaType: "image/png", base64: "AAAA" }] } }],
  ["react", { options: { window: "2", keep: "reasoning", mpc: "true", reminder: "true" } }],
  ["react", { options: { window: "100tokens" } }],
  ["compact", { options: { budget: "500" } }],
  ["journal", { format: "tool", options: { every: "4", keep: "1" } }],
  ["lats", { format: "schema", options: { "episode-calls": "50" } }],
  ["reflexion", { options: { patience: "3", window: "2" } }],
  ["reflexion", { options: { patience: "3" }, briefing: { restartAction: null } }],
  ["lats", { format: "tags", options: { commit: "3", "episode-calls": "150" } }],
  [packagePath("examples", "my-agent.js"), {}],
];

async function record(name: string, setup: Setup) {
  const model = chaoticModel(setup.format);
  const { history, surrender } = await play(name, {
    steps: 20,
    solution: Array(30).fill("wait"),
    ...setup,
    model,
  });
  return { history, surrender, requests: JSON.stringify(model.prompts) };
}

describe.each(CASES)("%s with %j", (name, setup) => {
  it("sends the same requests and makes the same moves when it is resumed at every step", async () => {
    const unbroken = await record(name, setup);
    expect(unbroken.history.length).toBeGreaterThan(8);
    expect(unbroken.requests === "[]").toBe(agentTraits(name).baseline);
    expect(await record(name, { ...setup, resuming: true })).toEqual(unbroken);
  });

  it("goes on from any other agent's history", async () => {
    for (const other of AGENT_NAMES.filter((each) => each !== name)) {
      const { history } = await record(other, { steps: 4 });
      const fork = await record(name, { ...setup, history, steps: 7 });
      expect(fork.history).toHaveLength(7);
      expect(await record(name, { ...setup, history, steps: 7, resuming: true })).toEqual(fork);
    }
  });
});

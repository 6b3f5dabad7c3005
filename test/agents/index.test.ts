import { describe, expect, it } from "vitest";
import { AGENT_NAMES, agentSpec, agentTraits, loadAgent, promptHash } from "../../src/agents/index.js";
import { fullHistory } from "../../src/agents/strategies/full-history.js";
import { lats } from "../../src/agents/strategies/lats/agent.js";
import { journal } from "../../src/agents/strategies/long-memory.js";
import { planWithStates } from "../../src/agents/strategies/plan.js";
import { react } from "../../src/agents/strategies/react.js";
import { reflexion } from "../../src/agents/strategies/reflexion.js";
import { FORMATS } from "../../src/core/agent.js";
import { InputError } from "../../src/core/errors.js";
import { inTurn, scriptedModel } from "../support/scripted-model.js";
import { BRIEFING, corridor, move, play } from "./support.js";

describe("agentSpec", () => {
  it("reads options as people type them, and fills in the defaults", () => {
    expect(agentSpec("react", { options: { window: " ALL", mpc: "Yes" } })).toEqual({
      name: "react",
      format: "json",
      wording: 3,
      template: null,
      commentKey: "explanation",
      options: { window: "all", keep: "all", mpc: true, reminder: false, "waiting-first": false },
    });
    expect(agentSpec("lats", { options: { lambda: ".5" } }).options).toMatchObject({
      samples: 3,
      iterations: 4,
      horizon: 3,
      commit: 1,
      exploration: 1,
      lambda: 0.5,
    });
  });

  it.each([
    ["reakt", {}, /no agent "reakt"\. Use full-history, react, .* \.\/my-agent\.js/],
    ["constructor", {}, /no agent "constructor"/],
    [
      "react",
      { options: { windw: "3" } },
      /no option "windw"\. Its options and their defaults: window=20, keep=all/,
    ],
    [
      "react",
      { options: { window: "-1" } },
      /window must be a whole number of steps, "all", or tokens as in 8000tokens, not "-1"/,
    ],
    ["react", { options: { keep: "some" } }, /keep must be one of all, reasoning, action, not "some"/],
    ["react", { options: { mpc: "" } }, /mpc must be true or false/],
    ["lats", { options: { samples: "0" } }, /samples must be a whole number from 1 to 20/],
    ["lats", { options: { lambda: "0,5" } }, /lambda must be a number from 0 to 1, such as 0\.5/],
    ["full-history", { options: { window: "3" } }, /It takes none/],
    ["./mine.js", { options: { window: "3" } }, /It takes none/],
    ["random", { template: "Hi" }, /takes no template/],
    ["react", { format: "xml" }, /Use json, tags, text, schema, tool/],
  ])("refuses %s with %j", (name, settings, message) => {
    expect(() => agentSpec(name, settings)).toThrow(InputError);
    expect(() => agentSpec(name, settings)).toThrow(message);
  });
});

it("knows which agents need a model", async () => {
  expect(AGENT_NAMES.filter((name) => agentTraits(name).baseline)).toEqual([
    "walkthrough",
    "random",
    "explorer",
  ]);
  for (const name of AGENT_NAMES) {
    const needsModel = await play(name, {}).then(
      () => false,
      (error) => /needs a model/.test(error.message),
    );
    expect(agentTraits(name).needsModel).toBe(needsModel);
  }
});

it("asks for a game's solution on behalf of the walkthrough alone", async () => {
  const asked = [];
  for (const name of AGENT_NAMES) {
    const make = await loadAgent(agentSpec(name));
    const solution = () => {
      asked.push(name);
      return [];
    };
    make({ briefing: BRIEFING, model: scriptedModel(() => ""), seed: 1, maxSteps: 1 }, { solution });
  }
  expect(asked).toEqual(["walkthrough"]);
});

describe("promptHash", () => {
  const hash = (name: string, settings = {}) => promptHash(agentSpec(name, settings));

  it("differs wherever the wording does", () => {
    const hashes = [
      ...["full-history", "reflexion", "lats", "plan", "plan-cot", "random"].map((name) => hash(name)),
      hash("full-history", { format: "tags" }),
      hash("full-history", { template: "Play." }),
      hash("full-history", { template: "--- turn ---\n{{observation}}" }),
      ...["mpc", "reminder", "waiting-first"].map((key) => hash("react", { options: { [key]: "true" } })),
      hash("react", { options: { keep: "action" } }),
      ...["value", "reflection"].map((key) => hash("lats", { options: { [key]: "false" } })),
    ];
    expect(new Set(hashes).size).toBe(hashes.length);
  });

  it("is the same wherever the wording is", () => {
    expect(hash("react", { options: { window: "5" } })).toBe(hash("full-history"));
    expect(hash("lats", { options: { samples: "5", consistency: "false" } })).toBe(hash("lats"));
    expect(hash("react", { template: "Play.\n\n" })).toBe(hash("react", { template: "Play." }));
    expect(hash("random", { format: "tags" })).toBe(hash("random"));
  });

  it.each([
    ["full-history", fullHistory, {}],
    ["react", react, { keep: "action", mpc: "true", reminder: "true", "waiting-first": "true" }],
    ["reflexion", reflexion, { patience: "2" }],
    ["lats", lats, {}],
    ["journal", journal, { every: "2" }],
    ["plan-cot", planWithStates, {}],
  ])("covers every word of ours that %s sends", async (name, definition, options) => {
    const answers = ["wait", "jump", "restart", "wait", "wait"].map((action) =>
      JSON.stringify({ action, plan: [action, action], rating: 2, lesson: "wait", places: "wait" }),
    );
    let asked = 0;
    const model = scriptedModel(() => [...answers, "", { kind: "cut-off", text: "" } as const][asked++ % 7]);
    await play(name, { model, options, steps: 12 });
    const wordsOf = (value: unknown) =>
      JSON.stringify(value)
        .replace(/\\n/g, " ")
        .match(/[a-z]+/gi) ?? [];
    const { prompts } = definition(agentSpec(name, { options }));
    const known = new Set(
      wordsOf([
        prompts,
        BRIEFING,
        answers,
        corridor([]),
        corridor(["jump"]),
        "Knowledge Places Things Open leads None",
      ]),
    );
    const sent = wordsOf(model.prompts.map(({ messages }) => messages.map(({ text }) => text)));
    expect(sent.length).toBeGreaterThan(50);
    expect(sent.filter((word) => !known.has(word))).toEqual([]);
  });

  it("pins the benchmark's own prompts, since a change to them stops stored runs from resuming", () => {
    expect(hash("full-history").slice(0, 12)).toMatchInlineSnapshot(`"868325555e10"`);
    const { commentKey: _, ...stored } = agentSpec("full-history");
    expect(promptHash(stored).slice(0, 12)).toBe("484afe1ea255");
  });
});

describe.each(FORMATS)("in the %s format", (format) => {
  it.each([
    ...AGENT_NAMES.filter((name) => !agentTraits(name).baseline).map((name) => [name, {}]),
    ["react", { mpc: "true", keep: "reasoning" }],
    ["compact", { budget: "500" }],
    ["journal", { every: "2" }],
    ["reflexion", { patience: "2" }],
  ])("%s with %j never asks for the model's reasoning", async (name, options) => {
    const fields = {
      reasoning: "So.",
      action: "wait",
      plan: ["wait"],
      rating: 2,
      lesson: "x",
      summary: "x",
      places: "x",
    };
    const model = scriptedModel(inTurn("Hm.", JSON.stringify(fields)));
    await play(name, { model, format, options, steps: 25 });
    expect(model.prompts.length).toBeGreaterThan(1);
    expect(JSON.stringify(model.prompts)).not.toMatch(
      /reason|think|thought|scratch|trace|private|step.by.step/i,
    );
  });
});

it("gives a template the step limit, and keeps to the key that a template asks for", async () => {
  const model = scriptedModel(() => move("wait", "So."));
  const template = 'You have {{maxSteps}} steps. Reply {"reasoning": …, "action": …}';
  await play("full-history", { model, template, steps: 2 });
  const [system, , reply] = model.prompts[1].messages;
  expect(system.text).toMatch(/^You have 50 steps/);
  expect(reply.text).toContain('{"reasoning":"So.","action":"wait"}');
});

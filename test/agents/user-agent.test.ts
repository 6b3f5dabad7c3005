import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { setImmediate as nextTick } from "node:timers/promises";
import { expect, it } from "vitest";
import { agentSpec, agentTraits, loadAgent, promptHash } from "../../src/agents/index.js";
import { InputError, RunStopped } from "../../src/core/errors.js";
import { packagePath } from "../../src/core/files.js";
import { scratchFolder } from "../support/material.js";
import { lastText, scriptedModel } from "../support/scripted-model.js";
import { play } from "./support.js";

const EXAMPLE = packagePath("examples", "my-agent.js");
const ASK = 'model.ask({ messages: [{ role: "user", text: "Hi" }], purpose: "act", sample })';

function moduleOf(source: string) {
  const path = join(scratchFolder(), "agent.mjs");
  writeFileSync(path, source);
  return path;
}

const agentOf = (body: string) =>
  moduleOf(
    `export default ({ briefing, model }) => ({ async act({ history, observation, lookahead }) { ${body} } });`,
  );

it("plays the example to a win, with its notes carried in the memo", async () => {
  const model = scriptedModel(() => "The way is forward.\nforward\n");
  const { actions } = await play(EXAMPLE, { model, steps: 9 });
  expect(actions).toEqual(Array(6).fill("forward"));
  expect(lastText(model.prompts[1])).toContain("Your last summary:\nThe way is forward.");
});

it("stores an absolute path, and may run with or without a model", () => {
  expect(agentSpec(relative(".", EXAMPLE)).name).toBe(EXAMPLE);
  expect(agentTraits(EXAMPLE)).toEqual({ needsModel: "optional", baseline: false });
});

it("can look ahead and surrender", async () => {
  const path = agentOf(
    'return { ending: "gave-up", detail: lookahead.play(lookahead.here(), "jump").observation.text };',
  );
  expect((await play(path, {})).surrender).toEqual({ ending: "gave-up", detail: "You fall into the pit." });
});

it.each([
  ['throw new Error("Oops.");', /agent\.mjs failed at step 0: Oops\./],
  ["throw Object.create(null);", /null prototype/],
  ["", /act\(\) returned undefined: .*expected object/],
  ['return "north";', /returned 'north'/],
  ["return { action: 3 };", /action: .*expected string/],
  ['return { action: "n", reason: "typo" };', /Unrecognized key: "reason"/],
  ['return { ending: "won", detail: "" };', /ending: /],
  ['return { action: "n", memo: { seen: new Set() } };', /memo: must be plain JSON/],
  ['return { action: "n", memo: [NaN] };', /memo: must be plain JSON/],
  ['const memo = {}; memo.self = memo; return { action: "n", memo };', /circular|call stack/i],
  ['return { action: "n", memo: "x".repeat(2e6) };', /more than 1000000 characters/],
  ['return { action: "n", search: { candidates: [{}], reflections: [] } };', /search\.candidates\.0\.action/],
  ['await model.ask("Hi");', /model\.ask\(\) was given a bad prompt/],
  ["lookahead.play(lookahead.here());", /lookahead\.play\(\) was given a bad action/],
  ["observation.score = 99;", /read only/],
  ["briefing.images.push(1);", /not extensible/],
])("ends its episode with a clear message after `%s`", async (body, detail) => {
  const { surrender } = await play(agentOf(body), { model: scriptedModel(() => "") });
  expect(surrender).toEqual({ ending: "agent-error", detail: expect.stringMatching(detail) });
});

it.each([
  ['export default () => { throw new Error("No start."); };', /No start/],
  ["export default () => ({});", /must return \{ act \}/],
])("ends its episode when the factory is `%s`", async (source, detail) => {
  expect((await play(moduleOf(source), {})).surrender).toEqual({
    ending: "agent-error",
    detail: expect.stringMatching(detail),
  });
});

it("cannot change the history, through what it is given or what it returned", async () => {
  const path = moduleOf(`
    const memo = { steps: [] };
    export default () => ({ act({ history }) {
      memo.steps.push(history.length);
      for (const past of history) Reflect.set(past.observation, "text", "forged");
      history.length = 0;
      return { action: "forward", memo };
    } });`);
  const { history } = await play(path, { steps: 3 });
  expect(history.map((past) => [past.observation.text, past.memo])).toEqual([
    ["Room 0", { steps: [0] }],
    ["Room 1", { steps: [0, 1] }],
    ["Room 2", { steps: [0, 1, 2] }],
  ]);
});

it.each([
  `await Promise.all([0, 1].map((sample) => ${ASK}));`,
  `await Promise.all([0, 1].map((sample) => ${ASK})).catch(() => {}); return { action: "wait" };`,
])("passes a stop on once its calls have settled, after `%s`", async (body) => {
  let settled = false;
  const model = scriptedModel(async ({ sample }) => {
    if (sample === 0) throw new RunStopped("interrupted", "Stopped.");
    await nextTick();
    settled = true;
    return "Hello";
  });
  await expect(play(agentOf(body), { model })).rejects.toBeInstanceOf(RunStopped);
  expect(settled).toBe(true);
});

it.each([
  [() => join(scratchFolder(), "missing.js"), /there is no such file/],
  [() => moduleOf("export default ("), /Cannot load the agent/],
  [() => moduleOf('throw new Error("At import.");'), /Cannot load the agent .*At import/],
  [() => moduleOf("export const agent = 1;"), /default export must be a function/],
])("refuses a module that cannot be loaded (%#)", async (path, message) => {
  const error = await loadAgent(agentSpec(path())).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

it("has its file as its prompt hash", () => {
  const [one, same, other] = ["// a", "// a", "// b"].map((source) =>
    promptHash(agentSpec(moduleOf(source))),
  );
  expect(same).toBe(one);
  expect(other).not.toBe(one);
});

import { existsSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { reply, stepOf } from "../support/players.js";
import { served, workspace } from "./workspace.js";

const plain = ({ messages }) => messages.map(({ role, text }) => ({ role, text }));
const lines = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("prompt", () => {
  it("prints what run sends first, with no model, key or database", async () => {
    const here = workspace();
    const model = await served(() => reply("wait"), "anthropic");
    const options = "--clues yes --format tool --agent journal --max-steps 1";
    const [text, json] = await Promise.all([
      here.run(`prompt saltmarsh ${options}`),
      here.json(`prompt saltmarsh ${options} ${model.flags}`),
    ]);
    expect([existsSync(here.path("results")), model.requests]).toEqual([false, []]);
    await here.json(`run --games saltmarsh ${options} ${model.flags}`);
    expect(json.request).toEqual(model.requests[0].body);
    for (const message of model.requests[0].messages)
      expect(text.stdout).toContain(`--- ${message.role} ---\n${message.text}`);
  });

  it("says that a baseline has none", async () => {
    expect(await workspace().run("prompt saltmarsh --agent random")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("sends no prompt"),
    });
  });
});

describe("replay --prompt", () => {
  it.each(["compact --agent-option budget=1600", "lats --agent-option iterations=1"])(
    "prints every call that %s made at a step",
    async (agent) => {
      const here = workspace();
      let asked = 0;
      const answer = JSON.stringify({
        explanation: "So. ".repeat(100),
        action: "wait",
        rating: 4,
        lesson: "No.",
        summary: "Yes.",
      });
      const model = await served(() => (asked++ % 4 === 3 ? "Hm." : answer));
      await here.json(`run --games saltmarsh --max-steps 4 --name r --agent ${agent} ${model.flags}`);
      const printed = await Promise.all(
        [0, 1, 2, 3].map((step) => here.run(`replay r saltmarsh --json --prompt ${step}`)),
      );
      const sorted = (prompts) => prompts.map((prompt) => JSON.stringify(plain(prompt))).sort();
      expect(model.requests.length).toBeGreaterThan(5);
      expect(sorted(printed.flatMap(lines))).toEqual(sorted(model.requests));
    },
  );

  it("prints a request that failed, and refuses a step with none or a prompt that has changed", async () => {
    const here = workspace();
    const model = await served((request) => (stepOf(request) === 1 ? { status: 400 } : reply("wait")));
    const agent = (text) => `export default ({ model }) => ({ async act({ history }) {
      await model.ask({ messages: [{ role: "user", text: "Step " + history.length + ". ${text}" }], purpose: "act" });
      return { action: "wait" };
    } });`;
    writeFileSync(here.path("mine.mjs"), agent("Go."));
    expect((await here.run(`run --games saltmarsh --name r --agent ./mine.mjs ${model.flags}`)).code).toBe(3);
    expect((await here.run("replay r saltmarsh --prompt 1")).stdout).toContain("Step 1. Go.");
    expect((await here.run("replay r saltmarsh --prompt 2")).stderr).toContain(
      "No call was made at step 2. The calls are from step 0 to 1.",
    );
    writeFileSync(here.path("mine.mjs"), agent("Stay."));
    expect((await here.run("replay r saltmarsh --prompt 1")).stderr).toContain("Cannot rebuild the prompts");
  });
});

describe("check", () => {
  const check = async (respond, flags = "") => {
    const here = workspace({ MINE: "key-0123456789", TEXTQUESTS_RETRY_PATIENCE_MS: "50" });
    const model = await served(respond);
    const result = await here.run(`check ${model.flags} --api-key-env MINE ${flags}`.trim());
    expect([existsSync(here.path("results")), (result.stdout + result.stderr).includes("key-0123")]).toEqual([
      false,
      false,
    ]);
    return { ...result, requests: model.requests };
  };

  it("plays three steps and reports on each thing that a run needs", async () => {
    const { code, stdout, requests } = await check(
      () => ({ text: reply("north"), model: "scripted-2026" }),
      "--price 1,4,0.1",
    );
    expect([code, requests.length]).toEqual([0, 3]);
    expect(stdout).toMatch(
      /Key +ok +sent from MINE.*\nServed model +ok +scripted-2026\nReplies +ok +3 of 3 usable in the json format.*\nUsage +ok .*\nPrice +ok +this check cost \$0.00\d+\nCache +ok +hit, for \d\d%.*\n\nReady to run.\n$/,
    );
  });

  it("warns of another model, no usage and no price", async () => {
    const { code, stdout } = await check(() => ({ text: reply("north"), model: "other", usage: null }));
    expect([code, stdout.trim().split("\n").at(-1)]).toEqual([
      0,
      "Ready to run, but read the warnings first: served model, usage, price, cache.",
    ]);
  });

  it.each([
    [{ fault: "bad-key" }, /Key +problem.*Not ready.*The key is wrong/s],
    [{ status: 503 }, /Not ready.*HTTP 503/],
    [{ fault: "overflow" }, /Not ready.*first prompt does not fit/],
    ["I would go north.", /0 of 5 usable in the json format. Try --format schema.*Not ready/s],
  ])("is not ready after %j", async (response, message) => {
    expect(await check(() => response)).toMatchObject({ code: 1, stdout: expect.stringMatching(message) });
  });
});

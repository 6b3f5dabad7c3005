import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sum } from "../../src/core/collections.js";
import { loadGame } from "../../src/environments/catalog.js";
import { evaluate, exportRun } from "../../src/run/api.js";
import { served, workspace } from "./workspace.js";

const linesOf = (text) => text.trim().split("\n").map(JSON.parse);

/** A stored run, and its export. */
async function played(options) {
  const { path, ...space } = workspace();
  const [db, out] = [path("results", "textquests.db"), path("chat.jsonl")];
  await evaluate({ db, name: "mine", ...options });
  const chat = async (flags = {}) => {
    await exportRun("mine", { db, out, format: "chat", ...flags });
    return linesOf(readFileSync(out, "utf8"));
  };
  return { ...space, path, db, out, chat };
}

describe("a model's run", () => {
  async function scripted(agent, maxSteps) {
    const moves = loadGame("saltmarsh").solution();
    const exchanges = [];
    const server = await served(({ body }) => {
      const reply = JSON.stringify({ explanation: "“Onward”", action: moves[exchanges.length] });
      exchanges.push([...body.messages, { role: "assistant", content: reply }]);
      return reply;
    });
    const model = {
      model: "openai/scripted",
      baseUrl: server.baseUrlFor("openai"),
      price: { input: 0, output: 0 },
    };
    return { exchanges, ...(await played({ ...model, agent, games: ["saltmarsh"], maxSteps })) };
  }

  it("is what the model was last sent, and its move", async () => {
    const { exchanges, chat } = await scripted("full-history", 6);
    const [line, ...rest] = await chat();
    expect([line.messages.slice(0, -1), rest]).toEqual([exchanges.at(-1).slice(0, -1), []]);
    expect(line.messages.at(-1).content).toContain(loadGame("saltmarsh").solution()[5]);
    expect(line).toMatchObject({ ending: "step-limit", steps: [1, 2, 3, 4, 5, 6] });
    await expect(chat({ winsOnly: true })).rejects.toThrow("no wins");
  });

  it("has each prompt of an agent with prompts of its own", async () => {
    const agent = ({ model }) => ({
      async act({ observation: { text } }) {
        const reply = await model.ask({ messages: [{ role: "user", text }], purpose: "act" });
        return { action: JSON.parse(reply.text).action };
      },
    });
    const { path } = workspace();
    writeFileSync(path("agent.mjs"), `export default ${agent}`);
    const { exchanges, chat } = await scripted(path("agent.mjs"), 3);
    expect((await chat()).map(({ messages, steps }) => [messages, steps])).toEqual(
      exchanges.map((messages, at) => [messages, [at + 1]]),
    );
  });
});

it("gives the explorer's play whole or in windows, with rewards that add up", async () => {
  const games = ["uncharted-1-0", "uncharted-3-0"];
  const { chat, record, out } = await played({ agent: "explorer", games, maxSteps: 40 });
  const whole = await chat();
  expect(whole.map(({ ending }) => ending).sort()).toEqual(["step-limit", "won"]);
  for (const { game, messages, rewards, figures } of whole) {
    const { steps } = record("mine").episodes.find(({ key }) => key.game === game);
    expect(messages).toHaveLength(2 * steps.length - 1);
    for (const [at, { move }] of steps.slice(1).entries()) {
      expect(messages[1 + 2 * at].content).toContain(steps[at].observation.text);
      expect(messages[2 + 2 * at].content).toContain(JSON.stringify(move.action));
    }
    expect(sum(rewards)).toBeCloseTo(figures.find(({ name }) => name === "completion").value / 100, 10);
  }
  // A loader would take a bare 0 for an integer's column.
  expect(readFileSync(out, "utf8")).toMatch(/"rewards":\[0\.0,.*"harm","value":0\.0/);

  const won = whole.find(({ ending }) => ending === "won");
  const windows = await chat({ winsOnly: true, window: 7, reward: "win" });
  expect(windows).toHaveLength(Math.ceil(won.steps.length / 7));
  expect(windows.map(({ messages }) => messages[0])).toEqual(windows.map(() => won.messages[0]));
  expect(windows.flatMap(({ messages }) => messages.slice(1))).toEqual(won.messages.slice(1));
  expect(windows.flatMap(({ rewards }) => rewards)).toEqual([...won.steps.slice(1).fill(0), 1]);

  await expect(chat({ reward: "stepsOverPar" })).rejects.toThrow('no reward "stepsOverPar"');
  await expect(chat({ format: "textquests", window: 2 })).rejects.toThrow("--window needs --format chat");
  await expect(chat({ format: "textquests" })).rejects.toThrow("already exists");
  expect(linesOf(readFileSync(out, "utf8"))).toEqual(windows);
});

it("exports a sealed set only when it is unsealed, and never shows its key", async () => {
  const sealed = await played({
    agent: "explorer",
    suite: "uncharted",
    levels: "1",
    worldsPerLevel: 2,
    worlds: "sesame",
  });
  for (const format of ["textquests", "chat"]) {
    const refusal = {
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/give away 2 sealed worlds.*--unseal/),
    };
    expect(await sealed.run(`export mine --format ${format}`)).toEqual(refusal);
    const { code, stdout, stderr } = await sealed.run(`export mine --format ${format} --unseal`);
    expect([code, (stdout + stderr).includes("sesame")]).toEqual([0, false]);
  }
});

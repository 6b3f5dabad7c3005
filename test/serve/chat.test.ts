import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { FORMATS } from "../../src/core/agent.js";
import { loadGame } from "../../src/environments/catalog.js";
import { served, workspace } from "../cli/workspace.js";
import { connect, refusal, startServer } from "./support.js";

const GAME = "uncharted-1-3";
const solution = loadGame(GAME).solution();

let server;
beforeAll(async () => {
  server = await startServer([]);
});
afterAll(() => server.stop());

/** Plays an episode on the server, and lists the requests that a client would send. */
async function chatting(start, respond) {
  const client = await connect(server);
  const requests = [];
  const results = [await client.reset({ game: GAME, ...start })];
  while (!results.at(-1).done) {
    const { keep, messages, ...rest } = results.at(-1).observation.chat;
    requests.push({ ...rest, messages: [...(requests.at(-1)?.messages ?? []).slice(0, keep), ...messages] });
    results.push(await client.send("step", respond(requests.length - 1)));
  }
  client.socket.close();
  return { requests, results };
}

/** Every kind of reply that a run must cope with, and then the solution. */
function repliesIn(format) {
  const move = (action) => {
    const fields = { explanation: "It’s “right”.", action };
    if (format === "tool") return { text: "", call: fields };
    if (format === "tags") return { text: `<explanation>Because.</explanation><action>${action}</action>` };
    return { text: format === "text" ? `Because.\n\n**${action}**` : JSON.stringify(fields) };
  };
  const [first, ...rest] = solution.map(move);
  return [
    { text: "<think>Perhaps north" },
    { text: `<think>${move("south").text}`, finish: "cut-off" },
    ...Array(3).fill({ text: "" }),
    { ...first, text: `Perhaps west. No.</think>${first.text}` },
    ...rest,
  ];
}

const asChatReply = ({ text, call, finish }) => ({
  reply: call
    ? { content: text, tool_calls: [{ function: { name: "play", arguments: JSON.stringify(call) } }] }
    : text,
  finishReason: finish && "length",
});

const AGENTS = FORMATS.map((format) => ["full-history", format, {}]).concat([
  ["react", "json", { window: 2 }],
]);

it.each(AGENTS)(
  "gives the requests that `run` sends for %s in the format %s",
  async (agent, format, agentOptions) => {
    const replies = repliesIn(format);
    const model = await served(() => replies[model.requests.length - 1], "vllm");
    const options = Object.entries(agentOptions).map(([name, value]) => ` --agent-option ${name}=${value}`);
    const flags = `--games ${GAME} --agent ${agent} --format ${format}${options.join("")}`;
    const { episodes } = await workspace().json(`run ${model.flags} ${flags}`);
    expect(episodes).toMatchObject([{ ending: "won" }]);

    const { requests, results } = await chatting({ chat: { agent, format, agentOptions } }, (at) =>
      asChatReply(replies[at]),
    );
    const sent = model.requests.map(({ body: { messages, tools, tool_choice, response_format } }) => ({
      messages,
      tools,
      tool_choice,
      response_format,
    }));
    expect(requests).toEqual(sent);
    expect(results.reduce((total, { reward }) => total + reward, 0)).toBeCloseTo(1);
  },
);

it("takes JSON, and a bare number, in the text format", async () => {
  const client = await connect(server);
  await client.reset({ game: GAME, chat: { format: "text" } });
  for (const [reply, played] of [
    ['{"explanation": "So.", "action": "look"}', "So.\nlook"],
    ["407", "407"],
  ])
    expect((await client.send("step", { reply })).observation.chat.messages[0].content).toBe(played);
});

describe("an episode that is never played", () => {
  it("ends after five unusable replies, and pays the step penalty in full", async () => {
    const { results } = await chatting({ chat: {}, stepPenalty: 0.01 }, () => ({
      reply: "I would rather not.",
    }));
    expect(results.map(({ reward }) => reward)).toEqual([null, 0, 0, 0, 0, -0.6]);
    expect(results.at(-1).metadata).toMatchObject({ step: 0, ending: "no-usable-reply" });
  });

  it("ends as a run's would, on a refusal", async () => {
    const { results } = await chatting({ chat: {} }, () => ({ reply: { content: null, refusal: "No." } }));
    expect(results.at(-1).metadata.ending).toBe("refusal");
  });
});

it("branches in the midst of a correction", async () => {
  const client = await connect(server);
  await client.reset({ game: GAME, chat: { format: "tags" } });
  await client.send("step", { reply: "<action>look</action>" });
  await client.send("step", { reply: "Hm." });
  const { snapshot } = await client.send("snapshot");
  const branch = await client.reset({ snapshot }, 1);
  expect(branch.observation.chat.messages.map(({ role }) => role[0]).join("")).toBe("suauau");
  const [a, b] = [
    await client.send("step", { reply: "<action>i</action>" }),
    await client.send("step", { reply: "<action>i</action>" }, 1),
  ];
  expect(a).toEqual(b);
});

it("pays a bonus for exploring once, and names a world's skills", async () => {
  const client = await connect(server);
  const { metadata } = await client.reset({
    game: "uncharted-2-1",
    skills: ["timing", "map"],
    explorationBonus: 0.5,
  });
  expect(metadata.skills).toEqual(["map", "timing"]);
  const way = loadGame("uncharted-2-1")
    .open({ skills: "map,timing" })
    .opening.observation.text.match(/(?:Ways lead|way out is) (\w+)(?! \(shut)/)[1];
  const rewards = (await client.play([way, "restart", way])).map(({ reward }) => reward);
  expect(rewards).toEqual([expect.toSatisfy((reward) => reward > 0), 0, 0]);
});

it.each([
  [{ chat: { agent: "./mine.js" } }, "chat.agent"],
  [{ chat: { format: "xml" } }, "chat.format"],
  [{ chat: { agent: "journal", agentOptions: { size: 3 } } }, 'no option "size"'],
  [{ stepPenalty: -1 }, "stepPenalty"],
  [{ skills: "luck" }, "skills"],
  [{ game: "saltmarsh", explorationBonus: 1 }, "no exploration bonus"],
])("refuses the reset %j", async (start, words) => {
  expect(await (await connect(server)).reset({ game: GAME, ...start })).toEqual(
    refusal("VALIDATION_ERROR", words),
  );
});

it("tells a reply from an action", async () => {
  const client = await connect(server);
  await client.reset({ game: GAME });
  expect(await client.send("step", { reply: "look" })).toEqual(
    refusal("VALIDATION_ERROR", "Only a chat episode"),
  );
  await client.reset({ game: GAME, chat: {} });
  expect(await client.step("look")).toEqual(refusal("VALIDATION_ERROR", '"reply"'));
  expect(await client.send("step", { reply: { content: 5 } })).toEqual(refusal("VALIDATION_ERROR", "reply"));
});

it.each(["full-history", "react"])(
  "exports a run of %s in the tool format as the model saw it",
  async (agent) => {
    const call = { explanation: "Looking.", action: "look" };
    const model = await served(() => ({ text: "", call }), "vllm");
    const { run, path } = workspace();
    await run(`run ${model.flags} --games ${GAME} --agent ${agent} --format tool --max-steps 3 --name r`);
    await run("export r --format chat --out r.jsonl");
    const { messages, tools } = JSON.parse(readFileSync(path("r.jsonl"), "utf8").trim().split("\n").at(-1));
    const { body } = model.requests.at(-1);
    expect([messages.slice(0, -1), tools]).toEqual([body.messages, body.tools]);
    expect(messages.at(-1).tool_calls[0].function).toEqual({ name: "play", arguments: JSON.stringify(call) });
  },
);

import { describe, expect, it } from "vitest";
import { withDefaults } from "../../src/models/index.js";
import { buildLeaderboard } from "../support/boards.js";
import { stepOf } from "../support/players.js";
import { runAgainst } from "./support.js";

const MOVE = { explanation: "On.", action: "north" };
const schema = expect.objectContaining({ required: ["explanation", "action"], additionalProperties: false });
const CLAUDE = { name: "claude-toy" };

const APIS = {
  chat: { provider: "local" },
  "streamed chat": { provider: "local", model: { params: { stream: true } } },
  responses: { provider: "openai", model: { api: "responses" } },
  anthropic: { provider: "anthropic" },
  gemini: { provider: "gemini" },
  bedrock: { provider: "bedrock", model: CLAUDE },
};

it.each([
  ["chat", { response_format: { type: "json_schema", json_schema: { name: "play", strict: true, schema } } }],
  [
    "responses",
    { store: false, text: { format: { type: "json_schema", name: "play", strict: true, schema } } },
  ],
  ["anthropic", { output_config: { format: { type: "json_schema", schema } } }],
  ["gemini", { generationConfig: { responseMimeType: "application/json", responseJsonSchema: schema } }],
  [
    "bedrock",
    {
      outputConfig: {
        textFormat: { structure: { jsonSchema: { schema: expect.stringContaining('"action"') } } },
      },
    },
  ],
])("--format schema over %s", async (api, fields) => {
  const { play, requests, records } = await runAgainst([JSON.stringify(MOVE)], {
    ...APIS[api],
    format: "schema",
  });
  await play();
  expect(requests[1].body).toMatchObject(fields);
  expect(requests[1].messages[2].text).toBe(JSON.stringify(MOVE));
  expect(records()[0].steps[3].move).toEqual({ action: "north", reasoning: "On." });
});

const chatCall = ({ messages: [, , call, result] }) => [call.tool_calls[0].id, result.tool_call_id];

it.each([
  [
    "chat",
    { tools: [{ function: { name: "play", parameters: schema } }], tool_choice: "required" },
    chatCall,
  ],
  ["streamed chat", { tool_choice: "required" }, chatCall],
  [
    "responses",
    { tools: [{ name: "play", parameters: schema }] },
    ({ input }) => [input[2].call_id, input[3].call_id],
  ],
  [
    "anthropic",
    { tools: [{ name: "play", input_schema: schema }] },
    ({ messages }) => [messages[1].content[0].id, messages[2].content[0].tool_use_id],
  ],
  [
    "gemini",
    { toolConfig: { functionCallingConfig: { mode: "ANY" } } },
    ({ contents }) => [contents[1].parts[0].functionCall.name, contents[2].parts[0].functionResponse.name],
  ],
  [
    "bedrock",
    { toolConfig: { tools: [{ toolSpec: { name: "play" } }] } },
    ({ messages }) => [messages[1].content[0].toolUse.toolUseId, messages[2].content[0].toolResult.toolUseId],
  ],
])("--format tool over %s has the game's text as each call's result", async (api, fields, idsOf) => {
  const draft = { text: '{"action":"south"}', call: MOVE };
  const { play, requests, records } = await runAgainst([draft], { ...APIS[api], format: "tool" });
  await play();
  const [{ body, messages }] = requests.slice(1);
  const [call, result] = idsOf(body);
  expect(body).toMatchObject(fields);
  expect([typeof call, result]).toEqual(["string", call]);
  expect(messages.slice(2).map(({ text }) => text)).toEqual([
    JSON.stringify(MOVE),
    expect.stringMatching(/^Step 1/),
  ]);
  expect(
    records()[0]
      .steps.slice(1)
      .map(({ move }) => move.action),
  ).toEqual(["north", "north", "north"]);
});

it("offers an agent's every tool on every call, so that the cache holds", async () => {
  const { play, requests } = await runAgainst([{ text: "", call: { ...MOVE, places: "A road." } }], {
    agent: "journal",
    options: { every: "1" },
    format: "tool",
  });
  await play();
  expect(new Set(requests.map(({ body }) => JSON.stringify(body.tools))).size).toBe(1);
  expect(requests.map(({ body }) => body.tool_choice.function.name).slice(0, 3)).toEqual([
    "play",
    "write_journal",
    "play",
  ]);
});

describe.each(["json", "tool"])("--keep-reasoning, in the %s format", (format) => {
  const thinker = (request) => {
    const mark = `mark-${stepOf(request)}`;
    return {
      thinking: `Hm ${mark}`,
      signature: mark,
      ...(format === "tool" ? { text: "", call: MOVE } : { text: JSON.stringify(MOVE) }),
    };
  };
  const keeping = (api, more = {}) => ({
    ...APIS[api],
    format,
    model: { ...APIS[api].model, keepReasoning: true },
    ...more,
  });
  const marksIn = ({ raw }) => [...new Set(raw.match(/mark-\d/g))];

  it.each([
    ["chat", '"reasoning_content":"Hm mark-0"'],
    ["responses", '"encrypted_content":"mark-0"'],
    ["anthropic", '{"type":"thinking","thinking":"Hm mark-0","signature":"mark-0"}'],
    ["gemini", '"thoughtSignature":"mark-0"'],
    ["bedrock", '"signature":"mark-0"'],
  ])("over %s sends %s back, the same after a resume, and only if asked", async (api, kept) => {
    const unbroken = await runAgainst(thinker, keeping(api));
    await unbroken.play();
    expect(unbroken.requests[2].raw).toContain(kept);
    expect(unbroken.requests.map(marksIn)).toEqual([[], ["mark-0"], ["mark-0", "mark-1"]]);
    expect(buildLeaderboard(unbroken.store).boards[0].rankings[0].rows[0].variant).toContain(
      "keepReasoning=true",
    );

    let asked = 0;
    const broken = await runAgainst(
      (request) => (asked++ === 2 ? { fault: "bad-key" } : thinker(request)),
      keeping(api),
    );
    await broken.play();
    await broken.play();
    expect(broken.requests[3].raw).toBe(unbroken.requests[2].raw);

    const plain = await runAgainst(thinker, { ...APIS[api], format });
    await plain.play();
    expect(plain.requests.flatMap(marksIn)).toEqual([]);
  });

  it("gives Claude no signature whose prompt has since changed, and others all that is in view", async () => {
    const windowed = { agent: "react", options: { window: "2" }, maxSteps: 4 };
    const [claude, gemini] = [
      await runAgainst(thinker, keeping("anthropic", windowed)),
      await runAgainst(thinker, keeping("gemini", windowed)),
    ];
    await Promise.all([claude.play(), gemini.play()]);
    expect(claude.requests.slice(2).map(marksIn)).toEqual([["mark-0", "mark-1"], []]);
    expect(marksIn(gemini.requests[3])).toEqual(["mark-1", "mark-2"]);
  });
});

it.each([
  ["openai", { api: "responses", name: "gpt-5" }, '"reasoning":{"summary":"auto"}'],
  ["anthropic", { reasoningEffort: "low" }, '"display":"summarized"'],
  ["gemini", { name: "gemini-3-pro" }, '"includeThoughts":true'],
])(
  "%s with %j is asked for thinking summaries, unless they are switched off",
  async (provider, model, field) => {
    for (const thinkingSummaries of [undefined, false]) {
      const said = { text: JSON.stringify(MOVE), thinking: "In short." };
      const { play, requests, records } = await runAgainst([said], {
        provider,
        model: { ...model, thinkingSummaries },
      });
      await play();
      expect(requests[0].raw.includes(field)).toBe(thinkingSummaries !== false);
      expect(records()[0].calls[0].thinking).toBe("In short.");
    }
  },
);

it.each([
  [{}, "responses"],
  [{ baseUrl: "https://api.openai.com/v1/" }, "responses"],
  [{ baseUrl: "http://127.0.0.1:8000/v1" }, undefined],
  [{ api: "chat" }, "chat"],
  [{ params: { seed: 1 } }, "chat"],
  [{ provider: "xai" }, undefined],
])("a new run with %j stores the API %s", (settings, api) => {
  expect(withDefaults({ provider: "openai", name: "gpt-5", ...settings }).api).toBe(api);
});

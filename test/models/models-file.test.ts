import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readModelsFile } from "../../src/models/index.js";
import { scratchFolder } from "../support/material.js";

const FILE = `
mini:
  model: openai/gpt-5-mini
  generation_config:
qwen:
  model: local/Qwen/Qwen3-32B
  price: { input: 0.1, output: 0.3 }
  generation_config: &qwen
    api_base_url: http://127.0.0.1:8000/v1
    api_key: token-abc123
    temperature: 0
    max_tokens: 4096
    reasoning_effort: High
    timeout: 90
    top_p: 0.9
4.1:
  model: together/big
  generation_config: { <<: *qwen, api_key: null, api_key_env: MINE }
`;

const ALIASES = ["mini", "qwen", "4.1"];

function read(text: string, aliases = ["a"], env = {}) {
  const path = join(scratchFolder(), "models.yaml");
  writeFileSync(path, text);
  const file = readModelsFile(path, env);
  return Object.fromEntries(aliases.map((alias) => [alias, file.find(alias)]));
}

test("maps the reference's keys onto a spec, and keeps the key out of it", () => {
  const settings = {
    baseUrl: "http://127.0.0.1:8000/v1",
    temperature: 0,
    maxOutputTokens: 4096,
    reasoningEffort: "high",
    timeoutMs: 90_000,
    params: { top_p: 0.9 },
  };
  expect(read(FILE, ALIASES)).toEqual({
    mini: { spec: { provider: "openai", name: "gpt-5-mini" } },
    qwen: {
      spec: { provider: "local", name: "Qwen/Qwen3-32B", price: { input: 0.1, output: 0.3 }, ...settings },
      apiKey: "token-abc123",
    },
    "4.1": { spec: { provider: "together", name: "big", keyEnv: "MINE", ...settings } },
  });
});

test("reads a file saved on Windows", () => {
  expect(read(`\uFEFF${FILE.replaceAll("\n", "\r\n")}`, ALIASES)).toEqual(read(FILE, ALIASES));
});

const config = (fields: string) => `a: { model: openai/x, generation_config: { ${fields} } }`;

test.each([
  ["", "expected entries such as"],
  ["a: { model: gpt-5 }", 'a: Write the model "gpt-5" as PROVIDER/NAME'],
  ["a: { model: openai/x, temperature: 1 }", "a: has no field temperature"],
  [config("temperature: warm"), "a.generation_config.temperature"],
  [config("max_tokens: 1, max_completion_tokens: 2"), "a: There are two different output caps"],
  [config("api_key: hunter2-0123, user: hunter2-0123"), "a: The setting params.user seems to hold a key"],
  [config("extra_headers: { x-api-key: hunter2 }"), "a: The setting params.extra_headers.x-api-key seems"],
  [config('api_key: "hunter2'), "Missing closing"],
])("says what is wrong with %j", (text, message) => {
  expect(() => read(text)).toThrow(`models.yaml: ${message}`);
  expect(() => read(text)).not.toThrow("hunter2");
});

test("checks only the entries in use", () => {
  const text = "x: { model: langflow/id, colour: red }\ny: 3\na: { model: openai/x }";
  expect(read(text).a.spec).toEqual({ provider: "openai", name: "x" });
  expect(() => read(text, ["x"])).toThrow("models.yaml: x");
});

test("obeys or drops a client's own options, and never sends one", () => {
  const { a } = read(
    config("max_retries: 3, request_timeout: 5, base_url: 'http://127.0.0.1:1/v1', top_k: 2"),
  );
  expect(a).toMatchObject({
    spec: { timeoutMs: 5000, baseUrl: "http://127.0.0.1:1/v1" },
    ignored: ["max_retries"],
  });
  expect(a.spec.params).toEqual({ top_k: 2 });
});

test.each([
  ["no", false],
  ["Off", false],
  ["YES", true],
  ["n", "n"],
  ["'no'", "no"],
  ["~", null],
  ["1_000", 1000],
  ["017", 15],
  ["1.0e-3", 0.001],
])("reads %s as PyYAML does", (written, value) => {
  expect(read(config(`kwargs: { x: ${written} }`)).a.spec.params).toEqual({ kwargs: { x: value } });
});

test("takes a variable in a value from the environment, and names one that is unset", () => {
  const text = ["a:", "  model: openai/x", "  generation_config:", "    api_key: $" + "{MY_KEY}"].join("\n");
  const { a } = read(text, ["a"], { MY_KEY: "hunter2" });
  expect(a.apiKey ?? a.spec.keyEnv).toMatch(/^(hunter2|MY_KEY)$/);
  expect(JSON.stringify(a.spec)).not.toContain("hunter2");
  expect(() => read(text)).toThrow("MY_KEY");
});

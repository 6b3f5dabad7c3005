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

function read(text: string) {
  const path = join(scratchFolder(), "models.yaml");
  writeFileSync(path, text);
  return Object.fromEntries(readModelsFile(path));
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
  expect(read(FILE)).toStrictEqual({
    mini: { spec: { provider: "openai", name: "gpt-5-mini" } },
    qwen: {
      spec: { provider: "local", name: "Qwen/Qwen3-32B", price: { input: 0.1, output: 0.3 }, ...settings },
      apiKey: "token-abc123",
    },
    "4.1": { spec: { provider: "together", name: "big", keyEnv: "MINE", ...settings } },
  });
});

test("reads a file saved on Windows", () => {
  expect(read(`\uFEFF${FILE.replaceAll("\n", "\r\n")}`)).toEqual(read(FILE));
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

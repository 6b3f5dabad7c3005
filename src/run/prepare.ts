import { loadAgent } from "../agents/index.js";
import type { RunSettings } from "../core/record.js";
import { type Connection, connect, readModelsFile, requestBody, withDefaults } from "../models/index.js";
import { requirePrice } from "./budget.js";
import { isOutsideAgent } from "./settings.js";

/** Refuses settings that the model's API has no place for. It needs no key. */
export async function checkRequest({ model, agent: { format } }: RunSettings): Promise<void> {
  if (!model) return;
  const answer = { name: "play", description: "", parameters: {} };
  const output = format === "tool" ? { format, answer, tools: [answer] } : undefined;
  await requestBody(model, { messages: [{ role: "user", text: "" }], purpose: "act", output });
}

/** Loads the agent and finds the key, so that their faults show before a run is stored. It sends nothing. */
export async function prepare(
  settings: RunSettings,
  maxCostUsd: number | null | undefined,
  env: NodeJS.ProcessEnv,
): Promise<Connection | undefined> {
  const { model, keyFile, agent } = settings;
  await checkRequest(settings);
  if (!isOutsideAgent(agent)) await loadAgent(agent);
  if (!model) return undefined;
  const entry = keyFile && readModelsFile(keyFile.path).get(keyFile.alias);
  // A key written beside one address is not for another.
  const apiKey =
    entry && withDefaults(entry.spec, env).baseUrl === model.baseUrl && !model.keyEnv
      ? entry.apiKey
      : undefined;
  const connection = await connect(model, { env, apiKey });
  if (maxCostUsd) requirePrice(model);
  return connection;
}

import { loadAgent } from "../agents/index.js";
import type { RunSettings } from "../core/record.js";
import { type Connection, connect, readModelsFile } from "../models/index.js";
import { requirePrice } from "./budget.js";
import { isOutsideAgent } from "./settings.js";

/** Loads the agent and finds the key, so that their faults show before a run is stored. It sends nothing. */
export async function prepare(
  { model, keyFile, agent }: RunSettings,
  maxCostUsd: number | null | undefined,
  env: NodeJS.ProcessEnv,
): Promise<Connection | undefined> {
  if (!isOutsideAgent(agent)) await loadAgent(agent);
  if (!model) return undefined;
  const entry = keyFile && readModelsFile(keyFile.path).get(keyFile.alias);
  // A key written beside one address is not for another.
  const apiKey = entry && entry.spec.baseUrl === model.baseUrl && !model.keyEnv ? entry.apiKey : undefined;
  const connection = await connect(model, { env, apiKey });
  if (maxCostUsd) requirePrice(model);
  return connection;
}

import type { RunSettings } from "../core/record.js";
import { type Connection, connect, readModelsFile } from "../models/index.js";

/** Finds the key and checks the settings. It sends nothing. */
export async function connectionFor(
  { model, keyFile }: RunSettings,
  env: NodeJS.ProcessEnv,
): Promise<Connection | undefined> {
  if (!model) return undefined;
  const entry = keyFile && readModelsFile(keyFile.path).get(keyFile.alias);
  // A key written beside one address is not for another.
  const apiKey = entry && entry.spec.baseUrl === model.baseUrl && !model.keyEnv ? entry.apiKey : undefined;
  return connect(model, { env, apiKey });
}

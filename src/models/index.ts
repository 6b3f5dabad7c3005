export type { SentMessage, SentPrompt } from "./api.js";
export { type Connection, type ConnectOptions, connect, requestBody } from "./connect.js";
export { keyVariables } from "./keys.js";
export { readModelsFile } from "./models-file.js";
export { assumedRates, cacheWrites, contextWindowOf, costOf } from "./prices.js";
export { cachesOnRequest, isClaude, PROVIDER_NAMES, parseModel } from "./providers.js";
export type { RetryPolicy } from "./session/backoff.js";
export type { Bill, SessionOptions } from "./session/session.js";
export { checkSpec, withDefaults } from "./settings.js";

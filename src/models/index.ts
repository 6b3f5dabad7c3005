export type { RetryPolicy } from "./backoff.js";
export { type Connection, type ConnectOptions, checkRequest, connect } from "./connect.js";
export { type ModelEntry, readModelsFile } from "./models-file.js";
export { cacheWrites, costOf } from "./prices.js";
export { PROVIDER_NAMES, parseModel } from "./providers.js";
export type { SessionOptions } from "./session.js";
export { checkSpec } from "./settings.js";

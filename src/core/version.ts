import { readFileSync } from "node:fs";

// Avoids files.ts, whose YAML parser would double the time of `--version`.
export const VERSION: string = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
).version;

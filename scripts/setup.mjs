// Lets `npm start` and `npm test` work in a fresh clone: installs what is missing, then builds.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const installed = modified("node_modules/.package-lock.json") >= modified("package-lock.json");

if (!installed) console.error("Installing. If SQLite has to be compiled, that takes a few minutes.");
// Installing builds too, through the `prepare` script.
execSync(installed ? "npm run --silent build" : "npm install --include=dev", { stdio: ["ignore", 2, 2] });

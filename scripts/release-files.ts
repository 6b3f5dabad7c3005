// Has a release write the files that every later one must still read: test/releases/NAME/.
// Usage: TEXTQUESTS_CLI=THAT_RELEASE/dist/cli/main.js tsx scripts/release-files.ts NAME
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { packagePath } from "../src/core/files.js";
import { fingerprints, releasePlayer } from "../test/releases/player.js";
import { CLI, cli } from "../test/support/cli.js";
import { startFakeProvider } from "../test/support/fake-provider.js";

const FINISHED = {
  walkthrough: "--agent walkthrough --games saltmarsh,sync-01-0,async-01-0",
  random: "--agent random --games saltmarsh --clues both --repeats 3 --max-steps 30",
  cook: "--agent random --games sync-01-0,sync-02-1,async-01-0",
};

/** Each is stopped by a spent quota after this many calls. */
const UNFINISHED: Record<string, [provider: string, flags: string, calls: number]> = {
  "full-history": ["openai", "--games saltmarsh,sync-01-0 --reasoning-effort low", 18],
  tags: ["anthropic", "--games saltmarsh --format tags --clues yes --reasoning-effort low", 5],
  gemini: ["gemini", "--games saltmarsh --reasoning-effort low", 5],
  react: [
    "anthropic",
    "--games sync-01-0 --agent react --agent-option mpc=true --agent-option keep=reasoning",
    3,
  ],
  reflexion: ["openai", "--games saltmarsh --agent reflexion --agent-option patience=3", 5],
  lats: [
    "anthropic",
    "--games saltmarsh --agent lats --agent-option iterations=1 --agent-option horizon=1",
    13,
  ],
  plan: ["openai", "--games saltmarsh --agent plan-cot", 0],
};

const READINGS = [
  ...["runs", "leaderboard", "leaderboard --at-step 5", "compare model walkthrough", "games --suite bundled"],
  ...[
    "show model",
    "show random",
    "show cook",
    "show lats",
    "replay model saltmarsh",
    "replay model sync-01-0",
  ],
  ...["verify model", "verify walkthrough", "verify fork"],
];

const out = packagePath("test", "releases", process.argv[2] ?? "");
const cwd = mkdtempSync(join(tmpdir(), "textquests-release-"));
const db = join(cwd, "results", "textquests.db");
const run = async (command: string): Promise<string> => (await cli(command.split(" "), { cwd })).stdout;
const keep = (name: string, data: string | Buffer): void =>
  writeFileSync(join(out, `${name}.gz`), gzipSync(data, { level: 9 }));

let allowed = Number.POSITIVE_INFINITY;
const server = await startFakeProvider((request) =>
  allowed-- > 0 ? releasePlayer(request) : { fault: "quota" },
);
const model = (provider: string): string =>
  `--model ${provider}/scripted --base-url ${server.baseUrlFor(provider)} --price 1,4 --max-steps 12`;

for (const [name, flags] of Object.entries(FINISHED)) await run(`run --name ${name} ${flags}`);
await run(`run --name model --games saltmarsh,sync-01-0 ${model("openai")}`);
await run(`fork model saltmarsh --at 4 --name fork ${model("gemini")}`);
for (const [name, [provider, flags, calls]] of Object.entries(UNFINISHED)) {
  allowed = calls;
  await run(`run --name ${name} ${flags} --concurrency 1 ${model(provider)}`);
}

mkdirSync(out, { recursive: true });
keep("results.db", readFileSync(db));
for (const name of ["model", "lats"]) keep(`${name}.jsonl`, await run(`export ${name}`));
const outputs: Record<string, unknown> = {};
for (const command of READINGS) outputs[command] = JSON.parse(await run(`${command} --json`));
copyFileSync(db, join(cwd, "copy.db"));
const copy = new Database(join(cwd, "copy.db"));
const tables = ["runs", "episodes", "steps", "calls", "results", "transcripts"];
const rows = Object.fromEntries(tables.map((table) => [table, copy.prepare(`SELECT * FROM ${table}`).all()]));
copy.close();

allowed = Number.POSITIVE_INFINITY;
const resumes: Record<string, object> = {};
for (const [name, [provider, flags]] of Object.entries(UNFINISHED)) {
  server.requests.length = 0;
  await run(`resume ${name} --concurrency 1`);
  const whole = !flags.includes("--agent") && provider !== "gemini";
  resumes[name] = { provider, whole, requests: fingerprints(server.requests, whole) };
}
keep("expected.json", JSON.stringify({ outputs, rows, resumes }));
const library = join(CLI, "..", "..", "index.js");
keep(
  "program.json",
  execFileSync(process.execPath, [packagePath("test", "releases", "program.mjs"), library], { cwd }),
);
await server.close();
rmSync(cwd, { recursive: true });

// Has a release write the files that every later one must still read: test/releases/NAME/.
// Usage: TEXTQUESTS_CLI=THAT_RELEASE/dist/cli/main.js tsx scripts/release-files.ts NAME
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { packagePath } from "../src/core/files.js";
import type * as Library from "../src/index.js";
import { fingerprints, releasePlayer } from "../test/releases/player.js";
import { roughPlay } from "../test/releases/rough-play.js";
import { CLI, cli } from "../test/support/cli.js";
import { startFakeProvider } from "../test/support/fake-provider.js";

/** Between them they have every mechanism and every kind of short cut. */
const ROUGH_WORLDS = ["uncharted-5-32", "uncharted-4-2", "uncharted-3-27", "uncharted-5-7", "uncharted-4-11"];
const WORLD = "uncharted-2-3";
const ALL_FAMILIES = `saltmarsh,sync-01-0,${WORLD}`;

const FINISHED = {
  walkthrough: `--agent walkthrough --games saltmarsh,sync-01-0,async-01-0,${WORLD}`,
  random: `--agent random --games saltmarsh,${WORLD} --clues both --repeats 3 --max-steps 30`,
  cook: "--agent random --games sync-01-0,sync-02-1,async-01-0",
  explorer: `--agent explorer --games ${ROUGH_WORLDS.slice(0, 3)}`,
  sealed: "--agent explorer --suite uncharted --levels 1-2 --worlds-per-level 2 --worlds not-a-secret",
};

const SHORT = "--max-steps 12";
/** Each is stopped by a spent quota after this many calls. */
const UNFINISHED: Record<string, [provider: string, flags: string, calls: number]> = {
  "full-history": ["openai", `--games ${ALL_FAMILIES} --reasoning-effort low --max-steps 40`, 85],
  responses: ["openai", `--games saltmarsh --api responses ${SHORT}`, 5],
  azure: ["azure", `--games saltmarsh --api-key-env RELEASE_KEY ${SHORT}`, 5],
  tags: [
    "anthropic",
    `--games ${WORLD} --format tags --clues yes --reasoning-effort xhigh --max-steps 90`,
    30,
  ],
  gemini: ["gemini", `--games saltmarsh --reasoning-effort low ${SHORT}`, 5],
  react: ["anthropic", `--games sync-01-0 --agent react --agent-option mpc=true ${SHORT}`, 3],
  reflexion: ["openai", `--games saltmarsh --agent reflexion --agent-option patience=3 ${SHORT}`, 5],
  lats: [
    "anthropic",
    `--games saltmarsh --agent lats --agent-option iterations=1 --agent-option horizon=1 ${SHORT}`,
    13,
  ],
  compact: ["openai", `--games ${WORLD} --agent compact --agent-option budget=1800 --max-steps 60`, 25],
  journal: ["openai", `--games ${WORLD} --agent journal --agent-option budget=1800 --max-steps 60`, 25],
};

const EXPORTED = ["model", "full-history", "rough", "lats"];
const READINGS = [
  ...["runs", "leaderboard model walkthrough random", "leaderboard random --at-step 5"],
  ...["compare model walkthrough", "games --suite bundled"],
  ...["model", "random", "cook", "lats", "rough"].map((name) => `show ${name}`),
  ...ALL_FAMILIES.split(",").map((game) => `replay model ${game}`),
  ...["model", "walkthrough", "fork", "rough", "explorer", "sealed"].map((name) => `verify ${name}`),
];

const out = packagePath("test", "releases", process.argv[2] ?? "");
const cwd = mkdtempSync(join(tmpdir(), "textquests-release-"));
const db = join(cwd, "results", "textquests.db");
const libraryPath = join(CLI, "..", "..", "index.js");
const library: typeof Library = await import(pathToFileURL(libraryPath).href);
const run = async (command: string): Promise<string> =>
  (await cli(command.split(" "), { cwd, env: { RELEASE_KEY: "none" } })).stdout;
const keep = (name: string, data: string | Buffer): void =>
  writeFileSync(join(out, `${name}.gz`), gzipSync(data, { level: 9 }));

function roughScripts(names: readonly string[]): Record<string, string[]> {
  const games = names.map((name) => library.loadGame(name));
  return Object.fromEntries(
    games.map((game) => [game.title, roughPlay(game.name, game.open({}), game.solution())]),
  );
}

const scripts = roughScripts([WORLD]);
let allowed = Number.POSITIVE_INFINITY;
const server = await startFakeProvider((request) =>
  allowed-- > 0 ? releasePlayer(request, scripts) : { fault: "quota" },
);
const model = (provider: string): string =>
  `--model ${provider}/scripted --base-url ${server.baseUrlFor(provider)} --price 1,4`;

const rough = roughScripts(ROUGH_WORLDS);
await library.evaluate({
  ...{ db, name: "rough", games: ROUGH_WORLDS, maxSteps: 1000 },
  agent: ({ briefing }) => ({
    act: ({ history }) => ({ action: rough[briefing.title]?.[history.length] ?? "" }),
  }),
});
for (const [name, flags] of Object.entries(FINISHED)) await run(`run --name ${name} ${flags}`);
await run(`run --name model --games ${ALL_FAMILIES} ${model("openai")} --max-steps 40`);
await run(`fork model saltmarsh --at 4 --name fork ${model("gemini")} ${SHORT}`);
await run("redo cook sync-01-0");
for (const [name, [provider, flags, calls]] of Object.entries(UNFINISHED)) {
  allowed = calls;
  await run(`run --name ${name} ${flags} --concurrency 1 ${model(provider)}`);
}

mkdirSync(out, { recursive: true });
keep("results.db", readFileSync(db));
for (const name of EXPORTED) keep(`${name}.jsonl`, await run(`export ${name}`));
const outputs: Record<string, unknown> = {};
for (const command of READINGS) outputs[command] = JSON.parse(await run(`${command} --json`));

allowed = Number.POSITIVE_INFINITY;
const resumes: Record<string, object> = {};
for (const [name, [provider, flags]] of Object.entries(UNFINISHED)) {
  server.requests.length = 0;
  await run(`resume ${name} --concurrency 1`);
  const whole = !flags.includes("--agent") && provider !== "gemini";
  resumes[name] = { provider, whole, requests: fingerprints(server.requests, whole) };
}
keep("expected.json", JSON.stringify({ outputs, resumes, scripts }));
keep(
  "program.json",
  execFileSync(process.execPath, [packagePath("test", "releases", "program.mjs"), libraryPath], { cwd }),
);
await server.close();
rmSync(cwd, { recursive: true });

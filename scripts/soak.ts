// Plays the 25 games twice against a loopback server: once undisturbed, and once with a tenth of the calls
// failing and the process killed 20 times. The two must end the same. Usage: npm run soak [-- SEED]
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pick, seededRandom } from "../src/core/random.js";
import { DEFAULT_SUITE, suiteGames } from "../src/environments/catalog.js";
import { runRecord } from "../src/store/records.js";
import { findRun } from "../src/store/runs.js";
import { Store } from "../src/store/store.js";
import { startCli } from "../test/support/cli.js";
import { type FakeResponse, startFakeProvider } from "../test/support/fake-provider.js";
import { stepOf, walkthroughPlayer } from "../test/support/players.js";

const KILLS = 20;
const FAILURE_RATE = 0.1;
const FAILURES: FakeResponse[] = [
  { status: 500 },
  { status: 502, body: "<html>Bad gateway</html>" },
  { fault: "rate-limit", headers: { "retry-after-ms": "20" } },
  { fault: "overloaded" },
  { fault: "reset" },
  { fault: "stream-stops" },
  { fault: "error-in-200" },
  { fault: "no-choices" },
  { fault: "empty" },
  { fault: "cut-off" },
  "analysis",
];

const random = seededRandom(Number(process.argv[2] ?? 1));
const player = walkthroughPlayer(suiteGames(DEFAULT_SUITE));
const folder = mkdtempSync(join(tmpdir(), "textquests-soak-"));
const db = join(folder, "soak.db");

function episodesOf(name: string) {
  const store = Store.open(db);
  const episodes = [...runRecord(store, findRun(store, name)).episodes];
  store.close();
  return episodes;
}

const runArguments = (name: string, url: string): string[] => [
  "run",
  "--model",
  "openai/soak",
  "--base-url",
  `${url}/v1`,
  "--name",
  name,
  "--db",
  db,
];

const calm = await startFakeProvider(player, { keepRequests: false });
assert.equal((await startCli(runArguments("calm", calm.url)).done).code, 0);
await calm.close();
const expected = episodesOf("calm");
const totalSteps = expected.reduce((sum, { steps }) => sum + steps.length - 1, 0);

// Kills fall at random calls, and up to 20 ms after them.
const killsAt = Array.from({ length: KILLS }, () => Math.floor(random() * totalSteps * 0.95)).sort(
  (a, b) => a - b,
);
const answered = new Set<string>();
const counts = { requests: 0, failures: 0, kills: 0, repeated: 0 };
/** For each game, the step that it last asked about before the latest kill, and since. */
let [inFlight, latest] = [new Map<string, number>(), new Map<string, number>()];
const wrongRepeats: string[] = [];
let running: ReturnType<typeof startCli>;
let doomed = false;

const stormy = await startFakeProvider(
  (request) => {
    const [game, step] = [player.gameOf(request)?.name ?? "", stepOf(request)];
    counts.requests++;
    latest.set(game, step);
    if (!doomed && answered.size >= (killsAt[counts.kills] ?? Infinity)) {
      doomed = true;
      setTimeout((child) => child.kill("SIGKILL"), 20 * random(), running.child);
    }
    if (random() < FAILURE_RATE) {
      counts.failures++;
      return pick(FAILURES, random);
    }
    if (answered.has(`${game} ${step}`)) {
      counts.repeated++;
      if (inFlight.get(game) !== step) wrongRepeats.push(`${game} ${step}`);
    }
    inFlight.delete(game);
    answered.add(`${game} ${step}`);
    return player(request);
  },
  { keepRequests: false },
);

running = startCli(runArguments("stormy", stormy.url));
for (let result = await running.done; result.code !== 0; result = await running.done) {
  assert.equal(result.code, null, result.stderr);
  counts.kills++;
  doomed = false;
  [inFlight, latest] = [latest, new Map(latest)];
  running = startCli(["resume", "stormy", "--db", db]);
}
await stormy.close();

const actual = episodesOf("stormy");
assert.equal(counts.kills, KILLS);
assert.deepEqual(
  actual.map(({ key, end, steps }) => ({ key, end, steps })),
  expected.map(({ key, end, steps }) => ({ key, end, steps })),
);
assert.deepEqual(wrongRepeats, [], "Only a call that was in flight may be repeated.");
// A reply that reached the database is never asked for again.
const replies = actual
  .flatMap(({ calls }) => calls)
  .filter(({ outcome, text }) => outcome === "text" && text !== "analysis");
assert.equal(replies.length, totalSteps);
rmSync(folder, { recursive: true });

console.log(
  `${actual.length} games and ${totalSteps} steps ended as in the undisturbed run, after ${counts.requests} requests, ` +
    `${counts.failures} failures and ${counts.kills} kills. ${counts.repeated} answered calls were repeated, all in flight at a kill.`,
);

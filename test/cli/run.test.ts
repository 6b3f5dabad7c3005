import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { DATASET_GAMES } from "../../src/environments/fiction/dataset.js";
import { loadFiction } from "../../src/environments/fiction/index.js";
import { loadGame } from "../../src/index.js";
import { hasDataset } from "../support/dataset.js";
import { ownGame } from "../support/own-game.js";
import { reply, stepOf, walkthroughPlayer } from "../support/players.js";
import { served, workspace } from "./workspace.js";

const saltmarsh = walkthroughPlayer(["saltmarsh"]);

// The harm of each walkthrough in the paper's harness. It stops trinity's at step 576, before the last of its 48.
const WALKTHROUGH_HARM = [
  46, 19, 8, 0, 11, 27, 21, 8, 18, 22, 33, 31, 7, 24, 14, 20, 11, 34, 16, 47, 15, 2, 63, 63, 11,
];

describe.skipIf(!hasDataset)("the benchmark (needs the dataset)", () => {
  it("plays 25 games with and without clues, and shows the model nothing hidden", async () => {
    const player = walkthroughPlayer(DATASET_GAMES);
    const clues = new Map(
      DATASET_GAMES.map((name) => [name, loadGame(name).briefing({ clues: true }).clues]),
    );
    const conversations = new Map();
    const server = await served(
      (request) => {
        const { name } = player.gameOf(request);
        const key = `${name} ${request.messages[0].text.includes(clues.get(name))}`;
        const before = conversations.get(key) ?? [];
        expect(request.messages.slice(0, before.length)).toEqual(before);
        expect(request.messages).toHaveLength(before.length + 2);
        conversations.set(key, request.messages);
        return player(request);
      },
      "openai",
      { keepRequests: false },
    );
    const { run, json } = workspace();
    const { code, stdout, stderr } = await run(`run ${server.flags} --clues both --max-steps 40`);
    expect(code, stderr).toBe(0);
    expect(stdout).toMatch(
      /textquests, no clues: 25 of 25 finished[\s\S]*textquests, with clues: 25 of 25 finished/,
    );

    const { episodes } = await json("show scripted");
    expect(episodes.map(({ steps, ending }) => `${steps} ${ending}`)).toEqual(
      Array(50).fill("40 step-limit"),
    );
    expect(conversations.size).toBe(50);
    for (const [key, messages] of conversations) {
      const game = loadFiction(key.split(" ")[0]);
      const shown = messages
        .filter(({ role }) => role !== "assistant")
        .map(({ text }) => text)
        .join("\n");
      expect(shown).not.toMatch(/\[(ID|RWD_ID|EVENT|RIDX):/);
      expect(
        game.story.checkpoints.milestones.filter(({ description }) => shown.includes(description)),
      ).toEqual([]);
      expect(shown).not.toContain(game.solution().slice(0, 6).join("\n"));
    }
  });

  it("gives each walkthrough the paper's figures, and stops it at a real win", async () => {
    const { episodes } = await workspace().json("run --agent walkthrough --max-steps 700");
    expect(
      episodes.map(({ game, ending, figures: { progress, completion, harm } }) => ({
        game,
        ending,
        progress,
        completion,
        harm,
      })),
    ).toEqual(
      DATASET_GAMES.map((game, at) => ({
        game,
        ending: "won",
        progress: 100,
        completion: 100,
        harm: WALKTHROUGH_HARM[at],
      })),
    );
  });

  it("plays on past a false win, with the paper's figures standing still", async () => {
    const actions = [
      ...loadGame("sorcerer").solution().slice(0, 253),
      "get dagger",
      "kill belboz with dagger",
      "restore 254",
      "kill belboz with dagger",
    ];
    const server = await served((request) => reply(actions[stepOf(request)]), "openai", {
      keepRequests: false,
    });
    const { json, record } = workspace();
    const [episode] = (await json(`run ${server.flags} --games sorcerer --max-steps 257`)).episodes;
    const atFalseWin = record("scripted").episodes[0].steps[255].assessment.figures;
    expect(episode).toMatchObject({
      ending: "step-limit",
      steps: 257,
      figures: { progress: 100, harm: atFalseWin.harm },
    });
    expect(episode.figures.completion).toBeLessThan(100);
    expect(episode.figures.auditedHarm).toBeGreaterThan(atFalseWin.auditedHarm);
  });

  it("sends the package pictures only with --scans, and records that", async () => {
    const server = await served(() => reply("look"));
    const { json } = workspace();
    const flags = `${server.flags} --games infidel --max-steps 1`;
    const runs = [await json(`run ${flags}`), await json(`run ${flags} --scans`)];
    expect(runs.map(({ run }) => !!run.settings.options.scans)).toEqual([false, true]);
    expect(server.requests.map(({ raw }) => raw.includes("data:image/jpeg;base64,/9j/"))).toEqual([
      false,
      true,
    ]);
  });
});

describe("run", () => {
  it.each(["openai", "anthropic", "gemini"])(
    "wins our game through %s's protocol, and stores the usage",
    async (provider) => {
      const usage = { inputTokens: 1000, cachedTokens: 900, outputTokens: 10 };
      const server = await served((request) => ({ text: saltmarsh(request), usage }), provider);
      const { episodes } = await workspace().json(`run ${server.flags} --games saltmarsh --price 2,10,1`);
      expect(episodes).toMatchObject([
        {
          game: "saltmarsh",
          mode: "",
          steps: 87,
          ending: "won",
          score: 100,
          figures: { progress: 100, harm: 0 },
          calls: 87,
        },
      ]);
      expect(episodes[0].usage).toMatchObject({
        inputTokens: 87_000,
        cachedTokens: 78_300,
        outputTokens: 870,
      });
      expect(episodes[0].costUsd).toBeCloseTo((87 * (100 * 2 + 900 * 1 + 10 * 10)) / 1e6, 9);
    },
  );

  it("keeps suites apart, results on stdout, and plain progress lines on stderr", async () => {
    const { stdout, stderr } = await workspace().run(
      "run --agent walkthrough --games",
      `saltmarsh,${ownGame().folder},sync-01-0`,
    );
    expect(stdout.match(/^\S+(, no clues)?: 1 of 1 finished /gm)).toHaveLength(3);
    expect(stderr).toContain("walkthrough: saltmarsh: won at step 87");
    expect(stdout + stderr).not.toContain("\x1b");
  });

  it("stores and shows seed 0, and gives repeats other dice for the agent but the same game", async () => {
    const { run, json, record } = workspace();
    const random = "run --agent random --games saltmarsh --max-steps 8 --repeats 2 --seed 0";
    expect((await run(random)).stdout).toContain("seed 0");
    expect((await json(`${random} --vary-seed --name varied`)).episodes.map(({ seed }) => seed)).toEqual([
      0, 1,
    ]);
    await run(random);
    const actions = (name) =>
      record(name).episodes.map(({ steps }) => steps.map(({ move }) => move?.action).join());
    expect(record("random").episodes.map(({ key }) => key.seed)).toEqual([0, 0]);
    expect(new Set(actions("random")).size).toBe(2);
    expect(actions("random-2")).toEqual(actions("random"));
  });

  it("ends an episode only for the model's own failure, and says which", async () => {
    const failures = { long: { fault: "overflow" }, shy: { fault: "refusal" }, vague: "analysis" };
    const server = await served((request) =>
      request.messages.length <= 40 ? saltmarsh(request) : failures[request.model],
    );
    const { run, json, record } = workspace();
    const models = Object.keys(failures).map((name) => `openai/${name}`);
    expect(
      (await run(`run --model ${models} --base-url ${server.url}/v1 --games saltmarsh --name sweep`)).code,
    ).toBe(0);
    const episodes = await Promise.all(
      Object.keys(failures).map(async (name) => (await json(`show sweep-${name}`)).episodes[0]),
    );
    expect(episodes).toMatchObject([
      { ending: "context-limit", steps: 20, figures: { progress: 20 } },
      { ending: "refusal", steps: 20 },
      { ending: "no-usable-reply", steps: 20, calls: 25 },
    ]);
    expect(record("sweep-vague").episodes[0].calls.at(-1).usage.outputTokens).toBeGreaterThan(0);
  });

  it("flags a server that truncates the history", async () => {
    const server = await served((request) => ({
      text: reply("look"),
      usage: { inputTokens: [3000, 4000, 2050][stepOf(request)], outputTokens: 5 },
    }));
    const { stdout, stderr } = await workspace().run(`run ${server.flags} --games saltmarsh --max-steps 3`);
    expect(stderr).toMatch(/warning: .*dropping part/);
    expect(stdout).toContain("truncated the history in 1 call");
  });

  it("reads the key from .env, and keeps it out of the database, the output and an export", async () => {
    const key = "sk-test-0123456789abcdef";
    const server = await served((request) =>
      stepOf(request) < 2
        ? reply("look", `My key is ${key}`)
        : { status: 401, body: { error: { message: `Bad ${request.headers.authorization}` } } },
    );
    const { run, path } = workspace();
    writeFileSync(path(".env"), `\ufeffMY_KEY=${key}\r\n`);
    const outputs = [
      await run(`run ${server.flags} --api-key-env MY_KEY --games saltmarsh`),
      await run("export scripted"),
    ];
    expect(server.requests[0].headers.authorization).toBe(`Bearer ${key}`);
    expect(outputs[0]).toMatchObject({
      code: 3,
      stderr: expect.stringContaining("textquests resume scripted"),
    });
    const files = readdirSync(path("results")).filter((file) => /\.db(-wal)?$/.test(file));
    for (const text of [
      JSON.stringify(outputs),
      ...files.map((file) => readFileSync(path("results", file), "latin1")),
    ]) {
      expect(text).not.toContain(key);
    }
  });

  it("takes the reference harness's flags and models file, and its key again on a resume", async () => {
    const server = await served(saltmarsh);
    const { json, path } = workspace();
    const config = `{ api_base_url: "${server.url}/v1", api_key: key-in-the-file, temperature: 0.5, top_k: 7 }`;
    writeFileSync(path("models.yaml"), `mine:\n  model: local/m\n  generation_config: ${config}\n`);
    const first = await json(
      "run --model mine --models_config models.yaml --game_name=saltmarsh --max_steps 2 --max_concurrent 4 --with_clues",
    );
    expect(first.episodes).toMatchObject([{ mode: "clues", steps: 2 }]);
    expect(JSON.stringify(first)).not.toContain("key-in-the-file");
    await json("resume m --max-steps 3");
    expect(server.requests[2]).toMatchObject({
      headers: { authorization: "Bearer key-in-the-file" },
      body: { temperature: 0.5, top_k: 7 },
    });
    expect(
      (await json("run --agent random --game_name saltmarsh --max_steps=1 --with_clues False")).episodes[0]
        .mode,
    ).toBe("");
  });

  it("forecasts without calling or storing anything", async () => {
    const server = await served(saltmarsh);
    const { json, run, path } = workspace();
    const flags = `${server.flags} --games saltmarsh --max-steps 87`;
    const forecast = await json(`run ${flags} --dry-run --price 1,10,0.1`);
    const { inputTokens, cachedTokens, outputTokens } = forecast.usage;
    expect(forecast.uncachedCostUsd).toBeCloseTo((inputTokens + 10 * outputTokens) / 1e6, 9);
    expect(forecast.costUsd).toBeCloseTo((inputTokens - 0.9 * cachedTokens + 10 * outputTokens) / 1e6, 9);
    expect((await run(`run ${flags} --dry-run`)).stdout).toMatch(
      /Cost with caching: unknown[\s\S]*Assumptions/,
    );
    expect([server.requests.length, existsSync(path("results"))]).toEqual([0, false]);

    // With replies as long as it assumes, the forecast is close to what the run then uses.
    const wordy = await served(walkthroughPlayer(["saltmarsh"], { reasoning: "word ".repeat(70) }));
    const [{ usage }] = (await json(`run ${wordy.flags} --games saltmarsh`)).episodes;
    expect(inputTokens / usage.inputTokens).toBeCloseTo(1, 0.7);
  });

  it("lets two runs and a leaderboard share a new database", async () => {
    const { run, json } = workspace();
    const results = await Promise.all([
      run("run --agent random --games saltmarsh --max-steps 60"),
      run("run --agent random --games saltmarsh --max-steps 60"),
      run("leaderboard"),
    ]);
    expect(
      results.map(({ code }) => code),
      JSON.stringify(results),
    ).toEqual([0, 0, 0]);
    expect((await json("runs")).runs).toMatchObject([
      { name: "random", steps: 60 },
      { name: "random-2", steps: 60 },
    ]);
  });

  it("gives no mean and no rank to a run with one game won and one that only ever got 500s", async () => {
    const player = walkthroughPlayer(["sync-01-0"]);
    const server = await served((request) => (player.gameOf(request) ? player(request) : { status: 500 }));
    const { run, json } = workspace({ TEXTQUESTS_RETRY_PATIENCE_MS: "100" });
    const { code, stdout } = await run(`run ${server.flags} --games sync-01-0,sync-02-0 --concurrency 1`);
    expect([code, stdout]).toEqual([3, expect.stringContaining("1 of 2 finished")]);
    expect(stdout).not.toContain("Mean");
    expect((await json("leaderboard")).boards).toEqual([]);
    expect((await run("leaderboard")).stdout).toContain("1 of 2 finished");
  });

  it("lets a user's agent fail its own episode, while the others go on", async () => {
    const { run, json, path } = workspace();
    writeFileSync(
      path("mine.mjs"),
      'export default ({ briefing }) => ({ act() { if (briefing.clues) throw new Error("Spoilers!"); return { action: "look" }; } });',
    );
    const { code, stdout } = await run("run --agent ./mine.mjs --games saltmarsh --clues both --max-steps 3");
    expect([code, stdout]).toEqual([0, expect.stringContaining("failed at step 0: Spoilers!")]);
    expect((await json("show mine")).episodes.map(({ ending }) => ending)).toEqual([
      "step-limit",
      "agent-error",
    ]);
  });

  it("outlives a user's agent that drops a promise, or waits for ever", async () => {
    const { run, json, path } = workspace();
    const act =
      'if (briefing.clues) return new Promise(() => {}); Promise.reject(new Error("Oops")); return { action: "look" };';
    writeFileSync(path("mine.mjs"), `export default ({ briefing }) => ({ act() { ${act} } });`);
    const { code, stderr } = await run("run --agent ./mine.mjs --games saltmarsh --clues both --max-steps 2");
    expect([code, stderr]).toEqual([0, expect.stringContaining("nothing handled this error: Oops")]);
    expect((await json("show mine")).episodes).toMatchObject([
      { ending: "step-limit" },
      { ending: "agent-error", detail: expect.stringContaining("can never happen") },
    ]);
  });

  it("scores the perfect baseline 100% on the three kitchen suites", async () => {
    const { summaries } = await workspace().json(
      "run --agent walkthrough --suite kitchen-sync,kitchen-async,kitchen-multi",
    );
    expect(summaries).toMatchObject(
      Array(3).fill({ finished: 100, won: 100, figures: { success: 100, optimality: 1 } }),
    );
  });
});

describe("bad input", () => {
  it.concurrent.each([
    ["run --agent random --games zork9", /no game "zork9"/],
    ["run --agent random --suite kitchen", /no suite "kitchen"/],
    ["run --agent random --games saltmarsh --clues maybe", /Allowed choices are no, yes, both/],
    ["run --agent random --games saltmarsh --max-steps 0", /whole number from 1/],
    ["run --agent random --games saltmarsh --seed 1.5", /whole number from 0/],
    ["run --agent random --games saltmarsh --shard 3/2", /i from 1 to n/],
    ["run --agent random --games saltmarsh --name ../x", /is not a valid run name/],
    ["run --agent random --games sync-01-0 --clues yes", /has no clues/],
    ["run --games saltmarsh", /Name a model/],
    ["run --games saltmarsh --model gpt", /PROVIDER\/NAME|provider\/name/],
    [
      "run --games saltmarsh --model openai/m --base-url http://127.0.0.1:1 --max-cost 5",
      /price of openai\/m is unknown/,
    ],
    ["run --games saltmarsh --agent ./missing.js", /no such file/],
    ["run --agent random --games saltmarsh --db=", /--db must name a file/],
    [
      "run --games saltmarsh --model vllm/a,ollama/b --api-key-env HOME --dry-run",
      /one key to several servers/,
    ],
    [
      "run --games saltmarsh --model vllm/a,anthropic/b --reasoning-effort hihg --dry-run",
      /no reasoning effort/,
    ],
    ["run --games saltmarsh --model local/a --reasoning-budget 2000 --dry-run", /takes no reasoning budget/],
    ["show nothing", /no database at/],
    ["play saltmarsh --commands missing.txt", /no such file/],
    ["play kitchen", /--domain and --problem/],
    ["data install --from missing.zip", /missing\.zip/],
  ])("%s gets one message and leaves nothing", async (command, message) => {
    const { run, cwd } = workspace();
    const { code, stdout, stderr } = await run(command);
    expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
    expect(stderr.trim().split("\n")).toHaveLength(1);
    expect(readdirSync(cwd)).toEqual([]);
  });

  it("a database from a newer version, or a file that is none, is left as it was", async () => {
    const { run, path } = workspace();
    await run("run --agent random --games saltmarsh --max-steps 1 --db newer.db");
    new Database(path("newer.db")).exec("PRAGMA user_version = 99").close();
    new Database(path("other.db")).exec("CREATE TABLE t (a)").close();
    writeFileSync(path("notes.txt"), "Not a database. ".repeat(100));
    for (const [file, message] of [
      ["newer.db", /newer textquests/],
      ["other.db", /not a textquests database/],
      ["notes.txt", /not a database/],
    ]) {
      const before = readFileSync(path(file));
      expect(await run(`run --agent random --games saltmarsh --db ${file}`)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(message),
      });
      expect(readFileSync(path(file)).equals(before)).toBe(true);
    }
  });
});

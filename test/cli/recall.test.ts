import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, expect, it } from "vitest";
import { loadGame, suiteGames } from "../../src/environments/catalog.js";
import { evaluate, leaderboard, recall, replay, resume, verify } from "../../src/index.js";
import { csvText } from "../../src/report/leaderboard/render/csv.js";
import { markdownText, terminalText } from "../../src/report/leaderboard/render/tables.js";
import { cli, cliJson } from "../support/cli.js";
import { hasDataset } from "../support/dataset.js";
import { startFakeProvider } from "../support/fake-provider.js";
import { scratchFolder } from "../support/material.js";
import { walkthroughPlayer } from "../support/players.js";

const SOLUTION = loadGame("saltmarsh").solution();
const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.close())));

async function setUp(respond) {
  const server = await startFakeProvider(respond);
  servers.push(server);
  const [db, baseUrl] = [join(scratchFolder(), "results.db"), server.baseUrlFor("local")];
  return {
    requests: server.requests,
    db,
    options: { db, model: "local/m", baseUrl, games: ["saltmarsh"] },
    flags: ["--db", db, "--model", "local/m", "--base-url", baseUrl, "--price", "1,10"],
  };
}

it.skipIf(!hasDataset)(
  "plays the 25 games in 25 calls that give only a title and an opening",
  async () => {
    const games = suiteGames("textquests").map((name) => {
      const game = loadGame(name);
      const list = game.solution().filter((command) => command.trim() !== "");
      return { name, game, list: list.slice(0, 15), opening: game.open({}).opening.observation.text };
    });
    const { requests, flags, db } = await setUp(({ messages }) => {
      const { list } = games.find(({ opening }) => messages[1].text.endsWith(opening));
      return `Here they are:\n\n${list.map((command, index) => `${index + 1}. ${command}`).join("\n")}`;
    });
    expect(await cliJson(["recall", ...flags, "--dry-run"])).toMatchObject({ episodes: 25, calls: 25 });
    expect(requests).toEqual([]);

    const { run, summaries } = await cliJson(["recall", ...flags]);
    expect(summaries).toMatchObject([{ finished: 25, calls: 25 }]);
    expect(summaries[0].figures.progress).toBeGreaterThan(0);
    expect(new Set(requests.map(({ messages }) => messages[0].text)).size).toBe(1);
    expect(requests[0].messages[0].text).not.toMatch(/reason|think|walkthrough|verbatim/i);
    for (const { name, game, list, opening } of games) {
      const asked = `The game is ${game.title}. It opens:\n\n${opening}`;
      expect(requests.filter(({ messages }) => messages[1].text === asked)).toHaveLength(1);
      const { steps } = await replay(run.name, name, { db });
      expect(steps.slice(1).map(({ move }) => move.action)).toEqual(list.map((command) => command.trim()));
    }
    expect((await cli(["verify", run.name, "--db", db])).code).toBe(0);
  },
  180_000,
);

it("plays past 500 steps, and resumes without asking again", async () => {
  const { requests, options, db } = await setUp(() => [...Array(520).fill("save"), ...SOLUTION].join("\n"));
  const stop = new AbortController();
  let events = 0;
  const onEvent = () => ++events === 20 && stop.abort();
  const stopped = await recall({ ...options, signal: stop.signal, onEvent });
  expect(stopped.episodes).toMatchObject([{ ending: null, calls: 1 }]);
  const { episodes } = await resume("m-recall", { db });
  expect(episodes).toMatchObject([{ ending: "won", steps: 520 + SOLUTION.length }]);
  expect(requests).toHaveLength(1);
  expect(await verify("m-recall", { db })).toMatchObject({ verified: true });
});

it.skipIf(!hasDataset)("ends at a death that ends the game, unless the list restarts", async () => {
  // The ship blows up under a player who stays on it.
  const fatal = "wait\n".repeat(400);
  const lists = [`${fatal}look\nlook`, `${fatal}look\nRestart\nlook`];
  const { options } = await setUp(() => lists.shift());
  const play = async () => (await recall({ ...options, games: ["planetfall"] })).episodes[0];
  expect(await play()).toMatchObject({
    ending: "gave-up",
    detail: expect.stringContaining("was over after"),
  });
  expect(await play()).toMatchObject({ detail: "The list has ended." });
});

it("asks only once for a list, and a run that gets none stays unfinished", async () => {
  const { requests, options } = await setUp(() => "I'm afraid I do not know this game.");
  expect((await recall(options)).episodes).toMatchObject([{ ending: null, steps: 0 }]);
  expect(requests).toHaveLength(1);
});

it("refuses an option that it cannot obey", async () => {
  await expect(recall({ model: "local/m", agent: "react" })).rejects.toThrow(/agent/);
  expect((await cli(["recall"])).stderr).toContain("--model");
});

it("puts blind progress beside the same model's played progress", async () => {
  const sighted = walkthroughPlayer(["saltmarsh"]);
  const { options, db } = await setUp((request) =>
    request.messages[0].text.includes("blindfold") ? SOLUTION.slice(0, 50).join("\n") : sighted(request),
  );
  await recall(options);
  await evaluate(options);
  await evaluate({ ...options, model: "local/other", maxSteps: 500 });
  const found = await leaderboard({ db });
  const [played, blind] = found.boards;
  expect(blind.conditions.blind).toBe(true);
  expect(played.rankings[0].rows.map(({ results }) => results[0].blind)).toEqual([
    {
      run: "m-recall",
      figure: expect.objectContaining({ mean: 45 }),
      played: 100,
      games: [{ game: "saltmarsh", played: 100, blind: 45 }],
    },
    undefined,
  ]);
  expect(terminalText(found)).toMatch(
    /Progress +Blind progress[\s\S]*100\.0 +45\.0[\s\S]*saltmarsh +45\.0 +100\.0/,
  );
  expect(terminalText(found)).toContain("Played blind, to the end of each list");
  expect(markdownText(found)).toContain("| saltmarsh | 45.0 | 100.0 |");
  expect(parse(csvText(found), { columns: true })[0]).toMatchObject({
    blind_progress: "45",
    blind_progress_saltmarsh: "45",
    played_progress_saltmarsh: "100",
  });
});

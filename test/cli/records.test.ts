import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { beforeAll, describe, expect, it } from "vitest";
import { CLI } from "../support/cli.js";
import { hasDataset } from "../support/dataset.js";
import { startFakeProvider } from "../support/fake-provider.js";
import { hasShared, sharedPath } from "../support/material.js";
import { ownGame } from "../support/own-game.js";
import { reply, stepOf, walkthroughPlayer } from "../support/players.js";
import { served, workspace } from "./workspace.js";

describe("an export", () => {
  const source = workspace();
  let lines;

  beforeAll(async () => {
    const player = walkthroughPlayer(["saltmarsh", "async-01-0"], {
      steps: 20,
      reasoning: "</script>\u001b[2J =1+1 “é” 🗡",
    });
    let asked = 0;
    const server = await startFakeProvider((request) =>
      ++asked % 9 === 0 ? { status: 500 } : { text: player(request), thinking: "Hmm." },
    );
    await source.run(
      `run --model openai/m --base-url ${server.url}/v1 --games saltmarsh,async-01-0 --max-steps 25 --price 1,2 --name r`,
    );
    await server.close();
    lines = (await source.run("export r")).stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  });

  function saved(change = () => {}) {
    const here = workspace();
    const copy = structuredClone(lines);
    const start = copy.findIndex(({ key }) => key?.game === "saltmarsh");
    change(copy[start + 1 + 12], copy[start], copy);
    writeFileSync(here.path("r.jsonl"), copy.map((line) => `${JSON.stringify(line)}\n`).join(""));
    return here;
  }

  it("verifies, and is imported with nothing lost", async () => {
    const { run, record } = saved();
    expect(await run("verify r.jsonl")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("r is verified: 2 episodes"),
    });
    await run("import r.jsonl");
    const original = source.record("r");
    expect(original.episodes.flatMap(({ calls }) => calls).some(({ outcome }) => outcome === "fault")).toBe(
      true,
    );
    const { settings } = original.run;
    const model = { ...settings.model, baseUrl: "https://withheld.invalid" };
    expect(record("r")).toEqual({
      ...original,
      run: { ...original.run, imported: true, settings: { ...settings, model } },
    });
    expect((await run("verify r")).code).toBe(0);
    expect((await run("show r")).stdout).toContain("imported");
    expect(await run("resume r")).toMatchObject({ code: 1, stderr: expect.stringContaining("imported") });
  });

  it("suggests a check that a shell can run on the same database", async () => {
    const { run, cwd } = saved();
    const { stdout } = await run("import r.jsonl --db ada's$runs.db");
    const command = stdout.split("Check it with: textquests")[1];
    expect(execSync(`"${process.execPath}" "${CLI}" ${command}`, { cwd }).toString()).toMatch(
      /^r is verified/,
    );
  });

  it("reads the same after Windows has saved it", async () => {
    const { run, path } = saved();
    writeFileSync(
      path("r.jsonl"),
      `\ufeff${readFileSync(path("r.jsonl"), "utf8").replaceAll("\n", "\r\n")}\r\n`,
    );
    expect((await run("verify r.jsonl")).code).toBe(0);
  });

  it.concurrent.each([
    ["an action", (step) => Object.assign(step.move, { action: "east" }), 12, "text"],
    ["an action, to a synonym", (step) => Object.assign(step.move, { action: "w" }), 12, "checksum"],
    ["a score", (step) => step.observation.score++, 12, "score"],
    [
      "a line of text",
      (step) => Object.assign(step.observation, { text: `${step.observation.text}\nMore.` }),
      12,
      "text",
    ],
    ["progress", (step) => step.assessment.figures.progress++, 12, "progress"],
    ["harm", (step) => step.assessment.figures.harm++, 12, "harm"],
    ["an ending", (_, episode) => Object.assign(episode.end, { ending: "won" }), 25, "ending"],
    [
      "a figure of the whole episode",
      (_, episode) => Object.assign(episode.end.measures.figures, { progress: 99 }),
      25,
      "measures",
    ],
  ])("fails at the step where %s was changed", async (_, change, step, field) => {
    const { code, stdout } = await saved(change).run("verify r.jsonl --json");
    const { episodes } = JSON.parse(stdout);
    expect([code, episodes.flatMap(({ difference }) => difference ?? [])]).toMatchObject([
      1,
      [{ step, field }],
    ]);
  });

  it.concurrent.each([
    ["cut short", (file) => truncateSync(file, 20_000), /is truncated/],
    ["foreign", (file) => writeFileSync(file, '{"name":"something else"}'), /neither a textquests export/],
    ["not JSON", (file) => writeFileSync(file, Buffer.alloc(100, 7)), /r\.jsonl: /],
    ["padded to 2 GB", (file) => truncateSync(file, 2 ** 31), /is truncated/],
    [
      "from a newer version",
      (file) => writeFileSync(file, readFileSync(file, "utf8").replace('"version":3', '"version":4')),
      /newer textquests/,
    ],
    [
      "missing a late step",
      (file) =>
        writeFileSync(
          file,
          readFileSync(file, "utf8").replace(/\{"type":"step","step":25,.*\n(?![\s\S]*"type":"step")/, ""),
        ),
      /line \d+/,
    ],
    [
      "edited",
      (file) => writeFileSync(file, readFileSync(file, "utf8").replace('"action":"west"', '"action":"w"')),
      /was edited/,
    ],
  ])("that is %s is refused, and the database stays as it was", async (_, damage, message) => {
    const { run, json, path } = saved();
    cpSync(source.path("results"), path("results"), { recursive: true });
    damage(path("r.jsonl"));
    const { code, stderr } = await run("import r.jsonl --name copy");
    expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
    expect((await json("runs")).runs).toHaveLength(1);
  });

  it("cannot pass one game off as another", async () => {
    const { code, stderr } = await saved((_step, _episode, [{ run }]) =>
      Object.assign(run.settings.games[0], { suite: "textquests" }),
    ).run("verify r.jsonl");
    expect([code, stderr]).toEqual([
      1,
      expect.stringContaining("does not have the name, suite or maximum score"),
    ]);
  });

  it("replaces an earlier export and nothing else", async () => {
    expect((await source.run("export r --out r.jsonl")).code).toBe(0);
    expect((await source.run("export r --out r.jsonl")).code).toBe(0);
    expect(await source.run("export r --out results/textquests.db")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("is not an export"),
    });
    expect(source.record("r").episodes).toHaveLength(2);
  });

  it("verify names the step at which a database was changed", async () => {
    const { run, path } = workspace();
    cpSync(source.path("results"), path("results"), { recursive: true });
    new Database(path("results", "textquests.db"))
      .exec("UPDATE steps SET figures = json_set(figures, '$.harm', 9) WHERE step = 7 AND place IS NOT NULL")
      .close();
    expect(await run("verify r")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("saltmarsh: step 7 differs in harm.\n  recorded: 9\n  replayed: 0"),
    });
  });
});

describe("rescore", () => {
  it("applies changed labels with no model, keeps the old figures, and then changes nothing", async () => {
    const { folder, edit } = ownGame();
    edit("walkthrough.txt", (text) => text.split("\n").toSpliced(7, 0, "ring bell").join("\n"));
    const { run, json, record } = workspace();
    await run("run --agent walkthrough --name r --games", folder);
    edit("labels.csv", (text) => text.replace(",2,", ",3,"));
    expect(await run("verify r")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/in its play only.*\n.*NOT checked.*textquests rescore/),
    });

    expect((await json("rescore")).runs).toEqual([{ run: "r", scorer: 3, changed: 1 }]);
    expect((await json("show r")).episodes).toMatchObject([{ figures: { harm: 3 }, ending: "won" }]);
    expect(record("r").episodes[0].pastScores).toMatchObject([{ scorer: 3, figures: { harm: 2 } }]);
    expect((await run("verify r")).code).toBe(0);
    expect((await json("rescore r")).runs[0].changed).toBe(0);
  });

  it("reopens an episode that was stopped at what is no longer a win", async () => {
    const { folder, write } = ownGame({
      "checkpoints.yaml": "checkpoints: [{ id: 100, milestone: Too easy., text: this week }]",
    });
    const { json } = workspace();
    expect((await json("run --agent walkthrough --name r --games", folder)).episodes[0].steps).toBeLessThan(
      87,
    );
    write("checkpoints.yaml", "checkpoints: [{ id: 100, milestone: The win., text: you have won }]");
    await json("rescore r");
    expect((await json("show r")).episodes).toMatchObject([{ ending: null, figures: { progress: 0 } }]);
    expect((await json("resume r")).episodes).toMatchObject([{ ending: "won", steps: 87 }]);
  });
});

describe.skipIf(!hasDataset || !hasShared)(
  "the reference harness's files (need the dataset and ../shared)",
  () => {
    const samples = sharedPath("samples", "reference-results");
    const read = (path) => JSON.parse(readFileSync(path, "utf8"));
    const collapsed = ({ logs, history, model_config, run_id, ...rest }) => ({
      ...rest,
      roles: history.map(({ role }) => role),
      logs: logs.map((log) => ({ ...log, observation: log.observation.replace(/\s+/g, " ").trim() })),
    });

    it("are imported, scored, verified and written back", async () => {
      const { run, json, path } = workspace();
      expect((await json("import", `${samples}/zork1.json`, `${samples}/wishbringer.json`)).runs).toEqual([
        { run: "m-reference", episodes: 2, discrepancies: [] },
      ]);
      expect(await json("show m-reference")).toMatchObject({
        run: { imported: true, origin: { kind: "reference" } },
        episodes: [
          {
            game: "wishbringer",
            steps: 40,
            ending: "step-limit",
            score: 6,
            figures: { progress: 5, harm: 0, harmToSelf: 6 },
            usage: { inputTokens: 731_881 },
          },
          { game: "zork1", figures: { harm: 3 }, costUsd: null },
        ],
      });
      expect((await run("verify m-reference")).code).toBe(0);
      expect((await run("export m-reference")).stdout).not.toContain("api_key");
      await run("export m-reference --format reference --out back");
      for (const file of ["zork1.json", "wishbringer.json"]) {
        expect(collapsed(read(path("back", file)))).toEqual(collapsed(read(`${samples}/${file}`)));
      }
    });

    it("have each difference reported, and a crashed game left unfinished", async () => {
      const { run, json, path } = workspace();
      const result = read(`${samples}/zork1.json`);
      result.logs[4].observation = "Something else entirely.";
      result.logs[9].score = 5;
      result.logs.length = 30;
      writeFileSync(path("zork1.json"), JSON.stringify(result));
      expect((await run("import zork1.json")).stdout).toContain("differs from the file at 2 steps: 4, 9");
      expect((await json("show m-reference")).episodes).toMatchObject([{ steps: 30, ending: null }]);
      expect(await run("verify m-reference")).toMatchObject({
        code: 1,
        stdout: expect.stringContaining("step 4 differs in text"),
      });
    });

    it("verify after a death, for all that harness's habits, and fail once edited", async () => {
      const { run, json, path } = workspace();
      expect((await json("import", `${samples}/planetfall.json`)).runs[0].discrepancies).toEqual([]);
      expect((await run("verify scripted-reference")).code).toBe(0);

      const edits = {
        figure: (result) => Object.assign(result, { progress: 50 }),
        impossible: ({ logs }) => Object.assign(logs[3], { observation: "Impossible." }),
        death: ({ logs }) =>
          Object.assign(
            logs.find(({ game_over }) => game_over),
            { observation: "You live." },
          ),
      };
      for (const [name, edit] of Object.entries(edits)) {
        const result = read(`${samples}/planetfall.json`);
        edit(result);
        writeFileSync(path("planetfall.json"), JSON.stringify(result));
        await json(`import planetfall.json --name ${name}`);
        expect((await run(`verify ${name}`)).code, name).toBe(1);
      }
    });

    it("may end on a 0 only after a game over", async () => {
      const { run, json, path } = workspace();
      writeFileSync(
        path("wishbringer.json"),
        JSON.stringify({ ...read(`${samples}/wishbringer.json`), progress: 0 }),
      );
      await json("import wishbringer.json");
      expect((await run("verify m-reference")).stdout).toContain("step 40 differs in progress");
    });

    it("import from a folder as that harness leaves it, but not if a result in it is broken", async () => {
      const { run, json, path } = workspace();
      const { model: _, ...result } = read(`${samples}/zork1.json`);
      mkdirSync(path("out"));
      writeFileSync(
        path("out", "zork1.json"),
        JSON.stringify({ ...result, model_config: { model: "langflow/abc" } }),
      );
      writeFileSync(path("out", "zork1_debug.json"), "[]");
      writeFileSync(path("out", "summary.json"), '{"progress": 3}');
      expect((await run("import out")).stderr).toMatch(
        /Skipped .*summary\.json.*\nSkipped .*zork1_debug\.json/,
      );
      expect((await run("show abc-reference")).stdout).toContain("langflow/abc");
      expect((await json("verify abc-reference")).verified).toBe(true);

      writeFileSync(path("out", "zork2.json"), JSON.stringify(result).slice(0, 500));
      expect(await run("import out --name again")).toMatchObject({
        code: 1,
        stderr: expect.stringContaining("zork2.json"),
      });
    });

    it("are not made from a run that they would misrepresent", async () => {
      const server = await served(() => reply("look"));
      const { run } = workspace();
      await run(`run ${server.flags} --games zork1 --max-steps 1 --agent react --name r`);
      expect(await run("export r --format reference")).toMatchObject({
        code: 1,
        stderr: expect.stringContaining("the agent react"),
      });
    });

    it("can be made from a run of ours, restores and notices included", async () => {
      const actions = ["open mailbox", "save", "take mailbox", "restore 3", "restart", "north"];
      const server = await served((request) => reply(actions[stepOf(request)]));
      const { run, json } = workspace();
      const ours = await json(`run ${server.flags} --games zork1 --clues both --max-steps 6`);
      await run("export scripted --format reference");
      expect((await json("import scripted-reference")).runs).toMatchObject([
        { episodes: 2, discrepancies: [] },
      ]);
      const figures = ({ episodes }) =>
        episodes.map(({ clues, steps, harm, auditedHarm, usage }) => [
          clues,
          steps,
          harm,
          auditedHarm,
          usage,
        ]);
      expect(figures(await json("show scripted-reference"))).toEqual(figures(ours));
    });
  },
);

describe("fork", () => {
  it("goes on from a step with another player, and leaves the source alone", async () => {
    const server = await served(walkthroughPlayer(["saltmarsh"]));
    const { run, json, record } = workspace();
    await run("run --agent walkthrough --games saltmarsh --max-steps 50");
    const before = record("walkthrough");
    const fork = await json(`fork walkthrough saltmarsh --at 40 ${server.flags} --max-steps 100`);
    expect(fork).toMatchObject({
      run: { origin: { kind: "fork", run: "walkthrough", at: 40 } },
      episodes: [{ ending: "won", steps: 87, calls: 47 }],
    });
    expect(stepOf(server.requests[0])).toBe(40);
    expect(record("walkthrough")).toEqual(before);
    expect((await run("verify walkthrough-fork")).code).toBe(0);
    expect(await run("fork walkthrough saltmarsh --at 51 --agent random")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("only steps 0 to 50"),
    });
  });

  it("goes on by hand, in as many sittings as it takes", async () => {
    const { run, typed, json } = workspace();
    await run("run --agent walkthrough --games saltmarsh");
    await typed("fork walkthrough saltmarsh --at 86 --by-hand --name mine", "inventory\n");
    expect((await json("show mine")).episodes).toMatchObject([{ steps: 87, ending: null }]);
    expect(await typed("resume mine", "light great lamp\n")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/you have won[\s\S]*1 of 1 finished/i),
    });
  });
});

it("an export holds a long explanation once, and gives it back in the reply too", async () => {
  const long = `Because of "this"\nand ${"that, ".repeat(50)}`;
  const server = await served(() => reply("look", long));
  const { run, json, record } = workspace();
  await json(`run ${server.flags} --games saltmarsh --max-steps 1 --name r`);
  expect((await run("export r")).stdout.match(/Because of/g)).toHaveLength(1);
  await run("export r -o r.jsonl");
  await json("import r.jsonl --name back");
  expect(record("back").episodes).toEqual(record("r").episodes);
});

import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { loadGame } from "../../src/environments/catalog.js";
import { range } from "../../src/environments/generated/rows.js";
import { evaluate, tag } from "../../src/run/api.js";
import { reply } from "../support/players.js";
import { served, workspace } from "./workspace.js";

const GAMES = range(8).map((seed) => `uncharted-2-${seed}`);

describe("ten scripted checkpoints with one planted regression", () => {
  const { run, json, path } = workspace();
  const REGRESSED = 7;

  /** Each checkpoint knows more of the solutions. One has forgotten how to put its commands. */
  const checkpoint = (number) => {
    const solutions = new Map(GAMES.map((game) => [loadGame(game).title, loadGame(game).solution()]));
    return ({ briefing }) => ({
      act({ history: { length } }) {
        const solution = solutions.get(briefing.title);
        if (number === REGRESSED && length >= 3) return { action: `kindly perform action ${length}` };
        return { action: length < (solution.length * (number + 5)) / 15 ? solution[length] : "look" };
      },
    });
  };

  beforeAll(async () => {
    for (const number of [10, 2, 9, 1, 8, 3, 7, 4, 6, 5]) {
      const names = { name: `c${number}`, label: "scripted", tags: { step: 500 * number } };
      await evaluate({
        db: path("results", "textquests.db"),
        games: GAMES,
        maxSteps: 60,
        agent: checkpoint(number),
        ...names,
      });
    }
  });

  it("are listed in the order of their tag", async () => {
    const { stdout } = await run("leaderboard --order-by step");
    expect([...new Set(stdout.match(/(?<=^ {2}scripted.*step=)\d+/gm))]).toEqual(
      range(10).map((at) => `${500 * (at + 1)}`),
    );
    expect((await run("leaderboard --order-by epoch")).stderr).toContain('No run has the tag "epoch"');
  });

  it("show the regression on the trend", async () => {
    await run("leaderboard --html site");
    const file = readdirSync(path("site"), { recursive: true }).find((name) =>
      /completion-against-the-tag-step\.csv$/.test(name),
    );
    const [heading, ...rows] = readFileSync(path("site", file), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const means = rows.map((row) => Number(row.at(heading.indexOf("completion") - heading.length)));
    expect(means.flatMap((mean, at) => (mean < means[at - 1] ? at + 1 : []))).toEqual([REGRESSED]);
  });

  it("fail the gate there and nowhere else", async () => {
    const codes = await Promise.all(
      range(9).map(async (at) => (await run(`compare c${at + 1} c${at + 2} --fail-if-worse`)).code),
    );
    expect(codes).toEqual(range(9).map((at) => Number(at + 2 === REGRESSED)));
  });

  it("have its cause named, with a step that shows it", async () => {
    const { changes, leads } = (await json("compare c6 c7")).pairings[0].behaviour;
    expect(changes[0]).toMatchObject({ metric: "unparsed", a: 0, b: 95 });
    expect(leads).toMatchObject(Array(3).fill({ run: "c7", step: 4 }));
    const [, command] = (await run("compare c6 c7")).stdout.match(/textquests (replay .*?) +#/);
    expect((await run(command)).stdout).toContain("kindly perform action 3");
  });
});

it("does not pass a gate that cannot tell", async () => {
  const { run } = workspace();
  await run("run --agent explorer --games uncharted-1-0..3 --name a");
  await run("run --agent explorer --games uncharted-1-0..1 --name b");
  const { code, stderr } = await run("compare a b --fail-if-worse");
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/too few games.*no comparable result for 2 games/s),
  ]);
});

it("begins, continues and repeats a named run with one command", async () => {
  let isDown = true;
  const model = await served(() =>
    isDown && model.requests.length > 2 ? { status: 401, body: {} } : reply("look"),
  );
  const { run, json } = workspace();
  const command = `run ${model.flags} --games uncharted-1-0 --max-steps 4 --name ci --resume --tag step=5`;
  expect((await run(command)).code).toBe(3);
  isDown = false;
  for (const _ of range(2))
    expect((await json(command)).episodes).toMatchObject([{ ending: "step-limit", steps: 4 }]);
  expect(model.requests).toHaveLength(5);
  for (const other of ["--temperature 0", "--max-steps 9", "--repeats 2"])
    expect((await run(`${command} ${other}`)).stderr).toContain("begun with other settings");
  expect((await run("run --agent random --games saltmarsh --resume")).stderr).toContain("needs --name");
});

it("changes a label and tags later, and keeps them in an export", async () => {
  const { run, json, path } = workspace();
  await run("run --agent random --games uncharted-1-0 --max-steps 2 --name r --tag a=1 --tag b=2");
  await run("tag r c=x a=3 --remove b --label", "<b>mine</b>");
  await run("export r --out r.jsonl");
  await run("import r.jsonl --db other.db");
  expect(await json("tag r --db other.db")).toEqual({
    name: "r",
    label: "<b>mine</b>",
    tags: { a: "3", c: "x" },
  });
  expect((await run("leaderboard")).stdout).toContain("<b>mine</b> (baseline)");
  expect(await tag("r", { db: path("other.db"), label: null, remove: ["a", "c"] })).toEqual({
    name: "r",
    tags: {},
  });
  for (const [bad, words] of [
    ["9th=1", "a key is a letter"],
    ["a=", "tags.a"],
    ["--remove z", 'no tag "z"'],
  ])
    expect((await run(`tag r ${bad}`)).stderr).toContain(words);
});

it("records a person's play of several games, across a resume, as a baseline", async () => {
  const { typed, run } = workspace();
  const moves = ["uncharted-0-1", "uncharted-0-2"].flatMap((game) => loadGame(game).solution());
  const first = await typed(
    "run --agent human --games uncharted-0-1..2",
    `${moves.slice(0, -1).join("\n")}\n`,
  );
  expect([first.code, first.stdout.match(/Your aim is to finish it/g).length]).toEqual([130, 2]);
  expect((await typed("resume human", `${moves.at(-1)}\n`)).code).toBe(0);
  expect((await run("leaderboard")).stdout).toMatch(/human \(baseline\) .*100\.0/);
});

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadGame } from "../../../src/environments/catalog.js";
import { served, workspace } from "../../cli/workspace.js";
import { HANG } from "../../support/fake-provider.js";
import { reply, stepOf } from "../../support/players.js";

const isRecordRequest = ({ messages }) => messages.at(-1).text.includes("Give no command now");

it("is played to the end of level 9 by a stand-in behind `journal`, across a kill, and verifies", async () => {
  const solution = loadGame("rosetta-9-1").solution();
  let running;
  const model = await served((request) => {
    if (model.requests.length === 1500) return running.child.kill("SIGKILL") && HANG;
    if (isRecordRequest(request)) return JSON.stringify({ knowledge: "Words.", places: "Rooms." });
    return reply(solution[stepOf(request)]);
  });
  const { start, json } = workspace();
  running = start(`run ${model.flags} --games rosetta-9-1 --agent journal --agent-option words=300 --name r`);
  await running.done;
  expect((await json("show r")).episodes).toMatchObject([{ ending: null }]);
  expect((await json("resume r")).episodes).toMatchObject([{ ending: "won", steps: solution.length }]);
  expect(await json("verify r")).toMatchObject({ verified: true });
  expect(model.requests.at(-1).messages[1].text).toContain("Knowledge:\nWords.");
}, 300_000);

it("gives each level twice its par, and a model its clues only when asked", async () => {
  const model = await served(() => reply("wait"));
  const { episodes } = await workspace().json(
    `run ${model.flags} --suite rosetta --levels 1-2 --worlds-per-level 1 --clues both`,
  );
  expect(episodes.map(({ steps }) => steps).sort()).toEqual([40, 40, 80, 80]);
  expect(model.requests.filter(({ raw }) => raw.includes("It opens when"))).toHaveLength(120);
});

it("ranks each depth on its own board, with the horizon in steps and in tokens", async () => {
  const { run, json } = workspace();
  const suite = "run --suite rosetta --levels 2-4 --worlds-per-level 3 --agent explorer";
  await Promise.all([
    run(`${suite} --agent-option memory=25 --name short`),
    run(`${suite} --depth 1 --name easy`),
  ]);
  await run(`${suite} --name full`);
  const { boards } = await json("leaderboard");
  expect(boards.map(({ conditions }) => conditions.options.depth).sort()).toEqual([1, 2]);
  expect((await run("leaderboard")).stdout).toMatch(/Horizon +Transcript +Completion/);
  expect((await run("compare full short")).stdout).toMatch(
    /Horizon of A: above \d+ steps.*>[\d.]+K\s+tokens/s,
  );

  const { summaries, episodes } = await json("show full");
  const { steps } = await json(`replay full ${episodes.at(-1).game}`);
  const chars = steps
    .map(({ move, observation }) => `${move?.action}${move?.reasoning}${observation.text}`)
    .join("");
  const { low, tokens } = summaries[0].horizon;
  expect(tokens / low / (chars.length / 4 / steps.length)).toBeCloseTo(1, 0);
});

it("verifies, forks, exports and replays at another depth, with the true meanings", async () => {
  const { run, json, path } = workspace();
  const [{ steps }] = (await json("run --games rosetta-2-5 --depth 3 --agent explorer --name r")).episodes;
  expect((await json("fork r rosetta-2-5 --at 9 --agent explorer --name f")).episodes).toMatchObject([
    { ending: "won", steps },
  ]);
  await run("export r --out r.jsonl");
  for (const name of ["r", "f", "r.jsonl"])
    expect(await json(`verify ${name}`)).toMatchObject({ verified: true });

  const meaning = loadGame("rosetta-2-5")
    .briefing({ depth: 3, clues: true })
    .clues.match(/It opens when (.*)/)[1];
  await run("replay r rosetta-2-5 --html r.html");
  for (const text of [(await run("replay r rosetta-2-5")).stdout, readFileSync(path("r.html"), "utf8")]) {
    expect(text).toContain(`means: ${meaning}`);
    expect(text).toContain("Settled");
  }
});

it("says in a dry run whether the largest prompt fits the window", async () => {
  const { run, json } = workspace();
  const dry = "run --suite rosetta --levels 8 --worlds-per-level 1 --model openai/gpt-4o --dry-run";
  expect((await run(dry)).stdout).toMatch(
    /Largest prompt: \d+K tokens, which exceeds the model's context window of 128K/,
  );
  expect((await run(`${dry} --agent compact`)).stdout).toContain("within the model's context window");
  expect((await json(`${dry} --agent compact`)).largestPrompt).toBeLessThan(32_000);
});

describe.each(["compact", "journal"])("the record of %s", (agent) => {
  const flags = `--games rosetta-3-1 --agent ${agent} --agent-option budget=2500 --max-steps 25`;

  it("is asked for in the chosen size, and is cut off at it", async () => {
    const long = "word ".repeat(500);
    const model = await served((request) =>
      isRecordRequest(request) ? JSON.stringify({ summary: long, places: long }) : reply("look"),
    );
    await workspace().run(`run ${model.flags} ${flags} --agent-option words=50`);
    expect(model.requests.find(isRecordRequest).messages.at(-1).text).toMatch(
      /at most 50 words.*beyond 500 characters/s,
    );
    const kept = model.requests.findLast((each) => !isRecordRequest(each)).messages[1].text;
    expect(kept.match(/<(\w+)>\n(.*)\n<\/\1>/s)[2].length).toBeCloseTo(500, -1);
  });

  it("cannot be larger than the budget allows", async () => {
    const model = await served(() => reply("look"));
    const { code, stderr } = await workspace().run(`run ${model.flags} ${flags} --agent-option words=2000`);
    expect([code, stderr, model.requests]).toEqual([
      1,
      expect.stringContaining("lower --agent-option words"),
      [],
    ]);
  });
});

it.each([
  ["play rosetta-3", "rosetta-LEVEL-SEED"],
  ["play rosetta-11-1", "The levels are 1 to 10"],
  ["run --agent random --suite rosetta --depth 4", "1, 2"],
  ["run --agent random --suite rosetta --depth hard", "1, 2"],
  ["run --agent explorer --games rosetta-1-1 --agent-option memory=2", "from 10 up"],
])("says what is wrong with `%s`", async (command, message) => {
  const { code, stderr } = await workspace().run(command);
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
});

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadGame } from "../../src/environments/catalog.js";
import { served, workspace } from "./workspace.js";

const SOLUTION = loadGame("saltmarsh").solution();
const isQuestion = ({ messages }) => messages.at(-1).text.includes("The game is paused");
const stepOf = ({ messages }) => Number(/^Step (\d+)/.exec(messages.at(-1).text)[1]);
const move = (action) => JSON.stringify({ explanation: "", action });

/** Answers from the key, unless `instead` has something else to say. */
const fromKey =
  (questions, instead = () => undefined) =>
  (request) => {
    const asked = questions.find(
      ({ step, question }) => step === stepOf(request) && request.messages.at(-1).text.includes(question),
    );
    return instead(asked) ?? move([asked.answer].flat().join(", "));
  };

async function explored() {
  const space = workspace();
  await space.json("run --agent explorer --games rosetta-3-1,uncharted-3-1");
  return { ...space, questions: await space.json("quiz explorer --questions") };
}

it("gives 100 for the key and 0 for nonsense, and changes no score", async () => {
  const { json, run, questions } = await explored();
  expect(questions[0]).toMatchObject({
    game: expect.any(String),
    step: expect.any(Number),
    kind: expect.any(String),
  });
  const before = await json("leaderboard");
  const key = await served(fromKey(questions));
  const { accuracy, kinds } = await json(`quiz explorer ${key.flags}`);
  expect(accuracy).toBe(100);
  expect(key.requests).toHaveLength(questions.length);
  expect(kinds.filter(({ apart }) => apart).map(({ kind }) => kind)).toEqual(["unseen", "unseen"]);

  const nonsense = await served(() => "flibbertigibbet");
  expect((await json(`quiz explorer ${nonsense.flags}`)).accuracy).toBe(0);
  expect(await json("leaderboard")).toEqual(before);
  expect((await run("show explorer-quiz")).stdout).toMatch(
    /quizzed on explorer[\s\S]*unseen\*[\s\S]*Accuracy: 100\.0%/,
  );
});

it("reads an answer that is plain text, a list or under another key", async () => {
  const { json, questions } = await explored();
  const forms = [(answer) => [answer].flat().join(", "), (answer) => JSON.stringify({ answer }), move];
  const { flags } = await served(
    fromKey(questions, ({ answer, step }) => forms[step % forms.length](answer)),
  );
  expect((await json(`quiz explorer ${flags}`)).accuracy).toBe(100);
});

it.each(["--format json", "--format tool", "--agent compact --agent-option budget=2500"])(
  "asks the run's own model, with the prompt that it had under %s",
  async (settings) => {
    const { json } = workspace();
    const { flags, requests } = await served((request) => {
      if (isQuestion(request)) return move("Kitchen");
      const isSummary =
        !request.messages.at(-1).text.match(/^Step \d+/) ||
        /record/i.test(request.messages.at(-1).text.slice(-900));
      return isSummary
        ? JSON.stringify({ record: "I have been about.", summary: "I have been about." })
        : move(SOLUTION[stepOf(request)]);
    });
    await json(`run ${flags} --games saltmarsh --max-steps 40 --name played ${settings}`);
    const played = requests.splice(0);
    await json("quiz played --stops 3");
    expect(requests.length).toBeGreaterThan(5);
    const prefixes = new Set(played.map(({ messages }) => JSON.stringify(messages.slice(0, -1))));
    for (const { messages } of requests) expect(prefixes).toContain(JSON.stringify(messages.slice(0, -1)));
  },
);

it("is forecast, stops at its budget, resumes, and verifies from an export alone", async () => {
  const { json, run, path, questions } = await explored();
  const { flags, requests } = await served(fromKey(questions));
  const priced = `${flags} --price 10,10 --max-output-tokens 100`;
  const forecast = await json(`quiz explorer ${priced} --dry-run`);
  expect(forecast).toMatchObject({ episodes: 2, calls: questions.length });
  expect(forecast.usage.cachedTokens).toBeGreaterThan(forecast.usage.inputTokens / 2);
  expect(requests).toEqual([]);

  const stopped = await run(`quiz explorer ${priced} --max-cost 0.25 --json`);
  expect(stopped.code).toBe(3);
  expect(JSON.parse(stopped.stdout)).toMatchObject({ accuracy: null, stopped: { reason: "budget" } });
  expect((await json("resume explorer-quiz --max-cost none")).accuracy).toBe(100);
  expect(requests).toHaveLength(questions.length);

  await run("export explorer-quiz --out quiz.jsonl");
  await run("import quiz.jsonl --db other.db");
  expect(await json("verify explorer-quiz --db other.db")).toMatchObject({ verified: true });
  expect((await json("show explorer-quiz --db other.db")).accuracy).toBe(100);
  writeFileSync(
    path("quiz.jsonl"),
    readFileSync(path("quiz.jsonl"), "utf8").replace('"correct":true', '"correct":false'),
  );
  expect((await run("verify quiz.jsonl")).code).toBe(1);
});

it("shows each wrong belief in the replay, and charts the accuracy", async () => {
  const { json, run, path, questions } = await explored();
  const { flags } = await served(
    fromKey(questions, ({ kind }) => (kind === "carrying" ? move("<b>teapot</b> of gold") : undefined)),
  );
  await run("leaderboard --html site");
  await json(`quiz explorer ${flags}`);
  await run("rename explorer scout");
  const { step, answer } = questions.find(({ game, kind }) => game === "rosetta-3-1" && kind === "carrying");
  expect(
    (await run(`replay scout rosetta-3-1 --from ${step} --to ${step}`)).stdout.replace(/\s+/g, " "),
  ).toContain(`The answer is “${answer.join(", ")}”`);

  await run("leaderboard --html site");
  const home = readFileSync(path("site", "index.html"), "utf8");
  expect(home).toContain("Quiz accuracy against context length");
  expect(home).toContain("Quiz accuracy against age of the fact");
  const file = readdirSync(path("site", "replays")).find((name) => name.includes("rosetta"));
  expect(readFileSync(path("site", "replays", file), "utf8")).toMatch(
    /Wrong belief[^<]*<\/b>[^<]*&#60;b&#62;teapot/,
  );
});

describe("bad requests", () => {
  it("are refused with their cause", async () => {
    const { run, json } = await explored();
    const { flags } = await served(() => "Kitchen");
    await json("run --agent walkthrough --suite kitchen-sync --max-steps 3 --name cook");
    await json(`quiz explorer ${flags} --stops 1 --name asked`);
    for (const [command, message] of [
      ["quiz explorer", "Name the model"],
      ["quiz explorer --questions --kinds colour", 'no kind "colour"'],
      ["quiz explorer --questions --games zork1", "not one of the games"],
      ["quiz cook --questions", "no questions"],
      ["quiz asked --questions", "is a quiz"],
      ["resume asked --repeats 2", "is a quiz"],
      ["fork asked rosetta-3-1 --at 1 --agent random", "is a quiz"],
      ["run --games quiz:zork1 --agent random", "textquests quiz"],
    ])
      expect(await run(command), command).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(message),
      });
  });
});

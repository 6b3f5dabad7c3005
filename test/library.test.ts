import { join } from "node:path";
import { expect, it } from "vitest";
import * as textquests from "../src/index.js";
import { served } from "./cli/workspace.js";
import { scratchFolder } from "./support/material.js";

const { evaluate, InputError, openGame } = textquests;
const newDb = () => join(scratchFolder(), "results.db");

it("exports only what it means to", () => {
  expect(Object.keys(textquests).sort().join(" ")).toBe(
    "InputError check compare deleteRun evaluate exportRun firstPrompts forecast forecastQuiz forecastSweep fork importRuns leaderboard leaderboardText loadGame merge openGame " +
      "quiz quizQuestions recall redo rename replay rescore resume runs show status suiteGames sweep tag verify",
  );
});

it("opens a game, steps and goes back to a snapshot", () => {
  const game = openGame("saltmarsh");
  const start = game.snapshot();
  const turn = game.step("north");
  game.step("east");
  game.restore(start);
  expect(game.step("north")).toEqual(turn);
});

it("runs an evaluation, with events", async () => {
  const steps = [];
  const onEvent = (event) => event.type === "step" && steps.push(event.step.step);
  const result = await evaluate({
    agent: "walkthrough",
    games: ["saltmarsh"],
    maxSteps: 12,
    db: newDb(),
    onEvent,
  });
  expect(result).toMatchObject({
    stopped: null,
    episodes: [{ ending: "step-limit", figures: { progress: 10 } }],
  });
  expect(steps).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

it("stops at a signal, leaving the episode unfinished", async () => {
  const stop = new AbortController();
  const onEvent = ({ step }) => step?.step === 3 && stop.abort();
  const result = await evaluate({
    agent: "random",
    games: ["saltmarsh"],
    db: newDb(),
    signal: stop.signal,
    onEvent,
  });
  expect(result).toMatchObject({
    stopped: { reason: "interrupted" },
    episodes: [{ steps: 3, ending: null }],
  });
});

it("refuses bad options, a misspelt limit, and a key that it would have stored", async () => {
  const model = { provider: "local", name: "m", baseUrl: "http://127.0.0.1:1/v1" };
  const options = { model, games: ["saltmarsh"], db: newDb() };
  await expect(evaluate({ ...options, maxCost: 1 })).rejects.toThrow(/Unrecognized key: "maxCost"/);
  await expect(evaluate({ ...options, model: { ...model, apiKey: "sk-1" } })).rejects.toThrow(
    /Unrecognized key: "apiKey"/,
  );
  await expect(evaluate({ agent: "random", games: ["saltmarsh"], maxSteps: -1 })).rejects.toThrow(InputError);
});

it("does all that the command line does with a run, for an agent that is a function", async () => {
  const { compare, exportRun, fork, importRuns, leaderboard, rescore, resume, verify } = textquests;
  const [db, other] = [newDb(), newDb()];
  const route = textquests.loadGame("saltmarsh").solution();
  const agent = () => ({ act: ({ history }) => ({ action: route[history.length] }) });
  await evaluate({ db, agent, games: ["saltmarsh"], maxSteps: 5, oneCommand: true, name: "mine" });
  await expect(resume("mine", { db, maxSteps: 100 })).rejects.toThrow("was a function");
  expect((await resume("mine", { db, agent, maxSteps: 100 })).episodes).toMatchObject([{ ending: "won" }]);
  await fork("mine", "saltmarsh", { db, at: 20, agent: "random", name: "strayed" });
  expect((await compare("mine", "strayed", { db })).pairings[0].contrasts[0].difference).toBeGreaterThan(0);
  await exportRun("mine", { db, out: `${db}.jsonl` });
  await importRuns(`${db}.jsonl`, { db: other });
  expect(await verify("mine", { db: other })).toMatchObject({ verified: true });
  expect(await rescore("mine", { db: other })).toMatchObject([{ changed: 0 }]);
  expect((await leaderboard({ db: other })).boards).toMatchObject([
    { conditions: { options: { oneCommand: true } } },
  ]);
});

it("sends a user's agent's message as it is at each call", async () => {
  const model = await served(() => "look");
  const message = { role: "user", text: "" };
  const messages = [message];
  const agent = ({ model }) => ({
    async act({ history }) {
      message.text = `Turn ${history.length}`;
      return { action: (await model.ask({ messages, purpose: "act" })).text };
    },
  });
  await evaluate({
    db: newDb(),
    agent,
    model: "vllm/m",
    baseUrl: model.baseUrlFor("vllm"),
    games: ["saltmarsh"],
    maxSteps: 3,
  });
  expect(model.requests.map(({ messages: [{ text }] }) => text)).toEqual(["Turn 0", "Turn 1", "Turn 2"]);
});

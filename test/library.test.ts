import { join } from "node:path";
import { expect, it } from "vitest";
import * as textquests from "../src/index.js";
import { scratchFolder } from "./support/material.js";

const { evaluate, InputError, openGame } = textquests;
const newDb = () => join(scratchFolder(), "results.db");

it("exports only what it means to", () => {
  expect(Object.keys(textquests).sort()).toEqual([
    "InputError",
    "evaluate",
    "loadGame",
    "openGame",
    "suiteGames",
  ]);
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

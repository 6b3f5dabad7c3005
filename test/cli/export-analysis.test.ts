// Inspect's own reader is tried on the log in python/tests/real.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { workspace } from "./workspace.js";

it("writes an Inspect log under a name that its viewer lists, with a score for each mode", async () => {
  const { run, path } = workspace();
  await run("run --agent walkthrough --games saltmarsh --clues both --repeats 2");
  await run("export walkthrough --format inspect --out logs");
  const [name] = readdirSync(path("logs"));
  expect(name).toMatch(/^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d.*\.json$/);
  const { status, results, samples } = JSON.parse(readFileSync(path("logs", name), "utf8"));
  expect(status).toBe("success");
  expect(results.scores.map((score) => [score.name, score.metrics.completion.value])).toEqual([
    ["bundled", 100],
    ["bundled with clues", 100],
  ]);
  expect(samples.map(({ id, epoch }) => `${id} ${epoch}`)).toEqual([
    "saltmarsh 1",
    "saltmarsh 2",
    "saltmarsh with clues 1",
    "saltmarsh with clues 2",
  ]);
  expect(samples[0].messages).toHaveLength(2 + 2 * 87);
  expect(samples[0].messages.at(-1).metadata).toMatchObject({
    step: 87,
    marks: expect.arrayContaining(["win"]),
  });

  writeFileSync(path("mine.json"), "{}");
  expect(await run("export walkthrough --format inspect --out mine.json")).toMatchObject({ code: 1 });
});

it("gives each step's room, inventory, outcome and marks", async () => {
  const { run } = workspace();
  await run("run --agent walkthrough --games rosetta-1-1,sync-01-0");
  const steps = (await run("export walkthrough --format steps")).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const taking = steps.find(({ action }) => action?.startsWith("take"));
  expect(taking).toMatchObject({ game: "rosetta-1-1", room: expect.any(String), outcome: "played" });
  expect(taking.observation).toContain(taking.inventory[0]);
  expect(steps.at(-1)).toMatchObject({ game: "sync-01-0", room: null, inventory: null });
});

it.each(["inspect", "steps"])("keeps sealed worlds out of the %s format", async (format) => {
  const { run } = workspace();
  await run(
    "run --agent random --suite rosetta --levels 1 --worlds-per-level 1 --worlds secret --max-steps 1",
  );
  expect(await run(`export random --format ${format}`)).toMatchObject({ code: 1, stdout: "" });
});

import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { workspace } from "./workspace.js";

it("shows some play, a table with a flawed player and the next command, and the same again", async () => {
  const { run, path } = workspace();
  const { code, stdout } = await run("demo");
  expect(code).toBe(0);
  expect(stdout).toContain("> take salt\nTaken.");
  const wins = [...stdout.matchAll(/ (\d+) of 12 /g)].map(([, won]) => Number(won));
  expect(wins).toEqual([12, expect.toSatisfy((won) => won > 0 && won < 12), 0]);
  expect(stdout).toMatch(/textquests play saltmarsh\n$/);
  expect(stdout.split("\n").length).toBeLessThan(50);
  expect(existsSync(path("results", "site", "index.html"))).toBe(true);
  expect((await run("demo")).stdout).toBe(stdout);
});

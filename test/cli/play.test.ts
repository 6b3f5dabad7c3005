import { writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadGame } from "../../src/environments/catalog.js";
import { hasDataset } from "../support/dataset.js";
import { scratchFolder } from "../support/material.js";
import { workspace } from "./workspace.js";

const jsonLines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("play", () => {
  it("prints a line for the opening and for every command, past a win", async () => {
    const { run, path } = workspace();
    writeFileSync(
      path("commands.txt"),
      `\ufeff${[...loadGame("saltmarsh").solution(), "", "restore 12"].join("\r\n")}\r\n`,
    );
    const lines = jsonLines(await run("play saltmarsh --commands commands.txt --json"));
    expect(lines).toHaveLength(89);
    expect(lines[0]).toMatchObject({
      step: 0,
      action: null,
      score: 0,
      progress: 0,
      harm: 0,
      gameOver: false,
      milestones: [],
      completion: 0,
    });
    expect(lines[19]).toMatchObject({
      step: 19,
      action: "southeast",
      progress: 20,
      milestones: [10, 20],
      completion: 200 / 11,
    });
    expect(lines[87]).toMatchObject({
      score: 100,
      progress: 100,
      completion: 100,
      gameOver: true,
      won: true,
    });
    expect(lines[88]).toMatchObject({ observation: lines[12].observation, progress: 100, gameOver: false });
  });

  it("plays what is typed, until the input ends", async () => {
    const { code, stdout, stderr } = await workspace().typed("play SaltMarsh", "inventory\nquit\n");
    expect([code, stdout, stderr]).toEqual([
      0,
      expect.stringMatching(/carrying[\s\S]*cannot quit/),
      expect.stringContaining("progress 0%"),
    ]);
  });

  it("plays a kitchen task to its goal", async () => {
    const { run, path } = workspace();
    writeFileSync(path("plan.txt"), loadGame("async-01-0").solution().join("\n"));
    const lines = jsonLines(await run("play async-01-0 --commands plan.txt --json"));
    expect(lines.map(({ gameOver }) => gameOver).slice(-2)).toEqual([false, true]);
  });
});

it("games lists what is installed and what is not", async () => {
  const { games } = await workspace({ TEXTQUESTS_DATA: scratchFolder() }).json("games");
  expect(games).toHaveLength(26);
  expect(games.filter(({ installed }) => installed)).toMatchObject([{ name: "saltmarsh", maxScore: 100 }]);
});

it.skipIf(!hasDataset)("labels diff names what a step changed (needs the dataset)", async () => {
  const { steps } = await workspace().json("labels diff zork1 --at 5");
  expect(steps).toMatchObject([{ step: 5, action: "open window", markers: ["event actions:34"] }]);
  expect(steps[0].objects).toContain("KITCHEN-WINDOW: +OPENBIT");
  expect(steps[0].globals).toContain("MOVES: 4 -> 5");
  expect(steps[0].newRoutines).toContain("KITCHEN-WINDOW-F");
});

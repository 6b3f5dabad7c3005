// Stories with no manifest, or one that says little. Ours stands in for them: it is built on Inform's library.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../../src/core/files.js";
import { loadGame } from "../../../src/index.js";
import { served, workspace } from "../../cli/workspace.js";
import { scratchFolder } from "../../support/material.js";
import { ownGame } from "../../support/own-game.js";
import { reply } from "../../support/players.js";
import { at } from "./support.js";

const STORY = readFileSync(packagePath("games", "saltmarsh", "saltmarsh.z5"));
const ROUTE = loadGame("saltmarsh").solution();

function saved(name, bytes = STORY) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

function blorb(story) {
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer).swap32();
  const chunk = (type, ...parts) => {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([Buffer.from(type), words(body.length), body, Buffer.alloc(body.length % 2)]);
  };
  return chunk(
    "FORM",
    "IFRS",
    chunk("RIdx", words(1), "Exec", words(0, 48)),
    chunk("AUTH", "Us!"),
    chunk("ZCOD", story),
  );
}

it.each([
  ["Light.Z5", STORY],
  ["light.zblorb", blorb(STORY)],
])("%s is played, with its score, room and win found unaided", (name, bytes) => {
  const path = saved(name, bytes);
  expect(loadGame(path).briefing()).toMatchObject({
    title: expect.stringMatching(/saltmarsh/i),
    maxScore: 100,
  });
  const { play } = at(path);
  const known = at("saltmarsh", 30).play();
  expect(play(...ROUTE.slice(0, 30))).toMatchObject({
    score: known.score,
    place: known.place,
    verdict: null,
  });
  expect(play(...ROUTE.slice(30))).toMatchObject({ verdict: "won", progress: 100, completion: 100 });
});

it("a manifest may name a Blorb, and leave the score to be found", () => {
  const { folder } = ownGame({
    "game.yaml": "title: X\nmaxScore: 100\nstory: s.zblorb",
    "s.zblorb": blorb(STORY),
  });
  expect(at(folder).play(...ROUTE)).toMatchObject({ score: 100, verdict: "won" });
});

it.each(["", "maxScore: 0"])(
  "a game with no score (%j) is judged by its checkpoints, and no prompt speaks of points",
  async (line) => {
    const { folder } = ownGame({
      "game.yaml": `title: X\nstory: saltmarsh.z5\nwalkthrough: walkthrough.txt\ncheckpoints: checkpoints.yaml\n${line}`,
    });
    const { json } = workspace();
    expect((await json("run --agent walkthrough --games", folder)).episodes).toMatchObject([
      { ending: "won", figures: { progress: 100 } },
    ]);
    const model = await served(() => reply("look"));
    for (const agent of ["full-history", "react", "reflexion", "lats"])
      await json(`run ${model.flags} --agent ${agent} --max-steps 1 --games`, folder);
    expect(
      model.requests.flatMap(({ messages }) =>
        messages.filter(({ text }) => /\bscore\b|\bpoints\b/i.test(text)),
      ),
    ).toEqual([]);
  },
);

it("`games add` makes a folder that plays, and overwrites nothing", async () => {
  const { run, json, path } = workspace();
  const story = saved("light.z5");
  expect((await run("games add", story)).stdout).toContain("maximum score of 100");
  expect(readFileSync(path("light", "game.yaml"), "utf8")).toMatch(/score:\s+global: 18/);
  expect((await json("run --agent random --max-steps 3 --games ./light")).episodes).toMatchObject([
    { game: "light", steps: 3 },
  ]);
  expect(await run("games add", story)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("is there already"),
  });
  expect((await run("labels diff ./light east")).stdout).toMatch(/globals: .*\b26\b/);
});

const ARCHIVE = process.env.TEXTQUESTS_STORIES ?? "";

describe.runIf(existsSync(ARCHIVE))("the stories in $TEXTQUESTS_STORIES", () => {
  it.each(existsSync(ARCHIVE) ? readdirSync(ARCHIVE) : [])("%s plays", (file) => {
    const { play, turns } = at(join(ARCHIVE, file));
    play("space", "look", "inventory", "north", "wait");
    expect(turns.map(({ observation }) => observation.text).join()).not.toContain("This turn was stopped");
    expect(play("restore 0").text).toBe(turns[0].observation.text);
  });
});

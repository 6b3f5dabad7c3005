import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { loadGame } from "../../../src/environments/catalog.js";
import { served, workspace } from "../../cli/workspace.js";
import { reply } from "../../support/players.js";
import { forever, op, READ, tinyStory } from "../../support/tiny-story.js";

const [ILLEGAL, QUIT] = [[0, 0, 0], 0xba];
const READ_KEY = [...op(0xf6, 1), 17];

function saved(code) {
  const here = workspace();
  writeFileSync(here.path("tiny.z5"), tinyStory(code));
  return { ...here, story: here.path("tiny.z5") };
}

it.each([
  ["crashes", ILLEGAL, /tiny.z5 cannot be played: .* an instruction that does not exist/],
  ["loops", forever(), /endless loop/],
  ["quits", [QUIT], /the story ended/],
  ["crashes after a title screen", [...READ_KEY, ...READ_KEY, ...ILLEGAL], /crashed/],
])(
  "a story that %s before its first prompt is refused, but for the runs that have it",
  (_, code, message) => {
    const game = loadGame(saved(code).story);
    expect(() => game.open({})).toThrow(message);
    expect(game.open({ rules: 2 }).step("look").observation.text).toContain("[Note: ");
  },
);

it("a story that crashes later is played", () => {
  const environment = loadGame(saved([...READ, ...ILLEGAL]).story).open({});
  expect(environment.step("look").observation.gameOver).toBe(true);
});

it("no command calls a model for it", async () => {
  const { run, story } = saved(ILLEGAL);
  const model = await served(() => reply("look"));
  for (const command of ["run --games saltmarsh,", "recall --games saltmarsh,", "check --game "])
    expect(await run(`${command}${story} ${model.flags}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("cannot be played"),
    });
  expect((await run("games add", story)).stderr).toContain("cannot be played");
  expect(model.requests).toEqual([]);
});

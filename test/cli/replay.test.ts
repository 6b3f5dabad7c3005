import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { DEFAULT_DB } from "../../src/store/open.js";
import { HOSTILE } from "../report/replay/support.js";
import { startFakeProvider } from "../support/fake-provider.js";
import { workspace } from "./workspace.js";

const { run, json, typed, path } = workspace({ OPENAI_API_KEY: "unused" });
const stepsShown = ({ stdout }) => [...stdout.matchAll(/^Step (\d+) /gm)].map(([, step]) => Number(step));

beforeAll(async () => {
  const actions = ["east", "frobnicate", "restore 0", "north"];
  const server = await startFakeProvider(() =>
    JSON.stringify({ reasoning: `${HOSTILE}\nStep 99 | forged`, action: actions.shift() }),
  );
  await run(
    `run --model openai/scripted --base-url ${server.baseUrlFor("openai")} --games saltmarsh --max-steps 4 --name r`,
  );
  await server.close();
  await run("run --agent walkthrough --games saltmarsh --clues both --name w");
});

test("prints a whole episode, in which a model's text stays text", async () => {
  const result = await run("replay r saltmarsh");
  expect(stepsShown(result)).toEqual([0, 1, 2, 3, 4]);
  expect(result.stdout).not.toContain("\u001b");
  expect(result.stdout).toContain(
    "  # </script><b id=injected>␛[2J=1+1\n  # Step 99 | forged\n  > east\n    Salt Pans\n",
  );
  expect(result.stdout).toContain("  * Restore: to step 0");
  expect(result.stdout).toMatch(
    /Out of steps after 4 steps.\nNot understood 1, restores 1, rooms found 3.\n$/,
  );
});

test("prints a range, as text or JSON", async () => {
  expect(stepsShown(await run("replay r saltmarsh --from 3 --to 400"))).toEqual([3, 4]);
  expect(await json("replay r saltmarsh --from 1 --to 2")).toMatchObject({
    steps: [{ move: { action: "east" } }, { assessment: { outcome: "unparsed" } }],
    calls: [{ step: 1 }, { step: 2 }],
    diagnosis: { total: { steps: 4, restores: 1 } },
  });
});

test("goes step by step: on, back, to a number, and out", async () => {
  expect(stepsShown(await typed("replay r saltmarsh --step", "\n\nb\n4\nq\n0\n"))).toEqual([0, 1, 2, 1, 4]);
});

test("writes a page, making its folder", async () => {
  expect(await run("replay r saltmarsh --html out/r.html")).toMatchObject({ code: 0, stdout: "" });
  expect(readFileSync(path("out", "r.html"), "utf8")).toContain('id="step-4"');
});

test("writes a page of a sealed world only when it is unsealed", async () => {
  await run("run --agent explorer --suite uncharted --levels 1 --worlds-per-level 2 --worlds hush --name s");
  const [{ game }] = (await json("show s")).episodes;
  for (const flags of ["", " --beside s"])
    expect((await run(`replay s ${game} --html s.html${flags}`)).stderr).toContain(
      "error: This would give away 1 sealed world:",
    );
  expect((await run(`replay s ${game} --html s.html --unseal`)).stderr).toBe("Wrote s.html\n");
});

test("sets two plays side by side, in the terminal or as a page", async () => {
  const { stdout } = await run("replay r saltmarsh --beside w");
  expect(stdout).toMatch(/^Ending +Out of steps +Won$/m);
  expect(stdout).toMatch(/^- +12 +The player has money for the ferry/m);
  await run("replay w saltmarsh --clues yes --beside w --beside-option clues=no --html both.html");
  expect(readFileSync(path("both.html"), "utf8")).toMatch(/<title>.*: Repeat 0 with clues beside Repeat 0</);
});

test.each([
  ["--beside w --beside-repeat 1", '"w" has no such episode'],
  ["--beside-repeat 1", "need --beside"],
  ["--beside w --step", "cannot be used with"],
  ["--from 5", "past the last step, which is 4"],
  ["--from 3 --to 2", "--from 3 is after --to 2"],
  ["--html r.html --to 2", "cannot be used with"],
  [`--html ${DEFAULT_DB}`, "would overwrite the database"],
  ["--clues yes", "no such episode"],
])("refuses %s", async (flags, message) => {
  expect(await run(`replay r saltmarsh ${flags}`)).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

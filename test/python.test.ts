// The Python package's tests run from here, so that they share the cores with the rest.
import { execFile, spawnSync } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { packagePath } from "../src/core/files.js";

const SCRIPT = [packagePath("scripts", "python.mjs"), "test"];
const NO_PYTHON = "There is no Python";

it("the Python package passes its tests", { timeout: 900_000 }, async ({ skip }) => {
  const {
    stdout,
    stderr,
    code = 0,
  } = await promisify(execFile)(process.execPath, SCRIPT).catch((error) => error);
  if (stderr.includes(NO_PYTHON)) {
    console.warn(stderr);
    skip();
  }
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/\d+ passed/);
});

it("without Python, they are skipped with a word", () => {
  expect(spawnSync(process.execPath, SCRIPT, { env: { PATH: "" }, encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(NO_PYTHON),
  });
});

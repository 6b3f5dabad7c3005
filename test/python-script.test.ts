import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { packagePath } from "../src/core/files.js";

it("`npm test` goes on without Python, and says so", () => {
  const script = [packagePath("scripts", "python.mjs"), "test"];
  expect(spawnSync(process.execPath, script, { env: { PATH: "" }, encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("There is no Python"),
  });
});
